//! What an entity holds, wears and carries.

use mobwright_world::{Content, ItemId, UnknownName};
use serde::{Deserialize, Serialize};

use crate::CommandError;

/// The stacks that a mob can gather. The game may give it more.
const BACKPACK_SLOTS: usize = 8;
pub(crate) const MAX_STACKS: usize = 4096;
const STACK_SIZE: u32 = 64;
const UNSTACKABLE: [&str; 4] = ["weapon", "tool", "armor", "shield"];

/// Each point of armour takes this share off a blow or an arrow, up to the most.
const PROTECTION_A_POINT: f64 = 0.04;
const MAX_PROTECTION: f64 = 0.8;

/// Damage or armour points for each level of enchantment.
const ENCHANTMENT_WORTH: f64 = 0.5;

/// Where an entity holds or wears an item. Stored files hold the variants' order, so only append.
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

/// A sort of item, with its enchantment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Article {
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
    Article::parse(content, label).map(drop)
}

impl Article {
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

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Inventory {
    /// Indexed by [`EquipmentSlot`].
    equipment: [Option<Article>; 6],
    backpack: Vec<(Article, u32)>,
    /// Changes whenever the rest does, so that a brain need not look it through on every tick.
    pub version: u32,
}

impl Inventory {
    pub fn at(&self, place: EquipmentSlot) -> Option<Article> {
        self.equipment[place as usize]
    }

    pub fn backpack(&self) -> &[(Article, u32)] {
        &self.backpack
    }

    /// Returns what was there.
    pub fn put(&mut self, place: EquipmentSlot, article: Option<Article>) -> Option<Article> {
        self.version = self.version.wrapping_add(1);
        std::mem::replace(&mut self.equipment[place as usize], article)
    }

    /// Adds as many as fit, and returns how many that is.
    pub fn gather(&mut self, content: &Content, article: Article, count: u32) -> u32 {
        self.pack(content, article, count, BACKPACK_SLOTS)
    }

    pub fn pack(&mut self, content: &Content, article: Article, count: u32, slots: usize) -> u32 {
        let size = if UNSTACKABLE.iter().any(|tag| article.has_tag(content, tag)) { 1 } else { STACK_SIZE };
        let mut left = count;
        for (_, held) in self.backpack.iter_mut().filter(|(held, _)| *held == article) {
            let moved = left.min(size.saturating_sub(*held));
            (*held, left) = (*held + moved, left - moved);
        }
        while left > 0 && self.backpack.len() < slots {
            self.backpack.push((article, left.min(size)));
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
        let stacks = stacks.map(|(label, count)| Ok((Article::parse(content, label)?, *count)));
        let stacks = stacks.collect::<Result<Vec<_>, UnknownName>>()?;
        self.version = self.version.wrapping_add(u32::from(stacks != self.backpack));
        self.backpack = stacks;
        Ok(())
    }

    /// How many the backpack has.
    pub fn count(&self, article: Article) -> u32 {
        let stacks = self.backpack.iter().filter(|(held, _)| *held == article);
        stacks.fold(0, |all: u32, (_, count)| all.saturating_add(*count))
    }

    /// Removes up to `count` from the backpack, and returns how many it had.
    pub fn remove(&mut self, article: Article, count: u32) -> u32 {
        let mut left = count;
        for (_, held) in self.backpack.iter_mut().rev().filter(|(held, _)| *held == article) {
            let moved = left.min(*held);
            (*held, left) = (*held - moved, left - moved);
        }
        self.backpack.retain(|&(_, held)| held > 0);
        self.version = self.version.wrapping_add(u32::from(left < count));
        count - left
    }

    pub fn carries(&self, wanted: impl Fn(Article) -> bool) -> Option<Article> {
        self.backpack.iter().map(|&(article, _)| article).find(|&article| wanted(article))
    }

    pub fn everything(&self) -> impl Iterator<Item = (Article, u32)> {
        self.equipment.iter().flatten().map(|&article| (article, 1)).chain(self.backpack.iter().copied())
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
