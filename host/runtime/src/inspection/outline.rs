//! The tree as it was last walked, a line for each node.

use serde::Serialize;

use super::thoughts::{Decision, NodeNote};
use super::why::rank;
use crate::deciding::{explain, name_of, number};
use crate::manifest::{Manifest, NodeKind, Source, Test};
use crate::mob::View;
use crate::types::{Item, Value, check_name};

#[derive(Serialize)]
pub(super) struct Branch {
    depth: usize,
    label: String,
    /// `running`, `passed`, `failed`, `proposed`, `withheld`, `reached` or `unreached`.
    state: &'static str,
    note: String,
}

/// A node's own name, or else that of its function.
fn name_in(item: &Item) -> &str {
    match item.properties.iter().find(|(key, _)| key == "function" && item.name.is_empty()) {
        Some((_, Value::Text(function))) if check_name(function).is_ok() => function,
        _ => &item.name,
    }
}

/// What a node is, such as "when the goal is `wander`".
pub(super) fn label(manifest: &Manifest, node: u16) -> String {
    let name = manifest.items("node").nth(node.into()).map_or("", name_in);
    let named = |kind: &str| if name.is_empty() { kind.to_owned() } else { format!("{kind} `{name}`") };
    let when = |negate: bool| if negate { "unless" } else { "when" };
    match &manifest.tree.nodes[usize::from(node)].kind {
        NodeKind::Action { action, .. } => format!("`{}`", manifest.actions[usize::from(*action)].name),
        NodeKind::Silent => named("removed branch"),
        NodeKind::Selector => named("selector"),
        NodeKind::Fallback => named("fallback"),
        NodeKind::Steps { commits } => named(if *commits { "committed steps" } else { "steps" }),
        NodeKind::Custom(_) => named("custom node"),
        NodeKind::Predicate { negate, .. } => format!("{} {} holds", when(*negate), named("the predicate")),
        NodeKind::Condition { test, negate } => {
            let test = format!("{} {}", when(*negate), claim(manifest, test));
            // The SDKs name a goal's branch after the goal.
            if name.is_empty() || test.contains(&format!("`{name}`")) {
                test
            } else {
                format!("`{name}`: {test}")
            }
        }
    }
}

fn claim(manifest: &Manifest, test: &Test) -> String {
    match test {
        Test::Goal(goal) => format!("the goal is `{}`", manifest.goals[usize::from(*goal)].name),
        Test::Has(Source::Cooldown(name, _)) => format!("`{name}` is cooling down"),
        Test::Has(source) if explain::is_target(source) => "it has a target".to_owned(),
        Test::Has(Source::Heard(name)) => format!("it has heard `{name}`"),
        Test::Has(source) => format!("`{}` is set", name_of(source, manifest)),
        Test::IsTrue(source) => format!("`{}` is true", name_of(source, manifest)),
        Test::TargetWithin(limit) => format!("the target is within {}", number(*limit)),
        Test::HealthAtMost(limit) => format!("health is at most {}%", number(limit * 100.0)),
    }
}

/// Whether a node is steps that commit, and have begun.
pub(super) fn is_committed(mob: &View, node: u16) -> bool {
    let tree = &mob.manifest.tree;
    let running = mob.running().of_tree().and_then(|running| running.proposal.leaf);
    let mut places = running.into_iter().chain(mob.mind().extras().steps.iter().map(|&(inner, _)| inner));
    tree.nodes[usize::from(node)].commits() && places.any(|place| tree.lineage(place).any(|it| it == node))
}

pub(super) fn tree(mob: &View, decision: Option<&Decision>) -> Vec<Branch> {
    let (manifest, nodes) = (mob.manifest, &mob.manifest.tree.nodes);
    let running = mob.running().of_tree().map(|running| running.proposal);
    let name = |action: u16| &manifest.actions[usize::from(action)].name;
    let mut branches = Vec::new();
    let mut waiting = Vec::from_iter((!nodes.is_empty()).then_some((0, 0)));
    while let Some((node, depth)) = waiting.pop() {
        let is_custom = matches!(nodes[usize::from(node)].kind, NodeKind::Custom(_));
        let (state, note) = match decision.and_then(|decision| decision.nodes.get(&node)) {
            None if is_committed(mob, node) => {
                ("reached", format!("at step {}, and goes on", mob.mind().step_of(node) + 1))
            }
            None => ("unreached", String::new()),
            Some(NodeNote::Reached) => ("reached", String::new()),
            Some(NodeNote::Step(step)) => ("reached", format!("at step {}", step + 1)),
            Some(NodeNote::Tested(true, _)) => ("passed", String::new()),
            Some(NodeNote::Tested(false, found)) => ("failed", format!("but {found}")),
            Some(NodeNote::Proposed(None, _)) => ("reached", "proposes nothing".to_owned()),
            Some(NodeNote::Proposed(Some(proposal), bars)) => {
                let what =
                    if is_custom { format!("proposes `{}`, ", name(proposal.action)) } else { String::new() };
                match bars.first() {
                    None => ("proposed", format!("{what}{}", rank(*proposal))),
                    Some(bar) => ("withheld", format!("{what}{}. {bar}", rank(*proposal))),
                }
            }
        };
        let (state, note) = match running.filter(|running| running.leaf == Some(node)) {
            Some(running) if is_custom => ("running", format!("runs `{}`; {note}", name(running.action))),
            Some(_) => ("running", note),
            None => (state, note),
        };
        let note = note.trim_end_matches("; ").to_owned();
        branches.push(Branch { depth, label: label(manifest, node), state, note });
        waiting.extend(nodes[usize::from(node)].children.iter().rev().map(|&child| (child, depth + 1)));
    }
    branches
}
