//! The options that several commands share.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use mobwright::{Engine, EngineConfig};

use crate::project::Project;
use crate::{Brains, RunOptions, Scenario};

#[derive(Args)]
pub(super) struct EngineArguments {
    /// Keep compiled brains in mobwright-compiled, in this folder [default: mobwright in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// Compile every brain afresh, and keep nothing
    #[arg(long, conflicts_with = "cache_dir")]
    no_cache: bool,
    /// Reserve this much address space for each instance of a brain; less than the default is slower
    #[arg(long, value_name = "MIB", default_value_t = 4096, value_parser = clap::value_parser!(u64).range(16..=4096))]
    reserve: u64,
}

impl EngineArguments {
    pub(super) fn start(&self) -> Result<Engine> {
        let mut config = EngineConfig::default();
        config.parallel_compilation = true;
        config.reservation_bytes = self.reserve << 20;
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
pub(super) struct PlayArguments {
    /// The folder of brains that scenarios name, besides a project's own [default: the stock brains]
    #[arg(long, value_name = "DIR")]
    brains: Option<PathBuf>,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Work on this many threads; the events are the same
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    #[command(flatten)]
    engine: EngineArguments,
}

impl PlayArguments {
    pub(super) fn brains(&self) -> Result<Brains> {
        if let Some(dir) = &self.brains {
            dir.read_dir()
                .with_context(|| format!("{}: cannot read the folder given by --brains", dir.display()))?;
        }
        // In a checkout that is `target/brains`, so a stock brain that has been edited is the one that runs.
        let beside_program = || Some(std::env::current_exe().ok()?.parent()?.parent()?.join("brains"));
        let dir = self.brains.clone().or_else(beside_program).unwrap_or_else(|| "brains".into());
        let mut brains = Brains::new(self.engine.start()?, dir);
        brains.has_stock = self.brains.is_none();
        Ok(brains)
    }

    /// As [`Self::brains`], with those of the scenario's project.
    pub(super) fn brains_for(&self, scenario: &Scenario) -> Result<Brains> {
        let mut brains = self.brains()?;
        brains.project = Project::of_scenario(&scenario.path)?;
        Ok(brains)
    }

    /// A recording has its own brains and seed.
    pub(super) fn engine_for_a_recording(&self) -> Result<Engine> {
        ensure!(
            self.brains.is_none() && self.seed.is_none(),
            "a recording has its own brains and seed; leave --brains and --seed out"
        );
        self.engine.start()
    }

    /// Those of them that another command needs to play the same run.
    pub(super) fn of_the_run(&self) -> Vec<String> {
        let brains = self.brains.iter().map(|dir| ("--brains", dir.display().to_string()));
        let seed = self.seed.map(|seed| ("--seed", seed.to_string()));
        brains.chain(seed).flat_map(|(option, value)| [option.to_owned(), value]).collect()
    }

    pub(super) fn options(&self) -> RunOptions {
        RunOptions { seed: self.seed, threads: self.threads.into(), ..RunOptions::default() }
    }
}

/// Splits the value of a `NAME=VALUE` option.
pub(super) fn assignment(text: &str) -> Result<(&str, &str), String> {
    let halves = text.split_once('=').filter(|(name, value)| !name.is_empty() && !value.is_empty());
    halves.ok_or_else(|| "expected a name, `=` and a value".to_owned())
}
