//! The attack selector.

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
    best_attack(mob, mob.target()?.distance, attacks)
}

#[inline(always)]
pub(crate) fn best_attack<G: Goal>(mob: &Mob<G>, distance: f64, attacks: &[Attack]) -> Option<Proposal> {
    let mut best: Option<Proposal> = None;
    for attack in attacks {
        if attack.reaches(distance)
            && mob.get(attack.proposal.cooldown()).is_none()
            && best.is_none_or(|best| attack.proposal.priority > best.priority)
        {
            best = Some(attack.proposal);
        }
    }
    best
}
