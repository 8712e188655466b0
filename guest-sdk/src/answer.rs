//! How a callback's result goes into the reply.

use crate::actions::Proposal;
use crate::program::Program;
use crate::{Candidates, Goal, Outcome, Step};

/// What a callback can return.
pub trait Answer: 'static {
    /// How many columns of the reply's `answers` it fills.
    const COLUMNS: usize;

    /// Its cell in each of those columns.
    fn give(self, program: &Program, row: usize) -> [u32; 3];
}

impl Answer for () {
    const COLUMNS: usize = 0;

    #[inline(always)]
    fn give(self, _: &Program, _: usize) -> [u32; 3] {
        [0; 3]
    }
}

impl Answer for bool {
    const COLUMNS: usize = 1;

    #[inline(always)]
    fn give(self, _: &Program, _: usize) -> [u32; 3] {
        [self.into(), 0, 0]
    }
}

impl Answer for Option<Proposal> {
    const COLUMNS: usize = 3;

    #[inline(always)]
    fn give(self, program: &Program, _: usize) -> [u32; 3] {
        let Some(proposal) = self else { return [0; 3] };
        [
            program.action_cell(proposal),
            proposal.priority.map_or(0, |priority| priority.saturating_add(1)),
            proposal.category.map_or(0, |category| category as u32),
        ]
    }
}

impl Answer for Step {
    const COLUMNS: usize = 2;

    #[inline(always)]
    fn give(self, program: &Program, _: usize) -> [u32; 3] {
        let (outcome, delegate) = match self {
            Self::Continue => (Outcome::Running, 0),
            Self::Delegate(delegate) => (Outcome::Running, program.action_cell(delegate)),
            Self::Success => (Outcome::Success, 0),
            Self::Failed(reason) => (Outcome::Failed(reason), 0),
            Self::Blocked(reason) => (Outcome::Blocked(reason), 0),
        };
        [outcome.code(), delegate, 0]
    }
}

impl<G: Goal> Answer for Candidates<G> {
    const COLUMNS: usize = 0;

    #[inline(always)]
    fn give(self, program: &Program, row: usize) -> [u32; 3] {
        let mut effects = program.effects.borrow_mut();
        self.iter().for_each(|plan| effects.offer(row, plan));
        [0; 3]
    }
}
