//! Activities, the villager, and a whole village.

mod claims;
mod day;
mod panic;
mod tasks;
mod village;

use mobwright::{DVec3, Value};
use mobwright_tests::Play;
use serde_json::json;

/// A bed, a job site and a bell, for a world of 32 x 32.
const HAMLET: &str = r#"
    { from = [3, 1, 3], block = "red_bed[part=head]" },
    { from = [3, 1, 4], block = "red_bed[part=foot]" },
    { from = [27, 1, 4], block = "composter" },
    { from = [16, 1, 27], block = "bell" },
"#;

/// The villager `v` in the middle of a world of 32 x 32. `rest` may end with more `[[spawn]]` tables.
fn villager(blocks: &str, blackboard: &str, rest: &str) -> String {
    format!(
        "world = {{ size = [32, 8, 32], fill = [{blocks}] }}\n{rest}\n{}blackboard = {{ {blackboard} }}",
        neighbour("v", 16.5, 16.5)
    )
}

fn neighbour(name: &str, x: f64, z: f64) -> String {
    format!("[[spawn]]\nname = '{name}'\nkind = 'villager'\nbrain = 'villager'\nat = [{x}, 1, {z}]\n")
}

fn memory(play: &Play, mob: &str, key: &str) -> Option<DVec3> {
    if let Some(Value::Position(at)) = play.mob(mob).get(key) { Some(at) } else { None }
}

/// How a block on the floor is remembered.
fn block(x: i32, z: i32) -> Option<DVec3> {
    Some(DVec3::new(f64::from(x) + 0.5, 1.0, f64::from(z) + 0.5))
}

/// Asserts that `v` goes through just these activities, each within 20 ticks of when it is due.
#[track_caller]
fn assert_activities(play: &Play, expected: &[(u64, &str)]) {
    let found = play.matching(json!({ "event": "activity", "mob": "v" }));
    let is_on_time = |(event, &(due, name)): (&&serde_json::Value, &(u64, &str))| {
        event["activity"] == name && (due..=due + 20).contains(&event["tick"].as_u64().unwrap())
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_on_time), "{found:?}");
}

fn starts(play: &Play, action: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "action_start", "mob": "v", "action": action }))
}

fn stops(play: &Play, action: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "action_stop", "mob": "v", "action": action }))
}
