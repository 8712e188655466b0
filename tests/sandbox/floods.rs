//! Brains that ask for, say or store too much.

use mobwright::Value;
use mobwright_tests::assemble::load;
use mobwright_tests::logged;

use crate::arena::{Arena, END, TRICK_TICK, assert_faults, out_of_fuel};

#[test]
fn a_flood_of_any_import_runs_out_of_fuel() {
    let fault = out_of_fuel("hook `chores`");
    let imports = ["get", "set", "log", "panicked", "ray", "can_see", "nearby"];
    assert_faults("import_flood", &imports.map(|import| (import, fault.as_str())));
}

#[test]
fn imports_are_priced_by_their_size() {
    let brain = load("import_flood");
    let price = |import: &str, size: i64| {
        let mut arena = Arena::told(&brain, import);
        for cow in 0..400 {
            arena.spawn(
                &format!("cow{cow}"),
                "cow",
                (f64::from(cow % 20) + 20.5, f64::from(cow / 20) + 20.5),
                None,
            );
        }
        arena.set("bad", "size", Value::Integer(size));
        arena.set("bad", "load", Value::Bytes(vec![0; if import == "get" { size as usize } else { 0 }]));
        let fuel = arena.fuel_of_a_tick(&brain);
        arena.assert_no_trouble();
        fuel
    };
    for (import, size, least_more) in [
        ("get", 10_001, 10_000),
        ("set", 10_001, 10_000),
        ("log", 10_001, 10_000),
        ("panicked", 10_001, 10_000),
        ("ray", 61, 60 * 40),
        ("can_see", 61, 60 * 40),
        ("nearby", 61, 400 * 20),
    ] {
        let (small, large) = (price(import, 1), price(import, size));
        assert!(large >= small + least_more, "{import}: {small} and {large}");
    }
}

#[test]
fn a_flood_of_log_lines_is_dropped_and_counted() {
    let brain = load("log_flood");
    let lines = logged("flooding the log", || {
        let arena = Arena::played(&brain, "any");
        arena.assert_no_trouble();
        assert_eq!(arena.stats(&brain).dropped_log_lines, (100 - 32) * (END - TRICK_TICK));
    });
    assert_eq!(lines.len() as u64, 32 * (END - TRICK_TICK));
}

#[test]
fn a_flood_of_keys_faults_on_the_tick_that_passes_the_limit() {
    let arena = Arena::played(&load("hoarder"), "keys");
    let message = "its blackboard would exceed the limit `blackboard_entries` of 256";
    assert_eq!(arena.troubles(), [format!("{} bad memory: in hook `chores`: {message}", TRICK_TICK + 2)]);
}

#[test]
fn floods_of_bytes_cooldowns_and_data() {
    let over =
        |what: &str, limit: &str| format!("memory: in hook `chores`: {what} would exceed the limit {limit}");
    let blackboard = over("its blackboard", "`blackboard_bytes` of 16384");
    assert_faults(
        "hoarder",
        &[
            ("loose_bytes", &blackboard),
            ("declared_bytes", &blackboard),
            ("cooldowns", &over("its cooldowns", "`cooldowns` of 64")),
            ("data", &over("its data", "`data_bytes` of 4096")),
        ],
    );
}
