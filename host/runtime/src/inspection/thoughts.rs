//! The notes on the watched mob, sorted by what they are about.

use std::collections::{BTreeMap, VecDeque};

use crate::brain::Brain;
use crate::manifest::Proposal;
use crate::mob::{Note, Offer, Penalty, Verdict};
use crate::types::Trigger;

const FUEL_TICKS: usize = 200;

pub(crate) enum NodeNote {
    Reached,
    Tested(bool, String),
    Proposed(Option<Proposal>, Vec<String>),
    Step(usize),
}

pub(crate) enum EntryNote {
    Barred(Vec<String>),
    OffBeat,
    Checked(bool),
}

/// What the decision models did in one tick.
#[derive(Default)]
pub(crate) struct Decision {
    pub tick: u64,
    pub nodes: BTreeMap<u16, NodeNote>,
    pub considered: Option<(Proposal, Option<Proposal>)>,
    pub entries: BTreeMap<u16, EntryNote>,
    pub activities: Vec<String>,
}

/// A callback's last call.
#[derive(Clone, serde::Serialize)]
pub(crate) struct LastCall {
    pub tick: u64,
    pub fuel: u64,
    pub mobs: usize,
    pub failed: bool,
}

/// The last call for whose failure the mob was blamed.
#[derive(Clone, serde::Serialize)]
pub(crate) struct LastFailure {
    callback: String,
    tick: u64,
    fuel: u64,
}

#[derive(Default)]
pub(crate) struct Thoughts {
    /// The first tick that was watched.
    pub since: u64,
    /// Whose goals, actions and nodes the indices stand for, with the parameters that the mob last thought with.
    pub brain: Option<Brain>,
    pub gate: Option<(u64, Verdict)>,
    pub planned: Option<(u64, Trigger, Vec<Offer>)>,
    /// Of the last tick that it thought to the end.
    pub decision: Option<Decision>,
    draft: Decision,
    /// When each entry's check was last asked, and its answer.
    pub checks: BTreeMap<u16, (u64, bool)>,
    /// When the walk last came to each `steps` node, and the step that it was at.
    pub steps: BTreeMap<u16, (u64, usize)>,
    pub calls: BTreeMap<String, LastCall>,
    pub last_failure: Option<LastFailure>,
    /// The last call that failed, which may have been another mob's fault.
    suspect: Option<LastFailure>,
    /// When each goal last got a penalty, and what for.
    pub penalties: BTreeMap<u16, (u64, Penalty)>,
    /// Its share of the calls in each of the latest ticks.
    pub fuel: VecDeque<u64>,
    spent: u64,
}

impl Thoughts {
    pub fn since(since: u64) -> Self {
        Self { since, ..Self::default() }
    }

    pub fn add(&mut self, brain: &Brain, tick: u64, note: Note) {
        if !self.brain.as_ref().is_some_and(|known| known.is_same(brain)) {
            let fuel = std::mem::take(&mut self.fuel);
            *self = Self { fuel, ..Self::since(self.since) };
        }
        self.brain = Some(brain.clone());
        let Decision { nodes, entries, .. } = &mut self.draft;
        match note {
            Note::Gate(verdict) => self.gate = Some((tick, verdict)),
            Note::Planned(trigger, offers) => self.planned = Some((tick, trigger, offers)),
            // Steps that commit may have been walked already, before the rest of the tree.
            Note::Reached(node) => _ = nodes.entry(node).or_insert(NodeNote::Reached),
            Note::Tested(node, passed, found) => _ = nodes.insert(node, NodeNote::Tested(passed, found)),
            Note::Proposed(node, what, bars) => _ = nodes.insert(node, NodeNote::Proposed(what, bars)),
            Note::Step(node, step) => {
                nodes.insert(node, NodeNote::Step(step));
                self.steps.insert(node, (tick, step));
            }
            Note::Considered(proposal, obstacle) => self.draft.considered = Some((proposal, obstacle)),
            Note::Barred(action, causes) => _ = entries.insert(action, EntryNote::Barred(causes)),
            Note::OffBeat(action) => _ = entries.insert(action, EntryNote::OffBeat),
            Note::Checked(action, holds) => {
                entries.insert(action, EntryNote::Checked(holds));
                self.checks.insert(action, (tick, holds));
            }
            Note::Activities(causes) => self.draft.activities = causes,
            Note::Call(callback, fuel, mobs) => {
                self.add_call(callback, LastCall { tick, fuel, mobs, failed: false })
            }
            Note::FailedCall(callback, fuel, mobs) => {
                self.suspect = Some(LastFailure { callback: callback.clone(), tick, fuel });
                self.add_call(callback, LastCall { tick, fuel, mobs, failed: true });
            }
            Note::Blamed => self.last_failure = self.suspect.take(),
            Note::Penalised(goal, penalty) => _ = self.penalties.insert(goal, (tick, penalty)),
            Note::Finished(is_whole) => self.finish(tick, is_whole),
        }
    }

    fn add_call(&mut self, callback: String, call: LastCall) {
        self.spent += call.fuel / call.mobs as u64;
        self.calls.insert(callback, call);
    }

    /// For a mob that has stopped thinking: what it decided before no longer holds.
    pub fn forget_decisions(&mut self) {
        (self.gate, self.planned, self.decision) = (None, None, None);
        self.checks.clear();
        self.steps.clear();
    }

    /// For ticks that were passed over, in none of which the planner was asked for the last time.
    pub fn skip_to(&mut self, tick: u64) {
        *self = Self { brain: self.brain.take(), planned: self.planned.take(), ..Self::since(tick) };
    }

    fn finish(&mut self, tick: u64, is_whole: bool) {
        let draft = std::mem::take(&mut self.draft);
        if is_whole {
            self.decision = Some(Decision { tick, ..draft });
        }
        if self.fuel.len() == FUEL_TICKS {
            self.fuel.pop_front();
        }
        self.fuel.push_back(std::mem::take(&mut self.spent));
    }
}
