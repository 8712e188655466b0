//! Fills a new, finite terrain row by row. Nothing has looked at it yet, so no change needs to be noted.

use glam::IVec3;

use super::{BlockId, SIDE, Terrain, TerrainError, keys_between};

impl Terrain {
    /// Places `length` of a block of this terrain, from `at` along x, and empties any containers there.
    pub(crate) fn paint_row(
        &mut self,
        mut at: IVec3,
        length: i32,
        block: BlockId,
    ) -> Result<(), TerrainError> {
        let last = at.with_x(at.x + length - 1);
        self.require_inside(at).and(self.require_inside(last))?;
        while let Some(chunk) = self.chunks.get_mut(Self::chunk_at(at)).filter(|_| at.x <= last.x) {
            let end = at.with_x(last.x.min(at.x | (SIDE - 1)));
            if !chunk.containers.is_empty() {
                (at.x..=end.x).for_each(|x| _ = chunk.containers.remove(&at.with_x(x).to_array()));
            }
            self.mixed_layers += chunk.paint_row(at, end.x, block);
            at.x = end.x + 1;
        }
        self.within_limit(self.mixed_layers).map(drop)
    }

    /// Ends the painting. A layer that came to hold one block is stored as such.
    pub(crate) fn finish_painting(&mut self) {
        self.mixed_layers = 0;
        for key in keys_between(self.low, self.high - 1) {
            self.mixed_layers += self.chunks.get_mut(key).map_or(0, |chunk| chunk.pack());
        }
    }
}
