//! What has changed and when, so that only the paths, tiles and light near an edit are made again.

use glam::{DVec3, IVec2, IVec3};

use super::{SIDE, Terrain, chunk_origin, keys_between};
use crate::geometry::cell_of;

/// How far from a changed block the moves of the largest body can change.
const MOVE_INFLUENCE: IVec3 = IVec3::new(6, 20, 6);

/// The blocks between two corners may have changed, at this revision or before. Their x and z count from a chunk's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub revision: u64,
    pub low: IVec3,
    pub high: IVec3,
}

/// The changes in and near a chunk, oldest first. Old ones are merged, so it can overstate them but misses none.
#[derive(Clone, Debug, Default)]
pub(super) struct ChangeLog(pub Vec<Change>);

impl Change {
    fn merged(self, later: Self) -> Self {
        Self { low: self.low.min(later.low), high: self.high.max(later.high), ..later }
    }
}

impl ChangeLog {
    pub const LONGEST: usize = 6;

    fn note(&mut self, change: Change) {
        // A door that swings to and fro takes one entry.
        self.0.retain(|old| old.low.cmplt(change.low).any() || old.high.cmpgt(change.high).any());
        if self.0.len() == Self::LONGEST {
            let oldest = self.0.remove(0);
            self.0[0] = oldest.merged(self.0[0]);
        }
        self.0.reserve_exact(1);
        self.0.push(change);
    }
}

impl Terrain {
    pub(super) fn note_change(&mut self, low: IVec3, high: IVec3, affects_light: bool) {
        self.revision += 1;
        let (revision, near) = (self.revision, MOVE_INFLUENCE.x);
        self.edit_chunks(low, high, near, |origin, chunk| {
            let within = |at: IVec3| {
                (at - origin).clamp(IVec3::splat(-near), IVec3::splat(SIDE - 1 + near)).with_y(at.y)
            };
            chunk.changes.note(Change { revision, low: within(low), high: within(high) });
        });
        self.edit_chunks(low, high, SIDE, |_, chunk| chunk.vicinity = Default::default());
        if affects_light {
            self.forget_light(low, high);
        }
    }

    /// A number that changes whenever a block does.
    #[doc(hidden)]
    #[inline]
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a block from `low` to `high`, within six blocks of a chunk, may have changed since a revision. If the
    /// chunk is not loaded, it may.
    #[inline]
    pub(crate) fn changed_near(&self, key: IVec2, (low, high): (IVec3, IVec3), since: u64) -> bool {
        self.chunks.get(key).is_none_or(|chunk| {
            let (low, high) = (low - chunk_origin(key), high - chunk_origin(key));
            let mut recent = chunk.changes.0.iter().rev().take_while(|change| change.revision > since);
            recent.any(|change| change.low.cmple(high).all() && change.high.cmpge(low).all())
        })
    }

    /// Whether a move between two points may have changed since a revision. One in an unloaded chunk may.
    pub(crate) fn changed_between(&self, a: DVec3, b: DVec3, since: u64) -> bool {
        let (low, high) = (self.nearest_cell(a.min(b)), self.nearest_cell(a.max(b)));
        let around = (low - MOVE_INFLUENCE, high + MOVE_INFLUENCE);
        keys_between(low, high).any(|key| self.changed_near(key, around, since))
    }

    /// Whether anything has been loaded, since a revision, in the chunks within `reach` of a point.
    pub(crate) fn loaded_near(&self, point: DVec3, reach: i32, since: u64) -> bool {
        let is_new = |key| self.chunks.get(key).is_some_and(|chunk| chunk.loaded_at > since);
        !self.is_finite() && keys_between(cell_of(point) - reach, cell_of(point) + reach).any(is_new)
    }
}
