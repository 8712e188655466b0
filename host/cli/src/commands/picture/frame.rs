//! The part of the world that the picture shows, and its scale.

use glam::{DVec3, IVec3, Vec3Swizzles};
use mobwright::world::Terrain;

use crate::maps::Bounds;

/// The map's longer side is about this many pixels, unless it has more blocks than that.
const MAP_PIXELS: i32 = 1280;
const MOST_PIXELS_PER_BLOCK: i32 = 48;
/// How far past the tracks a world with no edges is shown, in blocks.
const MARGIN: i32 = 24;

/// A run of blocks along x or z, drawn as cells of equal width.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) first: i32,
    pub(super) blocks: i32,
    /// Over 1 only where entities are too far apart for a pixel to each block.
    blocks_per_cell: i32,
    pub(super) pixels_per_cell: i32,
}

impl Axis {
    /// `longest` is the frame's longer side, which decides the scale of both.
    fn new(first: i32, blocks: i32, longest: i32) -> Self {
        let blocks_per_cell = if longest > Terrain::MAX_SIZE.x { longest / MAP_PIXELS + 1 } else { 1 };
        let pixels_per_cell = (MAP_PIXELS / longest).clamp(1, MOST_PIXELS_PER_BLOCK);
        Self { first, blocks, blocks_per_cell, pixels_per_cell }
    }

    pub(super) fn last(self) -> i32 {
        self.first + self.blocks - 1
    }

    /// The block that stands for each cell.
    pub(super) fn cells(self) -> impl ExactSizeIterator<Item = i32> + Clone {
        (self.first..self.first + self.blocks).step_by(self.blocks_per_cell as usize)
    }

    /// About so many blocks, evenly spread.
    pub(super) fn samples(self, count: usize) -> impl Iterator<Item = i32> + Clone {
        (self.first..=self.last()).step_by(1 + self.blocks as usize / count)
    }

    pub(super) fn cell_of(self, block: i32) -> usize {
        ((block.clamp(self.first, self.last()) - self.first) / self.blocks_per_cell) as usize
    }

    pub(super) fn pixels(self) -> u32 {
        self.cells().len() as u32 * self.pixels_per_cell as u32
    }

    pub(super) fn pixels_per_block(self) -> f32 {
        self.pixels_per_cell as f32 / self.blocks_per_cell as f32
    }

    /// The origin is taken off first, since an `f32` cannot hold a far coordinate.
    pub(super) fn pixel(self, coordinate: f64) -> f32 {
        (coordinate - f64::from(self.first)) as f32 * self.pixels_per_block()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) x: Axis,
    pub(super) z: Axis,
}

impl Frame {
    /// All of a finite world. Of any other, what is loaded around the tracks.
    pub(super) fn new(terrain: &Terrain, tracks: Option<(DVec3, DVec3)>) -> Self {
        let loaded = Bounds::of(terrain);
        let (mut low, mut high) = (loaded.low.xz(), loaded.high.xz());
        if let Some((least, most)) = tracks.filter(|_| !terrain.is_finite()) {
            let (least, most) = (block_at(least).xz(), block_at(most).xz());
            (low, high) = ((least - MARGIN).max(low).min(least), (most + MARGIN).min(high).max(most));
        }
        let size = high - low + 1;
        let axis = |first, blocks| Axis::new(first, blocks, size.max_element());
        Self { x: axis(low.x, size.x), z: axis(low.y, size.y) }
    }
}

pub(super) fn block_at(point: DVec3) -> IVec3 {
    point.floor().as_ivec3()
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least this.
pub(super) fn round_step(least: f32) -> i32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|&step| step as f32 >= least).unwrap_or(i32::MAX)
}

#[cfg(test)]
mod tests {
    use mobwright::world::Content;

    use super::*;

    #[test]
    fn far_chunks_are_framed_exactly_and_distant_ones_still_fit() {
        let (content, mut terrain) = (Content::standard(), Terrain::unbounded(-64..320).unwrap());
        let (west, east) = (DVec3::new(-29_000_000.25, -60.0, -7.5), DVec3::new(29_000_000.0, 300.0, 9.0));
        let chunk = Terrain::chunk_at(block_at(west));
        terrain.load_named_chunk(&content, chunk, &["stone"], &[0; 256]).unwrap();

        let Frame { x, z } = Frame::new(&terrain, Some((west, west)));
        assert_eq!((x.first, x.last(), z.first, z.last()), (-29_000_016, -29_000_001, -16, -1));
        assert_eq!((x.pixel(west.x), z.pixel(west.z)), (15.75 * 48.0, 8.5 * 48.0));

        let Frame { x, z } = Frame::new(&terrain, Some((west, east)));
        assert_eq!((x.pixels(), z.pixels()), (1280, 1));
    }
}
