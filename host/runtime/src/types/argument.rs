//! The values that events carry.

use glam::DVec3;
use serde::Serialize;

use super::event::MobRef;

/// A value of a cue, or an argument of one of the game's actions. It serialises as what it holds.
///
/// It is finite and safe to print. A brain chose it, so check its range.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Argument {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// Any number.
    Number(f64),
    /// Text, with control characters escaped.
    Text(String),
    /// A point or a direction.
    Position(DVec3),
    /// An entity, or none if it is gone.
    Entity(Option<MobRef>),
    /// Anything else. A cue has none.
    Bytes(Vec<u8>),
}
