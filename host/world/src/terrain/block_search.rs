//! Finds the nearest blocks of some type. Only layers that hold one are read.

use glam::{DVec3, IVec2, IVec3};
use rustc_hash::FxHashMap;

use super::section::{Layer, Section};
use super::{AREA, Block, BlockId, SIDE, Terrain, chunk_origin, column_index, keys_between};

/// Testing a type of block, or ranking a match, takes about as long as reading this many cells.
const CELLS_FOR_A_TEST: usize = 16;

/// The square of a block's distance, and its position.
type Found = (f64, [i32; 3]);

impl Terrain {
    /// The wanted block whose centre is nearest, within a radius. Ties go to the lowest x, then y, then z.
    #[doc(hidden)]
    pub fn nearest_block(
        &self,
        centre: DVec3,
        radius: f64,
        wanted: impl Fn(&Block) -> bool,
    ) -> Option<IVec3> {
        self.nearest_blocks(centre, radius, 1, wanted, |_| true).0.pop()
    }

    /// Up to `most` wanted blocks at places that are `available`, in the order of [`Self::nearest_block`];
    /// and the work that it took, in cells read.
    #[doc(hidden)]
    pub fn nearest_blocks(
        &self,
        centre: DVec3,
        radius: f64,
        most: usize,
        wanted: impl Fn(&Block) -> bool,
        available: impl Fn(IVec3) -> bool,
    ) -> (Vec<IVec3>, usize) {
        if !(centre.is_finite() && radius >= 0.0 && most > 0) {
            return (Vec::new(), 0);
        }
        let (low, high) = (self.nearest_cell(centre - radius), self.nearest_cell(centre + radius));
        let mut verdicts = FxHashMap::default();
        let mut is_wanted =
            |id: BlockId| *verdicts.entry(id).or_insert_with(|| wanted(&self.palette[id.index()]));
        let (air, wants_air) = (Section::of_air(0), is_wanted(BlockId::AIR));

        // The part of the search's box in each section that holds something wanted.
        let (mut parts, mut work) = (Vec::new(), 0);
        for (key, chunk) in
            self.loaded_between(low, high).filter_map(|key| Some((key, self.chunks.get(key)?)))
        {
            let mut consider = |level: i32, section| {
                let origin = chunk_origin(key).with_y(level * SIDE);
                let (low, high) = (origin.max(low), (origin + SIDE - 1).min(high));
                let gap = centre.distance_squared(centre.clamp(low.as_dvec3(), (high + 1).as_dvec3()));
                let distinct = if gap <= radius * radius { Section::distinct_blocks(section) } else { &[] };
                work += CELLS_FOR_A_TEST + distinct.len();
                if distinct.iter().any(|&id| is_wanted(id)) {
                    parts.push((gap, low, high, section));
                }
            };
            if wants_air {
                let levels = (low.y >> 4..=high.y >> 4).filter(|&level| chunk.knows(level));
                levels.for_each(|level| consider(level, chunk.section(level).unwrap_or(&air)));
            } else {
                let sections = chunk.sections_from(low.y >> 4).iter().take_while(|it| it.bottom() <= high.y);
                sections.for_each(|section| consider(section.level, section));
            }
        }
        parts.sort_by(|a, b| a.0.total_cmp(&b.0));

        // Only what is nearer than `bound` can still get into `best`.
        let (mut best, mut bound, mut ids): (Vec<Found>, Found, Vec<BlockId>) =
            (Vec::new(), (radius * radius, [i32::MAX; 3]), Vec::new());
        for (gap, low, high, section) in parts {
            if gap > bound.0 {
                break;
            }
            ids.clear();
            ids.extend(section.distinct_blocks().iter().filter(|&&id| is_wanted(id)));
            for y in (low.y..=high.y).filter(|&y| may_hold(section.layer(y), &ids)) {
                work += AREA;
                for (x, z) in (low.z..=high.z).flat_map(|z| (low.x..=high.x).map(move |x| (x, z))) {
                    if ids.binary_search(&section.get(column_index(x, z), y)).is_err() {
                        continue;
                    }
                    let found = (centre.distance_squared(IVec3::new(x, y, z).as_dvec3() + 0.5), [x, y, z]);
                    work += CELLS_FOR_A_TEST;
                    if found < bound && available(IVec3::new(x, y, z)) {
                        best.insert(best.partition_point(|nearer| *nearer < found), found);
                        best.truncate(most);
                        bound = best.get(most - 1).copied().unwrap_or(bound);
                    }
                }
            }
            work += section.mixed_layers() * CELLS_FOR_A_TEST;
        }
        (best.into_iter().map(|(_, at)| IVec3::from(at)).collect(), work + verdicts.len() * CELLS_FOR_A_TEST)
    }

    /// The chunks that hold any column from `low` to `high`, row by row. Empty space costs nothing.
    fn loaded_between(&self, low: IVec3, high: IVec3) -> impl Iterator<Item = IVec2> {
        let (first, last) = (Self::chunk_at(low), Self::chunk_at(high));
        let keys: Vec<_> = match (last - first + 1).as_i64vec2().element_product() <= self.chunks.len() as i64
        {
            true => keys_between(low, high).collect(),
            false => self.loaded_chunks(),
        };
        keys.into_iter().filter(move |&key| key.clamp(first, last) == key)
    }
}

/// False only if none of some blocks is in a layer. Looking for a few takes a few vector instructions each.
fn may_hold(layer: Layer, ids: &[BlockId]) -> bool {
    match layer {
        Layer::Uniform(id) => ids.contains(&id),
        Layer::Mixed(cells) => {
            ids.len() > 4 || ids.iter().any(|id| cells.iter().fold(false, |found, cell| found | (cell == id)))
        }
    }
}
