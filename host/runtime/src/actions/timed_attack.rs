//! Faces the target, winds up, and strikes.

use serde::{Deserialize, Serialize};

use super::{Behaviour, Ending, Outcome, Timer, claim_blow};
use crate::manifest::Params;
use crate::mind::{Category, Deed, Output, Turn};
use crate::{EntityId, Reason};

/// The furthest that a brain may make a mob reach, from feet to feet.
const MAX_REACH: f64 = 5.0;

pub(crate) struct TimedAttack {
    windup: u32,
    reach: f64,
    cooldown: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    /// Fixed at the start, so that the blow cannot land on whoever comes next.
    victim: Option<EntityId>,
    timer: Timer,
}

impl Behaviour for TimedAttack {
    type State = State;

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            windup: params.ticks("windup", 6, 1)?,
            reach: params.number("reach", 2.0, 0.0..=MAX_REACH)?,
            cooldown: params.ticks("cooldown", 20, 0)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (20, Category::Locked)
    }

    fn start(&self, turn: &Turn) -> State {
        State { victim: turn.mind.blackboard.target(turn.scene.tick), timer: Timer::default() }
    }

    fn tick(&self, state: &mut State, turn: &mut Turn) -> Outcome {
        let scene = turn.scene;
        let Some((id, victim)) = state.victim.and_then(|id| Some((id, scene.entities.get(id)?))) else {
            return Outcome::Failed(Reason::TargetLost);
        };
        turn.face(victim);
        if state.timer.advance() < self.windup || !claim_blow(turn) {
            return Outcome::Running;
        }
        if turn.me.distance_to(victim) > self.reach || scene.exposed_point(turn.me, victim).is_none() {
            return Outcome::Failed(Reason::Blocked);
        }
        turn.output(Output::Deed(Deed::Strike(id)));
        Outcome::Success
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending != Ending::Interrupted).then_some(self.cooldown)
    }
}
