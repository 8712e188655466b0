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
        if let Some((built_at, tile)) =
            cache.read().unwrap_or_else(PoisonError::into_inner).placed.get(&place)
            && *built_at == revision
        {
            return Some(tile.clone());
        }
        let built = Arc::new(Tile::build(self, key));
        let mut contents = cache.write().unwrap_or_else(PoisonError::into_inner);
        if contents.bytes > MAX_BYTES {
            *contents = Contents::default();
        }
        let tile = contents.distinct.get(&built).cloned().unwrap_or_else(|| {
            contents.bytes += built.bytes();
            contents.distinct.insert(built.clone());
            built
        });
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
