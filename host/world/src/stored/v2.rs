//! The layout that is written now. To change a type, define it here with a conversion from version 1's.

pub use super::v1::{BlockType, Chunk, Content, Extent, Hazard, Item, Kind, Layers, Shape, Terrain};
