//! Structure files (`.nbt`): a palette, and a list of the cells that are set.

use glam::IVec3;
use serde::Deserialize;

use super::compound::from_compound;
use super::nbt::Document;
use super::records::{BlockData, BlockState};
use super::site::{Palette, Site};
use super::{Build, BuildError};
use crate::Content;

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
    let states = structure.palette.or(structure.palettes.into_iter().next()).unwrap_or_default();
    let mut palette = Palette::of_states(states, structure.data_version)?;
    for block in structure.blocks {
        let at = vector("a block's position", &block.pos)?;
        site.place(at, &mut palette, block.state.into())?;
        site.put_items(at, block.nbt.items)?;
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
