//! What a mob can ask to do to its body and to the world.

use glam::{DVec3, IVec3};
use mobwright_world::Terrain;

use crate::store::{ItemType, PileKey};
use crate::types::{EntityId, EquipmentSlot};

/// Settled in entity order, against the world as the earlier ones left it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Interaction {
    Strike(EntityId),
    Shoot {
        weapon: ItemType,
        ammo: Option<ItemType>,
        at: DVec3,
    },
    /// From a hand, or else the backpack.
    Eat {
        food: ItemType,
        from: Option<EquipmentSlot>,
    },
    Crouch(bool),
    Shield(bool),
    /// With nothing, stows what is there.
    Equip(EquipmentSlot, Option<ItemType>),
    Drop {
        item_type: ItemType,
        count: u32,
        towards: DVec3,
    },
    Take {
        from: IVec3,
        item_type: ItemType,
        count: u32,
    },
    PickUp(PileKey),
    Trade(EntityId, EquipmentSlot),
    Door {
        at: IVec3,
        open: bool,
    },
    Harvest(IVec3),
    LieDown(IVec3),
    /// The winner's key is in this slot.
    Claim {
        at: IVec3,
        slot: u16,
    },
    Release(IVec3),
}

impl Interaction {
    /// Opens the door at `at` if it is shut, and shuts it if it is open.
    pub fn swing_door(terrain: &Terrain, at: IVec3) -> Self {
        Self::Door { at, open: terrain.block(at).is_some_and(|block| !block.is_open()) }
    }
}
