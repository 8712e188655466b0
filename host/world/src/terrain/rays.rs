//! Straight lines through the blocks.

use glam::{DVec3, IVec2, IVec3, Vec3Swizzles};

use super::{Block, FENCE_OVERHANG, SIDE, Terrain, chunk_key, column_index};
use crate::geometry::{Aabb, cell_of};

/// Boxes are widened by this, so that two which touch at an edge leave no seam.
const SEAM: DVec3 = DVec3::new(1e-9, 0.0, 1e-9);
/// A line that only starts or ends on a face does not meet it.
const END: f64 = 1e-7;

impl Terrain {
    /// Whether nothing opaque lies between two points. Glass, panes and fences let sight through, and a
    /// section that is not loaded does not.
    #[inline]
    pub fn can_see(&self, from: DVec3, to: DVec3) -> bool {
        self.clears_the_skyline(from, to)
            || from.is_finite() && to.is_finite() && self.cast(from, to, |block| block.blocks_sight).is_none()
    }

    /// The fraction of the way from one point to another at which the line first meets a collision box
    /// or a section that is not loaded.
    #[inline]
    pub fn first_solid(&self, from: DVec3, to: DVec3) -> Option<f64> {
        if self.clears_the_skyline(from, to) { None } else { Some(self.cast(from, to, Block::is_solid)?.0) }
    }

    /// The cell in which [`Self::first_solid`] stops. The point does not tell: on an edge it is in four.
    pub(crate) fn first_solid_cell(&self, from: DVec3, to: DVec3) -> Option<IVec3> {
        Some(self.cast(from, to, Block::is_solid)?.1)
    }

    /// Whether a hand gets from a point to a block, however far, with nothing solid between. It aims at the middle.
    /// If a block of the same sort hides that, as the other half of a door or a bed may, any face will do.
    #[doc(hidden)]
    pub fn can_touch(&self, from: DVec3, cell: IVec3) -> bool {
        let Some(block) = self.block(cell).filter(|_| from.is_finite()) else { return false };
        let middle = cell.as_dvec3() + 0.5;
        let in_the_way = |to| self.first_solid_cell(from, to).filter(|&met| met != cell);
        let mut faces = DVec3::AXES.into_iter().map(|axis| middle + axis * (from - middle).signum() * 0.49);
        in_the_way(middle).is_none_or(|met| {
            self.block(met).is_some_and(|other| other.name() == block.name())
                && faces.any(|face| in_the_way(face).is_none())
        })
    }

    /// Whether a line of up to four chunks stays above every chunk that it may cross.
    #[inline]
    fn passes_overhead(&self, from: DVec3, to: DVec3) -> bool {
        let (low, high) = (cell_of(from.min(to) - DVec3::Y * FENCE_OVERHANG), cell_of(from.max(to)));
        let (first, last) = (chunk_key(low.x, low.z), chunk_key(high.x, high.z));
        (high - low).max_element() <= 4 * SIDE
            && (first.y..last.y + 1)
                .all(|z| (first.x..last.x + 1).all(|x| self.ceiling_of(IVec2::new(x, z)) <= low.y))
    }

    #[inline(never)]
    fn cast(&self, from: DVec3, to: DVec3, stops: impl Fn(&Block) -> bool) -> Option<(f64, IVec3)> {
        if self.passes_overhead(from, to) { None } else { self.trace(from, to, stops) }
    }

    /// Visits cells that share a face, so no line slips between two that share only an edge.
    #[inline(never)]
    fn trace(&self, from: DVec3, to: DVec3, stops: impl Fn(&Block) -> bool) -> Option<(f64, IVec3)> {
        let delta = to - from;
        let world = Aabb { min: self.low.as_dvec3(), max: self.high.as_dvec3() };
        let (enter, leave) = world.crossing(from, delta).filter(|_| delta.is_finite())?;
        if enter > 1.0 || leave < 0.0 {
            return None;
        }
        let mut at = self.nearest_cell(from + delta * enter.max(0.0));
        let step = delta.signum().as_ivec3();
        let stride = delta.abs().recip();
        let faces = (at + step.max(IVec3::ZERO)).as_dvec3();
        let mut next = DVec3::select(stride.is_finite_mask(), (faces - from) / delta, DVec3::INFINITY);

        let meet = |block: &Block, corner: IVec3| {
            // Measured from the cell, because far from the origin a seam is less than a rounding error.
            let from = from - corner.as_dvec3();
            let crossings = block.boxes.iter().filter_map(|part| part.grown(SEAM).crossing(from, delta));
            let within = crossings.filter(|&(enter, leave)| leave > END && enter < 1.0 - END);
            within.map(|(enter, _)| enter.max(0.0)).reduce(f64::min)
        };
        let find = |key: IVec3| self.chunks.get(key.xz()).filter(|chunk| chunk.knows(key.y));
        let mut key = Self::section_at(at);
        let (mut known, mut travelled) = (find(key), enter.max(0.0));
        loop {
            let Some(chunk) = known else { return Some((travelled, at)) };
            // Only a cube or a block of another shape can stop it, or a fence below.
            let may_stop = || {
                let packed = self.masks_from(chunk, column_index(at.x, at.z), at.y - 1);
                packed.cube() & 2 | packed.other() & 3 != 0
            };
            if at.y < self.top_of(chunk, column_index(at.x, at.z)).clear && may_stop() {
                let block = |y| &self.palette[chunk.get(column_index(at.x, at.z), y).index()];
                let (here, below) = (block(at.y), block(at.y - 1));
                let own = if stops(here) { meet(here, at) } else { None };
                let rising = if below.tall && stops(below) { meet(below, at - IVec3::Y) } else { None };
                if let Some(fraction) = own.into_iter().chain(rising).reduce(f64::min) {
                    return Some((fraction, at));
                }
            }
            let nearest = next.min_element();
            if nearest >= 1.0 {
                return None;
            } else if next.x == nearest {
                at.x += step.x;
                next.x += stride.x;
            } else if next.z == nearest {
                at.z += step.z;
                next.z += stride.z;
            } else {
                at.y += step.y;
                next.y += stride.y;
            }
            if !self.holds(at) {
                return None;
            }
            if key != Self::section_at(at) {
                key = Self::section_at(at);
                (known, travelled) = (find(key), nearest.max(0.0));
            }
        }
    }
}
