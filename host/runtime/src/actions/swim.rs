//! Stays afloat and makes for the nearest shore.

use std::f64::consts::TAU;

use glam::DVec3;
use mobwright_world::Locomotion;

use super::Behaviour;
use super::parts::{speed, turned};
use crate::manifest::{Category, Properties};
use crate::mob::{Gait, Mob, View};
use crate::store::{Arrival, Progress, Timer};
use crate::types::{Outcome, Reason};

const DIRECTIONS: u32 = 12;

pub(crate) struct Swim {
    /// Its index among the brain's actions.
    action: u16,
    gait: Gait,
    radius: u32,
}

impl Behaviour for Swim {
    /// The next ring to look along for land. One a tick keeps the looking cheap.
    type State = Timer;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let gait = Gait { arrive_within: 0.3, ..Gait::walking(speed(props, 1.0)?) };
        Ok(Self { action: props.index, gait, radius: props.number("radius", 12.0, 1.0..=32.0)? as u32 })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (12, Category::Normal)
    }

    fn tick(&self, ring: &mut Timer, mob: &mut Mob) -> Outcome {
        match mob.view().locomotion() {
            Locomotion::Swim => return Outcome::Failed(Reason::UnsuitableConditions),
            _ if is_ashore(&mob.view()) => {
                mob.note_arrival(self.action, mob.me.body.position);
                return Outcome::Success;
            }
            // Its body finds the way out by itself.
            Locomotion::Fly => return Outcome::Running,
            _ => {}
        }
        mob.drop_partial_path();
        let progress = mob.follow_path(&self.gait);
        match progress {
            Progress::Walking(_) => return Outcome::Running,
            Progress::Stuck => mob.drop_route(),
            Progress::Waiting | Progress::AtDoor(_) => {}
            Progress::Idle | Progress::Ended(_) => {
                let radius = ring.advance() % self.radius + 1;
                if let Some(shore) = shore_at(mob, radius.into()) {
                    mob.ask_path(shore, &self.gait, Some(200 + 16 * radius * radius));
                }
            }
        }
        let mut treading = mob.stillness();
        treading.jump = mob.me.body.in_water;
        mob.intend(treading);
        if ring.0 >= self.radius { Outcome::Blocked(Reason::NoPath) } else { Outcome::Running }
    }

    fn is_still_there(&self, _: &Arrival, mob: &View) -> bool {
        is_ashore(mob)
    }
}

fn is_ashore(mob: &View) -> bool {
    !mob.me.body.in_water && (mob.me.body.on_ground || mob.locomotion() == Locomotion::Fly)
}

fn shore_at(mob: &Mob, radius: f64) -> Option<DVec3> {
    let (here, mover) = (mob.me.body.position, mob.view().mover());
    (0..DIRECTIONS).find_map(|step| {
        let near = here + turned(DVec3::X, TAU * f64::from(step) / f64::from(DIRECTIONS)) * radius;
        mob.scene.terrain.standing_spot(&mover, near + DVec3::Y, 3).filter(|&spot| !mob.scene.is_wet(spot))
    })
}
