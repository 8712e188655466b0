//! One mob during a tick: it may change its own mind, and only ask for changes to the world.

mod arrivals;
mod bait;
mod batch;
mod interaction;
mod line_of_fire;
mod notes;
mod others;
mod outbox;
mod powers;
mod prediction;
mod spreading;
mod travel;
mod view;

use glam::DVec3;
use mobwright_world::Intent;
use smallvec::SmallVec;

pub(crate) use self::batch::Mobs;
pub(crate) use self::interaction::Interaction;
pub(crate) use self::line_of_fire::{ARROW_GRAVITY, Obstacle, entry_into, launch};
pub(crate) use self::notes::{Note, Offer, Verdict};
pub(crate) use self::others::Question;
pub(crate) use self::outbox::{
    Change, LogLine, MAX_CANDIDATES, Outbox, Output, PathOrder, Pick, RequestKind, VerbRequest,
};
pub(crate) use self::powers::{Offspring, PowerUse};
pub(crate) use self::prediction::predict;
pub(crate) use self::travel::{Gait, mover_of};
pub(crate) use self::view::{View, read_body};
use crate::manifest::{Caller, Manifest};
use crate::scene::Scene;
use crate::store::{Blackboard, BlackboardMut, Entity, Mind, Page, Plan, Route, Row, RunningActions};
use crate::types::{EntityId, EventKind, MobRef};

pub(crate) struct Mob<'a> {
    pub scene: &'a Scene,
    pub manifest: &'a Manifest,
    /// By kind, whether its target sensor accepts it. Empty if it has none, and where no action ticks.
    pub prey: &'a [bool],
    pub me: &'a Entity,
    pub page: &'a mut Page,
    pub row: Row,
    pub outbox: &'a mut Outbox,
}

/// A mob's cell of each column, for reading and for writing.
macro_rules! cells {
    ($($read:ident, $write:ident: $column:ident -> $cell:ty;)*) => {$(
        #[inline(always)]
        pub fn $read(&self) -> &$cell {
            &self.page.$column[self.row]
        }

        #[inline(always)]
        pub fn $write(&mut self) -> &mut $cell {
            &mut self.page.$column[self.row]
        }
    )*};
}

impl<'a> Mob<'a> {
    cells! {
        mind, mind_mut: minds -> Mind;
        plan, plan_mut: plans -> Option<Plan>;
        running, running_mut: running -> RunningActions;
        route, route_mut: routes -> Route;
    }

    #[inline(always)]
    pub fn blackboard(&self) -> Blackboard<'_> {
        self.page.blackboards.of(self.row, self.scene.tick)
    }

    #[inline(always)]
    pub fn blackboard_mut(&mut self) -> BlackboardMut<'_> {
        self.page.blackboards.of_mut(self.row, self.scene.tick)
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let Self { scene, manifest, me, row, .. } = *self;
        View { scene, manifest, me, page: self.page, row, caller: Caller::default() }
    }

    /// The target, if it is alive.
    #[inline(always)]
    pub fn target(&self) -> Option<&'a Entity> {
        self.scene.entities.get(self.blackboard().target()?)
    }

    #[inline]
    pub fn output(&mut self, output: Output) {
        self.outbox.changed_rows.insert(self.row);
        self.outbox.outputs.push((self.me.id, output));
    }

    #[inline]
    pub fn tell(&mut self, change: Change) {
        self.output(Output::Change(change));
    }

    /// For the rare events that a [`Change`] cannot stand for.
    pub fn emit(&mut self, event: impl FnOnce(MobRef) -> EventKind) {
        self.output(Output::Event(Box::new(event(self.scene.entities.reference(self.me)))));
    }

    /// Sets a key to the first living candidate that passes every target filter, or removes it. Those that the mob has
    /// lately found no way to come last.
    pub fn pick(&mut self, slot: u16, candidates: impl Iterator<Item = EntityId>) {
        let living = candidates.filter(|&id| self.scene.entities.get(id).is_some()).take(MAX_CANDIDATES);
        let mut living: SmallVec<[EntityId; MAX_CANDIDATES]> = living.collect();
        living.sort_by_key(|&id| self.view().shuns(id));
        if self.manifest.filters.is_empty() || living.is_empty() {
            self.settle_pick(slot, living.first().copied());
        } else {
            self.outbox.picks.push(Pick { row: self.row, slot, candidates: living.into_iter().collect() });
        }
    }

    /// Stands up and lowers any shield, for when no guest code will be there to do it.
    pub fn relax(&mut self) {
        if self.me.is_crouching || self.me.is_shielding {
            self.output(Output::Interaction(Interaction::Crouch(false)));
            self.output(Output::Interaction(Interaction::Shield(false)));
        }
    }

    #[inline(always)]
    pub fn intend(&mut self, new: Intent) {
        add_intent(&mut self.page.intents[self.row], &new, new.cling);
    }

    /// Standing still. A crawler holds on to its wall, but not in water.
    #[inline]
    pub fn stillness(&self) -> Intent {
        Intent { cling: self.manifest.mover.crawls && !self.me.body.in_water, ..Intent::default() }
    }

    pub fn look_towards(&mut self, direction: DVec3) {
        self.intend(Intent { look: direction.try_normalize(), ..self.stillness() });
    }

    pub fn face(&mut self, other: &Entity) {
        self.look_towards(other.body.eye() - self.me.body.eye());
    }
}

/// Several intents in a tick add up: one action can walk while another looks or jumps. `cling` stands for the new one's.
///
/// This goes field by field because copying a whole intent that was just written stalls the processor.
#[inline(always)]
fn add_intent(old: &mut Intent, new: &Intent, cling: bool) {
    if new.let_go || new.climb || new.careful || new.walk != DVec3::ZERO {
        (old.walk, old.cling) = (new.walk, cling);
        (old.climb, old.let_go, old.careful) = (new.climb, new.let_go, new.careful);
    }
    old.cling |= cling;
    old.jump |= new.jump;
    if let Some(look) = new.look {
        old.look = Some(look);
    }
}
