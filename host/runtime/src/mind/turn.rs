//! One mob during a tick: it may change its own mind, and only ask for changes to the world.

use std::collections::VecDeque;

use glam::DVec3;
use mobwright_world::{Intent, Mover, PathRequest};

use super::{Asker, Deed, Mind, View, slot};
use crate::actions::Ending;
use crate::entity::Entity;
use crate::sandbox::Failure;
use crate::scene::Scene;
use crate::{Brain, EntityId, EventKind, Manifest, MobRef};

/// What a mob wants done once every mob has decided.
pub(crate) enum Output {
    Event(EventKind),
    Note(Box<super::Note>),
    Log { brain: Brain, level: tracing::Level, message: String },
    Deed(Deed),
    Ask(crate::verbs::Question),
    FindPath(Box<PathRequest>),
    CancelPath,
}

pub(crate) const MAX_CANDIDATES: usize = 16;

/// Entities to put to the target filters. The first that passes goes in the slot.
pub(crate) struct Pick {
    pub mob: EntityId,
    pub slot: u16,
    pub candidates: VecDeque<EntityId>,
}

#[derive(Default)]
pub(crate) struct Outbox {
    /// Settled before the mob's thinking is over.
    pub picks: Vec<Pick>,
    pub outputs: Vec<(EntityId, Output)>,
    /// Apart from the outputs, since most mobs have one and their order does not matter.
    pub intents: Vec<(EntityId, Intent)>,
    /// The reasons that plans have lately given, newest first.
    pub reasons: VecDeque<crate::text::Name>,
}

pub(crate) struct Turn<'a> {
    pub scene: &'a Scene,
    pub brain: &'a Brain,
    pub me: &'a Entity,
    pub mind: &'a mut Mind,
    pub outbox: &'a mut Outbox,
}

impl<'a> Turn<'a> {
    #[inline]
    pub fn new(
        scene: &'a Scene,
        brain: &'a Brain,
        mind: &'a mut Mind,
        outbox: &'a mut Outbox,
    ) -> Option<Self> {
        Some(Self { scene, brain, me: scene.entities.get(mind.id)?, mind, outbox })
    }

    pub fn manifest(&self) -> &'a Manifest {
        self.brain.manifest()
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        View {
            scene: self.scene,
            manifest: self.manifest(),
            mind: self.mind,
            me: self.me,
            asker: Asker::default(),
        }
    }

    pub fn output(&mut self, output: Output) {
        self.outbox.outputs.push((self.mind.id, output));
    }

    pub fn emit(&mut self, event: impl FnOnce(MobRef) -> EventKind) {
        self.output(Output::Event(event(self.me.reference(self.mind.id))));
    }

    /// Sets a key to the first living candidate that passes every target filter, or removes it.
    pub fn pick(&mut self, slot: u16, candidates: impl Iterator<Item = EntityId>) {
        let mut living =
            candidates.filter(|&id| self.scene.entities.get(id).is_some()).take(MAX_CANDIDATES).peekable();
        if self.manifest().filters.is_empty() || living.peek().is_none() {
            self.mind.blackboard.put(slot, living.next().map(crate::Value::Entity), self.scene.tick);
        } else {
            self.outbox.picks.push(Pick { mob: self.mind.id, slot, candidates: living.collect() });
        }
    }

    /// Stands up and lowers any shield, for when no guest code will be there to do it.
    pub fn relax(&mut self) {
        if self.me.is_crouching || self.me.is_shielding {
            self.output(Output::Deed(Deed::Crouch(false)));
            self.output(Output::Deed(Deed::Shield(false)));
        }
    }

    pub fn interrupt_all(&mut self) {
        self.stop_all(Ending::Interrupted, |_| true);
    }

    pub fn intend(&mut self, intent: Intent) {
        self.outbox.intents.push((self.mind.id, intent));
    }

    /// Standing still. A crawler holds on to its wall, but not in water.
    pub fn stillness(&self) -> Intent {
        Intent { cling: self.manifest().mover.crawls && !self.me.body.in_water, ..Intent::default() }
    }

    pub fn look_towards(&mut self, direction: DVec3) {
        let mut intent = self.stillness();
        intent.look = direction.try_normalize();
        self.intend(intent);
    }

    pub fn face(&mut self, other: &Entity) {
        self.look_towards(other.body.eye() - self.me.body.eye());
    }

    /// Stops its actions, and clears target, goal and destination.
    pub fn reset(&mut self) {
        self.interrupt_all();
        self.relax();
        self.mind.farewells.clear();
        let mind = &mut *self.mind;
        (mind.plan, mind.feedback, mind.noticed, mind.has_sensed) = (None, None, None, false);
        mind.steps.clear();
        for cleared in [slot::TARGET, slot::DESTINATION] {
            mind.blackboard.put(cleared, None, self.scene.tick);
        }
    }

    /// Stops what an add-on was doing, and leaves the rest of the mind running.
    pub fn silence(&mut self, part: u8) {
        let actions = &self.manifest().actions;
        let is_its = |action: u16| actions[usize::from(action)].part == part;
        self.stop_all(Ending::Interrupted, |running| is_its(running.action));
        self.mind.farewells.retain(|farewell| !is_its(farewell.action));
    }

    /// Blames this mob for the failure of one part of its brain.
    pub fn fault(&mut self, part: u8, Failure { kind, message }: Failure) {
        let (brain, me) = (self.brain.part(part).shared_name(), self.me);
        tracing::warn!(
            %brain, mob = %me.name, id = self.mind.id.to_bits(), kind = %self.scene.content.kind(me.kind).name,
            at = %format_args!("{:.1}", me.body.position),
            tick = self.scene.tick, fault = kind.name(), "{message}"
        );
        self.emit(|mob| EventKind::Fault { mob, brain: brain.clone(), kind, message });
        if part == 0 {
            self.reset();
            return self.mind.probation.extend(self.scene.tick);
        }
        self.silence(part);
        let records = &mut self.mind.add_on_probation;
        let mut probation =
            records.iter().find(|(name, _)| *name == brain).map(|it| it.1).unwrap_or_default();
        records.retain(|(name, _)| *name != brain);
        probation.extend(self.scene.tick);
        records.push((brain, probation));
    }
}

impl View<'_> {
    /// What the pathfinder needs to know of this mob.
    pub fn mover(&self) -> Mover {
        let mut mover = self.manifest.mover;
        (mover.width, mover.height) = (self.me.body.width, self.me.body.height);
        mover
    }
}
