//! One tick of a body that flies or swims.

use glam::DVec3;
use smallvec::SmallVec;

use super::{Body, Contact, Gravity, Harm, Intent, limited};
use crate::geometry::{Aabb, EPSILON, horizontal};
use crate::nav::Medium;
use crate::{Locomotion, Terrain};

/// What is near enough to stop a move, each grown by the body's box and with whether it is solid.
struct Surroundings(SmallVec<[(Aabb, bool); 16]>);

impl Surroundings {
    fn is_clear(&self, from: DVec3, to: DVec3) -> bool {
        !self.0.iter().any(|(obstacle, is_solid)| Medium::stops(obstacle, *is_solid, from, to))
    }

    /// Whether the feet are inside anything, or with `only_solid` inside a block.
    fn enclose(&self, feet: DVec3, only_solid: bool) -> bool {
        let feet = Aabb::point(feet);
        self.0.iter().any(|(obstacle, is_solid)| (*is_solid || !only_solid) && obstacle.overlaps(&feet))
    }

    /// Goes straight if it can, and otherwise slides along what is in the way, an axis at a time.
    fn slide(&self, mut feet: DVec3, to: DVec3) -> DVec3 {
        if self.is_clear(feet, to) {
            return to;
        }
        // A later move may clear the corner that stopped an earlier one.
        for axis in [1, 0, 2, 1, 0] {
            let mut end = feet;
            end[axis] = to[axis];
            for (obstacle, is_solid) in &self.0 {
                if Medium::stops(obstacle, *is_solid, feet, end) {
                    end[axis] = if end[axis] > feet[axis] { obstacle.min[axis] } else { obstacle.max[axis] };
                }
            }
            feet = end;
        }
        feet
    }
}

impl Body {
    /// Whether its own power holds it up in this tick. If not, it moves as a walker does.
    #[inline]
    pub fn is_afloat(&self, locomotion: Locomotion, intent: &Intent) -> bool {
        match locomotion {
            Locomotion::Walk => false,
            Locomotion::Fly => true,
            Locomotion::Swim => self.in_water && !intent.let_go,
            Locomotion::Amphibious => self.in_water && !intent.let_go && !intent.jump,
        }
    }

    /// [`Self::step`], for a body that may fly or swim.
    #[inline]
    pub fn travel(
        &mut self,
        terrain: &Terrain,
        gravity: &Gravity,
        locomotion: Locomotion,
        intent: &Intent,
        push: DVec3,
    ) -> Harm {
        if self.is_afloat(locomotion, intent) {
            self.glide(terrain, gravity, locomotion, intent, push)
        } else {
            self.step(terrain, gravity, intent, push)
        }
    }

    /// It enters no hazard, and does not leave its air or water. With `let_go` a flyer is on its way back to the
    /// air, and may cross what it is in.
    #[inline(never)]
    fn glide(
        &mut self,
        terrain: &Terrain,
        gravity: &Gravity,
        locomotion: Locomotion,
        intent: &Intent,
        push: DVec3,
    ) -> Harm {
        let (size, start, walk) = (self.size(), self.position, limited(intent.walk));
        let medium = Medium::new(terrain, size, locomotion).with_webs();
        // A walker's step knows what to do with a body that is outside the world, or inside a block.
        let as_a_walker = |body: &mut Self| {
            (body.velocity, body.footing) = (DVec3::ZERO, start.y);
            body.step(terrain, gravity, &Intent::default(), DVec3::ZERO)
        };
        if !medium.is_within_walls(start) {
            return as_a_walker(self);
        }
        let facing = intent.look.unwrap_or(horizontal(walk));
        self.facing = facing.try_normalize().unwrap_or(self.facing);
        let push = match limited(horizontal(push)) {
            _ if intent.careful => DVec3::ZERO,
            push if walk == DVec3::ZERO || push == DVec3::ZERO => push,
            push => push.clamp_length_max(walk.length() / 2.0),
        };

        let walls = size.walls(terrain);
        let goal = walls.nearest(start + walk);
        let reach = Aabb::spanning(start, goal).grown(push.abs().with_y(4.0 * EPSILON));
        let mut around = Surroundings(SmallVec::new());
        let crossing = if intent.let_go { medium.for_escape(start) } else { medium };
        let has_web = crossing.for_each_obstacle(&reach, |obstacle, is_solid| {
            if obstacle.overlaps(&reach) {
                around.0.push((obstacle, is_solid));
            }
        });
        if around.enclose(start, true) {
            return as_a_walker(self);
        }
        let here = if has_web { Contact::of(terrain, &size.at(start)) } else { Contact::default() };
        let (walk, push) = (here.slowed_in_line(walk), here.slowed_in_line(push));
        let mut end = around.slide(start, walls.nearest(start + walk));
        self.bumped = end.distance_squared(start + walk) > 100.0 * EPSILON * EPSILON;
        if push != DVec3::ZERO {
            let shoved = around.slide(end, walls.nearest(end + push));
            end = if around.enclose(shoved, false) { end } else { shoved };
        }

        (self.position, self.velocity, self.footing) = (end, end - start, end.y);
        self.on_ground = end.y <= walls.min.y || around.enclose(end - DVec3::Y * 3.0 * EPSILON, true);
        let is_in_medium = !intent.let_go && !around.enclose(end, false);
        let contact = match is_in_medium {
            true => Contact { water: locomotion != Locomotion::Fly, ..Contact::default() },
            false => Contact::of(terrain, &size.at(end)),
        };
        (self.in_water, self.on_ladder, self.clinging) = (contact.water, false, false);
        contact.harm
    }
}
