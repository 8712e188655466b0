//! The NBT records that the formats share.

use std::collections::BTreeMap;

use fastnbt::Value;
use serde::Deserialize;

use super::compound::from_compound;

/// A palette entry of a structure or a litematic.
#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a block state", rename_all = "PascalCase")]
pub(super) struct BlockState {
    /// Minecraft 26.3 renamed this and the next.
    #[serde(alias = "id")]
    name: String,
    #[serde(default, alias = "properties")]
    properties: BTreeMap<String, String>,
}

impl BlockState {
    /// For a file from before Minecraft 1.13. Most names that changed then are unknown now, and so are reported.
    /// This one was the ground's, and would be taken for the plant.
    pub(super) fn modernise(&mut self) {
        if self.name == "minecraft:grass" {
            self.name.push_str("_block");
        }
    }

    /// The state as a Sponge palette or a scenario spells it.
    pub(super) fn spelling(&self) -> String {
        if self.properties.is_empty() {
            return self.name.clone();
        }
        let properties: Vec<_> =
            self.properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        format!("{}[{}]", self.name, properties.join(","))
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

from_compound!(BlockState, BlockData);
