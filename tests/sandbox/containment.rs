//! A fault costs one mob: blame, reset, holding back and quarantine.

use mobwright::{Brain, Value, Who};
use mobwright_tests::assemble::{limits_with, load, prepare};
use mobwright_tests::{brain, logged, wasm};

use crate::arena::{Arena, END, TRICK_TICK};

const FAULTS: [(&str, &str); 4] =
    [("trap", "trap"), ("spin", "fuel"), ("hog", "memory"), ("nan", "bad_output")];

fn spoil(arena: &mut Arena, name: &str, fault: &str) {
    arena.set(name, "fault", Value::Text(fault.to_owned()));
}

/// A mob that is alone with its prey, and in reach of it.
fn duel(brain: &Brain) -> Arena {
    let mut arena = Arena::empty();
    arena.spawn("mob", "zombie", (4.5, 4.5), Some(brain));
    arena.spawn("prey", "player", (6.0, 4.5), None);
    arena
}

/// 700 mobs of `faulty`, each in reach of a player, so that each is asked on every tick and none moves.
fn melee() -> Arena {
    let mut arena = Arena::crowd(&brain("faulty"), 700);
    for mob in 0..700 {
        let at = arena.mob(&mob.to_string()).position();
        arena.spawn(&format!("prey{mob}"), "player", (at.x + 0.9, at.z), None);
    }
    arena
}

/// Spoils these mobs with each of the four faults in turn.
fn assert_crowd_carries(bad: &[usize]) {
    const TICKS: u64 = 200;
    let (mut arena, mut healthy) = (melee(), melee());
    let bad: Vec<_> = bad.iter().map(usize::to_string).zip(FAULTS.iter().cycle()).collect();
    arena.until(TRICK_TICK);
    bad.iter().for_each(|(name, (fault, _))| spoil(&mut arena, name, fault));
    arena.until(TICKS);
    healthy.until(TICKS);

    assert_eq!(arena.all("quarantine").len(), 0);
    assert_eq!(arena.stats(&brain("faulty")).deferred, 0);
    for (name, (_, kind)) in &bad {
        assert_eq!(arena.ticks(name, "fault"), [10, 30, 70, 150], "mob {name}");
        assert!(arena.all("fault").iter().all(|fault| fault["mob"] != **name || fault["kind"] == *kind));
    }
    let of_the_others = |arena: &Arena| {
        let is_bad = |mob: &serde_json::Value| bad.iter().any(|(name, _)| mob == name);
        let others = arena.events.iter().filter(|event| !is_bad(&event["mob"]) && !is_bad(&event["by"]));
        others.cloned().collect::<Vec<_>>()
    };
    assert!(healthy.all("damage").len() > 700 * 5);
    assert!(of_the_others(&arena) == of_the_others(&healthy), "a healthy mob was disturbed");
}

#[test]
fn four_faults_in_a_crowd_of_700_cost_four_mobs() {
    assert_crowd_carries(&[0, 255, 256, 699]);
}

#[test]
fn three_dozen_bad_mobs_do_not_get_the_brain_quarantined() {
    assert_crowd_carries(&(0..36).map(|index| index * 19).collect::<Vec<_>>());
}

#[test]
fn a_fault_stops_the_action_clears_target_goal_and_destination_and_is_logged() {
    let mut arena = Arena::empty();
    arena.spawn("unlucky", "zombie", (4.5, 4.5), Some(&brain("faulty")));
    arena.spawn("prey", "player", (24.5, 4.5), None);
    let state = |arena: &Arena| {
        let mob = arena.mob("unlucky");
        [
            mob.action().is_some(),
            mob.goal().is_some(),
            mob.get("target").is_some(),
            mob.get("destination").is_some(),
        ]
    };
    assert_eq!(state(arena.until(TRICK_TICK)), [true; 4]);

    spoil(&mut arena, "unlucky", "trap");
    let lines = logged("unlucky", || _ = arena.until(TRICK_TICK + 1));
    assert_eq!(state(&arena), [false; 4]);
    let stop = *arena.all("action_stop").last().unwrap();
    assert_eq!([&stop["action"], &stop["status"]], ["chase", "interrupted"]);
    for part in ["this mob was told to trap", "faulty.rs:", "kind=zombie", "id=4294967296", "at=["] {
        assert!(lines[0].contains(part), "{part} is not in {lines:?}");
    }

    spoil(&mut arena, "unlucky", "none");
    assert_eq!(state(arena.until(END)), [false; 4], "it is held back");
    assert_eq!(state(arena.until(END + 40)), [true; 4], "it recovers");
}

#[test]
fn the_hold_doubles_with_each_fault_and_clean_time_wipes_the_record() {
    let mut arena = duel(&brain("faulty"));
    spoil(&mut arena, "mob", "spin");
    assert_eq!(arena.until(621).ticks("mob", "fault"), [0, 20, 60, 140, 300, 620]);

    spoil(&mut arena, "mob", "none");
    arena.until(620 + 640 + 6000).events.clear();
    spoil(&mut arena, "mob", "spin");
    assert_eq!(arena.until(7330).ticks("mob", "fault"), [7260, 7280, 7320]);
}

#[test]
fn a_brain_that_spends_its_retries_is_quarantined_until_it_is_swapped() {
    let (faulty, zombie) = (brain("faulty"), brain("zombie"));
    let mut arena = Arena::crowd(&faulty, 200);
    arena.spawn("other", "zombie", (4.5, 100.5), Some(&zombie));
    arena.spawn("prey", "player", (6.0, 100.5), None);
    (0..199).for_each(|mob| spoil(&mut arena, &mob.to_string(), "spin"));

    // Two dozen are caught in a tick, and each tick earns back one of the 128 retries.
    assert_eq!([1, 2].map(|tick| arena.until(tick).stats(&faulty).faults), [24, 48]);
    let stats = arena.until(6).stats(&faulty);
    assert_eq!(stats.faults, 133);
    assert_eq!(arena.troubles().last().unwrap(), "5 quarantine faulty");

    assert_eq!(arena.until(100).stats(&faulty).calls, stats.calls, "it is not called again");
    assert_eq!(arena.mob("199").action(), None);
    assert_eq!(arena.ticks("prey", "damage"), duel(&zombie).until(100).ticks("prey", "damage"));

    assert_eq!(arena.host.swap(Who::Brain("faulty".to_owned()), &zombie), Ok(200));
    arena.until(101);
    assert!((0..200).all(|mob| arena.mob(&mob.to_string()).goal().is_some()));
}

#[test]
fn swapping_the_same_brain_in_ends_its_quarantine() {
    let faulty = prepare("faulty", &wasm("faulty"), &limits_with("retries", 1)).unwrap();
    let mut arena = duel(&faulty);
    spoil(&mut arena, "mob", "trap");
    assert_eq!(arena.until(1).all("quarantine").len(), 1);
    spoil(&mut arena, "mob", "none");
    assert_eq!(arena.until(100).ticks("prey", "damage"), [0; 0]);
    arena.host.swap(Who::Brain("faulty".to_owned()), &faulty).unwrap();
    assert_eq!(arena.until(120).ticks("prey", "damage").len(), 1);
}

/// Asserts that every mob does what it does under the honest template.
#[track_caller]
fn assert_blameless(brain: &Brain, ticks: u64) -> Arena {
    let (template, mut arena) = (load("template"), Arena::told(brain, "any"));
    arena.until(ticks).assert_no_trouble();
    assert_eq!(arena.events, Arena::told(&template, "any").until(ticks).events);
    arena
}

#[test]
fn a_brain_that_fails_only_in_batches_is_asked_one_mob_at_a_time() {
    let brain = load("batch_only");
    assert_eq!(assert_blameless(&brain, 300).stats(&brain).calls, 300 * 4 * (1 + 3));
}

#[test]
fn nobody_is_blamed_when_a_leak_kills_the_instance() {
    let brain = load("leaker");
    assert!(assert_blameless(&brain, 1000).stats(&brain).calls > 1000 * 4 + 100, "instances died");

    let mut alone = duel(&brain);
    alone.tell("mob", "any");
    alone.until(1000).assert_no_trouble();
    assert!(alone.stats(&brain).calls > 1000 * 4 + 50, "instances died");
}
