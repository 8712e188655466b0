//! An idle walk goes nowhere that the mob cannot come back from.

use super::*;

const ON_TOP: [f64; 3] = [12.5, 4.0, 6.5];

/// Ground that is 3 high, with a trench across it.
fn trench(depth: i32) -> String {
    fill([0, 1, 0], [23, 3, 23], "stone") + &fill([0, 4 - depth, 9], [23, 3, 14], "air")
}

/// The least height that `m` comes to on its strolls.
fn lowest(tables: &[&str]) -> f64 {
    let track = track(1500, tables);
    assert!(track.iter().any(|at| at.distance(ON_TOP.into()) > 1.0), "it never strolled: {tables:?}");
    track.iter().map(|at| at.y).fold(f64::MAX, f64::min)
}

#[test]
fn no_stroller_drops_into_a_pit_that_it_cannot_climb_out_of() {
    let strollers = ["zombie", "villager", "playermob"].map(|brain| stock(brain, ON_TOP));
    let others = [spawn("m", "cow", "forager", ON_TOP), ranger("frog", ON_TOP, "roam = true")];
    for stroller in strollers.iter().chain(&others) {
        assert_eq!(lowest(&[&trench(2), stroller]), 4.0, "{stroller}");
    }
}

#[test]
fn it_still_takes_a_drop_that_it_can_undo_and_still_gets_about() {
    assert_eq!(lowest(&[&trench(1), &stock("zombie", ON_TOP)]), 3.0);
    assert_eq!(lowest(&[&trench(3), &stock("spider", ON_TOP)]), 1.0);
    let track = track(1000, &[&trench(2), &stock("zombie", ON_TOP)]);
    assert!(track.windows(2).map(|step| step[0].distance(step[1])).sum::<f64>() > 80.0);
}

#[test]
fn it_crosses_water_only_if_it_can_climb_back_up_the_bank() {
    // The far bank is low, so that there is a dry place to make for.
    for (surface, crosses) in [(3, true), (2, false)] {
        let bank = fill([0, 1, 0], [23, 3, 8], "stone") + &fill([0, 1, 11], [23, surface, 23], "stone");
        let river = fill([0, 1, 9], [23, surface, 10], "water");
        let track = track(1500, &[&bank, &river, &stock("zombie", ON_TOP)]);
        assert_eq!(track.iter().any(|at| at.z > 10.0), crosses, "with the surface at {surface}");
    }
}

#[test]
fn turned_off_it_drops_in() {
    assert_eq!(lowest(&[&trench(2), &ranger("zombie", ON_TOP, "roam = true"), RECKLESS]), 2.0);
}
