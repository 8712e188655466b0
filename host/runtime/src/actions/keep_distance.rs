//! Stays between two distances from somebody, and faces them while it is. It does not end.

use super::Behaviour;
use super::flee::Flee;
use super::parts::{speed, subject};
use crate::manifest::{Category, Properties, Source};
use crate::mob::{Gait, Mob};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::SpacingState;
use crate::types::{Outcome, Reason};

/// Ticks between two tries at a way that has failed.
const RETRY_AFTER: u8 = 20;

/// Once it moves it makes for the middle distance, so that it is not set off again by the next step.
pub(crate) struct KeepDistance {
    from: Source,
    min: f64,
    max: f64,
    advance: Gait,
    retreat: Flee,
}

impl Behaviour for KeepDistance {
    type State = SpacingState;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let from = subject(props, "from")?;
        let (min, speed) = (props.number("min", 5.0, 0.0..=MAX_SENSE_RANGE)?, speed(props, 1.0)?);
        let max = props.number("max", 10.0, 0.0..=MAX_SENSE_RANGE)?.max(min);
        let middle = min.midpoint(max);
        let retreat = Flee::new(props.index, speed, middle, from.clone());
        Ok(Self { from, min, max, advance: Gait { arrive_within: middle, ..Gait::walking(speed) }, retreat })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, state: &mut SpacingState, mob: &mut Mob) -> Outcome {
        let Some(place) = mob.view().place(&self.from) else { return Outcome::Failed(Reason::TargetLost) };
        let distance = mob.me.body.position.distance(place);
        state.pause = state.pause.saturating_sub(1);
        if state.retreat.is_none() && state.pause == 0 && distance < self.min {
            mob.drop_route();
            state.retreat = Some(self.retreat.start(mob));
        }
        let outcome = match &mut state.retreat {
            Some(retreat) => self.retreat.tick(retreat, mob),
            None if state.pause == 0 && (distance > self.max || mob.route().destination().is_some()) => {
                mob.travel(place, &self.advance)
            }
            None => {
                mob.look_towards(place - mob.me.body.position);
                Outcome::Running
            }
        };
        if outcome.ending().is_none() {
            return outcome;
        }
        mob.drop_route();
        *state = SpacingState::default();
        let Outcome::Failed(reason) = outcome else { return Outcome::Running };
        state.pause = RETRY_AFTER;
        Outcome::Blocked(reason)
    }
}
