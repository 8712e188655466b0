//! Saves, recordings and exported mobs.
//!
//! Each version of the files has types of its own, in `v1`, `v2` and so on. An old file is converted a version at
//! a time, and only the newest converts to and from the live types.

mod capture;
mod convert;
mod envelope;
mod exported;
mod player;
mod recorder;
mod recording;
mod replay;
mod restore;
mod save;
mod transfer;
mod twins;
mod v1;
mod v2;

pub(crate) use self::capture::{body_hash, state_hash, store_rules};
pub(crate) use self::convert::Convert;
pub use self::envelope::FileError;
pub(crate) use self::envelope::{decode, encode};
pub use self::exported::ExportedMob;
pub(crate) use self::player::{feed, start_replay, tick_unheard};
pub(crate) use self::recorder::{BrainList, Recorder};
pub use self::recording::Recording;
pub use self::replay::{Difference, ReplayError};
pub use self::save::Save;
pub(crate) use self::save::pick_brain;
pub use self::transfer::ImportError;
pub(crate) use self::transfer::{export_mob, import_mob};
pub(crate) use self::v2::Input;

/// Raise this whenever the same inputs would give another run, or the stored form of a search or a route changes.
/// A save from another version drops its searches, and a recording from an earlier one may differ.
const SIMULATION_VERSION: u32 = 2;
