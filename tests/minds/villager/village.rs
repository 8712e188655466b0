//! The village that ships in `scenarios`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use mobwright::{DVec3, EntityId, Host, Value, Who};
use mobwright_cli::{RunOptions, judge};
use mobwright_tests::{Play, brain, brains, rebuilt, resumed, scenario};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use super::memory;

const VILLAGE: &str = include_str!("../../../scenarios/village.toml");
const DAY: u64 = 24_000;

/// Work, the meeting, dusk and the first raid.
const SHORT_RUN: u64 = 14_800;

/// How long each mob has been on its way without getting a block nearer, or hearing why not.
#[derive(Default)]
struct Journeys(BTreeMap<EntityId, (DVec3, u64)>);

impl Journeys {
    fn watch(&mut self, host: &Host) {
        let now = host.now();
        for mob in host.entities() {
            let (from, since) = self.0.entry(mob.id()).or_insert((mob.position(), now));
            let has_heard = || matches!(mob.get("@feedback"), Some(Value::Text(_)));
            let is_held_up = matches!(mob.get("@travelling_to"), Some(Value::Position(to))
                if from.distance(to) - mob.position().distance(to) < 1.0);
            if !is_held_up || has_heard() {
                (*from, *since) = (mob.position(), now);
            }
            assert!(now - *since < 600, "`{}` has been at {from} since tick {since}", mob.name());
        }
    }
}

fn villagers(play: &Play) -> Vec<&str> {
    play.host().entities().filter(|mob| mob.kind() == "villager").map(|mob| mob.name()).collect()
}

#[test]
fn the_village_lives_through_three_days() {
    let (mut play, mut journeys) = (Play::start(VILLAGE), Journeys::default());
    assert_eq!(villagers(play.until(1)).len(), 20);
    while play.step() {
        journeys.watch(play.host());
        let beds = villagers(&play).into_iter().filter_map(|name| memory(&play, name, "bed"));
        let beds: Vec<_> = beds.map(|at| at.floor().as_ivec3()).collect();
        // Either half would do, and no two beds here touch.
        for (index, bed) in beds.iter().enumerate() {
            assert!(beds[..index].iter().all(|other| other.manhattan_distance(*bed) > 1), "{bed} is shared");
        }
    }
    assert_eq!((play.host().now(), play.matching(json!({ "event": "fault" })).len()), (3 * DAY, 0));

    let survivors = villagers(&play);
    let adults = Vec::from_iter(survivors.iter().filter(|name| name.starts_with("adult")));
    assert!(survivors.len() >= 10 && !adults.is_empty(), "only {survivors:?} survive");
    for adult in adults {
        for action in ["work", "meet", "sleep"] {
            let starts = play.ticks(json!({ "event": "action_start", "mob": adult, "action": action }));
            let days: BTreeSet<u64> = starts.iter().map(|tick| tick / DAY).collect();
            assert_eq!(days.len(), 3, "`{adult}` did `{action}` only on days {days:?}");
        }
    }
    let blows = play.matching(json!({ "event": "damage" }));
    for side in ["zombie", "skeleton", "spider", "guard"] {
        let has_fought = blows.iter().any(|blow| blow["by"].as_str().is_some_and(|by| by.starts_with(side)));
        assert!(has_fought, "no {side} hurt anybody");
    }
}

#[test]
fn the_village_meets_its_own_expectations() {
    let failures = judge(&scenario(VILLAGE), brains(), &RunOptions::default()).unwrap();
    assert_eq!(failures.iter().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
}

/// Plays the short run, and meddles with the host every few hundred ticks, and more often in the raid.
fn short_run(threads: usize, mut meddle: impl FnMut(&mut Host)) -> Vec<String> {
    let options = RunOptions { ticks: Some(SHORT_RUN), threads, ..RunOptions::default() };
    let (mut play, mut random) = (Play::with(VILLAGE, &options), Pcg32::seed_from_u64(5));
    while play.step() {
        let is_busy = matches!(play.host().now(), 12_000..12_400 | 14_000..);
        if random.random_ratio(1, if is_busy { 25 } else { 400 }) {
            meddle(play.run.host_mut());
        }
    }
    play.events.push(play.run.end_event());
    play.events.iter().filter(|event| event["event"] != "swap").map(ToString::to_string).collect()
}

#[track_caller]
fn assert_is_unbroken(found: &[String]) {
    static UNBROKEN: LazyLock<Vec<String>> = LazyLock::new(|| short_run(1, |_| ()));
    assert_eq!(found.iter().zip(&*UNBROKEN).find(|(found, expected)| found != expected), None);
    assert_eq!(found.len(), UNBROKEN.len());
    assert!(found.iter().any(|line| line.contains("panic")), "the run ends before the raid");
}

#[test]
fn the_village_is_the_same_on_four_threads() {
    assert_is_unbroken(&short_run(4, |_| ()));
}

#[test]
fn the_village_is_the_same_when_saved_and_resumed() {
    assert_is_unbroken(&short_run(1, |host| *host = resumed(&host.save().to_bytes())));
}

#[test]
fn swapping_in_the_same_brain_in_mid_task_changes_nothing() {
    let builds = [rebuilt("villager"), rebuilt("playermob"), brain("villager"), brain("playermob")];
    let mut swapped = 0;
    assert_is_unbroken(&short_run(1, |host| {
        for build in &builds {
            swapped += host.swap(Who::Brain(build.name().to_owned()), build).unwrap();
        }
    }));
    assert!(swapped > 1_000);
}
