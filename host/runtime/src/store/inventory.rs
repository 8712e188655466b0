//! What an entity holds, wears and carries.

use mobwright_world::{Content, ItemId, UnknownName};

use crate::types::{CommandError, EquipmentSlot, Rules};

/// The stacks that a mob can gather. The game may give it more.
const BACKPACK_SLOTS: usize = 8;
pub(crate) const MAX_STACKS: usize = 4096;

const UNSTACKABLE: [&str; 4] = ["weapon", "tool", "armor", "shield"];

/// Each point of armour takes this share off a blow or an arrow, up to the most.
const PROTECTION_A_POINT: f64 = 0.04;
const MAX_PROTECTION: f64 = 0.8;

/// Damage or armour points for each level of enchantment.
const ENCHANTMENT_WORTH: f64 = 0.5;

/// A sort of item, with its enchantment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ItemType {
    pub item: ItemId,
    pub enchantment: u8,
}

/// Splits `iron_sword+2`.
pub(crate) fn split_label(label: &str) -> (&str, u8) {
    label.rsplit_once('+').and_then(|(name, level)| Some((name, level.parse().ok()?))).unwrap_or((label, 0))
}

/// Checks the name of an item, which may carry an enchantment level, as in `iron_sword+2`.
///
/// # Errors
/// If the content has no such item.
pub fn check_item(content: &Content, label: &str) -> Result<(), UnknownName> {
    ItemType::parse(content, label).map(drop)
}

impl ItemType {
    pub fn parse(content: &Content, label: &str) -> Result<Self, UnknownName> {
        let (name, enchantment) = split_label(label);
        Ok(Self { item: content.item_id(name)?, enchantment })
    }

    /// For names from a guest or a build, where an unknown one is no error and deserves no suggestion.
    pub fn find(content: &Content, label: &str) -> Option<Self> {
        let (name, enchantment) = split_label(label);
        Some(Self { item: content.find_item(name)?, enchantment })
    }

    pub fn label(self, content: &Content) -> String {
        let name = &content.item(self.item).name;
        if self.enchantment == 0 { name.clone() } else { format!("{name}+{}", self.enchantment) }
    }

    pub fn has_tag(self, content: &Content, tag: &str) -> bool {
        content.item(self.item).has_tag(tag)
    }

    /// A figure such as `damage`, with what its enchantment adds.
    pub fn strength(self, content: &Content, figure: &str) -> Option<f64> {
        Some(content.item(self.item).number(figure)? + ENCHANTMENT_WORTH * f64::from(self.enchantment))
    }

    pub fn worn_on(self, content: &Content) -> Option<EquipmentSlot> {
        let pieces = [
            ("helmet", EquipmentSlot::Head),
            ("chestplate", EquipmentSlot::Chest),
            ("leggings", EquipmentSlot::Legs),
            ("boots", EquipmentSlot::Feet),
        ];
        pieces.into_iter().find(|(tag, _)| self.has_tag(content, tag)).map(|(_, place)| place)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Inventory {
    /// None until it has something, as most mobs never do.
    contents: Option<Box<Contents>>,
    /// Changes whenever the rest does, so that a brain need not look it through on every tick.
    pub version: u32,
}

#[derive(Clone, Default)]
struct Contents {
    /// Indexed by [`EquipmentSlot`].
    equipment: [Option<ItemType>; 6],
    backpack: Vec<(ItemType, u32)>,
}

impl Inventory {
    pub fn new(equipment: [Option<ItemType>; 6], backpack: Vec<(ItemType, u32)>, version: u32) -> Self {
        let is_empty = equipment == [None; 6] && backpack.is_empty();
        Self { contents: (!is_empty).then(|| Box::new(Contents { equipment, backpack })), version }
    }

    #[inline]
    pub fn at(&self, place: EquipmentSlot) -> Option<ItemType> {
        self.contents.as_ref()?.equipment[place as usize]
    }

    #[inline]
    pub fn was_never_filled(&self) -> bool {
        self.contents.is_none()
    }

    pub fn equipment(&self) -> [Option<ItemType>; 6] {
        self.contents.as_ref().map_or([None; 6], |contents| contents.equipment)
    }

    fn backpack_mut(&mut self) -> &mut Vec<(ItemType, u32)> {
        &mut self.contents.get_or_insert_default().backpack
    }

    pub fn backpack(&self) -> &[(ItemType, u32)] {
        self.contents.as_ref().map_or(&[], |contents| &contents.backpack)
    }

    /// Returns what was there.
    pub fn put(&mut self, place: EquipmentSlot, item_type: Option<ItemType>) -> Option<ItemType> {
        self.version = self.version.wrapping_add(1);
        self.at(place).or(item_type)?;
        std::mem::replace(&mut self.contents.get_or_insert_default().equipment[place as usize], item_type)
    }

    /// Adds as many as fit, and returns how many that is.
    pub fn gather(&mut self, content: &Content, rules: &Rules, item_type: ItemType, count: u32) -> u32 {
        self.pack(content, rules, item_type, count, BACKPACK_SLOTS)
    }

    pub fn pack(
        &mut self,
        content: &Content,
        rules: &Rules,
        item_type: ItemType,
        count: u32,
        slots: usize,
    ) -> u32 {
        let size =
            if UNSTACKABLE.iter().any(|tag| item_type.has_tag(content, tag)) { 1 } else { rules.stack_size };
        let mut left = count;
        for (_, held) in self.backpack_mut().iter_mut().filter(|(held, _)| *held == item_type) {
            let moved = left.min(size.saturating_sub(*held));
            (*held, left) = (*held + moved, left - moved);
        }
        while left > 0 && self.backpack().len() < slots {
            self.backpack_mut().push((item_type, left.min(size)));
            left -= left.min(size);
        }
        self.version = self.version.wrapping_add(u32::from(left < count));
        count - left
    }

    /// Replaces the backpack with stacks that the game names. An error changes nothing.
    pub fn set_backpack(&mut self, content: &Content, stacks: &[(String, u32)]) -> Result<(), CommandError> {
        if stacks.len() > MAX_STACKS {
            return Err(CommandError::BadValue(format!("a backpack holds at most {MAX_STACKS} stacks")));
        }
        let stacks = stacks.iter().filter(|(_, count)| *count > 0);
        let stacks = stacks.map(|(label, count)| Ok((ItemType::parse(content, label)?, *count)));
        let stacks = stacks.collect::<Result<Vec<_>, UnknownName>>()?;
        self.version = self.version.wrapping_add(u32::from(stacks != self.backpack()));
        *self = Self::new(self.equipment(), stacks, self.version);
        Ok(())
    }

    /// How many the backpack has.
    pub fn count(&self, item_type: ItemType) -> u32 {
        let stacks = self.backpack().iter().filter(|(held, _)| *held == item_type);
        stacks.fold(0, |all: u32, (_, count)| all.saturating_add(*count))
    }

    /// Removes up to `count` from the backpack, and returns how many it had.
    pub fn remove(&mut self, item_type: ItemType, count: u32) -> u32 {
        let mut left = count;
        for (_, held) in self.backpack_mut().iter_mut().rev().filter(|(held, _)| *held == item_type) {
            let moved = left.min(*held);
            (*held, left) = (*held - moved, left - moved);
        }
        self.backpack_mut().retain(|&(_, held)| held > 0);
        self.version = self.version.wrapping_add(u32::from(left < count));
        count - left
    }

    pub fn carries(&self, wanted: impl Fn(ItemType) -> bool) -> Option<ItemType> {
        self.backpack().iter().map(|&(item_type, _)| item_type).find(|&item_type| wanted(item_type))
    }

    pub fn everything(&self) -> impl Iterator<Item = (ItemType, u32)> {
        self.equipment()
            .into_iter()
            .flatten()
            .map(|item_type| (item_type, 1))
            .chain(self.backpack().iter().copied())
    }

    /// The share of a blow that gets through what it wears.
    pub fn exposure(&self, content: &Content) -> f64 {
        let worn = EquipmentSlot::NAMED
            .iter()
            .filter_map(|&(_, place)| self.at(place).filter(|it| it.worn_on(content) == Some(place)));
        let points: f64 = worn.filter_map(|piece| piece.strength(content, "armor")).sum();
        1.0 - (points * PROTECTION_A_POINT).clamp(0.0, MAX_PROTECTION)
    }

    pub fn holds_a_shield(&self, content: &Content) -> bool {
        [EquipmentSlot::Mainhand, EquipmentSlot::Offhand]
            .iter()
            .filter_map(|&hand| self.at(hand))
            .any(|it| it.has_tag(content, "shield"))
    }
}
