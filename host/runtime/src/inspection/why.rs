//! Answers "why not?" for each goal and action, from the notes that were taken while the mob thought.

use super::outline::{is_committed, label};
use super::thoughts::{Decision, EntryNote, NodeNote, Thoughts};
use super::words;
use crate::brain::Brain;
use crate::deciding::{explain, number, ticks};
use crate::manifest::{Category, Listing, NodeKind, Proposal};
use crate::mob::{Offer, Penalty, View};
use crate::store::{ActionState, FleeState, Running, Shelter, UseItemState};
use crate::types::{Item, Value};

pub(super) struct Inquiry<'a> {
    pub mob: View<'a>,
    pub brain: &'a Brain,
    pub thoughts: &'a Thoughts,
    /// Set while the host walks the mob, which overrides its own moves.
    pub walk: Option<&'static str>,
}

/// Such as "priority 20, locked".
pub(super) fn rank(proposal: Proposal) -> String {
    match proposal.category {
        Category::Normal => format!("priority {}", proposal.priority),
        other => format!("priority {}, {}", proposal.priority, Category::NAMED[other as usize].0),
    }
}

fn net(offer: &Offer) -> f64 {
    offer.score - offer.penalty
}

/// The place of the best after penalties, and the earliest of equals.
pub(super) fn best<'a>(offers: impl Iterator<Item = (usize, &'a Offer)>) -> Option<(usize, &'a Offer)> {
    offers.reduce(|best, next| if net(next.1) > net(best.1) { next } else { best })
}

fn score(offer: &Offer) -> String {
    if offer.penalty > 0.0 {
        format!(
            "{} ({} less a penalty of {})",
            number(net(offer)),
            number(offer.score),
            number(offer.penalty)
        )
    } else {
        number(offer.score)
    }
}

impl Inquiry<'_> {
    fn action_name(&self, action: u16) -> &str {
        &self.mob.manifest.actions[usize::from(action)].name
    }

    pub fn goal(&self, goal: u16) -> Vec<String> {
        let manifest = self.mob.manifest;
        let mut causes = Vec::new();
        if let Some(plan) = self.mob.plan().filter(|plan| plan.goal == goal) {
            causes.push(format!("It is the goal, last chosen on tick {}.", plan.started));
        } else if manifest.planners.is_empty() {
            causes.push("The brain has no planner.".to_owned());
        } else if let Some((tick, _, offers)) = &self.thoughts.planned {
            let own = best(offers.iter().enumerate().filter(|(_, offer)| offer.goal == goal));
            causes.push(match own.zip(best(offers.iter().enumerate())) {
                None => format!("The planner did not offer it when it was last asked, on tick {tick}."),
                Some(((own, _), (winner, _))) if own == winner => {
                    format!("It won on tick {tick}, and the mob has been reset since.")
                }
                Some(((_, own), (_, winner))) => {
                    let rival = &manifest.goals[usize::from(winner.goal)].name;
                    let tie = if net(own) == net(winner) { " A tie goes to the earlier offer." } else { "" };
                    format!(
                        "It scored {} on tick {tick}, and `{rival}` won with {}.{tie}",
                        score(own),
                        score(winner)
                    )
                }
            });
        }
        causes.extend(self.penalty(goal));
        if let Some((_, gate)) = self.thoughts.gate.as_ref().filter(|(_, gate)| !gate.asks) {
            let row = gate
                .row
                .map_or("no row of the gate matches".to_owned(), |row| format!("row {row} of the gate"));
            causes.push(format!("The planner is not asked now: {} ({row}).", gate.why));
        }
        causes.extend(self.shunned().filter(|_| self.mob.goal() == Some(goal) || self.is_penalised(goal)));
        causes
    }

    fn is_penalised(&self, goal: u16) -> bool {
        let name = &self.mob.manifest.goals[usize::from(goal)].name;
        self.mob.mind().penalties.strength(name, self.mob.scene.tick) > 0.0
    }

    /// The failure behind a penalty that the goal has, or had when it was last offered.
    fn penalty(&self, goal: u16) -> Option<String> {
        let name = &self.mob.manifest.goals[usize::from(goal)].name;
        let &(_, tick, fade) =
            self.mob.mind().penalties.0.iter().find(|(penalised, ..)| penalised == name)?;
        let mut offers = self.thoughts.planned.iter().flat_map(|(.., offers)| offers);
        let has_weighed = offers.any(|offer| offer.goal == goal && offer.penalty > 0.0);
        let weighs = self.is_penalised(goal) && self.mob.manifest.planning.penalty > 0.0;
        let cause = match self.thoughts.penalties.get(&goal).filter(|(noted, _)| *noted == tick) {
            Some((_, Penalty::Feedback(reason))) => format!(": {}", words::reason(*reason)),
            Some((_, Penalty::OwnCode(Some(reason)))) => {
                format!(", which the brain's own code recorded after {}", words::reason(*reason))
            }
            Some((_, Penalty::OwnCode(None))) => ", which the brain's own code recorded".to_owned(),
            None => String::new(),
        };
        (has_weighed || weighs).then(|| {
            format!(
                "Its penalty is for a failure on tick {tick}{cause}. That fades by tick {}.",
                tick + u64::from(fade)
            )
        })
    }

    /// The targets that it passes over.
    fn shunned(&self) -> impl Iterator<Item = String> {
        let entities = &self.mob.scene.entities;
        self.mob.mind().extras().unreachable.iter().filter_map(|it| {
            let (name, tick) = (entities.name(entities.get(it.who)?), self.mob.shunned(it.who)?.last);
            Some(format!("It found no way to `{name}` on tick {tick}, and prefers any other target."))
        })
    }

    /// The running action that it is, or that delegates to it.
    pub fn runner_of(&self, action: u16) -> Option<&Running> {
        let delegate = |running: &Running| Some(running.custom_state.as_ref()?.delegate.as_ref()?.0);
        self.mob
            .running()
            .iter()
            .find(|running| running.action == action || delegate(running) == Some(action))
    }

    pub fn action(&self, action: u16) -> Vec<String> {
        if let Some(running) = self.runner_of(action) {
            return self.running(action, running);
        }
        let Some(decision) = &self.thoughts.decision else { return Vec::new() };
        if self.brain.action(action).has_arrived(action, &self.mob) {
            return vec!["It has done its job, and is not started again while the mob stays put.".to_owned()];
        }
        let mut causes = self.direct(action, decision);
        let (manifest, name) = (self.mob.manifest, Value::Text(self.action_name(action).to_owned()));
        let users = |section| {
            let uses_it = |item: &Item| item.properties.iter().any(|(key, it)| key == "uses" && *it == name);
            let indices = (0..).zip(manifest.items(section)).filter(|(_, item)| uses_it(item));
            indices.map(|(index, _)| index).collect::<Vec<u16>>()
        };
        let (mut nodes, mut custom_states) = (users("node"), users("action"));
        let is_unclaimed = causes.is_empty() && nodes.is_empty() && custom_states.is_empty();
        if is_unclaimed {
            let custom =
                (0..).zip(&manifest.tree.nodes).filter(|(_, it)| matches!(it.kind, NodeKind::Custom(_)));
            nodes.extend(custom.map(|(node, _)| node));
            custom_states
                .extend(self.mob.running().iter().filter(|it| it.custom_state.is_some()).map(|it| it.action));
        }
        if causes.is_empty() {
            causes.extend(explain::waits(&self.mob, action));
        }
        let others = nodes.into_iter().filter(|&node| proposed(decision, node) != Some(action));
        causes.extend(others.map(|node| self.custom_node(node, decision)));
        causes
            .extend(custom_states.into_iter().map(|custom_state| self.custom_action(custom_state, decision)));
        if is_unclaimed {
            causes.push(
                "It is in no list and no leaf, so only the brain's own code can ask for it.".to_owned(),
            );
        }
        let mut seen = std::collections::BTreeSet::new();
        causes.retain(|cause| seen.insert(cause.clone()));
        causes
    }

    /// What became of its entry in a list, and of each leaf that stands for it.
    fn direct(&self, action: u16, decision: &Decision) -> Vec<String> {
        let manifest = self.mob.manifest;
        let listing = manifest.actions[usize::from(action)].listing.as_ref();
        let is_its = |kind: &NodeKind| matches!(kind, NodeKind::Action { action: own, .. } if *own == action);
        let leaves = (0..)
            .zip(&manifest.tree.nodes)
            .filter(|(index, node)| is_its(&node.kind) || proposed(decision, *index) == Some(action));
        let listed = listing.into_iter().flat_map(|listing| self.entry(action, listing, decision));
        listed.chain(leaves.flat_map(|(leaf, _)| self.leaf(leaf, decision))).collect()
    }

    fn running(&self, action: u16, running: &Running) -> Vec<String> {
        let mut lines = vec![if running.action == action {
            format!("It has been running since tick {}.", running.started)
        } else {
            format!("It is running for `{}`.", self.action_name(running.action))
        }];
        let walker =
            self.mob.running().iter().find(|other| other.owns_route && other.action != running.action);
        if let Some(walker) = walker.filter(|_| self.brain.action(action).walks()) {
            lines
                .push(format!("It waits to walk, since `{}` has the legs.", self.action_name(walker.action)));
        }
        let state = self.mob.running().states().find(|&(running, _)| running == action);
        let caution = match state {
            Some((_, ActionState::UseItem(UseItemState { spots_tried: Some(_), .. }))) => {
                Some("It holds its fire, since a block or a bystander is in the way.")
            }
            Some((_, ActionState::Flee(FleeState { shelter: Shelter::Safe(_), .. }))) => {
                Some("It keeps to its shelter, since the threat has no way in.")
            }
            _ => None,
        };
        lines.extend(caution.into_iter().chain(self.walk).map(str::to_owned));
        lines
    }

    fn entry(&self, action: u16, listing: &Listing, decision: &Decision) -> Vec<String> {
        let refusal = |tick: u64| format!("Its check answered no on tick {tick}.");
        match decision.entries.get(&action) {
            Some(EntryNote::Barred(causes)) => causes.clone(),
            Some(EntryNote::Checked(false)) => vec![refusal(decision.tick)],
            Some(EntryNote::OffBeat) => {
                let last = self.thoughts.checks.get(&action).filter(|(_, holds)| !holds);
                let next = self.mob.mind().next_beat(decision.tick + 1, listing.try_every);
                let beat =
                    format!("It is tried only once in {}, next on tick {next}.", ticks(listing.try_every));
                last.map(|&(tick, _)| refusal(tick)).into_iter().chain([beat]).collect()
            }
            Some(EntryNote::Checked(true)) | None => vec![ended(decision)],
        }
    }

    fn leaf(&self, leaf: u16, decision: &Decision) -> Vec<String> {
        match decision.nodes.get(&leaf) {
            Some(NodeNote::Proposed(Some(own), bars)) if bars.is_empty() => {
                vec![self.contest(*own, decision)]
            }
            Some(NodeNote::Proposed(_, bars)) => bars.clone(),
            _ => vec![self.unreached(leaf, decision)],
        }
    }

    /// Why an action that was proposed, and was free to start, did not.
    fn contest(&self, own: Proposal, decision: &Decision) -> String {
        let Some((best, obstacle)) = decision.considered else { return ended(decision) };
        let named =
            |proposal: Proposal| format!("`{}` ({})", self.action_name(proposal.action), rank(proposal));
        let proposed = format!("It was proposed ({})", rank(own));
        if best.action != own.action {
            if let Some(steps) = self.commitment_of(best, decision).filter(|_| !best.beats(own)) {
                let (next, steps) = (self.action_name(best.action), label(self.mob.manifest, steps));
                return format!(
                    "{proposed}, but `{next}` is next in the {steps}, and yields only to an emergency."
                );
            }
            let tie = if best.beats(own) { "" } else { " A tie goes to the earlier one." };
            return format!("{proposed}, and lost to {}.{tie}", named(best));
        }
        let Some(running) = obstacle.filter(|running| running.action != own.action) else {
            return ended(decision);
        };
        let rule = match running.category {
            Category::Normal => "yields only to a higher priority, an emergency or a new goal",
            Category::Locked => "holds the lock, and yields only to an emergency",
            Category::Emergency => "yields only to an emergency of higher priority",
        };
        format!("{proposed}, but the running {} {rule}.", named(running))
    }

    /// The steps that commit, if a proposal is for any of them but the first.
    fn commitment_of(&self, proposal: Proposal, decision: &Decision) -> Option<u16> {
        let tree = &self.mob.manifest.tree;
        let is_early = |node: &u16| !matches!(decision.nodes.get(node), Some(NodeNote::Step(1..)));
        tree.lineage(proposal.leaf?)
            .skip_while(is_early)
            .find(|&node| tree.nodes[usize::from(node)].commits())
    }

    /// Each `steps` node from `top` down to `node`, with the step that leads there.
    fn steps_between(&self, top: u16, node: u16) -> Vec<(u16, usize)> {
        let tree = &self.mob.manifest.tree;
        let pairs = tree.lineage(node).zip(tree.lineage(node).skip(1)).take_while(|&(child, _)| child != top);
        let steps =
            pairs.filter(|&(_, parent)| tree.step_count(parent).is_some()).filter_map(|(child, parent)| {
                Some((parent, tree.nodes[usize::from(parent)].children.iter().position(|&it| it == child)?))
            });
        Vec::from_iter(steps).into_iter().rev().collect()
    }

    /// For a node under committed steps that are at another step. They go on even if a condition above them fails.
    fn awaited(&self, steps: &[(u16, usize)]) -> Option<String> {
        let mut begun = steps.iter().skip_while(|&&(node, _)| !is_committed(&self.mob, node));
        let &(node, place) = begun.find(|&&(node, place)| self.mob.mind().step_of(node) != place)?;
        let at = at_step(place, &label(self.mob.manifest, node), self.mob.mind().step_of(node));
        Some(format!("{at} They go on to their end, whatever is above them."))
    }

    /// For a node under steps that a failed condition has cut off before they came to it.
    fn cut_short(&self, steps: &[(u16, usize)]) -> Option<String> {
        let tree = &self.mob.manifest.tree;
        let mut plain = steps.iter().take_while(|&&(node, _)| !tree.nodes[usize::from(node)].commits());
        plain.find_map(|&(node, place)| {
            let (tick, step) = self.thoughts.steps.get(&node).filter(|&&(_, step)| step < place)?;
            Some(format!(
                " It is under step {} of the {}, last reached at step {} on tick {tick}. They do not commit, so the \
                 condition must hold before each.",
                place + 1,
                label(self.mob.manifest, node),
                step + 1
            ))
        })
    }

    /// Names the node above this one that kept the tree's walk from reaching it.
    fn unreached(&self, node: u16, decision: &Decision) -> String {
        let (manifest, tree) = (self.mob.manifest, &self.mob.manifest.tree);
        let below =
            tree.lineage(node).take_while(|node| !decision.nodes.contains_key(node)).last().unwrap_or(node);
        let unheard = || explain::unheard(self.brain, tree.nodes[usize::from(below)].part);
        let Some(turning) = tree.lineage(below).nth(1) else { return unheard() };
        let steps = self.steps_between(below, node);
        if let Some(awaited) = self.awaited(&steps) {
            return awaited;
        }
        let (name, parent) = (label(manifest, turning), &tree.nodes[usize::from(turning)]);
        let place = parent.children.iter().position(|&child| child == below).unwrap_or(0);
        let proposer = decision.nodes.iter().find_map(|(&leaf, note)| match note {
            NodeNote::Proposed(Some(it), bars) if bars.is_empty() => {
                tree.lineage(leaf).any(|node| parent.children[..place].contains(&node)).then_some(it.action)
            }
            _ => None,
        });
        match (decision.nodes.get(&turning), &parent.kind, proposer) {
            (Some(NodeNote::Tested(false, found)), ..) => {
                format!(
                    "The condition “{name}” failed: {found}.{}",
                    self.cut_short(&steps).unwrap_or_default()
                )
            }
            (Some(NodeNote::Step(step)), ..) if *step != place => at_step(place, &name, *step),
            (_, NodeKind::Fallback, Some(action)) => {
                format!(
                    "The {name} stopped at an earlier branch, which proposed `{}`.",
                    self.action_name(action)
                )
            }
            _ => unheard(),
        }
    }

    fn custom_node(&self, node: u16, decision: &Decision) -> String {
        let name = label(self.mob.manifest, node);
        match decision.nodes.get(&node) {
            Some(NodeNote::Proposed(Some(other), _)) => {
                format!("The {name} proposed `{}` instead.", self.action_name(other.action))
            }
            Some(_) => format!("The {name} proposed nothing."),
            None => format!("The {name} was not asked. {}", self.unreached(node, decision)),
        }
    }

    fn custom_action(&self, action: u16, decision: &Decision) -> String {
        let (running, name) = (self.mob.running(), self.action_name(action));
        let Some(custom_state) = running.find(action).and_then(|index| running[index].custom_state.as_ref())
        else {
            let causes = self.direct(action, decision).join(" ");
            return format!("`{name}` can delegate to it, but is not running. {causes}")
                .trim_end()
                .to_owned();
        };
        match &custom_state.delegate {
            Some((other, _)) => format!("`{name}` delegates to `{}` instead.", self.action_name(*other)),
            None => format!("`{name}` is running, and delegates to nothing."),
        }
    }
}

fn proposed(decision: &Decision, node: u16) -> Option<u16> {
    if let NodeNote::Proposed(proposal, _) = decision.nodes.get(&node)? {
        Some((*proposal)?.action)
    } else {
        None
    }
}

fn at_step(place: usize, steps: &str, step: usize) -> String {
    format!("It is under step {} of the {steps}, which is at step {}.", place + 1, step + 1)
}

fn ended(decision: &Decision) -> String {
    format!("Nothing was in its way on tick {}, and it has ended since.", decision.tick)
}
