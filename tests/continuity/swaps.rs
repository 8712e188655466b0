//! What a swap keeps, what it ends, and whom it leaves alone.

use std::sync::Arc;

use mobwright::{Command, EventKind, SwapError, Value, Who};
use mobwright_tests::{Play, brain, point, prepare_as};
use serde_json::json;

use crate::support::*;

/// Gives one mob another brain, and returns the tick that runs next.
fn swap(play: &mut Play, mob: &str, to: &str) -> u64 {
    let who = Who::Mob(play.mob(mob).id());
    assert_eq!(play.run.host_mut().swap(who, &brain(to)), Ok(1));
    play.host().now()
}

fn stops(play: &Play, action: &str, status: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "action_stop", "mob": "z", "action": action, "status": status }))
}

#[test]
fn a_swap_in_mid_windup_interrupts_the_blow_and_drops_the_goal() {
    let mut play = Play::start(DUEL);
    until_action(&mut play, "z", "melee");
    let last_of_the_windup = play.host().now() + 5;
    let tick = swap(play.until(last_of_the_windup), "z", "coward");
    let mob = play.mob("z");
    assert_eq!((mob.brain(), mob.goal(), mob.action()), (Some("coward"), None, None));

    play.until(u64::MAX);
    assert_eq!(stops(&play, "melee", "interrupted"), [tick]);
    assert_eq!(play.mob("p").health(), 200.0);
    assert_eq!(play.ticks(json!({ "mob": "z", "goal": "flee", "trigger": "no_goal" })), [tick]);
    assert_eq!(Play::through(DUEL).ticks(json!({ "event": "damage", "by": "z" }))[0], tick);
}

#[test]
fn a_swap_disturbs_no_other_mob() {
    let mut play = Play::start(DUEL);
    swap(play.until(30), "z", "coward");
    play.until(u64::MAX);
    let unswapped = Play::through(DUEL);
    for mob in ["other", "q"] {
        assert!(!play.matching(json!({ "mob": mob })).is_empty());
        assert_eq!(play.matching(json!({ "mob": mob })), unswapped.matching(json!({ "mob": mob })));
        assert_eq!(play.mob(mob).position(), unswapped.mob(mob).position());
    }
}

#[test]
fn an_unchanged_action_goes_on_under_other_indices() {
    let mut play = Play::start(DUEL);
    until_action(&mut play, "z", "melee");
    play.step();
    swap(&mut play, "z", "reordered");
    assert_eq!((play.mob("z").goal(), play.mob("z").action()), (Some("hunt_target"), Some("melee")));
    play.until(u64::MAX);
    assert_eq!(stops(&play, "melee", "success")[0], stops(&Play::through(DUEL), "melee", "success")[0]);
    assert_eq!(stops(&play, "melee", "interrupted"), [0; 0]);
}

#[test]
fn a_changed_action_starts_again() {
    let mut play = Play::start(DUEL);
    assert_eq!(play.until(15).mob("z").action(), Some("chase"));
    swap(&mut play, "z", "reordered");
    assert_eq!((play.mob("z").goal(), play.mob("z").action()), (Some("hunt_target"), None));
    play.step();
    assert_eq!((stops(&play, "chase", "interrupted"), play.mob("z").action()), (vec![15], Some("chase")));
}

#[test]
fn a_hook_that_has_become_more_frequent_does_not_wait_out_its_old_interval() {
    let mut play = Play::start(DUEL);
    swap(play.until(1), "z", "reordered");
    swap(play.until(10), "z", "zombie");
    play.teleport("p", 20.5, 2.5).until(15);
    assert_eq!(play.mob("z").get("destination"), Some(point(20.5, 1.0, 2.5)));
}

/// Asserts that keys and facts all have values, and that a swap leaves them so.
#[track_caller]
fn assert_carried(play: &mut Play, to: &str, keys: &[&str]) {
    let read = |play: &Play| -> Vec<Value> {
        keys.iter().map(|key| play.mob("z").get(key).unwrap_or_else(|| panic!("no `{key}`"))).collect()
    };
    let before = read(play);
    swap(play, "z", to);
    assert_eq!(read(play), before);
}

#[test]
fn the_blackboard_and_cooldowns_carry_over_by_name() {
    let mut play = Play::start(DUEL);
    swap(play.until(1), "z", "faulty");
    // `fault` moves to another slot, `grudge` gains a slot and loses it again, and `mood` never has one.
    let entries =
        [("fault", Value::Text("none".into())), ("grudge", Value::Integer(3)), ("mood", Value::Bool(true))];
    for (key, value) in entries {
        play.set_on("z", key, value);
    }
    while play.mob("p").health() == 200.0 {
        assert!(play.step());
    }
    let keys = ["fault", "grudge", "mood", "target", "destination", "@cooldown.melee", "active_goal_type"];
    assert_carried(&mut play, "reordered", &keys);
    assert_carried(&mut play, "zombie", &keys);
}

#[test]
fn penalties_carry_over_by_name() {
    let caged = r#"fill = [{ from = [6, 1, 5], to = [12, 5, 11], block = "glass" },
                           { from = [9, 1, 8], to = [9, 2, 8], block = "air" }]"#;
    let mut play = Play::start(&DUEL.replace("[96, 6, 16]", &format!("[96, 6, 16], {caged}")));
    play.step();
    while !matches!(play.mob("z").get("@penalty.hunt_target"), Some(Value::Number(1.0..))) {
        assert!(play.step());
    }
    assert_carried(&mut play, "reordered", &["@penalty.hunt_target", "@penalty.wander"]);
}

#[test]
fn an_entity_with_no_brain_can_be_given_one_and_a_stale_handle_cannot() {
    let mut play = Play::start(DUEL);
    swap(play.until(1), "q", "coward");
    assert_eq!(play.until(3).mob("q").goal(), Some("wander"));

    let who = play.mob("z").id();
    let host = play.run.host_mut();
    host.apply(Command::Despawn { who }).unwrap();
    let hash = host.state_hash();
    assert_eq!(host.swap(Who::Mob(who), &brain("coward")), Err(SwapError::NoSuchEntity));
    assert_eq!(host.swap(Who::Brain("nobody's".to_owned()), &brain("coward")), Ok(0));
    assert_eq!(host.state_hash(), hash);
}

#[test]
fn a_brain_can_be_prepared_on_another_thread_while_the_host_ticks() {
    let undisturbed = Play::start(DUEL).until(100).host().state_hash();
    let preparing = std::thread::spawn(|| prepare_as("zombie", "coward"));
    // The same ticks are played for as long as that takes, so its speed changes no result.
    let mut play = loop {
        let mut play = Play::start(DUEL);
        assert_eq!(play.until(100).host().state_hash(), undisturbed);
        if preparing.is_finished() {
            break play;
        }
    };

    let coward = preparing.join().unwrap();
    assert_eq!(play.run.host_mut().swap(Who::Brain("zombie".to_owned()), &coward), Ok(2));
    assert_eq!(play.until(130).mob("z").goal(), Some("flee"));
}

#[test]
fn a_brain_that_no_mob_runs_any_more_is_freed() {
    let mut play = Play::start(DUEL);
    let (host, mut old, mut names) = (play.until(1).run.host_mut(), "zombie".to_owned(), Vec::new());
    for round in 0..3 {
        let new = format!("coward-{round}");
        host.swap(Who::Brain(old), &prepare_as(&new, "coward")).unwrap();
        (0..5).for_each(|_| host.tick());
        // The event shares the brain's own copy of its name, which lives as long as the brain does.
        names.extend(host.drain_events().filter_map(|event| match event.kind {
            EventKind::Swap { brain, .. } => Some(Arc::downgrade(&brain)),
            _ => None,
        }));
        old = new;
    }
    assert_eq!(names.iter().map(|name| name.strong_count()).collect::<Vec<_>>(), [0, 0, 1]);

    for mob in ["z", "other"] {
        host.apply(Command::Despawn { who: host.find(mob).unwrap() }).unwrap();
    }
    assert_eq!(names[2].strong_count(), 0);
}
