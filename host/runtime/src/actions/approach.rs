//! The walk up to a block or an item, which several actions begin with.

use glam::DVec3;

use super::Outcome;
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Gait, Source, Turn, slot};
use crate::value::ValueType;

pub(super) struct Approach {
    at: Source,
    gait: Gait,
}

impl Approach {
    pub fn parse(params: &mut Params, arrive_within: f64) -> Result<Self, String> {
        Ok(Self {
            at: params.source("at", &[ValueType::Position])?.unwrap_or(Source::Slot(slot::DESTINATION)),
            gait: Gait { arrive_within, ..Gait::walking(super::speed(params, 1.0)?) },
        })
    }

    pub fn place(&self, turn: &Turn) -> Option<DVec3> {
        turn.view().place(&self.at)
    }

    /// One tick of walking. Succeeds once the mob is near the place and can touch it.
    pub fn walk(&self, place: DVec3, turn: &mut Turn) -> Outcome {
        let can_touch = turn.scene.can_touch(turn.me, place.floor().as_ivec3());
        let is_near = can_touch && turn.me.body.position.distance(place) <= self.gait.arrive_within;
        match if is_near { Outcome::Success } else { turn.travel(place, &self.gait) } {
            Outcome::Success if !can_touch => Outcome::Failed(Reason::Blocked),
            // As near as it can get is near enough.
            Outcome::Success | Outcome::Failed(Reason::NoPath) if can_touch => {
                turn.drop_route();
                Outcome::Success
            }
            outcome => outcome,
        }
    }
}
