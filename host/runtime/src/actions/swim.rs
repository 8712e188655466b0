//! Stays afloat and makes for the nearest shore.

use std::f64::consts::TAU;

use glam::DVec3;
use mobwright_world::PathOutcome;

use super::{Behaviour, Outcome, turned};
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Gait, Progress, Turn};

const DIRECTIONS: u32 = 12;

pub(crate) struct Swim {
    gait: Gait,
    radius: u32,
}

impl Behaviour for Swim {
    /// The next ring to look along for land. One a tick keeps the looking cheap.
    type State = u32;

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        let gait = Gait { arrive_within: 0.3, ..Gait::walking(super::speed(params, 1.0)?) };
        Ok(Self { gait, radius: params.number("radius", 12.0, 1.0..=32.0)? as u32 })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (12, Category::Normal)
    }

    fn tick(&self, ring: &mut u32, turn: &mut Turn) -> Outcome {
        if !turn.me.body.in_water && turn.me.body.on_ground {
            return Outcome::Success;
        }
        if turn.mind.route.fresh_answer().is_some_and(|path| path.outcome() != PathOutcome::Complete) {
            turn.drop_route();
        }
        let progress = turn.follow_path(&self.gait);
        match progress {
            Progress::Walking(..) => return Outcome::Running,
            Progress::Stuck => turn.drop_route(),
            Progress::Waiting | Progress::AtDoor(_) => {}
            Progress::Idle | Progress::Ended(_) => {
                *ring = ring.saturating_add(1);
                let radius = *ring % self.radius + 1;
                if let Some(shore) = shore_at(turn, radius.into()) {
                    turn.ask_path(shore, &self.gait, Some(200 + 16 * radius * radius));
                }
            }
        }
        let mut treading = turn.stillness();
        treading.jump = turn.me.body.in_water;
        turn.intend(treading);
        if *ring >= self.radius { Outcome::Blocked(Reason::NoPath) } else { Outcome::Running }
    }
}

fn shore_at(turn: &Turn, radius: f64) -> Option<DVec3> {
    let (here, mover) = (turn.me.body.position, turn.view().mover());
    (0..DIRECTIONS).find_map(|step| {
        let near = here + turned(DVec3::X, TAU * f64::from(step) / f64::from(DIRECTIONS)) * radius;
        turn.scene.terrain.standing_spot(&mover, near + DVec3::Y, 3).filter(|&spot| !turn.scene.is_wet(spot))
    })
}
