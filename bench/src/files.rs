//! The workload files, played as they are written, with every tick timed.

use std::time::Duration;

use anyhow::Result;
use mobwright_cli::{Run, RunOptions, Scenario};

use crate::report::{Report, figure, grouped};
use crate::timing::{Samples, clock};
use crate::trial::count_mobs;
use crate::{Settings, workload};

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (brains, mut rows) = (workload::brains()?, Vec::new());
    let options = RunOptions { ticks: settings.quick.then_some(30), ..RunOptions::default() };
    for (name, file) in settings.workload_files(report)? {
        let mut run = Run::start(&Scenario::load(&file)?, &brains, &options)?;
        run.host_mut().set_clock(clock);
        run.advance()?;
        let (mobs, mut ticks) = (count_mobs(run.host()), Samples::default());
        // The first tick goes by the host's own clock, which leaves out finding everybody a place to spawn.
        let first: Duration = run.host().stats().phases.iter().map(|&(_, time)| time).sum();
        ticks.push(1000.0 * first.as_secs_f64());
        while !run.is_finished() {
            ticks.time(|| run.advance())?;
        }
        let each_mob = 1000.0 * ticks.mean() / mobs as f64;
        let times = [ticks.median(), ticks.percentile(0.99), ticks.worst(), each_mob].map(figure);
        rows.push([&[format!("`{name}`"), grouped(mobs), run.host().now().to_string()][..], &times].concat());
    }
    if !rows.is_empty() {
        report.line("On one thread, from the first tick.");
        let header =
            ["Workload", "Mobs", "Ticks", "Median tick, ms", "99th percentile", "Worst", "Mean µs a mob"];
        report.table(&header, rows);
    }
    Ok(())
}
