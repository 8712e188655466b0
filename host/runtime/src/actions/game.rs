//! An action that the game carries out. It is asked between ticks, and its answer is taken up on the next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Behaviour, Ending, Outcome};
use crate::manifest::Params;
use crate::mind::{Category, Output, Turn};
use crate::verbs::{Question, Topic, Verb};

pub(crate) struct Game {
    pub verb: Arc<Verb>,
    /// Its index among the brain's actions.
    action: u16,
    cooldown: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub steps: u32,
    pub answer: Option<Outcome>,
}

impl Behaviour for Game {
    type State = State;

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            verb: Verb::parse(params)?,
            action: params.index,
            cooldown: params.ticks("cooldown", 0, 0)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, state: &mut State, turn: &mut Turn) -> Outcome {
        let outcome = state.answer.take().unwrap_or(Outcome::Running);
        if outcome.ending().is_none() {
            let action = turn.manifest().actions[usize::from(self.action)].name.clone();
            let topic = Topic::Step { action, steps: state.steps };
            turn.output(Output::Ask(Question { verb: self.verb.clone(), topic }));
            state.steps = state.steps.saturating_add(1);
        }
        outcome
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending == Ending::Success && self.cooldown > 0).then_some(self.cooldown)
    }
}
