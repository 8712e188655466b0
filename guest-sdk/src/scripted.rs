//! Actions that the brain writes itself.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::actions::{Action, Category, Proposal};
use crate::codes::Verb;
use crate::codes::outcome::{BLOCKED, FAILED, RUNNING, SUCCESS};
use crate::exported::manifest::Item;
use crate::keys::{self, Fact};
use crate::program::Program;
use crate::properties::{With, item};
use crate::reads::ReadList;
use crate::tree::Node;
use crate::{Callback, Goal, IntoCallback, Mob, Param, Reads, Reason, Stored};

/// What one tick of a [`Scripted`] action comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It goes on by itself. Any delegate is stopped.
    Continue,
    /// It goes on, with the host running a built-in action for it. The same one runs on, or starts again if
    /// it has ended and is no longer cooling down or resting; another is started after the old one is stopped.
    Delegate(Proposal),
    /// It goes on, and the planner hears why it is in trouble. Any delegate is stopped.
    Blocked(Reason),
    /// It is done.
    Success,
    /// It cannot be done.
    Failed(Reason),
}

/// How an action's delegate has fared since the action last ticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes on, or there is none.
    Running,
    /// It goes on, in trouble.
    Blocked(Reason),
    /// It has just succeeded.
    Success,
    /// It has just failed.
    Failed(Reason),
}

impl Outcome {
    #[inline]
    pub(crate) fn code(self) -> u32 {
        match self {
            Self::Running => RUNNING,
            Self::Success => SUCCESS,
            Self::Failed(reason) => FAILED + reason as u32,
            Self::Blocked(reason) => BLOCKED + reason as u32,
        }
    }
}

/// How an action ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It did its job.
    Success,
    /// It could not.
    Failure(Reason),
    /// Something else stopped it.
    Interrupted,
}

impl<G: Goal> Mob<'_, G> {
    /// In a [`Scripted`] action, how its delegate has fared.
    pub fn outcome(&self) -> Outcome {
        match self.get(keys::RUN_OUTCOME).unwrap_or(0) as u32 {
            RUNNING => Outcome::Running,
            SUCCESS..FAILED => Outcome::Success,
            code @ FAILED..BLOCKED => Outcome::Failed(Reason::numbered(code - FAILED)),
            code => Outcome::Blocked(Reason::numbered(code - BLOCKED)),
        }
    }

    /// In a [`Scripted`] action, the ticks since it started: 0 in its start, 1 in its first tick.
    pub fn ticks_running(&self) -> u32 {
        self.get(keys::RUN_TICKS).unwrap_or(0) as u32
    }

    /// State that no longer fits its type, as after a swap, starts afresh.
    fn with_state<S: Default + Serialize + DeserializeOwned, R>(&self, work: impl FnOnce(&mut S) -> R) -> R {
        if size_of::<S>() == 0 {
            return work(&mut S::default());
        }
        let before = self.get(keys::RUN_STATE);
        let mut state = before.as_deref().and_then(|bytes| crate::decode(bytes).ok()).unwrap_or_default();
        let result = work(&mut state);
        let after = postcard::to_stdvec(&state).unwrap_or_else(|why| panic!("an action's state: {why}"));
        if before.as_ref() != Some(&after) {
            self.effect(Verb::State).bytes(&after);
        }
        result
    }
}

/// An action of the brain's own, with state of type `S` that the host keeps from its start to its stop.
///
/// ```
/// # use mobwright_sdk::prelude::*;
/// const APPROACH: MoveTo = MoveTo::new().named("approach").to("target").arrive_within(3.0);
///
/// fn bow_thrice(mob: &Mob, bows: &mut u32) -> Step {
///     match mob.target() {
///         None => Step::Failed(Reason::TargetLost),
///         Some(friend) if friend.distance > 3.0 => Step::Delegate(APPROACH.propose()),
///         Some(_) if *bows == 6 => Step::Success,
///         Some(_) => {
///             mob.crouch(*bows % 2 == 0);
///             *bows += 1;
///             Step::Continue
///         }
///     }
/// }
///
/// let bow = Scripted::new("bow", bow_thrice).every(5).delegates_to(APPROACH).on_stop(|mob, _, _| mob.crouch(false));
/// ```
#[must_use]
pub struct Scripted<G, S> {
    pub(crate) name: &'static str,
    item: Item,
    pub(crate) script: Script<G>,
    state: PhantomData<S>,
}

pub(crate) struct Script<G> {
    pub start: Option<Callback<G, ()>>,
    pub tick: Option<Callback<G, Step>>,
    pub stop: Option<Callback<G, ()>>,
    reads: ReadList,
    pub delegates: Vec<Action<G>>,
}

impl<G: Goal> Scripted<G, ()> {
    /// An action that does all that it does as it starts, and succeeds on the next tick.
    pub fn once(name: &'static str, work: impl Fn(&Mob<G>) + 'static) -> Self {
        Self::empty(name).on_start(move |mob, ()| work(mob))
    }
}

impl<G: Goal, S: Default + Serialize + DeserializeOwned + 'static> Scripted<G, S> {
    fn empty(name: &'static str) -> Self {
        let mut reads = ReadList::default();
        reads.add((keys::RUN_TICKS, keys::RUN_OUTCOME));
        if size_of::<S>() > 0 {
            reads.add(keys::RUN_STATE);
        }
        let script = Script { start: None, tick: None, stop: None, reads, delegates: Vec::new() };
        Self { name, item: item("action", name).with("type", "custom"), script, state: PhantomData }
    }

    /// An action that `tick` drives, from the tick after its start. Priority 10.
    pub fn new(name: &'static str, tick: impl Fn(&Mob<G>, &mut S) -> Step + 'static) -> Self {
        let mut action = Self::empty(name);
        action.script.tick =
            Some((move |mob: &Mob<G>| mob.with_state(|state| tick(mob, state))).into_callback());
        action
    }

    /// Runs in the tick in which it starts, with default state.
    pub fn on_start(mut self, start: impl Fn(&Mob<G>, &mut S) + 'static) -> Self {
        self.script.start =
            Some((move |mob: &Mob<G>| mob.with_state(|state| start(mob, state))).into_callback());
        self
    }

    /// Runs when it has stopped, before the mob's next action starts. It is not run for a mob that has
    /// died or faulted, or whose new brain lacks the action.
    pub fn on_stop(mut self, stop: impl Fn(&Mob<G>, &S, Ending) + 'static) -> Self {
        let stop = move |mob: &Mob<G>| {
            let ending = match mob.outcome() {
                Outcome::Success => Ending::Success,
                Outcome::Failed(reason) => Ending::Failure(reason),
                _ => Ending::Interrupted,
            };
            let stored = (size_of::<S>() > 0).then(|| mob.get(keys::RUN_STATE)).flatten();
            stop(mob, &stored.and_then(|bytes| crate::decode(&bytes).ok()).unwrap_or_default(), ending);
        };
        self.script.stop = Some(stop.into_callback());
        self
    }

    /// Has a key or a fact sent ahead to its start, tick and stop.
    pub fn reads<T: Stored>(mut self, what: impl Into<Fact<T>>) -> Self {
        self.script.reads.add(what.into());
        self
    }

    /// Has these sent ahead to its start, tick and stop, instead of the position, health, goal and target.
    /// See [`IntoCallback::reads_only`].
    pub fn reads_only(mut self, what: impl Reads) -> Self {
        self.script.reads.skip_core();
        self.script.reads.add(what);
        self
    }

    /// Lets it [`Step::Delegate`] to a built-in action.
    pub fn delegates_to(mut self, action: impl Into<Action<G>>) -> Self {
        self.script.delegates.push(action.into());
        self
    }

    fn with(self, key: &str, value: impl Into<crate::Value>) -> Self {
        Self { item: self.item.with(key, value), ..self }
    }

    /// After its first tick, ticks only this often, and whenever its delegate ends. Default 1.
    pub fn every(self, ticks: u32) -> Self {
        self.with("every", ticks)
    }

    /// Its priority in a tree.
    pub fn priority(self, priority: u32) -> Self {
        self.with("priority", priority)
    }

    /// What it gives way to in a tree.
    pub fn category(self, category: Category) -> Self {
        self.with("category", category)
    }

    /// Ticks before it can start again after a success. For a time that varies, or any other ending, start
    /// the cooldown of the action's name with [`Mob::start_cooldown`].
    pub fn cooldown(self, ticks: u32) -> Self {
        self.with("cooldown", ticks)
    }

    /// The same, from a parameter.
    pub fn cooldown_from(self, ticks: Param<u32>) -> Self {
        self.with("cooldown", ticks.reference())
    }

    /// Ticks before it can start again after a failure. Default 10.
    pub fn rest(self, ticks: u32) -> Self {
        self.with("rest", ticks)
    }

    /// A [cue](crate::Mob::cue) that it gives each time that it starts.
    pub fn cue(self, name: &'static str) -> Self {
        self.with("cue", name)
    }
}

impl<G, S> From<Scripted<G, S>> for Action<G> {
    fn from(action: Scripted<G, S>) -> Self {
        Self { name: action.name, item: action.item, script: Some(action.script) }
    }
}

impl<G, S> From<Scripted<G, S>> for Node<G> {
    fn from(action: Scripted<G, S>) -> Self {
        crate::tree::action(action)
    }
}

impl<G: Goal> Script<G> {
    pub fn register(self, mut item: Item, program: &mut Program) -> Item {
        item = item.with_each("uses", self.delegates.iter().map(|delegate| delegate.name));
        self.delegates.into_iter().for_each(|delegate| program.add_action(delegate));
        for (prefix, procedure) in [("start_", self.start), ("stop_", self.stop)] {
            if let Some(procedure) = procedure {
                item = program.callback(item, prefix, Callback { reads: self.reads.clone(), ..procedure });
            }
        }
        match self.tick {
            Some(tick) => program.callback(item, "tick_", Callback { reads: self.reads, ..tick }),
            None => item,
        }
    }
}
