//! Things that can be carried.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::names::canonical;

/// Names an item within one [`Content`](super::Content).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ItemId(pub(super) u16);

impl ItemId {
    /// The reverse of [`Self::index`]. Nothing checks that the content has such an entry.
    #[doc(hidden)]
    pub fn from_index(index: u16) -> Self {
        Self(index)
    }

    /// Its place among the items, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A kind of thing that can be carried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// In lower case.
    pub name: String,
    /// The groups that it belongs to.
    pub tags: Vec<String>,
    pub(super) numbers: BTreeMap<String, f64>,
}

impl Item {
    /// An item with no tags or figures.
    pub fn new(name: &str) -> Self {
        Self { name: canonical(name), tags: Vec::new(), numbers: BTreeMap::new() }
    }

    /// Adds it to a group.
    pub fn tag(mut self, tag: &str) -> Self {
        self.tags.push(canonical(tag));
        self
    }

    /// Gives it a figure such as "damage", "nutrition" or "armor".
    pub fn with(mut self, figure: &str, number: f64) -> Self {
        self.numbers.insert(canonical(figure), number);
        self
    }

    /// A figure such as "damage", "nutrition" or "armor".
    pub fn number(&self, name: &str) -> Option<f64> {
        self.numbers().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, number)| number)
    }

    /// Every figure that it has.
    pub fn numbers(&self) -> impl Iterator<Item = (&str, f64)> {
        self.numbers.iter().map(|(name, &number)| (name.as_str(), number))
    }

    /// Whether it belongs to a group such as "sword" or "food".
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own.eq_ignore_ascii_case(tag))
    }
}
