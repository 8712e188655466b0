//! What a mob tells the game, with values that it works out as it runs.

use mobwright::{Outcome, Value, Verbs};
use mobwright_tests::brain;
use serde_json::json;

use crate::stage::{NOTHING, Stage, assert_fault, at};

#[test]
fn a_cue_carries_its_values_needs_no_power_and_interrupts_nothing() {
    let mut stage = Stage::new();
    stage.add("m", "zombie", at(8, 8), Some(&brain("deputy"))).add("cow", "cow", at(20, 8), None).run(2);
    assert_eq!(stage.point_out("m", "cow").order("m", "cue"), ["cue show"]);
    assert_eq!(stage.all("cue")[0]["args"], json!([20.0, [8.5, 1.0, 8.5], "cow", true, 7, r"a\u{1b}b"]));
    assert_eq!(stage.actions(), NOTHING);

    stage.kill("cow", None).order("m", "cue");
    assert_eq!(stage.all("cue")[0]["args"][2], json!(null));
}

#[test]
fn cues_count_among_the_16_deeds() {
    let mut stage = Stage::new();
    assert_eq!(stage.deputy("m", at(8, 8)).order("m", &["zeal"; 16].join(";")), ["cue zeal"; 16]);
    assert_fault(&stage.order("m", &["zeal"; 17].join(";")), "more than 16 deeds");
}

fn crier() -> Stage {
    let mut stage = Stage::new();
    stage.add("m", "zombie", at(8, 8), Some(&brain("deputy").with_add_ons([&brain("aide")]).unwrap()));
    stage.add("cow", "cow", at(20, 8), None).set("m", "crying", Value::Bool(true));
    stage
}

#[test]
fn the_start_of_a_games_action_shows_its_arguments_and_leaves_out_what_is_absent() {
    let args = |stage: &mut Stage| stage.run(1).all("action_start")[0]["args"].clone();
    assert_eq!(args(&mut crier()), json!({ "pitch": 3, "volume": 2.0, "health": 20.0 }));
    let given = args(crier().point_out("m", "cow").tune("m", "volume", 5));
    assert_eq!(given, json!({ "pitch": 3, "volume": 5.0, "health": 20.0, "at": "cow" }));
    assert!(Stage::new().deputy("m", at(8, 8)).run(1).all("action_start")[0].get("args").is_none());
}

#[test]
fn each_step_of_a_games_action_passes_what_is_so_then() {
    let (mut stage, mut verbs, mut volumes) = (crier(), Verbs::<Vec<f64>>::new(), Vec::new());
    verbs.action("cry", |volumes, call| {
        volumes.extend(call.number("volume"));
        Outcome::Running
    });
    stage.run(1);
    for volume in [4, 6] {
        stage.tune("m", "volume", volume).host.tick();
        stage.host.serve(&mut verbs, &mut volumes).unwrap();
    }
    assert_eq!(volumes, [4.0, 6.0]);
    assert_eq!(stage.run(1).actions(), NOTHING);
}
