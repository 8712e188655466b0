//! The built-in actions. A new one is a file here and a line in `register!`.

mod approach;
mod outcome;
mod parts;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use self::custom::Custom;
pub(crate) use self::outcome::Ending;
pub use self::outcome::Outcome;
use self::parts::{Timer, claim_blow, speed, turned};
use crate::Reason;
use crate::manifest::Params;
use crate::mind::{Category, Turn};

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

/// Takes each action's module, whose name is also its type in a manifest, and its [`Behaviour`].
macro_rules! register {
    ($($name:ident::$variant:ident,)*) => {
        $(mod $name;)*

        pub(crate) enum Action {
            $($variant($name::$variant),)*
        }

        #[derive(Clone, Serialize, Deserialize)]
        pub(crate) enum ActionState {
            $($variant(<$name::$variant as Behaviour>::State),)*
        }

        impl Action {
            pub const TYPES: &[&str] = &[$(stringify!($name)),*];

            pub fn parse(params: &mut Params) -> Result<Self, String> {
                match params.text("type")? {
                    $(stringify!($name) => <$name::$variant>::parse(params).map(Self::$variant),)*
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
                    $(Self::$variant(_) => <$name::$variant>::WALKS,)*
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
    idle::Idle,
    wander::Wander,
    investigate::Investigate,
    move_to::MoveTo,
    crawl_to::CrawlTo,
    flee::Flee,
    timed_attack::TimedAttack,
    use_item::UseItem,
    swim::Swim,
    look_at::LookAt,
    use_block::UseBlock,
    pick_up::PickUp,
    sleep::Sleep,
    custom::Custom,
    game::Game,
    wait::Wait,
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
