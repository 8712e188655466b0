//! What lies under the open sky. Most bodies stand there and most lines pass there, so a summary of each
//! chunk answers for them without a block being read.

use glam::{DVec2, IVec2};

use super::masks::Lanes;
use super::{AREA, Chunk, Column, SIDE, Terrain, chunk_key, column_index};
use crate::geometry::{EPSILON, FURTHEST_CELL, bounded, cell, nearest_whole};

const NO_FLOOR: i32 = i32::MIN;
/// The tallest body, and its jump, stay within this many blocks of the floor.
const HEADROOM: i32 = 10;

/// The highest thing in a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Top {
    /// Its height in sixteenths, if it is plain floor and what is just above it is loaded.
    floor: i32,
    /// This cell and those above it are vacant or unknown, and no fence reaches into them.
    pub clear: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Surface {
    /// The height of the floor if the whole chunk is plain floor at one height, else NaN.
    pub level: f32,
    /// `None` if every column is like `first`.
    tops: Option<Box<[Top; AREA]>>,
    first: Top,
}

impl Surface {
    #[inline]
    pub fn top(&self, column: usize) -> Top {
        self.tops.as_ref().map_or(self.first, |tops| tops[column])
    }
}

impl Top {
    #[inline]
    fn is_floor_at(self, y: f64) -> bool {
        self.floor != NO_FLOOR && f64::from(self.floor) == y * 16.0
    }
}

/// The lowest and highest cells under a box that is `half` wide on each side of two points.
#[inline]
pub(crate) fn footprint(a: DVec2, b: DVec2, half: f64) -> (IVec2, IVec2) {
    // Rounding a coordinate less a half is flooring it, except for an overlap of exactly `EPSILON`, which may go either way.
    let cells = |corner: DVec2| {
        let furthest = f64::from(FURTHEST_CELL);
        IVec2::from(corner.to_array().map(|it| nearest_whole(bounded(it, -furthest, furthest))))
    };
    (cells(a.min(b) - (half - EPSILON + 0.5)), cells(a.max(b) + (half - EPSILON - 0.5)))
}

impl Terrain {
    #[inline]
    pub(super) fn surface<'a>(&self, chunk: &'a Chunk) -> &'a Surface {
        chunk.surface.get_or_init(|| self.survey(chunk))
    }

    #[cold]
    fn survey(&self, chunk: &Chunk) -> Surface {
        let top = |index| {
            let column = Column { palette: &self.palette, chunk, index };
            let Some(y) = self.highest(chunk, index, Lanes::occupied) else {
                return Top { floor: NO_FLOOR, clear: self.low.y };
            };
            let floor = column.floor_in(y).map(|top| f64::from(y) + top);
            let floor =
                floor.filter(|&floor| floor < f64::from(self.high.y) && column.knows(y, y + HEADROOM));
            let clear = y + 1 + i32::from(column.block(y).tall);
            Top { floor: floor.map_or(NO_FLOOR, |floor| (floor * 16.0) as i32), clear }
        };
        let first = top(0);
        let is_mixed = chunk.sections().iter().any(|section| section.mixed_layers() > 0);
        let tops = is_mixed.then(|| Box::new(std::array::from_fn(top)));
        let tops = tops.filter(|tops| **tops != [first; AREA]);
        let is_level = tops.is_none() && first.floor != NO_FLOOR;
        Surface { level: if is_level { first.floor as f32 / 16.0 } else { f32::NAN }, tops, first }
    }

    /// A quick way to know that some cells are open floor: each of the few chunks that hold them is level.
    #[inline]
    pub(crate) fn is_level_between(&self, low: IVec2, high: IVec2, y: f64) -> bool {
        let (first, last) = (chunk_key(low.x, low.y), chunk_key(high.x, high.y));
        let is_level =
            |key| self.chunks.get(key).is_some_and(|chunk| f64::from(self.surface(chunk).level) == y);
        is_level(first)
            && (first == last
                || (high - low).max_element() <= 4 * SIDE
                    && (first.y..last.y + 1)
                        .all(|z| (first.x..last.x + 1).all(|x| is_level(IVec2::new(x, z)))))
    }

    /// Whether the cells from `low` to `high` in x and z are plain floor at height `y`, with `headroom` above.
    #[inline]
    pub(crate) fn is_open_floor(&self, low: IVec2, high: IVec2, y: f64, headroom: f64) -> bool {
        self.is_level_between(low, high, y)
            || (low.y..high.y + 1).all(|z| self.is_open_row(low.x, high.x, z, y, headroom))
    }

    /// [`Self::is_open_floor`] for the cells from `x` to `last_x` at one z.
    #[inline]
    pub(crate) fn is_open_row(&self, mut x: i32, last_x: i32, z: i32, y: f64, headroom: f64) -> bool {
        while x <= last_x {
            let Some(chunk) = self.chunks.get(chunk_key(x, z)) else { return false };
            let (surface, end) = (self.surface(chunk), last_x.min(x | (SIDE - 1)));
            let is_open = |index| {
                surface.top(index).is_floor_at(y)
                    || self.is_covered_floor(Column { palette: &self.palette, chunk, index }, y, headroom)
            };
            if !(column_index(x, z)..column_index(end, z) + 1).all(is_open) {
                return false;
            }
            x = end + 1;
        }
        true
    }

    /// Whether the cells of a `way` hold nothing to touch from `y` to `headroom` above and no hazard just below, and
    /// one at its `end` is plain floor at `y`. Unlike open floor, it may overhang a drop.
    #[inline]
    pub(crate) fn is_clear_and_bears(
        &self,
        way: (IVec2, IVec2),
        end: (IVec2, IVec2),
        y: f64,
        headroom: f64,
    ) -> bool {
        let mut bears = false;
        for z in way.0.y..way.1.y + 1 {
            for x in way.0.x..way.1.x + 1 {
                let Some(column) = self.column(x, z) else { return false };
                let top = self.surface(column.chunk).top(column.index);
                let mut is_floor = top.is_floor_at(y);
                if top.floor == NO_FLOOR
                    || f64::from(top.floor) > y * 16.0
                    || !(is_floor || column.chunk.is_whole)
                {
                    is_floor = self.is_covered_floor(column, y, headroom);
                    if !is_floor && !column.is_hollow(y, headroom) {
                        return false;
                    }
                }
                bears |= is_floor & (end.0.x <= x) & (x <= end.1.x) & (end.0.y <= z) & (z <= end.1.y);
            }
        }
        bears
    }

    fn is_covered_floor(&self, column: Column, y: f64, headroom: f64) -> bool {
        let (floor, head) = (cell(y - EPSILON), cell(y + headroom - EPSILON));
        y < f64::from(self.high.y)
            && column.knows(floor, head)
            && column.floor_in(floor) == Some(y - f64::from(floor))
            && (floor + 1..column.ceiling().min(head + 1)).all(|y| column.block(y).vacant)
    }
}

impl Column<'_> {
    /// Whether it is vacant from the cell under `y` to `headroom` above, and nothing below that pokes up or hurts.
    fn is_hollow(&self, y: f64, headroom: f64) -> bool {
        let (floor, head) = (cell(y - EPSILON), cell(y + headroom - EPSILON));
        let below = self.block(floor - 1);
        !below.tall
            && !below.is_hazard()
            && self.knows(floor, head)
            && (floor..head + 1).all(|y| self.block(y).vacant)
    }

    /// How far up a cell its plain floor is, if it has one that no fence below pokes through.
    #[inline]
    fn floor_in(&self, y: i32) -> Option<f64> {
        self.block(y).flat_top.filter(|&top| top >= 0.5 || !self.block(y - 1).tall)
    }
}
