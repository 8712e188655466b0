//! The playermob. In these scenarios it is called `m`, and starts at x = 4.5, z = 4.5.

mod chores;
mod combat;
mod feelings;
mod getting_about;

use mobwright::{EquipmentSlot, Value};
use mobwright_tests::tables::{bystander, container, door, dropped, fill, scripted};
use mobwright_tests::{Play, check};
use serde_json::json;

/// A world 48 by 9 with a playermob that has `own` among its keys. `rest` may go on with tables.
fn scene(ticks: u32, own: &str, rest: &str) -> String {
    format!(
        "ticks = {ticks}\nworld.size = [48, 8, 9]\n{rest}\n\
         [[spawn]]\nname = 'm'\nkind = 'playermob'\nbrain = 'playermob'\nat = [4.5, 1, 4.5]\n{own}\n"
    )
}

/// Somebody without a brain, who stands still and lasts long.
fn dummy(name: &str, kind: &str, x: f64, own: &str) -> String {
    format!("{}{own}\n", bystander(name, kind, x, 4.5))
}

/// A wall right across the world.
fn wall(x: i32, block: &str) -> String {
    fill([x, 1, 0], [x, 4, 8], block)
}

fn teleport(tick: u32, who: &str, x: f64) -> String {
    scripted(tick, "teleport", &format!("who = '{who}'; to = [{x}, 1, 4.5]"))
}

fn feeling(category: &str, disposition: &str) -> String {
    format!("blackboard = {{ disposition_{category} = '{disposition}' }}\n")
}

/// Plays a scene to its end, and insists that the brain never faulted.
fn played(ticks: u32, own: &str, rest: &[String]) -> Play {
    let play = Play::through(&scene(ticks, own, &rest.concat()));
    assert_eq!(play.matching(json!({ "event": "fault" })), Vec::<&serde_json::Value>::new());
    play
}

fn starts(play: &Play, action: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "action_start", "mob": "m", "action": action }))
}

fn stops(play: &Play, action: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "action_stop", "mob": "m", "action": action }))
}

fn hits(play: &Play, victim: &str, cause: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "damage", "mob": victim, "by": "m", "cause": cause }))
}

fn is(play: &Play, fact: &str) -> bool {
    play.mob("m").get(fact) == Some(Value::Bool(true))
}

fn is_running(play: &Play, action: &str) -> bool {
    play.mob("m").actions().any(|running| running == action)
}

fn gap(play: &Play, other: &str) -> f64 {
    play.mob("m").position().distance(play.mob(other).position())
}

fn carried(play: &Play) -> Vec<String> {
    let mut labels: Vec<String> = play.mob("m").backpack().into_iter().map(|(label, _)| label).collect();
    labels.sort();
    labels
}

fn in_slot(play: &Play, slot: EquipmentSlot) -> String {
    play.mob("m").equipped(slot).unwrap_or_default()
}

#[track_caller]
fn assert_once_within(ticks: &[u64], window: std::ops::RangeInclusive<u64>) {
    assert!(matches!(ticks, [tick] if window.contains(tick)), "{ticks:?} is not one tick in {window:?}");
}
