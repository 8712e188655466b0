//! A game that moves and hurts bodies itself.

use bevy_time::Time;

use crate::game::*;

fn walk(time: Res<Time>, mobwright: Res<Mobwright>, mut mobs: Query<(&mut Transform, &MoveIntent)>) {
    for (mut transform, intent) in &mut mobs {
        let to = transform.translation + intent.velocity.with_y(0.0) * time.delta_secs();
        if mobwright.block(to.floor().as_ivec3()).is_some_and(|block| !block.is_solid()) {
            transform.translation = to;
        }
    }
}

fn duel() -> (Game, Entity, Entity) {
    let mut game = Game::new(Bodies::Game);
    game.app.add_systems(MobTick, walk.after(MobSystems::Publish));
    let (zombie, player) = (game.mob("zombie", at(4.5, 4.5)), game.player(at(16.5, 4.5)));
    (game, zombie, player)
}

#[test]
fn the_host_asks_for_a_move_and_leaves_the_transform_alone() {
    let mut game = Game::new(Bodies::Game);
    let (zombie, player) = (game.mob("zombie", at(4.5, 4.5)), game.player(at(16.5, 4.5)));
    game.run(20);
    assert_eq!(*game.get::<Transform>(zombie), at(4.5, 4.5));
    let intent = *game.get::<MoveIntent>(zombie);
    let step = game.host().move_intents()[0].walk.x as f32;
    assert!(step > 0.1 && (intent.velocity.x - 20.0 * step).abs() < 1e-4 && intent.look.unwrap().x > 0.99);
    assert_eq!(*game.get::<MoveIntent>(player), MoveIntent::default());
    game.entity(zombie).remove::<Mob>();
    game.run(1);
    assert_eq!(*game.get::<MoveIntent>(zombie), MoveIntent::default());
}

#[test]
fn a_zombie_that_the_game_moves_goes_round_a_wall_and_asks_to_strike() {
    let (mut game, zombie, player) = duel();
    game.mobwright().fill(IVec3::new(10, 1, 0), IVec3::new(10, 3, 9), "stone").unwrap();
    game.run_until(|game| !game.heard().acts.is_empty());
    let intent = game.heard().acts[0].clone();
    assert_eq!((intent.entity, intent.target), (zombie, Some(player)));
    assert!(matches!(intent.act, Act::Attack { damage: 3.0, .. }) && game.position(zombie).x > 14.0);
    assert_eq!(game.get::<Health>(player).points, 1000.0);

    game.mobwright().perform(&intent).unwrap();
    game.run(2);
    assert_eq!((game.get::<Health>(player).points, game.heard().hurt[0].by), (997.0, Some(zombie)));
}

#[test]
fn a_refusal_reaches_the_planner() {
    let (mut game, zombie, _) = duel();
    game.run_until(|game| game.view(zombie).action() == Some("chase"));
    game.mobwright().refuse(zombie, Refused::Move, Reason::Danger).unwrap();
    game.run(2);
    let is_feedback = |it: &&MobEvent| matches!(it.kind, EventKind::Feedback { reason: Reason::Danger, .. });
    assert_eq!(game.heard().events.iter().find(is_feedback).unwrap().entity, Some(zombie));
}

#[test]
fn health_and_motion_are_what_the_host_sees() {
    let (mut game, zombie, player) = duel();
    game.run(1);
    game.edit::<Health>(zombie).hurt(4.0, player);
    game.edit::<Health>(player).points = 2000.0;
    game.edit::<Transform>(player).translation.z += 0.25;
    game.run(1);
    assert_eq!((game.view(zombie).health(), game.view(player).health()), (16.0, 2000.0));
    assert_eq!(game.view(zombie).get("@hurt_by"), Some(Value::Entity(game.view(player).id())));
    assert_eq!(game.view(player).velocity().to_array(), [0.0, 0.0, 0.25]);

    game.edit::<Motion>(player).velocity = Some(Vec3::X * 10.0);
    game.edit::<Motion>(player).facing = Some(bevy_math::Dir3::NEG_X);
    game.run(1);
    assert_eq!((game.view(player).velocity().x, game.view(player).facing().x), (0.5, -1.0));
}
