//! One search for one body, in slices.
//!
//! A search's state depends only on its request, the terrain and how much work it has done, never on how that
//! work was sliced. So a save holds a count, and the search is run up to it again.

use super::atlas::Atlas;
use super::path::{Path, PathRequest};
use super::tile_search::TileSearch;
use super::volume;
use crate::Terrain;

/// Runs a search to its end, with no deadline. The path is the cheapest that the moves allow.
pub fn find_path(terrain: &Terrain, request: &PathRequest) -> Path {
    Searcher::default().find(terrain, request)
}

/// Runs one search after another in the same memory.
#[derive(Clone, Debug, Default)]
pub struct Searcher(Search);

impl Searcher {
    /// The same as [`find_path`].
    pub fn find(&mut self, terrain: &Terrain, request: &PathRequest) -> Path {
        self.0.begin(terrain, request);
        self.0.advance(terrain, request, u32::MAX);
        self.0.path(terrain, request, terrain.revision())
    }
}

/// It keeps the memory of both kinds of search, and uses the one that suits the body.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    tiles: TileSearch,
    volume: volume::Search,
    is_in_volume: bool,
}

impl Search {
    pub fn begin(&mut self, terrain: &Terrain, request: &PathRequest) {
        self.release_tiles();
        self.is_in_volume = volume::searches_for(&request.mover);
        match self.is_in_volume {
            true => self.volume.begin(terrain, request),
            false => self.tiles.begin(terrain, request),
        }
    }

    /// Works until it is over, or the work done since `begin` reaches `limit`.
    pub fn advance(&mut self, terrain: &Terrain, request: &PathRequest, limit: u32) {
        match self.is_in_volume {
            true => self.volume.advance(terrain, request, limit),
            false => self.tiles.advance(terrain, request, limit),
        }
    }

    pub fn work(&self) -> u32 {
        if self.is_in_volume { self.volume.work() } else { self.tiles.work }
    }

    pub fn is_over(&self) -> bool {
        if self.is_in_volume { self.volume.outcome } else { self.tiles.outcome }.is_some()
    }

    /// Whether anything that it has read may have changed since a revision.
    pub fn is_stale(&self, terrain: &Terrain, request: &PathRequest, since: u64) -> bool {
        match self.is_in_volume {
            true => self.volume.is_stale(terrain, request, since),
            false => self.tiles.is_stale(terrain, request, since),
        }
    }

    /// The path to the goal, or to the nearest place so far.
    pub fn path(&self, terrain: &Terrain, request: &PathRequest, revision: u64) -> Path {
        match self.is_in_volume {
            true => self.volume.path(terrain, request, revision),
            false => self.tiles.path(terrain, request, revision),
        }
    }

    /// The tiles that it has used.
    pub fn atlas(&self) -> &Atlas {
        &self.tiles.atlas
    }

    pub fn release_tiles(&mut self) {
        self.tiles.atlas.clear();
    }

    /// How many nodes it has had room for.
    pub fn capacity(&self) -> usize {
        self.tiles.frontier.capacity().max(self.volume.capacity())
    }
}
