//! Jumps at where somebody stands, and succeeds on landing.

use glam::{DVec3, Vec3Swizzles};
use mobwright_world::Intent;

use super::Behaviour;
use super::parts::{speed, subject};
use crate::manifest::{Category, Properties, Source};
use crate::mob::Mob;
use crate::store::LeapState;
use crate::types::{Ending, Outcome, Reason};

const MAX_RANGE: f64 = 16.0;
/// A leap that has not landed by now has become a fall.
const MAX_TICKS: u32 = 60;

pub(crate) struct Leap {
    at: Source,
    speed: f64,
    range: f64,
    cooldown: u32,
}

impl Behaviour for Leap {
    type State = LeapState;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self {
            at: subject(props, "at")?,
            speed: speed(props, 2.0)?,
            range: props.number("range", 4.0, 0.0..=MAX_RANGE)?,
            cooldown: props.ticks("cooldown", 40, 0)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (15, Category::Locked)
    }

    fn tick(&self, state: &mut LeapState, mob: &mut Mob) -> Outcome {
        let (body, ticks) = (&mob.me.body, state.timer.advance());
        if ticks == 1 {
            let Some(to) = mob.view().place(&self.at) else { return Outcome::Failed(Reason::TargetLost) };
            if !body.on_ground || body.position.distance(to) > self.range {
                return Outcome::Failed(Reason::Precondition);
            }
            state.to = to.xz();
        } else if (ticks > 2 && (body.on_ground || body.in_water || body.on_ladder)) || ticks > MAX_TICKS {
            return Outcome::Success;
        }
        let most = mob.scene.speed_of(mob.me) * self.speed;
        let step = (state.to - body.position.xz()).clamp_length_max(most);
        mob.intend(Intent {
            walk: DVec3::new(step.x, 0.0, step.y),
            jump: ticks == 1,
            let_go: true,
            ..Intent::default()
        });
        Outcome::Running
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending == Ending::Success).then_some(self.cooldown)
    }
}
