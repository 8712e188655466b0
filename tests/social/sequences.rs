//! A sequence that commits, beside one that does not.

use mobwright::Value;

use crate::stage::{Stage, at, trusted};

/// What follows the start of a sequence that runs to its end.
const WHOLE: [&str; 5] =
    ["35 success wind_up", "35 start strike", "45 success strike", "45 start recover", "55 success recover"];

/// `m` is winding up against the player `p`, and has been since tick 25.
fn wound_up(switch: &str) -> Stage {
    let mut stage = Stage::new();
    stage.tactician("m", at(8, 8), "nothing").add("p", "player", at(10, 8), None).run(25);
    assert_eq!(stage.set("m", switch, Value::Bool(true)).run(5).actions(), ["25 start wind_up"]);
    stage
}

#[test]
fn a_dodge_cancels_plain_steps_and_not_those_that_commit() {
    assert_eq!(wound_up("jab").put("p", at(20, 8)).run(60).actions(), WHOLE[..1]);
    assert_eq!(wound_up("slam").put("p", at(20, 8)).run(60).actions(), WHOLE);
    assert_eq!(wound_up("slam").kill("p", None).run(60).actions(), WHOLE);
}

#[test]
fn a_higher_priority_waits_for_the_last_step() {
    let actions = wound_up("slam").set("m", "sidestep", Value::Bool(true)).run(60).actions();
    assert_eq!(actions, [&WHOLE[..], &["55 start sidestep"]].concat());
}

#[test]
fn an_emergency_ends_it_in_a_step_or_between_two_and_it_then_starts_over() {
    for (ticks, first) in
        [(2, "32 interrupted wind_up"), (5, "35 success wind_up"), (8, "38 interrupted strike")]
    {
        let mut stage = wound_up("slam");
        stage.run(ticks).set("m", "panic", Value::Bool(true));
        assert_eq!(stage.run(1).actions(), [first.to_owned(), format!("{} start panic", 30 + ticks)]);
        stage.set("m", "panic", Value::Bool(false)).run(5);
        assert_eq!(stage.mob("m").action(), Some("wind_up"));
    }
}

#[test]
fn it_goes_on_through_a_save_and_a_change_of_parameters() {
    let mut stage = wound_up("slam");
    stage.put("p", at(20, 8)).run(8).reload(&[trusted("tactician")]).tune("m", "reach", 1);
    assert_eq!(stage.run(60).actions(), WHOLE[2..]);
}
