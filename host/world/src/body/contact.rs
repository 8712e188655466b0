//! What the blocks that a body is in do to it.

use glam::DVec3;

use super::Harm;
use crate::content::Hazard;
use crate::geometry::{Aabb, EPSILON, cell, horizontal};
use crate::terrain::Terrain;

/// No block slows a body below this, so that one which asks for just what is left of its way gets there.
const CREEP: f64 = 0.01;

/// What the cells that a box overlaps would do to a body.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contact {
    pub water: bool,
    pub ladder: bool,
    pub harm: Harm,
    /// The extra time that a move takes here, as a multiple of its usual time.
    pub drag: f32,
}

impl Contact {
    /// Hazards and drag count anywhere in the box, and in a block that it stands on; water and ladders only at its bottom.
    pub fn of(terrain: &Terrain, body: &Aabb) -> Self {
        let mut contact = Self::default();
        let feet = cell(body.min.y + EPSILON);
        let with_floor = body.between_heights(body.min.y - 2.0 * EPSILON, body.max.y);
        terrain.for_each_but_cubes(&with_floor, |at, block| {
            if block.is_inert() || at.y < feet - i32::from(block.acts_above) {
                return;
            }
            contact.drag = contact.drag.max(block.drag);
            contact.water |= at.y == feet && block.is_water();
            contact.ladder |= at.y == feet && terrain.is_climbable(at, block);
            match block.hazard {
                Some(Hazard::Lava) => contact.harm.lava = true,
                Some(Hazard::Fire) => contact.harm.fire = true,
                Some(Hazard::Cactus) => contact.harm.cactus = true,
                Some(Hazard::Freeze) => contact.harm.freeze = true,
                Some(Hazard::Wither) => contact.harm.wither = true,
                None => {}
            }
        });
        contact
    }

    /// What is left of a move that starts here.
    #[inline]
    pub fn slowed(&self, motion: DVec3) -> DVec3 {
        if self.drag == 0.0 {
            return motion;
        }
        self.slowed_in_line(horizontal(motion)) + self.slowed_in_line(DVec3::Y * motion.y)
    }

    /// The same for a body that flies or swims. Slowing the parts of its move apart would bend a gentle slope.
    #[inline]
    pub fn slowed_in_line(&self, motion: DVec3) -> DVec3 {
        if self.drag == 0.0 {
            return motion;
        }
        motion.clamp_length_max((motion.length() / (1.0 + f64::from(self.drag))).max(CREEP))
    }

    pub fn hurts(&self) -> bool {
        self.harm != Harm::default()
    }
}
