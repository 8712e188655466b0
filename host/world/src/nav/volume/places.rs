//! Places where a body can stay, however it gets about.

use std::ops::RangeInclusive;

use glam::DVec3;

use super::medium::Medium;
use crate::body::Size;
use crate::geometry::bounded;
use crate::nav::Mover;
use crate::{Locomotion, Terrain};

/// The furthest that a place is looked for, up or down. A ground that is further off counts as being this far.
const FURTHEST: f64 = 256.0;
/// The ground is looked for this many blocks at a time, since it is mostly near.
const PROBE: f64 = 8.0;

fn medium_of<'a>(terrain: &'a Terrain, mover: &Mover) -> Medium<'a> {
    Medium::new(terrain, Size::new(mover.width, mover.height), mover.locomotion)
}

fn nearest_to(y: f64, spots: impl Iterator<Item = DVec3>) -> Option<DVec3> {
    spots.min_by(|a, b| (a.y - y).abs().total_cmp(&(b.y - y).abs()))
}

impl Terrain {
    /// [`Self::standing_spot`] for any body: a flyer can stay anywhere in the air, and a swimmer in the water.
    #[doc(hidden)]
    pub fn resting_spot(&self, mover: &Mover, near: DVec3, vertical_reach: i32) -> Option<DVec3> {
        let standing = || self.standing_spot(mover, near, vertical_reach);
        let floating = || {
            let (near, reach) =
                (near.is_finite().then_some(near)?, bounded(vertical_reach.into(), 0.0, FURTHEST));
            let gaps = medium_of(self, mover).gaps([near; 2], near.y - reach, near.y + reach);
            nearest_to(near.y, gaps.into_iter().map(|(low, high)| near.with_y(near.y.clamp(low, high))))
        };
        match mover.locomotion {
            Locomotion::Walk => standing(),
            Locomotion::Fly | Locomotion::Swim => floating(),
            Locomotion::Amphibious => nearest_to(near.y, floating().into_iter().chain(standing())),
        }
    }

    /// The heights to which a body can sink or rise from a place in its air or water: from the ground, up to
    /// `above_ground` or to what is in the way. To a flyer, the top of any water is the ground.
    #[doc(hidden)]
    pub fn room_at(&self, mover: &Mover, feet: DVec3, above_ground: f64) -> Option<RangeInclusive<f64>> {
        let medium = medium_of(self, mover);
        if mover.locomotion == Locomotion::Walk || !medium.holds(feet) {
            return None;
        }
        let mut ground = feet.y;
        while feet.y - ground < FURTHEST {
            let lowest = ground - PROBE;
            ground = medium.gaps([feet; 2], lowest, ground).last().map_or(ground, |gap| gap.0);
            if ground > lowest {
                break;
            }
        }
        let wanted = ground + bounded(above_ground, 0.0, FURTHEST);
        let top = medium.gaps([feet; 2], feet.y, wanted).first().map_or(feet.y, |gap| gap.1);
        Some(ground..=top.min(wanted).max(ground))
    }
}
