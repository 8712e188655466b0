//! What the inspector tells of a mob's past is its own, and stops where its thinking did.

use mobwright::{Command, Who, inspect};
use mobwright_tests::{Play, brain};
use serde_json::{Value as Json, json};

use super::{WHOLE_HISTORY, report, watch};
use crate::stage::{MobUnderTest, text};

/// `m` hunts `p`, and `other` has the same brain.
fn hunt() -> Play {
    let mut play = Play::start(
        "ticks = 900\nworld.size = [64, 8, 16]\nspawn = [
           { name = 'm', kind = 'zombie', brain = 'faulty', at = [4.5, 1, 4.5] },
           { name = 'other', kind = 'zombie', brain = 'faulty', at = [60.5, 1, 4.5] },
           { name = 'p', kind = 'player', at = [8.5, 1, 4.5], health = 200 }]",
    );
    inspect::observe(play.run.host_mut(), WHOLE_HISTORY);
    watch(play.until(1), "m");
    play
}

fn sentences(story: &Json) -> Vec<&str> {
    story["events"].as_array().unwrap().iter().map(|event| event["text"].as_str().unwrap()).collect()
}

/// The last few goals on its timeline, each with the tick that it lasted to.
fn goals(story: &Json, count: usize) -> Json {
    let spans = story["timeline"]["goals"].as_array().unwrap();
    spans[spans.len() - count..].iter().map(|span| json!([span["name"], span["to"]])).collect()
}

#[track_caller]
fn assert_stopped(report: &Json, cause: &str) {
    let mind = &report["mind"];
    assert!(mind["absence"].as_str().unwrap().starts_with(cause), "{}", mind["absence"]);
    let [goals, actions, tree] = ["goals", "actions", "tree"].map(|list| mind[list].as_array().unwrap());
    assert!(!goals.is_empty() && !actions.is_empty() && !tree.is_empty(), "{mind}");
    for answer in goals.iter().chain(actions) {
        assert_eq!((&answer["on"], &answer["why"]), (&json!(false), &json!([mind["absence"]])));
    }
    assert!(
        ["plan", "gate", "planning", "thought_on"].iter().all(|part| mind.get(part) == Some(&Json::Null))
    );
    assert!(tree.iter().all(|node| node["state"] == "unreached"));
}

#[test]
fn a_held_mob_tells_of_its_fault_and_its_fuel_and_not_of_its_old_goal() {
    let mut play = hunt();
    play.until(30).set("fault", text("spin")).until(40);
    let held = report(&play);
    assert_stopped(
        &held,
        "Its brain failed, so it is held back until tick 50. On tick 30 `faulty` ran out of fuel",
    );
    assert_eq!(goals(&held, 2), json!([["hunt_target", 30], ["held", 40]]));
    let fuel = &held["mind"]["fuel"];
    let most = fuel["recent"].as_array().unwrap().iter().filter_map(Json::as_u64).max();
    assert!(most >= fuel["limit"].as_u64() && fuel["last_failure"]["tick"] == 30, "{fuel}");

    assert_stopped(&report(play.set("fault", text("none")).until(50)), "Its brain failed");
    let back = report(play.until(80));
    assert_eq!((&back["mind"]["absence"], &goals(&back, 1)), (&Json::Null, &json!([["hunt_target", 80]])));
}

#[test]
fn a_mob_with_no_ai_has_no_goal_until_that_is_turned_on_again() {
    let mut play = hunt();
    play.until(30).order("m", |who| Command::SetAi { who, on: false });
    assert_stopped(&report(&play), "Its AI is turned off.");
    assert_stopped(&report(play.until(35)), "Its AI is turned off.");
    assert_eq!(json!(inspect::search(play.host(), "hunt"))["total"], 0);
    play.order("m", |who| Command::SetAi { who, on: true });
    assert_eq!(report(&play)["mind"]["absence"], "It has not thought since it was stopped. Step once.");
    let report = report(play.until(40));
    assert_eq!(goals(&report, 3), json!([["hunt_target", 30], ["no AI", 35], ["hunt_target", 40]]));
    assert!(sentences(&report).contains(&"Its AI was turned off."));
}

#[test]
fn events_have_a_mobs_own_hits_and_swaps_and_no_other_mobs() {
    let mut play = hunt();
    let other = play.until(60).mob("other").id();
    play.run.host_mut().swap(Who::Mob(other), &brain("coward")).unwrap();
    play.run.host_mut().swap(Who::Brain("coward".into()), &brain("skeleton")).unwrap();
    play.run.host_mut().swap(Who::Brain("faulty".into()), &brain("zombie")).unwrap();
    play.run.host_mut().detach(Who::Brain("zombie".into()), "shun_light").unwrap();
    let report = report(&play);
    let told = sentences(&report);
    assert!(told.contains(&"It hurt `p` with a blow for 3, which left 197 health."), "{told:?}");
    let changes = told.iter().filter(|it| it.contains("brain") || it.contains("add-on"));
    assert_eq!(Vec::from_iter(changes), [&"It took the brain `zombie`."]);
}

#[test]
fn a_death_keeps_the_history_the_tick_and_the_killer() {
    let mut play = hunt();
    let by = Some(play.until(30).mob("p").id());
    play.order("m", |who| Command::Damage { who, amount: 99.0, by }).until(60);
    let gone = json!(inspect::gone(play.host(), play.host(), "m"));
    assert_eq!([&gone["tick"], &gone["seek"], &gone["killer"]], [&json!(30), &json!(30), &json!("p")]);
    assert!(
        gone["text"]
            .as_str()
            .unwrap()
            .starts_with("`m` was killed by `p` with a command of the game's on tick 30")
    );
    assert_eq!(goals(&gone, 1), json!([["hunt_target", 30]]));
    assert!(sentences(&gone).contains(&"It died."));

    let before = inspect::Past::before(play.host(), 0).unwrap();
    assert!(inspect::gone(before.host(), play.host(), "m").is_none());
    play.order("other", |who| Command::Despawn { who });
    assert!(inspect::fate(play.host(), "other").unwrap().starts_with("`other` left the world on tick 60"));
}

#[test]
fn a_mob_keeps_to_its_floor_in_a_jump() {
    let mut play = hunt();
    for (y, floor) in [(2.2, 1), (5.5, 5)] {
        play.order("m", |who| Command::Teleport { who, to: [4.5, y, 4.5].into() });
        assert_eq!(report(play.until(play.host().now() + 1))["floor"], floor);
    }
}
