//! Stands and faces something for a while.

use super::Behaviour;
use super::parts::subject;
use crate::manifest::{Category, Properties, Source};
use crate::mob::Mob;
use crate::store::Timer;
use crate::types::{Outcome, Reason};

pub(crate) struct LookAt {
    duration: u32,
    at: Source,
}

impl Behaviour for LookAt {
    type State = Timer;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self { duration: props.ticks("duration", 40, 1)?, at: subject(props, "at")? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (3, Category::Normal)
    }

    fn tick(&self, timer: &mut Timer, mob: &mut Mob) -> Outcome {
        let Some(place) = mob.view().place(&self.at) else { return Outcome::Failed(Reason::TargetLost) };
        mob.look_towards(place - mob.me.body.position);
        if timer.advance() < self.duration { Outcome::Running } else { Outcome::Success }
    }
}
