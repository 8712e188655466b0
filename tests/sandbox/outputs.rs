//! Brains that hand over what makes no sense.

use mobwright_tests::assemble::load;
use mobwright_tests::logged;

use crate::arena::{Arena, assert_bad_output, assert_faults};

const PROBE: &str = "probe `alarm`";
const PLANNER: &str = "the planner";
const HOOK: &str = "hook `chores`";
const NODE: &str = "node `choose`";

#[test]
fn oversized_output() {
    let too_much = "it handed over more than 65536 bytes at once (`output_bytes`)";
    assert_bad_output(
        "oversized_output",
        &[
            ("reply", HOOK, too_much),
            ("import", HOOK, too_much),
            ("past_the_end", HOOK, "list pointer/length out of bounds of memory"),
            ("misaligned", HOOK, "list pointer is not aligned"),
        ],
    );
}

#[test]
fn wrong_lengths() {
    assert_bad_output(
        "wrong_lengths",
        &[
            ("few_answers", PROBE, "it gave 0 answers where 1 were due"),
            ("extra_answers", HOOK, "it gave 7 answers where 0 were due"),
            ("cut_effect", HOOK, "its effects end in the middle of one"),
            ("long_text", HOOK, "its effects end in the middle of one"),
            ("left_over", HOOK, "its effects leave numbers or bytes over"),
        ],
    );
}

#[test]
fn wrong_indices() {
    assert_bad_output(
        "wrong_indices",
        &[
            ("truth", PROBE, "its answer for the truth value is 2, out of the range 0 to 1"),
            ("goal", PLANNER, "goal 2 is out of range: there are 2"),
            ("urgency", PLANNER, "urgency 4 is out of range: there are 4"),
            ("row", HOOK, "row 99 is out of range: there are 1"),
            ("import_row", HOOK, "its call to `write`: row 4294967295 is out of range: there are 1"),
            ("level", HOOK, "unexpected discriminant: 4"),
            ("key", HOOK, "key 5 is out of range: there are 5"),
            ("verb", HOOK, "99 is not an effect that it may have"),
            ("plan", HOOK, "6 is not an effect that it may have"),
            ("data", HOOK, "it stored mob data, which its manifest does not declare"),
            ("fact", HOOK, "its call to `set`: `@health` is the host's, and can only be read"),
            ("type", HOOK, "its call to `set`: the key `target` holds values of type entity"),
            ("action", NODE, "its answer for the action is 2, out of the range 0 to 1"),
            ("priority", NODE, "its answer for the priority is 4294967295, out of the range 0 to 1000001"),
            ("category", NODE, "its answer for the category is 4, out of the range 0 to 3"),
        ],
    );
}

#[test]
fn non_finite_numbers_in_each_place() {
    let position = |x: &str| format!("[{x}, 1, 1] is not a finite position within 1e9 blocks");
    assert_bad_output(
        "non_finite",
        &[
            ("score", PLANNER, "the score of the plan `roam`: NaN is not a finite number"),
            ("destination", PLANNER, &format!("the destination of the plan `roam`: {}", position("inf"))),
            ("number", HOOK, "the key `stamp`: -inf is not a finite number"),
            ("position", HOOK, &format!("the key `place`: {}", position("NaN"))),
            ("remote", HOOK, &format!("the key `place`: {}", position("1000000000000"))),
            ("set", HOOK, "its call to `set`: the key `loose`: NaN is not a finite number"),
            ("block", HOOK, &format!("its call to `block`: {}", position("NaN"))),
            ("light", HOOK, &format!("its call to `light`: {}", position("NaN"))),
            ("ray", HOOK, &format!("its call to `ray`: {}", position("NaN"))),
            ("can_see", HOOK, &format!("its call to `can-see`: {}", position("NaN"))),
            ("nearby", HOOK, "its call to `nearby`: NaN is not a finite number"),
        ],
    );
}

#[test]
fn a_nan_is_refused_naming_the_brain_and_the_field() {
    let arena = Arena::played(&load("non_finite"), "score");
    let fault = arena.all("fault")[0];
    assert_eq!(fault["brain"], "non_finite");
    assert_eq!(fault["message"], "in the planner: the score of the plan `roam`: NaN is not a finite number");
}

#[test]
fn forged_handles() {
    assert_bad_output(
        "forged_handle",
        &[
            ("plan", PLANNER, "the target of the plan `roam`: 0x700000001 is an invented handle"),
            ("effect", HOOK, "the key `victim`: 0x700000001 is an invented handle"),
            ("zero", HOOK, "the key `victim`: 0x0 is an invented handle"),
            ("set", HOOK, "its call to `set`: the key `target`: 0xffffffffffffffff is an invented handle"),
            ("can_strike", HOOK, "its call to `can-strike`: 0x700000001 is an invented handle"),
            ("inspect", HOOK, "its call to `inspect`: 0x700000001 is an invented handle"),
        ],
    );
}

#[test]
fn names_with_control_characters_and_broken_text_are_refused() {
    assert_bad_output(
        "control_characters",
        &[
            ("key", HOOK, r"its call to `set`: the name `a\nb` holds a control character"),
            ("cooldown", HOOK, r"a cooldown: the name `a\u{1b}b` holds a control character"),
            ("fact", HOOK, r"its call to `get`: the name `@\u{7}` holds a control character"),
            ("broken_import", HOOK, "invalid utf-8 sequence of 1 bytes from index 0"),
            ("broken_reply", HOOK, "its text is not UTF-8"),
        ],
    );
}

#[test]
fn control_characters_in_a_panic_a_reason_or_a_log_line_are_escaped() {
    assert_faults("control_characters", &[("panic", r"trap: in hook `chores`: \u{1b}[2J\r\u{7}")]);

    let brain = load("control_characters");
    let arena = Arena::played(&brain, "reason");
    assert_eq!(
        arena.all("goal").iter().find(|goal| goal["goal"] == "rest").unwrap()["reason"],
        r"\u{1b}[2J\n\u{202e}"
    );

    let lines = logged("steering", || Arena::played(&brain, "log").assert_no_trouble());
    assert!(lines[0].contains(r"steering\u{1b}[2J\nERROR forged"), "{}", lines[0]);
}
