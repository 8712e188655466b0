//! Kinds, items and blocks, as data.

mod block_tags;
mod block_type;
mod check;
mod define;
mod file;
mod item;
mod kind;
mod stored;
mod variant;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

pub use block_type::{BlockType, Hazard, Shape};
pub use item::{Item, ItemId};
pub use kind::{Kind, KindId, Locomotion};
pub use variant::BlockVariant;
pub(crate) use {block_type::Drawn, variant::Corners};

use crate::names::{UnknownName, canonical};

/// The most kinds, items or block names that content may hold.
const MAX_ENTRIES: usize = u16::MAX as usize;

/// The properties that the world itself reads. Any content knows them, with their standard values.
const SHAPE_PROPERTIES: [&str; 15] = [
    "age",
    "east",
    "facing",
    "half",
    "hinge",
    "layers",
    "lit",
    "north",
    "open",
    "shape",
    "south",
    "type",
    "up",
    "waterlogged",
    "west",
];

/// Why content was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ContentError {
    /// The text is not TOML of the right form, or a variant asks for an unknown property. The message says where.
    #[error("{0}")]
    Malformed(String),
    /// A name pattern uses a word list that is not defined.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A value is out of range.
    #[error("`{}`: {problem}", name.escape_debug())]
    Invalid {
        /// The entry at fault.
        name: String,
        /// What it must be.
        problem: &'static str,
    },
}

/// Every kind, item and block that a world knows. Lookups ignore letter case and a `minecraft:` prefix.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "crate::stored::v2::Content")]
pub struct Content {
    tables: Tables,
    kind_ids: BTreeMap<String, KindId>,
    item_ids: BTreeMap<String, ItemId>,
}

#[derive(Clone, Debug, Default)]
struct Tables {
    kinds: Vec<Kind>,
    items: Vec<Item>,
    block_types: Vec<BlockType>,
    /// Block names, each with its place in `block_types`.
    blocks: BTreeMap<String, usize>,
    /// The same for the last or first words of names that are not known.
    families: BTreeMap<String, usize>,
    /// Block state properties and their values. No values means a whole number.
    properties: BTreeMap<String, Vec<String>>,
    words: BTreeMap<String, Vec<String>>,
}

impl TryFrom<Tables> for Content {
    type Error = ContentError;

    fn try_from(tables: Tables) -> Result<Self, ContentError> {
        let counts = [tables.kinds.len(), tables.items.len(), tables.blocks.len()];
        require(counts.iter().all(|&count| count <= MAX_ENTRIES), "content", check::TOO_MANY)?;
        tables.kinds.iter().try_for_each(check::kind)?;
        tables.items.iter().try_for_each(check::item)?;
        // Many names can share one type, which may be large.
        let mut checked = BTreeSet::new();
        for (name, &index) in tables.blocks.iter().chain(&tables.families) {
            check::name(name)?;
            if checked.insert(index) {
                check::block(name, tables.block_types.get(index))?;
            }
        }
        let kind_ids = tables.kinds.iter().zip(0..).map(|(kind, n)| (kind.name.clone(), KindId(n))).collect();
        let item_ids = tables.items.iter().zip(0..).map(|(item, n)| (item.name.clone(), ItemId(n))).collect();
        Ok(Self { tables, kind_ids, item_ids })
    }
}

fn require(holds: bool, name: &str, problem: &'static str) -> Result<(), ContentError> {
    if holds { Ok(()) } else { Err(ContentError::Invalid { name: name.to_owned(), problem }) }
}

fn look_up<T: Copy>(what: &'static str, name: &str, known: &BTreeMap<String, T>) -> Result<T, UnknownName> {
    let found = known.get(name).or_else(|| known.get(&canonical(name)));
    found.copied().ok_or_else(|| UnknownName::new(what, name, known.keys().map(String::as_str)))
}

fn name_and_tags(kind: &Kind) -> impl Iterator<Item = &str> {
    kind.tags.iter().chain([&kind.name]).map(String::as_str)
}

impl Content {
    /// The built-in kinds, items and blocks, named as in Minecraft.
    pub fn standard() -> Self {
        static STANDARD: LazyLock<Content> = LazyLock::new(|| {
            // A file's kinds are numbered in alphabetical order. Newer kinds have their own file, so no id changes.
            let files = [
                include_str!("blocks.toml"),
                include_str!("creatures.toml"),
                include_str!("later_kinds.toml"),
            ];
            let tables = files.into_iter().try_fold(Tables::default(), file::merge);
            tables.and_then(Content::try_from).expect("the built-in content is valid")
        });
        STANDARD.clone()
    }

    /// Content with nothing built in. A flat terrain needs a block named `stone`.
    pub fn from_toml(text: &str) -> Result<Self, ContentError> {
        file::merge(Tables::default(), text)?.try_into()
    }

    /// Adds entries, and replaces those of the same name. Ids stay valid. An error changes nothing.
    pub fn extend_from_toml(&mut self, text: &str) -> Result<(), ContentError> {
        *self = file::merge(self.tables.clone(), text)?.try_into()?;
        Ok(())
    }

    /// The kind of that name.
    pub fn kind_id(&self, name: &str) -> Result<KindId, UnknownName> {
        look_up("kind", name, &self.kind_ids)
    }

    /// A kind. An id past the last gives one named `unknown`.
    #[inline]
    pub fn kind(&self, id: KindId) -> &Kind {
        static UNKNOWN: LazyLock<Kind> = LazyLock::new(|| Kind::new("unknown", 1.0, 1.0));
        self.tables.kinds.get(id.index()).unwrap_or_else(|| &UNKNOWN)
    }

    /// How many kinds there are.
    pub fn kind_count(&self) -> usize {
        self.tables.kinds.len()
    }

    /// Every kind, in id order.
    pub fn kinds(&self) -> impl Iterator<Item = (KindId, &Kind)> {
        self.tables.kinds.iter().zip(0..).map(|(kind, n)| (KindId(n), kind))
    }

    /// The kinds that have this name or this tag, in id order.
    pub fn kinds_matching(&self, kind_or_tag: &str) -> Result<Vec<KindId>, UnknownName> {
        let ids = self.find_kinds(kind_or_tag);
        if ids.is_empty() {
            let known = self.tables.kinds.iter().flat_map(name_and_tags);
            return Err(UnknownName::new("kind or tag", kind_or_tag, known));
        }
        Ok(ids)
    }

    /// As [`Self::kinds_matching`], for when a miss is no error and the nearest name is not worth finding.
    #[doc(hidden)]
    pub fn find_kinds(&self, kind_or_tag: &str) -> Vec<KindId> {
        let wanted = canonical(kind_or_tag);
        let matching = self.kinds().filter(|(_, kind)| name_and_tags(kind).any(|label| label == wanted));
        matching.map(|(id, _)| id).collect()
    }

    /// The item of that name.
    pub fn item_id(&self, name: &str) -> Result<ItemId, UnknownName> {
        look_up("item", name, &self.item_ids)
    }

    /// As [`Self::item_id`], for when a miss is no error and the nearest name is not worth finding.
    pub fn find_item(&self, name: &str) -> Option<ItemId> {
        self.item_ids.get(&canonical(name)).copied()
    }

    /// An item. An id past the last gives one named `unknown`.
    pub fn item(&self, id: ItemId) -> &Item {
        static UNKNOWN: LazyLock<Item> = LazyLock::new(|| Item::new("unknown"));
        self.tables.items.get(id.index()).unwrap_or_else(|| &UNKNOWN)
    }

    /// How many items there are.
    pub fn item_count(&self) -> usize {
        self.tables.items.len()
    }

    /// Every item, in id order.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.tables.items.iter().zip(0..).map(|(item, n)| (ItemId(n), item))
    }

    pub(crate) fn block_type(&self, name: &str) -> Option<&BlockType> {
        self.tables.blocks.get(name).map(|&index| &self.tables.block_types[index])
    }

    pub(crate) fn block_names(&self) -> impl Iterator<Item = &str> {
        self.tables.blocks.keys().map(String::as_str)
    }

    /// What an unknown block probably is: the family of its first word or its longest ending, else a cube.
    /// An ending may be written as `_door` or as `door`.
    pub(crate) fn guess_block_type(&self, name: &str) -> BlockType {
        let name = name.rsplit(':').next().unwrap_or(name);
        let endings = name.match_indices('_').flat_map(|(at, _)| [&name[at..], &name[at + 1..]]);
        let first_word = name.find('_').map(|at| &name[..=at]);
        let mut clues = first_word.into_iter().chain([name]).chain(endings);
        let family = clues.find_map(|clue| self.tables.families.get(clue));
        family.map(|&index| self.tables.block_types[index].clone()).unwrap_or_default()
    }

    /// Checks one `key=value` of a block state.
    pub(crate) fn check_property(&self, key: &str, value: &str) -> Result<(), UnknownName> {
        self.tables.check_property(key, value)
    }
}

impl Tables {
    fn check_property(&self, key: &str, value: &str) -> Result<(), UnknownName> {
        static STANDARD: LazyLock<Content> = LazyLock::new(Content::standard);
        let is_own = self.properties.contains_key(key) || !SHAPE_PROPERTIES.contains(&key);
        let properties = if is_own { &self.properties } else { &STANDARD.tables.properties };
        let Some(values) = properties.get(key) else {
            return Err(UnknownName::new("block property", key, properties.keys().map(String::as_str)));
        };
        if values.iter().any(|known| known == value) || (values.is_empty() && value.parse::<u8>().is_ok()) {
            return Ok(());
        }
        Err(UnknownName::new("property value", value, values.iter().map(String::as_str)))
    }
}
