//! `test`, and expectations on events.

use crate::harness::{Folder, HUNT, assert_has};

/// The zombie is hurt on ticks 3, 5 and 7, and is left with 17, 16 and 15 health.
fn expecting(expectations: &str) -> String {
    format!(
        r#"expect = [{expectations}]
        script = [
          {{ tick = 3, do = "damage", who = "z", amount = 3 }},
          {{ tick = 5, do = "damage", who = "z", amount = 1 }},
          {{ tick = 7, do = "damage", who = "z", amount = 1 }},
        ]
        {HUNT}"#
    )
}

#[test]
fn counts_spans_and_numbers() {
    for (keys, status) in [
        ("health = 17", 0),
        ("health = 17.0", 0),
        ("health = 17.5", 1),
        ("min = 3", 0),
        ("min = 4", 1),
        ("max = 3", 0),
        ("max = 2", 1),
        ("ticks = [3, 5], min = 2, max = 2", 0),
        ("ticks = [4, 4]", 1),
        ("ticks = [4, 4], max = 1", 0),
        ("tick = 5, health = 16", 0),
        ("by = \"p\"", 1),
    ] {
        let scenario =
            expecting(&format!(r#"{{ event = "damage", mob = "z", {keys} }}, {{ event = "end" }}"#));
        Folder::with_scenario(&scenario).exits(status, "test s.toml");
    }
}

#[test]
fn a_failure_shows_its_place_and_the_nearest_events() {
    let scenario = expecting(r#"{ event = "damage", mob = "z", ticks = [150, 160] }"#);
    let out = Folder::with_scenario(&scenario).exits(1, "test s.toml").out;
    assert_has(
        &out,
        &["FAIL s.toml", "s.toml:1:11", "at least 1 `damage` with mob = \"z\" in ticks 150 to 160"],
    );
    let shown: Vec<_> =
        out.lines().filter_map(|line| line.trim().strip_prefix("{\"tick\":")?.get(..1)).collect();
    assert_eq!(shown, ["7", "5", "3"]);
}

#[test]
fn a_failure_shows_the_events_that_were_too_many() {
    let scenario = expecting(r#"{ event = "damage", mob = "z", max = 2 }"#);
    let out = Folder::with_scenario(&scenario).exits(1, "test s.toml").out;
    assert_has(&out, &["at most 2", "there were 3", "{\"tick\":7,"]);
    assert!(!out.contains("{\"tick\":5,"), "{out}");
}

#[test]
fn with_no_event_of_that_name_it_shows_what_the_mob_did_instead() {
    let out = Folder::with_scenario(&expecting(r#"{ event = "heal", mob = "z", tick = 5 }"#))
        .exits(1, "test s.toml")
        .out;
    assert_has(&out, &["{\"tick\":5,\"event\":\"damage\""]);
}

#[test]
fn every_scenario_is_judged_and_the_worst_status_wins() {
    let folder = Folder::with_scenario(HUNT);
    folder.write("good.toml", expecting(r#"{ event = "goal" }"#));
    folder.write("fails.toml", expecting(r#"{ event = "death" }"#));
    assert_has(
        &folder.exits(0, "test s.toml good.toml --threads 2").out,
        &["no expectations", "ok   good.toml"],
    );
    assert_has(&folder.exits(1, "test fails.toml good.toml").out, &["1 of 2 scenarios passed"]);
    let printed = folder.exits(2, "test gone.toml fails.toml good.toml");
    assert_has(&printed.out, &["FAIL fails.toml", "ok   good.toml", "1 of 3"]);
    assert_has(&printed.err, &["gone.toml"]);
}

#[test]
fn the_seed_flag_reaches_the_run() {
    let folder = Folder::with_scenario(HUNT);
    let end = folder.exits(0, "run s.toml --events - --seed 9").events().pop().unwrap();
    folder.write("s.toml", format!("expect = [{{ event = \"end\", hash = {} }}]\n{HUNT}", end["hash"]));
    folder.exits(0, "test s.toml --seed 9");
    folder.exits(1, "test s.toml");
}

#[test]
fn the_demo_meets_its_expectations_on_any_seed() {
    let folder = Folder::with_scenario(include_str!("../../../../scenarios/demo.toml"));
    for seed in 0..5 {
        assert_has(&folder.exits(0, &format!("test s.toml --seed {seed}")).out, &["expectations met"]);
    }
}

#[test]
fn a_name_that_no_event_can_have_is_warned_of() {
    for (event, key, typo, meant) in [
        ("damage", "cause", "mele", "melee"),
        ("goal", "goal", "hunt_targte", "hunt_target"),
        ("action_start", "action", "Chase", "chase"),
        ("pickup", "item", "bred", "bread"),
    ] {
        let warnings = |name: &str| {
            let expectation = format!("{{ event = '{event}', {key} = '{name}', max = 1000 }}");
            Folder::with_scenario(&expecting(&expectation)).exits(0, "test s.toml").err
        };
        assert_has(&warnings(typo), &["s.toml:1:11", typo, &format!("did you mean `{meant}`")]);
        assert_eq!(warnings(meant), "");
    }
}

#[test]
fn a_key_that_resembles_none_gets_the_list() {
    Folder::with_scenario(&expecting("{ event = 'heal', who = 'z' }"))
        .refuses("test s.toml", &["unknown key `who`; there are: event, health, max, min, mob, tick, ticks"]);
}

#[test]
fn a_failed_end_shows_the_real_one() {
    let folder = Folder::with_scenario(&expecting("{ event = 'end', entities = [{ name = 'z' }] }"));
    let end = folder.exits(0, "run s.toml --events -").out.lines().last().unwrap().to_owned();
    let out = folder.exits(1, "test s.toml").out;
    assert!(out.ends_with(&format!("the run ended with:\n    {end}\n")), "{out}");

    let crowd = "[[spawn]]\nname = 'c'\nkind = 'player'\ncount = 50\ntick = 199";
    folder.write("s.toml", expecting("{ event = 'end', hash = '0' }") + crowd);
    assert_has(&folder.exits(1, "test s.toml").out, &["\"hash\":", "\"c-17\"", "\"and 32 more\"]"]);
}

#[test]
fn the_end_can_be_expected_with_its_entities() {
    for (status, entities) in [
        (0, "{ name = 'z', goal = 'hunt_target', health = 20 }, { at = [14.5, 1, 4.5] }"),
        (1, "{ name = 'z', goal = 'wander' }, { name = 'p' }"),
        (1, ""),
        (2, "{ nmae = 'z' }"),
    ] {
        let scenario = format!("{HUNT}[[expect]]\nevent = 'end'\nentities = [{entities}]");
        Folder::with_scenario(&scenario).exits(status, "test s.toml");
    }
}
