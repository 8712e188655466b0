//! What an instance starts with, and what that costs. Its data is copied in, on every platform.

use mobwright::{BrainError, FaultKind, Limits, Value};
use mobwright_tests::assemble::{limits_with, load_wat, prepare_wat};

use crate::arena::Arena;

const MEMORY: &str = "(memory $memory (export \"memory\") 250)\n";

fn first_ticks_fuel(source: &str) -> u64 {
    let brain = load_wat(&format!("{MEMORY}{source}"));
    Arena::crowd(&brain, 1).fuel_of_a_tick(&brain)
}

#[test]
fn data_costs_no_fuel_beyond_the_memory_that_holds_it() {
    let without = first_ticks_fuel("");
    let scattered = (0..3000).map(|index| format!("(data (i32.const {}) \"xyz\")\n", 2_000_000 + index * 99));
    assert_eq!(first_ticks_fuel(&String::from_iter(scattered)), without);
    // At a unit a byte, this would be over `fuel_to_start`.
    assert_eq!(first_ticks_fuel("(data (i32.const 15000000) \"x\")"), without);
}

#[test]
fn data_at_a_computed_offset_is_paid_for_at_every_start() {
    // Such a segment cannot be merged into the memory's image.
    let offset = "(offset (i32.add (i32.const 0x70000) (i32.const 0)))";
    let segment = format!("(data {offset} \"{}\")", "x".repeat(50_000));
    assert!(first_ticks_fuel(&segment.repeat(40)) >= first_ticks_fuel("") + 40 * 50_000 / 8);
}

#[test]
fn data_buys_a_start_function_no_fuel() {
    let source = "(data (i32.const 15000000) \"x\")
        (func $count (local $left i32) (local.set $left (i32.const 100000))
          (loop $again (br_if $again (local.tee $left (i32.sub (local.get $left) (i32.const 1))))))
        (start $count)";
    let load = |fuel| prepare_wat(&format!("{MEMORY}{source}"), &limits_with("fuel_to_start", fuel)).err();
    assert_eq!(load(510_000), None);
    assert!(matches!(load(490_000), Some(BrainError::Fault { kind: FaultKind::Fuel, .. })));
}

#[test]
fn segments_land_in_order_and_keep_their_indices() {
    let segments = r#"(data (i32.const 2000004) "EFG") (data $kept "xyz") (data (i32.const 2000000) "AB")
        (data (i32.const 2000005) "!")
        (func $in_hook
          (memory.init $kept (i32.const 2000007) (i32.const 1) (i32.const 1))
          (call $put (text "bits") (i32.const 1) (i64.load (i32.const 2000000)) (i64.const 0)))"#;
    let computed = "(data (i32.add (i32.const 3000000) (i32.const 1)) \"x\")\n";
    for unmergeable in ["", computed] {
        let source = format!("{MEMORY}{unmergeable}{}", segments.replace("\n        ", "\n"));
        let brain = load_wat(&source);
        let expected = Value::Integer(i64::from_le_bytes(*b"AB\0\0E!Gy"));
        assert_eq!(Arena::played(&brain, "any").mob("bad").get("bits"), Some(expected));
    }
}

#[test]
fn a_segment_outside_the_memory_is_a_trap() {
    for address in [16_384_000, -1] {
        let source = format!("{MEMORY}(data (i32.const {address}) \"xy\")");
        let refusal = prepare_wat(&source, &Limits::default()).unwrap_err();
        assert!(matches!(refusal, BrainError::Fault { kind: FaultKind::Trap, .. }), "{refusal}");
    }
}
