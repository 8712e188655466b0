//! `mobwright demo`

use std::path::Path;

use anyhow::Result;

use super::Status;
use super::run::RunArguments;
use crate::{Scenario, stock};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    run: RunArguments,
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let brains = self.run.play.brains()?;
        self.run.execute(Scenario::parse(stock::DEMO, Path::new("the demo"))?, brains)
    }
}
