//! `--inspect`, which `run` and `replay` share.

use anyhow::Result;
use mobwright_inspector::InspectorConfig;

use crate::console;
use crate::run::{DEFAULT_PORT, Live};

#[derive(clap::Args)]
pub(super) struct InspectArguments {
    /// Play at game speed, and serve a page that shows what the mobs think
    #[arg(long)]
    inspect: bool,
    /// The page's port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, requires = "inspect")]
    port: u16,
    /// Wait after the first tick, until the page says to go on
    #[arg(long, requires = "inspect")]
    paused: bool,
}

impl InspectArguments {
    /// Opens the page if it was asked for, and prints its address.
    pub(super) fn open(&self, mut options: InspectorConfig) -> Result<Option<Live>> {
        if !self.inspect {
            return Ok(None);
        }
        (options.port, options.closable) = (self.port, true);
        let mut live = Live::with(options)?;
        live.inspector.set_paused(self.paused);
        console::say_on_stderr(format_args!(
            "The inspector is at {} until you close it there, or press Ctrl-C",
            live.url()
        ));
        Ok(Some(live))
    }
}
