//! Turns a path into one intent a tick.

use glam::{DVec3, IVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::ends::landing;
use super::intents::{ARRIVAL, intent, level_intent};
use super::mover::Class;
use super::moves::{Gait, Ground, LONGEST_MOVE};
use super::path::{LONGEST_STRAIGHT_WALK, Path, PathOutcome, Waypoint, length_of, nearest_on, short_legs};
use super::slack::Slack;
use crate::body::standing_height;
use crate::geometry::{EPSILON, bounded, horizontal};
use crate::{Body, Intent, Terrain};

/// On open floor the end is reached from this near, so that a jostled body can stop.
const LOOSE_ARRIVAL: f64 = 0.03;
/// From this near a corner, the body turns as soon as the way on is clear.
const CORNER: f64 = 0.7;
/// How many waypoints ahead, and how far, it looks for a straight way.
const LOOK_AHEAD: usize = 8;
const LONGEST_SHORTCUT: f64 = 40.0;
/// How many waypoints are considered when the body joins the path.
const JOIN_WITHIN: usize = 24;
/// Pushed this far off its line, the body looks for a new one.
const STRAY: f64 = 0.3;
/// After this many ticks without headway the path is given up.
const PATIENCE: u8 = 30;
/// A path that falls short is given up when a chunk is loaded this near to its end.
const NEW_GROUND: i32 = 32;

const LONGEST_FALL: f64 = 64.0;

/// What a follower wants of its body in this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// Step with this intent.
    Go(Intent),
    /// Open the door at this position (or close it, if it is open across the way), then steer again.
    OpenDoor(IVec3),
    /// The body is at the path's end.
    Arrived,
    /// A changed block or chunk, or a shove, has spoiled the path. Ask for another.
    Broken,
}

/// Leads one body along one path.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Follower {
    /// The waypoints still to reach, last first. A straight walk has one, and takes no allocation.
    #[serde(deserialize_with = "short_legs")]
    points: SmallVec<[Waypoint; 1]>,
    mover: Class,
    /// The terrain's revision when the legs were last checked.
    revision: u64,
    outcome: PathOutcome,
    /// Where the present leg began.
    from: DVec3,
    /// The path's length from the next waypoint on.
    beyond: f32,
    /// The nearest that the body has been to the next waypoint, and for how many ticks.
    closest: f32,
    stalled: u8,
    broken: bool,
}

/// A game may stand a body on the real top of a box, which is a little above the rounded one.
#[inline]
fn on_our_floor(body: &Body) -> Body {
    let y = if body.on_ground { standing_height(body.position.y) } else { body.position.y };
    Body { position: body.position.with_y(y), ..*body }
}

impl Follower {
    /// Joins the path where the body now is, which may be some way on from where it asked.
    pub fn new(path: Path, terrain: &Terrain, body: &Body) -> Self {
        let body = &on_our_floor(body);
        let Path { outcome, points: route, mover, revision } = path;
        let (points, from) = (SmallVec::new(), route.first().map_or(body.position, |start| start.at));
        let mut follower = Self {
            points,
            mover,
            revision,
            outcome,
            from,
            beyond: 0.0,
            closest: f32::MAX,
            stalled: 0,
            broken: false,
        };
        let ground = Ground::of(terrain, mover);
        if let [_, end] = route[..]
            && follower.go_straight(&ground, body, end)
        {
            return follower;
        }
        follower.points = SmallVec::from_vec(route.into_vec());
        follower.points.reverse();
        follower.broken = !follower.points.is_empty() && !follower.join(&ground, body);
        follower
    }

    /// How the search for its path ended.
    #[inline]
    pub fn outcome(&self) -> PathOutcome {
        self.outcome
    }

    /// The distance still to go along the path.
    #[inline]
    pub fn remaining(&self, body: &Body) -> f64 {
        self.next().map_or(0.0, |next| body.position.distance(next.at) + f64::from(self.beyond))
    }

    /// The waypoints still to reach, in order.
    pub fn points(&self) -> impl Iterator<Item = DVec3> {
        self.points.iter().rev().map(|point| point.at)
    }

    #[inline]
    fn next(&self) -> Option<Waypoint> {
        self.points.last().copied()
    }

    /// Asks the processor for the next waypoint, which every tick reads and which may be far from the rest.
    #[inline]
    pub fn prefetch(&self) {
        self.points.last().into_iter().for_each(|next| branches::prefetch_read_data::<_, 1>(next));
    }

    /// Decides this tick's move, at `speed` blocks a tick.
    #[inline]
    pub fn steer(&mut self, terrain: &Terrain, body: &Body, speed: f64) -> Steering {
        self.steer_with(Slack::None, terrain, body, speed)
    }

    /// The same for a body that may not go exactly where it is told.
    #[inline]
    pub fn steer_with(&mut self, slack: Slack, terrain: &Terrain, body: &Body, speed: f64) -> Steering {
        let speed = bounded(speed, 0.0, f64::MAX);
        // Most ticks are spent in the middle of a level leg, where there is nothing to check.
        if let Some(next) = self.next()
            && (next.gait == Gait::Level) & body.on_ground & !(body.bumped | self.broken)
            && (body.position.y == next.at.y) & (self.revision == terrain.revision())
        {
            let (gap, leg) = (next.at.xz() - body.position.xz(), next.at.xz() - self.from.xz());
            let (distance, along, aside) = (gap.length(), gap.dot(leg), gap.perp_dot(leg));
            // The square of the distance from the leg, times the square of the leg's length.
            let overrun = bounded(along, 0.0, leg.length_squared()) - along;
            let on_course = aside * aside + overrun * overrun < STRAY * STRAY * leg.length_squared();
            let is_exact_end = (self.points.len() == 1) & (slack == Slack::None);
            if on_course & (distance > if is_exact_end { LOOSE_ARRIVAL } else { CORNER }) {
                self.note_headway(distance, speed);
                return Steering::Go(level_intent(gap, distance, speed));
            }
        }
        self.steer_with_care(slack, terrain, body, speed)
    }

    #[inline]
    fn note_headway(&mut self, distance: f64, speed: f64) {
        if distance < f64::from(self.closest) - bounded(speed, 0.0, 0.1) / 8.0 {
            (self.closest, self.stalled) = (distance as f32, 0);
        } else if speed > 0.0 {
            self.stalled = self.stalled.saturating_add(1);
            // A slow body takes long over the part of a move that leads away, such as up and over.
            self.broken = self.stalled > PATIENCE + (1.0 / speed).min(200.0) as u8;
        }
    }

    fn steer_with_care(&mut self, slack: Slack, terrain: &Terrain, body: &Body, speed: f64) -> Steering {
        let (ground, body) = (Ground::of(terrain, self.mover), &on_our_floor(body));
        self.broken = self.broken
            || !self.survives_changes(&ground, body)
            || !self.keep_on_course(slack, &ground, body);
        if self.broken {
            return Steering::Broken;
        }
        let Some(next) = self.next() else { return Steering::Arrived };
        let distance = body.position.distance(next.at);
        if next.gait != Gait::Level && ground.mover.opens_doors && distance < LONGEST_FALL {
            let way = ground.size.at(body.position).union(ground.size.at(next.at));
            let glides = next.gait == Gait::Crawl || horizontal(next.at - self.from).length() < STRAY;
            if let Some(door) = ground.door_in(&way, if glides { way.min.y } else { self.from.y }) {
                return Steering::OpenDoor(door);
            }
        }
        // In a cobweb, going up and over takes longer than any patience.
        let is_wading = self.stalled > 0
            && horizontal(next.at - body.position).dot(body.velocity) > 0.0
            && ground.contact(body.position).drag > 0.0;
        self.note_headway(distance, if is_wading { 0.0 } else { speed });
        Steering::Go(intent(slack, &ground, body, self.from, next, speed))
    }

    /// Checks the legs near any block that has changed, and only those.
    fn survives_changes(&mut self, ground: &Ground, body: &Body) -> bool {
        let since = std::mem::replace(&mut self.revision, ground.terrain.revision());
        if since == self.revision {
            return true;
        }
        if self.outcome != PathOutcome::Complete
            && self.points.first().is_some_and(|end| ground.terrain.loaded_near(end.at, NEW_GROUND, since))
        {
            return false;
        }
        if ground.terrain.is_unchanged_among(self.points().chain([self.from]), since) {
            return true;
        }
        let on_level = self.next().filter(|next| next.gait == Gait::Level);
        let mut from = on_level.map_or(self.from, |next| nearest_on(self.from, next.at, body.position));
        self.points.iter_mut().rev().all(|point| {
            let from = std::mem::replace(&mut from, point.at);
            !ground.terrain.changed_between(from, point.at, since)
                || ground.link(from, point.at).map(|step| point.gait = step.gait).is_some()
        })
    }

    /// Passes the waypoints that are reached, and recovers from a shove. False if it cannot.
    fn keep_on_course(&mut self, slack: Slack, ground: &Ground, body: &Body) -> bool {
        while let Some(next) = self.next() {
            let (position, level) = (body.position, next.gait == Gait::Level);
            let distance = position.distance(next.at);
            let near_enough = match next.gait {
                Gait::Level if self.points.len() == 1 => LOOSE_ARRIVAL,
                Gait::Crawl => EPSILON,
                _ => ARRIVAL,
            };
            let borne = body.on_ground || body.in_water || body.on_ladder || body.clinging;
            // A body as wide as its lane would brush what is beside the next leg, if it turned a hair too soon.
            let turns_too_soon = || {
                slack == Slack::None
                    && f64::from(ground.size.span()) - ground.size.width < 2.0 * ARRIVAL
                    && self.points.len() > 1
                    && horizontal(next.at - position).length() > EPSILON / 2.0
            };
            if distance <= near_enough && (borne || level) && !turns_too_soon() {
                self.pass(1, next.at);
                self.cut_across(ground, next.at);
            } else if slack.has_walked(self.from, next.at, position, borne) {
                self.pass(1, next.at);
            } else if level && distance < CORNER && self.cut_across(ground, position) {
                break;
            } else {
                let flat = |point: DVec3| horizontal(point);
                let off_line =
                    nearest_on(flat(self.from), flat(next.at), flat(position)).distance(flat(position));
                let (low, high) = (self.from.y.min(next.at.y), self.from.y.max(next.at.y));
                let astray = off_line > STRAY
                    || position.y < low - 0.7
                    || position.y > high + ground.mover.legs.peak() + 0.04;
                let snagged = body.bumped && self.stalled == if level { 2 } else { PATIENCE };
                return !(astray || snagged) || self.join(ground, body);
            }
        }
        true
    }

    /// Drops waypoints, and starts a leg at `from`.
    fn pass(&mut self, count: usize, from: DVec3) {
        let points = &mut self.points;
        let kept = points.len().saturating_sub(count);
        self.beyond = (self.beyond - length_of(&points[kept.saturating_sub(1)..]) as f32).max(0.0);
        points.truncate(kept);
        (self.from, self.closest, self.stalled) = (from, f32::MAX, 0);
    }

    /// Skips waypoints as far as open floor leads straight from a point, and says whether it skipped any.
    fn cut_across(&mut self, ground: &Ground, from: DVec3) -> bool {
        let later = self.points.iter().rev().skip(1).take(LOOK_AHEAD);
        let clear = |point: &&Waypoint| {
            point.gait == Gait::Level
                && from.distance(point.at) <= LONGEST_SHORTCUT
                && ground.is_open_line(from, point.at)
        };
        let skipped = later.take_while(clear).count();
        if skipped > 0 {
            self.pass(skipped, from);
            self.points.last_mut().into_iter().for_each(|next| next.gait = Gait::Level);
        }
        skipped > 0
    }

    /// Makes the path one straight walk to its end, if that is clear.
    #[inline]
    fn go_straight(&mut self, ground: &Ground, body: &Body, end: Waypoint) -> bool {
        let is_clear = end.gait == Gait::Level
            && body.position.distance_squared(end.at) <= LONGEST_STRAIGHT_WALK * LONGEST_STRAIGHT_WALK
            && ground.is_open_line(body.position, end.at);
        if is_clear {
            self.points = SmallVec::from_buf([end]);
            (self.from, self.beyond, self.closest, self.stalled) = (body.position, 0.0, f32::MAX, 0);
        }
        is_clear
    }

    /// Finds a move from the body to the path, as far along it as can be.
    fn join(&mut self, ground: &Ground, body: &Body) -> bool {
        let terrain = ground.terrain;
        if let [end] | [end, _] = self.points[..]
            && self.go_straight(ground, body, end)
        {
            return true;
        }
        if !terrain.knows(body.position) {
            return false;
        }
        let position = landing(ground, ground.size.confined(terrain, body.position), LONGEST_FALL);
        let ahead = self.points.iter().rev().take(JOIN_WITHIN);
        let starts = [self.from].into_iter().chain(ahead.clone().map(|point| point.at));
        let legs: SmallVec<[_; 8]> = starts.zip(ahead.copied()).collect();
        let gap = |leg: usize| nearest_on(legs[leg].0, legs[leg].1.at, position).distance(position);
        // Of equally near legs, the last.
        let Some(nearest) = (0..legs.len()).rev().min_by(|&a, &b| gap(a).total_cmp(&gap(b))) else {
            return true;
        };

        // Each way in is a number of waypoints to skip, and perhaps a new one to go to first.
        let mut ways: SmallVec<[_; 8]> = SmallVec::new();
        // A crawler that asks again in a drop is led back up to where that drop starts. It drops on instead.
        for (skip, &(start, end)) in legs.iter().enumerate().skip(nearest + 2).filter(|_| ground.mover.crawls)
        {
            let is_a_drop = end.gait != Gait::Crawl && end.at.y < start.y.min(position.y);
            if is_a_drop && horizontal(end.at - position).length() <= LONGEST_MOVE {
                ways.push((skip, end.at, false));
            }
        }
        for (skip, &(start, end)) in
            legs.iter().enumerate().take(nearest + 2).skip(nearest.saturating_sub(1)).rev()
        {
            ways.push((skip, end.at, false));
            if end.gait == Gait::Level && skip >= nearest {
                let abreast = nearest_on(start, end.at, position);
                ways.extend([1.0, 0.5].map(|lead| (skip, abreast.move_towards(end.at, lead), true)));
            }
        }
        let (start, end) = legs[nearest];
        ways.push((
            nearest,
            if end.gait == Gait::Level { nearest_on(start, end.at, position) } else { start },
            true,
        ));
        let any_other = legs.iter().enumerate().rev().map(|(skip, leg)| (skip, leg.1.at, false));
        let any_other = any_other.filter(|way| horizontal(way.1 - position).length() <= LONGEST_MOVE);
        let mut candidates = ways.iter().copied().chain(any_other);
        // A crawler that could take hold in a jump to water or a rung goes on with the jump instead.
        let is_jumping = ground.mover.crawls && body.velocity.y > 0.0 && !body.clinging;
        let takeoff = is_jumping.then(|| ground.settle(position, ground.mover.legs.peak())).flatten();
        let link = |to| ground.link(position, to).or_else(|| ground.climb(takeoff?, to));
        let linked = candidates.find_map(|way| Some((way, link(way.1)?.gait)));
        let embedded = || ground.is_wedged(position) && gap(nearest) < LONGEST_MOVE;
        let Some(((skip, at, added), gait)) =
            linked.or_else(|| embedded().then(|| (ways[ways.len() - 1], Gait::Walk)))
        else {
            return false;
        };
        self.pass(skip + usize::from(!added), position);
        self.points.push(Waypoint { at, gait });
        self.beyond = length_of(&self.points) as f32;
        self.cut_across(ground, position);
        true
    }
}
