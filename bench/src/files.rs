//! The workload files, played as they are written, with every tick timed.

use std::time::Duration;

use anyhow::Result;
use mobwright_cli::{Run, RunOptions, Scenario};

use crate::report::{Goal, Report, figure, grouped};
use crate::timing::{Samples, clock};
use crate::trial::{WARM_UP_TICKS, count_mobs};
use crate::{Settings, workload};

/// The workload whose ticks must be even, once its mobs have set off.
const COAST: &str = "coast.toml";

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (brains, mut rows) = (workload::brains()?, Vec::new());
    let options = RunOptions { ticks: settings.file_ticks().map(u64::from), ..RunOptions::default() };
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
        if name == COAST {
            let later = ticks.after(WARM_UP_TICKS as usize);
            let (median, tail) = (later.median(), later.percentile(0.99));
            let times = [median, tail, later.worst(), 1000.0 * later.mean() / mobs as f64].map(figure);
            let count = run.host().now() - u64::from(WARM_UP_TICKS);
            let heads = [format!("The same, from tick {WARM_UP_TICKS}"), grouped(mobs), count.to_string()];
            rows.push([&heads[..], &times].concat());
            let what = format!("99th-percentile tick against the median, `{name}` from tick {WARM_UP_TICKS}");
            report.target(what, tail / median, Goal::AtMost(2.0), "x");
        }
    }
    if !rows.is_empty() {
        report.line("On one thread, from the first tick.");
        let header =
            ["Workload", "Mobs", "Ticks", "Median tick, ms", "99th percentile", "Worst", "Mean µs a mob"];
        report.table(&header, rows);
    }
    Ok(())
}
