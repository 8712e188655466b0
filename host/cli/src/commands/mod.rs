//! The command line: one module per command.

mod build;
mod check;
pub(crate) mod console;
mod dev;
mod inspect;
mod new;
mod path;
mod picture;
mod replay;
mod run;
mod stats;
mod summary;
mod test;
mod world;

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use mobwright::{Engine, EngineConfig};

use crate::project::{Profile, Project};
use crate::{Brains, RunOptions, Scenario};

/// Runs game mobs whose brains are sandboxed WebAssembly components.
#[derive(Parser)]
#[command(name = "mobwright", version, after_help = EXIT_STATUS)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUS: &str = "Exit status: 0 fine, 1 an expectation failed or a replay differs, 2 bad input.";

#[derive(Subcommand)]
enum Command {
    /// Make a project with a small working brain and a scenario
    New(new::Arguments),
    /// Compile this project's brain to a component
    Build(build::Arguments),
    /// Play a scenario at game speed with the inspector, and swap this project's brain in on every save
    Dev(dev::Arguments),
    /// Play a scenario as fast as it goes, and tell what happened
    Run(run::Arguments),
    /// Play scenarios and judge their expectations
    Test(test::Arguments),
    /// Play a recording again, and name the first decision that differs
    Replay(replay::Arguments),
    /// Print the length of the shortest path for each query on a Moving AI map
    Path(path::Arguments),
    /// Validate a brain and print its manifest
    Check(check::Arguments),
    /// Print the size and block counts of a Minecraft build or a Moving AI map
    World(world::Arguments),
}

/// How a command ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    Differs = 1,
    BadInput = 2,
}

/// Runs the `mobwright` command with the arguments of this process.
pub fn main() -> ExitCode {
    let command = CommandLine::parse().command;
    console::show_logs();
    let outcome = match command {
        Command::New(arguments) => arguments.execute(),
        Command::Build(arguments) => arguments.execute(),
        Command::Dev(arguments) => arguments.execute(),
        Command::Run(arguments) => arguments.execute(),
        Command::Test(arguments) => arguments.execute(),
        Command::Replay(arguments) => arguments.execute(),
        Command::Path(arguments) => arguments.execute(),
        Command::Check(arguments) => arguments.execute(),
        Command::World(arguments) => arguments.execute(),
    };
    let status = match outcome {
        Ok(status) => status,
        Err(error) if console::is_closed_pipe(&error) => Status::Fine,
        Err(error) => {
            console::report(&error);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

#[derive(Args)]
struct CacheArguments {
    /// Keep compiled brains here [default: mobwright in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// Compile every brain afresh, and keep nothing
    #[arg(long, conflicts_with = "cache_dir")]
    no_cache: bool,
}

impl CacheArguments {
    fn engine(&self) -> Result<Engine> {
        let mut config = EngineConfig::default();
        config.parallel_compilation = true;
        let dir = self.cache_dir.clone().or_else(default_cache_dir).filter(|_| !self.no_cache);
        if let Some(dir) = dir {
            config.cache_dir = std::path::absolute(&dir).ok();
            match Engine::new(&config) {
                Ok(engine) => return Ok(engine),
                Err(cause) => tracing::warn!("{}: going on without this cache: {cause}", dir.display()),
            }
            config.cache_dir = None;
        }
        Ok(Engine::new(&config)?)
    }
}

fn default_cache_dir() -> Option<PathBuf> {
    directories_next::BaseDirs::new().map(|dirs| dirs.cache_dir().join("mobwright"))
}

/// What the commands that play a scenario share.
#[derive(Args)]
struct PlayArguments {
    /// The folder of brains that scenarios name, besides a project's own [default: brains, beside this program's folder]
    #[arg(long, value_name = "DIR")]
    brains: Option<PathBuf>,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Work on this many threads; the events are the same
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    #[command(flatten)]
    cache: CacheArguments,
    /// The components that this command has built so far.
    #[arg(skip)]
    built: RefCell<Vec<PathBuf>>,
}

impl PlayArguments {
    fn brains(&self) -> Result<Brains> {
        if let Some(dir) = &self.brains {
            dir.read_dir()
                .with_context(|| format!("{}: cannot read the folder given by --brains", dir.display()))?;
        }
        let beside_program = || Some(std::env::current_exe().ok()?.parent()?.parent()?.join("brains"));
        let dir = self.brains.clone().or_else(beside_program).unwrap_or_else(|| "brains".into());
        Ok(Brains::new(self.cache.engine()?, dir))
    }

    /// As [`Self::brains`], with that of the scenario's project.
    fn brains_for(&self, scenario: &Scenario) -> Result<Brains> {
        let mut brains = self.brains()?;
        self.add_own_brain(&mut brains, scenario)?;
        Ok(brains)
    }

    /// Adds the brain of the scenario's project, and builds it if the scenario names it.
    fn add_own_brain(&self, brains: &mut Brains, scenario: &Scenario) -> Result<()> {
        let project = Project::of_scenario(&scenario.path)?.filter(|project| !self.overrides(project));
        brains.own = project.as_ref().map(Project::component);
        project
            .filter(|project| scenario.names_brain(project.name()))
            .map_or(Ok(()), |it| self.build_once(&it))
    }

    /// The folder that `--brains` gives has the last word.
    fn overrides(&self, project: &Project) -> bool {
        self.brains.as_ref().is_some_and(|dir| dir.join(format!("{}.wasm", project.name())).exists())
    }

    fn build_once(&self, project: &Project) -> Result<()> {
        if !self.built.borrow().contains(&project.component()) {
            project.store(&project.compile(Profile::Dev)?)?;
            self.built.borrow_mut().push(project.component());
        }
        Ok(())
    }

    fn options(&self) -> RunOptions {
        RunOptions { seed: self.seed, threads: self.threads.into(), ..RunOptions::default() }
    }
}

/// Splits the value of a `NAME=VALUE` option.
fn assignment(text: &str) -> Result<(&str, &str), String> {
    let halves = text.split_once('=').filter(|(name, value)| !name.is_empty() && !value.is_empty());
    halves.ok_or_else(|| "expected a name, `=` and a value".to_owned())
}
