//! Arriving is quiet: an action that has done its job is not started again.

use super::*;

const HERE: [f64; 3] = [8.5, 1.0, 12.5];

#[test]
fn a_mob_that_has_arrived_starts_nothing_until_its_destination_moves() {
    let onwards = scripted(200, "set", "who = 'm'; key = 'destination'; value = [12.5, 1, 18.5]");
    for kind in ["zombie", "wasp"] {
        let play = played(400, &[&onwards, &ranger(kind, HERE, "go = true, destination = [12.5, 1, 12.5]")]);
        assert!(matches!(play.ticks(json!({ "event": "action_start" }))[..], [0, 200]), "{kind}");
        assert!(play.mob("m").position().distance(DVec3::new(12.5, 1.0, 18.5)) <= 1.0);
    }
}

#[test]
fn a_mob_that_is_as_near_as_a_shut_door_or_the_ground_lets_it_has_arrived() {
    let wall = fill([12, 1, 0], [12, 3, 23], "stone") + &door(12, 12, "iron_door", "facing=east");
    for to in ["[12.5, 1, 12.5]", "[4.5, 2.5, 12.5]"] {
        let play = played(300, &[&wall, &ranger("zombie", HERE, &format!("go = true, destination = {to}"))]);
        assert_eq!((starts(&play, "go"), play.ticks(json!({ "status": "success" })).len()), (1, 1), "{to}");
    }
}

#[test]
fn a_mob_that_is_far_enough_away_or_ashore_does_not_flee_or_swim_again() {
    let play = played(300, &[&bystander("p", "player", 4.5, 12.5), &ranger("zombie", HERE, "flee = true")]);
    assert_eq!(starts(&play, "flee"), 1);
    assert_eq!(starts(&played(100, &[&ranger("zombie", HERE, "swim = true")]), "swim"), 1);
}

#[test]
fn a_delegate_that_has_arrived_is_not_started_again() {
    let tables: &[&str] = &[&bystander("p", "player", 14.5, 12.5), &ranger("zombie", HERE, "escort = true")];
    assert_eq!(starts(&played(200, tables), "heel"), 1);
}

#[test]
fn a_listed_goal_that_has_arrived_still_keeps_its_flags() {
    let play = played(300, &[&ranger("zombie", HERE, "post = [12.5, 1, 12.5]")]);
    assert_eq!((starts(&play, "stand_guard"), starts(&play, "amble")), (1, 0));
}

#[test]
fn a_crowd_at_one_place_does_not_start_over_at_every_shove() {
    let mob = |n: u8| {
        spawn(&format!("m{n}"), "zombie", "ranger", [3.5, 1.0, 6.5 + f64::from(n)])
            + "blackboard = { go = true, destination = [12.5, 1, 12.5] }\n"
    };
    let play = played(500, &[&String::from_iter((0..12).map(mob))]);
    let starts = play.ticks(json!({ "event": "action_start" })).len();
    assert!((12..12 * 500 / 20).contains(&starts), "{starts}");
}

#[test]
fn turned_off_it_starts_on_every_tick() {
    let mob = ranger("zombie", HERE, "go = true, destination = [8.5, 1, 12.5]");
    assert_eq!(starts(&played(50, &[&mob]), "go"), 1);
    assert_eq!(starts(&played(50, &[&mob, RECKLESS]), "go"), 50);
}

#[test]
fn an_arrival_is_explained_and_saved() {
    let mob = ranger("zombie", HERE, "post = [10.0, 1, 12.5]");
    let said = explanation(30, &[&mob]);
    assert!(
        said.contains("It has done its job") && said.contains("`stand_guard` has done its job"),
        "{said}"
    );
    assert_resumes(40, &[&mob]);
}
