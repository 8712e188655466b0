//! What mobs ask of a game that moves its own bodies.

use glam::{DVec3, IVec3};
use serde::{Deserialize, Serialize};

use crate::EntityId;
use crate::inventory::Place;

/// How a mob means to move in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveIntent {
    /// The mob.
    pub who: EntityId,
    /// Blocks to move, with its speed counted in. The vertical part counts only with `climb` or `cling`.
    pub walk: DVec3,
    /// A unit vector: where it means to face.
    pub look: DVec3,
    /// Jump from the ground, or swim up.
    pub jump: bool,
    /// On a ladder or in water, move up and down by `walk` instead of sinking.
    pub climb: bool,
    /// Hold on to a wall or a ceiling.
    pub cling: bool,
    /// It is crouching.
    pub crouch: bool,
    /// It has its shield raised.
    pub shield: bool,
}

/// Something that a mob means to do to the world, once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActIntent {
    /// The mob.
    pub who: EntityId,
    /// What it means to do.
    pub act: Act,
}

/// An attack, or a use of an item or a block. The host has checked that it is within the mob's reach.
///
/// Items are named as in `iron_sword+2`. Recordings hold the variants' order, so only append.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
#[non_exhaustive]
pub enum Act {
    /// Strike `target`. By the content, its kind or its weapon deals `damage` before armour.
    #[non_exhaustive]
    Attack { target: EntityId, damage: f64 },
    /// Shoot `weapon` at a point, using up one of `ammo`.
    #[non_exhaustive]
    Shoot { weapon: String, ammo: Option<String>, at: DVec3 },
    /// Eat `item`, from a hand or else from the backpack.
    #[non_exhaustive]
    Eat { item: String, from: Option<Place> },
    /// Move `item` from the backpack to `slot`, and stow what was there.
    #[non_exhaustive]
    Equip { slot: Place, item: Option<String> },
    /// Toss items from the backpack a short way towards a point.
    #[non_exhaustive]
    Drop { item: String, count: u32, towards: DVec3 },
    /// Take up to `count` items from the container at `from`.
    #[non_exhaustive]
    Take { from: IVec3, item: String, count: u32 },
    /// Pick up the items that lie at `at`.
    #[non_exhaustive]
    PickUp { item: String, at: DVec3 },
    /// Exchange what it has in `slot` with an armour stand.
    #[non_exhaustive]
    Trade { with: EntityId, slot: Place },
    /// Open or close the door at `at`.
    #[non_exhaustive]
    Door { at: IVec3, open: bool },
    /// Harvest and replant the crop at `at`.
    #[non_exhaustive]
    Harvest { at: IVec3 },
    /// Lie down on the bed at `at`.
    #[non_exhaustive]
    LieDown { at: IVec3 },
}

/// Which of a mob's intents the game refuses. Recordings hold the variants' order, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refused {
    /// Its [`MoveIntent`]. The action that walks fails.
    Move,
    /// An [`ActIntent`]. An action that waits at a door fails.
    Act,
}
