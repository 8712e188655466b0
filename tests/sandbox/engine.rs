//! The settings that all the brains of an engine share.

use mobwright::{Engine, EngineConfig, EngineError, Limits, Value, Who};
use mobwright_tests::assemble::{component, engine, limits_with, load, load_on_engine, over_template};

use crate::arena::Arena;

#[test]
fn the_stack_is_limited() {
    Arena::played(&load("recursion"), "deep").assert_no_trouble();
    let cramped = load_on_engine(&component("recursion"), |config| config.stack_bytes = 16 << 10);
    let expected = "10 bad trap: in hook `chores`: wasm trap: call stack exhausted";
    assert_eq!(Arena::played(&cramped, "deep").troubles(), [expected]);
}

#[test]
fn the_largest_stack_fits_a_worker_thread_and_a_larger_is_refused() {
    let limits = limits_with("fuel_per_mob", 10_000_000);
    let engine_with = |bytes| engine(|config| config.stack_bytes = bytes);
    let brain = engine_with(1 << 20).unwrap().prepare("mod", &component("recursion"), &limits).unwrap();
    let mut arena = Arena::crowd(&brain, 300);
    arena.host.set_threads(2).unwrap();
    ["0", "299"].into_iter().for_each(|mob| arena.tell(mob, "stack"));
    assert_eq!(
        arena.until(1).all("fault").iter().map(|fault| &fault["kind"]).collect::<Vec<_>>(),
        ["trap"; 2]
    );

    for bytes in [0, (1 << 20) + 1] {
        assert!(matches!(engine_with(bytes), Err(EngineError::Unsupported(_))));
    }
}

/// Preparing, ticking and swapping, each with a brain that uses all its stack, and calls the host from the bottom.
fn recurse_everywhere(engine: &Engine) {
    const EXHAUSTED: &str = "call stack exhausted";
    let mut limits = Limits::default();
    (limits.fuel_per_mob, limits.fuel_to_start) = (1_000_000_000, 1_000_000_000);
    let prepare = |source: &str| {
        engine.prepare("mod", &over_template(&format!("{source}\n(func $endless (call $endless))")), &limits)
    };
    for source in
        ["(start $endless)", "(func $at_warm_up (call $endless))", "(func $more_items (call $endless))"]
    {
        assert!(prepare(source).unwrap_err().to_string().contains(EXHAUSTED), "{source}");
    }
    let calls_the_host = r#"(func $in_hook
        (call $nearby (i32.const 0) (f64.const 8) (i32.const 0) (i32.const 0) (i32.const 0) (global.get $RESULT))
        (call $light (i32.const 0) (f64.const 8) (f64.const 1) (f64.const 4) (global.get $RESULT))
        (call $log (text "deeper"))
        (call $in_hook))"#;
    let mut arena = Arena::crowd(&prepare(calls_the_host).unwrap(), 1);
    arena.tell("0", "any");
    assert_eq!(arena.until(1).troubles(), [format!("0 0 trap: in hook `chores`: wasm trap: {EXHAUSTED}")]);

    let mut arena = Arena::crowd(&engine.prepare("mod", &component("diarist"), &limits).unwrap(), 1);
    arena.tell("0", "any");
    let migrates = r#"(func $more_items (call $item (text "data") (text "diary")) (call $with (text "version") (f64.const 2)))
(func $migrate (param i32 i32 i32 i32) (call $endless))"#;
    let refusal = arena.until(1).host.swap(Who::Brain("mod".into()), &prepare(migrates).unwrap());
    assert!(refusal.unwrap_err().to_string().contains(EXHAUSTED));
}

#[test]
fn a_thread_needs_256_kib_more_than_the_guests_stack() {
    assert_eq!(EngineConfig::default().stack_bytes, 256 << 10);
    for guest in [256 << 10, 768 << 10] {
        let work = move || {
            let engine = engine(|config| config.stack_bytes = guest).unwrap();
            recurse_everywhere(&engine);
            engine.prepare("real", &mobwright_tests::wasm("zombie"), &Limits::default()).unwrap();
        };
        std::thread::Builder::new().stack_size(guest + (256 << 10)).spawn(work).unwrap().join().unwrap();
    }
}

#[test]
fn a_small_reservation_gives_the_same_run_even_to_a_memory_that_outgrows_it() {
    let grows = over_template(
        r#"(func $in_hook (drop (memory.grow (i32.const 20)))
             (i64.store (i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 8)) (i64.const 1))
             (if (call $told (text "past")) (then (drop (i32.load (i32.shl (memory.size) (i32.const 16)))))))"#,
    );
    let limits = limits_with("memory_bytes", 64 << 20);
    let engine_with = |bytes| engine(|config| config.reservation_bytes = bytes);
    let [small, whole] = [16 << 20, 4 << 30].map(|bytes| {
        let brain = engine_with(bytes).unwrap().prepare("mod", &grows, &limits).unwrap();
        let mut arena = Arena::played(&brain, "any");
        arena.tell("bad", "past");
        assert!(arena.until(31).troubles()[0].ends_with("out of bounds memory access"));
        (arena.stats(&brain).fuel, arena.host.state_hash(), arena.events)
    });
    assert_eq!(small, whole);
    for bytes in [0, (16 << 20) - 1, (4 << 30) + 1] {
        assert!(matches!(engine_with(bytes), Err(EngineError::Unsupported(_))));
    }
}

#[test]
fn canonical_nans_have_the_same_bits_on_every_processor() {
    let divides = over_template(
        r#"(func $in_hook (call $put (text "bits") (i32.const 1) (i64.reinterpret_f64
             (f64.div (f64.load (global.get $ZEROS)) (f64.load (global.get $ZEROS)))) (i64.const 0)))"#,
    );
    let arena = Arena::played(&load_on_engine(&divides, |config| config.canonical_nans = true), "any");
    assert_eq!(arena.mob("bad").get("bits"), Some(Value::Integer(0x7ff8 << 48)));
}
