//! Each mistake is reported once, and holds back no other mob.

use crate::game::*;

#[test]
fn a_mob_that_cannot_spawn_is_reported_once_and_joins_when_it_is_mended() {
    let mut game = Game::new(Bodies::Host);
    let good = game.mob("tally_v1", at(1.5, 1.5));
    let add_on = game.brain("shun_light");
    let player = || Mob::without_brain("player");
    for (mob, place, words) in [
        (Mob::without_brain("zombi"), at(4.5, 4.5), "unknown kind `zombi`"),
        (player(), at(f32::NAN, 4.5), "outside the world"),
        (player(), at(-4.5, 4.5), "outside the world"),
        (player().with_add_on(add_on.clone()), at(4.5, 4.5), "without a brain"),
        (Mob::new("zombie", add_on), at(4.5, 4.5), "add-on"),
    ] {
        let bad = game.spawn((mob, place));
        game.run(3);
        game.expect_error(Some(bad), words);
        game.entity(bad).insert((player(), at(8.5, 8.5)));
        game.run(1);
        assert_eq!(game.view(bad).kind(), "player");
    }
    assert_eq!(game.tally(good), "20");
}

#[test]
fn a_transform_that_is_not_finite_holds_back_no_other_report() {
    let mut game = Game::new(Bodies::Game);
    let (bad, good) = (game.player(at(4.5, 4.5)), game.player(at(6.5, 4.5)));
    game.run(1);
    (*game.edit(bad), *game.edit(good)) = (at(f32::NAN, 4.5), at(7.5, 4.5));
    game.run(3);
    game.expect_error(Some(bad), "finite");
    assert_eq!((game.view(bad).position().x, game.view(good).position().x), (4.5, 7.5));
    *game.edit(bad) = at(5.5, 4.5);
    game.run(1);
    assert!(game.view(bad).position().x == 5.5 && game.heard().errors.is_empty());
}

#[test]
fn a_change_that_the_hosts_physics_cannot_take_is_undone() {
    let mut game = Game::new(Bodies::Host);
    let player = game.player(at(4.5, 4.5));
    game.run(1);
    *game.edit(player) = at(f32::INFINITY, 4.5);
    game.run(2);
    game.expect_error(Some(player), "outside the world");
    for (points, words) in [(f64::NAN, "finite"), (1001.0, "raised")] {
        game.edit::<Health>(player).points = points;
        game.run(2);
        game.expect_error(Some(player), words);
    }
    assert_eq!((*game.get::<Transform>(player), game.get::<Health>(player).points), (at(4.5, 4.5), 1000.0));
}

#[test]
fn a_stale_entity_is_an_error_and_is_blamed_for_nothing() {
    let mut game = Game::new(Bodies::Host);
    let (gone, player) = (game.player(at(4.5, 4.5)), game.player(at(6.5, 4.5)));
    game.run(1);
    game.entity(gone).despawn();
    game.edit::<Health>(player).hurt(5.0, gone);
    game.player(at(8.5, 4.5));
    game.run(1);
    assert!(
        matches!(game.mobwright().walk(gone, Vec3::ONE), Err(MobwrightError::NotInHost(it)) if it == gone)
    );
    assert_eq!((game.heard().hurt[0].by, game.get::<Health>(player).points), (None, 995.0));
}

#[test]
fn a_brain_that_is_missing_or_over_its_limits_is_reported() {
    let mut game = Game::new(Bodies::Host);
    let tiny = |limits: &mut mobwright::Limits| limits.component_bytes = 1000;
    let missing = game.server().load("nobody.wasm");
    let large = game.server().load_builder().with_settings(tiny).load("zombie.wasm");
    for (brain, words) in [(missing, "nobody.wasm"), (large, "`component_bytes`, which is 1000")] {
        let mob = game.spawn((Mob::new("zombie", brain), at(4.5, 4.5)));
        game.wait_until(|game| !game.heard().errors.is_empty());
        game.run(3);
        game.expect_error(Some(mob), words);
    }
    assert_eq!(game.host().entities().count(), 0);
}
