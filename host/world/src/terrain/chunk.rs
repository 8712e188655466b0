//! The sections that stand on one square of 16 x 16 columns.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use glam::{IVec2, IVec3};

use super::BlockId;
use super::changes::ChangeLog;
use super::light::ChunkLight;
use super::section::{Layer, Section};
use super::surface::Surface;
use super::vicinity::Vicinity;

pub(crate) const SIDE: i32 = 16;
pub(crate) const AREA: usize = (SIDE * SIDE) as usize;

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

/// A section's level is the height of its lowest layer, divided by 16. What every body and line reads comes first.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Chunk {
    pub surface: OnceLock<Surface>,
    pub vicinity: OnceLock<Vicinity>,
    /// There is only air from this height up.
    pub ceiling: i32,
    /// Every level of the world is loaded.
    pub is_whole: bool,
    /// The level of the first section.
    lowest: i32,
    /// Those that hold more than air, from the bottom up.
    sections: Vec<Section>,
    /// The levels that are loaded, in order, with a gap between each two.
    loaded: Vec<Range<i32>>,
    /// All the levels of the world.
    levels: Range<i32>,
    pub changes: ChangeLog,
    /// The terrain's revision when a part of it was last loaded.
    pub loaded_at: u64,
    pub containers: BTreeMap<[i32; 3], Vec<(String, u32)>>,
    pub light: ChunkLight,
}

impl Chunk {
    /// With nothing loaded, in a world of these levels.
    pub fn unknown(levels: Range<i32>) -> Self {
        let (surface, vicinity, sections, loaded, changes, containers, light) = Default::default();
        Self {
            surface,
            vicinity,
            ceiling: levels.start * SIDE,
            is_whole: false,
            lowest: 0,
            sections,
            loaded,
            levels,
            changes,
            loaded_at: 0,
            containers,
            light,
        }
    }

    pub fn of_air(levels: Range<i32>) -> Self {
        let mut chunk = Self::unknown(levels.clone());
        chunk.replace(levels, Some(Vec::new()));
        chunk
    }

    /// From its stored parts, unless the loaded levels are out of order or do not hold the sections.
    pub fn restore(levels: Range<i32>, loaded: Vec<Range<i32>>, sections: Vec<Section>) -> Option<Self> {
        let is_inside = loaded.first()?.start >= levels.start && loaded.last()?.end <= levels.end;
        let in_order = loaded.iter().flat_map(|run| [run.start, run.end]).is_sorted_by(|a, b| a < b);
        let mut chunk = Self { is_whole: loaded[0] == levels, loaded, sections, ..Self::unknown(levels) };
        chunk.note_new_blocks();
        (is_inside && in_order && chunk.sections.iter().all(|it| chunk.knows(it.level))).then_some(chunk)
    }

    /// Whether a level is loaded. What lies above or below the world goes with the nearest level.
    #[inline]
    pub fn knows(&self, level: i32) -> bool {
        self.is_whole || self.knows_all(level, level)
    }

    /// Whether the heights from `low` to `high` are loaded.
    #[inline]
    pub fn knows_heights(&self, low: i32, high: i32) -> bool {
        self.is_whole || self.knows_all(low >> 4, high >> 4)
    }

    #[inline(never)]
    fn knows_all(&self, low: i32, high: i32) -> bool {
        let [low, high] = [low, high].map(|level| level.clamp(self.levels.start, self.levels.end - 1));
        let run = self.loaded.get(self.loaded.partition_point(|run| run.end <= low));
        run.is_some_and(|run| run.start <= low && high < run.end)
    }

    pub fn loaded_levels(&self) -> &[Range<i32>] {
        &self.loaded
    }

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The place of the first section at or above a level.
    #[inline]
    fn place_of(&self, level: i32) -> usize {
        // Most chunks have no gap between their sections.
        let guess = (level.saturating_sub(self.lowest).max(0) as usize).min(self.sections.len());
        match guess.checked_sub(1) {
            Some(below) if self.sections[below].level >= level => {
                self.sections.partition_point(|section| section.level < level)
            }
            _ => guess,
        }
    }

    /// The sections at or above a level.
    #[inline]
    pub fn sections_from(&self, level: i32) -> &[Section] {
        &self.sections[self.place_of(level)..]
    }

    #[inline]
    pub fn section(&self, level: i32) -> Option<&Section> {
        self.sections.get(self.place_of(level)).filter(|section| section.level == level)
    }

    /// Air where nothing is loaded.
    #[inline]
    pub fn get(&self, column: usize, y: i32) -> BlockId {
        self.section(y >> 4).map_or(BlockId::AIR, |section| section.get(column, y))
    }

    /// What some levels count for against the world's limit of memory, in mixed layers.
    pub fn weight(&self, levels: Range<i32>) -> usize {
        let sections = &self.sections[self.place_of(levels.start)..self.place_of(levels.end)];
        sections.iter().map(Section::mixed_layers).sum::<usize>() + self.light.weight(levels)
    }

    /// Loads some levels with these sections, or with `None` unloads them. Their containers and light are dropped.
    pub fn replace(&mut self, levels: Range<i32>, sections: Option<Vec<Section>>) {
        let below = self.loaded.iter().map(|run| run.start..run.end.min(levels.start));
        let above = self.loaded.iter().map(|run| run.start.max(levels.end)..run.end);
        let runs = below.chain(sections.is_some().then(|| levels.clone())).chain(above);
        let mut loaded: Vec<_> = runs.filter(|run| !run.is_empty()).collect();
        loaded.dedup_by(|next, run| {
            let touches = run.end == next.start;
            run.end = if touches { next.end } else { run.end };
            touches
        });
        (self.is_whole, self.loaded) = (loaded.first() == Some(&self.levels), loaded);

        let places = self.place_of(levels.start)..self.place_of(levels.end);
        self.sections.splice(places, sections.unwrap_or_default());
        self.containers.retain(|at, _| !levels.contains(&(at[1] >> 4)));
        self.light.forget_given(levels);
        self.note_new_blocks();
    }

    /// The sections that a box overlaps, each by its level and with its part of the box in its own coordinates.
    fn parts(low: IVec3, high: IVec3) -> impl Iterator<Item = (i32, IVec3, IVec3)> {
        (low.y >> 4..=high.y >> 4).map(move |level| {
            let [bottom, top] = [low.y, high.y].map(|y| (y - level * SIDE).clamp(0, SIDE - 1));
            (level, low.with_y(bottom), high.with_y(top))
        })
    }

    /// How many more layers would be mixed after [`Self::fill`].
    pub fn layers_mixed_by(&self, low: IVec3, high: IVec3, block: BlockId) -> usize {
        let air = Section::of_air(0);
        let count =
            |(level, low, high)| self.section(level).unwrap_or(&air).layers_mixed_by(low, high, block);
        Self::parts(low, high).map(count).sum()
    }

    /// Fills a box whose x and z are the chunk's own, and says whether any block changed.
    pub fn fill(&mut self, low: IVec3, high: IVec3, block: BlockId) -> bool {
        let mut changed = false;
        for (level, low, high) in Self::parts(low, high) {
            let place = self.sections.partition_point(|section| section.level < level);
            if self.sections.get(place).is_none_or(|section| section.level != level) {
                if block == BlockId::AIR {
                    continue;
                }
                self.sections.reserve_exact(usize::from(self.sections.is_empty()));
                self.sections.insert(place, Section::of_air(level));
            }
            changed |= self.sections[place].fill(low, high, block);
        }
        if changed {
            self.note_new_blocks();
        }
        changed
    }

    /// Fills a row, given in the world's coordinates, and says how many more layers are mixed. [`Self::pack`] must follow.
    #[inline]
    pub fn paint_row(&mut self, first: IVec3, last_x: i32, block: BlockId) -> usize {
        let (level, place) = (first.y >> 4, self.place_of(first.y >> 4));
        if self.sections.get(place).is_none_or(|section| section.level != level) {
            self.sections.insert(place, Section::of_air(level));
            self.lowest = self.sections[0].level;
        }
        let section = &mut self.sections[place];
        let before = section.mixed_layers();
        section.fill(first & 15, first.with_x(last_x) & 15, block);
        section.mixed_layers() - before
    }

    /// Stores each layer of one block as such, and says how many are still mixed.
    pub fn pack(&mut self) -> usize {
        let mut stack = Stack::default();
        for section in std::mem::take(&mut self.sections) {
            (section.bottom()..section.bottom() + SIDE)
                .for_each(|y| stack.push(y, section.layer(y).packed()));
        }
        self.sections = stack.finish();
        self.note_new_blocks();
        self.weight(self.levels.clone())
    }

    fn note_new_blocks(&mut self) {
        self.sections.retain(|section| section.ceiling().is_some());
        self.lowest = self.sections.first().map_or(0, |section| section.level);
        self.ceiling = self.sections.last().and_then(Section::ceiling).unwrap_or(self.levels.start * SIDE);
        self.surface.take();
    }
}

/// Gathers layers, from the bottom up, into the sections that hold more than air.
#[derive(Default)]
pub(super) struct Stack(Vec<Section>);

impl Stack {
    pub fn push(&mut self, y: i32, layer: Layer) {
        if matches!(layer, Layer::Uniform(BlockId::AIR)) {
            return;
        }
        if self.0.last().is_none_or(|section| section.level != y >> 4) {
            self.0.push(Section::of_air(y >> 4));
        }
        self.0.last_mut().into_iter().for_each(|section| section.put_layer(y, layer));
    }

    pub fn finish(mut self) -> Vec<Section> {
        self.0.iter_mut().for_each(Section::shrink_to_fit);
        self.0.shrink_to_fit();
        self.0
    }
}
