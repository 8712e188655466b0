//! Items: what a mob carries and wears, and what lies about. Changes show from the next tick.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::DVec3;

use crate::host::items;
use crate::value::{from_wire, to_wire};
use crate::{Entity, Goal, Mob};

/// Where an item is held or worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    /// Every slot.
    pub const ALL: &[Self] =
        &[Self::Mainhand, Self::Offhand, Self::Head, Self::Chest, Self::Legs, Self::Feet];
}

/// Some of one item.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// Such as `iron_sword`.
    pub name: String,
    /// How many.
    pub count: u32,
    /// The level, or 0.
    pub enchantment: u32,
    pub(crate) traits: Rc<Traits>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Traits {
    pub tags: Vec<String>,
    pub numbers: Vec<(String, f64)>,
}

impl Item {
    /// One made-up item, for testing code that judges items without a host.
    pub fn new(name: &str, tags: &[&str], numbers: &[(&str, f64)]) -> Self {
        let tags = tags.iter().map(|&tag| tag.to_owned()).collect();
        let numbers = numbers.iter().map(|&(name, number)| (name.to_owned(), number)).collect();
        Self { name: name.to_owned(), count: 1, enchantment: 0, traits: Rc::new(Traits { tags, numbers }) }
    }

    /// Whether it belongs to a group such as `sword`, `ranged`, `food` or `valuable`.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.traits.tags.iter().any(|own| own == tag)
    }

    /// A figure such as `damage`, `armor` or `nutrition`.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.traits.numbers.iter().find(|(own, _)| own == name).map(|&(_, number)| number)
    }

    /// The slot in which it is worn, if it is armour.
    pub fn worn_in(&self) -> Option<EquipmentSlot> {
        let pieces = [
            ("helmet", EquipmentSlot::Head),
            ("chestplate", EquipmentSlot::Chest),
            ("leggings", EquipmentSlot::Legs),
            ("boots", EquipmentSlot::Feet),
        ];
        pieces.into_iter().find(|(tag, _)| self.has_tag(tag)).map(|(_, slot)| slot)
    }

    /// Its name with any enchantment, such as `iron_sword+2`: what the item keys of actions hold.
    pub fn label(&self) -> String {
        if self.enchantment == 0 { self.name.clone() } else { format!("{}+{}", self.name, self.enchantment) }
    }
}

thread_local! {
    pub(crate) static KNOWN: RefCell<BTreeMap<String, Rc<Traits>>> = const { RefCell::new(BTreeMap::new()) };
}

impl<G: Goal> Mob<'_, G> {
    /// The stacks that a backpack has room for.
    pub const BACKPACK_SLOTS: usize = 8;

    fn item(&self, items::Stack { name, count, enchantment }: items::Stack) -> Item {
        let traits = KNOWN.with_borrow(|known| known.get(&name).cloned()).unwrap_or_else(|| {
            let (tags, numbers) = self.host().describe(&name);
            let traits = Rc::new(Traits { tags, numbers });
            KNOWN.with_borrow_mut(|known| known.insert(name.clone(), traits.clone()));
            traits
        });
        Item { name, count, enchantment, traits }
    }

    /// What it carries. Up to 64 of an item share a stack, except for weapons, tools, armour and shields.
    pub fn backpack(&self) -> Vec<Item> {
        self.host().backpack().into_iter().map(|stack| self.item(stack)).collect()
    }

    /// What it holds or wears in a slot.
    pub fn equipped(&self, slot: EquipmentSlot) -> Option<Item> {
        self.host().equipped(None, slot as u32).map(|stack| self.item(stack))
    }

    /// What another entity, such as an armour stand, holds or wears in a slot.
    pub fn equipment_of(&self, other: impl Into<Entity>, slot: EquipmentSlot) -> Option<Item> {
        self.host().equipped(Some(other.into().0), slot as u32).map(|stack| self.item(stack))
    }

    /// What the container at a point holds.
    pub fn container(&self, at: DVec3) -> Vec<Item> {
        self.host().container(to_wire(at)).into_iter().map(|stack| self.item(stack)).collect()
    }

    /// Up to 32 stacks on the ground within `radius`, nearest first, apart from those that it dropped.
    pub fn items_on_ground(&self, radius: f64) -> Vec<(DVec3, Item)> {
        let found = self.host().on_ground(radius).into_iter();
        found.map(|(at, stack)| (from_wire(at), self.item(stack))).collect()
    }
}
