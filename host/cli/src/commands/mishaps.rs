//! `run --stats`: counts the mobs that a player would see to be in trouble.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use mobwright::{Cause, DVec3, EntityId, EntityView, Event, EventKind, Host, Reason, Status};

/// In ticks: between looks at where the mobs are, and the span over which one is judged.
const LOOK_EVERY: u64 = 20;
const SPAN: u64 = 400;
/// Runs of one action in a span that fail or end at once, from which it is a loop.
const VAIN_RUNS: u32 = 20;
/// Failures with the reason `stuck` in a span, from which it is no passing jam.
const JAMS: u32 = 3;
/// A mob that has come some way and then cannot get further than this, for so long, is trapped.
const TRAP_RADIUS: f64 = 3.0;
const TRAPPED_AFTER: u64 = 2400;
const MOST_SHOWN: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Mishap {
    Stuck,
    Trapped,
    Hurt,
    Looping,
}

impl Mishap {
    const ROWS: [(Self, &str); 4] = [
        (Self::Stuck, "stuck"),
        (Self::Trapped, "trapped"),
        (Self::Hurt, "hurt by terrain"),
        (Self::Looping, "in a loop"),
    ];
}

/// A mob's time near one place.
#[derive(Clone, Copy)]
struct Stay {
    at: DVec3,
    looks: u64,
    /// The looks at which it had a path, or was waiting for one.
    travelling: u64,
}

impl Stay {
    fn new(at: DVec3) -> Self {
        Self { at, looks: 0, travelling: 0 }
    }

    /// Adds a look, or starts afresh if the mob has gone beyond the radius. Returns the ticks that it has lasted.
    fn extend(&mut self, at: DVec3, radius: f64, is_travelling: bool) -> u64 {
        if at.distance(self.at) > radius {
            *self = Self::new(at);
        }
        (self.looks, self.travelling) = (self.looks + 1, self.travelling + u64::from(is_travelling));
        self.looks * LOOK_EVERY
    }
}

struct Track {
    origin: DVec3,
    has_roamed: bool,
    on_the_spot: Stay,
    nearby: Stay,
}

#[derive(Default)]
struct Runs {
    started: u64,
    vain: u32,
    jams: u32,
}

#[derive(Default)]
pub(super) struct Mishaps {
    tracks: HashMap<EntityId, Track>,
    /// Of each action, in the present span.
    runs: HashMap<(EntityId, Arc<str>), Runs>,
    /// With the tick by which each was seen, and its kind.
    counted: HashMap<(EntityId, Mishap), (u64, String)>,
    /// By mishap, and the brain and action or cause: how many mobs, and the first.
    kinds: BTreeMap<(Mishap, String), (usize, String)>,
}

impl Mishaps {
    pub(super) fn observe(&mut self, host: &Host, events: &[Event]) {
        for event in events {
            match &event.kind {
                EventKind::ActionStart { mob, action, .. } => {
                    self.runs.entry((mob.id, action.clone())).or_default().started = event.tick
                }
                EventKind::ActionStop { mob, action, status, reason, .. } => {
                    let Some(runs) = self.runs.get_mut(&(mob.id, action.clone())) else { continue };
                    runs.vain += u32::from(*status == Status::Failure || event.tick <= runs.started + 1);
                    runs.jams += u32::from(*reason == Some(Reason::Stuck));
                    let found =
                        [(runs.vain >= VAIN_RUNS, Mishap::Looping), (runs.jams >= JAMS, Mishap::Stuck)];
                    for (_, mishap) in found.into_iter().filter(|(holds, _)| *holds) {
                        self.count(host, mob.id, mishap, action);
                    }
                }
                EventKind::Damage { mob, cause, .. }
                    if !matches!(cause, Cause::Melee | Cause::Arrow | Cause::Blast | Cause::Script) =>
                {
                    self.count(host, mob.id, Mishap::Hurt, cause.name())
                }
                _ => {}
            }
        }
        if host.now().is_multiple_of(SPAN) {
            self.runs.clear();
            self.tracks.retain(|&id, _| host.entity(id).is_some());
        }
        if host.now().is_multiple_of(LOOK_EVERY) {
            host.entities().filter(|entity| entity.brain().is_some()).for_each(|mob| self.look_at(host, mob));
        }
    }

    /// For a host that has been put back to an earlier tick.
    pub(super) fn rewind(&mut self, host: &Host) {
        for ((_, mishap), (_, kind)) in self.counted.extract_if(|_, (tick, _)| *tick > host.now()) {
            self.kinds.entry((mishap, kind)).and_modify(|(count, _)| *count -= 1);
        }
        self.kinds.retain(|_, (count, _)| *count > 0);
        (self.tracks, self.runs) = Default::default();
    }

    fn look_at(&mut self, host: &Host, mob: EntityView) {
        let at = mob.position();
        let new = Track { origin: at, has_roamed: false, on_the_spot: Stay::new(at), nearby: Stay::new(at) };
        let Track { origin, has_roamed, on_the_spot, nearby } = self.tracks.entry(mob.id()).or_insert(new);
        // Most mobs are plainly getting somewhere, and need not be asked.
        let is_travelling = nearby.looks > 2 && mob.get("@travelling_to").is_some();
        *has_roamed |= at.distance(*origin) > 2.0 * TRAP_RADIUS;
        let is_stuck = on_the_spot.extend(at, 0.25, is_travelling) >= SPAN
            && 4 * on_the_spot.travelling >= 3 * on_the_spot.looks;
        let is_trapped = nearby.extend(at, TRAP_RADIUS, is_travelling) >= TRAPPED_AFTER
            && 10 * nearby.travelling >= nearby.looks
            && *has_roamed;
        for (holds, mishap) in [(is_stuck, Mishap::Stuck), (is_trapped, Mishap::Trapped)] {
            if holds {
                self.count(host, mob.id(), mishap, mob.actions().last().unwrap_or("no action"));
            }
        }
    }

    /// Each mob counts once for each mishap.
    fn count(&mut self, host: &Host, id: EntityId, mishap: Mishap, detail: &str) {
        let mob = host.entity(id);
        if mob.is_some_and(|it| it.brain().is_none()) || self.counted.contains_key(&(id, mishap)) {
            return;
        }
        let kind = format!("{}, {detail}", mob.and_then(|it| it.brain()).unwrap_or("now dead"));
        self.counted.insert((id, mishap), (host.now(), kind.clone()));
        let first = mob.map_or(String::new(), |mob| format!(", {} at {:.1}", mob.name(), mob.position()));
        self.kinds
            .entry((mishap, kind))
            .or_insert_with(|| (0, format!("by tick {}{first}", host.now())))
            .0 += 1;
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = vec![String::new(), format!("{:<16}{:>10}", "in trouble", "mobs")];
        for (mishap, label) in Mishap::ROWS {
            let mut kinds = Vec::from_iter(self.kinds.iter().filter(|((own, _), _)| *own == mishap));
            kinds.sort_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
            lines
                .push(format!("{label:<16}{:>10}", kinds.iter().map(|(_, (count, _))| count).sum::<usize>()));
            let shown = kinds.iter().take(MOST_SHOWN);
            lines.extend(
                shown.map(|((_, kind), (count, first))| format!("  {count} x {kind}; the first {first}")),
            );
        }
        lines
    }
}
