//! Litematics (`.litematic`): named regions, each with a palette and bit-packed cells.

use std::collections::BTreeMap;

use fastnbt::borrow::LongArray;
use glam::{I64Vec3, IVec3};
use serde::Deserialize;

use super::compound::from_compound;
use super::nbt::Document;
use super::records::{BlockState, Items};
use super::site::{Palette, Site, cells, check_cells, volume};
use super::{Build, BuildError};
use crate::Content;

/// The last version of the format that was written for Minecraft 1.12.
const LAST_WITH_OLD_STATES: i32 = 4;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Litematic<'a> {
    version: Option<i32>,
    minecraft_data_version: Option<i32>,
    #[serde(borrow)]
    regions: BTreeMap<String, Region<'a>>,
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a region", rename_all = "PascalCase")]
struct Region<'a> {
    position: Vector,
    /// Negative along an axis where `position` is the region's highest cell.
    size: Vector,
    block_state_palette: Vec<BlockState>,
    #[serde(borrow)]
    block_states: LongArray<'a>,
    #[serde(default)]
    tile_entities: Vec<TileEntity>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(remote = "Self", expecting = "a position or size")]
struct Vector {
    x: i32,
    y: i32,
    z: i32,
}

impl Vector {
    fn wide(self) -> I64Vec3 {
        IVec3::new(self.x, self.y, self.z).into()
    }
}

/// Its position counts from the region's lowest corner, as the cells do.
#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a block entity")]
struct TileEntity {
    x: i32,
    y: i32,
    z: i32,
    #[serde(default, rename = "Items")]
    items: Items,
}

from_compound!(Region<'a>, Vector, TileEntity);

impl Region<'_> {
    fn lowest_corner(&self) -> I64Vec3 {
        self.position.wide() + (self.size.wide() + 1).min(I64Vec3::ZERO)
    }

    fn extent(&self) -> I64Vec3 {
        self.size.wide().abs()
    }
}

pub(super) fn read(content: &Content, document: &Document) -> Result<Build, BuildError> {
    let Litematic { version, minecraft_data_version, mut regions } = document.read()?;
    let is_old = version.is_some_and(|version| version <= LAST_WITH_OLD_STATES);
    let data_version = minecraft_data_version.or(is_old.then_some(0));
    regions.retain(|_, region| volume(region.extent()) > 0);
    let low = regions.values().map(Region::lowest_corner).reduce(I64Vec3::min);
    let high = regions.values().map(|region| region.lowest_corner() + region.extent()).reduce(I64Vec3::max);
    let (low, high) =
        low.zip(high).ok_or_else(|| BuildError::Corrupt("it has no region with cells".into()))?;
    // Regions may overlap, so the box around them does not bound the work.
    check_cells(regions.values().map(|region| volume(region.extent())).fold(0, u64::saturating_add))?;

    let mut site = Site::new(content, high - low)?;
    for (name, region) in regions {
        let corner = (region.lowest_corner() - low).as_ivec3();
        let extent = region.extent().as_ivec3();
        let bits = region.block_state_palette.len().next_power_of_two().ilog2().max(2);
        let mut palette = Palette::of_states(region.block_state_palette, data_version)?;
        let mut indices = unpack_bits(region.block_states.iter(), bits);
        for at in cells(extent) {
            let index = indices.next().ok_or_else(|| {
                BuildError::Corrupt(format!("the block data of region {name:?} ends at cell {at}"))
            })?;
            site.place(corner + at, &mut palette, index)?;
        }
        for TileEntity { x, y, z, items } in region.tile_entities {
            site.put_items(corner.saturating_add(IVec3::new(x, y, z)), items)?;
        }
    }
    site.finish()
}

/// Values of `bits` bits each, lowest bit first. Unlike in a chunk, a value may span two words.
fn unpack_bits(mut words: impl Iterator<Item = i64>, bits: u32) -> impl Iterator<Item = u64> {
    let (mut buffer, mut buffered) = (0_u128, 0);
    std::iter::from_fn(move || {
        if buffered < bits {
            buffer |= u128::from(words.next()?.cast_unsigned()) << buffered;
            buffered += u64::BITS;
        }
        let value = (buffer & ((1 << bits) - 1)) as u64;
        buffer >>= bits;
        buffered -= bits;
        Some(value)
    })
}
