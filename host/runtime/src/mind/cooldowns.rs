//! Named countdowns.

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;

use crate::text::Name;

/// A mob has few running at once, so a list is quickest; and names need no care in a swap.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cooldowns(ThinVec<(Name, u32)>);

impl Cooldowns {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn all(&self) -> &[(Name, u32)] {
        &self.0
    }

    #[inline]
    pub fn left(&self, name: &str) -> Option<u32> {
        self.0.iter().find(|(running, _)| **running == *name).map(|&(_, left)| left)
    }

    /// Starts one afresh, or with 0 ticks ends it.
    pub fn start(&mut self, name: Name, ticks: u32) {
        self.0.retain(|(running, _)| *running != name);
        if ticks > 0 {
            // One is the usual number, and the list would otherwise start with room for four.
            self.0.reserve_exact(usize::from(self.0.is_empty()));
            self.0.push((name, ticks));
        }
    }

    #[inline]
    pub fn count_down(&mut self) {
        let mut has_ended = false;
        for (_, left) in &mut self.0 {
            *left = left.saturating_sub(1);
            has_ended |= *left == 0;
        }
        if has_ended {
            self.0.retain(|&(_, left)| left > 0);
        }
    }
}
