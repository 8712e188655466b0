//! The most zombies whose 99th-percentile tick fits a game's, on two threads.

use anyhow::Result;

use crate::report::{Report, figure, grouped};
use crate::trial::{self, Trial, race};
use crate::{Settings, workload};

const THREADS: usize = 2;
/// At 20 ticks a second.
const TICK_MS: f64 = 50.0;
const STEPS: usize = 5;

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    search("flat ground", workload::field, settings, report)?;
    if let Some(coast) = settings.data(workload::COAST, report) {
        search("the coast", |mobs| workload::on_map(&coast, mobs), settings, report)?;
    }
    Ok(())
}

fn search(
    ground: &str,
    scenario: impl Fn(usize) -> String,
    settings: &Settings,
    report: &mut Report,
) -> Result<()> {
    let (limit, ticks) = (if settings.quick { TICK_MS / 10.0 } else { TICK_MS }, settings.ticks(200));
    let (brains, unit, mut rows) = (workload::brains()?, settings.mobs(500), Vec::new());
    let (mut most, mut too_many, mut mobs) = (0, usize::MAX, settings.mobs(10_000));
    for _ in 0..STEPS {
        let mut trials = [Trial::start(&scenario(mobs), &brains, THREADS)?];
        race(&mut trials, ticks)?;
        let [trial] = trials;
        let (tail, size) = (trial.ticks.percentile(0.99), trial.host().terrain().size());
        let fits = tail <= limit && trial.deferred() == 0;
        let density = figure(f64::from(size.x * size.z) / mobs as f64);
        rows.push([trial.cells(), vec![density, if fits { "yes" } else { "no" }.to_owned()]].concat());

        *(if fits { &mut most } else { &mut too_many }) = mobs;
        // The cost is nearly in proportion to the crowd. Where that leads outside what is left, halve it.
        let guess = (mobs as f64 * limit / tail) as usize;
        let next = if (most..too_many).contains(&guess) { guess } else { most.midpoint(too_many) };
        mobs = next / unit * unit;
        if mobs <= most {
            break;
        }
    }
    report.line(format!("On {ground}, {ticks} ticks at each step:"));
    report.table(&[&trial::COLUMNS[..], &["Square blocks a mob", "Fits"]].concat(), rows);
    report.headline(
        format!("Most zombies whose 99th-percentile tick fits {limit} ms on two threads, on {ground}"),
        if most > 0 { grouped(most) } else { format!("under {}", grouped(too_many)) },
    );
    Ok(())
}
