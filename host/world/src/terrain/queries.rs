//! Reads the blocks of a column or a box.

use glam::IVec3;

use super::masks::PackedMasks;
use super::{Block, SIDE, Terrain, chunk_key, column_index};
use crate::geometry::Aabb;

pub(crate) enum Stratum<'a> {
    Cubes(Aabb),
    Other(IVec3, &'a Block),
}

impl Terrain {
    /// The highest block at a column that is not air, with its height.
    pub fn top(&self, x: i32, z: i32) -> Option<(i32, &Block)> {
        let column = self.column(x, z)?;
        let heights = column.chunk.sections().iter().flat_map(|it| it.bottom()..it.bottom() + SIDE);
        heights.rev().map(|y| (y, column.block(y))).find(|(_, block)| !block.is_air())
    }

    /// Visits the blocks that are in some masks, in the cells that a region overlaps, and any fence that rises into them.
    #[inline]
    fn for_each_picked<'a>(
        &'a self,
        region: &Aabb,
        pick: impl Fn(PackedMasks) -> u16,
        mut visit: impl FnMut(IVec3, &'a Block),
    ) {
        let (low, high) = region.cells();
        for z in low.z.max(self.low.z)..self.high.z.min(high.z + 1) {
            for x in low.x.max(self.low.x)..self.high.x.min(high.x + 1) {
                let Some(chunk) = self.chunks.get(chunk_key(x, z)) else { continue };
                let column = column_index(x, z);
                if low.y >= self.top_of(chunk, column).clear {
                    continue;
                }
                for section in
                    chunk.sections_from((low.y - 1) >> 4).iter().take_while(|it| it.bottom() <= high.y)
                {
                    let packed = self.section_masks(section).column(column);
                    let from = |y: i32| (u32::MAX << (y - section.bottom()).clamp(0, SIDE)) as u16;
                    let mut cells =
                        (pick(packed) & from(low.y) | packed.other() & from(low.y - 1)) & !from(high.y + 1);
                    while cells != 0 {
                        let y = section.bottom() + cells.trailing_zeros() as i32;
                        cells &= cells - 1;
                        let block = &self.palette[section.get(column, y).index()];
                        if y >= low.y || block.tall {
                            visit(IVec3::new(x, y, z), block);
                        }
                    }
                }
            }
        }
    }

    /// Visits each block that is not vacant in the cells that a region overlaps, and any fence that rises into them.
    #[inline]
    pub(crate) fn for_each_block<'a>(&'a self, region: &Aabb, visit: impl FnMut(IVec3, &'a Block)) {
        self.for_each_picked(region, PackedMasks::occupied, visit);
    }

    /// Like [`Self::for_each_block`], but leaves out plain cubes, and may leave out plain floor that the region
    /// only stands on.
    #[inline]
    pub(crate) fn for_each_but_cubes<'a>(&'a self, region: &Aabb, visit: impl FnMut(IVec3, &'a Block)) {
        // Most bodies stand on plain floor under the open sky.
        let (low, high) = region.cells();
        let is_on_top = |x, z| {
            let floor = self
                .chunks
                .get(chunk_key(x, z))
                .and_then(|chunk| self.top_of(chunk, column_index(x, z)).floor);
            floor.is_some_and(|floor| f64::from(floor) <= (region.min.y + 0.001) * 16.0)
        };
        if !(low.z..high.z + 1).all(|z| (low.x..high.x + 1).all(|x| is_on_top(x, z))) {
            self.for_each_picked(region, PackedMasks::active, visit);
        }
    }

    /// Like [`Self::for_each_block`], but leaves out plain water, and cubes that have another on top.
    #[inline]
    pub(crate) fn for_each_top<'a>(&'a self, region: &Aabb, visit: impl FnMut(IVec3, &'a Block)) {
        self.for_each_picked(region, |packed| packed.cube() & !(packed.cube() >> 1) | packed.other(), visit);
    }

    /// Like [`Self::for_each_block`], but a stack of plain cubes is given as one box.
    pub(crate) fn for_each_in_shaft<'a>(&'a self, region: &Aabb, mut visit: impl FnMut(Stratum<'a>)) {
        let mut stack: Option<Aabb> = None;
        self.for_each_block(region, |at, block| match &mut stack {
            _ if !block.cube => visit(Stratum::Other(at, block)),
            Some(stack) if stack.min.with_y(stack.max.y) == at.as_dvec3() => stack.max.y += 1.0,
            _ => stack
                .replace(Aabb::UNIT.shifted(at.as_dvec3()))
                .into_iter()
                .for_each(|it| visit(Stratum::Cubes(it))),
        });
        stack.into_iter().for_each(|stack| visit(Stratum::Cubes(stack)));
    }
}
