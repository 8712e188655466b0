//! The nodes of a search, found as it goes.
//!
//! A body is centred on a square of cells as a walker is. A span is a range of heights on one square within which
//! it can rise and sink freely. Spans are cut into bands of height, so that finding one reads few blocks.

use glam::{DVec3, IVec2, IVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::medium::{Fill, Medium};
use crate::geometry::{Aabb, EPSILON, cell, cell_of};
use crate::nav::survey::bits;
use crate::terrain::Column;

/// The height of a band: one bit of a mask for each block.
const BAND: i32 = 64;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

// Effort is counted in blocks read. One unit of a search's work takes about as long as a walker's node.
const EFFORT_PER_WORK: u64 = 12;
const SQUARE_EFFORT: u64 = 4;
const GAPS_EFFORT: u64 = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// The square's lowest corner in x and z, and the band in y.
    key: IVec3,
    pub low: f64,
    pub high: f64,
    /// A move to a neighbour must be checked, even at a height where the body fits at both ends.
    is_cluttered: bool,
    /// The one found before it on the same square and band.
    sibling: Option<u32>,
}

/// A way into a span, which is open from `low` to `high`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub span: u32,
    pub low: f64,
    pub high: f64,
}

pub(super) type Openings = SmallVec<[Opening; 8]>;

/// One band of one square.
#[derive(Clone, Copy, Debug, Default)]
struct Shaft {
    /// A bit for each height that has been read.
    known: u64,
    last: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Spans {
    pub all: Vec<Span>,
    shafts: FxHashMap<IVec3, Shaft>,
    /// The height at which band 0 starts.
    base: i32,
    /// From a square's corner to its centre.
    half: f64,
    /// The lowest and highest keys that have been looked at.
    seen: Option<(IVec3, IVec3)>,
    effort: u64,
    pub has_met_a_web: bool,
}

impl Spans {
    /// Forgets everything. A search that stays near the height `middle` will keep within one band.
    pub fn reset(&mut self, medium: &Medium, middle: f64) {
        self.all.clear();
        self.shafts.clear();
        (self.base, self.half) = (cell(middle) - BAND / 2, f64::from(medium.size.span()) / 2.0);
        (self.seen, self.effort, self.has_met_a_web) = (None, 0, false);
    }

    pub fn work(&self) -> u32 {
        (self.effort / EFFORT_PER_WORK) as u32
    }

    /// A box round every place for the feet that has been looked at.
    pub fn extent(&self) -> Option<Aabb> {
        let corner = |key: IVec3| self.centre_of(key.xz(), f64::from(self.base + key.y * BAND));
        self.seen.map(|(low, high)| Aabb { min: corner(low), max: corner(high + IVec3::Y) })
    }

    /// The square whose centre is nearest to a point.
    pub fn square_at(&self, point: DVec3) -> IVec2 {
        cell_of(point - self.half + 0.5).xz()
    }

    #[inline]
    fn centre_of(&self, square: IVec2, y: f64) -> DVec3 {
        DVec3::new(f64::from(square.x) + self.half, y, f64::from(square.y) + self.half)
    }

    #[inline]
    pub fn centre(&self, span: u32, y: f64) -> DVec3 {
        self.centre_of(self.all[span as usize].key.xz(), y)
    }

    /// The place in a span that is nearest to a height.
    #[inline]
    pub fn nearest(&self, span: u32, y: f64) -> DVec3 {
        let Span { low, high, .. } = self.all[span as usize];
        self.centre(span, y.max(low).min(high))
    }

    /// Adds the spans of a square that reach between two heights.
    pub fn on_square(&mut self, medium: &Medium, square: IVec2, low: f64, high: f64, found: &mut Openings) {
        let band = |y: f64| (cell(y) - self.base).div_euclid(BAND);
        for band in band(low)..=band(high) {
            self.in_shaft(medium, IVec3::new(square.x, band, square.y), low, high, found);
        }
    }

    /// The ways out of a span.
    pub fn openings(&mut self, medium: &Medium, span: u32) -> Openings {
        let (Span { key, low, high, is_cluttered, .. }, mut found) =
            (self.all[span as usize], Openings::new());
        for side in SIDES {
            self.in_shaft(medium, key + IVec3::new(side.x, 0, side.y), low, high, &mut found);
        }
        if is_cluttered || found.iter().any(|it| self.all[it.span as usize].is_cluttered) {
            for opening in std::mem::take(&mut found) {
                if is_cluttered || self.all[opening.span as usize].is_cluttered {
                    self.effort += GAPS_EFFORT;
                    let ends = [span, opening.span].map(|span| self.centre(span, 0.0));
                    let gaps = medium.gaps(ends, opening.low, opening.high);
                    found.extend(gaps.into_iter().map(|(low, high)| Opening { low, high, ..opening }));
                } else {
                    found.push(opening);
                }
            }
        }
        found
    }

    /// The heights at which a span is cut off by its band, each with the step to the next band.
    #[inline]
    pub fn cuts(&self, span: u32) -> impl Iterator<Item = (f64, i32)> + use<> {
        let Span { key, low, high, .. } = self.all[span as usize];
        let floor = f64::from(self.base + key.y * BAND);
        let ends = [(low == floor, (low, -1)), (high == floor + f64::from(BAND), (high, 1))];
        ends.into_iter().filter_map(|(is_cut, cut)| is_cut.then_some(cut))
    }

    /// The span that goes on from one of [`Self::cuts`].
    pub fn beyond(&mut self, medium: &Medium, span: u32, (y, step): (f64, i32)) -> Option<Opening> {
        let mut found = Openings::new();
        self.in_shaft(medium, self.all[span as usize].key + IVec3::Y * step, y - 0.5, y, &mut found);
        found.into_iter().find(|it| it.high == y).map(|it| Opening { low: y, ..it })
    }

    /// The nearest span that a body can get to in a straight line, and the place in it.
    pub fn entry(&mut self, medium: &Medium, from: DVec3) -> Option<(u32, DVec3)> {
        let (home, mut found) = (self.square_at(from), Openings::new());
        for reach in [0, 1] {
            found.clear();
            for offset in (-reach..=reach).flat_map(|z| (-reach..=reach).map(move |x| IVec2::new(x, z))) {
                self.on_square(medium, home + offset, from.y - 1.0, from.y + 1.0, &mut found);
            }
            let mut places: SmallVec<[_; 8]> =
                found.iter().map(|it| (it.span, self.nearest(it.span, from.y))).collect();
            places.sort_by(|a, b| a.1.distance_squared(from).total_cmp(&b.1.distance_squared(from)));
            for (span, place) in places {
                self.effort += GAPS_EFFORT;
                if medium.is_clear(from, place) {
                    return Some((span, place));
                }
            }
        }
        None
    }

    #[inline]
    fn in_shaft(&mut self, medium: &Medium, key: IVec3, low: f64, high: f64, found: &mut Openings) {
        self.effort += SQUARE_EFFORT;
        let floor = self.base + key.y * BAND;
        let mut shaft = self.shafts.get(&key).copied().unwrap_or_default();
        let wanted = bits(cell(low) - floor, cell(high) + 1 - floor);
        if wanted & !shaft.known != 0 {
            self.seen = Some(self.seen.map_or((key, key), |(low, high)| (low.min(key), high.max(key))));
            self.read(medium, key, wanted, &mut shaft);
            self.shafts.insert(key, shaft);
        }
        let mut next = shaft.last;
        while let Some(span) = next {
            let it = &self.all[span as usize];
            if it.low <= high && it.high >= low {
                found.push(Opening { span, low: it.low.max(low), high: it.high.min(high) });
            }
            next = it.sibling;
        }
    }

    /// Finds the spans at the wanted heights. Each stretch between two shut cells is read once, and whole.
    fn read(&mut self, medium: &Medium, key: IVec3, wanted: u64, shaft: &mut Shaft) {
        let (terrain, side, floor) = (medium.terrain, medium.size.span(), self.base + key.y * BAND);
        let (centre, walls) = (self.centre_of(key.xz(), 0.0), medium.size.walls(terrain));
        let mut columns: SmallVec<[Column; 4]> = SmallVec::new();
        for z in 0..side {
            columns.extend((0..side).filter_map(|x| terrain.column(key.x + x, key.z + z)));
        }
        if columns.len() < (side * side) as usize || !medium.is_within_walls(centre.with_y(walls.min.y)) {
            shaft.known = u64::MAX;
            return;
        }
        let (mut layers, mut has_web) = (2, false);
        let mut fill_at = |y: i32| {
            layers += 1;
            columns.iter().map(|column| column.block(y)).fold(Fill::Open, |fill, block| {
                has_web |= Medium::is_web(block);
                fill.max(medium.fill(block))
            })
        };
        let sky = columns.iter().map(|column| column.ceiling()).fold(i32::MIN, i32::max);
        let end = floor + BAND + cell(medium.size.height) + 1;
        while wanted & !shaft.known != 0 {
            let y = floor + (wanted & !shaft.known).trailing_zeros() as i32;
            let (mut bottom, mut top, mut worst) = (y, y + 1, fill_at(y));
            if worst == Fill::Shut {
                shaft.known |= 1 << (y - floor);
                continue;
            }
            let mut is_open = |y: i32| {
                let fill = fill_at(y);
                worst = if fill == Fill::Shut { worst } else { worst.max(fill) };
                fill != Fill::Shut
            };
            while bottom > floor && is_open(bottom - 1) {
                bottom -= 1;
            }
            while top < end && is_open(top) {
                top = if top >= sky { end } else { top + 1 };
            }
            shaft.known |= bits(bottom - 1 - floor, top + 1 - floor);

            let low = f64::from(bottom).max(walls.min.y);
            let high = (f64::from(top) - medium.draught()).min(f64::from(floor + BAND)).min(walls.max.y);
            // What the cells between do not tell: a fence or heat that rises from below, blocks round a head that is out
            // of the water, and space that is not loaded.
            let rises = |column: &Column| {
                let block = column.block(bottom - 1);
                !block.cube && (block.acts_above || block.boxes.iter().any(|part| part.max.y > 1.0))
            };
            let space = medium.size.at(centre).between_heights(low, high + medium.size.height);
            let is_cluttered = worst == Fill::Clutter
                || columns.iter().any(rises)
                || medium.draught() < medium.size.height
                || terrain.unknown_in(&space).next().is_some();
            let mut add = |(low, high): (f64, f64)| {
                self.all.push(Span { key, low, high: high.max(low), is_cluttered, sibling: shaft.last });
                shaft.last = Some(self.all.len() as u32 - 1);
            };
            if is_cluttered || worst == Fill::Shelf {
                medium.gaps([centre; 2], low, high).into_iter().for_each(add);
                self.effort += GAPS_EFFORT;
            } else if low <= high + EPSILON / 2.0 {
                add((low, high));
            }
        }
        self.has_met_a_web |= has_web;
        self.effort += layers * columns.len() as u64;
    }
}
