//! Reading and writing the user's files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempPath;

pub(crate) const MIB: usize = 1 << 20;

pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let cannot_read = || format!("{}: cannot read it", path.display());
    let file = File::open(path).with_context(cannot_read)?;
    let claimed = file.metadata().with_context(cannot_read)?.len();
    let mut bytes = Vec::new();
    // Pipes and devices claim no length, so what is read is counted too.
    if claimed <= limit as u64 {
        file.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    }
    let fits = claimed.max(bytes.len() as u64) <= limit as u64;
    ensure!(fits, "{}: the file is over the limit of {} MiB", path.display(), limit / MIB);
    Ok(bytes)
}

/// UTF-8 text, with every kind of line end made a newline.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String> {
    let text = String::from_utf8(read(path, limit)?).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: this is not UTF-8 text; save the file as UTF-8", path.display())
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The path with links followed, as far as it exists.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let folder = absolute.parent().and_then(|folder| folder.canonicalize().ok());
        folder.zip(absolute.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(absolute.clone())
    })
}

/// Whether the path is a device or a pipe.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// A file being written. What was at its path stays as it was until [`Output::finish`].
pub(crate) struct Output {
    path: PathBuf,
    writer: BufWriter<File>,
    /// None for a device or a pipe, which is written directly.
    draft: Option<TempPath>,
}

impl Output {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let (file, draft) = Self::open(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), writer: BufWriter::new(file), draft })
    }

    /// Finds out whether the path can be written, and leaves no trace.
    pub(crate) fn check(path: &Path) -> Result<()> {
        // Opening and closing a named pipe would end its reader.
        if is_stream(path) { Ok(()) } else { Self::create(path).map(drop) }
    }

    fn open(path: &Path) -> io::Result<(File, Option<TempPath>)> {
        let old = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = resolve(path);
        let draft = tempfile::Builder::new()
            .prefix(".mobwright-")
            .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        let (file, draft) = draft.into_parts();
        Ok((file, Some(draft)))
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        let flushed = self.writer.flush();
        match self.draft {
            None => flushed,
            Some(draft) => flushed
                .and_then(|()| self.writer.get_ref().sync_all())
                .and_then(|()| draft.persist(resolve(&self.path)).map_err(io::Error::from)),
        }
        .with_context(|| cannot_write(&self.path))
    }
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut output = Output::create(path)?;
    output.write(bytes)?;
    output.finish()
}

fn cannot_write(path: &Path) -> String {
    format!("{}: cannot write it", path.display())
}
