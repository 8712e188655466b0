//! A mob's goals, activities and actions as spans of ticks.

use serde::Serialize;

use super::words::sentence;
use crate::types::{EntityId, EventKind, Fact, Name, Standing};

#[derive(Clone, Serialize)]
struct Span {
    name: Name,
    from: u64,
    to: u64,
    /// `goal` for a goal or an activity, `held` for a time without thought, `running`, or how an action ended.
    ending: &'static str,
    text: String,
}

impl Span {
    fn open(name: &Name, from: u64, ending: &'static str, text: String) -> Self {
        Self { name: name.clone(), from, to: from, ending, text }
    }
}

#[derive(Serialize)]
pub(super) struct Timeline {
    goals: Vec<Span>,
    activities: Vec<Span>,
    actions: Vec<Span>,
}

/// What a mob is at when its timeline ends. Any of it may be older than the facts.
#[derive(Default)]
pub(super) struct Present<'a> {
    pub standing: Option<Standing>,
    pub goal: Option<&'a Name>,
    pub activity: Option<&'a Name>,
    pub actions: Vec<&'a Name>,
}

/// Spans that follow one another.
#[derive(Default)]
struct Lane {
    done: Vec<Span>,
    open: Option<Span>,
    /// What it goes back to when the mob thinks again.
    last: Option<Span>,
}

impl Lane {
    fn switch(&mut self, tick: u64, next: Option<Span>) {
        let ended = std::mem::replace(&mut self.open, next).filter(|span| span.from < tick);
        self.done.extend(ended.map(|span| Span { to: tick, ..span }));
    }

    fn take_up(&mut self, tick: u64, name: &Name, text: String) {
        self.last = Some(Span::open(name, tick, "goal", text));
        self.switch(tick, self.last.clone());
    }

    fn resume(&mut self, tick: u64) {
        if self.open.as_ref().is_none_or(|span| span.ending != "goal") {
            self.switch(tick, self.last.clone().map(|span| Span { from: tick, ..span }));
        }
    }

    /// `current` has lasted from `since`, unless the facts tell of it.
    fn finish(mut self, since: u64, now: u64, current: Option<Span>) -> Vec<Span> {
        if self.open.is_none() {
            self.open = current.map(|span| Span { from: since, ..span });
        }
        self.switch(now, None);
        self.done
    }
}

fn stop(standing: Standing, tick: u64) -> Option<Span> {
    standing.in_words().map(|(label, cause)| Span::open(&label.into(), tick, "held", cause))
}

/// No fact is missing between `since` and `now`.
pub(super) fn timeline(
    mob: EntityId,
    facts: &[(u64, &Fact)],
    [since, now]: [u64; 2],
    present: Present,
) -> Timeline {
    let (mut goals, mut activities) = (Lane::default(), Lane::default());
    let (mut running, mut actions) = (Vec::<Span>::new(), Vec::new());
    let mut last_change = since;
    for &(tick, fact) in facts {
        match fact {
            Fact::Event(event @ EventKind::Goal { goal, .. }) => {
                goals.take_up(tick, goal, sentence(event, mob))
            }
            Fact::Event(event @ EventKind::Activity { activity, .. }) => {
                activities.take_up(tick, activity, sentence(event, mob));
            }
            Fact::Event(event @ EventKind::ActionStart { action, .. }) => {
                running.push(Span::open(action, tick, "running", sentence(event, mob)));
            }
            Fact::Event(event @ EventKind::ActionStop { action, status, .. }) => {
                let start = running.iter().position(|span| span.name == *action);
                let from = start.map_or(since, |index| running.remove(index).from);
                actions
                    .push(Span { to: tick, ..Span::open(action, from, status.name(), sentence(event, mob)) });
            }
            &Fact::Standing { from, to, .. } => {
                last_change = tick;
                if to == Standing::HasGoal {
                    goals.resume(tick);
                } else {
                    goals.switch(tick, stop(to, tick));
                }
                if to.is_stopped() {
                    activities.switch(tick, None);
                } else if from.is_stopped() {
                    activities.resume(tick);
                }
            }
            _ => {}
        }
    }
    let old = |name: &Name, ending| Span::open(name, since, ending, format!("`{name}` began before this."));
    let older = present.actions.iter().filter(|&&name| running.iter().all(|span| span.name != *name));
    let older = Vec::from_iter(older.map(|name| old(name, "running")));
    actions.extend(running.into_iter().chain(older).map(|span| Span { to: now, ..span }));
    actions.sort_by_key(|span| span.from);
    let stopped = present.standing.and_then(|standing| stop(standing, since));
    let activity = present.activity.filter(|_| stopped.is_none()).map(|name| old(name, "goal"));
    Timeline {
        goals: goals.finish(last_change, now, stopped.or(present.goal.map(|name| old(name, "goal")))),
        activities: activities.finish(last_change, now, activity),
        actions,
    }
}
