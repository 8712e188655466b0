//! Finds, before a run, the expectations on state that could never match. With `max = 0` they would always pass.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use mobwright::Brain;

use super::loaded_brains::LoadedBrains;
use super::warnings::MOST_WARNINGS;
use crate::Scenario;
use crate::scenario::{BrainRef, Condition, Spot, Subject, Verb, unknown_name_message};

/// Brains and add-ons, by the name or path that the scenario gives.
type BrainSet<'a> = BTreeMap<&'a Path, &'a BrainRef>;

pub(super) fn check_names(scenario: &Scenario, loaded_brains: &LoadedBrains) -> Result<()> {
    if scenario.state_expectations.is_empty() {
        return Ok(());
    }
    let brains_of = possible_brains(scenario);
    let mut warnings = Vec::new();
    for expectation in &scenario.state_expectations {
        let (who, own) = (&expectation.who, &brains_of[&*expectation.who]);
        // An offspring may have any brain of the run.
        let is_offspring = scenario.offspring.contains(who);
        for (place, condition) in &expectation.conditions {
            let (section, name) = match condition {
                Condition::Near { spot: Spot::Position(at), .. } if !scenario.terrain.knows(*at) => {
                    warnings.push(format!("{place}: {at} is outside the world"));
                    continue;
                }
                Condition::Near { .. } | Condition::InWater(_) | Condition::OnGround(_) => continue,
                _ if own.is_empty() && !is_offspring => {
                    let cause = format!("{who:?} has no brain, so it has no goal, action or blackboard");
                    return Err(place.error(cause));
                }
                Condition::Holds { .. } => continue,
                Condition::Goal(goal) => ("goal", goal),
                Condition::Action(action) => ("action", action),
            };
            let has = |brain: &Brain| brain.manifest().names(section).any(|known| known == name);
            // A brain that does not load may be meant to have it.
            if own.values().any(|brain| loaded_brains.get(brain).ok().is_none_or(|brain| has(&brain))) {
                continue;
            }
            let all = loaded_brains.usable().flat_map(|(_, brain)| brain.manifest().names(section));
            let known: BTreeSet<&str> = all.collect();
            match known.contains(&**name) {
                true if is_offspring => {}
                true => warnings.push(format!("{place}: no brain of {who:?} has the {section} `{name}`")),
                false if known.is_empty() => {
                    return Err(place.error(format_args!("no brain of this run has any {section}")));
                }
                false => return Err(place.error(unknown_name_message(section, name, known.iter().copied()))),
            }
        }
    }
    warnings.iter().take(MOST_WARNINGS).for_each(|warning| tracing::warn!("{warning}"));
    Ok(())
}

/// For each entity that a `state` names, all that it spawns with or that a step may give it.
fn possible_brains(scenario: &Scenario) -> BTreeMap<&str, BrainSet<'_>> {
    fn entry(brain: &BrainRef) -> (&Path, &BrainRef) {
        (&brain.name_or_path, brain)
    }
    let mut of_entity: BTreeMap<&str, BrainSet> =
        scenario.state_expectations.iter().map(|it| (&*it.who, BrainSet::new())).collect();
    for group in &scenario.groups {
        for name in group.names() {
            if let Some(brains) = of_entity.get_mut(&*name) {
                brains.extend(group.brain.iter().chain(&group.add_ons).map(entry));
            }
        }
    }
    let mut given_to_many = BrainSet::new();
    for step in &scenario.script {
        if let Verb::Swap { subject, brain } | Verb::Attach { subject, add_on: brain } = &step.verb {
            let brains = match subject {
                Subject::Mob(who) => of_entity.get_mut(&**who),
                Subject::Brain(_) => Some(&mut given_to_many),
            };
            brains.into_iter().for_each(|brains| brains.extend([entry(brain)]));
        }
    }
    of_entity.values_mut().filter(|own| !own.is_empty()).for_each(|own| own.extend(&given_to_many));
    of_entity
}
