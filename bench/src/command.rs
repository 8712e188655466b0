//! The cost of a mob at 100,000 against 10,000, through the real `mobwright run` with default settings.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::report::{Goal, Report, figure, grouped};
use crate::timing::Samples;
use crate::{Settings, workload};

const TICKS: u32 = 100;
const ROUNDS: u32 = 3;

#[derive(Default)]
struct Runs {
    mobs: usize,
    process: Samples,
    tick: Samples,
    moving: f64,
}

impl Runs {
    fn play(&mut self) -> Result<()> {
        let file = workload::scratch(&format!("field-{}.toml", self.mobs))?;
        std::fs::write(&file, format!("ticks = {TICKS}\n{}", workload::field(self.mobs)))?;
        let program = std::env::current_exe()?.with_file_name("mobwright");
        let output =
            self.process.time(|| Command::new(&program).arg("run").arg(file).arg("--stats").output());
        let output = output.with_context(|| format!("cannot run {}; run `make host`", program.display()))?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let account = String::from_utf8(output.stdout)?;
        let number_after = |label: &str| -> Result<f64> {
            let found = account.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next());
            Ok(found
                .with_context(|| format!("no line starts with `{label}`"))?
                .trim_end_matches('%')
                .parse()?)
        };
        self.tick.push(number_after("whole tick")?);
        self.moving = number_after("Moving:")?;
        Ok(())
    }

    /// In microseconds a mob a tick: within the ticks, and for the whole process.
    fn costs(&self) -> [f64; 2] {
        [self.tick.median(), self.process.median() / f64::from(TICKS)]
            .map(|ms| 1000.0 * ms / self.mobs as f64)
    }
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let mut sizes = [10_000, 100_000].map(|mobs| Runs { mobs: settings.mobs(mobs), ..Runs::default() });
    for _ in 0..ROUNDS {
        sizes.iter_mut().try_for_each(Runs::play)?;
    }
    report.line(format!("The open field with the players standing, for {TICKS} ticks, {ROUNDS} times each."));
    let row = |runs: &Runs| {
        let [in_ticks, in_all] = runs.costs().map(figure);
        vec![
            grouped(runs.mobs),
            runs.tick.spread().to_string(),
            in_ticks,
            in_all,
            format!("{}%", runs.moving),
        ]
    };
    let header =
        ["Zombies", "Mean tick, ms", "µs a mob a tick", "The same, with start-up", "Moving at the end"];
    report.table(&header, sizes.iter().map(row).collect());

    let [small, large] = &sizes;
    let growth =
        large.costs().iter().zip(small.costs()).map(|(large, small)| large / small).fold(0.0, f64::max);
    let sizes = format!("{} against {}", grouped(large.mobs), grouped(small.mobs));
    report.target(format!("Cost a mob at {sizes}, through `mobwright run`"), growth, Goal::AtMost(1.5), "x");
    let moving = small.moving.min(large.moving);
    report.target(
        format!("Share moving on tick {TICKS} there, the lower of the two"),
        moving,
        Goal::AtLeast(50.0),
        "%",
    );
    Ok(())
}
