//! The built-in actions. A new one is a file here and a line in `register!`.

mod approach;
mod custom;
mod flee;
mod game;
mod idle;
mod investigate;
mod look_at;
mod move_to;
mod pick_up;
mod sleep;
mod swim;
mod timed_attack;
mod use_block;
mod use_item;
mod wander;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use self::custom::Custom;
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Turn};

/// The fastest that a brain may drive a mob, as a multiple of its kind's speed.
const MAX_SPEED: f64 = 3.0;

/// The fewest ticks between one mob's blows or shots, however many attacks its brain has.
const MIN_TICKS_BETWEEN_BLOWS: u64 = 5;

/// What one tick of an action comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on.
    Running,
    /// It goes on, and the planner hears why it is in trouble.
    Blocked(Reason),
    /// It has done its job.
    Success,
    /// It ends, and the planner hears why.
    Failed(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Success,
    Failure(Reason),
    Interrupted,
}

impl Outcome {
    const FAILED: u32 = 16;
    const BLOCKED: u32 = 32;

    pub(crate) fn ending(self) -> Option<Ending> {
        match self {
            Self::Success => Some(Ending::Success),
            Self::Failed(reason) => Some(Ending::Failure(reason)),
            Self::Running | Self::Blocked(_) => None,
        }
    }

    /// As `wit/brain.wit` numbers them.
    pub(crate) fn code(self) -> u32 {
        match self {
            Self::Running => 0,
            Self::Success => 1,
            Self::Failed(reason) => Self::FAILED + reason as u32,
            Self::Blocked(reason) => Self::BLOCKED + reason as u32,
        }
    }

    pub(crate) fn from_code(code: u32) -> Option<Self> {
        let reason = |first: u32| Reason::ALL.get((code - first) as usize).copied();
        match code {
            0 => Some(Self::Running),
            1 => Some(Self::Success),
            Self::FAILED..Self::BLOCKED => reason(Self::FAILED).map(Self::Failed),
            Self::BLOCKED.. => reason(Self::BLOCKED).map(Self::Blocked),
            _ => None,
        }
    }
}

/// An action's settings, shared by every mob of a brain.
pub(crate) trait Behaviour: Sized {
    /// What one run of it remembers. It is saved, so its fields are part of the save format.
    type State: Default + Clone + Serialize + DeserializeOwned;

    /// Whether it needs the mob's route, which only one action can have at a time.
    const WALKS: bool = false;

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

            pub fn walks(&self) -> bool {
                match self {
                    $(Self::$variant(_) => <$behaviour>::WALKS,)*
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
    "use_block" => UseBlock(use_block::UseBlock),
    "pick_up" => PickUp(pick_up::PickUp),
    "sleep" => Sleep(sleep::Sleep),
    "custom" => Custom(custom::Custom),
    "game" => Game(game::Game),
}

impl Action {
    pub fn as_custom(&self) -> Option<&Custom> {
        if let Self::Custom(custom) = self { Some(custom) } else { None }
    }

    /// What it asks of the game, if it is one of the game's.
    pub fn verb(&self) -> Option<&std::sync::Arc<crate::verbs::Verb>> {
        if let Self::Game(game) = self { Some(&game.verb) } else { None }
    }
}

impl Default for ActionState {
    fn default() -> Self {
        Self::Idle(())
    }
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
