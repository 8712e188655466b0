//! Whether a leg of a flight would leave a mob worse off than staying.

use glam::DVec3;
use mobwright_world::{Locomotion, Mover, Path, PathRequest};

use crate::mob::{Mob, mover_of};
use crate::store::Entity;

/// A leg runs past the threat if it comes this near, and a quarter nearer than the mob is now.
const TOO_NEAR: f64 = 5.0;
/// The furthest that a mob can be from the middle of the block that holds it up.
const OWN_BLOCK: f64 = 1.2;
/// A threat that can get this near can strike.
const STRIKING_DISTANCE: f64 = 1.5;
/// A threat that needs a longer search than this is too far round to matter.
const REACH_NODES: u32 = 800;
const KNEE: DVec3 = DVec3::new(0.0, 0.7, 0.0);

/// What a mob flees.
pub(super) struct Threat<'a> {
    pub at: DVec3,
    /// None if it flees a place.
    pub entity: Option<&'a Entity>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Risk {
    /// Wherever it leads, the threat can reach the mob there only if it can here.
    None,
    /// It takes a way that the threat could not take back, so it is only for a mob that has no shelter to lose.
    MayLeaveShelter,
    /// The same, and the mob could not take it back either.
    OneWay,
    MeetsThreat,
}

impl Threat<'_> {
    pub fn risk_of(&self, path: &Path, mob: &Mob) -> Risk {
        let terrain = &mob.scene.terrain;
        let leads_to_it = |[from, to]: [DVec3; 2]| to.distance(self.at) < from.distance(self.at);
        let door = path.door_moves(terrain).map(leads_to_it).reduce(|a, b| a | b);
        if door == Some(true) || self.is_passed_by(path.points(), mob) {
            Risk::MeetsThreat
        } else if path.before_no_return(terrain).is_some() {
            Risk::OneWay
        } else if door.is_some() || self.is_outdone_by(mob) {
            Risk::MayLeaveShelter
        } else {
            Risk::None
        }
    }

    /// Whether a way from where the mob is, through these points, comes close to it with no wall between.
    pub fn is_passed_by(&self, points: impl Iterator<Item = DVec3>, mob: &Mob) -> bool {
        let mut from = mob.me.body.position;
        let too_near = (0.75 * from.distance(self.at)).min(TOO_NEAR);
        // A way starts at the middle of the block that the mob stands on, which a threat may share.
        let here = from;
        points.skip_while(|point| point.distance(here) < OWN_BLOCK).any(|to| {
            let start = std::mem::replace(&mut from, to);
            let share = (self.at - start).dot(to - start) / start.distance_squared(to).max(1e-9);
            let nearest = start.lerp(to, share.clamp(0.0, 1.0));
            nearest.distance(self.at) < too_near && self.is_open_to(nearest, mob)
        })
    }

    /// Whether it is in sight, but through something that stops a blow or a shot.
    pub fn is_behind_glass(&self, mob: &Mob) -> bool {
        let (terrain, eye) = (&mob.scene.terrain, mob.me.body.eye());
        let theirs = self.entity.map_or(self.at + eye - mob.me.body.position, |it| it.body.eye());
        terrain.first_solid(eye, theirs).is_some() && terrain.can_see(eye, theirs)
    }

    fn is_open_to(&self, feet: DVec3, mob: &Mob) -> bool {
        mob.scene.terrain.first_solid(self.at + KNEE, feet + KNEE).is_none()
    }

    /// Whether the mob may be where the threat cannot follow, up a wall or in a burrow. In open air or water, a flyer
    /// or a swimmer loses nothing by moving.
    fn is_outdone_by(&self, mob: &Mob) -> bool {
        let (own, crawls) = (&mob.me.body, mob.manifest.mover.crawls);
        let is_larger = self.entity.is_some_and(|Entity { body, .. }| {
            body.width.ceil() > own.width.ceil() || body.height.ceil() > own.height.ceil()
        });
        let is_in_the_open =
            || (own.position.y - self.at.y).abs() <= 1.0 && self.is_open_to(own.position, mob);
        (crawls || is_larger) && mob.view().locomotion() == Locomotion::Walk && !is_in_the_open()
    }

    /// The search that tells whether it can get to the mob. Its habits are unknown, so it is taken to open no door and
    /// to climb no wall. A place is taken to have a body like the mob's.
    pub fn way_to(&self, mob: &Mob) -> PathRequest {
        let habits = Mover { max_drop: mob.scene.rules.safe_drop(), ..Mover::new(1.0, 1.0) };
        let mover = mover_of(mob.scene, self.entity.unwrap_or(mob.me), habits, false);
        let request = PathRequest::new(self.at, mob.me.body.position, mover);
        PathRequest { radius: STRIKING_DISTANCE, max_nodes: REACH_NODES, ..request }
    }
}
