//! Tables of a scenario for doors, containers and loose items.

use mobwright_tests::tables::{cue, fill};

/// Both halves of a door that stands on the floor. `state` is such as `facing=east,open=true`.
pub fn door(x: i32, z: i32, block: &str, state: &str) -> String {
    let half = |y, half| fill([x, y, z], [x, y, z], &format!("{block}[half={half},{state}]"));
    half(1, "lower") + &half(2, "upper")
}

/// A chest, or its like, on the floor.
pub fn container(x: i32, z: i32, block: &str, items: &[&str]) -> String {
    fill([x, 1, z], [x, 1, z], block) + &format!("items = {items:?}\n")
}

/// A step of the script that drops an item.
pub fn dropped(tick: u32, item: &str, at: [f64; 3]) -> String {
    cue(tick, "drop", &format!("item = '{item}'; at = {at:?}"))
}
