//! The planning gate, feedback and penalties.

use mobwright::Command;
use mobwright::Value::{Integer, Number};
use serde_json::json;

use crate::*;

fn cage() -> String {
    fill([3, 1, 3], [5, 3, 5], "glass") + &fill([4, 1, 4], [4, 2, 4], "air")
}

#[test]
fn plans_with_no_goal_and_then_every_twenty_ticks() {
    let mut play = puppet("", "");
    play.until(25).set("work", Integer(5)).until(100);
    assert_eq!(play.goals(), ["0 rest no_goal", "40 work routine"]);
    assert_eq!(play.get("plans"), Some(Integer(5)));
}

#[test]
fn a_probe_triggers_only_on_the_tick_that_it_becomes_true() {
    let mut play = puppet("min = 500, max = 900", "");
    play.until(5).set("work", Integer(5)).set("alarm", YES).until(100);
    assert_eq!(play.goals(), ["0 rest no_goal", "5 work emergency"]);
    assert_eq!(play.get("plans"), Some(Integer(2)));
    play.set("alarm", NO).until(101).set("alarm", YES).until(200);
    assert_eq!(play.get("plans"), Some(Integer(3)));
}

#[test]
fn burning_and_critical_health_are_emergencies() {
    let mut play = puppet("min = 500, max = 900", "");
    play.until(3).set("work", Integer(5)).hurt(16.9).until(6).hurt(0.2).until(9);
    play.set("fetch", Integer(9)).order("m", |who| Command::Ignite { who }).until(20);
    assert_eq!(play.goals(), ["0 rest no_goal", "6 work emergency", "9 fetch emergency"]);
}

#[test]
fn a_new_target_reopens_a_passive_goal_and_no_other() {
    let player = bystander("p", "player", 10.5, 4.5);
    let mut passive = puppet("", &player);
    passive.until(1).set("fetch", Integer(9)).until(19);
    assert_eq!(passive.goals(), ["0 rest no_goal", "1 fetch reactive"]);

    let mut busy = puppet("work = 5", &player);
    busy.until(1).set("fetch", Integer(9)).until(19);
    assert_eq!(busy.goals(), ["0 work no_goal"]);
}

#[test]
fn commitment_holds_between_two_close_needs_until_an_emergency() {
    let mut play = puppet("work = 50, min = 100", "");
    for tick in 1..150 {
        play.until(tick).set("fetch", Number(if tick % 2 == 0 { 50.1 } else { 49.9 }));
    }
    play.set("alarm", YES).until(151);
    assert_eq!(play.goals(), ["0 work no_goal", "100 fetch routine", "149 work emergency"]);
}

#[test]
fn an_uninterruptible_plan_lasts_until_it_expires() {
    let mut play = puppet("work = 5, stubborn = true, max = 90", "");
    play.until(1).set("fetch", Integer(9)).until(100);
    assert_eq!(play.goals(), ["0 work no_goal", "90 fetch expired"]);
}

#[test]
fn a_changed_world_invalidates_even_an_uninterruptible_plan() {
    let changes: [fn(&mut Play) -> &mut Play; 4] = [
        |play| play.hurt(9.0),
        |play| play.order("m", |_| Command::SetTime { time: 18_000 }),
        |play| play.teleport("p", 22.5, 4.5),
        |play| play.order("p", |who| Command::Despawn { who }),
    ];
    for change in changes {
        let mut play = puppet("work = 5, stubborn = true", &bystander("p", "player", 8.5, 4.5));
        play.until(45).set("fetch", Integer(9)).teleport("p", 15.5, 4.5).until(50);
        change(&mut play).until(60);
        assert_eq!(play.goals(), ["0 work no_goal", "50 fetch invalidated"]);
    }
}

#[test]
fn fresh_feedback_reopens_an_uninterruptible_plan_and_is_then_cleared() {
    let mut play = puppet("work = 5, stubborn = true", "");
    play.until(50).set("fetch", Integer(9)).set("propose", text("doomed")).until(52);
    assert_eq!(play.get("last_plan_feedback"), Some(text("precondition")));
    assert_eq!(play.get("last_failure_reason"), Some(text("precondition")));
    play.until(53);
    assert_eq!(play.goals(), ["0 work no_goal", "52 fetch routine"]);
    assert_eq!(play.get("heard"), Some(text("precondition under work")));
    assert_eq!(play.get("last_plan_feedback"), None);
}

#[test]
fn feedback_is_an_event_only_when_new_and_is_fresh_for_eighty_ticks() {
    let mut play = puppet("propose = 'doomed', min = 500, max = 900", "");
    play.until(30).set("propose", text("")).until(103);
    assert_eq!(play.ticks(json!({ "action": "doomed", "status": "failure" })), [1, 12, 23]);
    assert_eq!(play.ticks(json!({ "event": "feedback" })), [1]);
    assert_eq!(play.get("@feedback"), Some(text("precondition")));
    assert_eq!(play.until(104).get("@feedback"), None);
}

#[test]
fn committing_writes_the_goal_keys_and_clears_the_old_target_and_destination() {
    let mut play = puppet("fetch = 9, errand = [9, 1, 9]", &bystander("p", "player", 8.5, 4.5));
    play.until(25);
    assert_eq!(play.get("active_goal_type"), Some(text("fetch")));
    assert_eq!(play.get("goal_target"), Some(Value::Entity(play.mob("p").id())));
    assert_eq!(play.get("goal_destination"), Some(point(9.0, 1.0, 9.0)));
    play.set("work", Integer(10)).until(45);
    assert_eq!(play.get("active_goal"), Some(text("work")));
    assert_eq!((play.get("goal_target"), play.get("goal_destination")), (None, None));
}

#[test]
fn the_host_commits_the_best_candidate_after_penalties() {
    let mut play = puppet("work = 50, fetch = 20, blame_work = 100", "");
    play.until(100);
    // The penalty is 60 at tick 0, 36 at tick 40 and 24 at tick 60.
    assert_eq!(play.goals(), ["0 fetch no_goal", "60 work routine"]);
    assert_eq!(play.matching(json!({ "goal": "work" }))[0]["score"], 26.0);
}

#[test]
fn no_path_penalises_the_goal_that_failed_for_two_hundred_ticks() {
    let mut play = puppet("fetch = 50, errand = [20.5, 1, 20.5], propose = 'go'", &cage());
    play.until(5).set("propose", text(""));
    let failed = play.ticks(json!({ "event": "feedback", "goal": "fetch", "reason": "no_path" }))[0];
    assert_eq!(play.until(failed + 100).get("@penalty.fetch"), Some(Number(30.0)));
    assert_eq!(play.get("@penalty.rest"), Some(Number(0.0)));
    assert_eq!(play.goals()[..2], ["0 fetch no_goal", "20 rest routine"]);
}

#[test]
fn a_lone_candidate_wins_whatever_its_penalty() {
    let mut play = puppet("restless = true, work = 5, blame_work = 200", "");
    assert_eq!(play.until(1).matching(json!({ "goal": "work" }))[0]["score"], -55.0);
}

#[test]
fn after_an_empty_plan_it_plans_as_soon_as_it_can() {
    let mut play = puppet("restless = true", "");
    play.until(7).set("work", Integer(5)).until(10);
    assert_eq!(play.goals(), ["7 work no_goal"]);
}
