//! Which of its powers a mob can use, and when one was denied.

use std::collections::BTreeSet;

use crate::brain::Brain;
use crate::mob::View;
use crate::types::{Event, EventKind, Item, Power, Value};

pub(super) struct Grants<'a> {
    pub mob: View<'a>,
    pub brain: &'a Brain,
    /// Its latest, oldest first.
    pub events: &'a [&'a Event],
}

/// Of the built-in actions, only one that is told to teleport uses a power.
fn may_use_powers(action: &Item) -> bool {
    action.properties.iter().any(|(key, value)| {
        key.starts_with("teleport") || (key == "type" && matches!(value, Value::Text(it) if it == "custom"))
    })
}

impl Grants<'_> {
    /// Why one part of its brain cannot use a power.
    fn obstacle(&self, part: u8, power: Power) -> Option<String> {
        let (part, lineage) = (self.brain.part(part), &self.mob.mind().extras().lineage);
        if part.terms().powers.has(power) {
            let is_lacked = lineage.as_ref().is_some_and(|lineage| !lineage.powers.has(power));
            is_lacked.then(|| "its parent lacked it, and an offspring has no more than its parent".to_owned())
        } else {
            Some(format!("the game has not granted it to `{}`", part.name()))
        }
    }

    /// Whether every part that declares a power can use it, and the answer to "why not?".
    pub fn power(&self, power: Power) -> (bool, Vec<String>) {
        let declared = self.mob.manifest.powers.iter().filter(|declared| declared.power == power);
        let mut lines = Vec::new();
        for it in declared.clone() {
            lines.push(match self.obstacle(it.part, power) {
                Some(obstacle) => format!("Using it does nothing: {obstacle}."),
                None => format!("It is granted to `{}`.", self.brain.part(it.part).name()),
            });
            for (what, names) in [("kinds", &it.kinds), ("brains", &it.brains), ("blocks", &it.blocks)] {
                let names = Vec::from_iter(names.iter().map(|name| format!("`{name}`"))).join(", ");
                lines.extend((!names.is_empty()).then(|| format!("Its {what}: {names}.")));
            }
        }
        let is_denial =
            |event: &&&Event| matches!(event.kind, EventKind::Denied { power: it, .. } if it == power);
        let denial = self.events.iter().rfind(is_denial);
        lines.extend(denial.map(|event| format!("It was last denied on tick {}.", event.tick)));
        (declared.clone().all(|it| self.obstacle(it.part, power).is_none()), lines)
    }

    /// The powers that were denied while an action ran, and still would be.
    pub fn denied_to(&self, action: u16) -> Vec<String> {
        let (manifest, named) = (self.mob.manifest, &self.mob.manifest.actions[usize::from(action)]);
        if !manifest.items("action").nth(action.into()).is_some_and(may_use_powers) {
            return Vec::new();
        }
        // From now backwards, since its start may be older than the events.
        let mut is_running = self.mob.running().states().any(|(running, _)| running == action);
        let (mut seen, mut lines) = (BTreeSet::new(), Vec::new());
        for Event { tick, kind } in self.events.iter().rev() {
            match kind {
                EventKind::ActionStop { action, .. } if *action == named.name => is_running = true,
                EventKind::ActionStart { action, .. } if *action == named.name => is_running = false,
                EventKind::Denied { power, .. } if is_running && seen.insert(power.name()) => {
                    lines.extend(self.obstacle(named.part, *power).map(|obstacle| {
                        format!(
                            "The power `{}` was denied on tick {tick}, while it ran: {obstacle}.",
                            power.name()
                        )
                    }));
                }
                _ => {}
            }
        }
        lines
    }
}
