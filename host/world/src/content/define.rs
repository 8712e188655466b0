//! Adds kinds, items and blocks from code.

use std::collections::BTreeMap;

use super::{BlockType, Content, ContentError, Item, ItemId, Kind, KindId, MAX_ENTRIES, check, require};
use crate::names::canonical;

/// Puts an entry in the place of its namesake, or at the end.
fn put<T>(entries: &mut Vec<T>, namesake: Option<usize>, name: &str, entry: T) -> Result<u16, ContentError> {
    let place = namesake.unwrap_or(entries.len());
    require(place < MAX_ENTRIES, name, check::TOO_MANY)?;
    match entries.get_mut(place) {
        Some(old) => *old = entry,
        None => entries.push(entry),
    }
    Ok(place as u16)
}

impl Content {
    /// Content with nothing in it, for a game that defines its own.
    ///
    /// ```
    /// use mobwright_world::{BlockType, Content, Hazard, Item, Kind, Shape};
    ///
    /// let mut content = Content::empty();
    /// let wolf = content.add_kind(Kind::new("wolf", 0.6, 0.85).health(8.0).speed(0.3).tag("animals"))?;
    /// content.add_item(Item::new("club").tag("weapon").with("damage", 5.0))?;
    /// content.add_block("rock", BlockType::new(Shape::Box))?;
    /// content.add_block("brazier", BlockType::new(Shape::Box).height(8).light(12).hazard(Hazard::Fire))?;
    /// assert_eq!(content.kinds_matching("animals")?, [wolf]);
    /// # Ok::<(), mobwright_world::ContentError>(())
    /// ```
    pub fn empty() -> Self {
        Self { tables: Default::default(), kind_ids: BTreeMap::new(), item_ids: BTreeMap::new() }
    }

    /// Adds a kind, or replaces its namesake and keeps that one's id.
    pub fn add_kind(&mut self, mut kind: Kind) -> Result<KindId, ContentError> {
        let names = kind.tags.iter_mut().chain(&mut kind.drops).chain([&mut kind.name]);
        names.for_each(|name| *name = canonical(name));
        check::kind(&kind)?;
        let name = kind.name.clone();
        let id =
            KindId(put(&mut self.tables.kinds, self.kind_ids.get(&name).map(|id| id.index()), &name, kind)?);
        self.kind_ids.insert(name, id);
        Ok(id)
    }

    /// Adds an item, or replaces its namesake and keeps that one's id.
    pub fn add_item(&mut self, mut item: Item) -> Result<ItemId, ContentError> {
        item.tags.iter_mut().chain([&mut item.name]).for_each(|name| *name = canonical(name));
        check::item(&item)?;
        let name = item.name.clone();
        let id =
            ItemId(put(&mut self.tables.items, self.item_ids.get(&name).map(|id| id.index()), &name, item)?);
        self.item_ids.insert(name, id);
        Ok(id)
    }

    /// Adds a block, or replaces its namesake. States that a terrain already holds keep their old type.
    /// The properties that its variants ask for must be known by now.
    pub fn add_block(&mut self, name: &str, block: BlockType) -> Result<(), ContentError> {
        let (name, tables) = (canonical(name), &mut self.tables);
        check::block(&name, Some(&block))?;
        check::conditions(tables, &name, &block)?;
        require(!name.contains(['[', ']']), &name, "a block's name cannot hold a bracket")?;
        require(
            tables.blocks.len() < MAX_ENTRIES || tables.blocks.contains_key(&name),
            &name,
            check::TOO_MANY,
        )?;
        tables.blocks.insert(name, tables.block_types.len());
        tables.block_types.push(block);
        Ok(())
    }

    /// Lets block states have a property with these values, or with a number up to 255 if there are none.
    /// The properties that shapes read, such as `facing` and `open`, need no adding.
    pub fn add_block_property(&mut self, key: &str, values: &[&str]) {
        self.tables.properties.insert(canonical(key), values.iter().map(|value| canonical(value)).collect());
    }
}
