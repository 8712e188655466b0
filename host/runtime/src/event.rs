//! What the host tells the game. Serialised, an event is one line of the event stream.

use std::sync::Arc;

use glam::IVec3;
use serde::{Deserialize, Serialize, Serializer};

use crate::EntityId;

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
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
#[non_exhaustive]
pub enum EventKind {
    /// A mob committed to another type of goal. The score is after penalties.
    #[non_exhaustive]
    Goal { mob: MobRef, goal: Arc<str>, score: f64, urgency: Urgency, reason: Arc<str>, trigger: Trigger },
    /// An action began. Exactly one `ActionStop` follows.
    #[non_exhaustive]
    ActionStart { mob: MobRef, action: Arc<str> },
    /// An action ended; with a reason if it failed.
    #[non_exhaustive]
    ActionStop {
        mob: MobRef,
        action: Arc<str>,
        status: Status,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
    },
    /// An action that served `goal` was blocked or failed, for a new reason.
    #[non_exhaustive]
    Feedback { mob: MobRef, goal: Option<Arc<str>>, reason: Reason },
    /// `mob` was hurt, and has `health` left.
    #[non_exhaustive]
    Damage { mob: MobRef, by: Option<MobRef>, amount: f64, cause: Cause, health: f64 },
    /// `mob` was healed, and now has `health`.
    #[non_exhaustive]
    Heal { mob: MobRef, health: f64 },
    /// `mob` died, and is removed.
    #[non_exhaustive]
    Death { mob: MobRef, health: f64 },
    /// `mob` opened or closed a door.
    #[non_exhaustive]
    Door { mob: MobRef, at: IVec3, open: bool },
    /// `mob` took up another activity.
    #[non_exhaustive]
    Activity { mob: MobRef, activity: Arc<str> },
    /// `mob` took items from the ground, a container, a crop or an armour stand.
    #[non_exhaustive]
    Pickup { mob: MobRef, item: Arc<str>, count: u32 },
    /// `mob` tossed items on the ground.
    #[non_exhaustive]
    Drop { mob: MobRef, item: Arc<str>, count: u32 },
    /// `mob` claimed a block, and got it or did not.
    #[non_exhaustive]
    Claim { mob: MobRef, at: IVec3, won: bool },
    /// A brain failed for one mob, which is reset and held back. If `brain` is an add-on, only that is held back.
    #[non_exhaustive]
    Fault { mob: MobRef, brain: Arc<str>, kind: FaultKind, message: String },
    /// A brain spent its retries. Its mobs stand still until it is swapped.
    #[non_exhaustive]
    Quarantine { brain: Arc<str> },
    /// So many mobs took this brain.
    #[non_exhaustive]
    Swap { brain: Arc<str>, mobs: usize },
    /// So many mobs took this add-on, anew or in place of one of the same name.
    #[non_exhaustive]
    Attach { brain: Arc<str>, mobs: usize },
    /// So many mobs gave up this add-on.
    #[non_exhaustive]
    Detach { brain: Arc<str>, mobs: usize },
    /// No mob took this brain or add-on, and nothing changed.
    #[non_exhaustive]
    SwapRefused { brain: Arc<str>, message: String },
}

/// An enum whose variants have fixed names in events. Saves hold their order, so only append.
macro_rules! words {
    ($($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the event stream.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    )*};
}

words! {
    /// How pressing a plan is.
    Urgency {
        /// Something to do when there is nothing else.
        Low = "low",
        /// The default.
        Normal = "normal",
        /// Pressing.
        High = "high",
        /// A matter of life and death.
        Emergency = "emergency",
    }

    /// Why the planner was asked.
    Trigger {
        /// The mob had no goal.
        NoGoal = "no_goal",
        /// A probe had just become true.
        Emergency = "emergency",
        /// A passive mob had just found a target.
        Reactive = "reactive",
        /// The plan's max commit had passed.
        Expired = "expired",
        /// The world no longer looked as it did when the plan was made.
        Invalidated = "invalidated",
        /// The replan cooldown was over.
        Routine = "routine",
    }

    /// How an action ended.
    Status {
        /// It did its job.
        Success = "success",
        /// It could not.
        Failure = "failure",
        /// Something else stopped it.
        Interrupted = "interrupted",
    }

    /// Why an action is blocked or has failed.
    Reason {
        /// No complete path was found.
        NoPath = "no_path",
        /// The mob made no progress along its path.
        Stuck = "stuck",
        /// The target is gone.
        TargetLost = "target_lost",
        /// Something that the action needs is not in the world.
        MissingInfrastructure = "missing_infrastructure",
        /// The time, light or place does not suit.
        UnsuitableConditions = "unsuitable_conditions",
        /// Something is in the way, or a blow missed.
        Blocked = "blocked",
        /// Going on would be dangerous.
        Danger = "danger",
        /// A cooldown is running.
        Cooldown = "cooldown",
        /// The mob lacks what the action starts from.
        Precondition = "precondition",
        /// An obstacle cannot be broken.
        ObstacleUnbreakable = "obstacle_unbreakable",
        /// There is nowhere to place something.
        NoValidPlacement = "no_valid_placement",
    }

    /// What did the damage.
    Cause {
        /// A blow.
        Melee = "melee",
        /// An arrow.
        Arrow = "arrow",
        /// Burning, or standing in fire.
        Fire = "fire",
        /// A long drop.
        Fall = "fall",
        /// The game, through [`Command::Damage`](crate::Command::Damage).
        Script = "script",
        /// Lava.
        Lava = "lava",
        /// A cactus.
        Cactus = "cactus",
    }

    /// How a brain failed.
    FaultKind {
        /// It panicked, overflowed its stack or otherwise trapped.
        Trap = "trap",
        /// It ran out of fuel.
        Fuel = "fuel",
        /// It wanted more memory, blackboard or data than it may have.
        Memory = "memory",
        /// It handed over something that makes no sense.
        BadOutput = "bad_output",
    }
}
