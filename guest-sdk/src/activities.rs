//! Activities, and the schedules that choose between them.

use crate::keys::{Fact, Key};
use crate::properties::{With, item};
use crate::reads::Read;
use crate::{Brain, Goal, Stored};

/// A named group of [`Task`](crate::Task)s. One is current at a time, beside those that are core.
///
/// ```
/// # use mobwright_sdk::prelude::*;
/// const BED: Key<DVec3> = Key::new("bed");
///
/// let brain: Brain = Brain::new("sleeper")
///     .activity(Activity::new("idle"))
///     .activity(Activity::new("rest").needs(BED))
///     .schedule(Schedule::new("nights", [(0, "idle"), (12_000, "rest")]))
///     .task(Task::new(1, ["idle"], wander(8.0)).keep_running())
///     .task(Task::new(1, ["rest"], Sleep::new().at("bed")).keep_running_for(12_000));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Activity {
    name: &'static str,
    core: bool,
    overrides: bool,
    needs: Vec<Read>,
}

impl Activity {
    /// An activity that a schedule can name.
    pub fn new(name: &'static str) -> Self {
        Self { name, core: false, overrides: false, needs: Vec::new() }
    }

    /// Its tasks are always tried, whatever is current.
    pub fn core(self) -> Self {
        Self { core: true, ..self }
    }

    /// Without this memory, the activity `idle` is current in its place.
    pub fn needs<T: Stored>(mut self, memory: impl Into<Fact<T>>) -> Self {
        self.needs.push(memory.into().erased());
        self
    }

    /// It is current whenever all that it needs is present, whatever the schedule says. Of several, the
    /// first added is.
    pub fn overrides_schedule(self) -> Self {
        Self { overrides: true, ..self }
    }
}

/// Maps the time of day to an activity. It wraps at 24,000.
#[derive(Clone)]
#[must_use]
pub struct Schedule {
    name: &'static str,
    starts: Vec<(u32, &'static str)>,
    when: Option<Key<bool>>,
}

impl Schedule {
    /// Each activity with the time at which it starts, earliest first.
    pub fn new(name: &'static str, starts: impl IntoIterator<Item = (u32, &'static str)>) -> Self {
        Self { name, starts: starts.into_iter().collect(), when: None }
    }

    /// The activity `empty` all day. Give it no tasks, and the mob does nothing.
    pub fn empty() -> Self {
        Self::new("empty", [(0, "empty")])
    }

    /// `work` from 5,000 and `rest` from 11,000.
    pub fn simple() -> Self {
        Self::new("simple", [(5_000, "work"), (11_000, "rest")])
    }

    /// An adult villager's day: `idle`, `work`, `meet`, `idle` and `rest`.
    pub fn villager_default() -> Self {
        let day = [(10, "idle"), (2_000, "work"), (9_000, "meet"), (11_000, "idle"), (12_000, "rest")];
        Self::new("villager_default", day)
    }

    /// A child's day: `idle` and `play` by turns, and `rest`.
    pub fn villager_baby() -> Self {
        let day = [(10, "idle"), (3_000, "play"), (6_000, "idle"), (10_000, "play"), (12_000, "rest")];
        Self::new("villager_baby", day)
    }

    /// Applies only to a mob for which this key is true.
    pub fn when(self, key: Key<bool>) -> Self {
        Self { when: Some(key), ..self }
    }
}

impl<G: Goal> Brain<G> {
    /// Adds an activity.
    pub fn activity(mut self, activity: Activity) -> Self {
        activity.needs.iter().for_each(|&memory| self.program.declare(memory));
        let described =
            item("activity", activity.name).with("core", activity.core).with("overrides", activity.overrides);
        self.program.add(described.with_each("present", activity.needs.iter().map(Read::full_name)));
        self
    }

    /// Adds a schedule. A mob follows the first that applies to it.
    pub fn schedule(mut self, schedule: Schedule) -> Self {
        self = schedule.when.into_iter().fold(self, Self::key);
        let described = item("schedule", schedule.name)
            .with_each("when", schedule.when.map(Key::name))
            .with_each("at", schedule.starts.iter().map(|&(time, _)| time))
            .with_each("activity", schedule.starts.iter().map(|&(_, activity)| activity));
        self.program.add(described);
        self
    }
}
