//! One tick of thought for a group of mobs that share a brain.

mod answer;
mod ask;
pub(crate) mod causes;
mod effects;
mod filters;
mod gather;
mod lists;
mod pace;
mod reply;
mod scripts;
mod tree;
mod visit;
mod visit_items;
mod watch;

use std::sync::Arc;

use self::answer::Answer;
pub(crate) use self::ask::{Budget, Guest, Momentum};
pub(crate) use self::visit::Visit;
use crate::manifest::{Callback, List};
use crate::mind::{Asker, Candidate, Mind, Outbox, Turn, View};
use crate::scene::Scene;
use crate::sensors::{Interests, Sensor};
use crate::stats::Clock;
use crate::{Brain, Trigger, Urgency};

/// A mob's place in its group.
type Row = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attention {
    Awake,
    /// The guest could not be asked in this tick. What is running goes on, and nothing new starts.
    Deferred,
    /// The same, because the game has it think less often. It does not sense either.
    Dozing,
    /// Without AI, held back, or at fault in this tick.
    Asleep,
}

struct Thinker<'a> {
    scene: &'a Arc<Scene>,
    brain: &'a Brain,
    interests: &'a [Interests],
    clock: Clock,
    /// One for each part of the brain.
    guests: &'a mut [Guest],
    outbox: &'a mut Outbox,
    minds: &'a mut Vec<Mind>,
    attention: Vec<Attention>,
}

/// What all the groups of one brain share during a tick.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub scene: &'a Arc<Scene>,
    pub brain: &'a Brain,
    pub interests: &'a [Interests],
    pub clock: Clock,
}

pub(crate) fn think(setting: Setting, guests: &mut [Guest], outbox: &mut Outbox, minds: &mut Vec<Mind>) {
    let Setting { scene, brain, interests, clock } = setting;
    let attention =
        minds.iter().enumerate().map(|(row, mind)| guests[0].attend(row, mind, scene.tick)).collect();
    let mut group = Thinker { scene, brain, interests, clock, guests, outbox, minds, attention };

    let rows: Vec<Row> =
        (0..group.minds.len()).filter(|&row| group.attention[row] != Attention::Asleep).collect();
    let alarms = group.probe();
    group.doze(&alarms);
    group.plan(&alarms);
    group.count_down(&rows);
    group.sense(&rows);
    group.act(&rows);
    group.run_hooks();
    group.decide(&rows);
    group.note_finish();
}

/// Ticks for which a hurt keeps a mob alert, so that it can sense who did it and answer.
const ALERT_AFTER_HURT: u64 = 20;

fn is_in_trouble(mob: &View) -> bool {
    mob.me.last_hurt.is_some_and(|(at, _)| mob.scene.tick.saturating_sub(at) < ALERT_AFTER_HURT)
        || mob.mind.plan.as_ref().is_some_and(|plan| plan.urgency == Urgency::Emergency)
}

impl Thinker<'_> {
    fn awake(&self) -> impl Iterator<Item = Row> {
        (0..self.minds.len()).filter(|&row| self.attention[row] == Attention::Awake)
    }

    #[inline]
    fn guest(&mut self, part: u8) -> &mut Guest {
        &mut self.guests[usize::from(part)]
    }

    /// Whether a part of the brain has a say for this mob. An add-on that has none is passed over.
    #[inline]
    fn is_heard(&self, part: u8, row: Row) -> bool {
        self.attention[row] == Attention::Awake
            && (part == 0
                || (self.guests[usize::from(part)].admits(row)
                    && !self.minds[row].holds_back(self.brain.part(part).name(), self.scene.tick)))
    }

    #[inline]
    fn turn(&mut self, row: Row) -> Option<Turn<'_>> {
        Turn::new(self.scene, self.brain, &mut self.minds[row], self.outbox)
    }

    #[inline]
    fn view(&self, row: Row) -> Option<View<'_>> {
        View::new(self.scene, self.brain.manifest(), &self.minds[row], Asker::default())
    }

    /// For each row, a bit for each of the guest's probes that is true.
    fn probe(&mut self) -> Vec<u64> {
        let (manifest, mut probes) = (self.brain.manifest(), vec![0; self.minds.len()]);
        for (bit, probe) in manifest.probes.iter().enumerate().filter(|_| !manifest.planners.is_empty()) {
            self.ask(probe, self.awake().collect(), &mut |_, row, answer| {
                probes[row] |= u64::from(answer.holds()) << bit
            });
        }
        probes
    }

    /// Those who think less often sit the tick out, unless it is theirs or something cannot wait.
    fn doze(&mut self, probes: &[u64]) {
        for (row, &probes) in probes.iter().enumerate() {
            let mind = &self.minds[row];
            if mind.is_on_the_beat(self.scene.tick, mind.thinks_every.into())
                || self.attention[row] != Attention::Awake
            {
                continue;
            }
            let Some(mob) = self.view(row) else { continue };
            let alarms = mob.alarms(probes);
            if alarms & !mind.alarms == 0 && !is_in_trouble(&mob) {
                self.attention[row] = Attention::Dozing;
                // One that has gone quiet is new when it next sounds.
                self.minds[row].alarms &= alarms;
            }
        }
    }

    /// The gate, and the planner for those whom it lets through.
    fn plan(&mut self, probes: &[u64]) {
        let (manifest, mut alarms) = (self.brain.manifest(), probes.to_vec());
        if manifest.planners.is_empty() {
            return;
        }
        self.note_gate(probes);
        let mut triggers: Vec<Option<Trigger>> = vec![None; self.minds.len()];
        let mut due = Vec::new();
        for row in 0..self.minds.len() {
            let is_awake = self.attention[row] == Attention::Awake;
            let Some(mut turn) = self.turn(row).filter(|_| is_awake) else { continue };
            alarms[row] = turn.view().alarms(alarms[row]);
            triggers[row] = turn.view().trigger(alarms[row]);
            if triggers[row].is_some() { due.push(row) } else { turn.acknowledge(alarms[row]) }
        }
        let (own, others) = manifest.planners.split_at(usize::from(manifest.planners[0].asker.part == 0));
        let mut further: Vec<(Row, Candidate, String)> = Vec::new();
        for planner in others {
            self.ask(planner, due.clone(), &mut |_, row, answer| {
                further
                    .extend(answer.candidates().map(|plan| (row, plan.because(""), plan.reason.to_owned())));
            });
        }
        further.sort_by_key(|(row, ..)| *row);
        let commit = &mut |turn: &mut Turn, row: Row, answer: Answer| {
            let further =
                further[further.partition_point(|it| it.0 < row)..].iter().take_while(|it| it.0 == row);
            let own = answer.candidates().map(|plan| plan.because(plan.reason));
            turn.acknowledge(alarms[row]);
            turn.commit(
                own.chain(further.map(|(_, plan, reason)| plan.because(reason))),
                triggers[row].unwrap_or(Trigger::NoGoal),
            );
        };
        match own.first() {
            Some(planner) => self.ask(planner, due, commit),
            None => due.into_iter().for_each(|row| {
                self.turn(row).into_iter().for_each(|mut turn| commit(&mut turn, row, Answer::default()))
            }),
        }
    }

    fn count_down(&mut self, rows: &[Row]) {
        rows.iter().for_each(|&row| self.minds[row].count_down());
        self.guests.iter_mut().for_each(|guest| guest.stats.mob_ticks += rows.len() as u64);
    }

    /// The built-in sensors, the guest's own, and then the target filters.
    fn sense(&mut self, rows: &[Row]) {
        let (sensors, tick) = (&self.brain.manifest().sensors, self.scene.tick);
        let can_sense = |&row: &Row| {
            matches!(self.attention[row], Attention::Awake | Attention::Deferred)
                && !self.minds[row].is_committed()
        };
        let rows: Vec<Row> = rows.iter().copied().filter(can_sense).collect();
        let due = |sensor: &Sensor| {
            rows.iter().copied().filter(|&row| sensor.is_due(&self.minds[row], tick)).collect()
        };
        let custom: Vec<(&Callback, Vec<Row>)> =
            sensors.iter().filter_map(|it| Some((it.callback()?, due(it)))).collect();
        for &row in &rows {
            let is_awake = self.attention[row] == Attention::Awake;
            let Some(mut turn) = Turn::new(self.scene, self.brain, &mut self.minds[row], self.outbox) else {
                continue;
            };
            let may_search = is_awake && self.guests[0].budget.fuel > 0;
            for (sensor, interests) in sensors.iter().zip(self.interests) {
                let payer = &mut self.guests[usize::from(sensor.part)];
                payer.spend(sensor.sense(interests, &mut turn, may_search && payer.budget.fuel > 0));
            }
            // A search that had to wait is made up for at the first chance.
            turn.mind.has_sensed = may_search;
        }
        for (callback, due) in custom {
            self.ask(callback, due, &mut |_, _, _| {});
        }
        self.review_targets(&rows);
        self.settle_picks();
    }

    /// Custom actions first, since they choose what the host runs for them.
    fn act(&mut self, rows: &[Row]) {
        self.tick_scripts(rows);
        for &row in rows {
            let is_asleep = self.attention[row] == Attention::Asleep;
            let Some(mut turn) = self.turn(row).filter(|_| !is_asleep) else { continue };
            if turn.manifest().mover.crawls {
                turn.intend(turn.stillness());
            }
            turn.act();
        }
        self.announce(rows);
    }

    /// Each decision model in turn proposes to the one runner.
    fn decide(&mut self, rows: &[Row]) {
        self.consult_tree();
        self.announce(rows);
        if !self.brain.manifest().lists[List::Targets as usize].is_empty() {
            self.run_list(List::Targets, rows);
            self.settle_picks();
            self.review_targets(rows);
        }
        self.run_list(List::Goals, rows);
        self.follow_schedules(rows);
        self.run_list(List::Tasks, rows);
        self.announce(rows);
        self.settle_picks();
    }

    fn run_hooks(&mut self) {
        for (index, hook) in self.brain.manifest().hooks.iter().enumerate() {
            let due = self.awake().filter(|&row| self.minds[row].hooks[index] == 0).collect();
            self.ask(&hook.callback, due, &mut |turn, _, _| turn.mind.hooks[index] = hook.every);
        }
    }
}
