//! `mobwright build`

use anyhow::{Context, Result};
use mobwright::world::Content;

use super::{CacheArguments, Status};
use crate::console::say;
use crate::project::{Profile, Project};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Take longer, to make a smaller component that uses less fuel
    #[arg(long)]
    release: bool,
    #[command(flatten)]
    cache: CacheArguments,
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let project = Project::current()?;
        let component = project.compile(if self.release { Profile::Release } else { Profile::Dev })?;
        let loaded = self.cache.engine()?.prepare(project.name(), &component, &project.limits());
        let brain = loaded.with_context(|| format!("{} compiles, but does not load", project.name()))?;
        // A game may have more kinds and blocks than are standard.
        if brain.manifest().extends().is_none()
            && let Err(cause) = brain.check(&Content::standard())
        {
            tracing::warn!("{} does not suit the standard content: {cause}", project.name());
        }
        project.store(&component)?;
        say(format_args!("Built {} ({} KB)", project.component().display(), component.len().div_ceil(1000)))?;
        Ok(Status::Fine)
    }
}
