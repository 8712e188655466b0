//! Plays each example in `docs/lua.md`.

use mobwright::LuaSource;
use mobwright_tests::{Play, check, folder};
use serde_json::json;

use crate::support::*;

/// The block that starts with a comment that names this file.
fn example(file: &str) -> String {
    let page = read_in_checkout("docs/lua.md");
    let mut blocks = page.split("```").filter_map(|block| Some(block.split_once('\n')?.1));
    blocks.find(|block| block.lines().next().is_some_and(|line| line.ends_with(file))).unwrap().to_owned()
}

/// Calls `work` with the scenario, in which the example's name has become its path.
fn with_example<T>(file: &str, scenario: &str, work: impl FnOnce(&str) -> T) -> T {
    let folder = folder(&[(file, &example(file))]);
    work(&scenario.replace(&format!("\"{file}\""), &format!("'{}'", folder.path().join(file).display())))
}

/// A mob `m`, near a player `p`, a bed and a bell.
fn scenario(mob: &str, rest: &str) -> String {
    format!(
        r#"ticks = 300
        world = {{ size = [48, 6, 48], fill = [{{ from = [18, 1, 24], block = "red_bed" }}, {{ from = [24, 1, 18], block = "bell" }}] }}
        spawn = [
          {{ name = "m", kind = "zombie", at = [24.5, 1, 24.5], {mob} }},
          {{ name = "p", kind = "player", at = [31.5, 1, 24.5] }},
        ]
        {rest}"#
    )
}

#[track_caller]
fn expect(file: &str, rest: &str) {
    let rest = rest.replace("expect = [", "expect = [{ event = 'fault', max = 0 }, ");
    with_example(file, &scenario(&format!("brain = \"{file}\""), &rest), check);
}

#[test]
fn the_lurker_bites_and_calls_no_lua() {
    with_example("lurker.lua", &example("lurker.toml"), |scenario| {
        check(scenario);
        assert_eq!(Play::through(scenario).host().stats().brains["lurker"].calls, 0);
    });
}

#[test]
fn the_message_is_what_the_page_shows() {
    let source = LuaSource::new("lurker.lua", example("lurker.lua").replace("radius", "raduis"));
    let message = refusal(&source);
    assert_has(&read_in_checkout("docs/lua.md"), &[&message]);
}

#[test]
fn the_timid_one_and_the_hare_flee() {
    let flees = "{ event = 'action_stop', action = 'flee', status = 'success' }";
    expect("timid.lua", &format!("expect = [{flees}, {{ event = 'goal', goal = 'flee', score = 40 }}]"));
    expect(
        "hare.lua",
        "expect = [{ event = 'action_start', action = 'flee' }, { event = 'action_start', action = 'wander' }]",
    );
}

#[test]
fn the_sleeper_goes_to_bed_at_dusk() {
    let sleep = "event = 'action_start', action = 'sleep'";
    expect(
        "sleeper.lua",
        &format!("time = 11900\nexpect = [{{ {sleep} }}, {{ {sleep}, ticks = [0, 90], max = 0 }}]"),
    );
}

#[test]
fn the_dancer_dances_at_the_bell() {
    let done = "{ event = 'action_stop', action = 'dance', status = 'success' }";
    expect(
        "dancer.lua",
        &format!("expect = [{done}, {{ state = 'm', near = [24.5, 1, 18.5], within = 2.5 }}]"),
    );
}

#[test]
fn the_snail_takes_over_an_old_trail() {
    let old = "return { name = 'snail', data = { version = 1 }, hooks = { a = function(mob) mob.data.last_place = 7 end } }";
    let reader = "return { name = 'snail', data = { version = 2 }, keys = { said = 'text' },
        hooks = { a = function(mob) mob:set('said', #mob.data.trail .. ' ' .. mob.data.trail[#mob.data.trail]) end } }";
    let mut host = crowd(&lua(old), 1);
    for next in [&example("snail.lua"), reader] {
        said_after(&mut host, 80);
        host.swap(mobwright::Who::Brain("a".into()), &lua(next)).unwrap();
    }
    assert_eq!(said_after(&mut host, 1), ["3 7"]);
}

#[test]
fn the_homebody_ignores_distant_prey() {
    let first_hunt = |mob: &str| {
        let play = with_example("homebody.lua", &scenario(mob, ""), Play::through);
        assert!(play.matching(json!({ "event": "fault" })).is_empty());
        play.ticks(json!({ "event": "goal", "goal": "hunt_target" })).first().copied().unwrap_or(u64::MAX)
    };
    assert!(first_hunt("brain = 'zombie'") < 5);
    assert!(first_hunt("brain = 'zombie', addons = [\"homebody.lua\"]") > 10);
}
