//! Converts content to and from its stored form.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{
    BlockType, BlockVariant, Content, ContentError, Drawn, Hazard, Item, Kind, Locomotion, Shape, Tables,
};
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

/// Converts a struct to and from its stored namesake. A field that is not listed is a compile error.
macro_rules! same_fields {
    ($name:ident: $($field:ident)*) => {
        impl From<$name> for v2::$name {
            fn from($name { $($field),* }: $name) -> Self {
                Self { $($field: $field.into()),* }
            }
        }

        impl From<v2::$name> for $name {
            fn from(v2::$name { $($field),* }: v2::$name) -> Self {
                Self { $($field: $field.into()),* }
            }
        }
    };
}

same_fields!(Kind: name width height health speed melee drops tags locomotion step jump blast_radius blast_damage);
same_fields!(Item: name tags numbers);
same_fields!(BlockVariant: when boxes more_boxes light stops_sight stops_light);

impl From<BlockType> for v2::BlockType {
    fn from(block: BlockType) -> Self {
        Self {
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
            variants: converted(block.variants),
            drawn_facing: block.drawn_facing.map(Into::into),
            speed: block.speed,
            platform: block.platform,
        }
    }
}

impl From<v2::BlockType> for BlockType {
    fn from(block: v2::BlockType) -> Self {
        Self {
            names: String::new(),
            families: String::new(),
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
            variants: converted(block.variants),
            drawn_facing: block.drawn_facing.map(Into::into),
            speed: block.speed,
            platform: block.platform,
        }
    }
}

/// Converts an enum to and from its stored namesake, whose variants have the same names.
macro_rules! same_variants {
    ($name:ident: $($variant:ident)*) => {
        impl From<$name> for v2::$name {
            fn from(live: $name) -> Self {
                match live {
                    $($name::$variant => Self::$variant,)*
                }
            }
        }

        impl From<v2::$name> for $name {
            fn from(stored: v2::$name) -> Self {
                match stored {
                    $(v2::$name::$variant => Self::$variant,)*
                }
            }
        }
    };
}

same_variants!(Shape: Empty Box Slab Stairs Fence Wall Pane Gate Door Trapdoor Ladder Layers);
same_variants!(Hazard: Lava Fire Cactus Freeze Wither);
same_variants!(Drawn: North Up);
same_variants!(Locomotion: Walk Fly Swim Amphibious);
