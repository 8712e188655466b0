//! Walks to where the target has probably gone, looks around, and forgets the sighting.

use std::f64::consts::TAU;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Behaviour, Outcome, Timer, turned};
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Gait, Turn, slot};

pub(crate) struct Investigate {
    gait: Gait,
    max_age: u32,
    look_for: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) enum State {
    #[default]
    NothingToFollow,
    Walking(DVec3),
    Looking(Timer),
}

impl Behaviour for Investigate {
    type State = State;

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        let (speed, stuck_after) = (super::speed(params, 1.1)?, params.ticks("stuck_after", 60, 1)?);
        Ok(Self {
            gait: Gait { arrive_within: 1.0, stuck_after, ..Gait::walking(speed) },
            max_age: params.ticks("max_age", 100, 0)?,
            look_for: params.ticks("look_for", 30, 1)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (8, Category::Normal)
    }

    fn start(&self, turn: &Turn) -> State {
        let age =
            turn.mind.blackboard.sighting_age(turn.scene.tick).filter(|&age| age <= self.max_age.into());
        age.and_then(|_| crate::sensors::predict(&turn.view())).map_or(State::NothingToFollow, State::Walking)
    }

    fn tick(&self, state: &mut State, turn: &mut Turn) -> Outcome {
        match state {
            State::NothingToFollow => Outcome::Failed(Reason::Precondition),
            State::Walking(point) => match turn.travel(*point, &self.gait) {
                Outcome::Success => {
                    turn.drop_route();
                    *state = State::Looking(Timer::default());
                    Outcome::Running
                }
                outcome => outcome,
            },
            State::Looking(timer) => {
                if timer.advance() < self.look_for {
                    turn.look_towards(turned(turn.me.body.facing, TAU / f64::from(self.look_for)));
                    return Outcome::Running;
                }
                for forgotten in [slot::LAST_SEEN_POS, slot::LAST_SEEN_VELOCITY, slot::LAST_SEEN_TICK] {
                    turn.mind.blackboard.put(forgotten, None, turn.scene.tick);
                }
                Outcome::Success
            }
        }
    }
}
