//! The records of `wit/brain.wit`. wasmtime checks them against each component that is loaded.

use glam::DVec3;
use wasmtime::component::{ComponentType, Lift, Lower};

use crate::types::{self, EntityId};

#[derive(ComponentType, Lift, Lower, Clone, Copy)]
#[component(record)]
pub(super) struct Vec3 {
    x: f64,
    y: f64,
    z: f64,
}

#[derive(ComponentType, Lift, Lower)]
#[component(variant)]
pub(super) enum Value {
    #[component(name = "boolean")]
    Bool(bool),
    #[component(name = "integer")]
    Integer(i64),
    #[component(name = "number")]
    Number(f64),
    #[component(name = "text")]
    Text(String),
    #[component(name = "position")]
    Position(Vec3),
    #[component(name = "entity")]
    Entity(u64),
    #[component(name = "bytes")]
    Bytes(Vec<u8>),
}

#[derive(ComponentType, Lower, Default)]
#[component(record)]
#[doc(hidden)]
pub struct Batch {
    pub tick: u64,
    pub mobs: u32,
    pub present: Vec<u64>,
    pub numbers: Vec<f64>,
    pub integers: Vec<u64>,
    pub bytes: Vec<u8>,
}

#[derive(ComponentType, Lift)]
#[component(record)]
#[doc(hidden)]
pub struct Reply {
    pub answers: Vec<u32>,
    pub integers: Vec<u64>,
    pub numbers: Vec<f64>,
    pub bytes: Vec<u8>,
}

#[derive(ComponentType, Lift, Lower, Default)]
#[component(record)]
pub(crate) struct Blobs {
    pub lengths: Vec<u32>,
    pub bytes: Vec<u8>,
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(super) struct Property {
    key: String,
    value: Value,
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(super) struct Item {
    section: String,
    name: String,
    properties: Vec<Property>,
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(super) struct Description {
    name: String,
    version: String,
    items: Vec<Item>,
}

#[derive(ComponentType, Lift, Clone, Copy)]
#[component(enum)]
#[repr(u8)]
#[expect(dead_code, reason = "wasmtime makes these from their discriminants")]
pub(super) enum Level {
    #[component(name = "debug")]
    Debug,
    #[component(name = "info")]
    Info,
    #[component(name = "warn")]
    Warn,
    #[component(name = "error")]
    Error,
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct Stack {
    pub name: String,
    pub count: u32,
    pub enchantment: u32,
}

impl From<DVec3> for Vec3 {
    fn from(point: DVec3) -> Self {
        Self { x: point.x, y: point.y, z: point.z }
    }
}

impl From<Level> for tracing::Level {
    fn from(level: Level) -> Self {
        [Self::DEBUG, Self::INFO, Self::WARN, Self::ERROR][level as usize]
    }
}

impl From<Vec3> for DVec3 {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Value> for types::Value {
    fn from(value: Value) -> Self {
        match value {
            Value::Bool(flag) => Self::Bool(flag),
            Value::Integer(whole) => Self::Integer(whole),
            Value::Number(number) => Self::Number(number),
            Value::Text(text) => Self::Text(text),
            Value::Position(point) => Self::Position(point.into()),
            Value::Entity(bits) => Self::Entity(EntityId::from_bits(bits)),
            Value::Bytes(bytes) => Self::Bytes(bytes),
        }
    }
}

impl From<types::Value> for Value {
    fn from(value: types::Value) -> Self {
        match value {
            types::Value::Bool(flag) => Self::Bool(flag),
            types::Value::Integer(whole) => Self::Integer(whole),
            types::Value::Number(number) => Self::Number(number),
            types::Value::Text(text) => Self::Text(text),
            types::Value::Position(point) => Self::Position(point.into()),
            types::Value::Entity(entity) => Self::Entity(entity.to_bits()),
            types::Value::Bytes(bytes) => Self::Bytes(bytes),
        }
    }
}

impl From<Description> for types::Description {
    fn from(Description { name, version, items }: Description) -> Self {
        let items = items.into_iter().map(|Item { section, name, properties }| {
            let properties =
                properties.into_iter().map(|Property { key, value }| (key, value.into())).collect();
            types::Item { section, name, properties, part: 0 }
        });
        Self { name, version, items: items.collect() }
    }
}
