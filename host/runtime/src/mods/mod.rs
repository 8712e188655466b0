//! A folder of brains and add-ons, kept up to date.

mod folder;
mod tuner;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use mobwright_world::Content;

use self::folder::{File, Folder};
use self::tuner::Tuner;
use crate::brain::Brain;
use crate::embedding::VerbNames;
use crate::host::Host;
use crate::sandbox::Engine;
use crate::types::{BrainError, Limits, Power, Settings, SwapError, Who, printable};

/// How a folder of mods is loaded.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ModsConfig {
    /// What each mod may use.
    pub limits: Limits,
    /// Other limits for the mods of these names.
    pub limits_by_name: BTreeMap<String, Limits>,
    /// The game's own brains, with their own grants. A mod of the same name replaces one, and add-ons can extend them.
    pub built_in: Vec<Brain>,
    /// The powers that each mod is granted. By default there are none.
    pub powers: Vec<Power>,
    /// Other grants, in place of those, for the mods of these names.
    pub powers_by_name: BTreeMap<String, Vec<Power>>,
}

/// Why a mod, or the folder itself, cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is no brain, does not suit the game, clashes with another, or has a parameter that cannot be used.
    #[error(transparent)]
    Brain(#[from] BrainError),
    /// It is an add-on, and no brain has the manifest name that it extends.
    #[error("it is an add-on for `{0}`, and there is no such brain")]
    NoBase(String),
    /// Another file gives the same name, as `a.wasm` and `a.lua` do.
    #[error("another file in the folder has the same name")]
    NameTaken,
    /// It is a `.toml` file whose name is nearly that of a mod.
    #[error("no mod has this name, so it sets nothing; did you mean `{nearest}.toml`?")]
    #[non_exhaustive]
    NoSuchMod {
        /// That mod's name.
        nearest: String,
    },
}

/// A file, and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy(), 4096))]
#[non_exhaustive]
pub struct ModProblem {
    /// The file or the folder.
    pub path: PathBuf,
    /// What is wrong.
    pub cause: ModError,
}

/// What a look at the folder found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct ModChanges {
    /// The brains that are new or have changed, or whose add-ons or parameters have. Each has its add-ons.
    pub brains: Vec<Brain>,
    /// The names of brains whose files have gone. Mobs that run them go on doing so.
    pub removed: Vec<String>,
    /// The files that were refused. Each is reported once, and tried again when it changes.
    pub problems: Vec<ModProblem>,
    /// For each of `brains` that has lost add-ons, their names.
    detached: Vec<(String, String)>,
    /// The brains, changed or not, whose offspring have other brains of the folder.
    parents: Vec<Brain>,
}

impl ModChanges {
    /// Whether nothing was found.
    pub fn is_empty(&self) -> bool {
        self.brains.is_empty() && self.removed.is_empty() && self.problems.is_empty()
    }
}

/// The `.wasm` and `.lua` files of one folder, each under its file's name without that ending. Modules that Lua brains
/// share go in a folder below it.
///
/// Every add-on is laid over the brains that it extends, in order of name. A file that goes bad, as one does
/// while it is being written, leaves its last good build in place.
///
/// `NAME.toml` sets the parameters of the mod or the built-in brain of that name. A mod's offspring can have any brain
/// that is here.
pub struct Mods {
    engine: Engine,
    settings: ModsConfig,
    content: Content,
    verb_names: VerbNames,
    folder: Folder,
    /// Each brain with its add-ons.
    brains: BTreeMap<String, Brain>,
    /// The last values that each mod took from its `.toml` file.
    good_params: BTreeMap<String, Settings>,
    /// The add-ons and parameters that did not fit a brain, and why, so that each is reported once.
    misfits: Vec<String>,
}

impl Mods {
    /// Loads every mod that suits the content and verbs that `host` has now, and reports the rest.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn load(
        engine: &Engine,
        host: &Host,
        folder: impl AsRef<Path>,
        settings: ModsConfig,
    ) -> Result<(Self, Vec<ModProblem>), ModProblem> {
        let mut mods = Self {
            engine: engine.clone(),
            settings,
            content: host.content().clone(),
            verb_names: host.simulation.verb_names.clone(),
            folder: Folder::new(folder.as_ref()),
            brains: BTreeMap::new(),
            good_params: BTreeMap::new(),
            misfits: Vec::new(),
        };
        let problems = mods.check_for_changes()?.problems;
        Ok((mods, problems))
    }

    /// The brain of that name, with its add-ons.
    pub fn brain(&self, name: &str) -> Option<&Brain> {
        self.brains.get(name)
    }

    /// Every brain with its add-ons, in order of name.
    pub fn brains(&self) -> impl Iterator<Item = &Brain> {
        self.brains.values()
    }

    /// Compiles the files that are new or have changed. That blocks, so a game may call this on another thread,
    /// and then give the result to [`Host::commit_mods`]. With no change it only lists the folder, and reads
    /// the `.toml` and `.lua` files.
    ///
    /// # Errors
    /// If the folder cannot be listed. The mods stay as they were.
    pub fn check_for_changes(&mut self) -> Result<ModChanges, ModProblem> {
        let (mut changes, mut folder) = (ModChanges::default(), self.folder.clone());
        let size_limit = |name: &str| self.limits_of(name).component_bytes;
        if !folder.refresh(&|name, path| self.prepare(name, path), &size_limit, &mut changes.problems)? {
            return Ok(changes);
        }
        self.folder = folder;
        let mut good_params = std::mem::take(&mut self.good_params);
        let (brains, misfits) = self.assemble(&mut good_params);
        self.good_params = good_params;
        changes.parents = brains.values().filter(|brain| !brain.relatives().is_empty()).cloned().collect();
        for (name, brain) in &brains {
            let old = self.brains.get(name);
            if old.is_none_or(|old| !old.is_same(brain)) {
                changes.brains.push(brain.clone());
                let is_gone = |old: &&Brain| brain.add_ons().iter().all(|new| new.name() != old.name());
                let gone = old.iter().flat_map(|old| old.add_ons()).filter(is_gone);
                changes.detached.extend(gone.map(|add_on| (name.clone(), add_on.name().to_owned())));
            }
        }
        changes.removed = self.brains.keys().filter(|name| !brains.contains_key(*name)).cloned().collect();
        let known = std::mem::replace(&mut self.misfits, misfits.iter().map(ToString::to_string).collect());
        changes.problems.extend(misfits.into_iter().filter(|misfit| !known.contains(&misfit.to_string())));
        self.brains = brains;
        Ok(changes)
    }

    fn limits_of(&self, name: &str) -> &Limits {
        self.settings.limits_by_name.get(name).unwrap_or(&self.settings.limits)
    }

    fn prepare(&self, name: &str, path: &Path) -> Result<Brain, ModError> {
        let limits = self.limits_of(name);
        let brain = self.engine.prepare(name, &folder::read(path, limits.component_bytes)?, limits)?;
        if brain.manifest().extends().is_none() {
            self.check(&brain)?;
        }
        let powers = self.settings.powers_by_name.get(name).unwrap_or(&self.settings.powers);
        Ok(brain.with_powers(powers.iter().copied()))
    }

    fn check(&self, brain: &Brain) -> Result<(), BrainError> {
        self.verb_names.check_with(&self.content, brain)
    }

    /// An add-on that does not fit is left out, and its base goes on without it.
    fn assemble(&self, good: &mut BTreeMap<String, Settings>) -> (BTreeMap<String, Brain>, Vec<ModProblem>) {
        let loaded = self.folder.files().filter_map(|file: &File| Some((file.brain.as_ref()?, &file.path)));
        let (add_ons, bases): (Vec<_>, Vec<_>) =
            loaded.partition(|(brain, _)| brain.manifest().extends().is_some());
        let bases = self.settings.built_in.iter().chain(bases.into_iter().map(|(brain, _)| brain));
        let mut brains: BTreeMap<String, Brain> =
            bases.map(|it| (it.name().to_owned(), it.clone())).collect();
        let mut tuner = Tuner { folder: &self.folder, good, problems: Vec::new() };
        let checked = |whole: Brain| self.check(&whole).map(|()| whole);
        let extend = |tuner: &mut Tuner, brain: &mut Brain, add_on: &Brain| {
            let whole = tuner.tune(add_on, &|tuned| checked(brain.with_add_ons([tuned])?));
            whole.map(|whole| *brain = whole)
        };
        // What the game has built in is its own affair, and stays as it is if it does not fit.
        for brain in brains.values_mut() {
            *brain = tuner.tune(brain, &|tuned| checked(tuned.clone())).unwrap_or(brain.clone());
            brain.clone().add_ons().iter().for_each(|add_on| _ = extend(&mut tuner, brain, add_on));
        }
        for (add_on, path) in add_ons {
            let wanted = add_on.manifest().extends().unwrap_or_default();
            let problem = |cause: ModError| ModProblem { path: path.clone(), cause };
            let mut extended =
                brains.values_mut().filter(|brain| brain.manifest().name() == wanted).peekable();
            if extended.peek().is_none() {
                tuner.problems.push(problem(ModError::NoBase(wanted.to_owned())));
            }
            for brain in extended {
                let cause = extend(&mut tuner, brain, add_on).err();
                tuner.problems.extend(cause.map(|cause| problem(cause.into())));
            }
        }
        tuner.report_strays(&self.settings.built_in);
        // An add-on has the same trouble with each brain that it extends.
        tuner.problems.dedup_by_key(|problem| problem.to_string());
        let related = brains.iter().map(|(name, brain)| (name.clone(), with_relatives(brain, &brains)));
        (related.collect(), tuner.problems)
    }
}

/// With the brains that its offspring may have, and theirs in turn.
fn with_relatives(brain: &Brain, all: &BTreeMap<String, Brain>) -> Brain {
    let (mut found, mut parents) = (BTreeMap::new(), vec![brain]);
    while let Some(parent) = parents.pop() {
        let names = parent.manifest().offspring_brains().filter(|&name| name != parent.name());
        for child in names.filter_map(|name| all.get(name)) {
            parents.extend(found.insert(child.name(), child.clone()).is_none().then_some(child));
        }
    }
    brain.with_relatives(found.into_values().collect())
}

impl Host {
    /// Swaps every mob that runs one of the changed brains, and returns the swaps that were refused, by the
    /// brain's name. Those mobs go on with the brain that they had.
    pub fn commit_mods(&mut self, changes: &ModChanges) -> Vec<(String, SwapError)> {
        let (running, mut refused) = (self.simulation.brains(), Vec::new());
        for brain in changes.brains.iter().filter(|new| running.iter().any(|old| old.name() == new.name())) {
            let who = || Who::Brain(brain.name().to_owned());
            // The later first, since it may need what an earlier one brought.
            let gone = changes.detached.iter().rev().filter(|(base, _)| base == brain.name());
            let detached = gone.map(|(_, add_on)| self.detach(who(), add_on)).find_map(Result::err);
            let why = detached.or_else(|| self.swap(who(), brain).err());
            refused.extend(why.map(|why| (brain.name().to_owned(), why)));
        }
        let is_running = |parent: &&Brain| running.iter().any(|old| old.name() == parent.name());
        changes.parents.iter().filter(is_running).for_each(|parent| self.add_relatives(parent));
        refused
    }
}
