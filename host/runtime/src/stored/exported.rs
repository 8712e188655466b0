//! One mob, in terms that mean the same in any host.

use glam::DVec3;

use serde::{Deserialize, Serialize};

use super::convert::Convert;
use super::envelope::{FileError, MOB, decode};
use super::{ImportError, pick_brain, v2};
use crate::brain::Brain;
use crate::manifest::check_entry;
use crate::store::GroupName;
use crate::types::{CommandError, check_name, is_sane};

/// Well above what any limits let a mob gather.
const MAX_ENTRIES: usize = 65_536;

/// A mob on its way to another host, or to disk while its chunk is unloaded.
///
/// It has its body, its belongings, its brain's own data, its cooldowns, its persistent memories and the game's
/// facts about it; and its own parameters, its group with its seniority, and its shared keys. Its goal, actions, claims,
/// the signals that it has heard and its other memories stay behind, as does any value that is an entity.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ExportedMob {
    pub(crate) stored: v2::Mob,
}

impl ExportedMob {
    /// The centre of its feet.
    pub fn position(&self) -> DVec3 {
        self.stored.position.into()
    }

    /// The names of the brain and add-ons that it needs.
    pub fn brain_names(&self) -> impl Iterator<Item = &str> {
        self.stored.mind.iter().flat_map(|mind| &mind.builds).map(|(name, _)| &**name)
    }

    /// To arrive somewhere else. The places that it remembers do not move.
    #[must_use]
    pub fn moved_to(self, position: DVec3) -> Self {
        Self { stored: v2::Mob { position: position.into(), ..self.stored } }
    }

    /// To arrive under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { stored: v2::Mob { name: Some(name.into()), ..self.stored } }
    }

    /// Its bytes, with a magic number, a format version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        MOB.seal(&self.stored)
    }

    /// Reads what [`Self::to_bytes`] gave.
    ///
    /// # Errors
    /// If the bytes are cut, altered, of another kind or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let mob = Self { stored: decode(MOB.open(bytes)?.1)? };
        mob.check().map_err(FileError::Corrupt)?;
        Ok(mob)
    }

    /// None if it has no brain. A mob that came through serde has not been checked yet.
    pub(crate) fn pick_brain(&self, brains: &[Brain]) -> Result<Option<Brain>, ImportError> {
        self.check().map_err(CommandError::BadValue)?;
        Ok(self.stored.mind.as_ref().map(|mind| pick_brain(&mind.builds, &[], brains)).transpose()?)
    }

    pub(super) fn extras(&self) -> Result<v2::MobExtras, String> {
        let packed = self.stored.facts.iter().find(|(name, _)| **name == *v2::EXTRAS_FACT);
        let Some((_, v2::Value::Bytes(bytes))) = packed else { return Ok(v2::MobExtras::default()) };
        let is_sound = |carried: &v2::MobExtras| {
            carried.group.clone().is_none_or(|(name, _)| Convert::<GroupName>::convert(name).is_valid())
        };
        decode(bytes)
            .ok()
            .filter(is_sound)
            .ok_or_else(|| "its parameters or its group make no sense".to_owned())
    }

    /// Stored bytes may hold anything. Names of the content are checked on arrival.
    pub(crate) fn check(&self) -> Result<(), String> {
        let mob = &self.stored;
        let is_whole =
            is_sane(mob.velocity.into()) && is_sane(mob.facing.into()) && mob.max_health.is_finite();
        if !is_whole || mob.max_health < mob.health || mob.facts.len() > MAX_ENTRIES {
            return Err("its body makes no sense".to_owned());
        }
        let Some(mind) = &mob.mind else { return Ok(()) };
        if mind.builds.is_empty() || mind.memories.len().max(mind.cooldowns.len()) > MAX_ENTRIES {
            return Err("its mind makes no sense".to_owned());
        }
        self.brain_names().try_for_each(check_name).and(self.extras())?;
        mind.memories.iter().try_for_each(|it| {
            check_entry(&it.key, &it.value.clone().convert()).map_err(|why| why.to_string())
        })
    }
}
