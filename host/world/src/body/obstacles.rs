//! The collision boxes around a body, and movement among them.

use std::hint::select_unpredictable as select;

use glam::DVec3;
use smallvec::SmallVec;

use super::{Contact, Size};
use crate::geometry::{Aabb, EPSILON, horizontal};
use crate::terrain::Terrain;

pub(super) struct Obstacles<'a> {
    terrain: &'a Terrain,
    size: Size,
    boxes: SmallVec<[Aabb; 24]>,
    /// How many of the boxes are blocks. The rest are unloaded chunks, which stop a body but give no grip.
    blocks: usize,
    /// The cells whose tops stop a body only on its way down.
    platforms: Vec<Aabb>,
    /// The region that was searched, if its blocks do nothing to a body but stop it.
    plain: Option<Aabb>,
    /// The lowest and highest places for the feet within the world's walls.
    walls: Aabb,
    /// Whether a body slides along a wall that it meets at an angle.
    pub slippery: bool,
    /// Whether platforms bear the body. Set it before [`Self::gather`].
    pub stands_on_platforms: bool,
}

impl<'a> Obstacles<'a> {
    /// None yet. They are large, so they are made where they stay and then filled by [`Self::gather`].
    #[inline]
    pub fn new(terrain: &'a Terrain, size: Size) -> Self {
        Self {
            terrain,
            size,
            boxes: SmallVec::new(),
            blocks: 0,
            platforms: Vec::new(),
            plain: None,
            walls: size.walls(terrain),
            slippery: true,
            stands_on_platforms: false,
        }
    }

    pub fn gather(&mut self, region: &Aabb) {
        let mut is_plain = true;
        self.terrain.for_each_block(region, |at, block| {
            if block.cube {
                // The region overlaps the cell, and so the cube.
                return self.boxes.push(Aabb::UNIT.shifted(at.as_dvec3()));
            }
            is_plain &= block.is_inert();
            if block.platform && self.stands_on_platforms {
                self.platforms.push(Aabb::UNIT.shifted(at.as_dvec3()));
            }
            let placed = block.boxes.iter().map(|part| part.shifted(at.as_dvec3()));
            placed.filter(|part| part.overlaps(region)).for_each(|part| self.boxes.push(part));
        });
        (self.blocks, self.plain) = (self.boxes.len(), is_plain.then_some(*region));
        if !self.terrain.is_finite() {
            self.boxes.extend(self.terrain.unknown_in(region));
        }
    }

    /// [`Contact::of`], which on most ground needs no block read again.
    #[inline]
    pub fn contact(&self, body: &Aabb) -> Contact {
        if self.plain.is_some_and(|plain| plain.holds(body)) {
            Contact::default()
        } else {
            Contact::of(self.terrain, body)
        }
    }

    pub fn touch(&self, region: &Aabb) -> bool {
        self.boxes.iter().any(|part| part.overlaps(region))
    }

    pub fn give_grip(&self, grip: &Aabb) -> bool {
        self.boxes[..self.blocks].iter().any(|part| part.overlaps(grip))
    }

    /// Where the feet end up when they move along one axis until something stops them.
    #[inline]
    pub fn sweep<const AXIS: usize>(&self, mut feet: DVec3, distance: f64) -> DVec3 {
        if distance == 0.0 {
            return feet;
        }
        let body = self.size.at(feet);
        let (behind, ahead) =
            if AXIS == 1 { (0.0, self.size.height) } else { (self.size.width / 2.0, self.size.width / 2.0) };
        let (start, mut end) = (feet[AXIS], feet[AXIS] + distance);
        let in_line =
            |part: &Aabb| part.overlaps_on(&body, (AXIS + 1) % 3) & part.overlaps_on(&body, (AXIS + 2) % 3);
        // Which boxes are in the way cannot be predicted, so there is no branch on it.
        if distance > 0.0 {
            for part in &self.boxes {
                let stop = part.min[AXIS] - ahead;
                end = select(in_line(part) & (stop >= start - EPSILON) & (stop < end), stop, end);
            }
        } else {
            let platforms = if AXIS == 1 { &self.platforms[..] } else { &[] };
            for part in self.boxes.iter().chain(platforms) {
                let stop = part.max[AXIS] + behind;
                end = select(in_line(part) & (stop <= start + EPSILON) & (stop > end), stop, end);
            }
        }
        feet[AXIS] = end;
        self.walls.nearest(feet)
    }

    /// Whether there is a floor no further than `depth` below the feet.
    pub fn floor_within(&self, feet: DVec3, depth: f64) -> bool {
        self.sweep::<1>(feet, -depth - 2.0 * EPSILON).y > feet.y - depth - EPSILON
    }

    /// Moves horizontally towards `goal`, sliding along walls. The longer axis goes first.
    fn slide(&self, feet: DVec3, goal: DVec3) -> DVec3 {
        let delta = horizontal(goal - feet);
        if !self.slippery {
            return self.walls.nearest(feet + delta * self.clear_share(feet, delta));
        }
        if delta.x.abs() >= delta.z.abs() {
            self.slide_along::<0, 2>(feet, goal)
        } else {
            self.slide_along::<2, 0>(feet, goal)
        }
    }

    fn slide_along<const FIRST: usize, const SECOND: usize>(&self, feet: DVec3, goal: DVec3) -> DVec3 {
        let moved = self.sweep::<FIRST>(feet, goal[FIRST] - feet[FIRST]);
        let moved = self.sweep::<SECOND>(moved, goal[SECOND] - feet[SECOND]);
        // The second move may have cleared the corner that stopped the first.
        self.sweep::<FIRST>(moved, goal[FIRST] - moved[FIRST])
    }

    /// How much of a horizontal move can be made before the body meets a box.
    fn clear_share(&self, feet: DVec3, delta: DVec3) -> f64 {
        let (body, half) = (self.size.at(feet), DVec3::splat(self.size.width / 2.0));
        let meeting = |part: &Aabb| {
            // Only a real overlap stops the body, but then it stops where the faces touch.
            let (_, leave) =
                part.grown(half - EPSILON).between_heights(body.min.y, body.max.y).crossing(feet, delta)?;
            let (enter, _) =
                part.grown(half).between_heights(body.min.y, body.max.y).crossing(feet, delta)?;
            (leave > 0.0).then_some(enter.max(0.0))
        };
        self.boxes.iter().filter(|part| part.overlaps_on(&body, 1)).filter_map(meeting).fold(1.0, f64::min)
    }

    /// Like a slide, but gets on to a ledge in the way if its top is no higher than `highest`.
    pub fn stride(&self, feet: DVec3, delta: DVec3, highest: f64) -> DVec3 {
        let goal = feet + delta;
        let shortfall = |at: DVec3| horizontal(goal - at).length();
        let stopped = self.slide(feet, goal);
        if shortfall(stopped) < EPSILON {
            return stopped;
        }
        let way = self.size.at(stopped).union(self.size.at(goal));
        // A short body with a high step must look above its own head.
        let way = way.between_heights(way.min.y, way.max.y.max(highest));
        let ledges = self.boxes.iter().filter(|part| part.overlaps(&way) && part.max.y <= highest + EPSILON);
        let mut best = stopped;
        for ledge in ledges {
            let lifted = self.sweep::<1>(stopped, ledge.max.y - stopped.y + EPSILON);
            if lifted.y < ledge.max.y - EPSILON {
                continue;
            }
            let end = self.slide(lifted.with_y(ledge.max.y), goal);
            let gain = shortfall(best) - shortfall(end);
            if gain > EPSILON || (gain > -EPSILON && end.y < best.y) {
                best = end;
            }
        }
        best
    }

    /// The nearest place, within about a block, where a body that is inside a block would be free.
    pub fn way_out(terrain: &Terrain, size: Size, feet: DVec3) -> Option<DVec3> {
        let reach = DVec3::new(size.width / 2.0 + 0.5, 1.0, size.width / 2.0 + 0.5);
        let body = size.at(feet);
        let mut around = Obstacles::new(terrain, size);
        around.gather(&body.grown(reach));
        let shifts = |axis: usize| {
            let inside = around.boxes.iter().filter(|part| part.overlaps(&body));
            let clear =
                inside.flat_map(|part| [part.max[axis] - body.min[axis], part.min[axis] - body.max[axis]]);
            let mut shifts: Vec<_> = clear.filter(|shift| shift.abs() <= reach[axis] + EPSILON).collect();
            shifts.push(0.0);
            shifts.sort_by(|a, b| a.abs().total_cmp(&b.abs()).then(b.total_cmp(a)));
            shifts.dedup();
            shifts.truncate(4);
            shifts
        };
        let (xs, ys, zs) = (shifts(0), shifts(1), shifts(2));
        let mut places = Vec::new();
        for (&x, &z) in xs.iter().flat_map(|x| zs.iter().map(move |z| (x, z))) {
            places.extend(ys.iter().map(|&y| size.confined(terrain, feet + DVec3::new(x, y, z))));
        }
        places.retain(|&place| !around.touch(&size.at(place)));
        places.into_iter().min_by(|a, b| a.distance_squared(feet).total_cmp(&b.distance_squared(feet)))
    }
}
