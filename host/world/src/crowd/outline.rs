//! A body's place and size as small whole numbers, which are as exact at the edge of the world as at its centre.

use crate::Body;
use crate::geometry::{bounded, nearest_whole};

/// x and z are in 64ths of a block, the finest for which every world fits in 32 bits.
pub(super) const UNITS: f64 = 64.0;
/// Widths are in 60ths of a block, and heights in 16ths.
const WIDTH_UNITS: f64 = 60.0;
const HEIGHT_UNITS: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    /// Its x and z. They wrap round outside the largest world.
    pub spot: [i32; 2],
    feet: i16,
    height: u8,
    pub width: u8,
}

impl Outline {
    /// More than rounding can add to the distance between two, in blocks.
    pub const MOST_ERROR: f64 = 0.1;

    #[inline]
    pub fn of(body: &Body) -> Self {
        let (at, size) = (body.position, body.size());
        Self {
            spot: [nearest_whole(at.x * UNITS), nearest_whole(at.z * UNITS)],
            feet: nearest_whole(bounded(at.y * HEIGHT_UNITS, i16::MIN.into(), i16::MAX.into())) as i16,
            height: nearest_whole(size.height * HEIGHT_UNITS) as u8,
            width: nearest_whole(size.width * WIDTH_UNITS) as u8,
        }
    }

    pub const fn width_of(blocks: f64) -> u8 {
        (blocks * WIDTH_UNITS + 0.5) as u8
    }

    /// A width in the units of x and z.
    #[inline]
    pub fn span_of(width: u8) -> f64 {
        f64::from(width) * (UNITS / WIDTH_UNITS)
    }

    #[inline]
    pub fn offset_from(&self, other: &Self) -> [i32; 2] {
        [self.spot[0].wrapping_sub(other.spot[0]), self.spot[1].wrapping_sub(other.spot[1])]
    }

    /// From feet to feet, in the units of x and z.
    #[inline]
    pub fn distance_squared(&self, other: &Self) -> f64 {
        let rise = (f64::from(self.feet) - f64::from(other.feet)) * (UNITS / HEIGHT_UNITS);
        let [x, z] = self.offset_from(other).map(f64::from);
        x * x + z * z + rise * rise
    }

    /// Whether neither is above the other.
    #[inline]
    pub fn is_beside(&self, other: &Self) -> bool {
        let rise = i32::from(self.feet) - i32::from(other.feet);
        (rise < other.height.into()) & (-rise < self.height.into())
    }
}
