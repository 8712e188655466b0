//! What it costs to spread one crowd over many brains.

use anyhow::Result;
use mobwright::Limits;
use mobwright_tests::wasm;

use crate::report::{Goal, Report, figure, grouped};
use crate::trial::{self, Trial, race};
use crate::{Settings, workload};

/// Each case's label, its number of brains, and whether their bytes differ, so that they share no code.
const CASES: [(&str, usize, bool); 4] =
    [("One brain", 1, false), ("50 copies", 50, false), ("50 builds", 50, true), ("300 copies", 300, false)];

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs, ticks, brains) = (settings.mobs(3_000), settings.ticks(300), workload::brains()?);
    let zombie = wasm("zombie");
    let mut trials = Vec::new();
    for (_, count, differ) in CASES {
        let load = |copy: usize| {
            let custom_section = if differ { format!("\0\x05\x04{copy:04}") } else { String::new() };
            let bytes = [&zombie, custom_section.as_bytes()].concat();
            brains.engine().prepare(&format!("zombie{copy}"), &bytes, &Limits::default())
        };
        let loaded = (0..count).map(load).collect::<Result<Vec<_>, _>>()?;
        let mut trial = Trial::start(&workload::field_without_zombies(mobs), &brains, 1)?;
        workload::spawn_zombies(trial.host_mut(), mobs, &loaded)?;
        trials.push(trial);
    }
    race(&mut trials, ticks)?;

    let (mobs, labels) = (grouped(mobs), CASES.map(|(label, ..)| label));
    let [copies, builds, most] = [1, 2, 3].map(|case| trials[case].ticks.against(&trials[0].ticks).median());
    report.line(format!(
        "The open field on one thread, for {ticks} ticks. Against one brain, 50 builds cost {} times as much, and 300 \
         copies {} times.",
        figure(builds),
        figure(most)
    ));
    trial::table(report, "Brains", labels.iter().zip(&trials));
    report.bars(format!("A tick of {mobs} zombies, by brains"), "ms", trial::bars(&labels, &trials));
    report.target(
        format!("{mobs} zombies on 50 copies of the brain, against one"),
        copies,
        Goal::AtMost(1.5),
        "x",
    );
    Ok(())
}
