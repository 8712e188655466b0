//! A mob's blackboard: declared keys by slot, and any others by name.

use std::collections::BTreeMap;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::facts;
use crate::text::{Name, check_name, quoted};
use crate::value::{Datum, ValueType};
use crate::{EntityId, Value};

/// The slots of the keys that the host keeps, and that a brain or the game may write too.
pub(crate) mod slot {
    pub const TARGET: u16 = 0;
    pub const LAST_KNOWN_TARGET_POS: u16 = 1;
    pub const LAST_SEEN_POS: u16 = 2;
    pub const LAST_SEEN_VELOCITY: u16 = 3;
    pub const LAST_SEEN_TICK: u16 = 4;
    pub const DESTINATION: u16 = 5;
}

const HOST_KEYS: [(&str, ValueType); 6] = [
    ("target", ValueType::Entity),
    ("last_known_target_pos", ValueType::Position),
    ("last_seen_pos", ValueType::Position),
    ("last_seen_velocity", ValueType::Position),
    ("last_seen_tick", ValueType::Integer),
    ("destination", ValueType::Position),
];

/// The keys that have slots under one brain: the host's, then those that the brain declares.
pub(crate) struct Keys {
    slots: Vec<(Name, ValueType)>,
    by_name: BTreeMap<Name, u16>,
    /// The slots that a mob keeps when it leaves its host.
    pub persistent: Vec<u16>,
    /// The facts that the brain needs of the game.
    pub game_facts: BTreeMap<Name, ValueType>,
}

impl Default for Keys {
    fn default() -> Self {
        let slots: Vec<(Name, ValueType)> =
            HOST_KEYS.iter().map(|&(name, holds)| (name.into(), holds)).collect();
        let by_name = slots.iter().map(|(name, _)| name.clone()).zip(0..).collect();
        Self { by_name, slots, persistent: Vec::new(), game_facts: BTreeMap::new() }
    }
}

impl Keys {
    pub fn declare(&mut self, name: &str, holds: ValueType) -> Result<u16, String> {
        Self::check_write(name, Some(holds))?;
        Ok(self.slot(name).unwrap_or_else(|| {
            let (slot, name) = (self.slots.len() as u16, Name::from(name));
            self.by_name.insert(name.clone(), slot);
            self.slots.push((name, holds));
            slot
        }))
    }

    /// Whether any mob's key of this name may be given a value of this type, or with none be removed.
    pub fn check_write(name: &str, holds: Option<ValueType>) -> Result<(), String> {
        check_name(name)?;
        if facts::is_reserved(name) {
            return Err(format!("{} is the host's, and can only be read", quoted(name)));
        }
        match HOST_KEYS.iter().find(|(key, _)| *key == name) {
            Some(&(_, wanted)) if holds.is_some_and(|holds| holds != wanted) => {
                Err(format!("the key `{name}` holds values of type {}", wanted.name()))
            }
            _ => Ok(()),
        }
    }

    /// Checks a value that the game gives for a key. A brain would never see one of another type than it declared.
    pub fn check_declared(&self, name: &str, value: &Value) -> Result<(), String> {
        self.slot(name).map_or(Ok(()), |slot| value.check_as(self.describe(slot).1, name))
    }

    pub fn slot(&self, name: &str) -> Option<u16> {
        self.by_name.get(name).copied()
    }

    pub fn resolve<'a>(&self, name: &'a str) -> KeyRef<'a> {
        self.slot(name).map_or(KeyRef::Loose(name), KeyRef::Slot)
    }

    pub fn describe(&self, slot: u16) -> (&str, ValueType) {
        let (name, holds) = &self.slots[usize::from(slot)];
        (name, *holds)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.slots.iter().map(|(name, _)| name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyRef<'a> {
    Slot(u16),
    Loose(&'a str),
}

impl KeyRef<'_> {
    fn weight(self) -> usize {
        if let Self::Loose(name) = self { name.len() } else { 0 }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub value: Value,
    pub written: u64,
    /// The first tick on which it is gone; 0 for never.
    pub expires: u64,
}

impl Entry {
    /// None if it never expires.
    pub fn ticks_left(&self, tick: u64) -> Option<u32> {
        (self.expires != 0).then(|| self.expires.saturating_sub(tick).try_into().unwrap_or(u32::MAX))
    }

    pub fn is_live(&self, tick: u64) -> bool {
        self.expires == 0 || tick < self.expires
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Blackboard {
    slots: Vec<Option<Entry>>,
    loose: BTreeMap<Name, Entry>,
    /// A bit for each of the first slots that is known to be empty. Goal lists ask after many absent keys
    /// on every tick, and this spares each a cache miss.
    #[serde(skip)]
    vacant: u64,
}

#[inline]
fn bit_of(slot: u16) -> u64 {
    1_u64.checked_shl(slot.into()).unwrap_or(0)
}

/// How much of its limits a blackboard takes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub entries: usize,
    pub bytes: usize,
}

impl Blackboard {
    pub fn new(slots: usize) -> Self {
        Self { slots: vec![None; slots], loose: BTreeMap::new(), vacant: u64::MAX }
    }

    #[inline]
    pub fn entry(&self, key: KeyRef, tick: u64) -> Option<&Entry> {
        let entry = match key {
            KeyRef::Slot(slot) if self.vacant & bit_of(slot) != 0 => None,
            KeyRef::Slot(slot) => self.slots[usize::from(slot)].as_ref(),
            KeyRef::Loose(name) => self.loose.get(name),
        };
        entry.filter(|entry| entry.is_live(tick))
    }

    #[inline]
    pub fn get(&self, slot: u16, tick: u64) -> Option<Datum<'_>> {
        self.entry(KeyRef::Slot(slot), tick).map(|entry| entry.value.datum())
    }

    pub fn position(&self, slot: u16, tick: u64) -> Option<DVec3> {
        if let Some(Datum::Position(point)) = self.get(slot, tick) { Some(point) } else { None }
    }

    #[inline]
    pub fn target(&self, tick: u64) -> Option<EntityId> {
        if let Some(Datum::Entity(target)) = self.get(slot::TARGET, tick) { Some(target) } else { None }
    }

    /// Ticks since the target was last seen.
    pub fn sighting_age(&self, tick: u64) -> Option<u64> {
        let Datum::Integer(seen) = self.get(slot::LAST_SEEN_TICK, tick)? else { return None };
        Some((tick as i64).saturating_sub(seen).max(0) as u64)
    }

    #[inline(always)]
    pub fn put(&mut self, slot: u16, value: Option<Value>, tick: u64) {
        if value.is_some() || self.vacant & bit_of(slot) == 0 {
            self.exchange(slot, value.map(|value| Entry { value, written: tick, expires: 0 }));
        }
    }

    /// Sets a key, or with no value removes it.
    #[inline]
    pub fn write(&mut self, key: KeyRef, value: Option<Value>, tick: u64, lifetime: Option<u32>) {
        let expires = lifetime.map_or(0, |ticks| tick + u64::from(ticks));
        let entry =
            value.filter(|_| lifetime != Some(0)).map(|value| Entry { value, written: tick, expires });
        match (key, entry) {
            (KeyRef::Slot(slot), None) if self.vacant & bit_of(slot) != 0 => {}
            (KeyRef::Slot(slot), entry) => _ = self.exchange(slot, entry),
            (KeyRef::Loose(name), Some(entry)) => _ = self.loose.insert(name.into(), entry),
            (KeyRef::Loose(name), None) => _ = self.loose.remove(name),
        }
    }

    /// Replaces a slot's entry as it is, with its times.
    #[inline(always)]
    pub fn exchange(&mut self, slot: u16, entry: Option<Entry>) -> Option<Entry> {
        self.vacant = if entry.is_some() { self.vacant & !bit_of(slot) } else { self.vacant | bit_of(slot) };
        std::mem::replace(&mut self.slots[usize::from(slot)], entry)
    }

    /// Clears each key of the brain's own that holds this point.
    pub fn forget_place(&mut self, place: DVec3, tick: u64) {
        for slot in HOST_KEYS.len() as u16..self.slots.len() as u16 {
            if self.position(slot, tick) == Some(place) {
                self.put(slot, None, tick);
            }
        }
    }

    pub fn forget_expired(&mut self, tick: u64) {
        self.slots.iter_mut().for_each(|slot| _ = slot.take_if(|entry| !entry.is_live(tick)));
        self.loose.retain(|_, entry| entry.is_live(tick));
    }

    pub fn entries(&self) -> impl Iterator<Item = (KeyRef<'_>, &Entry)> {
        let slots =
            (0..).zip(&self.slots).filter_map(|(slot, entry)| Some((KeyRef::Slot(slot), entry.as_ref()?)));
        slots.chain(self.loose.iter().map(|(name, entry)| (KeyRef::Loose(name), entry)))
    }

    /// Its size once these writes have landed, each a key and the weight of its new value.
    pub fn size_with(&self, writes: &BTreeMap<KeyRef, Option<usize>>, tick: u64) -> Size {
        let kept = self.entries().filter(|(key, entry)| entry.is_live(tick) && !writes.contains_key(key));
        let kept = kept.map(|(key, entry)| key.weight() + entry.value.datum().weight());
        let written = writes.iter().filter_map(|(key, weight)| Some(key.weight() + (*weight)?));
        kept.chain(written).fold(Size::default(), |size, bytes| Size {
            entries: size.entries + 1,
            bytes: size.bytes + bytes,
        })
    }

    /// Moves every entry from the slots of `old` to where `new` keeps it.
    pub fn rearrange(&mut self, old: &[Name], new: &[Name]) {
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        for (name, entry) in old[shared..].iter().zip(self.slots.drain(shared..)) {
            self.loose.extend(entry.map(|entry| (name.clone(), entry)));
        }
        self.slots.extend(new[shared..].iter().map(|name| self.loose.remove(name)));
        let empty = (0..).zip(&self.slots).filter(|(_, entry)| entry.is_none());
        self.vacant = empty.fold(0, |vacant, (slot, _)| vacant | bit_of(slot));
    }

    /// For a blackboard from a save, which may hold anything.
    pub fn is_valid(&self, slots: usize) -> bool {
        self.slots.len() == slots
            && self.entries().all(|(_, entry)| entry.value.datum().check_finite().is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(names: &[&str]) -> Vec<Name> {
        names.iter().map(|&name| name.into()).collect()
    }

    #[test]
    fn an_entry_knows_when_it_was_written_and_expires() {
        let mut board = Blackboard::new(0);
        board.write(KeyRef::Loose("scent"), Some(Value::Bool(true)), 10, Some(5));
        assert_eq!(board.entry(KeyRef::Loose("scent"), 14).map(|entry| entry.written), Some(10));
        assert!(board.entry(KeyRef::Loose("scent"), 15).is_none());
    }

    #[test]
    fn entries_follow_their_names_to_another_brain() {
        let mut board = Blackboard::new(2);
        board.put(0, Some(Value::Integer(1)), 0);
        board.put(1, Some(Value::Integer(2)), 0);
        board.write(KeyRef::Loose("c"), Some(Value::Integer(3)), 0, None);
        board.rearrange(&names(&["a", "b"]), &names(&["c", "d", "a"]));
        let slots = [0, 1, 2].map(|slot| board.get(slot, 0));
        assert_eq!(slots, [Some(Datum::Integer(3)), None, Some(Datum::Integer(1))]);
        assert_eq!(board.entry(KeyRef::Loose("b"), 0).map(|entry| &entry.value), Some(&Value::Integer(2)));
    }
}
