//! Stands, and never ends.

use super::{Behaviour, Outcome};
use crate::manifest::Params;
use crate::mind::{Category, Turn};

pub(crate) struct Idle;

impl Behaviour for Idle {
    type State = ();

    fn parse(_: &mut Params) -> Result<Self, String> {
        Ok(Self)
    }

    fn usual_rank(&self) -> (u32, Category) {
        (0, Category::Normal)
    }

    fn tick(&self, (): &mut (), _: &mut Turn) -> Outcome {
        Outcome::Running
    }
}
