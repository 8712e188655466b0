//! A* over tiles, in slices.
//!
//! A search's state depends only on its request, the terrain and how much work it has done, never on how that
//! work was sliced. So a save holds a count, and the search is run up to it again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec3, Vec3Swizzles};

use super::Costs;
use super::atlas::Atlas;
use super::ends::{self, Goal};
use super::headings::{OFFSETS, ROUGH, onward};
use super::moves::{Gait, Ground};
use super::path::{Path, PathOutcome, PathRequest, Waypoint};
use super::regions::Flood;
use super::tile::{Edge, STRAIGHT, meets};
use crate::geometry::bounded;
use crate::terrain::Terrain;

/// The charge for tying a request to the graph.
const SETUP_WORK: u32 = 4;
/// Regions are consulted once a search has expanded this many nodes without getting nearer.
const PATIENCE: u32 = 8;
/// For a goal that cannot be reached, it is this much more patient for each block that is left to gain.
const PATIENCE_PER_BLOCK: u32 = 3;
/// How much work regions get for each node expanded.
const FLOOD_SHARE: u32 = 4;
/// What a step through a hazard costs a mover that is only leaving it.
const ESCAPE_COST: f64 = 16.0;
/// Straight runs are cut at this length, which bounds the cost of checking one.
const LONGEST_LEG: f64 = 32.0;
/// A search gives up once its tiles hold this many nodes. It keeps 12 bytes for each.
const MAX_NODES_TOUCHED: usize = 1 << 22;

/// Runs a search to its end, with no deadline. The path is the cheapest that the moves allow.
pub fn find_path(terrain: &Terrain, request: &PathRequest) -> Path {
    Searcher::default().find(terrain, request)
}

/// Runs one search after another in the same memory.
#[derive(Clone, Debug, Default)]
pub struct Searcher(Search);

impl Searcher {
    /// The same as [`find_path`].
    pub fn find(&mut self, terrain: &Terrain, request: &PathRequest) -> Path {
        self.0.begin(terrain, request);
        self.0.advance(terrain, request, u32::MAX);
        self.0.path(terrain, request, terrain.revision())
    }
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    cost: u32,
    parent: u32,
    gait: Gait,
    heading: u8,
    expanded: bool,
}

const UNREACHED: Mark =
    Mark { cost: u32::MAX, parent: u32::MAX, gait: Gait::Level, heading: ROUGH, expanded: false };

#[derive(Clone, Debug, Default)]
enum Reachability {
    #[default]
    Unasked,
    Flooding(Box<Flood>),
    LeftToSearch,
    Unreachable,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    atlas: Atlas,
    marks: Vec<Mark>,
    /// Estimated total cost in the high half, and the node in the low.
    open: BinaryHeap<Reverse<u64>>,
    /// Open nodes whose total is `total`, the lowest. Taking the newest first crosses open ground in a line.
    ties: Vec<u32>,
    total: u32,
    goal: Goal,
    /// The extra cost for each of the bits in [`meets`].
    extras: [u32; 6],
    start: Option<u32>,
    /// Where the body must go before it can get to `start`.
    exit: Option<DVec3>,
    /// The expanded node nearest to the goal, after its estimate.
    best: (u32, u32),
    expansions: u32,
    /// Expansions since `best` last improved.
    stalled: u32,
    reachability: Reachability,
    pub work: u32,
    /// `Partial` stands for `Impossible` too.
    pub outcome: Option<PathOutcome>,
}

fn extras(costs: &Costs) -> [u32; 6] {
    let mut extras = [0; 6];
    for (bit, cost) in [
        (meets::WATER, costs.water),
        (meets::DOOR, costs.door),
        (meets::LADDER, costs.climb),
        (meets::CRAWL, costs.crawl),
        (meets::JUMP, costs.jump),
        (meets::HAZARD, costs.hazard.unwrap_or(ESCAPE_COST)),
    ] {
        extras[bit.ilog2() as usize] = (bounded(cost, 0.0, 1000.0) * f64::from(STRAIGHT)) as u32;
    }
    extras
}

impl Search {
    pub fn begin(&mut self, terrain: &Terrain, request: &PathRequest) {
        let Self { mut atlas, mut marks, mut open, .. } = std::mem::take(self);
        atlas.clear();
        marks.clear();
        open.clear();
        *self = Self {
            atlas,
            marks,
            open,
            work: SETUP_WORK,
            extras: extras(&request.mover.costs),
            ..Self::default()
        };

        let ground = Ground::new(terrain, &request.mover);
        if terrain.knows(request.from) && request.to.is_finite() {
            self.goal = Goal::new(&ground, request);
            let (start, exit) = ends::start(&ground, &mut self.atlas, request.from).unzip();
            (self.start, self.exit) = (start, exit.flatten());
        }
        let Some(start) = self.start else {
            self.outcome = Some(PathOutcome::Partial);
            return;
        };
        self.marks.resize(self.atlas.node_count(), UNREACHED);
        self.marks[start as usize].cost = 0;
        self.total = self.goal.estimate(self.atlas.lattice_point(start));
        self.best = (self.total, start);

        self.ties.push(start);
    }

    /// Works until there is an outcome, or the work done since `begin` reaches `limit`.
    pub fn advance(&mut self, terrain: &Terrain, request: &PathRequest, limit: u32) {
        let ground = Ground::new(terrain, &request.mover);
        while self.outcome.is_none() && self.work < limit {
            if self.work >= request.node_limit() || self.atlas.node_count() > MAX_NODES_TOUCHED {
                self.outcome = Some(PathOutcome::BudgetSpent);
            } else if self.stalled < PATIENCE || !self.consult_regions(&ground) {
                self.expand(&ground);
            }
        }
    }

    /// Takes a step towards knowing whether the goal can be reached, unless it is the turn of A*.
    fn consult_regions(&mut self, ground: &Ground) -> bool {
        match &mut self.reachability {
            Reachability::LeftToSearch => return false,
            Reachability::Unreachable
                if self.stalled < PATIENCE_PER_BLOCK * (self.best.0 / STRAIGHT).min(64) =>
            {
                return false;
            }
            Reachability::Unreachable => self.outcome = Some(PathOutcome::Partial),
            Reachability::Unasked => {
                self.reachability = Reachability::LeftToSearch;
                if let Some((start, (goals, work))) = self.start.zip(self.goal.nodes(ground, &mut self.atlas))
                {
                    self.work += work;
                    self.reachability =
                        Reachability::Flooding(Box::new(Flood::new(&self.atlas, start, &goals)));
                }
            }
            Reachability::Flooding(flood) => match flood.verdict() {
                Some(true) => self.reachability = Reachability::LeftToSearch,
                Some(false) => self.reachability = Reachability::Unreachable,
                None if flood.work() > FLOOD_SHARE * self.expansions => return false,
                None => {
                    let before = flood.work();
                    flood.step(ground, &mut self.atlas);
                    self.work += flood.work() - before;
                }
            },
        }
        true
    }

    fn next_open(&mut self) -> Option<u32> {
        loop {
            let node = match self.ties.pop() {
                Some(node) => node,
                None => {
                    let Reverse(entry) = self.open.pop()?;
                    self.total = (entry >> 32) as u32;
                    entry as u32
                }
            };
            if !std::mem::replace(&mut self.marks[node as usize].expanded, true) {
                return Some(node);
            }
        }
    }

    fn expand(&mut self, ground: &Ground) {
        let Some(node) = self.next_open() else {
            self.outcome = Some(PathOutcome::Partial);
            return;
        };
        self.work += 1;
        self.expansions += 1;
        self.stalled += 1;
        let Mark { cost, heading, .. } = self.marks[node as usize];
        let estimate = self.total.saturating_sub(cost);
        if estimate <= self.goal.slack && self.goal.is_met_at(ground, self.atlas.feet(ground, node)) {
            (self.best, self.outcome) = ((0, node), Some(PathOutcome::Complete));
            return;
        }
        if estimate < self.best.0 {
            (self.best, self.stalled) = ((estimate, node), 0);
        }
        let (sheet, index) = self.atlas.locate(node);
        let place = self.atlas.sheets[sheet].tile.nodes[index as usize];
        let here = self.atlas.sheets[sheet].lattice_point(place.column, place.y);
        for slot in place.edge_slots() {
            self.relax(ground, node, sheet, self.atlas.sheets[sheet].tile.edges[slot], cost);
        }
        let mut choices = onward(place.headings, heading) & !(1 << ROUGH);
        while choices != 0 {
            let heading = choices.trailing_zeros() as u8;
            choices &= choices - 1;
            let mut steps = 1;
            if let Some(&leap) = place.leaps.get(usize::from(heading)) {
                let end = here + (OFFSETS[usize::from(heading)] * i32::from(leap)).extend(0).xzy();
                if !self.goal.is_passed(here, end) {
                    // A dead end matters only as the end of a partial path.
                    if place.dead_ends >> heading & 1 == 1 && self.goal.estimate(end) >= self.best.0 {
                        continue;
                    }
                    steps = leap;
                }
            }
            self.relax(ground, node, sheet, place.level_edge(heading, steps), cost);
        }
    }

    /// Offers the node at the end of an edge a route by way of `parent`.
    #[inline]
    fn relax(&mut self, ground: &Ground, parent: u32, sheet: usize, edge: Edge, parent_cost: u32) {
        let Some((sheet, index)) = self.atlas.follow(ground, sheet, &edge) else { return };
        let sheet = &self.atlas.sheets[sheet];
        let node = sheet.base + index;
        if node as usize >= self.marks.len() {
            self.marks.resize(self.atlas.node_count(), UNREACHED);
        }
        let mut cost = parent_cost.saturating_add(edge.cost);
        if edge.meets != 0 {
            let met = self.extras.iter().enumerate().filter(|(bit, _)| edge.meets >> bit & 1 == 1);
            cost = cost.saturating_add(met.map(|(_, extra)| extra).sum());
        }
        let mark = &mut self.marks[node as usize];
        if cost < mark.cost && !mark.expanded {
            *mark = Mark { cost, parent, gait: edge.gait, heading: edge.heading, expanded: false };
            let total = cost.saturating_add(self.goal.estimate(sheet.lattice_point(edge.column, edge.y)));
            if total == self.total {
                self.ties.push(node);
            } else {
                self.open.push(Reverse(u64::from(total) << 32 | u64::from(node)));
            }
        }
    }

    /// Whether anything that it has read may have changed since a revision.
    pub fn is_stale(&self, terrain: &Terrain, request: &PathRequest, since: u64) -> bool {
        let near = |point, reach| terrain.changed_between(point - reach, point + reach, since);
        terrain.revision() != since
            && (near(request.from, 0.0)
                || near(request.to, self.goal.extent())
                || self.atlas.sheets.iter().any(|sheet| terrain.changed_since(sheet.key, since)))
    }

    /// The path to the goal, or to the nearest node so far.
    pub fn path(&self, terrain: &Terrain, request: &PathRequest, revision: u64) -> Path {
        let ground = Ground::new(terrain, &request.mover);
        let mut path = Path::empty(self.outcome.unwrap_or(PathOutcome::BudgetSpent), request.mover, revision);
        if path.outcome != PathOutcome::Complete && self.start.is_none_or(|start| start == self.best.1) {
            if path.outcome == PathOutcome::Partial {
                path.outcome = PathOutcome::Impossible;
            }
            return path;
        }
        let mut node = self.best.1;
        if path.outcome == PathOutcome::Complete {
            path.points.extend(self.goal.last_step(&ground, self.atlas.feet(&ground, node)));
        }
        while let Some(mark) = self.marks.get(node as usize) {
            let point = Waypoint { at: self.atlas.feet(&ground, node), gait: mark.gait };
            if let [.., end, middle] = path.points[..]
                && (end.gait, middle.gait) == (Gait::Level, Gait::Level)
                && (end.at - middle.at).cross(middle.at - point.at) == DVec3::ZERO
                && end.at.distance(point.at) <= LONGEST_LEG
            {
                path.points.pop();
            }
            path.points.push(point);
            node = mark.parent;
        }
        if let Some((exit, first)) = self.exit.zip(path.points.last_mut()) {
            first.gait = ground.link(exit, first.at).map_or(Gait::Walk, |step| step.gait);
            path.points.push(Waypoint { at: exit, gait: Gait::Level });
        }
        path.points.reverse();
        path
    }
}
