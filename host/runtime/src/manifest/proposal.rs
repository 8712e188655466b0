//! The interrupt controller: which proposal is best, and whether it may stop the running action.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Normal,
    Locked,
    Emergency,
}

impl Category {
    pub const NAMED: [(&str, Self); 3] =
        [("normal", Self::Normal), ("locked", Self::Locked), ("emergency", Self::Emergency)];
}

/// An action that the tree puts forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub action: u16,
    pub priority: u32,
    pub category: Category,
    /// The leaf that proposed it; none once the tree has been swapped for another.
    pub leaf: Option<u16>,
}

impl Proposal {
    fn is_emergency(self) -> bool {
        self.category == Category::Emergency
    }

    /// Among proposals: an emergency beats any priority, and a tie goes to the earlier one.
    pub fn beats(self, earlier: Self) -> bool {
        (self.is_emergency(), self.priority) > (earlier.is_emergency(), earlier.priority)
    }

    pub fn preempts(self, running: Self) -> bool {
        let higher = self.priority > running.priority;
        self.action != running.action
            && match running.category {
                Category::Normal => self.is_emergency() || higher,
                Category::Locked => self.is_emergency(),
                Category::Emergency => self.is_emergency() && higher,
            }
    }
}

/// What an action claims: a tree's actions share one channel, a listed goal has its flags, a task none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Channels(pub u8);

impl Channels {
    pub const NONE: Self = Self(0);
    pub const TREE: Self = Self(1);
    pub const FLAGS: [(&str, Self); 4] =
        [("move", Self(2)), ("look", Self(4)), ("jump", Self(8)), ("target", Self(16))];

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::Category::{Emergency, Locked, Normal};
    use super::*;

    fn proposal(action: u16, category: Category, priority: u32) -> Proposal {
        Proposal { action, priority, category, leaf: None }
    }

    /// Which of a lower, an equal and a higher priority preempt, for each category of challenger.
    fn yields(running: Category) -> [[bool; 3]; 3] {
        [Normal, Locked, Emergency].map(|challenger| {
            [9, 10, 11].map(|priority| proposal(1, challenger, priority).preempts(proposal(0, running, 10)))
        })
    }

    const NEVER: [bool; 3] = [false; 3];
    const IF_HIGHER: [bool; 3] = [false, false, true];
    const ALWAYS: [bool; 3] = [true; 3];

    #[test]
    fn normal_yields_to_any_emergency_or_a_strictly_higher_priority() {
        assert_eq!(yields(Normal), [IF_HIGHER, IF_HIGHER, ALWAYS]);
    }

    #[test]
    fn locked_yields_to_any_emergency() {
        assert_eq!(yields(Locked), [NEVER, NEVER, ALWAYS]);
    }

    #[test]
    fn emergency_yields_to_a_strictly_higher_emergency() {
        assert_eq!(yields(Emergency), [NEVER, NEVER, IF_HIGHER]);
    }

    #[test]
    fn an_action_never_preempts_itself() {
        assert!(!proposal(0, Emergency, 99).preempts(proposal(0, Normal, 1)));
    }

    #[test]
    fn an_emergency_proposal_beats_any_priority_and_ties_go_to_the_earlier() {
        assert!(proposal(0, Emergency, 1).beats(proposal(1, Locked, 99)));
        assert!(!proposal(0, Normal, 99).beats(proposal(1, Emergency, 1)));
        assert!(!proposal(0, Locked, 5).beats(proposal(1, Normal, 5)));
    }
}
