//! One mob, as a callback sees it.

use std::cell::{Cell, RefMut};
use std::marker::PhantomData;

use glam::DVec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::batch::Core;
use crate::call::Call;
use crate::codes::Verb;
use crate::effects::Effects;
use crate::imports::Link;
use crate::value::Type;
use crate::{Entity, Goal, MobData, keys};

/// The mob that a callback decides for, in a brain whose goals are `G`.
///
/// Its position, health, goal and target are sent ahead, unless the callback uses
/// [`reads_only`](crate::IntoCallback::reads_only). Reads see the mob's own earlier writes.
pub struct Mob<'a, G = ()> {
    pub(crate) call: &'a Call<'a>,
    pub(crate) row: usize,
    /// A bit for each read that has a value.
    pub(crate) present: u64,
    core: Core<'a>,
    /// The [`bit`](crate::names::NameHash::bit) of each name that it has written in this call.
    pub(crate) written: Cell<u64>,
    random: Cell<Option<Pcg32>>,
    goals: PhantomData<G>,
}

/// A living entity that the mob is after.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// Its handle.
    pub entity: Entity,
    /// The centre of its feet.
    pub position: DVec3,
    /// From the mob's feet to its own.
    pub distance: f64,
}

impl From<Target> for Entity {
    fn from(target: Target) -> Self {
        target.entity
    }
}

/// Why an action lately could not get on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feedback<G> {
    /// What the trouble was.
    pub reason: crate::Reason,
    /// When it was last reported.
    pub tick: u64,
    /// Where the mob stood.
    pub position: DVec3,
    /// The goal that the action served.
    pub goal: Option<G>,
}

impl<'a, G: Goal> Mob<'a, G> {
    /// One serves a whole batch, and is moved from row to row.
    #[inline(always)]
    pub(crate) fn new(call: &'a Call<'a>) -> Self {
        let core = Core::new(call.layout, &call.batch);
        Self {
            call,
            row: 0,
            present: 0,
            core,
            written: Cell::new(0),
            random: Cell::new(None),
            goals: PhantomData,
        }
    }

    #[inline(always)]
    pub(crate) fn move_to_row(&mut self, row: usize, present: u64) {
        (self.row, self.present) = (row, present);
        self.written.set(0);
        self.random.set(None);
    }

    #[inline(always)]
    pub(crate) fn host(&self) -> Link<'a> {
        self.call.host(self.row)
    }

    /// Starts an effect. Its arguments are to follow.
    #[inline]
    pub(crate) fn effect(&self, verb: Verb) -> RefMut<'a, Effects> {
        RefMut::map(self.call.program.effects.borrow_mut(), |effects| effects.begin(self.row, verb))
    }

    /// The tick being run.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.call.batch.tick
    }

    /// The centre of its feet.
    #[inline(always)]
    pub fn position(&self) -> DVec3 {
        match self.core.position.get(self.row) {
            Some(position) => position,
            None => self.call.read_always(self.row, &keys::POSITION),
        }
    }

    /// Its health.
    #[inline(always)]
    pub fn health(&self) -> f64 {
        match self.core.health.get(self.row) {
            Some(&health) => health,
            None => self.call.read_always(self.row, &keys::HEALTH),
        }
    }

    /// Its health as a share of the most it can have, from 0 to 1.
    #[inline(always)]
    pub fn health_fraction(&self) -> f64 {
        let most = match self.core.max_health.get(self.row) {
            Some(&most) => most,
            None => self.call.read_always(self.row, &keys::MAX_HEALTH),
        };
        self.health() / most
    }

    /// The goal that it is committed to.
    #[inline]
    pub fn goal(&self) -> Option<G> {
        self.get(keys::GOAL).and_then(goal_at)
    }

    /// Whether it is committed to `goal`.
    #[inline]
    pub fn pursues(&self, goal: G) -> bool {
        self.get(keys::GOAL) == Some(goal.index() as i64)
    }

    /// Its target, if it has one that is alive.
    #[inline(always)]
    pub fn target(&self) -> Option<Target> {
        let sent = self.core.target.get(self.row).filter(|_| !self.may_have_written(keys::TARGET));
        let (entity, position) = match (sent, self.core.target_position.get(self.row)) {
            (Some(0), _) => return None,
            (Some(&entity), Some(position)) => (Entity(entity), position),
            _ => self.call.target(self.row)?,
        };
        Some(Target { entity, position, distance: position.distance(self.position()) })
    }

    /// As [`Self::target`], but it reads only [`keys::TARGET_ID`].
    #[inline(always)]
    pub(crate) fn target_id(&self) -> Option<Entity> {
        self.written_target().map_or_else(|| self.get(keys::TARGET_ID), |target| Some(target?.0))
    }

    /// As [`Self::target`], but it reads only [`keys::TARGET_POSITION`].
    #[inline(always)]
    pub(crate) fn target_position(&self) -> Option<DVec3> {
        self.written_target().map_or_else(|| self.get(keys::TARGET_POSITION), |target| Some(target?.1))
    }

    #[inline(always)]
    fn written_target(&self) -> Option<Option<(Entity, DVec3)>> {
        if self.may_have_written(keys::TARGET) { self.call.written_target(self.row) } else { None }
    }

    /// What went wrong lately, while that is fresh. Name [`keys::FEEDBACK`] in the callback's reads.
    pub fn feedback(&self) -> Option<Feedback<G>> {
        Some(Feedback {
            reason: crate::Reason::named(&self.get(keys::FEEDBACK)?),
            tick: self.get(keys::FEEDBACK_TICK)? as u64,
            position: self.get(keys::FEEDBACK_POSITION)?,
            goal: self.get(keys::FEEDBACK_GOAL).and_then(goal_at),
        })
    }

    /// Penalises a goal, fading over `ticks` or the brain's usual time. The host does this by itself
    /// for `no_path` and `stuck`.
    pub fn record_failure(&self, goal: G, ticks: Option<u32>) {
        let ticks = ticks.map_or(0, |ticks| ticks.max(1));
        self.effect(Verb::Failure).integer(goal.index() as u64).integer(ticks.into());
    }

    /// A number from 0 up to 1, the same in every run with the same seed. Name [`keys::RANDOM`] in
    /// the callback's reads.
    pub fn random(&self) -> f64 {
        let seeded = || Pcg32::seed_from_u64(self.get(keys::RANDOM).unwrap_or_default() as u64);
        let mut stream = self.random.take().unwrap_or_else(seeded);
        let drawn = f64::from(stream.next_u32()) / (f64::from(u32::MAX) + 1.0);
        self.random.set(Some(stream));
        drawn
    }

    /// The mob's own data, or the default until it is stored. Name [`keys::DATA`] in the callback's reads.
    ///
    /// # Panics
    /// If the bytes are not a `T`, as when `T` is not the type given to [`Brain::data`](crate::Brain::data).
    pub fn data<T: MobData>(&self) -> T {
        let stored = self.get(keys::DATA).map(|bytes| crate::decode(&bytes));
        stored.unwrap_or_else(|| Ok(T::default())).unwrap_or_else(|why| panic!("mob data: {why}"))
    }

    /// Stores the mob's own data.
    ///
    /// # Panics
    /// If `T` cannot be written as postcard.
    pub fn set_data<T: MobData>(&self, data: &T) {
        let bytes = postcard::to_stdvec(data).unwrap_or_else(|why| panic!("mob data: {why}"));
        let name = keys::DATA.erased().hash;
        self.note_write(name);
        self.effect(Verb::Data).remember(self.row, name, Some(Type::Bytes)).bytes(&bytes);
    }
}

fn goal_at<G: Goal>(index: i64) -> Option<G> {
    G::ALL.get(index as usize).copied()
}
