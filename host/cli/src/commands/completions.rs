//! `mobwright completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{CommandLine, Status};
use crate::console;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), "mobwright", &mut script);
        console::write_out(&script).map(|()| Status::Fine)
    }
}
