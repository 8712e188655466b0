//! The NBT of one saved chunk, in the layouts from Minecraft 1.16 on.

use std::ops::Range;

use fastnbt::borrow::LongArray;
use glam::IVec2;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::builds::compound::from_compound;
use crate::builds::nbt::Document;
use crate::builds::records::{BlockState, Items};
use crate::terrain::SIDE;
use crate::{BuildError, Terrain};

const SECTION_CELLS: usize = 4096;

/// The data version of the snapshot of 1.16 from which no packed index spans two words.
const FIRST_READ: i32 = 2529;

/// Minecraft 1.18 moved the fields of `Level` up here, and renamed some.
#[derive(Deserialize)]
struct Root<'a> {
    #[serde(rename = "DataVersion")]
    data_version: Option<i32>,
    #[serde(borrow, rename = "Level")]
    level: Option<Level<'a>>,
    #[serde(rename = "xPos")]
    x: Option<i32>,
    /// Of the lowest section.
    #[serde(rename = "yPos")]
    y: Option<i32>,
    #[serde(rename = "zPos")]
    z: Option<i32>,
    #[serde(rename = "Status", alias = "status")]
    status: Option<String>,
    below_zero_retrogen: Option<Retrogen>,
    #[serde(default)]
    sections: Vec<SavedSection<'a>>,
    #[serde(default)]
    block_entities: Vec<BlockEntity>,
    /// These two mark the regions that hold other things than blocks.
    #[serde(rename = "Entities")]
    entities: Option<IgnoredAny>,
    #[serde(rename = "Sections", alias = "Data")]
    points_of_interest: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "the chunk", rename_all = "PascalCase")]
struct Level<'a> {
    #[serde(rename = "xPos")]
    x: Option<i32>,
    #[serde(rename = "zPos")]
    z: Option<i32>,
    status: Option<String>,
    #[serde(borrow, default)]
    sections: Vec<SavedSection<'a>>,
    #[serde(default)]
    tile_entities: Vec<BlockEntity>,
    /// Only McRegion has this.
    blocks: Option<IgnoredAny>,
}

/// Marks a chunk from before Minecraft 1.18 that the game has upgraded, but not yet extended below y = 0.
#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "below_zero_retrogen")]
struct Retrogen {
    /// The status that the chunk had. Its own is `empty` meanwhile.
    target_status: Option<String>,
}

/// One with no palette is air, and is saved only for its light.
#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a section")]
struct SavedSection<'a> {
    #[serde(rename = "Y")]
    y: i32,
    /// From 1.18, in place of the next two.
    #[serde(borrow)]
    block_states: Option<Blocks<'a>>,
    #[serde(rename = "Palette")]
    palette: Option<Vec<BlockState>>,
    #[serde(borrow, rename = "BlockStates")]
    data: Option<LongArray<'a>>,
}

/// The blocks of a section.
#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a section's blocks")]
pub(super) struct Blocks<'a> {
    pub(super) palette: Vec<BlockState>,
    #[serde(borrow)]
    data: Option<LongArray<'a>>,
}

/// Its position is in the world's coordinates.
#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a block entity")]
pub(super) struct BlockEntity {
    pub(super) x: Option<i32>,
    pub(super) y: Option<i32>,
    pub(super) z: Option<i32>,
    #[serde(default, rename = "Items")]
    pub(super) items: Items,
}

from_compound!(Level<'a>, Retrogen, SavedSection<'a>, Blocks<'a>, BlockEntity);

pub(super) enum Chunk<'a> {
    Full(FullChunk<'a>),
    /// The game has not finished generating it.
    Unfinished,
    /// It was last saved before Minecraft 1.16.
    Old,
}

pub(super) struct FullChunk<'a> {
    /// The heights of its world, in blocks.
    pub(super) heights: Range<i32>,
    /// Each with the y of its lowest layer.
    pub(super) sections: Vec<(i32, Blocks<'a>)>,
    pub(super) block_entities: Vec<BlockEntity>,
}

/// The chunk, and its x and z as it gives them.
pub(super) fn read<'a>(document: &'a Document) -> Result<(Option<IVec2>, Chunk<'a>), BuildError> {
    let root: Root = document.read()?;
    let other = |format| Err(BuildError::OtherFormat(format));
    let level = match root {
        Root { level: Some(Level { blocks: Some(_), .. }), .. } => {
            return other("a McRegion .mcr region, from before Minecraft 1.2");
        }
        Root { level: Some(level), .. } => level,
        Root { x: None, entities: Some(_), .. } => {
            return other("a region of entities (a world's blocks are in its `region` folder)");
        }
        Root { x: None, points_of_interest: Some(_), .. } => {
            return other("a region of points of interest (a world's blocks are in its `region` folder)");
        }
        Root { x, z, status, below_zero_retrogen, sections, block_entities, .. } => {
            let status = below_zero_retrogen.and_then(|it| it.target_status).or(status);
            Level { x, z, status, sections, tile_entities: block_entities, blocks: None }
        }
    };
    let key = level.x.zip(level.z).map(IVec2::from);
    if key.is_none() && level.status.is_none() {
        return other("a region that holds no blocks");
    }
    let chunk = match level.status.as_deref() {
        _ if root.data_version.is_none_or(|version| version < FIRST_READ) => Chunk::Old,
        Some(status) if has_all_its_blocks(status) => Chunk::Full(full_chunk(level, root.y)?),
        _ => Chunk::Unfinished,
    };
    Ok((key, chunk))
}

/// The steps of generation after `light` place no blocks. Optimize World leaves finished chunks at these steps.
fn has_all_its_blocks(status: &str) -> bool {
    matches!(status.trim_start_matches("minecraft:"), "spawn" | "heightmaps" | "full")
}

fn full_chunk(level: Level, lowest_section: Option<i32>) -> Result<FullChunk, BuildError> {
    let bottom_of = |section: i32| {
        let bottom = section.checked_mul(SIDE).filter(|bottom| Terrain::MAX_HEIGHTS.contains(bottom));
        bottom.ok_or_else(|| BuildError::Corrupt(format!("section {section} is past any world's height")))
    };
    let mut sections = Vec::new();
    for SavedSection { y, block_states, palette, data } in level.sections {
        if let Some(blocks) = block_states.or(palette.map(|palette| Blocks { palette, data })) {
            sections.push((bottom_of(y)?, blocks));
        }
    }
    sections.sort_by_key(|&(bottom, _)| bottom);
    if let Some(pair) = sections.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(BuildError::Corrupt(format!("section {} is given twice", pair[0].0 / SIDE)));
    }
    // Sections of air may be left out, so a world is at least as tall as the game's own.
    let bottoms = || sections.iter().map(|&(bottom, _)| bottom);
    let low = bottoms().fold(bottom_of(lowest_section.unwrap_or(0))?, i32::min);
    let high = bottoms().map(|bottom| bottom + SIDE).fold(if low < 0 { 320 } else { 256 }, i32::max);
    Ok(FullChunk { heights: low..high, sections, block_entities: level.tile_entities })
}

impl Blocks<'_> {
    /// The entry of `ids` for each cell, with x changing fastest and then z; or one entry for all of them.
    /// `ids` stands for the palette.
    pub(super) fn cells(&self, ids: &[u16]) -> Result<Vec<u16>, String> {
        match ids.len() {
            1 => return Ok(ids.to_vec()),
            2..=SECTION_CELLS => {}
            count => return Err(format!("has a palette of {count} states")),
        }
        let words = || self.data.iter().flat_map(LongArray::iter);
        let in_a_word = |bits: u32| (u64::BITS / bits) as usize;
        let needed = |bits| SECTION_CELLS.div_ceil(in_a_word(bits));
        let (found, least) = (words().count(), ids.len().next_power_of_two().ilog2().max(4));
        // An editor that shrinks a palette may leave the indices as wide as they were.
        let bits = (least..=u16::BITS).find(|&bits| needed(bits) == found).ok_or_else(|| {
            format!("has {found} words of block data, and its palette needs {}", needed(least))
        })?;
        let mut cells = vec![0; SECTION_CELLS];
        for (cells, word) in cells.chunks_mut(in_a_word(bits)).zip(words()) {
            let mut word = word.cast_unsigned();
            for cell in cells {
                let index = (word & ((1 << bits) - 1)) as usize;
                *cell = *ids
                    .get(index)
                    .ok_or_else(|| format!("has block {index}, which is not in its palette"))?;
                word >>= bits;
            }
        }
        Ok(cells)
    }
}
