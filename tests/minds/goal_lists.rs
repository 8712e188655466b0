//! Flags and numbers, and actions and sensors of the guest's own.

use mobwright::{Value, Who};
use mobwright_tests::{Play, brain, resumed};
use serde_json::json;

use crate::stage::*;

fn scribe(blackboard: &str) -> Play {
    stage("scribe", &format!("blackboard = {{ {blackboard} }}"), "")
}

fn diary(play: &Play) -> String {
    if let Some(Value::Text(diary)) = play.mob("m").get("diary") { diary } else { String::new() }
}

#[test]
fn goals_with_disjoint_flags_run_together_and_the_target_list_goes_first() {
    let mut play = scribe("aim = true");
    let starts = play.until(1).matching(json!({ "event": "action_start" }));
    assert_eq!(
        starts.iter().map(|start| &start["action"]).collect::<Vec<_>>(),
        ["aim", "amble", "gaze", "breathe"]
    );
}

#[test]
fn a_lower_number_takes_every_flag_that_it_needs_and_an_equal_one_waits() {
    let mut play = scribe("");
    assert_eq!(play.until(1).switch("write", true).until(2).running(), ["breathe", "chronicle"]);
    assert_eq!(play.switch("peer", true).until(5).running(), ["breathe", "chronicle"]);
    assert_eq!(play.switch("write", false).until(6).running(), ["breathe", "gaze", "peer"]);
}

#[test]
fn a_goal_that_is_not_interruptible_keeps_its_flag_and_blocks_the_whole_challenger() {
    let mut play = scribe("hold = true");
    assert_eq!(play.until(1).switch("write", true).until(5).running(), ["amble", "breathe", "hold"]);
    assert_eq!(play.switch("hold", false).until(6).running(), ["breathe", "chronicle"]);
}

#[test]
fn a_custom_action_keeps_state_from_start_to_stop_and_hears_how_it_ended() {
    for (tool, ending) in [("finish", "4:Success(4) 4:start(0) "), ("give_up", "4:Failure(Danger)(4) ")] {
        let mut play = scribe("write = true");
        assert_eq!(diary(play.until(4).set("tool", text(tool)).until(5)), format!("0:start(0) {ending}"));
    }
}

#[test]
fn the_stop_of_a_custom_action_runs_before_the_start_of_the_one_that_evicts_it() {
    let mut play = scribe("write = true");
    assert_eq!(
        diary(play.until(3).switch("herald", true).until(5)),
        "0:start(0) 3:Interrupted(3) 3:herald 4:start(0) "
    );
}

#[test]
fn the_old_delegate_stops_before_the_new_starts_and_with_its_goal() {
    let mut play = scribe("write = true, tool = 'endless'");
    play.until(3).set("tool", text("short")).until(6).set("tool", text("doomed")).until(9);
    play.set("tool", text("endless")).until(11).switch("write", false).until(12);
    let delegates = play
        .events
        .iter()
        .filter(|event| ["endless", "short", "doomed"].map(|it| json!(it)).contains(&event["action"]));
    let line = |event: &serde_json::Value| {
        format!("{} {} {}", event["tick"], event["action"], event["status"]).replace('"', "")
    };
    assert_eq!(
        delegates.map(line).collect::<Vec<_>>().join(", "),
        "1 endless null, 3 endless interrupted, 3 short null, 4 short success, 5 short null, 6 short interrupted, \
         6 doomed null, 6 doomed failure, 9 endless null, 11 endless interrupted"
    );
    assert_eq!(diary(&play), "0:start(0) 5:Success 7:Failed(Precondition) 11:Success(11) ");
}

#[test]
fn a_trap_in_a_custom_action_stops_everything_of_that_mob_once() {
    let mut play = scribe("write = true, tool = 'endless', deed = 'crouch'");
    assert_eq!(play.until(3).mob("m").get("@crouching"), Some(Value::Bool(true)));
    play.set("tool", text("trap")).until(10);
    let message =
        play.matching(json!({ "event": "fault", "tick": 3, "kind": "trap" }))[0]["message"].to_string();
    assert!(
        message.contains("the tick of action `chronicle`") && message.contains("told to trap"),
        "{message}"
    );
    assert_eq!((play.count("action_start"), play.count("action_stop"), play.running().len()), (3, 3, 0));
    assert_eq!(play.mob("m").get("@crouching"), Some(Value::Bool(false)));
}

#[test]
fn a_custom_sensor_runs_on_the_first_tick_and_then_at_its_interval() {
    let mut play = scribe("");
    assert_eq!(play.until(1).mob("m").get("looks"), Some(Value::Integer(1)));
    assert_eq!(play.until(101).mob("m").get("looks"), Some(Value::Integer(11)));
}

#[test]
fn a_custom_action_and_its_delegate_go_on_through_a_save_and_stop_when_swapped_out() {
    let mut play = scribe("write = true, tool = 'short'");
    let mut twin = resumed(&play.until(6).host().save().to_bytes());
    (6..20).for_each(|_| twin.tick());
    assert_eq!(twin.state_hash(), play.until(20).host().state_hash());

    assert_eq!(play.running(), ["breathe", "chronicle", "short"]);
    play.run.host_mut().swap(Who::Brain("scribe".into()), &brain("coward")).unwrap();
    assert_eq!(play.until(21).matching(json!({ "tick": 20, "status": "interrupted" })).len(), 3);
}
