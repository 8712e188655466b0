//! Plays a scenario on a host, a tick at a time.

mod live;
mod loaded_brains;
mod reload;
mod scatter;
mod script;
mod state_checks;
pub(crate) mod warnings;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use mobwright::{Event, Host, HostConfig, Save, Verbs};
use serde_json::{Value, json};

use crate::maps::{Bounds, dimensions};
use crate::scenario::{Group, Step};
use crate::{Brains, Scenario};
pub(crate) use live::{DEFAULT_PORT, Live};
pub(crate) use loaded_brains::LoadedBrains;

/// What to change about a run, from how its scenario has it.
#[derive(Clone, Default)]
pub struct RunOptions {
    /// Replaces the scenario's seed.
    pub seed: Option<u64>,
    /// Replaces the scenario's length: the run ends before this tick.
    pub ticks: Option<u64>,
    /// How many threads the host works on. 0 and 1 both mean the caller's alone.
    pub threads: usize,
    /// Goes on from this save. Spawns and script steps before its tick are skipped.
    pub resume: Option<Save>,
    /// Starts a recording, for `Host::finish_recording` to return.
    pub record: bool,
}

/// A scenario in play.
pub struct Run {
    host: Host,
    end: u64,
    ground_floor_only: bool,
    /// By tick and then in file order. What is done is kept, since the inspector can put the host back.
    groups: Vec<Group>,
    script: Vec<Step>,
    /// The first tick whose spawns and steps have not been done.
    next_script_tick: u64,
    is_inspected: bool,
    /// Whether the page or a reload has given mobs brains that the scenario was not written for.
    has_other_brains: bool,
    loaded_brains: LoadedBrains,
    verbs: Verbs,
    inputs: Vec<PathBuf>,
}

impl Run {
    /// Loads every brain that the scenario names, and sets up the host. No tick has run yet.
    pub fn start(scenario: &Scenario, brains: &Brains, options: &RunOptions) -> Result<Self> {
        let path = scenario.path.display();
        let end = options
            .ticks
            .or(scenario.ticks)
            .ok_or_else(|| anyhow!("{path}:1:1: this scenario needs `ticks`"))?;
        let loaded_brains = LoadedBrains::load(scenario, brains)?;
        let mut host = match &options.resume {
            Some(save) => resume(scenario, save, &loaded_brains)?,
            None => {
                let mut config = HostConfig::default();
                config.seed = options.seed.unwrap_or(scenario.seed);
                config.time_of_day = scenario.time;
                let mut host = Host::new(scenario.content.clone(), scenario.terrain.clone(), config);
                host.set_rules(&scenario.rules)?;
                host
            }
        };
        let (now, seed) = (host.now(), host.seed());
        ensure!(
            now <= end,
            "the save was made after {now} ticks, and this run has only {end}; raise --ticks"
        );
        ensure!(
            options.seed.is_none_or(|given| given == seed),
            "the save has the seed {seed}; leave --seed out"
        );
        host.set_threads(options.threads.max(1))?;
        let verbs =
            scenario.game.as_ref().map(|game| game.install(&mut host)).transpose()?.unwrap_or_default();
        if options.resume.is_none() {
            for brain in loaded_brains.of_offspring() {
                host.add_brain(brain)
                    .map_err(|cause| anyhow!("{path}: the brain `{}`: {cause}", brain.name()))?;
            }
        }
        if options.record {
            host.start_recording();
        }
        script::check_late_spawns(scenario)?;
        warnings::warn_of_unknown_names(scenario, &loaded_brains);
        warnings::warn_of_near_misses(scenario, &loaded_brains);
        warnings::warn_of_powers_that_parents_lack(&loaded_brains);
        state_checks::check_names(scenario, &loaded_brains)?;
        if options.ticks.is_none() {
            warnings::warn_of_ticks_past_the_end(scenario, end);
        }
        Ok(Self {
            host,
            end,
            ground_floor_only: scenario.ground_floor_only,
            groups: in_order(&scenario.groups, |group| group.tick),
            script: in_order(&scenario.script, |step| step.tick),
            next_script_tick: now,
            is_inspected: false,
            has_other_brains: false,
            inputs: loaded_brains
                .files()
                .chain([&*scenario.path])
                .chain(scenario.map.as_deref())
                .chain(scenario.content_file.as_deref())
                .map(Into::into)
                .collect(),
            loaded_brains,
            verbs,
        })
    }

    /// Whether the last tick has run.
    pub fn is_finished(&self) -> bool {
        self.host.now() >= self.end
    }

    /// Applies the next tick's spawns, then its script steps, runs it, and returns its events.
    ///
    /// After an error the rest of the tick is still played, so that a save of the host can be resumed. Its events are
    /// then left in the host.
    pub fn advance(&mut self) -> Result<Vec<Event>> {
        self.advance_after(|_| {})
    }

    /// The same, with a look at the host between the steps and the tick.
    pub(crate) fn advance_after(&mut self, look: impl FnOnce(&mut Host)) -> Result<Vec<Event>> {
        let now = self.host.now();
        let due = std::mem::replace(&mut self.next_script_tick, now + 1).min(now)..=now;
        let mut outcome = self.spawn(&within(&self.groups, &due, |group| group.tick));
        for step in within(&self.script, &due, |step| step.tick) {
            outcome = outcome.and(self.run_step(step));
        }
        look(&mut self.host);
        self.host.tick();
        let served = self.host.serve(&mut self.verbs, &mut ());
        outcome.and(served.map_err(Into::into))?;
        if let Some(error) = self.host.tick_error() {
            bail!("on tick {now}, {error}; `--reserve 16` needs far less");
        }
        Ok(self.host.drain_events().collect())
    }

    /// As [`Run::advance`], with the events as JSON.
    pub fn step(&mut self) -> Result<Vec<Value>> {
        self.advance()?.iter().map(|event| Ok(serde_json::to_value(event)?)).collect()
    }

    /// The `end` event for the present state.
    pub fn end_event(&self) -> Value {
        let entities = self.host.entities().map(|entity| {
            json!({
                "name": entity.name(),
                "kind": entity.kind(),
                "at": entity.position().to_array(),
                "health": entity.health(),
                "goal": entity.goal(),
            })
        });
        json!({
            "tick": self.host.now(),
            "event": "end",
            "hash": format!("{:016x}", self.host.state_hash()),
            "entities": entities.collect::<Value>(),
        })
    }

    /// The host.
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The host, for commands that the script does not have.
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.host
    }

    /// The tick that the run ends before.
    pub(crate) fn end(&self) -> u64 {
        self.end
    }

    /// The blackboard keys that the run's brains declare.
    pub(crate) fn declared_keys(&self) -> impl Iterator<Item = &str> {
        self.loaded_brains.usable().flat_map(|(_, brain)| brain.manifest().names("key"))
    }

    /// The files that the run was made from.
    pub(crate) fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }
}

fn resume(scenario: &Scenario, save: &Save, loaded_brains: &LoadedBrains) -> Result<Host> {
    let host = Host::resume(save.clone(), &loaded_brains.in_order_of_last_use(save.tick()))?;
    let [saved, wanted] = [host.terrain(), &scenario.terrain].map(|terrain| {
        let bounds = Bounds::of(terrain);
        format!("{} from {}", dimensions(bounds.size()), bounds.low)
    });
    ensure!(saved == wanted, "its world is {saved}, and that of {} is {wanted}", scenario.path.display());
    Ok(host)
}

fn in_order<T: Clone>(items: &[T], tick: fn(&T) -> u64) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort_by_key(tick);
    items
}

fn within<T: Clone>(sorted: &[T], ticks: &RangeInclusive<u64>, tick: fn(&T) -> u64) -> Vec<T> {
    let from = sorted.partition_point(|item| tick(item) < *ticks.start());
    sorted[from..].iter().take_while(|item| ticks.contains(&tick(item))).cloned().collect()
}
