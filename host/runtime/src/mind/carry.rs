//! Carries a mind over to another brain, by name. Swaps and saves both go through here.

use serde::{Deserialize, Serialize};

use super::planning::FIRST_GUEST_ALARM;
use super::{Keys, Mind, Running, Turn};
use crate::manifest::Hook;
use crate::text::{Name, check_name};
use crate::value::is_sane;
use crate::{EventKind, Status};

/// What a mind's indices mean. A signature is equal exactly when the settings are.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub goals: Vec<Name>,
    pub keys: Vec<Name>,
    /// With each one's signature.
    pub actions: Vec<(Name, u64)>,
    pub activities: Vec<Name>,
    pub hooks: Vec<Name>,
    pub probes: Vec<Name>,
    pub tree: u64,
    pub sensors: u64,
    pub movement: u64,
    /// The name and version of the brain's own per-mob data.
    pub data: Option<(Name, u32)>,
}

impl Layout {
    /// For a layout from a save, which may hold anything.
    pub fn is_valid(&self) -> bool {
        let actions = self.actions.iter().map(|(name, _)| name);
        let names: Vec<&Name> =
            actions.chain(&self.goals).chain(&self.keys).chain(&self.hooks).chain(&self.activities).collect();
        names.len() <= 1024
            && self.probes.len() <= 64 - FIRST_GUEST_ALARM
            && names.iter().all(|name| check_name(name).is_ok())
            && Keys::default().names().enumerate().all(|(slot, name)| self.keys.get(slot) == Some(name))
    }

    /// Whether a mind from a save can be read with this layout.
    pub fn fits(&self, mind: &Mind) -> bool {
        let is_goal = |goal: Option<u16>| goal.is_none_or(|goal| usize::from(goal) < self.goals.len());
        let plan = mind.plan.as_ref().is_none_or(|plan| {
            let printable = crate::text::printable(&plan.reason, usize::MAX) == *plan.reason;
            is_goal(Some(plan.goal))
                && plan.score.is_finite()
                && plan.destination.as_deref().copied().is_none_or(is_sane)
                && printable
        });
        let is_action = |action: u16| usize::from(action) < self.actions.len();
        let is_sound = |running: &Running| {
            let delegate = running.script.as_ref().and_then(|script| script.delegate.as_ref());
            is_action(running.action)
                && is_goal(running.goal)
                && delegate.is_none_or(|&(action, _)| is_action(action))
        };
        let running = mind.running.len().max(mind.farewells.len()) <= self.actions.len()
            && mind
                .running
                .iter()
                .enumerate()
                .all(|(index, it)| is_sound(it) && mind.find_running(it.action) == Some(index))
            && mind.farewells.iter().all(|farewell| is_action(farewell.action))
            && mind.activity.is_none_or(|activity| usize::from(activity) < self.activities.len());
        let feedback = mind.feedback.as_ref().is_none_or(|it| is_goal(it.goal) && is_sane(it.position));
        plan && running
            && feedback
            && mind.hooks.len() == self.hooks.len()
            && mind.blackboard.is_valid(self.keys.len())
    }
}

/// For each of `from`, its index in `to`.
fn find_each<T: PartialEq>(from: &[T], to: &[T]) -> Vec<Option<u16>> {
    from.iter().map(|wanted| to.iter().position(|found| found == wanted).map(|index| index as u16)).collect()
}

/// The way from one layout to another, worked out once for all the mobs that take it.
pub(crate) struct Carry<'a> {
    old: &'a Layout,
    new: &'a Layout,
    goals: Vec<Option<u16>>,
    actions: Vec<Option<u16>>,
    activities: Vec<Option<u16>>,
    probes: Vec<Option<u16>>,
    /// For each new hook, the old one.
    hooks: Vec<Option<u16>>,
    same_keys: bool,
}

impl<'a> Carry<'a> {
    pub fn new(old: &'a Layout, new: &'a Layout) -> Self {
        Self {
            old,
            new,
            goals: find_each(&old.goals, &new.goals),
            actions: find_each(&old.actions, &new.actions),
            activities: find_each(&old.activities, &new.activities),
            probes: find_each(&old.probes, &new.probes),
            hooks: find_each(&new.hooks, &old.hooks),
            same_keys: old.keys == new.keys,
        }
    }

    /// `turn` has the new brain, and a mind that is still in the old layout.
    pub fn apply(&self, turn: &mut Turn) {
        let mind = &mut *turn.mind;
        if !self.same_keys {
            mind.blackboard.rearrange(&self.old.keys, &self.new.keys);
        }
        let due = |(old, hook): (&Option<u16>, &Hook)| {
            old.map_or(0, |old| mind.hooks[usize::from(old)].min(hook.every))
        };
        mind.hooks = self.hooks.iter().zip(&turn.brain.manifest().hooks).map(due).collect();
        let raised = |old: usize| mind.alarms >> (FIRST_GUEST_ALARM + old) & 1;
        let guests = self.probes.iter().enumerate().filter_map(|(old, new)| Some(raised(old) << (*new)?));
        mind.alarms = mind.alarms & ((1 << FIRST_GUEST_ALARM) - 1)
            | guests.fold(0, |all, bit| all | bit) << FIRST_GUEST_ALARM;
        mind.has_sensed &= self.old.sensors == self.new.sensors;
        self.carry_goal(mind);
        mind.activity = mind.activity.and_then(|old| self.activities[usize::from(old)]);
        self.carry_actions(turn);
        if self.old.movement != self.new.movement {
            turn.drop_route();
        }
    }

    fn goal(&self, old: Option<u16>) -> Option<u16> {
        self.goals[usize::from(old?)]
    }

    fn carry_goal(&self, mind: &mut Mind) {
        match (self.goal(mind.goal()), &mut mind.plan) {
            (Some(goal), Some(plan)) => plan.goal = goal,
            (None, Some(_)) => (mind.plan, mind.feedback) = (None, None),
            (_, None) => {}
        }
        if let Some(feedback) = &mut mind.feedback {
            feedback.goal = self.goal(feedback.goal);
        }
    }

    fn carry_actions(&self, turn: &mut Turn) {
        let same_tree = self.old.tree == self.new.tree;
        if !same_tree {
            turn.mind.steps.clear();
        }
        let renumber =
            |action: &mut u16| self.actions[usize::from(*action)].map(|new| *action = new).is_some();
        turn.mind.farewells.retain_mut(|farewell| renumber(&mut farewell.action));
        let mut all = std::mem::take(&mut turn.mind.running);
        all.retain(|running| {
            let survives = self.actions[usize::from(running.action)].is_some();
            let mut lets_go = !survives;
            if let Some(script) = &mut running.script
                && let Some((action, _)) =
                    script.delegate.take_if(|(action, _)| !(survives && renumber(action)))
            {
                self.report_interruption(action, turn);
                (script.due, lets_go) = (0, true);
            }
            if lets_go && std::mem::take(&mut running.has_legs) {
                turn.drop_route();
            }
            if !renumber(&mut running.proposal.action) {
                self.report_interruption(running.action, turn);
                turn.mind.steps.retain(|_| running.leaf.is_none());
                turn.relax();
            }
            running.proposal.leaf = running.leaf.filter(|_| same_tree);
            running.goal = self.goal(running.goal);
            survives
        });
        turn.mind.running = all;
    }

    fn report_interruption(&self, old: u16, turn: &mut Turn) {
        let action = self.old.actions[usize::from(old)].0.clone();
        turn.emit(|mob| EventKind::ActionStop { mob, action, status: Status::Interrupted, reason: None });
    }
}
