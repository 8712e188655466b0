//! Parameters, signals, groups and offspring.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Builds, EntityId, Entry, Name, Point};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ParamValue {
    Bool(bool),
    Integer(i64),
    Number(f64),
    Text(String),
    Position(Point),
    Numbers(Vec<f64>),
    Texts(Vec<String>),
    Positions(Vec<Point>),
}

pub(crate) type Settings = Vec<(Name, ParamValue)>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub settings: Option<Settings>,
    /// A bit for each.
    pub powers: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedBrain {
    pub builds: Builds,
    pub terms: Vec<(Name, Terms)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lineage {
    pub founder: Name,
    pub limit: u64,
    pub powers: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GroupName {
    pub brain: Option<Name>,
    pub name: Name,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MobGroup {
    pub name: GroupName,
    /// Oldest first.
    pub members: Vec<(EntityId, Joining)>,
    pub keys: BTreeMap<Name, Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Joining {
    pub tick: i64,
    pub is_automatic: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Message {
    pub name: Name,
    pub sender: Option<EntityId>,
    pub brain: Option<Name>,
    pub at: Point,
    pub about: Option<EntityId>,
    pub number: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Heard {
    pub message: Message,
    pub tick: u64,
    pub since: u64,
    pub until: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SentSignal {
    pub message: Message,
    pub reach: Reach,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Reach {
    Within(f64),
    Entity(EntityId),
    Group(GroupName),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Signal {
    pub name: String,
    pub audience: Audience,
    pub by: Option<EntityId>,
    pub at: Option<Point>,
    pub about: Option<EntityId>,
    pub number: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Audience {
    Within(f64),
    Entity(EntityId),
    GroupOf(EntityId),
}

/// What an exported mob has beyond version 1. Games store that type's serde form, so it can take no new field, and
/// these travel as the bytes of a fact that no game can name. Times are counted from the export.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct MobExtras {
    pub settings: Settings,
    pub group: Option<(GroupName, Joining)>,
    pub lineage: Option<Lineage>,
    pub next_blast: u32,
    pub keeps_apart: bool,
}

pub(crate) const EXTRAS_FACT: &str = "\u{1}2";
