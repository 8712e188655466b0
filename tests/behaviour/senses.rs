//! Sensors, prediction, the blackboard and the imports.

use mobwright::Command;
use mobwright::Value::{Bytes, Entity, Integer, Number};

use crate::*;

fn target(play: &Play) -> Option<&str> {
    let Entity(target) = play.get("target")? else { return None };
    Some(play.host().entity(target)?.name())
}

#[test]
fn picks_the_nearest_valid_entity_and_keeps_it_while_in_range() {
    let others = bystander("far", "player", 14.5, 4.5) + &bystander("near", "player", 4.5, 12.5);
    let mut play = puppet("", &(others + &bystander("cow", "cow", 6.5, 4.5)));
    assert_eq!(target(play.until(1)), Some("near"));
    assert_eq!(target(play.teleport("far", 6.5, 6.5).teleport("near", 4.5, 24.5).until(40)), Some("near"));
    assert_ne!(target(play.teleport("near", 4.5, 24.6).until(41)), Some("near"));
    assert_eq!(target(play.until(51)), Some("far"));
}

#[test]
fn searches_are_spread_over_ten_ticks() {
    let mut play = Play::start(
        r#"
        ticks = 30
        world.size = [14, 8, 14]
        spawn = [
          { name = "m", kind = "zombie", brain = "puppet", count = 100 },
          { name = "p", kind = "player", at = [7, 1, 7], tick = 5 },
        ]
        "#,
    );
    let mut hunting =
        |tick| play.until(tick).host().entities().filter(|mob| mob.get("target").is_some()).count();
    let counts: Vec<usize> = (5..=15).map(&mut hunting).collect();
    assert!(counts.windows(2).all(|pair| (1..=25).contains(&(pair[1] - pair[0]))), "{counts:?}");
    assert_eq!(counts[10], 100);
}

#[test]
fn last_seen_follows_only_in_sight_and_last_known_always() {
    let walls = fill([8, 1, 0], [8, 4, 6], "glass") + &fill([0, 1, 8], [6, 4, 8], "stone");
    let mut play = puppet("", &(walls + &bystander("p", "player", 12.5, 4.5)));
    play.until(5).teleport("p", 4.5, 12.5).until(10);
    assert_eq!(play.get("last_known_target_pos"), Some(point(4.5, 1.0, 12.5)));
    assert_eq!(
        (play.get("last_seen_pos"), play.get("last_seen_tick")),
        (Some(point(12.5, 1.0, 4.5)), Some(Integer(4)))
    );
}

#[test]
fn sight_is_needed_to_acquire_only_if_the_brain_asks() {
    let hidden = fill([8, 1, 0], [8, 4, 9], "stone") + &bystander("p", "player", 12.5, 4.5);
    assert_eq!(target(puppet("", &hidden).until(1)), Some("p"));
    let mut play = scout("", &hidden);
    assert_eq!(target(play.until(20)), None);
    assert_eq!(target(play.teleport("p", 4.5, 14.5).until(30)), Some("p"));
    assert_eq!(target(play.teleport("p", 12.5, 4.5).until(50)), Some("p"));
}

#[test]
fn prediction_falls_back_to_the_sighting_where_nobody_can_stand() {
    let sighting = "last_seen_pos = [10.5, 1, 4.5], last_seen_velocity = [0.25, 0, 0], last_seen_tick = -19";
    assert_eq!(puppet(sighting, "").until(1).get("@prediction"), Some(point(15.5, 1.0, 4.5)));
    let wall = fill([15, 1, 0], [15, 4, 9], "stone");
    assert_eq!(puppet(sighting, &wall).until(1).get("@prediction"), Some(point(10.5, 1.0, 4.5)));
}

#[test]
fn the_other_sensors_keep_their_keys() {
    let blocks = fill([9, 1, 4], [9, 1, 4], "chest")
        + &fill([1, 1, 1], [1, 1, 1], "chest")
        + &fill([4, 0, 8], [4, 0, 8], "lava");
    let herd = bystander("a", "cow", 4.5, 12.5)
        + &bystander("b", "baby_turtle", 7.5, 4.5)
        + &bystander("c", "cow", 20.5, 4.5);
    let mut play = scout("", &(blocks + &herd));
    let turtle = play.until(1).mob("b").id();
    assert_eq!((play.get("animal"), play.get("animals")), (Some(Entity(turtle)), Some(Integer(2))));
    assert_eq!(
        (play.get("chest"), play.get("hazard")),
        (Some(point(1.5, 1.0, 1.5)), Some(point(4.5, 0.0, 8.5)))
    );
    assert_eq!(
        (play.get("light"), play.get("wet"), play.get("attacker")),
        (Some(Integer(15)), Some(NO), None)
    );

    play.order("m", |who| Command::Damage { who, amount: 1.0, by: Some(turtle) });
    play.order("m", |_| Command::SetTime { time: 18_000 }).teleport("m", 28.5, 28.5).until(30);
    assert_eq!((play.get("attacker"), play.get("light")), (Some(Entity(turtle)), Some(Integer(4))));
    assert_eq!((play.get("animal"), play.get("chest"), play.get("hazard")), (None, None, None));
    assert_eq!(play.until(33).get("attacker"), None);
}

#[test]
fn a_read_sees_the_mobs_earlier_writes_and_entries_expire() {
    let mut play = scout("", "");
    assert_eq!(play.until(1).get("echo"), Some(YES));
    assert_eq!((play.get("tally"), play.get("blob")), (Some(Integer(7)), Some(Bytes(vec![1, 2, 3]))));
    assert_eq!(
        (play.until(9).get("note"), play.get("@written.note")),
        (Some(text("hello")), Some(Integer(0)))
    );
    assert_eq!(play.until(10).get("note"), None);
}

#[test]
fn stats_name_the_keys_that_took_the_slow_way() {
    let slow = |brain: &str| {
        let mut play = solo(brain, "", &bystander("p", "player", 9.5, 4.5));
        play.until(200).host().stats().brains[brain].slow_keys.keys().cloned().collect::<Vec<_>>()
    };
    assert_eq!(slow("scout"), ["blob", "echo", "note"]);
    for stock in ["zombie", "coward", "skeleton", "spider"] {
        assert_eq!(slow(stock), [""; 0], "{stock}");
    }
}

#[test]
fn imports_answer_questions_about_the_world() {
    let herd = bystander("a", "cow", 4.5, 12.5)
        + &bystander("b", "cow", 4.5, 9.5)
        + &bystander("c", "player", 4.5, 6.5);
    let mut play = scout("probe_at = [8.5, 2.5, 4.5]", &(fill([8, 1, 0], [8, 4, 9], "glass") + &herd));
    assert_eq!((play.until(1).get("block"), play.get("sees")), (Some(text("glass")), Some(YES)));
    assert!(matches!(play.get("ray"), Some(Number(distance)) if (distance - 3.5).abs() < 0.05));
    assert_eq!((play.get("cows"), play.get("first_cow")), (Some(Integer(2)), Some(point(4.5, 1.0, 9.5))));
    assert_eq!(play.get("light_there"), Some(Integer(15)));

    play.set("probe_at", point(4.5, 1.0, 70.0)).until(2);
    assert_eq!((play.get("block"), play.get("light_there"), play.get("sees")), (None, None, Some(NO)));
}

#[test]
fn a_brains_random_numbers_follow_the_seed_and_the_tick() {
    let luck = |seed: u64, tick| {
        scout("probe_at = [1, 1, 1]", &format!("seed = {seed}")).until(tick).get("luck").unwrap()
    };
    assert_eq!(luck(1, 3), luck(1, 3));
    assert_ne!(luck(1, 3), luck(2, 3));
    assert_ne!(luck(1, 3), luck(1, 4));
    assert!(
        matches!(luck(1, 3), Value::Position(two) if two.x != two.y && two.min_element() >= 0.0 && two.max_element() < 1.0)
    );
}
