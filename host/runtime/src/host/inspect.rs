//! What the inspector and the command need of a host. It is no part of the API, and any release may change it.
//!
//! Nothing here changes a run, but for [`branch`].

use glam::DVec3;
use mobwright_world::UnknownName;
use serde::Serialize;

use super::Host;
pub use super::past::Past;
pub use super::playback::Playback;
pub use crate::inspection::{Area, HistoryError};
use crate::inspection::{
    History, Observer, Standings, Thoughts, Troubles, census_of, crowd_in, next_match, obituary, report_on,
    search_in,
};
use crate::manifest::{HOST_KEYS, MindFact};
use crate::simulation::Simulation;
use crate::types::{EntityId, Journal, ValueType};

/// How far back a recall goes for the plan that a mob is on, for its penalties, and for entries that are seldom tried.
const RECALLED_TICKS: std::ops::RangeInclusive<u64> = 100..=1200;

/// The blackboard keys that every mob has, though no brain declares them.
pub fn host_keys<'a>() -> impl Iterator<Item = (&'a str, ValueType)> {
    let kept_by_the_mind = MindFact::NAMES.iter().filter(|name| !name.starts_with('@'));
    let typed = kept_by_the_mind.filter_map(|&name| Some((name, MindFact::parse(name)?.1)));
    HOST_KEYS.into_iter().chain(typed)
}

/// Starts to keep events and log lines, and a history of about so many bytes unless that is 0.
pub fn observe(host: &mut Host, history_bytes: usize) {
    let history = (history_bytes > 0).then(|| History::new(&host.simulation, history_bytes));
    host.simulation.scene_mut().watched = None;
    host.simulation.log.journal = Some(Journal::since(host.now()));
    let standings = Standings::of(&host.simulation);
    host.observer = Some(Box::new(Observer { history, standings, ..Observer::default() }));
}

/// Drops all that was kept.
pub fn stop_observing(host: &mut Host) {
    (host.observer, host.simulation.log.journal) = (None, None);
    host.simulation.scene_mut().watched = None;
}

/// Whether [`observe`] was called.
pub fn is_observed(host: &Host) -> bool {
    host.observer.is_some()
}

/// Takes notes on this mob from the next tick, and on no other.
pub fn watch(host: &mut Host, mob: Option<EntityId>) {
    if host.simulation.scene.watched != mob {
        let thoughts = mob.map(|_| Thoughts::since(host.now()));
        host.simulation.scene_mut().watched = mob;
        host.observer.get_or_insert_default().thoughts = thoughts;
    }
}

/// Settles the commands given since the last tick: going back to this tick shows them, and going on from it keeps them.
/// A command that is not settled belongs to the next tick, and is undone with it.
pub fn settle(host: &mut Host) {
    let now = host.now();
    host.history().into_iter().for_each(History::settle);
    host.simulation.log.journal.iter_mut().for_each(|journal| journal.settle(now));
}

/// The entities whose feet are in an area of `shown`, which is `live` or its past.
pub fn crowd(shown: &Host, live: &Host, area: Area) -> impl Serialize + Send + use<> {
    crowd_in(&shown.simulation, live.observer.as_ref().map_or(&Troubles::default(), |it| &it.troubles), area)
}

/// What has gone wrong since [`observe`], in groups.
pub fn trouble(live: &Host) -> Option<impl Serialize + Send + use<>> {
    Some(live.observer.as_ref()?.troubles.listing(first_shown(live)))
}

/// The first few entities that have every word of `text` in their name, kind, brain, goal or actions, in any case.
pub fn search(host: &Host, text: &str) -> impl Serialize + Send + use<> {
    search_in(&host.simulation, text)
}

/// The one of those that comes after the watched entity, or before it. With no words, the next that has a brain.
pub fn next(host: &Host, text: &str, back: bool) -> Option<EntityId> {
    next_match(&host.simulation, text, host.simulation.scene.watched, back)
}

/// The entity that has this name in `shown`, or else has it now, or else last had it.
pub fn named(shown: &Host, live: &Host, name: &str) -> Option<EntityId> {
    let gone = || Some(live.simulation.log.journal.as_ref()?.fate(name, u64::MAX)?.1.mob.id);
    shown.find(name).or_else(|| live.find(name)).or_else(gone)
}

/// The end and the history of the entity of this name, if it is gone from `shown`.
pub fn gone(shown: &Host, live: &Host, name: &str) -> Option<impl Serialize + Send + use<>> {
    obituary(&shown.simulation, live.simulation.log.journal.as_ref()?, name, first_shown(live))
}

/// How the entity of this name came to be gone, as a sentence.
pub fn fate(host: &Host, name: &str) -> Option<String> {
    Some(obituary(&host.simulation, host.simulation.log.journal.as_ref()?, name, None)?.text)
}

/// The corners of the part of the world to show at first, and the layer that most entities stand in.
pub fn census(host: &Host) -> Option<(DVec3, DVec3, i32)> {
    census_of(&host.simulation)
}

/// The entity that [`crowd`] calls by this number.
pub fn at_slot(host: &Host, slot: u32) -> Option<EntityId> {
    host.simulation.scene.entities.at(slot).map(|entity| entity.id)
}

/// All about the watched entity of `shown`, which is `live` or its past. None if it is not there.
pub fn report(shown: &Host, live: &Host) -> Option<impl Serialize + Send + use<>> {
    report_on(
        &shown.simulation,
        shown.observer.as_ref()?.thoughts.as_ref()?,
        live.simulation.log.journal.as_ref()?,
    )
}

/// What the watched entity is doing, and why it is not doing anything else, as lines of plain text.
pub fn why(host: &Host) -> Option<String> {
    let (thoughts, journal) =
        (host.observer.as_ref()?.thoughts.as_ref()?, host.simulation.log.journal.as_ref()?);
    Some(report_on(&host.simulation, thoughts, journal)?.in_words())
}

/// As [`why`], for only its goals, activities, actions and powers of this name. The error is for a name that none has.
pub fn why_of(host: &Host, name: &str) -> Option<Result<String, UnknownName>> {
    let (thoughts, journal) =
        (host.observer.as_ref()?.thoughts.as_ref()?, host.simulation.log.journal.as_ref()?);
    Some(report_on(&host.simulation, thoughts, journal)?.answer_for(name))
}

/// The few ticks that most of a report on the watched mob comes from, in order, if it lacks the notes of any:
/// the one in which it last planned, and the one in which it last thought.
pub fn key_ticks(shown: &Host, live: &Host) -> Option<Vec<u64>> {
    let (_, mob) = shown.entity(shown.simulation.scene.watched?)?.mind()?;
    let (thoughts, last) = (shown.observer.as_ref()?.thoughts.as_ref()?, shown.now().checked_sub(1)?);
    let (planned, thought) =
        (mob.plan().map(|plan| plan.started), last.saturating_sub(mob.mind().missed.into()));
    let first = earliest(live)?;
    let mut ticks = Vec::from_iter(planned.into_iter().chain([thought, last]).filter(|&tick| tick >= first));
    ticks.sort_unstable();
    (*ticks.first()? < thoughts.since).then_some(ticks)
}

/// The tick from which the watched mob should have been watched for a full report, if it was not and the
/// history of `live` can make up for it.
pub fn gap(shown: &Host, live: &Host) -> Option<u64> {
    let (_, mind) = shown.entity(shown.simulation.scene.watched?)?.mind()?;
    let penalties =
        mind.mind().penalties.0.iter().filter(|(_, at, fade)| at + u64::from(*fade) > shown.now());
    let causes = penalties.map(|&(_, at, _)| at).chain(mind.plan().map(|plan| plan.started));
    let age = causes.min().map_or(0, |tick| shown.now().saturating_sub(tick));
    let wanted = shown.now().saturating_sub(age.clamp(*RECALLED_TICKS.start(), *RECALLED_TICKS.end()));
    let wanted = wanted.max(earliest(live)?);
    (wanted < shown.observer.as_ref()?.thoughts.as_ref()?.since).then_some(wanted)
}

/// Gives `shown` the notes of a past that has caught up with it.
pub fn recall(shown: &mut Host, mut past: Past) {
    let is_twin = (past.host().now(), past.host().simulation.scene.watched)
        == (shown.now(), shown.simulation.scene.watched);
    if let (true, Some(own), Some(other)) = (is_twin, &mut shown.observer, &mut past.host_mut().observer) {
        own.thoughts = other.thoughts.take();
    }
}

/// The first tick in the history, if there is one.
pub fn earliest(host: &Host) -> Option<u64> {
    host.observer.as_ref()?.history.as_ref()?.earliest()
}

/// The first tick that a past can be shown at. A save alone has no notes, so one tick is played from it.
pub fn first_shown(host: &Host) -> Option<u64> {
    earliest(host).map(|first| host.now().min(first + 1))
}

/// Whether a recording is under way, which rules out [`branch`].
pub fn is_recording(host: &Host) -> bool {
    host.recorder.is_some()
}

/// Makes a past the present, and forgets all that came after it.
pub fn branch(live: &mut Host, Past { host: mut past, .. }: Past) {
    let (now, mut observer) = (past.now(), live.observer.take().unwrap_or_default());
    observer.thoughts = past.observer.take().and_then(|own| own.thoughts);
    observer.history.iter_mut().for_each(|history| history.forget_from(now));
    observer.troubles.forget_from(now);
    observer.standings = Standings::of(&past.simulation);
    past.observer = Some(observer);

    let Simulation { mut log, workers, clock, stats, .. } = std::mem::replace(live, past).simulation;
    log.journal.iter_mut().for_each(|journal| journal.forget_from(now));
    log.events.retain(|event| event.tick < now);
    let present = &mut live.simulation;
    (present.log, present.workers, present.clock, present.stats) = (log, workers, clock, stats);
}
