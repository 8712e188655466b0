//! The planning gate: whether to ask the planner in this tick.

use crate::types::Trigger;

/// What the gate needs to know of a mob that has a goal.
#[derive(Clone, Copy, Default)]
pub(super) struct Situation {
    pub new_emergency: bool,
    pub is_woken: bool,
    pub passive: bool,
    pub new_target: bool,
    pub min_commit_passed: bool,
    pub max_commit_passed: bool,
    pub replan_cooldown_over: bool,
    pub interruptible: bool,
    pub fresh_feedback: bool,
}

/// The table in `docs/deciding.md`: the first row that matches decides. Row 6 costs most, so it is asked only if reached.
#[inline(always)]
pub(super) fn trigger(goal: Option<Situation>, have_changed: impl FnOnce() -> bool) -> Option<Trigger> {
    let Some(now) = goal else { return Some(Trigger::NoGoal) };
    if now.new_emergency {
        Some(Trigger::Emergency)
    } else if now.is_woken {
        Some(Trigger::Signal)
    } else if now.passive && now.new_target {
        Some(Trigger::Reactive)
    } else if !now.min_commit_passed {
        None
    } else if now.max_commit_passed {
        Some(Trigger::Expired)
    } else if have_changed() {
        Some(Trigger::Invalidated)
    } else if now.replan_cooldown_over && (now.interruptible || now.fresh_feedback) {
        Some(Trigger::Routine)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every row matches; each test takes away the rows above its own.
    const ALL: Situation = Situation {
        new_emergency: true,
        is_woken: false,
        passive: true,
        new_target: true,
        min_commit_passed: true,
        max_commit_passed: true,
        replan_cooldown_over: true,
        interruptible: true,
        fresh_feedback: true,
    };
    const CALM: Situation = Situation { new_emergency: false, new_target: false, ..ALL };
    const CURRENT: Situation = Situation { max_commit_passed: false, ..CALM };

    fn after_a_change(now: Situation) -> Option<Trigger> {
        trigger(Some(now), || true)
    }

    #[test]
    fn row_1_no_goal() {
        assert_eq!(trigger(None, || true), Some(Trigger::NoGoal));
    }

    #[test]
    fn row_2_a_new_emergency_breaks_min_commit() {
        assert_eq!(after_a_change(Situation { min_commit_passed: false, ..ALL }), Some(Trigger::Emergency));
    }

    #[test]
    fn row_2_so_does_a_signal_that_wakes() {
        let now = Situation { is_woken: true, min_commit_passed: false, ..CALM };
        assert_eq!(after_a_change(now), Some(Trigger::Signal));
    }

    #[test]
    fn row_3_a_new_target_breaks_min_commit_only_for_a_passive_goal() {
        let now = Situation { new_target: true, min_commit_passed: false, ..CALM };
        assert_eq!(after_a_change(now), Some(Trigger::Reactive));
        assert_eq!(after_a_change(Situation { passive: false, ..now }), None);
    }

    #[test]
    fn row_4_min_commit_holds_off_every_later_row() {
        assert_eq!(after_a_change(Situation { min_commit_passed: false, ..CALM }), None);
    }

    #[test]
    fn row_5_max_commit() {
        assert_eq!(after_a_change(CALM), Some(Trigger::Expired));
    }

    #[test]
    fn row_6_a_change_of_circumstances_needs_no_cooldown() {
        let now = Situation { replan_cooldown_over: false, interruptible: false, ..CURRENT };
        assert_eq!(after_a_change(now), Some(Trigger::Invalidated));
    }

    #[test]
    fn row_7_routine_needs_the_cooldown_and_one_of_two_reasons() {
        for (replan_cooldown_over, interruptible, fresh_feedback, plans) in [
            (true, true, false, true),
            (true, false, true, true),
            (true, false, false, false),
            (false, true, true, false),
        ] {
            let now = Situation { replan_cooldown_over, interruptible, fresh_feedback, ..CURRENT };
            assert_eq!(trigger(Some(now), || false), plans.then_some(Trigger::Routine));
        }
    }
}
