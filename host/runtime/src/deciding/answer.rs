//! Checks the answers in a guest's reply, and reads them one mob at a time.

use super::effects::Effect;
use crate::brain::Brain;
use crate::manifest::{Callback, Category, MAX_PRIORITY};
use crate::sandbox::{Export, Reply};
use crate::store::{Candidate, Row, Rows};
use crate::types::Outcome;

/// What a callback said of a batch. It has been checked.
pub(super) struct Answers<'a> {
    pub rows: Rows,
    /// The same rows, in the order of the batch.
    pub list: &'a [u8],
    pub cells: &'a [u32],
    /// Each with its index in the batch, in order.
    pub effects: &'a [(usize, Effect<'a>)],
    /// What the callback's own indices of actions are in the whole brain.
    pub actions: &'a [u16],
}

impl<'a> Answers<'a> {
    /// Those for whom a test holds.
    pub fn yes(&self) -> Rows {
        let mut cells = self.cells.iter();
        if self.cells.contains(&1) { self.rows.filter(|_| cells.next() == Some(&1)) } else { Rows::NONE }
    }

    #[inline]
    pub fn each(&self) -> impl Iterator<Item = (Row, Answer<'a>)> {
        let (mobs, mut rest) = (self.list.len(), self.effects);
        self.list.iter().enumerate().map(move |(index, &row)| {
            let effects;
            (effects, rest) = rest.split_at(rest.iter().take_while(|(owner, _)| *owner == index).count());
            let cell = |column: usize| self.cells.get(column * mobs + index).copied().unwrap_or(0);
            (row.into(), Answer { cells: [cell(0), cell(1), cell(2)], effects, actions: self.actions })
        })
    }
}

/// What it said of one mob.
#[derive(Default)]
pub(super) struct Answer<'a> {
    cells: [u32; 3],
    effects: &'a [(usize, Effect<'a>)],
    actions: &'a [u16],
}

impl<'a> Answer<'a> {
    #[inline]
    fn action(&self, cell: u32) -> Option<u16> {
        Some(self.actions[cell.checked_sub(1)? as usize])
    }

    /// An action, with the priority and category that replace its own.
    #[inline]
    pub fn choice(&self) -> Option<(u16, Option<u32>, Option<Category>)> {
        let [action, priority, category] = self.cells;
        let category = category.checked_sub(1).map(|category| Category::NAMED[category as usize].1);
        Some((self.action(action)?, priority.checked_sub(1), category))
    }

    /// What a custom action's tick came to, and the action that it delegates to.
    pub fn step(&self) -> (Outcome, Option<u16>) {
        (Outcome::from_code(self.cells[0]).unwrap_or(Outcome::Running), self.action(self.cells[1]))
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate<'a>> + use<'a> {
        self.effects
            .iter()
            .filter_map(|(_, effect)| if let Effect::Offer(plan) = effect { Some(*plan) } else { None })
    }
}

pub(super) fn check_answers(
    reply: &Reply,
    callback: &Callback,
    mobs: usize,
    brain: &Brain,
) -> Result<(), String> {
    let (export, actions) = (callback.export, &callback.local_indices(brain.manifest()).actions);
    let node_columns = [("action", actions.len() as u32), ("priority", MAX_PRIORITY + 1), ("category", 3)];
    let step_columns = [("outcome", u32::MAX), ("delegate", actions.len() as u32)];
    let columns: &[(&str, u32)] = match export {
        Export::Actions => &step_columns,
        Export::Nodes => &node_columns,
        Export::Predicates | Export::Probes => &[("truth value", 1)],
        _ => &[],
    };
    if reply.answers.len() != columns.len() * mobs {
        return Err(format!(
            "it gave {} answers where {} were due",
            reply.answers.len(),
            columns.len() * mobs
        ));
    }
    for ((what, most), column) in columns.iter().zip(reply.answers.chunks(mobs)) {
        // The greatest is found with vector instructions, and the first would not be.
        let wrong = column.iter().copied().fold(0, u32::max);
        if wrong > *most {
            return Err(format!("its answer for the {what} is {wrong}, out of the range 0 to {most}"));
        }
    }
    if export == Export::Actions { check_steps(reply.answers.split_at(mobs), actions, brain) } else { Ok(()) }
}

fn check_steps(
    (outcomes, delegates): (&[u32], &[u32]),
    actions: &[u16],
    brain: &Brain,
) -> Result<(), String> {
    if let Some(code) = outcomes.iter().find(|&&code| Outcome::from_code(code).is_none()) {
        return Err(format!("{code} is not an outcome"));
    }
    let mut delegates = delegates.iter().filter_map(|cell| Some(actions[cell.checked_sub(1)? as usize]));
    let custom = delegates.find(|&delegate| brain.action(delegate).as_custom().is_some());
    match custom.map(|custom| &brain.manifest().actions[usize::from(custom)].name) {
        Some(name) => Err(format!("it delegates to `{name}`, which is not a built-in action")),
        None => Ok(()),
    }
}
