//! Finds brains by name or by path, and compiles each once.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Error, Result, anyhow, ensure};
use mobwright::world::{Content, UnknownName};
use mobwright::{Brain, BrainError, Engine, Limits, LuaSource};
use xxhash_rust::xxh3::xxh3_64;

use crate::project::{Profile, Project};
use crate::{console, files, stock};

/// The most that a brain's `component_bytes` may be set to.
pub(crate) const MAX_FILE_BYTES: usize = 256 * files::MIB;

/// A compiled brain, or why its component was refused.
pub(crate) type Prepared = Result<Brain, BrainError>;

/// Where a component is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    File(PathBuf),
    /// A project's brain, which is built to this file when it is first needed.
    Own(PathBuf),
    Stock {
        name: &'static str,
        wasm: &'static [u8],
    },
}

impl Origin {
    fn stock(wanted: &str) -> Option<Self> {
        stock::find(wanted).map(|(name, wasm)| Self::Stock { name, wasm })
    }

    /// An argument is a file whatever its ending. A bare name that is no file's is that of the last build of a
    /// brain of the current project, or of a stock brain.
    pub(crate) fn of_argument(argument: &Path) -> Result<Self> {
        let is_bare = argument.file_stem() == Some(argument.as_os_str());
        if !is_bare || argument.exists() && !argument.is_dir() {
            return Ok(Self::File(argument.to_owned()));
        }
        let (name, project) = (argument.to_string_lossy(), Project::around(Path::new("."))?);
        let own = project.as_ref().filter(|it| it.has(&name)).map(|it| Self::File(it.component(&name)));
        own.or_else(|| Self::stock(&name)).ok_or_else(|| {
            let known = project.iter().flat_map(Project::names).chain(stock::brains().map(|(name, _)| name));
            anyhow!("{}", UnknownName::new("file or brain", &name, known))
        })
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        if let Self::File(file) | Self::Own(file) = self { Some(file) } else { None }
    }

    /// The files that it is read from, unless a project builds it.
    pub(crate) fn sources(&self) -> Vec<PathBuf> {
        let Self::File(file) = self else { return Vec::new() };
        let lua = LuaSource::is_named_by(file).then(|| read_lua(file).ok()).flatten();
        lua.map_or_else(|| vec![file.clone()], |source| source.paths().map(Into::into).collect())
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::File(file) if LuaSource::is_named_by(file) => Ok(read_lua(file)?.component()?),
            Self::File(file) | Self::Own(file) => files::read(file, MAX_FILE_BYTES),
            Self::Stock { wasm, .. } => Ok(wasm.to_vec()),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(file) | Self::Own(file) => name_of(file),
            Self::Stock { name, .. } => (*name).to_owned(),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(file) => file.display().fmt(out),
            Self::Own(file) => write!(out, "the project's {}", name_of(file)),
            Self::Stock { name, .. } => write!(out, "the stock {name}"),
        }
    }
}

/// A folder of brains, and the ones compiled so far. Runs on any thread can share it.
pub struct Brains {
    engine: Engine,
    dir: PathBuf,
    /// The project whose brains and parameters count.
    pub(crate) project: Option<Project>,
    /// Whether a name that the folder lacks may be a stock brain's. The folder then need not exist.
    pub(crate) has_stock: bool,
    /// Each brain that was asked for.
    loaded: Mutex<BTreeMap<Origin, Loaded>>,
    /// The project's brains whose files need not be built again. [`Self::without_compiled`] shares this set.
    built: Arc<Mutex<BTreeSet<Origin>>>,
}

#[derive(Default)]
struct Loaded {
    /// Of the component. None if that could not be read or built.
    hash: Option<u64>,
    by_limits: BTreeMap<Vec<u64>, Prepared>,
}

impl Brains {
    /// Brains that are given by name are looked for in `dir`.
    pub fn new(engine: Engine, dir: PathBuf) -> Self {
        Self { engine, dir, project: None, has_stock: false, loaded: Mutex::default(), built: Arc::default() }
    }

    /// The same folder, with no component compiled, for when its files may have changed.
    pub(crate) fn without_compiled(&self) -> Self {
        Self {
            project: self.project.clone(),
            built: self.built.clone(),
            has_stock: self.has_stock,
            ..Self::new(self.engine.clone(), self.dir.clone())
        }
    }

    /// The engine that compiles them.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub(crate) fn dir(&self) -> &Path {
        &self.dir
    }

    /// The stock brains that it has, and that no file in the folder replaces.
    pub(crate) fn stock(&self) -> impl Iterator<Item = (&'static str, &'static [u8])> {
        stock::brains().filter(|(name, _)| self.has_stock && !self.file_of(name).exists())
    }

    fn file_of(&self, name: &str) -> PathBuf {
        file_in(&self.dir, name)
    }

    /// The brain of that name in the folder, or at that path if it ends in `.wasm` or `.lua`, with the default limits.
    pub fn get(&self, name_or_path: impl AsRef<Path>) -> Result<Brain> {
        self.get_with(name_or_path, &Limits::default())
    }

    /// As [`Brains::get`], with other limits.
    pub fn get_with(&self, name_or_path: impl AsRef<Path>, limits: &Limits) -> Result<Brain> {
        let origin = self.locate(name_or_path.as_ref())?;
        self.prepare(&origin, limits)?.map_err(|cause| anyhow!("{origin}: {cause}"))
    }

    /// The component that a name or a path stands for.
    pub(crate) fn locate(&self, name_or_path: &Path) -> Result<Origin> {
        if is_path(name_or_path) {
            return Ok(Origin::File(name_or_path.to_owned()));
        }
        let name = name_or_path.to_string_lossy();
        let file = Some(self.file_of(&name)).filter(|file| file.exists()).map(Origin::File);
        let own = self.project.as_ref().filter(|it| it.has(&name)).map(|it| Origin::Own(it.component(&name)));
        // The folder that `--brains` gives goes before the project.
        let found = if self.has_stock { own.or(file).or_else(|| Origin::stock(&name)) } else { file.or(own) };
        found.ok_or_else(|| self.unknown(&name))
    }

    fn unknown(&self, name: &str) -> Error {
        if let Some(unlisted) = self.project.as_ref().and_then(|project| project.unlisted(name)) {
            return unlisted;
        }
        let files = self.dir.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let files = files.filter(|path| is_path(path)).map(|path| name_of(&path));
        let files = files.chain(self.project.iter().flat_map(Project::names).map(str::to_owned));
        let known: BTreeSet<String> = files.chain(self.stock().map(|(name, _)| name.to_owned())).collect();
        let unknown = UnknownName::new("brain", name, known.iter().map(String::as_str));
        if self.has_stock && !self.dir.is_dir() {
            let stock = Vec::from_iter(self.stock().map(|(name, _)| name)).join(", ");
            return anyhow!(
                "{unknown} (the stock ones are {stock}); --brains gives a folder to use in their place"
            );
        }
        anyhow!("{unknown} (there is no {}); --brains gives another folder", self.file_of(name).display())
    }

    /// Each file in the folder of parameters, with the name of the brain that it is for.
    pub(crate) fn params_files(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let paths =
            self.project.iter().flat_map(|it| it.params().read_dir()).flatten().flatten().map(|it| it.path());
        let paths = BTreeSet::from_iter(paths.filter(|it| files::has_extension(it, "toml")));
        paths
            .into_iter()
            .map(|path| (path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path))
    }

    /// A brain with the values in its file of parameters, if it has one.
    pub(crate) fn tuned(&self, brain: Brain, content: &Content) -> Result<Brain> {
        let Some((_, file)) = self.params_files().find(|(name, _)| name == brain.name()) else {
            return Ok(brain);
        };
        let tuned = brain.with_params_from_toml(&files::read_text(&file, files::MIB)?);
        let suited = tuned.and_then(|tuned| match tuned.check(content) {
            Err(cause @ BrainError::Parameter { .. }) => Err(cause),
            // Whatever else is wrong is not this file's fault, and is found when the brain is used.
            _ => Ok(tuned),
        });
        suited.map_err(|cause| anyhow!("{}: {cause}", file.display()))
    }

    /// Fails only if the component cannot be read or built.
    pub(crate) fn prepare(&self, origin: &Origin, limits: &Limits) -> Result<Prepared> {
        let key = Vec::from_iter(limits.values().map(|(_, value)| value));
        // Held while compiling, so that runs that start together do not each compile the same brain.
        let mut all = lock(&self.loaded);
        let has_failed = all.get(origin).is_some_and(|loaded| loaded.hash.is_none());
        let loaded = all.entry(origin.clone()).or_default();
        if let Some(known) = loaded.by_limits.get(&key) {
            return Ok(known.clone());
        }
        loaded.hash = None;
        let needs_build = matches!(origin, Origin::Own(_)) && !lock(&self.built).contains(origin);
        let about =
            origin.file().and_then(|file| file.metadata().ok()).filter(|it| it.is_file() && !needs_build);
        let (found, limit) = (about.map_or(0, |about| about.len()), limits.component_bytes);
        if found > limit {
            return Ok(Err(BrainError::TooBig { what: "its size in bytes", found, limit }));
        }
        let name = origin.name();
        // The compiler's messages have been shown once.
        ensure!(!(needs_build && has_failed), "{name} did not build");
        if needs_build && !self.has_stock {
            let dir = self.dir.display();
            console::say_on_stderr(format_args!(
                "{dir} has no {name}.wasm, so the project's own build is used"
            ));
        }
        let component = if needs_build { self.make(origin) } else { origin.read() }?;
        loaded.hash = Some(xxh3_64(&component));
        let brain = self.engine.prepare(&name, &component, limits);
        if needs_build && brain.is_ok() {
            self.keep(origin, &component)?;
        }
        Ok(loaded.by_limits.entry(key).or_insert(brain).clone())
    }

    /// The component as its source or its file is now.
    pub(crate) fn make(&self, origin: &Origin) -> Result<Vec<u8>> {
        self.owner(origin)
            .map_or_else(|| origin.read(), |project| project.compile(&origin.name(), Profile::Dev))
    }

    /// Stores a build of a project's brain, for the runs that follow. It must be one that loads.
    pub(crate) fn keep(&self, origin: &Origin, component: &[u8]) -> Result<()> {
        if let Some(project) = self.owner(origin) {
            project.store(&origin.name(), component)?;
            lock(&self.built).insert(origin.clone());
        }
        Ok(())
    }

    /// Has the project's other brains built again when they are next needed.
    pub(crate) fn forget_builds_but(&self, is_kept: impl FnMut(&Origin) -> bool) {
        lock(&self.built).retain(is_kept);
    }

    /// Each brain that was asked for, with the hash of its component if that could be read or built.
    pub(crate) fn read_so_far(&self) -> BTreeMap<Origin, Option<u64>> {
        lock(&self.loaded).iter().map(|(origin, loaded)| (origin.clone(), loaded.hash)).collect()
    }

    /// The file that a brain starts in.
    pub(crate) fn main_file(&self, origin: &Origin) -> Option<PathBuf> {
        self.owner(origin).map_or_else(|| origin.file().map(Into::into), |it| it.main_file(&origin.name()))
    }

    fn owner(&self, origin: &Origin) -> Option<&Project> {
        self.project.as_ref().filter(|_| matches!(origin, Origin::Own(_)))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn read_lua(file: &Path) -> Result<LuaSource> {
    LuaSource::read(file, MAX_FILE_BYTES as u64)
        .with_context(|| format!("{}: cannot read it", file.display()))
}

/// The file that a folder would have for a brain: its component, unless there is only Lua.
pub(crate) fn file_in(folder: &Path, name: &str) -> PathBuf {
    let [component, lua] = ["wasm", "lua"].map(|ending| folder.join(format!("{name}.{ending}")));
    if !component.exists() && lua.exists() { lua } else { component }
}

pub(crate) fn is_path(name_or_path: &Path) -> bool {
    LuaSource::is_named_by(name_or_path) || files::has_extension(name_or_path, "wasm")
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
