//! Keeps track of which files of a folder have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{ModError, ModProblem};
use crate::brain::Brain;
use crate::types::BrainError;

#[derive(Clone)]
pub(super) struct File {
    pub path: PathBuf,
    /// Its size and time when it was last tried, if it had any.
    stamp: Option<(u64, SystemTime)>,
    /// Its last good build.
    pub brain: Option<Brain>,
}

#[derive(Clone)]
pub(super) struct Folder {
    path: PathBuf,
    /// None until it has been listed.
    files: Option<BTreeMap<PathBuf, File>>,
}

type Prepare<'a> = dyn Fn(&str, &Path) -> Result<Brain, ModError> + 'a;

/// Hidden files are left out, since editors and copies leave their drafts so.
fn is_a_mod(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("wasm"))
        && !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
}

pub(super) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, ModError> {
    let about = std::fs::metadata(path)?;
    // Opening a pipe would block for ever.
    if !about.is_file() {
        return Err(io::Error::other("this is not a file").into());
    }
    if about.len() > limit {
        return Err(BrainError::TooBig { what: "its size in bytes", found: about.len(), limit }.into());
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), files: None }
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().flat_map(BTreeMap::values)
    }

    /// Prepares what is new or has changed, and says whether anything is different.
    pub fn refresh(&mut self, prepare: &Prepare, problems: &mut Vec<ModProblem>) -> Result<bool, ModProblem> {
        let listing =
            self.path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: BTreeSet<PathBuf> =
            listing.map_err(|cause| ModProblem { path: self.path.clone(), cause: cause.into() })?;
        paths.retain(|path| is_a_mod(path));
        let mut has_changed = self.files.as_ref().is_none_or(|files| !files.keys().eq(&paths));
        let files = self.files.get_or_insert_default();
        files.retain(|path, _| paths.contains(path));
        let mut names = BTreeSet::new();
        for path in paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let is_first = names.insert(name.clone());
            let stamp = path.metadata().and_then(|about| Ok((about.len(), about.modified()?))).ok();
            if files.get(&path).is_some_and(|known| known.stamp == stamp) {
                continue;
            }
            has_changed = true;
            let file = files.entry(path.clone()).or_insert(File { path: path.clone(), stamp, brain: None });
            file.stamp = stamp;
            match if is_first { prepare(&name, &path) } else { Err(ModError::NameTaken) } {
                Ok(brain) => file.brain = Some(brain),
                Err(cause) => problems.push(ModProblem { path, cause }),
            }
        }
        Ok(has_changed)
    }
}
