//! What a target that cannot be reached costs, against one that can.

use anyhow::{Result, ensure};
use mobwright::{Command, DVec3, EventKind, Host, IVec3, Reason, Spawn};
use mobwright_tests::brain;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::field::{SIDE, empty_host, immortal_player, share_moving};
use crate::timing::{Samples, report_target};

const TARGETS: i32 = 20;
const MOBS_A_TARGET: i32 = 100;
const TICKS: u32 = 600;

pub fn run() -> Result<()> {
    println!(
        "{} zombies, each in range of one of {TARGETS} players on {SIDE} x {SIDE}; {TICKS} ticks",
        TARGETS * MOBS_A_TARGET
    );
    let mut cases = [("in the open", siege(false)?), ("in closed cages", siege(true)?)]
        .map(|it| (it, Samples::default(), 0));
    for _ in 0..TICKS {
        for ((_, host), ticks, refusals) in &mut cases {
            let events = ticks.tick(host);
            *refusals += events
                .iter()
                .filter(|it| matches!(it.kind, EventKind::Feedback { reason: Reason::NoPath, .. }))
                .count();
        }
    }
    for ((place, host), ticks, refusals) in &cases {
        let (mean, worst, moving) = (ticks.mean(), ticks.worst(), 100.0 * share_moving(host));
        println!(
            "players {place}: mean {mean:.2} ms, worst {worst:.2} ms, {refusals} no_path, {moving:.0}% moving at the end"
        );
    }
    let [(_, open, _), (_, caged, refusals)] = &cases;
    ensure!(*refusals > 0, "the cages kept nobody out");
    report_target("mean tick, unreachable against reachable", caged.mean() / open.mean(), 2.0, "x");
    Ok(())
}

fn siege(caged: bool) -> Result<Host> {
    let (mut host, zombie, mut random) = (empty_host(SIDE)?, brain("zombie"), Pcg32::seed_from_u64(1));
    for target in 0..TARGETS {
        let cell = IVec3::new(40 + 80 * (target % 5), 1, 50 + 100 * (target / 5));
        for (reach, height, block) in [(3, 3, "glass"), (2, 2, "air")].into_iter().filter(|_| caged) {
            let (from, to) = (cell - IVec3::new(reach, 0, reach), cell + IVec3::new(reach, height, reach));
            host.apply(Command::Fill { from, to, block: block.into(), items: vec![] })?;
        }
        let centre = cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5);
        host.spawn(immortal_player(centre))?;
        for _ in 0..MOBS_A_TARGET {
            let (sin, cos) = random.random_range(0.0..std::f64::consts::TAU).sin_cos();
            let at = centre + DVec3::new(cos, 0.0, sin) * random.random_range(6.0..23.0);
            host.spawn(Spawn::new("zombie", at).with_brain(&zombie))?;
        }
    }
    Ok(host)
}
