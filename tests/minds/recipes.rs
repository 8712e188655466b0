//! Each recipe of the manual does what its page promises.

use std::fs;

use mobwright_cli::Scenario;
use mobwright_tests::wasm;

use crate::mobs::{meadow, meets_expectations};

const PAGE: &str = include_str!("../../docs/recipes.md");
const SOURCE: &str = include_str!("../brains/recipes.rs");

/// Plays a scenario in which `recipes.wasm` is a brain made of just these recipes.
#[track_caller]
fn cook(recipes: &str, text: &str) {
    let (mut component, mark) = (wasm("recipes"), b"recipes:....");
    let blank = component.windows(mark.len()).position(|bytes| bytes == mark).unwrap() + "recipes:".len();
    component[blank..][..recipes.len()].copy_from_slice(recipes.as_bytes());
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("recipes.wasm"), component).unwrap();
    // The brains of offspring are looked for beside their parent's.
    fs::write(folder.path().join("zombie.wasm"), wasm("zombie")).unwrap();
    let scenario = Scenario::parse(&meadow(text, false), &folder.path().join("test.toml"));
    meets_expectations(&scenario.unwrap_or_else(|error| panic!("{error:#}")), "a flat meadow");
}

#[test]
fn the_page_has_the_very_code_that_is_compiled_and_each_recipe_is_played() {
    let page = PAGE.replace('\r', "");
    let shown = Vec::from_iter(page.split("```rust\n").skip(1).map(|rest| rest.split_once("```").unwrap().0));
    let source = SOURCE.replace('\r', "");
    assert!(source.contains(&shown.join("\n")), "the page differs from tests/brains/recipes.rs");
    assert_eq!(shown.len(), source.matches("(brain: Brain) -> Brain").count());

    let calls = include_str!("recipes.rs").split("    cook(").skip(1);
    let played = Vec::from_iter(calls.flat_map(|call| call.split('"').nth(1).unwrap().split(' ')));
    for code in shown {
        let name = code.trim_start_matches("fn ").split_once('(').unwrap().0;
        assert!(played.contains(&name), "no test plays `{name}`");
    }
}

#[test]
fn look_at_a_player() {
    cook(
        "look_at_player",
        r#"
        ticks = 100
        spawn = [
            { name = "m", kind = "cow", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [20.5, 2, 8.5] },
        ]
        script = [{ tick = 50, do = "teleport", who = "p", to = [12.5, 2, 8.5] }]
        expect = [
            { state = "m", action = "look_at", ticks = [0, 49], max = 0 },
            { state = "m", action = "look_at", ticks = [60, 99], min = 38 },
        ]
        "#,
    );
}

#[test]
fn stroll() {
    cook(
        "stroll",
        r#"
        ticks = 1200
        spawn = [{ name = "m", kind = "cow", brain = "recipes.wasm", at = [24.5, 2, 24.5] }]
        expect = [
            { state = "m", action = "wander", min = 540, max = 660 },
            { state = "m", near = [24.5, 2, 24.5], within = 2, max = 1000 },
        ]
        "#,
    );
}

#[test]
fn target_the_nearest() {
    cook(
        "target_nearest",
        r#"
        ticks = 20
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "near", kind = "player", at = [16.5, 2, 8.5] },
            { name = "far", kind = "player", at = [8.5, 2, 20.5] },
            { name = "hidden", kind = "player", at = [4.5, 2, 8.5] },
            { name = "c", kind = "cow", at = [9.5, 2, 8.5] },
        ]
        script = [{ tick = 0, do = "fill", from = [6, 2, 0], to = [6, 5, 47], block = "stone" }]
        expect = [{ state = "m", key = "target", value = "near", min = 20 }]
        "#,
    );
}

#[test]
fn retaliate() {
    cook(
        "retaliate melee",
        r#"
        ticks = 400
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [12.5, 2, 8.5], health = 5000 },
        ]
        script = [{ tick = 50, do = "damage", who = "m", amount = 1, by = "p" }]
        expect = [
            { event = "damage", mob = "p", ticks = [0, 50], max = 0 },
            { event = "damage", mob = "p", by = "m", min = 4 },
            { event = "damage", mob = "p", ticks = [265, 399], max = 0 },
        ]
        "#,
    );
}

#[test]
fn call_for_help() {
    cook(
        "call_for_help melee",
        r#"
        ticks = 200
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "near", kind = "zombie", brain = "recipes.wasm", at = [20.5, 2, 8.5] },
            { name = "far", kind = "zombie", brain = "recipes.wasm", at = [32.5, 2, 8.5] },
            { name = "p", kind = "player", at = [12.5, 2, 12.5], health = 5000 },
        ]
        script = [{ tick = 10, do = "damage", who = "m", amount = 1, by = "p" }]
        expect = [
            { event = "signal", mob = "m", name = "help", min = 1, max = 1 },
            { event = "damage", mob = "p", by = "near" },
            { state = "far", action = "chase", max = 0 },
        ]
        "#,
    );
}

#[test]
fn panic() {
    cook(
        "panic",
        r#"
        ticks = 100
        spawn = [{ name = "m", kind = "sheep", brain = "recipes.wasm", at = [24.5, 2, 24.5] }]
        script = [{ tick = 10, do = "damage", who = "m", amount = 1 }]
        expect = [
            { state = "m", action = "panic", min = 58, max = 62 },
            { state = "m", near = [24.5, 2, 24.5], within = 9, tick = 99, max = 0 },
        ]
        "#,
    );
}

#[test]
fn melee() {
    cook(
        "target_nearest melee",
        r#"
        ticks = 300
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [20.5, 2, 8.5], health = 5000 },
        ]
        expect = [
            { event = "damage", mob = "p", by = "m", cause = "melee", min = 5 },
            { event = "action_stop", action = "melee", status = "failure", max = 0 },
        ]
        "#,
    );
}

#[test]
fn shoot() {
    cook(
        "target_nearest shoot",
        r#"
        ticks = 400
        spawn = [
            { name = "m", kind = "skeleton", brain = "recipes.wasm", at = [20.5, 2, 20.5], mainhand = "bow" },
            { name = "p", kind = "player", at = [22.5, 2, 20.5], health = 5000 },
        ]
        script = [{ tick = 200, do = "teleport", who = "p", to = [30.5, 2, 20.5] }]
        expect = [
            { event = "damage", mob = "p", cause = "arrow", min = 5 },
            { state = "m", near = "p", within = 4.9, ticks = [60, 399], max = 0 },
            { state = "m", near = "p", within = 10.1, tick = 399 },
        ]
        "#,
    );
}

#[test]
fn be_tempted() {
    cook(
        "be_tempted",
        r#"
        ticks = 200
        spawn = [
            { name = "m", kind = "cow", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [16.5, 2, 8.5] },
        ]
        script = [{ tick = 50, do = "equip", who = "p", mainhand = "carrot" }]
        expect = [
            { state = "m", action = "tempted", ticks = [0, 49], max = 0 },
            { state = "m", near = "p", within = 2.6, tick = 199 },
            { state = "m", near = "p", within = 2, max = 0 },
        ]
        "#,
    );
}

#[test]
fn avoid_a_kind() {
    cook(
        "avoid_wolves",
        r#"
        ticks = 250
        spawn = [
            { name = "m", kind = "cow", brain = "recipes.wasm", at = [24.5, 2, 24.5] },
            { name = "c", kind = "cow", at = [25.5, 2, 24.5] },
            { name = "w", kind = "wolf", at = [32.5, 2, 24.5] },
        ]
        script = [{ tick = 50, do = "teleport", who = "w", to = [28.5, 2, 24.5] }]
        expect = [
            { state = "m", action = "avoid", ticks = [0, 49], max = 0 },
            { state = "m", action = "avoid", ticks = [50, 249] },
            { state = "m", near = "w", within = 11.9, tick = 249, max = 0 },
        ]
        "#,
    );
}

#[test]
fn breed() {
    cook(
        "breed follow_parent",
        r#"
        ticks = 700
        spawn = [
            { name = "a", kind = "sheep", brain = "recipes.wasm", at = [20.5, 2, 20.5] },
            { name = "b", kind = "sheep", brain = "recipes.wasm", at = [26.5, 2, 20.5] },
            { name = "c", kind = "sheep", brain = "recipes.wasm", at = [22.5, 2, 24.5] },
        ]
        script = [
            { tick = 5, do = "signal", name = "fed", to = "a" },
            { tick = 5, do = "signal", name = "fed", to = "b" },
            { tick = 300, do = "signal", name = "fed", to = "c" },
        ]
        expect = [
            { event = "spawn", kind = "lamb", min = 1, max = 1 },
            { event = "action_start", action = "follow_parent" },
            { state = "b", action = "meet", ticks = [0, 199] },
            { state = "b", action = "meet", ticks = [200, 699], max = 0 },
        ]
        "#,
    );
}

#[test]
fn follow_a_parent() {
    cook(
        "follow_parent",
        r#"
        ticks = 300
        spawn = [
            { name = "ewe", kind = "sheep", at = [20.5, 2, 20.5] },
            { name = "m", kind = "lamb", brain = "recipes.wasm", at = [8.5, 2, 8.5], blackboard = { parent = { entity = "ewe" } } },
        ]
        expect = [{ state = "m", near = "ewe", within = 4, tick = 299 }]
        "#,
    );
}

#[test]
fn follow_and_teleport_to_an_owner() {
    cook(
        "follow_owner",
        r#"
        ticks = 200
        spawn = [
            { name = "p", kind = "player", at = [16.5, 2, 8.5] },
            { name = "m", kind = "wolf", brain = "recipes.wasm", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        script = [{ tick = 100, do = "teleport", who = "p", to = [40.5, 2, 40.5] }]
        expect = [
            { state = "m", near = "p", within = 2.1, tick = 99 },
            { event = "teleport", ticks = [0, 99], max = 0 },
            { event = "teleport", mob = "m" },
            { state = "m", near = "p", within = 3, tick = 125 },
        ]
        "#,
    );
}

#[test]
fn sit() {
    cook(
        "sit follow_owner",
        r#"
        ticks = 200
        spawn = [
            { name = "p", kind = "player", at = [16.5, 2, 8.5] },
            { name = "m", kind = "wolf", brain = "recipes.wasm", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" }, sitting = true } },
        ]
        script = [{ tick = 100, do = "set", who = "m", key = "sitting", value = false }]
        expect = [
            { state = "m", action = "sit", near = [8.5, 2, 8.5], within = 0.01, min = 100, max = 101 },
            { state = "m", near = "p", within = 2.1, tick = 199 },
        ]
        "#,
    );
}

#[test]
fn pick_up_and_equip() {
    cook(
        "pick_up_and_equip target_nearest melee",
        r#"
        ticks = 400
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5], mainhand = "stone_sword" },
            { name = "p", kind = "player", at = [12.5, 2, 12.5], tick = 300, health = 5000 },
        ]
        script = [
            { tick = 0, do = "drop", item = "wooden_sword", at = [8.5, 2, 11.5] },
            { tick = 0, do = "drop", item = "diamond_sword", at = [14.5, 2, 8.5] },
        ]
        expect = [
            { event = "pickup", item = "diamond_sword" },
            { event = "pickup", max = 1 },
            { event = "damage", mob = "p", amount = 7 },
        ]
        "#,
    );
}

#[test]
fn flee_the_sun() {
    cook(
        "flee_the_sun",
        r#"
        ticks = 800
        spawn = [{ name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5] }]
        script = [{ tick = 0, do = "fill", from = [12, 5, 4], to = [20, 5, 12], block = "stone" }]
        expect = [{ state = "m", near = [16.5, 2, 8.5], within = 5.7, ticks = [300, 799], min = 500 }]
        "#,
    );
}

#[test]
fn leap() {
    cook(
        "target_nearest leap melee",
        r#"
        ticks = 200
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [16.5, 2, 8.5], health = 5000 },
        ]
        expect = [
            { event = "action_stop", action = "leap", status = "success", min = 1, max = 1 },
            { state = "m", action = "leap", on_ground = false },
            { event = "damage", mob = "p" },
        ]
        "#,
    );
}

#[test]
fn go_home() {
    cook(
        "go_home",
        r#"
        ticks = 600
        spawn = [{ name = "m", kind = "cow", brain = "recipes.wasm", at = [8.5, 2, 8.5] }]
        script = [
            { tick = 10, do = "teleport", who = "m", to = [16.5, 2, 8.5] },
            { tick = 100, do = "teleport", who = "m", to = [28.5, 2, 28.5] },
        ]
        expect = [
            { state = "m", action = "go_home", ticks = [0, 99], max = 0 },
            { state = "m", action = "go_home", ticks = [100, 599] },
            { state = "m", near = [8.5, 2, 8.5], within = 2.1, tick = 599 },
        ]
        "#,
    );
}

#[test]
fn hover() {
    cook(
        "hover",
        r#"
        ticks = 600
        spawn = [{ name = "m", kind = "bat", brain = "recipes.wasm", at = [24.5, 2, 24.5] }]
        expect = [
            { state = "m", on_ground = true, ticks = [20, 599], max = 0 },
            { state = "m", near = [24.5, 2, 24.5], within = 2.9, ticks = [150, 599], max = 0 },
        ]
        "#,
    );
}

#[test]
fn swim_about() {
    cook(
        "swim_about",
        r#"
        ticks = 600
        spawn = [{ name = "m", kind = "cod", brain = "recipes.wasm", at = [24.5, 2, 24.5] }]
        script = [{ tick = 0, do = "fill", from = [18, 1, 18], to = [30, 4, 30], block = "water" }]
        expect = [
            { state = "m", in_water = false, max = 0 },
            { state = "m", near = [24.5, 2, 24.5], within = 2, max = 450 },
        ]
        "#,
    );
}

#[test]
fn boss_phases_with_a_telegraphed_attack() {
    cook(
        "target_nearest boss",
        r#"
        ticks = 700
        spawn = [
            { name = "m", kind = "zombie", brain = "recipes.wasm", at = [8.5, 2, 8.5], health = 100 },
            { name = "p", kind = "player", at = [12.5, 2, 8.5], health = 5000 },
        ]
        script = [
            { tick = 150, do = "teleport", who = "m", to = [8.5, 2, 8.5] },
            { tick = 150, do = "teleport", who = "p", to = [20.5, 2, 8.5] },
            { tick = 170, do = "damage", who = "m", amount = 45 },
            { tick = 180, do = "teleport", who = "m", to = [8.5, 2, 8.5] },
            { tick = 180, do = "teleport", who = "p", to = [10.5, 2, 8.5] },
            { tick = 190, do = "teleport", who = "p", to = [16.5, 2, 8.5] },
            { tick = 400, do = "damage", who = "m", amount = 30 },
        ]
        expect = [
            { event = "damage", mob = "p", by = "m", ticks = [0, 149] },
            { event = "cue", ticks = [0, 179], max = 0 },
            { event = "cue", name = "roar", ticks = [180, 182] },
            { event = "action_start", action = "slam", ticks = [200, 206] },
            { event = "cue", name = "crash", ticks = [200, 206] },
            { event = "action_stop", action = "slam", status = "success", ticks = [250, 399] },
            { event = "spawn", ticks = [0, 399], max = 0 },
            { event = "spawn", kind = "zombie", by = "m", min = 2, max = 2 },
        ]
        "#,
    );
}

#[test]
fn minions_that_end_with_their_boss() {
    cook(
        "minions",
        r#"
        ticks = 200
        spawn = [
            { name = "a", kind = "iron_golem", brain = "recipes.wasm", at = [8.5, 2, 8.5] },
            { name = "b", kind = "iron_golem", brain = "recipes.wasm", at = [20.5, 2, 8.5] },
        ]
        script = [{ tick = 150, do = "damage", who = "b", amount = 1000 }]
        expect = [
            { event = "spawn", by = "a", min = 2, max = 2 },
            { event = "spawn", by = "b", min = 2, max = 2 },
            { event = "despawn", ticks = [150, 155], min = 2 },
            { event = "despawn", max = 2 },
        ]
        "#,
    );
}

#[test]
fn recipes_go_together() {
    cook(
        "panic be_tempted stroll look_at_player avoid_wolves go_home sit",
        r#"
        ticks = 400
        spawn = [
            { name = "m", kind = "cow", brain = "recipes.wasm", at = [24.5, 2, 24.5] },
            { name = "p", kind = "player", at = [28.5, 2, 24.5], mainhand = "carrot" },
        ]
        script = [{ tick = 100, do = "damage", who = "m", amount = 1 }]
        expect = [
            { state = "m", action = "tempted", tick = 99 },
            { state = "m", action = "look_at", ticks = [0, 99] },
            { state = "m", action = "panic", ticks = [103, 158], min = 56 },
        ]
        "#,
    );
}
