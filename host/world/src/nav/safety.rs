//! What a careful mob asks of its place and its path: whether it is in harm, and whether there is a way back.

use glam::{DVec3, IVec2, Vec3Swizzles};

use super::ends::landing;
use super::moves::{Gait, Ground};
use super::{Mover, Path};
use crate::body::Contact;
use crate::geometry::{EPSILON, cell_of};
use crate::{Body, IVec3, Locomotion, Terrain};

/// The places that are tried for a way out of harm. That crosses a lake of lava about 12 blocks wide.
const MOST_PLACES: usize = 160;
/// A body that is falling through a hazard looks for its way out from this far below.
const LONGEST_FALL: f64 = 8.0;

impl Terrain {
    /// Whether a block hurts a body where it is.
    #[doc(hidden)]
    pub fn hurts(&self, body: &Body) -> bool {
        Contact::of(self, &body.size().at(body.position)).hurts()
    }

    /// The place that does no harm which a body gets to soonest on foot, unless there is none near.
    #[doc(hidden)]
    pub fn way_out_of_harm(&self, mover: &Mover, feet: DVec3) -> Option<DVec3> {
        let ground = Ground::new(self, &Mover { locomotion: Locomotion::Walk, ..*mover });
        let start = landing(&ground, self.knows(feet).then_some(feet)?, LONGEST_FALL);
        let (drop, rise) = (ground.mover.longest_drop() as i32, mover.legs.peak() as i32 + 1);
        // Each place comes with the length of the way to it, and whether it hurts.
        let (mut pending, mut found) = (vec![(0.0, start, true)], Vec::new());
        for _ in 0..MOST_PLACES {
            let nearest = (0..pending.len()).min_by(|&a, &b| f64::total_cmp(&pending[a].0, &pending[b].0))?;
            let (length, from, hurts) = pending.remove(nearest);
            if !hurts {
                return Some(from);
            }
            let corner = cell_of(from - ground.centre(IVec2::ZERO, 0.0) + 0.5);
            for square in (0..9).map(|index| corner.xz() + IVec2::new(index % 3 - 1, index / 3 - 1)) {
                for place in ground.places(square, corner.y - drop - 1..corner.y + rise + 1) {
                    if !found.contains(&place.feet) && ground.link(from, place.feet).is_some() {
                        found.push(place.feet);
                        pending.push((length + from.distance(place.feet), place.feet, place.contact.hurts()));
                    }
                }
            }
        }
        None
    }

    /// The open door whose doorway a body is in, if mobs can shut it.
    #[doc(hidden)]
    pub fn open_door_at(&self, body: &Body) -> Option<IVec3> {
        let mut door = None;
        self.for_each_but_cubes(&body.size().at(body.position), |at, block| {
            if block.boxes_when_swung.is_some() && block.is_open() && !self.door_bars_the_way(at) {
                door.get_or_insert(at);
            }
        });
        door
    }
}

impl Path {
    /// The part of it that comes before the first move that the body could not undo, if there is such a move. Only the
    /// way straight back counts: a drop that a far staircase would undo is still one-way.
    pub fn before_no_return(&self, terrain: &Terrain) -> Option<Self> {
        if matches!(self.mover.locomotion, Locomotion::Fly | Locomotion::Swim) {
            return None;
        }
        let ground = Ground::of(terrain, self.mover);
        let easy = self.mover.legs.jump().min(self.mover.longest_drop()) + EPSILON;
        let last = self.points.windows(2).position(|leg| {
            let (from, to, gait) = (leg[0].at, leg[1].at, leg[1].gait);
            // A body cannot jump out of water or off a ladder, and a crawler climbs any dry wall.
            let is_doubtful = match gait {
                Gait::Level | Gait::Crawl => false,
                Gait::Climb => from.y != to.y && from.xz() != to.xz(),
                Gait::Walk | Gait::Jump => (to.y - from.y).abs() > easy && !self.mover.crawls,
            };
            is_doubtful && ground.link(to, from).is_none()
        })?;
        Some(Self { points: self.points[..=last].into(), ..*self })
    }

    /// The two ends of each move for which a door must be swung.
    pub fn door_moves<'a>(&'a self, terrain: &'a Terrain) -> impl Iterator<Item = [DVec3; 2]> + 'a {
        let legs = self.points.windows(2).filter(|leg| self.mover.opens_doors && leg[1].gait != Gait::Level);
        legs.map(|leg| [leg[0].at, leg[1].at]).filter(move |&[from, to]| {
            let ground = Ground::of(terrain, self.mover);
            ground.door_in(&ground.size.at(from).union(ground.size.at(to)), from.y).is_some()
        })
    }
}
