//! Spreads light from the sky and from lamps through one section, a column of cells at a time.

use glam::IVec3;

use super::light::VOLUME;
use super::{AREA, BlockId, SIDE, Terrain, chunk_key, chunk_origin, column_index, keys_between};

pub(super) const FULL: u8 = 15;
/// Levels lost per block. Daylight fades faster than lamplight, so that a modest roof gives shade.
const SKY_FADE: u8 = 3;
const LAMP_FADE: u8 = 1;
/// The furthest that each spreads.
pub(super) const SKY_REACH: i32 = ((FULL - 1) / SKY_FADE) as i32;
pub(super) const LAMP_REACH: i32 = ((FULL - 1) / LAMP_FADE) as i32;

/// Levels for a section, layer by layer. `None` is dark throughout.
pub(super) type Levels = Option<Box<[u8]>>;

/// The columns round a section from which light can reach it, and a rim that passes nothing on.
struct Window {
    /// Its lowest cell, a whole section below.
    origin: IVec3,
    margin: i32,
    side: i32,
}

/// Cells that give light: its level, their column in the window, and their heights as bits.
type Source = (u8, usize, u64);

impl Window {
    fn around(corner: IVec3, reach: i32) -> Self {
        let margin = reach + 1;
        Self { origin: corner - IVec3::new(margin, SIDE, margin), margin, side: SIDE + 2 * margin }
    }

    /// The place of a column, unless it is on the rim or outside.
    fn place(&self, x: i32, z: i32) -> Option<usize> {
        let (x, z, inner) = (x - self.origin.x, z - self.origin.z, 1..self.side - 1);
        (inner.contains(&x) && inner.contains(&z)).then(|| (z * self.side + x) as usize)
    }
}

impl Terrain {
    pub(super) fn sky_levels(&self, corner: IVec3) -> Levels {
        let (window, mut sources) = (Window::around(corner, SKY_REACH), Vec::new());
        let (low, high) = (corner - SKY_REACH, corner + SIDE - 1 + SKY_REACH);
        for (x, z) in
            (low.z..=high.z).flat_map(|z| (low.x..=high.x.min(self.high.x - 1)).map(move |x| (x, z)))
        {
            let Some(chunk) = self.chunks.get(chunk_key(x, z)).filter(|_| z < self.high.z) else { continue };
            let lowest = (self.roofs(chunk)[column_index(x, z)] + 1).max(self.low.y);
            let open = u64::MAX.unbounded_shl((lowest - window.origin.y).max(0) as u32);
            sources.extend(window.place(x, z).filter(|_| lowest <= high.y).map(|place| (FULL, place, open)));
        }
        self.spread(&window, SKY_FADE, &sources)
    }

    pub(super) fn lamp_levels(&self, corner: IVec3) -> Levels {
        let (window, mut sources) = (Window::around(corner, LAMP_REACH), Vec::new());
        let glow = |id: BlockId| self.palette[id.index()].glow;
        for key in keys_between(corner - LAMP_REACH, corner + SIDE - 1 + LAMP_REACH) {
            let sections =
                self.chunks.get(key).into_iter().flat_map(|it| it.sections_from(window.origin.y >> 4));
            let near = sections.take_while(|section| section.bottom() <= corner.y + SIDE);
            for section in near.filter(|section| section.distinct_blocks().iter().any(|&id| glow(id) > 0)) {
                for column in 0..AREA {
                    let at = chunk_origin(key) + IVec3::new(column as i32 % SIDE, 0, column as i32 / SIDE);
                    let Some(place) = window.place(at.x, at.z) else { continue };
                    let cells = section.bottom()..section.bottom() + SIDE;
                    let lit =
                        cells.map(|y| (glow(section.get(column, y)), place, 1 << (y - window.origin.y)));
                    sources.extend(lit.filter(|source| source.0 > 0));
                }
            }
        }
        sources.sort_unstable_by_key(|source| std::cmp::Reverse(source.0));
        self.spread(&window, LAMP_FADE, &sources)
    }

    /// Floods light from its sources, brightest first. It enters a block that stops light, but does not leave it.
    fn spread(&self, window: &Window, fade: u8, mut sources: &[Source]) -> Levels {
        let brightest = sources.first()?.0;
        let side = window.side as usize;
        let masks = self.masks(window.origin, window.side, (window.origin.y, window.origin.y + 3 * SIDE - 1));
        // Light runs on from one row's end to the next one's start, but only within the rim.
        let inner =
            |place: usize| (1..side - 1).contains(&(place % side)) && (1..side - 1).contains(&(place / side));
        let passes: Vec<u64> =
            masks.iter().enumerate().map(|(n, it)| if inner(n) { !it.shade } else { 0 }).collect();
        let [mut reached, mut front, mut fresh] = [(); 3].map(|()| vec![0_u64; side * side]);
        let mut levels = vec![0; VOLUME];
        for level in (1..=brightest).rev().step_by(fade.into()) {
            for place in side..side * (side - 1) {
                let beside = front[place - 1] | front[place + 1] | front[place - side] | front[place + side];
                fresh[place] = (beside | front[place] << 1 | front[place] >> 1) & !reached[place];
            }
            front
                .iter_mut()
                .zip(fresh.iter().zip(&passes))
                .for_each(|(it, (fresh, passes))| *it = fresh & passes);
            let lit = sources.split_off(..sources.partition_point(|source| source.0 >= level));
            for &(_, place, cells) in lit.unwrap_or_default() {
                fresh[place] |= cells & !reached[place];
                front[place] |= cells;
            }
            reached.iter_mut().zip(&fresh).for_each(|(reached, fresh)| *reached |= fresh);
            for column in 0..AREA {
                let (x, z) = (column % SIDE as usize, column / SIDE as usize);
                let mut cells = (fresh[(z * side + x) + window.margin as usize * (side + 1)] >> SIDE) as u16;
                while cells != 0 {
                    levels[cells.trailing_zeros() as usize * AREA + column] = level;
                    cells &= cells - 1;
                }
            }
        }
        levels.iter().any(|&level| level > 0).then(|| levels.into())
    }
}
