//! Spreads a brain that needs more fuel than a tick allows over several ticks.
//!
//! Stopping when the fuel runs out is not enough: the first callbacks would take it all on every tick,
//! and no mob would reach its tree. So fewer mobs are let in, by turns, until those can finish.

use serde::{Deserialize, Serialize};

use crate::store::Rows;

/// One mob of a full page.
const MAX_HALVINGS: u32 = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Throttle {
    /// How often the share of mobs that are let in has been halved.
    halvings: u32,
    turn: usize,
}

impl Throttle {
    pub fn admitted(&self, rows: Rows) -> Rows {
        if self.halvings == 0 {
            return rows;
        }
        rows.filter(|row| row.wrapping_sub(self.turn).trailing_zeros() >= self.halvings)
    }

    /// Learns from a tick that was `given` so much fuel and had so much `left`.
    pub fn adjust(&mut self, given: i64, left: i64) {
        if left < 0 && self.halvings < MAX_HALVINGS {
            // The turn does not pass, since those who had it may not have finished.
            self.halvings += 1;
            return;
        }
        self.turn = self.turn.wrapping_add(1);
        self.halvings = self.halvings.saturating_sub(u32::from(left > given / 2));
    }
}
