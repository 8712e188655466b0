//! What the mobs of one call share, and how a callback's result goes into the reply.

use std::cell::{Cell, RefCell};

use crate::actions::Proposal;
use crate::batch::{Column, Columns, Core};
use crate::effects::Effects;
use crate::host::types::Reply;
use crate::imports::Host;
use crate::program::Program;
use crate::{Candidates, Goal};

pub struct Call<'a> {
    pub(crate) program: &'a Program,
    pub(crate) host: &'a Host<'a>,
    pub(crate) columns: &'a [Column],
    pub(crate) batch: Columns<'a>,
    pub(crate) core: Core<'a>,
    pub(crate) effects: RefCell<Effects>,
    /// Neighbours tend to choose alike, so this spares most searches for an action's index.
    last_action: Cell<Option<(&'static str, u32)>>,
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        program: &'a Program,
        host: &'a Host<'a>,
        columns: &'a [Column],
        batch: Columns<'a>,
    ) -> Self {
        let (core, effects) = (Core::of(batch), RefCell::new(Effects::new(batch.mobs)));
        Self { program, host, columns, batch, core, effects, last_action: Cell::new(None) }
    }

    pub(crate) fn into_reply(self, answers: Vec<u32>) -> Reply {
        Reply { answers, ..self.effects.into_inner().reply }
    }

    /// An action as an answer names it: 1 + its index.
    #[inline(always)]
    pub(crate) fn action_cell(&self, name: &'static str) -> u32 {
        match self.last_action.get() {
            Some((last, cell)) if std::ptr::eq(last, name) => cell,
            _ => {
                let cell = self.program.action_index(name) + 1;
                self.last_action.set(Some((name, cell)));
                cell
            }
        }
    }
}

/// What a callback can return.
pub trait Answer {
    /// How many columns of the reply's `answers` it fills.
    const COLUMNS: usize;

    /// Writes it for one row. Its cells start as 0.
    fn give(self, call: &Call, row: usize, answers: &mut [u32]);
}

impl Answer for () {
    const COLUMNS: usize = 0;

    #[inline(always)]
    fn give(self, _: &Call, _: usize, _: &mut [u32]) {}
}

impl Answer for bool {
    const COLUMNS: usize = 1;

    #[inline(always)]
    fn give(self, _: &Call, row: usize, answers: &mut [u32]) {
        if self {
            answers[row] = 1;
        }
    }
}

impl Answer for Option<Proposal> {
    const COLUMNS: usize = 3;

    #[inline(always)]
    fn give(self, call: &Call, row: usize, answers: &mut [u32]) {
        let Some(proposal) = self else { return };
        answers[row] = call.action_cell(proposal.action);
        if let Some(priority) = proposal.priority {
            answers[call.batch.mobs + row] = priority.saturating_add(1);
        }
        if let Some(category) = proposal.category {
            answers[2 * call.batch.mobs + row] = category as u32;
        }
    }
}

impl<G: Goal> Answer for Candidates<G> {
    const COLUMNS: usize = 0;

    fn give(self, call: &Call, row: usize, _: &mut [u32]) {
        let mut effects = call.effects.borrow_mut();
        self.0.iter().for_each(|plan| effects.candidate(row, plan));
    }
}
