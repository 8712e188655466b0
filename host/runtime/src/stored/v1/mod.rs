//! The files of release 0.1. Never change the fields or variants here, or their order: postcard stores no names.
//!
//! A field means what its namesake in the live type does.

mod common;
mod mob;
mod recording;
mod save;

pub(crate) use self::common::*;
pub(crate) use self::mob::*;
pub(crate) use self::recording::*;
pub(crate) use self::save::*;
