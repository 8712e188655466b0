//! One tick of thought for a group of mobs that share a brain.

mod ask;
mod effects;
mod gather;
mod pace;
mod reply;
mod tree;
mod visit;

use std::sync::Arc;

pub(crate) use self::ask::{Budget, Guest, Momentum};
pub(crate) use self::visit::Visit;
use crate::mind::{Mind, Outbox, Turn, View};
use crate::scene::Scene;
use crate::sensors::Interests;
use crate::stats::Clock;
use crate::{Brain, Trigger};

/// A mob's place in its group.
type Row = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attention {
    Awake,
    /// The guest could not be asked in this tick. What is running goes on, and nothing new starts.
    Deferred,
    /// Without AI, held back, or at fault in this tick.
    Asleep,
}

struct Thinker<'a> {
    scene: &'a Arc<Scene>,
    brain: &'a Brain,
    interests: &'a [Interests],
    clock: Clock,
    guest: &'a mut Guest,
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

pub(crate) fn think(setting: Setting, guest: &mut Guest, outbox: &mut Outbox, minds: &mut Vec<Mind>) {
    let Setting { scene, brain, interests, clock } = setting;
    let attention = minds.iter().enumerate().map(|(row, mind)| guest.attend(row, mind, scene.tick)).collect();
    let mut group = Thinker { scene, brain, interests, clock, guest, outbox, minds, attention };

    group.plan();
    for row in 0..group.minds.len() {
        if group.attention[row] != Attention::Asleep {
            group.minds[row].count_down();
            group.sense(row);
            group.act(row);
        }
    }
    group.run_hooks();
    group.decide();
}

impl Thinker<'_> {
    fn awake(&self) -> impl Iterator<Item = Row> {
        (0..self.minds.len()).filter(|&row| self.attention[row] == Attention::Awake)
    }

    #[inline]
    fn turn(&mut self, row: Row) -> Option<Turn<'_>> {
        Turn::new(self.scene, self.brain, &mut self.minds[row], self.outbox)
    }

    #[inline]
    fn view(&self, row: Row) -> Option<View<'_>> {
        View::new(self.scene, self.brain.manifest(), &self.minds[row], 0)
    }

    /// Probes, the gate, and the planner for those whom the gate lets through.
    fn plan(&mut self) {
        let manifest = self.brain.manifest();
        let Some(planner) = &manifest.planner else { return };
        let mut alarms = vec![0; self.minds.len()];
        for (bit, probe) in manifest.probes.iter().enumerate() {
            self.ask(probe, self.awake().collect(), &mut |_, row, answer| {
                alarms[row] |= u64::from(answer.holds()) << bit
            });
        }
        let mut triggers: Vec<Option<Trigger>> = vec![None; self.minds.len()];
        let mut due = Vec::new();
        for row in 0..self.minds.len() {
            let is_awake = self.attention[row] == Attention::Awake;
            let Some(mut turn) = self.turn(row).filter(|_| is_awake) else { continue };
            alarms[row] = turn.view().alarms(alarms[row]);
            triggers[row] = turn.view().trigger(alarms[row]);
            if triggers[row].is_some() { due.push(row) } else { turn.acknowledge(alarms[row]) }
        }
        self.ask(planner, due, &mut |turn, row, answer| {
            turn.acknowledge(alarms[row]);
            turn.commit(answer.candidates(), triggers[row].unwrap_or(Trigger::NoGoal));
        });
    }

    fn sense(&mut self, row: Row) {
        let (brain, interests) = (self.brain, self.interests);
        let may_search = self.attention[row] == Attention::Awake && self.guest.budget.fuel > 0;
        let Some(mut turn) = self.turn(row).filter(|turn| !turn.is_committed()) else { return };
        let sensors = brain.manifest().sensors.iter().zip(interests);
        let price = sensors.map(|(sensor, interests)| sensor.sense(interests, &mut turn, may_search)).sum();
        // A search that had to wait is made up for at the first chance.
        turn.mind.has_sensed = may_search;
        self.guest.spend(price);
    }

    fn act(&mut self, row: Row) {
        self.guest.stats.mob_ticks += 1;
        let Some(mut turn) = self.turn(row) else { return };
        if turn.manifest().mover.crawls {
            turn.intend(turn.stillness());
        }
        turn.act();
    }

    fn run_hooks(&mut self) {
        for (index, hook) in self.brain.manifest().hooks.iter().enumerate() {
            let due = self.awake().filter(|&row| self.minds[row].hooks[index] == 0).collect();
            self.ask(&hook.callback, due, &mut |turn, _, _| turn.mind.hooks[index] = hook.every);
        }
    }
}
