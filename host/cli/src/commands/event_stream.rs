//! `run --events`

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::{console, files};

pub(super) fn is_stdout(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

/// Events as JSON Lines, in a file or on standard output. Each tick's are written at once, and whole.
pub(super) struct EventStream {
    file: Option<(File, PathBuf)>,
    lines: Vec<u8>,
}

impl EventStream {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let file = (!is_stdout(path)).then(|| File::create(path)).transpose();
        let file = file.with_context(|| files::cannot_write(path))?;
        Ok(Self { file: file.map(|file| (file, path.to_owned())), lines: Vec::new() })
    }

    pub(super) fn write(&mut self, events: &[impl Serialize]) -> Result<()> {
        self.lines.clear();
        for event in events {
            serde_json::to_writer(&mut self.lines, event)?;
            self.lines.push(b'\n');
        }
        match &mut self.file {
            Some((file, path)) => file.write_all(&self.lines).with_context(|| files::cannot_write(path)),
            None => console::write_out(&self.lines),
        }
    }
}
