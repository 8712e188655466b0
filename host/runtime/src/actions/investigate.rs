//! Walks to where the target has probably gone, looks around, and forgets the sighting.

use std::f64::consts::TAU;

use glam::DVec3;
use mobwright_world::Locomotion;

use super::Behaviour;
use super::parts::{speed, turned};
use crate::manifest::{Category, Properties};
use crate::mob::{Gait, Mob, predict};
use crate::store::{InvestigateState, Timer};
use crate::types::{Outcome, Reason};

/// How far from a point a flyer or a swimmer will look at it from.
const VIEWING_RANGE: i32 = 3;

pub(crate) struct Investigate {
    gait: Gait,
    max_age: u32,
    look_for: u32,
}

impl Behaviour for Investigate {
    type State = InvestigateState;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let (speed, stuck_after) = (speed(props, 1.1)?, props.ticks("stuck_after", 60, 1)?);
        Ok(Self {
            gait: Gait { arrive_within: 1.0, stuck_after, ..Gait::walking(speed) },
            max_age: props.ticks("max_age", 100, 0)?,
            look_for: props.ticks("look_for", 30, 1)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (8, Category::Normal)
    }

    fn start(&self, mob: &Mob) -> InvestigateState {
        let age = mob.blackboard().sighting_age().filter(|&age| age <= self.max_age.into());
        let Some(point) = age.and_then(|_| predict(&mob.view())) else {
            return InvestigateState::NothingToFollow;
        };
        InvestigateState::Walking(place_for(mob, point).unwrap_or(point))
    }

    fn tick(&self, state: &mut InvestigateState, mob: &mut Mob) -> Outcome {
        match state {
            InvestigateState::NothingToFollow => Outcome::Failed(Reason::Precondition),
            InvestigateState::Walking(point) => match mob.travel(*point, &self.gait) {
                Outcome::Success => {
                    mob.drop_route();
                    *state = InvestigateState::Looking(Timer::default());
                    Outcome::Running
                }
                outcome => outcome,
            },
            InvestigateState::Looking(timer) => {
                if timer.advance() < self.look_for {
                    mob.look_towards(turned(mob.me.body.facing, TAU / f64::from(self.look_for)));
                    return Outcome::Running;
                }
                mob.blackboard_mut().forget_sighting();
                Outcome::Success
            }
        }
    }
}

/// The target may have been where a flyer or a swimmer cannot stay. This is a place near there where it can.
fn place_for(mob: &Mob, point: DVec3) -> Option<DVec3> {
    let mover =
        Some(mob.view().mover()).filter(|it| matches!(it.locomotion, Locomotion::Fly | Locomotion::Swim))?;
    let back = (mob.me.body.position - point).with_y(0.0).normalize_or_zero();
    let mut nearer = (0..=VIEWING_RANGE).map(|blocks| point + back * f64::from(blocks));
    nearer.find_map(|near| mob.scene.terrain.resting_spot(&mover, near, VIEWING_RANGE))
}
