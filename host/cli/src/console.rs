//! Text for a person. `println!` is not used: it panics on a closed pipe, and passes control characters on.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Error, Result};
use tracing::{Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::prelude::*;

/// Prints a line, or several, on standard output.
pub(crate) fn say(text: impl Display) -> Result<()> {
    write_out(format!("{}\n", printable(text)).as_bytes())
}

pub(crate) fn write_out(bytes: &[u8]) -> Result<()> {
    io::stdout().write_all(bytes).context("cannot write to standard output")
}

/// Prints on standard error. There is nowhere to report a failure of that.
pub(crate) fn say_on_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub(crate) fn report(error: &Error) {
    say_on_stderr(format_args!("error: {error:#}"));
}

pub(crate) fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Sends warnings, and all that brains log, to standard error.
pub(crate) fn show_logs() {
    // A program that calls `main` may have a subscriber of its own already.
    let _ = log_to(io::stderr).try_init();
}

fn log_to(writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static) -> impl Subscriber + Send + Sync {
    let shown = Targets::new().with_default(Level::WARN).with_target("mobwright::brain", Level::TRACE);
    let lines = tracing_subscriber::fmt::layer().without_time().with_target(false).log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_writer(writer)).with(shown)
}

/// `count` and the noun, in the plural where it should be.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for c in text.to_string().chars() {
        if c.is_control() && c != '\n' { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_log_shows_every_line_of_a_brain_and_only_the_warnings_of_the_host() {
        let file = tempfile::NamedTempFile::new().unwrap();
        tracing::subscriber::with_default(super::log_to(file.reopen().unwrap()), || {
            tracing::debug!(target: "mobwright::brain", mob = "z", "hungry");
            tracing::info!(target: "mobwright::host", "compiled");
            tracing::warn!(target: "mobwright::host", "skipped");
        });
        assert_eq!(std::fs::read_to_string(file).unwrap(), "DEBUG hungry mob=\"z\"\n WARN skipped\n");
    }
}
