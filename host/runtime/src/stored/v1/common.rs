//! What more than one kind of file holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) type Name = Arc<str>;

pub(crate) type Point = [f64; 3];

pub(crate) type Cell = [i32; 3];

/// The name and fingerprint of a brain, and then of each add-on.
pub(crate) type Builds = Vec<(Name, u128)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct EntityId {
    pub slot: u32,
    pub generation: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Value {
    Bool(bool),
    Integer(i64),
    Number(f64),
    Text(String),
    Position(Point),
    Entity(EntityId),
    Bytes(Vec<u8>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ValueType {
    Bool,
    Integer,
    Number,
    Text,
    Position,
    Entity,
    Bytes,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum EquipmentSlot {
    Mainhand,
    Offhand,
    Head,
    Chest,
    Legs,
    Feet,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Reason {
    NoPath,
    Stuck,
    TargetLost,
    MissingInfrastructure,
    UnsuitableConditions,
    Blocked,
    Danger,
    Cooldown,
    Precondition,
    ObstacleUnbreakable,
    NoValidPlacement,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Running,
    Blocked(Reason),
    Success,
    Failed(Reason),
}

/// A PCG32 generator.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Random {
    pub state: u64,
    pub increment: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct VerbNames {
    pub actions: BTreeSet<Name>,
    pub sensors: BTreeMap<Name, ValueType>,
    pub facts: BTreeMap<Name, ValueType>,
}
