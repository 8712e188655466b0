//! Keeps tiles between searches. What it holds changes how long a search takes, and nothing else.

use std::sync::{Arc, PoisonError, RwLock};

use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};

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
    /// Each with the revision of the chunk that it was built from.
    placed: FxHashMap<(Class, IVec2), (u64, Arc<Tile>)>,
    distinct: FxHashSet<Arc<Tile>>,
    /// Tiles of featureless country, by its layers, so that a wide plain is built once.
    plains: FxHashMap<(Class, Vec<u32>), Arc<Tile>>,
    bytes: usize,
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
        let (cache, place) = (&self.terrain.tiles.0, (self.mover.class(), key));
        let read = || cache.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((built_at, tile)) = read().placed.get(&place)
            && *built_at == revision
        {
            return Some(tile.clone());
        }
        let plain = self.terrain.strata_around(key).map(|strata| (place.0, strata.to_vec()));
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
        match contents.placed.insert(place, (revision, tile.clone())) {
            // Only the set and `old` itself still hold it.
            Some((_, old)) if Arc::strong_count(&old) == 2 && contents.distinct.remove(&old) => {
                contents.bytes -= old.bytes();
            }
            Some(_) => {}
            None => contents.bytes += ENTRY_BYTES,
        }
        Some(tile)
    }
}
