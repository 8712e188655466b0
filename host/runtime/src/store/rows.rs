//! Sets of the rows of one page.

use std::ops::{BitAnd, BitOr, Sub};

/// The most minds in a page, and so the most mobs in one call to a brain.
pub(crate) const PAGE_ROWS: usize = 256;

const WORDS: usize = PAGE_ROWS / 64;

/// A mob's place in its page.
pub(crate) type Row = usize;

/// A bit for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows([u64; WORDS]);

impl Rows {
    pub const NONE: Self = Self([0; WORDS]);

    /// The rows below `count`.
    #[inline]
    pub fn first(count: usize) -> Self {
        let word = |index: usize| !u64::MAX.unbounded_shl(count.saturating_sub(64 * index) as u32);
        Self(std::array::from_fn(word))
    }

    #[inline]
    pub fn contains(&self, row: Row) -> bool {
        self.0[row / 64 % WORDS] >> (row % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, row: Row) {
        self.insert_if(row, true);
    }

    /// With no branch, since neighbours seldom agree.
    #[inline]
    pub fn insert_if(&mut self, row: Row, holds: bool) {
        self.0[row / 64 % WORDS] |= u64::from(holds) << (row % 64);
    }

    #[inline]
    pub fn remove(&mut self, row: Row) {
        self.0[row / 64 % WORDS] &= !(1 << (row % 64));
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn last(self) -> Option<Row> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * index + self.0[index].ilog2() as usize)
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Row)) {
        self.filter(|row| {
            visit(row);
            true
        });
    }

    /// Those that pass a test, which is put to each in order.
    #[inline(always)]
    pub fn filter(mut self, mut passes: impl FnMut(Row) -> bool) -> Self {
        for (index, word) in self.0.iter_mut().enumerate() {
            let (mut left, mut kept) = (*word, 0);
            while left != 0 {
                let bit = left.trailing_zeros();
                kept |= u64::from(passes(64 * index + bit as usize)) << bit;
                left &= left - 1;
            }
            *word = kept;
        }
        self
    }
}

macro_rules! operator {
    ($operator:ident::$name:ident = $on_words:expr) => {
        impl $operator for Rows {
            type Output = Self;

            #[inline]
            fn $name(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| $on_words(self.0[index], other.0[index])))
            }
        }
    };
}

operator!(BitAnd::bitand = u64::bitand);
operator!(BitOr::bitor = u64::bitor);
operator!(Sub::sub = |own: u64, other: u64| own & !other);

impl FromIterator<Row> for Rows {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        let mut set = Self::NONE;
        rows.into_iter().for_each(|row| set.insert(row));
        set
    }
}

pub(crate) struct RowIter {
    words: [u64; WORDS],
    /// The word being gone through, and what is left of it.
    index: usize,
    left: u64,
}

impl IntoIterator for Rows {
    type Item = Row;
    type IntoIter = RowIter;

    #[inline]
    fn into_iter(self) -> RowIter {
        RowIter { words: self.0, index: 0, left: self.0[0] }
    }
}

impl Iterator for RowIter {
    type Item = Row;

    #[inline]
    fn next(&mut self) -> Option<Row> {
        while self.left == 0 {
            self.index += 1;
            self.left = *self.words.get(self.index)?;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(64 * self.index + bit)
    }
}

/// The cell of a column that is only as long as it has needed to be. It grows to reach the row.
#[inline]
pub(super) fn cell_at<T: Clone + Default>(column: &mut Vec<T>, row: Row) -> &mut T {
    if row >= column.len() {
        grow(column, row, T::default());
    }
    &mut column[row]
}

/// The same, for a type with no default.
#[inline]
pub(super) fn cell_or<T: Copy>(column: &mut Vec<T>, row: Row, filler: T) -> &mut T {
    if row >= column.len() {
        grow(column, row, filler);
    }
    &mut column[row]
}

#[cold]
fn grow<T: Clone>(column: &mut Vec<T>, row: Row, filler: T) {
    let length = (row + 1).next_power_of_two();
    column.reserve_exact(length - column.len());
    column.resize(length, filler);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_hold_their_rows_across_words() {
        for count in [0, 1, 63, 64, 65, 255, 256] {
            assert_eq!(Vec::from_iter(Rows::first(count)), Vec::from_iter(0..count));
        }
        let (some, odd) = (Rows::from_iter([0, 63, 64, 255]), Rows::first(256).filter(|row| row % 2 == 1));
        assert_eq!(Vec::from_iter(some & odd), [63, 255]);
        assert_eq!(Vec::from_iter(some - odd), [0, 64]);
        assert_eq!(((some | odd).len(), (some - odd).last()), (130, Some(64)));
    }
}
