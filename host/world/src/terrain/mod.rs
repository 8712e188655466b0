//! The voxel world.

mod block;
mod chunk;
mod light;
mod queries;
mod rays;
mod shapes;
mod stored;

use std::collections::BTreeMap;

use glam::{DVec3, IVec2, IVec3};
use rustc_hash::FxHashMap;

use block::State;
pub use block::{Block, BlockId};
use chunk::Chunk;
pub(crate) use chunk::{AREA, SIDE, chunk_key, column_index};

use crate::content::{BlockType, Content, Shape};
use crate::geometry::cell_of;
use crate::names::{UnknownName, shortened};
use crate::nav::TileCache;

/// How far from a changed block the moves of the widest body can change.
const MOVE_INFLUENCE: i32 = 6;

/// The most layers of a chunk's size that may hold more than one block. Each takes 512 bytes.
const MAX_MIXED_LAYERS: usize = 1_000_000;

/// Why a terrain could not be made or changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// The size is too small or past the limit.
    #[error("a world's size must be from [1, 2, 1] to {max}, not {0}", max = Terrain::MAX_SIZE)]
    BadSize(IVec3),
    /// A position is outside the world.
    #[error("{at} is outside the world, whose size is {size}")]
    Outside {
        /// The position.
        at: IVec3,
        /// The world's size.
        size: IVec3,
    },
    /// A block, property or value is not known.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A block state is not well formed.
    #[error("bad block state `{}`: {problem}", state.escape_debug())]
    BadState {
        /// The state as given.
        state: String,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// The palette is full.
    #[error("a world may hold at most 65,536 different block states")]
    TooManyStates,
    /// The blocks would take too much memory.
    #[error("a world may hold at most {MAX_MIXED_LAYERS} layers of 16 x 16 with mixed blocks (512 MB)")]
    TooDetailed,
    /// A block id came from another terrain.
    #[error("the block id does not belong to this world")]
    ForeignBlock,
}

/// A world of blocks. Its sides and bottom are walls, and no feet rise above its top.
#[derive(Clone, Debug)]
pub struct Terrain {
    size: IVec3,
    palette: Vec<Block>,
    ids: FxHashMap<String, BlockId>,
    chunks: FxHashMap<IVec2, Chunk>,
    mixed_layers: usize,
    containers: BTreeMap<[i32; 3], Vec<(String, u32)>>,
    /// Whether any state in the palette gives light.
    has_lamps: bool,
    /// Counts the edits that changed something.
    revision: u64,
    pub(crate) tiles: TileCache,
}

/// The blocks at one x and z. Reading many heights through it finds the chunk once.
#[derive(Clone, Copy)]
pub(crate) struct Column<'a> {
    palette: &'a [Block],
    chunk: &'a Chunk,
    index: usize,
}

impl<'a> Column<'a> {
    /// Air above and below the world.
    #[inline]
    pub fn block(&self, y: i32) -> &'a Block {
        &self.palette[self.chunk.get(self.index, y).index()]
    }

    /// There is only air from this height up.
    #[inline]
    pub fn ceiling(&self) -> i32 {
        self.chunk.ceiling()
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

fn within_limit(mixed_layers: usize) -> Result<usize, TerrainError> {
    if mixed_layers <= MAX_MIXED_LAYERS { Ok(mixed_layers) } else { Err(TerrainError::TooDetailed) }
}

impl Terrain {
    /// The largest size. A flat world of this size takes about 30 MB.
    pub const MAX_SIZE: IVec3 = IVec3::new(4096, 1024, 4096);

    /// Stone at y = 0, and air above.
    pub fn flat(content: &Content, size: IVec3) -> Result<Self, TerrainError> {
        let mut terrain = Self::without_chunks(size)?;
        terrain.chunks = keys_between(IVec3::ZERO, size - 1).map(|key| (key, Chunk::default())).collect();
        let stone = terrain.block_id(content, "stone")?;
        terrain.fill(IVec3::ZERO, (size - 1).with_y(0), stone)?;
        Ok(terrain)
    }

    fn without_chunks(size: IVec3) -> Result<Self, TerrainError> {
        if size.cmplt(IVec3::new(1, 2, 1)).any() || size.cmpgt(Self::MAX_SIZE).any() {
            return Err(TerrainError::BadSize(size));
        }
        let mut terrain = Self {
            size,
            palette: Vec::new(),
            ids: FxHashMap::default(),
            chunks: FxHashMap::default(),
            mixed_layers: 0,
            containers: BTreeMap::new(),
            has_lamps: false,
            revision: 0,
            tiles: TileCache::default(),
        };
        let air = BlockType { shape: Shape::Empty, tags: vec!["air".to_owned()], ..BlockType::default() };
        terrain.intern(State::parse("air")?, air)?;
        Ok(terrain)
    }

    /// How many blocks it spans on each axis.
    pub fn size(&self) -> IVec3 {
        self.size
    }

    /// Whether a point is finite and inside.
    pub fn contains(&self, at: DVec3) -> bool {
        at.is_finite() && self.holds(cell_of(at))
    }

    #[inline]
    fn holds(&self, at: IVec3) -> bool {
        at.cmpge(IVec3::ZERO).all() && at.cmplt(self.size).all()
    }

    fn require_inside(&self, at: IVec3) -> Result<(), TerrainError> {
        if self.holds(at) { Ok(()) } else { Err(TerrainError::Outside { at, size: self.size }) }
    }

    /// The id of a state such as `oak_door[facing=east,half=lower]`. Every name in it must be known.
    pub fn block_id(&mut self, content: &Content, state: &str) -> Result<BlockId, TerrainError> {
        let parsed = State::parse(state)?;
        let unknown = || UnknownName::new("block", &parsed.name, content.block_names());
        let block_type = content.block_type(&parsed.name).ok_or_else(unknown)?;
        for (key, value) in &parsed.properties {
            content.check_property(key, value)?;
        }
        if let Some(problem) = shapes::objection(block_type.shape, &parsed) {
            return Err(TerrainError::BadState { state: shortened(state), problem });
        }
        self.intern(parsed, block_type.clone())
    }

    /// The id of any well-formed state, and whether the block is known. An unknown one is shaped by its name.
    pub fn intern_block(&mut self, content: &Content, state: &str) -> Result<(BlockId, bool), TerrainError> {
        let parsed = State::parse(state)?;
        let known = content.block_type(&parsed.name);
        let block_type = known.cloned().unwrap_or_else(|| content.guess_block_type(&parsed.name));
        Ok((self.intern(parsed, block_type)?, known.is_some()))
    }

    fn intern(&mut self, state: State, block_type: BlockType) -> Result<BlockId, TerrainError> {
        let text = state.text();
        if let Some(&id) = self.ids.get(&text) {
            return Ok(id);
        }
        // Whatever is stored must read back.
        State::parse(&text)?;
        let id = BlockId(self.palette.len().try_into().map_err(|_| TerrainError::TooManyStates)?);
        let block = Block::new(state, block_type);
        self.has_lamps |= block.glow > 0;
        self.palette.push(block);
        self.ids.insert(text, id);
        Ok(id)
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
        let last = IVec3::new(SIDE - 1, i32::MAX, SIDE - 1);
        let part = |origin: IVec3| ((low - origin).max(IVec3::ZERO), (high - origin).min(last));
        let newly_mixed = keys_between(low, high).map(|key| {
            let (low, high) = part(chunk_origin(key));
            self.chunks[&key].layers_mixed_by(low, high, block)
        });
        self.mixed_layers = within_limit(self.mixed_layers + newly_mixed.sum::<usize>())?;

        let inside = |at: &[i32; 3]| IVec3::from(*at).clamp(low, high).to_array() == *at;
        self.containers.extract_if(low.to_array()..=high.to_array(), |at, _| inside(at)).for_each(drop);
        let mut changed = false;
        self.edit_chunks(low, high, 0, |origin, chunk| {
            let (low, high) = part(origin);
            changed |= chunk.fill(low, high, block);
        });
        if changed {
            self.revision = self.revision.wrapping_add(1);
            let revision = self.revision;
            self.edit_chunks(low, high, MOVE_INFLUENCE, |_, chunk| chunk.changed_at = revision);
            if !keeps_light {
                self.edit_chunks(low, high, light::REACH, |_, chunk| chunk.light = Default::default());
            }
        }
        Ok(())
    }

    fn edit_chunks(&mut self, low: IVec3, high: IVec3, margin: i32, mut edit: impl FnMut(IVec3, &mut Chunk)) {
        for key in keys_between(low - margin, high + margin) {
            if let Some(chunk) = self.chunks.get_mut(&key) {
                edit(chunk_origin(key), chunk);
            }
        }
    }

    /// The block at a position, or `None` outside the world.
    #[inline]
    pub fn block(&self, at: IVec3) -> Option<&Block> {
        self.column(at.x, at.z).filter(|_| (0..self.size.y).contains(&at.y)).map(|column| column.block(at.y))
    }

    #[inline]
    pub(crate) fn column(&self, x: i32, z: i32) -> Option<Column<'_>> {
        if x as u32 >= self.size.x as u32 || z as u32 >= self.size.z as u32 {
            return None;
        }
        let chunk = self.chunks.get(&chunk_key(x, z))?;
        Some(Column { palette: &self.palette, chunk, index: column_index(x, z) })
    }

    /// Sets what the block at a position holds: item names with counts.
    pub fn set_container(&mut self, at: IVec3, items: Vec<(String, u32)>) -> Result<(), TerrainError> {
        self.require_inside(at)?;
        if items.is_empty() {
            self.containers.remove(&at.to_array());
        } else {
            self.containers.insert(at.to_array(), items);
        }
        Ok(())
    }

    /// What the block at a position holds.
    pub fn container(&self, at: IVec3) -> &[(String, u32)] {
        self.containers.get(&at.to_array()).map_or(&[], Vec::as_slice)
    }

    /// Opens or closes a door (both halves), gate or trapdoor, and says whether it changed.
    pub fn set_open(&mut self, _content: &Content, at: IVec3, open: bool) -> bool {
        let Some(block) = self.block(at) else { return false };
        let other = at + if block.parsed.is("half", "upper") { IVec3::NEG_Y } else { IVec3::Y };
        let paired = block.block_type.shape == Shape::Door
            && self.block(other).is_some_and(|half| half.name() == block.name());
        self.swing(at, open) | (paired && self.swing(other, open))
    }

    /// Whether a door that mobs can swing stands across its doorway. That is a closed one, unless it is hung
    /// sideways, facing along its wall: then it is an open one.
    pub fn door_bars_the_way(&self, at: IVec3) -> bool {
        let Some(door) = self.block(at).filter(|block| block.boxes_when_swung.is_some()) else {
            return false;
        };
        let foot = if door.parsed.is("half", "upper") { at - IVec3::Y } else { at };
        let facing =
            if matches!(door.property("facing"), Some("east" | "west")) { IVec3::X } else { IVec3::Z };
        let is_jamb = |block: &Block| {
            block.block_type.shape != Shape::Door && block.boxes.iter().any(|it| it.max.y >= 1.0)
        };
        door.is_open()
            == [foot + facing, foot - facing].iter().all(|&side| self.block(side).is_some_and(is_jamb))
    }

    /// Sets a ripe crop back to age 0, and says whether there was one.
    pub fn replant(&mut self, at: IVec3) -> bool {
        let Some(crop) = self.block(at).filter(|block| block.harvest().is_some()) else { return false };
        let (state, block_type) = (crop.parsed.with("age", "0"), crop.block_type.clone());
        self.intern(state, block_type).and_then(|id| self.set_block(at, id)).is_ok()
    }

    fn swing(&mut self, at: IVec3, open: bool) -> bool {
        let hinged =
            |block: &&Block| matches!(block.block_type.shape, Shape::Door | Shape::Gate | Shape::Trapdoor);
        let Some(block) = self.block(at).filter(hinged).filter(|block| block.is_open() != open) else {
            return false;
        };
        let state = block.parsed.with("open", if open { "true" } else { "false" });
        self.intern(state, block.block_type.clone()).and_then(|id| self.set_block(at, id)).is_ok()
    }

    /// A number that changes whenever a block does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The revision at which the moves within a chunk may last have changed.
    pub(crate) fn changed_at(&self, key: IVec2) -> Option<u64> {
        self.chunks.get(&key).map(|chunk| chunk.changed_at)
    }

    /// Where a chunk and all those round it are the same plain layers, a value that stands for those layers.
    pub(crate) fn strata_around(&self, key: IVec2) -> Option<&[u32]> {
        let (low, high) = (chunk_origin(key - 1), chunk_origin(key + 2).with_y(1) - 1);
        let strata = |key| self.chunks.get(&key)?.strata();
        let same = self.holds(high) && keys_between(low, high).all(|other| strata(other) == strata(key));
        strata(key).filter(|_| same)
    }

    /// Whether a move between two points may have changed since a revision.
    pub(crate) fn changed_between(&self, a: DVec3, b: DVec3, since: u64) -> bool {
        let inside = |point| cell_of(point).clamp(IVec3::ZERO, self.size - 1);
        keys_between(inside(a.min(b)), inside(a.max(b))).any(|key| self.changed_at(key) > Some(since))
    }
}
