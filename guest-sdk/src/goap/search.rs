//! Uniform-cost search over states.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Condition, Operator, State};

/// A budget that leaves over a quarter of the 100,000 fuel that a mob can count on for the rest of the callback.
pub const DEFAULT_BUDGET: u32 = 1_000;

/// In units of budget, beside the 1 for testing an operator. They are in step with the fuel that each takes.
const APPLY_PRICE: u32 = 4;
const QUEUE_PRICE: u32 = 7;

/// What a search comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Answer<A> {
    /// No plan is cheaper than this one. It has no steps if the goal holds already.
    Plan {
        /// In order.
        steps: Vec<A>,
        /// Of all the steps together.
        cost: u64,
    },
    /// Every state that the operators can reach was looked at, and the goal holds in none.
    Impossible,
    /// The search stopped before it knew. There may be a plan or not.
    BudgetSpent,
}

/// The cheapest known way to a state.
struct Way {
    state: State,
    cost: u64,
    /// The way before it, and the operator that leads on from there.
    from: Option<(usize, usize)>,
}

/// Finds a cheapest plan from `start` to a state where `goal` holds. The same arguments give the same plan.
///
/// The `budget` counts work: 1 for testing an operator in a state, 4 more if it is possible there, and 7
/// more if it is the best way yet to where it leads. A counter that can grow for ever makes the states
/// endless, so a goal out of reach is then [`Answer::BudgetSpent`]; bound the counter with
/// [`at_most`](super::Counter::at_most) to hear [`Answer::Impossible`].
pub fn search<A: Clone>(start: State, goal: Condition, operators: &[Operator<A>], budget: u32) -> Answer<A> {
    // Growing a table costs more fuel than filling it.
    let room = (budget.min(DEFAULT_BUDGET) / (1 + APPLY_PRICE + QUEUE_PRICE) + 2) as usize;
    let mut known = FxHashMap::with_capacity_and_hasher(room, Default::default());
    let (mut ways, mut open) = (Vec::with_capacity(room), BinaryHeap::with_capacity(room));
    known.insert(start, 0);
    ways.push(Way { state: start, cost: 0, from: None });
    open.push(Reverse((0, 0)));

    let mut left = i64::from(budget);
    while let Some(Reverse((cost, here))) = open.pop() {
        let Way { state, cost: cheapest, .. } = ways[here];
        if cost > cheapest {
            continue;
        }
        if goal.holds_in(&state) {
            return Answer::Plan { steps: steps_to(here, &ways, operators), cost };
        }
        for (index, operator) in operators.iter().enumerate() {
            if left <= 0 {
                return Answer::BudgetSpent;
            }
            left -= 1;
            if !operator.needs.holds_in(&state) {
                continue;
            }
            left -= i64::from(APPLY_PRICE);
            let Some(state) = operator.apply(&state) else { return Answer::BudgetSpent };
            let cost = cost + u64::from(operator.cost);
            let way = Way { state, cost, from: Some((here, index)) };
            let there = match known.entry(state) {
                Entry::Occupied(old) if ways[*old.get()].cost <= cost => continue,
                Entry::Occupied(old) => {
                    ways[*old.get()] = way;
                    *old.get()
                }
                Entry::Vacant(new) => {
                    ways.push(way);
                    *new.insert(ways.len() - 1)
                }
            };
            left -= i64::from(QUEUE_PRICE);
            open.push(Reverse((cost, there)));
        }
    }
    Answer::Impossible
}

fn steps_to<A: Clone>(end: usize, ways: &[Way], operators: &[Operator<A>]) -> Vec<A> {
    let backwards = std::iter::successors(ways[end].from, |&(before, _)| ways[before].from);
    let mut steps: Vec<A> = backwards.map(|(_, operator)| operators[operator].step.clone()).collect();
    steps.reverse();
    steps
}
