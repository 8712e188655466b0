//! `mobwright check`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use mobwright::Limits;
use mobwright::world::Content;

use super::console::say;
use super::{CacheArguments, Status, assignment};
use crate::{Brains, brains};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A WebAssembly component
    #[arg(value_name = "BRAIN.wasm")]
    brain: PathBuf,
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
        let file = self.brain.display();
        let prepared = Brains::new(self.cache.engine()?, PathBuf::new()).prepare(&self.brain, &limits)?;
        let brain = prepared.map_err(|cause| anyhow!("{file}: {cause}"))?;
        brain.check(&Content::standard()).map_err(|cause| anyhow!("{file}: {cause}"))?;
        say(brain.manifest().to_string().trim_end())?;
        Ok(Status::Fine)
    }
}
