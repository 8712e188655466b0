//! What the `mobwright-inspector` crate needs of a host. It is no part of the API, and any release may change it.
//!
//! Nothing here changes a run, but for [`branch`].

mod crowd;
mod history;
mod journal;
mod outline;
mod playback;
mod report;
mod thoughts;
mod why;

use std::sync::Arc;

use serde::Serialize;

pub use self::crowd::{Area, census, crowd};
use self::history::History;
pub use self::history::{HistoryError, Past};
use self::journal::Journal;
pub use self::playback::Playback;
use self::thoughts::Thoughts;
use super::Host;
use crate::mind::Note;
use crate::stored::{Input, Recorder};
use crate::{EntityId, EventKind};

/// How far back a recall goes for the plan that a mob is on, and for entries that are seldom tried.
const RECALLED_TICKS: std::ops::RangeInclusive<u64> = 100..=1200;

/// What a host keeps while it is inspected.
#[derive(Default)]
pub(crate) struct Observer {
    thoughts: Option<Thoughts>,
    journal: Option<Journal>,
    history: Option<History>,
}

/// Starts to keep events and log lines, and a history of about so many bytes unless that is 0.
pub fn observe(host: &mut Host, history_bytes: usize) {
    let history = (history_bytes > 0).then(|| History::new(host, history_bytes));
    host.scene_mut().watched = None;
    host.observer = Some(Box::new(Observer { thoughts: None, journal: Some(Journal::default()), history }));
}

/// Drops all that was kept.
pub fn stop_observing(host: &mut Host) {
    (host.observer, host.scene_mut().watched) = (None, None);
}

/// Whether [`observe`] was called.
pub fn is_observed(host: &Host) -> bool {
    host.observer.is_some()
}

/// Takes notes on this mob from the next tick, and on no other.
pub fn watch(host: &mut Host, mob: Option<EntityId>) {
    if host.scene.watched != mob {
        let thoughts = mob.map(|_| Thoughts::since(host.now()));
        host.scene_mut().watched = mob;
        host.observer.get_or_insert_default().thoughts = thoughts;
    }
}

/// The entity that [`crowd`] calls by this number.
pub fn at_slot(host: &Host, slot: u32) -> Option<EntityId> {
    host.scene.entities.at(slot).map(|(id, _)| id)
}

/// All about the watched entity of `shown`, which is `live` or its past. None if it is not there.
pub fn report(shown: &Host, live: &Host) -> Option<impl Serialize + Send + use<>> {
    report::of(shown, live.observer.as_ref()?.journal.as_ref()?)
}

/// The tick from which the watched mob should have been watched for a full report, if it was not and the
/// history of `live` can make up for it.
pub fn gap(shown: &Host, live: &Host) -> Option<u64> {
    let (_, mind) = shown.entity(shown.scene.watched?)?.mind()?;
    let age = mind.plan.as_ref().map_or(0, |plan| shown.now().saturating_sub(plan.started));
    let wanted = shown.now().saturating_sub(age.clamp(*RECALLED_TICKS.start(), *RECALLED_TICKS.end()));
    let wanted = wanted.max(earliest(live)?);
    (wanted < shown.observer.as_ref()?.thoughts.as_ref()?.since).then_some(wanted)
}

/// Gives `shown` the notes of a past that has caught up with it.
pub fn recall(shown: &mut Host, mut past: Past) {
    let is_twin = (past.host().now(), past.host().scene.watched) == (shown.now(), shown.scene.watched);
    if let (true, Some(own), Some(other)) = (is_twin, &mut shown.observer, &mut past.host_mut().observer) {
        own.thoughts = other.thoughts.take();
    }
}

/// The first tick in the history, if there is one.
pub fn earliest(host: &Host) -> Option<u64> {
    host.observer.as_ref()?.history.as_ref()?.earliest()
}

/// Whether a recording is under way, which rules out [`branch`].
pub fn is_recording(host: &Host) -> bool {
    host.recorder.is_some()
}

/// Makes a past the present, and forgets all that came after it.
pub fn branch(live: &mut Host, past: Past) {
    let mut host = past.into_host();
    let mut observer = live.observer.take().unwrap_or_default();
    observer.thoughts = host.observer.take().and_then(|own| own.thoughts);
    observer.journal.iter_mut().for_each(|journal| journal.forget_from(host.now()));
    observer.history.iter_mut().for_each(|history| history.forget_from(host.now()));
    (host.observer, host.clock, host.workers) = (Some(observer), live.clock, live.workers.clone());
    (host.stats, host.events) = (std::mem::take(&mut live.stats), std::mem::take(&mut live.events));
    *live = host;
}

/// The hooks. Each is one test while nobody inspects.
impl Host {
    fn journal(&mut self) -> Option<&mut Journal> {
        self.observer.as_mut()?.journal.as_mut()
    }

    #[inline]
    pub(super) fn observe_event(&mut self, kind: &EventKind) {
        let tick = self.now();
        self.journal().into_iter().for_each(|journal| journal.add_event(tick, kind));
    }

    pub(super) fn observe_log(&mut self, mob: EntityId, level: tracing::Level, message: &str) {
        let tick = self.now();
        self.journal().into_iter().for_each(|journal| journal.add_line(tick, mob, level, Arc::from(message)));
    }

    pub(super) fn observe_note(&mut self, mob: EntityId, note: Note) {
        let brain = self.entity(mob).and_then(|mob| mob.mind()).map(|(brain, _)| brain.clone());
        if let Some((brain, thoughts)) = brain.zip(self.observer.as_mut().and_then(|it| it.thoughts.as_mut()))
        {
            thoughts.add(&brain, self.scene.tick, note);
        }
    }

    pub(crate) fn keeps_history(&self) -> bool {
        self.observer.as_ref().is_some_and(|observer| observer.history.is_some())
    }

    /// `cast` holds the brains that the input names.
    pub(crate) fn observe_input(observer: &mut Option<Box<Observer>>, input: &Input, cast: &Recorder) {
        if let Some(history) = observer.as_mut().and_then(|observer| observer.history.as_mut()) {
            history.add_input(input, cast.brains());
        }
    }

    pub(super) fn observe_tick(&mut self) {
        if let Some(mut observer) = self.observer.take() {
            observer.history.iter_mut().for_each(|history| history.add_tick(self));
            self.observer = Some(observer);
        }
    }
}
