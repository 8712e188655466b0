//! What mobs do with their powers, whoever has the bodies.

use crate::game::*;

#[derive(Component)]
struct ChildOfMob(Entity);

/// Each mob that despawned itself, and where an observer of `Despawned` saw it.
#[derive(Resource, Default)]
struct Departures(Vec<(Entity, Vec3)>);

fn perform(mut intents: MessageReader<ActIntent>, mut mobwright: ResMut<Mobwright>) {
    intents.read().for_each(|intent| mobwright.perform(intent).unwrap());
}

/// A game with a troll that has every power. Its brain is named `den/troll`, as if it were in a folder.
fn with_troll(bodies: Bodies) -> (Game, Entity, Handle<BrainAsset>) {
    let mut game = Game::new(bodies);
    game.app
        .init_resource::<Departures>()
        .add_systems(MobTick, perform.after(MobSystems::Publish))
        .add_observer(|born: On<Spawned>, mut commands: Commands| {
            if let Some(parent) = born.parent {
                commands.entity(born.entity).insert(ChildOfMob(parent));
            }
        })
        .add_observer(|gone: On<Despawned>, places: Query<&Transform>, mut all: ResMut<Departures>| {
            all.0.push((gone.entity, places.get(gone.entity).unwrap().translation));
        });
    let brain = game.assets().add(compiled("troll", "den/troll"));
    game.mobwright().grant(&brain, Power::ALL.iter().copied());
    let troll = game.spawn((Mob::new("zombie", brain.clone()), at(8.5, 8.5)));
    game.run(1);
    (game, troll, brain)
}

fn order(game: &mut Game, mob: Entity, what: &str) {
    let (key, value) = ("order".to_owned(), Value::Text(what.to_owned()));
    game.mobwright().command(mob, |who| Command::Set { who, key, value }).unwrap();
    game.run(5);
}

fn denials(game: &Game) -> usize {
    game.count(|kind| matches!(kind, EventKind::Denied { .. }))
}

#[test]
fn an_offspring_gets_an_entity_and_the_brain_beside_its_parents() {
    for bodies in [Bodies::Host, Bodies::Game] {
        let (mut game, troll, _) = with_troll(bodies);
        let spider = game.assets().add(compiled("spider", "den/spider"));
        order(&mut game, troll, "spawn");
        let &[_, young] = &game.heard().spawned[..] else { panic!("{:?}", game.heard().events) };
        assert_eq!((game.get::<ChildOfMob>(young).0, game.get::<Mob>(young).brain()), (troll, Some(&spider)));
        assert_eq!((game.view(young).brain(), game.get::<Mob>(young).kind()), (Some("den/spider"), "spider"));
        assert!(game.position(young).distance(Vec3::new(11.5, 1.0, 8.5)) < 1.0);
        assert_eq!(game.get::<Health>(young).points, game.view(young).max_health());
        let birth = game.heard().events.iter().find(|it| matches!(it.kind, EventKind::Spawn { .. }));
        assert_eq!((birth.unwrap().entity, game.host().entities().count()), (Some(young), 2));

        game.entity(young).despawn();
        game.run(1);
        assert!(game.host().entities().count() == 1 && game.heard().errors.is_empty());
    }
}

#[test]
fn teleports_and_kinds_follow_and_a_mob_that_despawns_loses_its_entity() {
    for bodies in [Bodies::Host, Bodies::Game] {
        let (mut game, troll, _) = with_troll(bodies);
        let id = game.view(troll).id();
        order(&mut game, troll, "teleport");
        assert_eq!((game.position(troll).z, game.view(troll).position().z), (18.5, 18.5));
        order(&mut game, troll, "become");
        assert_eq!((game.get::<Mob>(troll).kind(), game.view(troll).kind()), ("skeleton", "skeleton"));
        assert_eq!(game.view(troll).id(), id, "it is the same mob");
        order(&mut game, troll, "block");
        assert_eq!(game.mobwright().block(IVec3::new(8, 0, 18)).unwrap().name(), "dirt");
        order(&mut game, troll, "despawn");
        assert_eq!(game.app.world().resource::<Departures>().0, [(troll, Vec3::new(8.5, 1.0, 18.5))]);
        assert!(game.app.world().get_entity(troll).is_err() && game.host().entities().count() == 0);
        assert!(game.heard().died.is_empty() && game.heard().errors.is_empty());
    }
}

#[test]
fn a_grant_outlasts_a_reload_and_can_be_taken_back() {
    let (mut game, troll, brain) = with_troll(Bodies::Host);
    game.assets().insert(&brain, compiled("troll", "den/troll").into()).unwrap();
    order(&mut game, troll, "teleport");
    assert_eq!((game.position(troll).z, denials(&game)), (18.5, 0));
    game.mobwright().grant(&brain, []);
    order(&mut game, troll, "teleport");
    assert_eq!((game.position(troll).z, denials(&game)), (18.5, 1));
}

#[test]
fn one_mob_has_its_own_grant_and_passes_it_on() {
    let (mut game, other, brain) = with_troll(Bodies::Host);
    let mob = Mob::new("zombie", brain.clone()).with_powers([Power::Spawn]).with_param("young", "troll");
    let troll = game.spawn((mob, at(20.5, 8.5)));
    game.run(1);
    order(&mut game, troll, "spawn");
    game.assets().insert(&brain, compiled("troll", "den/troll").into()).unwrap();
    game.run(1);
    let powers = |mob| game.view(mob).powers().count();
    assert_eq!([other, troll, game.heard().spawned[2]].map(powers), [Power::ALL.len(), 1, 1]);
}

#[test]
fn a_cue_is_a_message_with_its_values() {
    let (mut game, troll, _) = with_troll(Bodies::Host);
    order(&mut game, troll, "cue");
    let cue = game.heard().events.iter().find_map(|event| match &event.kind {
        EventKind::Cue { name, args, .. } => Some((event.entity, &**name, args[0].clone())),
        _ => None,
    });
    assert_eq!(cue, Some((Some(troll), "roar", mobwright::Argument::Number(20.0))));
}
