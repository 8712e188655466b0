//! All of a simulation's state, copied out and put back.

use super::{Births, SentSignal, Simulation};
use crate::brain::{Brain, Terms};
use crate::deciding::{FuelState, Origin, RetryState, migrate_data};
use crate::embedding::VerbNames;
use crate::manifest::Layout;
use crate::mob::Outbox;
use crate::paths::Paths;
use crate::scene::Scene;
use crate::stock_game::Arrows;
use crate::store::Pages;
use crate::types::{HostConfig, Name, ResumeError};

/// It shares nothing with the simulation, and has no brain's code.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub config: HostConfig,
    pub scene: Scene,
    pub verb_names: VerbNames,
    pub arrows: Arrows,
    pub paths: Paths,
    pub signals: Vec<SentSignal>,
    pub births: Births,
    pub groups: Vec<GroupSnapshot>,
    pub added_brains: Vec<BrainSnapshot>,
}

/// What tells one brain from another.
#[derive(Clone)]
pub(crate) struct BrainSnapshot {
    /// The name and fingerprint of the brain, and then of each add-on.
    pub builds: Vec<(Name, u128)>,
    /// Of each, by name.
    pub terms: Vec<(Name, Terms)>,
}

impl BrainSnapshot {
    fn of(brain: &Brain) -> Self {
        Self { builds: brain.builds(), terms: brain.terms_by_part() }
    }

    fn is_of(&self, brain: &Brain) -> bool {
        self.builds == brain.builds() && self.terms == brain.terms_by_part()
    }
}

impl Snapshot {
    /// The brain of each group, and then each that was added.
    pub fn brains(&self) -> impl Iterator<Item = &BrainSnapshot> {
        self.groups.iter().map(|group| &group.brain).chain(&self.added_brains)
    }
}

#[derive(Clone)]
pub(crate) struct GroupSnapshot {
    pub brain: BrainSnapshot,
    pub retry_states: Vec<RetryState>,
    pub layout: Layout,
    pub pages: Pages,
    pub fuel_states: Vec<FuelState>,
}

impl Simulation {
    pub fn snapshot(&self) -> Snapshot {
        let groups = self.minds.groups().map(|(_, group)| GroupSnapshot {
            brain: BrainSnapshot::of(&group.brain),
            retry_states: group.retry_states.clone(),
            layout: group.brain.manifest().layout.clone(),
            pages: group.pages.clone(),
            fuel_states: group.fuel_states(),
        });
        Snapshot {
            config: self.config.clone(),
            scene: Scene { watched: None, public_minds: Default::default(), ..Scene::clone(&self.scene) },
            verb_names: self.verb_names.clone(),
            arrows: self.stock.arrows.clone(),
            paths: self.paths.clone(),
            signals: self.signals.clone(),
            births: self.births.clone(),
            groups: groups.collect(),
            added_brains: self.added_brains.values().map(BrainSnapshot::of).collect(),
        }
    }

    /// As [`Snapshot::brains`] lists them.
    pub fn brains(&self) -> Vec<Brain> {
        self.minds
            .groups()
            .map(|(_, group)| &group.brain)
            .chain(self.added_brains.values())
            .cloned()
            .collect()
    }

    /// `brains` has one for each of [`Snapshot::brains`].
    pub fn restore(snapshot: Snapshot, brains: &[Brain]) -> Result<Self, ResumeError> {
        let brains = Vec::from_iter(
            snapshot.brains().zip(brains).map(|(saved, brain)| brain.inheriting(&saved.terms)),
        );
        let is_unchanged = snapshot.brains().zip(&brains).all(|(saved, brain)| saved.is_of(brain));
        let Snapshot { config, scene, verb_names, arrows, paths, signals, births, groups, added_brains: _ } =
            snapshot;
        let added_brains =
            brains.iter().skip(groups.len()).map(|brain| (brain.shared_name(), brain.clone())).collect();
        let mut restored =
            Self { verb_names, paths, signals, births, added_brains, ..Self::new(scene, config) };
        restored.stock.arrows = arrows;

        let (Self { scene, minds, descendants, .. }, mut outbox) = (&mut restored, Outbox::default());
        for (saved, brain) in groups.into_iter().zip(&brains) {
            saved.pages.minds().for_each(|mind| descendants.add(mind));
            let refuse = |cause| ResumeError::Brain { name: brain.name().to_owned(), cause };
            let origin = Origin::new(&saved.layout, &saved.brain.builds, brain);
            let data = migrate_data(saved.pages.minds(), &origin, brain).map_err(refuse)?;
            let key = minds.open(brain, &scene.content).map_err(|cause| refuse(cause.into()))?;
            let builds = brain.builds();
            let then = saved.retry_states.iter().zip(&saved.brain.builds);
            for ((part, build), (&retry_state, old_build)) in brain.parts().zip(&builds).zip(then) {
                if build == old_build {
                    minds.resume_retry_state(part, retry_state);
                }
            }
            if let Some(group) = minds.group_mut(key).filter(|_| builds == saved.brain.builds) {
                group.resume(saved.fuel_states);
            }
            minds.hand_over(scene, saved.pages, &origin, &data, key, &mut outbox);
        }
        restored.carry_out(vec![outbox]);
        if !is_unchanged {
            restored.join_default_groups();
            restored.copy_shared_keys();
        }
        restored.verb_requests.recall_runs_under_way(&restored.minds);
        Ok(restored)
    }
}
