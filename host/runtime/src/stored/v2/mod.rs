//! The files that this build writes. A type that is not defined here is as in version 1.
//!
//! To change one, define it here under the same name, and convert the old one in `upgrade.rs`.

mod social;
mod upgrade;

use mobwright_world::stored::v2::{Content, Terrain};
use serde::{Deserialize, Serialize};

pub(crate) use self::social::*;
pub(crate) use super::v1::*;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    pub config: Config,
    pub rules: Rules,
    pub tick: u64,
    pub time_of_day: u32,
    pub content: Content,
    pub terrain: Terrain,
    pub slots: Vec<Slot>,
    /// Those that the game has reported.
    pub speeds: Vec<(EntityId, f64)>,
    pub ground: Piles,
    pub verb_names: VerbNames,
    pub facts: Vec<(Name, Value)>,
    pub arrows: Vec<Arrow>,
    pub walks: Vec<(EntityId, Point)>,
    pub groups: Vec<Group>,
    pub added_brains: Vec<SavedBrain>,
    pub mob_groups: Vec<MobGroup>,
    pub signals: Vec<SentSignal>,
    pub simulation: u32,
    /// Searches, paths and throttles. Only the same simulation version reads them.
    pub transient: Vec<u8>,
}

/// By name, so that a later version can add rules.
pub(crate) type Rules = Vec<(String, f64)>;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    pub builds: Builds,
    pub terms: Vec<(Name, Terms)>,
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
    pub missed: u16,
    pub add_ons_missed: Vec<u16>,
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
    pub unreachable: Vec<Unreachable>,
    pub arrivals: Vec<Arrival>,
    pub steps: Vec<(u16, u16)>,
    pub hooks: Vec<u32>,
    pub next_blow: u64,
    pub fault_record: FaultRecord,
    pub add_on_fault_records: Vec<(Name, FaultRecord)>,
    pub data: Option<Vec<u8>>,
    pub settings: Settings,
    pub inbox: Vec<Heard>,
    pub is_woken: bool,
    pub lineage: Option<Lineage>,
    pub next_blast: u64,
    pub keeps_apart: bool,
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

/// By its shape, so that a new action seldom needs a new variant.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ActionState {
    Nothing(()),
    Timer(u32),
    LateTimer(Option<u32>),
    Since(Option<u64>),
    Wander(WanderState),
    Investigate(InvestigateState),
    Flee(FleeState),
    Attack(AttackState),
    Game(GameState),
    UseItem(UseItemState),
    Patrol(PatrolState),
    Leap(LeapState),
    Spacing(SpacingState),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FleeState {
    pub threat: Option<EntityId>,
    pub tried: u8,
    pub passed_over: bool,
    pub shelter: Shelter,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Shelter {
    Unknown,
    Asking,
    Safe(u8),
    Exposed,
    Cornered(u8),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct UseItemState {
    pub timer: u32,
    pub spots_tried: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Unreachable {
    pub who: EntityId,
    pub first: u64,
    pub last: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub action: u16,
    pub tick: u64,
    pub to: Point,
    pub at: Point,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PatrolState {
    pub next: u16,
    pub pause: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LeapState {
    pub to: [f64; 2],
    pub timer: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SpacingState {
    pub retreat: Option<FleeState>,
    pub pause: u8,
}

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

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum RecordedBrain {
    Component(RecordedComponent),
    /// A brain and its add-ons, all from earlier in the list.
    Assembly(u32, Vec<u32>),
    /// A component from earlier in the list, on other terms.
    Variation(u32, Terms),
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
    Rules(Rules),
    AddBrain(u32),
    SameStep,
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
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub speed: Option<f64>,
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
    LoadSection { section: Cell, palette: Vec<String>, blocks: Vec<u16> },
    UnloadSection { section: Cell },
    SetLight { section: Cell, sky: Vec<u8>, lamps: Vec<u8> },
    Signal(Signal),
    SetParams { who: EntityId, params: Vec<(String, Option<ParamValue>)> },
    Join { who: EntityId, group: Option<String>, brain: Option<String> },
    Unset { who: EntityId, key: String },
    RemoveItems { item: String, count: u32, at: Point },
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
    pub params: Vec<(String, ParamValue)>,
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
    Spawn { kind: String, at: Point },
    Despawn,
    Become { kind: String },
    Teleport { to: Point },
    SetBlock { at: Cell, block: String },
    Blast { radius: f64, damage: f64, breaks_blocks: bool },
}
