//! Follows a path to the destination.

use super::{Behaviour, Outcome};
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Gait, Source, Turn, slot};
use crate::scene::MAX_SENSE_RANGE;
use crate::value::ValueType;

pub(crate) struct MoveTo<const CRAWLS: bool = false> {
    gait: Gait,
    to: Option<Source>,
}

impl<const CRAWLS: bool> Behaviour for MoveTo<CRAWLS> {
    type State = ();

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        let gait = Gait {
            speed: super::speed(params, 1.0)?,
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

    fn tick(&self, (): &mut (), turn: &mut Turn) -> Outcome {
        let destination = match &self.to {
            Some(key) => turn.view().place(key),
            None => {
                let planned = || turn.mind.plan.as_ref()?.destination.as_deref().copied();
                turn.mind.blackboard.position(slot::DESTINATION, turn.scene.tick).or_else(planned)
            }
        };
        destination.map_or(Outcome::Failed(Reason::Precondition), |to| turn.travel(to, &self.gait))
    }
}
