//! What the mob that the inspector watches came across while it thought. Taking a note changes nothing.

use super::Mob;
use super::outbox::Output;
use crate::manifest::Proposal;
use crate::types::{Reason, Trigger};

pub(crate) enum Note {
    Gate(Verdict),
    Planned(Trigger, Vec<Offer>),
    /// The tree's walk came to a node.
    Reached(u16),
    /// A condition let it through or did not, and what it found.
    Tested(u16, bool, String),
    /// What a leaf put forward, if anything, and any cooldown that made that void.
    Proposed(u16, Option<Proposal>, Vec<String>),
    /// The tree's best proposal, and the running action that would not yield to it.
    Considered(Proposal, Option<Proposal>),
    /// A `steps` node was at this child.
    Step(u16, usize),
    /// The causes that kept a listed goal or a task from being tried.
    Barred(u16, Vec<String>),
    /// Nothing was in the way of an entry, but it is tried only now and then.
    OffBeat(u16),
    /// An entry's check was asked, and its answer.
    Checked(u16, bool),
    /// Why each activity is or is not the one that is due.
    Activities(Vec<String>),
    /// A guest call that it was in: the callback, the fuel, and the number of mobs.
    Call(String, u64, usize),
    /// The same, for one that failed.
    FailedCall(String, u64, usize),
    /// It was blamed for the last call that failed.
    Blamed,
    /// A goal got a penalty.
    Penalised(u16, Penalty),
    /// Its turn is over, and whether it got through all of it.
    Finished(bool),
}

/// What a penalty was for.
#[derive(Clone, Copy)]
pub(crate) enum Penalty {
    Feedback(Reason),
    /// The brain's own code asked for it, after this feedback if there was any.
    OwnCode(Option<Reason>),
}

/// The row of the planning gate that matched.
#[derive(Clone, serde::Serialize)]
pub(crate) struct Verdict {
    /// From 1. None if no row did.
    pub row: Option<u8>,
    pub asks: bool,
    pub why: String,
}

/// A candidate as the planner gave it.
#[derive(Clone)]
pub(crate) struct Offer {
    pub goal: u16,
    pub score: f64,
    pub penalty: f64,
    pub reason: String,
}

impl Mob<'_> {
    #[inline]
    pub fn is_watched(&self) -> bool {
        self.scene.watched == Some(self.me.id)
    }

    pub fn note(&mut self, note: Note) {
        self.output(Output::Note(Box::new(note)));
    }
}
