//! Tables of a scenario, as text.

/// A `[[spawn]]` table for an entity that has no brain and lasts long. More keys may follow it.
pub fn bystander(name: &str, kind: &str, x: f64, z: f64) -> String {
    bystander_at(name, kind, [x, 1.0, z])
}

/// A [`bystander`] at any height.
pub fn bystander_at(name: &str, kind: &str, at: [f64; 3]) -> String {
    format!("[[spawn]]\nname = '{name}'\nkind = '{kind}'\nat = {at:?}\nhealth = 500\n")
}

/// A `[[world.fill]]` table.
pub fn fill(from: [i32; 3], to: [i32; 3], block: &str) -> String {
    format!("[[world.fill]]\nfrom = {from:?}\nto = {to:?}\nblock = '{block}'\n")
}

/// A `[[script]]` table. `keys` are parted by `; `.
pub fn scripted(tick: u32, deed: &str, keys: &str) -> String {
    format!("[[script]]\ntick = {tick}\ndo = '{deed}'\n{}\n", keys.replace("; ", "\n"))
}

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
    scripted(tick, "drop", &format!("item = '{item}'; at = {at:?}"))
}
