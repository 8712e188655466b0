//! A game's own actions, with the whole `World` at hand.

use mobwright::{Status, ValueType};

use crate::game::*;

#[derive(Component)]
struct Howling;

#[derive(Resource, Default)]
struct Stops(Vec<(Option<Entity>, Status)>);

/// Runs a wolf under a full moon until the game's action `howl`, with this step, has stopped.
fn howled(howl: fn(&mut World, Entity) -> Outcome) -> (Game, Entity) {
    let mut verbs = Verbs::<World>::new();
    verbs
        .action("howl", move |world, call| {
            let wolf = world.resource::<Mobwright>().entity_of(call.who()).unwrap();
            howl(world, wolf)
        })
        .on_stop("howl", |world, call, status| {
            let wolf = world.resource::<Mobwright>().entity_of(call.who());
            world.resource_mut::<Stops>().0.push((wolf, status));
        })
        .sensor("smell", ValueType::Position, |_, _| None)
        .fact("full_moon", ValueType::Bool)
        .fact("rank", ValueType::Integer);
    let mut game = Game::new(Bodies::Host);
    game.app.init_resource::<Stops>();
    let wolf = game.mob("howler", at(4.5, 4.5));
    game.run(2);
    game.expect_error(Some(wolf), "howl");
    game.mobwright().set_verbs(verbs).unwrap();
    let (name, value) = ("full_moon".into(), Some(Value::Bool(true)));
    game.mobwright().apply(Command::SetFact { who: None, name, value }).unwrap();
    game.run_until(|game| !game.app.world().resource::<Stops>().0.is_empty());
    (game, wolf)
}

#[test]
fn a_verb_changes_the_world_and_gives_commands() {
    let (mut game, wolf) = howled(|world, wolf| {
        world.entity_mut(wolf).insert((Howling, at(9.5, 9.5)));
        let mut mobwright = world.resource_mut::<Mobwright>();
        assert!(matches!(mobwright.host_mut(), Err(MobwrightError::InVerb)));
        mobwright.fill(IVec3::ONE, IVec3::ONE, "stone").unwrap();
        mobwright.walk(wolf, Vec3::NAN).unwrap();
        Outcome::Success
    });
    assert_eq!(game.app.world().resource::<Stops>().0, [(Some(wolf), Status::Success)]);
    assert!(game.entity(wolf).contains::<Howling>() && game.view(wolf).position().x == 9.5);
    assert!(game.mobwright().block(IVec3::ONE).unwrap().is_solid());
    game.expect_error(Some(wolf), "outside the world");
}

#[test]
fn the_stop_of_a_verb_still_knows_a_mob_that_it_despawned() {
    let (game, wolf) = howled(|world, wolf| {
        world.despawn(wolf);
        Outcome::Running
    });
    assert_eq!(game.app.world().resource::<Stops>().0, [(Some(wolf), Status::Interrupted)]);
    assert_eq!(game.host().entities().count(), 0);
}
