//! `why`, and the command that a failed `test` prints.

use serde_json::json;

use crate::harness::{CROWD, Folder, HUNT, assert_has, hunt_with_brain};
use crate::page::Inspected;

#[test]
fn a_scenario_its_recording_and_the_inspector_give_the_same_answers() {
    let folder = Folder::with_scenario(HUNT);
    folder.exits(0, "run s.toml --record tape");
    let out = folder.exits(0, "why s.toml --mob z --tick 30").out;
    assert_has(&out, &["At the end of tick 30", "On: the goal `hunt_target`.", "Off: the action `melee`."]);
    assert_eq!(folder.exits(0, "why tape --mob z --tick 30").out, out);

    let (_command, page) = Inspected::start(&folder, "run s.toml");
    page.step(1, 31);
    page.order(json!({ "do": "choose", "name": "z" }));
    let mind = page.at_tick(31)["mob"]["mind"].take();
    let [goals, actions] = ["goals", "actions"].map(|list| mind[list].as_array().unwrap());
    assert!(!goals.is_empty() && !actions.is_empty(), "{mind}");
    for answer in goals.iter().chain(actions) {
        let causes = Vec::from_iter(answer["why"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
        assert_has(&out, &[&format!("`{}`. {}\n", answer["name"].as_str().unwrap(), causes.join(" "))]);
    }
}

#[test]
fn a_name_narrows_the_answer_and_a_mob_is_watched_from_its_first_tick() {
    let folder = Folder::with_scenario(CROWD);
    let out = folder.exits(0, "why s.toml --mob late-0 --tick 70 eat_to_heal").out;
    assert_has(
        &out,
        &["Off: the goal `eat_to_heal`. The planner did not offer it when it was last asked, on tick 70."],
    );
    assert!(!out.contains("the action"), "{out}");
    assert_has(&folder.exits(0, "why s.toml --mob p-0").out, &["tick 119", "has no brain"]);
}

#[test]
fn a_mob_that_has_died_says_when_and_by_whom() {
    let script = "script = [{ tick = 4, do = 'damage', who = 'z', by = 'p', amount = 99 }]";
    let out = Folder::with_scenario(&format!("{script}\n{HUNT}"))
        .exits(0, "why s.toml --mob z --tick 9 wander")
        .out;
    assert_has(&out, &["`z` was killed by `p`", "on tick 4"]);
}

#[test]
fn a_condition_is_told_of_by_its_own_name() {
    let folder = Folder::with_scenario(&hunt_with_brain("shy"));
    folder.write(
        "mine/shy.lua",
        "local mw = require('mobwright')
         return { name = 'shy', actions = { wander = {} },
           tree = mw.provided({ name = 'cornered', test = 'has', key = '@target.id' }, 'wander') }",
    );
    let out = folder.exits(0, "why s.toml --brains mine --mob z --tick 2").out;
    assert_has(&out, &["The condition “`cornered`: when it has a target” failed: it has no target."]);
}

#[test]
fn what_cannot_be_asked_is_refused_with_its_cause() {
    let folder = Folder::with_scenario(CROWD);
    folder.exits(0, "run s.toml --ticks 10 --save save");
    folder.exits(0, "run s.toml --resume save --ticks 20 --record tape");
    folder.write("cut", &folder.read("tape")[..99]);
    for (arguments, words) in [
        ("s.toml --mob z-1 --tick 120", "s.toml: it has ticks 0 to 119, and no tick 120"),
        ("tape --mob z-1 --tick 9", "tape: it has ticks 10 to 19"),
        ("s.toml --mob late-0 --tick 3", "on tick 3: unknown entity `late-0`"),
        ("s.toml --mob z-1 --tick 3 wnader", "did you mean `wander`?"),
        ("tape --mob z-1 --seed 4", "its own brains and seed"),
        ("save --mob z-1", "save: this is a save, not"),
        ("cut --mob z-1", "cut: the file is cut short"),
        ("missing --mob z-1", "missing"),
    ] {
        folder.refuses(&format!("why {arguments}"), &[words]);
    }
}

#[test]
fn a_failed_test_prints_the_command_that_explains_it() {
    for (expectation, question) in [
        ("event = 'goal', mob = 'z', goal = 'eat_to_heal', ticks = [5, 9]", "--mob z --tick 9 eat_to_heal"),
        ("event = 'action_start', action = 'chase', max = 0", "--mob z --tick 1 chase"),
        ("event = 'damage', mob = 'p', min = 999", "--mob z --tick 199"),
        ("state = 'z', action = 'melee', tick = 7", "--mob z --tick 7 melee"),
        ("state = 'z', goal = 'hunt_target', ticks = [40, 50], max = 2", "--mob z --tick 42 hunt_target"),
    ] {
        let folder = Folder::with_scenario(&format!("expect = [{{ {expectation} }}]\n{HUNT}"));
        let command = format!("why s.toml --seed 3 {question}");
        assert_has(
            &folder.exits(1, "test s.toml --seed 3").out,
            &[&format!("  to see why: mobwright {command}\n")],
        );
        folder.exits(0, &command);
    }
}

#[test]
fn a_name_with_a_space_is_quoted_for_the_shell() {
    let scenario = format!("expect = [{{ event = 'heal' }}]\n{}", HUNT.replace("\"z\"", "\"old z\""));
    let out = Folder::with_scenario(&scenario).exits(1, "test s.toml").out;
    assert!(out.replace('"', "'").contains("--mob 'old z' --tick 199"), "{out}");
}
