//! Structure files (`.nbt`): a palette, and a list of the cells that are set.

use glam::IVec3;
use serde::Deserialize;

use super::compound::from_compound;
use super::nbt::Document;
use super::records::{BlockData, BlockState};
use super::site::{Palette, Site};
use super::{Build, BuildError};
use crate::Content;

/// That of Minecraft 1.12.2.
const LAST_WITH_OLD_NAMES: i32 = 1343;

#[derive(Deserialize)]
struct Structure {
    #[serde(rename = "DataVersion")]
    data_version: Option<i32>,
    size: Vec<i32>,
    palette: Option<Vec<BlockState>>,
    /// Variants for the game to choose from. The first is used.
    #[serde(default)]
    palettes: Vec<Vec<BlockState>>,
    blocks: Vec<Block>,
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a block")]
struct Block {
    pos: Vec<i32>,
    state: u32,
    #[serde(default)]
    nbt: BlockData,
}

from_compound!(Block);

pub(super) fn read(content: &Content, document: &Document) -> Result<Build, BuildError> {
    let structure: Structure = document.read()?;
    let mut site = Site::new(content, vector("the size", &structure.size)?.into())?;
    let mut states = structure.palette.or(structure.palettes.into_iter().next()).unwrap_or_default();
    if structure.data_version.is_some_and(|version| version <= LAST_WITH_OLD_NAMES) {
        states.iter_mut().for_each(BlockState::modernise);
    }
    let mut palette = Palette::of_states(&states);
    for block in structure.blocks {
        let at = vector("a block's position", &block.pos)?;
        site.place(at, &mut palette, block.state.into())?;
        site.stock(at, block.nbt.items)?;
    }
    site.finish()
}

/// An array would do for serde, but fastnbt would then leave a longer list half read and lose its place.
fn vector(what: &str, numbers: &[i32]) -> Result<IVec3, BuildError> {
    match *numbers {
        [x, y, z] => Ok(IVec3::new(x, y, z)),
        _ => Err(BuildError::Corrupt(format!("{what} is not three numbers"))),
    }
}
