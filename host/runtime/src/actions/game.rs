//! An action that the game carries out. It is asked between ticks, and its answer is taken up on the next.

use std::sync::Arc;

use super::Behaviour;
use crate::manifest::{Category, Properties, Verb};
use crate::mob::{Mob, Output, RequestKind, VerbRequest};
use crate::store::GameState;
use crate::types::{Ending, Outcome};

pub(crate) struct Game {
    pub verb: Arc<Verb>,
    /// Its index among the brain's actions.
    action: u16,
    cooldown: u32,
}

impl Behaviour for Game {
    type State = GameState;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self { verb: Verb::parse(props)?, action: props.index, cooldown: props.ticks("cooldown", 0, 0)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, state: &mut GameState, mob: &mut Mob) -> Outcome {
        let outcome = state.answer.take().unwrap_or(Outcome::Running);
        if outcome.ending().is_none() {
            let action = mob.manifest.actions[usize::from(self.action)].name.clone();
            let kind = RequestKind::Step { action, steps: state.steps };
            mob.output(Output::Ask(VerbRequest { verb: mob.view().filled(&self.verb), kind }));
            state.steps = state.steps.saturating_add(1);
        }
        outcome
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending == Ending::Success && self.cooldown > 0).then_some(self.cooldown)
    }
}
