//! Tables of a scenario, as text.

/// A `[[spawn]]` table for an entity that has no brain and lasts long. More keys may follow it.
pub fn bystander(name: &str, kind: &str, x: f64, z: f64) -> String {
    format!("[[spawn]]\nname = '{name}'\nkind = '{kind}'\nat = [{x}, 1, {z}]\nhealth = 500\n")
}

/// A `[[world.fill]]` table.
pub fn fill(from: [i32; 3], to: [i32; 3], block: &str) -> String {
    format!("[[world.fill]]\nfrom = {from:?}\nto = {to:?}\nblock = '{block}'\n")
}

/// A `[[script]]` table. `keys` are parted by `; `.
pub fn cue(tick: u32, deed: &str, keys: &str) -> String {
    format!("[[script]]\ntick = {tick}\ndo = '{deed}'\n{}\n", keys.replace("; ", "\n"))
}
