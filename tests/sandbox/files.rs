//! Files that are not brains at all.

use mobwright::{BrainError, Limits};
use mobwright_tests::assemble::{component, prepare};
use mobwright_tests::{Play, wasm};
use serde_json::json;

fn refusal(bytes: &[u8]) -> BrainError {
    prepare("mod", bytes, &Limits::default()).unwrap_err()
}

/// Native code is tested where wasmtime can make some, in the sandbox's own tests.
fn bad_files() -> [(Vec<u8>, BrainError); 5] {
    [
        (Vec::new(), BrainError::Empty),
        (wasm("zombie")[..5000].to_vec(), BrainError::Truncated(5000)),
        (b"(component)".to_vec(), BrainError::NotWasm),
        (wat::parse_str("(module)").unwrap(), BrainError::CoreModule),
        (wat::parse_str("(component)").unwrap(), BrainError::NotABrain),
    ]
}

#[test]
fn each_kind_of_file_is_told_apart() {
    for (bytes, expected) in bad_files() {
        assert_eq!(refusal(&bytes), expected);
    }
}

#[test]
fn a_brain_cut_within_any_section_is_said_to_be_cut() {
    let whole = component("template");
    let other: Vec<(usize, Result<(), BrainError>)> = (1..whole.len())
        .map(|length| (length, prepare("mod", &whole[..length], &Limits::default()).map(drop)))
        .filter(|(length, outcome)| *outcome != Err(BrainError::Truncated(*length)))
        .collect();
    // Between two sections, what is left is a whole component that lacks something.
    for (length, outcome) in &other {
        let is_between_sections =
            matches!(outcome, Ok(()) | Err(BrainError::NotABrain | BrainError::Mismatch(_)));
        assert!(is_between_sections, "cut at {length}: {outcome:?}");
    }
    assert!(other.len() < 150, "{} of {} cuts went unnoticed", other.len(), whole.len());
}

#[test]
fn as_a_swap_each_is_refused_and_the_run_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = |script: &str| {
        format!(
            r#"
            ticks = 80
            world = {{ size = [32, 8, 32] }}
            spawn = [
              {{ name = "z", kind = "zombie", brain = "zombie", at = [4.5, 1, 4.5] }},
              {{ name = "p", kind = "player", at = [9.5, 1, 4.5] }},
            ]
            script = [{script}]
            "#
        )
    };
    let undisturbed = Play::through(&scenario(""));
    assert!(!undisturbed.matching(json!({ "event": "damage" })).is_empty());
    for (index, (bytes, expected)) in bad_files().into_iter().enumerate() {
        let file = folder.path().join(format!("mod{index}.wasm"));
        std::fs::write(&file, bytes).unwrap();
        let swap = format!("{{ tick = 10, do = 'swap', who = 'z', brain = '{}' }}", file.display());
        let mut play = Play::through(&scenario(&swap));
        let refused = json!({ "event": "swap_refused", "message": expected.to_string() });
        assert_eq!(play.ticks(refused), [10], "{expected}");
        play.events.retain(|event| event["event"] != "swap_refused");
        assert_eq!(play.events, undisturbed.events);
    }
}
