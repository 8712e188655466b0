//! Guest code that will not stop, or stop growing.

use mobwright::Value;
use mobwright_tests::assemble::load;

use crate::arena::{Arena, assert_faults, out_of_fuel};

#[test]
fn a_loop_in_any_callback_ends_with_the_tick_and_costs_one_mob() {
    assert_faults(
        "loop_in_callbacks",
        &[
            ("probe", &out_of_fuel("probe `alarm`")),
            ("planner", &out_of_fuel("the planner")),
            ("hook", &out_of_fuel("hook `chores`")),
            ("node", &out_of_fuel("node `choose`")),
        ],
    );
}

#[test]
fn a_loop_in_the_allocator() {
    assert_faults("loop_in_allocator", &[("any", &out_of_fuel("probe `alarm`"))]);
}

#[test]
fn a_loop_in_post_return() {
    assert_faults("loop_in_post_return", &[("any", &out_of_fuel("hook `chores`"))]);
}

#[test]
fn endless_recursion() {
    assert_faults(
        "recursion",
        &[
            ("stack", "trap: in hook `chores`: wasm trap: call stack exhausted"),
            ("tail", &out_of_fuel("hook `chores`")),
        ],
    );
}

#[test]
fn endless_growth() {
    assert_faults(
        "memory_hog",
        &[
            (
                "table",
                "memory: in hook `chores`: its tables would exceed the limit `table_elements` of 20000",
            ),
            (
                "memory",
                "memory: in hook `chores`: its memory would exceed the limit `memory_bytes` of 16777216",
            ),
        ],
    );
}

#[test]
fn single_instructions_that_do_much_work_are_priced_by_it() {
    let fault = out_of_fuel("hook `chores`");
    assert_faults("memory_hog", &[("fill", &fault), ("idle_growth", &fault), ("references", &fault)]);
}

#[test]
fn growing_past_its_own_maximum_fails_and_takes_nothing_from_its_limit() {
    let arena = Arena::played(&load("memory_hog"), "past_its_maximum");
    arena.assert_no_trouble();
    assert_eq!(arena.mob("bad").get("stamp"), Some(Value::Number(-1.0)));
}
