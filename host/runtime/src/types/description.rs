//! What a brain says of itself, before it is checked.

use serde::{Deserialize, Serialize};

use super::value::Value;

/// A manifest as the guest gave it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Description {
    pub name: String,
    pub version: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Item {
    pub section: String,
    pub name: String,
    pub properties: Vec<(String, Value)>,
    /// Whose it is: 0 for the brain's own, and from 1 an add-on's.
    #[serde(skip)]
    pub part: u8,
}
