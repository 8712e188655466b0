//! `run` and its flags.

use std::collections::BTreeSet;

use crate::harness::{
    CROWD, Folder, HUNT, assert_has, built_brain, hunt_with_brain, named, position, survivors,
};

#[test]
fn a_run_tells_a_person_what_happened() {
    let printed = Folder::with_scenario(&HUNT.replace("health = 200", "health = 5")).exits(0, "run s.toml");
    assert_has(&printed.out, &["200 ticks", "hunt_target", "1 death"]);
    assert!(printed.out.lines().count() < 12, "{}", printed.out);
    assert_eq!(printed.err, "", "no progress bar without a terminal");
}

#[test]
fn events_on_standard_output_are_alone_there_and_equal_the_file() {
    let folder = Folder::with_scenario(HUNT);
    let printed = folder.exits(0, "run s.toml --events - --stats");
    let events = printed.events();
    assert!(events.iter().all(|event| event["tick"].is_u64() && event["event"].is_string()));
    assert_eq!(named(&events, "end"), [events.last().unwrap()]);
    let zombie = &survivors(&events)[0];
    assert_eq!([&zombie["name"], &zombie["kind"], &zombie["goal"]], ["z", "zombie", "hunt_target"]);
    assert_eq!(zombie["health"].as_f64(), Some(20.0));
    assert_has(&printed.err, &["200 ticks", "zombie", "fuel"]);

    folder.exits(0, "run s.toml --events e.jsonl");
    assert_eq!(folder.read("e.jsonl"), printed.out.as_bytes());
    assert_eq!(folder.listing(), ["e.jsonl", "s.toml"]);
}

#[test]
fn ticks_replaces_the_length() {
    let folder = Folder::with_scenario(HUNT);
    for ticks in [0, 1, 300] {
        let events = folder.exits(0, &format!("run s.toml --events - --ticks {ticks}")).events();
        let (end, others) = events.split_last().unwrap();
        assert_eq!(end["tick"], ticks);
        assert_eq!(others.is_empty(), ticks == 0);
        assert!(others.iter().all(|event| event["tick"].as_u64().unwrap() < ticks));
    }
}

#[test]
fn the_seed_changes_the_run_and_the_thread_count_does_not() {
    let folder = Folder::with_scenario(CROWD);
    let events = |flags: &str| folder.exits(0, &format!("run s.toml --events -{flags}")).out;
    assert_eq!(events(""), events(" --seed 5 --threads 4"));
    assert_ne!(events(""), events(" --seed 6"));
}

#[test]
fn a_file_saved_on_windows_gives_the_same_run() {
    let windows = format!("\u{feff}{}", HUNT.replace('\n', "\r\n\r\n").replace("\"player\"", "\"Player\""));
    assert_eq!(Folder::with_scenario(&windows).events(), Folder::with_scenario(HUNT).events());
}

#[test]
fn brains_come_from_the_given_folder_or_a_path_beside_the_scenario() {
    let folder = Folder::with_scenario(HUNT);
    folder.write("mods/zombie.wasm", built_brain("coward"));
    let events = folder.exits(0, "run s.toml --events - --brains mods").events();
    assert_eq!(named(&events, "goal")[1]["goal"], "flee");
    folder.refuses("run s.toml --brains gone", &["gone: cannot read the folder", "--brains"]);

    folder.write("mods/café.toml", hunt_with_brain("zombie.wasm"));
    assert_eq!(folder.exits(0, "run mods/café.toml --events -").events(), events);
}

#[test]
fn a_crowd_stands_on_distinct_cells_until_there_are_none_left() {
    for (count, cells) in [(10, 10), (30, 30), (45, 30)] {
        let events = Folder::with_scenario(&format!(
            r#"ticks = 1
            world = {{ size = [6, 4, 6], fill = [{{ from = [0, 0, 0], to = [5, 0, 0], block = "lava" }}] }}
            spawn = [{{ name = "a", kind = "player", count = 5 }}, {{ name = "b", kind = "player", count = {} }}]"#,
            count - 5
        ))
        .events();
        let crowd = survivors(&events);
        assert_eq!((crowd.len(), &crowd[5]["name"]), (count, &"b-0".into()));
        let taken: BTreeSet<_> =
            crowd.iter().map(|entity| position(entity).map(|axis| axis as i32)).collect();
        assert_eq!(taken.len(), cells);
        assert!(taken.iter().all(|&[_, y, z]| y == 1 && z > 0), "{taken:?}");
    }
}

#[test]
fn a_crowd_uses_every_floor() {
    let events = Folder::with_scenario(
        r#"ticks = 1
        world = { size = [8, 12, 8], fill = [{ from = [0, 4, 0], to = [7, 4, 7], block = "stone" }] }
        spawn = [{ name = "p", kind = "player", count = 40 }]"#,
    )
    .events();
    let floors: BTreeSet<_> = survivors(&events).iter().map(|entity| position(entity)[1] as i32).collect();
    assert_eq!(floors, BTreeSet::from([1, 5]));
}

#[test]
fn a_blackboard_for_an_entity_with_no_brain_is_only_a_warning() {
    let step = "[[script]]\ntick = 5\ndo = 'set'\nwho = 'p'\nkey = 'k'\nvalue = 2";
    let folder = Folder::with_scenario(&format!("{HUNT}blackboard = {{ k = 1 }}\n{step}"));
    assert_has(&folder.exits(0, "run s.toml").err, &["skipped on tick 0", "skipped on tick 5", "no brain"]);
}

#[test]
fn a_brains_log_reaches_standard_error_as_plain_text() {
    let printed = Folder::with_scenario(&hunt_with_brain("scout")).exits(0, "run s.toml");
    assert_has(&printed.err, &[r"reporting \u{1b}[2J for duty", "scout"]);
    assert!(!printed.err.contains('\u{1b}'));
}

#[test]
fn a_spawn_with_an_add_on_that_does_not_fit_is_bad_input() {
    let with = |add_ons: &str| {
        Folder::with_scenario(
            &HUNT.replace("brain = \"zombie\"", &format!("brain = \"zombie\"\naddons = {add_ons}")),
        )
    };
    with("['shun_light']").exits(0, "run s.toml");
    with("['meddler', 'rival']")
        .refuses("run s.toml", &["s.toml:", "rival.wasm", "`meddler` and `rival` clash"]);
    with("['keep_to_region']").refuses("run s.toml", &["s.toml:", "extends `playermob`"]);
    with("['shun_lihgt']").refuses("run s.toml", &["s.toml:", "did you mean `shun_light`"]);
}
