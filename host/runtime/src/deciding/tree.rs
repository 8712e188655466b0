//! Walks a tree node by node over a whole page, so that each piece of guest code is called once.

use std::collections::BTreeMap;

use super::ask::Tested;
use super::explain;
use super::thinker::Thinker;
use crate::manifest::{Category, Channels, Manifest, NodeKind, Proposal, Test};
use crate::mob::Note;
use crate::store::{Row, Rows, Running, RunningActions};
use crate::types::ValueRef;

/// In fuel, the host's work for one mob at one node.
const NODE_PRICE: u64 = 6;

/// The best proposal so far for each row of the page.
struct Offers(Vec<Option<Proposal>>);

impl Offers {
    #[inline]
    fn offer(&mut self, row: Row, proposal: Proposal) {
        if self.0[row].is_none_or(|best| proposal.beats(best)) {
            self.0[row] = Some(proposal);
        }
    }
}

/// What one walk of the tree keeps from node to node.
struct Walk {
    /// The rows that pursue each goal.
    by_goal: Vec<Rows>,
    /// Each `steps` node, with the rows for which it is under way but whose next step proposes nothing yet.
    paused: Vec<(u16, Rows)>,
    /// Each `steps` node that commits, with the rows that have been given its next step already.
    resumed: Vec<(u16, Rows)>,
}

impl Thinker<'_> {
    /// Evaluates the tree, and lets the interrupt controller decide.
    pub fn consult_tree(&mut self) {
        if self.manifest.tree.nodes.is_empty() {
            return;
        }
        let mut offers = Offers(vec![None; self.page.len()]);
        let mut walk = Walk {
            by_goal: vec![Rows::NONE; self.manifest.goals.len()],
            paused: Vec::new(),
            resumed: Vec::new(),
        };
        for (row, plan) in self.page.plans.iter().enumerate() {
            plan.iter().for_each(|plan| walk.by_goal[usize::from(plan.goal)].insert(row));
        }
        let next_steps =
            self.manifest.tree.has_committed_steps.then(|| self.resume_committed_steps(&mut walk));
        self.evaluate(0, self.awake, &mut offers, &mut walk);
        for (offer, next_step) in offers.0.iter_mut().zip(next_steps.iter().flat_map(|steps| &steps.0)) {
            *offer = next_step.filter(|&step| offer.is_none_or(|other| !other.preempts(step))).or(*offer);
        }
        for row in self.awake {
            let Some(proposal) = offers.0[row] else { continue };
            let obstacle = obstacle_to(proposal, &self.page.running[row]);
            if self.watched == Some(row) {
                self.turn(row).note(Note::Considered(proposal, obstacle));
            }
            if obstacle.is_none() {
                let is_paused =
                    |node: u16| walk.paused.iter().any(|(it, rows)| *it == node && rows.contains(row));
                self.turn(row).start_from_tree(proposal, is_paused);
            }
        }
    }

    /// The next step of each mob that is between two steps of a sequence that commits. With none, that is over.
    fn resume_committed_steps(&mut self, walk: &mut Walk) -> Offers {
        let (tree, mut under_way) = (&self.manifest.tree, BTreeMap::<u16, Rows>::new());
        let committed_above =
            |node: u16| tree.lineage(node).filter(|&it| tree.nodes[usize::from(it)].commits()).last();
        for row in self.awake.filter(|row| self.page.running[row].of_tree().is_none()) {
            let mut steps = self.page.minds[row]
                .extras()
                .steps
                .iter()
                .filter(|(node, _)| tree.step_count(*node).is_some());
            if let Some(node) = steps.find_map(|&(node, _)| committed_above(node)) {
                under_way.entry(node).or_default().insert(row);
            }
        }
        let mut offers = Offers(vec![None; self.page.len()]);
        for (node, rows) in under_way {
            for row in self.silent_after(node, rows, &mut offers, walk) & self.awake {
                self.page.minds[row].keep_steps(|inner| tree.lineage(inner).all(|above| above != node));
            }
            walk.resumed.push((node, rows));
        }
        offers
    }

    fn evaluate(&mut self, index: u16, rows: Rows, offers: &mut Offers, walk: &mut Walk) {
        if rows.is_empty() {
            return;
        }
        let manifest = self.manifest;
        let node = &manifest.tree.nodes[usize::from(index)];
        if self.guest(node.part).budget.fuel <= 0 {
            return self.defer(node.part, rows);
        }
        let rows = if node.part > 0 { self.served_by(node.part, rows) } else { rows };
        self.guest(node.part).spend(NODE_PRICE * rows.len() as u64);
        self.note(rows, |_| Note::Reached(index));
        let is_locked = manifest.tree.has_committed_steps
            && manifest.tree.lineage(index).any(|above| manifest.tree.nodes[usize::from(above)].commits());
        let propose =
            |manifest: &Manifest, action: u16, priority: Option<u32>, category: Option<Category>| {
                let named = &manifest.actions[usize::from(action)];
                let (priority, category) =
                    (priority.unwrap_or(named.priority), category.unwrap_or(named.category));
                let category =
                    if is_locked && category == Category::Normal { Category::Locked } else { category };
                Proposal { action, priority, category, leaf: Some(index) }
            };

        match &node.kind {
            NodeKind::Action { .. } => {
                for (brain, _, rows) in self.split(rows) {
                    let own = brain.manifest();
                    let NodeKind::Action { action, priority, category } =
                        own.tree.nodes[usize::from(index)].kind
                    else {
                        continue;
                    };
                    let proposal = propose(own, action, priority, category);
                    self.note(rows, |mob| {
                        Note::Proposed(index, Some(proposal), explain::waits(&mob, action))
                    });
                    (rows - self.page.waiting_on(action)).for_each(|row| offers.offer(row, proposal));
                }
            }
            NodeKind::Custom(callback) => self.ask_each(callback, rows, |turn, answer| {
                let choice = answer
                    .choice()
                    .map(|(action, priority, category)| propose(turn.manifest, action, priority, category));
                if turn.is_watched() {
                    let waits = choice.map(|proposal| explain::waits(&turn.view(), proposal.action));
                    turn.note(Note::Proposed(index, choice, waits.unwrap_or_default()));
                }
                if let Some(proposal) = choice.filter(|proposal| turn.can_start(proposal.action)) {
                    offers.offer(turn.row, proposal);
                }
            }),
            NodeKind::Silent | NodeKind::Selector => {
                node.children.iter().for_each(|&child| self.evaluate(child, rows, offers, walk))
            }
            NodeKind::Fallback => {
                node.children
                    .iter()
                    .fold(rows, |silent, &child| self.silent_after(child, silent, offers, walk));
            }
            NodeKind::Steps { .. } => {
                let rows = walk
                    .resumed
                    .iter()
                    .filter(|(node, _)| *node == index)
                    .fold(rows, |rest, (_, done)| rest - *done);
                let mut by_step = vec![Rows::NONE; node.children.len()];
                for row in rows {
                    by_step[self.page.minds[row].step_of(index).min(node.children.len() - 1)].insert(row);
                }
                for (step, (rows, &child)) in by_step.into_iter().zip(&node.children).enumerate() {
                    self.note(rows, |_| Note::Step(index, step));
                    let silent = self.silent_after(child, rows, offers, walk);
                    walk.paused.extend((step > 0 && !silent.is_empty()).then_some((index, silent)));
                }
            }
            NodeKind::Condition { test, negate } => {
                let mut holds = self.holding(test, rows - self.tuned, walk);
                for row in rows & self.tuned {
                    let own = self.variant_of(row).map_or(manifest, |variant| variant.brain.manifest());
                    if let NodeKind::Condition { test, .. } = &own.tree.nodes[usize::from(index)].kind {
                        holds = holds | self.holding(test, Rows::from_iter([row]), walk);
                    }
                }
                let passed = if *negate { rows - holds } else { holds };
                self.note(rows, |mob| {
                    Note::Tested(index, passed.contains(mob.row), explain::finding(&mob, test))
                });
                if let Test::Has(source) | Test::IsTrue(source) = test {
                    self.guest(node.part).spend(source.price() * rows.len() as u64);
                }
                self.evaluate(node.children[0], passed, offers, walk);
            }
            NodeKind::Predicate { callback, negate } => {
                let Tested { yes, no } = self.test(callback, rows);
                let passed = if *negate { no } else { yes };
                self.note(yes | no, |mob| {
                    Note::Tested(
                        index,
                        passed.contains(mob.row),
                        format!("it answered {}", yes.contains(mob.row)),
                    )
                });
                self.evaluate(node.children[0], passed, offers, walk);
            }
        }
    }

    /// Evaluates a child, and returns the rows for which it proposed nothing.
    fn silent_after(&mut self, child: u16, rows: Rows, offers: &mut Offers, walk: &mut Walk) -> Rows {
        if rows.is_empty() {
            return rows;
        }
        let mut own = Offers(vec![None; self.page.len()]);
        self.evaluate(child, rows, &mut own, walk);
        rows.filter(|row| own.0[row].map(|proposal| offers.offer(row, proposal)).is_none())
    }

    /// The rows for which a test holds.
    fn holding(&self, test: &Test, rows: Rows, walk: &Walk) -> Rows {
        match test {
            Test::Goal(goal) => rows & walk.by_goal[usize::from(*goal)],
            Test::Has(source) => rows.filter(|row| self.view(row).read(source).is_some()),
            Test::IsTrue(source) => {
                rows.filter(|row| self.view(row).read(source) == Some(ValueRef::Bool(true)))
            }
            Test::TargetWithin(limit) => rows.filter(|row| {
                self.view(row).target().is_some_and(|target| self.bodies[row].distance_to(target) <= *limit)
            }),
            Test::HealthAtMost(limit) => rows.filter(|row| self.bodies[row].health_fraction() <= *limit),
        }
    }
}

/// The running action that keeps the tree's proposal from starting, by the interrupt controller.
#[inline]
fn obstacle_to(proposal: Proposal, running: &RunningActions) -> Option<Proposal> {
    let yields = |running: &Running| match running.channels {
        Channels::TREE => proposal.preempts(running.proposal),
        _ => running.action != proposal.action,
    };
    running.iter().find(|running| !yields(running)).map(|running| running.proposal)
}
