//! A brain has one budget whatever add-ons its mobs have, and an add-on has one whatever its base.

use mobwright::{Brain, Limits, Who};
use mobwright_tests::assemble::{component, limits_with, load, load_wat, load_with, prepare, prepare_wat};

use crate::arena::Arena;

fn trapper(limits: &Limits) -> Brain {
    prepare_wat("(func $in_hook unreachable)", limits).unwrap()
}

#[test]
fn an_add_on_on_half_the_mobs_brings_the_base_no_more_fuel() {
    const FUEL: u64 = 2_000_000;
    let brain = load_with("busy_tree", &limits_with("fuel_per_tick", FUEL));
    let mut arena = Arena::crowd(&brain, 400);
    arena.attach(&load("heavy_add_on"), 2);
    let dearest = (0..10).map(|_| arena.fuel_of_a_tick(&brain)).max().unwrap();
    // Each of its two instances may overdraw by a start and a step.
    assert!((FUEL..FUEL + FUEL / 4).contains(&dearest), "{dearest}");
}

#[test]
fn an_add_on_on_half_the_mobs_brings_the_base_no_more_log_lines() {
    let brain = load_wat(r#"(func $in_hook (call $log (text "hello")))"#);
    let mut arena = Arena::crowd(&brain, 700);
    arena.attach(&load("heavy_add_on"), 2);
    arena.tell_all("any");
    assert_eq!(arena.until(1).stats(&brain).dropped_log_lines, 700 - brain.limits().log_lines);
}

#[test]
fn a_brain_is_quarantined_once_and_for_all_its_mobs_until_a_swap() {
    let (brain, add_on) = (trapper(&limits_with("retries", 20)), load("heavy_add_on"));
    let mut arena = Arena::crowd(&brain, 60);
    arena.attach(&add_on, 2);
    arena.tell_all("any");
    assert_eq!((arena.until(5).all("fault").len(), arena.all("quarantine").len()), (20, 1));

    // Nor does a new combination start with a clean record.
    let other = prepare("other", &component("heavy_add_on"), &Limits::default()).unwrap();
    arena.spawn("late", "zombie", (60.5, 60.5), Some(&brain.with_add_ons([&other]).unwrap()));
    assert!(arena.until(30).story("late").0.is_empty());

    (0..60).for_each(|mob| arena.tell(&mob.to_string(), ""));
    arena.host.swap(Who::Mob(arena.mob("1").id()), &brain).unwrap();
    assert!(arena.until(32).host.entities().all(|mob| mob.goal() == Some("roam")));
}

#[test]
fn faults_among_the_mobs_with_an_add_on_count_against_the_whole_brain() {
    let brain = trapper(&limits_with("retries", 20));
    let mut arena = Arena::crowd(&brain, 80);
    arena.attach(&load("heavy_add_on"), 2);
    (0..80).step_by(2).for_each(|mob| arena.tell(&mob.to_string(), "any"));
    assert_eq!(arena.until(15).all("quarantine").len(), 1);
    assert!(arena.host.entities().all(|mob| mob.goal().is_none()));
}

#[test]
fn an_add_on_has_one_budget_under_two_brains() {
    let add_on = load_with("heavy_add_on", &limits_with("retries", 20));
    let mut arena = Arena::crowd(&load("template"), 60);
    let other = prepare("other", &component("template"), &Limits::default()).unwrap();
    (0..30).for_each(|mob| _ = arena.host.swap(Who::Mob(arena.mob(&mob.to_string()).id()), &other).unwrap());
    arena.attach(&add_on, 1);
    arena.tell_all("trap");
    assert_eq!((arena.until(5).all("fault").len(), arena.all("quarantine").len()), (20, 1));
}

#[test]
fn an_add_ons_reason_is_cut_at_its_own_limit() {
    let planner = r#"(func $more_items
  (call $item (text "goal") (text "boast")) (call $item (text "planner") (text "")) (call $calls (f64.const 1)))
"#;
    let source = [include_str!("../brains/wat/heavy_add_on.wat"), planner].concat();
    let boast = r#"(func $plan_to_roam
  (call $plan (i64.const 0) (f64.const 9) (i64.const 1) (i64.const 0) (f64.const 1) (text "at great length")))"#;
    let add_on = prepare_wat(&(source + boast), &limits_with("text_bytes", 8)).unwrap();
    let mut arena = Arena::crowd(&load("template").with_add_ons([&add_on]).unwrap(), 1);
    assert_eq!(arena.until(1).all("goal")[0]["reason"], "at great…");
}
