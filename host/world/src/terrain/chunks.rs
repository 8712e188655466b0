//! The chunks of a terrain, by key.

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::Chunk;

/// A finite world fills `grid`, and an unbounded one uses `loaded`.
#[derive(Clone, Debug, Default)]
pub(super) struct Chunks {
    /// Row by row, from the key (0, 0).
    grid: Vec<Chunk>,
    extent: IVec2,
    loaded: FxHashMap<IVec2, Chunk>,
}

impl Chunks {
    pub fn grid(extent: IVec2, grid: Vec<Chunk>) -> Self {
        Self { grid, extent, loaded: FxHashMap::default() }
    }

    #[inline]
    pub fn is_grid(&self) -> bool {
        !self.grid.is_empty()
    }

    pub fn len(&self) -> usize {
        self.grid.len() + self.loaded.len()
    }

    #[inline]
    fn place(&self, key: IVec2) -> Option<usize> {
        let inside = (key.x as u32) < self.extent.x as u32 && (key.y as u32) < self.extent.y as u32;
        inside.then(|| (key.y * self.extent.x + key.x) as usize)
    }

    #[inline]
    pub fn get(&self, key: IVec2) -> Option<&Chunk> {
        match self.place(key) {
            Some(place) => self.grid.get(place),
            None => self.get_loaded(key),
        }
    }

    /// Out of line, so that the many callers of [`Self::get`] stay small enough to inline.
    #[inline(never)]
    fn get_loaded(&self, key: IVec2) -> Option<&Chunk> {
        self.loaded.get(&key)
    }

    pub fn get_mut(&mut self, key: IVec2) -> Option<&mut Chunk> {
        match self.place(key) {
            Some(place) => self.grid.get_mut(place),
            None => self.loaded.get_mut(&key),
        }
    }

    pub fn insert(&mut self, key: IVec2, chunk: Chunk) -> Option<Chunk> {
        self.loaded.insert(key, chunk)
    }

    pub fn remove(&mut self, key: IVec2) {
        self.loaded.remove(&key);
        if self.loaded.len() * 4 < self.loaded.capacity() {
            self.loaded.shrink_to(self.loaded.len() * 2);
        }
    }

    /// Row by row, whatever the order of loading.
    pub fn sorted(&self) -> Vec<(IVec2, &Chunk)> {
        let placed = (0..).map(|n| IVec2::new(n % self.extent.x, n / self.extent.x));
        let grid = self.grid.iter().zip(placed).map(|(chunk, key)| (key, chunk));
        let mut all: Vec<_> = grid.chain(self.loaded.iter().map(|(&key, chunk)| (key, chunk))).collect();
        all.sort_unstable_by_key(|(key, _)| (key.y, key.x));
        all
    }
}
