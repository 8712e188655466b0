//! Keeps tiles between searches. What it holds changes how long a search takes, and nothing else.

use std::sync::{Arc, PoisonError, RwLock};

use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::mover::Class;
use super::moves::Ground;
use super::tile::Tile;

/// Past this the cache starts again from nothing.
const MAX_BYTES: usize = 256 << 20;
const ENTRY_BYTES: usize = 128;

#[derive(Debug, Default)]
pub(crate) struct TileCache(RwLock<Contents>);

#[derive(Debug, Default)]
struct Contents {
    placed: FxHashMap<IVec2, SmallVec<[Placed; 1]>>,
    distinct: FxHashSet<Arc<Tile>>,
    /// Tiles of featureless country, by its layers, so that a wide plain is built once.
    plains: FxHashMap<(Class, Vec<u32>), Arc<Tile>>,
    bytes: usize,
    /// How many tiles have lost a place since the last sweep.
    displaced: usize,
}

#[derive(Debug)]
struct Placed {
    class: Class,
    /// That of the chunk which it was built from.
    revision: u64,
    tile: Arc<Tile>,
}

impl Contents {
    /// Frees the tiles that have no place, once there may be enough of them to pay for the looking.
    fn note_displaced(&mut self, count: usize) {
        self.displaced += count;
        if self.displaced * 4 <= self.placed.len() {
            return;
        }
        self.plains = FxHashMap::default();
        self.distinct.retain(|tile| Arc::strong_count(tile) > 1);
        if self.distinct.len() * 4 < self.distinct.capacity() {
            self.distinct.shrink_to_fit();
        }
        self.placed.shrink_to_fit();
        let entries: usize = self.placed.values().map(SmallVec::len).sum();
        self.bytes = entries * ENTRY_BYTES + self.distinct.iter().map(|tile| tile.bytes()).sum::<usize>();
        self.displaced = 0;
    }
}

impl TileCache {
    /// Drops the tiles of a chunk that has been unloaded.
    pub fn forget(&mut self, key: IVec2) {
        let contents = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let count = contents.placed.remove(&key).map_or(0, |tiles| tiles.len());
        contents.note_displaced(count);
    }
}

impl Clone for TileCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Ground<'_> {
    /// The tile of a chunk, unless there is no such chunk.
    pub fn tile(&self, key: IVec2) -> Option<Arc<Tile>> {
        let revision = self.terrain.changed_at(key)?;
        let (cache, class) = (&self.terrain.tiles.0, self.mover);
        let read = || cache.read().unwrap_or_else(PoisonError::into_inner);
        let is_current = |placed: &&Placed| placed.revision == revision && placed.class == class;
        if let Some(placed) = read().placed.get(&key).and_then(|tiles| tiles.iter().find(is_current)) {
            return Some(placed.tile.clone());
        }
        let plain = self.terrain.strata_around(key).map(|strata| (class, strata.to_vec()));
        let known = plain.as_ref().and_then(|plain| read().plains.get(plain).cloned());
        let built = known.clone().unwrap_or_else(|| Arc::new(Tile::build(self, key)));
        let mut contents = cache.write().unwrap_or_else(PoisonError::into_inner);
        if contents.bytes > MAX_BYTES {
            *contents = Contents::default();
        }
        let tile = known.or_else(|| contents.distinct.get(&built).cloned()).unwrap_or_else(|| {
            contents.bytes += built.bytes();
            contents.distinct.insert(built.clone());
            built
        });
        if let Some(plain) = plain {
            let bytes = ENTRY_BYTES + size_of_val(&plain.1[..]);
            if contents.plains.insert(plain, tile.clone()).is_none() {
                contents.bytes += bytes;
            }
        }
        let tiles = contents.placed.entry(key).or_default();
        let before = tiles.len();
        tiles.retain(|placed| placed.revision == revision && placed.class != class);
        let displaced = before - tiles.len();
        tiles.push(Placed { class, revision, tile: tile.clone() });
        contents.bytes += ENTRY_BYTES;
        contents.note_displaced(displaced);
        Some(tile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Content, Mover, Terrain};

    #[test]
    fn tiles_go_with_their_chunks() {
        let (content, mover) = (Content::standard(), Mover::new(0.6, 1.95));
        let mut terrain = Terrain::unbounded(0..8).unwrap();
        let held = |terrain: &Terrain| {
            let contents = terrain.tiles.0.read().unwrap();
            contents.placed.len().max(contents.distinct.len())
        };
        for x in 0..108 {
            if x < 100 {
                let holed: Vec<_> = (0..256).map(|column| u16::from(column == x)).collect();
                terrain.load_named_chunk(&content, IVec2::new(x, 0), &["stone", "lava"], &holed).unwrap();
                Ground::new(&terrain, &mover).tile(IVec2::new(x, 0)).unwrap();
            }
            terrain.unload_chunk(IVec2::new(x - 8, 0));
            assert!(held(&terrain) <= 11);
        }
        assert_eq!(held(&terrain), 0);
    }
}
