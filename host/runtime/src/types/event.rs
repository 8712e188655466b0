//! What the host tells the game. Serialised, an event is one line of the event stream.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec3, IVec3};
use serde::{Serialize, Serializer};

use super::argument::Argument;
use super::enums::{Cause, FaultKind, Power, Reason, Status, Trigger, Urgency};
use super::id::EntityId;

/// Something that happened. Its text is safe to print: control characters are escaped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// The tick that was running or, between ticks, about to run.
    pub tick: u64,
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
}

/// An entity in an event. It serialises as its name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MobRef {
    /// Its handle.
    pub id: EntityId,
    /// Its name.
    pub name: Arc<str>,
}

impl Serialize for MobRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}

/// The kinds of event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// A mob committed to another type of goal. The score is after penalties.
    #[non_exhaustive]
    Goal {
        /// Whom it is about.
        mob: MobRef,
        /// The goal's name.
        goal: Arc<str>,
        /// After penalties.
        score: f64,
        /// How pressing its plan is.
        urgency: Urgency,
        /// What its planner said.
        reason: Arc<str>,
        /// Why the planner was asked.
        trigger: Trigger,
    },
    /// An action began. Exactly one `ActionStop` follows.
    #[non_exhaustive]
    ActionStart {
        /// Whom it is about.
        mob: MobRef,
        /// The action's name.
        action: Arc<str>,
        /// If it is one of the game's, what it passes as it starts.
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        args: BTreeMap<String, Argument>,
    },
    /// An action ended; with a reason if it failed.
    #[non_exhaustive]
    ActionStop {
        /// Whom it is about.
        mob: MobRef,
        /// The action's name.
        action: Arc<str>,
        /// How it ended.
        status: Status,
        #[serde(skip_serializing_if = "Option::is_none")]
        /// Why, if it failed.
        reason: Option<Reason>,
    },
    /// An action that served `goal` was blocked or failed, for a new reason.
    #[non_exhaustive]
    Feedback {
        /// Whom it is about.
        mob: MobRef,
        /// The goal that the action served, if any.
        goal: Option<Arc<str>>,
        /// What the trouble is.
        reason: Reason,
    },
    /// `mob` was hurt, and has `health` left.
    #[non_exhaustive]
    Damage {
        /// Whom it is about.
        mob: MobRef,
        /// Who is to blame, if anybody.
        by: Option<MobRef>,
        /// In points of health.
        amount: f64,
        /// What did it.
        cause: Cause,
        /// What it has now.
        health: f64,
    },
    /// `mob` was healed, and now has `health`.
    #[non_exhaustive]
    Heal {
        /// Whom it is about.
        mob: MobRef,
        /// What it has now.
        health: f64,
    },
    /// `mob` died, and is removed.
    #[non_exhaustive]
    Death {
        /// Whom it is about.
        mob: MobRef,
        /// Always 0.
        health: f64,
    },
    /// `mob` opened or closed a door.
    #[non_exhaustive]
    Door {
        /// Whom it is about.
        mob: MobRef,
        /// The door's cell.
        at: IVec3,
        /// Whether it is open now.
        open: bool,
    },
    /// `mob` took up another activity.
    #[non_exhaustive]
    Activity {
        /// Whom it is about.
        mob: MobRef,
        /// The activity's name.
        activity: Arc<str>,
    },
    /// `mob` took items from the ground, a container, a crop or an armour stand.
    #[non_exhaustive]
    Pickup {
        /// Whom it is about.
        mob: MobRef,
        /// The item's name.
        item: Arc<str>,
        /// How many.
        count: u32,
    },
    /// `mob` tossed items on the ground.
    #[non_exhaustive]
    Drop {
        /// Whom it is about.
        mob: MobRef,
        /// The item's name.
        item: Arc<str>,
        /// How many.
        count: u32,
    },
    /// `mob` claimed a block, and got it or did not.
    #[non_exhaustive]
    Claim {
        /// Whom it is about.
        mob: MobRef,
        /// The block's cell.
        at: IVec3,
        /// Whether the block is the mob's now.
        won: bool,
    },
    /// A brain failed for one mob, which is reset and held back. If `brain` is an add-on, only that is held back.
    #[non_exhaustive]
    Fault {
        /// Whom it is about.
        mob: MobRef,
        /// The name of the brain or add-on.
        brain: Arc<str>,
        /// How it failed.
        kind: FaultKind,
        /// The details, for a person.
        message: String,
    },
    /// A brain spent its retries. Its mobs stand still until it is swapped.
    #[non_exhaustive]
    Quarantine {
        /// The name of the brain or add-on.
        brain: Arc<str>,
    },
    /// So many mobs took this brain.
    #[non_exhaustive]
    Swap {
        /// The name of the brain or add-on.
        brain: Arc<str>,
        /// How many mobs.
        mobs: usize,
    },
    /// So many mobs took this add-on, anew or in place of one of the same name.
    #[non_exhaustive]
    Attach {
        /// The name of the brain or add-on.
        brain: Arc<str>,
        /// How many mobs.
        mobs: usize,
    },
    /// So many mobs gave up this add-on.
    #[non_exhaustive]
    Detach {
        /// The name of the brain or add-on.
        brain: Arc<str>,
        /// How many mobs.
        mobs: usize,
    },
    /// No mob took this brain or add-on, and nothing changed.
    #[non_exhaustive]
    SwapRefused {
        /// The name of the brain or add-on.
        brain: Arc<str>,
        /// The details, for a person.
        message: String,
    },
    /// A mob made another.
    #[non_exhaustive]
    Spawn {
        /// The new one.
        mob: MobRef,
        /// The name of its kind.
        kind: Arc<str>,
        /// Its parent.
        by: MobRef,
    },
    /// `mob` removed itself.
    #[non_exhaustive]
    Despawn {
        /// Whom it is about.
        mob: MobRef,
    },
    /// `mob` took another kind.
    #[non_exhaustive]
    Become {
        /// Whom it is about.
        mob: MobRef,
        /// The name of its kind now.
        kind: Arc<str>,
    },
    /// `mob` teleported itself.
    #[non_exhaustive]
    Teleport {
        /// Whom it is about.
        mob: MobRef,
        /// Where its feet are now.
        to: DVec3,
    },
    /// `mob` set or broke a block.
    #[non_exhaustive]
    Block {
        /// Whom it is about.
        mob: MobRef,
        /// The block's cell.
        at: IVec3,
        /// The name of what is there now, without its state.
        block: Arc<str>,
    },
    /// `mob` asks the game to show or play something.
    #[non_exhaustive]
    Cue {
        /// Whom it is about.
        mob: MobRef,
        /// Such as `fuse`.
        name: Arc<str>,
        /// Up to 8 values.
        args: Vec<Argument>,
    },
    /// A signal was sent. It arrives on the next tick.
    #[non_exhaustive]
    Signal {
        /// Its sender, if it has one.
        #[serde(skip_serializing_if = "Option::is_none")]
        mob: Option<MobRef>,
        /// Such as `alarm`.
        name: Arc<str>,
        /// Its place.
        at: DVec3,
    },
    /// `mob` used a power that its brain was not granted, which did nothing.
    #[non_exhaustive]
    Denied {
        /// Whom it is about.
        mob: MobRef,
        /// Which.
        power: Power,
    },
}

impl EventKind {
    /// The entity that it is about. There is none if it is about a brain, or is a signal with no sender.
    pub fn mob(&self) -> Option<&MobRef> {
        match self {
            Self::Goal { mob, .. }
            | Self::ActionStart { mob, .. }
            | Self::ActionStop { mob, .. }
            | Self::Feedback { mob, .. }
            | Self::Damage { mob, .. }
            | Self::Heal { mob, .. }
            | Self::Death { mob, .. }
            | Self::Door { mob, .. }
            | Self::Activity { mob, .. }
            | Self::Pickup { mob, .. }
            | Self::Drop { mob, .. }
            | Self::Claim { mob, .. }
            | Self::Spawn { mob, .. }
            | Self::Despawn { mob }
            | Self::Become { mob, .. }
            | Self::Teleport { mob, .. }
            | Self::Block { mob, .. }
            | Self::Cue { mob, .. }
            | Self::Denied { mob, .. }
            | Self::Fault { mob, .. } => Some(mob),
            Self::Signal { mob, .. } => mob.as_ref(),
            Self::Quarantine { .. }
            | Self::Swap { .. }
            | Self::Attach { .. }
            | Self::Detach { .. }
            | Self::SwapRefused { .. } => None,
        }
    }
}
