//! The one action runner: starts, ticks and stops what a tree, a goal list or an activity proposes.
//! Every start gets exactly one stop.

use std::sync::Arc;

use super::turn::Turn;
use crate::manifest::{Channels, Lifespan, Proposal, Verb};
use crate::mob::{Change, Note, Penalty};
use crate::store::{ActionState, CustomState, Feedback, Running, StoppedAction};
use crate::types::{Ending, EventKind, Outcome, Reason};

impl Turn<'_> {
    #[inline]
    pub fn can_start(&self, action: u16) -> bool {
        !self.page.waiting_on(action).contains(self.row)
    }

    /// `is_paused` tells the `steps` nodes that are waiting for their next step to become possible, and so keep
    /// their place.
    pub fn start_from_tree(&mut self, proposal: Proposal, is_paused: impl Fn(u16) -> bool) {
        let is_quiet = self.stays_put(proposal.action, Channels::TREE);
        if !is_quiet {
            self.start(proposal, Channels::TREE);
        }
        let tree = &self.mob.manifest.tree;
        let leads_here =
            |node: u16| proposal.leaf.is_some_and(|leaf| tree.lineage(leaf).any(|it| it == node));
        self.mind_mut().keep_steps(|node| leads_here(node) || is_paused(node));
        if let Some(leaf) = proposal.leaf.filter(|_| is_quiet) {
            self.move_steps(leaf, true);
        }
    }

    /// Whether an action counts as done without being started, since the mob is still where it brought it and there is
    /// nothing on these channels to interrupt.
    #[inline]
    pub fn stays_put(&mut self, action: u16, channels: Channels) -> bool {
        let stays = self.brain.action(action).has_arrived(action, &self.view())
            && !self.running().iter().any(|running| running.channels.overlap(channels));
        if stays {
            self.mob.page.intents[self.mob.row].keep_hold(&self.mob.me.body);
        }
        stays
    }

    /// Interrupts whatever holds these channels, and starts the action.
    pub fn start(&mut self, proposal: Proposal, channels: Channels) {
        self.stop_all(Ending::Interrupted, |running| running.channels.overlap(channels));
        let state = self.begin(proposal.action);
        let custom_state = self.brain.action(proposal.action).as_custom().map(|custom| {
            let awaits_start = custom.on_start.is_some();
            Box::new(CustomState {
                data: None,
                awaits_start,
                due: 0,
                delegate: None,
                outcome: Outcome::Running,
            })
        });
        let (goal, started) = (self.view().goal(), self.scene.tick);
        self.running_mut().push(Running {
            proposal,
            channels,
            goal,
            started,
            state,
            owns_route: false,
            custom_state,
        });
    }

    /// Reports an action's start, and returns its first state.
    pub(super) fn begin(&mut self, action: u16) -> ActionState {
        match self.brain.action(action).verb() {
            Some(verb) => self.announce(action, verb),
            None => self.tell(Change::ActionStart(action)),
        }
        if let Some(name) = self.manifest.actions[usize::from(action)].cue.clone() {
            self.emit(|mob| EventKind::Cue { mob, name, args: Vec::new() });
        }
        self.forget_arrival(action);
        self.brain.action(action).start(self)
    }

    /// Reports the start of one of the game's actions, with its arguments.
    fn announce(&mut self, action: u16, verb: &Arc<Verb>) {
        let (verb, scene) = (self.view().filled(verb), self.scene);
        let args =
            verb.arguments.iter().rev().map(|(name, value)| (name.clone(), scene.argument(value.borrowed())));
        let action = self.manifest.actions[usize::from(action)].name.clone();
        self.emit(|mob| EventKind::ActionStart { mob, action, args: args.collect() });
    }

    /// Ticks every running action, in the order in which they started.
    #[inline(always)]
    pub fn act(&mut self) {
        let mut index = 0;
        while let Some(running) = self.running().get(index) {
            let (count, action, mut state) = (self.running().len(), running.action, running.state);
            let lifespan =
                running.listing(self.manifest).map_or(Lifespan::Unlimited, |listing| listing.lifespan);
            match &running.custom_state {
                Some(custom_state) if custom_state.awaits_start => {
                    index += 1;
                    continue;
                }
                Some(_) => self.tick_delegate(index),
                None => {}
            }
            let outcome = self.tick_action(index, action, &mut state);
            self.running_mut()[index].state = state;
            let age = self.scene.tick.saturating_sub(self.running()[index].started);
            match (outcome, lifespan) {
                (Outcome::Running, Lifespan::Unlimited) => {}
                (Outcome::Running | Outcome::Blocked(_), Lifespan::OneShot) => {
                    self.stop(index, Ending::Success)
                }
                (Outcome::Running | Outcome::Blocked(_), Lifespan::Timeout(limit)) if age >= limit.into() => {
                    self.stop(index, Ending::Interrupted);
                }
                _ => self.conclude(index, outcome),
            }
            index += usize::from(self.running().len() == count);
        }
    }

    /// Of two actions that would walk, the one with the lower number does, and the other waits.
    #[inline(always)]
    pub(super) fn tick_action(&mut self, index: usize, action: u16, state: &mut ActionState) -> Outcome {
        let action = self.brain.action(action);
        if action.walks() && !self.running()[index].owns_route {
            let manifest = self.manifest;
            let number = |running: &Running| running.listing(manifest).map_or(0, |listing| listing.number);
            if let Some(holder) = self.running().iter().position(|running| running.owns_route) {
                if number(&self.running()[holder]) <= number(&self.running()[index]) {
                    return Outcome::Running;
                }
                self.release_route(holder);
            }
            self.running_mut()[index].owns_route = true;
        }
        let outcome = action.tick(state, self);
        if outcome == Outcome::Blocked(Reason::Blocked)
            && self.running().iter().position(|running| running.owns_route).is_none_or(|it| it == index)
        {
            self.running_mut()[index].owns_route = true;
            action.get_round(state, self);
        }
        outcome
    }

    pub(super) fn release_route(&mut self, index: usize) {
        if std::mem::take(&mut self.running_mut()[index].owns_route) {
            self.drop_route();
        }
    }

    /// Acts on what an action's tick came to. The host alone turns a reason into feedback.
    pub(super) fn conclude(&mut self, index: usize, outcome: Outcome) {
        let goal = self.running()[index].goal;
        if let Some(ending) = outcome.ending() {
            self.stop(index, ending);
        }
        self.report(outcome, goal);
    }

    pub fn report(&mut self, outcome: Outcome, goal: Option<u16>) {
        match outcome {
            Outcome::Blocked(reason) => self.feed_back(reason, goal, false),
            Outcome::Failed(reason) => self.feed_back(reason, goal, true),
            Outcome::Running | Outcome::Success => {}
        }
    }

    pub fn stop_all(&mut self, ending: Ending, should_stop: impl Fn(&Running) -> bool) {
        while let Some(index) = self.running().iter().position(&should_stop) {
            self.stop(index, ending);
        }
    }

    pub fn stop(&mut self, index: usize, ending: Ending) {
        self.stop_delegate(index, Ending::Interrupted);
        self.release_route(index);
        let running = self.running_mut().remove(index);
        self.finish_action(running.action, ending);
        if let Some(leaf) = running.leaf {
            self.move_steps(leaf, ending == Ending::Success);
        }
        let wants_to_know =
            self.brain.action(running.action).as_custom().is_some_and(|custom| custom.on_stop.is_some());
        if let Some(custom_state) =
            running.custom_state.filter(|custom_state| wants_to_know && !custom_state.awaits_start)
        {
            let (action, started) = (running.proposal.action, running.started);
            self.mind_mut().extras_mut().stopped_actions.push(StoppedAction {
                action,
                started,
                ending,
                data: custom_state.data,
            });
        }
    }

    /// Reports an action's end, and starts its cooldown and its rest.
    pub(super) fn finish_action(&mut self, action: u16, ending: Ending) {
        let (named, row) = (&self.mob.manifest.actions[usize::from(action)], self.row);
        self.tell(Change::ActionStop(action, ending));
        if let Some(ticks) = self.brain.action(action).cooldown(ending) {
            self.page.cooldowns.slots.start(action, row, ticks);
        }
        if matches!(ending, Ending::Failure(_)) {
            self.page.rests.slots.start(action, row, named.rest);
        }
    }

    /// A success moves the nearest `steps` node on, and its end the next above; anything else starts
    /// them all over.
    fn move_steps(&mut self, leaf: u16, succeeded: bool) {
        let tree = &self.mob.manifest.tree;
        for (node, count) in tree.lineage(leaf).filter_map(|node| Some((node, tree.step_count(node)?))) {
            let next = self.mind().step_of(node) + 1;
            self.mind_mut().keep_steps(|listed| listed != node);
            if succeeded && next < count {
                return self.mind_mut().extras_mut().steps.push((node, next as u16));
            }
        }
    }

    /// `goal` is the one under which the action began: a locked action can outlive it.
    fn feed_back(&mut self, reason: Reason, goal: Option<u16>, failed: bool) {
        let (manifest, tick) = (self.manifest, self.scene.tick);
        let goal_name = goal.map(|goal| &manifest.goals[usize::from(goal)].name);
        if self.view().fresh_feedback().is_none_or(|known| (known.reason, known.goal) != (reason, goal)) {
            self.tell(Change::Feedback(goal, reason));
        }
        let earlier_failure = self.mind().feedback.as_ref().and_then(|feedback| feedback.last_failure);
        let last_failure = failed.then_some((reason, tick)).or(earlier_failure);
        let feedback = Feedback { reason, tick, position: self.me.body.position, goal, last_failure };
        match &mut self.mind_mut().feedback {
            Some(old) => **old = feedback,
            none => *none = Some(Box::new(feedback)),
        }
        if let (Reason::NoPath | Reason::Stuck, Some((goal, name))) = (reason, goal.zip(goal_name)) {
            self.mind_mut().penalties.record(name, tick, manifest.planning.penalty_fade);
            if self.is_watched() {
                self.note(Note::Penalised(goal, Penalty::Feedback(reason)));
            }
        }
    }
}
