//! What it costs to spread one crowd over many brains.

use anyhow::Result;
use mobwright::Limits;
use mobwright_tests::wasm;

use crate::report::{Goal, Report, figure, grouped};
use crate::trial::{self, Trial, race};
use crate::{Settings, workload};

const COPIES: [usize; 3] = [1, 50, 300];

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs, ticks, brains) = (settings.mobs(3_000), settings.ticks(300), workload::brains()?);
    let zombie = wasm("zombie");
    let load = |copy| brains.engine().prepare(&format!("zombie{copy}"), &zombie, &Limits::default());
    let loaded = (0..COPIES[2]).map(load).collect::<Result<Vec<_>, _>>()?;
    let mut trials = Vec::new();
    for copies in COPIES {
        let mut trial = Trial::start(&workload::field_without_zombies(mobs), &brains, 1)?;
        workload::spawn_zombies(trial.host_mut(), mobs, &loaded[..copies])?;
        trials.push(trial);
    }
    race(&mut trials, ticks)?;

    let mobs = grouped(mobs);
    let [fifty, most] = [1, 2].map(|case| trials[case].ticks.against(&trials[0].ticks).median());
    report.line(format!(
        "The open field on one thread, for {ticks} ticks. {} copies cost {} times as much as one.",
        COPIES[2],
        figure(most)
    ));
    trial::table(report, "Copies of the brain", COPIES.iter().zip(&trials));
    let label = |copies| if copies == 1 { "One brain".to_owned() } else { format!("{copies} copies") };
    let bars = COPIES.iter().zip(&trials).map(|(&copies, trial)| (label(copies), trial.ticks.spread()));
    report.bars(format!("A tick of {mobs} zombies, by brains"), "ms", bars.collect());
    let what = format!("{mobs} zombies on {} copies of the brain, against one", COPIES[1]);
    report.target(what, fifty, Goal::AtMost(1.5), "x");
    Ok(())
}
