//! The voxel world.
//!
//! A section is 16 x 16 x 16 cells, and its level is its height divided by 16. A chunk is the stack of sections on
//! 16 x 16 columns. A layer is one height of a section, and is mixed if it holds more than one block.

mod block;
mod block_search;
mod changes;
mod chunk;
mod chunks;
mod error;
mod interaction;
mod light;
mod masks;
mod painting;
mod palette;
mod queries;
mod rays;
mod section;
mod shapes;
mod spread;
mod state;
mod stored;
mod streaming;
mod surface;
mod vicinity;

use std::ops::Range;

use glam::{DVec3, IVec2, IVec3};
use rustc_hash::FxHashMap;

pub use block::{Block, BlockId};
use changes::Identity;
use chunk::Chunk;
pub(crate) use chunk::{AREA, SIDE, chunk_key, column_index};
use chunks::Chunks;
pub use error::TerrainError;
pub(crate) use masks::Masks;
pub(crate) use queries::Stratum;
use state::State;
pub(crate) use surface::footprint;

use crate::content::{BlockType, Content};
use crate::geometry::cell_of;

/// The most layers of a chunk's size that may hold more than one block. Each takes 512 bytes.
const MAX_MIXED_LAYERS: usize = 1_000_000;
const MAX_LOADED_MIXED_LAYERS: usize = 8_000_000;
/// How far a box can rise above its cell.
const FENCE_OVERHANG: f64 = 0.5;

/// A world of blocks, finite or unbounded. Its sides and bottom are walls, and no feet rise above its top.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// Its lowest cell, and the one just past its highest.
    pub(crate) low: IVec3,
    pub(crate) high: IVec3,
    palette: Vec<Block>,
    ids: FxHashMap<String, BlockId>,
    chunks: Chunks,
    mixed_layers: usize,
    /// Whether any state in the palette gives light.
    has_lamps: bool,
    /// Whether the game has ever given light of its own.
    has_given_light: bool,
    /// Counts the edits that changed something.
    revision: u64,
    /// Counts the times that a section or a chunk was unloaded.
    unloads: u64,
    identity: Identity,
}

/// The blocks at one x and z. Reading many heights through it finds the chunk once.
#[derive(Clone, Copy)]
pub(crate) struct Column<'a> {
    palette: &'a [Block],
    chunk: &'a Chunk,
    index: usize,
}

impl<'a> Column<'a> {
    /// Air above and below the world, and where nothing is loaded.
    #[inline]
    pub fn block(&self, y: i32) -> &'a Block {
        &self.palette[self.chunk.get(self.index, y).index()]
    }

    /// There is only air from this height up.
    #[inline]
    pub fn ceiling(&self) -> i32 {
        self.chunk.ceiling
    }

    /// Whether the heights from `low` to `high` are loaded.
    #[inline]
    pub fn knows(&self, low: i32, high: i32) -> bool {
        self.chunk.knows_heights(low, high)
    }
}

/// The keys of the chunks that hold any column from `low` to `high`, row by row.
fn keys_between(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec2> {
    let (low, high) = (chunk_key(low.x, low.z), chunk_key(high.x, high.z));
    (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| IVec2::new(x, z)))
}

fn chunk_origin(key: IVec2) -> IVec3 {
    IVec3::new(key.x * SIDE, 0, key.y * SIDE)
}

impl Terrain {
    /// The largest size of a finite world. A flat world of this size takes about 40 MB.
    pub const MAX_SIZE: IVec3 = IVec3::new(4096, 1024, 4096);

    /// Stone at y = 0, and air above.
    pub fn flat(content: &Content, size: IVec3) -> Result<Self, TerrainError> {
        let mut terrain = Self::finite(size)?;
        let grid = keys_between(IVec3::ZERO, size - 1).map(|_| Chunk::of_air(terrain.levels())).collect();
        terrain.chunks = Chunks::grid(Self::chunk_at(size - 1) + 1, grid);
        let stone = terrain.block_id(content, "stone")?;
        terrain.fill(IVec3::ZERO, (size - 1).with_y(0), stone)?;
        Ok(terrain)
    }

    fn finite(size: IVec3) -> Result<Self, TerrainError> {
        if size.cmplt(IVec3::new(1, 2, 1)).any() || size.cmpgt(Self::MAX_SIZE).any() {
            return Err(TerrainError::BadSize(size));
        }
        Self::without_chunks(IVec3::ZERO, size)
    }

    fn without_chunks(low: IVec3, high: IVec3) -> Result<Self, TerrainError> {
        let mut terrain = Self {
            low,
            high,
            palette: Vec::new(),
            ids: FxHashMap::default(),
            chunks: Chunks::default(),
            mixed_layers: 0,
            has_lamps: false,
            has_given_light: false,
            revision: 0,
            unloads: 0,
            identity: Identity::default(),
        };
        terrain.intern(State::parse("air")?, BlockType::air())?;
        Ok(terrain)
    }

    /// How many blocks it spans on each axis.
    pub fn size(&self) -> IVec3 {
        self.high - self.low
    }

    /// About how many bytes a copy of it takes.
    #[doc(hidden)]
    pub fn weight(&self) -> usize {
        self.mixed_layers * 512 + self.chunks.len() * 4096
    }

    /// The values of y that it spans.
    pub fn heights(&self) -> Range<i32> {
        self.low.y..self.high.y
    }

    /// The heights of its sections, divided by 16.
    #[inline]
    fn levels(&self) -> Range<i32> {
        self.low.y >> 4..((self.high.y - 1) >> 4) + 1
    }

    /// Whether a point is finite and inside, in a loaded chunk or not.
    #[inline]
    pub fn contains(&self, at: DVec3) -> bool {
        at.cmpge(self.low.as_dvec3()).all() && at.cmplt(self.high.as_dvec3()).all()
    }

    #[inline]
    fn holds(&self, at: IVec3) -> bool {
        at.cmpge(self.low).all() && at.cmplt(self.high).all()
    }

    /// The cell of the world that is nearest to a point.
    #[inline]
    pub(crate) fn nearest_cell(&self, point: DVec3) -> IVec3 {
        cell_of(point).clamp(self.low, self.high - 1)
    }

    fn require_inside(&self, at: IVec3) -> Result<(), TerrainError> {
        match self.holds(at) {
            true => Ok(()),
            false if self.is_finite() => Err(TerrainError::Outside { at, size: self.size() }),
            false => Err(TerrainError::OutOfRange { at, heights: self.heights() }),
        }
    }

    /// A chunk, if it is loaded from the height `low` to `high`.
    fn require_loaded(&self, key: IVec2, low: i32, high: i32) -> Result<&Chunk, TerrainError> {
        let chunk = self.chunks.get(key).ok_or(TerrainError::Unloaded(key))?;
        match (low >> 4..=high >> 4).find(|&level| !chunk.knows(level)) {
            Some(level) => Err(TerrainError::SectionUnloaded(IVec3::new(key.x, level, key.y))),
            None => Ok(chunk),
        }
    }

    fn within_limit(&self, mixed_layers: usize) -> Result<usize, TerrainError> {
        let most = if self.is_finite() { MAX_MIXED_LAYERS } else { MAX_LOADED_MIXED_LAYERS };
        if mixed_layers <= most { Ok(mixed_layers) } else { Err(TerrainError::TooDetailed) }
    }

    /// Replaces one block, and empties any container there.
    pub fn set_block(&mut self, at: IVec3, block: BlockId) -> Result<(), TerrainError> {
        self.fill(at, at, block)
    }

    /// Replaces every block between two corners, which are included. An error changes nothing.
    pub fn fill(&mut self, from: IVec3, to: IVec3, block: BlockId) -> Result<(), TerrainError> {
        self.require_inside(from)?;
        self.require_inside(to)?;
        let new = self.palette.get(block.index()).ok_or(TerrainError::ForeignBlock)?;
        let same_light = |old: &Block| (old.blocks_light, old.glow) == (new.blocks_light, new.glow);
        let keeps_light = from == to && self.block(from).is_some_and(same_light);
        let (low, high) = (from.min(to), from.max(to));
        let part = |origin: IVec3| {
            let within = |at: IVec3| (at - origin).clamp(IVec3::ZERO, IVec3::splat(SIDE - 1)).with_y(at.y);
            (within(low), within(high))
        };
        let newly_mixed = keys_between(low, high).map(|key| {
            let (low, high) = part(chunk_origin(key));
            Ok(self.require_loaded(key, low.y, high.y)?.layers_mixed_by(low, high, block))
        });
        let newly_mixed: usize = newly_mixed.sum::<Result<_, TerrainError>>()?;
        self.mixed_layers = self.within_limit(self.mixed_layers + newly_mixed)?;

        let inside = |at: &[i32; 3]| IVec3::from(*at).clamp(low, high).to_array() == *at;
        let mut changed = false;
        self.edit_chunks(low, high, 0, |origin, chunk| {
            chunk.containers.extract_if(low.to_array()..=high.to_array(), |at, _| inside(at)).for_each(drop);
            let (low, high) = part(origin);
            changed |= chunk.fill(low, high, block);
        });
        if changed {
            self.note_change(low, high, !keeps_light);
        }
        Ok(())
    }

    fn edit_chunks(&mut self, low: IVec3, high: IVec3, margin: i32, mut edit: impl FnMut(IVec3, &mut Chunk)) {
        for key in keys_between(low - margin, high + margin) {
            if let Some(chunk) = self.chunks.get_mut(key) {
                edit(chunk_origin(key), chunk);
            }
        }
    }

    /// The block at a position, or `None` outside the world or where nothing is loaded.
    #[inline]
    pub fn block(&self, at: IVec3) -> Option<&Block> {
        let column = self.column(at.x, at.z)?;
        (self.heights().contains(&at.y) && column.knows(at.y, at.y)).then(|| column.block(at.y))
    }

    #[inline]
    pub(crate) fn column(&self, x: i32, z: i32) -> Option<Column<'_>> {
        if x >= self.high.x || z >= self.high.z {
            return None;
        }
        let chunk = self.chunks.get(chunk_key(x, z))?;
        Some(Column { palette: &self.palette, chunk, index: column_index(x, z) })
    }

    /// Sets what the block at a position holds: item names with counts.
    pub fn set_container(&mut self, at: IVec3, items: Vec<(String, u32)>) -> Result<(), TerrainError> {
        self.require_inside(at)?;
        let key = Self::chunk_at(at);
        self.require_loaded(key, at.y, at.y)?;
        let containers = &mut self.chunks.get_mut(key).ok_or(TerrainError::Unloaded(key))?.containers;
        if items.is_empty() {
            containers.remove(&at.to_array());
        } else {
            containers.insert(at.to_array(), items);
        }
        Ok(())
    }

    /// What the block at a position holds.
    pub fn container(&self, at: IVec3) -> &[(String, u32)] {
        let chunk = self.chunks.get(Self::chunk_at(at));
        chunk.and_then(|chunk| chunk.containers.get(&at.to_array())).map_or(&[], Vec::as_slice)
    }
}
