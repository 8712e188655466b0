//! Runs the probes, feeds the planning gate, and commits the best of the planner's candidates.

use super::answer::Answer;
use super::explain;
use super::gate::{Situation, trigger};
use super::thinker::Thinker;
use super::turn::Turn;
use crate::manifest::{Category, Channels, FIRST_GUEST_ALARM};
use crate::mob::{Change, Note, Offer, View};
use crate::store::{Candidate, Circumstances, PAGE_ROWS, Plan, Row, Rows};
use crate::types::{Ending, Name, Trigger, printable};

/// How many reasons a brain's mobs can share.
const SHARED_REASONS: usize = 8;

/// For each of the guest's probes that is true of anybody, its bit among the alarms and whom it is true of.
pub(super) struct Probes(Vec<(usize, Rows)>);

impl Probes {
    /// A bit for each probe that is true of a mob, the host's own first.
    #[inline]
    pub fn alarms(&self, mob: &View) -> u64 {
        let planning = &mob.manifest.planning;
        let burning = planning.fears_fire & (mob.me.burning > 0);
        let critical = mob.me.health_fraction() <= planning.critical_health;
        let own = u64::from(burning) | u64::from(critical) << 1;
        self.0.iter().fold(own, |alarms, (bit, rows)| alarms | u64::from(rows.contains(mob.row)) << bit)
    }
}

fn circumstances(mob: &View) -> Circumstances {
    let target = mob.target().map(|target| (target.id, mob.me.distance_to(target)));
    Circumstances::new(target, mob.me.health_fraction(), mob.scene.light_on(mob.me), &mob.scene.rules)
}

/// Why the planner is to be asked, if it is.
pub(super) fn trigger_for(mob: &View, alarms: u64) -> Option<Trigger> {
    let (mind, plan) = (mob.mind(), mob.plan());
    let situation = plan.map(|plan| {
        let passed = |ticks: u32| plan.has_lasted(ticks, mob.scene.tick);
        Situation {
            new_emergency: alarms & !mind.alarms != 0,
            is_woken: mind.is_woken,
            passive: mob.manifest.goals[usize::from(plan.goal)].passive,
            new_target: mob.blackboard().target().is_some_and(|target| Some(target) != mind.noticed),
            min_commit_passed: passed(plan.min_commit),
            max_commit_passed: passed(plan.max_commit),
            replan_cooldown_over: passed(mob.manifest.planning.replan_cooldown),
            interruptible: plan.interruptible,
            fresh_feedback: mob.fresh_feedback().is_some(),
        }
    });
    trigger(situation, || plan.is_some_and(|plan| plan.circumstances.is_invalidated_by(circumstances(mob))))
}

impl Thinker<'_> {
    pub fn probe(&mut self) -> Probes {
        let probes = self.manifest.probes.iter().filter(|_| !self.manifest.planners.is_empty());
        let mut raised = Vec::new();
        for (bit, probe) in (FIRST_GUEST_ALARM..).zip(probes) {
            let rows = self.test(probe, self.awake).yes;
            raised.extend((!rows.is_empty()).then_some((bit, rows)));
        }
        Probes(raised)
    }

    /// The gate, and the planner for those whom it lets through.
    pub fn plan(&mut self, probes: &Probes) {
        let planners = &self.manifest.planners;
        if planners.is_empty() {
            return;
        }
        self.note(self.awake, |mob| Note::Gate(explain::gate(&mob, probes.alarms(&mob))));
        let mut triggers = [Trigger::NoGoal; PAGE_ROWS];
        let targets = self.page.blackboards.targets(self.scene.tick);
        // Most mobs have nothing new before them, and are within their min commit: the gate's fourth row.
        let to_check = self.awake.filter(|row| {
            let mob = self.view(row);
            let is_new = probes.alarms(&mob) != mob.mind().alarms || targets.get(row) != mob.mind().noticed;
            is_new
                || mob.mind().is_woken
                || mob.plan().is_none_or(|plan| plan.has_lasted(plan.min_commit, mob.scene.tick))
        });
        let due = to_check.filter(|row| {
            let mut turn = self.turn(row);
            let alarms = probes.alarms(&turn.view());
            let trigger = trigger_for(&turn.view(), alarms);
            match trigger {
                Some(trigger) => triggers[row] = trigger,
                None => turn.acknowledge(alarms),
            }
            trigger.is_some()
        });
        if due.is_empty() {
            return;
        }

        let (own, add_ons) = planners.split_at(usize::from(planners[0].caller.part == 0));
        let mut further: Vec<(Row, Candidate, String)> = Vec::new();
        for planner in add_ons {
            let limit = self.brain.part(planner.caller.part).limits().text_bytes as usize;
            self.ask_each(planner, due, |turn, answer| {
                further.extend(
                    answer
                        .candidates()
                        .map(|plan| (turn.row, plan.with_reason(""), printable(plan.reason, limit))),
                );
            });
        }
        further.sort_by_key(|(row, ..)| *row);
        let commit = |turn: &mut Turn, answer: Answer| {
            let row = turn.row;
            let further =
                further[further.partition_point(|it| it.0 < row)..].iter().take_while(|it| it.0 == row);
            let own = answer.candidates().map(|plan| plan.with_reason(plan.reason));
            turn.acknowledge(probes.alarms(&turn.view()));
            turn.commit(own.chain(further.map(|(_, plan, reason)| plan.with_reason(reason))), triggers[row]);
        };
        match own.first() {
            Some(planner) => self.ask_each(planner, due, commit),
            None => due.for_each(|row| commit(&mut self.turn(row), Answer::default())),
        }
    }
}

impl Turn<'_> {
    /// Marks what the gate has seen, so that the same emergency or target is not new again.
    fn acknowledge(&mut self, alarms: u64) {
        let (target, mind) = (self.blackboard().target(), self.mind_mut());
        (mind.alarms, mind.noticed) = (alarms, target);
    }

    /// Commits the best candidate after penalties, and the earliest of equals.
    fn commit<'c>(&mut self, candidates: impl Iterator<Item = Candidate<'c>>, trigger: Trigger) {
        let (manifest, tick) = (self.manifest, self.scene.tick);
        let mut offers = self.is_watched().then(Vec::new);
        let penalised = candidates.map(|candidate| {
            let strength =
                self.mind().penalties.strength(&manifest.goals[usize::from(candidate.goal)].name, tick);
            let (Candidate { goal, score, .. }, penalty) = (candidate, manifest.planning.penalty * strength);
            if let Some(offers) = &mut offers {
                let reason = printable(candidate.reason, self.brain.limits().text_bytes as usize);
                offers.push(Offer { goal, score, penalty, reason });
            }
            Candidate { score: score - penalty, ..candidate }
        });
        let best = penalised.reduce(|best, next| if next.score > best.score { next } else { best });
        offers.into_iter().for_each(|offers| self.note(Note::Planned(trigger, offers)));
        let changed = best.map(|best| best.goal) != self.view().goal();
        *self.plan_mut() = best.map(|best| self.plan_for(best));
        self.mob.outbox.changed_rows.insert(self.mob.row);
        self.mind_mut().feedback = None;
        if !changed {
            return;
        }
        if let Some(plan) = self.plan() {
            let (goal, score, urgency, reason) = (plan.goal, plan.score, plan.urgency, plan.reason.clone());
            self.tell(Change::Goal { goal, score, urgency, reason, trigger });
        }
        self.mob.page.hooks.clear(self.mob.row);
        self.stop_all(Ending::Interrupted, |it| {
            it.channels == Channels::TREE && it.category == Category::Normal
        });
    }

    /// Most brains have a few fixed reasons, which their mobs then share. This takes the old plan away.
    fn shared_reason(&mut self, reason: &str) -> Name {
        let limit = self.brain.limits().text_bytes as usize;
        if let Some(old) =
            self.plan_mut().take().filter(|old| *old.reason == *reason && reason.len() <= limit)
        {
            return old.reason;
        }
        let lately = &mut self.outbox.reasons;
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
            circumstances: circumstances(&self.view()),
        }
    }
}
