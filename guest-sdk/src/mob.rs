//! One mob, as a callback sees it.

use std::cell::Cell;
use std::marker::PhantomData;

use glam::DVec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::batch::{self, Column};
use crate::call::Call;
use crate::effects::{Effects, Verb};
use crate::imports::Link;
use crate::keys::{self, COOLDOWN_PREFIX, Fact, Key, Read};
use crate::value::Sealed;
use crate::{Entity, Goal, MobData, Stored, Value};

/// The mob that a callback decides for, in a brain whose goals are `G`.
///
/// Its position, health, goal and target are always at hand. Reads see the mob's own earlier writes.
pub struct Mob<'a, G = ()> {
    pub(crate) call: &'a Call<'a>,
    pub(crate) row: usize,
    has_written: Cell<bool>,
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
    #[inline(always)]
    pub(crate) fn new(call: &'a Call<'a>, row: usize) -> Self {
        Self { call, row, has_written: Cell::new(false), random: Cell::new(None), goals: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn host(&self) -> Link<'a> {
        Link { host: self.call.host, row: self.row as u32 }
    }

    #[inline(always)]
    fn column<T: Stored>(&self, column: &Column) -> Option<T> {
        column.value(&self.call.batch, self.row, T::TYPE).and_then(T::from_value)
    }

    /// The outer option is whether this mob wrote it; the inner one is none for a removal.
    #[inline(always)]
    fn recall(&self, prefix: &str, name: &str) -> Option<Option<Value>> {
        if self.has_written.get() { self.call.effects.borrow().recall(prefix, name) } else { None }
    }

    #[inline(always)]
    fn remember(
        &self,
        effects: &mut Effects,
        prefix: &'static str,
        name: &'static str,
        value: Option<Value>,
    ) {
        effects.remember(!self.has_written.replace(true), prefix, name, value);
    }

    /// The tick being run.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.call.batch.tick
    }

    /// The centre of its feet.
    #[inline]
    pub fn position(&self) -> DVec3 {
        self.call.core.position.at(self.row)
    }

    /// Its health.
    #[inline]
    pub fn health(&self) -> f64 {
        self.call.core.health[self.row]
    }

    /// Its health as a share of the most it can have, from 0 to 1.
    #[inline]
    pub fn health_fraction(&self) -> f64 {
        self.health() / self.call.core.max_health[self.row]
    }

    /// The goal that it is committed to.
    #[inline]
    pub fn goal(&self) -> Option<G> {
        self.column(&batch::GOAL).and_then(goal_at)
    }

    /// Whether it is committed to `goal`.
    #[inline]
    pub fn pursues(&self, goal: G) -> bool {
        self.column(&batch::GOAL) == Some(goal.index() as i64)
    }

    /// Its target, if it has one that is alive.
    #[inline(always)]
    pub fn target(&self) -> Option<Target> {
        let core = &self.call.core;
        let (entity, position) = match self.recall("", keys::TARGET.name()) {
            Some(written) => self.locate(written?)?,
            None if core.target[self.row] == 0 => return None,
            None => (Entity(core.target[self.row]), core.target_position.at(self.row)),
        };
        Some(Target { entity, position, distance: position.distance(self.position()) })
    }

    #[cold]
    fn locate(&self, entity: Value) -> Option<(Entity, DVec3)> {
        let entity = Entity::from_value(entity)?;
        Some((entity, self.inspect(entity, keys::POSITION)?))
    }

    /// Reads a key or a fact. None when it is absent, has expired or holds another type.
    #[inline]
    pub fn get<T: Stored>(&self, what: impl Into<Fact<T>>) -> Option<T> {
        let Read { prefix, name, .. } = what.into().erased();
        if let Some(written) = self.recall(prefix, name) {
            return written.and_then(T::from_value);
        }
        let mut columns = self.call.columns.iter().rev();
        match columns.find(|column| column.read.holds == T::TYPE && column.read.is(prefix, name)) {
            Some(column) => self.column(column),
            None => ask_host(self.host(), prefix, name),
        }
    }

    /// Reads a key whose name or type is not known until the brain runs.
    pub fn get_named(&self, key: &str) -> Option<Value> {
        self.recall("", key).unwrap_or_else(|| self.host().get(key).map(Value::from_wire))
    }

    /// Writes a key.
    pub fn set<T: Stored>(&self, key: Key<T>, value: impl Into<T>) {
        self.set_named(key.name(), value.into(), None);
    }

    /// Writes a key that expires after `ticks`.
    pub fn set_for<T: Stored>(&self, key: Key<T>, value: impl Into<T>, ticks: u32) {
        self.set_named(key.name(), value.into(), Some(ticks));
    }

    /// Writes a key by name, to expire after `lifetime` ticks if that is given.
    ///
    /// # Panics
    /// If the brain declared the key with another type.
    pub fn set_named(&self, key: &str, value: impl Into<Value>, lifetime: Option<u32>) {
        if lifetime == Some(0) {
            return self.remove_named(key);
        }
        let Some((index, declared)) = self.call.program.key(key) else {
            return self.host().set(key, &value.into().into_wire(), lifetime);
        };
        let Some(value) = value.into().into_type(declared.holds) else {
            panic!("the key `{key}` holds values of type {}", declared.holds.name());
        };
        let mut effects = self.call.effects.borrow_mut();
        effects.begin(self.row, Verb::Set).integer(index).integer(lifetime.unwrap_or(0).into()).value(&value);
        self.remember(&mut effects, "", declared.name, Some(value));
    }

    /// Removes a key.
    pub fn remove<T: Stored>(&self, key: Key<T>) {
        self.remove_named(key.name());
    }

    /// Removes a key by name.
    pub fn remove_named(&self, key: &str) {
        let Some((index, declared)) = self.call.program.key(key) else {
            return self.host().remove(key);
        };
        let mut effects = self.call.effects.borrow_mut();
        effects.begin(self.row, Verb::Remove).integer(index);
        self.remember(&mut effects, "", declared.name, None);
    }

    /// Whether a cooldown is running. An action's has the action's name.
    #[inline]
    pub fn is_cooling_down(&self, name: &'static str) -> bool {
        self.get(keys::cooldown(name)).is_some()
    }

    /// Starts a cooldown, or ends it with 0 ticks.
    pub fn start_cooldown(&self, name: &'static str, ticks: u32) {
        let mut effects = self.call.effects.borrow_mut();
        effects.begin(self.row, Verb::Cooldown).bytes(name.as_bytes()).integer(ticks.into());
        self.remember(&mut effects, COOLDOWN_PREFIX, name, (ticks > 0).then(|| ticks.into()));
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
        let mut effects = self.call.effects.borrow_mut();
        effects.begin(self.row, Verb::Failure).integer(goal.index() as u64).integer(ticks.into());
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
        let mut effects = self.call.effects.borrow_mut();
        effects.begin(self.row, Verb::Data).bytes(&bytes);
        self.remember(&mut effects, "", keys::DATA.erased().name, Some(bytes.into()));
    }
}

#[cold]
fn ask_host<T: Stored>(host: Link, prefix: &str, name: &str) -> Option<T> {
    T::from_value(Value::from_wire(host.get(&[prefix, name].concat())?))
}

fn goal_at<G: Goal>(index: i64) -> Option<G> {
    G::ALL.get(index as usize).copied()
}
