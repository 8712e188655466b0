//! What is worth having. These are pure functions: they see items and numbers, and never a mob.

pub mod equipment;
pub mod forage;
pub mod pickup;

#[cfg(test)]
mod samples {
    use mobwright_sdk::Item;

    pub fn weapon(tag: &str, damage: f64) -> Item {
        let manner = if matches!(tag, "bow" | "crossbow") { "ranged" } else { "melee" };
        Item::new(tag, &[tag, "weapon", manner], &[("damage", damage)])
    }

    pub fn armor(tag: &str, points: f64) -> Item {
        Item::new(tag, &[tag, "armor"], &[("armor", points)])
    }

    pub fn food(nutrition: f64, count: u32) -> Item {
        let mut food = Item::new(&format!("food_{nutrition}"), &["food"], &[("nutrition", nutrition)]);
        food.count = count;
        food
    }

    pub fn tagged(tag: &str) -> Item {
        Item::new(tag, &[tag], &[])
    }

    pub fn enchanted(mut item: Item, level: u32) -> Item {
        item.enchantment = level;
        item
    }
}
