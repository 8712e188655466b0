//! The mobs that brains spawn: which brain each gets, and how many there may be.

use std::collections::BTreeMap;

use glam::DVec3;
use mobwright_world::Mover;
use serde::{Deserialize, Serialize};

use super::powers::{Refusal, require};
use super::{Simulation, Spawn};
use crate::brain::Brain;
use crate::manifest::check_entry;
use crate::mob::Offspring;
use crate::scene::Scene;
use crate::store::{Lineage, Mind};
use crate::types::{
    Act, ActIntent, Bodies, BrainError, CommandError, EntityId, EventKind, MAX_ENTITIES, Name, Powers,
    Reason, check_name, unknown,
};

const SPAWN_RANGE: f64 = 8.0;
/// How far up or down an offspring is moved to find room.
const SPAWN_LEEWAY: i32 = 3;

/// A spawn that is within its bounds.
#[derive(Clone, Serialize, Deserialize)]
struct Birth {
    offspring: Offspring,
    lineage: Lineage,
}

/// The spawns of the last tick that the game has yet to perform.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Births {
    by_parent: BTreeMap<EntityId, Vec<Birth>>,
    /// They count against a brain's limit from when they are asked for.
    #[serde(skip)]
    promised: Descendants,
}

impl Births {
    /// Each with its parent.
    pub fn waiting(&self) -> impl Iterator<Item = impl Serialize> {
        self.by_parent.iter().flat_map(|(parent, births)| births.iter().map(move |birth| (parent, birth)))
    }

    /// For those from a save. All else is checked as in any spawn.
    pub fn is_valid(&self) -> bool {
        let mut groups = self.by_parent.values().flatten().flat_map(|birth| &birth.offspring.group);
        groups.all(|name| check_name(name).is_ok())
    }
}

/// How many living mobs descend from each brain. It is worked out again from a save.
#[derive(Clone, Default)]
pub(super) struct Descendants(BTreeMap<Name, u64>);

impl Descendants {
    fn of(&self, lineage: &Lineage) -> u64 {
        self.0.get(&lineage.founder).copied().unwrap_or(0)
    }

    fn count(&mut self, lineage: &Lineage) {
        *self.0.entry(lineage.founder.clone()).or_default() += 1;
    }

    pub fn add(&mut self, mind: &Mind) {
        mind.extras().lineage.iter().for_each(|lineage| self.count(lineage));
    }

    pub fn remove(&mut self, mind: &Mind) {
        if let Some(count) = mind.extras().lineage.as_ref().and_then(|it| self.0.get_mut(&it.founder)) {
            *count -= 1;
        }
    }
}

/// `spawner` is the brain or the add-on that asks, and `inherited` the parent's own lineage.
fn lineage_of(inherited: Option<Lineage>, spawner: &Brain, has_own_brain: bool) -> Lineage {
    let limit = spawner.limits().offspring;
    let first = || Lineage { founder: spawner.shared_name(), limit, powers: Powers::ALL };
    let Lineage { founder, limit: of_founder, powers } = inherited.unwrap_or_else(first);
    Lineage {
        limit: if *founder == *spawner.name() { limit } else { limit.min(of_founder) },
        // With its parent's brain it has just its parent's grants, and follows them through swaps and add-ons.
        powers: if has_own_brain { powers } else { powers.shared_with(spawner.terms().powers) },
        founder,
    }
}

/// The place that was asked for if there is room, and otherwise where the body can stay just above or below it.
fn birthplace(scene: &Scene, parent: EntityId, &Offspring { ref kind, at, .. }: &Offspring) -> Option<DVec3> {
    let here = scene.entities.get(parent)?.body.position;
    let kind = scene.content.kind(scene.content.kind_id(kind).ok()?);
    let is_free =
        |at: &DVec3| at.distance(here) <= SPAWN_RANGE && scene.terrain.has_room(kind.width, kind.height, *at);
    let mover = Mover::of_kind(kind, kind.width, kind.height);
    Some(at).filter(is_free).or_else(|| scene.terrain.resting_spot(&mover, at, SPAWN_LEEWAY).filter(is_free))
}

fn blame_on_offspring(cause: impl std::fmt::Display) -> String {
    format!("its offspring: {cause}")
}

impl Simulation {
    /// Lets other brains' offspring have this one. It takes the place of any of the same name.
    pub fn add_brain(&mut self, brain: &Brain) -> Result<(), BrainError> {
        self.check(brain)?;
        self.added_brains.insert(brain.shared_name(), brain.clone());
        Ok(())
    }

    /// Settles a spawn that is granted: gives birth, or asks the game to.
    pub(super) fn ask_for_birth(
        &mut self,
        parent: EntityId,
        part: u8,
        offspring: Offspring,
    ) -> Result<(), Refusal> {
        let (brain, mind) = self.mind_of(parent).map_err(|_| Reason::Precondition)?;
        let has_own_brain = offspring.brain.as_ref().is_none_or(|name| **name == *brain.name());
        let lineage = lineage_of(mind.extras().lineage.clone(), brain.part(part), has_own_brain);
        let has_room = self.descendants.of(&lineage) + self.births.promised.of(&lineage) < lineage.limit;
        require(has_room && self.scene.entities.len() < MAX_ENTITIES, Reason::UnsuitableConditions)?;
        require(self.scene.content.kind_id(&offspring.kind).is_ok(), Reason::MissingInfrastructure)?;
        let at = birthplace(&self.scene, parent, &offspring).ok_or(Reason::NoValidPlacement)?;
        let birth = Birth { offspring: Offspring { at, ..offspring }, lineage };
        if self.config.bodies == Bodies::Host {
            return self.give_birth(parent, birth).map_err(Refusal::Fault);
        }
        self.check_offspring(parent, &birth.offspring).map_err(Refusal::Fault)?;
        self.intents
            .acts
            .push(ActIntent { who: parent, act: Act::Spawn { kind: birth.offspring.kind.clone(), at } });
        self.births.promised.count(&birth.lineage);
        self.births.by_parent.entry(parent).or_default().push(birth);
        Ok(())
    }

    /// Carries out a spawn for the game.
    pub(super) fn perform_birth(
        &mut self,
        parent: EntityId,
        kind: &str,
        at: DVec3,
    ) -> Result<(), CommandError> {
        let waiting = self.births.by_parent.get(&parent).into_iter().flatten();
        let found = waiting.enumerate().find(|(_, it)| it.offspring.kind == kind && it.offspring.at == at);
        let stale = || CommandError::BadValue("it asked for no such spawn in the last tick".to_owned());
        let (index, birth) = found.ok_or_else(stale)?;
        self.give_birth(parent, birth.clone()).map_err(CommandError::BadValue)?;
        self.births.by_parent.entry(parent).or_default().remove(index);
        Ok(())
    }

    pub fn has_added(&self, name: &str) -> bool {
        self.added_brains.contains_key(name)
    }

    /// The parent's own; or else the one that the game has added under that name, or that some mob runs. Where names
    /// are paths, one in the parent's folder goes first.
    fn brain_for(&self, parent: EntityId, offspring: &Offspring) -> Result<Brain, String> {
        let own = self.minds.brain_of(parent);
        let name = offspring.brain.as_deref().or(own.map(Brain::name)).unwrap_or_default();
        let running = || self.minds.groups().map(|(_, group)| &group.brain);
        let known = || own.into_iter().chain(self.added_brains.values()).chain(running());
        let beside = own.and_then(|own| own.name().rsplit_once('/')).map(|(at, _)| format!("{at}/{name}"));
        let called = |name: &str| known().find(|brain| brain.name() == name);
        beside.as_deref().and_then(called).or_else(|| called(name)).cloned().ok_or_else(|| {
            let unknown = unknown("brain", name, known().map(Brain::name));
            format!("the game has not added its offspring's brain: {unknown}")
        })
    }

    /// Finds what [`Self::give_birth`] would, so that the parent is blamed for it and not the game.
    fn check_offspring(&self, parent: EntityId, offspring: &Offspring) -> Result<(), String> {
        let brain = self.brain_for(parent, offspring)?;
        for (key, value) in &offspring.keys {
            check_entry(key, value).map_err(blame_on_offspring)?;
            brain.manifest().keys.check_declared(key, value).map_err(blame_on_offspring)?;
        }
        if !offspring.params.is_empty() {
            brain.check_params(&offspring.params, &self.scene.content).map_err(blame_on_offspring)?;
        }
        Ok(())
    }

    /// The error is the parent's fault: a key or a parameter that does not suit the offspring's brain.
    /// [`Self::copy_shared_keys`] must follow.
    fn give_birth(&mut self, parent: EntityId, Birth { offspring, lineage }: Birth) -> Result<(), String> {
        let brain = self.brain_for(parent, &offspring)?;
        let Offspring { kind, at, group, keys, params, .. } = offspring;
        let spawn = Spawn { brain: Some(brain), blackboard: keys, params, ..Spawn::new(kind, at) };
        let id = self.spawn_ungrouped(&spawn).map_err(blame_on_offspring)?;
        if let Ok((_, mind)) = self.mind_of(id) {
            mind.extras_mut().lineage = Some(lineage);
        }
        self.count_descendant(id);
        match group.and_then(|name| self.group_called(parent, &name)) {
            Some(group) => self.join(id, Some(&group)),
            None => _ = self.join_default_group(id),
        }
        if let [Some(mob), Some(by)] = [id, parent].map(|id| self.scene.entities.reference_to(id)) {
            self.emit(EventKind::Spawn { mob, kind: spawn.kind.into(), by });
        }
        Ok(())
    }

    pub fn count_descendant(&mut self, id: EntityId) {
        if let Some((_, page, row)) = self.scene.entities.get(id).and_then(|mob| self.minds.find(mob)) {
            self.descendants.add(&page.minds[row]);
        }
    }
}
