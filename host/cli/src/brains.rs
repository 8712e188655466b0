//! Finds brains by name or by path, and compiles each once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, bail};
use mobwright::world::UnknownName;
use mobwright::{Brain, BrainError, Engine, Limits};

use crate::files;

/// The most that a brain's `component_bytes` may be set to.
pub(crate) const MAX_FILE_BYTES: usize = 256 * files::MIB;

/// What became of a file that could be read.
pub(crate) type Prepared = Result<Brain, BrainError>;

/// A folder of brains, and the ones compiled so far. Runs on any thread can share it.
pub struct Brains {
    engine: Engine,
    dir: PathBuf,
    /// A project's component, which goes before one of the same name in the folder.
    pub(crate) own: Option<PathBuf>,
    /// By file and limits.
    prepared: Mutex<BTreeMap<(PathBuf, Vec<u64>), Prepared>>,
}

impl Brains {
    /// Brains that are given by name are looked for in `dir`.
    pub fn new(engine: Engine, dir: PathBuf) -> Self {
        Self { engine, dir, own: None, prepared: Mutex::default() }
    }

    /// The same folder, with nothing compiled, for when its files may have changed.
    pub(crate) fn afresh(&self) -> Self {
        Self { own: self.own.clone(), ..Self::new(self.engine.clone(), self.dir.clone()) }
    }

    /// The engine that compiles them.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub(crate) fn dir(&self) -> &Path {
        &self.dir
    }

    /// The brain of that name in the folder, or at that path if it ends in `.wasm`, with the default limits.
    pub fn get(&self, name_or_path: impl AsRef<Path>) -> Result<Brain> {
        self.get_with(name_or_path, &Limits::default())
    }

    /// As [`Brains::get`], with other limits.
    pub fn get_with(&self, name_or_path: impl AsRef<Path>, limits: &Limits) -> Result<Brain> {
        let file = self.locate(name_or_path.as_ref())?;
        self.prepare(&file, limits)?.map_err(|cause| anyhow!("{}: {cause}", file.display()))
    }

    /// The file that a name or a path stands for.
    pub(crate) fn locate(&self, name_or_path: &Path) -> Result<PathBuf> {
        if is_path(name_or_path) {
            return Ok(name_or_path.to_owned());
        }
        let name = name_or_path.to_string_lossy();
        if let Some(own) = self.own.as_ref().filter(|own| name_of(own) == name) {
            return Ok(own.clone());
        }
        let file = self.dir.join(format!("{name}.wasm"));
        if file.exists() {
            return Ok(file);
        }
        let listing = match self.dir.read_dir() {
            Err(_) if self.own.is_some() => None,
            listing => Some(listing.with_context(|| {
                format!(
                    "brain {name:?}: cannot read the folder {}; run `make`, or give --brains",
                    self.dir.display()
                )
            })?),
        };
        let mut known: Vec<_> = (listing.into_iter().flatten().flatten())
            .map(|entry| entry.path())
            .chain(self.own.clone())
            .filter(|path| is_path(path))
            .map(|path| name_of(&path))
            .collect();
        known.sort();
        bail!(
            "{} (there is no {}); --brains gives another folder",
            UnknownName::new("brain", &name, known.iter().map(String::as_str)),
            file.display()
        )
    }

    /// Fails only if the file cannot be read.
    pub(crate) fn prepare(&self, file: &Path, limits: &Limits) -> Result<Prepared> {
        let key = (file.to_owned(), limits.values().map(|(_, value)| value).collect());
        // Held while compiling, so that runs that start together do not each compile the same brain.
        let mut prepared = self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = prepared.get(&key) {
            return Ok(known.clone());
        }
        let (found, limit) = (file.metadata().map_or(0, |file| file.len()), limits.component_bytes);
        let brain = if found > limit && file.is_file() {
            Err(BrainError::TooBig { what: "its size in bytes", found, limit })
        } else {
            self.engine.prepare(&name_of(file), &files::read(file, MAX_FILE_BYTES)?, limits)
        };
        Ok(prepared.entry(key).or_insert(brain).clone())
    }
}

pub(crate) fn is_path(name_or_path: &Path) -> bool {
    name_or_path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wasm"))
}

/// The name that a brain has in events.
pub(crate) fn name_of(name_or_path: &Path) -> String {
    let name = if is_path(name_or_path) { name_or_path.file_stem() } else { name_or_path.file_name() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn set_limit(limits: &mut Limits, name: &str, value: u64) -> Result<()> {
    let unknown = || UnknownName::new("limit", name, Limits::NAMES.iter().copied());
    *limits.get_mut(name).ok_or_else(unknown)? = value;
    Ok(())
}
