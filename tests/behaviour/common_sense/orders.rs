//! An order is walked by the mob's own rules.

use super::*;

const HERE: [f64; 3] = [8.5, 1.0, 12.5];

fn order(to: [f64; 3]) -> String {
    scripted(1, "walk", &format!("who = 'm'; to = {to:?}"))
}

fn gets_to(to: [f64; 3], tables: &[&str]) -> bool {
    track(200, &[&order(to), &tables.concat()]).iter().any(|at| at.distance(to.into()) < 0.1)
}

#[test]
fn only_a_mob_that_opens_doors_opens_one_on_an_order() {
    let wall = fill([12, 1, 0], [12, 3, 23], "stone") + &oak_door(12, 12, false);
    let walkers = [
        (stock("zombie", HERE), false),
        (stock("villager", HERE), true),
        (spawn("m", "villager", "coward", HERE), false),
        (bystander_at("m", "player", HERE), true),
    ];
    for (walker, passes) in walkers {
        assert_eq!(gets_to([16.5, 1.0, 12.5], &[&wall, &walker]), passes, "{walker}");
    }
    let play = played(90, &[&wall, &order([18.5, 1.0, 12.5]), &ranger("zombie", HERE, "")]);
    assert_eq!(play.ticks(json!({ "event": "door", "open": false })).len(), 1);
}

#[test]
fn a_spider_crawls_on_an_order() {
    assert!(gets_to([13.5, 6.0, 12.5], &[&fill([12, 1, 10], [16, 5, 14], "stone"), &stock("spider", HERE)]));
}

#[test]
fn a_mob_that_climbs_no_ladder_climbs_none_unless_the_rule_is_off() {
    let tower =
        fill([12, 1, 10], [16, 5, 14], "stone") + &fill([11, 1, 12], [11, 5, 12], "ladder[facing=west]");
    assert!(!gets_to([13.5, 6.0, 12.5], &[&tower, &ranger("zombie", HERE, "")]));
    assert!(gets_to([13.5, 6.0, 12.5], &[&tower, &ranger("zombie", HERE, ""), RECKLESS]));
}

#[test]
fn an_amphibian_keeps_a_water_cost_that_equals_the_default() {
    let pond = fill([0, 1, 0], [23, 1, 23], "stone") + &fill([6, 1, 10], [17, 1, 14], "water");
    for (brain, gets_wet) in [("ranger", false), ("puppet", true)] {
        let track =
            track(150, &[&pond, &order([19.5, 2.0, 12.5]), &spawn("m", "frog", brain, [4.5, 2.0, 12.5])]);
        assert_eq!(track.iter().any(|at| at.y < 2.0), gets_wet, "{brain}");
    }
}
