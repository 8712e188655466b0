//! Saved worlds, in the Anvil format of Minecraft: Java Edition.

mod chunk;
mod region;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::Range;

use glam::{IVec2, IVec3};
use rustc_hash::FxHashMap;

use super::nbt::Document;
use super::records::{BlockState, Items};
use super::{BuildError, refused};
use crate::names::canonical;
use crate::terrain::{AREA, SIDE};
use crate::{BlockId, Content, Terrain};
use chunk::{BlockEntity, Chunk, FullChunk};
pub use region::RegionFile;

/// What the chunks of one region may unpack to in all. A region of plain terrain has 50 MB and 3 million tags.
const MAX_REGION_BYTES: usize = 512 << 20;
const MAX_REGION_TAGS: usize = 1 << 25;
const MAX_CHUNK_TAGS: usize = 1 << 22;
/// Layers of 16 x 16 blocks, from the bottom of the world to the top of each chunk. Plain terrain has 150 a chunk.
const MAX_LAYERS: i64 = 8_000_000;

/// Air's number among a reader's states.
const AIR: u16 = 0;

/// The fully generated chunks of a saved world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedWorld {
    /// An unbounded terrain, in the world's own coordinates.
    pub terrain: Terrain,
    /// The blocks that the content does not define, sorted, each once. Their shapes are guesses.
    pub unknown_blocks: Vec<String>,
    /// How many chunks were left out because they were last saved before Minecraft 1.16.
    pub old_chunks: usize,
}

/// Makes a terrain from the region files of a world that was saved by Minecraft 1.16 or later.
///
/// Block states and the items in containers are kept; entities, biomes and light are not. One reader takes up to
/// 32,768 chunks.
///
/// ```no_run
/// use mobwright_world::{Content, IVec3, RegionFile, SavedWorldReader};
///
/// let content = Content::standard();
/// let mut reader = SavedWorldReader::within(&content, IVec3::new(0, 40, 0), IVec3::new(127, 120, 127));
/// reader.read(RegionFile::new("r.0.0.mca", &std::fs::read("world/region/r.0.0.mca")?))?;
/// let terrain = reader.finish()?.terrain;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SavedWorldReader<'a> {
    content: &'a Content,
    /// The lowest and highest cell that is wanted.
    low: IVec3,
    high: IVec3,
    states: States,
    /// A terrain's heights are fixed, and one world's chunks can differ in height, so these wait until all are read.
    columns: Vec<Column>,
    heights: Option<Range<i32>>,
    sum_of_tops: i64,
    stored_chunks: usize,
    old_chunks: usize,
}

/// A chunk that has been read.
struct Column {
    key: IVec2,
    /// From the bottom up, without those of plain air: the y of the lowest layer, and a state for each cell or for all.
    sections: Vec<(i32, Vec<u16>)>,
    containers: Vec<(IVec3, Vec<(String, u32)>)>,
}

/// Numbers the block states in the order that they are met.
struct States {
    numbers: FxHashMap<String, u16>,
    spellings: Vec<String>,
    /// Tries each state at once, so that an error can name its chunk.
    trial: Option<Terrain>,
}

impl States {
    fn number(&mut self, content: &Content, state: &BlockState) -> Result<u16, BuildError> {
        if let Some(&number) = self.numbers.get(&state.0) {
            return Ok(number);
        }
        let trial = match &mut self.trial {
            Some(trial) => trial,
            none => none.insert(Terrain::unbounded(0..SIDE).map_err(refused)?),
        };
        trial.intern_block(content, &state.0).map_err(refused)?;
        let number =
            self.spellings.len().try_into().map_err(|_| refused(crate::TerrainError::TooManyStates))?;
        self.spellings.push(state.0.clone());
        self.numbers.insert(state.0.clone(), number);
        Ok(number)
    }
}

impl<'a> SavedWorldReader<'a> {
    /// The most stored chunks that one reader takes, fully generated or not: 32 whole regions.
    #[doc(hidden)]
    pub const MAX_CHUNKS: usize = 32_768;

    /// A reader of every chunk that it is given.
    pub fn new(content: &'a Content) -> Self {
        Self::within(content, IVec3::MIN, IVec3::MAX)
    }

    /// A reader of the box between two corners, which are included. Along x and z the box grows to whole chunks.
    pub fn within(content: &'a Content, from: IVec3, to: IVec3) -> Self {
        let air = "minecraft:air".to_owned();
        let numbers = FxHashMap::from_iter([(air.clone(), AIR)]);
        Self {
            content,
            low: from.min(to),
            high: from.max(to),
            states: States { numbers, spellings: vec![air], trial: None },
            columns: Vec::new(),
            heights: None,
            sum_of_tops: 0,
            stored_chunks: 0,
            old_chunks: 0,
        }
    }

    /// Whether the box reaches into the region with this file name, so that the file is worth opening.
    pub fn wants(&self, name: &str) -> bool {
        let [low, high] = [self.low, self.high].map(|cell| region_of(Terrain::chunk_at(cell)));
        RegionFile::key_of(name).is_none_or(|key| key.clamp(low, high) == key)
    }

    /// How many of a region's stored chunks are in the box. It needs only the first [`RegionFile::TABLE_BYTES`], so
    /// a world of over [`Self::MAX_CHUNKS`] can be refused before any is read.
    #[doc(hidden)]
    pub fn chunks_wanted(&self, region: RegionFile) -> usize {
        region.table().filter(|&(slot, _)| self.wants_chunk(region.key, slot)).count()
    }

    fn wants_chunk(&self, region: Option<IVec2>, slot: IVec2) -> bool {
        let [low, high] = [self.low, self.high].map(Terrain::chunk_at);
        region.map(|region| region * region::SIDE + slot).is_none_or(|key| key.clamp(low, high) == key)
    }

    /// Reads a region's chunks that are in the box, and unpacks no others.
    pub fn read(&mut self, mut region: RegionFile) -> Result<(), BuildError> {
        region.check_header()?;
        let (mut unpacked, mut bytes, mut tags) = (Vec::new(), 0, 0);
        for (slot, start) in region.table() {
            if !self.wants_chunk(region.key, slot) {
                continue;
            }
            let read = region.unpack(slot, start, &mut unpacked).and_then(|()| {
                let document = Document::checked(unpacked.as_slice().into(), MAX_CHUNK_TAGS)?;
                (bytes, tags) = (bytes + unpacked.len(), tags + document.tags);
                self.read_chunk(&mut region.key, slot, &document)
            });
            read.map_err(|cause| match cause {
                BuildError::OtherFormat(_) => cause,
                _ => {
                    let key = region.key.unwrap_or_default() * region::SIDE + slot;
                    BuildError::InChunk { key, cause: cause.into() }
                }
            })?;
            super::nbt::check_length(bytes, MAX_REGION_BYTES)?;
            self.check_totals(tags)?;
        }
        Ok(())
    }

    fn check_totals(&self, region_tags: usize) -> Result<(), BuildError> {
        let bottom = self.heights.as_ref().map_or(0, |heights| heights.start.max(self.low.y));
        let layers = self.sum_of_tops - self.columns.len() as i64 * i64::from(bottom);
        Err(BuildError::TooLarge(if region_tags > MAX_REGION_TAGS {
            format!("the region has more than {MAX_REGION_TAGS} tags")
        } else if self.stored_chunks > Self::MAX_CHUNKS {
            format!("it has more than {} chunks; take a box out of it", Self::MAX_CHUNKS)
        } else if layers > MAX_LAYERS {
            format!("it has more than {MAX_LAYERS} layers of 16 x 16 blocks; take a box out of it")
        } else {
            return Ok(());
        }))
    }

    fn read_chunk(
        &mut self,
        region: &mut Option<IVec2>,
        slot: IVec2,
        document: &Document,
    ) -> Result<(), BuildError> {
        let (own_key, chunk) = chunk::read(document)?;
        let unplaced =
            || BuildError::Corrupt("neither the chunk nor the file's name says where it lies".into());
        let place = region.or(own_key.map(region_of)).ok_or_else(unplaced)?;
        *region = Some(place);
        if !self.wants_chunk(*region, slot) {
            return Ok(());
        }
        self.stored_chunks += 1;
        match chunk {
            Chunk::Full(chunk) => self.keep(place * region::SIDE + slot, chunk)?,
            Chunk::Unfinished => {}
            Chunk::Old => self.old_chunks += 1,
        }
        Ok(())
    }

    fn keep(&mut self, key: IVec2, chunk: FullChunk) -> Result<(), BuildError> {
        let last = Terrain::MAX_COORDINATE / SIDE;
        if key.min_element() < -last || key.max_element() >= last {
            return Err(BuildError::Corrupt("it lies past the edge of any world".into()));
        }
        let mut sections = Vec::new();
        for (bottom, blocks) in chunk.sections {
            if bottom + SIDE <= self.low.y || bottom > self.high.y {
                continue;
            }
            let states = blocks.palette.iter().map(|state| self.states.number(self.content, state));
            let cells = blocks
                .cells(&states.collect::<Result<Vec<_>, _>>()?)
                .map_err(|problem| BuildError::Corrupt(format!("section {} {problem}", bottom / SIDE)))?;
            if cells != [AIR] {
                sections.push((bottom, cells));
            }
        }
        // Like the game, this moves a chunk's containers with it if its region was renamed.
        let container = |BlockEntity { x, y, z, items: Items(items) }| {
            let at = IVec3::new(key.x * SIDE + x?.rem_euclid(SIDE), y?, key.y * SIDE + z?.rem_euclid(SIDE));
            (!items.is_empty()).then_some((at, items))
        };
        let containers = chunk.block_entities.into_iter().filter_map(container).collect();
        let Range { start, end } = chunk.heights;
        let heights = self.heights.get_or_insert(start..end);
        *heights = heights.start.min(start)..heights.end.max(end);
        self.sum_of_tops +=
            i64::from(sections.last().map_or(start.max(self.low.y), |(bottom, _)| bottom + SIDE));
        self.columns.push(Column { key, sections, containers });
        Ok(())
    }

    /// The world that the regions make. It is an error if they had no fully generated chunk.
    pub fn finish(self) -> Result<SavedWorld, BuildError> {
        let heights = self.heights_to_load()?;
        let mut terrain = Terrain::unbounded(heights.clone()).map_err(refused)?;
        let (mut palette, mut unknown_blocks) = (Vec::<BlockId>::new(), BTreeSet::new());
        for state in &self.states.spellings {
            let (id, is_known) = terrain.intern_block(self.content, state).map_err(refused)?;
            palette.push(id);
            if !is_known {
                unknown_blocks.extend(canonical(state).split('[').next().map(|name| name.trim().to_owned()));
            }
        }
        let mut indices = Vec::new();
        for Column { key, sections, containers } in self.columns {
            stack(&sections, &heights, &mut indices);
            terrain.load_chunk(key, &palette, &indices).map_err(refused)?;
            for (at, items) in containers {
                // Editors leave stray block entities behind.
                if terrain.block(at).is_some_and(|block| !block.is_air()) {
                    terrain.set_container(at, items).map_err(refused)?;
                }
            }
        }
        Ok(SavedWorld {
            terrain,
            unknown_blocks: Vec::from_iter(unknown_blocks),
            old_chunks: self.old_chunks,
        })
    }

    fn heights_to_load(&self) -> Result<Range<i32>, BuildError> {
        let place = if (self.low, self.high) == (IVec3::MIN, IVec3::MAX) { "" } else { " in the box" };
        let Some(Range { start, end }) = self.heights else {
            return Err(match self.stored_chunks {
                _ if self.old_chunks > 0 => BuildError::OldWorld,
                0 if place.is_empty() => {
                    BuildError::NothingToLoad("it is empty, with no chunk stored".into())
                }
                0 => BuildError::NothingToLoad(
                    "it has no chunk stored in the box, whose corners count in blocks".into(),
                ),
                count => BuildError::NothingToLoad(format!(
                    "no chunk{place} is fully generated, of the {count} stored"
                )),
            });
        };
        let heights = start.max(self.low.y)..end.min(self.high.y.saturating_add(1));
        if heights.end.saturating_sub(heights.start) < 2 {
            let problem = format!("the box must take in 2 or more of the heights {start} to {}", end - 1);
            return Err(BuildError::NothingToLoad(problem));
        }
        Ok(heights)
    }
}

fn region_of(chunk: IVec2) -> IVec2 {
    chunk.div_euclid(IVec2::splat(region::SIDE))
}

/// Replaces `layers` with those of the sections that are within `heights`, from the lowest of the heights up.
fn stack(sections: &[(i32, Vec<u16>)], heights: &Range<i32>, layers: &mut Vec<u16>) {
    layers.clear();
    for (bottom, cells) in sections {
        let (from, to) = (heights.start.max(*bottom), heights.end.min(bottom + SIDE));
        let cells_up_to = |y: i32, base: i32| (y - base) as usize * AREA;
        layers.resize(cells_up_to(from, heights.start), AIR);
        match cells[..] {
            [only] => layers.resize(cells_up_to(to, heights.start), only),
            _ => layers.extend(&cells[cells_up_to(from, *bottom)..cells_up_to(to, *bottom)]),
        }
    }
}
