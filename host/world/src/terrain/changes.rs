//! What has changed and when, so that only the paths, tiles and light near an edit are made again.

use glam::{DVec3, IVec2, IVec3};

use super::{SIDE, Terrain, keys_between, light};
use crate::geometry::cell_of;

/// How far from a changed block the moves of the widest body can change.
const MOVE_INFLUENCE: i32 = 6;

impl Terrain {
    pub(super) fn note_change(&mut self, low: IVec3, high: IVec3, affects_light: bool) {
        self.revision += 1;
        let revision = self.revision;
        self.edit_chunks(low, high, MOVE_INFLUENCE, |_, chunk| chunk.changed_at = revision);
        self.edit_chunks(low, high, SIDE, |_, chunk| chunk.vicinity = Default::default());
        if affects_light {
            self.edit_chunks(low, high, light::REACH, |_, chunk| chunk.light = Default::default());
        }
    }

    /// A number that changes whenever a block does.
    #[doc(hidden)]
    #[inline]
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The revision at which the moves within a chunk may last have changed.
    pub(crate) fn changed_at(&self, key: IVec2) -> Option<u64> {
        self.chunks.get(key).map(|chunk| chunk.changed_at)
    }

    /// Whether a move between two points may have changed since a revision. One in an unloaded chunk may.
    pub(crate) fn changed_between(&self, a: DVec3, b: DVec3, since: u64) -> bool {
        let mut keys = keys_between(self.nearest_cell(a.min(b)), self.nearest_cell(a.max(b)));
        keys.any(|key| self.changed_since(key, since))
    }

    pub(crate) fn changed_since(&self, key: IVec2, since: u64) -> bool {
        self.changed_at(key).is_none_or(|at| at > since)
    }

    /// Whether a chunk within `reach` of a point has been loaded since a revision.
    pub(crate) fn loaded_near(&self, point: DVec3, reach: i32, since: u64) -> bool {
        let is_new = |key| self.chunks.get(key).is_some_and(|chunk| chunk.loaded_at > since);
        !self.is_finite() && keys_between(cell_of(point) - reach, cell_of(point) + reach).any(is_new)
    }
}
