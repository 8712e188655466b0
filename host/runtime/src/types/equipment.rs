//! The places where an entity holds or wears an item.

use serde::{Deserialize, Serialize};

/// Where an entity holds or wears an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EquipmentSlot {
    /// The hand that holds a weapon.
    Mainhand,
    /// The other hand.
    Offhand,
    /// For a helmet.
    Head,
    /// For a chestplate.
    Chest,
    /// For leggings.
    Legs,
    /// For boots.
    Feet,
}

impl EquipmentSlot {
    pub(crate) const NAMED: [(&str, Self); 6] = [
        ("mainhand", Self::Mainhand),
        ("offhand", Self::Offhand),
        ("head", Self::Head),
        ("chest", Self::Chest),
        ("legs", Self::Legs),
        ("feet", Self::Feet),
    ];
}
