//! The graph of one mover's places and moves within one chunk. It holds no absolute x or z, so that chunks
//! with the same blocks can share it.

use std::ops::Range;

use glam::IVec2;

use super::headings::{Headings, OFFSETS, ROUGH, Ways, onward};
use super::moves::{Gait, Ground, Move};
use super::neighbours::{for_each_rough_move, open_headings};
use super::places::{Place, Places, sixteenths};
use super::prices::{UPRIGHT, meets, slowed, step_cost};
use super::regions::Regions;
use crate::terrain::{AREA, SIDE, chunk_key, column_index};

/// The `side` of an edge that stays in its tile.
pub(super) const INSIDE: u8 = 4;

/// Which way the neighbour on a side lies.
pub(super) fn side_offset(side: u8) -> IVec2 {
    IVec2::new(i32::from(side % 3) - 1, i32::from(side / 3) - 1)
}

/// Where in its tile a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub column: u8,
    /// In sixteenths.
    pub y: i16,
}

/// A move to the node at a spot of the tile on `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub cost: u32,
    pub to: Spot,
    pub side: u8,
    pub meets: u8,
    pub gait: Gait,
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    /// By column, then by height. A column with no place has one node that no move leads to, so that in a tile
    /// with a single storey a node's index is its column.
    pub nodes: Vec<Spot>,
    /// Each node's moves over open floor. Only the others are stored as edges.
    pub ways: Vec<Ways>,
    pub edges: Vec<Edge>,
    /// Where each node's edges start, and where the last one's end.
    edge_starts: Vec<u32>,
    column_starts: Vec<u32>,
    pub regions: Regions,
}

impl Spot {
    #[inline]
    pub fn square(self) -> IVec2 {
        IVec2::new(i32::from(self.column) % SIDE, i32::from(self.column) / SIDE)
    }

    pub fn is_on_border(self) -> bool {
        self.square().min_element() == 0 || self.square().max_element() == SIDE - 1
    }

    /// The side and the column of a square nearby.
    #[inline]
    pub fn beside(self, offset: IVec2) -> (u8, u8) {
        let target = self.square() + offset;
        let side = chunk_key(target.x, target.y) + 1;
        ((side.y * 3 + side.x) as u8, column_index(target.x, target.y) as u8)
    }

    /// The move of some steps over open floor.
    #[inline]
    fn level_edge(self, heading: u8, steps: u8) -> Edge {
        let (side, column) = self.beside(OFFSETS[usize::from(heading)] * i32::from(steps));
        let cost = u32::from(steps) * step_cost(heading);
        Edge { cost, to: Spot { column, ..self }, side, meets: 0, gait: Gait::Level }
    }

    /// Any other move: one step on a heading, or none, and up or down.
    fn rough_edge(self, heading: Option<u8>, end: &Place, step: &Move) -> Edge {
        let level = self.level_edge(heading.unwrap_or(0), heading.is_some().into());
        let y = sixteenths(end.feet.y);
        let met = [
            (end.contact.water, meets::WATER),
            (step.door, meets::DOOR),
            (step.gait == Gait::Climb && !end.contact.water, meets::LADDER),
            (step.gait == Gait::Crawl, meets::CRAWL),
            (step.gait == Gait::Jump, meets::JUMP),
            (step.hazard, meets::HAZARD),
        ];
        Edge {
            cost: slowed(level.cost + UPRIGHT * u32::from(y.abs_diff(self.y)), end.contact.drag),
            to: Spot { y, ..level.to },
            meets: met.iter().filter(|(met, _)| *met).map(|(_, bit)| bit).sum(),
            gait: step.gait,
            ..level
        }
    }
}

impl Tile {
    pub fn build(ground: &Ground, key: IVec2) -> Self {
        const PADDED: i32 = SIDE + 2;
        let padded = (0..PADDED * PADDED).map(|n| IVec2::new(n % PADDED, n / PADDED) - 1);
        let places: Vec<Places> = padded.map(|local| ground.places(key * SIDE + local)).collect();
        let places_at = |local: IVec2| &places[((local.y + 1) * PADDED + local.x + 1) as usize][..];

        let mut tile = Self { edge_starts: vec![0], ..Self::default() };
        for column in 0..AREA {
            let square = IVec2::new(column as i32 % SIDE, column as i32 / SIDE);
            let around = |offset| places_at(square + offset);
            tile.column_starts.push(tile.nodes.len() as u32);
            if places_at(square).is_empty() {
                tile.add_node(Spot { column: column as u8, y: i16::MIN }, 0);
            }
            for (level, place) in places_at(square).iter().enumerate() {
                let spot = Spot { column: column as u8, y: sixteenths(place.feet.y) };
                let mut headings = open_headings(place, around);
                for_each_rough_move(ground, level, headings, around, |heading, end, step| {
                    tile.edges.push(spot.rough_edge(heading, end, &step));
                    headings |= 1 << ROUGH;
                });
                tile.add_node(spot, headings);
            }
        }
        tile.column_starts.push(tile.nodes.len() as u32);
        tile.edge_starts.truncate(if tile.edges.is_empty() { 0 } else { usize::MAX });
        tile.edge_starts.shrink_to_fit();
        tile.column_starts.shrink_to_fit();
        tile.edges.shrink_to_fit();
        tile.measure_leaps();
        tile.regions = Regions::of(&tile);
        tile
    }

    fn add_node(&mut self, spot: Spot, headings: Headings) {
        self.nodes.push(spot);
        self.ways.push(Ways::new(headings));
        self.edge_starts.push(self.edges.len() as u32);
    }

    fn measure_leaps(&mut self) {
        let count = self.nodes.len();
        for (heading, n) in (0..4).flat_map(|heading| (0..count).map(move |n| (heading, n))) {
            // Against the heading, so that the node ahead is already measured.
            let index = if heading < 2 { count - 1 - n } else { n };
            if self.ways[index].headings() >> heading & 1 == 0 {
                continue;
            }
            let ahead =
                self.target(&self.nodes[index].level_edge(heading, 1)).map(|to| self.ways[to as usize]);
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

    /// A node's single steps, but for the diagonals: those join nothing that the steps round them do not.
    pub fn steps(&self, node: u32) -> impl Iterator<Item = Edge> {
        let (spot, headings) = (self.nodes[node as usize], self.ways[node as usize].headings());
        let level = (0..4).filter(move |heading| headings >> heading & 1 == 1);
        level
            .map(move |heading| spot.level_edge(heading, 1))
            .chain(self.edges[self.edge_slots(node)].iter().copied())
    }

    /// The node that an edge leads to, if it is in this tile.
    pub fn target(&self, edge: &Edge) -> Option<u32> {
        if edge.side == INSIDE { self.find(edge.to) } else { None }
    }

    #[inline]
    pub fn column(&self, column: u8) -> Range<u32> {
        self.column_starts[usize::from(column)]..self.column_starts[usize::from(column) + 1]
    }

    /// The node that some move leads to.
    #[inline]
    pub fn find(&self, Spot { column, y }: Spot) -> Option<u32> {
        if self.single_storey().is_some() {
            return Some(column.into());
        }
        let mut nodes = self.column(column);
        if nodes.len() == 1 {
            Some(nodes.start)
        } else {
            nodes.find(|&node| self.nodes[node as usize].y == y)
        }
    }

    /// Roughly. A node has a spot, ways, edges and a region, of four bytes each.
    pub fn bytes(&self) -> usize {
        self.nodes.len() * 16 + size_of_val(&self.edges[..]) * 2 + size_of_val(&self.column_starts[..])
    }
}
