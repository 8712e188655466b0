//! Cuts what a guest writes to stdout and stderr into log lines.

use tracing::Level;

use crate::sandbox::{Imports, LentImports};
use crate::types::{Limits, printable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Out,
    Error,
}

#[derive(Default)]
pub(in crate::sandbox) struct Console {
    /// The line so far, by [`Stream`].
    unfinished: [Vec<u8>; 2],
    /// Lines from when the instance started, which wait for its first call.
    early: Vec<(Level, String)>,
    /// The start of what has gone to stderr since the guest was entered.
    stderr: String,
}

impl Console {
    pub(super) fn write(&mut self, stream: Stream, bytes: &[u8], limits: &Limits, imports: &mut LentImports) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let line = &mut self.unfinished[stream as usize];
            // A whole letter more than is shown, so that the line is marked as cut.
            let room = (limits.text_bytes as usize + 4).saturating_sub(line.len());
            line.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.end_line(stream, limits, imports);
            }
        }
    }

    fn end_line(&mut self, stream: Stream, limits: &Limits, imports: &mut LentImports) {
        let line = String::from_utf8_lossy(self.unfinished[stream as usize].trim_ascii_end());
        if !line.is_empty() {
            if stream == Stream::Error && self.stderr.len() <= limits.text_bytes as usize {
                self.stderr.extend([" ", line.trim_start()]);
            }
            let level = if stream == Stream::Error { Level::WARN } else { Level::INFO };
            match imports {
                Some(imports) => imports.print(level, &line),
                None if (self.early.len() as u64) < limits.log_lines => self.early.push((level, line.into())),
                None => {}
            }
        }
        self.unfinished[stream as usize].clear();
    }

    /// For when the guest has returned or failed. Gives back what it wrote to stderr meanwhile.
    pub fn finish(&mut self, limits: &Limits, imports: &mut LentImports) -> Option<String> {
        self.end_line(Stream::Out, limits, imports);
        self.end_line(Stream::Error, limits, imports);
        let stderr = std::mem::take(&mut self.stderr);
        (!stderr.is_empty()).then(|| printable(stderr.trim_start(), limits.text_bytes as usize))
    }

    pub fn catch_up(&mut self, imports: &mut dyn Imports) {
        self.early.drain(..).for_each(|(level, line)| imports.print(level, &line));
    }
}
