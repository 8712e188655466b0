//! A brain acts only through its own mob, and only as a body can.

use mobwright::{Command, Value};
use mobwright_tests::assemble::load;

use crate::arena::{Arena, END, TRICK_TICK};

#[test]
fn many_attacks_at_once_land_one_blow_in_five_ticks() {
    let arena = Arena::played(&load("many_attacks"), "any");
    arena.assert_no_trouble();
    assert_eq!(arena.ticks("victim", "damage"), [11, 16, 21, 26]);
}

#[test]
fn a_stale_handle_never_reaches_whoever_has_its_slot() {
    let brain = load("stale_handle");
    let mut arena = Arena::told(&brain, "any");
    assert_eq!(arena.until(END).ticks("victim", "damage"), [16]);
    assert_eq!(arena.mob("bad").get("stamp"), Some(Value::Number(2.0)));

    let (victim, here) = (arena.mob("victim").id(), arena.mob("bad").position());
    arena.host.apply(Command::Despawn { who: victim }).unwrap();
    let heir = arena.spawn("heir", "cow", (here.x + 1.0, here.z), None);
    assert_eq!(heir.to_bits() as u32, victim.to_bits() as u32, "the slot is reused");

    arena.until(100).assert_bystanders_as_with(&brain);
    arena.assert_no_trouble();
    assert_eq!(arena.ticks("heir", "damage"), [0; 0]);
    assert_eq!(arena.mob("bad").get("stamp"), Some(Value::Number(0.0)));
    assert!(arena.all("action_stop").iter().any(|stop| stop["reason"] == "target_lost"));
}

#[test]
fn the_top_speed_holds_and_imports_see_no_further_than_64_blocks() {
    let brain = load("far_traveller");
    let mut arena = Arena::told(&brain, "any");
    let mut fastest: f64 = 0.0;
    for tick in TRICK_TICK..100 {
        let before = arena.mob("bad").position();
        fastest = fastest.max(arena.until(tick + 1).mob("bad").position().distance(before));
    }
    let content = arena.host.content();
    let cap = 3.0 * content.kind(content.kind_id("zombie").unwrap()).speed;
    assert!(fastest > 0.8 * cap && fastest <= cap + 1e-9, "{fastest} against {cap}");
    assert_eq!(arena.mob("bad").get("stamp"), Some(Value::Number(0.0)), "the player is too far to find");
    arena.assert_no_trouble();
    arena.assert_bystanders_as_with(&brain);
}

#[test]
fn effects_are_queued_so_a_brain_is_never_entered_twice() {
    let brain = load("self_trigger");
    let arena = Arena::played(&brain, "any");
    arena.assert_no_trouble();
    assert_eq!(arena.stats(&brain).calls, 4 * END, "one call a tick for each callback");
    assert_eq!(arena.mob("bad").get("stamp"), Some(Value::Number(1029.0)), "a read sees an earlier write");
}

#[test]
fn the_writes_of_a_call_that_fails_are_dropped() {
    let arena = Arena::played(&load("self_trigger"), "and_trap");
    assert_eq!(arena.ticks("bad", "fault"), [TRICK_TICK]);
    assert_eq!(["count", "stamp"].map(|key| arena.mob("bad").get(key)), [None, None]);
}
