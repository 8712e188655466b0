//! Columns of blocks as bits, so that light and search deal with a whole column in one operation.

use glam::IVec3;

use super::section::{Layer, Section};
use super::{AREA, Block, Chunk, SIDE, Terrain, chunk_key, column_index};

/// What 64 cells of a column hold, with the lowest cell in the lowest bit. A cell is in at most one of `cube`,
/// `water` and `other`, and is vacant if it is in none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Masks {
    pub cube: u64,
    /// Water, and nothing else that matters to a body.
    pub water: u64,
    /// What needs a closer look, and what is unknown or outside the world.
    pub other: u64,
    /// What stops light.
    pub shade: u64,
}

/// The four masks of 16 cells, side by side in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct PackedMasks(u64);

#[derive(Clone, Debug)]
pub(super) enum SectionMasks {
    /// The same in every column.
    Uniform(PackedMasks),
    Mixed(Box<[PackedMasks; AREA]>),
}

impl PackedMasks {
    const UNKNOWN: Self = Self(u64::MAX << 32);

    fn of(block: &Block) -> u64 {
        let hinders = block.is_solid() || block.is_hazard() || block.drag > 0.0;
        let water = block.is_water() && !(hinders || block.climbable || block.platform || block.may_be_rung);
        let other = !(block.vacant || block.cube || water);
        u64::from(block.cube)
            | u64::from(water) << 16
            | u64::from(other) << 32
            | u64::from(block.blocks_light) << 48
    }

    #[inline]
    pub fn occupied(self) -> u16 {
        (self.0 | self.0 >> 16 | self.0 >> 32) as u16
    }

    #[inline]
    pub fn cube(self) -> u16 {
        self.0 as u16
    }

    #[inline]
    pub fn other(self) -> u16 {
        (self.0 >> 32) as u16
    }

    /// What may do more to a body than stop it.
    #[inline]
    pub fn active(self) -> u16 {
        (self.0 >> 16 | self.0 >> 32) as u16
    }

    #[inline]
    pub fn shade(self) -> u16 {
        (self.0 >> 48) as u16
    }
}

impl SectionMasks {
    #[inline]
    pub fn column(&self, column: usize) -> PackedMasks {
        match self {
            Self::Uniform(packed) => *packed,
            Self::Mixed(columns) => columns[column],
        }
    }
}

impl Terrain {
    #[inline]
    pub(super) fn section_masks<'a>(&self, section: &'a Section) -> &'a SectionMasks {
        section.masks.get_or_init(|| self.work_out_masks(section))
    }

    #[cold]
    fn work_out_masks(&self, section: &Section) -> SectionMasks {
        let (mut common, mut columns) = (0, [PackedMasks(0); AREA]);
        for y in 0..SIDE {
            match section.layer(y) {
                Layer::Uniform(id) => common |= PackedMasks::of(&self.palette[id.index()]) << y,
                Layer::Mixed(ids) => {
                    for (packed, id) in columns.iter_mut().zip(ids) {
                        packed.0 |= PackedMasks::of(&self.palette[id.index()]) << y;
                    }
                }
            }
        }
        columns.iter_mut().for_each(|packed| packed.0 |= common);
        match columns == [columns[0]; AREA] {
            true => SectionMasks::Uniform(columns[0]),
            false => SectionMasks::Mixed(Box::new(columns)),
        }
    }

    /// The masks of the 16 cells of a column from a height up. What is unknown counts as air.
    #[inline]
    pub(super) fn masks_from(&self, chunk: &Chunk, column: usize, y: i32) -> PackedMasks {
        const EACH_MASK: u64 = 0x0001_0001_0001_0001;
        let (mut packed, shift) = ([0; 2], y & 15);
        for section in chunk.sections_from(y >> 4).iter().take(2) {
            if let Some(packed) = packed.get_mut((section.level - (y >> 4)) as usize) {
                *packed = self.section_masks(section).column(column).0;
            }
        }
        let lower = EACH_MASK * (0xffff >> shift);
        PackedMasks(packed[0] >> shift & lower | packed[1] << (16 - shift) & !lower)
    }

    /// The height of the highest cell of a column that is in some of its masks.
    pub(super) fn highest(
        &self,
        chunk: &Chunk,
        column: usize,
        pick: impl Fn(PackedMasks) -> u16,
    ) -> Option<i32> {
        chunk.sections().iter().rev().find_map(|section| {
            Some(section.bottom() + pick(self.section_masks(section).column(column)).checked_ilog2()? as i32)
        })
    }

    /// The masks of a square of columns, row by row. They start at `corner`, whose height is a multiple of 16.
    /// Only the heights from `low` to `high` are sure to be read, and the rest may count as unknown.
    pub(crate) fn masks(&self, corner: IVec3, side: i32, (low, high): (i32, i32)) -> Vec<Masks> {
        const UNKNOWN: &SectionMasks = &SectionMasks::Uniform(PackedMasks::UNKNOWN);
        const AIR: &SectionMasks = &SectionMasks::Uniform(PackedMasks(0));
        let underworld = 1_u64.unbounded_shl((self.low.y - corner.y).max(0) as u32).wrapping_sub(1);
        let mut all = Vec::with_capacity((side * side) as usize);
        let (mut key, mut stack) = (None, [UNKNOWN; 4]);
        for (x, z) in
            (corner.z..corner.z + side).flat_map(|z| (corner.x..corner.x + side).map(move |x| (x, z)))
        {
            if key.replace(chunk_key(x, z)) != Some(chunk_key(x, z)) {
                let chunk = self.chunks.get(chunk_key(x, z));
                stack = std::array::from_fn(|n| {
                    let level = (corner.y >> 4) + n as i32;
                    let chunk =
                        chunk.filter(|chunk| (low >> 4..=high >> 4).contains(&level) && chunk.knows(level));
                    chunk.map_or(UNKNOWN, |chunk| {
                        chunk.section(level).map_or(AIR, |it| self.section_masks(it))
                    })
                });
            }
            let stack = if x < self.high.x && z < self.high.z { stack } else { [UNKNOWN; 4] };
            let [a, b, c, d] = stack.map(|masks| masks.column(column_index(x, z)).0);
            let [cube, water, other, shade] = [0, 16, 32, 48].map(|shift| {
                a >> shift & 0xffff
                    | (b >> shift & 0xffff) << 16
                    | (c >> shift & 0xffff) << 32
                    | d >> shift << 48
            });
            all.push(Masks { cube, water, other: other | underworld, shade: shade | underworld });
        }
        all
    }
}
