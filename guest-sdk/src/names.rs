//! Finds things by name without comparing letters, which is dear under fuel.

use crate::value::Type;

/// Stands for a name. That of a constant is worked out when the brain is compiled.
///
/// Names with the same hash count as the same. With 64 bits, two of a brain's do not share one by accident.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameHash(u64);

impl NameHash {
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    #[inline(always)]
    pub const fn of(name: &str) -> Self {
        Self(1).prefixed(name)
    }

    /// The hash of `prefix` and this name joined. Letters go in from the last, so that this needs only the prefix.
    #[inline(always)]
    pub const fn prefixed(mut self, prefix: &str) -> Self {
        let mut rest = prefix.as_bytes();
        while let [before @ .., last] = rest {
            (self, rest) = (self.mix(*last as u64), before);
        }
        self
    }

    /// Tells this name, holding this type, from the same name holding another.
    #[inline(always)]
    pub const fn holding(self, holds: Type) -> Self {
        self.mix(256 + holds as u64)
    }

    #[inline(always)]
    const fn mix(self, more: u64) -> Self {
        Self(self.0.wrapping_add(more).wrapping_mul(Self::MULTIPLIER))
    }

    /// One bit of 64, for a quick test of whether it may be in a set.
    #[inline(always)]
    pub const fn bit(self) -> u64 {
        1 << (self.0 >> 58)
    }

    #[inline(always)]
    const fn slot(self) -> usize {
        (self.0 >> 56) as usize
    }
}

/// A small map from names to `T`s. Of two entries with one name, the first counts.
pub struct NameTable<T> {
    /// For each slot, the first entry that falls in it.
    slots: [u8; 256],
    entries: Vec<(NameHash, T)>,
}

impl<T> Default for NameTable<T> {
    fn default() -> Self {
        Self { slots: [u8::MAX; 256], entries: Vec::new() }
    }
}

impl<T: Copy> NameTable<T> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn insert(&mut self, name: NameHash, value: T) {
        let slot = &mut self.slots[name.slot()];
        *slot = (*slot).min(u8::try_from(self.entries.len()).unwrap_or(u8::MAX));
        self.entries.push((name, value));
    }

    /// One look, with no loop. It misses a name whose slot an earlier one took.
    #[inline(always)]
    pub fn peek(&self, name: NameHash) -> Option<T> {
        let &(found, value) = self.entries.get(usize::from(self.slots[name.slot()]))?;
        (found == name).then_some(value)
    }

    #[inline(always)]
    pub fn get(&self, name: NameHash) -> Option<T> {
        self.peek(name).or_else(|| self.search(name).copied())
    }

    #[cold]
    #[inline(never)]
    fn search(&self, name: NameHash) -> Option<&T> {
        let from_slot = self.entries.get(usize::from(self.slots[name.slot()])..)?;
        from_slot.iter().find(|(found, _)| *found == name).map(|(_, value)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_hashes_the_same_however_it_is_split() {
        assert_eq!(NameHash::of("id").prefixed("@target."), NameHash::of("@target.id"));
        assert_ne!(NameHash::of("ab"), NameHash::of("ba"));
    }

    #[test]
    fn a_table_finds_every_name_when_there_are_more_than_slots() {
        let name = |number: u32| NameHash::of(&format!("key_{number}"));
        let mut table = NameTable::default();
        (0..600).for_each(|number| table.insert(name(number), number));
        for number in 0..700 {
            assert_eq!(table.get(name(number)), (number < 600).then_some(number));
        }
    }
}
