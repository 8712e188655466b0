//! The blackboard keys and cooldowns that have slots under one brain, and the other names that it can read.

use std::collections::BTreeMap;

use super::facts::is_reserved;
use super::parameter::{PARAM_PREFIX, Parameter};
use super::properties::Properties;
use crate::types::{CommandError, Item, Name, Value, ValueType, check_name, quoted, unknown};

/// The slots of the keys that the host keeps, and that a brain or the game may write too.
pub(crate) mod slot {
    pub const TARGET: u16 = 0;
    pub const LAST_KNOWN_TARGET_POS: u16 = 1;
    pub const LAST_SEEN_POS: u16 = 2;
    pub const LAST_SEEN_VELOCITY: u16 = 3;
    pub const LAST_SEEN_TICK: u16 = 4;
    pub const DESTINATION: u16 = 5;
}

/// Past this many, a cooldown is kept by name. It bounds the columns that a page counts down.
const MAX_COOLDOWN_SLOTS: usize = 512;

/// Of the keys that are shared, and of those that are public. Each is copied when it changes.
const MAX_COPIED_KEYS: usize = 16;

pub(crate) const HOST_KEYS: [(&str, ValueType); 6] = [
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
    cooldowns: BTreeMap<Name, u16>,
    /// The slots that a mob keeps when it leaves its host.
    pub persistent: Vec<u16>,
    /// Those that a group has in common, and those that other mobs can read.
    pub shared: Vec<u16>,
    pub public: Vec<u16>,
    /// The facts that the brain needs of the game.
    pub game_facts: BTreeMap<Name, ValueType>,
    pub parameters: Vec<Parameter>,
    /// Those that it hears.
    pub signals: Vec<Name>,
}

impl Default for Keys {
    fn default() -> Self {
        let slots: Vec<(Name, ValueType)> =
            HOST_KEYS.iter().map(|&(name, holds)| (name.into(), holds)).collect();
        let by_name = slots.iter().map(|(name, _)| name.clone()).zip(0..).collect();
        let (cooldowns, persistent, shared, public, game_facts, parameters, signals) = Default::default();
        Self { by_name, slots, cooldowns, persistent, shared, public, game_facts, parameters, signals }
    }
}

impl Keys {
    /// Takes one item of the section `key`.
    pub fn parse(&mut self, props: &mut Properties) -> Result<(), String> {
        let holds = props.choice("type", &ValueType::NAMED, None)?;
        let slot = self.declare(props.name(), holds)?;
        self.persistent.extend(props.flag("persistent", false)?.then_some(slot));
        for (mark, marked) in [("shared", &mut self.shared), ("public", &mut self.public)] {
            if !props.flag(mark, false)? {
                continue;
            } else if holds == ValueType::Bytes || usize::from(slot) < HOST_KEYS.len() {
                return Err(format!("a key that holds bytes, or that every mob has, cannot be {mark}"));
            } else if marked.len() == MAX_COPIED_KEYS {
                return Err(format!("at most {MAX_COPIED_KEYS} keys can be {mark}"));
            }
            marked.push(slot);
        }
        Ok(())
    }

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
        if is_reserved(name) {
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

    pub fn shared_slot(&self, name: &str) -> Option<u16> {
        self.slot(name).filter(|&slot| self.is_shared(slot))
    }

    #[inline]
    pub fn is_shared(&self, slot: u16) -> bool {
        !self.shared.is_empty() && self.shared.contains(&slot)
    }

    /// For the host's own ways to fill a key, which know nothing of groups.
    pub fn check_is_own(&self, slot: u16) -> Result<u16, String> {
        if self.is_shared(slot) {
            return Err(format!(
                "the key {} is shared, so only a plain write can set it",
                quoted(self.describe(slot).0)
            ));
        }
        Ok(slot)
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| *parameter.name == *name)
    }

    pub fn parameter_index(&self, name: &str) -> Result<u16, String> {
        let names = || self.parameters.iter().map(|parameter| &*parameter.name);
        let index =
            names().position(|known| known == name).ok_or_else(|| unknown("parameter", name, names()))?;
        Ok(index as u16)
    }

    /// Gives slots to the cooldowns that a description names, and returns their names in order. Each action's
    /// comes first, so its slot is the action's own index.
    pub fn declare_cooldowns(&mut self, items: &[Item]) -> Vec<Name> {
        let actions = items.iter().filter(|item| item.section == "action").map(|item| item.name.as_str());
        let named = items.iter().flat_map(|item| &item.properties).filter_map(|(key, value)| match value {
            Value::Text(name) if key == "cooldown" && !name.starts_with(PARAM_PREFIX) => Some(name.as_str()),
            Value::Text(fact) => fact.strip_prefix("@cooldown."),
            _ => None,
        });
        let mut names: Vec<Name> = Vec::new();
        for name in actions.chain(named) {
            if names.len() < MAX_COOLDOWN_SLOTS && !self.cooldowns.contains_key(name) {
                self.cooldowns.insert(name.into(), names.len() as u16);
                names.push(name.into());
            }
        }
        names
    }

    pub fn cooldown<'a>(&self, name: &'a str) -> KeyRef<'a> {
        self.cooldowns.get(name).map_or(KeyRef::Loose(name), |&slot| KeyRef::Slot(slot))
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

/// A key or a cooldown: by its slot if the brain gives it one, and otherwise by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyRef<'a> {
    Slot(u16),
    Loose(&'a str),
}

impl KeyRef<'_> {
    pub fn slot(self) -> Option<u16> {
        if let Self::Slot(slot) = self { Some(slot) } else { None }
    }

    pub fn weight(self) -> usize {
        if let Self::Loose(name) = self { name.len() } else { 0 }
    }
}

/// Checks that the game may write this entry to a blackboard.
///
/// # Errors
/// If only the host writes that key, or the value is of the wrong type, not finite or over 4 MiB.
pub fn check_entry(key: &str, value: &Value) -> Result<(), CommandError> {
    let holds = value.borrowed().holds();
    Keys::check_write(key, Some(holds))
        .and_then(|()| value.check_as(holds, key))
        .map_err(CommandError::BadValue)
}
