//! `mobwright check`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use mobwright::world::Content;
use mobwright::{BrainError, Limits};

use super::console::say;
use super::{CacheArguments, Status, assignment};
use crate::{Brains, brains};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A WebAssembly component
    #[arg(value_name = "BRAIN.wasm")]
    brain: PathBuf,
    /// Check it with this add-on attached, and print the whole; may be repeated
    #[arg(long = "addon", value_name = "ADDON.wasm")]
    add_ons: Vec<PathBuf>,
    /// Change one limit from its default; may be repeated
    #[arg(long = "limit", value_name = "NAME=N", value_parser = limit)]
    limits: Vec<(String, u64)>,
    #[command(flatten)]
    cache: CacheArguments,
}

fn limit(text: &str) -> Result<(String, u64), String> {
    let (name, value) = assignment(text)?;
    Ok((name.to_owned(), value.parse().map_err(|_| "expected a whole number after `=`")?))
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let mut limits = Limits::default();
        for (name, value) in &self.limits {
            brains::set_limit(&mut limits, name, *value).with_context(|| format!("--limit {name}"))?;
        }
        let brains = Brains::new(self.cache.engine()?, PathBuf::new());
        let blame = |file: &Path| {
            let file = file.display().to_string();
            move |cause: BrainError| anyhow!("{file}: {cause}")
        };
        let mut brain = brains.prepare(&self.brain, &limits)?.map_err(blame(&self.brain))?;
        for file in &self.add_ons {
            brain = brains
                .prepare(file, &limits)?
                .and_then(|add_on| brain.with_add_ons([&add_on]))
                .map_err(blame(file))?;
        }
        if brain.manifest().extends().is_none() {
            brain.check(&Content::standard()).map_err(blame(&self.brain))?;
        }
        say(brain.manifest().to_string().trim_end())?;
        Ok(Status::Fine)
    }
}
