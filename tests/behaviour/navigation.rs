//! Mobs getting about, with the runtime, the pathfinder and physics together.

use mobwright::{Command, IVec3};
use serde_json::json;

use crate::*;

const WALK: &str = "walk = true, destination = [14.5, 1, 4.5]";

fn wall_with_a_door(block: &str) -> String {
    fill([9, 1, 0], [9, 4, 31], "stone") + &door(9, 4, block, "facing=east")
}

fn arrives(play: &mut Play) -> bool {
    !play.until(600).matching(json!({ "mob": "m", "event": "action_stop", "status": "success" })).is_empty()
}

#[test]
fn only_a_mob_that_opens_doors_gets_through_a_wooden_one() {
    let mut play = scout(WALK, &wall_with_a_door("oak_door"));
    assert!(arrives(&mut play));
    assert_eq!(play.matching(json!({ "event": "door", "mob": "m", "open": true })).len(), 1);
    assert!(!arrives(&mut scout(WALK, &wall_with_a_door("iron_door"))));
    assert!(!arrives(&mut puppet(
        "propose = 'go', destination = [14.5, 1, 4.5]",
        &wall_with_a_door("oak_door")
    )));
}

#[test]
fn a_brains_own_costs_change_its_route() {
    let canal = fill([9, 0, 0], [9, 0, 14], "water");
    let strays = |mut play: Play| {
        let mut furthest: f64 = 0.0;
        while play.host().now() < 400 && play.step() {
            furthest = furthest.max(play.mob("m").position().z);
        }
        assert!(arrives(&mut play));
        furthest > 14.0
    };
    assert!(strays(scout(WALK, &canal)));
    assert!(!strays(puppet("propose = 'go', destination = [14.5, 1, 4.5]", &canal)));
}

#[test]
fn crawl_to_gets_over_a_wall_that_move_to_cannot() {
    let wall = fill([9, 1, 0], [9, 4, 31], "stone");
    assert!(arrives(&mut scout("crawl = true, destination = [14.5, 1, 4.5]", &wall)));
    assert!(!arrives(&mut scout(WALK, &wall)));
}

#[test]
fn swim_rises_from_the_bottom_and_reaches_the_shore() {
    let lake = fill([0, 1, 0], [31, 4, 31], "stone") + &fill([1, 1, 1], [9, 4, 9], "water");
    let mut play = scout("swim = true", &lake);
    assert!(arrives(&mut play), "it got to {}", play.mob("m").position());
    assert_eq!((play.mob("m").position().y, play.get("wet")), (5.0, Some(NO)));
}

#[test]
fn a_block_in_the_way_gets_a_new_path_and_one_elsewhere_does_not() {
    let paths_after_a_wall_at = |z: i32| {
        let mut play = scout(WALK, "");
        let (from, to) = (IVec3::new(10, 1, z - 2), IVec3::new(10, 3, z + 2));
        play.until(10).order("m", |_| Command::Fill { from, to, block: "stone".into(), items: vec![] });
        while play.matching(json!({ "status": "success" })).is_empty() && play.step() {}
        assert!(play.host().now() < 130);
        play.host().stats().paths
    };
    assert_eq!((paths_after_a_wall_at(20), paths_after_a_wall_at(4)), (1, 2));
}

#[test]
fn a_zombie_goes_round_lava_and_stays_behind_a_fence() {
    let player = bystander("p", "player", 14.5, 4.5);
    let mut play = solo("zombie", "", &(fill([8, 0, 0], [9, 0, 9], "lava") + &player));
    assert!(play.until(250).mob("p").health() < 500.0);
    assert_eq!(play.mob("m").health(), 20.0);
    let mut play = solo("zombie", "", &(fill([9, 1, 0], [9, 1, 31], "oak_fence") + &player));
    assert_eq!(play.until(600).mob("p").health(), 500.0);
}

#[test]
fn a_crowd_gets_through_one_doorway() {
    let zombies: String = (0..30)
        .map(|n| {
            bystander(&format!("z{n}"), "zombie", 1.5 + f64::from(n % 5), 1.5 + f64::from(n / 5))
                + "brain = 'zombie'\n"
        })
        .collect();
    let wall = fill([9, 1, 0], [9, 4, 31], "stone") + &fill([9, 1, 4], [9, 2, 4], "air");
    let prey = "[[spawn]]\nname = 'p'\nkind = 'player'\nat = [20.5, 1, 4.5]\nhealth = 100000\n";
    let mut play = solo("zombie", "", &(wall + &zombies + prey));
    assert_eq!(play.until(400).host().entities().filter(|mob| mob.position().x < 10.0).count(), 0);
}

#[test]
fn a_swarm_with_no_route_neither_starves_others_nor_hides_its_failure() {
    let mut play = Play::start(
        r#"
        ticks = 70
        world.size = [200, 8, 200]
        world.fill = [{ from = [100, 1, 0], to = [100, 7, 199], block = "stone" }]
        spawn = [
          { name = "swarm", kind = "zombie", brain = "puppet", count = 600, blackboard = { propose = "go", destination = [100.5, 7.5, 100.5] } },
          { name = "m", kind = "zombie", brain = "scout", at = [4.5, 1, 4.5], blackboard = { walk = true, destination = [9.5, 1, 4.5] } },
        ]
        "#,
    );
    let mut spent = 0;
    while play.step() {
        let nodes = play.host().stats().search_nodes;
        assert!(nodes - spent <= 25_000, "{} nodes in tick {}", nodes - spent, play.host().now());
        spent = nodes;
    }
    assert!(!play.matching(json!({ "mob": "m", "status": "success" })).is_empty());
    let told = play.matching(json!({ "event": "feedback", "reason": "no_path" }));
    assert_eq!(
        told.iter().map(|event| event["mob"].as_str()).collect::<std::collections::HashSet<_>>().len(),
        600
    );
}
