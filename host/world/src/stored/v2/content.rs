//! Kinds, items and block types.

#![expect(missing_docs, reason = "a field means what its namesake in the live type does")]

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stored::v1;
pub use crate::stored::v1::{BlockType, Hazard, Item, Shape};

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
    pub locomotion: Locomotion,
    pub step: f64,
    pub jump: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Locomotion {
    Walk,
    Fly,
    Swim,
    Amphibious,
}

impl From<v1::Content> for Content {
    fn from(content: v1::Content) -> Self {
        let v1::Content { kinds, items, block_types, blocks, families, properties, words } = content;
        let kinds = kinds.into_iter().map(Into::into).collect();
        Self { kinds, items, block_types, blocks, families, properties, words }
    }
}

impl From<v1::Kind> for Kind {
    /// In version 1 every body walks, and steps and jumps alike.
    fn from(v1::Kind { name, width, height, health, speed, melee, drops, tags }: v1::Kind) -> Self {
        let (locomotion, step, jump) = (Locomotion::Walk, 0.6, 1.125);
        Self { name, width, height, health, speed, melee, drops, tags, locomotion, step, jump }
    }
}
