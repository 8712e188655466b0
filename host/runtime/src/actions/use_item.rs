//! Uses what a hand holds: eats it, or draws and shoots it.

use super::{Behaviour, Ending, Outcome, Timer, claim_blow};
use crate::Reason;
use crate::entity::Hand;
use crate::manifest::Params;
use crate::mind::{Category, Output, Source, Turn};
use crate::scene::MAX_SENSE_RANGE;
use crate::value::{Datum, Type};

pub(crate) struct UseItem {
    hand: Hand,
    manner: Manner,
    cooldown: u32,
}

enum Manner {
    Eat { duration: u32 },
    Shoot { min_charge: u32, max_charge: u32, release_when: Option<Source> },
}

impl Behaviour for UseItem {
    type State = Timer;

    fn parse(params: &mut Params) -> Result<Self, String> {
        let hand =
            params.choice("hand", &[("mainhand", Hand::Main), ("offhand", Hand::Off)], Some(Hand::Main))?;
        let manner = match params.optional_whole("min_charge", 1..=12_000)? {
            None => Manner::Eat { duration: params.ticks("duration", 32, 1)? },
            Some(min_charge) => Manner::Shoot {
                min_charge,
                max_charge: params.ticks("max_charge", 2 * min_charge, min_charge)?,
                release_when: params.source("release_when", &[Type::Bool])?,
            },
        };
        Ok(Self { hand, manner, cooldown: params.ticks("cooldown", 0, 0)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (20, if matches!(self.manner, Manner::Eat { .. }) { Category::Locked } else { Category::Normal })
    }

    fn tick(&self, timer: &mut Timer, turn: &mut Turn) -> Outcome {
        let (scene, elapsed) = (turn.scene, timer.advance());
        let item = turn.me.held(self.hand).map(|item| scene.content.item(item));
        match &self.manner {
            Manner::Eat { duration } if item.is_some_and(|item| item.number("nutrition").is_some()) => {
                if elapsed < *duration {
                    return Outcome::Running;
                }
                turn.output(Output::Eat(self.hand));
                Outcome::Success
            }
            Manner::Shoot { min_charge, max_charge, release_when }
                if item.is_some_and(|it| it.has_tag("ranged")) =>
            {
                let target = turn.mind.blackboard.target(scene.tick).and_then(|id| scene.entities.get(id));
                let Some(target) = target.filter(|target| turn.me.distance_to(target) <= MAX_SENSE_RANGE)
                else {
                    return Outcome::Failed(Reason::TargetLost);
                };
                turn.face(target);
                let may_release = |turn: &Turn| match release_when {
                    Some(key) => turn.view().read(key) == Some(Datum::Bool(true)),
                    None => scene.sees(turn.me, target),
                };
                if elapsed >= *min_charge && may_release(turn) && claim_blow(turn) {
                    let at = scene.exposed_point(turn.me, target).unwrap_or(target.body.eye());
                    turn.output(Output::Shoot { hand: self.hand, at });
                    return Outcome::Success;
                }
                if elapsed >= *max_charge { Outcome::Failed(Reason::Blocked) } else { Outcome::Running }
            }
            _ => Outcome::Failed(Reason::Precondition),
        }
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending == Ending::Success).then_some(self.cooldown)
    }
}
