//! Actions that start by themselves: the goals of a goal list, and the tasks of an activity.

use std::marker::PhantomData;

use crate::actions::Action;
use crate::keys::Fact;
use crate::properties::With;
use crate::reads::Read;
use crate::{Brain, Callback, Goal, IntoCallback, Stored, Value};

/// A control that only one listed goal can hold at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flag {
    /// Walking.
    Move,
    /// Turning the head.
    Look,
    /// Jumping.
    Jump,
    /// Choosing the target.
    Target,
}

impl From<Flag> for Value {
    fn from(flag: Flag) -> Self {
        Self::from(["move", "look", "jump", "target"][flag as usize])
    }
}

/// An action with the terms on which it starts. See [`ListedGoal`] and [`Task`].
#[must_use]
pub struct Listed<G, List> {
    action: Action<G>,
    keys: Vec<Read>,
    check: Option<Callback<G, bool>>,
    lasts_while: Option<Callback<G, bool>>,
    list: PhantomData<List>,
}

pub enum InGoalList {}
pub enum InActivity {}

/// A goal in a goal list. It starts when it can be used and each of its flags is free or held by an
/// interruptible goal with a larger number, and runs until it ends or cannot continue.
///
/// ```
/// # use mobwright_sdk::prelude::*;
/// const THREAT: Key<Entity> = Key::new("threat");
///
/// let brain: Brain = Brain::new("hare")
///     .sensor(Sensor::nearest_entity(THREAT, 8.0, ["players"]))
///     .goal(ListedGoal::new(1, [Flag::Move, Flag::Look], flee(16.0).from("threat")).needs(THREAT))
///     .goal(ListedGoal::new(8, [Flag::Move], wander(10.0)));
/// ```
pub type ListedGoal<G = ()> = Listed<G, InGoalList>;

/// A task of one or more activities. Tasks do not exclude each other, though of two that would walk,
/// the one with the lower number does. A task is stopped on the next tick unless it asks to keep running.
pub type Task<G = ()> = Listed<G, InActivity>;

impl<G: Goal> ListedGoal<G> {
    /// A lower number is asked first, and preempts.
    pub fn new(number: u32, flags: impl IntoIterator<Item = Flag>, action: impl Into<Action<G>>) -> Self {
        flags.into_iter().fold(Self::numbered(number, action.into()), |goal, flag| goal.with("flag", flag))
    }

    /// No other goal can take its flags.
    pub fn uninterruptible(self) -> Self {
        self.with("interruptible", false)
    }
}

impl<G: Goal> Task<G> {
    /// A task of the named activities. A lower number is tried first.
    pub fn new<'a>(
        number: u32,
        activities: impl IntoIterator<Item = &'a str>,
        action: impl Into<Action<G>>,
    ) -> Self {
        activities
            .into_iter()
            .fold(Self::numbered(number, action.into()), |task, name| task.with("activity", name))
    }

    /// Runs until it ends, for at most 60 ticks.
    pub fn keep_running(self) -> Self {
        self.with("keeps_running", true)
    }

    /// Runs until it ends, for at most so many ticks.
    pub fn keep_running_for(self, timeout: u32) -> Self {
        self.keep_running().with("timeout", timeout)
    }
}

impl<G: Goal, List> Listed<G, List> {
    fn numbered(number: u32, action: Action<G>) -> Self {
        Self { action, keys: Vec::new(), check: None, lasts_while: None, list: PhantomData }
            .with("number", number)
    }

    fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.action.item = self.action.item.with(key, value);
        self
    }

    fn requiring(mut self, how: &str, read: Read) -> Self {
        self.keys.push(read);
        self.with(how, read.full_name())
    }

    /// Starts only while a key or a fact is present, and not `false`. The host tests this by itself, so it
    /// is far cheaper than a [`check`](Self::check).
    pub fn needs<T: Stored>(self, what: impl Into<Fact<T>>) -> Self {
        self.requiring("present", what.into().erased())
    }

    /// Starts only while a key or a fact is absent, or `false`.
    pub fn needs_absent<T: Stored>(self, what: impl Into<Fact<T>>) -> Self {
        self.requiring("absent", what.into().erased())
    }

    /// Uses a memory that may be either present or absent.
    pub fn uses<T: Stored>(self, what: impl Into<Fact<T>>) -> Self {
        self.requiring("either", what.into().erased())
    }

    /// Starts only when this holds. It is asked last, once all else allows a start.
    pub fn check(self, can_start: impl IntoCallback<G, bool>) -> Self {
        Self { check: Some(can_start.into_callback()), ..self }
    }

    /// Is tried only once in so many ticks, spread over the mobs. Default 1.
    pub fn try_every(self, ticks: u32) -> Self {
        self.with("try_every", ticks)
    }

    /// Ends, as a success, as soon as what it [`needs`](Self::needs) to start no longer holds.
    pub fn lasts_while_needs_hold(self) -> Self {
        self.with("while_required", true)
    }

    /// Ends, as a success, as soon as this no longer holds.
    pub fn lasts_while(self, can_continue: impl IntoCallback<G, bool>) -> Self {
        Self { lasts_while: Some(can_continue.into_callback()), ..self }
    }

    /// In an add-on, takes the place of the base's goal or task of the same name.
    pub fn replacing(self) -> Self {
        self.with("replaces", true)
    }
}

impl<G: Goal> Brain<G> {
    fn list<List>(mut self, list: &str, listed: Listed<G, List>) -> Self {
        let Listed { mut action, keys, check, lasts_while, .. } = listed.with("list", list);
        keys.into_iter().for_each(|key| self.program.declare(key));
        for (prefix, test) in [("check_", check), ("while_", lasts_while)] {
            if let Some(test) = test {
                action.item = self.program.callback(action.item, prefix, test);
            }
        }
        self.program.add_action(action);
        self
    }

    /// Adds a goal to the goal list. Goals with the same number are asked in the order of adding.
    pub fn goal(self, goal: ListedGoal<G>) -> Self {
        self.list("goals", goal)
    }

    /// Adds a goal to the target list, which runs before the goal list.
    pub fn target_goal(self, goal: ListedGoal<G>) -> Self {
        self.list("targets", goal)
    }

    /// Adds a task.
    pub fn task(self, task: Task<G>) -> Self {
        self.list("tasks", task)
    }
}
