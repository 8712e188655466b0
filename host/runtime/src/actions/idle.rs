//! Stands, and never ends.

use super::Behaviour;
use crate::manifest::{Category, Properties};
use crate::mob::Mob;
use crate::types::Outcome;

pub(crate) struct Idle;

impl Behaviour for Idle {
    type State = ();

    fn parse(_: &mut Properties) -> Result<Self, String> {
        Ok(Self)
    }

    fn usual_rank(&self) -> (u32, Category) {
        (0, Category::Normal)
    }

    fn tick(&self, (): &mut (), _: &mut Mob) -> Outcome {
        Outcome::Running
    }
}
