//! Plays a workload a tick at a time, and keeps its times.

use std::path::Path;

use anyhow::{Result, ensure};
use mobwright::{BrainStats, Command, DVec3, EntityId, Event, Host, Stats};
use mobwright_cli::{Brains, Run, RunOptions, Scenario};
use mobwright_world::Mover;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::report::{figure, percent};
use crate::timing::{Samples, clock};

/// Enough for the crowd to have found its prey, and for the ground to have been surveyed.
pub const WARM_UP_TICKS: u32 = 60;

/// Each player is sent on a walk this often, and this far along each axis at most.
const WALK_EVERY: usize = 100;
const WALK_REACH: f64 = 16.0;

pub struct Trial {
    run: Run,
    players: Vec<EntityId>,
    random: Pcg32,
    /// As they stood when the timing began.
    warm: Stats,
    pub ticks: Samples,
    pub moving: Samples,
}

impl Trial {
    /// What [`Self::cells`] gives.
    pub const COLUMNS: [&str; 6] =
        ["Tick, ms", "99th percentile", "Moving", "Paths a tick", "Wait for a path, ticks", "Deferred"];

    /// Spawns the mobs, and runs the first tick.
    pub fn start(scenario: &str, brains: &Brains, threads: usize) -> Result<Self> {
        let scenario = Scenario::parse(scenario, Path::new("workload.toml"))?;
        let options = RunOptions { ticks: Some(u32::MAX.into()), threads, ..RunOptions::default() };
        Self::of(Run::start(&scenario, brains, &options)?)
    }

    pub fn of(mut run: Run) -> Result<Self> {
        run.host_mut().set_clock(clock);
        run.advance()?;
        let players = run.host().entities().filter(|it| it.kind() == "player").map(|it| it.id()).collect();
        let (warm, ticks, moving) = Default::default();
        Ok(Self { run, players, random: Pcg32::seed_from_u64(1), warm, ticks, moving })
    }

    pub fn host(&self) -> &Host {
        self.run.host()
    }

    pub fn host_mut(&mut self) -> &mut Host {
        self.run.host_mut()
    }

    /// Keeps the players walking, so that hunts never settle.
    fn stir(&mut self) -> Result<()> {
        let host = self.run.host_mut();
        for &who in self.players.iter().skip(host.now() as usize % WALK_EVERY).step_by(WALK_EVERY) {
            let here = host.entity(who).map(|player| player.position()).unwrap_or_default();
            let mut along = || self.random.random_range(-WALK_REACH..WALK_REACH);
            let tries = std::iter::repeat_with(|| here + DVec3::new(along(), 0.0, along())).take(8);
            let mut tries = tries.filter(|&near| host.terrain().contains(near));
            if let Some(to) =
                tries.find_map(|near| host.terrain().standing_spot(&Mover::new(0.6, 1.8), near, 1))
            {
                host.apply(Command::Walk { who, to })?;
            }
        }
        Ok(())
    }

    /// Times one tick, with the draining of its events.
    pub fn tick(&mut self) -> Result<Vec<Event>> {
        self.stir()?;
        let events = self.ticks.time(|| self.run.advance())?;
        if self.host().now().is_multiple_of(10) {
            self.moving.push(share_moving(self.host()));
        }
        Ok(events)
    }

    /// Forgets what has been measured so far.
    pub fn start_timing(&mut self) {
        (self.warm, self.ticks, self.moving) =
            (self.host().stats().clone(), Samples::default(), Samples::default());
    }

    /// How much a total has grown since the timing began, for each tick.
    pub fn each_tick(&self, total: impl Fn(&Stats) -> f64) -> f64 {
        let stats = self.host().stats();
        (total(stats) - total(&self.warm)) / (stats.ticks - self.warm.ticks) as f64
    }

    pub fn mobs(&self) -> usize {
        self.host().entities().filter(|entity| entity.brain().is_some()).count()
    }

    pub fn cells(&self) -> Vec<String> {
        let paths = self.each_tick(|stats| stats.paths as f64);
        let wait = 1.0 + self.each_tick(|stats| stats.path_delays as f64) / paths;
        let of_brains = |total: fn(&BrainStats) -> u64| {
            self.each_tick(|stats| stats.brains.values().map(total).sum::<u64>() as f64)
        };
        vec![
            self.ticks.spread().to_string(),
            figure(self.ticks.percentile(0.99)),
            percent(self.moving.mean()),
            figure(paths),
            figure(wait),
            percent(of_brains(|brain| brain.deferred) / of_brains(|brain| brain.mob_ticks)),
        ]
    }
}

/// Warms the trials up and then times them, with one tick of each in turn.
pub fn race(trials: &mut [Trial], ticks: u32) -> Result<()> {
    for tick in 0..WARM_UP_TICKS + ticks {
        if tick == WARM_UP_TICKS {
            trials.iter_mut().for_each(Trial::start_timing);
        }
        trials.iter_mut().try_for_each(|trial| trial.tick().map(drop))?;
    }
    let mut brains = trials.iter().flat_map(|trial| trial.host().stats().brains.values());
    ensure!(brains.all(|brain| brain.faults == 0), "a brain faulted");
    Ok(())
}

/// The share of mobs that moved in the last tick.
pub fn share_moving(host: &Host) -> f64 {
    let mobs = || host.entities().filter(|entity| entity.brain().is_some());
    mobs().filter(|mob| mob.velocity().with_y(0.0).length() > 0.05).count() as f64 / mobs().count() as f64
}
