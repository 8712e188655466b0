//! The host: one world, its mobs, and the tick that moves them.

mod apply;
mod arrows;
mod belongings;
mod bodies;
mod command;
mod deeds;
mod effects;
mod errands;
pub mod inspect;
mod intents;
mod migration;
mod physics;
mod questions;
mod seat;
mod snapshot;
mod spawn;
mod swap;
mod tick;
mod transfer;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use mobwright_world::{Content, Crowd, Navigator, Terrain, ThreadPool, Workers, WorkersError};
use serde::{Deserialize, Serialize};

use self::arrows::Arrow;
pub use self::bodies::{Bodies, BodyReport, EquipmentReport};
pub use self::command::{Command, CommandError, check_entry};
use self::errands::Errand;
use self::intents::Intents;
pub(crate) use self::questions::Answer;
use self::questions::Questions;
use self::seat::Seats;
pub(crate) use self::snapshot::{Lasting, Passing};
pub use self::spawn::Spawn;
pub(crate) use self::spawn::SpawnDetails;
pub use self::swap::{SwapError, Who};
pub use self::transfer::ImportError;
pub use self::view::EntityView;
use crate::entity::Entities;
use crate::mind::{Mind, Outbox, Turn};
use crate::scene::Scene;
use crate::stats::Clock;
use crate::stored::Recorder;
use crate::verbs::Vocabulary;
use crate::{Brain, BrainError, Engine, EntityId, Event, EventKind, Limits, Stats};

/// The settings of a [`Host`]. A save keeps them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HostConfig {
    /// Decides every random choice.
    pub seed: u64,
    /// The time of day at tick 0, from 0 to 23,999. The default is noon, 6,000.
    pub time_of_day: u32,
    /// Nodes that the pathfinder may expand in a tick, however few mobs there are. The default of
    /// 20,000 takes a few milliseconds when it is all used; less makes mobs wait longer for paths.
    pub search_nodes: u32,
    /// More nodes for each mob, so that a large crowd is not starved. The default is 2.
    pub search_nodes_per_mob: u32,
    /// Who moves the bodies. By default the host does.
    pub bodies: Bodies,
}

impl Default for HostConfig {
    fn default() -> Self {
        Self {
            seed: 0,
            time_of_day: 6000,
            search_nodes: 20_000,
            search_nodes_per_mob: 2,
            bodies: Bodies::Host,
        }
    }
}

/// A world with its mobs. The game sends commands, calls [`tick`](Self::tick) and drains events.
pub struct Host {
    config: HostConfig,
    /// Shared only while mobs think, so changing it between times never copies it.
    scene: Arc<Scene>,
    /// Every body as the tick began, in small cells, for pushing and close questions.
    crowd: Crowd,
    seats: Seats,
    navigator: Navigator,
    errands: BTreeMap<EntityId, Errand>,
    arrows: Vec<Arrow>,
    /// Those who died in this phase. They are removed at its end.
    dying: Vec<EntityId>,
    events: Vec<Event>,
    intents: Intents,
    pub(crate) vocabulary: Vocabulary,
    questions: Questions,
    workers: Workers,
    clock: Clock,
    stats: Stats,
    pub(crate) recorder: Option<Recorder>,
    pub(crate) observer: Option<Box<inspect::Observer>>,
}

impl Host {
    /// A world with nobody in it, at tick 0. It starts no thread.
    pub fn new(content: Content, terrain: Terrain, config: HostConfig) -> Self {
        Self::with_scene(Scene::new(content, terrain, Entities::default(), 0, config.time_of_day), config)
    }

    fn with_scene(scene: Scene, config: HostConfig) -> Self {
        Self {
            config,
            scene: Arc::new(scene),
            crowd: Crowd::default(),
            seats: Seats::default(),
            navigator: Navigator::default(),
            errands: BTreeMap::new(),
            arrows: Vec::new(),
            dying: Vec::new(),
            events: Vec::new(),
            intents: Intents::default(),
            vocabulary: Vocabulary::default(),
            questions: Questions::default(),
            workers: Workers::default(),
            clock: Clock::default(),
            stats: Stats::default(),
            recorder: None,
            observer: None,
        }
    }

    /// Spreads deciding, sensing, search and physics over this many threads. The run stays the same.
    ///
    /// # Errors
    /// If the count is 0 or over 256, or the threads cannot be started.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), WorkersError> {
        self.workers = Workers::new(threads)?;
        Ok(())
    }

    /// As [`Self::set_threads`], but on the game's own threads, each of which needs
    /// [`stack_bytes`](crate::EngineConfig::stack_bytes) to spare.
    pub fn set_thread_pool(&mut self, pool: Arc<dyn ThreadPool>) {
        self.workers = Workers::on(pool);
    }

    /// [Prepares](Engine::prepare) a brain or an add-on, and [checks](Self::check) that it suits this host.
    ///
    /// # Errors
    /// As for those two.
    pub fn load(
        &self,
        engine: &Engine,
        name: &str,
        wasm: &[u8],
        limits: &Limits,
    ) -> Result<Brain, BrainError> {
        let brain = engine.prepare(name, wasm, limits)?;
        // An add-on's names mean something only beside its base's, so they are checked when it is attached.
        if brain.manifest().extends().is_none() {
            self.check(&brain)?;
        }
        Ok(brain)
    }

    /// Checks that the content and the game's verbs have all that a brain names. Spawns and swaps do too.
    ///
    /// # Errors
    /// If it names a kind, tag, block, action, sensor or fact that is missing, or is an add-on.
    pub fn check(&self, brain: &Brain) -> Result<(), BrainError> {
        brain.check(self.content()).and_then(|()| self.vocabulary.check(brain.manifest()))
    }

    /// Lends the host a clock, which it reads only to fill in the times of [`Self::stats`].
    pub fn set_clock(&mut self, clock: fn() -> Duration) {
        self.clock = Clock(Some(clock));
    }

    /// Where the time and fuel have gone.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The tick that runs next.
    pub fn now(&self) -> u64 {
        self.scene.tick
    }

    /// The time of day, from 0 to 23,999.
    pub fn time_of_day(&self) -> u32 {
        self.scene.time_of_day
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.config.seed
    }

    /// Who moves its bodies.
    pub fn bodies(&self) -> Bodies {
        self.config.bodies
    }

    /// Its blocks.
    pub fn terrain(&self) -> &Terrain {
        &self.scene.terrain
    }

    /// Its kinds, items and types of block.
    pub fn content(&self) -> &Content {
        &self.scene.content
    }

    /// Takes the events since the last call, oldest first. They pile up until it is called.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> + '_ {
        std::mem::take(&mut self.events).into_iter()
    }

    fn scene_mut(&mut self) -> &mut Scene {
        Arc::make_mut(&mut self.scene)
    }

    fn emit(&mut self, kind: EventKind) {
        self.observe_event(&kind);
        self.events.push(Event { tick: self.scene.tick, kind });
    }

    fn mind_mut(&mut self, id: EntityId) -> Option<&mut Mind> {
        self.seats.get_mut(self.scene.entities.get(id)?.seat?)?.mind_mut(id)
    }

    /// Works on one mob's mind outside of its thinking. Does nothing if it has none.
    fn with_turn(&mut self, id: EntityId, work: impl FnOnce(&mut Turn)) {
        let mut outbox = Outbox::default();
        let seat = self.scene.entities.get(id).and_then(|entity| self.seats.get_mut(entity.seat?));
        if let Some(seat) = seat {
            let brain = seat.brain.clone();
            if let Some(mut turn) =
                seat.mind_mut(id).and_then(|mind| Turn::new(&self.scene, &brain, mind, &mut outbox))
            {
                work(&mut turn);
            }
        }
        self.carry_out(&mut outbox);
    }
}
