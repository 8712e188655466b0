//! Mobs that a brain spawns: where their brains come from, and how a scenario names them.

use crate::harness::{Folder, assert_has, built_brain, named};
use crate::social::{CAST, order};

/// A deputy alone, whose offspring may be tacticians.
const PARENT: &str = r#"ticks = 20
world = { size = [32, 8, 32] }
[[spawn]]
name = "m"
kind = "zombie"
brain = "deputy"
at = [4.5, 1, 4.5]
blackboard = { order = "spawn zombie 3 0 0 brain=tactician" }
"#;

#[test]
fn an_offsprings_brain_is_loaded_and_can_be_named_like_any_other() {
    let lines = "limits = { tactician = { offspring = 1 } }
        params = { tactician = { zeal = 3 } }
        script = [{ tick = 5, do = 'swap', replace = 'tactician', brain = 'coward' }]
        expect = [{ event = 'swap', mobs = 1 }, { event = 'fault', brain = 'tactician', max = 0 }]";
    let folder = Folder::with_scenario(&format!("{lines}\n{PARENT}"));
    folder.exits(0, "test s.toml");
    folder.exits(0, "run s.toml --ticks 3 --save early");
    let resumed = folder.exits(0, "run s.toml --resume early --events -").events();
    assert_eq!(resumed.last(), folder.events().last());
}

#[test]
fn an_offsprings_brain_is_looked_for_beside_its_parents_file() {
    let folder = Folder::with_scenario(&PARENT.replace("\"deputy\"", "\"mod/boss.wasm\""));
    folder.write("mod/boss.wasm", built_brain("deputy"));
    folder.write("mod/tactician.wasm", built_brain("coward"));
    let events = folder.events();
    let child = &named(&events, "spawn")[0]["mob"];
    assert!(named(&events, "goal").iter().any(|goal| goal["mob"] == *child && goal["goal"] == "wander"));

    folder.write("mod/tactician.wasm", "no brain");
    folder.refuses("run s.toml", &["s.toml:6:9", "tactician.wasm"]);
}

#[test]
fn a_power_that_is_denied_or_that_a_parent_lacks_is_told() {
    let script = format!("script = [{}]", order(1, "m", "despawn"));
    let folder = Folder::with_scenario(&format!("powers.deputy = ['spawn']\n{script}\n{PARENT}"));
    let printed = folder.exits(0, "run s.toml");
    assert_has(&printed.out, &["the first power that was denied: `despawn`, to m"]);
    assert_has(&printed.err, &["a `tactician` that `deputy` spawns cannot use the power `teleport`"]);
}

#[test]
fn an_expectation_names_offspring_by_parent_and_number() {
    let play = |status, expect: &str| {
        let (first, second) = (order(1, "m", "spawn zombie 0 0 3"), order(5, "m", "spawn iron_golem 0 0 -3"));
        let other = order(3, "n", "spawn zombie 0 0 3");
        let cast = CAST.replace(
            "spawn = [",
            "spawn = [{ name = 'n', kind = 'zombie', brain = 'deputy', at = [9.5, 1, 9.5] },",
        );
        let text = format!("expect = [{expect}]\nscript = [{first}, {other}, {second}]\n{cast}");
        Folder::with_scenario(&text).exits(status, "test s.toml")
    };
    play(
        0,
        "{ event = 'spawn', mob = 'm#2', kind = 'iron_golem' }, { event = 'spawn', mob = 'n#1', tick = 3 },
         { state = 'm#3', max = 0 }",
    );
    play(0, "{ state = 'm#2', near = 'm#1', within = 6.5, tick = 19 }, { state = 'm#2', tick = 4, max = 0 }");
    let failed = play(1, "{ state = 'm#2', near = 'm#1', within = 1, tick = 19 }");
    assert_has(&failed.out, &["6 from", "--mob", "m#2"]);
    for name in ["zombie#100000005", "m#0", "m#01", "mm#1"] {
        assert_has(
            &play(2, &format!("{{ event = 'death', mob = '{name}', max = 0 }}")).err,
            &["s.toml:1:", "boss#2"],
        );
    }
}

#[test]
fn an_expectation_can_ask_for_an_offsprings_goal_and_find_it_at_the_end() {
    let play = |status, expect: &str| {
        let parent = PARENT.replace(" brain=tactician", "");
        Folder::with_scenario(&format!("expect = [{expect}]\n{parent}")).exits(status, "test s.toml")
    };
    let met = play(0, "{ state = 'm#1', goal = 'rest', action = 'rest' }");
    assert!(!met.err.contains("m#1"), "{}", met.err);
    play(1, "{ state = 'm#1', goal = 'watch' }");
    assert_has(&play(2, "{ state = 'm#1', goal = 'wotch' }").err, &["did you mean `watch`"]);
    play(0, "{ event = 'end', entities = [{ name = 'm' }, { name = 'm#1' }] }");
}

#[test]
fn why_names_an_offspring_by_parent_and_number_and_a_step_cannot() {
    let folder = Folder::with_scenario(PARENT);
    folder.exits(0, "run s.toml --record s.recording");
    for file in ["s.toml", "s.recording"] {
        let answer = folder.exits(0, &format!("why {file} --mob m#1")).out;
        assert_has(&answer, &["zombie#100000001", "tactician"]);
        assert_eq!(answer, folder.exits(0, &format!("why {file} --mob zombie#100000001")).out);
        folder
            .refuses(&format!("why {file} --mob m#2"), &["no \"m#2\" has been spawned", "zombie#100000001"]);
    }
    let step = "script = [{ tick = 5, do = 'ignite', who = 'm#1' }]";
    Folder::with_scenario(&format!("{step}\n{PARENT}"))
        .refuses("run s.toml", &["s.toml:1:", "an offspring cannot"]);
}
