//! Stands for a while, and succeeds.

use super::Behaviour;
use crate::manifest::{Category, Properties};
use crate::mob::Mob;
use crate::store::Timer;
use crate::types::Outcome;

pub(crate) struct Wait {
    duration: u32,
}

impl Behaviour for Wait {
    type State = Timer;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self { duration: props.ticks("duration", 20, 1)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, timer: &mut Timer, _: &mut Mob) -> Outcome {
        if timer.advance() < self.duration { Outcome::Running } else { Outcome::Success }
    }
}
