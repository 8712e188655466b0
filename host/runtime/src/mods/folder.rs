//! Keeps track of which files of a folder have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use xxhash_rust::xxh3::Xxh3DefaultBuilder;

use super::{ModError, ModProblem};
use crate::brain::{Brain, MAX_PARAMS_FILE_BYTES};
use crate::lua::LuaSource;
use crate::types::BrainError;

#[derive(Clone)]
pub(super) struct File {
    pub path: PathBuf,
    /// From when it was last tried, if it had one.
    stamp: Option<Stamp>,
    /// Whether an earlier file had the same name then.
    is_shadowed: bool,
    /// Its last good build.
    pub brain: Option<Brain>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    SizeAndTime(u64, SystemTime),
    /// A hash of a Lua brain's text and its modules', since any of them may have changed.
    Text(u64),
}

impl Stamp {
    fn of(path: &Path, limit: u64) -> Option<Self> {
        let source = LuaSource::is_named_by(path).then(|| LuaSource::read(path, limit).ok()).flatten();
        source.map(|source| Self::Text(Xxh3DefaultBuilder.hash_one(source))).or_else(|| {
            let about = path.metadata().ok()?;
            Some(Self::SizeAndTime(about.len(), about.modified().ok()?))
        })
    }
}

/// A `.toml` file. It is read on every look, since a new digit may change neither its size nor its time.
#[derive(Clone, PartialEq)]
pub(super) struct ParamsFile {
    pub path: PathBuf,
    /// Or why it cannot be read.
    pub text: Result<String, String>,
}

#[derive(Clone)]
pub(super) struct Folder {
    path: PathBuf,
    /// None until it has been listed.
    files: Option<BTreeMap<PathBuf, File>>,
    /// By the name of the mod that each is for.
    pub params: BTreeMap<String, ParamsFile>,
}

type Prepare<'a> = dyn Fn(&str, &Path) -> Result<Brain, ModError> + 'a;

/// Hidden files are left out, since editors and copies leave their drafts so.
fn ends_in(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted))
        && !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, ModError> {
    if LuaSource::is_named_by(path) {
        return Ok(LuaSource::read(path, limit)?.component()?);
    }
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

fn read_text(path: &Path) -> Result<String, String> {
    let bytes = read(path, MAX_PARAMS_FILE_BYTES as u64).map_err(|cause| cause.to_string())?;
    String::from_utf8(bytes).map_err(|error| {
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = good.split(|&byte| byte == b'\n').count();
        format!("line {line}: this is not UTF-8; save the file in that encoding")
    })
}

fn read_params(paths: &BTreeSet<PathBuf>) -> BTreeMap<String, ParamsFile> {
    let mut files = BTreeMap::new();
    for path in paths.iter().filter(|path| ends_in(path, "toml")) {
        let name = name_of(path);
        let text =
            if files.contains_key(&name) { Err(ModError::NameTaken.to_string()) } else { read_text(path) };
        files.insert(name, ParamsFile { path: path.clone(), text });
    }
    files
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), files: None, params: BTreeMap::new() }
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().flat_map(BTreeMap::values)
    }

    /// Prepares what is new or has changed, and says whether anything is different.
    pub fn refresh(
        &mut self,
        prepare: &Prepare,
        size_limit: &dyn Fn(&str) -> u64,
        problems: &mut Vec<ModProblem>,
    ) -> Result<bool, ModProblem> {
        let listing =
            self.path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: BTreeSet<PathBuf> =
            listing.map_err(|cause| ModProblem { path: self.path.clone(), cause: cause.into() })?;
        let old_params = std::mem::replace(&mut self.params, read_params(&paths));
        paths.retain(|path| ends_in(path, "wasm") || ends_in(path, "lua"));
        let mut has_changed =
            old_params != self.params || self.files.as_ref().is_none_or(|files| !files.keys().eq(&paths));
        let files = self.files.get_or_insert_default();
        files.retain(|path, _| paths.contains(path));
        let mut names = BTreeSet::new();
        // Of two with one name the component counts, as it did before a folder could hold Lua.
        let (components, scripts): (Vec<_>, Vec<_>) =
            paths.into_iter().partition(|path| ends_in(path, "wasm"));
        for path in components.into_iter().chain(scripts) {
            let name = name_of(&path);
            let is_shadowed = !names.insert(name.clone());
            let stamp = Stamp::of(&path, size_limit(&name));
            if files.get(&path).is_some_and(|known| known.stamp == stamp && known.is_shadowed == is_shadowed)
            {
                continue;
            }
            has_changed = true;
            let last_good = files.remove(&path).and_then(|known| known.brain).filter(|_| !is_shadowed);
            let prepared = if is_shadowed { Err(ModError::NameTaken) } else { prepare(&name, &path) };
            let brain =
                prepared.map_err(|cause| problems.push(ModProblem { path: path.clone(), cause })).ok();
            files.insert(path.clone(), File { path, stamp, is_shadowed, brain: brain.or(last_good) });
        }
        Ok(has_changed)
    }
}
