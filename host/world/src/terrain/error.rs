//! What a terrain refuses.

use std::ops::Range;

use glam::{IVec2, IVec3};

use super::Terrain;
use crate::UnknownName;

/// Why a terrain could not be made or changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// The size is too small or past the limit.
    #[error("a world's size must be from [1, 2, 1] to {max}, not {0}", max = Terrain::MAX_SIZE)]
    BadSize(IVec3),
    /// An unbounded world's heights are too few or past the limit.
    #[error("a world's heights must span 2 or more within {max:?}, not {0:?}", max = Terrain::MAX_HEIGHTS)]
    BadHeights(Range<i32>),
    /// A position is outside a finite world.
    #[error("{at} is outside the world, whose size is {size}")]
    Outside {
        /// The position.
        at: IVec3,
        /// The world's size.
        size: IVec3,
    },
    /// A position is outside an unbounded world.
    #[error(
        "{at} is outside the world, whose heights are {heights:?} and whose x and z are within {} of 0",
        Terrain::MAX_COORDINATE
    )]
    OutOfRange {
        /// The position.
        at: IVec3,
        /// The world's heights.
        heights: Range<i32>,
    },
    /// An edit reaches into the chunk with this key, which is not loaded.
    #[error("the chunk {0} is not loaded")]
    Unloaded(IVec2),
    /// A chunk cannot be loaded as given.
    #[error("cannot load the chunk {key}: {problem}")]
    BadChunk {
        /// The chunk's key.
        key: IVec2,
        /// What is wrong.
        problem: String,
    },
    /// A block, property or value is not known.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A block state is not well formed.
    #[error("bad block state `{}`: {problem}", state.escape_debug())]
    BadState {
        /// The state as given.
        state: String,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// The palette is full.
    #[error("a world may hold at most 65,536 different block states")]
    TooManyStates,
    /// The blocks would take too much memory.
    #[error(
        "a world may hold at most 1,000,000 layers of 16 x 16 with mixed blocks (512 MB), or 8,000,000 if unbounded"
    )]
    TooDetailed,
    /// A block id came from another terrain.
    #[error("the block id does not belong to this world")]
    ForeignBlock,
    /// An edit reaches into the section with this key, which is not loaded.
    #[error("the section {0} is not loaded")]
    SectionUnloaded(IVec3),
    /// A section, or its light, cannot be loaded as given.
    #[error("cannot load the section {key}: {problem}")]
    #[non_exhaustive]
    BadSection {
        /// The section's key.
        key: IVec3,
        /// What is wrong.
        problem: String,
    },
}
