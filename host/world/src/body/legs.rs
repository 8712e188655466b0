//! How high a body steps and jumps.

use serde::{Deserialize, Serialize};

use crate::geometry::{EPSILON, bounded, cell};

/// The fastest that a body climbs out of water or off a ladder, so that it does not shoot past the ledge.
pub(crate) const CLIMB_OUT_SPEED: f64 = 0.3;
/// How far the top of a jump is above the highest ledge that it is sure to gain.
const CLEARANCE: f64 = 0.135;

/// The ledges that a body gets on to. Physics and search read the same heights, which are kept in thousandths of a
/// block so that they can be compared and hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Legs {
    step: u16,
    jump: u16,
}

impl Default for Legs {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Legs {
    /// It steps on to a slab, and jumps on to a block with a carpet on it.
    pub const USUAL: Self = Self { step: 600, jump: 1125 };
    /// The most that either height can be.
    pub const HIGHEST: f64 = 8.0;

    /// A height outside the limits gives the nearest one within them.
    #[inline]
    pub fn new(step: f64, jump: f64) -> Self {
        let thousandths = |height| (bounded(height, 0.0, Self::HIGHEST) * 1000.0 + 0.5) as u16;
        Self { step: thousandths(step), jump: thousandths(jump) }
    }

    /// The highest ledge that is walked up.
    #[inline]
    pub fn step(self) -> f64 {
        (f64::from(self.step) / 1000.0).min(Self::HIGHEST)
    }

    /// The highest ledge that is gained, with a jump if that is higher than a step.
    #[inline]
    pub fn jump(self) -> f64 {
        self.own_jump().max(self.step())
    }

    /// How far above its feet it catches a ledge in the air.
    #[inline]
    pub(crate) fn catch(self) -> f64 {
        self.step().max(Self::USUAL.step())
    }

    /// The highest ledge that is gained with the feet at `y` in water or on a ladder, where there is no jumping. The
    /// body climbs to the top of that cell, and steps from there.
    pub(crate) fn climb_out(self, y: f64) -> f64 {
        let top = f64::from(cell(y + EPSILON) + 1);
        let last_step = bounded(self.jump() - CLIMB_OUT_SPEED, 0.0, self.catch());
        (top + last_step - y).min(Self::USUAL.jump().max(self.step()))
    }

    /// The highest ledge that it gains by any means.
    #[inline]
    pub(crate) fn highest_ledge(self) -> f64 {
        self.jump().max(Self::USUAL.jump())
    }

    /// The ledge that its jump is made for, even if it can step higher.
    pub(crate) fn own_jump(self) -> f64 {
        (f64::from(self.jump) / 1000.0).min(Self::HIGHEST)
    }

    /// The highest that a jump or a climb out takes the feet.
    #[inline]
    pub(crate) fn peak(self) -> f64 {
        self.highest_ledge() + CLEARANCE
    }

    #[inline]
    pub(crate) fn bits(self) -> u32 {
        u32::from(self.step) << 16 | u32::from(self.jump)
    }
}
