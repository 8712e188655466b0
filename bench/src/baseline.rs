//! This build against release 0.1, each through its own `mobwright run`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::report::{Goal, Report, figure, grouped};
use crate::timing::Samples;
use crate::{Settings, workload};

/// The workload that has the target, and so always gets every round.
const TARGET: &str = "open-field.toml";
const ROUNDS: usize = 5;
/// No other workload starts a round once it has taken this long.
const TIME_LIMIT: Duration = Duration::from_secs(8);

/// What one program's runs of one workload printed. The work done is the same in each.
#[derive(Default)]
struct Runs {
    tick: Samples,
    seconds: Samples,
    hits: f64,
    moving: f64,
    deferred: usize,
}

impl Runs {
    fn play(&mut self, program: &Path, file: &Path, settings: &Settings) -> Result<()> {
        let mut command = Command::new(program);
        command.arg("run").arg(file).arg("--stats").arg("--cache-dir").arg(program.with_file_name("cache"));
        if settings.quick {
            command.args(["--ticks", "30"]);
        }
        let output = command.output().with_context(|| format!("cannot run {}", program.display()))?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let text = String::from_utf8(output.stdout)?;
        let number_after = |label: &str| -> Result<f64> {
            let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
            let number = word.and_then(|word| word.trim_end_matches('%').parse().ok());
            number.with_context(|| format!("{} printed no number after {label:?}", program.display()))
        };
        self.tick.push(number_after("\nwhole tick")?);
        self.seconds.push(number_after(" ticks in ")?);
        self.hits = number_after("\nIn all:")?;
        self.moving = number_after("\nMoving:")?;
        // It is the last column of the table of brains, in which an indented line is a note.
        let (_, brains) = text.split_once(" deferred\n").context("there is no table of brains")?;
        let rows = brains.lines().filter(|line| !line.starts_with(' '));
        let counts = rows.filter_map(|row| row.split_whitespace().last()).map(str::parse::<usize>);
        self.deferred = counts.sum::<Result<_, _>>()?;
        Ok(())
    }

    fn cells(&self) -> [String; 5] {
        [
            self.tick.spread().to_string(),
            figure(self.seconds.median()),
            grouped(self.hits as usize),
            format!("{}%", self.moving),
            grouped(self.deferred),
        ]
    }
}

/// A copy with no `../brains` beside it, which therefore plays the brains that are built into it.
fn isolated(program: &Path, name: &str) -> Result<PathBuf> {
    let folder = workload::scratch(name)?;
    std::fs::create_dir_all(&folder)?;
    let copy = folder.join("mobwright").with_extension(std::env::consts::EXE_EXTENSION);
    let is_in_place = copy.exists() && copy == program.canonicalize()?;
    if !is_in_place {
        std::fs::copy(program, &copy).with_context(|| format!("cannot copy {}", program.display()))?;
    }
    Ok(copy)
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let Some(baseline) = &settings.baseline else {
        report.line("Skipped: `--baseline` names no `mobwright` of release 0.1.");
        return Ok(());
    };
    let Some(baseline) = report.existing(baseline) else { return Ok(()) };
    let files = settings.workload_files(report)?;
    if files.is_empty() {
        return Ok(());
    }
    let own = std::env::current_exe()?.with_file_name(format!("mobwright{}", std::env::consts::EXE_SUFFIX));
    let programs = [isolated(&baseline, "baseline")?, isolated(&own, "current")?];

    let (most_rounds, mut rows) = (if settings.quick { 1 } else { ROUNDS }, Vec::new());
    for (name, file) in files {
        let (start, mut rounds, mut runs) = (Instant::now(), 0, <[Runs; 2]>::default());
        while rounds < most_rounds && (name == TARGET || start.elapsed() < TIME_LIMIT) {
            for (runs, program) in runs.iter_mut().zip(&programs) {
                runs.play(program, &file, settings).with_context(|| name.clone())?;
            }
            rounds += 1;
        }
        let [old, new] = &runs;
        let speed = old.tick.against(&new.tick).median();
        let row = |workload: String, build: &str, runs: &Runs, speed: String| {
            [&[workload, build.to_owned()][..], &runs.cells(), &[speed]].concat()
        };
        rows.push(row(format!("`{name}` x {rounds}"), "0.1", old, String::new()));
        rows.push(row(String::new(), "This", new, figure(speed) + "x"));
        if name == TARGET {
            add_targets(report, old, new, speed);
        }
    }
    report.line("On one thread. After each file's name is the number of rounds.");
    let header = [
        "Workload",
        "Build",
        "Mean tick, ms",
        "Whole run, s",
        "Hits",
        "Moving at the end",
        "Turns deferred",
        "Speed",
    ];
    report.table(&header, rows);
    Ok(())
}

fn add_targets(report: &mut Report, old: &Runs, new: &Runs, speed: f64) {
    let what = format!("Speed of `{TARGET}` on one thread, against release 0.1");
    report.target(what, speed, Goal::AtLeast(3.0), "x");
    for (work, ratio) in [("Hits", new.hits / old.hits), ("Mobs moving", new.moving / old.moving)] {
        report.target(format!("{work} there, against release 0.1"), ratio, Goal::Between(0.9, 1.1), "x");
    }
    let bars = [("Release 0.1", old), ("This build", new)];
    let bars = bars.map(|(build, runs)| (build.to_owned(), runs.tick.spread()));
    report.bars(format!("A mean tick of {TARGET}"), "ms", bars.into());
}
