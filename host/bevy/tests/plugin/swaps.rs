//! Brains and add-ons that change under a mob.

use crate::game::*;

fn add_ons(game: &Game, mob: Entity) -> Vec<&str> {
    game.view(mob).add_ons().collect()
}

#[test]
fn a_brain_is_waited_for_both_to_spawn_and_to_swap() {
    let mut game = Game::new(Bodies::Host);
    let [first, second] = [(); 2].map(|()| game.assets().reserve_handle());
    let mob = game.spawn((Mob::new("zombie", first.clone()), at(4.5, 4.5)));
    game.run(3);
    assert!(game.heard().spawned.is_empty());
    game.assets().insert(&first, compiled("tally_v1", "tally_v1").into()).unwrap();
    game.run(2);
    game.edit::<Mob>(mob).set_brain(second.clone());
    game.run(3);
    assert_eq!(game.tally(mob), "5");
    game.assets().insert(&second, compiled("tally_v2", "tally_v2").into()).unwrap();
    game.run(2);
    assert!(game.tally(mob) == "5 + 2" && game.heard().errors.is_empty());
}

#[test]
fn a_body_can_be_given_its_first_brain() {
    let mut game = Game::new(Bodies::Host);
    let (body, brain) = (game.player(at(4.5, 4.5)), game.brain("tally_v1"));
    game.run(2);
    game.edit::<Mob>(body).set_brain(brain);
    game.run(2);
    assert_eq!((&*game.tally(body), &game.heard().spawned[..]), ("2", &[body][..]));
}

#[test]
fn a_refused_swap_leaves_the_old_brain_and_is_not_tried_on_every_tick() {
    let mut game = Game::new(Bodies::Host);
    let (mob, unfit) = (game.mob("tally_v1", at(4.5, 4.5)), game.brain("tally_retyped"));
    game.run(2);
    game.edit::<Mob>(mob).set_brain(unfit);
    game.run(4);
    game.expect_error(Some(mob), "`tally_retyped` was refused");
    assert_eq!((&*game.tally(mob), game.count(|it| matches!(it, EventKind::SwapRefused { .. }))), ("6", 1));
}

#[test]
fn after_a_refused_reload_new_mobs_get_the_old_build_too() {
    let mut game = Game::new(Bodies::Host);
    let brain = game.brain("tally_v1");
    let old = game.spawn((Mob::new("zombie", brain.clone()), at(4.5, 4.5)));
    game.run(2);
    game.assets().insert(&brain, compiled("tally_retyped", "tally_v1").into()).unwrap();
    let new = game.spawn((Mob::new("zombie", brain), at(8.5, 4.5)));
    game.run(3);
    game.expect_error(None, "`tally_v1` was refused");
    assert_eq!((&*game.tally(old), &*game.tally(new)), ("5", "3"));
}

#[test]
fn add_ons_follow_the_component() {
    let mut game = Game::new(Bodies::Host);
    let [zombie, shun_light, rival, misspelt] =
        ["zombie", "shun_light", "rival", "misspelt"].map(|it| game.brain(it));
    let mob = game.spawn((Mob::new("zombie", zombie).with_add_on(shun_light), at(4.5, 4.5)));
    game.run(1);
    game.edit::<Mob>(mob).add_ons_mut().push(rival);
    game.run(1);
    assert_eq!(add_ons(&game, mob), ["shun_light", "rival"]);
    game.edit::<Mob>(mob).add_ons_mut()[0] = misspelt;
    game.run(2);
    game.expect_error(Some(mob), "investigat");
    assert_eq!(add_ons(&game, mob), ["shun_light", "rival"]);
    game.edit::<Mob>(mob).add_ons_mut().remove(0);
    game.run(1);
    assert_eq!(add_ons(&game, mob), ["rival"]);
}

#[test]
fn a_reloaded_add_on_reaches_only_the_mobs_that_have_it() {
    for has_others in [false, true] {
        let mut game = Game::new(Bodies::Host);
        let (zombie, add_on) = (game.brain("zombie"), game.brain("shun_light"));
        let wearer =
            game.spawn((Mob::new("zombie", zombie.clone()).with_add_on(add_on.clone()), at(4.5, 4.5)));
        let other = has_others.then(|| game.spawn((Mob::new("zombie", zombie), at(8.5, 4.5))));
        game.run(1);
        game.assets().insert(&add_on, compiled("rival", "shun_light").into()).unwrap();
        game.run_until(|game| game.view(wearer).action() == Some("sulk"));
        assert!(other.is_none_or(|other| add_ons(&game, other).is_empty()) && game.heard().errors.is_empty());
    }
}
