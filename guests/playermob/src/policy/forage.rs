//! When it needs more food, and what it eats first.

use mobwright_sdk::Item;

/// A hurt mob wants food until it carries this much nutrition.
const ENOUGH_TO_HEAL: f64 = 12.0;

fn nutrition(item: &Item) -> f64 {
    item.number("nutrition").unwrap_or(0.0)
}

/// It wants food when it has none, or is hurt and carries little.
pub fn wants_food(backpack: &[Item], is_hurt: bool) -> bool {
    let carried: f64 = backpack.iter().map(|item| nutrition(item) * f64::from(item.count)).sum();
    carried == 0.0 || (is_hurt && carried < ENOUGH_TO_HEAL)
}

/// The most nourishing food that it carries.
pub fn best_food(backpack: &[Item]) -> Option<&Item> {
    backpack.iter().filter(|item| nutrition(item) > 0.0).max_by(|a, b| nutrition(a).total_cmp(&nutrition(b)))
}

#[cfg(test)]
mod tests {
    use super::super::samples::*;
    use super::*;

    #[test]
    fn with_no_food_it_wants_some() {
        assert!(wants_food(&[], false));
        assert!(wants_food(&[weapon("sword", 6.0)], false));
        assert!(!wants_food(&[food(1.0, 1)], false));
    }

    #[test]
    fn when_hurt_it_wants_twelve_nutrition() {
        assert!(wants_food(&[food(5.0, 2), food(1.0, 1)], true));
        assert!(!wants_food(&[food(5.0, 2), food(1.0, 2)], true));
    }

    #[test]
    fn the_best_food_is_judged_by_the_piece() {
        let backpack = [food(1.0, 64), food(8.0, 1), weapon("axe", 9.0)];
        assert_eq!(best_food(&backpack), Some(&backpack[1]));
        assert_eq!(best_food(&backpack[2..]), None);
    }
}
