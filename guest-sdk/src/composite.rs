//! One goal that keeps its flags while other actions take turns under it.

use std::fmt::Debug;

use crate::actions::{Action, Proposal};
use crate::{Goal, Mob, Scripted, Step};

/// An action that chooses on every tick which of its built-in `parts` runs, and succeeds when `choose`
/// returns none. The old part is stopped before the new one starts.
///
/// In a goal list it holds its flags throughout, so no lesser goal gets in between two parts.
///
/// ```
/// # use mobwright_sdk::{composite, prelude::*};
/// #[derive(Debug, PartialEq)]
/// enum Tactic {
///     Chase,
///     Strike,
/// }
///
/// let fight = composite(
///     "fight",
///     |mob: &Mob| Some(if mob.target()?.distance > 2.0 { Tactic::Chase } else { Tactic::Strike }),
///     [(Tactic::Chase, MoveTo::new().to("target").into()), (Tactic::Strike, TimedAttack::new().into())],
/// );
/// let goal = ListedGoal::new(2, [Flag::Move, Flag::Look], fight).needs(keys::TARGET);
/// ```
///
/// # Panics
/// The action panics if `choose` returns what `parts` does not list.
pub fn composite<G: Goal, Part: Debug + PartialEq + 'static>(
    name: &'static str,
    choose: impl Fn(&Mob<G>) -> Option<Part> + 'static,
    parts: impl IntoIterator<Item = (Part, Action<G>)>,
) -> Scripted<G, ()> {
    let (proposals, actions): (Vec<_>, Vec<_>) =
        parts.into_iter().map(|(part, action)| ((part, Proposal::new(action.name)), action)).unzip();
    let tick = move |mob: &Mob<G>, (): &mut ()| {
        let Some(chosen) = choose(mob) else { return Step::Success };
        let found = proposals.iter().find(|(part, _)| *part == chosen);
        Step::Delegate(found.unwrap_or_else(|| panic!("`{name}` has no part {chosen:?}")).1)
    };
    actions.into_iter().fold(Scripted::new(name, tick), Scripted::delegates_to)
}
