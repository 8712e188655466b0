//! Feeds the gate, commits the best candidate, and turns an action's trouble into feedback.

use super::gate::{self, Situation};
use super::plan::Snapshot;
use super::{Candidate, Category, Channels, Feedback, Note, Offer, Plan, Turn, View};
use crate::actions::Ending;
use crate::text::{Name, printable};
use crate::{EventKind, Reason, Trigger};

/// The bits of `Mind::alarms` below this one are the host's own probes.
pub(crate) const FIRST_GUEST_ALARM: usize = 2;

const SHARED_REASONS: usize = 8;

impl<'a> View<'a> {
    pub fn fresh_feedback(&self) -> Option<&'a Feedback> {
        let fresh_for = u64::from(self.manifest.planning.feedback_fresh);
        self.mind
            .feedback
            .as_deref()
            .filter(|feedback| self.scene.tick.saturating_sub(feedback.tick) <= fresh_for)
    }

    fn snapshot(&self) -> Snapshot {
        let target = self.target().map(|(id, target)| (id, self.me.distance_to(target)));
        Snapshot::new(target, self.me.health_fraction(), self.scene.light_on(self.me))
    }

    /// `probes` has a bit for each of the guest's probes that is true.
    pub fn alarms(&self, probes: u64) -> u64 {
        let planning = &self.manifest.planning;
        let burning = planning.fears_fire && self.me.burning > 0;
        let critical = self.me.health_fraction() <= planning.critical_health;
        u64::from(burning) | u64::from(critical) << 1 | probes << FIRST_GUEST_ALARM
    }

    pub fn trigger(&self, alarms: u64) -> Option<Trigger> {
        let (mind, tick) = (self.mind, self.scene.tick);
        let situation = mind.plan.as_ref().map(|plan| {
            let passed = |ticks: u32| tick.saturating_sub(plan.started) >= u64::from(ticks);
            Situation {
                new_emergency: alarms & !mind.alarms != 0,
                passive: self.manifest.goals[usize::from(plan.goal)].passive,
                new_target: mind.blackboard.target(tick).is_some_and(|target| Some(target) != mind.noticed),
                min_commit_passed: passed(plan.min_commit),
                max_commit_passed: passed(plan.max_commit),
                replan_cooldown_over: passed(self.manifest.planning.replan_cooldown),
                interruptible: plan.interruptible,
                fresh_feedback: self.fresh_feedback().is_some(),
            }
        });
        let invalid =
            || mind.plan.as_ref().is_some_and(|plan| plan.snapshot.is_invalidated_by(self.snapshot()));
        gate::trigger(situation, invalid)
    }
}

impl Turn<'_> {
    /// Marks what the gate has seen, so that the same emergency or target is not new again.
    pub fn acknowledge(&mut self, alarms: u64) {
        self.mind.alarms = alarms;
        self.mind.noticed = self.mind.blackboard.target(self.scene.tick);
    }

    /// Commits the best candidate after penalties, and the earliest of equals.
    pub fn commit<'c>(&mut self, candidates: impl Iterator<Item = Candidate<'c>>, trigger: Trigger) {
        let (manifest, tick) = (self.manifest(), self.scene.tick);
        let mut offers = self.is_watched().then(Vec::new);
        let penalised = candidates.map(|candidate| {
            let strength =
                self.mind.penalties.strength(&manifest.goals[usize::from(candidate.goal)].name, tick);
            let (Candidate { goal, score, .. }, penalty) = (candidate, manifest.planning.penalty * strength);
            if let Some(offers) = &mut offers {
                let reason = printable(candidate.reason, self.brain.limits().text_bytes as usize);
                offers.push(Offer { goal, score, penalty, reason });
            }
            Candidate { score: score - penalty, ..candidate }
        });
        let best = penalised.reduce(|best, next| if next.score > best.score { next } else { best });
        offers.into_iter().for_each(|offers| self.note(Note::Planned(trigger, offers)));
        let changed = best.map(|best| best.goal) != self.mind.goal();
        self.mind.plan = best.map(|best| self.plan_for(best));
        self.mind.feedback = None;
        if !changed {
            return;
        }
        if let Some(plan) = &self.mind.plan {
            let goal = manifest.goals[usize::from(plan.goal)].name.clone();
            let (score, urgency, reason) = (plan.score, plan.urgency, plan.reason.clone());
            self.emit(|mob| EventKind::Goal { mob, goal, score, urgency, reason, trigger });
        }
        self.mind.hooks.fill(0);
        self.stop_all(Ending::Interrupted, |it| {
            it.channels == Channels::TREE && it.category == Category::Normal
        });
    }

    /// Most brains have a few fixed reasons, which their mobs then share.
    fn shared_reason(&mut self, reason: &str) -> Name {
        let (lately, limit) = (&mut self.outbox.reasons, self.brain.limits().text_bytes as usize);
        if let Some(known) = lately.iter().find(|known| ***known == *reason && reason.len() <= limit) {
            return known.clone();
        }
        let new = Name::from(printable(reason, limit));
        lately.truncate(SHARED_REASONS - 1);
        lately.push_front(new.clone());
        new
    }

    fn plan_for(&mut self, candidate: Candidate) -> Plan {
        Plan {
            goal: candidate.goal,
            score: candidate.score,
            started: self.scene.tick,
            urgency: candidate.urgency,
            min_commit: candidate.min_commit,
            max_commit: candidate.max_commit,
            interruptible: candidate.interruptible,
            target: candidate.target.filter(|&target| self.scene.entities.get(target).is_some()),
            destination: candidate.destination.map(Box::new),
            reason: self.shared_reason(candidate.reason),
            snapshot: self.view().snapshot(),
        }
    }

    /// `goal` is the one under which the action began: a locked action can outlive it.
    pub(super) fn feed_back(&mut self, reason: Reason, goal: Option<u16>, failed: bool) {
        let (manifest, tick) = (self.manifest(), self.scene.tick);
        let goal_name = goal.map(|goal| &manifest.goals[usize::from(goal)].name);
        if self.view().fresh_feedback().is_none_or(|known| (known.reason, known.goal) != (reason, goal)) {
            self.emit(|mob| EventKind::Feedback { mob, goal: goal_name.cloned(), reason });
        }
        let earlier_failure = self.mind.feedback.as_ref().and_then(|feedback| feedback.last_failure);
        let last_failure = failed.then_some((reason, tick)).or(earlier_failure);
        let feedback = Feedback { reason, tick, position: self.me.body.position, goal, last_failure };
        self.mind.feedback = Some(Box::new(feedback));
        if let (Reason::NoPath | Reason::Stuck, Some(goal)) = (reason, goal_name) {
            self.mind.penalties.record(goal, tick, manifest.planning.penalty_fade);
        }
    }
}
