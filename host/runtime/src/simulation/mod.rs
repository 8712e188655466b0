//! The parts of one running world, and the order in which they work. It keeps no record of the past.

mod blocks;
mod commands;
mod groups;
mod offspring;
mod outputs;
mod powers;
mod signals;
mod snapshot;
mod spawn;
mod swap;
mod tick;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use mobwright_world::{Slack, Workers};

pub(crate) use self::offspring::Births;
use self::offspring::Descendants;
pub(crate) use self::signals::{Reach, SentSignal};
pub(crate) use self::snapshot::{BrainSnapshot, GroupSnapshot, Snapshot};
pub use self::spawn::Spawn;
pub(crate) use self::spawn::is_made_up_name;
pub use self::view::EntityView;
use crate::brain::Brain;
use crate::deciding::{Minds, Turn};
use crate::embedding::{Intents, VerbNames, VerbRequests};
use crate::mob::{Note, Outbox};
use crate::paths::Paths;
use crate::sandbox::Failure;
use crate::scene::Scene;
use crate::stock_game::{StockGame, spill};
use crate::store::EntityRecord;
use crate::types::{
    Bodies, BrainError, Clock, EntityId, EventKind, EventLog, Fate, HostConfig, MobRef, Name, Stats,
};

pub(crate) struct Simulation {
    pub config: HostConfig,
    /// Shared only while mobs think, so changing it between times never copies it.
    pub scene: Arc<Scene>,
    pub minds: Minds,
    pub paths: Paths,
    pub stock: StockGame,
    pub verb_names: VerbNames,
    pub verb_requests: VerbRequests,
    pub intents: Intents,
    /// The spawns among those intents.
    pub births: Births,
    /// The next tick is in the same step of the game as the last, so what mobs have asked of the game still stands.
    pub is_same_step: bool,
    /// Those that arrive when the next tick starts.
    pub signals: Vec<SentSignal>,
    /// The brains that offspring may have, whether or not a mob runs them.
    pub added_brains: BTreeMap<Name, Brain>,
    descendants: Descendants,
    /// Those who despawn once the tick's other powers have been used.
    despawning: Vec<EntityId>,
    /// Those whose use of a power was a fault, with the part of the brain that is to blame.
    power_faults: Vec<(EntityId, u8, Failure)>,
    pub log: EventLog,
    /// On the watched mob, from the last tick.
    pub notes: Vec<Note>,
    pub workers: Workers,
    pub clock: Clock,
    pub stats: Stats,
}

impl Simulation {
    pub fn new(scene: Scene, config: HostConfig) -> Self {
        let (minds, paths, stock, verb_names, verb_requests, intents) = Default::default();
        let (log, notes, workers, clock, stats) = Default::default();
        let (births, signals, added_brains, descendants, despawning, power_faults) = Default::default();
        let slack = if config.bodies == Bodies::Game { Slack::Loose } else { Slack::None };
        let scene = Arc::new(Scene { slack, ..scene });
        Self {
            config,
            scene,
            minds,
            paths,
            stock,
            verb_names,
            verb_requests,
            intents,
            births,
            is_same_step: false,
            signals,
            added_brains,
            descendants,
            despawning,
            power_faults,
            log,
            notes,
            workers,
            clock,
            stats,
        }
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        Arc::make_mut(&mut self.scene)
    }

    pub fn now(&self) -> u64 {
        self.scene.tick
    }

    pub fn emit(&mut self, kind: EventKind) {
        self.log.emit(self.scene.tick, kind);
    }

    /// Checks that the content and the game's verbs have all that a brain names.
    pub fn check(&self, brain: &Brain) -> Result<(), BrainError> {
        self.verb_names.check_with(&self.scene.content, brain)
    }

    pub fn entity(&self, id: EntityId) -> Option<EntityView<'_>> {
        Some(EntityView::new(self, self.scene.entities.get(id)?))
    }

    pub fn entities(&self) -> impl Iterator<Item = EntityView<'_>> {
        self.scene.entities.iter().map(|entity| EntityView::new(self, entity))
    }

    /// Works on one mob's mind outside of its thinking. Does nothing if it has none.
    fn with_turn(&mut self, id: EntityId, work: impl FnOnce(&mut Turn)) {
        let mut outbox = Outbox::default();
        if let Some(mut turn) = self.minds.turn(&self.scene, id, &mut outbox) {
            work(&mut turn);
        }
        self.carry_out(vec![outbox]);
    }

    fn remove(&mut self, id: EntityId) -> Option<EntityRecord> {
        self.with_turn(id, |turn| turn.interrupt_all());
        self.paths.cancel_walk(id);
        let scene = Arc::make_mut(&mut self.scene);
        let gone = scene.entities.remove(id)?;
        if let Some(journal) = &mut self.log.journal {
            journal.add_fate(scene.tick, fate_of(scene, &gone));
        }
        scene.claims.release_all(&gone.details);
        scene.groups.leave(id);
        scene.public_minds.remove(id);
        if let Some((_, page, row)) = self.minds.find(&gone.entity) {
            self.descendants.remove(&page.minds[row]);
        }
        if let Some(group) = self.minds.remove(&gone.entity, scene.tick) {
            self.minds.close_if_empty(group);
        }
        Some(gone)
    }

    fn remove_the_dead(&mut self) {
        for id in std::mem::take(&mut self.stock.combat.dying) {
            self.announce_death(id);
            if let Some(dead) = self.remove(id) {
                spill(self.scene_mut(), &dead);
            }
        }
    }
}

#[cold]
fn fate_of(scene: &Scene, EntityRecord { entity, details, .. }: &EntityRecord) -> Fate {
    let has_died = entity.health <= 0.0;
    let blamed = details.last_hurt.filter(|_| has_died).and_then(|(_, by)| by);
    Fate {
        mob: MobRef { id: entity.id, name: details.name.clone() },
        kind: scene.content.kind(entity.kind).name.clone(),
        at: entity.body.position,
        has_died,
        cause: None,
        killer: blamed.and_then(|by| scene.entities.reference_to(by)),
    }
}
