//! The layout of release 0.1. Postcard stores no names, so the order of fields and variants is the format.

#![expect(missing_docs, reason = "a field means what its namesake in the live type does")]

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Content {
    pub kinds: Vec<Kind>,
    pub items: Vec<Item>,
    pub block_types: Vec<BlockType>,
    /// Block names, each with its place in `block_types`.
    pub blocks: BTreeMap<String, u32>,
    pub families: BTreeMap<String, u32>,
    pub properties: BTreeMap<String, Vec<String>>,
    pub words: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kind {
    pub name: String,
    pub width: f64,
    pub height: f64,
    pub health: f64,
    pub speed: f64,
    pub melee: f64,
    pub drops: Vec<String>,
    pub tags: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    pub tags: Vec<String>,
    pub numbers: BTreeMap<String, f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BlockType {
    pub names: String,
    pub families: String,
    pub shape: Shape,
    pub height: u8,
    pub inset: u8,
    pub transparent: bool,
    pub light: u8,
    pub unlit: bool,
    pub hazard: Option<Hazard>,
    pub water: bool,
    pub climbable: bool,
    pub locked: bool,
    pub yields: Option<String>,
    pub ripe_age: u8,
    pub tags: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Empty,
    Box,
    Slab,
    Stairs,
    Fence,
    Wall,
    Pane,
    Gate,
    Door,
    Trapdoor,
    Ladder,
    Layers,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Lava,
    Fire,
    Cactus,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    pub extent: Extent,
    pub revision: u64,
    /// Every state but air, which is block 0.
    pub palette: Vec<(String, BlockType)>,
    /// Row by row.
    pub chunks: Vec<Chunk>,
    pub containers: Vec<Container>,
}

/// A position, and item names with counts.
pub type Container = ([i32; 3], Vec<(String, u32)>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Extent {
    /// Its size.
    Finite([i32; 3]),
    /// Its heights, and each chunk's key with the revision at which it was loaded.
    Unbounded(Range<i32>, Vec<([i32; 2], u64)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chunk {
    pub changed_at: u64,
    pub layers: Layers,
}

/// A chunk's layers from the bottom up, each a list of blocks: one for the whole layer, or one for each column.
///
/// It is stored as a `Vec<Vec<u16>>`, which in memory would take 56 bytes for a layer that is stored in two.
#[derive(Clone, Debug, Default)]
pub struct Layers {
    lengths: Vec<u32>,
    blocks: Vec<u16>,
}

impl Layers {
    pub fn push(&mut self, layer: impl ExactSizeIterator<Item = u16>) {
        self.lengths.push(layer.len() as u32);
        self.blocks.extend(layer);
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u16]> {
        let mut rest = &self.blocks[..];
        self.lengths.iter().map(move |&length| rest.split_off(..length as usize).unwrap_or_default())
    }
}

impl Serialize for Layers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut layers = serializer.serialize_seq(Some(self.lengths.len()))?;
        self.iter().try_for_each(|layer| layers.serialize_element(layer))?;
        layers.end()
    }
}

impl<'de> Deserialize<'de> for Layers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Layers {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("layers of blocks")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut layers: A) -> Result<Self, A::Error> {
        while let Some(layer) = layers.next_element::<Vec<u16>>()? {
            if !matches!(layer.len(), 1 | 256) {
                return Err(Error::custom("a layer of blocks is corrupt"));
            }
            self.push(layer.into_iter());
        }
        self.blocks.shrink_to_fit();
        Ok(self)
    }
}
