//! A summary of each chunk together with the eight round it. In open country it answers for a whole step or a whole
//! line of sight with one look-up, which need not wait for the ends to be worked out.

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use super::{Terrain, chunk_key, chunk_origin, keys_between};
use crate::geometry::{FURTHEST_CELL, nearest_whole};

/// A line shorter than this in x and z stays within the vicinity of its middle.
const LONGEST_LINE: f64 = 31.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Vicinity {
    /// No line above this height meets anything.
    skyline: f32,
    /// The height of the floor if all of it that is inside the world is plain floor at one height, else NaN.
    level: f32,
}

impl Terrain {
    /// The vicinity of a point's chunk. A point that is not finite, or is past [`FURTHEST_CELL`], may get any chunk's.
    #[inline]
    fn vicinity(&self, spot: DVec2) -> Option<Vicinity> {
        let key = chunk_key(nearest_whole(spot.x - 0.5), nearest_whole(spot.y - 0.5));
        Some(*self.chunks.get(key)?.vicinity.get_or_init(|| self.survey_around(key)))
    }

    #[cold]
    fn survey_around(&self, key: IVec2) -> Vicinity {
        let around = || keys_between(chunk_origin(key - 1), chunk_origin(key + 1));
        let ceiling = around().map(|key| self.ceiling_of(key)).fold(i32::MIN, i32::max);
        let level_of = |key| self.chunks.get(key).map_or(f32::NAN, |chunk| self.surface(chunk).level);
        let level = level_of(key);
        let is_level = around().filter(|&key| self.has_room_for(key)).all(|key| level_of(key) == level);
        Vicinity {
            skyline: ceiling as f32 + super::FENCE_OVERHANG as f32,
            level: if is_level { level } else { f32::NAN },
        }
    }

    /// The height from which a chunk holds only air. One that is not wholly loaded has none.
    #[inline]
    pub(super) fn ceiling_of(&self, key: IVec2) -> i32 {
        let whole = self.chunks.get(key).filter(|chunk| chunk.is_whole);
        whole.map_or(if self.is_finite() { i32::MIN } else { i32::MAX }, |chunk| chunk.ceiling)
    }

    /// A quick way to know that a line meets nothing. It is false of a line that is not finite.
    #[inline]
    pub(super) fn clears_the_skyline(&self, from: DVec3, to: DVec3) -> bool {
        let (span, middle) = ((to - from).abs(), (from.xz() + to.xz()) * 0.5);
        let is_short = (span.x < LONGEST_LINE) & (span.z < LONGEST_LINE) & (span.y < f64::INFINITY);
        let lowest = if from.y < to.y { from.y } else { to.y };
        is_short & (middle.x.abs() + middle.y.abs() < FURTHEST_CELL.into())
            && self.vicinity(middle).is_some_and(|it| lowest >= it.skyline.into())
    }

    /// A quick way to know that feet are on open floor which reaches 15 blocks in every direction, or to a wall of
    /// the world that is at least `margin` away.
    #[inline]
    pub(crate) fn is_on_a_plain(&self, feet: DVec3, margin: f64) -> bool {
        let (spot, low, high) = (feet.xz(), self.low.xz().as_dvec2(), self.high.xz().as_dvec2());
        let is_inside = (spot.x - margin >= low.x)
            & (spot.y - margin >= low.y)
            & (spot.x + margin <= high.x)
            & (spot.y + margin <= high.y);
        is_inside && self.vicinity(spot).is_some_and(|it| f64::from(it.level) == feet.y)
    }
}
