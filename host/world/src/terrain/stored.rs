//! The stored form of a terrain. It holds no caches, and takes memory in proportion to its bytes.

use std::ops::Range;

use glam::{IVec2, IVec3};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{BlockId, Chunk, Chunks, State, Terrain, keys_between};
use crate::content::BlockType;

#[derive(Serialize, Deserialize)]
enum Extent {
    Finite(IVec3),
    /// Its heights, and each chunk's key with the revision at which it was loaded.
    Unbounded(Range<i32>, Vec<(IVec2, u64)>),
}

#[derive(Serialize, Deserialize)]
struct Stored<C, I> {
    extent: Extent,
    revision: u64,
    /// Every state but air.
    palette: Vec<(String, BlockType)>,
    /// Row by row.
    chunks: Vec<C>,
    containers: Vec<([i32; 3], I)>,
}

#[derive(Serialize, Deserialize)]
struct StoredChunk {
    changed_at: u64,
    layers: Vec<Vec<BlockId>>,
}

// Chunks are converted one at a time, because a layer is far larger in this form.
impl Serialize for Chunk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let layers = (self.bottom..self.ceiling()).map(|y| self.layer(y)).collect();
        StoredChunk { changed_at: self.changed_at, layers }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Chunk {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredChunk { changed_at, layers } = StoredChunk::deserialize(deserializer)?;
        let mut chunk = Self::default();
        chunk.changed_at = changed_at;
        let sound =
            layers.len() <= Terrain::MAX_HEIGHTS.len() && layers.iter().all(|ids| chunk.push_layer(ids));
        if sound { Ok(chunk) } else { Err(Error::custom("a layer of blocks is corrupt")) }
    }
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let chunks = self.chunks.sorted();
        let loads = chunks.iter().map(|(key, chunk)| (*key, chunk.loaded_at));
        let containers = chunks.iter().flat_map(|(_, chunk)| &chunk.containers);
        let palette = self.palette.iter().skip(1);
        Stored {
            extent: match self.is_finite() {
                true => Extent::Finite(self.size()),
                false => Extent::Unbounded(self.heights(), loads.collect()),
            },
            revision: self.revision,
            palette: palette.map(|block| (block.state().to_owned(), block.block_type.clone())).collect(),
            chunks: chunks.iter().map(|(_, chunk)| chunk).collect(),
            containers: containers.map(|(at, items)| (*at, items)).collect(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = Stored::<Chunk, Vec<(String, u32)>>::deserialize(deserializer)?;
        let require = |holds: bool, problem| if holds { Ok(()) } else { Err(D::Error::custom(problem)) };
        let mut terrain = match &stored.extent {
            Extent::Finite(size) => Terrain::finite(*size),
            Extent::Unbounded(heights, _) => Terrain::unbounded(heights.clone()),
        }
        .map_err(Error::custom)?;
        terrain.revision = stored.revision;
        require(stored.revision < u64::MAX / 2, "the revision is out of range")?;
        for (place, (state, block_type)) in stored.palette.into_iter().enumerate() {
            require(block_type.is_valid(), "a block's measures are out of range")?;
            let id = State::parse(&state).and_then(|state| terrain.intern(state, block_type));
            require(id.map_err(Error::custom)?.index() == place + 1, "a block state is listed twice")?;
        }
        for chunk in &mut stored.chunks {
            chunk.bottom = terrain.low.y;
            require(chunk.ceiling() <= terrain.high.y, "a chunk is taller than the world")?;
            require(chunk.changed_at <= stored.revision, "a chunk is newer than the world")?;
            let known = chunk.distinct_blocks().iter().all(|id| id.index() < terrain.palette.len());
            require(known, "a block is not in the palette")?;
        }
        let mixed_layers = stored.chunks.iter().map(Chunk::mixed_layers).sum();
        match stored.extent {
            Extent::Finite(size) => {
                let count = keys_between(IVec3::ZERO, size - 1).count();
                require(count == stored.chunks.len(), "the chunks do not match the world's size")?;
                terrain.chunks = Chunks::grid(Terrain::chunk_at(size - 1) + 1, stored.chunks);
            }
            Extent::Unbounded(_, loads) => {
                require(loads.len() == stored.chunks.len(), "the chunks do not match their keys")?;
                for ((key, loaded_at), mut chunk) in loads.into_iter().zip(stored.chunks) {
                    require(terrain.has_room_for(key), "a chunk is outside the world")?;
                    require(loaded_at <= chunk.changed_at, "a chunk is newer than the world")?;
                    chunk.loaded_at = loaded_at;
                    require(terrain.chunks.insert(key, chunk).is_none(), "a chunk is listed twice")?;
                }
            }
        }
        terrain.mixed_layers = terrain.within_limit(mixed_layers).map_err(Error::custom)?;
        for (at, items) in stored.containers {
            terrain.set_container(at.into(), items).map_err(Error::custom)?;
        }
        Ok(terrain)
    }
}

#[cfg(test)]
mod tests {
    use super::super::MAX_MIXED_LAYERS;
    use super::*;
    use crate::{Content, TerrainError};

    #[test]
    fn mixed_layers_add_up_to_the_limit_and_a_save_keeps_their_count() {
        let content = Content::standard();
        let mut terrain = Terrain::flat(&content, IVec3::new(32, 8, 16)).unwrap();
        let stone = terrain.block_id(&content, "stone").unwrap();
        for block in [stone, BlockId::AIR] {
            terrain.fill(IVec3::new(15, 1, 3), IVec3::new(16, 3, 3), block).unwrap();
        }
        let copy: Terrain = postcard::from_bytes(&postcard::to_stdvec(&terrain).unwrap()).unwrap();
        assert_eq!((terrain.mixed_layers, copy.mixed_layers), (6, 6));

        terrain.mixed_layers = MAX_MIXED_LAYERS - 1;
        terrain.set_block(IVec3::new(0, 4, 0), stone).unwrap();
        assert!(matches!(terrain.set_block(IVec3::new(0, 5, 0), stone), Err(TerrainError::TooDetailed)));
        terrain.set_block(IVec3::new(1, 4, 0), stone).unwrap();
    }
}
