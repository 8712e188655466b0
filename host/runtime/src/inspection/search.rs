//! Finds entities by any part of a name, a kind, a brain or what they are doing.

use glam::DVec3;
use serde::Serialize;

use super::crowd::doing;
use crate::simulation::{EntityView, Simulation};
use crate::types::{EntityId, Name};

const MOST_FOUND: usize = 50;

#[derive(Serialize)]
pub(crate) struct Results {
    total: usize,
    found: Vec<Found>,
}

#[derive(Serialize)]
struct Found {
    name: String,
    kind: String,
    brain: Option<String>,
    doing: Option<Name>,
    at: DVec3,
}

/// Those that have every word of `text`, in entity order.
fn matches<'a>(simulation: &'a Simulation, text: &str) -> impl Iterator<Item = EntityView<'a>> + use<'a> {
    let (words, mut labels) = (Vec::from_iter(text.split_whitespace().map(str::to_lowercase)), String::new());
    simulation.entities().filter(move |entity| {
        let doing = entity.mind().and_then(|(_, mob)| doing(simulation, &mob)).map(|name| &**name);
        let own = [entity.name(), entity.kind()].into_iter().chain(entity.brain()).chain(entity.add_ons());
        labels.clear();
        own.chain(doing).chain(entity.actions()).for_each(|label| labels.extend([label, " "]));
        let labels = labels.to_lowercase();
        words.iter().all(|word| labels.contains(word))
    })
}

pub(crate) fn search_in(simulation: &Simulation, text: &str) -> Results {
    let (mut all, typed, wanted) =
        (Vec::from_iter(matches(simulation, text)), text.trim(), text.trim().to_lowercase());
    all.sort_by_cached_key(|entity| {
        let name = entity.name().to_lowercase();
        [entity.name() == typed, name == wanted, name.starts_with(&wanted)].map(|holds| !holds)
    });
    let found = all.iter().take(MOST_FOUND).map(|entity| Found {
        name: entity.name().to_owned(),
        kind: entity.kind().to_owned(),
        brain: entity.brain().map(str::to_owned),
        doing: entity.mind().and_then(|(_, mob)| doing(simulation, &mob).cloned()),
        at: entity.position(),
    });
    Results { total: all.len(), found: found.collect() }
}

/// The match after or before an entity, going round. With no words, only mobs that have a brain match.
pub(crate) fn next_match(
    simulation: &Simulation,
    text: &str,
    from: Option<EntityId>,
    back: bool,
) -> Option<EntityId> {
    let all = matches(simulation, text).filter(|entity| entity.brain().is_some() || !text.trim().is_empty());
    let distance = |id: &EntityId| match (from, back) {
        (Some(from), false) => id.slot.wrapping_sub(from.slot).wrapping_sub(1),
        (Some(from), true) => from.slot.wrapping_sub(id.slot).wrapping_sub(1),
        (None, false) => id.slot,
        (None, true) => !id.slot,
    };
    all.map(|entity| entity.id()).min_by_key(distance)
}
