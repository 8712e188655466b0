//! Where an action last came to its end, so that it is not started again while it has nothing to do.

use glam::DVec3;

use super::{Mob, View};
use crate::store::Arrival;

/// Ticks after an arrival in which a shove, or a threat's next step, does not set the mob off again.
const SETTLES_FOR: u64 = 20;

impl View<'_> {
    /// None if the action has been started since.
    #[inline]
    pub fn arrival(&self, action: u16) -> Option<&Arrival> {
        self.mind().extras().arrivals.iter().find(|arrival| arrival.action == action)
    }

    pub fn is_settling(&self, arrival: &Arrival) -> bool {
        self.scene.tick.saturating_sub(arrival.tick) < SETTLES_FOR
    }
}

impl Mob<'_> {
    pub fn note_arrival(&mut self, action: u16, to: DVec3) {
        // `keep_distance` arrives again and again in one run.
        self.forget_arrival(action);
        let arrival = Arrival { action, tick: self.scene.tick, to, at: self.me.body.position };
        self.mind_mut().extras_mut().arrivals.push(arrival);
    }

    #[inline]
    pub fn forget_arrival(&mut self, action: u16) {
        if let Some(extras) = &mut self.mind_mut().extras {
            extras.arrivals.retain(|arrival| arrival.action != action);
        }
    }
}
