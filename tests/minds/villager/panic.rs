//! What starts a panic, and what ends it.

use mobwright_tests::Play;
use serde_json::json;

use super::{HAMLET, assert_activities, starts, stops, villager};

/// `v` is asleep at (3.5, 3.5) from before tick 300.
fn night(blocks: &str, rest: &str) -> Play {
    Play::start(&villager(&format!("{HAMLET}{blocks}"), "", &format!("time = 13000\nticks = 900\n{rest}")))
}

fn visitor(kind: &str, x: f64) -> String {
    format!("[[spawn]]\nname = 'z'\nkind = '{kind}'\nat = [{x}, 1, 3.5]\ntick = 300")
}

fn top_speed(play: &mut Play, until: u64) -> f64 {
    let mut top: f64 = 0.0;
    while play.host().now() < until && play.step() {
        top = top.max(play.mob("v").velocity().with_y(0.0).length());
    }
    top
}

#[test]
fn a_hurt_sends_it_running_at_one_and_a_half_times_its_speed_and_then_back_to_bed() {
    let mut play = night("", "script = [{ tick = 300, do = 'damage', who = 'v', amount = 1 }]");
    let walking = top_speed(&mut play, 100);
    let running = top_speed(play.until(320), 355);
    assert!((walking - 0.12).abs() < 0.002 && (running - 0.18).abs() < 0.002, "{walking}, then {running}");
    assert_activities(play.until(900), &[(0, "idle"), (0, "rest"), (300, "panic"), (360, "rest")]);
    assert_eq!(stops(&play, "sleep")[0], 300);
    assert!(starts(&play, "sleep").last().unwrap() > &360);
}

#[test]
fn it_runs_from_whoever_hurt_it() {
    let script = "script = [{ tick = 301, do = 'damage', who = 'v', amount = 1, by = 'z' }]\n";
    let mut play = night("", &(script.to_owned() + &visitor("player", 1.5)));
    play.until(360);
    assert!(play.mob("v").position().distance(play.mob("z").position()) > 8.0);
}

#[test]
fn a_zombie_in_sight_within_eight_is_feared_until_it_is_gone() {
    // It is shut in with the zombie, so running does not end the threat.
    let script = "script = [{ tick = 299, do = 'fill', from = [7, 1, 0], to = [7, 3, 7], block = 'glass' },
        { tick = 299, do = 'fill', from = [0, 1, 7], to = [7, 3, 7], block = 'glass' },
        { tick = 600, do = 'despawn', who = 'z' }]\n";
    let mut play = night("", &(script.to_owned() + &visitor("zombie", 5.5)));
    assert_activities(play.until(900), &[(0, "idle"), (0, "rest"), (300, "panic"), (600, "rest")]);
    assert!(matches!(starts(&play, "sleep")[..], [0..300, 600..900]));
}

#[test]
fn only_a_zombie_that_is_near_and_seen_is_feared() {
    let wall = |block| format!("{{ from = [7, 1, 0], to = [7, 3, 5], block = '{block}' }}");
    let cases = [
        ("zombie", 11.3, "air", true),
        ("zombie", 11.7, "air", false),
        ("zombie", 9.5, "stone", false),
        ("zombie", 9.5, "glass", true),
        ("cow", 5.5, "air", false),
    ];
    for (kind, x, between, panics) in cases {
        let mut play = night(&wall(between), &visitor(kind, x));
        let panicked = !play.until(320).ticks(json!({ "activity": "panic" })).is_empty();
        assert_eq!(panicked, panics, "a {kind} at {x}, with {between} between");
    }
}

#[test]
fn a_hidden_zombie_does_not_mask_one_further_off() {
    let hidden = "\n[[spawn]]\nname = 'hidden'\nkind = 'zombie'\nat = [0.5, 1, 0.5]\ntick = 250";
    let walls = "{ from = [0, 1, 0], to = [1, 3, 1], block = 'stone' }, { from = [0, 1, 0], to = [0, 2, 0], block = 'air' }";
    let mut play = night(walls, &(visitor("zombie", 10.5) + hidden));
    assert_activities(play.until(320), &[(0, "idle"), (0, "rest"), (300, "panic")]);
}
