//! Reads the blocks of a column or a box.

use glam::IVec3;

use super::{Block, Column, SIDE, Terrain};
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

    /// Visits what is not vacant in a column, from the height `low` to `high`.
    #[inline]
    fn for_each_in_column<'a>(
        &self,
        column: Column<'a>,
        low: i32,
        high: i32,
        mut visit: impl FnMut(i32, &'a Block),
    ) {
        let high = high.min(self.surface(column.chunk).top(column.index).clear - 1);
        if high < low {
            return;
        }
        for section in column.chunk.sections_from(low >> 4).iter().take_while(|it| it.bottom() <= high) {
            for y in low.max(section.bottom())..(high + 1).min(section.bottom() + SIDE) {
                let block = &column.palette[section.get(column.index, y).index()];
                if !block.vacant {
                    visit(y, block);
                }
            }
        }
    }

    /// Visits each block that is not vacant in the cells that a region overlaps, and any fence that rises into them.
    #[inline]
    pub(crate) fn for_each_block<'a>(&'a self, region: &Aabb, mut visit: impl FnMut(IVec3, &'a Block)) {
        let (low, high) = region.cells();
        for z in low.z.max(self.low.z)..self.high.z.min(high.z + 1) {
            for x in low.x.max(self.low.x)..self.high.x.min(high.x + 1) {
                let Some(column) = self.column(x, z) else { continue };
                self.for_each_in_column(column, low.y - 1, high.y, |y, block| {
                    if y >= low.y || block.tall {
                        visit(IVec3::new(x, y, z), block);
                    }
                });
            }
        }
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
