//! What passes between the game and the host on every tick.

use bevy_ecs::prelude::{Component, Entity};
use bevy_math::{Dir3, Vec3};

use crate::{TICK, to_bevy};

/// A [`Mob`](crate::Mob)'s health. Spawn one with it to choose its first; otherwise it gets its kind's.
///
/// The host keeps it up to date, and hears of a change on the next tick. At 0 the mob dies. It can be raised
/// only when the bodies are [the game's](mobwright::Bodies::Game).
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Health {
    /// What is left. A player has 20.
    pub points: f64,
    pub(crate) hurt_by: Option<Entity>,
}

impl Health {
    /// So many points.
    pub fn new(points: f64) -> Self {
        Self { points, hurt_by: None }
    }

    /// Takes points away, and lets the mob know who is to blame.
    pub fn hurt(&mut self, amount: f64, by: Entity) {
        *self = Self { points: self.points - amount, hurt_by: Some(by) };
    }
}

/// What a game that moves [its own bodies](mobwright::Bodies::Game) says of one, besides its `Transform`.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// In blocks a second. By default it is worked out from the change in the `Transform`.
    pub velocity: Option<Vec3>,
    /// Where it looks. By default, where it last meant to.
    pub facing: Option<Dir3>,
    /// It stands on something. True by default.
    pub on_ground: bool,
    /// It holds on to a wall or a ceiling.
    pub clinging: bool,
    /// It is on fire.
    pub burning: bool,
}

impl Default for Motion {
    fn default() -> Self {
        Self { velocity: None, facing: None, on_ground: true, clinging: false, burning: false }
    }
}

/// How a mob means to move until the next tick, when the bodies are [the game's](mobwright::Bodies::Game).
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MoveIntent {
    /// In blocks a second. The vertical part counts only with `climb` or `cling`.
    pub velocity: Vec3,
    /// Where it means to face.
    pub look: Option<Dir3>,
    /// Jump from the ground, or swim up.
    pub jump: bool,
    /// On a ladder or in water, move up and down by `velocity` instead of sinking.
    pub climb: bool,
    /// Hold on to a wall or a ceiling.
    pub cling: bool,
    /// It is crouching.
    pub crouch: bool,
    /// It has its shield raised.
    pub shield: bool,
}

impl MoveIntent {
    pub(crate) fn of(intent: &mobwright::MoveIntent) -> Self {
        let &mobwright::MoveIntent { walk, look, jump, climb, cling, crouch, shield, .. } = intent;
        let (velocity, look) = (to_bevy(walk / TICK.as_secs_f64()), Dir3::new(to_bevy(look)).ok());
        Self { velocity, look, jump, climb, cling, crouch, shield }
    }
}
