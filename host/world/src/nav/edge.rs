//! Where a node is in its tile, and a move from one node to another.

use glam::{IVec2, IVec3};

use super::headings::OFFSETS;
use super::moves::Gait;
use super::prices::{DIAGONAL, STRAIGHT, UPRIGHT};
use crate::terrain::{SIDE, column_index};

/// The height of a tile, in sixteenths.
pub(super) const TILE_HEIGHT: i32 = SIDE * 16;
/// How many tiles a move can end in: its own, and those up to one away sideways and two up or down.
pub(super) const SIDES: usize = 45;
/// The `side` of a move that stays in its tile. Opposite sides add up to twice this.
pub(super) const INSIDE: u8 = 22;

/// Which way the neighbour on a side lies.
pub(super) fn side_offset(side: u8) -> IVec3 {
    IVec3::new(i32::from(side % 3) - 1, i32::from(side / 9) - 2, i32::from(side / 3 % 3) - 1)
}

#[inline]
pub(super) fn side_towards(offset: IVec3) -> u8 {
    (i32::from(INSIDE) + offset.y * 9 + offset.z * 3 + offset.x) as u8
}

/// Where in its tile a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub column: u8,
    /// In sixteenths above the tile's bottom.
    pub y: i16,
}

impl Spot {
    #[inline]
    pub fn square(self) -> IVec2 {
        IVec2::new(i32::from(self.column) % SIDE, i32::from(self.column) / SIDE)
    }

    /// The side of the tile that holds a spot nearby, and where it is there.
    #[inline]
    pub fn moved(self, offset: IVec2, rise: i32) -> (u8, Self) {
        let (square, y) = (self.square() + offset, i32::from(self.y) + rise);
        let side = side_towards(IVec3::new(square.x >> 4, y >> 8, square.y >> 4));
        (side, Self { column: column_index(square.x, square.y) as u8, y: (y & (TILE_HEIGHT - 1)) as i16 })
    }
}

/// A move of one step on a heading, or of none, and up or down. A sea has ten for each block, so it is kept small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edge {
    /// Inside its tile, the index of the node that it leads to. Otherwise that node's column and height.
    pub to: u16,
    /// In sixteenths.
    pub rise: i16,
    pub side: u8,
    pub meets: u8,
    /// The extra time that blocks make it take, in eighths of its usual time.
    pub drag: u8,
    /// From the lowest bit: four of heading, three of gait, and whether it is a repeat.
    bits: u8,
}

impl Edge {
    /// `to` holds the spot that it leads to, even inside the tile.
    #[inline]
    pub fn new(from: Spot, heading: u8, rise: i32, gait: Gait) -> Self {
        let (side, to) = from.moved(offset_of(heading), rise);
        let to = u16::from_le_bytes([to.column, to.y as u8]);
        Self { to, rise: rise as i16, side, meets: 0, drag: 0, bits: heading | (gait as u8) << 4 }
    }

    /// `ROUGH` if it goes straight up or down.
    #[inline]
    pub fn heading(self) -> u8 {
        self.bits & 15
    }

    #[inline]
    pub fn offset(self) -> IVec2 {
        offset_of(self.heading())
    }

    #[inline]
    pub fn gait(self) -> Gait {
        Gait::ALL[usize::from(self.bits >> 4 & 7)]
    }

    /// Where it leads, unless `to` is an index.
    #[inline]
    pub fn spot(self) -> Spot {
        let [column, y] = self.to.to_le_bytes();
        Spot { column, y: y.into() }
    }

    /// Its cost without the extra for water, doors and so on.
    #[inline]
    pub fn cost(self) -> u32 {
        // A table, because a branch on the heading could not be predicted.
        static SIDEWAYS: [u32; 4] = [STRAIGHT, DIAGONAL, 0, 0];
        let sideways = SIDEWAYS[usize::from(self.heading() / 4)];
        ((sideways + UPRIGHT * u32::from(self.rise.unsigned_abs())) * (8 + u32::from(self.drag))) >> 3
    }

    /// Whether it joins no two regions that other moves do not.
    #[inline]
    pub fn is_repeat(self) -> bool {
        self.bits >> 7 == 1
    }

    #[inline]
    pub fn leading_to(self, to: u16) -> Self {
        Self { to, ..self }
    }

    #[inline]
    pub fn repeating(self, is_repeat: bool) -> Self {
        Self { bits: self.bits | u8::from(is_repeat) << 7, ..self }
    }
}

#[inline]
fn offset_of(heading: u8) -> IVec2 {
    OFFSETS.get(usize::from(heading)).copied().unwrap_or(IVec2::ZERO)
}
