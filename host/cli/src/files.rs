//! Reading and writing the user's files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::NamedTempFile;

use crate::drafts;

pub(crate) const MIB: usize = 1 << 20;

pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let cannot_read = || cannot_read(path);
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

/// The first bytes of a file, or all of a shorter one.
pub(crate) fn read_start(path: &Path, length: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(length as u64).read_to_end(&mut bytes));
    read.map(|_| bytes).with_context(|| cannot_read(path))
}

/// What a folder holds, in the order of the names.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.with_context(|| cannot_read(folder))?;
    paths.sort();
    Ok(paths)
}

fn cannot_read(path: &Path) -> String {
    format!("{}: cannot read it", path.display())
}

/// UTF-8 text, with no byte-order mark and every kind of line end made a newline.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String> {
    text(path, read(path, limit)?)
}

/// [`read_text`], for the bytes of a file that has been read.
pub(crate) fn text(path: &Path, bytes: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: this is not UTF-8 text; save the file as UTF-8", path.display())
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The path with links followed, as far as it exists. On Windows it has no `\\?\`, which cargo and npm cannot take.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| {
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let folder = absolute.parent().and_then(|folder| dunce::canonicalize(folder).ok());
        folder.zip(absolute.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(absolute.clone())
    })
}

/// Whether a file's name ends so, in any letter case.
pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Whether the path is a device or a pipe.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Finds out whether [`write`] would work, and leaves no trace.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    // Opening and closing a named pipe would end its reader.
    if is_stream(path) { Ok(()) } else { temp_file_for(path).map(drop).with_context(|| cannot_write(path)) }
}

/// Writes a whole file. What was at its path stays as it was until that has worked.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let replace = || {
        let mut draft = temp_file_for(path)?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(resolve(path)).map(drop).map_err(io::Error::from)
    };
    if is_stream(path) { fs::write(path, bytes) } else { replace() }.with_context(|| cannot_write(path))
}

/// A new file beside the path, with the permissions of the one that it will replace.
fn temp_file_for(path: &Path) -> io::Result<NamedTempFile> {
    let old = match File::options().append(true).open(path) {
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = resolve(path);
    let draft = drafts::create_in(target.parent().unwrap_or(&target))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("{}: cannot write it", path.display())
}
