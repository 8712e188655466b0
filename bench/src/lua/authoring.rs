//! How long an author waits: for a first passing test, and for a save to reach the mobs.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::ROUNDS;
use crate::report::{Goal, Report};
use crate::timing::Samples;
use crate::{Settings, program, workload};

/// How far a new project's brain notices a player, in any language.
const RANGE: &str = "12";

/// Long enough for a first build in Rust.
const PATIENCE: Duration = Duration::from_secs(900);

/// Ends `dev` however the measurement does.
struct Dev(Child);

impl Drop for Dev {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let mut first_test = Samples::default();
    for _ in 0..ROUNDS {
        first_test.time(|| finish(mobwright(&new_project("lua")?, "test")?.env("PATH", "")))?;
    }
    let what = "From `new --lang lua` to a passing `test`, with no `PATH` and no cache";
    report.target(what, first_test.median() / 1000.0, Goal::Under(5.0), " s");
    let lua = saves("lua")?;
    let mut rows = vec![vec!["Lua".to_owned(), lua.spread().to_string()]];
    // The first build in Rust takes a minute or more.
    if !settings.quick {
        let rust = saves("rust")?;
        rows.push(vec!["Rust".to_owned(), rust.spread().to_string()]);
        let what = "From a save to the swap in `dev`, Lua against warm Rust";
        report.target(what, lua.median() / rust.median(), Goal::AtMost(1.0), "x");
    }
    report.table(&["A new project in", "From a save to the swap, ms"], rows);
    Ok(())
}

/// The command, with a cache of its own in that folder.
fn mobwright(folder: &Path, arguments: &str) -> Result<Command> {
    let mut command = Command::new(program::this_build()?);
    command.args(arguments.split(' ')).current_dir(folder).env("XDG_CACHE_HOME", folder.join("target/cache"));
    Ok(command)
}

fn finish(command: &mut Command) -> Result<()> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

fn new_project(language: &str) -> Result<PathBuf> {
    let (name, scratch) = (format!("new_{language}"), workload::scratch("")?);
    if scratch.join(&name).exists() {
        fs::remove_dir_all(scratch.join(&name))?;
    }
    finish(&mut mobwright(&scratch, &format!("new --lang {language} {name}"))?)?;
    Ok(scratch.join(name))
}

fn source_with_range(project: &Path) -> Result<(PathBuf, String)> {
    let files = project.join("src").read_dir()?.flatten().map(|entry| entry.path());
    let mut texts = files.filter_map(|file| Some((file.clone(), fs::read_to_string(file).ok()?)));
    texts.find(|(_, text)| text.contains(RANGE)).with_context(|| format!("no source has {RANGE:?}"))
}

/// The time from each save until `dev` says that it has swapped the brain in. The first is left out.
fn saves(language: &str) -> Result<Samples> {
    let project = new_project(language)?;
    let (file, text) = source_with_range(&project)?;
    let (output, terminal) = std::io::pipe()?;
    let mut command = mobwright(&project, "dev --port 0")?;
    let _dev = Dev(command.stdin(Stdio::null()).stdout(terminal.try_clone()?).stderr(terminal).spawn()?);
    // It holds the pipe open.
    drop(command);
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.ok()?).ok())
    });
    let until = |words: &str| {
        let mut lines = std::iter::from_fn(|| lines.recv_timeout(PATIENCE).ok());
        lines.find(|line| line.contains(words)).with_context(|| format!("`dev` never said {words:?}"))
    };
    until("from tick 0")?;
    let mut times = Samples::default();
    for round in 0..=ROUNDS {
        times.time(|| {
            fs::write(&file, text.replace(RANGE, &(13 + round).to_string()))?;
            until("swapped")
        })?;
    }
    Ok(times.after(1))
}
