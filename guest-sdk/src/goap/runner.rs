//! Runs a plan as steps.

use std::collections::VecDeque;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Answer;
use crate::{Goal, Mob, Reason, Scripted, Step};

/// Plans that one run may see fail. Without a limit, a step that can never work would hold the mob for ever.
const MAX_FAILURES: u8 = 4;

/// A [`runner`]'s place in its plan. The host keeps it, through saves and swaps.
#[derive(Serialize, Deserialize)]
pub struct Progress<A> {
    steps_left: VecDeque<A>,
    failures: u8,
}

impl<A> Default for Progress<A> {
    fn default() -> Self {
        Self { steps_left: VecDeque::new(), failures: 0 }
    }
}

/// An action that asks `solve` for a plan, and then has `perform` tick each of its steps in turn.
///
/// `perform` answers as any [`Scripted`] action does. A step begins on a tick of its own, with no delegate
/// running and with the deeds of the step before it done.
///
/// | When | The action |
/// |---|---|
/// | The last step succeeds, or the plan has none | succeeds |
/// | A step fails | is blocked for that reason, and plans again; at the fourth such failure it fails |
/// | The answer is [`Answer::Impossible`] | fails with [`Reason::MissingInfrastructure`] |
/// | The answer is [`Answer::BudgetSpent`] | fails with [`Reason::UnsuitableConditions`] |
///
/// Every start plans afresh, so [`rest`](Scripted::rest) sets how often a mob with no plan looks for one.
pub fn runner<G: Goal, A: Serialize + DeserializeOwned + 'static>(
    name: &'static str,
    solve: impl Fn(&Mob<G>) -> Answer<A> + 'static,
    perform: impl Fn(&Mob<G>, &A) -> Step + 'static,
) -> Scripted<G, Progress<A>> {
    Scripted::new(name, move |mob, progress: &mut Progress<A>| {
        progress.advance(|| solve(mob), |step| perform(mob, step))
    })
}

impl<A> Progress<A> {
    pub(super) fn advance(
        &mut self,
        solve: impl FnOnce() -> Answer<A>,
        perform: impl FnOnce(&A) -> Step,
    ) -> Step {
        if self.steps_left.is_empty() {
            match solve() {
                Answer::Plan { steps, .. } => self.steps_left = steps.into(),
                Answer::Impossible => return Step::Failed(Reason::MissingInfrastructure),
                Answer::BudgetSpent => return Step::Failed(Reason::UnsuitableConditions),
            }
        }
        match self.steps_left.front().map_or(Step::Success, perform) {
            Step::Success => {
                self.steps_left.pop_front();
                if self.steps_left.is_empty() { Step::Success } else { Step::Continue }
            }
            Step::Failed(reason) => {
                self.steps_left.clear();
                self.failures = self.failures.saturating_add(1);
                if self.failures < MAX_FAILURES { Step::Blocked(reason) } else { Step::Failed(reason) }
            }
            under_way => under_way,
        }
    }
}
