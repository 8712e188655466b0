//! A body's box, and what physics and search both assume about how it moves.

use glam::DVec3;

use crate::geometry::{Aabb, EPSILON, bounded, cell};
use crate::terrain::Terrain;

/// Two heights this near count as one level, whatever a body's own step is.
pub(crate) const STEP_HEIGHT: f64 = 0.6;
/// The furthest that a mover drops unless it says otherwise: the longest fall that the default rules leave unharmed.
pub(crate) const SAFE_FALL: u32 = 3;

/// Search counts heights in sixteenths, so the top of every box is rounded down to one. Down, so that a body which a
/// game stands on the real top is not inside the box; but a hundredth short is taken for a rounding error.
#[inline]
pub(crate) fn standing_height(top: f64) -> f64 {
    f64::from(cell((top + 0.01) * 16.0)) / 16.0
}

/// A width and height that are within the limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    #[inline]
    pub fn new(width: f64, height: f64) -> Self {
        Self { width: bounded(width, 0.1, 4.0), height: bounded(height, 0.1, 8.0) }
    }

    #[inline]
    pub fn at(self, feet: DVec3) -> Aabb {
        let half = DVec3::new(self.width / 2.0, 0.0, self.width / 2.0);
        Aabb { min: feet - half, max: feet + half + DVec3::Y * self.height }
    }

    /// How many cells wide a corridor must be.
    #[inline]
    pub fn span(self) -> i32 {
        cell(self.width - EPSILON) + 1
    }

    /// A crawler holds on to any block in this box, which reaches round corners and to a fence in the next cell.
    pub fn grip(self, feet: DVec3) -> Aabb {
        let reach = Self { width: f64::from(self.span()) + 0.9, height: self.height.ceil() + 1.0 };
        reach.at(feet - DVec3::Y * 0.55)
    }

    /// The nearest place for the feet that is within the world's walls.
    #[inline]
    pub fn confined(self, terrain: &Terrain, feet: DVec3) -> DVec3 {
        self.walls(terrain).nearest(feet)
    }

    /// The places for the feet that are within the world's walls.
    #[inline]
    pub fn walls(self, terrain: &Terrain) -> Aabb {
        let (low, high) = (terrain.low.as_dvec3(), terrain.high.as_dvec3());
        let margin = DVec3::new(self.width, 0.0, self.width).min(high - low) / 2.0;
        Aabb { min: low + margin, max: high - margin.with_y(1.0 / 16.0) }
    }
}
