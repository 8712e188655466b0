//! Walks to a block and uses it: opens a door, harvests a ripe crop, or else just works there.

use glam::DVec3;

use super::Behaviour;
use super::approach::Approach;
use crate::manifest::{Category, Properties};
use crate::mob::{Interaction, Mob, Output};
use crate::store::Timer;
use crate::types::{Outcome, Reason};

pub(crate) struct UseBlock {
    approach: Approach,
    duration: u32,
}

impl Behaviour for UseBlock {
    /// Runs from its arrival.
    type State = Option<Timer>;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self { approach: Approach::parse(props, 1.6)?, duration: props.ticks("duration", 10, 1)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, timer: &mut Option<Timer>, mob: &mut Mob) -> Outcome {
        let Some(place) = self.approach.place(mob) else { return Outcome::Failed(Reason::Precondition) };
        let cell = place.floor().as_ivec3();
        let Some(block) = mob.scene.terrain.block(cell).filter(|block| !block.is_air()) else {
            return Outcome::Failed(Reason::MissingInfrastructure);
        };
        if timer.is_none() || !mob.scene.can_touch(mob.me, cell) {
            match self.approach.walk(place, mob) {
                Outcome::Success => {}
                // A shut gate or trapdoor may hide its own cell, so even a path right up to it counts as partial.
                Outcome::Blocked(Reason::NoPath) if block.opens_by_hand() => return Outcome::Running,
                outcome => return outcome,
            }
        }
        mob.look_towards(cell.as_dvec3() + DVec3::splat(0.5) - mob.me.body.eye());
        if timer.get_or_insert_default().advance() < self.duration {
            return Outcome::Running;
        }
        if block.opens_by_hand() {
            mob.output(Output::Interaction(Interaction::swing_door(&mob.scene.terrain, cell)));
        } else if block.harvest().is_some() {
            mob.output(Output::Interaction(Interaction::Harvest(cell)));
        } else if block.has_tag("crop") {
            return Outcome::Failed(Reason::UnsuitableConditions);
        }
        Outcome::Success
    }
}
