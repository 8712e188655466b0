//! Light from the sky and from lamps, worked out for a 16-block cube when it is first asked for.

use std::ops::Range;
use std::sync::OnceLock;

use glam::{DVec3, IVec3};

use super::{AREA, Chunk, Column, SIDE, Terrain, chunk_key, column_index, keys_between};
use crate::geometry::{EPSILON, cell, cell_of};

const FULL: u8 = 15;
const NIGHT_SKY: u8 = 4;
const NIGHT: Range<u32> = 13_000..23_000;
const DAY_LENGTH: u32 = 24_000;
/// Levels lost per block. Daylight fades faster than lamplight, so that a modest roof gives shade.
const SKY_FADE: u8 = 3;
const LAMP_FADE: u8 = 1;
/// The furthest that light spreads.
pub(super) const REACH: i32 = (FULL / LAMP_FADE) as i32 - 1;

/// Levels for a cube, layer by layer. `None` is dark throughout.
type Levels = Option<Box<[u8]>>;

#[derive(Clone, Debug, Default)]
pub(super) struct ChunkLight {
    /// For each column, the height of the highest block that stops light, or the least number.
    roofs: OnceLock<Box<[i16]>>,
    cubes: OnceLock<Box<[Cube]>>,
}

#[derive(Clone, Debug, Default)]
struct Cube {
    sky: OnceLock<Levels>,
    lamps: OnceLock<Levels>,
}

impl Terrain {
    /// The light at a point, from 0 to 15: the brighter of what reaches it from the sky and from lamps.
    /// A chunk that is not loaded is dark.
    pub fn light(&self, at: DVec3, time_of_day: u32) -> u8 {
        self.light_under(at, if NIGHT.contains(&(time_of_day % DAY_LENGTH)) { NIGHT_SKY } else { FULL })
    }

    /// [`Self::light`] when the open sky's level is `sky`, up to 15.
    #[doc(hidden)]
    #[inline]
    pub fn light_under(&self, at: DVec3, sky: u8) -> u8 {
        let sky = sky.min(FULL);
        let chunk = self.chunks.get(chunk_key(cell(at.x), cell(at.z)));
        let is_above = chunk.is_some_and(|chunk| at.y >= chunk.ceiling().into());
        if is_above && (sky == FULL || !self.has_lamps) { sky } else { self.light_among_blocks(at, sky) }
    }

    fn light_among_blocks(&self, at: DVec3, sky: u8) -> u8 {
        let (at, dimming) = (cell_of(at + DVec3::Y * EPSILON), FULL - sky);
        if !self.holds(at) {
            return sky;
        }
        let Some(column) = self.column(at.x, at.z) else { return 0 };
        let open = at.y >= column.ceiling() || at.y >= self.roof(&column);
        if open && (dimming == 0 || !self.has_lamps) {
            return sky;
        }
        let new_cubes = || vec![Cube::default(); (self.size().y + SIDE - 1) as usize / SIDE as usize].into();
        let above_bottom = at.y - self.low.y;
        let cube = &column.chunk.light.cubes.get_or_init(new_cubes)[(above_bottom / SIDE) as usize];
        let within = at.with_y(above_bottom) & (SIDE - 1);
        let corner = at - within;
        let index = within.y as usize * AREA + column_index(at.x, at.z);
        let read = |levels: &Levels| levels.as_ref().map_or(0, |levels| levels[index]);
        let sky = if open { FULL } else { read(cube.sky.get_or_init(|| self.sky_levels(corner))) };
        sky.saturating_sub(dimming).max(read(cube.lamps.get_or_init(|| self.lamp_levels(corner))))
    }

    fn roof(&self, column: &Column) -> i32 {
        let highest = |index| {
            let column = Column { index, ..*column };
            (self.low.y..column.ceiling())
                .rfind(|&y| column.block(y).blocks_light)
                .map_or(i16::MIN, |y| y as i16)
        };
        column.chunk.light.roofs.get_or_init(|| (0..AREA).map(highest).collect())[column.index].into()
    }

    fn sky_levels(&self, corner: IVec3) -> Levels {
        self.spread(corner, SKY_FADE, |column, y| if y > self.roof(column) { FULL } else { 0 })
    }

    fn lamp_levels(&self, corner: IVec3) -> Levels {
        let glows =
            |chunk: &Chunk| chunk.distinct_blocks().iter().any(|id| self.palette[id.index()].glow > 0);
        let mut near = keys_between(corner - REACH, corner + SIDE - 1 + REACH);
        near.find(|&key| self.chunks.get(key).is_some_and(glows))?;
        self.spread(corner, LAMP_FADE, |column, y| column.block(y).glow)
    }

    /// Floods light from its sources. It enters a block that stops light, but does not leave it.
    fn spread(&self, corner: IVec3, fade: u8, source: impl Fn(&Column, i32) -> u8) -> Levels {
        // One more cell than light can cross, as a rim that passes nothing on.
        let margin = i32::from((FULL - 1) / fade) + 1;
        let side = (SIDE + 2 * margin) as usize;
        let origin = corner - margin;
        let place = |at: IVec3| (at.y as usize * side + at.z as usize) * side + at.x as usize;
        let mut levels = vec![0; side.pow(3)];
        let mut passes = vec![false; side.pow(3)];
        let mut fronts = vec![Vec::new(); usize::from(FULL) + 1];
        let inner = 1..side as i32 - 1;
        for (x, z) in inner.clone().flat_map(|z| inner.clone().map(move |x| (x, z))) {
            let Some(column) = self.column(origin.x + x, origin.z + z) else { continue };
            for y in inner.clone().filter(|y| origin.y + y >= self.low.y) {
                let index = place(IVec3::new(x, y, z));
                passes[index] = !column.block(origin.y + y).blocks_light;
                levels[index] = source(&column, origin.y + y);
                if levels[index] > 0 {
                    fronts[usize::from(levels[index])].push(index);
                }
            }
        }
        for level in (fade + 1..=FULL).rev() {
            for index in std::mem::take(&mut fronts[usize::from(level)]) {
                for next in [1, side, side * side].into_iter().flat_map(|step| [index - step, index + step]) {
                    if levels[next] < level - fade {
                        levels[next] = level - fade;
                        if passes[next] {
                            fronts[usize::from(level - fade)].push(next);
                        }
                    }
                }
            }
        }
        let cube = (0..SIDE.pow(3)).map(|n| IVec3::new(n % SIDE, n / SIDE / SIDE, n / SIDE % SIDE));
        let cube: Box<[u8]> = cube.map(|at| levels[place(at + margin)]).collect();
        cube.iter().any(|&level| level > 0).then_some(cube)
    }
}
