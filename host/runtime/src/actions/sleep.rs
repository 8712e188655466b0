//! Walks to a bed and lies in it until it is stopped or hurt.

use mobwright_world::Locomotion;

use super::Behaviour;
use super::approach::Approach;
use crate::manifest::{Category, Properties};
use crate::mob::{Interaction, Mob, Output};
use crate::types::{Outcome, Reason};

/// A sleeper who is moved further than this gets up and walks back.
const STILL_IN_BED: f64 = 4.0;

pub(crate) struct Sleep {
    approach: Approach,
}

impl Behaviour for Sleep {
    /// The tick on which it lay down.
    type State = Option<u64>;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self { approach: Approach::parse(props, 1.6)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, asleep_since: &mut Option<u64>, mob: &mut Mob) -> Outcome {
        let Some(place) = self.approach.place(mob) else { return Outcome::Failed(Reason::Precondition) };
        let bed = place.floor().as_ivec3();
        if !mob.scene.terrain.block(bed).is_some_and(|block| block.has_tag("bed")) {
            return Outcome::Failed(Reason::MissingInfrastructure);
        }
        asleep_since.take_if(|_| mob.me.body.position.distance(place) > STILL_IN_BED);
        match *asleep_since {
            Some(since) if mob.view().details().last_hurt.is_some_and(|(at, _)| at >= since) => {
                Outcome::Failed(Reason::Danger)
            }
            Some(_) => Outcome::Running,
            None => match self.approach.walk(place, mob) {
                Outcome::Success => {
                    *asleep_since = Some(mob.scene.tick);
                    // A swimmer sleeps in the water beside it.
                    if mob.view().locomotion() != Locomotion::Swim {
                        mob.output(Output::Interaction(Interaction::LieDown(bed)));
                    }
                    Outcome::Running
                }
                outcome => outcome,
            },
        }
    }
}
