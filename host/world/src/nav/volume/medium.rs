//! Where a flyer or a swimmer can be. Physics, search and following all ask here.
//!
//! Each obstacle is grown by the body's box, so that the body is a point: the centre of its feet.

use glam::{DVec3, IVec3};
use smallvec::SmallVec;

use crate::Locomotion;
use crate::body::{Contact, Size};
use crate::geometry::{Aabb, EPSILON, cell};
use crate::nav::mover::Class;
use crate::terrain::{Block, Terrain};

/// This much of a swimmer, from its feet up, must be in water. The rest of a tall one may stand out of it.
const DRAUGHT: f64 = 1.0;
/// A line is checked in pieces of this length, so that the cost follows the line and not the box round it.
const PIECE: f64 = 2.0;
/// How far a body keeps above a block that hurts whatever stands on it.
const HOT_FLOOR_GAP: f64 = 1.0 / 16.0;

/// Ranges of heights for the feet, from the bottom up.
pub(super) type Gaps = SmallVec<[(f64, f64); 4]>;

#[derive(Clone, Copy, PartialEq)]
enum Element {
    Air,
    Water,
    Either,
}

/// What a cell is to a body, from the least in its way to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fill {
    Open,
    /// It has boxes that span it from side to side, as a slab does.
    Shelf,
    /// It has other boxes, which may stop a body between two places where it fits.
    Clutter,
    Shut,
}

/// The terrain as one flyer or swimmer finds it.
#[derive(Clone, Copy)]
pub(crate) struct Medium<'a> {
    pub terrain: &'a Terrain,
    pub size: Size,
    element: Element,
    enters_hazards: bool,
    enters_webs: bool,
    opens_doors: bool,
}

impl<'a> Medium<'a> {
    /// The air for a flyer, and the water for any other body.
    #[inline]
    pub fn new(terrain: &'a Terrain, size: Size, locomotion: Locomotion) -> Self {
        let element = if locomotion == Locomotion::Fly { Element::Air } else { Element::Water };
        Self { terrain, size, element, enters_hazards: false, enters_webs: false, opens_doors: false }
    }

    #[inline]
    pub(super) fn of(terrain: &'a Terrain, mover: Class) -> Self {
        Self { opens_doors: mover.opens_doors, ..Self::new(terrain, mover.size(), mover.locomotion) }
    }

    /// What a body at `feet` may cross to get back into this medium: air, water, and hazards if it is in one.
    pub fn for_escape(&self, feet: DVec3) -> Self {
        let enters_hazards = Contact::of(self.terrain, &self.size.at(feet)).hurts();
        Self { element: Element::Either, enters_hazards, enters_webs: true, opens_doors: false, ..*self }
    }

    /// The same, but open where there are webs, which are otherwise kept out of.
    #[inline]
    pub fn with_webs(self) -> Self {
        Self { enters_webs: true, ..self }
    }

    /// A web is any block that slows a body without stopping or hurting it.
    #[inline]
    pub(super) fn is_web(block: &Block) -> bool {
        block.drag > 0.0 && !block.is_solid() && !block.is_hazard()
    }

    #[inline]
    pub(super) fn is_water(&self) -> bool {
        self.element == Element::Water
    }

    /// How far above the feet the body must be in its element.
    #[inline]
    pub(super) fn draught(&self) -> f64 {
        if self.is_water() { self.size.height.min(DRAUGHT) } else { self.size.height }
    }

    /// Whether no part of the body may enter a cell, though it need not be solid.
    #[inline]
    fn shuns(&self, block: &Block) -> bool {
        (block.is_hazard() & !self.enters_hazards)
            | (block.is_water() & (self.element == Element::Air))
            | (Self::is_web(block) & !self.enters_webs)
    }

    #[inline]
    pub(super) fn fill(&self, block: &Block) -> Fill {
        let spans_the_cell = |part: &Aabb| part.max.x - part.min.x >= 1.0 && part.max.z - part.min.z >= 1.0;
        if block.cube || self.shuns(block) || (self.is_water() && !block.is_water()) {
            Fill::Shut
        } else if !block.is_solid() {
            Fill::Open
        } else if block.boxes.iter().all(spans_the_cell) {
            Fill::Shelf
        } else {
            Fill::Clutter
        }
    }

    /// The space that the body sweeps while its feet are anywhere in a box.
    #[inline]
    fn swept(&self, feet: &Aabb) -> Aabb {
        Aabb { min: self.size.at(feet.min).min, max: self.size.at(feet.max).max }
    }

    /// Visits what may keep the feet out of some of a box, and says of each whether it is solid. True if there is
    /// a web, whether or not it is in the way.
    #[inline]
    pub fn for_each_obstacle(&self, feet: &Aabb, mut visit: impl FnMut(Aabb, bool)) -> bool {
        let (region, half) = (self.swept(feet), DVec3::new(self.size.width, 0.0, self.size.width) / 2.0);
        let grown =
            |part: Aabb, height: f64| Aabb { min: part.min - half.with_y(height), max: part.max + half };
        let mut has_web = false;
        self.terrain.for_each_block(
            &region.between_heights(region.min.y - HOT_FLOOR_GAP, region.max.y),
            |at, block| {
                let corner = at.as_dvec3();
                if block.cube {
                    return visit(grown(Aabb::UNIT.shifted(corner), self.size.height), true);
                }
                has_web |= Self::is_web(block);
                if self.shuns(block) {
                    let top = match block.acts_above && block.is_hazard() {
                        true if block.boxes.iter().any(|part| part.max.y > 1.0) => 2.0,
                        true => 1.0 + HOT_FLOOR_GAP,
                        false => 1.0,
                    };
                    visit(
                        grown(Aabb::UNIT.between_heights(0.0, top).shifted(corner), self.size.height),
                        false,
                    );
                }
                let swung = block.boxes_when_swung.as_ref().filter(|_| self.opens(at));
                for part in swung.unwrap_or(&block.boxes) {
                    visit(grown(part.shifted(corner), self.size.height), true);
                }
            },
        );
        for space in self.terrain.unknown_in(&region) {
            visit(grown(space, self.size.height), true);
        }
        if self.is_water() {
            let (low, high) = region.between_heights(feet.min.y, feet.max.y + self.draught()).cells();
            for (x, z) in (low.z..high.z + 1).flat_map(|z| (low.x..high.x + 1).map(move |x| (x, z))) {
                let Some(column) = self.terrain.column(x, z) else { continue };
                for y in (low.y..high.y + 1).filter(|&y| !column.block(y).is_water()) {
                    visit(grown(Aabb::UNIT.shifted(IVec3::new(x, y, z).as_dvec3()), self.draught()), false);
                }
            }
        }
        has_web
    }

    fn opens(&self, door: IVec3) -> bool {
        self.opens_doors && self.terrain.door_bars_the_way(door)
    }

    /// A door that the body must swing before it makes a short move.
    pub(super) fn door_between(&self, from: DVec3, to: DVec3) -> Option<IVec3> {
        self.terrain.door_in(&self.swept(&Aabb::spanning(from, to)), |at| self.opens(at))
    }

    #[inline]
    pub fn is_within_walls(&self, feet: DVec3) -> bool {
        self.size.walls(self.terrain).grown(DVec3::splat(EPSILON)).holds(&Aabb::point(feet))
    }

    /// Whether the body can stay at a place.
    pub fn holds(&self, feet: DVec3) -> bool {
        let mut is_free = self.is_within_walls(feet);
        if is_free {
            self.for_each_obstacle(&Aabb::point(feet), |obstacle, _| {
                is_free &= !obstacle.overlaps(&Aabb::point(feet))
            });
        }
        is_free
    }

    /// Whether an obstacle is in the way of a straight move. A body may leave what it would not enter.
    #[inline]
    pub fn stops(obstacle: &Aabb, is_solid: bool, from: DVec3, to: DVec3) -> bool {
        let meets = |(enter, leave): (f64, f64)| enter < 1.0 && leave > 0.0;
        obstacle.overlaps(&Aabb::spanning(from, to))
            && (is_solid || !obstacle.overlaps(&Aabb::point(from)))
            && obstacle.grown(DVec3::splat(-EPSILON)).crossing(from, to - from).is_some_and(meets)
    }

    /// Whether the body can go straight from one place to another. It costs as much as the way is long.
    pub fn is_clear(&self, from: DVec3, to: DVec3) -> bool {
        let pieces = cell((to - from).abs().max_element() / PIECE) + 1;
        let (stride, mut start) = ((to - from) / f64::from(pieces), from);
        self.is_within_walls(from)
            && self.is_within_walls(to)
            && (0..pieces).all(|_| {
                let (end, mut is_clear) = (start + stride, true);
                self.for_each_obstacle(&Aabb::spanning(start, end), |obstacle, solid| {
                    is_clear = is_clear && !Self::stops(&obstacle, solid, from, to);
                });
                start = end;
                is_clear
            })
    }

    /// The heights from `low` to `high` at which the body fits all the way between two places, which are in line
    /// along x or z. Their own heights do not count.
    pub(super) fn gaps(&self, [a, b]: [DVec3; 2], low: f64, high: f64) -> Gaps {
        let walls = self.size.walls(self.terrain);
        let (mut low, high, mut gaps) = (low.max(walls.min.y), high.min(walls.max.y), Gaps::new());
        if !(low <= high && self.is_within_walls(a.with_y(low)) && self.is_within_walls(b.with_y(low))) {
            return gaps;
        }
        let feet = Aabb::spanning(a, b).between_heights(low, high);
        let mut shut: SmallVec<[(f64, f64); 16]> = SmallVec::new();
        self.for_each_obstacle(&feet, |obstacle, _| {
            if obstacle.overlaps(&feet) {
                shut.push((obstacle.min.y, obstacle.max.y));
            }
        });
        shut.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (bottom, top) in shut.into_iter().chain([(high, high)]) {
            if low <= bottom + EPSILON / 2.0 {
                gaps.push((low, bottom.max(low)));
            }
            low = low.max(top);
        }
        gaps
    }
}
