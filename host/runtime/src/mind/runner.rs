//! The one action runner: starts, ticks and stops what a tree, a goal list or an activity proposes.
//! Every start gets exactly one stop.

use serde::{Deserialize, Serialize};

use super::script::{Farewell, Script};
use super::{Category, Mind, Note, Proposal, Turn};
use crate::actions::{ActionState, Ending, Outcome};
use crate::manifest::{Lifespan, Listing, NamedAction};
use crate::{EventKind, Manifest, Status};

/// What an action claims: a tree's actions share one channel, a listed goal has its flags, a task none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Channels(u8);

impl Channels {
    pub const NONE: Self = Self(0);
    pub const TREE: Self = Self(1);
    pub const FLAGS: [(&str, Self); 4] =
        [("move", Self(2)), ("look", Self(4)), ("jump", Self(8)), ("target", Self(16))];

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Running {
    /// Kept as it was proposed, whatever the tree says later.
    pub proposal: Proposal,
    pub channels: Channels,
    /// The goal under which it began.
    pub goal: Option<u16>,
    pub started: u64,
    pub state: ActionState,
    /// Whether the mob's one route is this action's.
    pub has_legs: bool,
    /// Of a custom action.
    pub script: Option<Box<Script>>,
}

impl std::ops::Deref for Running {
    type Target = Proposal;

    fn deref(&self) -> &Proposal {
        &self.proposal
    }
}

impl Running {
    pub fn named<'m>(&self, manifest: &'m Manifest) -> &'m NamedAction {
        &manifest.actions[usize::from(self.action)]
    }

    /// None if a tree started it.
    pub fn listing<'m>(&self, manifest: &'m Manifest) -> Option<&'m Listing> {
        self.named(manifest).listing.as_ref().filter(|_| self.channels != Channels::TREE)
    }
}

impl Mind {
    /// The place in `running` of the tree's action.
    #[inline]
    pub fn tree_action(&self) -> Option<usize> {
        self.running.iter().position(|running| running.channels == Channels::TREE)
    }

    #[inline]
    pub fn find_running(&self, action: u16) -> Option<usize> {
        self.running.iter().position(|running| running.action == action)
    }

    /// The tree's action, or else the one that started last.
    pub fn foremost_action(&self) -> Option<u16> {
        self.tree_action()
            .map_or(self.running.last(), |index| self.running.get(index))
            .map(|running| running.action)
    }

    /// Whether sensors must wait, so that the target does not change under the tree's action.
    pub fn is_committed(&self) -> bool {
        self.tree_action().is_some_and(|index| self.running[index].category != Category::Normal)
    }

    /// The child that a `steps` node is at.
    pub fn step_of(&self, node: u16) -> usize {
        self.steps.iter().find(|(listed, _)| *listed == node).map_or(0, |&(_, step)| step.into())
    }

    /// An action cannot be proposed while its cooldown runs or it rests, which lets a lesser one run.
    #[inline]
    pub fn can_start(&self, action: &str) -> bool {
        self.cooldowns.left(action).is_none() && self.rests.left(action).is_none()
    }

    /// A listed goal can have a flag that is free, or held by an interruptible goal with a larger number.
    #[inline]
    pub fn can_claim(&self, wanted: &Listing, manifest: &Manifest) -> bool {
        let mut holders = self.running.iter().filter(|running| running.channels.overlap(wanted.channels));
        holders.all(|holder| {
            holder.listing(manifest).is_some_and(|held| held.interruptible && held.number > wanted.number)
        })
    }
}

impl Turn<'_> {
    /// Starts the tree's proposal if the interrupt controller lets it. `is_paused` tells the `steps`
    /// nodes that are waiting for their next step to become possible, and so keep their place.
    pub fn consider(&mut self, proposal: Proposal, is_paused: impl Fn(u16) -> bool) {
        let may_start = |running: &Running| match running.channels {
            Channels::TREE => proposal.preempts(running.proposal),
            _ => running.action != proposal.action,
        };
        let obstacle = self.mind.running.iter().find(|running| !may_start(running)).map(|it| it.proposal);
        if self.is_watched() {
            self.note(Note::Considered(proposal, obstacle));
        }
        if obstacle.is_none() {
            self.start(proposal, Channels::TREE);
            let tree = &self.manifest().tree;
            let leads_here =
                |node: u16| proposal.leaf.is_some_and(|leaf| tree.lineage(leaf).any(|it| it == node));
            self.mind.steps.retain(|&(node, _)| leads_here(node) || is_paused(node));
        }
    }

    /// Interrupts whatever holds these channels, and starts the action.
    pub fn start(&mut self, proposal: Proposal, channels: Channels) {
        self.stop_all(Ending::Interrupted, |running| running.channels.overlap(channels));
        let named = &self.manifest().actions[usize::from(proposal.action)];
        self.emit(|mob| EventKind::ActionStart { mob, action: named.name.clone() });
        let script = named.action.as_custom().map(|custom| Box::new(Script::new(custom)));
        let (goal, started, state) = (self.mind.goal(), self.scene.tick, named.action.start(self));
        self.mind.running.push(Running { proposal, channels, goal, started, state, has_legs: false, script });
    }

    /// Ticks every running action, in the order in which they started.
    pub fn act(&mut self) {
        let mut index = 0;
        while let Some(running) = self.mind.running.get(index) {
            let (manifest, count) = (self.manifest(), self.mind.running.len());
            let (named, age) = (running.named(manifest), self.scene.tick.saturating_sub(running.started));
            let lifespan = running.listing(manifest).map_or(Lifespan::Unlimited, |listing| listing.lifespan);
            if running.script.as_ref().is_none_or(|script| !script.awaits_start) {
                self.tick_delegate(index);
                let mut state = std::mem::take(&mut self.mind.running[index].state);
                let outcome = self.tick_action(index, named, &mut state);
                self.mind.running[index].state = state;
                match (outcome, lifespan) {
                    (Outcome::Running | Outcome::Blocked(_), Lifespan::OneShot) => {
                        self.stop(index, Ending::Success)
                    }
                    (Outcome::Running | Outcome::Blocked(_), Lifespan::Timeout(limit))
                        if age >= limit.into() =>
                    {
                        self.stop(index, Ending::Interrupted);
                    }
                    _ => self.conclude(index, outcome),
                }
            }
            index += usize::from(self.mind.running.len() == count);
        }
    }

    /// Of two actions that would walk, the one with the lower number does, and the other waits.
    pub(super) fn tick_action(
        &mut self,
        index: usize,
        named: &NamedAction,
        state: &mut ActionState,
    ) -> Outcome {
        if named.action.walks() && !self.mind.running[index].has_legs {
            let manifest = self.manifest();
            let number = |running: &Running| running.listing(manifest).map_or(0, |listing| listing.number);
            if let Some(holder) = self.mind.running.iter().position(|running| running.has_legs) {
                if number(&self.mind.running[holder]) <= number(&self.mind.running[index]) {
                    return Outcome::Running;
                }
                self.release_legs(holder);
            }
            self.mind.running[index].has_legs = true;
        }
        named.action.tick(state, self)
    }

    pub(super) fn release_legs(&mut self, index: usize) {
        if std::mem::take(&mut self.mind.running[index].has_legs) {
            self.drop_route();
        }
    }

    /// Acts on what an action's tick came to. The host alone turns a reason into feedback.
    pub(super) fn conclude(&mut self, index: usize, outcome: Outcome) {
        let goal = self.mind.running[index].goal;
        if let Some(ending) = outcome.ending() {
            self.stop(index, ending);
        }
        self.report(outcome, goal);
    }

    pub(super) fn report(&mut self, outcome: Outcome, goal: Option<u16>) {
        match outcome {
            Outcome::Blocked(reason) => self.feed_back(reason, goal, false),
            Outcome::Failed(reason) => self.feed_back(reason, goal, true),
            Outcome::Running | Outcome::Success => {}
        }
    }

    pub fn stop_all(&mut self, ending: Ending, should_stop: impl Fn(&Running) -> bool) {
        while let Some(index) = self.mind.running.iter().position(&should_stop) {
            self.stop(index, ending);
        }
    }

    pub fn stop(&mut self, index: usize, ending: Ending) {
        self.stop_delegate(index, Ending::Interrupted);
        self.release_legs(index);
        let running = self.mind.running.remove(index);
        let named = running.named(self.manifest());
        self.wind_up(named, ending);
        if let Some(leaf) = running.leaf {
            self.move_steps(leaf, ending == Ending::Success);
        }
        let wants_to_know = named.action.as_custom().is_some_and(|custom| custom.on_stop.is_some());
        if let Some(script) = running.script.filter(|script| wants_to_know && !script.awaits_start) {
            let (action, started) = (running.proposal.action, running.started);
            self.mind.farewells.push(Farewell { action, started, ending, data: script.data });
        }
    }

    /// Reports an action's end, and starts its cooldown and its rest.
    pub(super) fn wind_up(&mut self, named: &NamedAction, ending: Ending) {
        let (status, reason) = match ending {
            Ending::Success => (Status::Success, None),
            Ending::Failure(reason) => (Status::Failure, Some(reason)),
            Ending::Interrupted => (Status::Interrupted, None),
        };
        self.emit(|mob| EventKind::ActionStop { mob, action: named.name.clone(), status, reason });
        if let Some(ticks) = named.action.cooldown(ending) {
            self.mind.cooldowns.start(named.name.clone(), ticks);
        }
        if status == Status::Failure {
            self.mind.rests.start(named.name.clone(), named.rest);
        }
    }

    /// A success moves the nearest `steps` node on, and its end the next above; anything else starts
    /// them all over.
    fn move_steps(&mut self, leaf: u16, succeeded: bool) {
        let tree = &self.manifest().tree;
        for (node, count) in tree.lineage(leaf).filter_map(|node| Some((node, tree.step_count(node)?))) {
            let next = self.mind.step_of(node) + 1;
            self.mind.steps.retain(|(listed, _)| *listed != node);
            if succeeded && next < count {
                return self.mind.steps.push((node, next as u16));
            }
        }
    }
}
