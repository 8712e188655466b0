//! The host: what a game calls. It hands each call to the simulation, and records it if that is wanted.

pub mod inspect;
mod pace;
mod past;
mod playback;
mod verbs;

use std::sync::Arc;
use std::time::Duration;

use mobwright_world::{Content, Terrain, ThreadPool, Workers, WorkersError};

use self::pace::Pace;
pub use self::verbs::{Call, Verbs};
use crate::brain::Brain;
use crate::embedding::{check_body, take_equipment};
use crate::inspection::{History, Observer};
use crate::sandbox::{Engine, HostError};
use crate::scene::Scene;
use crate::simulation::{EntityView, Simulation, Spawn};
use crate::store::Entities;
use crate::stored::{
    BrainList, Convert, ExportedMob, ImportError, Input, Recorder, Recording, Save, export_mob, import_mob,
    pick_brain, state_hash, store_rules,
};
use crate::types::{
    ActIntent, Bodies, BodyReport, BrainError, Clock, Command, CommandError, EntityId, EquipmentReport,
    Event, EventKind, HostConfig, Limits, MoveIntent, ResumeError, Rules, Stats, SwapError, Who, printable,
};

/// A world with its mobs. The game sends commands, calls [`tick`](Self::tick) and drains events.
pub struct Host {
    pub(crate) simulation: Simulation,
    recorder: Option<Recorder>,
    observer: Option<Box<Observer>>,
    pace: Pace,
}

/// Setting up, and reading.
impl Host {
    /// A world with nobody in it, at tick 0. It starts no thread.
    pub fn new(content: Content, terrain: Terrain, config: HostConfig) -> Self {
        let scene = Scene::new(content, terrain, Entities::default(), 0, config.time_of_day);
        Self::of(Simulation::new(scene, config))
    }

    fn of(simulation: Simulation) -> Self {
        Self { simulation, recorder: None, observer: None, pace: Pace::default() }
    }

    /// Spreads deciding, sensing, search and physics over this many threads. The run stays the same.
    ///
    /// # Errors
    /// If the count is 0 or over 256, or the threads cannot be started.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), WorkersError> {
        self.simulation.workers = Workers::new(threads)?;
        Ok(())
    }

    /// As [`Self::set_threads`], but on the game's own threads, each of which needs
    /// [512 KiB of stack](crate::EngineConfig::stack_bytes) to spare.
    pub fn set_thread_pool(&mut self, pool: Arc<dyn ThreadPool>) {
        self.simulation.workers = Workers::on(pool);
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
        self.simulation.check(brain)
    }

    /// Lends the host a clock, which it reads only to fill in the times of [`Self::stats`].
    pub fn set_clock(&mut self, clock: fn() -> Duration) {
        self.simulation.clock = Clock(Some(clock));
    }

    /// Where the time and fuel have gone.
    pub fn stats(&self) -> &Stats {
        &self.simulation.stats
    }

    /// The tick that runs next.
    pub fn now(&self) -> u64 {
        self.simulation.scene.tick
    }

    /// The time of day, from 0 to 23,999.
    pub fn time_of_day(&self) -> u32 {
        self.simulation.scene.time_of_day
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.simulation.config.seed
    }

    /// Who moves its bodies.
    pub fn bodies(&self) -> Bodies {
        self.simulation.config.bodies
    }

    /// Its blocks.
    pub fn terrain(&self) -> &Terrain {
        &self.simulation.scene.terrain
    }

    /// Its kinds, items and types of block.
    pub fn content(&self) -> &Content {
        &self.simulation.scene.content
    }

    /// Takes the events since the last call, oldest first. They pile up until it is called.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> + '_ {
        std::mem::take(&mut self.simulation.log.events).into_iter()
    }

    /// The numbers of its world.
    pub fn rules(&self) -> &Rules {
        &self.simulation.scene.rules
    }

    /// The living entity of that name.
    pub fn find(&self, name: &str) -> Option<EntityId> {
        self.simulation.scene.entities.find(name)
    }

    /// An entity, unless it is gone.
    pub fn entity(&self, id: EntityId) -> Option<EntityView<'_>> {
        self.simulation.entity(id)
    }

    /// Every living entity, in the order in which their effects are applied.
    pub fn entities(&self) -> impl Iterator<Item = EntityView<'_>> {
        self.simulation.entities()
    }

    /// How each mob, and each entity on a [`Walk`](crate::Command::Walk), meant to move in the last tick or
    /// [step](Self::advance), in entity order. There are none unless the bodies are [the game's](Bodies::Game).
    pub fn move_intents(&self) -> &[MoveIntent] {
        &self.simulation.intents.moves
    }

    /// The attacks and uses of the last tick or step, in entity order. There are none unless the bodies are
    /// [the game's](Bodies::Game).
    ///
    /// The game carries each out and reports the result, has the host [`Perform`](crate::Command::Perform) it,
    /// or [`Refuse`](crate::Command::Refuse)s it.
    pub fn act_intents(&self) -> &[ActIntent] {
        &self.simulation.intents.acts
    }
}

/// Changing the world.
impl Host {
    /// Runs one tick. Nothing that a brain does can make it fail.
    pub fn tick(&mut self) {
        let had_error = self.tick_error().is_some();
        self.simulation.tick();
        self.record_tick();
        if let Some(error) = self.tick_error().filter(|_| !had_error) {
            tracing::error!(tick = self.now() - 1, "some mobs cannot think: {error}");
        }
    }

    /// What kept some mobs from thinking in the last tick, through no fault of their brains. They are tried again on
    /// the next. The run then differs from one that had no such trouble, and from its own replay.
    pub fn tick_error(&self) -> Option<&HostError> {
        self.simulation.minds.host_error()
    }

    /// Brings an entity into the world.
    ///
    /// # Errors
    /// If it names something that the content lacks, is outside the world, or takes a name in use.
    pub fn spawn(&mut self, spawn: Spawn) -> Result<EntityId, CommandError> {
        let (id, brain) = (self.simulation.spawn(&spawn)?, spawn.brain.clone());
        self.record(|brains| {
            let brain = brain.as_ref().map(|brain| brains.index_of(brain));
            Input::Spawn(Box::new(spawn.convert()), brain)
        });
        brain.iter().for_each(|brain| self.add_relatives(brain));
        Ok(id)
    }

    /// Carries out a command at once.
    ///
    /// # Errors
    /// If it names something that is not there, or holds a value that cannot be used.
    pub fn apply(&mut self, command: Command) -> Result<(), CommandError> {
        self.simulation.apply(&command)?;
        self.record(|_| Input::Command(command.convert()));
        Ok(())
    }

    /// Replaces the numbers of its world, from the next tick on. Saves and recordings keep them.
    ///
    /// # Errors
    /// If a rule is outside its range. Then none changes.
    pub fn set_rules(&mut self, rules: &Rules) -> Result<(), CommandError> {
        self.simulation.set_rules(rules.values())?;
        self.record(|_| Input::Rules(store_rules(rules)));
        Ok(())
    }

    /// Takes the state of some or all of the game's bodies. Those left out stay as they were.
    ///
    /// # Errors
    /// If the bodies are the host's, or any report has a stale handle or a number that is not finite. Then
    /// none is taken.
    pub fn report_bodies(&mut self, reports: &[BodyReport]) -> Result<(), CommandError> {
        self.simulation.report_bodies(reports)?;
        self.record(|_| Input::Bodies(reports.to_vec().convert()));
        Ok(())
    }

    /// As [`Self::report_bodies`], but it passes over those that are gone, and returns their handles.
    ///
    /// # Errors
    /// If the bodies are the host's, or any report has a number that cannot be used. Then none is taken.
    pub fn report_living_bodies(&mut self, reports: &[BodyReport]) -> Result<Vec<EntityId>, CommandError> {
        let is_living = |report: &BodyReport| self.simulation.scene.entities.get(report.who).is_some();
        if reports.iter().all(is_living) {
            return self.report_bodies(reports).map(|()| Vec::new());
        }
        reports.iter().enumerate().try_for_each(|(index, report)| check_body(index, report))?;
        let (living, stale): (Vec<_>, Vec<_>) = reports.iter().copied().partition(is_living);
        self.report_bodies(&living).map(|()| stale.iter().map(|report| report.who).collect())
    }

    /// Takes what entities hold and wear. Slots that are left out stay as they were, so send only changes.
    ///
    /// # Errors
    /// If any report has a stale handle or an item that the content lacks. Then none is taken.
    pub fn report_equipment(&mut self, reports: &[EquipmentReport]) -> Result<(), CommandError> {
        take_equipment(self.simulation.scene_mut(), reports)?;
        self.record(|_| Input::Equipment(reports.to_vec().convert()));
        Ok(())
    }

    /// Gives mobs a brain from [`Engine::prepare`](crate::Engine::prepare), and returns how many.
    ///
    /// The blackboard, cooldowns, penalties, the goal and unchanged actions carry over by name, and the
    /// brain's own data goes through its migration. Add-ons that extend the new brain too stay attached.
    /// It emits `Swap` or `SwapRefused`, and ends any quarantine of the new brain.
    ///
    /// # Errors
    /// If the mob is gone, the brain does not suit the content or an add-on, or its migration fails.
    pub fn swap(&mut self, who: Who, brain: &Brain) -> Result<usize, SwapError> {
        let mobs = self.simulation.swap(&who, brain)?;
        self.record(|brains| Input::Swap(who.convert(), brains.index_of(brain)));
        self.add_relatives(brain);
        Ok(mobs)
    }

    /// Attaches an add-on to mobs, after any that they have, or swaps it for theirs of the same name.
    /// It returns how many, and emits `Attach` or `SwapRefused`.
    ///
    /// # Errors
    /// If the mob is gone, or the add-on is for another brain, names a slot that is missing, or clashes.
    pub fn attach(&mut self, who: Who, add_on: &Brain) -> Result<usize, SwapError> {
        let mobs = self.simulation.attach(&who, add_on)?;
        self.record(|brains| Input::Attach(who.convert(), brains.index_of(add_on)));
        Ok(mobs)
    }

    /// Takes the add-on of this name from those of the mobs that have it. It returns how many, and emits
    /// `Detach` or `SwapRefused`.
    ///
    /// # Errors
    /// If the mob is gone, or another of its add-ons needs something that this one brought.
    pub fn detach(&mut self, who: Who, name: &str) -> Result<usize, SwapError> {
        let mobs = self.simulation.detach(&who, name)?;
        self.record(|_| Input::Detach(who.convert(), name.to_owned()));
        Ok(mobs)
    }

    /// Lets the offspring of other brains have this one, even while no mob runs it. It takes the place of any of the
    /// same name, a swap of that name replaces it too, and a save needs it.
    ///
    /// # Errors
    /// As for [`Self::check`].
    pub fn add_brain(&mut self, brain: &Brain) -> Result<(), BrainError> {
        self.simulation.add_brain(brain)?;
        self.record(|brains| Input::AddBrain(brains.index_of(brain)));
        Ok(())
    }

    /// Adds the other mods' brains that a mod's descendants have, unless one of that name has been added.
    pub(crate) fn add_relatives(&mut self, brain: &Brain) {
        for relative in brain.relatives() {
            if !self.simulation.has_added(relative.name()) {
                // One that does not suit this host is a fault of the mob that asks for it.
                _ = self.add_brain(relative);
            }
        }
    }

    /// Emits `SwapRefused` for a brain that could not be prepared, so that all refusals reach one stream.
    pub fn refuse_swap(&mut self, name: &str, why: &BrainError) {
        self.simulation
            .emit(EventKind::SwapRefused { brain: printable(name, 128).into(), message: why.to_string() });
    }
}

/// Saves, recordings and exported mobs.
impl Host {
    /// Takes a copy of its whole state, in mid-windup and mid-search too.
    pub fn save(&self) -> Save {
        Save::of(&self.simulation)
    }

    /// Carries on from a save. With the same brains, the run is the one that would have been.
    ///
    /// Brains and add-ons are picked by name: the very build that was saved if it is there, and otherwise the last
    /// of that name, which takes the mobs over as in a swap. A save keeps parameters, and grants no power.
    ///
    /// # Errors
    /// If a brain is missing, or a swap to it would be refused.
    pub fn resume(save: Save, brains: &[Brain]) -> Result<Self, ResumeError> {
        let picked = save.snapshot.brains().map(|saved| pick_brain(&saved.builds, &saved.terms, brains));
        let picked: Vec<Brain> = picked.collect::<Result<_, _>>()?;
        let mut host = Self::of(save.restore(&picked)?);
        picked.iter().for_each(|brain| host.add_relatives(brain));
        Ok(host)
    }

    /// A hash of the state that a save holds: the world, its entities and their minds.
    ///
    /// It leaves out the set-up, which is the brains' files and grants and the names of the game's verbs, and what is
    /// left of the brains' budgets.
    pub fn state_hash(&self) -> u64 {
        state_hash(&self.simulation)
    }

    /// A copy of an entity that any host can [import](Self::import). To move it, despawn it as well.
    ///
    /// # Errors
    /// If the handle is stale.
    pub fn export(&self, id: EntityId) -> Result<ExportedMob, CommandError> {
        export_mob(&self.simulation, id)
    }

    /// Brings in a mob that this or another host [exported](Self::export), and returns its new handle.
    ///
    /// Its brain and add-ons are picked by name as in [`Self::resume`], and a newer build migrates its data.
    /// Facts that this host's game lacks are dropped.
    ///
    /// # Errors
    /// If its brain is missing or refuses its data, or for any reason that a spawn is refused.
    pub fn import(&mut self, mob: &ExportedMob, brains: &[Brain]) -> Result<EntityId, ImportError> {
        let brain = mob.pick_brain(brains)?;
        let id = import_mob(&mut self.simulation, mob, brain.as_ref())?;
        self.record(|brains| {
            Input::Import(Box::new(mob.stored.clone()), brain.as_ref().map(|brain| brains.index_of(brain)))
        });
        brain.iter().for_each(|brain| self.add_relatives(brain));
        Ok(id)
    }

    /// Starts to record from here, dropping any recording that was under way.
    pub fn start_recording(&mut self) {
        self.recorder = Some(Recorder::start(&mut self.simulation));
    }

    /// Stops recording. None if it was not.
    pub fn finish_recording(&mut self) -> Option<Recording> {
        Some(self.recorder.take()?.finish(&self.simulation))
    }

    fn history(&mut self) -> Option<&mut History> {
        self.observer.as_mut()?.history.as_mut()
    }

    /// Gives an input that was accepted to the recording and the inspector's history, if there is either.
    fn record(&mut self, input: impl FnOnce(&mut BrainList) -> Input) {
        let history = self.observer.as_mut().and_then(|observer| observer.history.as_mut());
        if self.recorder.is_none() && history.is_none() {
            return;
        }
        let mut scratch = Recorder::default();
        let recorder = self.recorder.as_mut().unwrap_or(&mut scratch);
        let input = input(&mut recorder.brains);
        history.into_iter().for_each(|history| history.add_input(&input, recorder.brains.brains()));
        recorder.inputs.push(input);
    }

    fn record_tick(&mut self) {
        self.recorder.iter_mut().for_each(|recorder| recorder.add_tick(&self.simulation));
        self.observer.iter_mut().for_each(|observer| observer.add_tick(&mut self.simulation));
    }
}
