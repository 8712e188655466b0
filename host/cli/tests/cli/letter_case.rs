//! Expectations with a name that differs from the run's only in letter case.

use crate::harness::{Folder, assert_has};
use crate::social::{CAST, order};

#[test]
fn a_name_in_other_letter_case_does_not_meet_an_expectation_in_silence() {
    let play = |status, expect: &str| {
        let script = format!("script = [{}]", order(1, "m", "block 2 0 0 stone"));
        Folder::with_scenario(&format!("expect = [{expect}]\n{script}\n{CAST}")).exits(status, "test s.toml")
    };
    play(1, "{ event = 'block', block = 'minecraft:Stone', max = 0 }");
    let printed = play(0, "{ event = 'end', entities = [{ kind = 'Zombie' }, {}, {}], max = 0 }");
    assert_has(&printed.err, &["unknown kind `Zombie`; did you mean `zombie`?"]);
}

#[test]
fn a_text_that_the_run_has_only_in_other_letter_case_gets_a_warning() {
    let warnings = |expectation: &str| {
        let script = format!(
            "script = [{}, {{ tick = 1, do = 'set', who = 'm', key = 'mood', value = 'calm' }},
            {{ tick = 1, do = 'signal', name = 'alarm', to = 'm' }}]",
            order(1, "m", "always zeal")
        );
        Folder::with_scenario(&format!("expect = [{expectation}]\n{script}\n{CAST}"))
            .exits(0, "test s.toml")
            .err
    };
    for (expectation, written, seen) in [
        ("{ event = 'cue', name = 'Zeal', max = 0 }", "\"Zeal\"", "\"zeal\""),
        ("{ event = 'signal', name = 'ALARM', max = 0 }", "\"ALARM\"", "\"alarm\""),
        ("{ state = 'm', key = 'mood', value = 'Calm', max = 0 }", "\"Calm\"", "\"calm\""),
    ] {
        assert_has(&warnings(expectation), &["s.toml:1:", "letter case", written, seen]);
    }
    let fine = "{ event = 'cue', name = 'zeal' }, { event = 'cue', name = 'Roar', max = 0 },
        { event = 'cue', name = 'Alarm', max = 0 }, { state = 'm', key = 'mood', value = 'calm' }";
    assert!(!warnings(fine).contains("letter case"));
}
