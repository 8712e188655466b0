//! Checks the answers in a guest's reply, and reads them one mob at a time.

use super::effects::Effect;
use crate::Manifest;
use crate::actions::Outcome;
use crate::manifest::{Callback, MAX_PRIORITY};
use crate::mind::{Candidate, Category};
use crate::sandbox::{Export, Reply};

/// What a callback said of one mob. It has been checked.
#[derive(Default)]
pub(super) struct Answer<'a> {
    pub cells: [u32; 3],
    pub effects: &'a [(usize, Effect<'a>)],
}

impl<'a> Answer<'a> {
    pub fn holds(&self) -> bool {
        self.cells[0] == 1
    }

    /// An action, with the priority and category that replace its own.
    pub fn choice(&self) -> Option<(u16, Option<u32>, Option<Category>)> {
        let [action, priority, category] = self.cells.map(|cell| cell.checked_sub(1));
        Some((action? as u16, priority, category.map(|category| Category::NAMED[category as usize].1)))
    }

    /// What a custom action's tick came to, and the action that it delegates to.
    pub fn step(&self) -> (Outcome, Option<u16>) {
        (
            Outcome::from_code(self.cells[0]).unwrap_or(Outcome::Running),
            self.cells[1].checked_sub(1).map(|it| it as u16),
        )
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate<'a>> + use<'a> {
        self.effects
            .iter()
            .filter_map(|(_, effect)| if let Effect::Offer(plan) = effect { Some(*plan) } else { None })
    }
}

/// One mob's answers, from a reply that has been checked, with any action's index made the whole brain's.
#[inline]
pub(super) fn cells_of(
    reply: &Reply,
    index: usize,
    mobs: usize,
    callback: &Callback,
    manifest: &Manifest,
) -> [u32; 3] {
    let mut cells = [0, 1, 2].map(|column| reply.answers.get(column * mobs + index).copied().unwrap_or(0));
    let action = match callback.export {
        Export::Nodes => &mut cells[0],
        Export::Actions => &mut cells[1],
        _ => return cells,
    };
    *action = action
        .checked_sub(1)
        .map_or(0, |own| u32::from(callback.dialect(manifest).actions[own as usize]) + 1);
    cells
}

pub(super) fn check_answers(
    reply: &Reply,
    callback: &Callback,
    mobs: usize,
    manifest: &Manifest,
) -> Result<(), String> {
    let (export, actions) = (callback.export, &callback.dialect(manifest).actions);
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
        if let Some(wrong) = column.iter().find(|&cell| cell > most) {
            return Err(format!("its answer for the {what} is {wrong}, out of the range 0 to {most}"));
        }
    }
    if export == Export::Actions {
        check_steps(reply.answers.split_at(mobs), actions, manifest)
    } else {
        Ok(())
    }
}

fn check_steps(
    (outcomes, delegates): (&[u32], &[u32]),
    actions: &[u16],
    manifest: &Manifest,
) -> Result<(), String> {
    if let Some(code) = outcomes.iter().find(|&&code| Outcome::from_code(code).is_none()) {
        return Err(format!("{code} is not an outcome"));
    }
    let mut delegates = delegates
        .iter()
        .filter_map(|cell| manifest.actions.get(usize::from(actions[cell.checked_sub(1)? as usize])));
    match delegates.find(|delegate| delegate.action.as_custom().is_some()) {
        Some(delegate) => Err(format!("it delegates to `{}`, which is not a built-in action", delegate.name)),
        None => Ok(()),
    }
}
