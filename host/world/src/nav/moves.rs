//! Which moves a body can make. Search, following and repair all ask here.

use glam::{DVec3, IVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::mover::{Class, Mover};
use crate::body::{Contact, STEP_HEIGHT, Size};
use crate::geometry::{Aabb, EPSILON, cell, horizontal};
use crate::terrain::{Block, Terrain, footprint};

/// The longest move over anything but open floor.
pub(super) const LONGEST_MOVE: f64 = 1.6;

/// A body is never exactly on the centre line of a ladder.
const UPRIGHT_SLACK: f64 = 0.05;

/// How a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Gait {
    /// Any distance, over open floor.
    Level,
    /// With steps or a drop.
    Walk,
    /// With a jump where the way is blocked.
    Jump,
    /// To a place where water or a ladder bears the body.
    Climb,
    /// Straight through the air, holding on to a block.
    Crawl,
}

impl Gait {
    /// In order, since a search packs one as its number.
    pub const ALL: [Self; 5] = [Self::Level, Self::Walk, Self::Jump, Self::Climb, Self::Crawl];
}

/// A move that can be made, and what it meets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub end: DVec3,
    pub gait: Gait,
    pub door: bool,
    pub hazard: bool,
}

/// Where a box stops the feet during a move: from `enter` to `leave` along it, and from `low` to `high`.
#[derive(Clone, Copy)]
struct Span {
    enter: f64,
    leave: f64,
    low: f64,
    high: f64,
}

/// The terrain as one mover finds it.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub terrain: &'a Terrain,
    pub mover: Class,
    pub size: Size,
}

impl<'a> Ground<'a> {
    #[inline]
    pub fn new(terrain: &'a Terrain, mover: &Mover) -> Self {
        Self::of(terrain, mover.class())
    }

    #[inline]
    pub fn of(terrain: &'a Terrain, mover: Class) -> Self {
        Self { terrain, mover, size: mover.size() }
    }

    /// Whether the body has open floor under all of it. It then stands, and touches nothing else.
    #[inline]
    pub fn is_open_at(&self, feet: DVec3) -> bool {
        let (low, high) = footprint(feet.xz(), feet.xz(), self.size.width / 2.0);
        self.terrain.is_open_floor(low, high, feet.y, self.size.height)
    }

    fn opens(&self, door: IVec3, feet: f64) -> bool {
        self.mover.opens_doors
            && feet < f64::from(door.y + 1) - EPSILON
            && self.terrain.door_bars_the_way(door)
    }

    /// A door that the mover can swing out of the way counts as swung, unless the feet are above it.
    pub fn boxes(&self, at: IVec3, block: &'a Block, feet: f64) -> impl Iterator<Item = Aabb> + use<'a> {
        let opened = block.boxes_when_swung.as_ref().filter(|_| self.opens(at, feet));
        opened.unwrap_or(&block.boxes).iter().map(move |part| part.shifted(at.as_dvec3()))
    }

    /// Whether the mover can stay in this block without a floor, wherever the block is. See [`Self::holds`].
    pub fn bears(&self, block: &Block) -> bool {
        (self.mover.swims && block.is_water()) || (self.mover.climbs && block.climbable)
    }

    /// The heights at which a block bears the mover with no box: the bottom of water, a ladder or a rung, and the top
    /// of a platform.
    #[inline]
    pub fn holds(&self, at: IVec3, block: &Block) -> impl Iterator<Item = f64> + use<> {
        let within = self.bears(block) || (self.mover.climbs && self.terrain.is_climbable(at, block));
        within.then_some(at.y).into_iter().chain(block.platform.then_some(at.y + 1)).map(f64::from)
    }

    pub fn borne_by(&self, contact: &Contact) -> bool {
        (self.mover.swims && contact.water) || (self.mover.climbs && contact.ladder)
    }

    pub fn contact(&self, feet: DVec3) -> Contact {
        Contact::of(self.terrain, &self.size.at(feet))
    }

    pub fn any_box(&self, region: &Aabb, test: impl Fn(&Aabb) -> bool) -> bool {
        let mut found = false;
        self.terrain.for_each_block(region, |at, block| {
            found =
                found || self.boxes(at, block, region.min.y).any(|part| part.overlaps(region) && test(&part));
        });
        found
    }

    /// A body that is partly inside a block, but not buried, has no move yet. Physics is about to free it.
    pub fn is_wedged(&self, feet: DVec3) -> bool {
        let core = Size::new(0.0, 0.0).at(feet + DVec3::Y * STEP_HEIGHT);
        self.any_box(&self.size.at(feet), |_| true) && !self.any_box(&core, |_| true)
    }

    pub fn in_world(&self, feet: DVec3) -> bool {
        self.size.confined(self.terrain, feet).abs_diff_eq(feet, EPSILON) && self.knows(&self.size.at(feet))
    }

    fn knows(&self, region: &Aabb) -> bool {
        self.terrain.unknown_in(region).next().is_none()
    }

    /// The height of the world's bottom, which bears a body as a floor does.
    pub fn bottom(&self) -> f64 {
        self.terrain.low.y.into()
    }

    /// A door that the mover would have to swing to pass through a region. One below its feet stays shut.
    pub fn door_in(&self, region: &Aabb, feet: f64) -> Option<IVec3> {
        self.mover.opens_doors.then(|| self.terrain.door_in(region, |at| self.opens(at, feet)))?
    }

    /// Where a body let go at `feet` comes to rest, if that is within `depth`.
    pub fn settle(&self, feet: DVec3, depth: f64) -> Option<DVec3> {
        let lowest = feet.y - depth;
        let below = self.size.at(feet).between_heights(lowest - 0.01, feet.y + 0.01);
        let mut rest = self.bottom();
        self.terrain.for_each_block(&below, |at, block| {
            let tops =
                self.boxes(at, block, feet.y).filter(|part| part.overlaps(&below)).map(|part| part.max.y);
            let rests = tops.chain(self.holds(at, block));
            rest = rests.filter(|&y| y <= feet.y + EPSILON).fold(rest, f64::max);
        });
        (rest >= lowest - EPSILON).then_some(feet.with_y(rest))
    }

    /// Whether the body can walk straight from one point to another with open floor under all of it.
    pub fn is_open_line(&self, from: DVec3, to: DVec3) -> bool {
        if !((from.y - to.y).abs() <= EPSILON && self.terrain.contains(from) && self.terrain.contains(to)) {
            return false;
        }
        let (low, high) = footprint(from.xz(), to.xz(), self.size.width / 2.0);
        if self.terrain.is_level_between(low, high, to.y) {
            return true;
        }
        let half = self.size.width / 2.0 - EPSILON;
        let delta = to - from;
        (low.y..high.y + 1).all(|z| {
            // The stretch of the line on which the body overlaps this row of cells.
            let x_where = |z: f64| from.x + delta.x * ((z - from.z) / delta.z).clamp(0.0, 1.0);
            let (a, b) = match delta.z {
                0.0 => (from.x, to.x),
                _ => (x_where(f64::from(z) - half), x_where(f64::from(z + 1) + half)),
            };
            self.terrain.is_open_row(cell(a.min(b) - half), cell(a.max(b) + half), z, to.y, self.size.height)
        })
    }

    /// The one move, of any gait, that leads from a point to another.
    pub fn link(&self, from: DVec3, to: DVec3) -> Option<Move> {
        if self.is_open_line(from, to) {
            return Some(Move { end: to, gait: Gait::Level, door: false, hazard: false });
        }
        if !(self.in_world(from) && self.in_world(to) && horizontal(to - from).length() <= LONGEST_MOVE) {
            return None;
        }
        let moves = self.walk(from, to).filter(|walk| (walk.end.y - to.y).abs() < EPSILON);
        let allowed = |step: &Move| self.allows(step, &self.contact(from), &self.contact(to));
        let others = || self.climb(from, to).or_else(|| self.crawl(from, to)).filter(allowed);
        moves.filter(allowed).or_else(others)
    }

    /// A mover may always leave what it would not enter.
    pub fn allows(&self, step: &Move, start: &Contact, end: &Contact) -> bool {
        (!step.hazard || self.mover.braves_hazards || start.hurts())
            && (!end.water || self.mover.swims || start.water)
    }

    /// A straight, short move through free space.
    pub fn glide(&self, from: DVec3, to: DVec3, gait: Gait) -> Option<Move> {
        let swept = self.size.at(from).union(self.size.at(to));
        if (to.y - from.y).abs() > 1.0 + EPSILON || !self.knows(&swept) || self.any_box(&swept, |_| true) {
            return None;
        }
        let hazard = Contact::of(self.terrain, &swept).hurts();
        Some(Move { end: to, gait, door: self.door_in(&swept, swept.min.y).is_some(), hazard })
    }

    /// Up or down, in water or on a ladder.
    pub fn climb(&self, from: DVec3, to: DVec3) -> Option<Move> {
        let borne = |at| self.borne_by(&self.contact(at));
        let upright = horizontal(to - from).length() <= UPRIGHT_SLACK;
        let supported = |at: DVec3| borne(at) || self.settle(at, 0.0).is_some();
        if !(upright && supported(from) && supported(to)) {
            return None;
        }
        if to.y - from.y > self.mover.legs.own_jump() + UPRIGHT_SLACK && !borne(from) {
            return None;
        }
        // What bears it above the last rung is the top of a platform.
        let gait =
            if borne(to) || (to.y > from.y + EPSILON && borne(from)) { Gait::Climb } else { Gait::Walk };
        let mut step =
            self.glide(from, to, gait).filter(|_| gait == Gait::Climb || (to.y < from.y && borne(from)))?;
        if to.y > from.y && !borne(from) {
            // The jump to the first rung may carry the body past it.
            step.hazard |=
                self.contact(from + DVec3::Y * self.mover.legs.peak().min(to.y - from.y + 1.0)).hurts();
        }
        Some(step)
    }

    /// One block must be in reach from both ends, and so is in reach all the way.
    pub fn crawl(&self, from: DVec3, to: DVec3) -> Option<Move> {
        if !self.mover.crawls {
            return None;
        }
        let step = self.glide(from, to, Gait::Crawl)?;
        let far_grip = self.size.grip(to);
        let held = self.any_box(&self.size.grip(from), |part| part.overlaps(&far_grip));
        let wet = |y| {
            Contact::of(self.terrain, &self.size.at(from.with_y(y)).union(self.size.at(to.with_y(y)))).water
        };
        (held && !wet(from.y) && !wet(to.y)).then_some(step)
    }

    /// Follows the ground from `from` to the x and z of `towards`, up steps and down drops, as physics would.
    pub fn walk(&self, from: DVec3, towards: DVec3) -> Option<Move> {
        let delta = horizontal(towards - from);
        let (lowest, legs) = (from.y - self.mover.longest_drop(), self.mover.legs);
        let corridor = self.size.at(from).union(self.size.at(from + delta));
        let region =
            corridor.between_heights(lowest - 0.01, from.y + legs.highest_ledge() + self.size.height);
        let (solids, ledges) = self.spans(&region, from, delta);

        let mut marks: SmallVec<[f64; 16]> = SmallVec::from_slice(&[0.0, 1.0]);
        let ends = solids.iter().chain(&ledges).flat_map(|span| [span.enter, span.leave]);
        marks.extend(ends.filter(|&t| t > 0.0 && t < 1.0));
        marks.sort_unstable_by(f64::total_cmp);
        marks.dedup();
        let stretches = marks.windows(2).filter(|pair| pair[1] - pair[0] > 4.0 * EPSILON);
        let samples = [0.0].into_iter().chain(stretches.map(|pair| (pair[0] + pair[1]) / 2.0)).chain([1.0]);

        let (mut y, mut peak, mut dip) = (from.y, from.y, from.y);
        let (mut previous, mut takeoff) = (0.0, None);
        for t in samples {
            let at = |t: f64| move |span: &&Span| span.enter < t && t < span.leave;
            let blocking = |t, low: f64, high: f64| {
                solids
                    .iter()
                    .filter(at(t))
                    .find(|span| span.low < high - EPSILON && span.high > low + EPSILON)
            };
            let floor = |t, feet: f64| {
                let rests = solids.iter().chain(&ledges).filter(at(t)).map(|span| span.high);
                rests.filter(|&rest| rest <= feet + EPSILON).fold(self.bottom(), f64::max)
            };
            let mut lifted = y;
            while let Some(span) = blocking(t, lifted, lifted) {
                lifted = span.high;
            }
            if lifted - y > legs.step()
                && let Some(wall) = blocking(t, y, y)
            {
                // It stops at the wall before it jumps, and so drops into a slot that is exactly as wide as it is.
                y = floor(wall.enter.max(previous), y);
                dip = dip.min(y);
            }
            if lifted > y {
                // After a real drop, whether the body falls in or flies over would depend on its speed.
                let is_after_a_drop = y < peak - legs.step().min(STEP_HEIGHT);
                let (foot, is_a_step) = ((from + delta * previous).with_y(y), lifted - y <= legs.step());
                let too_high = lifted > from.y.min(y) + legs.highest_ledge() + EPSILON
                    || !(is_a_step || self.gains(foot, lifted - y));
                if is_after_a_drop || too_high || blocking(previous, y, lifted).is_some() {
                    return None;
                }
                takeoff = takeoff.or((!is_a_step).then_some(y));
                peak = peak.max(lifted);
            }
            y = floor(t, lifted);
            // A fast body would step on to this instead of dropping under it.
            let aloft = takeoff.map_or(peak, |y| y + legs.peak());
            let shelf = |span: &Span| {
                span.high > y + EPSILON && span.high <= peak + legs.catch() && span.low < aloft - EPSILON
            };
            if peak - y > self.mover.longest_drop() + EPSILON || solids.iter().filter(at(t)).any(shelf) {
                return None;
            }
            (previous, dip) = (t, y.min(dip));
        }

        let end = (from + delta).with_y(y);
        let top = takeoff.map_or(peak, |y| y + legs.peak()) + self.size.height;
        let swept = corridor.between_heights(dip, top);
        let gait = match (self.borne_by(&self.contact(end)), takeoff.is_some()) {
            (_, true) => Gait::Jump,
            // A climb sinks as it goes, and would end up below a rim that it has to step over.
            (true, false) if peak > from.y && y < from.y => Gait::Jump,
            (true, false) => Gait::Climb,
            (false, false) => Gait::Walk,
        };
        let hazard = Contact::of(self.terrain, &swept).hurts();
        let in_world = self.in_world(end)
            && self.in_world(end.with_y(peak))
            && self.knows(&corridor.between_heights(dip, peak + self.size.height));
        in_world.then(|| Move { end, gait, door: self.door_in(&swept, from.y).is_some(), hazard })
    }

    /// Whether the body gets from the foot of a ledge that is too high for a step on to its top.
    fn gains(&self, foot: DVec3, rise: f64) -> bool {
        let legs = self.mover.legs;
        let (by_jump, by_climb) = (rise <= legs.jump() + EPSILON, rise <= legs.climb_out(foot.y) + EPSILON);
        if by_jump == by_climb {
            return by_jump;
        } else if by_climb {
            return self.borne_by(&self.contact(foot));
        }
        // Water or a ladder on the way up would end the jump there.
        let mut is_caught = false;
        let way = self.size.at(foot).between_heights(foot.y, foot.y + rise);
        self.terrain.for_each_block(&way, |at, block| {
            is_caught |= block.is_water() || self.terrain.is_climbable(at, block);
        });
        !is_caught
    }

    /// The boxes along a move, and what bears the body there with no box.
    fn spans(&self, region: &Aabb, from: DVec3, delta: DVec3) -> (SmallVec<[Span; 16]>, SmallVec<[Span; 8]>) {
        let half = DVec3::splat(self.size.width / 2.0 - EPSILON);
        let span = |part: Aabb, high: f64| {
            let (enter, leave) =
                part.grown(half).between_heights(-1.0, 1.0).crossing(horizontal(from), delta)?;
            Some(Span { enter, leave, low: part.min.y - self.size.height, high })
        };
        let (mut solids, mut ledges) = (SmallVec::new(), SmallVec::new());
        self.terrain.for_each_block(region, |at, block| {
            // A door is swung only when it is in the way, so a swung one is no ledge to count on.
            let is_swung = block.boxes_when_swung.is_some() && self.opens(at, from.y);
            let top = |part: Aabb| if is_swung { f64::MAX } else { part.max.y };
            solids.extend(self.boxes(at, block, from.y).filter_map(|part| span(part, top(part))));
            ledges.extend(self.holds(at, block).filter_map(|y| span(Aabb::UNIT.shifted(at.as_dvec3()), y)));
        });
        (solids, ledges)
    }
}
