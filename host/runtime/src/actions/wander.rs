//! Walks to random points that it can reach, until its time is up.

use std::f64::consts::TAU;

use glam::DVec3;
use mobwright_world::PathOutcome;
use rand::RngExt;

use super::Behaviour;
use super::parts::{speed, turned};
use crate::manifest::{Category, Params, Source};
use crate::mob::{Gait, Mob};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::{Progress, WanderState};
use crate::types::{Outcome, ValueType};

/// Ticks of standing after a point that could not be reached, so that a caged mob searches little.
const PAUSE_AFTER_A_MISS: u8 = 5;

pub(crate) struct Wander {
    gait: Gait,
    radius: f64,
    duration: u32,
    around: Option<Source>,
}

impl Behaviour for Wander {
    type State = WanderState;

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            gait: Gait {
                arrive_within: 0.5,
                stuck_after: 30,
                avoids_water: params.flag("avoids_water", false)?,
                ..Gait::walking(speed(params, 1.0)?)
            },
            radius: params.number("radius", 10.0, 1.0..=MAX_SENSE_RANGE)?,
            duration: params.ticks("duration", 100, 1)?,
            around: params.source("around", &[ValueType::Position, ValueType::Entity])?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (5, Category::Normal)
    }

    fn tick(&self, state: &mut WanderState, mob: &mut Mob) -> Outcome {
        if state.timer.advance() >= self.duration {
            return Outcome::Success;
        }
        if mob.route().fresh_answer().is_some_and(|path| path.outcome() != PathOutcome::Complete) {
            miss(state, mob);
        }
        if state.pause > 0 {
            state.pause -= 1;
            return Outcome::Running;
        }
        match mob.follow_path(&self.gait) {
            Progress::Stuck => miss(state, mob),
            Progress::Walking(_) => state.misses = 0,
            Progress::Waiting | Progress::AtDoor(_) => {}
            Progress::Idle | Progress::Ended(_) => {
                let radius = (self.radius / (f64::from(state.misses) + 1.0)).max(self.radius.min(2.0));
                let here = mob.me.body.position;
                let centre = self.around.as_ref().and_then(|key| mob.view().place(key)).unwrap_or(here);
                let furthest = (radius + centre.distance(here)).min(MAX_SENSE_RANGE);
                let point = (0..4).find_map(|_| pick_point(mob, centre, radius));
                match point.map(|point| if self.gait.avoids_water { surface(mob, point) } else { point }) {
                    Some(point) => {
                        mob.ask_path(point, &self.gait, Some(64 + (3.0 * furthest * furthest) as u32))
                    }
                    None => miss(state, mob),
                }
            }
        }
        Outcome::Running
    }
}

fn miss(state: &mut WanderState, mob: &mut Mob) {
    mob.drop_route();
    (state.pause, state.misses) = (PAUSE_AFTER_A_MISS, state.misses.saturating_add(1));
}

/// Somewhere to stand within the radius, and dry unless the mob is wet already.
fn pick_point(mob: &mut Mob, centre: DVec3, radius: f64) -> Option<DVec3> {
    let (angle, reach) =
        (mob.mind_mut().random.random::<f64>() * TAU, mob.mind_mut().random.random_range(0.3..1.0));
    let near = centre + turned(DVec3::X, angle) * radius * reach;
    let spot = mob.scene.terrain.standing_spot(&mob.view().mover(), near, 3)?;
    (mob.me.body.in_water || !mob.scene.is_wet(spot)).then_some(spot)
}

/// The top of any water at a point, so that a mob that is wet already does not dive.
fn surface(mob: &Mob, mut point: DVec3) -> DVec3 {
    while mob.scene.is_wet(point) && mob.scene.is_wet(point + DVec3::Y) {
        point.y = point.y.floor() + 1.0;
    }
    point
}
