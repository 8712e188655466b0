//! Paths through air and water, for bodies that need no floor.
//!
//! A `medium` says where a body can be. `spans` cut it into upright stretches, so that the open sky is one node for
//! each column and not one for each block. A `search` runs over spans and `smoothing` straightens what it finds. A
//! `glider` follows the result, and a `pilot` picks the follower that suits the body.

mod amphibian;
mod escape;
mod glider;
mod goal;
mod medium;
mod pilot;
mod places;
mod search;
mod smoothing;
mod spans;

pub(super) use goal::straight_line;
pub(crate) use medium::Medium;
pub use pilot::Pilot;
pub(super) use search::Search;

use super::Mover;
use crate::Locomotion;

/// Whether a mover's paths are searched here. An amphibious one is searched as a walker is.
#[inline]
pub(super) fn searches_for(mover: &Mover) -> bool {
    matches!(mover.locomotion, Locomotion::Fly | Locomotion::Swim)
}
