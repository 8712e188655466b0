//! Guest code that will not stop, or stop growing.

use mobwright::{Value, Who};

use crate::arena::{Arena, END, TRICK_TICK, assert_faults};
use crate::assemble::load;

pub fn out_of_fuel(place: &str) -> String {
    format!("fuel: in {place}: it used up its 800000 units of fuel (`fuel_per_mob`)")
}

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

#[test]
fn a_migration_that_fails_on_the_last_mob_changes_nothing() {
    const MOBS: usize = 300;
    let (old, new) = (load("diarist"), load("bad_migration"));
    let start = |last_trick: &str| {
        let mut arena = Arena::crowd(&old, MOBS);
        (0..MOBS - 1).for_each(|mob| arena.tell(&mob.to_string(), "fine"));
        arena.tell(&(MOBS - 1).to_string(), last_trick);
        arena.until(TRICK_TICK);
        arena
    };
    let everyone = || Who::Brain("diarist".to_owned());
    assert_eq!(start("fine").host.swap(everyone(), &new), Ok(MOBS));
    for (trick, expected) in [
        ("trap", "failed (trap): wasm trap: wasm `unreachable` instruction executed"),
        ("spin", "failed (fuel): it used up its 4400000 units of fuel (`fuel_per_mob`)"),
        ("lose_one", "failed (bad_output): its lengths do not match the mobs or the bytes"),
        ("swell", "failed (memory): a mob's data would exceed the limit `data_bytes` of 4096"),
        ("refuse", r"refused the mobs' data: no\u{1b}[2J"),
    ] {
        let (mut arena, mut undisturbed) = (start(trick), start(trick));
        let error = arena.host.swap(everyone(), &new).unwrap_err();
        assert_eq!(error.to_string(), format!("its migration {expected}"));
        assert_eq!(arena.mob("0").get("@data"), Some(Value::Bytes(b"fine".to_vec())));
        assert!(arena.host.entities().all(|mob| mob.brain() == Some("diarist")));
        assert_eq!(arena.until(END).all("swap_refused").len(), 1);
        arena.events.retain(|event| event["event"] != "swap_refused");
        assert!(arena.events == undisturbed.until(END).events, "{trick}");
    }
}
