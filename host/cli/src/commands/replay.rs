//! `mobwright replay`

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use mobwright::{Difference, Recording};

use super::console::{counted, say};
use super::{CacheArguments, Status, assignment};
use crate::{brains, files};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A file written by `run --record`
    recording: PathBuf,
    /// Play with this brain in place of the recorded one of that name; may be repeated
    #[arg(long, value_name = "NAME=FILE.wasm", value_parser = substitute)]
    with: Vec<(String, PathBuf)>,
    #[command(flatten)]
    cache: CacheArguments,
}

fn substitute(text: &str) -> Result<(String, PathBuf), String> {
    assignment(text).map(|(name, file)| (name.to_owned(), file.into()))
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let path = self.recording.display();
        let recording = Recording::read(&self.recording).map_err(|cause| anyhow!("{path}: {cause}"))?;

        let mut substitutes: Vec<(String, Vec<u8>)> = Vec::new();
        let mut subject = path.to_string();
        for (name, file) in &self.with {
            if substitutes.iter().any(|(earlier, _)| earlier == name) {
                bail!("--with gives the brain {name:?} twice");
            }
            substitutes.push((name.clone(), files::read(file, brains::MAX_FILE_BYTES)?));
            subject += &format!(" with {name}={}", file.display());
        }
        match recording
            .replay(&self.cache.engine()?, &substitutes)
            .map_err(|cause| anyhow!("{subject}: {cause}"))?
        {
            None => {
                say(format_args!("{subject}: verified, {} as recorded", counted(recording.ticks(), "tick")))?;
                Ok(Status::Fine)
            }
            Some(Difference { tick, mob, recorded, replayed, .. }) => {
                let mob = mob.map(|mob| format!(", mob {mob}")).unwrap_or_default();
                say(format_args!("{subject}: first differs at tick {tick}{mob}"))?;
                say(format_args!("  recorded: {recorded}\n  replayed: {replayed}"))?;
                Ok(Status::Differs)
            }
        }
    }
}
