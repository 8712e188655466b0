//! Faces the target, winds up, and strikes.

use super::Behaviour;
use super::parts::claim_blow;
use crate::manifest::{Category, Properties};
use crate::mob::{Interaction, Mob, Output};
use crate::store::{AttackState, Timer};
use crate::types::{Ending, Outcome, Reason};

/// The furthest that a brain may make a mob reach, from feet to feet.
const MAX_REACH: f64 = 5.0;

pub(crate) struct TimedAttack {
    windup: u32,
    reach: f64,
    cooldown: u32,
}

impl Behaviour for TimedAttack {
    type State = AttackState;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self {
            windup: props.ticks("windup", 6, 1)?,
            reach: props.number("reach", 2.0, 0.0..=MAX_REACH)?,
            cooldown: props.ticks("cooldown", 20, 0)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (20, Category::Locked)
    }

    fn start(&self, mob: &Mob) -> AttackState {
        AttackState { victim: mob.blackboard().target(), timer: Timer::default() }
    }

    fn tick(&self, state: &mut AttackState, mob: &mut Mob) -> Outcome {
        let scene = mob.scene;
        let Some((id, victim)) = state.victim.and_then(|id| Some((id, scene.entities.get(id)?))) else {
            return Outcome::Failed(Reason::TargetLost);
        };
        mob.face(victim);
        if state.timer.advance() < self.windup || !claim_blow(mob) {
            return Outcome::Running;
        }
        if mob.me.distance_to(victim) > self.reach || scene.exposed_point(mob.me, victim).is_none() {
            return Outcome::Failed(Reason::Blocked);
        }
        mob.forgive(Some(id));
        mob.output(Output::Interaction(Interaction::Strike(id)));
        Outcome::Success
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending != Ending::Interrupted).then_some(self.cooldown)
    }
}
