//! The attack selector.

use std::cmp::Reverse;

use crate::actions::Proposal;
use crate::{Goal, Mob};

/// An attack and the distances at which it serves.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    proposal: Proposal,
    min_range: f64,
    max_range: f64,
}

impl Attack {
    /// An attack that serves from `min_range` to `max_range`, both included. Give its action a priority,
    /// or the selector ranks it last.
    pub const fn new(proposal: Proposal, min_range: f64, max_range: f64) -> Self {
        Self { proposal, min_range, max_range }
    }

    /// Whether it serves at this distance.
    #[inline]
    pub fn reaches(&self, distance: f64) -> bool {
        (self.min_range..=self.max_range).contains(&distance)
    }
}

/// The attack of highest priority that has the target in range and is not cooling down; the earliest
/// of equals.
#[inline]
pub fn select_attack<G: Goal>(mob: &Mob<G>, attacks: &[Attack]) -> Option<Proposal> {
    let distance = mob.target()?.distance;
    attacks
        .iter()
        .filter(|attack| attack.reaches(distance) && !mob.is_cooling_down(attack.proposal.action))
        .map(|attack| attack.proposal)
        .min_by_key(|proposal| Reverse(proposal.priority))
}
