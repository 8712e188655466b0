//! How actions get a mob from here to there.

use glam::DVec3;
use mobwright_world::{Intent, Locomotion, Mover, PathOutcome, PathRequest};

use super::interaction::Interaction;
use super::outbox::{Output, PathOrder};
use super::{Mob, View, add_intent};
use crate::manifest::CommonSense;
use crate::scene::Scene;
use crate::store::{Entity, Progress};
use crate::types::{Outcome, Reason, is_sane};

/// A destination that has moved less than this needs no new path.
const WORTH_A_NEW_PATH: f64 = 0.5;

const CROUCHING_SPEED: f64 = 0.3;

/// How an action travels.
#[derive(Clone, Copy)]
pub(crate) struct Gait {
    /// As a multiple of the kind's.
    pub speed: f64,
    pub arrive_within: f64,
    pub repath_every: u32,
    pub stuck_after: u32,
    /// Crawls even if the brain's other actions do not.
    pub crawls: bool,
    /// Plans no step into water, unless the mob is in it already.
    pub avoids_water: bool,
}

impl Gait {
    pub const fn walking(speed: f64) -> Self {
        Self {
            speed,
            arrive_within: 0.0,
            repath_every: 10,
            stuck_after: 60,
            crawls: false,
            avoids_water: false,
        }
    }
}

/// A mover with these habits in an entity's body. Water is no hardship to an amphibious one, unless the habits give
/// it a price of their own, which is what `prices_water` tells.
#[inline]
pub(crate) fn mover_of(scene: &Scene, entity: &Entity, habits: Mover, prices_water: bool) -> Mover {
    let mut mover = habits.in_body(scene.content.kind(entity.kind), entity.body.width, entity.body.height);
    if mover.locomotion == Locomotion::Amphibious {
        mover.swims = true;
        if !prices_water {
            mover.costs.water = 0.0;
        }
    }
    mover
}

impl Mob<'_> {
    /// Asks for a path, and keeps to the old one until it comes. `max_nodes` bounds a casual search.
    #[inline(never)]
    pub fn ask_path(&mut self, to: DVec3, gait: &Gait, max_nodes: Option<u32>) {
        let mut request = PathRequest::new(self.me.body.position, to, self.view().mover());
        request.mover.crawls |= gait.crawls;
        request.mover.swims &= !gait.avoids_water || self.me.body.in_water;
        request.radius = gait.arrive_within;
        request.max_nodes = max_nodes.unwrap_or(request.max_nodes);
        self.ask(request);
    }

    /// The answer comes to the mob's route.
    #[inline]
    pub fn ask(&mut self, request: PathRequest) {
        self.page.routes[self.row].note_request(request.to, self.scene.tick);
        self.outbox.paths.push((self.me.id, PathOrder::Find(request)));
    }

    /// Takes it out of the hazard that it is in, unless it is crossing that on purpose.
    pub fn leave_hazard(&mut self) {
        let (terrain, body, mover) = (&self.scene.terrain, &self.me.body, self.view().mover());
        let is_crossing = mover.costs.hazard.is_some() && self.route().destination().is_some();
        if is_crossing || !terrain.hurts(body) || !self.manifest.has(CommonSense::LeavesHazards) {
            return;
        }
        let refuge = match mover.locomotion {
            // Every path of such a body starts with the way back to its air or water.
            Locomotion::Fly | Locomotion::Swim => Some(body.position),
            _ => terrain.way_out_of_harm(&mover, body.position),
        };
        self.outbox.paths.extend(refuge.map(|to| (self.me.id, PathOrder::Escape(to))));
    }

    pub fn drop_route(&mut self) {
        if std::mem::take(self.route_mut()).is_asking {
            self.outbox.paths.push((self.me.id, PathOrder::Cancel));
        }
    }

    /// Drops a path that has just come, if it does not get all the way.
    #[inline]
    pub fn drop_partial_path(&mut self) {
        if self.route().fresh_answer().is_some_and(|path| path.outcome() != PathOutcome::Complete) {
            self.drop_route();
        }
    }

    /// Takes a step along the path, or opens the door in the way.
    #[inline(always)]
    pub fn follow_path(&mut self, gait: &Gait) -> Progress {
        let speed = self.scene.speed_of(self.me)
            * gait.speed
            * if self.me.is_crouching { CROUCHING_SPEED } else { 1.0 };
        let cling = (gait.crawls || self.manifest.mover.crawls) && !self.me.body.in_water;
        let (route, intent) = (&mut self.page.routes[self.row], &mut self.page.intents[self.row]);
        intent.cling |= cling;
        let step = |step: &Intent| add_intent(intent, step, cling);
        let progress = route.advance(
            (&self.scene.terrain, self.scene.slack),
            &self.me.body,
            speed,
            gait.stuck_after,
            step,
        );
        if let Progress::AtDoor(door) = progress {
            self.mind_mut().extras_mut().door_ahead = Some((door, self.scene.tick));
            if !self.manifest.doors_by_hand {
                self.output(Output::Interaction(Interaction::swing_door(&self.scene.terrain, door)));
            }
        }
        progress
    }

    /// One tick of going to a destination that may move. Succeeds on arrival.
    pub fn travel(&mut self, to: DVec3, gait: &Gait) -> Outcome {
        if !is_sane(to) {
            return Outcome::Failed(Reason::Precondition);
        }
        if self.view().has_reached(to, gait.arrive_within) {
            return Outcome::Success;
        }
        let asked = self.route().asked;
        let has_moved = asked.is_none_or(|(old, _)| old.distance(to) > WORTH_A_NEW_PATH);
        let is_due =
            asked.is_none_or(|(_, at)| self.scene.tick.saturating_sub(at) >= gait.repath_every.into());
        if self.route().fresh_answer().is_some_and(|path| path.outcome() == PathOutcome::Complete)
            && !self.mind().extras().unreachable.is_empty()
        {
            self.learn_from_path(true);
        }
        let (outcome, needs_path) = match self.follow_path(gait) {
            Progress::Stuck => return Outcome::Failed(Reason::Stuck),
            Progress::Ended(PathOutcome::Complete) if !has_moved && !self.route().is_asking => {
                return Outcome::Success;
            }
            Progress::Ended(PathOutcome::Complete) | Progress::Idle => (Outcome::Running, true),
            Progress::Ended(_) => (Outcome::Failed(Reason::NoPath), false),
            Progress::Walking(PathOutcome::Complete) | Progress::AtDoor(_) | Progress::Waiting => {
                (Outcome::Running, has_moved && is_due)
            }
            Progress::Walking(_) => (Outcome::Blocked(Reason::NoPath), has_moved && is_due),
        };
        if outcome != Outcome::Running {
            self.learn_from_path(false);
        }
        if needs_path && !self.route().is_asking {
            self.ask_path(to, gait, None);
        }
        outcome
    }
}

impl View<'_> {
    /// Near is not there when a wall is between.
    #[inline]
    pub fn has_reached(&self, to: DVec3, radius: f64) -> bool {
        let (here, lift) = (self.me.body.position, self.me.centre() - self.me.body.position);
        here.distance(to) <= radius && self.scene.terrain.first_solid(here + lift, to + lift).is_none()
    }
}
