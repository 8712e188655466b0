//! A brain pays for all the work that it causes, and shares out what a tick allows.

use mobwright::{Brain, Limits, Value};
use mobwright_tests::assemble::{limits_with, load, load_with, prepare_wat};

use crate::arena::{Arena, END};

fn told_crowd(brain: &Brain, mobs: usize) -> Arena {
    let mut arena = Arena::crowd(brain, mobs);
    arena.tell_all("any");
    arena
}

/// The most ticks since any mob of `heavy` got to the end of its tree.
fn longest_wait(arena: &Arena) -> u64 {
    let stamps = arena.host.entities().map(|mob| match mob.get("stamp") {
        Some(Value::Number(tick)) => tick as u64 + 1,
        _ => 0,
    });
    arena.host.now() - stamps.min().unwrap()
}

#[test]
fn honest_heavy_mobs_outgrow_a_batch_and_are_all_answered() {
    let brain = load("heavy");
    let mut arena = told_crowd(&brain, 300);
    for tick in 1..=20 {
        assert_eq!(longest_wait(arena.until(tick)), 0);
    }
    arena.assert_no_trouble();
    assert!(arena.stats(&brain).calls > 20 * 300, "they were asked one at a time");
    Arena::played(&brain, "any").assert_no_trouble();
}

#[test]
fn a_brain_over_its_fuel_for_a_tick_slows_down_and_no_mob_starves() {
    const FUEL: u64 = 6_000_000;
    let brain = load_with("heavy", &limits_with("fuel_per_tick", FUEL));
    let mut arena = told_crowd(&brain, 300);
    arena.until(20);
    for _ in 0..100 {
        // Each of its two instances may overdraw by a batch that fails, and a restart.
        assert!(arena.fuel_of_a_tick(&brain) < FUEL + 2 * 1_300_000);
        assert!(longest_wait(&arena) <= 16, "{} at tick {}", longest_wait(&arena), arena.host.now());
    }
    arena.assert_no_trouble();
    assert!(arena.stats(&brain).deferred > 100 * 150);

    arena.tell_all("");
    let deferred = arena.until(130).stats(&brain).deferred;
    assert_eq!(arena.until(140).stats(&brain).deferred, deferred, "light mobs are back at full pace");
}

#[test]
fn the_mob_at_fault_is_found_even_when_one_failed_batch_spends_the_tick() {
    let brain = load_with("loop_in_callbacks", &limits_with("fuel_per_tick", 200_000));
    let mut arena = Arena::crowd(&brain, 8);
    arena.tell("5", "probe");
    arena.until(END);
    assert_eq!(arena.troubles().len(), arena.ticks("5", "fault").len());
    assert!(!arena.ticks("5", "fault").is_empty());
    assert_eq!(arena.all("goal").len(), 7);
}

#[test]
fn calls_that_fail_late_are_paid_for_like_any_other() {
    const FUEL: u64 = 3_000_000;
    let late_trap = "(func $in_hook (local $round i32)
  (loop $work
    (br_if $work (i32.lt_u (local.tee $round (i32.add (local.get $round) (i32.const 1))) (i32.const 100000))))
  unreachable)";
    let brain = prepare_wat(late_trap, &limits_with("fuel_per_tick", FUEL)).unwrap();
    let mut arena = told_crowd(&brain, 40);
    let dearest = (0..19).map(|_| arena.fuel_of_a_tick(&brain)).max().unwrap();
    assert!(dearest < FUEL + 1_000_000, "{dearest}");
    assert!(arena.all("fault").len() > 10);
}

#[test]
fn one_brain_over_its_fuel_takes_none_from_another() {
    let brain = load_with("heavy", &limits_with("fuel_per_tick", 100_000));
    let mut arena = Arena::told(&load("template"), "any");
    for mob in 0..50 {
        arena.spawn(&mob.to_string(), "zombie", (f64::from(mob) * 2.0 + 4.5, 100.5), Some(&brain));
        arena.tell(&mob.to_string(), "any");
    }
    arena.until(END).assert_bystanders_as_with(&load("template"));
    assert!(arena.stats(&brain).deferred > 0);
}

#[test]
fn a_tree_with_no_guest_code_stops_at_the_limit_too() {
    const FUEL: u64 = 1_000_000;
    let brain = load_with("busy_tree", &limits_with("fuel_per_tick", FUEL));
    let mut arena = Arena::crowd(&brain, 100);
    for _ in 0..10 {
        assert!(arena.fuel_of_a_tick(&brain) < FUEL + FUEL / 10);
    }
    assert!(arena.stats(&brain).deferred > 0);
}

#[test]
fn a_sensor_pays_for_the_bodies_that_it_passes_over() {
    let brain = load("crowd_watcher");
    let price = |cows: u32| {
        let mut arena = Arena::crowd(&brain, 1);
        (0..cows).for_each(|cow| _ = arena.spawn(&format!("cow{cow}"), "cow", (12.5, 12.5), None));
        arena.until(1).fuel_of_a_tick(&brain)
    };
    assert!(price(1000) >= price(0) + 4 * 1000);
}

#[test]
fn a_search_for_a_misspelt_name_is_paid_for() {
    let price = |name: &str| {
        let brain = load(name);
        Arena::crowd(&brain, 2).until(1).fuel_of_a_tick(&brain)
    };
    assert!(price("misnamer") >= price("batch_only") + 4 * 1_000_000);
}

#[test]
fn work_after_a_call_is_stopped_when_the_fuel_is_gone() {
    // Were the frames to unwind unchecked, it would get as far as the trap.
    let tail = "(drop (memory.grow (i32.const 0)))".repeat(1000);
    let recursion = format!(
        "(func $down (param i32) (if (local.get 0) (then (call $down (i32.sub (local.get 0) (i32.const 1))))) {tail})
(func $at_warm_up (call $down (i32.const 500)) unreachable)"
    );
    let one_long_body = format!("(func $at_warm_up {})", tail.repeat(45));
    for source in [recursion, one_long_body] {
        let refusal = prepare_wat(&source, &Limits::default()).unwrap_err();
        assert!(refusal.to_string().contains("fuel_to_start"), "{refusal}");
    }
}
