//! The terrain that a build goes into.

use std::collections::BTreeSet;

use glam::{I64Vec3, IVec3};
use rustc_hash::FxHashMap;

use super::records::{BlockState, Items};
use super::{Build, BuildError, MAX_CELLS, old_states, refused};
use crate::{BlockId, Content, Terrain};

/// The air above a build: room for the tallest body to stand on its roof.
const HEADROOM: i32 = 8;
const FLOOR: IVec3 = IVec3::Y;

pub(super) fn volume(size: I64Vec3) -> u64 {
    size.to_array().into_iter().map(i64::unsigned_abs).fold(1, u64::saturating_mul)
}

pub(super) fn check_cells(count: u64) -> Result<(), BuildError> {
    if count > MAX_CELLS {
        return Err(BuildError::TooLarge(format!("it has {count} cells, and the limit is {MAX_CELLS}")));
    }
    Ok(())
}

/// Every cell of a box, in the order that files store them: x changes fastest, then z, then y.
pub(super) fn cells(size: IVec3) -> impl Iterator<Item = IVec3> {
    (0..size.y)
        .flat_map(move |y| (0..size.z).flat_map(move |z| (0..size.x).map(move |x| IVec3::new(x, y, z))))
}

/// A file's block states by index. One is looked up when first placed, so an unused entry is never reported.
pub(super) struct Palette(FxHashMap<u64, (String, Option<BlockId>)>);

impl Palette {
    /// `data_version` is that of the game that wrote the file, if the file gives it.
    pub(super) fn new(states: Vec<(u64, String)>, data_version: Option<i32>) -> Result<Self, BuildError> {
        old_states::refuse(states.iter().map(|(_, state)| state.as_str()), data_version)?;
        // Like air, a void leaves what an overlapping region has placed.
        let plain =
            |state: String| if state == "minecraft:structure_void" { "air".to_owned() } else { state };
        Ok(Self(states.into_iter().map(|(index, state)| (index, (plain(state), None))).collect()))
    }

    pub(super) fn of_states(states: Vec<BlockState>, data_version: Option<i32>) -> Result<Self, BuildError> {
        Self::new((0..).zip(states.into_iter().map(|state| state.0)).collect(), data_version)
    }
}

/// A build under construction. Positions count from the build's lowest corner.
pub(super) struct Site<'a> {
    content: &'a Content,
    terrain: Terrain,
    size: IVec3,
    unknown_blocks: BTreeSet<String>,
}

impl<'a> Site<'a> {
    pub(super) fn new(content: &'a Content, size: I64Vec3) -> Result<Self, BuildError> {
        if size.min_element() < 1 {
            return Err(BuildError::Corrupt(format!("its size is {size}")));
        }
        let margin = IVec3::Y * HEADROOM + FLOOR;
        let most = Terrain::MAX_SIZE - margin;
        if size.cmpgt(most.into()).any() {
            return Err(BuildError::TooLarge(format!("its size is {size}, and the limit is {most}")));
        }
        check_cells(volume(size))?;
        let size = size.as_ivec3();
        let terrain = Terrain::flat(content, size + margin).map_err(refused)?;
        Ok(Self { content, terrain, size, unknown_blocks: BTreeSet::new() })
    }

    pub(super) fn size(&self) -> IVec3 {
        self.size
    }

    fn holds(&self, at: IVec3) -> bool {
        at.cmpge(IVec3::ZERO).all() && at.cmplt(self.size).all()
    }

    pub(super) fn place(&mut self, at: IVec3, palette: &mut Palette, index: u64) -> Result<(), BuildError> {
        self.place_row(at, 1, palette, index)
    }

    /// Places `length` cells of one block, from `at` along x.
    pub(super) fn place_row(
        &mut self,
        at: IVec3,
        length: i32,
        palette: &mut Palette,
        index: u64,
    ) -> Result<(), BuildError> {
        if !self.holds(at) {
            return Err(BuildError::Corrupt(format!("a block at {at} is outside its size, {}", self.size)));
        }
        let missing =
            || BuildError::Corrupt(format!("cell {at} has block {index}, which is not in the palette"));
        let (state, id) = palette.0.get_mut(&index).ok_or_else(missing)?;
        let (block, first_use_of_unknown) = match *id {
            Some(block) => (block, false),
            None => self
                .terrain
                .intern_block(self.content, state)
                .map(|(id, known)| (id, !known))
                .map_err(refused)?,
        };
        *id = Some(block);
        // Air is there already, and must not clear what an overlapping region placed.
        if block != BlockId::AIR {
            self.terrain.paint_row(at + FLOOR, length, block).map_err(refused)?;
        }
        if first_use_of_unknown {
            self.unknown_blocks.extend(self.terrain.block(at + FLOOR).map(|block| block.name().to_owned()));
        }
        Ok(())
    }

    /// Puts items in a block that has been placed. Editors leave stray block entities behind; those are dropped.
    pub(super) fn put_items(&mut self, at: IVec3, Items(items): Items) -> Result<(), BuildError> {
        if items.is_empty() || !self.holds(at) {
            return Ok(());
        }
        if self.terrain.block(at + FLOOR).is_some_and(|block| !block.is_air()) {
            self.terrain.set_container(at + FLOOR, items).map_err(refused)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Build, BuildError> {
        self.terrain.finish_painting();
        Ok(Build {
            terrain: self.terrain,
            size: self.size,
            unknown_blocks: self.unknown_blocks.into_iter().collect(),
        })
    }
}
