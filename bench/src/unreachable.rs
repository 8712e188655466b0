//! What a target that cannot be reached costs, against one that can.

use anyhow::{Result, ensure};
use mobwright::{Command, DVec3, EventKind, Host, IVec3, Reason, Spawn};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::Settings;
use crate::report::{Goal, Report, figure, grouped, percent};
use crate::timing::Samples;
use crate::trial::share_moving;
use crate::workload::{PLAYER_HEALTH, brains, empty_host};

const SIDE: i32 = 400;
const TARGETS: i32 = 20;

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs_each, ticks) = (settings.mobs(100), settings.ticks(600));
    let mut cases =
        [("In the open", siege(mobs_each, false)?), ("In closed glass cages", siege(mobs_each, true)?)]
            .map(|it| (it, Samples::default(), 0));
    for _ in 0..ticks {
        for ((_, host), times, refusals) in &mut cases {
            let events = times.tick(host);
            *refusals += events
                .iter()
                .filter(|it| matches!(it.kind, EventKind::Feedback { reason: Reason::NoPath, .. }))
                .count();
        }
    }
    let mobs = grouped(TARGETS as usize * mobs_each);
    report.line(format!("{mobs} zombies round {TARGETS} players, for {ticks} ticks."));
    let rows = cases.iter().map(|((place, host), times, refusals)| {
        let moving = percent(share_moving(host));
        vec![(*place).to_owned(), figure(times.mean()), figure(times.worst()), grouped(*refusals), moving]
    });
    report.table(&["Players", "Mean tick, ms", "Worst", "`no_path`", "Moving at the end"], rows.collect());
    let [(_, open, _), (_, caged, refusals)] = &cases;
    ensure!(*refusals > 0, "the cages kept nobody out");
    report.target(
        "Mean tick, unreachable against reachable",
        caged.mean() / open.mean(),
        Goal::AtMost(2.0),
        "x",
    );
    Ok(())
}

fn siege(mobs_each: usize, caged: bool) -> Result<Host> {
    let (mut host, zombie, mut random) =
        (empty_host(SIDE)?, brains()?.get("zombie")?, Pcg32::seed_from_u64(1));
    for target in 0..TARGETS {
        let cell = IVec3::new(40 + 80 * (target % 5), 1, 50 + 100 * (target / 5));
        for (reach, height, block) in [(3, 3, "glass"), (2, 2, "air")].into_iter().filter(|_| caged) {
            let (from, to) = (cell - IVec3::new(reach, 0, reach), cell + IVec3::new(reach, height, reach));
            host.apply(Command::Fill { from, to, block: block.into(), items: vec![] })?;
        }
        let centre = cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5);
        let mut player = Spawn::new("player", centre);
        player.health = Some(PLAYER_HEALTH);
        host.spawn(player)?;
        for _ in 0..mobs_each {
            let (sin, cos) = random.random_range(0.0..std::f64::consts::TAU).sin_cos();
            let at = centre + DVec3::new(cos, 0.0, sin) * random.random_range(6.0..23.0);
            host.spawn(Spawn::new("zombie", at).with_brain(&zombie))?;
        }
    }
    Ok(host)
}
