//! What the indices in a mind mean. Swaps and saves go by these names.

use super::keys::Keys;
use crate::types::{Name, check_name};

/// The bits of a mind's alarms below this one are the host's own probes.
pub(crate) const FIRST_GUEST_ALARM: usize = 2;

/// A signature is a hash of an item's settings, so two are equal exactly when the settings are.
#[derive(Clone, PartialEq)]
pub(crate) struct Layout {
    pub goals: Vec<Name>,
    pub keys: Vec<Name>,
    /// With each one's signature.
    pub actions: Vec<(Name, u64)>,
    /// Those that have slots. A save holds cooldowns by name, so its layout has none.
    pub cooldowns: Vec<Name>,
    pub activities: Vec<Name>,
    pub hooks: Vec<Name>,
    pub probes: Vec<Name>,
    pub tree: u64,
    pub sensors: u64,
    pub movement: u64,
    /// The name and version of the brain's own per-mob data.
    pub data: Option<(Name, u32)>,
}

impl Layout {
    /// For a layout from a save, which may hold anything.
    pub fn is_valid(&self) -> bool {
        let actions = self.actions.iter().map(|(name, _)| name);
        let names: Vec<&Name> =
            actions.chain(&self.goals).chain(&self.keys).chain(&self.hooks).chain(&self.activities).collect();
        names.len() <= 1024
            && self.probes.len() <= 64 - FIRST_GUEST_ALARM
            && names.iter().all(|name| check_name(name).is_ok())
            && Keys::default().names().enumerate().all(|(slot, name)| self.keys.get(slot) == Some(name))
    }
}
