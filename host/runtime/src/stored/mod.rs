//! Saves, recordings and exported mobs.

mod envelope;
mod exported;
mod recording;
mod replay;
mod save;

pub use self::envelope::FileError;
pub(crate) use self::envelope::{decode, encode};
pub use self::exported::ExportedMob;
pub(crate) use self::exported::{ExportedMind, Memory};
pub use self::recording::Recording;
pub(crate) use self::recording::{Input, Recorder};
pub(crate) use self::replay::Player;
pub use self::replay::{Difference, ReplayError};
pub(crate) use self::save::pick_brain;
pub use self::save::{ResumeError, Save};

/// Raise this whenever the same inputs would give another run, or the stored form of a search changes.
/// A save from another version drops its searches, and a recording from one is not verified.
const SIMULATION_VERSION: u32 = 1;
