//! The blocks of a world.

#![expect(missing_docs, reason = "a field means what its namesake in the live type does")]

use serde::{Deserialize, Serialize};

use super::BlockType;
use crate::stored::v1;
pub use crate::stored::v1::{Chunk, Container, Extent, Layers};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    pub extent: Extent,
    pub revision: u64,
    /// Every state but air, which is block 0.
    pub palette: Vec<(String, BlockType)>,
    /// Row by row.
    pub chunks: Vec<Chunk>,
    pub containers: Vec<Container>,
}

impl From<v1::Terrain> for Terrain {
    fn from(v1::Terrain { extent, revision, palette, chunks, containers }: v1::Terrain) -> Self {
        let palette = palette.into_iter().map(|(state, block_type)| (state, block_type.into())).collect();
        Self { extent, revision, palette, chunks, containers }
    }
}
