//! What has gone wrong for any mob, in groups.

use std::collections::{BTreeMap, VecDeque};

use glam::DVec3;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::words;
use crate::simulation::Simulation;
use crate::types::{
    EntityId, EventKind, FaultKind, MAX_ENTITIES, MobRef, Name, Power, Reason, Standing, Status,
};

const GROUPS_KEPT: usize = 200;
const GROUPS_SHOWN: usize = 40;
const CASES_KEPT: usize = 2048;
const CASES_SHOWN: usize = 8;
/// A mob is marked for this many ticks after a case.
const MARKED_FOR: u64 = 100;
/// Setbacks for one reason are in a row while there are at most this many ticks between them.
const STREAK_GAP: u64 = 200;

/// How many setbacks in a row are trouble. A blow that misses or a target that dies is an everyday matter.
fn streak_needed(reason: Reason) -> u32 {
    if matches!(reason, Reason::Stuck | Reason::NoPath) { 3 } else { 10 }
}

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Quarantine,
    Fault,
    Refused,
    Denied,
    Deferred,
    Stuck,
    Failing,
}

#[derive(Clone, Copy)]
enum Trouble {
    Quarantine,
    Fault(FaultKind),
    Refused,
    Denied(Power),
    Deferred,
    Setbacks(Reason),
}

impl Trouble {
    /// Its kind, and what tells it from others of that kind.
    fn key(self) -> (Kind, &'static str) {
        match self {
            Self::Quarantine => (Kind::Quarantine, ""),
            Self::Fault(kind) => (Kind::Fault, kind.name()),
            Self::Refused => (Kind::Refused, ""),
            Self::Denied(power) => (Kind::Denied, power.name()),
            Self::Deferred => (Kind::Deferred, ""),
            Self::Setbacks(Reason::Stuck) => (Kind::Stuck, ""),
            Self::Setbacks(reason) => (Kind::Failing, reason.name()),
        }
    }

    fn title(self, brain: Option<&Name>) -> String {
        let brain = brain.map_or("a brain".to_owned(), |name| format!("`{name}`"));
        match self {
            Self::Quarantine => format!("{brain} failed too often, and was quarantined"),
            Self::Fault(kind) => format!("{brain} {}", words::fault(kind)),
            Self::Refused => format!("A swap to {brain} was refused"),
            Self::Denied(power) => format!("The power `{}` was denied to {brain}", power.name()),
            Self::Deferred => format!("{brain} had spent its fuel or its retries, so mobs waited to think"),
            Self::Setbacks(Reason::Stuck) => format!("A mob of {brain} is stuck on its path"),
            Self::Setbacks(reason) => format!("A mob of {brain} keeps failing: {}", words::reason(reason)),
        }
    }
}

struct Case {
    /// Its number in its group, from 1.
    nth: u64,
    tick: u64,
    mob: Option<MobRef>,
    at: Option<DVec3>,
    message: String,
}

struct Group {
    trouble: Trouble,
    first: u64,
    /// The latest, and never none.
    cases: VecDeque<Case>,
    /// The tick of each one's first case.
    mobs: FxHashMap<EntityId, u64>,
}

struct Streak {
    reason: Reason,
    count: u32,
    last: u64,
    /// The last that failed. A success of it ends the streak.
    action: Option<Name>,
}

#[derive(Default)]
pub(crate) struct Troubles {
    /// By kind, detail and brain.
    groups: BTreeMap<((Kind, &'static str), Option<Name>), Group>,
    streaks: FxHashMap<EntityId, Vec<Streak>>,
}

#[derive(Serialize)]
pub(crate) struct Listing {
    groups: Vec<GroupReport>,
    more: usize,
}

#[derive(Serialize)]
struct GroupReport {
    id: String,
    kind: Kind,
    brain: Option<Name>,
    title: String,
    message: String,
    count: u64,
    mobs: usize,
    first: u64,
    last: u64,
    cases: Vec<CaseReport>,
}

#[derive(Serialize)]
struct CaseReport {
    mob: Option<MobRef>,
    tick: u64,
    /// The tick to go to, if the history has it.
    seek: Option<u64>,
    at: Option<DVec3>,
    message: String,
}

/// The tick that has just been run.
#[derive(Clone, Copy)]
struct Now<'a> {
    simulation: &'a Simulation,
    tick: u64,
}

impl Now<'_> {
    fn brain_of(self, mob: &MobRef) -> Option<Name> {
        self.simulation.entity(mob.id)?.mind().map(|(brain, _)| brain.shared_name())
    }
}

impl Troubles {
    pub fn add_tick<'a>(
        &mut self,
        simulation: &Simulation,
        tick: u64,
        events: impl Iterator<Item = (u64, &'a EventKind)>,
    ) {
        events.for_each(|(tick, event)| self.add_event(Now { simulation, tick }, event));
        self.add_deferrals(Now { simulation, tick });
        if tick.is_multiple_of(STREAK_GAP) {
            self.streaks.retain(|_, streaks| streaks.iter().any(|it| it.last + STREAK_GAP >= tick));
        }
    }

    fn add_event(&mut self, now: Now, event: &EventKind) {
        match event {
            EventKind::Fault { mob, brain, kind, message } => {
                self.add(now, Trouble::Fault(*kind), Some(brain.clone()), Some(mob.clone()), message.clone());
            }
            EventKind::Quarantine { brain } => {
                let message = "Its mobs go without it until it is swapped in again.".to_owned();
                self.add(now, Trouble::Quarantine, Some(brain.clone()), None, message);
            }
            EventKind::SwapRefused { brain, message } => {
                self.add(now, Trouble::Refused, Some(brain.clone()), None, message.clone());
            }
            EventKind::Denied { mob, power } => {
                self.add(now, Trouble::Denied(*power), now.brain_of(mob), Some(mob.clone()), String::new());
            }
            EventKind::Feedback { mob, goal, reason } => {
                self.add_setback(now, mob, *reason, goal.as_ref(), None)
            }
            EventKind::ActionStop { mob, action, reason: Some(reason), .. } => {
                self.add_setback(now, mob, *reason, Some(action), Some(action));
            }
            EventKind::ActionStop { mob, action, status: Status::Success, .. } => {
                let streaks = self.streaks.get_mut(&mob.id).into_iter();
                streaks.for_each(|streaks| streaks.retain(|it| it.action.as_ref() != Some(action)));
            }
            _ => {}
        }
    }

    /// `what` is the goal or the action that had it.
    fn add_setback(
        &mut self,
        now: Now,
        mob: &MobRef,
        reason: Reason,
        what: Option<&Name>,
        action: Option<&Name>,
    ) {
        let streaks = self.streaks.entry(mob.id).or_default();
        streaks.retain(|it| it.last + STREAK_GAP >= now.tick);
        let Some(streak) = streaks.iter_mut().find(|it| it.reason == reason) else {
            return streaks.push(Streak { reason, count: 1, last: now.tick, action: action.cloned() });
        };
        streak.action = action.cloned().or(streak.action.take());
        // A failure and its feedback are one setback.
        if std::mem::replace(&mut streak.last, now.tick) == now.tick {
            return;
        }
        streak.count += 1;
        if streak.count >= streak_needed(reason) {
            let what = what.map(|name| format!(", the last in {name}")).unwrap_or_default();
            let message = format!("{} times in a row{what}", streak.count);
            self.add(now, Trouble::Setbacks(reason), now.brain_of(mob), Some(mob.clone()), message);
        }
    }

    /// A wait is one case, however long it lasts.
    fn add_deferrals(&mut self, now: Now) {
        let Simulation { minds, scene, .. } = now.simulation;
        for (_, group) in minds.groups().filter(|(_, group)| !group.is_quarantined()) {
            for mind in group.pages.minds().filter(|mind| mind.is_awake(now.tick)) {
                let own = (mind.missed == mind.thinks_every.max(1)).then_some(&group.brain);
                let add_ons = group.brain.add_ons().iter().zip(&mind.extras().add_ons_missed);
                let add_ons =
                    add_ons.filter(|&(_, &missed)| missed == 1 && mind.missed == 0).map(|(part, _)| part);
                for part in own.into_iter().chain(add_ons) {
                    let mob = scene.entities.reference_to(mind.id);
                    self.add(now, Trouble::Deferred, Some(part.shared_name()), mob, String::new());
                }
            }
        }
    }

    fn add(&mut self, now: Now, trouble: Trouble, brain: Option<Name>, mob: Option<MobRef>, message: String) {
        let (tick, key) = (now.tick, (trouble.key(), brain));
        let new = || Group { trouble, first: tick, cases: VecDeque::new(), mobs: FxHashMap::default() };
        let group = self.groups.entry(key).or_insert_with(new);
        if let Some(mob) = mob.as_ref().filter(|_| group.mobs.len() < MAX_ENTITIES) {
            group.mobs.entry(mob.id).or_insert(tick);
        }
        let at = mob.as_ref().and_then(|mob| now.simulation.entity(mob.id)).map(|mob| mob.position());
        let nth = group.cases.back().map_or(1, |last| last.nth + 1);
        if group.cases.len() == CASES_KEPT {
            group.cases.pop_front();
        }
        group.cases.push_back(Case { nth, tick, mob, at, message });
        if self.groups.len() > GROUPS_KEPT {
            self.groups.pop_last();
        }
    }

    pub fn forget_from(&mut self, tick: u64) {
        self.groups.retain(|_, group| {
            group.cases.retain(|case| case.tick < tick);
            group.mobs.retain(|_, first| *first < tick);
            !group.cases.is_empty()
        });
        self.streaks.values_mut().for_each(|streaks| streaks.retain(|it| it.last < tick));
    }

    /// `first` is the earliest tick that can be gone to.
    pub fn listing(&self, first: Option<u64>) -> Listing {
        let mut groups = Vec::from_iter(&self.groups);
        groups.sort_by_key(|(((kind, _), _), group)| (*kind, group.first));
        let report = |(((kind, detail), brain), group): (&((Kind, &str), Option<Name>), &Group)| {
            let (mut cases, last) = (Vec::<CaseReport>::new(), group.cases.back()?);
            for Case { tick, mob, at, message, .. } in group.cases.iter().rev() {
                if cases.len() == group.mobs.len().clamp(1, CASES_SHOWN) {
                    break;
                }
                if cases.iter().all(|it| it.mob != *mob) {
                    let seek = first.and_then(|first| (first <= tick + 1).then_some(tick + 1));
                    cases.push(CaseReport {
                        mob: mob.clone(),
                        tick: *tick,
                        seek,
                        at: *at,
                        message: message.clone(),
                    });
                }
            }
            Some(GroupReport {
                id: format!("{kind:?}/{detail}/{}", brain.as_deref().unwrap_or_default()),
                kind: *kind,
                brain: brain.clone(),
                title: group.trouble.title(brain.as_ref()),
                message: last.message.clone(),
                count: last.nth,
                mobs: group.mobs.len(),
                first: group.first,
                last: last.tick,
                cases,
            })
        };
        let more = groups.len().saturating_sub(GROUPS_SHOWN);
        Listing { groups: groups.into_iter().take(GROUPS_SHOWN).filter_map(report).collect(), more }
    }

    /// Gives the worst trouble that a mob has, or lately had, in the present or a past.
    pub(super) fn marks(&self, now: u64) -> impl Fn(EntityId, Option<Standing>) -> Option<Kind> + use<> {
        let mut recent = FxHashMap::default();
        for (((kind, _), _), group) in self.groups.iter().rev() {
            let cases = group.cases.iter().rev().skip_while(|case| case.tick >= now);
            let cases = cases.take_while(|case| case.tick + MARKED_FOR >= now);
            recent.extend(cases.filter_map(|case| Some((case.mob.as_ref()?.id, *kind))));
        }
        move |mob, standing| match standing {
            Some(Standing::Quarantined) => Some(Kind::Quarantine),
            Some(Standing::Held(_)) => Some(Kind::Fault),
            _ => recent.get(&mob).copied(),
        }
    }
}
