//! The interrupt controller, and the order of one mob's tick.

use std::collections::HashMap;

use mobwright::Command;
use mobwright::Value::Integer;
use serde_json::json;

use crate::*;

fn propose<'a>(play: &'a mut Play, action: &str, category: &str, priority: i64) -> &'a mut Play {
    play.set("propose", text(action)).set("category", text(category)).set("priority", Integer(priority))
}

#[test]
fn a_running_action_yields_by_category_and_then_by_priority() {
    for (running, challenger, yields_to) in [
        ("normal", "normal", [false, false, true]),
        ("normal", "locked", [false, false, true]),
        ("normal", "emergency", [true, true, true]),
        ("locked", "normal", [false, false, false]),
        ("locked", "locked", [false, false, false]),
        ("locked", "emergency", [true, true, true]),
        ("emergency", "normal", [false, false, false]),
        ("emergency", "locked", [false, false, false]),
        ("emergency", "emergency", [false, false, true]),
    ] {
        let yielded = [9, 10, 11].map(|priority| {
            let mut play = puppet("", "");
            propose(play.until(1), "first", running, 10).until(3);
            propose(&mut play, "second", challenger, priority).until(5).mob("m").action() == Some("second")
        });
        assert_eq!(yielded, yields_to, "{challenger} against {running}");
    }
}

#[test]
fn an_action_never_preempts_itself_and_keeps_its_priority_and_category() {
    let mut play = puppet("propose = 'first', priority = 10", "");
    propose(play.until(2), "first", "emergency", 99).until(4);
    propose(&mut play, "first", "normal", 1).until(6);
    propose(&mut play, "second", "normal", 10).until(8);
    propose(&mut play, "second", "normal", 11).until(10);
    assert_eq!(play.starts(), ["0 first", "8 second"]);
}

#[test]
fn a_new_goal_type_interrupts_a_normal_action_but_the_same_goal_does_not() {
    let mut play = puppet("propose = 'first', priority = 90", "");
    propose(play.until(1), "second", "normal", 8).until(50).set("work", Integer(5)).until(70);
    assert_eq!(play.starts(), ["0 first", "60 second"]);
    assert_eq!(play.ticks(json!({ "action": "first", "status": "interrupted" })), [60]);
}

#[test]
fn a_new_goal_type_leaves_a_locked_action_alone() {
    let mut play = puppet("propose = 'first', category = 'locked'", "");
    play.until(1).set("work", Integer(5)).until(50);
    assert_eq!((play.mob("m").goal(), play.starts()), (Some("work"), vec!["0 first".to_owned()]));
}

#[test]
fn a_failed_action_rests_ten_ticks_while_a_lesser_one_runs() {
    let mut play = puppet("propose = 'doomed'", "");
    assert_eq!(play.until(13).starts(), ["0 doomed", "1 idle", "11 doomed", "12 idle"]);
}

#[test]
fn sensors_pause_under_a_locked_action_but_hooks_do_not() {
    let mut play = puppet("propose = 'first', category = 'locked'", &bystander("p", "player", 8.5, 4.5));
    play.until(1).teleport("p", 30.5, 30.5).until(15);
    assert_eq!(play.get("last_known_target_pos"), Some(point(8.5, 1.0, 4.5)));
    assert!(play.get("target").is_some());
    assert_eq!(play.get("hook_runs"), Some(Integer(3)));
}

#[test]
fn a_new_goal_type_makes_hooks_due() {
    let mut play = puppet("", "");
    play.until(1).set("work", Integer(5));
    assert_eq!(play.until(20).get("@written.hook_runs"), Some(Integer(14)));
    assert_eq!(play.until(27).get("@written.hook_runs"), Some(Integer(20)));
    assert_eq!(play.until(28).get("@written.hook_runs"), Some(Integer(27)));
}

#[test]
fn a_mob_without_ai_is_skipped_and_its_cooldowns_wait() {
    let mut play = puppet("cool_for = 30", "");
    play.until(5).order("m", |who| Command::SetAi { who, on: false }).until(100);
    assert_eq!(play.ticks(json!({ "event": "action_stop", "status": "interrupted" })), [5]);
    assert_eq!((play.get("plans"), play.get("@cooldown.gate")), (Some(Integer(1)), Some(Integer(26))));
    play.order("m", |who| Command::SetAi { who, on: true }).until(101);
    assert_eq!(play.starts(), ["0 idle", "100 idle"]);
}

#[test]
fn an_abandoned_attack_is_told_and_lands_no_late_hit() {
    let mut play = puppet("propose = 'swing'", &bystander("p", "player", 5.9, 4.5));
    play.until(8).set("panic", YES).until(60);
    assert_eq!(play.ticks(json!({ "action": "swing", "status": "interrupted" })), [8]);
    assert_eq!(play.matching(json!({ "event": "damage" })).len(), 0);
}

#[test]
fn every_start_gets_exactly_one_stop_through_deaths_and_swaps() {
    let play = Play::through(
        r#"
        ticks = 500
        world.size = [40, 8, 40]
        spawn = [
          { name = "z", kind = "zombie", brain = "zombie", count = 30 },
          { name = "v", kind = "villager", brain = "zombie", count = 15 },
          { name = "p", kind = "player", count = 3, health = 60 },
        ]
        script = [
          { tick = 90, do = "swap", who = "z-1", brain = "coward" },
          { tick = 120, do = "despawn", who = "z-2" },
          { tick = 150, do = "set_ai", who = "z-3", on = false },
          { tick = 300, do = "swap", replace = "zombie", brain = "coward" },
        ]
        "#,
    );
    let mut running = HashMap::new();
    for event in &play.events {
        let (mob, action) = (event["mob"].as_str(), event["action"].as_str());
        match event["event"].as_str() {
            Some("action_start") => assert_eq!(running.insert(mob, action), None, "{event}"),
            Some("action_stop") => assert_eq!(running.remove(&mob), Some(action), "{event}"),
            _ => {}
        }
    }
    let alive = play.host().entities().filter_map(|mob| Some((Some(mob.name()), Some(mob.action()?))));
    assert_eq!(running, alive.collect());
    assert!(play.matching(json!({ "event": "death" })).len() > 5);
}
