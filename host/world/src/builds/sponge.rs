//! Sponge schematics (`.schem`): a palette, and one varint per cell.

use std::collections::BTreeMap;

use fastnbt::borrow::IntArray;
use glam::{I64Vec3, IVec3};
use integer_encoding::VarInt;
use serde::Deserialize;

use super::compound::from_compound;
use super::nbt::Document;
use super::records::{BlockData, Items};
use super::site::{Palette, Site, cells};
use super::{Build, BuildError};
use crate::Content;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Wrapper<'a> {
    #[serde(borrow)]
    schematic: Schematic<'a>,
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "the schematic", rename_all = "PascalCase")]
struct Schematic<'a> {
    /// Some writers of version 1 leave it out.
    version: Option<i32>,
    data_version: Option<i32>,
    width: i16,
    height: i16,
    length: i16,
    /// Version 3. Earlier versions have its three fields at the top level.
    #[serde(borrow)]
    blocks: Option<Blocks<'a>>,
    #[serde(default)]
    palette: BTreeMap<String, u32>,
    #[serde(default)]
    block_data: &'a [u8],
    #[serde(borrow)]
    block_entities: Option<Vec<BlockEntity<'a>>>,
    /// Version 1's name for them. Some writers give both.
    #[serde(default)]
    tile_entities: Vec<BlockEntity<'a>>,
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "the blocks", rename_all = "PascalCase")]
struct Blocks<'a> {
    palette: BTreeMap<String, u32>,
    data: &'a [u8],
    #[serde(default)]
    block_entities: Vec<BlockEntity<'a>>,
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a block entity", rename_all = "PascalCase")]
struct BlockEntity<'a> {
    #[serde(borrow)]
    pos: IntArray<'a>,
    #[serde(default)]
    items: Items,
    /// Version 3 moved the items in here. In version 2 the key is the block's own, and may hold anything.
    #[serde(default, deserialize_with = "compound_or_default")]
    data: BlockData,
}

from_compound!(Schematic<'a>, Blocks<'a>, BlockEntity<'a>);

fn compound_or_default<'de, D: serde::Deserializer<'de>>(tag: D) -> Result<BlockData, D::Error> {
    let fastnbt::Value::Compound(mut fields) = Deserialize::deserialize(tag)? else {
        return Ok(BlockData::default());
    };
    Ok(BlockData { items: fields.remove("Items").map(Items::from).unwrap_or_default() })
}

/// Reads a schematic that is inside a `Schematic` compound, as version 3 asks.
pub(super) fn read_wrapped(content: &Content, document: &Document) -> Result<Build, BuildError> {
    build(content, document.read::<Wrapper>()?.schematic)
}

pub(super) fn read(content: &Content, document: &Document) -> Result<Build, BuildError> {
    build(content, document.read()?)
}

fn build(content: &Content, schematic: Schematic) -> Result<Build, BuildError> {
    let Schematic { version, data_version, width, height, length, blocks, palette, block_data, .. } =
        schematic;
    let block_entities = schematic.block_entities.unwrap_or(schematic.tile_entities);
    let blocks = match version.unwrap_or(1) {
        1 | 2 => Some(Blocks { palette, data: block_data, block_entities }),
        3 if blocks.is_none() && !block_data.is_empty() => {
            return Err(BuildError::Corrupt("it says version 3, and has the block data of version 2".into()));
        }
        3 => blocks,
        version => return Err(BuildError::UnknownVersion(version)),
    };
    let size = I64Vec3::from_array([width, height, length].map(|side| side.cast_unsigned().into()));
    let mut site = Site::new(content, size)?;
    if let Some(blocks) = blocks {
        place(&mut site, blocks, data_version)?;
    }
    site.finish()
}

fn place(site: &mut Site, blocks: Blocks, data_version: Option<i32>) -> Result<(), BuildError> {
    let Blocks { palette, mut data, block_entities } = blocks;
    let states = palette.into_iter().map(|(state, index)| (index.into(), state));
    let mut palette = Palette::new(states.collect(), data_version)?;
    let width = site.size().x;
    for mut at in cells(site.size().with_x(1)) {
        while at.x < width {
            let (index, bytes) = u64::decode_var(data)
                .ok_or_else(|| BuildError::Corrupt(format!("the block data ends at cell {at}")))?;
            // Most of a build is long rows of a block whose index is one byte.
            let rest_of_row = data.iter().take((width - at.x) as usize);
            let length =
                if bytes == 1 { rest_of_row.take_while(|&&byte| byte == data[0]).count() } else { 1 };
            data = &data[bytes * length..];
            site.place_row(at, length as i32, &mut palette, index)?;
            at.x += length as i32;
        }
    }
    if !data.is_empty() {
        return Err(BuildError::Corrupt(format!("there is more block data than fits in {}", site.size())));
    }
    for BlockEntity { pos, items, data } in block_entities {
        let [x, y, z] = pos.iter().take(4).collect::<Vec<_>>()[..] else {
            return Err(BuildError::Corrupt("a block entity's position is not three numbers".into()));
        };
        site.put_items(IVec3::new(x, y, z), if items.0.is_empty() { data.items } else { items })?;
    }
    Ok(())
}
