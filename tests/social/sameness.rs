//! One busy scene is the same on any number of threads, after a resume, and in a replay.

use std::collections::BTreeSet;

use mobwright::{Recording, Save};
use mobwright_cli::RunOptions;
use mobwright_tests::{Play, brains};
use serde_json::{Value as Json, json};

const FAIR: &str = include_str!("fair.toml");

/// Plays to the end, and returns the events from a tick on. The last has the hash.
fn stream(play: &mut Play, from: u64) -> Vec<Json> {
    play.until(u64::MAX);
    let events = play.events.iter().filter(|event| event["tick"].as_u64() >= Some(from));
    events.cloned().chain([play.run.end_event()]).collect()
}

#[track_caller]
fn assert_same(found: &[Json], expected: &[Json]) {
    let difference = found.iter().zip(expected).find(|(found, expected)| found != expected);
    assert!(difference.is_none() && found.len() == expected.len(), "{:.800}", format!("{difference:?}"));
}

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
    let expected = stream(&mut Play::start(FAIR), 0);
    for threads in [2, 5] {
        assert_same(
            &stream(&mut Play::with(FAIR, &RunOptions { threads, ..RunOptions::default() }), 0),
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
        assert_same(&stream(&mut Play::with(FAIR, &options), tick), &stream(&mut whole, tick));
    }
}

#[test]
fn in_a_replay_from_the_start_or_from_the_middle() {
    for start in [0, 41] {
        let mut play = Play::start(FAIR);
        play.until(start).run.host_mut().start_recording();
        let file = play.until(u64::MAX).run.host_mut().finish_recording().unwrap().to_bytes();
        assert_eq!(Recording::from_bytes(&file).unwrap().replay(brains().engine(), &[]).unwrap(), None);
    }
}
