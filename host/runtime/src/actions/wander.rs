//! Walks to random points that it can reach, until its time is up.

use std::f64::consts::TAU;

use glam::DVec3;
use mobwright_world::PathOutcome;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Behaviour, Outcome, Timer, turned};
use crate::manifest::Params;
use crate::mind::{Category, Gait, Progress, Source, Turn};
use crate::scene::MAX_SENSE_RANGE;
use crate::value::ValueType;

/// Ticks of standing after a point that could not be reached, so that a caged mob searches little.
const PAUSE_AFTER_A_MISS: u8 = 5;

pub(crate) struct Wander {
    gait: Gait,
    radius: f64,
    duration: u32,
    around: Option<Source>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    timer: Timer,
    pause: u8,
    /// Points in a row that could not be reached. Each brings the next one closer.
    misses: u8,
}

impl Behaviour for Wander {
    type State = State;

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            gait: Gait {
                arrive_within: 0.5,
                stuck_after: 30,
                avoids_water: params.flag("avoids_water", false)?,
                ..Gait::walking(super::speed(params, 1.0)?)
            },
            radius: params.number("radius", 10.0, 1.0..=MAX_SENSE_RANGE)?,
            duration: params.ticks("duration", 100, 1)?,
            around: params.source("around", &[ValueType::Position, ValueType::Entity])?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (5, Category::Normal)
    }

    fn tick(&self, state: &mut State, turn: &mut Turn) -> Outcome {
        if state.timer.advance() >= self.duration {
            return Outcome::Success;
        }
        if turn.mind.route.fresh_answer().is_some_and(|path| path.outcome() != PathOutcome::Complete) {
            state.miss(turn);
        }
        if state.pause > 0 {
            state.pause -= 1;
            return Outcome::Running;
        }
        match turn.follow_path(&self.gait) {
            Progress::Stuck => state.miss(turn),
            Progress::Walking(..) => state.misses = 0,
            Progress::Waiting | Progress::AtDoor(_) => {}
            Progress::Idle | Progress::Ended(_) => {
                let radius = (self.radius / (f64::from(state.misses) + 1.0)).max(self.radius.min(2.0));
                let here = turn.me.body.position;
                let centre = self.around.as_ref().and_then(|key| turn.view().place(key)).unwrap_or(here);
                let furthest = (radius + centre.distance(here)).min(MAX_SENSE_RANGE);
                let point = (0..4).find_map(|_| pick_point(turn, centre, radius));
                match point.map(|point| if self.gait.avoids_water { surface(turn, point) } else { point }) {
                    Some(point) => {
                        turn.ask_path(point, &self.gait, Some(64 + (3.0 * furthest * furthest) as u32))
                    }
                    None => state.miss(turn),
                }
            }
        }
        Outcome::Running
    }
}

impl State {
    fn miss(&mut self, turn: &mut Turn) {
        turn.drop_route();
        (self.pause, self.misses) = (PAUSE_AFTER_A_MISS, self.misses.saturating_add(1));
    }
}

/// Somewhere to stand within the radius, and dry unless the mob is wet already.
fn pick_point(turn: &mut Turn, centre: DVec3, radius: f64) -> Option<DVec3> {
    let (angle, reach) = (turn.mind.random.random::<f64>() * TAU, turn.mind.random.random_range(0.3..1.0));
    let near = centre + turned(DVec3::X, angle) * radius * reach;
    let spot = turn.scene.terrain.standing_spot(&turn.view().mover(), near, 3)?;
    (turn.me.body.in_water || !turn.scene.is_wet(spot)).then_some(spot)
}

/// The top of any water at a point, so that a mob that is wet already does not dive.
fn surface(turn: &Turn, mut point: DVec3) -> DVec3 {
    while turn.scene.is_wet(point) && turn.scene.is_wet(point + DVec3::Y) {
        point.y = point.y.floor() + 1.0;
    }
    point
}
