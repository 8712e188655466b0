//! The light at a point: what the game gave for its section, or else ours, worked out when it is first asked for.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use glam::{DVec3, IVec3, Vec3Swizzles};

use super::masks::PackedMasks;
use super::spread::{FULL, LAMP_REACH, Levels, SKY_REACH};
use super::{AREA, Chunk, SIDE, Terrain, TerrainError, chunk_key, column_index, keys_between};
use crate::geometry::{EPSILON, cell, cell_of};

const NIGHT_SKY: u8 = 4;
const NIGHT: Range<u32> = 13_000..23_000;
const DAY_LENGTH: u32 = 24_000;
pub(super) const VOLUME: usize = AREA * SIDE as usize;
/// Given light takes as much memory as this many mixed layers.
const GIVEN_WEIGHT: usize = 8;
/// A tall world has thousands of levels, so room for their light is made this many at a time.
const PAGE: usize = 32;

type Page = OnceLock<Box<[SectionLight; PAGE]>>;

#[derive(Clone, Debug, Default)]
pub(super) struct ChunkLight {
    /// The game's own, by level. A cell has its sky light in the high four bits, and its lamplight in the low.
    pub given: BTreeMap<i32, Box<[u8; VOLUME]>>,
    /// For each column, the height of the highest block that stops light, or `i32::MIN` if none does.
    roofs: OnceLock<Box<[i32; AREA]>>,
    pages: OnceLock<Box<[Page]>>,
}

/// Our light in one section.
#[derive(Clone, Debug, Default)]
struct SectionLight {
    sky: OnceLock<Levels>,
    lamps: OnceLock<Levels>,
}

impl ChunkLight {
    pub fn weight(&self, levels: Range<i32>) -> usize {
        self.given.range(levels).count() * GIVEN_WEIGHT
    }

    pub fn forget_given(&mut self, levels: Range<i32>) {
        self.given.extract_if(levels, |_, _| true).for_each(drop);
    }

    /// The sections that have room, among those from `first` to `last` counted from the world's bottom.
    fn sections_mut(&mut self, first: usize, last: usize) -> impl Iterator<Item = &mut SectionLight> {
        let pages = self.pages.get_mut().into_iter().flatten().zip((0..).step_by(PAGE));
        let pages = pages.take(last / PAGE + 1).skip(first / PAGE);
        let sections =
            pages.filter_map(|(page, start)| Some(page.get_mut()?.iter_mut().zip(start..))).flatten();
        sections.filter(move |(_, place)| (first..=last).contains(place)).map(|(section, _)| section)
    }
}

impl Terrain {
    /// The light at a point, from 0 to 15: the brighter of what reaches it from the sky and from lamps.
    /// What is not loaded is dark.
    pub fn light(&self, at: DVec3, time_of_day: u32) -> u8 {
        self.light_under(at, if NIGHT.contains(&(time_of_day % DAY_LENGTH)) { NIGHT_SKY } else { FULL })
    }

    /// [`Self::light`] when the open sky's level is `sky`, up to 15.
    #[doc(hidden)]
    #[inline]
    pub fn light_under(&self, at: DVec3, sky: u8) -> u8 {
        let sky = sky.min(FULL);
        let is_above = self
            .chunks
            .get(chunk_key(cell(at.x), cell(at.z)))
            .is_some_and(|chunk| at.y >= chunk.ceiling.into() && chunk.is_whole && !self.has_given_light);
        if is_above && (sky == FULL || !self.has_lamps) { sky } else { self.light_among_blocks(at, sky) }
    }

    fn light_among_blocks(&self, at: DVec3, sky: u8) -> u8 {
        let (at, dimming) = (cell_of(at + DVec3::Y * EPSILON), FULL - sky);
        if !self.holds(at) {
            return sky;
        }
        let (level, column) = (at.y >> 4, column_index(at.x, at.z));
        let Some(chunk) = self.chunks.get(Self::chunk_at(at)).filter(|chunk| chunk.knows(level)) else {
            return 0;
        };
        let index = (at.y & 15) as usize * AREA + column;
        if let Some(given) = chunk.light.given.get(&level) {
            return (given[index] >> 4).saturating_sub(dimming).max(given[index] & 15);
        }
        let open = at.y >= chunk.ceiling || at.y >= self.roofs(chunk)[column];
        if open && (dimming == 0 || !self.has_lamps) {
            return sky;
        }
        let (levels, corner) = (self.levels(), at & !(SIDE - 1));
        let pages = chunk.light.pages.get_or_init(|| vec![Page::new(); levels.len().div_ceil(PAGE)].into());
        let place = (level - levels.start) as usize;
        let section = &pages[place / PAGE].get_or_init(Default::default)[place % PAGE];
        let read = |levels: &Levels| levels.as_ref().map_or(0, |levels| levels[index]);
        let sky = if open { FULL } else { read(section.sky.get_or_init(|| self.sky_levels(corner))) };
        sky.saturating_sub(dimming).max(read(section.lamps.get_or_init(|| self.lamp_levels(corner))))
    }

    pub(super) fn roofs<'a>(&self, chunk: &'a Chunk) -> &'a [i32; AREA] {
        chunk.light.roofs.get_or_init(|| {
            Box::new(std::array::from_fn(|column| {
                self.highest(chunk, column, PackedMasks::shade).unwrap_or(i32::MIN)
            }))
        })
    }

    /// Drops our light wherever a change to the blocks from `low` to `high` can have altered it.
    pub(super) fn forget_light(&mut self, low: IVec3, high: IVec3) {
        // Daylight falls as far as the roof, so it changes all the way from the old roof to the new.
        let mut lowest = low.y;
        for key in keys_between(low, high) {
            // Sky light that depends on a chunk's roofs has had them worked out, unless the chunk is new.
            let Some(old) = self.chunks.get_mut(key).and_then(|chunk| chunk.light.roofs.take()) else {
                continue;
            };
            let Some(chunk) = self.chunks.get(key) else { continue };
            let moved = old.iter().zip(self.roofs(chunk)).filter(|(old, new)| old != new);
            lowest = moved.fold(lowest, |lowest, (&old, &new)| lowest.min(old).min(new));
        }
        let bottom = self.levels().start;
        let place = |y: i32| ((y >> 4) - bottom).max(0) as usize;
        let (first, last) = (place(lowest.saturating_sub(SKY_REACH)), place(high.y + SKY_REACH));
        self.edit_chunks(low, high, SKY_REACH, |_, chunk| {
            chunk.light.sections_mut(first, last).for_each(|section| section.sky = OnceLock::new());
        });
        let (first, last) = (place(low.y - LAMP_REACH), place(high.y + LAMP_REACH));
        self.edit_chunks(low, high, LAMP_REACH, |_, chunk| {
            chunk.light.sections_mut(first, last).for_each(|section| section.lamps = OnceLock::new());
        });
    }

    /// Gives a loaded section the game's own light, in place of ours. An error changes nothing.
    ///
    /// `sky` is the daylight at noon, which dims at night, and `lamps` is all other light. Each has a level from 0 to
    /// 15 for every cell, in the order of [`Self::load_section`], or is empty for darkness. The light stays until it
    /// is set again or the section is loaded again. With both empty, the section goes back to ours.
    pub fn set_light(&mut self, key: IVec3, sky: &[u8], lamps: &[u8]) -> Result<(), TerrainError> {
        for (name, levels) in [("sky light", sky), ("lamplight", lamps)] {
            let problem = match (levels.len(), levels.iter().position(|&level| level > FULL)) {
                (0 | VOLUME, None) => continue,
                (VOLUME, Some(at)) => {
                    format!("its {name} at index {at} is {}, which is above 15", levels[at])
                }
                (count, _) => format!("its {name} has {count} levels, not {VOLUME} or none"),
            };
            return Err(TerrainError::BadSection { key, problem });
        }
        let level = |levels: &[u8], index: usize| levels.get(index).copied().unwrap_or(0);
        let packed = || Box::new(std::array::from_fn(|index| level(sky, index) << 4 | level(lamps, index)));
        self.give_light(key, (sky.len() + lamps.len() > 0).then(packed))
    }

    pub(super) fn give_light(
        &mut self,
        key: IVec3,
        light: Option<Box<[u8; VOLUME]>>,
    ) -> Result<(), TerrainError> {
        let (chunk_key, levels) = (key.xz(), key.y..key.y.saturating_add(1));
        let chunk = self.chunks.get(chunk_key).filter(|_| self.is_section_loaded(key));
        let freed = chunk.ok_or(TerrainError::SectionUnloaded(key))?.light.weight(levels.clone());
        self.mixed_layers =
            self.within_limit(self.mixed_layers - freed + light.iter().len() * GIVEN_WEIGHT)?;
        self.has_given_light |= light.is_some();
        if let Some(chunk) = self.chunks.get_mut(chunk_key) {
            chunk.light.forget_given(levels);
            chunk.light.given.extend(light.map(|light| (key.y, light)));
        }
        Ok(())
    }
}
