//! Stands and faces something for a while.

use super::{Behaviour, Outcome, Timer};
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Source, Turn, slot};
use crate::value::ValueType;

pub(crate) struct LookAt {
    duration: u32,
    at: Source,
}

impl Behaviour for LookAt {
    type State = Timer;

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            duration: params.ticks("duration", 40, 1)?,
            at: params
                .source("at", &[ValueType::Entity, ValueType::Position])?
                .unwrap_or(Source::Slot(slot::TARGET)),
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (3, Category::Normal)
    }

    fn tick(&self, timer: &mut Timer, turn: &mut Turn) -> Outcome {
        let Some(place) = turn.view().place(&self.at) else { return Outcome::Failed(Reason::TargetLost) };
        turn.look_towards(place - turn.me.body.position);
        if timer.advance() < self.duration { Outcome::Running } else { Outcome::Success }
    }
}
