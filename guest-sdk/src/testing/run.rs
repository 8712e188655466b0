//! Calls a brain's functions for a fake mob.

use std::cell::RefCell;

use glam::DVec3;

use super::host::FakeHost;
use super::{FakeMob, effects};
use crate::batch::{Columns, Layout};
use crate::call::Call;
use crate::inventory::KNOWN;
use crate::{Brain, Callback, Candidates, Entity, Goal, Mob, Outcome, Plan, Scripted, Step, Urgency, keys};

/// A plan as the host would weigh it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chosen<G> {
    /// What it is for.
    pub goal: G,
    /// Its score, less the goal's penalty.
    pub score: f64,
    /// How pressing it is.
    pub urgency: Urgency,
    /// Whom it is about.
    pub target: Option<Entity>,
    /// Where it leads.
    pub destination: Option<DVec3>,
    /// Why it was offered.
    pub reason: String,
}

/// Running a brain's functions.
impl<G: Goal> FakeMob<G> {
    /// Calls a custom node, predicate, probe, hook or sensor, keeps what it writes, and returns its result.
    ///
    /// # Panics
    /// If the function does, or writes a number that is not finite.
    pub fn run<R>(&mut self, function: impl FnOnce(&Mob<G>) -> R) -> R {
        // Another fake mob on this thread may have given an item's name other tags.
        KNOWN.take();
        // Nothing is sent ahead, so the fake host answers every read.
        let (program, layout, tick) = (Brain::<G>::new("fake").program, Layout::new(&[]), self.state.tick);
        let batch = Columns { tick, mobs: 1, present: &[0], numbers: &[], integers: &[], bytes: &[] };
        let keys = RefCell::new(program.keys.iter().map(|key| key.name).collect());
        let host = FakeHost { state: RefCell::new(&mut self.state), keys };
        let result = function(&Mob::new(&Call { program: &program, host: &host, layout: &layout, batch }));
        let written = program.effects.borrow();
        effects::apply::<G>(
            written.stream(),
            &program.keys,
            &host.keys.into_inner(),
            host.state.into_inner(),
        );
        result
    }

    /// Calls a planner, and commits the mob to the plan that wins. None if it offers nothing.
    ///
    /// # Panics
    /// As [`Self::candidates`].
    pub fn plan(&mut self, planner: impl FnOnce(&Mob<G>) -> Candidates<G>) -> Option<Chosen<G>> {
        let best = self.candidates(planner).into_iter().next();
        let (state, plan) = (&mut self.state, best.as_ref());
        state.commit(plan.map(|plan| plan.goal));
        state.put(keys::GOAL_SCORE, plan.map(|plan| plan.score));
        state.put(keys::GOAL_TARGET, plan.and_then(|plan| plan.target));
        state.put(keys::GOAL_DESTINATION, plan.and_then(|plan| plan.destination));
        state.put(keys::LAST_GOAL_REASON, plan.map(|plan| plan.reason.clone()));
        state.put(keys::FEEDBACK, None);
        best
    }

    /// Calls a planner, and returns all that it offers: the best after penalties first, and the earliest of
    /// equals.
    ///
    /// # Panics
    /// If a score or a destination is not finite, which the host would call a fault.
    pub fn candidates(&mut self, planner: impl FnOnce(&Mob<G>) -> Candidates<G>) -> Vec<Chosen<G>> {
        let offered = self.run(planner);
        let weigh = |Plan { goal, score, urgency, target, destination, reason, .. }: Plan<G>| {
            let is_finite = score.is_finite() && destination.is_none_or(DVec3::is_finite);
            assert!(is_finite, "the plan `{}` has a score or a destination that is not finite", goal.name());
            let score = score - self.get(keys::penalty(goal)).unwrap_or(0.0);
            Chosen { goal, score, urgency, target, destination, reason: reason.into_owned() }
        };
        let mut ranked: Vec<Chosen<G>> = offered.iter().cloned().map(weigh).collect();
        ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
        ranked
    }

    /// Lets a tick pass, and ticks a custom action with the state that it had. It is started first unless it
    /// is under way, and is stopped when it succeeds or fails.
    ///
    /// # Panics
    /// If it delegates to an action that it did not name in [`Scripted::delegates_to`].
    pub fn step<S>(&mut self, action: &Scripted<G, S>) -> Step {
        let script = &action.script;
        if self.state.running.is_none_or(|(name, _)| name != action.name) {
            self.state.running = Some((action.name, self.state.tick));
            self.state.put(keys::RUN_STATE, None);
            self.call(&script.start);
        }
        self.wait(1);
        let step = self.call(&script.tick).unwrap_or(Step::Success);
        match step {
            Step::Success => self.stop(action, Outcome::Success),
            Step::Failed(reason) => self.stop(action, Outcome::Failed(reason)),
            Step::Delegate(delegate) => assert!(
                script.delegates.iter().any(|known| known.name == delegate.action),
                "name the action `{}` in `delegates_to`",
                delegate.action
            ),
            Step::Continue | Step::Blocked(_) => {}
        }
        self.state.put(keys::RUN_OUTCOME, None);
        step
    }

    /// Stops a custom action from outside, if it is under way.
    pub fn interrupt<S>(&mut self, action: &Scripted<G, S>) {
        if self.state.running.is_some_and(|(name, _)| name == action.name) {
            self.stop(action, Outcome::Running);
        }
    }

    fn stop<S>(&mut self, action: &Scripted<G, S>, outcome: Outcome) {
        self.state.put(keys::RUN_OUTCOME, Some(outcome.code().into()));
        self.call(&action.script.stop);
        self.state.put(keys::RUN_OUTCOME, None);
        self.state.running = None;
    }

    fn call<R>(&mut self, callback: &Option<Callback<G, R>>) -> Option<R> {
        callback.as_ref().map(|callback| self.run(|mob| callback.function.for_one(mob)))
    }
}
