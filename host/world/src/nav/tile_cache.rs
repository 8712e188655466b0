//! Keeps tiles between searches. What it holds changes how long a search takes, and nothing else.

use std::ops::Range;
use std::sync::{Arc, PoisonError, RwLock};

use glam::{IVec2, IVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::mover::Class;
use super::moves::Ground;
use super::survey::{BOTTOM_BIT, Reach, Survey, bits};
use super::tile::{LEAST_WORK, Tile};
use crate::terrain::{Masks, SIDE};

/// Past this the cache starts again from nothing.
const MAX_BYTES: usize = 256 << 20;
const ENTRY_BYTES: usize = 128;
/// Past this many, the featureless tiles are no longer shared with those that come later.
const MOST_PLAINS: usize = 256;

#[derive(Debug, Default)]
pub(crate) struct TileCache(RwLock<Contents>);

#[derive(Debug, Default)]
struct Contents {
    /// By chunk, and then in order of level.
    placed: FxHashMap<IVec2, Vec<Placed>>,
    /// Tiles of featureless country, so that a wide plain or sea is built once.
    plains: FxHashMap<Plain, Arc<Tile>>,
    bytes: usize,
}

/// A class of mover, the cubes and water of every column, and the bits of the world's bottom and top.
type Plain = (Class, [u64; 2], [i32; 2]);

#[derive(Debug)]
struct Placed {
    level: i32,
    class: Class,
    /// The terrain's, when it was built.
    revision: u64,
    tile: Arc<Tile>,
    bytes: usize,
}

impl TileCache {
    /// Drops the tiles of sections that have been unloaded or replaced.
    pub fn forget(&mut self, key: IVec2, levels: Range<i32>) {
        let Contents { placed, bytes, .. } = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(tiles) = placed.get_mut(&key) else { return };
        *bytes -= tiles.extract_if(.., |it| levels.contains(&it.level)).map(|it| it.bytes).sum::<usize>();
        if tiles.is_empty() {
            placed.remove(&key);
        }
        if placed.len() * 4 < placed.capacity() {
            placed.shrink_to(placed.len() * 2);
        }
    }
}

impl Clone for TileCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Ground<'_> {
    /// Whether the tile of a section may have changed since a revision.
    #[inline]
    pub fn has_tile_changed(&self, key: IVec3, since: u64) -> bool {
        since != self.terrain.revision() && {
            let Reach { low, high } = self.reach(key);
            self.terrain.changed_near(key.xz(), (low, high), since)
        }
    }

    /// Where this mover's tile is among those of a chunk, or else where it belongs.
    fn find_among(&self, tiles: &[Placed], level: i32) -> Result<usize, usize> {
        let first = tiles.partition_point(|it| it.level < level);
        let mut same_level = tiles[first..].iter().take_while(|it| it.level == level);
        same_level.position(|it| it.class == self.mover).map(|place| first + place).ok_or(first)
    }

    /// The tile of a section, unless that is not loaded.
    pub fn tile(&self, key: IVec3) -> Option<Arc<Tile>> {
        if !self.terrain.is_section_loaded(key) {
            return None;
        }
        let cache = &self.terrain.tiles.0;
        let read = || cache.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(tiles) = read().placed.get(&key.xz())
            && let Ok(place) = self.find_among(tiles, key.y)
            && !self.has_tile_changed(key, tiles[place].revision)
        {
            return Some(tiles[place].tile.clone());
        }

        let (masks, side) = self.masks(key);
        let plain = self.plain(key, &masks);
        let known = plain.and_then(|plain| read().plains.get(&plain).cloned());
        let tile = known.unwrap_or_else(|| {
            let mut tile = Tile::build(&Survey::new(*self, key, &masks, side));
            // The first of them must cost what the others do, or the cache would change what a budget buys.
            tile.work = if plain.is_some() { LEAST_WORK } else { tile.work };
            Arc::new(tile)
        });

        let mut contents = cache.write().unwrap_or_else(PoisonError::into_inner);
        if contents.bytes > MAX_BYTES {
            *contents = Contents::default();
        }
        let shared =
            plain.filter(|it| contents.plains.len() < MOST_PLAINS || contents.plains.contains_key(it));
        contents.plains.extend(shared.map(|plain| (plain, tile.clone())));
        let bytes = ENTRY_BYTES + if shared.is_some() { 0 } else { tile.bytes() };
        let placed = Placed {
            level: key.y,
            class: self.mover,
            revision: self.terrain.revision(),
            tile: tile.clone(),
            bytes,
        };
        let tiles = contents.placed.entry(key.xz()).or_default();
        let freed = match self.find_among(tiles, key.y) {
            Ok(place) => std::mem::replace(&mut tiles[place], placed).bytes,
            Err(place) => {
                tiles.insert(place, placed);
                0
            }
        };
        contents.bytes = contents.bytes + bytes - freed;
        Some(tile)
    }

    /// What a tile is made from, if every column round it is the same, and is only cubes, water and air.
    fn plain(&self, key: IVec3, masks: &[Masks]) -> Option<Plain> {
        let (Reach { low, high }, floor) = (self.reach(key), key.y * SIDE - BOTTOM_BIT);
        let (bottom, top) = (self.terrain.low.y - floor, self.terrain.high.y - floor);
        let read = bits(bottom.max(low.y - floor), high.y - floor + 1);
        let pattern = |it: &Masks| [it.cube & read, it.water & read];
        let is_plain = masks.iter().all(|it| it.other & read == 0 && pattern(it) == pattern(&masks[0]));
        let limits = [bottom, top].map(|bit| bit.clamp(0, 64));
        (is_plain && high.y - floor < 64 && low.y >= floor).then(|| (self.mover, pattern(&masks[0]), limits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Content, Mover, Terrain};

    #[test]
    fn a_block_spoils_only_the_tiles_within_reach() {
        let (content, mover) = (Content::standard(), Mover::new(0.6, 1.95));
        let mut terrain = Terrain::flat(&content, IVec3::new(32, 64, 32)).unwrap();
        let keys = [[0, 0, 0], [0, 1, 0], [0, 2, 0], [0, 3, 0], [1, 2, 0], [0, 2, 1]].map(IVec3::from);
        let tiles = |terrain: &Terrain| keys.map(|key| Ground::new(terrain, &mover).tile(key).unwrap());
        let before = tiles(&terrain);
        for block in ["stone", "air", "oak_slab"].repeat(4) {
            let block = terrain.block_id(&content, block).unwrap();
            terrain.set_block(IVec3::new(15, 40, 8), block).unwrap();
        }
        let kept: Vec<_> =
            before.iter().zip(tiles(&terrain)).map(|(old, new)| Arc::ptr_eq(old, &new)).collect();
        assert_eq!(kept, [true, true, false, true, false, true]);
    }

    #[test]
    fn tiles_go_with_their_chunks() {
        let (content, mover) = (Content::standard(), Mover::new(0.6, 1.95));
        let mut terrain = Terrain::unbounded(0..8).unwrap();
        let held = |terrain: &Terrain| {
            let contents = terrain.tiles.0.read().unwrap();
            (contents.placed.len(), contents.bytes)
        };
        for x in 0..108 {
            if x < 100 {
                let holed: Vec<_> = (0..256).map(|column| u16::from(column == x)).collect();
                terrain.load_named_chunk(&content, IVec2::new(x, 0), &["stone", "lava"], &holed).unwrap();
                Ground::new(&terrain, &mover).tile(IVec3::new(x, 0, 0)).unwrap();
            }
            terrain.unload_chunk(IVec2::new(x - 8, 0));
            assert!(held(&terrain).0 <= 8);
        }
        assert_eq!(held(&terrain), (0, 0));
    }
}
