//! What a mob costs as the crowd grows.

use anyhow::Result;

use crate::report::{Goal, Report, grouped};
use crate::trial::{self, LONG_TURN, Trial, race_in_turns_of};
use crate::{Settings, workload};

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let sizes = [1_000, 10_000, 50_000, 250_000].map(|mobs| settings.mobs(mobs));
    let (ticks, brains) = (settings.ticks(200), workload::brains()?);
    let trials = sizes.iter().map(|&mobs| Trial::start(&workload::field(mobs), &brains, 1));
    let mut trials = trials.collect::<Result<Vec<_>>>()?;
    race_in_turns_of(LONG_TURN, &mut trials, ticks)?;

    report.line(format!("On one thread with the default limits, for {ticks} ticks."));
    trial::table(report, "Workload", trials.iter().map(|trial| ("Open field", trial)));
    let each_mob = |trial: &Trial| trial.ticks.spread().scaled(1000.0 / trial.mobs() as f64);
    let bars = trials.iter().map(|trial| (format!("{} zombies", grouped(trial.mobs())), each_mob(trial)));
    report.bars("A mob's share of a tick, on one thread", "µs", bars.collect());

    let (small, large) = (&trials[1], &trials[3]);
    let what = format!("Cost a mob at {} against {}", grouped(sizes[3]), grouped(sizes[1]));
    report.target(what, large.cost_a_mob() / small.cost_a_mob(), Goal::AtMost(1.3), "x");
    let what = format!("Turns deferred at {}, from the first tick", grouped(sizes[3]));
    report.target(what, trial::deferred(large.host().stats()) as f64, Goal::Zero, "");
    Ok(())
}
