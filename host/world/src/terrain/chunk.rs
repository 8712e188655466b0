//! A 16 x 16 column of blocks, kept as layers. A layer of one block costs four bytes.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use glam::{IVec2, IVec3};

use super::BlockId;
use super::light::ChunkLight;
use super::surface::Surface;
use super::vicinity::Vicinity;

pub(crate) const SIDE: i32 = 16;
pub(crate) const AREA: usize = (SIDE * SIDE) as usize;

/// A layer below this is one block's id. From here up it is an offset into `cells`.
const MIXED: u32 = 1 << 16;
const AIR: u32 = BlockId::AIR.0 as u32;

/// The chunk that holds a column.
#[inline]
pub(crate) fn chunk_key(x: i32, z: i32) -> IVec2 {
    IVec2::new(x >> 4, z >> 4)
}

/// A column's place within its chunk.
#[inline]
pub(crate) fn column_index(x: i32, z: i32) -> usize {
    ((z & 15) << 4 | (x & 15)) as usize
}

/// Whether a box in a chunk's own coordinates takes in every column.
fn is_whole(low: IVec3, high: IVec3) -> bool {
    (low.x, low.z, high.x, high.z) == (0, 0, SIDE - 1, SIDE - 1)
}

/// What every body and line reads comes first, within one cache line.
#[derive(Clone, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct Chunk {
    pub surface: OnceLock<Surface>,
    pub vicinity: OnceLock<Vicinity>,
    /// The height of the first layer.
    pub bottom: i32,
    /// From the bottom up. Above them is air.
    layers: Vec<u32>,
    cells: Vec<BlockId>,
    /// The terrain's revision when a block last changed in or near this chunk.
    pub changed_at: u64,
    pub loaded_at: u64,
    pub containers: BTreeMap<[i32; 3], Vec<(String, u32)>>,
    distinct: OnceLock<Box<[BlockId]>>,
    pub light: ChunkLight,
}

impl Chunk {
    /// From whole layers of indices, all of which are within the palette.
    pub fn from_indices(bottom: i32, palette: &[BlockId], indices: &[u16]) -> Self {
        let mut chunk = Self { bottom, ..Self::default() };
        for layer in indices.as_chunks::<AREA>().0 {
            let ids = layer.map(|index| palette[usize::from(index)]);
            chunk.push_layer(if ids == [ids[0]; AREA] { &ids[..1] } else { &ids });
        }
        while chunk.layers.pop_if(|layer| *layer == AIR).is_some() {}
        chunk.layers.shrink_to_fit();
        chunk.cells.shrink_to_fit();
        chunk
    }

    /// There is only air from this height up.
    #[inline]
    pub fn ceiling(&self) -> i32 {
        self.bottom + self.layers.len() as i32
    }

    #[inline]
    pub fn get(&self, column: usize, y: i32) -> BlockId {
        match self.layers.get(y.wrapping_sub(self.bottom) as usize) {
            None => BlockId::AIR,
            Some(&layer) if layer < MIXED => BlockId(layer as u16),
            Some(&layer) => self.cells[(layer - MIXED) as usize + column],
        }
    }

    /// Its layers, if none was ever mixed.
    pub fn strata(&self) -> Option<&[u32]> {
        self.cells.is_empty().then_some(&self.layers)
    }

    /// An id for each column if the layer was ever mixed, else one for all.
    pub fn layer(&self, y: i32) -> Vec<BlockId> {
        match self.layers.get((y - self.bottom) as usize).and_then(|layer| layer.checked_sub(MIXED)) {
            Some(offset) => self.cells[offset as usize..][..AREA].to_vec(),
            None => vec![self.get(0, y)],
        }
    }

    pub fn mixed_layers(&self) -> usize {
        self.cells.len() / AREA
    }

    /// How many more layers would be mixed after [`Self::fill`].
    pub fn layers_mixed_by(&self, low: IVec3, high: IVec3, block: BlockId) -> usize {
        let layers = (low.y..=high.y).map(|y| self.layers.get(y as usize).unwrap_or(&AIR));
        let mixes = |layer: &&u32| **layer < MIXED && **layer != u32::from(block.0);
        if is_whole(low, high) { 0 } else { layers.filter(mixes).count() }
    }

    /// The reverse of [`Self::layer`]. False if the length is wrong.
    pub fn push_layer(&mut self, ids: &[BlockId]) -> bool {
        match ids {
            [only] => self.layers.push(only.0.into()),
            _ if ids.len() == AREA => {
                self.layers.push(MIXED + self.cells.len() as u32);
                self.cells.extend(ids);
            }
            _ => return false,
        }
        true
    }

    /// Fills a box given in the chunk's own coordinates, and says whether any block changed.
    pub fn fill(&mut self, low: IVec3, high: IVec3, block: BlockId) -> bool {
        if block != BlockId::AIR && high.y as usize >= self.layers.len() {
            self.layers.resize(high.y as usize + 1, AIR);
        }
        let whole = is_whole(low, high);
        let mut changed = false;
        for layer in self.layers.iter_mut().take(high.y as usize + 1).skip(low.y as usize) {
            if *layer == u32::from(block.0) {
                continue;
            }
            if *layer < MIXED && whole {
                *layer = block.0.into();
                changed = true;
                continue;
            }
            if *layer < MIXED {
                let offset = self.cells.len();
                self.cells.resize(offset + AREA, BlockId(*layer as u16));
                *layer = MIXED + offset as u32;
            }
            let cells = &mut self.cells[(*layer - MIXED) as usize..];
            for z in low.z..=high.z {
                let row = &mut cells[column_index(low.x, z)..=column_index(high.x, z)];
                changed |= row.iter().any(|&old| old != block);
                row.fill(block);
            }
        }
        if changed {
            self.distinct.take();
            self.surface.take();
        }
        changed
    }

    /// Each block that occurs here, and air.
    pub fn distinct_blocks(&self) -> &[BlockId] {
        self.distinct.get_or_init(|| {
            let uniform = self.layers.iter().filter_map(|&layer| u16::try_from(layer).ok().map(BlockId));
            let runs = self.cells.chunk_by(|a, b| a == b).map(|run| run[0]);
            let mut ids: Vec<_> = uniform.chain(runs).chain([BlockId::AIR]).collect();
            ids.sort_unstable();
            ids.dedup();
            ids.into()
        })
    }
}
