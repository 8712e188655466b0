//! Finds the bodies near a point.

use std::ops::Range;

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use crate::Body;
use crate::geometry::{FURTHEST_CELL, bounded, cell};

const FEWEST_BUCKETS: usize = 1024;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Entry {
    position: DVec3,
    id: u32,
}

/// A snapshot of where bodies are. Its memory and time depend on their number, not on how far apart they are.
///
/// A grid over x and z is wound round a ring of buckets. The cells of a row take buckets in turn, so a query
/// reads one run of entries for each row. Rows start a golden section apart, which keeps near ones from meeting.
#[derive(Clone, Debug)]
pub struct SpatialIndex {
    cells_per_block: f64,
    /// Grouped by bucket.
    entries: Vec<Entry>,
    /// Where each bucket starts in `entries`, and where the last ends.
    starts: Vec<u32>,
    unsorted: Vec<Entry>,
    buckets_of_unsorted: Vec<u32>,
}

impl Default for SpatialIndex {
    fn default() -> Self {
        Self::new(4.0)
    }
}

impl SpatialIndex {
    /// An empty index. Queries are quickest when `cell_size` is near their radius.
    pub fn new(cell_size: f64) -> Self {
        let (entries, unsorted, buckets_of_unsorted) = Default::default();
        let (cells_per_block, starts) = (1.0 / bounded(cell_size, 0.5, 4096.0), vec![0; FEWEST_BUCKETS + 1]);
        Self { cells_per_block, entries, starts, unsorted, buckets_of_unsorted }
    }

    /// Replaces its contents, reusing its memory.
    pub fn rebuild<'a>(&mut self, bodies: impl Iterator<Item = (u32, &'a Body)>) {
        self.unsorted.clear();
        let placed = bodies.filter(|(_, body)| body.position.is_finite());
        placed.for_each(|(id, body)| self.unsorted.push(Entry { position: body.position, id }));
        self.sort_into_buckets();
    }

    fn sort_into_buckets(&mut self) {
        // An odd number, so that bodies a round number of blocks apart do not all share a bucket.
        let count = (2 * self.unsorted.len()).max(FEWEST_BUCKETS) | 1;
        self.starts.clear();
        self.starts.resize(count + 1, 0);
        let mut buckets = std::mem::take(&mut self.buckets_of_unsorted);
        buckets.clear();
        buckets
            .extend(self.unsorted.iter().map(|entry| self.bucket(self.cell_at(entry.position.xz())) as u32));
        buckets.iter().for_each(|&bucket| self.starts[bucket as usize] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(self.unsorted.len(), Entry::default());
        for (entry, &bucket) in self.unsorted.iter().zip(&buckets).rev() {
            let start = &mut self.starts[bucket as usize];
            *start -= 1;
            self.entries[*start as usize] = *entry;
        }
        self.buckets_of_unsorted = buckets;
    }

    #[inline]
    fn cell_at(&self, point: DVec2) -> IVec2 {
        let scaled = point * self.cells_per_block;
        IVec2::new(cell(scaled.x), cell(scaled.y))
    }

    #[inline]
    fn bucket_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn bucket(&self, cell: IVec2) -> usize {
        let count = self.bucket_count() as u32;
        let row = (u64::from((cell.y as u32).wrapping_mul(0x9e37_79b9)) * u64::from(count)) >> 32;
        ((row as u32 + (cell.x + FURTHEST_CELL) as u32) % count) as usize
    }

    /// Visits runs of buckets that between them hold each body within `reach` in x and z, once.
    #[inline(always)]
    fn for_each_run(&self, centre: DVec2, reach: f64, mut visit: impl FnMut(Range<usize>)) {
        let (low, high) = (self.cell_at(centre - reach), self.cell_at(centre + reach));
        let (extent, count) = (high - low + 1, self.bucket_count());
        // Two of `n` rows start at least a third of an `n`th of the ring apart.
        if extent.y as usize > self.entries.len()
            || (extent.x as u64 + 1) * extent.y as u64 > count as u64 / 3
        {
            return visit(0..count);
        }
        for z in low.y..high.y + 1 {
            let first = self.bucket(IVec2::new(low.x, z));
            let end = first + extent.x as usize;
            visit(first..end.min(count));
            if end > count {
                visit(0..end - count);
            }
        }
    }

    #[inline]
    fn entries_in(&self, buckets: &Range<usize>) -> &[Entry] {
        &self.entries[self.starts[buckets.start] as usize..self.starts[buckets.end] as usize]
    }

    /// Visits each body whose feet are within `radius`, with its id and distance squared, in a repeatable order.
    pub fn for_each_within(&self, centre: DVec3, radius: f64, mut visit: impl FnMut(u32, f64)) {
        if centre.is_finite() && radius >= 0.0 {
            self.for_each_run(centre.xz(), radius, |buckets| {
                for entry in self.entries_in(&buckets) {
                    let squared = entry.position.distance_squared(centre);
                    if squared <= radius * radius {
                        visit(entry.id, squared);
                    }
                }
            });
        }
    }

    /// How many rows of cells and bodies a query of this radius looks at, for a caller that keeps a budget.
    #[inline]
    pub fn work_within(&self, centre: DVec3, radius: f64) -> usize {
        let mut work = 0;
        if centre.is_finite() && radius >= 0.0 {
            self.for_each_run(centre.xz(), radius, |buckets| work += 1 + self.entries_in(&buckets).len());
        }
        work
    }

    /// The nearest accepted body within `radius`; ties go to the lower id. Only improvements are put to `accept`.
    #[inline]
    pub fn nearest(&self, centre: DVec3, radius: f64, mut accept: impl FnMut(u32) -> bool) -> Option<u32> {
        let mut best = None;
        self.for_each_within(centre, radius, |id, squared| {
            if best.is_none_or(|best| (squared, id) < best) && accept(id) {
                best = Some((squared, id));
            }
        });
        best.map(|(_, id)| id)
    }
}
