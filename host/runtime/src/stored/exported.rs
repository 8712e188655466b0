//! One mob, in terms that mean the same in any host.

use glam::DVec3;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::envelope::{FileError, MOB};
use crate::inventory::EquipmentSlot;
use crate::mind::Cooldowns;
use crate::text::{Name, check_name};
use crate::value::is_sane;
use crate::{Value, check_entry};

/// Well above what any limits let a mob gather.
const MAX_ENTRIES: usize = 65_536;

/// A mob on its way to another host, or to disk while its chunk is unloaded.
///
/// It has its body, its belongings, its brain's own data, its cooldowns, its persistent memories and the game's
/// facts about it. Its goal, actions, claims and other memories stay behind, as does any value that is an entity.
#[derive(Clone, Serialize, Deserialize)]
pub struct ExportedMob {
    pub(crate) kind: String,
    /// None if the host had made one up, since the next host makes up the same ones.
    pub(crate) name: Option<String>,
    pub(crate) position: DVec3,
    pub(crate) velocity: DVec3,
    pub(crate) facing: DVec3,
    pub(crate) health: f64,
    pub(crate) max_health: f64,
    pub(crate) burning: u32,
    pub(crate) equipment: Vec<(EquipmentSlot, String)>,
    pub(crate) backpack: Vec<(String, u32)>,
    pub(crate) facts: Vec<(Name, Value)>,
    pub(crate) mind: Option<ExportedMind>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ExportedMind {
    /// The name and fingerprint of the brain, and then of each add-on.
    pub builds: Vec<(Name, u128)>,
    pub seed: u64,
    pub random: Pcg32,
    pub ai: bool,
    pub cooldowns: Cooldowns,
    pub memories: Vec<Memory>,
    /// With the name and version of its type.
    pub data: Option<((Name, u32), Vec<u8>)>,
}

/// Its times are counted from the export, since hosts' ticks differ.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub key: Name,
    pub value: Value,
    pub age: u64,
    pub ticks_left: Option<u32>,
}

impl ExportedMob {
    /// The centre of its feet.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    /// The names of the brain and add-ons that it needs.
    pub fn brain_names(&self) -> impl Iterator<Item = &str> {
        self.mind.iter().flat_map(|mind| &mind.builds).map(|(name, _)| &**name)
    }

    /// To arrive somewhere else. The places that it remembers do not move.
    #[must_use]
    pub fn moved_to(self, position: DVec3) -> Self {
        Self { position, ..self }
    }

    /// To arrive under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Its bytes, with a magic number, a format version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        MOB.seal(self)
    }

    /// Reads what [`Self::to_bytes`] gave.
    ///
    /// # Errors
    /// If the bytes are cut, altered, of another kind or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let mob: Self = MOB.open(bytes)?;
        mob.check().map_err(FileError::Corrupt)?;
        Ok(mob)
    }

    /// Stored bytes may hold anything. Names of the content are checked on arrival.
    pub(crate) fn check(&self) -> Result<(), String> {
        let is_whole = is_sane(self.velocity) && is_sane(self.facing) && self.max_health.is_finite();
        if !is_whole || self.max_health < self.health || self.facts.len() > MAX_ENTRIES {
            return Err("its body makes no sense".to_owned());
        }
        let Some(mind) = &self.mind else { return Ok(()) };
        if mind.builds.is_empty() || mind.memories.len().max(mind.cooldowns.len()) > MAX_ENTRIES {
            return Err("its mind makes no sense".to_owned());
        }
        self.brain_names().try_for_each(check_name)?;
        mind.memories.iter().try_for_each(|it| check_entry(&it.key, &it.value).map_err(|why| why.to_string()))
    }
}
