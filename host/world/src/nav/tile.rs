//! The graph of one mover's places and moves within one section. It holds no absolute position, so that sections
//! with the same blocks can share it.

use std::ops::Range;
use std::sync::OnceLock;

use glam::IVec2;

use super::columns::Columns;
use super::edge::{Edge, INSIDE, Spot};
use super::headings::{Headings, OFFSETS, ROUGH, Ways, is_straight, onward};
use super::moves::{Gait, Move};
use super::places::{Place, sixteenths};
use super::plain_moves::Start;
use super::prices::meets;
use super::regions::Regions;
use super::survey::{BOTTOM_BIT, Survey, has};
use crate::terrain::{AREA, SIDE};

/// The height of the node that stands in for a column with no place.
const NOWHERE: i16 = i16::MIN;
/// What any tile costs to make, in the units of [`Tile::work`], and how many edges are made for one unit.
const LEAST_WORK: u32 = 100;
const EDGES_PER_UNIT: usize = 4;
/// A repair copies what has not changed, which is this many times as quick as making it.
const COPIES_PER_UNIT: u32 = 4;

#[derive(Debug, Default)]
pub(super) struct Tile {
    /// By column, then by height. A column with no place has one node that no move leads to, so that in a tile
    /// with a single storey a node's index is its column.
    pub nodes: Vec<Spot>,
    /// Each node's moves over open floor. Only the others are stored as edges.
    pub ways: Vec<Ways>,
    pub edges: Vec<Edge>,
    /// Where each node's edges start, and where the last one's end.
    edge_starts: Vec<u32>,
    /// One more than there are columns, unless it has a single storey.
    columns: Vec<Column>,
    regions: OnceLock<Regions>,
    /// What closer looks took in each column, if there were any.
    looks: Vec<u32>,
    /// Every column in and round it is the same, so sections like it share one tile.
    pub is_plain: bool,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    first: u32,
    /// The layers that hold its nodes, if all are at whole heights, else none.
    layers: u16,
}

fn square_of(column: usize) -> IVec2 {
    Spot { column: column as u8, y: 0 }.square()
}

#[inline]
fn rough_edge(from: Spot, start: &Place, heading: u8, end: &Place, step: &Move) -> Edge {
    let met = [
        (end.contact.water, meets::WATER),
        (step.door, meets::DOOR),
        (step.gait == Gait::Climb && !end.contact.water, meets::LADDER),
        (step.gait == Gait::Crawl, meets::CRAWL),
        (step.gait == Gait::Jump, meets::JUMP),
        (step.hazard, meets::HAZARD),
    ];
    let mut edge = Edge::new(from, heading, sixteenths(end.feet.y - start.feet.y), step.gait);
    edge.meets = met.iter().map(|&(met, bit)| u8::from(met) * bit).sum();
    edge.drag = (end.contact.drag * 8.0 + 0.9) as u8;
    // A diagonal is made only where two straight moves lead there too.
    edge.repeating(heading != ROUGH && !is_straight(heading))
}

impl Tile {
    /// Makes the columns of a survey, and copies any others from an older tile of the same section.
    pub fn build(survey: &Survey, old: &Self) -> Self {
        let mut tile = Self::default();
        tile.nodes.reserve_exact(old.nodes.len().max(AREA));
        tile.columns.reserve_exact(AREA + 1);
        tile.looks.reserve_exact(AREA);
        for column in 0..AREA {
            match survey.columns.has(column) {
                true => tile.add_nodes(survey, column),
                false => tile.copy_nodes(old, column),
            }
        }
        tile.columns.push(Column { first: tile.nodes.len() as u32, layers: 0 });

        tile.ways.reserve_exact(tile.nodes.len());
        tile.edge_starts.reserve_exact(tile.nodes.len() + 1);
        tile.edge_starts.push(0);
        tile.edges.reserve_exact(old.edges.len());
        for column in 0..AREA {
            let is_new = survey.columns.has(column);
            match is_new {
                true => tile.add_edges(survey, column),
                false => tile.copy_edges(old, column),
            }
            tile.looks.push(if is_new { survey.work(column) } else { old.looks_in(column) });
        }
        tile.compact();
        (0..4).for_each(|heading| tile.measure_leaps(heading));
        tile
    }

    /// What it takes to make some columns and copy the rest. A unit takes about as long as expanding a node. This
    /// depends only on the blocks, however the tile was really made, or a cache would change what a budget buys.
    pub fn work(&self, columns: Columns) -> u32 {
        if self.is_plain {
            return LEAST_WORK;
        }
        let (mut nodes, mut edges, mut looks) = (0, 0, 0);
        for column in columns.iter() {
            let Range { start, end } = self.column(column as u8);
            let first_edge = |node: u32| self.edge_starts.get(node as usize).map_or(0, |&it| it as usize);
            (nodes, edges) = (nodes + (end - start) as usize, edges + first_edge(end) - first_edge(start));
            looks += self.looks_in(column);
        }
        let bulk = |nodes: usize, edges: usize| (nodes + edges / EDGES_PER_UNIT) as u32;
        let copied = bulk(self.nodes.len() - nodes, self.edges.len() - edges);
        LEAST_WORK + looks + bulk(nodes, edges) + copied / COPIES_PER_UNIT
    }

    fn looks_in(&self, column: usize) -> u32 {
        self.looks.get(column).copied().unwrap_or(0)
    }

    fn add_nodes(&mut self, survey: &Survey, column: usize) {
        let (first, bottom) = (self.nodes.len(), f64::from(survey.height_of(BOTTOM_BIT)));
        let spot = |y| Spot { column: column as u8, y };
        let places = survey.places(square_of(column), BOTTOM_BIT, BOTTOM_BIT + SIDE);
        self.nodes.extend(places.map(|place| spot(sixteenths(place.feet.y - bottom) as i16)));
        self.nodes.extend((self.nodes.len() == first).then(|| spot(NOWHERE)));
        self.finish_column(first);
    }

    fn copy_nodes(&mut self, old: &Self, column: usize) {
        let (first, Range { start, end }) = (self.nodes.len(), old.column(column as u8));
        self.nodes.extend_from_slice(&old.nodes[start as usize..end as usize]);
        self.finish_column(first);
    }

    fn finish_column(&mut self, first: usize) {
        let layer = |spot: &Spot| (spot.y % 16 == 0 && spot.y != NOWHERE).then(|| 1_u16 << (spot.y / 16));
        let layers = self.nodes[first..].iter().map(layer).sum::<Option<u16>>().unwrap_or(0);
        self.columns.push(Column { first: first as u32, layers });
    }

    fn add_edges(&mut self, survey: &Survey, column: usize) {
        let (local, square) = (square_of(column), survey.square(square_of(column)));
        let around = survey.around(local).iter().fold(square.open_water, |all, it| all & it.open_water);
        let deep = around & square.open_water << 1 & square.open_water >> 1;
        for place in survey.places(local, BOTTOM_BIT, BOTTOM_BIT + SIDE) {
            let (bit, spot) = (survey.bit_of(&place), self.nodes[self.ways.len()]);
            let headings = match has(deep, bit) {
                true => self.add_swims(spot, has(deep, bit - 1)),
                false => self.add_moves(
                    survey,
                    spot,
                    &Start { local, place, bit, is_plain: has(square.plain, bit) },
                ),
            };
            self.finish_node(headings, place.contact.water);
        }
        if self.ways.len() < self.columns[column + 1].first as usize {
            self.finish_node(0, false);
        }
    }

    fn copy_edges(&mut self, old: &Self, column: usize) {
        for node in old.column(column as u8) {
            for &edge in &old.edges[old.edge_slots(node)] {
                // The node that it leads to may have another index now.
                let to = old.target(edge).and_then(|to| self.find(old.nodes[to as usize]));
                self.edges.push(to.map_or(edge, |to| edge.leading_to(to as u16)));
            }
            let ways = old.ways[node as usize];
            self.finish_node(ways.headings(), ways.is_wet());
        }
    }

    #[inline]
    fn add_edge(&mut self, edge: Edge) {
        let to = if edge.side == INSIDE {
            self.find(edge.spot()).map(|index| index as u16)
        } else {
            Some(edge.to)
        };
        self.edges.extend(to.map(|to| edge.leading_to(to)));
    }

    fn add_moves(&mut self, survey: &Survey, spot: Spot, start: &Start) -> Headings {
        let headings = survey.open_headings(start);
        survey.for_each_rough_move(start, headings, |heading, end, step| {
            self.add_edge(rough_edge(spot, &start.place, heading, end, &step));
        });
        headings
    }

    /// The moves of a node with open water on every side. A sea has many, and they need no closer look.
    fn add_swims(&mut self, spot: Spot, is_deep_below: bool) -> Headings {
        let sideways = (0..8).map(|heading| (heading, 0));
        for (heading, rise) in sideways.chain([(ROUGH, -16), (ROUGH, 16)]) {
            let mut edge = Edge::new(spot, heading, rise, Gait::Climb);
            edge.meets = meets::WATER;
            // The swim that is one below it joins the same regions.
            let has_twin = edge.side != INSIDE && heading != ROUGH && spot.y > 0 && is_deep_below;
            self.add_edge(edge.repeating(has_twin || heading != ROUGH && !is_straight(heading)));
        }
        0
    }

    fn finish_node(&mut self, headings: Headings, is_wet: bool) {
        let is_rough = self.edge_starts.last() != Some(&(self.edges.len() as u32));
        self.ways.push(Ways::new(headings | Headings::from(is_rough) << ROUGH, is_wet));
        self.edge_starts.push(self.edges.len() as u32);
    }

    fn compact(&mut self) {
        if self.edges.is_empty() {
            self.edge_starts = Vec::new();
        }
        if self.single_storey().is_some() {
            self.columns = Vec::new();
        }
        if self.looks.iter().all(|&work| work == 0) {
            self.looks = Vec::new();
        }
        self.nodes.shrink_to_fit();
        self.edges.shrink_to_fit();
    }

    #[inline(always)]
    fn measure_leaps(&mut self, heading: u8) {
        let count = self.nodes.len();
        for n in 0..count {
            // Against the heading, so that the node ahead is already measured.
            let index = if heading < 2 { count - 1 - n } else { n };
            if self.ways[index].headings() >> heading & 1 == 0 {
                continue;
            }
            let (side, spot) = self.nodes[index].moved(OFFSETS[usize::from(heading)], 0);
            let ahead = (side == INSIDE).then(|| self.find(spot)).flatten().map(|to| self.ways[to as usize]);
            let (steps, dead_end) = match ahead.map(|ahead| (ahead, onward(ahead.headings(), heading))) {
                Some((ahead, choices)) if choices == 1 << heading => {
                    (ahead.leap(heading) + 1, ahead.dead_ends() >> heading & 1 == 1)
                }
                Some((_, choices)) => (1, choices == 0),
                None => (1, false),
            };
            self.ways[index].set_leap(heading, steps, dead_end);
        }
    }

    /// A node's step over open floor on a heading that it has.
    #[inline]
    pub fn level_edge(&self, node: u32, heading: u8) -> Edge {
        let spot = self.nodes[node as usize];
        let edge = Edge::new(spot, heading, 0, Gait::Level);
        if edge.side == INSIDE {
            return edge.leading_to(self.find(edge.spot()).unwrap_or(node) as u16);
        }
        // Where open floor leads diagonally back along the border, the step beside this one joins the same regions.
        let back = if edge.offset().x == 0 { IVec2::NEG_X } else { IVec2::NEG_Y };
        let diagonal = OFFSETS.iter().position(|&offset| offset == edge.offset() + back);
        let is_open = diagonal.is_some_and(|heading| self.ways[node as usize].headings() >> heading & 1 == 1);
        edge.repeating(is_open && spot.moved(back, 0).0 == INSIDE)
    }

    /// The ways of each column, if none has more than one node.
    #[inline]
    pub fn single_storey(&self) -> Option<&[Ways; AREA]> {
        self.ways.as_slice().try_into().ok()
    }

    /// Where a node's other moves are among the edges.
    #[inline]
    pub fn edge_slots(&self, node: u32) -> Range<usize> {
        match self.ways[node as usize].headings() >> ROUGH {
            0 => 0..0,
            _ => self.edge_starts[node as usize] as usize..self.edge_starts[node as usize + 1] as usize,
        }
    }

    /// The node that an edge leads to, if it is in this tile.
    #[inline]
    pub fn target(&self, edge: Edge) -> Option<u32> {
        (edge.side == INSIDE).then_some(edge.to.into())
    }

    #[inline]
    pub fn column(&self, column: u8) -> Range<u32> {
        match self.columns.get(usize::from(column)..usize::from(column) + 2) {
            Some([this, next]) => this.first..next.first,
            _ => column.into()..u32::from(column) + 1,
        }
    }

    /// The node that some move leads to.
    #[inline]
    pub fn find(&self, Spot { column, y }: Spot) -> Option<u32> {
        match self.columns.get(usize::from(column)) {
            None => Some(column.into()),
            Some(Column { layers: 0, .. }) => {
                self.column(column).find(|&node| self.nodes[node as usize].y == y)
            }
            Some(Column { first, layers }) => {
                let layer = 1 << (y >> 4 & 15);
                (layers & layer != 0).then(|| first + (layers & (layer - 1)).count_ones())
            }
        }
    }

    /// Most tiles are crossed by searches that never ask for these.
    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::of(self))
    }

    /// Roughly. A node has a spot, ways, edges and a region, of four bytes each.
    pub fn bytes(&self) -> usize {
        let lists =
            size_of_val(&self.edges[..]) + size_of_val(&self.columns[..]) + size_of_val(&self.looks[..]);
        self.nodes.len() * 16 + lists
    }
}
