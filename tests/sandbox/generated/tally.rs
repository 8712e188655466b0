//! Counts what the brains bring about, to show that they reach every fault, limit, deed and power.

use std::collections::BTreeMap;

use mobwright::{Cause, Event, EventKind};

/// How a fault's message names each sort of callback.
const PLACES: [&str; 12] = [
    "the planner",
    "probe",
    "hook",
    "sensor",
    "filter",
    "node",
    "the predicate",
    "the start",
    "the tick",
    "the stop",
    "the check",
    "the `while`",
];

/// All else that must come about, or the brains are too tame to prove anything.
const OUTCOMES: [&str; 26] = [
    "power: spawn",
    "power: despawn",
    "power: become",
    "power: teleport",
    "power: blocks",
    "power: blast",
    "power: denied",
    "deed: cue",
    "deed: signal",
    "deed: blow",
    "deed: door",
    "deed: pickup",
    "deed: drop",
    "deed: claim",
    "fault: trap",
    "fault: fuel",
    "fault: memory",
    "fault: bad_output",
    "quarantine",
    "load: fault",
    "load: refused",
    "swap: done",
    "swap: refused",
    "tick: deferred",
    "tick: logged",
    "tick: log lines dropped",
];

/// Words that some fault's message must have.
const CAUSES: [&str; 16] = [
    "`fuel_per_mob`",
    "`memory_bytes`",
    "`table_elements`",
    "`output_bytes`",
    "`blackboard_entries`",
    "`blackboard_bytes`",
    "`cooldowns`",
    "`data_bytes`",
    "unreachable",
    "call stack exhausted",
    "out of bounds",
    "out of range",
    "invented handle",
    "not a finite",
    "deeds for one mob",
    "end in the middle",
];

/// How often each thing has happened.
#[derive(Default)]
pub struct Tally(BTreeMap<String, u64>);

impl Tally {
    pub fn count(&mut self, what: impl Into<String>) {
        *self.0.entry(what.into()).or_default() += 1;
    }

    pub fn count_event(&mut self, event: &Event) {
        match &event.kind {
            EventKind::Fault { kind, message, .. } => {
                self.count(format!("fault: {}", kind.name()));
                let (place, cause) = message.split_once(": ").unwrap();
                let sort = PLACES.iter().find(|sort| place[3..].starts_with(**sort));
                self.count(format!("place: {}", sort.unwrap_or_else(|| panic!("a fault {place}"))));
                CAUSES
                    .iter()
                    .filter(|it| cause.contains(**it))
                    .for_each(|it| self.count(format!("cause: {it}")));
            }
            EventKind::Quarantine { .. } => self.count("quarantine"),
            _ if event.kind.mob().is_none_or(|mob| mob.name.starts_with("ok-")) => {}
            EventKind::Damage { cause: Cause::Melee, .. } => self.count("deed: blow"),
            EventKind::Damage { cause: Cause::Arrow, .. } => self.count("deed: shot"),
            EventKind::Death { .. } => self.count("deed: death"),
            EventKind::Door { .. } => self.count("deed: door"),
            EventKind::Pickup { .. } => self.count("deed: pickup"),
            EventKind::Drop { .. } => self.count("deed: drop"),
            EventKind::Claim { .. } => self.count("deed: claim"),
            EventKind::Cue { .. } => self.count("deed: cue"),
            EventKind::Signal { .. } => self.count("deed: signal"),
            EventKind::Spawn { .. } => self.count("power: spawn"),
            EventKind::Despawn { .. } => self.count("power: despawn"),
            EventKind::Become { .. } => self.count("power: become"),
            EventKind::Teleport { .. } => self.count("power: teleport"),
            EventKind::Block { .. } => self.count("power: blocks"),
            EventKind::Damage { cause: Cause::Blast, .. } => self.count("power: blast"),
            EventKind::Denied { .. } => self.count("power: denied"),
            _ => {}
        }
    }

    pub fn print(&self) {
        self.0.iter().for_each(|(what, times)| println!("{times:>8} {what}"));
    }

    /// What must come about, and has not.
    pub fn missing(&self) -> Vec<String> {
        let (places, causes) =
            (PLACES.map(|it| format!("place: {it}")), CAUSES.map(|it| format!("cause: {it}")));
        let wanted = places.into_iter().chain(causes).chain(OUTCOMES.map(str::to_owned));
        wanted.filter(|it| !self.0.contains_key(it)).collect()
    }
}
