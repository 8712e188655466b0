//! The inspector's answers name the true cause.

use mobwright::{Command, Value, inspect};
use mobwright_tests::Play;
use serde_json::{Value as Json, json};

use crate::stage::*;

fn watched(kind: &str, brain: &str, blackboard: &str, rest: &str) -> Play {
    let mut play = Play::start(&format!(
        "ticks = 7000\nworld.size = [48, 8, 32]\n{rest}\n[[spawn]]\nname = 'm'\nkind = '{kind}'\nbrain = '{brain}'
         at = [4.5, 1, 4.5]\nblackboard = {{ {blackboard} }}"
    ));
    let id = play.until(1).mob("m").id();
    inspect::observe(play.run.host_mut(), 0);
    inspect::watch(play.run.host_mut(), Some(id));
    play
}

fn puppet(blackboard: &str) -> Play {
    watched("zombie", "puppet", blackboard, "")
}

fn mind(play: &Play) -> Json {
    json!(inspect::report(play.host(), play.host()))["mind"].take()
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
        "It scored -4 (50 less a penalty of 54) on tick 20, and `fetch` won with 5."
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
         The flag `move` is held by `peer`, whose number, 3, is not above its own 3."
    );
    assert_eq!(why_not(&play, "aim"), "It needs `aim` present, and `aim` is not set.");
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
    assert_eq!(why(&play, "activities", "work"), "It needs `job_site` present, and `job_site` is not set.");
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
