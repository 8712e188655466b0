//! All that is slow in `dev`, done on a thread of its own so that the world keeps running.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SendError, Sender};
use std::time::Instant;

use anyhow::{Context, Result};
use mobwright::Brain;
use toml::Table;
use xxhash_rust::xxh3::xxh3_64;

use crate::brains::Origin;
use crate::project::{Change, Project, Watch};
use crate::run::LoadedBrains;
use crate::scenario::{MAX_FILE_BYTES, MAX_TICKS};
use crate::{Brains, Run, RunOptions, Scenario, files};

pub(super) enum Update {
    /// A save has changed the brain of this name.
    Built(String, Result<Box<Build>>),
    /// A save has changed no brain.
    Unchanged,
    /// The scenario or its content was saved. The run comes with the hash of each component that a save may change.
    Started(Result<(Box<Run>, BTreeMap<String, u64>)>),
    /// Only parameters were saved.
    Tuned(Result<LoadedBrains>),
}

pub(super) struct Build {
    pub(super) brain: Brain,
    pub(super) hash: u64,
    pub(super) saved: Instant,
    /// All of the run's brains, if this one names a new one for its offspring.
    pub(super) offspring: Option<(LoadedBrains, BTreeMap<String, u64>)>,
}

type Sent = Result<(), SendError<Update>>;

pub(super) struct Builder {
    brains: Brains,
    options: RunOptions,
    watch: Watch,
    /// The last that could be read.
    scenario: Scenario,
    /// The same as plain TOML, to tell what a save has changed.
    written: Table,
    scenario_file: PathBuf,
    /// The content file of the scenario as it was last saved, even if one of them has a mistake.
    content_file: Option<PathBuf>,
    /// The run's brains that a save may change, each with the hash of its latest build, unless that failed.
    in_play: BTreeMap<Origin, Option<u64>>,
    /// The names of the brains that the run has for offspring.
    of_offspring: BTreeSet<String>,
    /// Those in play that may be out of date, of which the last is built first.
    stale: Vec<Origin>,
    /// When a brain's source or file was last saved.
    source_saved: Instant,
    /// Whether that save has had no answer yet.
    is_answer_due: bool,
    is_start_due: bool,
    is_marker_saved: bool,
    is_marker_broken: bool,
    is_scenario_saved: bool,
    is_content_saved: bool,
    are_params_saved: bool,
}

impl Builder {
    pub(super) fn new(scenario: Scenario, brains: Brains, options: RunOptions) -> Result<Self> {
        let scenario_file = files::resolve(&scenario.path);
        let content_file = scenario.content_file.as_deref().map(files::resolve);
        let of_project = brains.project.iter().flat_map(|project| {
            project.sources().into_iter().chain([project.marker(), files::resolve(&project.params())])
        });
        let paths = of_project.chain([scenario_file.clone()]).chain(content_file.clone());
        Ok(Self {
            watch: Watch::new(paths.collect())?,
            brains,
            options,
            scenario,
            written: Table::new(),
            scenario_file,
            content_file,
            in_play: BTreeMap::new(),
            of_offspring: BTreeSet::new(),
            stale: Vec::new(),
            source_saved: Instant::now(),
            is_answer_due: false,
            is_start_due: false,
            is_marker_saved: false,
            is_marker_broken: false,
            is_scenario_saved: true,
            is_content_saved: false,
            are_params_saved: false,
        })
    }

    /// Builds and starts once, and then again on every save, for as long as anybody listens.
    pub(super) fn work(mut self, updates: &Sender<Update>) -> Sent {
        loop {
            let mut changes = self.watch.poll();
            if !changes.is_empty() {
                // New saves are noted first, so that no work is done on files that are out of date.
            } else if take(&mut self.is_marker_saved) {
                self.reopen_project().or_else(|error| updates.send(Update::Started(Err(error))))?;
            } else if take(&mut self.is_scenario_saved) {
                match self.reload() {
                    Ok(needs_start) => self.is_start_due |= needs_start,
                    Err(error) => {
                        self.is_start_due = false;
                        updates.send(Update::Started(Err(error)))?;
                    }
                }
            } else if let Some(origin) = self.stale.pop() {
                self.rebuild(origin, updates)?;
            } else {
                self.finish(updates)?;
                if self.stale.is_empty() {
                    changes = self.watch.wait();
                }
            }
            self.note(changes);
        }
    }

    /// What is left to do for a save once the brains are built.
    fn finish(&mut self, updates: &Sender<Update>) -> Sent {
        let (is_answer_due, are_params_saved) =
            (take(&mut self.is_answer_due), take(&mut self.are_params_saved));
        if self.is_start_due {
            let brains = self.brains.without_compiled();
            // A scenario need not have a length, since `dev` plays on regardless.
            let options = RunOptions { ticks: Some(MAX_TICKS), ..self.options.clone() };
            let started = Run::start(&self.scenario, &brains, &options);
            // A brain may be at fault, so the next save tries again.
            self.is_start_due = started.is_err();
            let mut earlier = BTreeMap::new();
            if let Ok(run) = &started {
                earlier = take(&mut self.in_play);
                self.of_offspring = run.offspring_brains().map(str::to_owned).collect();
            }
            let hashes = self.follow(&brains, started.is_ok());
            // The run has the last good build of one whose source is still broken.
            for (origin, hash) in &mut self.in_play {
                *hash = hash.filter(|_| earlier.get(origin) != Some(&None));
            }
            updates.send(Update::Started(started.map(|run| (Box::new(run), hashes))))
        } else if are_params_saved {
            updates.send(Update::Tuned(LoadedBrains::load(&self.scenario, &self.brains.without_compiled())))
        } else if is_answer_due {
            updates.send(Update::Unchanged)
        } else {
            Ok(())
        }
    }

    /// Watches the files that a loading has read. If the run has taken its brains, returns the hashes of the new ones.
    fn follow(&mut self, loaded: &Brains, is_taken: bool) -> BTreeMap<String, u64> {
        let (read, mut hashes) = (loaded.read_so_far(), BTreeMap::new());
        for (origin, &hash) in &read {
            let name = origin.name();
            let has_namesake = || read.keys().any(|other| other != origin && other.name() == name);
            match origin {
                Origin::Stock { .. } => continue,
                // A swap finds mobs by their brain's name, so it would take the other's too.
                Origin::File(_) if has_namesake() => continue,
                Origin::File(_) | Origin::Own(_) => {}
            }
            let is_newly_watched = self.watch_files_of(origin);
            if is_taken && !self.in_play.contains_key(origin) {
                self.in_play.insert(origin.clone(), hash);
                hashes.extend(hash.map(|hash| (name, hash)));
                // It may have been saved since it was read.
                self.stale.extend(is_newly_watched.then(|| origin.clone()));
            }
        }
        hashes
    }

    /// Says whether any was not watched before.
    fn watch_files_of(&mut self, origin: &Origin) -> bool {
        let mut is_any_new = false;
        for file in origin.sources() {
            match self.watch.add(files::resolve(&file)) {
                Ok(is_new) => is_any_new |= is_new,
                Err(cause) => tracing::warn!("{cause:#}"),
            }
        }
        is_any_new
    }

    fn rebuild(&mut self, origin: Origin, updates: &Sender<Update>) -> Sent {
        let Some(&earlier) = self.in_play.get(&origin) else { return Ok(()) };
        self.watch_files_of(&origin);
        let component = self.brains.make(&origin);
        let meanwhile = self.watch.poll();
        self.note(meanwhile);
        // What was built may have been half written, and is out of date anyway.
        if self.stale.contains(&origin) || component.as_ref().is_ok_and(|it| earlier == Some(xxh3_64(it))) {
            return Ok(());
        }
        let built = component.and_then(|component| self.prepare(&origin, &component));
        self.in_play.insert(origin.clone(), built.as_ref().ok().map(|build| build.hash));
        self.is_answer_due = false;
        updates.send(Update::Built(origin.name(), built.map(Box::new)))
    }

    fn prepare(&mut self, origin: &Origin, component: &[u8]) -> Result<Build> {
        let name = origin.name();
        let limits = self.scenario.limits.get(&name).cloned().unwrap_or_default();
        let loaded = self.brains.engine().prepare(&name, component, &limits);
        let brain = loaded.with_context(|| format!("{name} does not load"))?;
        self.brains.keep(origin, component)?;
        let brain = self.brains.tuned(brain, &self.scenario.content)?;

        let mut offspring = None;
        if !brain.manifest().offspring_brains().all(|name| self.of_offspring.contains(name)) {
            let brains = self.brains.without_compiled();
            let loaded = LoadedBrains::load(&self.scenario, &brains);
            let hashes = self.follow(&brains, loaded.is_ok());
            offspring = Some((loaded?, hashes));
            self.of_offspring.extend(brain.manifest().offspring_brains().map(str::to_owned));
        }
        Ok(Build { brain, hash: xxh3_64(component), saved: self.source_saved, offspring })
    }

    fn reopen_project(&mut self) -> Result<()> {
        let Some(reopened) = self.brains.project.as_ref().map(Project::reopen) else { return Ok(()) };
        // The mistake is on the page until the world starts over.
        self.is_start_due |=
            std::mem::replace(&mut self.is_marker_broken, reopened.is_err()) && reopened.is_ok();
        self.brains.project = Some(reopened?);
        Ok(())
    }

    /// Reads the scenario again, and says whether the world must start over: it need not if only `params` has changed.
    fn reload(&mut self) -> Result<bool> {
        let path = self.scenario.path.clone();
        let mut written: Table = files::read_text(&path, MAX_FILE_BYTES)?.parse().unwrap_or_default();
        let content = written.get("content").and_then(|file| Some(path.with_file_name(file.as_str()?)));
        if let Some(file) = content.as_deref().map(files::resolve) {
            self.watch.add(file.clone())?;
            self.content_file = Some(file);
        }
        // After a mistake the world starts over, whatever is mended.
        let mut earlier = take(&mut self.written);
        self.scenario = Scenario::load(&path)?;
        self.written = written.clone();
        let is_retuned = written.remove("params") != earlier.remove("params");
        self.are_params_saved |= is_retuned;
        Ok(take(&mut self.is_content_saved) || !is_retuned || written != earlier)
    }

    fn note(&mut self, changes: Vec<Change>) {
        if changes.is_empty() {
            return;
        }
        let project = self.brains.project.as_ref();
        let is_of_project =
            |path: &Path, file: fn(&Project) -> PathBuf| project.is_some_and(|it| file(it) == path);
        let mut is_source_saved = false;
        for Change { path, when } in changes {
            if path == self.scenario_file {
                self.is_scenario_saved = true;
            } else if self.content_file.as_ref() == Some(&path) {
                (self.is_scenario_saved, self.is_content_saved) = (true, true);
            } else if is_of_project(&path, |project| files::resolve(&project.params())) {
                self.are_params_saved = true;
            } else if is_of_project(&path, Project::marker) {
                self.is_marker_saved = true;
            } else {
                (self.source_saved, self.is_answer_due, is_source_saved) = (when, true, true);
            }
        }
        // Any save may mend a failure: the scenario has the limits, and the parameters must suit the build.
        let is_stale =
            |origin, hash: &Option<u64>| is_source_saved || hash.is_none() || self.stale.contains(origin);
        let stale = self.in_play.iter().filter(|(origin, hash)| is_stale(origin, hash));
        self.stale = stale.map(|(origin, _)| origin.clone()).collect();
        // The one whose own file was saved last is most likely the one that has changed.
        self.stale
            .sort_by_cached_key(|origin| self.brains.main_file(origin)?.metadata().ok()?.modified().ok());
        if is_source_saved {
            self.brains.forget_builds_but(|origin| self.in_play.contains_key(origin));
        }
    }
}
