//! The graph of one mover's places and moves within one chunk. It holds no absolute x or z, so that chunks
//! with the same blocks can share it.

use std::ops::Range;

use glam::IVec2;

use super::moves::{Gait, Ground, Move};
use super::places::{Place, Places, sixteenths};
use super::regions::Regions;
use crate::terrain::{AREA, SIDE, column_index};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub column: u8,
    /// In sixteenths.
    pub y: u16,
    first_edge: u32,
    edge_count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    /// Inside the tile, the node's index. In a neighbour, it is found by `column` and `y`.
    pub to: u32,
    pub cost: u32,
    pub y: u16,
    pub column: u8,
    pub side: u8,
    pub meets: u8,
    pub gait: Gait,
    pub diagonal: bool,
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    /// By column, then by height.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    column_starts: Vec<u32>,
    pub regions: Regions,
}

impl Tile {
    pub fn build(ground: &Ground, key: IVec2) -> Self {
        const PADDED: i32 = SIDE + 2;
        let padded = (0..PADDED * PADDED).map(|n| IVec2::new(n % PADDED, n / PADDED) - 1);
        let places: Vec<Places> = padded.map(|local| ground.places(key * SIDE + local)).collect();
        let places_at = |local: IVec2| &places[((local.y + 1) * PADDED + local.x + 1) as usize][..];

        let mut tile = Self::default();
        for column in 0..AREA {
            let local = IVec2::new(column as i32 % SIDE, column as i32 / SIDE);
            tile.column_starts.push(tile.nodes.len() as u32);
            for (level, place) in places_at(local).iter().enumerate() {
                let first_edge = tile.edges.len();
                let around = |offset| places_at(local + offset);
                for_each_move(ground, level, around, |offset, end, step| {
                    tile.edges.push(Edge::new(local, offset, place, end, &step));
                });
                tile.nodes.push(Node {
                    column: column as u8,
                    y: sixteenths(place.feet.y),
                    first_edge: first_edge as u32,
                    edge_count: (tile.edges.len() - first_edge) as u8,
                });
            }
        }
        tile.column_starts.push(tile.nodes.len() as u32);
        for index in 0..tile.edges.len() {
            let edge = tile.edges[index];
            if edge.side == INSIDE {
                tile.edges[index].to = tile.find(edge.column, edge.y).expect("a move ends at a place");
            }
        }
        tile.regions = Regions::of(&tile);
        tile
    }

    #[inline]
    pub fn edge_slots(&self, node: u32) -> Range<usize> {
        let node = self.nodes[node as usize];
        node.first_edge as usize..node.first_edge as usize + usize::from(node.edge_count)
    }

    #[inline]
    pub fn column(&self, column: u8) -> Range<u32> {
        self.column_starts[usize::from(column)]..self.column_starts[usize::from(column) + 1]
    }

    #[inline]
    pub fn find(&self, column: u8, y: u16) -> Option<u32> {
        self.column(column).find(|&node| self.nodes[node as usize].y == y)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) * 2 + size_of_val(&self.edges[..]) + size_of_val(&self.column_starts[..])
    }
}

impl Edge {
    fn new(local: IVec2, offset: IVec2, start: &Place, end: &Place, step: &Move) -> Self {
        let target = local + offset;
        let side = target.div_euclid(IVec2::splat(SIDE)) + 1;
        let axes = offset.abs().element_sum() as usize;
        let y = sixteenths(end.feet.y);
        let met = [
            (end.contact.water, meets::WATER),
            (step.door, meets::DOOR),
            (step.gait == Gait::Climb && !end.contact.water, meets::LADDER),
            (step.gait == Gait::Crawl, meets::CRAWL),
            (step.gait == Gait::Jump, meets::JUMP),
            (step.hazard, meets::HAZARD),
        ];
        Self {
            to: 0,
            cost: [0, STRAIGHT, DIAGONAL][axes] + UPRIGHT * u32::from(y.abs_diff(sixteenths(start.feet.y))),
            y,
            column: column_index(target.x, target.y) as u8,
            side: (side.y * 3 + side.x) as u8,
            meets: met.iter().filter(|(met, _)| *met).map(|(_, bit)| bit).sum(),
            gait: step.gait,
            diagonal: axes == 2,
        }
    }
}

/// Visits every move from the place at `level` of the square whose neighbours `around` gives.
fn for_each_move<'a>(
    ground: &Ground,
    level: usize,
    around: impl Fn(IVec2) -> &'a [Place],
    mut visit: impl FnMut(IVec2, &Place, Move),
) {
    let column = around(IVec2::ZERO);
    let start = &column[level];
    let at_height = |offset, y: f64| around(offset).iter().find(|place| place.feet.y == y);
    let open = |offset| at_height(offset, start.feet.y).filter(|end| start.open && end.open);
    let level_move = |end: &Place| Move { end: end.feet, gait: Gait::Level, door: false, hazard: false };
    let mut offer = |offset, end: &Place, step: Move| {
        let allowed = ground.allows(&step, &start.contact, &end.contact);
        if allowed {
            visit(offset, end, step);
        }
        allowed
    };

    for offset in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        if let Some(end) = open(offset) {
            offer(offset, end, level_move(end));
            continue;
        }
        let Some(any) = around(offset).first() else { continue };
        let walk = if start.rests { ground.walk(start.feet, any.feet) } else { None };
        let walked =
            walk.filter(|&step| at_height(offset, step.end.y).is_some_and(|end| offer(offset, end, step)));
        if walked.is_none_or(|step| step.end.y != start.feet.y)
            && let Some(end) = at_height(offset, start.feet.y)
            && let Some(step) = ground.crawl(start.feet, end.feet)
        {
            offer(offset, end, step);
        }
    }
    // A diagonal needs both of the squares beside it, so no corner is cut.
    for offset in [IVec2::ONE, IVec2::new(-1, 1), IVec2::NEG_ONE, IVec2::new(1, -1)] {
        if let Some(end) = open(offset.with_x(0)).and(open(offset.with_y(0))).and(open(offset)) {
            offer(offset, end, level_move(end));
        }
    }
    for end in [level.wrapping_sub(1), level + 1].into_iter().filter_map(|level| column.get(level)) {
        if (end.feet.y - start.feet.y).abs() <= 1.0
            && let Some(step) =
                ground.climb(start.feet, end.feet).or_else(|| ground.crawl(start.feet, end.feet))
        {
            offer(IVec2::ZERO, end, step);
        }
    }
}
