//! The built-in actions. A new one is a file here and a line in `register!`.

mod approach;
mod firing_spot;
mod parts;
mod shelter;

use std::sync::Arc;

pub(crate) use self::custom::Custom;
use crate::manifest::{Category, CommonSense, Properties, Verb};
use crate::mob::{Mob, View};
use crate::store::{ActionState, Arrival, StateShape};
use crate::types::{Ending, Outcome, Power, Reason, unknown};

/// An action's settings, shared by every mob of a brain.
pub(crate) trait Behaviour: Sized {
    /// What one run of it remembers.
    type State: StateShape;

    /// Whether it needs the mob's route, which only one action can have at a time.
    const WALKS: bool = false;

    fn parse(props: &mut Properties) -> Result<Self, String>;

    /// Its priority and category, unless the brain says otherwise.
    fn usual_rank(&self) -> (u32, Category);

    /// The power that its settings have it use, which its manifest must declare.
    fn power(&self) -> Option<Power> {
        None
    }

    fn start(&self, _mob: &Mob) -> Self::State {
        Self::State::default()
    }

    fn tick(&self, state: &mut Self::State, mob: &mut Mob) -> Outcome;

    /// Runs after a tick that was `blocked`, if no other action has the mob's route. It may walk to get round that.
    fn get_round(&self, _state: &mut Self::State, _mob: &mut Mob) {}

    /// For an action that notes its arrival, whether it still has nothing to do.
    fn is_still_there(&self, _arrival: &Arrival, _mob: &View) -> bool {
        false
    }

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

        impl Action {
            pub const TYPES: &[&str] = &[$(stringify!($name)),*];

            pub fn parse(props: &mut Properties) -> Result<Self, String> {
                match props.text("type")? {
                    $(stringify!($name) => <$name::$variant>::parse(props).map(Self::$variant),)*
                    other => Err(unknown("action type", other, Self::TYPES.iter().copied())),
                }
            }

            pub fn usual_rank(&self) -> (u32, Category) {
                match self {
                    $(Self::$variant(action) => action.usual_rank(),)*
                }
            }

            pub fn power(&self) -> Option<Power> {
                match self {
                    $(Self::$variant(action) => action.power(),)*
                }
            }

            #[inline]
            pub fn walks(&self) -> bool {
                match self {
                    $(Self::$variant(_) => <$name::$variant>::WALKS,)*
                }
            }

            pub fn start(&self, mob: &Mob) -> ActionState {
                match self {
                    $(Self::$variant(action) => action.start(mob).wrap(),)*
                }
            }

            #[inline]
            pub fn tick(&self, state: &mut ActionState, mob: &mut Mob) -> Outcome {
                let outcome = match self {
                    $(Self::$variant(action) => StateShape::unwrap(state).map(|state| action.tick(state, mob)),)*
                };
                // Only an edited save pairs an action with another's state.
                outcome.unwrap_or(Outcome::Failed(Reason::Precondition))
            }

            pub fn get_round(&self, state: &mut ActionState, mob: &mut Mob) {
                match self {
                    $(Self::$variant(action) => StateShape::unwrap(state).map(|state| action.get_round(state, mob)),)*
                };
            }

            pub fn is_still_there(&self, arrival: &Arrival, mob: &View) -> bool {
                match self {
                    $(Self::$variant(action) => action.is_still_there(arrival, mob),)*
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
    follow::Follow,
    patrol::Patrol,
    leap::Leap,
    keep_distance::KeepDistance,
}

impl Action {
    /// Whether the action at this index has brought the mob to where it still is, and so need not start again.
    #[inline]
    pub fn has_arrived(&self, index: u16, mob: &View) -> bool {
        mob.arrival(index).is_some_and(|arrival| self.is_still_there(arrival, mob))
            && mob.manifest.has(CommonSense::ArrivesQuietly)
    }

    pub fn as_custom(&self) -> Option<&Custom> {
        if let Self::Custom(custom) = self { Some(custom) } else { None }
    }

    /// What it asks of the game, if it is one of the game's.
    pub fn verb(&self) -> Option<&Arc<Verb>> {
        if let Self::Game(game) = self { Some(&game.verb) } else { None }
    }
}
