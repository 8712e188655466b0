//! A game whose steps are not ticks.

use std::time::Duration;

use mobwright::*;
use mobwright_tests::{brain, text};

use crate::engine::{EXACT, GameEngine};
use crate::game::*;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn hunt(bodies: Bodies) -> (Host, EntityId) {
    let mut host = field(bodies);
    player(&mut host, at(16.5, 4.5));
    let zombie = mob(&mut host, "zombie", "zombie", at(4.5, 4.5));
    (host, zombie)
}

#[test]
fn time_that_is_left_over_is_kept_and_a_stall_is_not_made_up() {
    let (mut host, _) = hunt(Bodies::Host);
    assert_eq!([90, 90, 19, 1, 0, 60_000, 49].map(|step| host.advance(ms(step))), [1, 2, 0, 1, 0, 10, 0]);
    assert_eq!(host.advance(Duration::MAX), 10);
    let (mut ticked, _) = hunt(Bodies::Host);
    assert_eq!(run(&mut ticked, 24), Vec::from_iter(host.drain_events()));
    assert_eq!(ticked.state_hash(), host.state_hash());
}

#[test]
fn a_step_has_one_move_in_blocks_a_tick_and_leaves_the_body_where_it_was_reported() {
    let (mut host, zombie) = hunt(Bodies::Game);
    host.advance(ms(150));
    for step in [150, 100, 10, 500] {
        host.advance(ms(step));
        let [intent] = host.move_intents() else { panic!("{:?}", host.move_intents()) };
        assert!((intent.walk.x - 0.12).abs() < 0.03 && intent.walk.z.abs() < 0.01, "{intent:?}");
        assert_eq!(position(&host, zombie), at(4.5, 4.5));
    }
}

#[test]
fn a_mob_strikes_as_often_whatever_the_steps_are() {
    let blows = |slices: u32| {
        let mut game = GameEngine::new(hunt(Bodies::Game).0, EXACT);
        (0..600 / slices).map(|_| game.step(slices).len()).sum::<usize>()
    };
    let usual = blows(1);
    assert!(usual > 15 && [2, 3, 10].map(blows).iter().all(|count| count.abs_diff(usual) <= 1));
}

#[test]
fn an_act_is_given_once() {
    let mut host = field(Bodies::Game);
    wall_with_door(&mut host, 4);
    let who = player(&mut host, at(9.5, 4.5));
    host.apply(Command::Walk { who, to: at(16.5, 4.5) }).unwrap();
    (0..3).for_each(|_| _ = host.advance(ms(200)));
    assert!(matches!(host.act_intents(), [ActIntent { act: Act::Door { open: true, .. }, .. }]));
    assert_eq!((host.advance(ms(1)), host.act_intents().len()), (0, 0));
}

#[test]
fn a_spawn_asked_for_early_in_a_step_is_performed_after_it_and_replays() {
    let (mut host, troll) = (field(Bodies::Game), brain("troll").with_powers([Power::Spawn]));
    host.add_brain(&brain("spider")).unwrap();
    let who = host.spawn(Spawn::new("zombie", at(4.5, 4.5)).with_brain(&troll)).unwrap();
    host.apply(Command::Set { who, key: "order".into(), value: text("spawn") }).unwrap();
    host.start_recording();
    host.advance(ms(400));
    let [ActIntent { act, .. }] = host.act_intents() else { panic!("{:?}", host.act_intents()) };
    host.apply(Command::Perform { who, act: act.clone() }).unwrap();
    host.advance(ms(100));
    assert_eq!(host.entities().count(), 2);
    assert_replays(&mut host);
}

#[test]
fn the_games_action_is_stepped_once_in_a_step_and_hears_its_answer() {
    let (mut host, mut verbs, mut calls) = (field(Bodies::Game), Verbs::<Vec<String>>::new(), Vec::new());
    verbs
        .action("howl", |calls, call| {
            calls.push(format!("step {}", call.steps()));
            if calls.len() == 3 { Outcome::Success } else { Outcome::Running }
        })
        .on_stop("howl", |calls, _, status| calls.push(format!("stop {status:?}")))
        .sensor("smell", ValueType::Position, |_, _| None)
        .fact("full_moon", ValueType::Bool)
        .fact("rank", ValueType::Integer);
    host.register(&verbs).unwrap();
    host.apply(Command::SetFact { who: None, name: "full_moon".into(), value: Some(Value::Bool(true)) })
        .unwrap();
    mob(&mut host, "zombie", "howler", at(4.5, 4.5));
    host.start_recording();
    for _ in 0..4 {
        host.advance(ms(150));
        host.serve(&mut verbs, &mut calls).unwrap();
    }
    assert_eq!(calls, ["step 0", "step 2", "step 5", "stop Success"]);
    assert_replays(&mut host);
}

#[test]
fn uneven_steps_replay() {
    let (mut host, _) = hunt(Bodies::Game);
    fill(&mut host, [10, 1, 0], [10, 1, 31], "stone");
    host.start_recording();
    let mut game = GameEngine::new(host, EXACT);
    let acts: usize = [2, 1, 3, 9, 0, 2].iter().cycle().take(90).map(|&slices| game.step(slices).len()).sum();
    assert!(acts > 0);
    assert_replays(&mut game.host);
}
