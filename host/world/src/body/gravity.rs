//! How bodies fall and jump.

use std::ops::RangeInclusive;

use super::Legs;
use crate::geometry::bounded;

/// The share of its vertical speed that a body in the air keeps from one tick to the next.
const AIR_DRAG: f64 = 0.98;

/// A strength of gravity, and the legs that work against it. A jump under it reaches the height that search assumes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gravity {
    acceleration: f64,
    /// That of [`Legs::USUAL`].
    usual_jump_speed: f64,
    pub(super) legs: Legs,
}

impl Default for Gravity {
    fn default() -> Self {
        Self { acceleration: 0.08, usual_jump_speed: 0.42, legs: Legs::USUAL }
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
        let gravity = Self { acceleration, ..usual };
        Self { usual_jump_speed: gravity.speed_to_gain(Legs::USUAL.jump()), ..gravity }
    }

    /// The same gravity, for a body with these legs.
    #[inline]
    pub fn on(self, legs: Legs) -> Self {
        Self { legs, ..self }
    }

    /// The speed at which the body leaves the ground in a jump.
    pub(super) fn jump_speed(&self) -> f64 {
        match self.legs.own_jump() {
            0.0 => 0.0,
            ledge if ledge == Legs::USUAL.jump() => self.usual_jump_speed,
            ledge => self.speed_to_gain(ledge),
        }
    }

    /// The vertical speed after another tick in the air.
    #[inline]
    pub(super) fn pull(&self, speed: f64) -> f64 {
        (speed - self.acceleration) * AIR_DRAG
    }

    /// Every jump clears its ledge by as much as the usual one does.
    #[cold]
    fn speed_to_gain(&self, ledge: f64) -> f64 {
        let usual = Self::default();
        let peak = usual.peak(usual.usual_jump_speed) + (ledge - Legs::USUAL.jump());
        // Drag and whole ticks leave no formula for the speed, so it is found by bisection.
        let (mut slow, mut fast) = (0.0, peak);
        for _ in 0..40 {
            let speed = (slow + fast) / 2.0;
            if self.peak(speed) < peak {
                slow = speed;
            } else {
                fast = speed;
            }
        }
        fast
    }

    fn peak(&self, jump_speed: f64) -> f64 {
        let speeds = std::iter::successors(Some(jump_speed), |&speed| Some(self.pull(speed)));
        speeds.take_while(|&speed| speed > 0.0).sum()
    }
}
