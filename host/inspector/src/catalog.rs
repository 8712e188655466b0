//! The brains that the page can swap in. A request picks from a listing, and never names a path.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use mobwright::world::UnknownName;
use mobwright::{Brain, BrainError, Engine, Limits, LuaSource, Power};
use serde::Serialize;

use crate::InspectorConfig;

/// What a brain that is compiled here may use.
#[derive(Clone)]
pub(crate) struct Terms {
    limits: Limits,
    powers: Vec<Power>,
}

impl Terms {
    pub fn of(brain: &Brain) -> Self {
        Self { limits: brain.limits().clone(), powers: brain.powers().collect() }
    }
}

#[derive(Clone)]
pub(crate) enum BrainSource {
    Ready(Brain),
    File(PathBuf, Box<Terms>),
    BuiltIn(&'static [u8]),
}

pub(crate) struct Catalog {
    engine: Option<Engine>,
    folder: Option<PathBuf>,
    terms: Terms,
    offered: Mutex<BTreeMap<String, BrainSource>>,
    /// Held while compiling, so that requests cannot pile that work up.
    compiler: Mutex<()>,
}

#[derive(Serialize)]
pub(crate) struct Listing {
    names: Vec<String>,
    takes_uploads: bool,
}

impl Catalog {
    pub fn new(config: &InspectorConfig) -> Self {
        let InspectorConfig { engine, brains: folder, limits, powers, built_in, .. } = config.clone();
        let offered = built_in.into_iter().map(|(name, wasm)| (name.to_owned(), BrainSource::BuiltIn(wasm)));
        Self {
            engine,
            folder,
            terms: Terms { limits, powers },
            offered: Mutex::new(offered.collect()),
            compiler: Mutex::default(),
        }
    }

    pub fn offer(&self, name: &str, source: BrainSource) {
        self.offered.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), source);
    }

    fn sources(&self) -> BTreeMap<String, BrainSource> {
        let entries = self.folder.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        let is_brain = |path: &PathBuf| {
            LuaSource::is_named_by(path) || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wasm"))
        };
        let files = entries.map(|entry| entry.path()).filter(|path| is_brain(path) && path.is_file());
        // Of two files with one name the later counts, so `a.wasm` is taken over `a.lua`, as in a scenario.
        let named = BTreeSet::from_iter(files).into_iter().filter_map(|path| {
            Some((
                path.file_stem()?.to_str()?.to_owned(),
                BrainSource::File(path, Box::new(self.terms.clone())),
            ))
        });
        let offered = self.offered.lock().unwrap_or_else(PoisonError::into_inner).clone();
        named
            .chain(offered)
            .filter(|(_, source)| self.engine.is_some() || matches!(source, BrainSource::Ready(_)))
            .collect()
    }

    pub fn listing(&self) -> Listing {
        Listing { names: self.sources().into_keys().collect(), takes_uploads: self.engine.is_some() }
    }

    /// The brain of that name, or the upload under that name. It blocks while compiling.
    pub fn fetch(&self, name: &str, upload: Option<&[u8]>) -> Result<Brain, String> {
        let sources = self.sources();
        match (upload, sources.get(name)) {
            (Some(wasm), Some(BrainSource::Ready(brain))) => self.compile(name, wasm, &Terms::of(brain)),
            (Some(wasm), Some(BrainSource::File(_, terms))) => self.compile(name, wasm, terms),
            (Some(wasm), _) | (None, Some(&BrainSource::BuiltIn(wasm))) => {
                self.compile(name, wasm, &self.terms)
            }
            (None, Some(BrainSource::Ready(brain))) => Ok(brain.clone()),
            (None, Some(BrainSource::File(file, terms))) => {
                let shown = file.file_name().unwrap_or_default().display();
                self.compile(
                    name,
                    &read(file, &terms.limits).map_err(|cause| format!("{shown}: {cause}"))?,
                    terms,
                )
            }
            (None, None) => {
                Err(UnknownName::new("brain", name, sources.keys().map(String::as_str)).to_string())
            }
        }
    }

    fn compile(&self, name: &str, wasm: &[u8], terms: &Terms) -> Result<Brain, String> {
        let engine = self.engine.as_ref().ok_or("this game takes only the brains that it offers")?;
        let _turn = self.compiler.lock().unwrap_or_else(PoisonError::into_inner);
        let brain = engine.prepare(name, wasm, &terms.limits).map_err(|cause| match cause {
            BrainError::Lua(message) => message,
            cause => format!("{name}.wasm: {cause}"),
        })?;
        Ok(brain.with_powers(terms.powers.iter().copied()))
    }
}

fn read(file: &Path, limits: &Limits) -> std::io::Result<Vec<u8>> {
    if LuaSource::is_named_by(file) {
        return LuaSource::read(file, limits.component_bytes)?.component().map_err(std::io::Error::other);
    }
    if file.metadata()?.len() > limits.component_bytes {
        return Err(std::io::Error::other(format!(
            "it is over the limit of {} bytes",
            limits.component_bytes
        )));
    }
    std::fs::read(file)
}
