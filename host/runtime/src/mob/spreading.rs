//! Has the mobs that close on one target take different sides of it.
//!
//! Whoever is nearest goes straight in. One whose side is taken by somebody nearer curves round to the next that is free.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use glam::DVec3;
use mobwright_world::Intent;
use smallvec::SmallVec;

use super::{Gait, Mob};
use crate::store::Entity;

/// A larger crowd spreads by pushing.
const MOST_HUNTERS: usize = 8;
/// The distances at which it curves, and the one that it settles on, which is just beyond a blow.
const BAND: RangeInclusive<f64> = 2.2..=6.0;
const RING: f64 = 2.7;
/// A side is this much of a full turn at most.
const WIDEST_SIDE: f64 = 0.22;
/// How many bearings are tried each way round.
const BEARINGS: u32 = 12;
/// How far ahead the ground must be level and safe.
const LOOK_AHEAD: f64 = 0.7;

impl Mob<'_> {
    /// Takes one step round the target that is at `to`, and says whether it did.
    #[inline(always)]
    pub fn veer(&mut self, to: DVec3, gait: &Gait) -> bool {
        // Every chase asks, so this takes no root and one branch.
        let (squared, nearest) =
            (self.me.body.position.distance_squared(to), gait.arrive_within.max(*BAND.start()));
        (squared > nearest * nearest) & (squared <= BAND.end() * BAND.end())
            && self.step_round(to, gait).is_some()
    }

    #[inline(never)]
    fn step_round(&mut self, to: DVec3, gait: &Gait) -> Option<()> {
        let (scene, body) = (self.scene, &self.me.body);
        let target = self.target()?;
        let hunters =
            scene.public_minds.hunters_of(target.id).filter(|all| (2..=MOST_HUNTERS).contains(&all.len()))?;
        let speed = scene.speed_of(self.me) * gait.speed;
        // There is no getting round one who is on the run, or on another floor.
        let is_at_bay = target.body.position.distance(to) <= 1.0
            && target.body.velocity.with_y(0.0).length() < speed / 2.0;
        (is_at_bay && body.on_ground && !body.in_water && (body.position.y - to.y).abs() <= 1.0)
            .then_some(())?;

        let polar = |entity: &Entity| {
            (entity.body.position - target.body.position).with_y(0.0).normalize_and_length()
        };
        let (bearing, radius) = polar(self.me);
        let others =
            hunters.iter().filter_map(|&id| scene.entities.get(id)).map(|other| (polar(other), other.id));
        let ahead = others.filter(|&((_, theirs), id)| (theirs, id) < (radius, self.me.id));
        let taken: SmallVec<[DVec3; MOST_HUNTERS]> = ahead.map(|((bearing, _), _)| bearing).collect();
        let turn = way_to_a_free_side(bearing, &taken, hunters.len())?;

        let tangent = DVec3::new(-bearing.z, 0.0, bearing.x) * turn;
        let heading = (tangent - bearing * (radius - RING).clamp(-0.5, 0.7)).normalize();
        let spot =
            scene.terrain.standing_spot(&self.view().mover(), body.position + heading * LOOK_AHEAD, 0)?;
        let is_open =
            !scene.is_wet(spot) && scene.terrain.first_solid(self.me.centre(), target.centre()).is_none();
        is_open.then(|| {
            self.drop_route();
            self.intend(Intent { walk: heading * speed, ..self.stillness() });
        })
    }
}

/// 1 or -1 for the shorter way round. None if this side is free, or no side is.
fn way_to_a_free_side(bearing: DVec3, taken: &[DVec3], hunters: usize) -> Option<f64> {
    let nearest_allowed = libm::cos(TAU * (0.8 / hunters as f64).min(WIDEST_SIDE));
    let is_free = |bearing: DVec3| taken.iter().all(|other| other.dot(bearing) < nearest_allowed);
    if is_free(bearing) {
        return None;
    }
    let (sin, cos) = libm::sincos(TAU / f64::from(2 * BEARINGS));
    let mut ways = [(1.0, bearing), (-1.0, bearing)];
    (0..BEARINGS).find_map(|_| {
        ways.iter_mut().find_map(|(turn, way)| {
            *way = *way * cos + DVec3::new(-way.z, 0.0, way.x) * sin * *turn;
            is_free(*way).then_some(*turn)
        })
    })
}
