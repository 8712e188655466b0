//! Flyers and swimmers do the same on any threads, across saves, and in a replay.

use mobwright::Recording;
use mobwright_tests::{Play, assert_same_stream, brains};
use serde_json::json;

use crate::support::*;

fn lagoon(seed: u64) -> Play {
    start_with_budget(include_str!("lagoon.toml"), seed, 600)
}

#[test]
fn a_lagoon_does_the_same_when_saved_on_every_tick_and_run_on_any_threads() {
    for seed in 0..2 {
        let (mut play, mut mid_search) = (lagoon(seed), 0);
        while play.step() {
            let (file, hash) = (play.host().save().to_bytes(), play.host().state_hash());
            mid_search += usize::from(searches_under_way(&file) > 0);
            resume(&mut play, &file);
            assert_eq!(play.host().state_hash(), hash);
            let threads = 1 + play.host().now() as usize % 4;
            play.run.host_mut().set_threads(threads).unwrap();
        }
        let mut unbroken = lagoon(seed);
        assert_same_stream(&play.stream(0), &unbroken.stream(0));
        assert_eq!(play.host().state_hash(), unbroken.host().state_hash());

        assert!(mid_search >= 20, "{mid_search} saves were in a search");
        let blows = play.matching(json!({ "event": "damage", "cause": "melee" }));
        for kind in ["wasp", "frog", "pike", "beached"] {
            let is_by_kind =
                |blow: &&serde_json::Value| blow["by"].as_str().is_some_and(|by| by.starts_with(kind));
            assert!(blows.iter().any(is_by_kind), "on seed {seed}, no {kind} struck");
        }
    }
}

#[test]
fn a_lagoon_recorded_from_mid_run_on_four_threads_verifies() {
    let mut play = lagoon(3);
    play.run.host_mut().set_threads(4).unwrap();
    let recording = Recording::from_bytes(&play.record(17)).unwrap();
    assert_eq!((recording.ticks(), recording.replay(brains().engine(), &[]).unwrap()), (240 - 17, None));
}
