//! The NBT records that the formats share.

use std::collections::BTreeMap;
use std::fmt;

use fastnbt::Value;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::compound::from_compound;

/// A palette entry of a structure, a litematic or a chunk, spelt as in a Sponge palette or a scenario.
pub(super) struct BlockState(pub(super) String);

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct StateFields {
    /// Minecraft 26.3 renamed this and the next.
    #[serde(alias = "id")]
    name: Option<String>,
    #[serde(default, alias = "properties")]
    properties: BTreeMap<String, String>,
    /// How a name alone is kept in a list of compounds.
    #[serde(rename = "")]
    name_alone: Option<String>,
}

impl BlockState {
    /// From Minecraft 26.3, a block in its default state is saved as its name alone. This spells out the defaults
    /// that differ from what a terrain assumes of a property that is not given.
    fn by_default(name: &str) -> Self {
        let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        let properties = if ends(&["_fence", "_pane", "_bars"]) {
            "[east=false,north=false,south=false,west=false]"
        } else if ends(&["_wall"]) {
            "[east=none,north=none,south=none,up=true,west=none]"
        } else if ends(&["_coral", "_coral_fan", "_coral_wall_fan", ":sea_pickle", ":conduit"]) {
            "[waterlogged=true]"
        } else {
            ""
        };
        Self([name, properties].concat())
    }
}

impl<'de> Deserialize<'de> for BlockState {
    fn deserialize<D: Deserializer<'de>>(tag: D) -> Result<Self, D::Error> {
        tag.deserialize_any(StateVisitor)
    }
}

struct StateVisitor;

impl<'de> Visitor<'de> for StateVisitor {
    type Value = BlockState;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a compound or a name for a block state")
    }

    fn visit_str<E>(self, name: &str) -> Result<BlockState, E> {
        Ok(BlockState::by_default(name))
    }

    fn visit_map<A: MapAccess<'de>>(self, compound: A) -> Result<BlockState, A::Error> {
        let StateFields { name, properties, name_alone } =
            StateFields::deserialize(MapAccessDeserializer::new(compound))?;
        let Some(mut state) = name else {
            return name_alone
                .as_deref()
                .map(BlockState::by_default)
                .ok_or_else(|| Error::missing_field("Name"));
        };
        for (index, (key, value)) in properties.iter().enumerate() {
            state.extend([if index == 0 { "[" } else { "," }, key, "=", value]);
        }
        if !properties.is_empty() {
            state.push(']');
        }
        Ok(BlockState(state))
    }
}

/// A block entity's `Items`: each item once, with its total count.
#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Items(pub(super) Vec<(String, u32)>);

impl From<Value> for Items {
    /// Mods keep other things under the same key, so what is not a list of stacks is no items.
    fn from(value: Value) -> Self {
        let Value::List(stacks) = value else { return Self::default() };
        let mut totals = BTreeMap::<&str, u32>::new();
        for stack in &stacks {
            let Value::Compound(stack) = stack else { continue };
            let Some(id) = stack.get("id").and_then(Value::as_str) else { continue };
            // Minecraft 1.20.5 renamed the count, and may leave out a count of one.
            let count = stack.get("count").or(stack.get("Count")).and_then(Value::as_i64).unwrap_or(1);
            if let Ok(count @ 1..) = u32::try_from(count) {
                let total = totals.entry(id.strip_prefix("minecraft:").unwrap_or(id)).or_default();
                *total = total.saturating_add(count);
            }
        }
        let mut items = Vec::with_capacity(totals.len());
        items.extend(totals.into_iter().map(|(id, total)| (id.to_owned(), total)));
        Self(items)
    }
}

/// The data of a block entity, where a format keeps it in a compound of its own.
#[derive(Default, Deserialize)]
#[serde(remote = "Self", expecting = "a block's data")]
pub(super) struct BlockData {
    #[serde(default, rename = "Items")]
    pub(super) items: Items,
}

from_compound!(BlockData);
