//! Plays a workload a tick at a time, and keeps its times.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Result, ensure};
use mobwright::{Command, DVec3, EntityId, Event, EventKind, Host, Stats};
use mobwright_cli::{Brains, Run, RunOptions, Scenario};
use mobwright_world::Mover;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::churn::Churn;
use crate::report::{Report, figure, grouped, percent};
use crate::timing::{Samples, Spread, clock};

/// Enough for the crowd to have found its prey, and for the ground to have been surveyed.
pub const WARM_UP_TICKS: u32 = 60;

/// Ticks at a time, for crowds of unlike size. With one each, the large crowd would empty the caches for every
/// tick of the small, and flatter the ratio.
pub const LONG_TURN: u32 = 20;

/// Each player is sent on a walk this often, and this far along each axis at most.
const WALK_EVERY: usize = 100;
const WALK_REACH: f64 = 16.0;

/// What [`Trial::cells`] gives.
pub const COLUMNS: [&str; 9] = [
    "Mobs",
    "Tick, ms",
    "99th percentile",
    "Worst",
    "Mean µs a mob",
    "Moving",
    "Paths a tick",
    "Wait for a path, ticks",
    "Turns deferred",
];

/// What a trial plays.
enum Game {
    Scenario(Box<Run>),
    /// For a world that no scenario can describe.
    Bare(Box<Host>),
}

impl Game {
    fn host(&self) -> &Host {
        match self {
            Self::Scenario(run) => run.host(),
            Self::Bare(host) => host,
        }
    }

    fn host_mut(&mut self) -> &mut Host {
        match self {
            Self::Scenario(run) => run.host_mut(),
            Self::Bare(host) => host,
        }
    }

    fn advance(&mut self) -> Result<Vec<Event>> {
        match self {
            Self::Scenario(run) => run.advance(),
            Self::Bare(host) => {
                host.tick();
                Ok(host.drain_events().collect())
            }
        }
    }
}

pub struct Trial {
    game: Game,
    players: Vec<EntityId>,
    random: Pcg32,
    /// As they stood when the timing began.
    warm: Stats,
    /// Blows that have landed since then.
    hits: usize,
    pub churn: Option<Churn>,
    pub ticks: Samples,
    pub moving: Samples,
}

impl Trial {
    /// Spawns the mobs, and runs the first tick.
    pub fn start(scenario: &str, brains: &Brains, threads: usize) -> Result<Self> {
        let scenario = Scenario::parse(scenario, Path::new("workload.toml"))?;
        let options = RunOptions { ticks: Some(u32::MAX.into()), threads, ..RunOptions::default() };
        let mut run = Run::start(&scenario, brains, &options)?;
        run.host_mut().set_clock(clock);
        run.advance()?;
        Ok(Self::playing(Game::Scenario(run.into())))
    }

    /// Takes a host whose mobs and players have been spawned.
    pub fn of(mut host: Host) -> Self {
        host.set_clock(clock);
        Self::playing(Game::Bare(host.into()))
    }

    fn playing(game: Game) -> Self {
        let players = game.host().entities().filter(|it| it.kind() == "player").map(|it| it.id()).collect();
        let (warm, hits, ticks, moving) = Default::default();
        Self { game, players, random: Pcg32::seed_from_u64(1), warm, hits, churn: None, ticks, moving }
    }

    pub fn host(&self) -> &Host {
        self.game.host()
    }

    pub fn host_mut(&mut self) -> &mut Host {
        self.game.host_mut()
    }

    /// Keeps the players walking, so that hunts never settle.
    pub fn walk_players(&mut self) -> Result<()> {
        let host = self.game.host_mut();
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

    /// Times one tick, with its deaths and spawns and the draining of its events.
    pub fn tick(&mut self) -> Result<Vec<Event>> {
        self.walk_players()?;
        let events = self.ticks.time(|| {
            self.churn.iter_mut().try_for_each(|churn| churn.apply(self.game.host_mut()))?;
            self.game.advance()
        })?;
        self.hits +=
            events.iter().filter(|it| matches!(it.kind, EventKind::Damage { by: Some(_), .. })).count();
        if self.host().now().is_multiple_of(10) {
            self.moving.push(share_moving(self.host()));
        }
        Ok(events)
    }

    /// Forgets what has been measured so far.
    pub fn start_timing(&mut self) {
        self.warm = self.host().stats().clone();
        (self.hits, self.ticks, self.moving) = Default::default();
    }

    /// How much a total has grown since the timing began, for each tick.
    pub fn each_tick(&self, total: impl Fn(&Stats) -> f64) -> f64 {
        let stats = self.host().stats();
        (total(stats) - total(&self.warm)) / (stats.ticks - self.warm.ticks) as f64
    }

    pub fn mobs(&self) -> usize {
        count_mobs(self.host())
    }

    /// The mean, in microseconds a tick.
    pub fn cost_a_mob(&self) -> f64 {
        1000.0 * self.ticks.mean() / self.mobs() as f64
    }

    pub fn hits_a_tick(&self) -> f64 {
        self.hits as f64 / (self.host().stats().ticks - self.warm.ticks) as f64
    }

    /// The turns deferred since the timing began.
    pub fn deferred(&self) -> u64 {
        deferred(self.host().stats()) - deferred(&self.warm)
    }

    pub fn cells(&self) -> Vec<String> {
        let paths = self.each_tick(|stats| stats.paths as f64);
        let wait = 1.0 + self.each_tick(|stats| stats.path_delays as f64) / paths;
        vec![
            grouped(self.mobs()),
            self.ticks.spread().to_string(),
            figure(self.ticks.percentile(0.99)),
            figure(self.ticks.worst()),
            figure(self.cost_a_mob()),
            percent(self.moving.mean()),
            figure(paths),
            figure(wait),
            grouped(self.deferred() as usize),
        ]
    }
}

/// Adds a table with a named row for each trial.
pub fn table<'a>(report: &mut Report, heading: &str, rows: impl Iterator<Item = (impl Display, &'a Trial)>) {
    let rows = rows.map(|(name, trial)| [vec![name.to_string()], trial.cells()].concat());
    report.table(&[&[heading], &COLUMNS[..]].concat(), rows.collect());
}

/// A labelled bar for each trial's ticks.
pub fn bars(labels: &[&str], trials: &[Trial]) -> Vec<(String, Spread)> {
    labels.iter().zip(trials).map(|(&label, trial)| (label.to_owned(), trial.ticks.spread())).collect()
}

/// Warms the trials up and then times them, with one tick of each in turn.
pub fn race(trials: &mut [Trial], ticks: u32) -> Result<()> {
    race_in_turns_of(1, trials, ticks)
}

/// As [`race`], with `turn` ticks of each at a time.
pub fn race_in_turns_of(turn: u32, trials: &mut [Trial], ticks: u32) -> Result<()> {
    for length in [WARM_UP_TICKS, ticks] {
        trials.iter_mut().for_each(Trial::start_timing);
        for done in (0..length).step_by(turn as usize) {
            for trial in &mut *trials {
                (0..turn.min(length - done)).try_for_each(|_| trial.tick().map(drop))?;
            }
        }
    }
    let mut brains = trials.iter().flat_map(|trial| trial.host().stats().brains.values());
    ensure!(brains.all(|brain| brain.faults == 0), "a brain faulted");
    Ok(())
}

pub fn count_mobs(host: &Host) -> usize {
    host.entities().filter(|entity| entity.brain().is_some()).count()
}

/// The turns that any brain's mobs have waited for fuel.
pub fn deferred(stats: &Stats) -> u64 {
    stats.brains.values().map(|brain| brain.deferred).sum()
}

/// The share of mobs that moved in the last tick.
pub fn share_moving(host: &Host) -> f64 {
    let mobs = || host.entities().filter(|entity| entity.brain().is_some());
    mobs().filter(|mob| mob.velocity().with_y(0.0).length() > 0.05).count() as f64 / mobs().count() as f64
}
