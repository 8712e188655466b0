//! Carries a mind over to another brain, by name. Swaps and saves both go through here.

use super::turn::Turn;
use crate::manifest::{FIRST_GUEST_ALARM, Hook, Layout};
use crate::store::Page;
use crate::types::{EventKind, Status};

/// For each of `from`, its index in `to`.
fn find_each<T: PartialEq>(from: &[T], to: &[T]) -> Vec<Option<u16>> {
    from.iter().map(|wanted| to.iter().position(|found| found == wanted).map(|index| index as u16)).collect()
}

/// The way from one layout to another, worked out once for all the mobs that take it.
pub(crate) struct Remap<'a> {
    old: &'a Layout,
    new: &'a Layout,
    goals: Vec<Option<u16>>,
    actions: Vec<Option<u16>>,
    activities: Vec<Option<u16>>,
    probes: Vec<Option<u16>>,
    /// For each new hook, the old one.
    hooks: Vec<Option<u16>>,
}

impl<'a> Remap<'a> {
    pub fn new(old: &'a Layout, new: &'a Layout) -> Self {
        Self {
            old,
            new,
            goals: find_each(&old.goals, &new.goals),
            actions: find_each(&old.actions, &new.actions),
            activities: find_each(&old.activities, &new.activities),
            probes: find_each(&old.probes, &new.probes),
            hooks: find_each(&new.hooks, &old.hooks),
        }
    }

    /// Moves a page's keys and countdowns to the new brain's slots.
    pub fn apply_to_columns(&self, page: &mut Page, hooks: &[Hook], tick: u64) {
        let (old, new, rows) = (self.old, self.new, page.len());
        if old.keys != new.keys {
            page.blackboards.rearrange(&old.keys, &new.keys, tick);
        }
        if old.cooldowns != new.cooldowns {
            page.cooldowns.rearrange(rows, &old.cooldowns, &new.cooldowns);
            page.rests.rearrange(rows, &old.cooldowns, &new.cooldowns);
        }
        page.hooks.rearrange(self.hooks.iter().zip(hooks).map(|(&old, hook)| (old, hook.every)));
    }

    /// `turn` has the new brain, and a mind whose goal and actions are still in the old layout.
    pub fn apply(&self, turn: &mut Turn) {
        let mind = turn.mind_mut();
        let raised = |old: usize| mind.alarms >> (FIRST_GUEST_ALARM + old) & 1;
        let guests = self.probes.iter().enumerate().filter_map(|(old, new)| Some(raised(old) << (*new)?));
        mind.alarms = mind.alarms & ((1 << FIRST_GUEST_ALARM) - 1)
            | guests.fold(0, |all, bit| all | bit) << FIRST_GUEST_ALARM;
        mind.has_sensed &= self.old.sensors == self.new.sensors;
        mind.activity = mind.activity.and_then(|old| self.activities[usize::from(old)]);

        self.remap_goal(turn);
        self.remap_actions(turn);
        if self.old.movement != self.new.movement {
            turn.drop_route();
        }
    }

    fn goal(&self, old: Option<u16>) -> Option<u16> {
        self.goals[usize::from(old?)]
    }

    fn remap_goal(&self, turn: &mut Turn) {
        match (self.goal(turn.view().goal()), turn.plan_mut()) {
            (Some(goal), Some(plan)) => plan.goal = goal,
            (None, plan @ Some(_)) => {
                *plan = None;
                turn.mind_mut().feedback = None;
            }
            (_, None) => {}
        }
        if let Some(feedback) = &mut turn.mind_mut().feedback {
            feedback.goal = self.goal(feedback.goal);
        }
    }

    fn remap_actions(&self, turn: &mut Turn) {
        let same_tree = self.old.tree == self.new.tree;
        turn.mind_mut().keep_steps(|_| same_tree);
        let renumber = |action: &mut u16| {
            self.actions.get(usize::from(*action)).copied().flatten().map(|new| *action = new).is_some()
        };
        if let Some(extras) = &mut turn.mind_mut().extras {
            extras.stopped_actions.retain_mut(|stopped| renumber(&mut stopped.action));
            extras.arrivals.retain_mut(|arrival| renumber(&mut arrival.action));
        }
        let mut all = std::mem::take(turn.running_mut());
        all.retain(|running| {
            let survives = self.actions[usize::from(running.action)].is_some();
            let mut lets_go = !survives;
            if let Some(custom_state) = &mut running.custom_state
                && let Some((action, _)) =
                    custom_state.delegate.take_if(|(action, _)| !(survives && renumber(action)))
            {
                self.report_interruption(action, turn);
                (custom_state.due, lets_go) = (0, true);
            }
            if lets_go && std::mem::take(&mut running.owns_route) {
                turn.drop_route();
            }
            if !renumber(&mut running.proposal.action) {
                self.report_interruption(running.action, turn);
                turn.mind_mut().keep_steps(|_| running.leaf.is_none());
                turn.relax();
            }
            running.proposal.leaf = running.leaf.filter(|_| same_tree);
            running.goal = self.goal(running.goal);
            survives
        });
        *turn.running_mut() = all;
    }

    fn report_interruption(&self, old: u16, turn: &mut Turn) {
        let action = self.old.actions[usize::from(old)].0.clone();
        turn.emit(|mob| EventKind::ActionStop { mob, action, status: Status::Interrupted, reason: None });
    }
}
