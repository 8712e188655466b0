//! The walk up to a block or an item, which several actions begin with.

use glam::DVec3;

use super::parts::speed;
use crate::manifest::{Properties, Source, slot};
use crate::mob::{Gait, Mob};
use crate::types::{Outcome, Reason, ValueType};

pub(super) struct Approach {
    at: Source,
    gait: Gait,
}

impl Approach {
    pub fn parse(props: &mut Properties, arrive_within: f64) -> Result<Self, String> {
        Ok(Self {
            at: props.source("at", &[ValueType::Position])?.unwrap_or(Source::Slot(slot::DESTINATION)),
            gait: Gait { arrive_within, ..Gait::walking(speed(props, 1.0)?) },
        })
    }

    pub fn place(&self, mob: &Mob) -> Option<DVec3> {
        mob.view().place(&self.at)
    }

    /// One tick of walking. Succeeds once the mob is near the place and can touch it.
    pub fn walk(&self, place: DVec3, mob: &mut Mob) -> Outcome {
        let can_touch = mob.scene.can_touch(mob.me, place.floor().as_ivec3());
        let is_near = can_touch && mob.me.body.position.distance(place) <= self.gait.arrive_within;
        match if is_near { Outcome::Success } else { mob.travel(place, &self.gait) } {
            Outcome::Success if !can_touch => Outcome::Failed(Reason::Blocked),
            // As near as it can get is near enough.
            Outcome::Success | Outcome::Failed(Reason::NoPath) if can_touch => {
                mob.drop_route();
                Outcome::Success
            }
            outcome => outcome,
        }
    }
}
