//! Walks a tree node by node over a whole group, so that each piece of guest code is called once.

use super::causes;
use super::{Attention, Row, Thinker};
use crate::manifest::{NodeKind, Test};
use crate::mind::{Note, Proposal, View};
use crate::value::Datum;

/// In fuel, the host's work for one mob at one node.
const NODE_PRICE: u64 = 4;

/// The best proposal so far for each row of the group.
struct Offers(Vec<Option<Proposal>>);

impl Offers {
    #[inline]
    fn offer(&mut self, row: Row, proposal: Proposal) {
        if self.0[row].is_none_or(|best| proposal.beats(best)) {
            self.0[row] = Some(proposal);
        }
    }
}

/// Rows whose `steps` node is under way, but whose next step proposes nothing yet.
type Paused = Vec<(Row, u16)>;

impl Thinker<'_> {
    /// Evaluates the tree, and lets the interrupt controller decide.
    pub(super) fn consult_tree(&mut self) {
        if self.brain.manifest().tree.nodes.is_empty() {
            return;
        }
        let (mut offers, mut paused) = (Offers(vec![None; self.minds.len()]), Paused::new());
        self.evaluate(0, &self.awake().collect::<Vec<Row>>(), &mut offers, &mut paused);
        paused.sort_unstable();
        for (row, proposal) in offers.0.into_iter().enumerate() {
            if let Some(proposal) = proposal.filter(|_| self.attention[row] == Attention::Awake)
                && let Some(mut turn) = self.turn(row)
            {
                turn.consider(proposal, |node| paused.binary_search(&(row, node)).is_ok());
            }
        }
    }

    fn evaluate(&mut self, index: u16, rows: &[Row], offers: &mut Offers, paused: &mut Paused) {
        if rows.is_empty() {
            return;
        }
        let manifest = self.brain.manifest();
        let node = &manifest.tree.nodes[usize::from(index)];
        if self.guest(node.part).budget.fuel <= 0 {
            return self.defer(node.part, rows);
        }
        let heard: Option<Vec<Row>> = (node.part > 0)
            .then(|| rows.iter().copied().filter(|&row| self.is_heard(node.part, row)).collect());
        let rows = heard.as_deref().unwrap_or(rows);
        self.guest(node.part).spend(NODE_PRICE * rows.len() as u64);
        self.note(rows, |_, _| Note::Reached(index));
        let propose = |action: u16, priority: Option<u32>, category| {
            let named = &manifest.actions[usize::from(action)];
            let (priority, category) =
                (priority.unwrap_or(named.priority), Option::unwrap_or(category, named.category));
            (&named.name, Proposal { action, priority, category, leaf: Some(index) })
        };
        match &node.kind {
            &NodeKind::Action { action, priority, category } => {
                let (name, proposal) = propose(action, priority, category);
                self.note(rows, |_, mob| Note::Proposed(index, Some(proposal), causes::waits(&mob, action)));
                let cooldowns: usize = rows.iter().map(|&row| self.minds[row].cooldowns.len()).sum();
                self.guest(node.part).spend(NODE_PRICE * cooldowns as u64);
                rows.iter()
                    .filter(|&&row| self.minds[row].can_start(name))
                    .for_each(|&row| offers.offer(row, proposal));
            }
            NodeKind::Custom(callback) => self.ask(callback, rows.to_vec(), &mut |turn, row, answer| {
                let choice = answer.choice().map(|(a, p, c)| propose(a, p, c));
                if turn.is_watched() {
                    let waits = choice.map(|(_, proposal)| causes::waits(&turn.view(), proposal.action));
                    turn.note(Note::Proposed(index, choice.map(|it| it.1), waits.unwrap_or_default()));
                }
                if let Some((name, proposal)) = choice
                    && turn.mind.can_start(name)
                {
                    offers.offer(row, proposal);
                }
            }),
            NodeKind::Silent | NodeKind::Selector => {
                node.children.iter().for_each(|&child| self.evaluate(child, rows, offers, paused))
            }
            NodeKind::Fallback => {
                let mut silent = rows.to_vec();
                for &child in &node.children {
                    silent = self.silent_after(child, &silent, offers, paused);
                }
            }
            NodeKind::Steps => {
                let step_of = |row: Row| self.minds[row].step_of(index).min(node.children.len() - 1);
                let mut by_step: Vec<(usize, Row)> = rows.iter().map(|&row| (step_of(row), row)).collect();
                by_step.sort_unstable();
                for together in by_step.chunk_by(|a, b| a.0 == b.0) {
                    let (step, rows): (usize, Vec<Row>) =
                        (together[0].0, together.iter().map(|it| it.1).collect());
                    self.note(&rows, |_, _| Note::Step(index, step));
                    let silent = self.silent_after(node.children[step], &rows, offers, paused);
                    paused.extend(silent.into_iter().filter(|_| step > 0).map(|row| (row, index)));
                }
            }
            NodeKind::Condition { test, negate } => {
                let passes = |&row: &Row| self.passes(test, row) != *negate;
                let passed: Vec<Row> = rows.iter().copied().filter(passes).collect();
                self.note(rows, |row, mob| {
                    Note::Tested(index, passed.contains(&row), causes::finding(&mob, test))
                });
                if let Test::Has(source) | Test::IsTrue(source) = test {
                    self.guest(node.part).spend(source.price() * rows.len() as u64);
                }
                self.evaluate(node.children[0], &passed, offers, paused);
            }
            NodeKind::Predicate { callback, negate } => {
                let mut passed = Vec::new();
                self.ask(callback, rows.to_vec(), &mut |turn, row, answer| {
                    if turn.is_watched() {
                        let found = format!("it answered {}", answer.holds());
                        turn.note(Note::Tested(index, answer.holds() != *negate, found));
                    }
                    passed.extend((answer.holds() != *negate).then_some(row))
                });
                passed.sort_unstable();
                self.evaluate(node.children[0], &passed, offers, paused);
            }
        }
    }

    /// Evaluates a child, and returns the rows for which it proposed nothing.
    fn silent_after(
        &mut self,
        child: u16,
        rows: &[Row],
        offers: &mut Offers,
        paused: &mut Paused,
    ) -> Vec<Row> {
        if rows.is_empty() {
            return Vec::new();
        }
        let mut own = Offers(vec![None; self.minds.len()]);
        self.evaluate(child, rows, &mut own, paused);
        let is_silent = |&row: &Row| own.0[row].map(|proposal| offers.offer(row, proposal)).is_none();
        rows.iter().copied().filter(is_silent).collect()
    }

    #[inline]
    fn passes(&self, test: &Test, row: Row) -> bool {
        let with_view = |holds: &dyn Fn(View) -> bool| self.view(row).is_some_and(holds);
        match test {
            Test::Goal(goal) => self.minds[row].goal() == Some(*goal),
            Test::Has(source) => with_view(&|mob| mob.read(source).is_some()),
            Test::IsTrue(source) => with_view(&|mob| mob.read(source) == Some(Datum::Bool(true))),
            Test::TargetWithin(limit) => {
                with_view(&|mob| mob.target().is_some_and(|(_, target)| mob.me.distance_to(target) <= *limit))
            }
            Test::HealthAtMost(limit) => with_view(&|mob| mob.me.health_fraction() <= *limit),
        }
    }
}
