//! The brains of one run, all compiled before it starts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mobwright::world::Content;
use mobwright::{Brain, BrainError};

use crate::brains::{Origin, Prepared};
use crate::scenario::{BrainRef, Group, Verb};
use crate::{Brains, Scenario};

/// Each brain, by the name or path that the scenario gives.
pub(super) struct LoadedBrains(BTreeMap<PathBuf, LoadedBrain>);

struct LoadedBrain {
    origin: Origin,
    brain: Prepared,
    /// The ticks on which a spawn or a swap brings it in.
    used_on: Vec<u64>,
}

impl LoadedBrains {
    /// Fails if a file cannot be read, or a spawn's brain cannot be used. A swap's is refused only when its tick comes.
    pub(super) fn load(scenario: &Scenario, brains: &Brains) -> Result<Self> {
        let mut loaded = Self(BTreeMap::new());
        for group in &scenario.groups {
            for reference in group.brain.iter().chain(&group.add_ons) {
                loaded.add(reference, group.tick, scenario, brains)?;
            }
            loaded.brain_of(group, &scenario.content)?;
        }
        for step in &scenario.script {
            if let Verb::Swap { brain, .. } | Verb::Attach { add_on: brain, .. } = &step.verb {
                loaded.add(brain, step.tick, scenario, brains)?;
            }
        }
        Ok(loaded)
    }

    fn add(
        &mut self,
        reference: &BrainRef,
        tick: u64,
        scenario: &Scenario,
        brains: &Brains,
    ) -> Result<&LoadedBrain> {
        use std::collections::btree_map::Entry::{Occupied, Vacant};
        let entry = match self.0.entry(reference.name_or_path.clone()) {
            Occupied(known) => known.into_mut(),
            Vacant(slot) => {
                let limits = scenario.limits.get(&reference.name).cloned().unwrap_or_default();
                let origin = brains.locate(slot.key()).map_err(|cause| reference.place.error(cause))?;
                let brain = brains.prepare(&origin, &limits).map_err(|cause| reference.place.error(cause))?;
                if let Err(BrainError::Settings(cause)) = brain {
                    // That is the scenario's fault, and not the brain's.
                    return Err(reference.place.error(cause));
                }
                slot.insert(LoadedBrain { origin, brain, used_on: Vec::new() })
            }
        };
        entry.used_on.push(tick);
        Ok(entry)
    }

    /// A spawn's brain with its add-ons. An error names the one that does not fit.
    pub(super) fn brain_of(&self, group: &Group, content: &Content) -> Result<Option<Brain>> {
        let mut whole: Option<Brain> = None;
        for reference in group.brain.iter().chain(&group.add_ons) {
            let LoadedBrain { origin, brain, .. } = &self.0[&reference.name_or_path];
            let joined =
                brain.clone().and_then(|part| whole.map_or(Ok(part.clone()), |it| it.with_add_ons([&part])));
            let usable = joined.and_then(|brain| brain.check(content).map(|()| brain));
            whole = Some(usable.map_err(|cause| reference.place.error(format_args!("{origin}: {cause}")))?);
        }
        Ok(whole)
    }

    pub(super) fn get(&self, reference: &BrainRef) -> Prepared {
        self.0[&reference.name_or_path].brain.clone()
    }

    /// Puts a new build in the place of the one that the scenario calls by its name.
    pub(super) fn replace(&mut self, brain: &Brain) {
        if let Some(entry) = self.0.get_mut(Path::new(brain.name())) {
            entry.brain = Ok(brain.clone());
        }
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.values().filter_map(|entry| entry.origin.file())
    }

    pub(super) fn usable(&self) -> impl Iterator<Item = (&Origin, &Brain)> {
        self.0.values().filter_map(|entry| Some((&entry.origin, entry.brain.as_ref().ok()?)))
    }

    /// The usable brains. Where two files share a name, a save made at `tick` most likely ran the one that came in last.
    pub(super) fn in_order_of_last_use(&self, tick: u64) -> Vec<Brain> {
        let mut entries: Vec<_> = self.0.values().collect();
        entries.sort_by_key(|entry| entry.used_on.iter().filter(|&&used| used < tick).max());
        entries.iter().filter_map(|entry| entry.brain.clone().ok()).collect()
    }
}
