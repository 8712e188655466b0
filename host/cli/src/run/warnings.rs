//! Warns of what a scenario may say, but most likely did not mean.

use std::collections::BTreeSet;

use mobwright::world::UnknownName;
use mobwright::{Brain, Cause, FaultKind};

use super::loaded_brains::LoadedBrains;
use crate::Scenario;
use crate::scenario::Verb;

pub(crate) const MOST_WARNINGS: usize = 8;

/// A tick past the end. `--ticks` may still reach it.
pub(super) fn warn_of_ticks_past_the_end(scenario: &Scenario, end: u64) {
    let groups = scenario.groups.iter().map(|group| (&group.place, group.tick));
    let steps = scenario.script.iter().map(|step| (&step.place, step.tick));
    let expectations = scenario.expectations.iter().filter(|expectation| expectation.event != "end");
    let spans = expectations.map(|expectation| (&expectation.place, *expectation.ticks.start()));
    let states = scenario.state_expectations.iter().map(|it| (&it.place, *it.ticks.start()));
    if let Some((place, tick)) = groups.chain(steps).chain(spans).chain(states).find(|&(_, tick)| tick >= end)
    {
        tracing::warn!("{place}: tick {tick} never comes in a run of {end} ticks");
    }
}

/// A name that no event of this run can have, so that `max = 0` always passes. It is no error, as other brains may have it.
pub(super) fn warn_of_unknown_names(scenario: &Scenario, loaded_brains: &LoadedBrains) {
    let of_brains = |section| {
        (section, loaded_brains.usable().flat_map(|(_, brain)| brain.manifest().names(section)).collect())
    };
    let vocabulary: [(_, BTreeSet<&str>); _] = [
        of_brains("goal"),
        of_brains("action"),
        of_brains("activity"),
        ("cause", Cause::ALL.iter().map(|cause| cause.name()).collect()),
        (
            "kind",
            scenario
                .content
                .kinds()
                .map(|(_, kind)| kind.name.as_str())
                .chain(FaultKind::ALL.iter().map(|it| it.name()))
                .collect(),
        ),
        ("item", scenario.content.items().map(|(_, item)| item.name.as_str()).collect()),
    ];
    let unknown_names = scenario.expectations.iter().flat_map(|expectation| {
        let own = expectation.fields.iter().map(|(key, value)| (key, value));
        let lists = own.clone().filter(|(key, _)| *key == "entities").filter_map(|(_, it)| it.as_array());
        let of_entities = lists.flatten().filter_map(|entity| entity.as_object()).flatten();
        own.chain(of_entities).filter_map(|(key, value)| {
            let (what, known) = vocabulary.iter().find(|(what, _)| what == key)?;
            let name = value.as_str().filter(|name| !known.contains(name))?;
            Some((&expectation.place, UnknownName::new(what, name, known.iter().copied())))
        })
    });
    for (place, unknown) in unknown_names.take(MOST_WARNINGS) {
        tracing::warn!("{place}: no event of this run can match: {unknown}");
    }
}

/// The known name that is one or two edits from this one. A looser likeness would raise false alarms, since a key need
/// not be declared.
fn slip_of<'a>(name: &str, known: impl Iterator<Item = &'a &'a str>) -> Option<&'a str> {
    let (name, most) = (name.to_lowercase(), (name.len() / 4).clamp(1, 2));
    let slips = known.filter(|it| it.len().abs_diff(name.len()) <= most);
    let nearest = slips.map(|it| (strsim::osa_distance(&name, &it.to_lowercase()), *it)).min();
    nearest.filter(|(edits, _)| *edits <= most).map(|(_, it)| it)
}

/// A key that no brain of the run declares, or a signal that none hears, where one nearly does.
pub(super) fn warn_of_near_misses(scenario: &Scenario, loaded_brains: &LoadedBrains) {
    let declared =
        |section| loaded_brains.usable().flat_map(move |(_, brain)| brain.manifest().names(section));
    let keys: BTreeSet<&str> =
        declared("key").chain(mobwright::inspect::host_keys().map(|(key, _)| key)).collect();
    let [params, signals] = ["param", "signal"].map(|section| BTreeSet::from_iter(declared(section)));

    let spawned =
        scenario.groups.iter().flat_map(|group| group.blackboard.iter().map(|(key, _)| (&group.place, key)));
    let set = scenario.script.iter().filter_map(|step| match &step.verb {
        Verb::Set { key, .. } => Some((&step.place, key)),
        _ => None,
    });
    let mut seen = BTreeSet::new();
    let undeclared = spawned.chain(set).filter(|(_, key)| !keys.contains(key.as_str()) && seen.insert(*key));
    let of_keys = undeclared.filter_map(|(place, key)| {
        let near = slip_of(key, params.iter().chain(&keys))?;
        let advice = if keys.contains(near) {
            format!("did you mean `{near}`?")
        } else {
            format!("`{near}` is a parameter, and goes under `params`")
        };
        Some((place, format!("no brain of this run declares the key `{}`; {advice}", key.escape_debug())))
    });
    let of_signals = scenario.script.iter().filter_map(|step| match &step.verb {
        Verb::Signal { name, .. } if !signals.contains(name.as_str()) => {
            let unknown = UnknownName::new("signal", name, signals.iter().copied());
            Some((&step.place, format!("no brain of this run hears it: {unknown}")))
        }
        _ => None,
    });
    for (place, warning) in of_keys.chain(of_signals).take(MOST_WARNINGS) {
        tracing::warn!("{place}: {warning}");
    }
}

/// A power that an offspring's brain has, and can never use.
pub(super) fn warn_of_powers_that_parents_lack(loaded_brains: &LoadedBrains) {
    let pairs = loaded_brains.usable().flat_map(|(_, parent)| {
        let is_its_own = |child: &&Brain| parent.manifest().offspring_brains().any(|it| it == child.name());
        Vec::from_iter(loaded_brains.of_offspring().filter(is_its_own).map(|child| (parent, child)))
    });
    let lacked = pairs.flat_map(|(parent, child)| {
        let lacked = child.powers().filter(|&power| parent.powers().all(|own| own != power));
        lacked.map(|power| (parent.name(), child.name(), power.name()))
    });
    for (parent, child, power) in lacked.take(MOST_WARNINGS) {
        tracing::warn!(
            "a `{child}` that `{parent}` spawns cannot use the power `{power}` unless `{parent}` is granted it too"
        );
    }
}
