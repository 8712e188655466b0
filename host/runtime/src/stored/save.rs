//! A host's whole state, to be resumed later.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::SIMULATION_VERSION;
use super::envelope::{self, FileError, SAVE};
use crate::host::{Lasting, Passing};
use crate::text::Name;
use crate::{Brain, BrainError, Host, SwapError};

/// Everything about a host between two ticks, except its brains' code and undrained events.
#[derive(Clone)]
pub struct Save {
    pub(super) lasting: Lasting,
    pub(super) passing: Passing,
}

/// `Passing` is stored as bytes, so that another version can step over it unread.
#[derive(Serialize, Deserialize)]
struct SaveFile<L> {
    lasting: L,
    simulation: u32,
    passing: Vec<u8>,
}

/// Why stored mobs cannot be given their brains again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// None of the given brains has a name that the save needs.
    #[error("it needs the brain `{0}`")]
    MissingBrain(String),
    /// A brain cannot take over the mobs that were saved under its name.
    #[error("the brain `{name}` cannot take the saved mobs: {cause}")]
    Brain {
        /// The brain's name.
        name: String,
        /// What a swap to it would have said.
        cause: SwapError,
    },
}

impl Save {
    /// The tick that runs next.
    pub fn tick(&self) -> u64 {
        self.lasting.tick
    }

    /// The names of the brains and add-ons that it needs.
    pub fn brain_names(&self) -> impl Iterator<Item = &str> {
        let names: std::collections::BTreeSet<&str> =
            self.lasting.seats.iter().flat_map(|seat| &seat.builds).map(|(name, _)| &**name).collect();
        names.into_iter()
    }

    /// `seated` has the brain of each of its seats.
    pub(crate) fn restore(self, seated: &[Brain]) -> Result<Host, ResumeError> {
        Host::restore(self.lasting, self.passing, &Vec::from_iter(seated))
    }

    /// The bytes of a save file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let passing = envelope::encode(&self.passing);
        SAVE.seal(&SaveFile { lasting: &self.lasting, simulation: SIMULATION_VERSION, passing })
    }

    /// Reads the bytes of a save file.
    ///
    /// # Errors
    /// If they are cut, altered, of another kind or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let SaveFile::<Lasting> { lasting, simulation, passing } = SAVE.open(bytes)?;
        lasting.check().map_err(FileError::Corrupt)?;
        let passing =
            if simulation == SIMULATION_VERSION { envelope::decode(&passing)? } else { Passing::default() };
        Ok(Self { lasting, passing })
    }

    /// Writes a save file. If that fails, a file that was there before is left whole.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        envelope::write_atomically(path.as_ref(), &self.to_bytes())
    }

    /// Reads a save file.
    ///
    /// # Errors
    /// As for [`Self::from_bytes`], or if the system refuses.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::from_bytes(&SAVE.read(path.as_ref())?)
    }
}

impl Host {
    /// Takes a copy of its whole state, in mid-windup and mid-search too.
    pub fn save(&self) -> Save {
        let (lasting, passing) = self.snapshot();
        Save { lasting, passing }
    }

    /// Carries on from a save. With the same brains, the run is the one that would have been.
    ///
    /// Brains and add-ons are picked by name: the very build that was saved if it is there, and otherwise the last
    /// of that name, which takes the mobs over as in a swap.
    ///
    /// # Errors
    /// If a brain is missing, or a swap to it would be refused.
    pub fn resume(save: Save, brains: &[Brain]) -> Result<Self, ResumeError> {
        let picked = save.lasting.seats.iter().map(|seat| pick_brain(&seat.builds, brains));
        let picked: Vec<Brain> = picked.collect::<Result<_, _>>()?;
        Self::restore(save.lasting, save.passing, &Vec::from_iter(&picked))
    }
}

/// Puts together the brain and add-ons of these names and fingerprints. There is at least one.
pub(crate) fn pick_brain(builds: &[(Name, u128)], brains: &[Brain]) -> Result<Brain, ResumeError> {
    let pick = |(name, fingerprint): &(Name, u128)| {
        let named = brains.iter().flat_map(Brain::parts).filter(|brain| brain.name() == &**name);
        let best = named.max_by_key(|brain| brain.fingerprint() == *fingerprint);
        best.ok_or_else(|| ResumeError::MissingBrain(name.to_string()))
    };
    let (base, add_ons) = (pick(&builds[0])?, builds[1..].iter().map(pick).collect::<Result<Vec<_>, _>>()?);
    let refuse = |cause: BrainError| ResumeError::Brain { name: base.name().to_owned(), cause: cause.into() };
    base.bare().with_add_ons(add_ons).map_err(refuse)
}
