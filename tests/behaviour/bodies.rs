//! What the world does to bodies.

use mobwright::Command;
use mobwright_tests::check;
use serde_json::json;

use crate::*;

#[test]
fn mobs_push_each_other_apart_but_not_one_without_a_brain() {
    let rest =
        bystander("p", "cow", 4.6, 4.5) + &bystander("twin", "zombie", 4.5, 4.5) + "brain = 'puppet'\n";
    let mut play = puppet("", &rest);
    let [mob, twin, cow] = ["m", "twin", "p"].map(|name| play.until(60).mob(name).position());
    assert_eq!(cow, DVec3::new(4.6, 1.0, 4.5));
    assert!(
        mob.distance(twin) > 0.5 && mob.distance(cow) > 0.65 && twin.distance(cow) > 0.65,
        "{mob} {twin}"
    );
}

#[test]
fn falls_lava_fire_and_cactus_hurt() {
    check(
        r#"
        ticks = 100
        world.size = [16, 12, 16]
        world.fill = [
          { from = [2, 1, 8], block = "lava" },
          { from = [5, 1, 8], block = "fire" },
          { from = [8, 1, 8], block = "cactus" },
          { from = [12, 1, 1], to = [14, 2, 3], block = "water" },
        ]
        spawn = [
          { name = "hop", kind = "cow", at = [2.5, 4, 2.5] },
          { name = "drop", kind = "cow", at = [5.5, 9, 2.5] },
          { name = "dive", kind = "cow", at = [13.5, 10, 2.5] },
          { name = "lava", kind = "cow", at = [2.5, 1, 8.5] },
          { name = "fire", kind = "player", at = [5.5, 1, 8.5] },
          { name = "cactus", kind = "player", at = [8.5, 2, 8.5] },
        ]
        expect = [
          { event = "damage", mob = "hop", max = 0 },
          { event = "damage", mob = "dive", max = 0 },
          { event = "damage", mob = "drop", cause = "fall", amount = 5, min = 1, max = 1 },
          { event = "damage", mob = "lava", cause = "lava", amount = 4, min = 3, max = 3 },
          { event = "death", mob = "lava", health = 0, ticks = [20, 20] },
          { event = "damage", mob = "fire", cause = "fire", min = 10, max = 10 },
          { event = "damage", mob = "cactus", cause = "cactus", min = 10, max = 10 },
        ]
        "#,
    );
}

#[test]
fn burning_hurts_until_it_ends_or_meets_water_and_sunlight_does_not_start_it() {
    let mut play = puppet("", &fill([8, 1, 8], [10, 1, 10], "water"));
    play.until(100).order("m", |who| Command::Ignite { who }).until(400);
    assert_eq!(play.mob("m").health(), 12.0);
    play.order("m", |who| Command::Ignite { who }).until(430).teleport("m", 9.5, 9.5).until(700);
    assert_eq!(play.mob("m").health(), 11.0);
}

#[test]
fn the_game_can_walk_an_entity_round_a_wall() {
    let mut play =
        puppet("", &(bystander("p", "player", 10.5, 10.5) + &fill([14, 1, 5], [14, 3, 15], "stone")));
    let to = DVec3::new(18.5, 1.0, 10.5);
    play.until(1).order("p", |who| Command::Walk { who, to }).until(100);
    assert!(play.mob("p").position().distance(to) < 0.1);
}

#[test]
fn a_weapon_sets_the_damage_and_the_dead_take_no_more() {
    let armed =
        |name: &str, x: f64| bystander(name, "zombie", x, 10.5) + "brain = 'zombie'\nmainhand = 'iron_axe'\n";
    let victim = "[[spawn]]\nname = 'p'\nkind = 'player'\nat = [10.5, 1, 10.5]\nhealth = 5\n";
    let mut play = puppet("", &(armed("a", 9.0) + &armed("b", 12.0) + victim));
    let blows = play.until(40).matching(json!({ "event": "damage" }));
    assert_eq!(
        blows,
        [
            &json!({ "tick": 7, "event": "damage", "mob": "p", "by": "a", "amount": 9.0, "cause": "melee", "health": 0.0 })
        ]
    );
    assert_eq!((play.ticks(json!({ "event": "death" })), play.host().find("p")), (vec![7], None));
}
