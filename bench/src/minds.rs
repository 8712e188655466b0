//! What a goal list and a schedule of activities cost, against the zombie's tree.

use anyhow::{Result, ensure};
use mobwright::{Command, DVec3, EntityId, EventKind, Host, IVec3, Spawn};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::Settings;
use crate::report::{Goal, Report, figure, grouped, percent};
use crate::timing::Samples;
use crate::trial::share_moving;
use crate::workload::{brains, empty_host};

/// Enough for the villagers to have found their beds.
const WARM_UP_TICKS: u32 = 200;

/// Each mob starts on a plot of its own, as densely as in the `crowd` benchmark.
const PLOT: i32 = 4;
const PLOTS_A_SIDE: i32 = 60;
const SIDE: i32 = PLOT * PLOTS_A_SIDE;
const MOBS: usize = (PLOTS_A_SIDE * PLOTS_A_SIDE) as usize;
const PLOTS_BETWEEN_BELLS: i32 = 5;

/// The clock is moved to each of a villager's activities in turn: idle, work, meet and rest.
const HOURS: [u32; 4] = [100, 2_000, 9_000, 12_000];
const TICKS_EACH: u32 = 200;

struct Crowd {
    name: &'static str,
    host: Host,
    /// One for each hundred mobs, to be hunted or feared. They have no brains, and outlive the benchmark.
    walkers: Vec<EntityId>,
    random: Pcg32,
    ticks: Samples,
    moving: Samples,
}

impl Crowd {
    fn new(name: &'static str, walker_kind: &str) -> Result<Self> {
        let (mut host, mind, mut walkers) = (empty_host(SIDE)?, brains()?.get(name)?, Vec::new());
        host.apply(Command::SetTime { time: HOURS[0] })?;
        for index in 0..MOBS as i32 {
            let (column, row) = (index % PLOTS_A_SIDE, index / PLOTS_A_SIDE);
            let corner = IVec3::new(column * PLOT, 1, row * PLOT);
            if name == "villager" {
                furnish(&mut host, corner, [column, row].iter().all(|at| at % PLOTS_BETWEEN_BELLS == 2))?;
            }
            let spot = corner.as_dvec3() + DVec3::new(2.5, 0.0, 3.5);
            host.spawn(Spawn::new(name, spot).with_brain(&mind))?;
            if column % 10 == 5 && row % 10 == 5 {
                let mut walker = Spawn::new(walker_kind, spot + DVec3::X);
                walker.health = Some(1e12);
                walkers.push(host.spawn(walker)?);
            }
        }
        let (ticks, moving) = Default::default();
        Ok(Self { name, host, walkers, random: Pcg32::seed_from_u64(1), ticks, moving })
    }

    /// Runs a tick, in which each walker may be sent up to 20 blocks away.
    fn tick(&mut self, is_timed: bool) -> Result<()> {
        if let Some(&who) = self.walkers.get(self.host.now() as usize % 100) {
            let here = self.host.entity(who).map(|walker| walker.position()).unwrap_or_default();
            let [x, z] = [(); 2].map(|()| self.random.random_range(1.0..f64::from(SIDE - 1)));
            let to = here + (DVec3::new(x, 1.0, z) - here).clamp_length_max(20.0);
            self.host.apply(Command::Walk { who, to })?;
        }
        let mut untimed = Samples::default();
        let events = if is_timed { &mut self.ticks } else { &mut untimed }.tick(&mut self.host);
        let has_faulted = events.iter().any(|event| matches!(event.kind, EventKind::Fault { .. }));
        ensure!(!has_faulted, "a {} faulted", self.name);
        if is_timed && self.host.now().is_multiple_of(20) {
            self.moving.push(share_moving(&self.host));
        }
        Ok(())
    }

    /// In microseconds a mob. The mean, not the median, since sensors and searches come in bursts.
    fn cost(&self) -> f64 {
        self.ticks.mean() * 1000.0 / MOBS as f64
    }
}

fn furnish(host: &mut Host, corner: IVec3, has_bell: bool) -> Result<()> {
    let blocks = [(0, 0, "red_bed[part=head]"), (0, 1, "red_bed[part=foot]"), (1, 0, "composter")];
    for (x, z, block) in blocks.into_iter().chain(has_bell.then_some((2, 2, "bell"))) {
        let at = corner + IVec3::new(x, 0, z);
        host.apply(Command::Fill { from: at, to: at, block: block.to_owned(), items: Vec::new() })?;
    }
    Ok(())
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let ticks_each = settings.ticks(TICKS_EACH);
    let mut crowds = [
        Crowd::new("zombie", "player")?,
        Crowd::new("playermob", "zombie")?,
        Crowd::new("villager", "zombie")?,
    ];
    for _ in 0..WARM_UP_TICKS {
        crowds.iter_mut().try_for_each(|crowd| crowd.tick(false))?;
    }
    let housed = crowds[2].host.entities().filter(|mob| mob.get("bed").is_some()).count();
    for time in HOURS {
        crowds.iter_mut().try_for_each(|crowd| crowd.host.apply(Command::SetTime { time }))?;
        for _ in 0..ticks_each {
            crowds.iter_mut().try_for_each(|crowd| crowd.tick(true))?;
        }
    }

    report.line(format!(
        "{} of each brain on one thread, for {ticks_each} ticks at each of four times of day. {} villagers have a bed.",
        grouped(MOBS),
        grouped(housed)
    ));
    let row = |crowd: &Crowd| {
        let own = &crowd.host.stats().brains[crowd.name];
        let (fuel, deferred) =
            (own.fuel as f64 / own.mob_ticks as f64, own.deferred as f64 / own.mob_ticks as f64);
        vec![
            crowd.name.into(),
            figure(crowd.cost()),
            percent(crowd.moving.mean()),
            figure(fuel),
            figure(100.0 * deferred) + "%",
        ]
    };
    let header = ["Brain", "Mean µs a mob a tick", "Moving", "Fuel a mob a tick", "Turns deferred for fuel"];
    report.table(&header, crowds.iter().map(row).collect());
    for crowd in &crowds[1..] {
        let ratio = crowd.cost() / crowds[0].cost();
        report.target(format!("A {}'s tick against a zombie's", crowd.name), ratio, Goal::AtMost(4.0), "x");
    }
    Ok(())
}
