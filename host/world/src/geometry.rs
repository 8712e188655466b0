//! Boxes and cells.

use glam::{DVec3, IVec3};

/// Overlaps thinner than this are rounding, not contact.
pub(crate) const EPSILON: f64 = 1e-6;

/// Cells are clamped to this, so that arithmetic on them cannot overflow.
pub(crate) const FURTHEST_CELL: i32 = 1 << 29;

/// Adding this leaves the nearest whole number in the low bits. `floor` and `round` are library calls on plain x86-64.
const ROUNDER: f64 = (3_u64 << 51) as f64;

/// The low 32 bits of the nearest whole number. Past 2^51 they mean nothing, but are the same on every machine.
#[inline]
pub(crate) fn nearest_whole(value: f64) -> i32 {
    (value + ROUNDER).to_bits() as i32
}

/// The cell that holds a coordinate.
#[inline]
pub(crate) fn cell(coordinate: f64) -> i32 {
    let coordinate = bounded(coordinate, -f64::from(FURTHEST_CELL), FURTHEST_CELL.into());
    let rounded = coordinate + ROUNDER;
    rounded.to_bits() as i32 - i32::from(coordinate < rounded - ROUNDER)
}

#[inline]
pub(crate) fn cell_of(point: DVec3) -> IVec3 {
    IVec3::new(cell(point.x), cell(point.y), cell(point.z))
}

#[inline]
pub(crate) fn horizontal(vector: DVec3) -> DVec3 {
    vector.with_y(0.0)
}

/// `value` within the bounds; NaN gives the lower one.
#[inline]
pub(crate) fn bounded(value: f64, low: f64, high: f64) -> f64 {
    let value = if value > low { value } else { low };
    if value < high { value } else { high }
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aabb {
    pub min: DVec3,
    pub max: DVec3,
}

impl Aabb {
    pub const UNIT: Self = Self { min: DVec3::ZERO, max: DVec3::ONE };

    #[inline]
    pub fn point(at: DVec3) -> Self {
        Self { min: at, max: at }
    }

    /// From two opposite corners, in any order.
    #[inline]
    pub fn spanning(a: DVec3, b: DVec3) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    #[inline]
    pub fn shifted(self, by: DVec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub fn grown(self, by: DVec3) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    #[inline]
    pub fn between_heights(self, low: f64, high: f64) -> Self {
        Self { min: self.min.with_y(low), max: self.max.with_y(high) }
    }

    #[inline]
    pub fn overlaps_on(&self, other: &Self, axis: usize) -> bool {
        (self.min[axis] < other.max[axis] - EPSILON) & (self.max[axis] > other.min[axis] + EPSILON)
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.overlaps_on(other, 0) & self.overlaps_on(other, 1) & self.overlaps_on(other, 2)
    }

    #[inline]
    pub fn holds(&self, other: &Self) -> bool {
        (self.min.cmple(other.min) & self.max.cmpge(other.max)).all()
    }

    /// The point of the box that is nearest to another.
    #[inline]
    pub fn nearest(&self, point: DVec3) -> DVec3 {
        point.max(self.min).min(self.max)
    }

    /// The lowest and highest cells that it overlaps.
    #[inline]
    pub fn cells(&self) -> (IVec3, IVec3) {
        (cell_of(self.min + EPSILON), cell_of(self.max - EPSILON))
    }

    /// The range of `t` for which `from + t * delta` is inside.
    #[inline]
    pub fn crossing(&self, from: DVec3, delta: DVec3) -> Option<(f64, f64)> {
        let (mut enter, mut leave) = (f64::NEG_INFINITY, f64::INFINITY);
        for axis in 0..3 {
            let (low, high) = (self.min[axis] - from[axis], self.max[axis] - from[axis]);
            if delta[axis] != 0.0 {
                let (a, b) = (low / delta[axis], high / delta[axis]);
                enter = enter.max(a.min(b));
                leave = leave.min(a.max(b));
            } else if low > 0.0 || high <= 0.0 {
                return None;
            }
        }
        (enter <= leave).then_some((enter, leave))
    }
}
