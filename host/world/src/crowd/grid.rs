//! Finds the pairs of bodies that may touch.
//!
//! A grid over x and z is wound round a ring of buckets, so memory depends on the number of bodies and not on how
//! far apart they are. The cells of a row take buckets in turn, and rows start a golden section apart, which keeps
//! near ones from meeting. Far cells do share buckets, so each body also has a byte of its x and of its z. Eight of
//! those are tested at once, as one `u64`.

use std::ops::Range;

use super::pairs::Pairs;

/// A cell is `1 << CELL_SHIFT` steps wide. The widest body that fits is one step less, which allows for rounding.
const CELL_SHIFT: u32 = 4;
const BODY_STEPS: u8 = (1 << CELL_SHIFT) - 1;
/// With fewer, the rows round the widest body could share a bucket.
const FEWEST_BUCKETS: usize = 1024;
/// How many bodies one looks at in a row of cells.
pub(super) const MOST_LOOKS: usize = 16;

/// A one in each byte, and the top bit of each.
const BYTES: u64 = u64::MAX / 255;
const TOP_BITS: u64 = BYTES * 0x80;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    ring: Ring,
    /// Bodies are sorted by bucket, and a body's number in that order is its place. This is each bucket's first
    /// place, and then the number of bodies.
    starts: Vec<u32>,
    /// By place, the low seven bits of x and z in steps, with the top bit set. There are eight to spare at the end.
    xs: Vec<u8>,
    zs: Vec<u8>,
}

/// How points are given buckets.
#[derive(Clone, Copy, Debug, Default)]
struct Ring {
    /// Steps for each unit of x or z, with 24 bits after the point.
    scale: i64,
    /// One less than the number of buckets, which is a power of two.
    mask: u32,
    /// The buckets from a cell to the one beside it in the next row.
    row: u32,
}

impl Ring {
    /// A point's x and z in steps.
    #[inline(always)]
    fn steps(self, spot: [i32; 2]) -> [u32; 2] {
        spot.map(|units| ((i64::from(units) * self.scale) >> 24) as u32)
    }

    /// More steps than a distance can span.
    fn reach(self, distance: f64) -> u32 {
        (distance * self.scale as f64 / f64::from(1 << 24)).min(1e6) as u32 + 1
    }

    #[inline(always)]
    fn bucket(self, [x, z]: [u32; 2]) -> u32 {
        (x >> CELL_SHIFT).wrapping_add((z >> CELL_SHIFT).wrapping_mul(self.row)) & self.mask
    }
}

/// A square round a point, in the form that tests eight bodies at once.
#[derive(Clone, Copy)]
struct Square {
    low_x: u64,
    low_z: u64,
    /// Added to an offset from the low corner, it sets the top bit if the offset is past the far side.
    room: u64,
}

impl Square {
    #[inline(always)]
    fn new(centre: [u32; 2], reach: u32) -> Self {
        let [low_x, low_z] = centre.map(|steps| BYTES * u64::from(steps.wrapping_sub(reach) & 0x7f));
        Self { low_x, low_z, room: BYTES * u64::from(0x7f_u32.saturating_sub(2 * reach)) }
    }

    /// A bit for each of eight bodies that may be inside.
    #[inline(always)]
    fn holds(self, xs: u64, zs: u64) -> u8 {
        let past = |coordinates: u64, low: u64| ((coordinates - low) & !TOP_BITS) + self.room;
        let inside = !(past(xs, self.low_x) | past(zs, self.low_z)) & TOP_BITS;
        // The product gathers the eight top bits in its highest byte.
        (inside.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
    }
}

impl Grid {
    /// Sorts `count` numbered points into cells that fit a body `widest` across, and tells `put` each one's place.
    pub fn rebuild(
        &mut self,
        spots: impl Iterator<Item = (usize, [i32; 2])> + Clone,
        count: usize,
        widest: f64,
        mut put: impl FnMut(usize, usize),
    ) {
        let buckets = (count / 4 * 3).max(FEWEST_BUCKETS).next_power_of_two();
        let row = (buckets as f64 * 0.618_034) as u32 | 1;
        let scale = (f64::from(BODY_STEPS) / widest * f64::from(1 << 24)) as i64;
        let ring = Ring { scale, mask: buckets as u32 - 1, row };
        self.ring = ring;
        self.starts.clear();
        self.starts.resize(buckets + 1, 0);
        self.xs.resize(count + 8, 0x80);
        self.zs.resize(count + 8, 0x80);

        // Each bucket is counted in the next one's entry, which then runs from its start to its end as it fills.
        let (next, xs, zs) = (&mut self.starts[1..], &mut self.xs[..], &mut self.zs[..]);
        spots.clone().for_each(|(_, spot)| next[ring.bucket(ring.steps(spot)) as usize] += 1);
        let mut total = 0;
        for start in next.iter_mut() {
            total += std::mem::replace(start, total);
        }
        spots.for_each(|(number, spot)| {
            let steps = ring.steps(spot);
            let start = &mut next[ring.bucket(steps) as usize];
            let place = *start as usize;
            *start += 1;
            (xs[place], zs[place]) = (steps[0] as u8 | 0x80, steps[1] as u8 | 0x80);
            put(number, place);
        });
    }

    fn len(&self) -> u32 {
        self.starts.last().copied().unwrap_or(0)
    }

    /// The places in a run of buckets, in two parts if it wraps round the ring.
    #[inline(always)]
    fn run(&self, first: u32, length: u32) -> (Range<u32>, Option<Range<u32>>) {
        let first = (first & self.ring.mask) as usize;
        let (start, end) = (self.starts[first], first + length as usize);
        match self.starts.get(end) {
            Some(&end) => (start..end, None),
            None => (start..self.len(), Some(0..self.starts[end + 1 - self.starts.len()])),
        }
    }

    /// Pairs each body, from the place `first` on, with those after it in its own cell and the next, and those in the
    /// three cells of the next row. The other half of its neighbours do the same for it.
    ///
    /// It stops when `pairs` is nearly full, and gives the place to go on from.
    #[inline(never)]
    pub fn list_neighbours(
        &self,
        first: usize,
        spots: impl Iterator<Item = [i32; 2]>,
        pairs: &mut Pairs,
    ) -> usize {
        let mut place = first as u32;
        for spot in spots {
            let steps = self.ring.steps(spot);
            let (bucket, square) = (self.ring.bucket(steps), Square::new(steps, BODY_STEPS.into()));
            let (own_row, wrapped) = self.run(bucket, 2);
            self.list_run(place, square, (place + 1..own_row.end, wrapped), pairs);
            self.list_run(place, square, self.run(bucket + self.ring.row - 1, 3), pairs);
            place += 1;
            if pairs.is_nearly_full() {
                break;
            }
        }
        place as usize
    }

    /// Pairs a body with those within `reach` of it, which is at most 4 blocks.
    pub fn list_within(&self, place: u32, spot: [i32; 2], reach: f64, pairs: &mut Pairs) {
        let (steps, reach) = (self.ring.steps(spot), self.ring.reach(reach));
        let square = Square::new(steps, reach);
        self.runs_around(steps, reach).for_each(|run| self.list_run(place, square, run, pairs));
    }

    /// The run of each row of cells that is within `reach` steps of a point.
    #[inline]
    fn runs_around(
        &self,
        steps: [u32; 2],
        reach: u32,
    ) -> impl Iterator<Item = (Range<u32>, Option<Range<u32>>)> {
        let low = steps.map(|steps| steps.wrapping_sub(reach));
        let [columns, rows] = low.map(|low| ((low % (1 << CELL_SHIFT) + 2 * reach) >> CELL_SHIFT) + 1);
        let first = self.ring.bucket(low);
        (0..rows).map(move |row| self.run(first.wrapping_add(row.wrapping_mul(self.ring.row)), columns))
    }

    #[inline(always)]
    fn list_run(
        &self,
        place: u32,
        square: Square,
        (places, wrapped): (Range<u32>, Option<Range<u32>>),
        pairs: &mut Pairs,
    ) {
        if places.end - places.start <= 8 && wrapped.is_none() {
            self.list_eight(place, square, places, pairs);
        } else {
            self.list_many(place, square, places, pairs);
            wrapped.into_iter().for_each(|places| self.list_many(place, square, places, pairs));
        }
    }

    #[inline(never)]
    fn list_many(&self, place: u32, square: Square, places: Range<u32>, pairs: &mut Pairs) {
        // In a dense heap each body samples different neighbours.
        let spare = places.len().saturating_sub(MOST_LOOKS) as u32;
        let first = places.start + place.checked_rem(spare).unwrap_or(0);
        let end = first + (places.end - places.start - spare);
        (first..end)
            .step_by(8)
            .for_each(|first| self.list_eight(place, square, first..end.min(first + 8), pairs));
    }

    #[inline(always)]
    fn list_eight(&self, place: u32, square: Square, places: Range<u32>, pairs: &mut Pairs) {
        let eight = |bytes: &[u8]| {
            bytes[places.start as usize..].first_chunk().map_or(TOP_BITS, |&eight| u64::from_le_bytes(eight))
        };
        let in_run = ((1_u32 << (places.end - places.start)) - 1) as u8;
        pairs.add(place, places.start, square.holds(eight(&self.xs), eight(&self.zs)) & in_run);
    }

    /// Visits the place of each body within `reach` of a point in x and z once, and some others.
    pub fn for_each_near(&self, spot: [i32; 2], reach: f64, mut visit: impl FnMut(usize)) {
        let reach = self.ring.reach(reach);
        let cells = u64::from((2 * reach) >> CELL_SHIFT) + 2;
        // Two of `n` rows start about a third of an `n`th of the ring apart or more, so below this no runs overlap.
        if cells * cells > u64::from(self.ring.mask / 4) || cells > 64 {
            return (0..self.len() as usize).for_each(visit);
        }
        for (places, wrapped) in self.runs_around(self.ring.steps(spot), reach) {
            places.chain(wrapped.into_iter().flatten()).for_each(|place| visit(place as usize));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_of_a_query_share_no_bucket() {
        for buckets in (10..23).map(|power| 1 << power) {
            let mut grid = Grid::default();
            grid.rebuild(std::iter::empty(), buckets, 64.0, |_, _| {});
            let Ring { mask, row, .. } = grid.ring;
            let cells = (mask / 4).isqrt().min(64);
            let gaps = (1..cells).map(|n| (n * row) & mask).map(|gap| gap.min(mask + 1 - gap));
            assert!(cells >= 15 && gaps.min().unwrap() >= cells, "{buckets}");
        }
    }
}
