//! The event stream is the same, byte for byte, on any threads and across saves, and swaps for the same brain.

use std::sync::LazyLock;

use mobwright::{Brain, Value, Who};
use mobwright_tests::{Play, assert_same_stream, brain, rebuilt};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::support::*;

fn horde() -> Play {
    start_with_budget(HORDE, 7, 500)
}

static UNBROKEN_HORDE: LazyLock<Vec<String>> = LazyLock::new(|| horde().stream(0));

#[test]
fn a_horde_does_the_same_on_four_threads() {
    let mut play = horde();
    play.run.host_mut().set_threads(4).unwrap();
    assert_same_stream(&play.stream(0), &UNBROKEN_HORDE);
    assert!(play.matching(json!({ "event": "damage", "cause": "melee" })).len() > 100);
    assert_eq!(play.matching(json!({ "event": "fault" })).len(), 0);
}

#[test]
fn a_horde_does_the_same_when_saved_and_resumed_at_random_ticks() {
    let (mut play, mut random) = (horde(), Pcg32::seed_from_u64(1));
    let (mut mid_windup, mut mid_search) = (0, 0);
    while play.step() {
        if random.random_ratio(1, 5) {
            let file = play.host().save().to_bytes();
            mid_windup += usize::from(play.host().entities().any(|mob| mob.action() == Some("melee")));
            mid_search += usize::from(searches_under_way(&file) > 0);
            resume(&mut play, &file);
            play.run.host_mut().set_threads(random.random_range(1..=4)).unwrap();
        }
    }
    assert_same_stream(&play.stream(0), &UNBROKEN_HORDE);
    assert!(mid_windup >= 5 && mid_search >= 5, "{mid_windup} in a windup, {mid_search} in a search");
}

#[test]
fn a_village_does_the_same_on_four_threads() {
    for seed in 0..3 {
        let mut play = village(seed);
        play.run.host_mut().set_threads(4).unwrap();
        assert_same_stream(&play.stream(0), &village(seed).stream(0));
    }
}

#[test]
fn a_village_does_the_same_when_saved_and_resumed_on_every_tick() {
    for seed in 0..2 {
        let (mut play, mut seen) = (village(seed), std::collections::BTreeSet::new());
        while play.step() {
            let (host, file) = (play.host(), play.host().save().to_bytes());
            seen.extend((searches_under_way(&file) > 0).then(|| "search".to_owned()));
            for mob in host.entities() {
                let block = host.terrain().block(mob.position().floor().as_ivec3());
                seen.extend(block.map(|block| block.name().to_owned()));
                seen.extend(mob.action().map(|action| format!("{} {action}", mob.kind())));
                seen.extend((mob.get("@burning") == Some(Value::Bool(true))).then(|| "burning".to_owned()));
            }
            let hash = host.state_hash();
            resume(&mut play, &file);
            assert_eq!(play.host().state_hash(), hash);
        }
        assert_same_stream(&play.stream(0), &village(seed).stream(0));

        let places = ["search", "burning", "ladder", "water", "oak_stairs", "oak_door"];
        let actions = ["zombie melee", "zombie eat", "skeleton bow", "spider chase", "villager flee"];
        for wanted in places.into_iter().chain(actions) {
            assert!(seen.contains(wanted), "on seed {seed}, no save has `{wanted}`: {seen:?}");
        }
        let shots = play.ticks(json!({ "event": "action_stop", "action": "bow", "status": "success" }));
        let hits = play.ticks(json!({ "cause": "arrow" }));
        assert!(hits.iter().any(|hit| !shots.contains(hit)), "no arrow flew across a save");
        assert!(play.ticks(json!({ "event": "fault", "mob": "f-0" })).len() >= 3, "nobody was held back");
    }
}

#[test]
fn a_town_does_the_same_when_saved_on_every_tick_or_swapped_for_the_same_brains() {
    let town = || start_with_budget(include_str!("town.toml"), 0, 150);
    let (mut play, unbroken) = (town(), town().stream(0));
    while play.step() {
        let file = play.host().save().to_bytes();
        resume(&mut play, &file);
    }
    assert_same_stream(&play.stream(0), &unbroken);
    for event in ["activity", "pickup", "damage"] {
        assert!(!play.matching(json!({ "event": event })).is_empty(), "no {event}");
    }

    let names = ["playermob", "villager", "forager"];
    let brains = [names.map(rebuilt), names.map(brain)].concat();
    let swaps: Vec<_> = brains.iter().map(|brain| (None, brain)).collect();
    assert_swaps_change_nothing(town(), &unbroken, &swaps);
}

/// Mobs in every batch of a horde go wrong, a few at a time and then too many.
fn plague() -> String {
    let faults = ["trap", "spin", "nan"].into_iter().cycle().zip((0..700).step_by(3));
    let set = |(fault, mob): (&str, u64)| {
        let tick = if mob % 8 == 1 { mob % 50 } else { 70 };
        format!("{{ tick = {tick}, do = 'set', who = 'z-{mob}', key = 'fault', value = '{fault}' }},\n")
    };
    let script: String = faults.map(set).collect();
    HORDE
        .replace(r#"brain = "zombie""#, r#"brain = "faulty""#)
        .replace("script = [", &format!("script = [{script}"))
}

#[test]
fn faults_and_a_quarantine_fall_the_same_across_threads_and_saves() {
    let (mut play, mut random) = (Play::start(&plague()), Pcg32::seed_from_u64(3));
    while play.step() {
        if random.random_ratio(1, 6) {
            let file = play.host().save().to_bytes();
            resume(&mut play, &file);
            play.run.host_mut().set_threads(4).unwrap();
        }
    }
    assert_same_stream(&play.stream(0), &Play::start(&plague()).stream(0));
    assert!(play.ticks(json!({ "event": "fault" })).iter().filter(|&&tick| tick < 70).count() > 20);
    assert!(matches!(play.ticks(json!({ "event": "quarantine" }))[..], [70..110]));
}

/// Swaps one named mob, or with `None` all that have the brain, at seeded ticks.
/// Checks that the stream has those events and no other change.
fn assert_swaps_change_nothing(mut play: Play, unbroken: &[String], swaps: &[(Option<&str>, &Brain)]) {
    let mut random = Pcg32::seed_from_u64(2);
    for &(mob, brain) in swaps {
        let tick = play.host().now() + random.random_range(8..20);
        let host = play.until(tick).run.host_mut();
        let who = mob.map_or(Who::Brain(brain.name().to_owned()), |mob| Who::Mob(host.find(mob).unwrap()));
        let wanted =
            mob.map_or(host.entities().filter(|mob| mob.brain() == Some(brain.name())).count(), |_| 1);
        assert_eq!(host.swap(who, brain), Ok(wanted));
        assert!(play.step());
        let index = play.events.iter().position(|event| event["tick"] == tick).unwrap();
        let swap = json!({ "tick": tick, "event": "swap", "brain": brain.name(), "mobs": wanted });
        assert_eq!(play.events.remove(index), swap);
    }
    assert_same_stream(&play.stream(0), unbroken);
}

#[test]
fn swapping_in_the_same_brain_adds_only_its_event() {
    let zombie = brain("zombie");
    assert_swaps_change_nothing(
        horde(),
        &UNBROKEN_HORDE,
        &[(None, &zombie), (Some("z-400"), &zombie)].repeat(2),
    );
}

#[test]
fn swapping_in_another_build_of_the_same_brain_adds_only_its_event() {
    let (first, second) = (brain("zombie"), rebuilt("zombie"));
    let swaps =
        [(Some("z-400"), &second), (None, &second), (Some("z-3"), &first), (None, &first), (None, &second)];
    assert_swaps_change_nothing(horde(), &UNBROKEN_HORDE, &swaps);
}

#[test]
fn swaps_for_the_same_brains_leave_a_village_as_it_was() {
    // The same build of the faulty brain, since another one gives its held-back mobs a fresh start.
    let brains =
        [rebuilt("skeleton"), rebuilt("spider"), brain("faulty"), brain("skeleton"), brain("spider")];
    let swaps: Vec<_> = brains.iter().map(|brain| (None, brain)).collect();
    assert_swaps_change_nothing(village(0), &village(0).stream(0), &swaps);
}
