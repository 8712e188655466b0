//! Converts content to and from its stored form.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{BlockType, Content, ContentError, Hazard, Item, Kind, Shape, Tables};
use crate::stored::v2;

fn converted<A, B: From<A>>(entries: Vec<A>) -> Vec<B> {
    entries.into_iter().map(B::from).collect()
}

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        v2::Content::from(self).serialize(serializer)
    }
}

impl From<&Content> for v2::Content {
    fn from(content: &Content) -> Self {
        let Tables { kinds, items, block_types, blocks, families, properties, words } =
            content.tables.clone();
        let places = |names: BTreeMap<_, _>| names.into_iter().map(|(name, n)| (name, n as u32)).collect();
        Self {
            kinds: converted(kinds),
            items: converted(items),
            block_types: converted(block_types),
            blocks: places(blocks),
            families: places(families),
            properties,
            words,
        }
    }
}

impl TryFrom<v2::Content> for Content {
    type Error = ContentError;

    fn try_from(stored: v2::Content) -> Result<Self, ContentError> {
        let v2::Content { kinds, items, block_types, blocks, families, properties, words } = stored;
        let places = |names: BTreeMap<_, _>| names.into_iter().map(|(name, n)| (name, n as usize)).collect();
        Self::try_from(Tables {
            kinds: converted(kinds),
            items: converted(items),
            block_types: converted(block_types),
            blocks: places(blocks),
            families: places(families),
            properties,
            words,
        })
    }
}

impl From<Kind> for v2::Kind {
    fn from(kind: Kind) -> Self {
        let Kind { name, width, height, health, speed, melee, drops, tags, .. } = kind;
        Self { name, width, height, health, speed, melee, drops, tags }
    }
}

impl From<v2::Kind> for Kind {
    fn from(kind: v2::Kind) -> Self {
        let v2::Kind { name, width, height, health, speed, melee, drops, tags } = kind;
        Self { name, width, height, health, speed, melee, drops, tags, locomotion: Default::default() }
    }
}

impl From<Item> for v2::Item {
    fn from(item: Item) -> Self {
        let Item { name, tags, numbers } = item;
        Self { name, tags, numbers }
    }
}

impl From<v2::Item> for Item {
    fn from(item: v2::Item) -> Self {
        let v2::Item { name, tags, numbers } = item;
        Self { name, tags, numbers }
    }
}

impl From<BlockType> for v2::BlockType {
    fn from(block: BlockType) -> Self {
        Self {
            names: block.names,
            families: block.families,
            shape: block.shape.into(),
            height: block.height,
            inset: block.inset,
            transparent: block.transparent,
            light: block.light,
            unlit: block.unlit,
            hazard: block.hazard.map(Into::into),
            water: block.water,
            climbable: block.climbable,
            locked: block.locked,
            yields: block.yields,
            ripe_age: block.ripe_age,
            tags: block.tags,
        }
    }
}

impl From<v2::BlockType> for BlockType {
    fn from(block: v2::BlockType) -> Self {
        Self {
            names: block.names,
            families: block.families,
            shape: block.shape.into(),
            height: block.height,
            inset: block.inset,
            transparent: block.transparent,
            light: block.light,
            unlit: block.unlit,
            hazard: block.hazard.map(Into::into),
            water: block.water,
            climbable: block.climbable,
            locked: block.locked,
            yields: block.yields,
            ripe_age: block.ripe_age,
            tags: block.tags,
        }
    }
}

impl From<Shape> for v2::Shape {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Empty => Self::Empty,
            Shape::Box => Self::Box,
            Shape::Slab => Self::Slab,
            Shape::Stairs => Self::Stairs,
            Shape::Fence => Self::Fence,
            Shape::Wall => Self::Wall,
            Shape::Pane => Self::Pane,
            Shape::Gate => Self::Gate,
            Shape::Door => Self::Door,
            Shape::Trapdoor => Self::Trapdoor,
            Shape::Ladder => Self::Ladder,
            Shape::Layers => Self::Layers,
        }
    }
}

impl From<v2::Shape> for Shape {
    fn from(shape: v2::Shape) -> Self {
        match shape {
            v2::Shape::Empty => Self::Empty,
            v2::Shape::Box => Self::Box,
            v2::Shape::Slab => Self::Slab,
            v2::Shape::Stairs => Self::Stairs,
            v2::Shape::Fence => Self::Fence,
            v2::Shape::Wall => Self::Wall,
            v2::Shape::Pane => Self::Pane,
            v2::Shape::Gate => Self::Gate,
            v2::Shape::Door => Self::Door,
            v2::Shape::Trapdoor => Self::Trapdoor,
            v2::Shape::Ladder => Self::Ladder,
            v2::Shape::Layers => Self::Layers,
        }
    }
}

impl From<Hazard> for v2::Hazard {
    fn from(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Lava => Self::Lava,
            Hazard::Fire => Self::Fire,
            Hazard::Cactus => Self::Cactus,
        }
    }
}

impl From<v2::Hazard> for Hazard {
    fn from(hazard: v2::Hazard) -> Self {
        match hazard {
            v2::Hazard::Lava => Self::Lava,
            v2::Hazard::Fire => Self::Fire,
            v2::Hazard::Cactus => Self::Cactus,
        }
    }
}
