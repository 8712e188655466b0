//! A save.

use std::collections::BTreeMap;

use mobwright_world::stored::v1::{Content, Terrain};
use serde::{Deserialize, Serialize};

use super::{Builds, Cell, EntityId, Name, Outcome, Point, Random, Reason, Value, VerbNames};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    pub config: Config,
    pub tick: u64,
    pub time_of_day: u32,
    pub content: Content,
    pub terrain: Terrain,
    pub slots: Vec<Slot>,
    pub ground: Piles,
    pub verb_names: VerbNames,
    pub facts: Vec<(Name, Value)>,
    pub arrows: Vec<Arrow>,
    pub walks: Vec<(EntityId, Point)>,
    pub groups: Vec<Group>,
    pub simulation: u32,
    /// Searches, paths and throttles. Only the same simulation version reads them.
    pub transient: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Config {
    pub seed: u64,
    pub time_of_day: u32,
    pub search_nodes: u32,
    pub search_nodes_per_mob: u32,
    pub bodies: Bodies,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Bodies {
    Host,
    Game,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub generation: u32,
    pub entity: Option<Entity>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entity {
    pub name: Name,
    pub kind: u16,
    pub body: Body,
    pub health: f64,
    pub max_health: f64,
    pub inventory: Inventory,
    pub is_crouching: bool,
    pub is_shielding: bool,
    pub claims: Vec<Cell>,
    pub burning: u32,
    pub hazard_rest: u8,
    pub last_hurt: Option<(u64, Option<EntityId>)>,
    pub facts: Vec<(Name, Value)>,
    pub asked_step: [f32; 2],
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Body {
    pub position: Point,
    pub velocity: Point,
    pub facing: Point,
    pub width: f64,
    pub height: f64,
    pub on_ground: bool,
    pub in_water: bool,
    pub on_ladder: bool,
    pub clinging: bool,
    pub bumped: bool,
    pub footing: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Inventory {
    pub equipment: [Option<ItemType>; 6],
    pub backpack: Vec<(ItemType, u32)>,
    pub version: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ItemType {
    pub item: u16,
    pub enchantment: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Piles {
    pub piles: BTreeMap<(i32, i32, u64), Pile>,
    pub dropped: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Pile {
    pub item_type: ItemType,
    pub count: u32,
    pub at: Point,
    pub dropped_by: Option<EntityId>,
    pub dropped_at: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Arrow {
    pub position: Point,
    pub velocity: Point,
    pub damage: f64,
    pub shooter: (EntityId, Name),
    pub age: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    pub builds: Builds,
    pub retry_states: Vec<RetryState>,
    pub layout: Layout,
    pub minds: Vec<Mind>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mind {
    pub id: EntityId,
    pub seed: u64,
    pub random: Random,
    pub ai: bool,
    pub thinks_every: u16,
    pub blackboard: Blackboard,
    pub cooldowns: Vec<(Name, u32)>,
    pub rests: Vec<(Name, u32)>,
    pub plan: Option<Plan>,
    pub feedback: Option<Feedback>,
    pub penalties: Vec<(Name, u64, u32)>,
    pub alarms: u64,
    pub noticed: Option<EntityId>,
    pub has_sensed: bool,
    pub running: Vec<Running>,
    pub stopped_actions: Vec<StoppedAction>,
    pub activity: Option<u16>,
    pub door_ahead: Option<(Cell, u64)>,
    pub lost_claim: Option<Cell>,
    pub steps: Vec<(u16, u16)>,
    pub hooks: Vec<u32>,
    pub next_blow: u64,
    pub fault_record: FaultRecord,
    pub add_on_fault_records: Vec<(Name, FaultRecord)>,
    pub data: Option<Vec<u8>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Running {
    pub proposal: Proposal,
    pub channels: u8,
    pub goal: Option<u16>,
    pub started: u64,
    pub state: ActionState,
    pub owns_route: bool,
    pub custom_state: Option<Box<CustomState>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CustomState {
    pub data: Option<Vec<u8>>,
    pub awaits_start: bool,
    pub due: u64,
    pub delegate: Option<(u16, ActionState)>,
    pub outcome: Outcome,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RetryState {
    pub retries: u32,
    pub is_quarantined: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub goals: Vec<Name>,
    pub keys: Vec<Name>,
    pub actions: Vec<(Name, u64)>,
    pub activities: Vec<Name>,
    pub hooks: Vec<Name>,
    pub probes: Vec<Name>,
    pub tree: u64,
    pub sensors: u64,
    pub movement: u64,
    pub data: Option<(Name, u32)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Blackboard {
    pub slots: Vec<Option<Entry>>,
    pub loose: BTreeMap<Name, Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub value: Value,
    pub written: u64,
    pub expires: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub goal: u16,
    pub score: f64,
    pub started: u64,
    pub urgency: Urgency,
    pub min_commit: u32,
    pub max_commit: u32,
    pub interruptible: bool,
    pub target: Option<EntityId>,
    pub destination: Option<Box<Point>>,
    pub reason: Name,
    pub circumstances: Circumstances,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Urgency {
    Low,
    Normal,
    High,
    Emergency,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Circumstances {
    pub target: Option<EntityId>,
    pub distance: u8,
    pub health: u8,
    pub dark: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Feedback {
    pub reason: Reason,
    pub tick: u64,
    pub position: Point,
    pub goal: Option<u16>,
    pub last_failure: Option<(Reason, u64)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub action: u16,
    pub priority: u32,
    pub category: Category,
    pub leaf: Option<u16>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Category {
    Normal,
    Locked,
    Emergency,
}

/// By the type of the action. A number is a count of ticks.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ActionState {
    Idle,
    Wander(WanderState),
    Investigate(InvestigateState),
    MoveTo,
    CrawlTo,
    Flee(FleeState),
    TimedAttack(AttackState),
    UseItem(u32),
    Swim(u32),
    LookAt(u32),
    UseBlock(Option<u32>),
    PickUp,
    Sleep(Option<u64>),
    Custom,
    Game(GameState),
    Wait(u32),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct WanderState {
    pub timer: u32,
    pub pause: u8,
    pub misses: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum InvestigateState {
    NothingToFollow,
    Walking(Point),
    Looking(u32),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FleeState {
    pub threat: Option<EntityId>,
    pub tried: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AttackState {
    pub victim: Option<EntityId>,
    pub timer: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameState {
    pub steps: u32,
    pub answer: Option<Outcome>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoppedAction {
    pub action: u16,
    pub started: u64,
    pub ending: Ending,
    pub data: Option<Vec<u8>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Ending {
    Success,
    Failure(Reason),
    Interrupted,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FaultRecord {
    pub faults: u8,
    pub held_until: u64,
}
