//! How bodies fall and jump.

use std::ops::RangeInclusive;

use crate::geometry::bounded;

/// The share of its vertical speed that a body in the air keeps from one tick to the next.
const AIR_DRAG: f64 = 0.98;

/// A strength of gravity, with the speed at which a jump under it reaches the height that search assumes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gravity {
    acceleration: f64,
    pub(super) jump_speed: f64,
}

impl Default for Gravity {
    fn default() -> Self {
        Self { acceleration: 0.08, jump_speed: 0.42 }
    }
}

impl Gravity {
    /// The accelerations under which a walker can follow any path, in blocks a tick squared.
    pub const RANGE: RangeInclusive<f64> = 0.005..=0.3;

    /// An acceleration outside [`Self::RANGE`] gives the nearest one within it.
    pub fn new(acceleration: f64) -> Self {
        let (usual, acceleration) =
            (Self::default(), bounded(acceleration, *Self::RANGE.start(), *Self::RANGE.end()));
        if acceleration == usual.acceleration {
            return usual;
        }
        // Drag and whole ticks leave no formula for the speed, so it is found by bisection.
        let peak = usual.jump_peak();
        let (mut slow, mut fast) = (0.0, peak);
        for _ in 0..40 {
            let jump_speed = (slow + fast) / 2.0;
            if (Self { acceleration, jump_speed }).jump_peak() < peak {
                slow = jump_speed;
            } else {
                fast = jump_speed;
            }
        }
        Self { acceleration, jump_speed: fast }
    }

    /// The vertical speed after another tick in the air.
    #[inline]
    pub(super) fn pull(&self, speed: f64) -> f64 {
        (speed - self.acceleration) * AIR_DRAG
    }

    fn jump_peak(&self) -> f64 {
        let speeds = std::iter::successors(Some(self.jump_speed), |&speed| Some(self.pull(speed)));
        speeds.take_while(|&speed| speed > 0.0).sum()
    }
}
