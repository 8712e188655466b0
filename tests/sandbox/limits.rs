//! Each limit has an effect, belongs to one brain, and is documented as it is.

use mobwright::{BrainError, Limits};
use mobwright_tests::assemble::{component, limits_with, load, load_with, prepare};
use mobwright_tests::wasm;

use crate::arena::{Arena, END};

/// All that goes wrong for an honest brain under these limits, and the reason for its plan.
fn outcome(limits: &Limits) -> String {
    let brain = match prepare("diarist", &component("diarist"), limits) {
        Ok(brain) => brain,
        Err(error) => return error.to_string(),
    };
    let mut arena = Arena::told(&brain, "today");
    let stats = arena.until(END).stats(&brain);
    let mut parts = arena.troubles();
    parts.extend((stats.deferred > 0).then(|| "deferred".to_owned()));
    parts.extend((stats.dropped_log_lines > 0).then(|| "dropped".to_owned()));
    parts.extend(
        arena.story("bad").0.iter().rev().find_map(|event| Some(event["reason"].as_str()?.to_owned())),
    );
    parts.join("; ")
}

#[test]
fn each_limit_has_an_effect() {
    assert_eq!(outcome(&Limits::default()), "dear diary");
    // The diarist has no powers. `tests/social/offspring.rs` tries that limit.
    for &name in Limits::NAMES.iter().filter(|name| **name != "offspring") {
        let mut limits = limits_with(name, 0);
        let expected = match name {
            "fuel_per_tick" => "deferred".to_owned(),
            "log_lines" => "dropped".to_owned(),
            "text_bytes" => "…".to_owned(),
            "retries" => {
                limits.data_bytes = 0;
                "quarantine".to_owned()
            }
            _ => format!("`{name}`"),
        };
        let outcome = outcome(&limits);
        assert!(outcome.contains(&expected), "{name}: {outcome}");
    }
}

#[test]
fn every_limit_at_its_ceiling_works_and_above_it_is_refused() {
    let mut highest = Limits::default();
    for &name in Limits::NAMES {
        let error = prepare("mod", &[], &limits_with(name, u64::MAX)).unwrap_err();
        let BrainError::Settings(message) = &error else { panic!("{name}: {error}") };
        let ceiling = message.strip_prefix(&format!("the limit `{name}` can be at most ")).unwrap();
        *highest.get_mut(name).unwrap() = ceiling.parse().unwrap();
    }
    assert_eq!(outcome(&highest), "dear diary");
}

#[test]
fn the_same_component_can_run_under_two_sets_of_limits() {
    let (ample, strict) = (load("heavy"), load_with("heavy", &limits_with("fuel_per_mob", 10_000)));
    let mut arena = Arena::empty();
    for (name, x, brain) in [("ample", 4.5, &ample), ("strict", 24.5, &strict)] {
        arena.spawn(name, "zombie", (x, 4.5), Some(brain));
        arena.tell(name, "any");
    }
    let expected = "0 strict fuel: in the planner: it used up its 10000 units of fuel (`fuel_per_mob`)";
    assert_eq!(arena.until(10).troubles(), [expected]);
}

#[test]
fn the_zombie_has_the_room_that_is_claimed_for_it() {
    let mut limits = Limits::default();
    limits.fuel_per_mob /= 10;
    limits.manifest_bytes /= 10;
    limits.fuel_to_start /= 20;
    (limits.memory_bytes, limits.memories, limits.tables, limits.instances) = (3 << 19, 1, 3, 5);
    limits.functions = 1000;
    let fuel_per_mob_tick = |limits: &Limits| {
        let zombie = prepare("zombie", &wasm("zombie"), limits).unwrap();
        let mut arena = Arena::crowd(&zombie, 900);
        arena.spawn("prey", "player", (64.5, 64.5), None);
        let stats = arena.until(100).stats(&zombie);
        arena.assert_no_trouble();
        assert!(!arena.ticks("prey", "damage").is_empty());
        stats.fuel / stats.mob_ticks
    };
    let usual = fuel_per_mob_tick(&Limits::default());
    assert!(250_000 * usual <= limits.fuel_per_tick, "{usual}");
    assert!(fuel_per_mob_tick(&limits) >= usual, "tight limits only cost it retried batches");
}

#[test]
fn the_manual_lists_every_limit_with_its_default() {
    let (table, _) = include_str!("../../docs/limits.md").split_once("## What a mob can do").unwrap();
    let row = |line: &'static str| {
        let (name, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        let mut words = rest.split(' ');
        let number: u64 = words.next()?.replace(',', "").parse().ok()?;
        let unit = match words.next()? {
            "KiB" => 1 << 10,
            "MiB" => 1 << 20,
            _ => 1,
        };
        Some((name, number * unit))
    };
    assert_eq!(
        table.lines().filter_map(row).collect::<Vec<_>>(),
        Limits::default().values().collect::<Vec<_>>()
    );
}
