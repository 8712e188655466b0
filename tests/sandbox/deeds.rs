//! Brains that get cues, signals, groups and powers wrong.

use mobwright::Limits;
use mobwright::world::Content;
use mobwright_tests::assemble::prepare_wat;

use crate::arena::assert_bad_output;

#[test]
fn a_malformed_effect_is_a_fault_of_that_mob_alone() {
    let position = |x: &str| format!("[{x}, 1, 1] is not a finite position within 1e9 blocks");
    let cases = [
        ("cue_name", r"a cue: the name `a\nb` holds a control character"),
        ("cue_count", "the cue `c`: it has 18446744073709551615 values; the most is 8"),
        ("cue_cut", "the cue `c`: its effects end in the middle of one"),
        ("cue_type", "the cue `c`: type 7 is out of range: there are 7"),
        ("cue_nan", "the cue `c`: NaN is not a finite number"),
        ("cue_long", "the cue `c`: a value is over 512 bytes"),
        ("cue_handle", "the cue `c`: 0xffffffffffffffff is an invented handle"),
        ("cue_bytes", "the cue `c`: a value cannot be bytes"),
        ("audience", "the signal `s`: audience 3 is out of range: there are 3"),
        ("radius", "the signal `s`: NaN is not a finite number"),
        ("nobody", "the signal `s`: it is to nobody"),
        ("about", "the signal `s`: 0xffffffffffffffff is an invented handle"),
        ("number", "the signal `s`: inf is not a finite number"),
        ("group", r"a group: the name `a\nb` holds a control character"),
        ("birthplace", &position("NaN")),
        ("keys", "it has 17 keys for its offspring; the most is 16"),
        ("params", "it has 513 parameters for its offspring; the most is 512"),
        ("param", "`p` is no value for a parameter"),
        ("despawn", "it uses the power `despawn`, which its manifest does not declare"),
        ("kind", "its text is not UTF-8"),
        ("teleport", &position("inf")),
        ("cell", &position("NaN")),
        ("blast", "truth value 2 is out of range: there are 2"),
    ];
    assert_bad_output("bad_deeds", &cases.map(|(trick, cause)| (trick, "hook `chores`", cause)));
}

#[test]
fn an_undeclared_or_wrongly_declared_power_refuses_the_brain_at_load() {
    let power = |name: &str, key: &str, value: &str| {
        format!(
            r#"(call $item (text "power") (text "{name}")) (call $with_text (text "{key}") (text "{value}"))"#
        )
    };
    let blink = r#"(call $typed (text "action") (text "heel") (text "follow"))
        (call $with (text "teleport_beyond") (f64.const 20))"#;
    for (items, words) in [
        (blink, "`heel`: it uses the power `teleport`, which its manifest does not declare"),
        (&power("spwan", "kind", "cow"), "did you mean `spawn`?"),
        (&power("spawn", "brain", "cow"), "it names no `kind`"),
        (&power("become", "kind", "coww"), "did you mean `cow`?"),
        (&power("blocks", "block", "bedrock"), "a mob cannot set `bedrock`"),
        (&power("blocks", "block", "chest"), "a mob cannot set `chest`"),
    ] {
        let brain = prepare_wat(&format!("(func $more_items {items})"), &Limits::default());
        let refusal = brain.and_then(|it| it.check(&Content::standard())).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}
