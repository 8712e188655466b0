//! Follows a path to the destination.

use super::Behaviour;
use super::parts::speed;
use crate::manifest::{Category, Params, Source, slot};
use crate::mob::{Gait, Mob};
use crate::scene::MAX_SENSE_RANGE;
use crate::types::{Outcome, Reason, ValueType};

pub(crate) struct MoveTo<const CRAWLS: bool = false> {
    gait: Gait,
    to: Option<Source>,
}

impl<const CRAWLS: bool> Behaviour for MoveTo<CRAWLS> {
    type State = ();

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        let gait = Gait {
            speed: speed(params, 1.0)?,
            arrive_within: params.number("arrive_within", 1.0, 0.0..=MAX_SENSE_RANGE)?,
            repath_every: params.ticks("repath_every", 10, 1)?,
            stuck_after: params.ticks("stuck_after", 60, 1)?,
            crawls: CRAWLS,
            avoids_water: false,
        };
        Ok(Self { gait, to: params.source("to", &[ValueType::Position, ValueType::Entity])? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, (): &mut (), mob: &mut Mob) -> Outcome {
        let destination = match &self.to {
            Some(key) => mob.view().place(key),
            None => {
                let planned = || mob.plan().as_ref()?.destination.as_deref().copied();
                mob.blackboard().position(slot::DESTINATION).or_else(planned)
            }
        };
        destination.map_or(Outcome::Failed(Reason::Precondition), |to| mob.travel(to, &self.gait))
    }
}
