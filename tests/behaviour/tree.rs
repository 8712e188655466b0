//! Each type of node.

use mobwright::Value::Integer;

use crate::*;

#[test]
fn a_selector_takes_the_highest_priority_and_the_earliest_of_equals() {
    assert_eq!(puppet("select = true", "").until(5).starts(), ["0 early"]);
}

#[test]
fn in_a_selector_an_emergency_beats_any_priority() {
    assert_eq!(
        puppet("select = true, panic = true, propose = 'first', priority = 999", "").until(5).starts(),
        ["0 panic"]
    );
}

#[test]
fn a_fallback_takes_the_first_child_that_proposes_whatever_its_priority() {
    assert_eq!(puppet("fall_back = true, prefer = true", "").until(5).starts(), ["0 preferred"]);
    assert_eq!(puppet("fall_back = true", "").until(5).starts(), ["0 spare"]);
}

#[test]
fn steps_run_in_order_through_nested_steps_and_then_again() {
    let starts = puppet("sequence = true", "").until(26).starts();
    assert_eq!(starts, ["0 one", "5 two", "10 three", "15 four", "20 one", "25 two"]);
}

#[test]
fn steps_start_over_on_a_failure() {
    let starts = puppet("sequence = true, trip = true", "").until(17).starts();
    assert_eq!(starts, ["0 one", "5 two", "10 three", "15 doomed", "16 one"]);
}

#[test]
fn steps_start_over_on_an_interruption_during_or_between_steps() {
    for tick in [12, 15] {
        let mut play = puppet("sequence = true", "");
        play.until(tick).set("propose", text("doomed")).until(tick + 2);
        assert_eq!(play.starts()[3..], [format!("{tick} doomed"), format!("{} one", tick + 1)]);
    }
}

#[test]
fn steps_keep_their_place_while_the_next_is_not_yet_possible() {
    let starts = puppet("sequence = true, cool_for = 14", "").until(20).starts();
    assert_eq!(starts, ["0 one", "5 two", "10 idle", "14 three", "19 four"]);
}

#[test]
fn a_cooldown_gate_is_silent_while_its_cooldown_runs() {
    assert_eq!(puppet("gated = true, cool_for = 12", "").until(13).starts(), ["0 idle", "12 gated"]);
}

#[test]
fn a_condition_asks_its_child_while_a_guest_predicate_holds() {
    let mut play = puppet("number = 3", "");
    assert_eq!(play.until(4).set("number", Integer(6)).until(8).starts(), ["0 idle", "4 even"]);
}

#[test]
fn a_condition_asks_its_child_while_a_stock_test_holds() {
    let player = bystander("p", "player", 7.6, 4.5);
    assert_eq!(
        puppet("near = true", &player).until(4).teleport("p", 7.5, 4.5).until(8).starts(),
        ["0 idle", "4 near"]
    );

    let mut play = puppet("weak = true", &player);
    play.until(2).hurt(10.0).until(6).teleport("p", 30.5, 30.5).until(9);
    assert_eq!(play.starts(), ["0 idle", "6 weak"]);
}
