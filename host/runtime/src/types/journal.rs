//! The latest events and log lines of all mobs, so that one that is chosen later has a past.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec3;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::enums::Cause;
use super::event::{EventKind, MobRef};
use super::id::EntityId;

const MAX_ENTRIES: usize = 100_000;
const MAX_LINES: usize = 10_000;
const MAX_FATES: usize = 10_000;
/// So many mobs of a swap take about the room of one entry.
const MOBS_TO_AN_ENTRY: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub tick: u64,
    /// It came before that tick, and the inspector has shown the world with it.
    is_settled: bool,
}

impl Moment {
    fn at(tick: u64) -> Self {
        Self { tick, is_settled: false }
    }

    /// Whether it is part of a past in which `tick` runs next.
    pub fn is_before(self, tick: u64) -> bool {
        self.tick < tick || (self.tick == tick && self.is_settled)
    }
}

/// Whether a mob thinks at all. No event tells of all the changes in that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    NoGoal,
    HasGoal,
    /// After a fault, until this tick.
    Held(u64),
    NoAi,
    Quarantined,
}

pub(crate) enum Fact {
    Event(EventKind),
    /// An event of a brain, and in order the mobs that it touched.
    OfBrain(EventKind, Box<[EntityId]>),
    Standing {
        mob: EntityId,
        from: Standing,
        to: Standing,
    },
}

impl Fact {
    pub fn event(&self) -> Option<&EventKind> {
        if let Self::Event(kind) | Self::OfBrain(kind, _) = self { Some(kind) } else { None }
    }

    fn weight(&self) -> usize {
        if let Self::OfBrain(_, mobs) = self { 1 + mobs.len() / MOBS_TO_AN_ENTRY } else { 1 }
    }

    fn concerns(&self, id: EntityId) -> bool {
        match self {
            Self::Event(EventKind::Spawn { by, .. } | EventKind::Damage { by: Some(by), .. })
                if by.id == id =>
            {
                true
            }
            Self::Event(EventKind::Signal { mob: None, .. }) => true,
            Self::Event(kind) => kind.mob().is_some_and(|mob| mob.id == id),
            Self::OfBrain(_, mobs) => mobs.binary_search(&id).is_ok(),
            Self::Standing { mob, .. } => *mob == id,
        }
    }
}

/// How an entity came to be gone.
pub(crate) struct Fate {
    pub mob: MobRef,
    pub kind: String,
    pub at: DVec3,
    pub has_died: bool,
    /// A game that moves its own bodies gives none.
    pub cause: Option<Cause>,
    pub killer: Option<MobRef>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Line {
    tick: u64,
    level: &'static str,
    message: Arc<str>,
}

#[derive(Default)]
pub(crate) struct Journal {
    entries: VecDeque<(Moment, Fact)>,
    weight: usize,
    /// How many of the last entries [`Self::take_new`] has not given out.
    new: usize,
    /// It has all the entries after this tick.
    since: u64,
    lines: VecDeque<(EntityId, Line)>,
    fates: VecDeque<(Moment, Fate)>,
    /// Of those who have been killed, and are about to be removed.
    last_blows: FxHashMap<EntityId, (Cause, Option<MobRef>)>,
}

fn push<T>(ring: &mut VecDeque<T>, most: usize, item: T) {
    if ring.len() == most {
        ring.pop_front();
    }
    ring.push_back(item);
}

/// The last `most` of them, oldest first.
fn latest<T>(items: impl DoubleEndedIterator<Item = T>, most: usize) -> Vec<T> {
    let mut items: Vec<T> = items.rev().take(most).collect();
    items.reverse();
    items
}

impl Journal {
    pub fn since(since: u64) -> Self {
        Self { since, ..Self::default() }
    }

    pub fn add(&mut self, tick: u64, fact: Fact) {
        (self.weight, self.new) = (self.weight + fact.weight(), self.new + 1);
        self.entries.push_back((Moment::at(tick), fact));
        while self.weight > MAX_ENTRIES
            && let Some((moment, oldest)) = self.entries.pop_front()
        {
            (self.weight, self.since) = (self.weight - oldest.weight(), moment.tick);
        }
    }

    #[cold]
    pub fn add_event(&mut self, tick: u64, kind: &EventKind) {
        if let EventKind::Damage { mob, by, cause, health: ..=0.0, .. } = kind {
            self.last_blows.insert(mob.id, (*cause, by.clone()));
        }
        self.add(tick, Fact::Event(kind.clone()));
    }

    pub fn add_line(&mut self, tick: u64, mob: EntityId, level: tracing::Level, message: Arc<str>) {
        push(&mut self.lines, MAX_LINES, (mob, Line { tick, level: level.as_str(), message }));
    }

    /// A blow that the journal has seen takes the place of the cause and the killer that are given.
    pub fn add_fate(&mut self, tick: u64, mut fate: Fate) {
        if let Some((cause, killer)) = self.last_blows.remove(&fate.mob.id) {
            (fate.cause, fate.killer) = (Some(cause), killer);
        }
        push(&mut self.fates, MAX_FATES, (Moment::at(tick), fate));
    }

    /// Counts all that has happened while `tick` was about to run as being before it.
    pub fn settle(&mut self, tick: u64) {
        let entries =
            self.entries.iter_mut().rev().map(|(moment, _)| moment).take_while(|it| it.tick == tick);
        let fates = self.fates.iter_mut().rev().map(|(moment, _)| moment).take_while(|it| it.tick == tick);
        entries.chain(fates).for_each(|moment| moment.is_settled = true);
    }

    pub fn forget_from(&mut self, tick: u64) {
        self.entries.retain(|(moment, _)| moment.is_before(tick));
        self.fates.retain(|(moment, _)| moment.is_before(tick));
        self.lines.retain(|(_, line)| line.tick < tick);
        self.weight = self.entries.iter().map(|(_, fact)| fact.weight()).sum();
        (self.new, self.since) = (0, self.since.min(tick));
    }

    /// The events since the last call, with their ticks.
    pub fn take_new(&mut self) -> impl Iterator<Item = (u64, &EventKind)> {
        let first = self.entries.len().saturating_sub(std::mem::take(&mut self.new));
        self.entries.range(first..).filter_map(|(moment, fact)| Some((moment.tick, fact.event()?)))
    }

    /// The latest that concern a mob, oldest first, and the tick after which none is missing. They include its hits,
    /// the births of its offspring, and the game's signals.
    pub fn facts(&self, mob: EntityId, before: u64, most: usize) -> (u64, Vec<(u64, &Fact)>) {
        let own = self.entries.iter().filter(|(moment, fact)| fact.concerns(mob) && moment.is_before(before));
        let facts = latest(own.map(|(moment, fact)| (moment.tick, fact)), most);
        (if facts.len() == most { facts[0].0 } else { self.since }, facts)
    }

    pub fn lines(&self, mob: EntityId, before: u64, most: usize) -> Vec<Line> {
        let own = self.lines.iter().filter(|(author, line)| *author == mob && line.tick < before);
        latest(own.map(|(_, line)| line), most).into_iter().cloned().collect()
    }

    /// Of the last entity of that name to go, with the tick.
    pub fn fate(&self, name: &str, before: u64) -> Option<(u64, &Fate)> {
        let found =
            self.fates.iter().rfind(|(moment, fate)| *fate.mob.name == *name && moment.is_before(before));
        found.map(|(moment, fate)| (moment.tick, fate))
    }
}
