//! A recording verifies, and names the first decision that another brain makes otherwise.

use mobwright::{Difference, FileError, Recording, ReplayError, Who};
use mobwright_tests::envelope::{body, end_of, seal};
use mobwright_tests::{Play, assert_same_stream, brain, brains, wasm};
use serde_json::json;

use crate::support::*;

fn replay(file: &[u8], substitute: Option<(&str, &str)>) -> Result<Option<Difference>, ReplayError> {
    let substitutes = Vec::from_iter(substitute.map(|(name, built)| (name.to_owned(), wasm(built))));
    Recording::from_bytes(file)?.replay(brains().engine(), &substitutes)
}

#[test]
fn a_village_recorded_from_mid_run_on_four_threads_verifies() {
    let mut play = village(1);
    play.run.host_mut().set_threads(4).unwrap();
    let file = play.record(37);
    for event in ["swap", "fault", "death"] {
        assert!(play.ticks(json!({ "event": event })).iter().any(|&tick| tick > 37), "no {event}");
    }
    assert_eq!(Recording::from_bytes(&file).unwrap().ticks(), 300 - 37);
    assert_eq!(replay(&file, None).unwrap(), None);
    assert_same_stream(&play.stream(0), &village(1).stream(0));
}

const QUARANTINE: &str = r#"
    ticks = 60
    world = { size = [24, 4, 24] }
    limits = { faulty = { retries = 12 } }
    spawn = [
      { name = "f", kind = "zombie", brain = "faulty", count = 30, blackboard = { fault = "spin" }, tick = 5 },
      { name = "p", kind = "player", at = [12.5, 1, 12.5], health = 500 },
    ]
    script = [{ tick = 40, do = "swap", replace = "faulty", brain = "coward" }]
"#;

#[test]
fn a_quarantine_and_the_swap_that_ends_it_verify_from_before_and_from_within() {
    for from in [0, 30] {
        let mut play = Play::start(QUARANTINE);
        let file = play.record(from);
        assert!(matches!(play.ticks(json!({ "event": "quarantine" }))[..], [5..30]));
        assert!(play.mob("f-29").goal().is_some());
        assert_eq!(replay(&file, None).unwrap(), None);
    }
}

#[test]
fn a_brain_that_is_short_of_fuel_verifies_from_mid_run() {
    let mut play = Play::start(&format!("limits = {{ zombie = {{ fuel_per_tick = 300_000 }} }}\n{HORDE}"));
    play.run.host_mut().set_threads(4).unwrap();
    let file = play.record(83);
    assert!(play.host().stats().brains["zombie"].deferred > 10_000);
    assert_eq!(replay(&file, None).unwrap(), None);
}

#[test]
fn the_coward_in_the_zombies_place_differs_at_the_first_decision() {
    let late = DUEL.replace("at = [2.5, 1, 8.5]", "at = [2.5, 1, 8.5], tick = 12");
    let file = Play::start(&late.replace("at = [80.5, 1, 8.5]", "at = [80.5, 1, 8.5], tick = 20")).record(0);
    // On its first tick either brain wanders, since the planner runs before the sensors.
    let difference = replay(&file, Some(("zombie", "coward"))).unwrap().unwrap();
    assert_eq!((difference.tick, difference.mob.as_deref()), (13, Some("z")));
    assert!(difference.recorded.starts_with("goal hunt_target (score 50"), "{difference:?}");
    assert!(difference.replayed.starts_with("goal flee (score 50"), "{difference:?}");
    assert!(difference.recorded.contains("action chase") && difference.replayed.contains("action flee"));

    assert_eq!(replay(&file, Some(("zombie", "zombie"))).unwrap(), None);
    let refusal = replay(&file, Some(("zombei", "coward"))).unwrap_err();
    assert!(matches!(refusal, ReplayError::UnknownBrain(_)) && refusal.to_string().contains("zombie"));
}

#[test]
fn another_brain_that_decides_the_same_makes_no_difference() {
    assert_eq!(replay(&Play::start(DUEL).record(15), Some(("zombie", "faulty"))).unwrap(), None);
}

#[test]
fn inputs_after_the_last_tick_and_the_final_state_are_checked() {
    let mut play = Play::start(DUEL);
    play.run.host_mut().start_recording();
    let host = play.until(10).run.host_mut();
    host.swap(Who::Brain("zombie".to_owned()), &brain("coward")).unwrap();
    let file = host.finish_recording().unwrap().to_bytes();
    assert_eq!(replay(&file, None).unwrap(), None);

    let mut edited = body(&file).to_vec();
    let in_the_final_hash = edited.len() - 3;
    edited[in_the_final_hash] ^= 1;
    let difference = replay(&seal(b"MOBWRCRD", 2, &edited), None).unwrap().unwrap();
    assert_eq!((difference.tick, difference.mob), (10, None));
}

#[test]
fn a_cut_or_altered_recording_or_one_of_a_later_simulation_is_not_verified() {
    let mut file = Play::start(DUEL).record(190);
    let mut foreign = body(&file).to_vec();
    let version = end_of(b"simulation ", &foreign);
    foreign[version] = b'9';
    let foreign = seal(b"MOBWRCRD", 2, &foreign);
    assert_eq!(Recording::from_bytes(&foreign).unwrap().ticks(), 10);
    assert!(matches!(replay(&foreign, None), Err(ReplayError::OtherSimulation { .. })));

    let middle = file.len() / 2;
    assert!(matches!(Recording::from_bytes(&file[..middle]), Err(FileError::Truncated(_))));
    file[middle] ^= 1;
    assert!(matches!(Recording::from_bytes(&file), Err(FileError::Altered)));
}
