//! Questions about a part of the terrain.

use glam::{DVec3, IVec2, IVec3};

use super::{Block, SIDE, Terrain, chunk_origin, keys_between};
use crate::geometry::Aabb;

/// Testing a type of block, or ranking a match, takes about as long as reading this many cells.
const CELLS_FOR_A_TEST: usize = 16;

pub(crate) enum Stratum<'a> {
    Cubes(Aabb),
    Other(IVec3, &'a Block),
}

impl Terrain {
    /// The highest block at a column that is not air, with its height.
    pub fn top(&self, x: i32, z: i32) -> Option<(i32, &Block)> {
        let column = self.column(x, z)?;
        (self.low.y..column.ceiling()).rev().map(|y| (y, column.block(y))).find(|(_, block)| !block.is_air())
    }

    /// The wanted block whose centre is nearest, within a radius. Ties go to the lowest x, then y, then z.
    #[doc(hidden)]
    pub fn nearest_block(
        &self,
        centre: DVec3,
        radius: f64,
        wanted: impl Fn(&Block) -> bool,
    ) -> Option<IVec3> {
        self.nearest_blocks(centre, radius, 1, wanted, |_| true).0.pop()
    }

    /// Up to `most` wanted blocks at places that are `available`, in the order of [`Self::nearest_block`];
    /// and the work that it took, in cells read.
    #[doc(hidden)]
    pub fn nearest_blocks(
        &self,
        centre: DVec3,
        radius: f64,
        most: usize,
        wanted: impl Fn(&Block) -> bool,
        available: impl Fn(IVec3) -> bool,
    ) -> (Vec<IVec3>, usize) {
        if !(centre.is_finite() && radius >= 0.0 && most > 0) {
            return (Vec::new(), 0);
        }
        let (low, high) = (self.nearest_cell(centre - radius), self.nearest_cell(centre + radius));
        let extent = |key: IVec2| {
            let origin = chunk_origin(key);
            (origin.with_y(low.y).max(low), (origin + SIDE - 1).with_y(high.y).min(high))
        };
        let gap = |(low, high): (IVec3, IVec3)| {
            centre.distance_squared(centre.clamp(low.as_dvec3(), (high + 1).as_dvec3()))
        };
        let mut keys: Vec<_> =
            self.loaded_between(low, high).into_iter().map(|key| (gap(extent(key)), key)).collect();
        keys.sort_by(|a, b| a.0.total_cmp(&b.0));

        // Only what is nearer than `bound` can still get into `best`.
        let (mut best, mut bound, mut work) = (Vec::new(), (radius * radius, [i32::MAX; 3]), 0);
        for (gap, key) in keys {
            if gap > bound.0 {
                break;
            }
            let Some(chunk) = self.chunks.get(key) else { continue };
            let distinct = chunk.distinct_blocks().iter().copied();
            let ids: Vec<_> = distinct.filter(|id| wanted(&self.palette[id.index()])).collect();
            work += CELLS_FOR_A_TEST * (1 + chunk.distinct_blocks().len());
            let Some(&first) = ids.first() else { continue };
            let (low, high) = extent(key);
            let top = if first == super::BlockId::AIR { high.y } else { high.y.min(chunk.ceiling() - 1) };
            work += (high.with_y(top) - low + 1).max(IVec3::ZERO).element_product() as usize;
            for y in low.y..=top {
                for (x, z) in (low.z..=high.z).flat_map(|z| (low.x..=high.x).map(move |x| (x, z))) {
                    if ids.binary_search(&chunk.get(super::column_index(x, z), y)).is_ok() {
                        let found =
                            (centre.distance_squared(IVec3::new(x, y, z).as_dvec3() + 0.5), [x, y, z]);
                        work += CELLS_FOR_A_TEST;
                        if found < bound && available(IVec3::new(x, y, z)) {
                            best.insert(best.partition_point(|nearer| *nearer < found), found);
                            best.truncate(most);
                            bound = best.get(most - 1).copied().unwrap_or(bound);
                        }
                    }
                }
            }
        }
        (best.into_iter().map(|(_, at)| IVec3::from(at)).collect(), work)
    }

    /// Where a chunk and all those round it are the same plain layers, a value that stands for those layers.
    pub(crate) fn strata_around(&self, key: IVec2) -> Option<&[u32]> {
        let (low, high) = (chunk_origin(key - 1), chunk_origin(key + 2) - 1);
        let strata = |key| self.chunks.get(key)?.strata();
        let same = self.holds(high.with_y(self.low.y))
            && keys_between(low, high).all(|other| strata(other) == strata(key));
        strata(key).filter(|_| same)
    }

    /// The loaded chunks that hold any column from `low` to `high`, row by row. Empty space costs nothing.
    fn loaded_between(&self, low: IVec3, high: IVec3) -> Vec<IVec2> {
        let (first, last) = (Self::chunk_at(low), Self::chunk_at(high));
        if (last - first + 1).as_i64vec2().element_product() <= self.chunks.len() as i64 {
            return keys_between(low, high).filter(|&key| self.is_loaded(key)).collect();
        }
        self.loaded_chunks().into_iter().filter(|&key| key.clamp(first, last) == key).collect()
    }

    /// Visits each block that is not vacant in the cells that a region overlaps, and any fence that rises into them.
    #[inline]
    pub(crate) fn for_each_block<'a>(&'a self, region: &Aabb, mut visit: impl FnMut(IVec3, &'a Block)) {
        let (low, high) = region.cells();
        for z in low.z.max(self.low.z)..self.high.z.min(high.z + 1) {
            for x in low.x.max(self.low.x)..self.high.x.min(high.x + 1) {
                let Some(column) = self.column(x, z) else { continue };
                let clear = i32::from(self.surface(column.chunk).top(column.index).clear);
                for y in (low.y - 1).max(self.low.y)..clear.min(high.y + 1) {
                    let block = column.block(y);
                    if !block.vacant && (y >= low.y || block.tall) {
                        visit(IVec3::new(x, y, z), block);
                    }
                }
            }
        }
    }

    /// Visits what is not vacant in the whole height of the columns under a region. A stack of plain cubes is
    /// given as one box, and any other block with its position.
    pub(crate) fn for_each_in_shaft<'a>(&'a self, region: &Aabb, mut visit: impl FnMut(Stratum<'a>)) {
        let (low, high) = region.cells();
        for (x, z) in (low.z..high.z + 1).flat_map(|z| (low.x..high.x + 1).map(move |x| (x, z))) {
            let Some(column) = self.column(x, z) else { continue };
            let (mut y, end) = (self.low.y, self.surface(column.chunk).top(column.index).clear.into());
            while y < end {
                let (at, block) = (IVec3::new(x, y, z), column.block(y));
                y += 1;
                if block.cube {
                    y = (y..end).find(|&y| !column.block(y).cube).unwrap_or(end);
                    visit(Stratum::Cubes(Aabb { min: at.as_dvec3(), max: (at + 1).with_y(y).as_dvec3() }));
                } else if !block.vacant {
                    visit(Stratum::Other(at, block));
                }
            }
        }
    }
}
