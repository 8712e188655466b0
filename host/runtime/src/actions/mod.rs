//! The built-in actions. A new one is a file here and a line in `register!`.

mod flee;
mod idle;
mod investigate;
mod look_at;
mod move_to;
mod swim;
mod timed_attack;
mod use_item;
mod wander;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Turn};

/// The fastest that a brain may drive a mob, as a multiple of its kind's speed.
const MAX_SPEED: f64 = 3.0;

/// The fewest ticks between one mob's blows or shots, however many attacks its brain has.
const MIN_TICKS_BETWEEN_BLOWS: u64 = 5;

/// What one tick of an action comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Running,
    /// It goes on, and the planner hears why it is in trouble.
    Blocked(Reason),
    Success,
    Failed(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Success,
    Failure(Reason),
    Interrupted,
}

/// An action's settings, shared by every mob of a brain.
pub(crate) trait Behaviour: Sized {
    /// What one run of it remembers. It is saved, so its fields are part of the save format.
    type State: Default + Clone + Serialize + DeserializeOwned;

    fn parse(params: &mut Params) -> Result<Self, String>;

    /// Its priority and category, unless the brain says otherwise.
    fn usual_rank(&self) -> (u32, Category);

    fn start(&self, _turn: &Turn) -> Self::State {
        Self::State::default()
    }

    fn tick(&self, state: &mut Self::State, turn: &mut Turn) -> Outcome;

    /// The cooldown, under the action's name, that follows this ending.
    fn cooldown(&self, _ending: Ending) -> Option<u32> {
        None
    }
}

macro_rules! register {
    ($($name:literal => $variant:ident($behaviour:ty),)*) => {
        pub(crate) enum Action {
            $($variant($behaviour),)*
        }

        #[derive(Clone, Serialize, Deserialize)]
        pub(crate) enum ActionState {
            $($variant(<$behaviour as Behaviour>::State),)*
        }

        impl Action {
            pub const TYPES: &[&str] = &[$($name),*];

            pub fn parse(params: &mut Params) -> Result<Self, String> {
                match params.text("type")? {
                    $($name => <$behaviour>::parse(params).map(Self::$variant),)*
                    other => Err(crate::text::unknown("action type", other, Self::TYPES.iter().copied())),
                }
            }

            pub fn usual_rank(&self) -> (u32, Category) {
                match self {
                    $(Self::$variant(action) => action.usual_rank(),)*
                }
            }

            pub fn start(&self, turn: &Turn) -> ActionState {
                match self {
                    $(Self::$variant(action) => ActionState::$variant(action.start(turn)),)*
                }
            }

            pub fn tick(&self, state: &mut ActionState, turn: &mut Turn) -> Outcome {
                match (self, state) {
                    $((Self::$variant(action), ActionState::$variant(state)) => action.tick(state, turn),)*
                    // Only an edited save pairs an action with another's state.
                    _ => Outcome::Failed(Reason::Precondition),
                }
            }

            pub fn cooldown(&self, ending: Ending) -> Option<u32> {
                match self {
                    $(Self::$variant(action) => action.cooldown(ending),)*
                }
            }
        }
    };
}

// Saves hold this order, so only append.
register! {
    "idle" => Idle(idle::Idle),
    "wander" => Wander(wander::Wander),
    "investigate" => Investigate(investigate::Investigate),
    "move_to" => MoveTo(move_to::MoveTo<false>),
    "crawl_to" => CrawlTo(move_to::MoveTo<true>),
    "flee" => Flee(flee::Flee),
    "timed_attack" => TimedAttack(timed_attack::TimedAttack),
    "use_item" => UseItem(use_item::UseItem),
    "swim" => Swim(swim::Swim),
    "look_at" => LookAt(look_at::LookAt),
}

fn speed(params: &mut Params, default: f64) -> Result<f64, String> {
    params.number("speed", default, 0.01..=MAX_SPEED)
}

/// Ticks that an action has run.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Timer(u32);

impl Timer {
    /// Counts this tick, and returns the total.
    fn advance(&mut self) -> u32 {
        self.0 = self.0.saturating_add(1);
        self.0
    }
}

/// Claims this tick for a blow or a shot, unless the last was too recent.
fn claim_blow(turn: &mut Turn) -> bool {
    let is_ready = turn.scene.tick >= turn.mind.next_blow;
    if is_ready {
        turn.mind.next_blow = turn.scene.tick + MIN_TICKS_BETWEEN_BLOWS;
    }
    is_ready
}

/// A horizontal direction, turned by an angle in radians.
fn turned(direction: glam::DVec3, angle: f64) -> glam::DVec3 {
    let (sin, cos) = libm::sincos(angle);
    glam::DVec3::new(direction.x * cos - direction.z * sin, 0.0, direction.x * sin + direction.z * cos)
}
