//! Content and terrain as saves hold them, with a module for each version of the save.
//!
//! These types are plain data and name no live type, so the live types are free to change. A released version never
//! changes. The live types convert to and from the newest, in `content/stored.rs` and `terrain/stored.rs`.

pub mod v1;
pub mod v2;

use crate::TerrainError;

/// Why a stored terrain was refused.
#[derive(Debug, thiserror::Error)]
pub enum BadTerrain {
    /// Its parts do not agree with each other.
    #[error("{0}")]
    Corrupt(&'static str),
    /// No terrain may be like this.
    #[error(transparent)]
    Invalid(#[from] TerrainError),
}
