//! The rules of schedules, tasks and memories, through the `clerk` brain.

use mobwright::Value;
use mobwright_tests::Play;
use serde_json::json;

use super::{assert_activities, block, memory, starts, stops};

const AT_WORK: &str = "simple = true, desk = true";

fn clerk(blackboard: &str, time: u32, ticks: u32, script: &str) -> Play {
    Play::through(&format!(
        "time = {time}\nticks = {ticks}\nworld.size = [8, 4, 8]\nscript = [{script}]
        spawn = [{{ name = 'v', kind = 'villager', brain = 'clerk', at = [4, 1, 4], blackboard = {{ {blackboard} }} }}]"
    ))
}

fn set(tick: u32, key: &str, value: bool) -> String {
    format!("{{ tick = {tick}, do = 'set', who = 'v', key = '{key}', value = {value} }},")
}

#[test]
fn the_empty_schedule_does_nothing_all_day() {
    let play = clerk("desk = true", 0, 24_100, "");
    assert_activities(&play, &[(0, "empty")]);
    assert_eq!(play.events.len(), 1);
}

#[test]
fn the_simple_schedule_wraps_at_both_ends_of_the_day() {
    assert_activities(
        &clerk(AT_WORK, 0, 29_100, ""),
        &[(0, "rest"), (5_000, "work"), (11_000, "rest"), (29_000, "work")],
    );
}

#[test]
fn an_activity_without_its_memories_falls_back_to_idle() {
    let play = clerk("simple = true", 6_000, 300, &(set(100, "desk", true) + &set(200, "desk", false)));
    assert_activities(&play, &[(0, "idle"), (100, "work"), (200, "idle")]);
    let loafs = starts(&play, "loaf");
    assert!(!loafs.is_empty() && loafs.iter().all(|tick| !(120..200).contains(tick)), "{loafs:?}");
}

#[test]
fn a_task_starts_when_its_memories_and_then_its_check_allow() {
    for case in 0..16 {
        let [ink, visitor, paper, willing] = [1, 2, 4, 8].map(|bit| case & bit != 0);
        let keys = [("ink", ink), ("visitor", visitor), ("paper", paper), ("willing", willing)];
        let present: String =
            keys.iter().filter(|key| key.1).map(|(key, _)| format!(", {key} = true")).collect();
        let play = clerk(&format!("{AT_WORK}{present}"), 6_000, 5, "");
        assert_eq!(!starts(&play, "write").is_empty(), ink && !visitor && willing, "with{present}");
    }
}

#[test]
fn a_task_is_one_shot_unless_it_keeps_running_until_its_timeout() {
    let script = set(1, "ink", false) + &set(1, "busy", false);
    let play = clerk(&format!("{AT_WORK}, ink = true, willing = true, busy = true"), 6_000, 600, &script);
    for (task, lasts) in [("write", 1), ("seventh", 60), ("third", 500)] {
        assert_eq!((starts(&play, task), stops(&play, task)), (vec![0], vec![lasts]), "{task}");
    }
}

#[test]
fn core_and_current_tasks_start_by_number_and_run_together() {
    let play = clerk(&format!("{AT_WORK}, busy = true"), 6_000, 50, "");
    let started = play.matching(json!({ "event": "action_start" }));
    assert_eq!(
        started.iter().map(|event| &event["action"]).collect::<Vec<_>>(),
        ["third", "fifth", "seventh"]
    );
    assert_eq!(play.matching(json!({ "event": "action_stop" })).len(), 0);
}

#[test]
fn leaving_an_activity_stops_its_tasks_and_not_the_core_ones() {
    let play = clerk(&format!("{AT_WORK}, busy = true"), 10_970, 200, "");
    let left = play.ticks(json!({ "activity": "rest" }));
    for task in ["third", "seventh"] {
        assert_eq!(play.ticks(json!({ "action": task, "status": "interrupted" })), left);
        assert_eq!(starts(&play, task), [0]);
    }
    assert_eq!((left.len(), stops(&play, "fifth").len()), (1, 0));
}

#[test]
fn moving_the_clock_does_not_disturb_cooldowns() {
    let jumps = "{ tick = 30, do = 'set_time', time = 11500 }, { tick = 150, do = 'set_time', time = 3000 }";
    let undisturbed = starts(&clerk(AT_WORK, 20_000, 350, ""), "yawn");
    assert_eq!(undisturbed.len(), 4);
    assert_eq!(starts(&clerk(AT_WORK, 20_000, 350, jumps), "yawn"), undisturbed);
}

#[test]
fn a_memory_expires() {
    let play = clerk("", 0, 100, &set(10, "remind", true));
    assert_eq!((starts(&play, "read"), stops(&play, "read")), (vec![10], vec![35]));
    assert_eq!(play.mob("v").get("note"), None);
}

#[test]
fn claims_are_settled_in_entity_order_and_the_loser_is_told() {
    let play = Play::through(
        "ticks = 3
        world = { size = [8, 4, 8], fill = [{ from = [1, 1, 1], block = 'loom' }] }
        spawn = [
          { name = 'first', kind = 'cow', brain = 'clerk', at = [6, 1, 6], blackboard = { coveted = [1.5, 1, 1.5] } },
          { name = 'nearer', kind = 'cow', brain = 'clerk', at = [3, 1, 3], blackboard = { coveted = [1.5, 1, 1.5] } },
        ]",
    );
    assert_eq!((memory(&play, "first", "owned"), memory(&play, "first", "@lost_claim")), (block(1, 1), None));
    assert_eq!(play.mob("nearer").get("owned"), None);
    assert_eq!(play.mob("nearer").get("@lost_claim"), block(1, 1).map(Value::Position));
    assert_eq!(play.ticks(json!({ "event": "claim", "mob": "nearer", "won": false })), [0]);
}
