//! The skeleton and the spider.

use mobwright::{Command, IVec3};
use mobwright_tests::tables::scripted;
use serde_json::json;

use crate::*;

fn monster(kind: &str, rest: &str) -> Play {
    let own = format!(
        "[[spawn]]\nname = 'm'\nkind = '{kind}'\nbrain = '{kind}'\nat = [4.5, 1, 4.5]\nmainhand = 'bow'"
    );
    Play::start(&format!("ticks = 1000\ntime = 18000\nworld.size = [32, 12, 32]\n{rest}\n{own}"))
}

fn hits(play: &Play, cause: &str) -> usize {
    play.matching(json!({ "event": "damage", "mob": "p", "by": "m", "cause": cause })).len()
}

#[test]
fn the_skeleton_has_no_dead_zone_and_hits_a_still_target_at_every_range() {
    for distance in [1.0, 1.99, 2.0, 2.01, 2.5, 4.0, 9.0, 15.0] {
        let mut play = monster("skeleton", &bystander("p", "player", 4.5 + distance, 4.5));
        play.until(120);
        let (melee, arrows) = (hits(&play, "melee"), hits(&play, "arrow"));
        assert_eq!((melee, arrows), if distance <= 2.0 { (5, 0) } else { (0, 3) }, "at {distance}");
        assert_eq!(play.mob("p").health(), 500.0 - 2.0 * melee as f64 - 4.0 * arrows as f64);
    }
}

#[test]
fn the_skeleton_hits_small_and_large_targets_alike() {
    for kind in ["baby_turtle", "iron_golem"] {
        assert_eq!(
            hits(monster("skeleton", &bystander("p", kind, 14.5, 13.5)).until(120), "arrow"),
            3,
            "{kind}"
        );
    }
}

#[test]
fn the_skeleton_advances_only_until_it_has_a_shot() {
    let mut play = monster("skeleton", &bystander("p", "player", 26.5, 4.5));
    let stopped = play.until(60).mob("m").position();
    assert!((14.5..=15.0).contains(&stopped.distance(play.mob("p").position())), "{stopped}");
    assert_eq!(play.until(400).mob("m").position(), stopped);
    assert!(hits(&play, "arrow") >= 8);
}

#[test]
fn the_skeleton_does_not_advance_when_sight_returns_between_shots() {
    let mut play = monster("skeleton", &bystander("p", "player", 14.5, 4.5));
    play.until(22).teleport("p", 24.5, 4.5).until(35);
    assert_eq!(play.mob("m").action(), Some("chase"));
    let stopped = play.teleport("p", 14.5, 4.5).until(37).mob("m").position();
    assert_eq!(play.until(100).mob("m").position(), stopped);
}

#[test]
fn the_skeleton_never_shoots_without_sight() {
    let mut play = monster("skeleton", &bystander("p", "player", 14.5, 4.5));
    let (from, to) = (IVec3::new(9, 1, 0), IVec3::new(9, 6, 31));
    play.until(15)
        .order("m", |_| Command::Fill { from, to, block: "stone".into(), items: vec![] })
        .until(400);
    assert_eq!(play.ticks(json!({ "event": "action_start", "action": "bow" })), [1]);
    assert!(matches!(play.ticks(json!({ "action": "bow", "status": "failure" }))[..], [41..60]));
}

#[test]
fn arrows_fly_so_a_moving_target_dodges_and_glass_stops_them() {
    let mut dodging = monster("skeleton", &bystander("p", "player", 16.5, 0.5));
    dodging.until(1).order("p", |who| Command::Walk { who, to: DVec3::new(16.5, 1.0, 12.5) }).until(45);
    let screen = scripted(23, "fill", "from = [12, 1, 0]; to = [12, 6, 31]; block = 'glass'");
    let mut shielded = monster("skeleton", &(bystander("p", "player", 14.5, 4.5) + &screen));
    for play in [&dodging, shielded.until(45)] {
        assert_eq!(play.ticks(json!({ "action": "bow", "status": "success" })), [21]);
        assert_eq!(hits(play, "arrow"), 0);
    }
}

#[test]
fn the_spider_hunts_only_those_who_stand_in_the_dark() {
    let player = bystander("p", "player", 12.5, 4.5);
    let hunts = |play: &mut Play| play.until(30).mob("m").goal() == Some("hunt_target");
    assert!(hunts(&mut monster("spider", &player)));
    assert!(!hunts(&mut monster("spider", &(player.clone() + &fill([13, 1, 4], [13, 1, 4], "glowstone")))));
    let mut by_day = monster("spider", &player);
    by_day.run.host_mut().apply(Command::SetTime { time: 6000 }).unwrap();
    assert!(!hunts(&mut by_day));
}

#[test]
fn the_spider_climbs_a_tower_and_rounds_its_overhang() {
    let tower = fill([12, 1, 12], [14, 6, 14], "stone") + &fill([9, 7, 9], [17, 7, 17], "stone");
    let player = bystander_at("p", "player", [13.5, 8.0, 13.5]);
    let mut play = monster("spider", &(tower + &player));
    assert!(hits(play.until(300), "melee") >= 5, "{:?}", play.starts());
    assert_eq!(play.mob("m").health(), 16.0);
}

#[test]
fn the_spider_does_not_cling_in_water() {
    let height_after_a_while = |filling: &str| {
        let shaft = fill([2, 1, 2], [7, 11, 7], "stone") + &fill([3, 1, 3], [6, 10, 6], filling);
        let bait = "[[spawn]]\nname = 'p'\nkind = 'player'\nat = [2.0, 8, 5.0]\n";
        let mut play = monster("spider", &(shaft + &fill([1, 8, 4], [2, 9, 5], "air") + bait));
        let to = DVec3::new(3.7, 8.0, 5.0);
        play.until(2).order("m", |who| Command::Teleport { who, to }).until(14).mob("m").position().y
    };
    assert!(height_after_a_while("air") > 7.9);
    assert!(height_after_a_while("water") < 7.9);
}

#[test]
fn the_skeleton_shoots_over_a_fence_that_it_cannot_get_past() {
    let fence = fill([12, 1, 0], [12, 1, 31], "oak_fence");
    assert_eq!(
        hits(monster("skeleton", &(fence + &bystander("p", "player", 20.5, 4.5))).until(125), "arrow"),
        3
    );
}
