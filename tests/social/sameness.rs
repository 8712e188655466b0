//! One busy scene is the same on any number of threads, after a resume, and in a replay.

use std::collections::BTreeSet;

use mobwright::{Recording, Save};
use mobwright_cli::RunOptions;
use mobwright_tests::{Play, assert_same_stream, brains};
use serde_json::{Value as Json, json};

const FAIR: &str = include_str!("fair.toml");

#[test]
fn the_scene_uses_every_power_and_has_no_fault() {
    let play = Play::through(FAIR);
    let seen = BTreeSet::from_iter(play.events.iter().filter_map(|event| event["event"].as_str()));
    for event in
        ["spawn", "despawn", "become", "teleport", "block", "cue", "signal", "denied", "death", "attach"]
    {
        assert!(seen.contains(event), "no `{event}`");
    }
    assert!(!play.matching(json!({ "event": "damage", "cause": "blast" })).is_empty(), "no blast");
    assert_eq!(play.matching(json!({ "event": "fault" })), [&Json::Null; 0]);
}

#[test]
fn on_any_number_of_threads() {
    let expected = Play::start(FAIR).stream(0);
    for threads in [2, 5] {
        assert_same_stream(
            &Play::with(FAIR, &RunOptions { threads, ..RunOptions::default() }).stream(0),
            &expected,
        );
    }
}

#[test]
fn after_a_resume_at_any_of_several_ticks() {
    let mut whole = Play::start(FAIR);
    let files = [1, 6, 12, 22, 32, 41, 61, 80].map(|tick| whole.until(tick).host().save().to_bytes());
    for file in files {
        let save = Save::from_bytes(&file).unwrap();
        let (tick, options) = (save.tick(), RunOptions { resume: Some(save), ..RunOptions::default() });
        assert_same_stream(&Play::with(FAIR, &options).stream(tick), &whole.stream(tick));
    }
}

#[test]
fn in_a_replay_from_the_start_or_from_the_middle() {
    for start in [0, 41] {
        let file = Play::start(FAIR).record(start);
        assert_eq!(Recording::from_bytes(&file).unwrap().replay(brains().engine(), &[]).unwrap(), None);
    }
}
