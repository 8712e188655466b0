//! Turns the game's refusal of an intent into a failure that the planner hears of.

use super::turn::Turn;
use crate::types::{Ending, Outcome, Reason, Refused};

impl Turn<'_> {
    pub fn hear_refusal(&mut self, what: Refused, reason: Reason) {
        let waits_at_door = self.mind().door_ahead(self.scene.tick).is_some();
        let walker = self.running().iter().position(|running| running.owns_route);
        let (outcome, ending) = (Outcome::Failed(reason), Ending::Failure(reason));
        let Some(index) = walker.filter(|_| what == Refused::Move || waits_at_door) else {
            return self.report(outcome, self.view().goal());
        };
        let running = &mut self.running_mut()[index];
        let goal = running.goal;
        // A custom action outlives its delegate, and decides for itself what to do next.
        match &mut running.custom_state {
            Some(custom_state) => {
                (custom_state.outcome, custom_state.due) = (outcome, 0);
                self.stop_delegate(index, ending);
            }
            None => self.stop(index, ending),
        }
        self.report(outcome, goal);
    }
}
