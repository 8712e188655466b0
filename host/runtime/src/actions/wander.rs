//! Goes to random points that it can reach, until its time is up.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use glam::DVec3;
use mobwright_world::{Locomotion, PathOutcome};
use rand::RngExt;

use super::Behaviour;
use super::parts::{speed, turned};
use crate::manifest::{Category, CommonSense, Properties, Source};
use crate::mob::{Gait, Mob};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::{Progress, WanderState};
use crate::types::{Outcome, ValueType};

/// Ticks of standing after a point that could not be reached, so that a caged mob searches little.
const PAUSE_AFTER_A_MISS: u8 = 5;
/// The same after a path that was cut short, so that a mob on rough ground searches no more often than on flat.
const PAUSE_AT_A_BRINK: u8 = 20;
const SHORTEST_STROLL: f64 = 1.0;
/// How far above or below its centre a place is looked for.
const VERTICAL_REACH: i32 = 3;
/// How high above the ground a flyer wanders, unless its brain says.
const USUAL_HEIGHTS: RangeInclusive<f64> = 1.0..=5.0;
const HIGHEST: f64 = 256.0;

pub(crate) struct Wander {
    gait: Gait,
    radius: f64,
    duration: u32,
    around: Option<Source>,
    /// Above the ground, for a body that flies or swims.
    heights: Option<RangeInclusive<f64>>,
}

impl Behaviour for Wander {
    type State = WanderState;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self {
            gait: Gait {
                arrive_within: 0.5,
                stuck_after: 30,
                avoids_water: props.flag("avoids_water", false)?,
                ..Gait::walking(speed(props, 1.0)?)
            },
            radius: props.number("radius", 10.0, 1.0..=MAX_SENSE_RANGE)?,
            duration: props.ticks("duration", 100, 1)?,
            around: props.source("around", &[ValueType::Position, ValueType::Entity])?,
            heights: parse_heights(props)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (5, Category::Normal)
    }

    fn tick(&self, state: &mut WanderState, mob: &mut Mob) -> Outcome {
        if state.timer.advance() >= self.duration {
            return Outcome::Success;
        }
        if state.pause == 0 && mob.route().fresh_answer().is_some() {
            review_path(state, mob);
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
                match (0..4).find_map(|_| self.pick_point(mob, centre, radius)) {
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

/// Drops a path that does not get there, and ends one before a drop or a plunge that the mob could not undo.
fn review_path(state: &mut WanderState, mob: &mut Mob) {
    let path = mob.route().fresh_answer().filter(|path| path.outcome() == PathOutcome::Complete);
    let Some(path) = path else { return miss(state, mob) };
    match path.before_no_return(&mob.scene.terrain).filter(|_| mob.manifest.has(CommonSense::WandersSafely)) {
        Some(shorter) if shorter.length() < SHORTEST_STROLL => miss(state, mob),
        Some(shorter) => mob.route_mut().receive(shorter),
        None => return,
    }
    state.pause = PAUSE_AT_A_BRINK;
}

fn miss(state: &mut WanderState, mob: &mut Mob) {
    mob.drop_route();
    (state.pause, state.misses) = (PAUSE_AFTER_A_MISS, state.misses.saturating_add(1));
}

fn parse_heights(props: &mut Properties) -> Result<Option<RangeInclusive<f64>>, String> {
    let (least, most) = USUAL_HEIGHTS.into_inner();
    let min = props.optional_number("min_height", 0.0..=HIGHEST)?;
    match (min, props.optional_number("max_height", 0.0..=HIGHEST)?) {
        (None, None) => Ok(None),
        (Some(min), None) => Ok(Some(min..=min + most - least)),
        (None, Some(max)) => Ok(Some(least.min(max)..=max)),
        (Some(min), Some(max)) if min <= max => Ok(Some(min..=max)),
        (Some(min), Some(max)) => {
            Err(format!("`min_height` is {min}, which is above the `max_height` of {max}"))
        }
    }
}

impl Wander {
    /// Somewhere within the radius that the body can stay. A walker keeps dry unless it is wet already.
    fn pick_point(&self, mob: &mut Mob, centre: DVec3, radius: f64) -> Option<DVec3> {
        let (scene, mover, is_in_water) = (mob.scene, mob.view().mover(), mob.me.body.in_water);
        let random = &mut mob.mind_mut().random;
        let (angle, reach) = (random.random::<f64>() * TAU, random.random_range(0.3..1.0));
        let mut near = centre + turned(DVec3::X, angle) * radius * reach;
        let walks = match mover.locomotion {
            Locomotion::Fly | Locomotion::Swim => false,
            Locomotion::Amphibious => self.gait.avoids_water,
            _ => true,
        };
        if walks {
            let spot = scene.terrain.standing_spot(&mover, near, VERTICAL_REACH)?;
            let spot = (is_in_water || !scene.is_wet(spot)).then_some(spot)?;
            return Some(if self.gait.avoids_water { surface(mob, spot) } else { spot });
        }
        if is_in_water {
            near.y += random.random_range(-1.0..1.0) * radius.min(VERTICAL_REACH.into());
        }
        let spot = scene.terrain.resting_spot(&mover, near, VERTICAL_REACH)?;
        let usual = (mover.locomotion == Locomotion::Fly).then_some(USUAL_HEIGHTS);
        let Some(heights) = self.heights.clone().or(usual) else { return Some(spot) };
        // Under a low roof it goes as high as it can.
        let room = scene.terrain.room_at(&mover, spot, random.random_range(heights));
        Some(room.map_or(spot, |room| spot.with_y(*room.end())))
    }
}

/// The top of any water at a point, so that a mob that is wet already does not dive.
fn surface(mob: &Mob, mut point: DVec3) -> DVec3 {
    while mob.scene.is_wet(point) && mob.scene.is_wet(point + DVec3::Y) {
        point.y = point.y.floor() + 1.0;
    }
    point
}
