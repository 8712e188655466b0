//! All that is slow in `dev`, done on a thread of its own so that the world keeps running.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{SendError, Sender};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use mobwright::Brain;
use xxhash_rust::xxh3::xxh3_64;

use crate::project::{Change, Profile, Project, Watch};
use crate::scenario::MAX_TICKS;
use crate::{Brains, Run, RunOptions, Scenario, files};

pub(super) enum Update {
    /// The source was saved.
    Built(Result<Build>),
    /// The scenario was saved. The run comes with the hash of the component that it has.
    Started(Result<(Box<Run>, u64)>),
}

pub(super) struct Build {
    pub(super) brain: Brain,
    pub(super) hash: u64,
    pub(super) saved: Instant,
}

pub(super) struct Builder {
    project: Project,
    brains: Brains,
    options: RunOptions,
    watch: Watch,
    /// The last that could be read.
    scenario: Scenario,
    scenario_file: PathBuf,
    /// When the source was saved, if that has not been built yet.
    source_saved: Option<Instant>,
    is_scenario_saved: bool,
}

impl Builder {
    pub(super) fn new(
        project: Project,
        path: &Path,
        mut brains: Brains,
        options: RunOptions,
    ) -> Result<Self> {
        let scenario_file = files::resolve(path);
        let watch = Watch::new(project.sources().into_iter().chain([scenario_file.clone()]).collect())?;
        let scenario = load(path, &project)?;
        brains.own = Some(project.component());
        let source_saved = Some(Instant::now());
        Ok(Self {
            project,
            brains,
            options,
            watch,
            scenario,
            scenario_file,
            source_saved,
            is_scenario_saved: true,
        })
    }

    /// Builds and starts once, and then again on every save, for as long as anybody listens.
    pub(super) fn work(mut self, updates: &Sender<Update>) -> Result<(), SendError<Update>> {
        let (mut stored, mut is_start_due) = (None, false);
        loop {
            if std::mem::take(&mut self.is_scenario_saved) {
                let loaded = load(&self.scenario.path, &self.project);
                is_start_due = loaded.is_ok();
                match loaded {
                    Ok(scenario) => self.scenario = scenario,
                    Err(error) => updates.send(Update::Started(Err(error)))?,
                }
                // The scenario sets the limits, which may be what the first build failed on.
                self.source_saved = self.source_saved.or(stored.is_none().then(Instant::now));
            }
            if let Some(saved) = self.source_saved.take() {
                let compiled = self.project.compile(Profile::Dev);
                let meanwhile = self.watch.poll();
                self.note(meanwhile);
                // What was built may have been half written, and is out of date anyway.
                if self.source_saved.is_some() {
                    continue;
                }
                let built = compiled.and_then(|component| self.prepare(&component, saved));
                stored = built.as_ref().map(|build| build.hash).ok().or(stored);
                updates.send(Update::Built(built))?;
            }
            if let Some(hash) = stored.filter(|_| is_start_due) {
                let started = Run::start(&self.scenario, &self.brains.without_compiled(), &self.options());
                // The brain may be at fault, so its next build tries again.
                is_start_due = started.is_err();
                updates.send(Update::Started(started.map(|run| (Box::new(run), hash))))?;
            }
            if !self.is_scenario_saved {
                let changes = self.watch.wait();
                self.note(changes);
            }
        }
    }

    fn note(&mut self, changes: Vec<Change>) {
        for Change { path, when } in changes {
            if path == self.scenario_file {
                self.is_scenario_saved = true;
            } else {
                self.source_saved = Some(when);
            }
        }
    }

    fn prepare(&self, component: &[u8], saved: Instant) -> Result<Build> {
        let name = self.project.name();
        let limits = self.scenario.limits.get(name).cloned().unwrap_or_default();
        let loaded = self.brains.engine().prepare(name, component, &limits);
        let brain = loaded.with_context(|| format!("{name} compiles, but does not load"))?;
        self.project.store(component)?;
        Ok(Build { brain, hash: xxh3_64(component), saved })
    }

    /// A scenario need not have a length, since `dev` plays on regardless.
    fn options(&self) -> RunOptions {
        RunOptions { ticks: Some(MAX_TICKS), ..self.options.clone() }
    }
}

fn load(path: &Path, project: &Project) -> Result<Scenario> {
    let (scenario, name) = (Scenario::load(path)?, project.name());
    ensure!(
        scenario.names_brain(name),
        "{}: nothing in it has this project's brain; give a spawn `brain = {name:?}`",
        path.display()
    );
    Ok(scenario)
}
