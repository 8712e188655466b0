//! What lies under the open sky. Most bodies stand there and most lines pass there, so a summary of each
//! chunk answers for them without a block being read.

use glam::{DVec2, DVec3, IVec2};

use super::masks::PackedMasks;
use super::{AREA, Block, Chunk, Column, SIDE, Terrain, chunk_key, column_index};
use crate::geometry::{EPSILON, FURTHEST_CELL, bounded, cell, nearest_whole};

/// The tallest body, and its jump, stay within this many blocks of the floor.
const HEADROOM: i32 = 10;

/// The highest thing in a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Top {
    /// Its height in sixteenths, if it is plain floor and what is just above it is loaded.
    pub floor: Option<i32>,
    /// This cell and those above it are vacant or unknown, and no fence reaches into them.
    pub clear: i32,
}

/// A [`Top`] as depths below its chunk's ceiling, so that more fit in the cache. The greatest depth is no floor.
#[derive(Clone, Copy, Debug, PartialEq)]
struct PackedTop {
    floor: u16,
    clear: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Surface {
    /// The height of the floor if the whole chunk is plain floor at one height, else NaN.
    pub level: f32,
    /// `None` if every column is like `first`.
    tops: Option<Box<[PackedTop; AREA]>>,
    first: PackedTop,
}

#[derive(Clone, Copy, PartialEq)]
enum Footing {
    /// Plain floor, with room above.
    Floor,
    /// No floor and nothing to touch, and nothing below that pokes up or hurts.
    Hollow,
    Other,
}

impl Top {
    #[inline]
    fn is_floor_at(self, y: f64) -> bool {
        self.floor.is_some_and(|floor| f64::from(floor) == y * 16.0)
    }

    fn packed(self, ceiling: i32) -> PackedTop {
        let depth = |depth: i32| depth.try_into().unwrap_or(u16::MAX);
        PackedTop {
            floor: self.floor.map_or(u16::MAX, |it| depth(ceiling * 16 - it)),
            clear: depth(ceiling + 1 - self.clear),
        }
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

    #[inline]
    pub(super) fn top_of(&self, chunk: &Chunk, column: usize) -> Top {
        let surface = self.surface(chunk);
        let PackedTop { floor, clear } = surface.tops.as_ref().map_or(surface.first, |tops| tops[column]);
        let floor = (floor != u16::MAX).then(|| chunk.ceiling * 16 - i32::from(floor));
        Top { floor, clear: chunk.ceiling + 1 - i32::from(clear) }
    }

    /// Asks the processor for what a step or a look from a place reads first, so that it need not wait for it then.
    #[doc(hidden)]
    #[inline]
    pub fn prefetch(&self, at: DVec3) {
        let (x, z) = (cell(at.x), cell(at.z));
        let surface = self.chunks.get(chunk_key(x, z)).and_then(|chunk| chunk.surface.get());
        if let Some(tops) = surface.and_then(|surface| surface.tops.as_ref()) {
            branches::prefetch_read_data::<_, 0>(&tops[column_index(x, z)]);
        }
    }

    #[cold]
    fn survey(&self, chunk: &Chunk) -> Surface {
        let top = |index| {
            let column = Column { palette: &self.palette, chunk, index };
            let Some(y) = self.highest(chunk, index, PackedMasks::occupied) else {
                return Top { floor: None, clear: self.low.y };
            };
            let floor = column.floor_in(y).map(|top| f64::from(y) + top);
            let floor =
                floor.filter(|&floor| floor < f64::from(self.high.y) && column.knows(y, y + HEADROOM));
            let clear = y + 1 + i32::from(column.block(y).tall);
            Top { floor: floor.map(|floor| (floor * 16.0) as i32), clear }
        };
        let first = top(0);
        let is_mixed = chunk.sections().iter().any(|section| section.mixed_layers() > 0);
        let tops = is_mixed.then(|| Box::new(std::array::from_fn(|index| top(index).packed(chunk.ceiling))));
        let tops = tops.filter(|tops| **tops != [first.packed(chunk.ceiling); AREA]);
        let level = first.floor.filter(|_| tops.is_none()).map_or(f32::NAN, |floor| floor as f32 / 16.0);
        Surface { level, tops, first: first.packed(chunk.ceiling) }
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
            let end = last_x.min(x | (SIDE - 1));
            let is_open = |index| {
                let top = self.top_of(chunk, index);
                top.is_floor_at(y)
                    || f64::from(top.clear) >= y
                        && self.footing(Column { palette: &self.palette, chunk, index }, y, headroom)
                            == Footing::Floor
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
                let top = self.top_of(column.chunk, column.index);
                let mut is_floor = top.is_floor_at(y);
                let is_lower =
                    top.floor.is_some_and(|floor| f64::from(floor) < y * 16.0) && column.chunk.is_whole;
                if !(is_floor || is_lower) {
                    match self.footing(column, y, headroom) {
                        Footing::Other => return false,
                        footing => is_floor = footing == Footing::Floor,
                    }
                }
                bears |= is_floor & (end.0.x <= x) & (x <= end.1.x) & (end.0.y <= z) & (z <= end.1.y);
            }
        }
        bears
    }

    /// What a column holds for feet at `y`, under a body that is at most 8 high.
    #[inline]
    fn footing(&self, column: Column, y: f64, headroom: f64) -> Footing {
        let (floor, head) = (cell(y - EPSILON), cell(y + headroom - EPSILON));
        // The lowest bit is the cell below the floor's.
        let packed = self.masks_from(column.chunk, column.index, floor - 1);
        let body = (4_u16 << (head - floor).clamp(0, 12)) - 4;
        if packed.occupied() & body != 0 || !column.knows(floor, head) {
            return Footing::Other;
        }
        let rise = y - f64::from(floor);
        let is_floor = if packed.other() & 2 == 0 {
            packed.cube() & 2 != 0 && rise == 1.0
        } else {
            column.floor_in(floor) == Some(rise)
        };
        let pokes_or_hurts = |below: &Block| below.tall || below.is_hazard();
        if is_floor && y < f64::from(self.high.y) {
            Footing::Floor
        } else if packed.occupied() & 2 == 0
            && (packed.other() & 1 == 0 || !pokes_or_hurts(column.block(floor - 1)))
        {
            Footing::Hollow
        } else {
            Footing::Other
        }
    }
}

impl Column<'_> {
    /// How far up a cell its plain floor is, if it has one that no fence below pokes through.
    #[inline]
    fn floor_in(&self, y: i32) -> Option<f64> {
        self.block(y).flat_top.filter(|&top| top >= 0.5 || !self.block(y - 1).tall)
    }
}
