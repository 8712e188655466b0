//! Kinds, items and block types.

pub use crate::stored::v1::{BlockType, Content, Hazard, Item, Kind, Shape};
