//! What a game that moves its own bodies says of them.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::equipment::EquipmentSlot;
use super::id::EntityId;
use super::value::is_sane;

/// The state of one of the game's bodies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BodyReport {
    /// Whose it is.
    pub who: EntityId,
    /// The centre of its feet.
    pub position: DVec3,
    /// In blocks a tick. Hunters lead a lost target by it.
    pub velocity: DVec3,
    /// The direction in which it looks. Without one, it looks where its intents last said.
    pub facing: Option<DVec3>,
    /// Without one, it stays as it was. A fall counts as being hurt, and at 0 or less it dies and is removed.
    pub health: Option<f64>,
    /// Who is to blame if its health has fallen. One who is gone counts as nobody.
    pub hurt_by: Option<EntityId>,
    /// It stands on something. Water and ladders are read from the terrain.
    pub on_ground: bool,
    /// It holds on to a wall or a ceiling.
    pub clinging: bool,
    /// It is on fire.
    pub burning: bool,
}

impl BodyReport {
    /// A body that stands still on the ground.
    pub fn new(who: EntityId, position: DVec3) -> Self {
        let (velocity, facing, health, hurt_by) = (DVec3::ZERO, None, None, None);
        Self {
            who,
            position,
            velocity,
            facing,
            health,
            hurt_by,
            on_ground: true,
            clinging: false,
            burning: false,
        }
    }

    #[inline]
    pub(crate) fn is_finite(&self) -> bool {
        let vectors = is_sane(self.position) && is_sane(self.velocity) && self.facing.is_none_or(is_sane);
        vectors && self.health.is_none_or(f64::is_finite)
    }
}

/// What an entity has in one slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EquipmentReport {
    /// Whose it is.
    pub who: EntityId,
    /// The slot.
    pub slot: EquipmentSlot,
    /// Such as `iron_sword+2`, or nothing.
    pub item: Option<String>,
}

impl EquipmentReport {
    /// `who` has `item` in `slot`.
    pub fn new(who: EntityId, slot: EquipmentSlot, item: Option<&str>) -> Self {
        Self { who, slot, item: item.map(str::to_owned) }
    }
}
