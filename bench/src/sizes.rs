//! The tick on two threads, as the crowd grows and as the ground changes.

use anyhow::Result;

use crate::report::{Goal, Report, figure, grouped};
use crate::trial::{Trial, WARM_UP_TICKS, race};
use crate::{Settings, memory, workload};

const THREADS: usize = 2;
const MAP: &str = "movingai/16room_000.map";
const BUILD: &str = "builds/interieur-exterieur.schem";

/// At 20 ticks a second.
const TICK_MS: f64 = 50.0;

pub fn scale(settings: &Settings, report: &mut Report) -> Result<()> {
    let (sizes, ticks) =
        ([1_000, 10_000, 50_000, 100_000].map(|mobs| settings.mobs(mobs)), settings.ticks(200));
    let cases = sizes.map(|mobs| ("Open field", workload::field(mobs)));
    let trials = compare(&cases, ticks, report)?;

    let each_mob = |trial: &Trial| trial.ticks.spread().scaled(1000.0 / trial.mobs() as f64);
    let bars = trials.iter().map(|trial| (format!("{} zombies", grouped(trial.mobs())), each_mob(trial)));
    report.bars("A mob's share of a tick, on two threads", "µs", bars.collect());
    let (large, mobs) = (&trials[2], grouped(sizes[2]));
    report.target(
        format!("Mean tick of {mobs} zombies on two threads"),
        large.ticks.mean(),
        Goal::AtMost(TICK_MS),
        " ms",
    );
    report.target(
        format!("Share of those {mobs} moving"),
        100.0 * large.moving.mean(),
        Goal::AtLeast(50.0),
        "%",
    );
    Ok(())
}

pub fn workloads(settings: &Settings, report: &mut Report) -> Result<()> {
    let (sizes, ticks) = ([1_000, 10_000].map(|mobs| settings.mobs(mobs)), settings.ticks(200));
    let mut cases = Vec::new();
    for (name, file) in [("Moving AI map", MAP), ("Real build", BUILD)] {
        let file = settings.data(file, report);
        cases.extend(file.iter().flat_map(|file| sizes.map(|mobs| (name, workload::on_map(file, mobs)))));
    }
    for mobs in sizes {
        cases.push(("Villages", workload::villages(mobs, WARM_UP_TICKS)?));
    }
    cases.extend(sizes.map(|mobs| ("Horde", workload::horde(mobs))));
    let trials = compare(&cases, ticks, report)?;

    let larger = cases.iter().zip(&trials).skip(1).step_by(2);
    let bars = larger.map(|((name, _), trial)| ((*name).to_owned(), trial.ticks.spread()));
    report.bars(format!("A tick of {} mobs, on two threads", grouped(sizes[1])), "ms", bars.collect());
    Ok(())
}

fn compare(cases: &[(&str, String)], ticks: u32, report: &mut Report) -> Result<Vec<Trial>> {
    let brains = workload::brains()?;
    let trials = cases.iter().map(|(_, scenario)| Trial::start(scenario, &brains, THREADS));
    let mut trials = trials.collect::<Result<Vec<_>>>()?;
    race(&mut trials, ticks)?;

    let mut rows = Vec::new();
    for ((name, scenario), trial) in cases.iter().zip(&trials) {
        let weight = memory::weigh(scenario)?.map_or("not measured".to_owned(), figure);
        rows.push([vec![(*name).to_owned(), grouped(trial.mobs())], trial.cells(), vec![weight]].concat());
    }
    report.line(format!("On two threads, for {ticks} ticks."));
    report.table(&[&["Workload", "Mobs"], &Trial::COLUMNS[..], &["KB a mob"]].concat(), rows);
    Ok(trials)
}
