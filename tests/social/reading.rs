//! What one mob can read of another, and what it is told when it cannot.

use mobwright::{Value, Who};
use mobwright_tests::{brain, logged};

use crate::stage::{NOTHING, Stage, assert_fault, at, trusted};

/// `m` reads `other`, which is after a player.
fn pair() -> Stage {
    let mut stage = Stage::new();
    stage.deputy("other", at(30, 8)).deputy("m", at(8, 8)).add("p", "player", at(34, 8), None);
    stage.point_out("m", "other").tell("other", "join pack; set badge 3; set plan 4").run(25);
    stage
}

fn readings(stage: &mut Stage) -> [String; 5] {
    ["target", "goal", "action", "group", "badge"].map(|what| stage.ask("m", &format!("read {what}")))
}

#[test]
fn a_mob_reads_anothers_target_goal_action_group_and_public_keys_within_64() {
    let (mut stage, all) = (pair(), ["player", "rest", "rest", "pack", "3"]);
    assert_eq!(readings(&mut stage), all);
    assert_eq!(readings(stage.reload(&[trusted("deputy")])), all);
    assert_eq!(readings(stage.put("m", at(100, 8))), ["nothing"; 5]);
    assert_eq!(readings(stage.point_out("m", "p").put("m", at(8, 8))), ["nothing"; 5]);
}

#[test]
fn a_mob_reads_what_was_so_when_the_tick_began() {
    let mut stage = pair();
    assert_eq!(stage.tell("other", "set badge 5 2").ask("m", "read badge"), "3");
    assert_eq!([(); 2].map(|()| stage.ask("m", "read badge")), ["5", "nothing"]);
    assert_eq!(stage.set("other", "badge", Value::Integer(6)).ask("m", "read badge"), "6");
}

#[test]
fn a_key_that_another_brain_keeps_private_reads_as_absent() {
    let mut stage = pair();
    stage.host.swap(Who::Mob(stage.id("other")), &brain("tactician")).unwrap();
    assert_eq!(stage.run(0).ask("m", "read badge"), "nothing");
    assert_eq!(stage.get("other", "badge"), Some(Value::Integer(3)));
}

#[test]
fn asking_for_what_is_private_is_a_fault_that_says_so() {
    for (what, words) in [
        ("random", "`@random` is private; of another entity a mob can read its body, target"),
        ("sighting", "`last_seen_tick` is private"),
        ("plan", "the key `plan`, which is not public"),
    ] {
        assert_fault(&pair().order("m", &format!("read {what}")), words);
    }
}

#[test]
fn asking_for_a_private_key_is_a_fault_whatever_parameters_the_other_has() {
    let mut stage = pair();
    let tuned = trusted("deputy").with_params([("zeal", 2.into())]).unwrap();
    stage.host.swap(Who::Mob(stage.id("other")), &tuned).unwrap();
    assert_fault(&stage.run(0).order("m", "read plan"), "which is not public");
}

#[test]
fn a_search_for_a_misspelt_block_warns_once_whatever_else_it_finds() {
    let lines = logged("gras_block", || {
        let mut stage = Stage::new();
        stage
            .deputy("m", at(8, 8))
            .fill([9, 1, 8], [9, 1, 8], "stone")
            .tell("m", "always search gras_block stone");
        assert_eq!(stage.run(3).deeds(), NOTHING);
    });
    assert!(matches!(&lines[..], [only] if only.contains("did you mean `grass_block`?")), "{lines:?}");
}
