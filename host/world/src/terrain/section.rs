//! A cube of 16 x 16 x 16 blocks, kept as layers. A layer of one block costs four bytes.

use std::sync::OnceLock;

use glam::IVec3;

use super::masks::SectionMasks;
use super::{AREA, BlockId, SIDE, column_index};

/// A layer below this is one block's id. From here up it is an offset into `cells`.
const MIXED: u32 = 1 << 16;
const AIR: u32 = BlockId::AIR.0 as u32;

/// Whether a box in a section's own coordinates takes in every column.
fn is_whole(low: IVec3, high: IVec3) -> bool {
    (low.x, low.z, high.x, high.z) == (0, 0, SIDE - 1, SIDE - 1)
}

#[derive(Clone, Debug)]
pub(super) struct Section {
    /// The height of its lowest layer, divided by 16.
    pub level: i32,
    layers: [u32; SIDE as usize],
    cells: Vec<BlockId>,
    distinct: OnceLock<Box<[BlockId]>>,
    pub masks: OnceLock<SectionMasks>,
}

/// The blocks at one height of a section.
#[derive(Clone, Copy)]
pub(super) enum Layer<'a> {
    Uniform(BlockId),
    /// It holds, or once held, more than one block.
    Mixed(&'a [BlockId; AREA]),
}

impl Layer<'_> {
    /// The same blocks, as uniform if they are.
    #[inline]
    pub fn packed(self) -> Self {
        match self {
            Self::Mixed(ids) if ids.iter().fold(true, |same, &id| same & (id == ids[0])) => {
                Self::Uniform(ids[0])
            }
            layer => layer,
        }
    }
}

impl Section {
    pub fn of_air(level: i32) -> Self {
        let (distinct, masks) = Default::default();
        Self { level, layers: [AIR; SIDE as usize], cells: Vec::new(), distinct, masks }
    }

    #[inline]
    pub fn bottom(&self) -> i32 {
        self.level * SIDE
    }

    /// There is only air from this height up. `None` if there is nothing else at all.
    pub fn ceiling(&self) -> Option<i32> {
        self.layers.iter().rposition(|&layer| layer != AIR).map(|top| self.bottom() + top as i32 + 1)
    }

    /// Only the lowest four bits of `y` count, here and in the other methods.
    #[inline]
    pub fn get(&self, column: usize, y: i32) -> BlockId {
        match self.layers[(y & 15) as usize] {
            layer @ ..MIXED => BlockId(layer as u16),
            layer => self.cells[(layer - MIXED) as usize + column],
        }
    }

    #[inline]
    pub fn layer(&self, y: i32) -> Layer<'_> {
        let layer = self.layers[(y & 15) as usize];
        let cells = layer.checked_sub(MIXED).and_then(|offset| self.cells[offset as usize..].first_chunk());
        cells.map_or(Layer::Uniform(BlockId(layer as u16)), Layer::Mixed)
    }

    pub fn mixed_layers(&self) -> usize {
        self.cells.len() / AREA
    }

    /// Sets a layer of a section that is being made.
    pub fn put_layer(&mut self, y: i32, layer: Layer) {
        self.layers[(y & 15) as usize] = match layer {
            Layer::Uniform(id) => id.0.into(),
            Layer::Mixed(ids) => {
                self.cells.extend(ids);
                MIXED + (self.cells.len() - AREA) as u32
            }
        };
    }

    pub fn shrink_to_fit(&mut self) {
        self.cells.shrink_to_fit();
    }

    /// How many more layers would be mixed after [`Self::fill`].
    pub fn layers_mixed_by(&self, low: IVec3, high: IVec3, block: BlockId) -> usize {
        let mixes = |layer: &&u32| **layer < MIXED && **layer != u32::from(block.0);
        let layers = &self.layers[low.y as usize..=high.y as usize];
        if is_whole(low, high) { 0 } else { layers.iter().filter(mixes).count() }
    }

    /// Fills a box given in the section's own coordinates, and says whether any block changed.
    pub fn fill(&mut self, low: IVec3, high: IVec3, block: BlockId) -> bool {
        let mut changed = false;
        for layer in &mut self.layers[low.y as usize..=high.y as usize] {
            if *layer == u32::from(block.0) {
                continue;
            }
            if *layer < MIXED && is_whole(low, high) {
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
            (self.distinct, self.masks) = Default::default();
        }
        changed
    }

    /// Each block that occurs here, in order.
    pub fn distinct_blocks(&self) -> &[BlockId] {
        self.distinct.get_or_init(|| {
            let uniform = self.layers.iter().filter_map(|&layer| u16::try_from(layer).ok().map(BlockId));
            let runs = self.cells.chunk_by(|a, b| a == b).map(|run| run[0]);
            let mut ids = Vec::new();
            for id in uniform.chain(runs) {
                if let Err(place) = ids.binary_search(&id) {
                    ids.insert(place, id);
                }
            }
            ids.into()
        })
    }
}
