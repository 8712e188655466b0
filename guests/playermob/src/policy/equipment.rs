//! Which of two pieces of gear is better.

use mobwright_sdk::Item;

const PER_ENCHANTMENT_LEVEL: f64 = 0.5;

/// Its damage or armour value, and a little for each enchantment level.
pub fn worth(item: &Item) -> f64 {
    let base = item.number("damage").or_else(|| item.number("armor")).unwrap_or(0.0);
    base + PER_ENCHANTMENT_LEVEL * f64::from(item.enchantment)
}

/// Strictly better wins, so that it never swaps back and forth.
pub fn beats(candidate: &Item, present: Option<&Item>) -> bool {
    present.is_none_or(|present| worth(candidate) > worth(present))
}

/// The best of some items; the first of equals.
pub fn best<'a>(items: impl IntoIterator<Item = &'a Item>) -> Option<&'a Item> {
    items.into_iter().reduce(|best, item| if beats(item, Some(best)) { item } else { best })
}

#[cfg(test)]
mod tests {
    use super::super::samples::*;
    use super::*;

    #[test]
    fn worth_is_damage_or_armour_plus_a_half_a_level() {
        assert_eq!(worth(&weapon("sword", 6.0)), 6.0);
        assert_eq!(worth(&enchanted(weapon("sword", 6.0), 3)), 7.5);
        assert_eq!(worth(&enchanted(armor("helmet", 2.0), 1)), 2.5);
        assert_eq!(worth(&tagged("flower")), 0.0);
    }

    #[test]
    fn only_strictly_better_wins() {
        let (iron, diamond) = (weapon("sword", 6.0), weapon("sword", 7.0));
        assert!(beats(&iron, None));
        assert!(beats(&diamond, Some(&iron)));
        assert!(!beats(&iron, Some(&iron)));
        assert!(!beats(&enchanted(iron.clone(), 2), Some(&diamond)));
        assert!(beats(&enchanted(iron, 3), Some(&diamond)));
    }

    #[test]
    fn the_best_is_the_first_of_equals() {
        let items = [weapon("sword", 4.0), weapon("axe", 7.0), weapon("sword", 7.0)];
        assert_eq!(best(&items), Some(&items[1]));
        assert_eq!(best([]), None);
    }
}
