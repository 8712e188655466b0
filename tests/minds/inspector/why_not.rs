//! The inspector's answers name the true cause.

use mobwright::{Audience, Command, Power, Signal, Value, Who, inspect};
use mobwright_tests::{Play, brain, prepare_as};
use serde_json::{Value as Json, json};

use super::{mind, watch};
use crate::stage::*;

fn watched(kind: &str, brain: &str, blackboard: &str, rest: &str) -> Play {
    let mut play = Play::start(&format!(
        "ticks = 7000\nworld.size = [48, 8, 32]\n{rest}\n[[spawn]]\nname = 'm'\nkind = '{kind}'\nbrain = '{brain}'
         at = [4.5, 1, 4.5]\nblackboard = {{ {blackboard} }}"
    ));
    inspect::observe(play.until(1).run.host_mut(), 0);
    watch(&mut play, "m");
    play
}

fn puppet(blackboard: &str) -> Play {
    watched("zombie", "puppet", blackboard, "")
}

#[track_caller]
fn why(play: &Play, list: &str, name: &str) -> String {
    let mind = mind(play);
    let answer = mind[list].as_array().unwrap().iter().find(|answer| answer["name"] == name).unwrap();
    answer["why"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cause| cause.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn why_not(play: &Play, action: &str) -> String {
    why(play, "actions", action)
}

#[test]
fn a_goal_was_not_offered_or_was_outscored_after_its_penalty() {
    let mut play = puppet("work = 50.0, blame_work = 200");
    play.until(2).set("fetch", Value::Number(5.0)).until(21);
    assert_eq!(
        why(&play, "goals", "work"),
        "It scored -4 (50 less a penalty of 54) on tick 20, and `fetch` won with 5. Its penalty is for a failure on \
         tick 0. That fades by tick 200."
    );
    assert_eq!(
        mind(&play)["planning"]["candidates"][1],
        json!({ "goal": "work", "score": 50.0, "penalty": 54.0, "reason": "", "won": false })
    );
    play.switch("restless", true).until(41);
    assert_eq!(
        why(&play, "goals", "rest"),
        "The planner did not offer it when it was last asked, on tick 40."
    );
}

#[test]
fn a_goal_waits_on_a_row_of_the_gate() {
    let mut play = puppet("min = 30, stubborn = true");
    play.set("work", Value::Number(9.0)).until(11);
    assert_eq!(
        why(&play, "goals", "work"),
        "The planner is not asked now: the min commit of `rest` has 20 ticks left (row 4 of the gate)."
    );
    assert_eq!(
        why(play.until(41), "goals", "work"),
        "The planner is not asked now: `rest` is not interruptible, has no fresh feedback, and expires in 160 \
         ticks (no row of the gate matches)."
    );
    assert_eq!(
        mind(play.switch("alarm", true).until(42))["gate"],
        json!({ "row": 2, "asks": true, "why": "`alarm` has just become true" })
    );
}

#[test]
fn a_leaf_names_the_condition_that_failed_and_what_it_found() {
    let mut play = watched(
        "zombie",
        "puppet",
        "near = true, weak = true, number = 3",
        &bystander("p", "player", 9.5, 4.5),
    );
    play.until(3);
    assert_eq!(
        why_not(&play, "near"),
        "The condition “when the target is within 3” failed: `p` is 5 blocks away."
    );
    assert_eq!(
        why_not(&play, "weak"),
        "The condition “when health is at most 50%” failed: health is at 100%."
    );
    assert_eq!(why_not(&play, "low"), "The condition “when `select` is true” failed: `select` is not set.");
    assert!(why_not(&play, "even").ends_with("holds” failed: it answered false."));
    let tree = mind(&play)["tree"].take();
    let state = |label: &str| {
        tree.as_array().unwrap().iter().find(|it| it["label"] == label).unwrap()["state"].clone()
    };
    assert_eq!(
        ["`idle`", "when `near` is true", "when the target is within 3", "`near`"].map(state),
        ["running", "passed", "failed", "unreached"]
    );
}

#[test]
fn a_leaf_lost_to_a_better_proposal_or_was_passed_over() {
    let mut play = puppet("select = true, fall_back = true, prefer = true, sequence = true");
    play.until(3);
    assert_eq!(why_not(&play, "low"), "It was proposed (priority 3), and lost to `early` (priority 7).");
    assert!(why_not(&play, "late").ends_with("A tie goes to the earlier one."));
    assert_eq!(
        why_not(&play, "spare"),
        "The fallback stopped at an earlier branch, which proposed `preferred`."
    );
    assert_eq!(why_not(&play, "two"), "It is under step 2 of the steps, which is at step 1.");
}

#[test]
fn a_proposal_waits_for_the_lock_a_cooldown_or_a_rest() {
    let mut play =
        puppet("propose = 'first', category = 'locked', priority = 1, gated = true, cool_for = 50");
    play.until(2).switch("select", true).until(11);
    assert_eq!(
        why_not(&play, "early"),
        "It was proposed (priority 7), but the running `first` (priority 1, locked) holds the lock, and yields \
         only to an emergency."
    );
    assert_eq!(
        why_not(&play, "gated"),
        "The condition “unless `gate` is cooling down” failed: the cooldown `gate` has 40 ticks left."
    );
    assert!(why_not(&play, "second").ends_with("proposed `first` instead."));
    assert_eq!(
        why_not(puppet("propose = 'doomed'").until(5), "doomed"),
        "It failed, and has 7 ticks of rest left. The condition “when `sequence` is true” failed: `sequence` is not set."
    );
}

#[test]
fn a_listed_goal_names_the_holder_of_its_flag_its_need_or_its_cooldown() {
    let mut play = watched("playermob", "scribe", "hold = true, herald = true", "");
    play.until(5).switch("peer", true).until(6).switch("write", true).until(7);
    assert_eq!(
        why_not(&play, "chronicle"),
        "The flag `look` is held by `hold`, which cannot be interrupted. \
         The flag `move` is held by `peer`, which goes first: both are number 3, and it was running already."
    );
    assert_eq!(why_not(&play, "aim"), "It needs `aim` to be true, and it is not set.");
    assert_eq!(why_not(&play, "herald"), "Its cooldown has 995 ticks left.");
    assert!(
        why_not(&play, "short").starts_with("`chronicle` can delegate to it, but is not running. The flag")
    );
    play.switch("hold", false).switch("peer", false).set("tool", text("endless")).until(12);
    assert_eq!(why_not(&play, "short"), "`chronicle` delegates to `endless` instead.");
    assert_eq!(why_not(&play, "endless"), "It is running for `chronicle`.");
}

#[test]
fn an_activity_names_the_schedule_its_need_or_what_overrides_it() {
    let mut play = watched("villager", "villager", "", "time = 3000");
    play.until(3);
    assert_eq!(why(&play, "activities", "work"), "It needs `job_site` to be set, and it is not.");
    assert_eq!(
        why(&play, "activities", "idle"),
        "At time 3002 the schedule calls for `work`. It falls back on this."
    );
    assert_eq!(why_not(&play, "play"), "It is a task of `play`, and the activity is `idle`.");
    play.order("m", |who| Command::Damage { who, amount: 1.0, by: None });
    assert_eq!(why(play.until(20), "activities", "idle"), "`panic` overrides it.");
}

#[test]
fn a_mob_that_does_not_think_says_why() {
    let mut play = puppet("");
    assert_eq!(mind(play.until(2))["absence"], Json::Null);
    play.order("m", |who| Command::SetAi { who, on: false });
    assert_eq!(mind(play.until(3))["absence"], "Its AI is turned off.");
}

#[test]
fn a_need_says_what_would_meet_it_and_a_periodic_goal_when_it_is_next_tried() {
    let mut play = watched("playermob", "playermob", "", "");
    play.until(5);
    assert_eq!(why_not(&play, "float"), "It needs `@in_water` to be true, and it is false.");
    assert_eq!(why_not(&play, "attack"), "It needs a target, and has none.");
    let answer = why_not(&play, "stroll");
    let next = answer.strip_prefix("It is tried only once in 127 ticks, next on tick ").unwrap();
    let next: u64 = next.trim_end_matches('.').parse().unwrap();
    assert_eq!(play.until(next + 1).ticks(json!({ "event": "action_start", "action": "stroll" })), [next]);
}

#[test]
fn a_penalty_names_the_failure_behind_it() {
    let wall = fill([8, 1, 0], [8, 3, 31], "glass");
    let mut play =
        watched("zombie", "zombie", "", &format!("{wall}\n{}", bystander("p", "player", 12.5, 4.5)));
    let answer = why(play.until(30), "goals", "hunt_target");
    let cause = "Its penalty is for a failure on tick 20: it found no path. That fades by tick 220.";
    assert!(answer.contains(cause), "{answer}");
}

/// Five blocks from a player.
fn troll(blackboard: &str) -> Play {
    watched("zombie", "troll", blackboard, &bystander("p", "player", 9.5, 4.5))
}

fn set_param<'a>(play: &'a mut Play, name: &str, value: f64) -> &'a mut Play {
    play.order("m", |who| Command::SetParams { who, params: vec![(name.into(), Some(value.into()))] })
}

#[test]
fn a_test_has_the_limit_that_the_mob_thought_with() {
    let world = format!("params.troll.reach = 2\n{}", bystander("p", "player", 9.5, 4.5));
    let mut play = watched("zombie", "troll", "plain = true", &world);
    let failed =
        |limit| format!("The condition “when the target is within {limit}” failed: `p` is 5 blocks away.");
    assert_eq!(why_not(play.until(3), "raise"), failed(2));
    assert_eq!(why_not(set_param(&mut play, "reach", 4.0).until(4), "raise"), failed(4));
    assert_eq!(why_not(set_param(&mut play, "reach", 6.0), "raise"), failed(4));
    assert_eq!(why_not(play.until(5), "raise"), "It has been running since tick 4.");
}

#[test]
fn parameters_say_whose_they_are_and_set_the_range_of_sight() {
    let mut play = watched("zombie", "troll", "", "params.troll.reach = 2");
    let mind = mind(set_param(&mut play, "sight", 3.5).until(3));
    let param =
        |index: usize| ["name", "value", "whose"].map(|field| mind["params"][index][field].as_str().unwrap());
    assert_eq!(
        [0, 1, 2].map(param),
        [["reach", "2", "brain"], ["sight", "3.5", "mob"], ["prey", "[\"player\"]", "default"]]
    );
    assert_eq!((&mind["params"][1]["help"], &mind["sight"][0]), (&json!("How far it sees"), &json!(3.5)));
}

#[test]
fn steps_that_commit_go_on_under_a_failed_condition_and_outrank_a_better_proposal() {
    let mut play = troll("commit = true");
    set_param(&mut play, "reach", 6.0).until(3).teleport("p", 19.5, 4.5).until(5);
    assert_eq!(
        why_not(&play, "slam"),
        "It is under step 2 of the committed steps, which is at step 1. They go on to their end, whatever is above them."
    );
    assert!(
        why_not(play.switch("urgent", true).until(6), "urgent")
            .contains("`windup` (priority 5, locked) holds the lock")
    );
    while play.running() != ["slam"] {
        assert!(play.step());
    }
    assert_eq!(
        why_not(&play, "urgent"),
        "It was proposed (priority 50), but `slam` is next in the committed steps, and yields only to an emergency."
    );
    assert_eq!(why_not(&play, "recover"), "It is under step 3 of the committed steps, which is at step 2.");
    assert!(why_not(play.until(60), "slam").ends_with("failed: `p` is 15 blocks away."));
}

#[test]
fn steps_that_commit_say_where_they_are_as_one_hands_over_to_the_next() {
    let mut play = troll("commit = true");
    set_param(&mut play, "reach", 6.0);
    while play.running() != ["slam"] {
        assert!(play.step());
    }
    assert_eq!(why_not(&play, "recover"), "It is under step 3 of the committed steps, which is at step 2.");
}

#[test]
fn plain_steps_are_cut_short_by_a_condition_above_them() {
    let mut play = troll("plain = true");
    set_param(&mut play, "reach", 6.0).until(3).teleport("p", 19.5, 4.5).until(30);
    let failed = "The condition “when the target is within 6” failed: `p` is 15 blocks away.";
    assert_eq!(why_not(&play, "raise"), failed);
    assert_eq!(
        why_not(&play, "swing"),
        format!(
            "{failed} It is under step 2 of the steps, last reached at step 1 on tick 2. They do not commit, so the \
             condition must hold before each."
        )
    );
}

#[test]
fn a_signal_that_wakes_is_named_by_the_gate_and_remembered() {
    let mut play = troll("");
    let player = play.until(5).mob("p").id();
    play.order("m", |who| Command::Signal(Signal::new("horn", Audience::Entity(who)).by(player).number(2.0)));
    let mind = mind(play.until(6));
    assert_eq!(mind["gate"], json!({ "row": 2, "asks": true, "why": "the signal `horn` has woken it" }));
    assert_eq!(mind["planning"]["trigger"], "signal");
    assert_eq!(
        mind["signals"],
        json!([{ "name": "horn", "sender": "p", "about": null, "at": [9.5, 1.0, 4.5], "number": 2.0, "heard": 5, "until": 105 }])
    );
    let loudness = mind["blackboard"].as_array().unwrap().iter().find(|it| it["key"] == "loudness");
    assert_eq!(loudness.unwrap()["marks"], json!(["public"]));
}

#[test]
fn a_denied_power_is_named_with_the_action_that_was_running() {
    let mut play = troll("");
    let weak = brain("troll").with_powers([Power::Spawn]);
    play.run.host_mut().swap(Who::Brain("troll".into()), &weak).unwrap();
    play.set("order", text("blast")).until(6);
    let tick = play.ticks(json!({ "event": "denied" }))[0];
    assert_eq!(
        why(&play, "powers", "blast"),
        format!(
            "Using it does nothing: the game has not granted it to `troll`. It was last denied on tick {tick}."
        )
    );
    let denial = format!(
        "The power `blast` was denied on tick {tick}, while it ran: the game has not granted it to `troll`."
    );
    assert!(why_not(&play, "obey").ends_with(&denial) && !why_not(&play, "idle").contains("denied"));

    play.run.host_mut().add_brain(&prepare_as("spider", "troll").with_powers([Power::Blast])).unwrap();
    play.set("order", text("spawn")).until(12);
    let strong = brain("troll").with_powers([Power::Spawn, Power::Blast]);
    play.run.host_mut().swap(Who::Brain("troll".into()), &strong).unwrap();
    assert!(!why_not(play.until(13), "obey").contains("denied"));
    let young = play.host().entities().last().map(|it| it.id());
    inspect::watch(play.run.host_mut(), young);
    assert!(
        why(play.until(14), "powers", "blast").starts_with("Using it does nothing: its parent lacked it")
    );
    assert_eq!(mind(&play)["founder"], "troll");
}

#[test]
fn a_member_knows_its_group_as_soon_as_the_leader_is_gone() {
    let pack = "[[spawn]]\nname = 'alpha'\nkind = 'wolf'\nbrain = 'wolf'\nat = [9.5, 1, 4.5]";
    let mut play = watched("wolf", "wolf", "", pack);
    let group = |size, place, leader| json!({ "name": "wild", "brain": "wolf", "size": size, "place": place, "leader": leader });
    assert_eq!(mind(play.until(2))["group"], group(2, 1, "alpha"));
    assert_eq!(mind(play.order("alpha", |who| Command::Despawn { who }))["group"], group(1, 0, "m"));
}
