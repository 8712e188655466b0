//! The life of a `Mob` component.

use mobwright::Cause;

use crate::game::*;

#[test]
fn the_hosts_physics_moves_turns_and_hurts() {
    let mut game = Game::new(Bodies::Host);
    let (zombie, player) = (game.mob("zombie", at(4.5, 4.5)), game.player(at(14.5, 4.5)));
    game.run_until(|game| !game.heard().hurt.is_empty());
    let Hurt { entity, by, amount, cause, .. } = game.heard().hurt[0];
    assert_eq!((entity, by, amount, cause), (player, Some(zombie), 3.0, Cause::Melee));
    assert_eq!((game.get::<Health>(player).points, game.get::<Health>(zombie).points), (997.0, 20.0));
    assert!(game.position(zombie).distance(game.position(player)) < 2.5);
    assert!(game.get::<Transform>(zombie).forward().x > 0.99);
    let goal = game.heard().events.iter().find(|event| matches!(event.kind, EventKind::Goal { .. }));
    assert_eq!(goal.unwrap().entity, Some(zombie));
    assert!(game.heard().spawned.len() == 2 && game.heard().errors.is_empty());
}

#[test]
fn a_moved_transform_is_a_teleport_and_a_walk_moves_the_transform() {
    let mut game = Game::new(Bodies::Host);
    let player = game.player(at(4.5, 4.5));
    game.run(1);
    *game.edit(player) = at(20.5, 20.5);
    game.run(1);
    assert_eq!(game.view(player).position().to_array(), [20.5, 1.0, 20.5]);
    let goal = at(12.5, 20.5).translation;
    game.mobwright().walk(player, goal).unwrap();
    game.run_until(|game| game.position(player).distance(goal) < 0.5);
}

#[test]
fn a_mob_leaves_with_its_component_or_its_entity_and_that_is_no_death() {
    let mut game = Game::new(Bodies::Host);
    let [stripped, despawned, dismissed, kept] = [1.5, 3.5, 5.5, 7.5].map(|x| game.player(at(x, 4.5)));
    game.run(1);
    game.entity(stripped).remove::<Mob>();
    game.entity(despawned).despawn();
    game.mobwright().command(dismissed, |who| Command::Despawn { who }).unwrap();
    game.run(2);
    assert_eq!(Vec::from_iter(game.host().entities().map(|it| it.id())), [game.view(kept).id()]);
    assert!(!game.entity(dismissed).contains::<Mob>() && game.heard().died.is_empty());
}

#[test]
fn a_death_is_told_once_and_a_new_component_brings_it_back() {
    for bodies in [Bodies::Host, Bodies::Game] {
        let mut game = Game::new(bodies);
        let (victim, killer) = (game.player(at(4.5, 4.5)), game.player(at(6.5, 4.5)));
        game.run(1);
        game.edit::<Health>(victim).hurt(1500.0, killer);
        game.run(3);
        assert!(matches!(&game.heard().died[..], [died] if died.entity == victim && died.kind == "player"));
        assert!(!game.entity(victim).contains::<Mob>() && game.get::<Health>(victim).points == 0.0);
        game.entity(victim).insert(Mob::without_brain("player"));
        game.run(1);
        assert_eq!((game.view(victim).health(), game.get::<Health>(victim).points), (20.0, 20.0));
    }
}

#[test]
fn a_component_that_is_replaced_keeps_the_mob_unless_its_kind_changes_or_its_brain_goes() {
    let mut game = Game::new(Bodies::Host);
    let brain = game.brain("tally_v1");
    let mob = game.spawn((Mob::new("zombie", brain.clone()), at(4.5, 4.5)));
    game.run(5);
    game.entity(mob).insert(Mob::new("zombie", brain.clone()));
    game.run(1);
    assert_eq!(game.tally(mob), "6");
    game.entity(mob).remove::<Mob>().insert(Mob::new("zombie", brain.clone()));
    game.run(2);
    assert_eq!(game.tally(mob), "2");
    game.entity(mob).insert(Mob::new("skeleton", brain));
    game.run(1);
    assert_eq!((game.view(mob).kind(), &*game.tally(mob)), ("skeleton", "1"));
    game.entity(mob).insert(Mob::without_brain("skeleton"));
    game.run(1);
    assert!(game.view(mob).brain().is_none() && game.host().entities().count() == 1);
}

#[test]
fn a_mob_starts_with_what_its_spawn_gives_it() {
    let mut game = Game::new(Bodies::Host);
    let mob = Mob::new("zombie", game.brain("tally_v1")).named("bob").with_spawn(|spawn| {
        spawn.mainhand = Some("bow".into());
        spawn.blackboard.push(("start".into(), Value::Integer(40)));
    });
    let mob = game.spawn((mob, at(4.5, 4.5)));
    game.run(2);
    assert_eq!((game.view(mob).name(), &*game.tally(mob)), ("bob", "42"));
    assert_eq!(game.view(mob).equipped(mobwright::EquipmentSlot::Mainhand).unwrap(), "bow");
}

#[test]
fn an_exported_mob_goes_on_in_another_app() {
    let mut game = Game::new(Bodies::Host);
    let mob = game.mob("tally_v1", at(4.5, 4.5));
    game.run(5);
    let exported = game.host().export(game.view(mob).id()).unwrap();

    let mut game = Game::new(Bodies::Host);
    let mob = Mob::new("zombie", game.brain("tally_v1")).restored_from(exported);
    let mob = game.spawn((mob, at(9.5, 9.5)));
    game.run(1);
    assert_eq!((game.position(mob), &*game.tally(mob)), (at(9.5, 9.5).translation, "6"));
}

#[test]
fn named_mobs_take_over_those_of_a_resumed_host_and_the_rest_join_anew() {
    let mut game = Game::new(Bodies::Host);
    let brain = game.brain("tally_v1");
    let mob = game.spawn((Mob::new("zombie", brain).named("bob"), at(4.5, 4.5)));
    game.run(5);
    let save = game.host().save();
    let latecomer = game.player(at(8.5, 8.5));
    *game.edit(mob) = at(20.5, 20.5);
    game.run(20);
    game.app
        .insert_resource(Mobwright::new(Host::resume(save, &[compiled("tally_v1", "tally_v1")]).unwrap()));
    game.run(1);
    assert_eq!((game.position(mob), &*game.tally(mob)), (at(4.5, 4.5).translation, "6"));
    assert!(game.view(latecomer).kind() == "player" && game.host().entities().count() == 2);
}
