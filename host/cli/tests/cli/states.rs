//! Expectations on the state of an entity.

use std::path::Path;

use mobwright::{Engine, EngineConfig};
use mobwright_cli::{Brains, Run, RunOptions, Scenario, judge};

use crate::harness::{Folder, HUNT, assert_has, built_brain, position, survivors};

/// `p` has no brain. It stands 10 from `q`, is 5 from it on ticks 4 to 6, and is gone from tick 7.
/// `z` has its AI off, and is in a pool from tick 5.
fn staged(expectations: &str) -> String {
    format!(
        r#"expect = [{expectations}]
        ticks = 10
        spawn = [
          {{ name = "p", kind = "player", at = [2.5, 1, 2.5] }},
          {{ name = "q", kind = "player", at = [12.5, 1, 2.5] }},
          {{ name = "faller", kind = "player", at = [2.5, 30, 8.5], tick = 2 }},
          {{ name = "bather", kind = "player", at = [12.5, 1, 12.5] }},
          {{ name = "z", kind = "zombie", brain = "zombie", at = [2.5, 1, 12.5], blackboard = {{ mood = 3 }} }},
        ]
        script = [
          {{ tick = 0, do = "set_ai", who = "z", on = false }},
          {{ tick = 2, do = "set", who = "z", key = "target", value = "p" }},
          {{ tick = 3, do = "set", who = "z", key = "friend", value = {{ entity = "p" }} }},
          {{ tick = 4, do = "teleport", who = "p", to = [9.5, 1, 6.5] }},
          {{ tick = 5, do = "teleport", who = "z", to = [10.5, 1, 12.5] }},
          {{ tick = 6, do = "set", who = "z", key = "mood", value = 4.5 }},
          {{ tick = 7, do = "despawn", who = "p" }},
          {{ tick = 8, do = "set", who = "z", key = "home", value = [1, 2, 3] }},
        ]
        [world]
        size = [16, 40, 16]
        fill = [{{ from = [10, 1, 11], to = [13, 1, 13], block = "water" }}]"#
    )
}

/// What `test` prints of these expectations, which must fail.
fn failure(expectations: &str) -> String {
    Folder::with_scenario(&staged(expectations)).exits(1, "test s.toml").out
}

#[test]
fn each_key_counts_exactly_the_ticks_that_match() {
    let counts = [
        ("state = 'p'", 7),
        ("state = 'faller'", 8),
        ("state = 'p', tick = 6", 1),
        ("state = 'p', ticks = [5, 500]", 2),
        ("state = 'p', near = 'q', within = 5", 3),
        ("state = 'p', near = 'q', within = 4.999", 0),
        ("state = 'q', within = 10, near = 'p'", 7),
        ("state = 'p', near = [2.5, 1, 2.5], within = 0", 4),
        ("state = 'faller', near = [2.5, 1, 8.5], within = 20", 0),
        ("state = 'z', in_water = true", 5),
        ("state = 'z', in_water = false, on_ground = true", 5),
        ("state = 'bather', in_water = true", 10),
        ("state = 'q', in_water = false, on_ground = true", 10),
        ("state = 'faller', on_ground = false", 8),
        ("state = 'z', key = 'mood', value = 3", 6),
        ("state = 'z', key = 'mood', value = 3.0", 6),
        ("state = 'z', key = 'mood', value = 4.5", 4),
        ("state = 'z', key = 'mood', value = 3, in_water = true", 1),
        ("state = 'z', key = 'target', value = 'p', ticks = [0, 6]", 5),
        ("state = 'z', key = 'target', value = { entity = 'q' }", 0),
        ("state = 'z', key = 'friend', value = { entity = 'p' }", 7),
        ("state = 'z', key = 'home', value = [1, 2, 3]", 2),
        ("state = 'z', key = 'last_seen_velocity', value = [-1, 0, 0]", 0),
    ];
    let all = counts.map(|(keys, count)| format!("{{ {keys}, min = {count}, max = {count} }}"));
    let printed = Folder::with_scenario(&staged(&all.join(",\n"))).exits(0, "test s.toml");
    assert_has(&printed.out, &[&format!("{} expectations met", counts.len())]);
    assert_eq!(printed.err, "");
}

#[test]
fn goals_actions_and_the_last_tick_agree_with_the_events() {
    let events = Folder::with_scenario(HUNT).events();
    let first = |event: &str, key: &str, name: &str| {
        events.iter().find(|it| it["event"] == event && it[key] == name).unwrap()["tick"].as_u64().unwrap()
    };
    let (hunts, chases) = (first("goal", "goal", "hunt_target"), first("action_start", "action", "chase"));
    let end = position(&survivors(&events)[0]);
    let expect = format!(
        "expect = [
          {{ state = 'z', goal = 'hunt_target', min = {0}, max = {0} }},
          {{ state = 'z', goal = 'wander', ticks = [{hunts}, 199], max = 0 }},
          {{ state = 'z', action = 'chase', ticks = [0, {chases}], min = 1, max = 1 }},
          {{ state = 'z', key = 'active_goal', value = 'hunt_target', tick = 199 }},
          {{ state = 'z', near = {end:?}, within = 0, tick = 199 }},
        ]\n",
        200 - hunts
    );
    Folder::with_scenario(&(expect + HUNT)).exits(0, "test s.toml --threads 2");
}

#[test]
fn too_few_shows_the_nearest_miss() {
    assert_has(
        &failure("{ state = 'p', near = 'q', within = 3 }"),
        &[
            "s.toml:1:11: expected at least 1 tick of \"p\" with near = \"q\", within = 3; there were 0",
            "the nearest miss:\n    tick 4: at [9.5, 1, 6.5], 5 from \"q\"\n",
            "\"p\" was not alive on 3 counted ticks, starting with tick 7",
        ],
    );
    // Fewer keys unmet come before less distance.
    assert_has(
        &failure(
            "{ state = 'z', near = [1, 1, 12.5], within = 1, in_water = true, key = 'mood', value = 4.5 }",
        ),
        &["tick 6: at [10.5, 1, 12.5], 9.5 from [1, 1, 12.5], in_water = true, mood = 4.5\n"],
    );
    assert_has(
        &failure("{ state = 'z', key = 'target', value = 'q', goal = 'wander', tick = 3 }"),
        &["target = { entity = \"p\" }, no goal\n"],
    );
    assert_has(&failure("{ state = 'q', near = 'p', within = 50, tick = 8 }"), &["\"p\" is not alive"]);
}

#[test]
fn too_few_says_what_happened_on_other_ticks() {
    assert_has(&failure("{ state = 'z', in_water = true, ticks = [0, 2] }"), &["it matched on tick 5"]);
    let printed = Folder::with_scenario(&staged("{ state = 'q', tick = 10 }")).exits(1, "test s.toml");
    assert_has(&printed.out, &["only 0 ticks to count", "it matched on tick 9"]);
    assert_has(&printed.err, &["s.toml:1:11: tick 10 never comes"]);
}

#[test]
fn too_many_shows_the_first_past_the_most_and_failures_keep_the_files_order() {
    let out =
        failure("{ state = 'z', in_water = true, max = 1 }, { event = 'heal' }, { state = 'q', max = 0 }");
    assert_has(&out, &["3 of 3", "there were 5", "tick 6: at [10.5, 1, 12.5], in_water = true", "tick 8: "]);
    assert!(!out.contains("tick 5: ") && !out.contains("tick 9: "), "{out}");
    assert!(
        ["of \"z\"", "`heal`", "of \"q\" alive"].map(|text| out.find(text).unwrap()).is_sorted(),
        "{out}"
    );
}

#[test]
fn misuse_is_refused_even_where_it_would_pass() {
    for (keys, message) in [
        ("state = 'z', event = 'heal'", "1:13: give `event` or `state`, not both"),
        ("in_water = true", "1:11: this expect needs `event` or `state`"),
        ("stat = 'z'", "did you mean `state`"),
        ("state = true", "`state` must be text"),
        ("state = 'bathe'", "1:21: unknown entity `bathe`; did you mean `bather`"),
        ("state = 'z', inwater = true", "1:26: unknown key `inwater`; did you mean `in_water`"),
        ("state = 'z', health = 3", "1:26: `health` goes with `event`"),
        ("event = 'heal', on_ground = true", "1:29: `on_ground` goes with `state`"),
        ("state = 'z', in_water = 'no'", "`in_water` must be true or false"),
        ("state = 'z', within = 3", "1:26: `within` needs `near`"),
        ("state = 'z', near = 'p'", "`near` needs `within`"),
        ("state = 'z', near = 'p', within = -1", "`within` must be 0 or more, not -1"),
        ("state = 'z', near = 'p', within = nan", "`within` must be a finite number"),
        ("state = 'z', near = 'z', within = 1", "`near` must be another entity"),
        ("state = 'z', near = 'faler', within = 1", "did you mean `faller`"),
        ("state = 'z', near = [1, 2], within = 1", "`near` must be [x, y, z]"),
        ("state = 'z', near = 4, within = 1", "or an entity's name"),
        ("state = 'z', key = 'mood'", "`key` needs `value`"),
        ("state = 'z', value = 1", "`value` needs `key`"),
        ("state = 'z', key = 'target', value = 1", "`value` must be of type entity"),
        (
            "state = 'z', key = 'targt', value = 'p'",
            "1:32: unknown blackboard key `targt`; did you mean `target`",
        ),
        ("state = 'z', key = 'mood', value = '3'", "`mood` is of type number, so it is never \"3\""),
        ("state = 'z', goal = 'Wander'", "1:33: unknown goal `Wander`; did you mean `wander`"),
        ("state = 'z', action = 'chse'", "did you mean `chase`"),
        ("state = 'p', goal = 'wander'", "\"p\" has no brain"),
        ("state = 'p', key = 'mood', value = 3", "\"p\" has no brain"),
        ("state = 'z', tick = 1, ticks = [1, 2]", "not both"),
    ] {
        let scenario = staged(&format!("{{ {keys}, max = 0 }}"));
        Folder::with_scenario(&scenario).refuses("test s.toml", &["s.toml:1:", message]);
    }
}

#[test]
fn what_another_brain_or_world_could_match_is_warned_of() {
    let warnings = |keys: &str, script: &str| {
        let coward = "[[spawn]]\nname = 'c'\nkind = 'zombie'\nbrain = 'coward'\nat = [20, 1, 20]";
        let scenario =
            format!("expect = [{{ state = 'z', {keys}, max = 0, tick = 0 }}]\n{script}\n{HUNT}{coward}");
        Folder::with_scenario(&scenario).exits(0, "test s.toml").err
    };
    assert_has(&warnings("goal = 'flee'", ""), &["s.toml:1:33: no brain of \"z\" has the goal `flee`"]);
    for subject in ["who = 'z'", "replace = 'zombie'"] {
        let swap = format!("script = [{{ tick = 9, do = 'swap', {subject}, brain = 'coward' }}]");
        assert_eq!(warnings("goal = 'flee'", &swap), "");
    }
    assert_has(&warnings("near = [99, 1, 1], within = 2", ""), &["[99, 1, 1] is outside the world"]);
}

#[test]
fn a_resumed_run_counts_the_ticks_after_the_save() {
    let folder = Folder::new();
    folder.write("zombie.wasm", built_brain("zombie"));
    let brains = Brains::new(Engine::new(&EngineConfig::default()).unwrap(), folder.path(""));
    let text = staged("{ state = 'p', min = 4, max = 4 }, { state = 'z', key = 'mood', value = 3, max = 2 }");
    let scenario = Scenario::parse(&text, Path::new("s.toml")).unwrap();
    let mut run = Run::start(&scenario, &brains, &RunOptions::default()).unwrap();
    (0..3).for_each(|_| drop(run.advance().unwrap()));
    let options = RunOptions { resume: Some(run.host().save()), ..RunOptions::default() };
    let failures = judge(&scenario, &brains, &options).unwrap();
    assert_eq!(failures.len(), 1, "{failures:?}");
    assert_has(&failures[0].to_string(), &["there were 3", "tick 5: "]);
}
