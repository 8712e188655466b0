//! Terrain whose chunks come and go.

use std::ops::Range;

use glam::{DVec3, IVec2, IVec3};

use super::{AREA, BlockId, Chunk, SIDE, Terrain, TerrainError, chunk_key, chunk_origin, keys_between};
use crate::Content;
use crate::geometry::{Aabb, cell_of};

impl Terrain {
    /// An unbounded world's x and z are from minus this, up to but not including it.
    pub const MAX_COORDINATE: i32 = 30_000_000;
    /// The heights that an unbounded world may choose from.
    pub const MAX_HEIGHTS: Range<i32> = -2032..2032;

    /// A world with no chunk yet. Until one is loaded its blocks are unknown: nothing enters, sees or plans
    /// through it.
    ///
    /// ```
    /// use mobwright_world::{Content, IVec3, Terrain};
    ///
    /// let mut terrain = Terrain::unbounded(-64..320)?;
    /// let far = IVec3::new(-1_000_000, -63, 5);
    /// let two_layers = [[0; 256], [1; 256]].concat();
    /// terrain.load_named_chunk(&Content::standard(), Terrain::chunk_at(far), &["stone", "dirt"], &two_layers)?;
    /// assert_eq!(terrain.block(far).unwrap().name(), "dirt");
    /// terrain.unload_chunk(Terrain::chunk_at(far));
    /// assert!(terrain.block(far).is_none());
    /// # Ok::<(), mobwright_world::TerrainError>(())
    /// ```
    pub fn unbounded(heights: Range<i32>) -> Result<Self, TerrainError> {
        let Range { start, end } = heights;
        if start < Self::MAX_HEIGHTS.start || end > Self::MAX_HEIGHTS.end || end.saturating_sub(start) < 2 {
            return Err(TerrainError::BadHeights(heights));
        }
        let far = IVec3::splat(Self::MAX_COORDINATE);
        Self::without_chunks((-far).with_y(start), far.with_y(end))
    }

    /// Whether it has a fixed size and all its chunks, as opposed to being [`Self::unbounded`].
    #[inline]
    pub fn is_finite(&self) -> bool {
        self.chunks.is_grid()
    }

    /// The key of the chunk that holds a cell: its x and z, divided by 16 and rounded down.
    pub fn chunk_at(cell: IVec3) -> IVec2 {
        chunk_key(cell.x, cell.z)
    }

    /// Whether the blocks of a chunk are known.
    pub fn is_loaded(&self, key: IVec2) -> bool {
        self.chunks.get(key).is_some()
    }

    /// The key of each loaded chunk, by z and then x.
    pub fn loaded_chunks(&self) -> Vec<IVec2> {
        self.chunks.sorted().into_iter().map(|(key, _)| key).collect()
    }

    /// Whether a point is inside the world and in a loaded chunk.
    #[doc(hidden)]
    pub fn knows(&self, at: DVec3) -> bool {
        self.contains(at) && self.is_loaded(Self::chunk_at(cell_of(at)))
    }

    /// Sets all the blocks of a chunk, and empties its containers. An error changes nothing.
    ///
    /// `indices` point into `palette`. They hold whole layers of 256, from the bottom of the world up, each
    /// with x running fastest: a block's is at `(layer * 16 + z) * 16 + x`. Above the last layer is air.
    pub fn load_chunk(
        &mut self,
        key: IVec2,
        palette: &[BlockId],
        indices: &[u16],
    ) -> Result<(), TerrainError> {
        let bad = |problem| Err(TerrainError::BadChunk { key, problem });
        if self.is_finite() {
            return bad("only an unbounded world loads chunks".to_owned());
        }
        if !self.has_room_for(key) {
            return bad(format!("it is more than {} blocks from the origin", Self::MAX_COORDINATE));
        }
        let (count, height) = (indices.len(), self.size().y as usize);
        if !count.is_multiple_of(AREA) || count > height * AREA {
            return bad(format!("it has {count} indices, not up to {height} whole layers of {AREA}"));
        }
        let highest = indices.iter().fold(0, |highest, &index| index.max(highest));
        if count > 0 && usize::from(highest) >= palette.len() {
            return bad(format!("the index {highest} is past the end of its palette of {}", palette.len()));
        }
        if palette.iter().any(|id| id.index() >= self.palette.len()) {
            return Err(TerrainError::ForeignBlock);
        }
        let mut chunk = Chunk::from_indices(self.low.y, palette, indices);
        let freed = self.chunks.get(key).map_or(0, Chunk::mixed_layers);
        self.mixed_layers = self.within_limit(self.mixed_layers - freed + chunk.mixed_layers())?;
        chunk.loaded_at = self.revision + 1;
        self.chunks.insert(key, chunk);
        self.note_whole_change(key);
        Ok(())
    }

    /// [`Self::load_chunk`], with a palette of states as [`Self::block_id`] takes them.
    pub fn load_named_chunk(
        &mut self,
        content: &Content,
        key: IVec2,
        palette: &[impl AsRef<str>],
        indices: &[u16],
    ) -> Result<(), TerrainError> {
        let known = self.palette.len();
        let ids: Result<Vec<_>, _> =
            palette.iter().map(|state| self.block_id(content, state.as_ref())).collect();
        ids.and_then(|ids| self.load_chunk(key, &ids, indices)).inspect_err(|_| {
            for block in self.palette.drain(known..) {
                self.ids.remove(block.state());
            }
        })
    }

    /// Forgets a chunk of an unbounded world, with its containers, and says whether it was loaded.
    pub fn unload_chunk(&mut self, key: IVec2) -> bool {
        let Some(chunk) = self.chunks.remove(key) else { return false };
        self.mixed_layers -= chunk.mixed_layers();
        self.tiles.forget(key);
        self.note_whole_change(key);
        true
    }

    pub(super) fn has_room_for(&self, key: IVec2) -> bool {
        key.cmpge(Self::chunk_at(self.low)).all() && key.cmple(Self::chunk_at(self.high - 1)).all()
    }

    fn note_whole_change(&mut self, key: IVec2) {
        self.note_change(chunk_origin(key), chunk_origin(key) + SIDE - 1, true);
    }

    /// The space of each unloaded chunk that a region overlaps.
    #[inline]
    pub(crate) fn unknown_in(&self, region: &Aabb) -> impl Iterator<Item = Aabb> {
        let keys = (!self.is_finite()).then(|| {
            let (low, high) = region.cells();
            keys_between(low, high)
        });
        keys.into_iter().flatten().filter(|&key| !self.is_loaded(key)).map(|key| self.space_of(key))
    }

    /// It reaches further up and down than any body can.
    fn space_of(&self, key: IVec2) -> Aabb {
        let (low, high) =
            (chunk_origin(key).with_y(self.low.y - SIDE), chunk_origin(key + 1).with_y(self.high.y + SIDE));
        Aabb { min: low.as_dvec3(), max: high.as_dvec3() }
    }
}
