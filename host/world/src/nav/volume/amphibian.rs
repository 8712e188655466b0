//! Leads a body that both walks and swims.
//!
//! Its path is a walker's, which crosses water a block at a time. It is followed in stages: each stretch that is
//! wholly in the water is smoothed and swum, and the stretches between are walked.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::glider::Glider;
use super::medium::Medium;
use super::smoothing::{LONGEST_LINE, smoothed};
use crate::nav::moves::Gait;
use crate::nav::path::{Path, PathOutcome, Waypoint, length_of};
use crate::nav::{Follower, Steering};
use crate::{Body, Terrain};

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Stage {
    Walk(Follower),
    Swim(Glider),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Amphibian {
    stage: Stage,
    /// From the end of the present stage on.
    rest: Path,
    beyond: f64,
}

impl Amphibian {
    pub fn new(mut path: Path, terrain: &Terrain, body: &Body) -> Self {
        let medium = Medium::of(terrain, path.mover);
        let is_swum = |leg: &[Waypoint]| medium.holds(leg[0].at) && medium.is_clear(leg[0].at, leg[1].at);
        // A body that has moved on since it asked starts from the nearest of the first legs.
        let gap = |leg: &[Waypoint]| {
            let [from, to] = [leg[0].at, leg[1].at];
            body.position.distance(from) + body.position.distance(to) - from.distance(to)
        };
        let near = path.points.windows(2).take(LONGEST_LINE as usize / 4).map(gap).enumerate();
        let first = near.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(first, _)| first);
        path.points.drain(..first);

        let swims = path.points.get(..2).is_some_and(is_swum);
        let legs = path.points.windows(2).take_while(|leg| is_swum(leg) == swims).count();
        let mut part = Path::empty(path.outcome, path.mover, path.revision);
        part.points.extend(path.points.iter().copied().take(legs + 1));
        path.points.drain(..legs);
        let stage = if swims {
            let points = smoothed(&medium, &Vec::from_iter(part.points()));
            part.points = points.into_iter().map(|at| Waypoint { at, gait: Gait::Level }).collect();
            Stage::Swim(Glider::new(part, terrain, body))
        } else {
            Stage::Walk(Follower::new(part, terrain, body))
        };
        Self { stage, beyond: length_of(&path.points), rest: path }
    }

    pub fn outcome(&self) -> PathOutcome {
        self.rest.outcome
    }

    pub fn remaining(&self, body: &Body) -> f64 {
        self.beyond
            + match &self.stage {
                Stage::Walk(follower) => follower.remaining(body),
                Stage::Swim(glider) => glider.remaining(body),
            }
    }

    pub fn points(&self) -> Vec<DVec3> {
        let later = self.rest.points().skip(1);
        match &self.stage {
            Stage::Walk(follower) => follower.points().chain(later).collect(),
            Stage::Swim(glider) => glider.points().chain(later).collect(),
        }
    }

    pub fn steer(&mut self, terrain: &Terrain, body: &Body, speed: f64) -> Steering {
        loop {
            let steering = match &mut self.stage {
                Stage::Walk(follower) => follower.steer(terrain, body, speed),
                Stage::Swim(glider) => glider.steer(terrain, body, speed),
            };
            if steering != Steering::Arrived || self.rest.points.len() < 2 {
                return steering;
            }
            *self = Self::new(self.rest.clone(), terrain, body);
        }
    }
}
