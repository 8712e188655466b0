//! The whole tick of 10,000 zombies: sandboxed against native, and two threads against one.

use anyhow::{Result, ensure};
use mobwright::{BrainStats, Stats};

use crate::report::{Goal, Report, figure, grouped};
use crate::trial::{self, Trial, race};
use crate::{Settings, native, workload};

const NAMES: [&str; 3] = ["Sandboxed", "Native", "Sandboxed, two threads"];

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs, ticks) = (settings.mobs(10_000), settings.ticks(500));
    let (field, brains) = (workload::field(mobs), workload::brains()?);
    let mut trials = [
        Trial::start(&field, &brains, 1)?,
        Trial::start(&field, &native::brains_answered_by(native::answer)?, 1)?,
        Trial::start(&field, &brains, 2)?,
    ];
    race(&mut trials, ticks)?;
    let hashes = trials.each_ref().map(|trial| trial.host().state_hash());
    ensure!(hashes.iter().all(|&hash| hash == hashes[0]), "the contenders ended in different states");

    let mobs = grouped(mobs);
    report.line(format!(
        "{mobs} zombies on the open field for {ticks} ticks. All three end in the same state."
    ));
    trial::table(report, "Zombie", NAMES.iter().zip(&trials));
    let [one, native, two] = &trials;
    let mut header = vec!["Mean ms a tick"];
    header.extend(one.host().stats().phases.iter().map(|&(name, _)| name).chain(["of think, in calls"]));
    let rows = NAMES.iter().zip(&trials).map(|(&name, it)| [vec![name.to_owned()], phases(it)].concat());
    report.table(&header, rows.collect());

    let each_mob = |total: fn(&BrainStats) -> u64| {
        one.each_tick(|stats| total(zombie(stats)) as f64)
            / one.each_tick(|stats| zombie(stats).mob_ticks as f64)
    };
    report.line(format!("A sandboxed zombie is charged {} fuel a tick.", figure(each_mob(|it| it.fuel))));

    report.bars(format!("A whole tick of {mobs} zombies"), "ms", trial::bars(&NAMES, &trials));
    let (price, gain) = (one.ticks.against(&native.ticks).median(), one.ticks.against(&two.ticks).median());
    report.target(
        format!("Whole tick, sandboxed against native, {mobs} zombies"),
        price,
        Goal::AtMost(1.2),
        "x",
    );
    report.target(
        format!("Speed on two threads against one, {mobs} zombies"),
        gain,
        Goal::AtLeast(1.75),
        "x",
    );
    let tail = one.ticks.percentile(0.99) / one.ticks.median();
    report.target(
        format!("99th-percentile tick against the median, {mobs} zombies"),
        tail,
        Goal::AtMost(2.0),
        "x",
    );
    Ok(())
}

fn zombie(stats: &Stats) -> &BrainStats {
    &stats.brains["zombie"]
}

fn phases(trial: &Trial) -> Vec<String> {
    let count = trial.host().stats().phases.len();
    let phases = (0..count).map(|phase| trial.each_tick(|stats| stats.phases[phase].1.as_secs_f64()));
    let calls = trial.each_tick(|stats| zombie(stats).guest_time.as_secs_f64());
    phases.chain([calls]).map(|seconds| figure(1000.0 * seconds)).collect()
}
