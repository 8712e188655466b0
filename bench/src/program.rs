//! Runs a `mobwright` program, of release 0.1 or of this build, and reads what it prints.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::report::Report;
use crate::{Settings, workload};

/// What the tables call the programs of [`Program::old_and_new`].
pub const BUILDS: [&str; 2] = ["0.1", "This"];

pub struct Program(PathBuf);

/// The summary and the statistics of a run.
#[derive(Default)]
pub struct Printed(String);

impl Program {
    /// Release 0.1 and this build. If the first is not given, the report says what was skipped.
    pub fn old_and_new(settings: &Settings, report: &mut Report) -> Result<Option<[Self; 2]>> {
        let Some(old) = &settings.baseline else {
            report.line("Skipped: `--baseline` names no `mobwright` of release 0.1.");
            return Ok(None);
        };
        let Some(old) = report.existing(old) else { return Ok(None) };
        let new = this_build()?;
        Ok(Some([Self::isolated(&old, "baseline")?, Self::isolated(&new, "current")?]))
    }

    /// A copy with no `../brains` beside it, which therefore plays the brains that are built into it.
    fn isolated(program: &Path, name: &str) -> Result<Self> {
        let folder = workload::scratch(name)?;
        std::fs::create_dir_all(&folder)?;
        let copy = folder.join(file_name());
        let is_in_place = copy.exists() && copy == program.canonicalize()?;
        if !is_in_place {
            std::fs::copy(program, &copy).with_context(|| format!("cannot copy {}", program.display()))?;
        }
        Ok(Self(copy))
    }

    /// Plays a scenario for so many ticks, or else to its end.
    pub fn play(&self, file: &Path, ticks: Option<u32>) -> Result<Printed> {
        let output = self.command(file, ticks).output().with_context(|| self.cannot_run())?;
        Ok(Printed(String::from_utf8(checked(output, file)?.stdout)?))
    }

    /// As [`Self::play`], and gives each event with the moment at which it was read.
    pub fn stream(&self, file: &Path, ticks: Option<u32>) -> Result<(Printed, Vec<(Instant, Value)>)> {
        let mut command = self.command(file, ticks);
        command.args(["--events", "-"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| self.cannot_run())?;
        let lines = BufReader::new(child.stdout.take().context("there is no pipe")?).lines();
        let (lines, output) = std::thread::scope(|scope| {
            // Standard error is drained meanwhile, or many warnings would block the program.
            let output = scope.spawn(|| child.wait_with_output());
            (Vec::from_iter(lines.map(|line| (Instant::now(), line))), output.join())
        });
        let output = checked(output.expect("waiting does not panic")?, file)?;
        let events = lines.into_iter().map(|(moment, line)| Ok((moment, serde_json::from_str(&line?)?)));
        Ok((Printed(String::from_utf8(output.stderr)?), events.collect::<Result<_>>()?))
    }

    fn command(&self, file: &Path, ticks: Option<u32>) -> Command {
        let mut command = Command::new(&self.0);
        command.arg("run").arg(file).arg("--stats").arg("--cache-dir").arg(self.0.with_file_name("cache"));
        command.args(ticks.map(|ticks| format!("--ticks={ticks}")));
        command
    }

    fn cannot_run(&self) -> String {
        format!("cannot run {}", self.0.display())
    }
}

/// The `mobwright` that was built with the benchmarks.
pub fn this_build() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(file_name()))
}

fn file_name() -> String {
    format!("mobwright{}", std::env::consts::EXE_SUFFIX)
}

fn checked(output: Output, file: &Path) -> Result<Output> {
    ensure!(output.status.success(), "{}: {}", file.display(), String::from_utf8_lossy(&output.stderr));
    Ok(output)
}

impl Printed {
    /// The mean of the host's phases, in milliseconds.
    pub fn mean_tick(&self) -> Result<f64> {
        self.number_after("\nwhole tick")
    }

    pub fn hits(&self) -> Result<f64> {
        self.number_after("\nIn all:")
    }

    /// In the last tick.
    pub fn percent_moving(&self) -> Result<f64> {
        self.number_after("\nMoving:")
    }

    pub fn paths(&self) -> Result<f64> {
        self.number_after("\nSearch:")
    }

    /// The mean, in ticks.
    pub fn wait_for_a_path(&self) -> Result<f64> {
        self.number_after("\nWait for a path:")
    }

    /// It is the last column of the table of brains, in which an indented line is a note.
    pub fn deferred(&self) -> Result<usize> {
        let (_, brains) = self.0.split_once(" deferred\n").context("there is no table of brains")?;
        let rows = brains.lines().filter(|line| !line.starts_with(' '));
        let counts = rows.filter_map(|row| row.split_whitespace().last()).map(str::parse::<usize>);
        Ok(counts.sum::<Result<_, _>>()?)
    }

    fn number_after(&self, label: &str) -> Result<f64> {
        let word = self.0.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        let number = word.and_then(|word| word.trim_end_matches('%').parse().ok());
        number.with_context(|| format!("there is no number after {label:?} in:\n{}", self.0))
    }
}
