//! The stored form of a terrain. It holds no caches, and takes memory in proportion to its bytes.

use std::collections::BTreeMap;

use glam::IVec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{BlockId, Chunk, State, Terrain, keys_between};
use crate::content::BlockType;

#[derive(Serialize, Deserialize)]
struct Stored {
    size: IVec3,
    revision: u64,
    /// Every state but air.
    palette: Vec<(String, BlockType)>,
    /// Row by row.
    chunks: Vec<StoredChunk>,
    containers: BTreeMap<[i32; 3], Vec<(String, u32)>>,
}

#[derive(Serialize, Deserialize)]
struct StoredChunk {
    changed_at: u64,
    layers: Vec<Vec<BlockId>>,
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let chunks = keys_between(IVec3::ZERO, self.size - 1).map(|key| &self.chunks[&key]);
        let store = |chunk: &Chunk| StoredChunk {
            changed_at: chunk.changed_at,
            layers: (0..chunk.ceiling()).map(|y| chunk.layer(y)).collect(),
        };
        let palette = self.palette.iter().skip(1);
        Stored {
            size: self.size,
            revision: self.revision,
            palette: palette.map(|block| (block.state().to_owned(), block.block_type.clone())).collect(),
            chunks: chunks.map(store).collect(),
            containers: self.containers.clone(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let require = |holds: bool, problem| if holds { Ok(()) } else { Err(D::Error::custom(problem)) };
        let mut terrain = Terrain::without_chunks(stored.size).map_err(Error::custom)?;
        terrain.revision = stored.revision;
        require(stored.revision < u64::MAX / 2, "the revision is out of range")?;
        for (place, (state, block_type)) in stored.palette.into_iter().enumerate() {
            require(block_type.is_valid(), "a block's measures are out of range")?;
            let id = State::parse(&state).and_then(|state| terrain.intern(state, block_type));
            require(id.map_err(Error::custom)?.index() == place + 1, "a block state is listed twice")?;
        }
        let keys = || keys_between(IVec3::ZERO, stored.size - 1);
        require(keys().count() == stored.chunks.len(), "the chunks do not match the world's size")?;
        for (key, StoredChunk { changed_at, layers }) in keys().zip(stored.chunks) {
            require(layers.len() <= stored.size.y as usize, "a chunk is taller than the world")?;
            require(changed_at <= stored.revision, "a chunk is newer than the world")?;
            let mut chunk = Chunk::default();
            chunk.changed_at = changed_at;
            for ids in &layers {
                let known = ids.iter().all(|id| id.index() < terrain.palette.len());
                require(known && chunk.push_layer(ids), "a layer of blocks is corrupt")?;
            }
            terrain.chunks.insert(key, chunk);
        }
        for (at, items) in stored.containers {
            terrain.set_container(at.into(), items).map_err(Error::custom)?;
        }
        Ok(terrain)
    }
}
