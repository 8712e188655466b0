//! Converts a terrain to and from its stored form, which holds no caches.

use glam::IVec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::changes::{Change, ChangeLog};
use super::chunk::Stack;
use super::section::{Layer, Section};
use super::{AREA, BlockId, Chunk, Chunks, State, Terrain, keys_between};
use crate::content::BlockType;
use crate::stored::{BadTerrain, v2};

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        v2::Terrain::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        v2::Terrain::deserialize(deserializer)?.try_into().map_err(Error::custom)
    }
}

impl From<&Terrain> for v2::Terrain {
    fn from(terrain: &Terrain) -> Self {
        let chunks = terrain.chunks.sorted();
        let loads = chunks.iter().map(|(key, chunk)| (key.to_array(), chunk.loaded_at));
        let containers = chunks.iter().flat_map(|(_, chunk)| &chunk.containers);
        let light = chunks.iter().flat_map(|(key, chunk)| {
            chunk.light.given.iter().map(|(&level, light)| ([key.x, level, key.y], light.to_vec()))
        });
        let palette = terrain.palette.iter().skip(1);
        Self {
            extent: match terrain.is_finite() {
                true => v2::Extent::Finite(terrain.size().to_array()),
                false => v2::Extent::Unbounded(terrain.heights(), loads.collect()),
            },
            revision: terrain.revision,
            palette: palette
                .map(|block| (block.state().to_owned(), block.block_type.clone().into()))
                .collect(),
            chunks: chunks.iter().map(|(_, chunk)| terrain.store_chunk(chunk)).collect(),
            containers: containers.map(|(at, items)| (*at, items.clone())).collect(),
            light: light.collect(),
        }
    }
}

fn require(holds: bool, problem: &'static str) -> Result<(), BadTerrain> {
    if holds { Ok(()) } else { Err(BadTerrain::Corrupt(problem)) }
}

impl TryFrom<v2::Terrain> for Terrain {
    type Error = BadTerrain;

    fn try_from(stored: v2::Terrain) -> Result<Self, BadTerrain> {
        let mut terrain = match &stored.extent {
            v2::Extent::Finite(size) => Self::finite((*size).into()),
            v2::Extent::Unbounded(heights, _) => Self::unbounded(heights.clone()),
        }?;
        terrain.revision = stored.revision;
        require(stored.revision < u64::MAX / 2, "the revision is out of range")?;
        for (place, (state, block_type)) in stored.palette.into_iter().enumerate() {
            let block_type = BlockType::from(block_type);
            require(block_type.is_valid(), "a block's measures are out of range")?;
            let id = terrain.intern(State::parse(&state)?, block_type)?;
            require(id.index() == place + 1, "a block state is listed twice")?;
        }
        match stored.extent {
            v2::Extent::Finite(_) => {
                let last = terrain.size() - 1;
                let count = keys_between(IVec3::ZERO, last).count();
                require(count == stored.chunks.len(), "the chunks do not match the world's size")?;
                require(
                    stored.chunks.iter().all(|it| it.loaded.is_none()),
                    "a chunk of a finite world has gaps",
                )?;
                let grid = stored.chunks.into_iter().map(|chunk| terrain.restore_chunk(chunk));
                let grid = grid.collect::<Result<_, _>>()?;
                terrain.chunks = Chunks::grid(Self::chunk_at(last) + 1, grid);
            }
            v2::Extent::Unbounded(_, loads) => {
                require(loads.len() == stored.chunks.len(), "the chunks do not match their keys")?;
                for ((key, loaded_at), chunk) in loads.into_iter().zip(stored.chunks) {
                    let mut chunk = terrain.restore_chunk(chunk)?;
                    require(terrain.has_room_for(key.into()), "a chunk is outside the world")?;
                    require(loaded_at <= terrain.revision, "a chunk is newer than the world")?;
                    chunk.loaded_at = loaded_at;
                    require(terrain.chunks.insert(key.into(), chunk).is_none(), "a chunk is listed twice")?;
                }
            }
        }
        terrain.within_limit(terrain.mixed_layers)?;
        for (at, items) in stored.containers {
            terrain.set_container(at.into(), items)?;
        }
        for (key, light) in stored.light {
            let light = light.try_into().map_err(|_| BadTerrain::Corrupt("a section's light is corrupt"))?;
            terrain.give_light(key.into(), Some(light))?;
        }
        Ok(terrain)
    }
}

impl Terrain {
    fn store_chunk(&self, chunk: &Chunk) -> v2::Chunk {
        let stack = |section: &Section| {
            let (bottom, mut layers) = (section.bottom().max(self.low.y), v2::Layers::default());
            for y in bottom..section.ceiling().unwrap_or(bottom) {
                match section.layer(y) {
                    Layer::Uniform(id) => layers.push([id.0].into_iter()),
                    Layer::Mixed(ids) => layers.push(ids.iter().map(|id| id.0)),
                }
            }
            (bottom, layers)
        };
        v2::Chunk {
            changes: chunk.changes.0.iter().map(|it| (it.revision, it.low.into(), it.high.into())).collect(),
            loaded: (!chunk.is_whole).then(|| chunk.loaded_levels().to_vec()),
            stacks: chunk.sections().iter().map(stack).collect(),
        }
    }

    /// Checks a chunk against this terrain, and counts its mixed layers.
    fn restore_chunk(&mut self, stored: v2::Chunk) -> Result<Chunk, BadTerrain> {
        let (mut stack, mut lowest) = (Stack::default(), self.low.y);
        for (bottom, layers) in &stored.stacks {
            require(*bottom >= lowest, "a chunk's layers are out of order")?;
            lowest = bottom.saturating_add(layers.iter().len().try_into().unwrap_or(i32::MAX));
            require(lowest <= self.high.y, "a chunk is taller than the world")?;
            for (layer, y) in layers.iter().zip(*bottom..) {
                let is_known = |&id: &u16| usize::from(id) < self.palette.len();
                require(layer.iter().all(is_known), "a block is not in the palette")?;
                match (layer, <[u16; AREA]>::try_from(layer)) {
                    (&[only], _) => stack.push(y, Layer::Uniform(BlockId(only))),
                    (_, Ok(ids)) => stack.push(y, Layer::Mixed(&ids.map(BlockId))),
                    _ => return Err(BadTerrain::Corrupt("a layer of blocks is corrupt")),
                }
            }
        }
        let (levels, corrupt) = (self.levels(), BadTerrain::Corrupt("a chunk's sections are corrupt"));
        let loaded = stored.loaded.unwrap_or_else(|| vec![levels.clone()]);
        let mut chunk = Chunk::restore(levels.clone(), loaded, stack.finish()).ok_or(corrupt)?;

        let change = |(revision, low, high): (u64, [i32; 3], [i32; 3])| Change {
            revision,
            low: low.into(),
            high: high.into(),
        };
        chunk.changes = ChangeLog(stored.changes.into_iter().map(change).collect());
        let revisions = chunk.changes.0.iter().map(|change| change.revision).chain([self.revision]);
        require(revisions.is_sorted(), "a chunk is newer than the world")?;
        require(chunk.changes.0.len() <= ChangeLog::LONGEST, "a chunk has too many changes")?;
        self.mixed_layers += chunk.weight(levels);
        Ok(chunk)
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
