//! What the blackboard can hold.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::id::EntityId;

/// The value of a blackboard entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// True or false.
    Bool(bool),
    /// A whole number. It also serves where a brain expects a number.
    Integer(i64),
    /// A finite number.
    Number(f64),
    /// Text.
    Text(String),
    /// A point or a direction.
    Position(DVec3),
    /// An entity, which may be gone by now.
    Entity(EntityId),
    /// Anything else.
    Bytes(Vec<u8>),
}

/// A borrowed [`Value`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ValueRef<'a> {
    Bool(bool),
    Integer(i64),
    Number(f64),
    Text(&'a str),
    Position(DVec3),
    Entity(EntityId),
    Bytes(&'a [u8]),
}

/// Which variant of [`Value`] something holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ValueType {
    /// [`Value::Bool`]
    Bool,
    /// [`Value::Integer`]
    Integer,
    /// [`Value::Number`]
    Number,
    /// [`Value::Text`]
    Text,
    /// [`Value::Position`]
    Position,
    /// [`Value::Entity`]
    Entity,
    /// [`Value::Bytes`]
    Bytes,
}

impl ValueType {
    pub(crate) const NAMED: [(&str, Self); 7] = [
        ("bool", Self::Bool),
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("text", Self::Text),
        ("position", Self::Position),
        ("entity", Self::Entity),
        ("bytes", Self::Bytes),
    ];

    /// Its name in a manifest.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub(crate) fn serves_as(self, wanted: Self) -> bool {
        self == wanted || (self, wanted) == (Self::Integer, Self::Number)
    }
}

/// Further out than any world, and small enough that squaring a coordinate stays finite.
const MAX_COORDINATE: f64 = 1e9;

#[inline]
pub(crate) fn is_sane(point: DVec3) -> bool {
    point.is_finite() && point.abs().max_element() <= MAX_COORDINATE
}

/// The largest text or bytes that the game may give as one value.
const MAX_VALUE_BYTES: usize = 4 << 20;

impl Value {
    /// Its type.
    pub fn holds(&self) -> ValueType {
        self.borrowed().holds()
    }

    /// A number, whole or not.
    pub(crate) fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Integer(whole) => Some(whole as f64),
            _ => None,
        }
    }

    /// Checks a value that the game gives for the key, sensor or fact called `name`.
    pub(crate) fn check_as(&self, wanted: ValueType, name: &str) -> Result<(), String> {
        let borrowed = self.borrowed();
        if !borrowed.holds().serves_as(wanted) {
            Err(format!("`{name}` is of type {}, not {}", wanted.name(), borrowed.holds().name()))
        } else if borrowed.weight() > MAX_VALUE_BYTES {
            Err(format!("the value of `{name}` is over {MAX_VALUE_BYTES} bytes"))
        } else {
            borrowed.check_finite().map_err(|cause| format!("the value of `{name}`: {cause}"))
        }
    }

    #[inline]
    pub(crate) fn borrowed(&self) -> ValueRef<'_> {
        match self {
            Self::Bool(flag) => ValueRef::Bool(*flag),
            Self::Integer(whole) => ValueRef::Integer(*whole),
            Self::Number(number) => ValueRef::Number(*number),
            Self::Text(text) => ValueRef::Text(text),
            Self::Position(point) => ValueRef::Position(*point),
            Self::Entity(entity) => ValueRef::Entity(*entity),
            Self::Bytes(bytes) => ValueRef::Bytes(bytes),
        }
    }
}

impl ValueRef<'_> {
    #[inline]
    pub fn to_value(self) -> Value {
        match self {
            Self::Bool(flag) => Value::Bool(flag),
            Self::Integer(whole) => Value::Integer(whole),
            Self::Number(number) => Value::Number(number),
            Self::Text(text) => Value::Text(text.to_owned()),
            Self::Position(point) => Value::Position(point),
            Self::Entity(entity) => Value::Entity(entity),
            Self::Bytes(bytes) => Value::Bytes(bytes.to_vec()),
        }
    }

    #[inline]
    pub fn holds(self) -> ValueType {
        match self {
            Self::Bool(_) => ValueType::Bool,
            Self::Integer(_) => ValueType::Integer,
            Self::Number(_) => ValueType::Number,
            Self::Text(_) => ValueType::Text,
            Self::Position(_) => ValueType::Position,
            Self::Entity(_) => ValueType::Entity,
            Self::Bytes(_) => ValueType::Bytes,
        }
    }

    /// The bytes that it keeps beyond its entry.
    #[inline]
    pub fn weight(self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Bytes(bytes) => bytes.len(),
            _ => 0,
        }
    }

    /// Says what is wrong with a number that the host must not compute with.
    #[inline]
    pub fn check_finite(self) -> Result<(), String> {
        match self {
            Self::Number(number) if !number.is_finite() => Err(format!("{number} is not a finite number")),
            Self::Position(point) if !is_sane(point) => {
                Err(format!("{point} is not a finite position within {MAX_COORDINATE:e} blocks"))
            }
            _ => Ok(()),
        }
    }
}
