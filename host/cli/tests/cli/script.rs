//! The steps of a scenario's `script`.

use serde_json::Value;

use crate::harness::{Folder, HUNT, assert_has, built_brain, named, position, survivors};

fn scripted(steps: &str) -> Folder {
    Folder::with_scenario(&format!("script = [{steps}]\n{HUNT}"))
}

fn hits(events: &[Value]) -> Vec<u64> {
    named(events, "damage").iter().map(|event| event["tick"].as_u64().unwrap()).collect()
}

#[test]
fn steps_follow_the_spawns_of_their_tick_in_file_order() {
    let events = scripted(
        r#"{ tick = 3, do = "damage", who = "z", amount = 4 },
        { tick = 0, do = "damage", who = "z", amount = 1.5, by = "p" },
        { tick = 0, do = "damage", who = "z", amount = 2 }"#,
    )
    .events();
    let damage = named(&events, "damage");
    let health: Vec<_> = damage[..3].iter().map(|event| event["health"].as_f64().unwrap()).collect();
    assert_eq!((health, &hits(&events)[..3]), (vec![18.5, 16.5, 12.5], &[0, 0, 3][..]));
    assert_eq!([&damage[0]["by"], &damage[0]["cause"]], ["p", "script"]);
}

#[test]
fn teleport_and_walk_move_an_entity() {
    let events = scripted(
        r#"{ tick = 0, do = "despawn", who = "z" },
        { tick = 1, do = "teleport", who = "p", to = [2.5, 1, 20.5] },
        { tick = 190, do = "walk", who = "p", to = [20.5, 1, 20.5] }"#,
    )
    .events();
    let [player] = survivors(&events) else { panic!("the zombie is still there") };
    let [x, _, z] = position(player);
    assert!((3.0..5.0).contains(&x) && (z - 20.5).abs() < 0.1, "{player}");
}

#[test]
fn ignite_burns() {
    let events = scripted(r#"{ tick = 0, do = "ignite", who = "p" }"#).events();
    assert_eq!(named(&events, "damage")[0]["cause"], "fire");
}

#[test]
fn a_filled_wall_and_set_ai_each_hold_the_zombie_back() {
    assert!(hits(&scripted("").events())[0] < 100);
    for steps in [
        r#"{ tick = 0, do = "fill", from = [13, 3, 23], to = [11, 1, 0], block = "stone" }"#,
        r#"{ tick = 5, do = "set_ai", who = "z", on = false }"#,
    ] {
        assert!(hits(&scripted(steps).events()).is_empty(), "{steps}");
    }
}

#[test]
fn set_and_a_spawns_blackboard_give_the_same_state_for_each_type_of_value() {
    let hash = |folder: Folder| {
        folder.exits(0, "run s.toml --events - --ticks 1").events().pop().unwrap()["hash"].take()
    };
    let mut seen = vec![hash(scripted(""))];
    for value in ["true", "1", "1.5", "\"p\"", "[1, 2, 3]", "{ entity = \"p\" }"] {
        let set =
            hash(scripted(&format!(r#"{{ tick = 0, do = "set", who = "z", key = "k", value = {value} }}"#)));
        let spawned = HUNT.replace("brain =", &format!("blackboard = {{ k = {value} }}\nbrain ="));
        assert_eq!(set, hash(Folder::with_scenario(&spawned)), "{value}");
        assert!(!seen.contains(&set), "{value}");
        seen.push(set);
    }
}

#[test]
fn the_time_of_day_decides_whether_a_spider_hunts() {
    let hunts_from = |header: &str| {
        let events =
            Folder::with_scenario(&format!("{header}\n{}", HUNT.replace("zombie", "spider"))).events();
        let hunt = events.iter().find(|event| event["goal"] == "hunt_target");
        hunt.map(|event| event["tick"].as_u64().unwrap())
    };
    assert_eq!(hunts_from(""), None);
    assert_eq!(hunts_from("time = 18000"), Some(1));
    let dusk = hunts_from(r#"script = [{ tick = 100, do = "set_time", time = 18000 }]"#);
    assert!(matches!(dusk, Some(100..=111)), "{dusk:?}");
}

#[test]
fn the_target_is_set_by_a_plain_name() {
    let other = "[[spawn]]\nname = \"far\"\nkind = \"player\"\nat = [4.5, 1, 18.5]";
    let set = r#"script = [{ tick = 2, do = "set", who = "z", key = "target", value = "far" }]"#;
    let events = Folder::with_scenario(&format!("{set}\n{HUNT}{other}")).events();
    assert_eq!(named(&events, "damage")[0]["mob"], "far");
}

#[test]
fn a_step_for_someone_who_is_gone_is_a_warning() {
    let folder = scripted(
        r#"{ tick = 1, do = "damage", who = "z", amount = 99 },
{ tick = 5, do = "swap", who = "z", brain = "coward" }"#,
    );
    let printed = folder.exits(0, "run s.toml --events -");
    assert_has(&printed.err, &["s.toml:2:1", "\"z\"", "skipped"]);
    assert!(named(&printed.events(), "swap").is_empty());
}

#[test]
fn a_step_after_the_end_is_a_warning() {
    let printed = scripted(r#"{ tick = 200, do = "ignite", who = "p" }"#).exits(0, "run s.toml");
    assert_has(&printed.err, &["s.toml:1:11", "200 ticks"]);
}

#[test]
fn a_swap_names_brains_by_their_file_stem() {
    let folder = scripted(
        r#"{ tick = 20, do = "swap", replace = "mods/timid.wasm", brain = "zombie" },
        { tick = 10, do = "swap", replace = "zombie", brain = "mods/timid.wasm" }"#,
    );
    folder.write("mods/timid.wasm", built_brain("coward"));
    let events = folder.events();
    let swaps: Vec<_> = named(&events, "swap")
        .iter()
        .map(|e| format!("{} {} {}", e["tick"], e["brain"], e["mobs"]))
        .collect();
    assert_eq!(swaps, ["10 \"timid\" 1", "20 \"zombie\" 1"]);
}
