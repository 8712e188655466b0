//! What passes between the host and a game that has bodies or verbs of its own.

mod foresight;
mod intents;
mod reports;
mod requests;
mod verb_names;

pub(crate) use self::foresight::{blend, foresee, keep_bodies};
pub(crate) use self::intents::{Intents, act_of, interaction_of};
pub(crate) use self::reports::{check_body, take_bodies, take_equipment};
pub use self::requests::Waiting;
pub(crate) use self::requests::{GameAnswer, VerbRequests};
pub(crate) use self::verb_names::VerbNames;
