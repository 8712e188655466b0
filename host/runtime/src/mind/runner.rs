//! Starts, ticks and stops a mob's action. Every start gets exactly one stop.

use serde::{Deserialize, Serialize};

use super::{Category, Proposal, Turn};
use crate::actions::{ActionState, Ending, Outcome};
use crate::{EventKind, Status};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Running {
    /// Kept as it was proposed, whatever the tree says later.
    pub proposal: Proposal,
    /// The goal under which it began.
    pub goal: Option<u16>,
    pub state: ActionState,
}

impl std::ops::Deref for Running {
    type Target = Proposal;

    fn deref(&self) -> &Proposal {
        &self.proposal
    }
}

impl Turn<'_> {
    /// Whether sensors must wait, so that the target does not change under the action.
    pub fn is_committed(&self) -> bool {
        self.mind.running.as_ref().is_some_and(|running| running.category != Category::Normal)
    }

    /// Starts the tree's proposal if the interrupt controller lets it. `is_paused` tells the `steps`
    /// nodes that are waiting for their next step to become possible, and so keep their place.
    pub fn consider(&mut self, proposal: Proposal, is_paused: impl Fn(u16) -> bool) {
        if self.mind.running.as_ref().is_some_and(|running| !proposal.preempts(running.proposal)) {
            return;
        }
        self.stop(Ending::Interrupted);
        let manifest = self.manifest();
        let leads_here =
            |node: u16| proposal.leaf.is_some_and(|leaf| manifest.tree.lineage(leaf).any(|n| n == node));
        self.mind.steps.retain(|&mut (node, _)| leads_here(node) || is_paused(node));
        let named = &manifest.actions[usize::from(proposal.action)];
        self.emit(|mob| EventKind::ActionStart { mob, action: named.name.clone() });
        self.mind.running =
            Some(Running { proposal, goal: self.mind.goal(), state: named.action.start(self) });
    }

    pub fn act(&mut self) {
        let Some(mut running) = self.mind.running.take() else { return };
        let outcome =
            self.manifest().actions[usize::from(running.action)].action.tick(&mut running.state, self);
        let goal = running.goal;
        self.mind.running = Some(running);
        match outcome {
            Outcome::Running => {}
            Outcome::Blocked(reason) => self.feed_back(reason, goal, false),
            Outcome::Success => self.stop(Ending::Success),
            Outcome::Failed(reason) => {
                self.stop(Ending::Failure(reason));
                self.feed_back(reason, goal, true);
            }
        }
    }

    pub fn stop(&mut self, ending: Ending) {
        let Some(running) = self.mind.running.take() else { return };
        let named = &self.manifest().actions[usize::from(running.action)];
        let (status, reason) = match ending {
            Ending::Success => (Status::Success, None),
            Ending::Failure(reason) => (Status::Failure, Some(reason)),
            Ending::Interrupted => (Status::Interrupted, None),
        };
        self.emit(|mob| EventKind::ActionStop { mob, action: named.name.clone(), status, reason });
        self.drop_route();
        if let Some(ticks) = named.action.cooldown(ending) {
            self.mind.cooldowns.start(named.name.clone(), ticks);
        }
        if status == Status::Failure {
            self.mind.rests.start(named.name.clone(), named.rest);
        }
        if let Some(leaf) = running.leaf {
            self.move_steps(leaf, status == Status::Success);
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

impl super::Mind {
    /// The child that a `steps` node is at.
    pub fn step_of(&self, node: u16) -> usize {
        self.steps.iter().find(|(listed, _)| *listed == node).map_or(0, |&(_, step)| step.into())
    }

    /// An action cannot be proposed while its cooldown runs or it rests, which lets a lesser one run.
    #[inline]
    pub fn can_start(&self, action: &str) -> bool {
        self.cooldowns.left(action).is_none() && self.rests.left(action).is_none()
    }
}
