//! The blocks of a world.

#![expect(missing_docs, reason = "a field means what its namesake in the live type does")]

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::BlockType;
use crate::stored::v1;
pub use crate::stored::v1::{Container, Extent, Layers};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    pub extent: Extent,
    pub revision: u64,
    /// Every state but air, which is block 0.
    pub palette: Vec<(String, BlockType)>,
    /// Row by row.
    pub chunks: Vec<Chunk>,
    pub containers: Vec<Container>,
    /// The game's own light, by section.
    pub light: Vec<([i32; 3], Vec<u8>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chunk {
    /// Each a revision and two corners, whose x and z count from the chunk's.
    pub changes: Vec<(u64, [i32; 3], [i32; 3])>,
    /// The levels that are loaded, unless all are.
    pub loaded: Option<Vec<Range<i32>>>,
    /// Layers, with the height of the first, from the bottom up. The rest is air.
    pub stacks: Vec<(i32, Layers)>,
}

impl From<v1::Terrain> for Terrain {
    fn from(v1::Terrain { extent, revision, palette, chunks, containers }: v1::Terrain) -> Self {
        let palette = palette.into_iter().map(|(state, block_type)| (state, block_type.into())).collect();
        let bottom = if let Extent::Unbounded(heights, _) = &extent { heights.start } else { 0 };
        let chunks = chunks.into_iter().map(|v1::Chunk { changed_at, layers }| Chunk {
            changes: vec![(changed_at, [i32::MIN; 3], [i32::MAX; 3])],
            loaded: None,
            stacks: vec![(bottom, layers)],
        });
        Self { extent, revision, palette, chunks: chunks.collect(), containers, light: Vec::new() }
    }
}
