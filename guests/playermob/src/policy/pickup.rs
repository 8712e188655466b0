//! What deserves a place in the backpack.

use mobwright_sdk::{Item, Mob};

use super::equipment;

/// It keeps the best of each. An item is of the first sort that it has as a tag.
const GEAR: [&str; 10] =
    ["sword", "axe", "pickaxe", "ranged", "melee", "shield", "helmet", "chestplate", "leggings", "boots"];
/// It can never have enough of these.
const SUPPLIES: [&str; 3] = ["arrow", "food", "valuable"];
const FULL_STACK: u32 = 64;

fn sort_of_gear(item: &Item) -> Option<&'static str> {
    GEAR.into_iter().find(|sort| item.has_tag(sort))
}

/// The best of an item's sort among all that the mob owns. The outer none means that it is not gear.
fn rival<'a>(item: &Item, owned: impl IntoIterator<Item = &'a Item>) -> Option<Option<&'a Item>> {
    let sort = sort_of_gear(item)?;
    Some(equipment::best(owned.into_iter().filter(|own| own.has_tag(sort))))
}

/// Whether it is gear, and better than any of its sort that the mob owns.
pub fn is_upgrade<'a>(item: &Item, owned: impl IntoIterator<Item = &'a Item>) -> bool {
    rival(item, owned).is_some_and(|rival| equipment::beats(item, rival))
}

/// Whether it is gear, and worse than another of its sort that the mob owns.
pub fn is_outclassed<'a>(item: &Item, owned: impl IntoIterator<Item = &'a Item>) -> bool {
    rival(item, owned).flatten().is_some_and(|rival| equipment::beats(rival, Some(item)))
}

/// Whether it is worth picking up.
pub fn wants<'a>(item: &Item, owned: impl IntoIterator<Item = &'a Item>) -> bool {
    SUPPLIES.iter().any(|tag| item.has_tag(tag)) || is_upgrade(item, owned)
}

/// Whether the backpack has a free slot, or a stack that the item can join.
pub fn fits(item: &Item, backpack: &[Item]) -> bool {
    let joins =
        |own: &Item| (&own.name, own.enchantment) == (&item.name, item.enchantment) && own.count < FULL_STACK;
    backpack.len() < <Mob>::BACKPACK_SLOTS || (sort_of_gear(item).is_none() && backpack.iter().any(joins))
}

/// What it can best spare for a friend: never a weapon, a tool that serves as one, a shield or arrows.
pub fn gift(backpack: &[Item]) -> Option<&Item> {
    let is_kept = |item: &Item| {
        item.number("damage").is_some() || ["weapon", "arrow", "shield"].iter().any(|tag| item.has_tag(tag))
    };
    let place =
        |item: &&Item| ["flower", "valuable", "food"].iter().take_while(|tag| !item.has_tag(tag)).count();
    backpack.iter().filter(|item| !is_kept(item)).min_by_key(place)
}

#[cfg(test)]
mod tests {
    use super::super::samples::*;
    use super::*;

    #[test]
    fn it_wants_supplies_and_no_junk() {
        for tag in SUPPLIES {
            assert!(wants(&tagged(tag), &[tagged(tag)]), "{tag}");
        }
        assert!(!wants(&tagged("block"), []));
        assert!(!wants(&Item::new("shovel", &["shovel", "tool"], &[("damage", 4.5)]), []));
    }

    #[test]
    fn it_wants_the_best_of_each_sort_of_gear() {
        let owned = [weapon("axe", 9.0), weapon("sword", 6.0), weapon("bow", 4.0), armor("helmet", 2.0)];
        assert!(wants(&weapon("sword", 7.0), &owned));
        assert!(!wants(&weapon("sword", 6.0), &owned));
        assert!(wants(&Item::new("pickaxe", &["pickaxe"], &[("damage", 2.0)]), &owned));
        assert!(wants(&weapon("crossbow", 5.0), &owned));
        assert!(!wants(&weapon("bow", 4.0), &owned));
        assert!(!wants(&weapon("mace", 6.0), &owned));
        assert!(wants(&armor("boots", 1.0), &owned));
        assert!(!wants(&armor("helmet", 1.0), &owned));
    }

    #[test]
    fn only_worse_gear_is_outclassed() {
        let owned = [weapon("sword", 4.0), weapon("sword", 6.0), weapon("axe", 9.0), food(1.0, 1)];
        assert_eq!(owned.each_ref().map(|item| is_outclassed(item, &owned)), [true, false, false, false]);
    }

    #[test]
    fn a_full_backpack_takes_only_what_stacks() {
        let mut backpack = vec![tagged("block"); 4];
        backpack.extend([food(5.0, 3), food(8.0, 64), weapon("sword", 6.0)]);
        assert!(fits(&tagged("valuable"), &backpack));
        backpack.push(tagged("flower"));
        assert!(fits(&food(5.0, 1), &backpack));
        for item in [tagged("valuable"), food(8.0, 1), weapon("sword", 6.0)] {
            assert!(!fits(&item, &backpack), "{item:?}");
        }
    }

    #[test]
    fn a_gift_is_never_a_weapon_or_an_arrow() {
        let backpack =
            [weapon("sword", 6.0), weapon("bow", 4.0), tagged("arrow"), food(5.0, 1), tagged("flower")];
        assert_eq!(gift(&backpack[..3]), None);
        assert_eq!(gift(&backpack[..4]), Some(&backpack[3]));
        assert_eq!(gift(&backpack), Some(&backpack[4]));
    }
}
