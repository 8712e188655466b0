//! What a goal list and a schedule of activities cost, against the zombie's tree.

use anyhow::{Result, ensure};
use mobwright::{Command, DVec3, EntityId, EventKind, Host, IVec3, Spawn};
use mobwright_tests::brain;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::field::{WARM_UP_TICKS, empty_host, share_moving};
use crate::timing::{Samples, report_target};

/// Each mob starts on a plot of its own, as densely as in the `crowd` benchmark.
const PLOT: i32 = 4;
const PLOTS_A_SIDE: i32 = 60;
const SIDE: i32 = PLOT * PLOTS_A_SIDE;
const MOBS: usize = (PLOTS_A_SIDE * PLOTS_A_SIDE) as usize;
const PLOTS_BETWEEN_BELLS: i32 = 5;

/// The clock is moved to each of a villager's activities in turn.
const HOURS: [(&str, u32); 4] = [("idle", 100), ("work", 2_000), ("meet", 9_000), ("rest", 12_000)];
const TICKS_EACH: u32 = 400;

struct Crowd {
    name: &'static str,
    host: Host,
    /// One for each hundred mobs, to be hunted or feared. They have no brains, and outlive the benchmark.
    walkers: Vec<EntityId>,
    random: Pcg32,
    /// For each of the hours.
    ticks: [Samples; HOURS.len()],
    moving: Samples,
}

impl Crowd {
    fn new(name: &'static str, walker_kind: &str) -> Result<Self> {
        let (mut host, mind, mut walkers) = (empty_host(SIDE)?, brain(name), Vec::new());
        host.apply(Command::SetTime { time: HOURS[0].1 })?;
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

    /// Runs a tick, in which each walker may be sent up to 20 blocks away. It is timed if an hour is given.
    fn tick(&mut self, hour: Option<usize>) -> Result<()> {
        if let Some(&who) = self.walkers.get(self.host.now() as usize % 100) {
            let here = self.host.entity(who).map(|walker| walker.position()).unwrap_or_default();
            let [x, z] = [(); 2].map(|()| self.random.random_range(1.0..f64::from(SIDE - 1)));
            let to = here + (DVec3::new(x, 1.0, z) - here).clamp_length_max(20.0);
            self.host.apply(Command::Walk { who, to })?;
        }
        let mut untimed = Samples::default();
        let events = hour.map_or(&mut untimed, |hour| &mut self.ticks[hour]).tick(&mut self.host);
        let has_faulted = events.iter().any(|event| matches!(event.kind, EventKind::Fault { .. }));
        ensure!(!has_faulted, "a {} faulted", self.name);
        if hour.is_some() && self.host.now().is_multiple_of(20) {
            self.moving.push(share_moving(&self.host));
        }
        Ok(())
    }

    /// Means, not medians, since sensors and searches come in bursts.
    fn microseconds_a_mob(&self) -> [f64; HOURS.len()] {
        self.ticks.each_ref().map(|ticks| ticks.mean() * 1000.0 / MOBS as f64)
    }

    fn cost(&self) -> f64 {
        self.microseconds_a_mob().iter().sum::<f64>() / HOURS.len() as f64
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

pub fn run() -> Result<()> {
    let hours = HOURS.map(|(name, _)| name).join(", ");
    println!("{MOBS} of each on {SIDE} x {SIDE}, ticked in turn; {TICKS_EACH} ticks at each of {hours}");
    let mut crowds = [
        Crowd::new("zombie", "player")?,
        Crowd::new("playermob", "zombie")?,
        Crowd::new("villager", "zombie")?,
    ];
    for _ in 0..WARM_UP_TICKS {
        crowds.iter_mut().try_for_each(|crowd| crowd.tick(None))?;
    }
    let housed = crowds[2].host.entities().filter(|mob| mob.get("bed").is_some()).count();
    println!("{housed} villagers have a bed after {WARM_UP_TICKS} ticks of warming up");
    for (hour, (_, time)) in HOURS.into_iter().enumerate() {
        crowds.iter_mut().try_for_each(|crowd| crowd.host.apply(Command::SetTime { time }))?;
        for _ in 0..TICKS_EACH {
            crowds.iter_mut().try_for_each(|crowd| crowd.tick(Some(hour)))?;
        }
    }
    for crowd in &crowds {
        let (name, cost, by_hour) = (crowd.name, crowd.cost(), crowd.microseconds_a_mob());
        let (own, moving) = (&crowd.host.stats().brains[name], 100.0 * crowd.moving.mean());
        let (fuel, deferred) = (own.fuel / own.mob_ticks, own.deferred);
        println!(
            "{name}: {cost:.2} us a tick {by_hour:.2?}, {moving:.0}% moving, {fuel} fuel, {deferred} deferred"
        );
    }
    for crowd in &crowds[1..] {
        report_target(
            &format!("a {} against a zombie", crowd.name),
            crowd.cost() / crowds[0].cost(),
            4.0,
            "x",
        );
    }
    Ok(())
}
