//! Weighted A* over spans, in slices.
//!
//! It heads for the goal. Once it stops getting nearer, a second front sets out from the goal, and the narrower of
//! the two is widened until they meet or one runs out. So a goal that is shut in costs about as much as the room
//! that it is in, however wide the sky is.
//!
//! As for a walker, the state depends only on the request, the terrain and the work done.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec3, IVec2};

use super::escape::way_back;
use super::goal::{Goal, straight_line};
use super::medium::Medium;
use super::smoothing::smoothed;
use super::spans::{Opening, Openings, Spans};
use crate::Terrain;
use crate::geometry::{Aabb, cell, horizontal};
use crate::nav::moves::Gait;
use crate::nav::path::{LONGEST_STRAIGHT_WALK, Path, PathOutcome, PathRequest, Waypoint};

/// What the distance left counts for. Steps along the axes make a slanting way 1.41 times as long as it will be
/// once it is smoothed, so with less than that a search would spread out even in the open.
const GREED: f64 = 1.5;
/// The cost of a block of height, which is mostly gained on the way.
const RISE_COST: f64 = 0.7;
/// How far the body keeps from floors and ceilings, where there is room.
const CLEARANCE: f64 = 0.2;
/// The second front sets out after this many steps that get no nearer.
const PATIENCE: u32 = 8;
/// For a goal that cannot be reached, it is this much more patient for each block that is left to gain.
const PATIENCE_PER_BLOCK: f64 = 3.0;
/// A path that falls short is given only if it gains this much.
const LEAST_GAIN: f64 = 0.5;
const SETUP_WORK: u32 = 8;
const STEP_WORK: u32 = 1;
/// For each span of the path.
const SMOOTHING_WORK: u32 = 3;
/// A search gives up once it holds this many spans. It keeps about 130 bytes for each.
const MOST_SPANS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Start,
    Goal,
}

/// How a span was reached: straight up or down in its parent to `gate`, and from there to `y`.
#[derive(Clone, Copy, Debug)]
struct Mark {
    side: Side,
    parent: Option<u32>,
    gate: f64,
    y: f64,
    cost: f32,
    is_expanded: bool,
}

#[derive(Clone, Debug, Default)]
pub(in crate::nav) struct Search {
    spans: Spans,
    marks: Vec<Option<Mark>>,
    /// By side: the bits of a total cost, and a span.
    fronts: [BinaryHeap<Reverse<(u32, u32)>>; 2],
    goal: Goal,
    /// The way back into the medium, for a body that is out of it.
    escape: Vec<DVec3>,
    /// The places that were looked at before `spans` was last reset.
    earlier_extent: Option<Aabb>,
    /// It is on a second try, since there is no way round the webs.
    enters_webs: bool,
    /// Where the path through the medium starts.
    start: DVec3,
    /// Where the body must go first, to get out of a nook.
    sidestep: Option<DVec3>,
    /// The distance and the number of the span, on the start's side, that is nearest to the goal.
    best: Option<(f64, u32)>,
    /// Steps of the start's side since `best` last improved.
    stalled: u32,
    /// How many of the squares round the goal have been looked at for places that will do.
    listed: i32,
    /// The whole path, once it is complete.
    found: Vec<DVec3>,
    /// Besides that of `spans`.
    own_work: u32,
    pub outcome: Option<PathOutcome>,
}

impl Search {
    pub fn work(&self) -> u32 {
        self.own_work + self.spans.work()
    }

    /// How many nodes it has room for.
    pub fn capacity(&self) -> usize {
        self.marks.capacity()
    }

    fn medium<'a>(&self, terrain: &'a Terrain, request: &PathRequest) -> Medium<'a> {
        let medium = Medium::of(terrain, request.mover.class());
        if self.enters_webs { medium.with_webs() } else { medium }
    }

    pub fn begin(&mut self, terrain: &Terrain, request: &PathRequest) {
        (self.enters_webs, self.earlier_extent, self.best, self.own_work) = (false, None, None, SETUP_WORK);
        (self.goal, self.outcome) = (Goal::default(), Some(PathOutcome::Partial));
        let medium = self.medium(terrain, request);
        self.escape.clear();
        self.found.clear();
        self.spans.reset(&medium, 0.0);
        if !(terrain.knows(request.from) && request.to.is_finite()) {
            return;
        }
        (self.goal, self.start) = (Goal::new(&medium, request), medium.size.confined(terrain, request.from));
        if let Some(ends) = straight_line(terrain, request) {
            self.found.extend(ends);
            self.outcome = Some(PathOutcome::Complete);
            return;
        }
        if !medium.with_webs().holds(self.start) {
            let (way, work) =
                way_back(&medium.with_webs(), request.mover.class(), self.start, &mut self.spans);
            self.own_work += work;
            let Some(&exit) = way.last() else { return };
            self.escape.extend([self.start].into_iter().chain(way));
            self.start = exit;
        }
        self.start_over(&medium);
    }

    /// Forgets every span, but not what they cost or where they were.
    fn start_over(&mut self, medium: &Medium) {
        self.own_work += self.spans.work();
        self.earlier_extent =
            [self.earlier_extent, self.spans.extent()].into_iter().flatten().reduce(Aabb::union);
        self.spans.reset(medium, self.start.y + (self.goal.point.y - self.start.y).clamp(-40.0, 40.0) / 2.0);
        self.marks.clear();
        self.fronts.iter_mut().for_each(BinaryHeap::clear);
        (self.best, self.stalled, self.listed, self.outcome) = (None, 0, 0, None);
        let (start, half) = (self.start, f64::from(medium.size.span()) / 2.0);
        let centre = self.spans.square_at(start).as_dvec2() + half;
        let sidesteps = [start.with_x(centre.x), start.with_z(centre.y)].into_iter();
        let mut ways = [start].into_iter().chain(sidesteps.filter(|&to| medium.is_clear(start, to)));
        let entry = ways.find_map(|from| Some((from, self.spans.entry(medium, from)?)));
        self.sidestep = entry.map(|(from, _)| from).filter(|&from| from != start);
        if let Some((_, (span, place))) = entry {
            self.set_out(Side::Start, span, place);
        }
    }

    /// Works until there is an outcome, or the work done since `begin` reaches `limit`.
    pub fn advance(&mut self, terrain: &Terrain, request: &PathRequest, limit: u32) {
        let (mut medium, node_limit) = (self.medium(terrain, request), request.node_limit());
        while self.outcome.is_none() && self.work() < limit {
            if self.work() >= node_limit || self.spans.all.len() > MOST_SPANS {
                self.outcome = Some(PathOutcome::BudgetSpent);
                return;
            }
            self.own_work += STEP_WORK;
            self.step(&medium);
            if self.outcome == Some(PathOutcome::Partial) && self.spans.has_met_a_web && !self.enters_webs {
                (self.enters_webs, medium) = (true, medium.with_webs());
                self.start_over(&medium);
            }
        }
    }

    fn step(&mut self, medium: &Medium) {
        let reach = cell(self.goal.extent()) + 1;
        let (side, [ahead, behind]) = (2 * reach + 1, self.fronts.each_ref().map(BinaryHeap::len));
        if self.stalled < PATIENCE {
            self.expand(medium, Side::Start);
        } else if self.goal.is_attainable && self.listed < side * side {
            let offset = IVec2::new(self.listed % side, self.listed / side) - reach;
            self.listed += 1;
            self.list_ends(medium, self.spans.square_at(self.goal.point) + offset);
        } else if behind > 0 {
            self.expand(medium, if behind <= ahead { Side::Goal } else { Side::Start });
        } else if f64::from(self.stalled)
            < PATIENCE_PER_BLOCK * self.best.map_or(0.0, |best| best.0.min(64.0))
        {
            self.expand(medium, Side::Start);
        } else {
            self.outcome = Some(PathOutcome::Partial);
        }
    }

    /// Starts the goal's front from the places on a square that will do.
    fn list_ends(&mut self, medium: &Medium, square: IVec2) {
        let (y, extent, mut found) = (self.goal.point.y, self.goal.extent(), Openings::new());
        self.spans.on_square(medium, square, y - extent, y + extent, &mut found);
        for Opening { span, .. } in found {
            let place = self.spans.nearest(span, y);
            if self.outcome.is_none()
                && let Some(end) = self.goal.arrival(medium, place)
            {
                self.own_work += STEP_WORK;
                match self.mark(span) {
                    Some(_) => self.finish(span, [place, end]),
                    None => self.set_out(Side::Goal, span, place),
                }
            }
        }
    }

    #[inline]
    fn mark(&self, span: u32) -> Option<Mark> {
        self.marks.get(span as usize).copied().flatten()
    }

    fn aim(&self, side: Side) -> DVec3 {
        if side == Side::Start { self.goal.point } else { self.start }
    }

    fn set_out(&mut self, side: Side, span: u32, DVec3 { y, .. }: DVec3) {
        self.offer(span, Mark { side, parent: None, gate: y, y, cost: 0.0, is_expanded: false });
    }

    #[inline]
    fn offer(&mut self, span: u32, mark: Mark) {
        if self.marks.len() <= span as usize {
            self.marks.resize(self.spans.all.len(), None);
        }
        self.marks[span as usize] = Some(mark);
        let left = GREED * self.spans.centre(span, mark.y).distance(self.aim(mark.side));
        self.fronts[mark.side as usize].push(Reverse(((mark.cost + left as f32).to_bits(), span)));
    }

    fn expand(&mut self, medium: &Medium, side: Side) {
        let Some(Reverse((_, span))) = self.fronts[side as usize].pop() else {
            self.outcome = Some(PathOutcome::Partial);
            return;
        };
        let Some(mark) = self.mark(span).filter(|mark| !mark.is_expanded) else { return };
        self.marks[span as usize] = Some(Mark { is_expanded: true, ..mark });
        let aim = self.aim(side);
        if side == Side::Start {
            let place = self.spans.nearest(span, aim.y);
            if let Some(end) = self.goal.arrival(medium, place) {
                return self.finish(span, [place, end]);
            }
            self.stalled += 1;
            if self.best.is_none_or(|(distance, _)| place.distance(aim) < distance) {
                (self.best, self.stalled) = (Some((place.distance(aim), span)), 0);
            }
        }
        // The height changes on the way, as it would along a straight line to the aim.
        let here = self.spans.centre(span, mark.y);
        let wanted = mark.y + (aim.y - mark.y) / horizontal(aim - here).length().max(1.0);
        for Opening { span: next, low, high } in self.spans.openings(medium, span) {
            let margin = CLEARANCE.min((high - low) / 2.0);
            let y = wanted.max(low + margin).min(high - margin);
            let gate = if (low..=high).contains(&mark.y) { mark.y } else { y };
            self.go_on(medium, (span, mark), next, [gate, y], 1.0);
        }
        for cut in self.spans.cuts(span) {
            if let Some(next) = self.spans.beyond(medium, span, cut) {
                self.go_on(medium, (span, mark), next.span, [cut.0; 2], 0.0);
            }
        }
    }

    #[inline]
    fn go_on(
        &mut self,
        medium: &Medium,
        (span, mark): (u32, Mark),
        next: u32,
        [gate, y]: [f64; 2],
        run: f64,
    ) {
        let cost = mark.cost + (run + RISE_COST * (y - mark.y).abs()) as f32;
        match self.mark(next) {
            _ if self.outcome.is_some() => {}
            Some(other) if other.side != mark.side => {
                let [ahead, behind] = if mark.side == Side::Start { [span, next] } else { [next, span] };
                let mut rest = vec![self.spans.centre(ahead, gate), self.spans.centre(behind, gate)];
                let last = self.trace(behind, &mut rest);
                rest.extend(self.goal.arrival(medium, self.spans.nearest(last, self.goal.point.y)));
                self.finish(ahead, rest);
            }
            Some(other) if other.is_expanded || other.cost <= cost => {}
            _ => self.offer(next, Mark { parent: Some(span), gate, y, cost, ..mark }),
        }
    }

    /// Adds the points from a span back to where its side set out, and gives the span there.
    fn trace(&self, mut span: u32, points: &mut Vec<DVec3>) -> u32 {
        while let Some(mark) = self.mark(span) {
            points.push(self.spans.centre(span, mark.y));
            let Some(parent) = mark.parent else { break };
            points.push(self.spans.centre(parent, mark.gate));
            span = parent;
        }
        span
    }

    /// The points from the start to a span of its side, and then some more.
    fn way_to(&self, span: u32, rest: impl IntoIterator<Item = DVec3>) -> Vec<DVec3> {
        let mut points = Vec::new();
        self.trace(span, &mut points);
        points.extend(self.sidestep.into_iter().chain([self.start]));
        points.reverse();
        points.extend(rest);
        points.dedup();
        points
    }

    fn finish(&mut self, span: u32, rest: impl IntoIterator<Item = DVec3>) {
        self.found = self.way_to(span, rest);
        self.own_work += SMOOTHING_WORK * self.found.len() as u32;
        self.outcome = Some(PathOutcome::Complete);
    }

    /// Whether anything that it has read may have changed since a revision.
    pub fn is_stale(&self, terrain: &Terrain, request: &PathRequest, since: u64) -> bool {
        let size = request.mover.class().size();
        let changed = |feet: Aabb| {
            let (low, high) = (size.at(feet.min).min, size.at(feet.max).max);
            terrain.changed_between(low - 2.0, high + 2.0, since)
        };
        let around = |point, reach| Aabb::point(point).grown(DVec3::splat(reach));
        let goal = around(self.goal.point, self.goal.extent());
        // The straight line that was tried first is within this box, unless it was too long to try.
        let line = around(request.from, 0.0).union(around(request.to, 0.0));
        let was_tried = request.from.distance(request.to) <= LONGEST_STRAIGHT_WALK;
        terrain.revision() != since
            && (changed(goal)
                || (was_tried && changed(line))
                || changed(around(request.from, 0.0))
                || [self.earlier_extent, self.spans.extent()].into_iter().flatten().any(changed))
    }

    /// The path to the goal, or to the nearest place so far.
    pub fn path(&self, terrain: &Terrain, request: &PathRequest, revision: u64) -> Path {
        let (mover, outcome) = (request.mover.class(), self.outcome.unwrap_or(PathOutcome::BudgetSpent));
        let (medium, mut path) = (self.medium(terrain, request), Path::empty(outcome, mover, revision));
        let gains =
            |&(distance, _): &(f64, u32)| distance + LEAST_GAIN <= self.start.distance(self.goal.point);
        let points = match self.best.filter(gains) {
            _ if outcome == PathOutcome::Complete => smoothed(&medium, &self.found),
            Some((_, span)) => {
                smoothed(&medium, &self.way_to(span, [self.spans.nearest(span, self.goal.point.y)]))
            }
            None => Vec::new(),
        };
        path.points.extend(self.escape.iter().map(|&at| Waypoint { at, gait: Gait::Walk }));
        let rest = points.into_iter().skip(usize::from(!self.escape.is_empty()));
        path.points.extend(rest.map(|at| Waypoint { at, gait: Gait::Level }));
        if path.points.is_empty() && outcome == PathOutcome::Partial {
            path.outcome = PathOutcome::Impossible;
        }
        path
    }
}
