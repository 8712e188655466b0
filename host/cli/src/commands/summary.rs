//! The few lines in which `run` tells a person what happened.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use mobwright::{Event, EventKind, Host};

use crate::console::counted;

/// The most swaps, faults and the like that get a line each, and the most goals or kinds in one line.
const MOST_SHOWN: usize = 8;

#[derive(Clone)]
pub(super) struct Summary {
    started: Instant,
    first_tick: u64,
    goals: BTreeMap<Arc<str>, u64>,
    hits: u64,
    deaths: u64,
    faults: u64,
    denials: u64,
    notes: Vec<String>,
    further_notes: u64,
}

impl Summary {
    pub(super) fn new(host: &Host) -> Self {
        Self {
            started: Instant::now(),
            first_tick: host.now(),
            goals: BTreeMap::new(),
            hits: 0,
            deaths: 0,
            faults: 0,
            denials: 0,
            notes: Vec::new(),
            further_notes: 0,
        }
    }

    pub(super) fn observe(&mut self, events: &[Event]) {
        for event in events {
            match &event.kind {
                EventKind::Goal { goal, .. } => *self.goals.entry(goal.clone()).or_default() += 1,
                EventKind::Damage { .. } => self.hits += 1,
                EventKind::Death { .. } => self.deaths += 1,
                EventKind::Fault { .. } => self.faults += 1,
                EventKind::Denied { .. } => self.denials += 1,
                _ => {}
            }
            match self.note(&event.kind) {
                Some(note) if self.notes.len() < MOST_SHOWN => {
                    self.notes.push(format!("tick {}: {note}", event.tick))
                }
                Some(_) => self.further_notes += 1,
                None => {}
            }
        }
    }

    /// What is worth a line of its own.
    fn note(&self, event: &EventKind) -> Option<String> {
        Some(match event {
            EventKind::Damage { mob, by: Some(by), .. } if self.hits == 1 => {
                format!("{} landed the first hit, on {}", by.name, mob.name)
            }
            EventKind::Death { mob, .. } if self.deaths == 1 => format!("{} was the first to die", mob.name),
            EventKind::Fault { mob, brain, kind, message, .. } if self.faults == 1 => {
                format!("the first fault ({}), of {brain} for {}: {message}", kind.name(), mob.name)
            }
            EventKind::Denied { mob, power, .. } if self.denials == 1 => {
                format!("the first power that was denied: `{}`, to {}", power.name(), mob.name)
            }
            EventKind::Quarantine { brain, .. } => format!("the brain {brain} was quarantined"),
            EventKind::Swap { brain, mobs, .. } => format!("{} took the brain {brain}", counted(mobs, "mob")),
            EventKind::Attach { brain, mobs, .. } => {
                format!("{} took the add-on {brain}", counted(mobs, "mob"))
            }
            EventKind::Detach { brain, mobs, .. } => {
                format!("{} gave up the add-on {brain}", counted(mobs, "mob"))
            }
            EventKind::SwapRefused { brain, message, .. } => {
                format!("the swap to {brain} was refused: {message}")
            }
            _ => return None,
        })
    }

    pub(super) fn lines(&self, scenario: &Path, host: &Host) -> Vec<String> {
        let ticks = counted(host.now() - self.first_tick, "tick");
        let resumed =
            if self.first_tick > 0 { format!(" from tick {}", self.first_tick) } else { String::new() };
        let seconds = self.started.elapsed().as_secs_f64();
        let mut lines =
            vec![format!("{}: {ticks}{resumed} in {seconds:.2} s, seed {}", scenario.display(), host.seed())];
        lines.extend(self.notes.iter().map(|note| format!("  {note}")));
        if self.further_notes > 0 {
            lines.push(format!("  and {} more like these; --events has them all", self.further_notes));
        }
        let mut survivors = BTreeMap::<_, u64>::new();
        for entity in host.entities() {
            let doing = entity.goal().map(|goal| format!(" ({goal})")).unwrap_or_default();
            *survivors.entry(format!("{}{doing}", entity.kind())).or_default() += 1;
        }
        let harm = [(self.hits, "hit"), (self.deaths, "death"), (self.faults, "fault")];
        lines.push(format!("Goals taken up: {}", commonest(self.goals.clone())));
        lines.push(format!("In all: {}", harm.map(|(count, noun)| counted(count, noun)).join(", ")));
        lines.push(format!("At the end: {}", commonest(survivors)));
        lines
    }
}

fn commonest(counts: BTreeMap<impl AsRef<str>, u64>) -> String {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let shown = counts.iter().take(MOST_SHOWN).map(|(name, count)| format!("{count} {}", name.as_ref()));
    let parts: Vec<_> = shown.chain((counts.len() > MOST_SHOWN).then(|| "and others".to_owned())).collect();
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}
