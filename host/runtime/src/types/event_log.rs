//! Where events and brains' log lines go.

use tracing::Level;

use super::event::{Event, EventKind, MobRef};
use super::id::EntityId;
use super::journal::{Fact, Journal};

#[derive(Default)]
pub(crate) struct EventLog {
    /// Those that the game has not drained.
    pub events: Vec<Event>,
    /// Kept only while the host is inspected.
    pub journal: Option<Journal>,
}

impl EventLog {
    #[inline]
    pub fn emit(&mut self, tick: u64, kind: EventKind) {
        if let Some(journal) = &mut self.journal {
            journal.add_event(tick, &kind);
        }
        self.events.push(Event { tick, kind });
    }

    /// For an event of a brain. Only the journal keeps the mobs that it touched.
    pub fn emit_of_brain(&mut self, tick: u64, kind: EventKind, mobs: impl IntoIterator<Item = EntityId>) {
        if let Some(journal) = &mut self.journal {
            let mut mobs = Box::<[_]>::from_iter(mobs);
            mobs.sort_unstable();
            journal.add(tick, Fact::OfBrain(kind.clone(), mobs));
        }
        self.events.push(Event { tick, kind });
    }

    pub fn write_line(&mut self, tick: u64, author: &MobRef, brain: &str, level: Level, message: &str) {
        if let Some(journal) = &mut self.journal {
            journal.add_line(tick, author.id, level, message.into());
        }
        let mob = &*author.name;
        match level {
            Level::ERROR => tracing::error!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            Level::WARN => tracing::warn!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            Level::INFO => tracing::info!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            _ => tracing::debug!(target: "mobwright::brain", brain, mob, tick, "{message}"),
        }
    }
}
