//! The zombie, from end to end.

use mobwright_tests::check;
use serde_json::json;

use crate::*;

#[test]
fn hunts_strikes_loses_its_prey_investigates_and_wanders_off() {
    check(
        r#"
        ticks = 450
        world.size = [90, 8, 24]
        spawn = [
          { name = "z", kind = "zombie", brain = "zombie", at = [6.5, 1, 12.5] },
          { name = "v", kind = "villager", at = [16.5, 1, 12.5], health = 100 },
        ]
        script = [{ tick = 200, do = "teleport", who = "v", to = [88.5, 1, 12.5] }]
        expect = [
          { event = "goal", goal = "wander", score = 10, urgency = "low", ticks = [0, 0] },
          { event = "goal", goal = "hunt_target", score = 50, trigger = "reactive", ticks = [1, 1] },
          { event = "action_start", action = "chase", min = 1, max = 1 },
          { event = "damage", mob = "v", by = "z", amount = 3, cause = "melee", min = 5, max = 6 },
          { event = "goal", goal = "investigate", score = 30, ticks = [200, 230] },
          { event = "action_stop", action = "investigate", status = "success", min = 1, max = 1 },
          { event = "goal", goal = "wander", ticks = [230, 320] },
          { event = "feedback", max = 0 },
        ]
        "#,
    );
}

#[test]
fn eats_its_apple_once_at_forty_percent_health_even_in_a_fight() {
    check(
        r#"
        ticks = 300
        world.size = [16, 8, 16]
        spawn = [
          { name = "z", kind = "zombie", brain = "zombie", at = [6.5, 1, 6.5], offhand = "golden_apple" },
          { name = "bare", kind = "zombie", brain = "zombie", at = [9.5, 1, 6.5] },
          { name = "p", kind = "player", at = [8, 1, 6.5], health = 500 },
        ]
        script = [
          { tick = 10, do = "damage", who = "z", amount = 11.5 },
          { tick = 10, do = "damage", who = "bare", amount = 15 },
          { tick = 40, do = "damage", who = "z", amount = 0.5 },
          { tick = 200, do = "damage", who = "z", amount = 14 },
        ]
        expect = [
          { event = "goal", goal = "eat_to_heal", min = 1, max = 1 },
          { event = "goal", mob = "z", goal = "eat_to_heal", score = 100, trigger = "emergency", ticks = [40, 40] },
          { event = "heal", min = 1, max = 1 },
          { event = "heal", mob = "z", health = 18, ticks = [72, 72] },
          { event = "damage", by = "z", ticks = [40, 72], max = 0 },
          { event = "damage", by = "z", ticks = [73, 120] },
        ]
        "#,
    );
}

#[test]
fn targets_players_villagers_golems_and_turtles_on_land() {
    let hunts = |kind: &str, x: f64, ground: &str| {
        let rest = bystander("it", kind, x, 4.5) + &fill([9, 1, 3], [11, 1, 5], ground);
        solo("zombie", "", &rest).until(5).mob("m").goal() == Some("hunt_target")
    };
    for kind in ["player", "playermob", "villager", "iron_golem", "baby_turtle"] {
        assert!(hunts(kind, 10.5, "air"), "{kind}");
    }
    assert!(hunts("player", 10.5, "water") && hunts("player", 28.5, "air"));
    assert!(
        !hunts("baby_turtle", 10.5, "water") && !hunts("cow", 10.5, "air") && !hunts("player", 28.6, "air")
    );
}

#[test]
fn gives_up_on_prey_that_it_cannot_reach_and_tries_again_later() {
    let cage = fill([12, 1, 2], [18, 4, 8], "glass") + &fill([13, 1, 3], [17, 3, 7], "air");
    let mut play = solo("zombie", "", &(cage + &bystander("p", "player", 15.5, 5.5)));
    let hunts = play.until(500).ticks(json!({ "event": "goal", "goal": "hunt_target" }));
    assert!((3..10).contains(&hunts.len()), "{hunts:?}");
    assert!(play.ticks(json!({ "event": "goal", "goal": "wander" })).len() >= 3);
    assert_eq!(play.mob("p").health(), 500.0);
}

#[test]
fn goes_round_a_thin_wall_rather_than_swinging_at_it_for_ever() {
    let rest = fill([5, 1, 2], [5, 3, 7], "stone") + &bystander("p", "player", 6.4, 4.5);
    assert!(solo("zombie", "", &rest).until(200).mob("p").health() < 500.0);
}

#[test]
fn does_not_cut_through_a_diagonal_seam_but_takes_the_opening() {
    let walls = fill([8, 1, 0], [8, 3, 4], "stone") + &fill([9, 1, 5], [9, 3, 14], "stone");
    let mut play = solo("zombie", "", &(walls + &bystander("p", "player", 13.5, 4.5)));
    let mut furthest: f64 = 0.0;
    while play.step() && play.mob("p").health() == 500.0 {
        furthest = furthest.max(play.mob("m").position().z);
    }
    assert!(play.host().now() < 250 && furthest > 15.0, "{furthest} by tick {}", play.host().now());
}
