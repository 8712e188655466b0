//! An exported mob. The public type's serde form is this one, so the names are fixed too.

use serde::{Deserialize, Serialize};

use super::{Builds, EquipmentSlot, Name, Point, Random, Value};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mob {
    pub kind: String,
    /// None if the host had made one up, since the next host makes up the same ones.
    pub name: Option<String>,
    pub position: Point,
    pub velocity: Point,
    pub facing: Point,
    pub health: f64,
    pub max_health: f64,
    pub burning: u32,
    pub equipment: Vec<(EquipmentSlot, String)>,
    pub backpack: Vec<(String, u32)>,
    pub facts: Vec<(Name, Value)>,
    pub mind: Option<ExportedMind>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ExportedMind {
    pub builds: Builds,
    pub seed: u64,
    pub random: Random,
    pub ai: bool,
    pub cooldowns: Vec<(Name, u32)>,
    pub memories: Vec<Memory>,
    /// With the name and version of its type.
    pub data: Option<((Name, u32), Vec<u8>)>,
}

/// Its times are counted from the export, since hosts' ticks differ.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub key: Name,
    pub value: Value,
    pub age: u64,
    pub ticks_left: Option<u32>,
}
