//! The question put to a search, and its answer.

use glam::DVec3;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use smallvec::SmallVec;

use super::mover::{Class, Mover};
use super::moves::{Gait, Ground};
use crate::geometry::bounded;

/// The longest leg of any path.
pub(super) const LONGEST_STRAIGHT_WALK: f64 = 128.0;
/// Straight runs are cut at this length, which bounds the cost of checking one.
const LONGEST_LEG: f64 = 32.0;

/// Where a mob wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathRequest {
    /// Where its feet are.
    pub from: DVec3,
    /// Where they should be. A point a little above the ground stands for the ground below it.
    pub to: DVec3,
    /// Any place this near to the goal will do, if nothing solid is between.
    pub radius: f64,
    /// Its size and abilities.
    pub mover: Mover,
    /// The most work to spend, in node expansions, up to 4,000,000.
    pub max_nodes: u32,
}

impl PathRequest {
    /// A request to go exactly to a point, with enough nodes to cross a 512 x 512 maze.
    #[inline]
    pub fn new(from: DVec3, to: DVec3, mover: Mover) -> Self {
        Self { from, to, radius: 0.0, mover, max_nodes: 1_000_000 }
    }

    pub(super) fn node_limit(&self) -> u32 {
        self.max_nodes.min(4_000_000)
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PathOutcome {
    /// The path reaches the goal.
    Complete,
    /// The goal cannot be reached. The path leads nearer to it.
    Partial,
    /// The goal cannot be reached, and no step was found that helps.
    Impossible,
    /// The node limit or the deadline came first. The path leads towards the goal if it can.
    BudgetSpent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Waypoint {
    pub at: DVec3,
    /// How the body gets here from the waypoint before.
    pub gait: Gait,
}

/// A straight walk, which is the commonest path, takes no allocation.
pub(super) type Waypoints = SmallVec<[Waypoint; 2]>;

/// A route. Walk it with a [`Follower`](super::Follower).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Path {
    pub(super) outcome: PathOutcome,
    /// The first is where the route starts.
    #[serde(deserialize_with = "short_legs")]
    pub(super) points: Waypoints,
    pub(super) mover: Class,
    /// The terrain's revision when the search began.
    pub(super) revision: u64,
}

/// Checking a leg costs as much as it is long, so a stored one may be no longer than a real one.
pub(super) fn short_legs<'de, D: Deserializer<'de>, T: From<Vec<Waypoint>>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let points = Vec::<Waypoint>::deserialize(deserializer)?;
    let short = points.windows(2).all(|leg| leg[0].at.distance(leg[1].at) <= 2.0 * LONGEST_STRAIGHT_WALK);
    if short { Ok(points.into()) } else { Err(D::Error::custom("a path is corrupt")) }
}

impl Path {
    pub(super) fn empty(outcome: PathOutcome, mover: Class, revision: u64) -> Self {
        Self { outcome, points: Waypoints::new(), mover, revision }
    }

    /// A walk over open floor.
    #[inline]
    pub(super) fn straight(ends: [DVec3; 2], mover: Class, revision: u64) -> Self {
        let points = Waypoints::from_buf(ends.map(|at| Waypoint { at, gait: Gait::Level }));
        Self { outcome: PathOutcome::Complete, points, mover, revision }
    }

    /// Adds a point to a path that is being made from its end backwards, and merges legs that are in line.
    pub(super) fn prepend(&mut self, point: Waypoint) {
        if let [.., end, middle] = self.points[..]
            && (end.gait, middle.gait) == (Gait::Level, Gait::Level)
            && (end.at - middle.at).cross(middle.at - point.at) == DVec3::ZERO
            && end.at.distance_squared(point.at) <= LONGEST_LEG * LONGEST_LEG
        {
            self.points.pop();
        }
        self.points.push(point);
    }

    /// Turns such a path round. `exit` is where the body must go before it can get to the first point.
    pub(super) fn finish(mut self, ground: &Ground, exit: Option<DVec3>) -> Self {
        if let Some((exit, first)) = exit.zip(self.points.last_mut()) {
            first.gait = ground.link(exit, first.at).map_or(Gait::Walk, |step| step.gait);
            self.points.push(Waypoint { at: exit, gait: Gait::Level });
        }
        self.points.reverse();
        self
    }

    /// How the search ended.
    #[inline]
    pub fn outcome(&self) -> PathOutcome {
        self.outcome
    }

    /// In blocks, from corner to corner. A follower cuts across where the way is clear.
    pub fn length(&self) -> f64 {
        length_of(&self.points)
    }

    /// Where it ends, unless there is nowhere to go.
    #[inline]
    pub fn end(&self) -> Option<DVec3> {
        self.points.last().map(|point| point.at)
    }

    /// Its start, corners and end.
    pub fn points(&self) -> impl Iterator<Item = DVec3> {
        self.points.iter().map(|point| point.at)
    }
}

pub(super) fn length_of(points: &[Waypoint]) -> f64 {
    points.windows(2).fold(0.0, |length, leg| length + leg[0].at.distance(leg[1].at))
}

/// The point of a leg that is nearest to `point`.
#[inline]
pub(super) fn nearest_on(from: DVec3, to: DVec3, point: DVec3) -> DVec3 {
    from.lerp(to, bounded((point - from).dot(to - from) / from.distance_squared(to), 0.0, 1.0))
}
