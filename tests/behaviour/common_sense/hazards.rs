//! Get out of the fire.

use mobwright::world::{Content, Terrain};
use mobwright::{Bodies, BodyReport, Command, Host, HostConfig, IVec3, Spawn};

use super::*;

const HERE: [f64; 3] = [8.5, 1.0, 8.5];

fn fill_on_tick(tick: u32, block: &str, from: [i32; 3], to: [i32; 3]) -> String {
    scripted(tick, "fill", &format!("from = {from:?}; to = {to:?}; block = '{block}'"))
}

fn wounds(play: &Play, cause: &str) -> usize {
    play.ticks(json!({ "event": "damage", "mob": "m", "cause": cause })).len()
}

#[test]
fn a_fighter_steps_out_and_fights_on() {
    let fighters = [
        stock("zombie", HERE),
        stock("spider", HERE),
        stock("playermob", HERE) + "blackboard = { disposition_players = 'aggressive' }\n",
        spawn("m", "wasp", "zombie", HERE),
        spawn("m", "frog", "zombie", HERE),
        ranger("iron_golem", HERE, "shoot = true"),
    ];
    for fighter in fighters {
        let thorns = fill_on_tick(30, "sweet_berry_bush[age=3]", [8, 1, 8], [8, 1, 8]);
        let play = played(200, &[&thorns, &bystander("p", "player", 10.3, 8.5), &fighter]);
        assert!((1..=2).contains(&wounds(&play, "cactus")), "{} wounds: {fighter}", wounds(&play, "cactus"));
        assert!(play.ticks(json!({ "event": "damage", "mob": "p" })).last() > Some(&150), "{fighter}");
    }
}

#[test]
fn an_idle_mob_leaves_every_kind_of_hazard() {
    for (block, y) in [("fire", 1), ("lava", 1), ("magma_block", 0), ("powder_snow", 1), ("wither_rose", 1)] {
        let hazard = fill_on_tick(5, block, [7, y, 7], [9, y, 9]);
        let track = track(100, &[&hazard, &ranger("zombie", HERE, ""), "health = 500\n"]);
        assert!((track[99] - DVec3::from(HERE)).abs().max_element() >= 1.8, "{block}: {}", track[99]);
        assert!(track[9] != track[4], "{block}");
    }
}

#[test]
fn it_takes_the_way_out_that_it_can_walk_and_not_the_nearest_floor() {
    let tunnel = hut([7, 7], [15, 9], "stone") + &fill_on_tick(5, "fire", [8, 1, 8], [11, 1, 8]);
    let end = track(60, &[&tunnel, &ranger("zombie", HERE, "")])[59];
    assert!(end.distance(DVec3::new(12.5, 1.0, 8.5)) < 0.1, "{end}");
}

#[test]
fn turned_off_or_with_no_ai_it_stays() {
    let (fire, mob) = (fill_on_tick(5, "fire", [8, 1, 8], [8, 1, 8]), ranger("zombie", HERE, ""));
    assert_eq!(track(60, &[&fire, &mob, RECKLESS])[59], HERE.into());
    assert_eq!(track(60, &[&fire, &scripted(1, "set_ai", "who = 'm'; on = false"), &mob])[59], HERE.into());
}

#[test]
fn a_body_that_the_game_moves_is_led_out_too() {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    config.bodies = Bodies::Game;
    let terrain = Terrain::flat(&content, IVec3::new(16, 8, 16)).unwrap();
    let mut host = Host::new(content, terrain, config);
    let who =
        host.spawn(Spawn::new("zombie", HERE.into()).with_brain(&mobwright_tests::brain("ranger"))).unwrap();
    let cell = IVec3::new(8, 1, 8);
    host.apply(Command::Fill { from: cell, to: cell, block: "fire".into(), items: vec![] }).unwrap();
    let mut at = DVec3::from(HERE);
    for _ in 0..22 {
        host.tick();
        at += host.move_intents()[0].walk;
        host.report_bodies(&[BodyReport::new(who, at)]).unwrap();
    }
    assert!((at.distance(HERE.into()) - 1.0).abs() < 0.05, "{at}");
}

#[test]
fn an_escape_is_explained_and_saved() {
    let tables = [fill_on_tick(2, "fire", [7, 1, 7], [9, 1, 9]), ranger("zombie", HERE, "")];
    let tables = tables.each_ref().map(String::as_str);
    assert!(explanation(8, &tables).contains("getting out of a hazard"));
    assert_resumes(40, &tables);
}
