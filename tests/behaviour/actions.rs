//! The built-in actions.

use mobwright::Command;
use serde_json::json;

use crate::*;

/// The stops of `m`'s actions, as "tick name status reason", that contain these words.
fn stops(play: &Play, words: &str) -> Vec<String> {
    let stops = summarise(play, "action_stop", &["action", "status", "reason"]);
    stops.into_iter().filter(|stop| stop.contains(words)).collect()
}

#[test]
fn wander_walks_about_and_succeeds_when_its_time_is_up() {
    let mut play = solo("zombie", "", "");
    let mut walked = 0.0;
    while play.host().now() < 201 && play.step() {
        walked += play.mob("m").velocity().with_y(0.0).length();
    }
    assert_eq!(stops(&play, "wander"), ["100 wander success", "200 wander success"]);
    assert!((15.0..=0.12 * 200.0).contains(&walked), "{walked}");
}

#[test]
fn wander_in_a_pen_goes_only_where_it_can_and_reports_nothing() {
    let pen = fill([2, 1, 2], [7, 3, 7], "stone") + &fill([3, 1, 3], [6, 3, 6], "air");
    let mut play = solo("zombie", "", &pen);
    let mut cells = std::collections::HashSet::new();
    while play.step() {
        cells.insert(play.mob("m").position().floor().as_ivec3());
    }
    assert!((6..=16).contains(&cells.len()), "{cells:?}");
    assert_eq!(play.matching(json!({ "event": "feedback" })).len(), 0);
}

#[test]
fn move_to_walks_at_the_speed_of_its_kind_and_stops_there() {
    let mut play = puppet("propose = 'go', destination = [17.0, 1, 4.5]", "");
    let arrived = play.until(150).ticks(json!({ "action": "go", "status": "success" }))[0];
    assert!((100..=104).contains(&arrived), "12 blocks at 0.12 a tick took {arrived}");
    assert!(play.mob("m").position().distance(DVec3::new(17.0, 1.0, 4.5)) <= 0.5);
}

#[test]
fn a_long_detour_away_from_the_goal_is_not_stuck() {
    let mut play =
        puppet("propose = 'go', destination = [7.5, 1, 4.5]", &fill([6, 1, 0], [6, 3, 28], "stone"));
    play.until(600);
    assert_eq!(play.matching(json!({ "event": "feedback" })).len(), 0);
    assert!(play.ticks(json!({ "action": "go", "status": "success" }))[0] > 350);
}

#[test]
fn a_mob_that_makes_no_progress_is_stuck() {
    let mut play = puppet("fetch = 50, errand = [20.5, 1, 4.5], propose = 'go', min = 100", "");
    // The game holds it in place with a walk to where it stands.
    while play.until(1).host().now() < 30 {
        play.order("m", |who| Command::Walk { who, to: DVec3::new(4.5, 1.0, 4.5) }).step();
    }
    assert_eq!(stops(&play, "go"), ["21 go failure stuck"]);
    assert!(matches!(play.get("@penalty.fetch"), Some(Value::Number(points)) if points > 55.0));
}

#[test]
fn a_partial_path_is_followed_but_reports_no_path() {
    let mut play =
        puppet("propose = 'go', destination = [20.5, 1, 4.5]", &fill([12, 1, 0], [12, 3, 31], "stone"));
    play.until(90);
    assert!(play.ticks(json!({ "event": "feedback", "reason": "no_path" }))[0] < 5);
    assert!(play.ticks(json!({ "action": "go", "reason": "no_path" }))[0] > 50);
    assert!(play.mob("m").position().x > 11.0);
}

#[test]
fn a_refreshed_path_never_turns_a_chaser_backwards() {
    let mut play = Play::start(
        r#"
        ticks = 400
        world.size = [120, 8, 9]
        spawn = [
          { name = "m", kind = "zombie", brain = "zombie", at = [2.3, 1, 4.2] },
          { name = "p", kind = "villager", at = [12.5, 1, 4.5], health = 500 },
        ]
        script = [{ tick = 0, do = "walk", who = "p", to = [118.5, 1, 4.5] }]
        "#,
    );
    play.until(5);
    while play.step() {
        assert!(play.mob("m").velocity().x > 0.1, "at tick {}", play.host().now());
    }
    assert!(play.host().stats().paths > 20);
}

#[test]
fn investigate_walks_to_the_predicted_point_looks_around_and_forgets() {
    let sighting = "last_seen_pos = [10.5, 1, 4.5], last_seen_velocity = [0, 0, 0.2], last_seen_tick = -20";
    let mut play = puppet(&format!("propose = 'seek', {sighting}"), "");
    let mut facings = Vec::new();
    while stops(&play, "seek").is_empty() && play.step() {
        facings.push(play.mob("m").facing());
    }
    assert!(stops(&play, "seek")[0].ends_with("success"));
    assert!(play.mob("m").position().distance(DVec3::new(10.5, 1.0, 8.5)) <= 1.0);
    assert!(facings.iter().any(|facing| facing.x < -0.9), "it never looked behind it");
    assert_eq!((play.get("last_seen_pos"), play.get("last_seen_tick")), (None, None));
}

#[test]
fn investigate_needs_a_sighting_at_most_a_hundred_ticks_old() {
    for (seen, fails) in [("", true), (", last_seen_tick = -101", true), (", last_seen_tick = -100", false)] {
        let mut play = puppet(&format!("propose = 'seek', last_seen_pos = [10.5, 1, 4.5]{seen}"), "");
        assert_eq!(stops(play.until(5), "seek") == ["1 seek failure precondition"], fails, "{seen}");
    }
}

#[test]
fn a_blow_lands_at_the_end_of_the_windup_and_starts_the_cooldown() {
    let mut play = puppet("propose = 'swing'", &bystander("p", "player", 4.5, 3.0));
    play.until(45);
    assert_eq!(play.ticks(json!({ "event": "damage", "mob": "p", "by": "m", "amount": 3.0 })), [10, 40]);
    assert!(play.mob("m").facing().z < -0.9);
}

#[test]
fn a_blow_misses_out_of_reach_or_through_glass_and_cools_down_all_the_same() {
    let mut dodged = puppet("propose = 'swing'", &bystander("p", "player", 6.4, 4.5));
    dodged.until(9).teleport("p", 6.6, 4.5);
    let shielded = puppet(
        "propose = 'swing'",
        &(bystander("p", "player", 6.4, 4.5) + &fill([5, 1, 0], [5, 3, 9], "glass")),
    );
    for mut play in [dodged, shielded] {
        assert_eq!(stops(play.until(41), "swing"), ["10 swing failure blocked", "40 swing failure blocked"]);
        assert_eq!(play.mob("p").health(), 500.0);
    }
}

#[test]
fn a_blow_at_a_vanished_target_spares_whoever_reuses_its_slot() {
    let mut play = puppet("propose = 'swing'", &bystander("p", "player", 5.9, 4.5));
    let old = play.until(9).mob("p").id();
    play.order("p", |who| Command::Despawn { who });
    let new = play.run.host_mut().spawn(mobwright::Spawn::new("player", DVec3::new(5.9, 1.0, 4.5))).unwrap();
    assert_eq!(old.to_bits() as u32, new.to_bits() as u32, "the slot was not reused");
    assert_eq!(stops(play.until(25), "swing"), ["9 swing failure target_lost"]);
    assert_eq!(play.matching(json!({ "event": "damage" })).len(), 0);
    assert!(play.host().entity(old).is_none());
}

#[test]
fn the_attack_selector_takes_the_best_that_is_in_range_and_ready() {
    let attacks = |x: f64| {
        let mut starts = puppet("propose = 'attack'", &bystander("p", "player", x, 4.5)).until(20).starts();
        starts.retain(|start| !start.ends_with("idle"));
        starts
    };
    assert_eq!(attacks(5.9), ["0 jab", "6 swing"]);
    assert_eq!(attacks(6.4), ["0 swing"]);
    assert_eq!(attacks(6.6), [""; 0]);
}

#[test]
fn flee_gets_out_of_range_even_from_against_a_wall() {
    let mut play = solo("coward", "", &bystander("p", "player", 7.5, 4.5));
    while stops(&play, "flee success").is_empty() && play.step() {}
    assert!(play.host().now() < 250, "{:?}", play.starts());
    assert!(play.mob("m").position().distance(play.mob("p").position()) > 16.0);
    assert_eq!(play.goals()[..2], ["0 wander no_goal", "1 flee reactive"]);
}

#[test]
fn a_cornered_coward_reports_no_path() {
    let dead_end = fill([3, 1, 3], [12, 3, 5], "glass") + &fill([4, 1, 4], [12, 2, 4], "air");
    let mut play = solo("coward", "", &(dead_end + &bystander("p", "player", 7.5, 4.5)));
    assert!(
        !play
            .until(100)
            .matching(json!({ "event": "feedback", "goal": "flee", "reason": "no_path" }))
            .is_empty()
    );
}

#[test]
fn look_at_faces_its_subject_for_its_time() {
    let mut play = scout("stare = true", &bystander("c", "cow", 0.5, 4.5));
    assert_eq!(stops(play.until(16), "look_at"), ["15 look_at success"]);
    assert!(play.mob("m").facing().x < -0.99);
}
