//! This build against release 0.1, each through its own `mobwright run`.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::Settings;
use crate::program::{BUILDS, Printed, Program};
use crate::report::{AS_MUCH_DONE, Goal, Report, figure, grouped};
use crate::timing::Samples;

/// Its target is for the tick alone. It always gets the most rounds.
const OPEN_FIELD: &str = "open-field.toml";
/// Its mobs hit nobody, so their work is counted in claims.
const VILLAGERS: &str = "jobless-villagers.toml";
/// How many times faster the whole process must be.
const TARGETS: [(&str, f64); 4] =
    [("coast.toml", 4.0), ("mixed-coast.toml", 4.0), ("toggled-roof-block.toml", 8.0), (VILLAGERS, 6.0)];

const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 5;
/// A workload that has had the fewest rounds starts no more once it has taken this long.
const TIME_LIMIT: Duration = Duration::from_secs(8);

/// One program's runs of one workload. The work done is the same in each.
#[derive(Default)]
struct Runs {
    process: Samples,
    tick: Samples,
    last: Printed,
    claims: Option<usize>,
}

impl Runs {
    /// Fills the cache of compiled brains. Claims are counted here, so that no timed run writes events.
    fn warm_up(program: &Program, name: &str, file: &Path, ticks: Option<u32>) -> Result<Self> {
        if name != VILLAGERS {
            return program.play(file, Some(0)).map(|_| Self::default());
        }
        let (_, events) = program.stream(file, ticks)?;
        let won = events.iter().filter(|(_, event)| event["event"] == "claim" && event["won"] == true);
        Ok(Self { claims: Some(won.count()), ..Self::default() })
    }

    fn play(&mut self, program: &Program, file: &Path, ticks: Option<u32>) -> Result<()> {
        self.last = self.process.time(|| program.play(file, ticks))?;
        self.tick.push(self.last.mean_tick()?);
        Ok(())
    }

    fn cells(&self) -> Result<[String; 6]> {
        Ok([
            self.process.spread().to_string(),
            figure(self.tick.median()),
            grouped(self.last.hits()? as usize),
            self.claims.map(grouped).unwrap_or_default(),
            format!("{}%", self.last.percent_moving()?),
            grouped(self.last.deferred()?),
        ])
    }
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let Some(programs) = Program::old_and_new(settings, report)? else { return Ok(()) };
    let (mut rows, mut bars) = (Vec::new(), Vec::new());
    for (name, file) in settings.workload_files(report)? {
        let (rounds, [old, new]) = race(&programs, &name, &file, settings).with_context(|| name.clone())?;
        let speed = old.process.against(&new.process).spread();
        let heads = [format!("`{name}` x {rounds}"), BUILDS[0].to_owned()];
        rows.push([&heads[..], &old.cells()?, &[String::new()]].concat());
        let heads = [String::new(), BUILDS[1].to_owned()];
        rows.push([&heads[..], &new.cells()?, &[figure(speed.median) + "x"]].concat());
        add_targets(report, &name, &old, &new)?;
        bars.push((name, speed));
    }
    if rows.is_empty() {
        return Ok(());
    }
    report.line("On one thread. After each file's name is the number of rounds.");
    let header = [
        "Workload",
        "Build",
        "Whole process, ms",
        "Mean tick, ms",
        "Hits",
        "Claims",
        "Moving at the end",
        "Turns deferred",
        "Speed",
    ];
    report.table(&header, rows);
    report.bars("Speed against release 0.1, with loading", "times", bars);
    Ok(())
}

/// Gives the number of rounds too.
fn race(programs: &[Program; 2], name: &str, file: &Path, settings: &Settings) -> Result<(usize, [Runs; 2])> {
    let ticks = settings.file_ticks();
    let [old, new] = programs.each_ref().map(|program| Runs::warm_up(program, name, file, ticks));
    let (fewest, most) = match name {
        _ if settings.quick => (1, 1),
        OPEN_FIELD => (MOST_ROUNDS, MOST_ROUNDS),
        _ => (FEWEST_ROUNDS, MOST_ROUNDS),
    };
    let (start, mut rounds, mut runs) = (Instant::now(), 0, [old?, new?]);
    while rounds < fewest || (rounds < most && start.elapsed() < TIME_LIMIT) {
        runs.iter_mut().zip(programs).try_for_each(|(runs, program)| runs.play(program, file, ticks))?;
        rounds += 1;
    }
    Ok((rounds, runs))
}

fn add_targets(report: &mut Report, name: &str, old: &Runs, new: &Runs) -> Result<()> {
    let there = |work: &str| format!("{work} there, against release 0.1");
    let hits = new.last.hits()? / old.last.hits()?;
    if name == OPEN_FIELD {
        let what = format!("Speed of a tick of `{name}`, against release 0.1");
        report.target(what, old.tick.against(&new.tick).median(), Goal::AtLeast(3.0), "x");
        let moving = new.last.percent_moving()? / old.last.percent_moving()?;
        for (work, ratio) in [("Hits", hits), ("Mobs moving", moving)] {
            report.target(there(work), ratio, Goal::Between(0.9, 1.1), "x");
        }
    } else if let Some(&(_, least)) = TARGETS.iter().find(|&&(file, _)| file == name) {
        let what = format!("Speed of `{name}` with its loading, against release 0.1");
        report.target(what, old.process.against(&new.process).median(), Goal::AtLeast(least), "x");
        let claims = old.claims.zip(new.claims).map(|(old, new)| ("Claims", new as f64 / old as f64));
        let (work, ratio) = claims.unwrap_or(("Hits", hits));
        report.target(there(work), ratio, AS_MUCH_DONE, "x");
    }
    Ok(())
}
