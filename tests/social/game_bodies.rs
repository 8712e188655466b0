//! Powers as intents, which the game performs, carries out by itself or refuses.

use mobwright::{Act, Bodies, Command, Reason, Recording, Refused};
use mobwright_tests::brains;

use crate::stage::{NOTHING, Stage, at, deputy_with_room_for, trusted};

/// Gives an order, and performs none of the acts.
fn acts_of(stage: &mut Stage, order: &str) -> Vec<Act> {
    stage.tell("m", order).host.tick();
    stage.host.act_intents().iter().map(|intent| intent.act.clone()).collect()
}

fn stage() -> Stage {
    let mut stage = Stage::with(Bodies::Game);
    stage.add("m", "creeper", at(8, 8), Some(&trusted("deputy"))).add("cow", "cow", at(8, 11), None);
    stage
}

#[test]
fn nothing_happens_until_the_game_has_it_performed() {
    let mut stage = stage();
    let all = "despawn; spawn zombie 2 0 0; become cow; teleport 4 0 0; block 0 0 1 stone; blast blocks";
    let acts = acts_of(&mut stage, all);
    let [
        Act::Spawn { kind: born, at: birthplace, .. },
        Act::Become { kind, .. },
        Act::Teleport { to, .. },
        Act::SetBlock { at: cell, block, .. },
        Act::Blast { radius: 6.0, damage: 24.0, breaks_blocks: true, .. },
        Act::Despawn,
    ] = &acts[..]
    else {
        panic!("{acts:#?}")
    };
    assert_eq!(
        ([born, kind, block].map(String::as_str), cell.to_array()),
        (["zombie", "cow", "stone"], [8, 1, 9])
    );
    assert_eq!([*birthplace, *to], [at(10, 8), at(12, 8)]);

    assert_eq!(stage.run(2).deeds(), NOTHING);
    assert_eq!((stage.mob("m").kind(), stage.mob("m").position()), ("creeper", at(8, 8)));
    assert_eq!((stage.host.entities().count(), stage.block([8, 1, 9])), (2, "air"));
}

#[test]
fn a_refusal_is_feedback_and_a_spawn_that_is_refused_takes_no_room() {
    let mut stage = Stage::with(Bodies::Game);
    stage.add("m", "zombie", at(8, 8), Some(&deputy_with_room_for(1)));
    assert_eq!(acts_of(&mut stage, "spawn zombie 2 0 0").len(), 1);
    stage.apply(Command::Refuse { who: stage.id("m"), what: Refused::Act, reason: Reason::Danger });
    assert_eq!(stage.order("m", "spawn zombie 2 0 0"), ["feedback danger", "spawn zombie"]);
}

#[test]
fn a_spawn_is_performed_only_once_and_only_before_the_next_tick() {
    let mut stage = stage();
    let (who, acts) = (stage.id("m"), acts_of(&mut stage, "spawn zombie 2 0 0; spawn zombie 4 0 0"));
    let perform = |index: usize| Command::Perform { who, act: acts[index].clone() };
    let again = stage.apply(perform(1)).host.apply(perform(1));
    let late = stage.run(1).host.apply(perform(0));
    for refusal in [again, late] {
        assert_eq!(refusal.unwrap_err().to_string(), "it asked for no such spawn in the last tick");
    }
    assert_eq!(stage.host.entities().count(), 3);
}

#[test]
fn a_spawn_can_be_performed_after_a_resume_and_in_a_recording_that_starts_before_it() {
    let mut stage = stage();
    let (who, act) = (stage.id("m"), acts_of(&mut stage, "spawn zombie 2 0 0 zeal=3 group=g").remove(0));
    stage.reload(&[trusted("deputy")]).host.start_recording();
    assert_eq!(stage.apply(Command::Perform { who, act }).run(1).deeds(), ["spawn zombie"]);
    stage.order("m", "become cow; teleport 0 0 -4; block 0 0 -2 stone; despawn");
    let recording = Recording::from_bytes(&stage.host.finish_recording().unwrap().to_bytes()).unwrap();
    assert_eq!(recording.replay(brains().engine(), &[]).unwrap(), None);
}

#[test]
fn a_spawn_that_waits_is_in_the_hash() {
    let [near, far] = ["spawn zombie 2 0 0", "spawn zombie 4 0 0"].map(|order| {
        let mut stage = stage();
        assert_eq!(acts_of(&mut stage, order).len(), 1);
        [stage.host.state_hash(), stage.run(1).host.state_hash()]
    });
    assert_eq!([near[0] == far[0], near[1] == far[1]], [false, true]);
}

#[test]
fn an_act_that_is_out_of_bounds_by_the_time_that_it_is_performed_does_nothing() {
    let mut stage = stage();
    let (who, acts) = (stage.id("m"), acts_of(&mut stage, "teleport 4 0 0; block 0 0 1 stone"));
    stage.fill([12, 1, 8], [12, 1, 8], "stone").put("cow", at(8, 9));
    acts.into_iter().for_each(|act| _ = stage.apply(Command::Perform { who, act }));
    assert_eq!(stage.run(0).deeds(), NOTHING);
    assert_eq!((stage.mob("m").position(), stage.block([8, 1, 9])), (at(8, 8), "air"));
}
