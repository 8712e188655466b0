//! The countdowns of a page: cooldowns, rests after a failure, and the waits of hooks.
//!
//! They hold ticks left and not deadlines, because they stand still while a mob has no AI or is held back.

use thin_vec::ThinVec;

use super::rows::{Row, Rows, cell_at};
use crate::manifest::KeyRef;
use crate::types::Name;

#[derive(Clone, Default)]
struct Column {
    running: Rows,
    left: Vec<u32>,
}

/// A column for each slot that has been used.
#[derive(Clone, Default)]
pub(crate) struct Countdowns(Vec<Column>);

impl Countdowns {
    #[inline]
    pub fn running(&self, slot: u16) -> Rows {
        self.0.get(usize::from(slot)).map_or(Rows::NONE, |column| column.running)
    }

    #[inline]
    pub fn left(&self, slot: u16, row: Row) -> Option<u32> {
        let column = self.0.get(usize::from(slot))?;
        column.running.contains(row).then(|| column.left[row])
    }

    /// Those for whom it runs, and the ticks left by row. The other rows' cells mean nothing.
    #[inline]
    pub fn column(&self, slot: u16) -> (Rows, &[u32]) {
        self.0.get(usize::from(slot)).map_or((Rows::NONE, &[]), |column| (column.running, &column.left))
    }

    /// Starts one afresh, or with 0 ticks ends it.
    #[inline]
    pub fn start(&mut self, slot: u16, row: Row, ticks: u32) {
        if ticks > 0 {
            let column = cell_at(&mut self.0, slot.into());
            *cell_at(&mut column.left, row) = ticks;
            column.running.insert(row);
        } else if let Some(column) = self.0.get_mut(usize::from(slot)) {
            column.running.remove(row);
        }
    }

    pub fn count_down(&mut self, rows: Rows) {
        for Column { running, left } in self.0.iter_mut().filter(|column| !column.running.is_empty()) {
            let left = &mut left[..];
            let ended = (*running & rows).filter(|row| {
                left[row] -= 1;
                left[row] == 0
            });
            *running = *running - ended;
        }
    }

    /// The slots that are running for one mob, each with the ticks left.
    pub fn of(&self, row: Row) -> impl Iterator<Item = (u16, u32)> {
        (0..self.0.len() as u16).filter_map(move |slot| Some((slot, self.left(slot, row)?)))
    }

    pub fn clear(&mut self, row: Row) {
        self.0.iter_mut().for_each(|column| column.running.remove(row));
    }

    /// Makes new slots, each from an old one or none, and cuts what is left of each to a longest wait.
    pub fn rearrange(&mut self, sources: impl Iterator<Item = (Option<u16>, u32)>) {
        let column = |(old, longest): (Option<u16>, u32)| {
            let mut column = old.and_then(|old| self.0.get(usize::from(old))).cloned().unwrap_or_default();
            column.left.iter_mut().for_each(|left| *left = longest.min(*left));
            column
        };
        self.0 = sources.map(column).collect();
    }
}

/// Countdowns with names. A name outlasts a swap, whether or not the new brain gives it a slot.
#[derive(Clone, Default)]
pub(crate) struct Cooldowns {
    pub slots: Countdowns,
    /// By row.
    loose: Vec<ThinVec<(Name, u32)>>,
}

impl Cooldowns {
    fn loose(&self, row: Row) -> &[(Name, u32)] {
        self.loose.get(row).map_or(&[], |loose| loose)
    }

    #[inline]
    pub fn left(&self, key: KeyRef, row: Row) -> Option<u32> {
        match key {
            KeyRef::Slot(slot) => self.slots.left(slot, row),
            KeyRef::Loose(name) => self.loose(row).iter().find(|it| *it.0 == *name).map(|&(_, left)| left),
        }
    }

    /// Starts one afresh, or with 0 ticks ends it.
    pub fn start(&mut self, key: KeyRef, row: Row, ticks: u32) {
        match key {
            KeyRef::Slot(slot) => self.slots.start(slot, row, ticks),
            KeyRef::Loose(name) => {
                let loose = cell_at(&mut self.loose, row);
                loose.retain(|(running, _)| **running != *name);
                loose.extend((ticks > 0).then(|| (name.into(), ticks)));
            }
        }
    }

    pub fn count_down(&mut self, rows: Rows) {
        self.slots.count_down(rows);
        for row in rows & Rows::first(self.loose.len()) {
            self.loose[row].retain_mut(|(_, left)| {
                *left -= 1;
                *left > 0
            });
        }
    }

    /// How many are running for one mob.
    pub fn count(&self, row: Row) -> usize {
        self.slots.of(row).count() + self.loose(row).len()
    }

    /// One mob's, in order of name. `names` are those of the slots.
    pub fn get_row(&self, row: Row, names: &[Name]) -> Vec<(Name, u32)> {
        let slots = self.slots.of(row).map(|(slot, left)| (names[usize::from(slot)].clone(), left));
        let mut all: Vec<(Name, u32)> = slots.chain(self.loose(row).iter().cloned()).collect();
        all.sort_unstable();
        all
    }

    pub fn set_row(&mut self, row: Row, all: Vec<(Name, u32)>, names: &[Name]) {
        self.slots.clear(row);
        self.loose.get_mut(row).into_iter().for_each(|loose| *loose = ThinVec::new());
        for (name, left) in all.into_iter().filter(|&(_, left)| left > 0) {
            match names.iter().position(|known| *known == name) {
                Some(slot) => self.slots.start(slot as u16, row, left),
                None => cell_at(&mut self.loose, row).push((name, left)),
            }
        }
    }

    /// Moves those of so many rows from the slots of `old` to where `new` keeps them.
    pub fn rearrange(&mut self, rows: usize, old: &[Name], new: &[Name]) {
        let before = std::mem::take(self);
        (0..rows).for_each(|row| self.set_row(row, before.get_row(row, old), new));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cooldowns_follow_their_names_and_count_down_only_for_the_given_rows() {
        let [old, new] = [["a", "b"], ["c", "a"]].map(|names| names.map(Name::from));
        let mut cooldowns = Cooldowns::default();
        for row in [0, 70] {
            cooldowns.set_row(row, vec![("a".into(), 1), ("b".into(), 2), ("c".into(), 3)], &old);
        }
        cooldowns.rearrange(71, &old, &new);
        cooldowns.count_down(Rows::first(70));

        assert_eq!(cooldowns.get_row(0, &new), [("b".into(), 1), ("c".into(), 2)]);
        let keys = [KeyRef::Slot(1), KeyRef::Loose("b"), KeyRef::Slot(0)];
        assert_eq!(keys.map(|key| cooldowns.left(key, 70)), [1, 2, 3].map(Some));
    }
}
