//! Text for a person. `println!` is not used: it panics on a closed pipe, and passes control characters on.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Error, Result};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Prints a line, or several, on standard output.
pub(super) fn say(text: impl Display) -> Result<()> {
    write_out(format!("{}\n", printable(text)).as_bytes())
}

pub(super) fn write_out(bytes: &[u8]) -> Result<()> {
    io::stdout().write_all(bytes).context("cannot write to standard output")
}

/// Prints on standard error. There is nowhere to report a failure of that.
pub(super) fn say_aside(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub(super) fn report(error: &Error) {
    say_aside(format_args!("error: {error:#}"));
}

pub(super) fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Sends warnings, and all that brains log, to standard error.
pub(super) fn show_logs() {
    let shown = Targets::new().with_default(Level::WARN).with_target("mobwright::brain", Level::TRACE);
    let lines = tracing_subscriber::fmt::layer().without_time().with_target(false).log_internal_errors(false);
    // A program that calls `main` may have a subscriber of its own already.
    let _ = tracing_subscriber::registry().with(lines.with_writer(io::stderr)).with(shown).try_init();
}

/// `count` and the noun, in the plural where it should be.
pub(super) fn counted(count: impl Display, noun: &str) -> String {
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
