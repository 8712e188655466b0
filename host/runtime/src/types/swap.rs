//! Whose brain a swap changes, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::brain_error::BrainError;
use super::enums::FaultKind;
use super::id::EntityId;

/// Whose brain or add-ons change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Who {
    /// One entity, which need not have had a brain.
    Mob(EntityId),
    /// Every mob that runs a brain of this name.
    Brain(String),
    /// Every mob that has an add-on of this name.
    AddOn(String),
}

/// Why a swap was refused. The old brain runs on untouched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SwapError {
    /// The handle is stale, or was never given out.
    #[error("there is no such entity")]
    NoSuchEntity,
    /// The brain names something that this world lacks, or does not go with an add-on.
    #[error(transparent)]
    Brain(#[from] BrainError),
    /// The brain declined the mobs' data, and said why.
    #[error("its migration refused the mobs' data: {0}")]
    MigrationRefused(String),
    /// The brain failed while migrating the mobs' data.
    #[error("its migration failed ({}): {message}", kind.name())]
    MigrationFault {
        /// How it failed.
        kind: FaultKind,
        /// The details.
        message: String,
    },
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
