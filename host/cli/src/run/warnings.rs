//! Warns of what a scenario may say, but most likely did not mean.

use std::collections::BTreeSet;

use mobwright::Cause;
use mobwright::world::UnknownName;

use super::loaded_brains::LoadedBrains;
use crate::Scenario;

const MOST_WARNINGS: usize = 8;

/// A tick past the end. `--ticks` may still reach it.
pub(super) fn warn_of_ticks_past_the_end(scenario: &Scenario, end: u64) {
    let groups = scenario.groups.iter().map(|group| (&group.place, group.tick));
    let steps = scenario.script.iter().map(|step| (&step.place, step.tick));
    let expectations = scenario.expectations.iter().filter(|expectation| expectation.event != "end");
    let spans = expectations.map(|expectation| (&expectation.place, *expectation.ticks.start()));
    if let Some((place, tick)) = groups.chain(steps).chain(spans).find(|&(_, tick)| tick >= end) {
        tracing::warn!("{place}: tick {tick} never comes in a run of {end} ticks");
    }
}

/// A name that no event of this run can have, which meets `max = 0` for nothing. Other brains may have it.
pub(super) fn warn_of_unknown_names(scenario: &Scenario, loaded_brains: &LoadedBrains) {
    let of_brains = |section| {
        (section, loaded_brains.usable().flat_map(|(_, brain)| brain.manifest().names(section)).collect())
    };
    let vocabulary: [(_, BTreeSet<&str>); _] = [
        of_brains("goal"),
        of_brains("action"),
        of_brains("activity"),
        ("cause", Cause::ALL.iter().map(|cause| cause.name()).collect()),
        ("item", scenario.content.items().map(|(_, item)| item.name.as_str()).collect()),
    ];
    let unknown_names = scenario.expectations.iter().flat_map(|expectation| {
        expectation.fields.iter().filter_map(|(key, value)| {
            let (what, known) = vocabulary.iter().find(|(what, _)| what == key)?;
            let name = value.as_str().filter(|name| !known.contains(name))?;
            Some((&expectation.place, UnknownName::new(what, name, known.iter().copied())))
        })
    });
    for (place, unknown) in unknown_names.take(MOST_WARNINGS) {
        tracing::warn!("{place}: no event of this run can match: {unknown}");
    }
}
