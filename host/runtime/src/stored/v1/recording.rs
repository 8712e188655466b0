//! A recording.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cell, EntityId, EquipmentSlot, Mob, Name, Outcome, Point, Reason, Value, VerbNames};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recording {
    pub simulation: String,
    pub brains: Vec<RecordedBrain>,
    /// A save file, and the brain of each of its groups.
    pub start: (Vec<u8>, Vec<u32>),
    /// The inputs before each tick, and what it came to.
    pub ticks: Vec<(Vec<Input>, Trace)>,
    /// The inputs after the last tick, and the hash of all state then.
    pub end: (Vec<Input>, u64),
}

/// Something that the game did. A brain is an index into the recording's list.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Input {
    Spawn(Box<Spawn>, Option<u32>),
    Command(Command),
    Swap(Who, u32),
    Attach(Who, u32),
    Detach(Who, String),
    Bodies(Vec<BodyReport>),
    Equipment(Vec<EquipmentReport>),
    VerbNames(VerbNames),
    Answer(EntityId, GameAnswer),
    Import(Box<Mob>, Option<u32>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum RecordedBrain {
    Component(RecordedComponent),
    /// A brain and its add-ons, all from earlier in the list.
    Assembly(u32, Vec<u32>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RecordedComponent {
    pub name: String,
    pub wasm: Arc<[u8]>,
    /// By name, so that a later version can add limits.
    pub limits: Vec<(String, u64)>,
}

/// A mob's goal and action, as indices into its brain's lists.
pub(crate) type Choice = (Option<u16>, Option<u16>);

/// What a tick came to. It is enough to tell the first mob that does otherwise in a replay.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trace {
    /// The choices that changed in this tick, in entity order.
    pub changes: Vec<(EntityId, Choice)>,
    /// A hash of every entity's handle, position and health.
    pub bodies: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Spawn {
    pub kind: String,
    pub at: Point,
    pub name: Option<String>,
    pub health: Option<f64>,
    pub mainhand: Option<String>,
    pub offhand: Option<String>,
    pub armor: Vec<String>,
    pub backpack: Vec<String>,
    pub blackboard: Vec<(String, Value)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Command {
    Damage { who: EntityId, amount: f64, by: Option<EntityId> },
    Teleport { who: EntityId, to: Point },
    Walk { who: EntityId, to: Point },
    Despawn { who: EntityId },
    Ignite { who: EntityId },
    Fill { from: Cell, to: Cell, block: String, items: Vec<String> },
    Set { who: EntityId, key: String, value: Value },
    SetTime { time: u32 },
    SetAi { who: EntityId, on: bool },
    Drop { item: String, count: u32, at: Point },
    SetBackpack { who: EntityId, stacks: Vec<(String, u32)> },
    SetFact { who: Option<EntityId>, name: String, value: Option<Value> },
    SetThinking { who: EntityId, every: u32 },
    Refuse { who: EntityId, what: Refused, reason: Reason },
    Perform { who: EntityId, act: Act },
    LoadChunk { chunk: [i32; 2], palette: Vec<String>, blocks: Vec<u16> },
    UnloadChunk { chunk: [i32; 2] },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Refused {
    Move,
    Act,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Act {
    Attack { target: EntityId, damage: f64 },
    Shoot { weapon: String, ammo: Option<String>, at: Point },
    Eat { item: String, from: Option<EquipmentSlot> },
    Equip { slot: EquipmentSlot, item: Option<String> },
    Drop { item: String, count: u32, towards: Point },
    Take { from: Cell, item: String, count: u32 },
    PickUp { item: String, at: Point },
    Trade { with: EntityId, slot: EquipmentSlot },
    Door { at: Cell, open: bool },
    Harvest { at: Cell },
    LieDown { at: Cell },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Who {
    Mob(EntityId),
    Brain(String),
    AddOn(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BodyReport {
    pub who: EntityId,
    pub position: Point,
    pub velocity: Point,
    pub facing: Option<Point>,
    pub health: Option<f64>,
    pub hurt_by: Option<EntityId>,
    pub on_ground: bool,
    pub clinging: bool,
    pub burning: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct EquipmentReport {
    pub who: EntityId,
    pub slot: EquipmentSlot,
    pub item: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum GameAnswer {
    Step { action: Name, steps: u32, outcome: Outcome },
    Sense { key: Name, value: Option<Value> },
}
