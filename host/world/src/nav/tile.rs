//! The graph of one mover's places and moves within one chunk. It holds no absolute x or z, so that chunks
//! with the same blocks can share it.

use std::ops::Range;

use glam::IVec2;

use super::headings::{Headings, OFFSETS, ROUGH, is_straight, onward};
use super::moves::{Gait, Ground, Move};
use super::neighbours::{for_each_rough_move, open_headings};
use super::places::{Place, Places, sixteenths};
use super::regions::Regions;
use crate::terrain::{AREA, SIDE, chunk_key, column_index};

/// The costs of a straight and a diagonal step. Their ratio is the root of 2 to seven digits.
pub(super) const STRAIGHT: u32 = 2378;
pub(super) const DIAGONAL: u32 = 3363;
/// The cost of a sixteenth of a block up or down.
pub(super) const UPRIGHT: u32 = STRAIGHT / 16;

/// What an edge meets, as bits.
pub(super) mod meets {
    pub const WATER: u8 = 1;
    pub const DOOR: u8 = 2;
    pub const LADDER: u8 = 4;
    pub const CRAWL: u8 = 8;
    pub const JUMP: u8 = 16;
    pub const HAZARD: u8 = 32;
}

/// The `side` of an edge that stays in its tile.
pub(super) const INSIDE: u8 = 4;

/// Which way the neighbour on a side lies.
pub(super) fn side_offset(side: u8) -> IVec2 {
    IVec2::new(i32::from(side % 3) - 1, i32::from(side / 3) - 1)
}

/// A place. Its moves over open floor are implied by `headings`; only the others are stored as edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub column: u8,
    /// In sixteenths.
    pub y: i16,
    pub headings: Headings,
    /// For each straight heading, the steps to the next node that has a choice to make or is in another tile.
    pub leaps: [u8; 4],
    /// The straight headings whose leap ends with no way on.
    pub dead_ends: u8,
    first_edge: u32,
    edge_count: u8,
}

/// A move to the node at `column` and `y` of the tile on `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub cost: u32,
    pub y: i16,
    pub column: u8,
    pub side: u8,
    pub meets: u8,
    pub gait: Gait,
    pub heading: u8,
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    /// By column, then by height.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    column_starts: Vec<u32>,
    pub regions: Regions,
}

impl Node {
    #[inline]
    fn square(&self) -> IVec2 {
        IVec2::new(i32::from(self.column) % SIDE, i32::from(self.column) / SIDE)
    }

    /// The move of some steps over open floor.
    #[inline]
    pub fn level_edge(&self, heading: u8, steps: u8) -> Edge {
        let target = self.square() + OFFSETS[usize::from(heading)] * i32::from(steps);
        let side = chunk_key(target.x, target.y) + 1;
        Edge {
            cost: u32::from(steps) * if is_straight(heading) { STRAIGHT } else { DIAGONAL },
            y: self.y,
            column: column_index(target.x, target.y) as u8,
            side: (side.y * 3 + side.x) as u8,
            meets: 0,
            gait: Gait::Level,
            heading,
        }
    }

    /// Where its other moves are among the tile's edges.
    #[inline]
    pub fn edge_slots(&self) -> Range<usize> {
        self.first_edge as usize..self.first_edge as usize + usize::from(self.edge_count)
    }

    /// Any other move: one step on a heading, or none, and up or down.
    fn rough_edge(&self, heading: Option<u8>, end: &Place, step: &Move) -> Edge {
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
            cost: level.cost + UPRIGHT * u32::from(y.abs_diff(self.y)),
            y,
            meets: met.iter().filter(|(met, _)| *met).map(|(_, bit)| bit).sum(),
            gait: step.gait,
            heading: ROUGH,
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

        let mut tile = Self::default();
        for column in 0..AREA {
            let square = IVec2::new(column as i32 % SIDE, column as i32 / SIDE);
            let around = |offset| places_at(square + offset);
            tile.column_starts.push(tile.nodes.len() as u32);
            for (level, place) in places_at(square).iter().enumerate() {
                let mut node = Node {
                    column: column as u8,
                    y: sixteenths(place.feet.y),
                    headings: open_headings(place, around),
                    leaps: [0; 4],
                    dead_ends: 0,
                    first_edge: tile.edges.len() as u32,
                    edge_count: 0,
                };
                for_each_rough_move(ground, level, node.headings, around, |heading, end, step| {
                    tile.edges.push(node.rough_edge(heading, end, &step));
                    node.edge_count += 1;
                    node.headings |= 1 << ROUGH;
                });
                tile.nodes.push(node);
            }
        }
        tile.column_starts.push(tile.nodes.len() as u32);
        tile.measure_leaps();
        tile.regions = Regions::of(&tile);
        tile
    }

    fn measure_leaps(&mut self) {
        let count = self.nodes.len();
        for (heading, n) in (0..4).flat_map(|heading| (0..count).map(move |n| (heading, n))) {
            // Against the heading, so that the node ahead is already measured.
            let index = if heading < 2 { count - 1 - n } else { n };
            let (bit, way) = (1 << heading, usize::from(heading));
            if self.nodes[index].headings & Headings::from(bit) == 0 {
                continue;
            }
            let ahead =
                self.target(&self.nodes[index].level_edge(heading, 1)).map(|to| self.nodes[to as usize]);
            let (steps, dead_end) = match ahead.map(|ahead| (ahead, onward(ahead.headings, heading))) {
                Some((ahead, choices)) if choices == Headings::from(bit) => {
                    (ahead.leaps[way] + 1, ahead.dead_ends & bit)
                }
                Some((_, 0)) => (1, bit),
                _ => (1, 0),
            };
            self.nodes[index].leaps[way] = steps;
            self.nodes[index].dead_ends |= dead_end;
        }
    }

    /// A node's single steps, but for the diagonals: those join nothing that the steps round them do not.
    pub fn steps(&self, node: u32) -> impl Iterator<Item = Edge> {
        let node = &self.nodes[node as usize];
        let level = (0..4).filter(|heading| node.headings >> heading & 1 == 1);
        level.map(|heading| node.level_edge(heading, 1)).chain(self.edges[node.edge_slots()].iter().copied())
    }

    /// The node that an edge leads to, if it is in this tile.
    pub fn target(&self, edge: &Edge) -> Option<u32> {
        if edge.side == INSIDE { self.find(edge.column, edge.y) } else { None }
    }

    #[inline]
    pub fn column(&self, column: u8) -> Range<u32> {
        self.column_starts[usize::from(column)]..self.column_starts[usize::from(column) + 1]
    }

    /// The node that some move leads to.
    #[inline]
    pub fn find(&self, column: u8, y: i16) -> Option<u32> {
        let mut nodes = self.column(column);
        if nodes.len() == 1 {
            Some(nodes.start)
        } else {
            nodes.find(|&node| self.nodes[node as usize].y == y)
        }
    }

    /// Roughly, with as much again as the nodes for their regions.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) * 2 + size_of_val(&self.edges[..]) + size_of_val(&self.column_starts[..])
    }
}
