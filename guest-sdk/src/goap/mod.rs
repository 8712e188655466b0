//! Action planning: a search for the cheapest steps to a goal, and an action that runs them.
//!
//! Describe the world as a [`State`] of switches and counters, and what the mob could do as
//! [`Operator`]s. [`search`] finds the steps, and [`runner`] carries them out.
//!
//! ```
//! use mobwright_sdk::goap::{Answer, Counter, DEFAULT_BUDGET, Operator, State, Switch, search};
//!
//! const HAS_AXE: Switch = Switch::new(0);
//! const LOGS: Counter = Counter::new(0);
//!
//! let operators = [
//!     Operator::new("fetch axe", 8).sets(HAS_AXE),
//!     Operator::new("chop", 2).needs(HAS_AXE.on()).adds(LOGS, 1),
//!     Operator::new("punch", 7).adds(LOGS, 1),
//! ];
//! let get_logs = |count| search(State::new(), LOGS.at_least(count), &operators, DEFAULT_BUDGET);
//!
//! assert_eq!(get_logs(1), Answer::Plan { steps: vec!["punch"], cost: 7 });
//! assert_eq!(get_logs(2), Answer::Plan { steps: vec!["fetch axe", "chop", "chop"], cost: 12 });
//! ```

mod model;
mod runner;
mod search;
#[cfg(test)]
mod tests;

pub use model::{Condition, Counter, Operator, State, Switch};
pub use runner::{Progress, runner};
pub use search::{Answer, DEFAULT_BUDGET, search};
