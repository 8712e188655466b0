//! Finds an archer a place from which it has a line of fire.

use glam::DVec3;

use super::parts::turned;
use crate::mob::{Gait, Mob, Obstacle};
use crate::store::{Entity, Progress};

const GAIT: Gait = Gait { stuck_after: 40, ..Gait::walking(1.0) };
const SPOTS_A_TICK: usize = 3;

enum Spot {
    /// So many blocks round the target, and then so many towards it. Each is tried to the left and to the right.
    Aside(f64, f64),
    /// Any way to the target has a line of fire somewhere along it.
    Target,
    /// So many degrees round the target, and so many blocks from it, for one that cannot be reached.
    Around(f64, f64),
}

/// The least trouble first.
const SPOTS: [Spot; 16] = [
    Spot::Aside(1.0, 0.0),
    Spot::Aside(2.0, 0.0),
    Spot::Aside(3.5, 0.5),
    Spot::Aside(5.0, 1.0),
    Spot::Target,
    Spot::Aside(0.5, -3.0),
    Spot::Around(0.0, 4.0),
    Spot::Around(0.0, 12.0),
    Spot::Around(45.0, 8.0),
    Spot::Around(45.0, 4.0),
    Spot::Around(90.0, 8.0),
    Spot::Around(90.0, 4.0),
    Spot::Around(135.0, 8.0),
    Spot::Around(135.0, 4.0),
    Spot::Around(180.0, 8.0),
    Spot::Around(180.0, 4.0),
];

/// One tick of going to such a place. `tried` counts the places that have been looked at. False once none is left.
pub(super) fn seek(tried: &mut u8, mob: &mut Mob, target: &Entity) -> bool {
    mob.drop_partial_path();
    match mob.follow_path(&GAIT) {
        Progress::Waiting | Progress::Walking(_) | Progress::AtDoor(_) => return true,
        Progress::Stuck => *tried = u8::MAX,
        Progress::Idle | Progress::Ended(_) => {}
    }
    mob.drop_route();
    for _ in 0..SPOTS_A_TICK {
        let Some(spot) = SPOTS.get(usize::from(*tried / 2)) else { return false };
        // Half of a rank of archers try the left first.
        let side = if (u64::from(*tried) ^ mob.mind().seed) & 1 == 0 { 1.0 } else { -1.0 };
        let is_second_side = *tried % 2 == 1;
        *tried += 1;
        if is_second_side && matches!(spot, Spot::Target | Spot::Around(0.0 | 180.0, _)) {
            continue;
        }
        if let Some((to, arrive_within, nodes)) = spot.destination(side, mob, target) {
            mob.ask_path(to, &Gait { arrive_within, ..GAIT }, Some(nodes));
            break;
        }
    }
    true
}

impl Spot {
    /// Where to go, how near, and the nodes that the search may take. None if it would be no better there.
    fn destination(&self, side: f64, mob: &Mob, target: &Entity) -> Option<(DVec3, f64, u32)> {
        let (body, centre) = (&mob.me.body, target.body.position);
        let (outwards, distance) = (body.position - centre).with_y(0.0).normalize_and_length();
        let (angle, radius, nodes) = match *self {
            Self::Aside(round, nearer) => (round / distance.max(2.0), (distance - nearer).max(2.0), 300),
            Self::Around(degrees, radius) => (degrees.to_radians(), radius, 800),
            // Walking up to the target would not get a bystander out of the way.
            Self::Target if mob.line_of_fire(body.eye(), target) == Err(Obstacle::Bystander) => return None,
            Self::Target => return Some((centre, 1.0, 3000)),
        };
        let near = (centre + turned(outwards, angle * side) * radius).with_y(body.position.y);
        let spot = mob.scene.terrain.resting_spot(&mob.view().mover(), near, 3)?;
        let eye = spot + (body.eye() - body.position);
        let serves =
            mob.scene.terrain.can_see(eye, target.body.eye()) && mob.line_of_fire(eye, target).is_ok();
        serves.then_some((spot, 0.0, nodes))
    }
}
