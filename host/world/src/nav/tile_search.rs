//! A* over tiles, for a body that walks, climbs or crawls.

use glam::{DVec3, IVec3};

use super::atlas::{Atlas, Node, Region};
use super::edge::INSIDE;
use super::ends::{self, Goal};
use super::flood::Flood;
use super::frontier::{Frontier, HIGHEST_TOTAL, Mark};
use super::guide::Guide;
use super::headings::{Headings, OFFSETS, ROUGH, Ways, onward};
use super::moves::{Gait, Ground};
use super::path::{Path, PathOutcome, PathRequest, Waypoint};
use super::prices::{Prices, STRAIGHT, octile, step_cost};
use super::search::Starved;
use super::tile_cache::Graph;
use crate::terrain::{SIDE, Terrain};

/// The charge for tying a request to the graph.
pub(super) const SETUP_WORK: u32 = 4;
/// Regions are consulted once a search has expanded this many nodes without getting nearer.
const PATIENCE: u32 = 8;
/// For a goal that cannot be reached, it is this much more patient for each block that is left to gain.
const PATIENCE_PER_BLOCK: u32 = 3;
/// How much work regions get for each node expanded.
const FLOOD_SHARE: u32 = 4;
/// A search that may take a guide does so once it has expanded this many nodes on rough ground.
const ROUGH_BEFORE_A_GUIDE: u32 = 256;
/// No leap, with the dead ends that lead off it, covers as much as this.
const FAR: u32 = 3 * SIDE as u32 * STRAIGHT;
/// A search gives up once its tiles hold this many nodes. It keeps 8 bytes for each.
pub(super) const MAX_NODES_TOUCHED: usize = 1 << 22;

#[derive(Clone, Debug, Default)]
enum Reachability {
    #[default]
    Unasked,
    Flooding(Box<Flood>),
    /// With the regions that hold the goal.
    Reachable(Vec<Region>),
    Guided(Box<Guide>),
    LeftToSearch,
    Unreachable,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TileSearch {
    pub atlas: Atlas,
    pub frontier: Frontier,
    goal: Goal,
    prices: Prices,
    start: Option<u32>,
    /// Where the body must go before it can get to `start`.
    exit: Option<DVec3>,
    /// The estimate and the number of the expanded node that is nearest to the goal.
    best: (u32, u32),
    expansions: u32,
    rough_expansions: u32,
    may_take_a_guide: bool,
    /// Expansions since `best` last improved.
    stalled: u32,
    reachability: Reachability,
    pub work: u32,
    /// `Partial` stands for `Impossible` too.
    pub outcome: Option<PathOutcome>,
}

impl TileSearch {
    pub fn begin(&mut self, graph: &Graph, request: &PathRequest, may_take_a_guide: bool) {
        (self.may_take_a_guide, self.rough_expansions) = (may_take_a_guide, 0);
        self.atlas.clear();
        self.frontier.clear();
        (self.goal, self.prices) = (Goal::default(), Prices::new(&request.mover.costs));
        (self.start, self.exit, self.outcome, self.reachability) = (None, None, None, Reachability::Unasked);
        (self.expansions, self.stalled, self.work) = (0, 0, SETUP_WORK);

        if graph.terrain.knows(request.from) && request.to.is_finite() {
            self.goal = Goal::new(graph, request);
            let (start, exit) = ends::start(graph, &mut self.atlas, request.from).unzip();
            (self.start, self.exit) = (start, exit.flatten());
        }
        let Some(start) = self.start else {
            self.outcome = Some(PathOutcome::Partial);
            return;
        };
        let estimate = self.goal.estimate(self.atlas.lattice_point(start));
        self.best = (estimate, start);
        self.frontier.offer(self.atlas.node(start), Mark::first(0), || estimate);
    }

    /// See [`Search::advance`](super::search::Search::advance).
    pub fn advance(&mut self, graph: &Graph, request: &PathRequest, limit: u32) -> Result<(), Starved> {
        let mut sound = 0;
        let node_limit = request.node_limit();
        while self.outcome.is_none() && self.work < limit && !self.atlas.is_starved {
            sound = self.work;
            if self.work >= node_limit || self.atlas.node_count() > MAX_NODES_TOUCHED {
                self.outcome = Some(PathOutcome::BudgetSpent);
            } else if let Reachability::Guided(_) = self.reachability {
                self.follow_guide(graph);
            } else if matches!(self.reachability, Reachability::LeftToSearch)
                || self.stalled < PATIENCE
                || !self.consult_regions(graph)
            {
                self.expand(graph);
            }
        }
        if self.atlas.is_starved { Err(Starved { sound }) } else { Ok(()) }
    }

    /// Takes a step towards knowing whether the goal can be reached, unless it is the turn of A*.
    #[inline(never)]
    fn consult_regions(&mut self, graph: &Graph) -> bool {
        match &mut self.reachability {
            Reachability::LeftToSearch | Reachability::Guided(_) => return false,
            Reachability::Reachable(_) if self.rough_expansions < ROUGH_BEFORE_A_GUIDE => return false,
            Reachability::Reachable(goals) => {
                let guide =
                    Guide::new(&self.atlas, self.start.unwrap_or(0), std::mem::take(goals), &self.prices);
                self.reachability = Reachability::Guided(Box::new(guide));
            }
            Reachability::Unreachable
                if self.stalled < PATIENCE_PER_BLOCK * (self.best.0 / STRAIGHT).min(64) =>
            {
                return false;
            }
            Reachability::Unreachable => self.outcome = Some(PathOutcome::Partial),
            Reachability::Unasked => {
                self.reachability = Reachability::LeftToSearch;
                if let Some((start, (goals, work))) = self.start.zip(self.goal.nodes(graph, &mut self.atlas))
                {
                    self.work += work;
                    self.reachability =
                        Reachability::Flooding(Box::new(Flood::new(&self.atlas, start, &goals)));
                }
            }
            Reachability::Flooding(flood) => match flood.verdict() {
                Some(true) if self.may_take_a_guide && self.rough_expansions > 0 => {
                    self.reachability = Reachability::Reachable(std::mem::take(&mut flood.goals));
                }
                Some(true) => self.reachability = Reachability::LeftToSearch,
                Some(false) => self.reachability = Reachability::Unreachable,
                None if flood.work() > FLOOD_SHARE * self.expansions => return false,
                None => {
                    let before = flood.work();
                    flood.step(graph, &mut self.atlas);
                    self.work += flood.work() - before;
                }
            },
        }
        true
    }

    /// Takes a step in the search for a route over regions, or once there is one, in the search along it.
    #[inline(never)]
    fn follow_guide(&mut self, graph: &Graph) {
        let Self {
            atlas,
            frontier,
            goal,
            prices,
            reachability: Reachability::Guided(guide),
            start: Some(start),
            ..
        } = self
        else {
            return self.reachability = Reachability::LeftToSearch;
        };
        if !guide.has_route() {
            let Some(work) = guide.step(graph, atlas, goal, prices) else {
                return self.reachability = Reachability::LeftToSearch;
            };
            self.work += work;
            if guide.has_route() {
                frontier.clear();
                guide.offer(atlas, frontier, atlas.locate(*start), Mark::first(0));
                self.best = (u32::MAX, *start);
            }
            return;
        }
        let Some((node, mark, total @ ..HIGHEST_TOTAL)) = frontier.take() else {
            return self.outcome = Some(PathOutcome::BudgetSpent);
        };
        self.work += 1;
        self.best = self.best.min((total - mark.cost, node.number));
        let is_near = goal.estimate(atlas.lattice_point(node.number)) <= goal.slack;
        if is_near && goal.is_met_at(graph, atlas.feet(graph, node.number)) {
            (self.best, self.outcome) = ((0, node.number), Some(PathOutcome::Complete));
        } else {
            guide.expand(graph, atlas, frontier, prices, node, mark.cost);
        }
    }

    #[inline(always)]
    fn expand(&mut self, graph: &Graph) {
        let Some((Node { number: node, spot, mut ways }, mark, total)) = self.frontier.take() else {
            self.outcome = Some(PathOutcome::Partial);
            return;
        };
        if total > HIGHEST_TOTAL {
            self.outcome = Some(PathOutcome::BudgetSpent);
            return;
        }
        self.work += 1;
        self.expansions += 1;
        self.stalled += 1;
        let estimate = total - mark.cost;
        if estimate <= self.goal.slack && self.goal.is_met_at(graph, self.atlas.feet(graph, node)) {
            (self.best, self.outcome) = ((0, node), Some(PathOutcome::Complete));
            return;
        }
        if estimate < self.best.0 {
            (self.best, self.stalled) = ((estimate, node), 0);
        }
        let sheet = self.atlas.locate(node).0;
        let here = self.atlas.sheets[sheet].lattice_point(spot);
        if ways.headings() >> ROUGH != 0 {
            self.rough_expansions += 1;
            self.offer_rough_moves(graph, node, here, mark.cost);
        }
        let mut choices = onward(ways.headings(), mark.heading()) as u8;
        if choices == 0 {
            return;
        }
        // Further out than this, no leap passes the goal or anywhere nearer to it than the best so far.
        if estimate <= self.best.0.saturating_add(self.goal.slack + SIDE as u32 * STRAIGHT) {
            (choices, ways) = self.look_along_leaps(here, ways, choices);
            self.offer_leaps::<false>(graph, Node { number: node, spot, ways }, mark.cost, choices);
        } else if estimate <= self.goal.slack + FAR {
            self.offer_leaps::<false>(
                graph,
                Node { number: node, spot, ways },
                mark.cost,
                choices & !ways.dead_ends(),
            );
        } else {
            self.offer_leaps::<true>(
                graph,
                Node { number: node, spot, ways },
                mark.cost,
                choices & !ways.dead_ends(),
            );
        }
    }

    /// Far from the goal, a leap goes on past each node that has only one way on, and is dropped if it ends in none.
    #[inline(always)]
    fn offer_leaps<const IS_FAR: bool>(&mut self, graph: &Graph, from: Node, cost: u32, choices: u8) {
        let Self { atlas, frontier, goal, .. } = self;
        let first = atlas.locate(from.number).0;
        let (gap, rise) = goal.gap(atlas.sheets[first].lattice_point(from.spot));
        'choices: for (heading, leap) in from.ways.leaps(choices) {
            let (way, mut steps) = (OFFSETS[usize::from(heading)], i32::from(from.ways.leap(heading)));
            let Some((mut sheet, mut next)) = atlas.level_with(graph, first, from.spot, leap) else {
                continue;
            };
            while IS_FAR && steps < SIDE {
                let onward = onward(next.ways.headings(), heading) & !Headings::from(next.ways.dead_ends());
                if onward == 0 {
                    continue 'choices;
                } else if onward != 1 << heading {
                    break;
                }
                let more = i32::from(next.ways.leap(heading));
                let Some(further) = atlas.level_with(graph, sheet, next.spot, way * more) else {
                    continue 'choices;
                };
                ((sheet, next), steps) = (further, steps + more);
            }
            let mark = Mark::new(cost + steps as u32 * step_cost(heading), from.number, Gait::Level, heading);
            frontier.offer(next, mark, || octile(gap + way * steps) + rise);
        }
    }

    /// The choices worth taking. A leap that would come abreast of the goal is cut to one step.
    fn look_along_leaps(&self, here: IVec3, mut ways: Ways, mut choices: u8) -> (u8, Ways) {
        for heading in 0..4 {
            let offset = OFFSETS[usize::from(heading)] * i32::from(ways.leap(heading));
            let end = here + IVec3::new(offset.x, 0, offset.y);
            let passes = self.goal.is_passed(here, end);
            // A dead end matters only as the end of a partial path.
            let useless = !passes & (self.goal.estimate(end) >= self.best.0);
            ways.shorten(heading, passes);
            choices &= !(u8::from(useless) << heading & ways.dead_ends());
        }
        (choices, ways)
    }

    #[inline(never)]
    fn offer_rough_moves(&mut self, graph: &Graph, node: u32, here: IVec3, cost: u32) {
        let Self { atlas, frontier, goal, prices, .. } = self;
        let (sheet, index) = atlas.locate(node);
        let (mut own, mut slots) = (&atlas.sheets[sheet], atlas.sheets[sheet].tile.edge_slots(index));
        while let Some(&edge) = slots.next().and_then(|slot| own.tile.edges.get(slot)) {
            let (mut there, mut index) = (own, u32::from(edge.to));
            if edge.side != INSIDE {
                let found = atlas.follow(graph, sheet, edge);
                own = &atlas.sheets[sheet];
                let Some(found) = found else { continue };
                (there, index) = (&atlas.sheets[found.0], found.1);
            }
            let cost = cost + prices.of(edge);
            if frontier.improves(there.base + index, cost) {
                let point = here + IVec3::new(edge.offset().x, edge.rise.into(), edge.offset().y);
                let next = there.node(index, there.tile.nodes[index as usize]);
                frontier.offer(next, Mark::new(cost, node, edge.gait(), ROUGH), || goal.estimate(point));
            }
        }
    }

    /// Whether anything that it has read may have changed since a revision.
    pub fn is_stale(&self, terrain: &Terrain, request: &PathRequest, since: u64) -> bool {
        let ground = Ground::new(terrain, &request.mover);
        let near = |point, reach| terrain.changed_between(point - reach, point + reach, since);
        terrain.revision() != since
            && (near(request.from, 0.0)
                || near(request.to, self.goal.extent())
                || self.atlas.sheets.iter().any(|sheet| ground.changed_columns(sheet.key, since).is_some()))
    }

    /// The path to the goal, or to the nearest node so far.
    pub fn path(&self, terrain: &Terrain, request: &PathRequest, revision: u64) -> Path {
        let ground = Ground::new(terrain, &request.mover);
        let mut path = Path::empty(self.outcome.unwrap_or(PathOutcome::BudgetSpent), ground.mover, revision);
        if path.outcome != PathOutcome::Complete && self.start.is_none_or(|start| start == self.best.1) {
            if path.outcome == PathOutcome::Partial {
                path.outcome = PathOutcome::Impossible;
            }
            return path;
        }
        let last = self.best.1;
        if path.outcome == PathOutcome::Complete {
            path.points.extend(self.goal.last_step(&ground, self.atlas.feet(&ground, last)));
        }
        for node in std::iter::successors(Some(last), |&node| self.frontier.mark(node).parent()) {
            path.prepend(Waypoint {
                at: self.atlas.feet(&ground, node),
                gait: self.frontier.mark(node).gait(),
            });
        }
        path.finish(&ground, self.exit)
    }
}
