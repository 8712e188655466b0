//! The creeper, wolf, sheep and guard, each on flat and on uneven ground; and every stock brain's parameters.

mod creeper;
mod guard;
mod parameters;
mod sheep;
mod wolf;

use mobwright_cli::Scenario;
use mobwright_tests::tables::fill;
use mobwright_tests::{check_seeds, scenario};

/// Adds to a scenario a world of 48 x 48 with grass at y = 1, and the expectation that no brain faults.
/// Uneven ground has ridges, ditches and pillars, but none where `x % 4 < 2 && z % 4 < 2`.
pub fn meadow(text: &str, is_uneven: bool) -> String {
    let mut world = fill([0, 1, 0], [47, 1, 47], "grass_block");
    for line in (2..48).step_by(8).filter(|_| is_uneven) {
        world += &fill([line, 2, 0], [line, 2, 47], "grass_block");
        world += &fill([0, 1, line + 4], [47, 2, line + 5], "air");
        world += &fill([0, 0, line + 4], [47, 0, line + 5], "grass_block");
        world.extend((2..48).step_by(8).map(|z| fill([line + 4, 2, z], [line + 4, 4, z], "stone")));
    }
    let text = text.replacen("expect = [", "expect = [{ event = 'fault', max = 0 },", 1);
    format!("{text}\n[world]\nsize = [48, 12, 48]\n{world}")
}

/// Asserts that a scenario meets its expectations on ten seeds.
#[track_caller]
pub fn meets_expectations(scenario: &Scenario, place: &str) {
    // One is the expectation that `meadow` adds.
    assert!(scenario.expectation_count() > 1, "the scenario expects nothing");
    check_seeds(scenario, 10, place);
}

/// Asserts that a scenario meets its expectations on a flat meadow and on an uneven one.
#[track_caller]
fn check_on_meadows(text: &str) {
    meets_expectations(&scenario(&meadow(text, false)), "flat ground");
    meets_expectations(&scenario(&meadow(text, true)), "uneven ground");
}

#[test]
fn the_second_demo_tells_its_story() {
    meets_expectations(&scenario(include_str!("../../../scenarios/hills.toml")), "its hills");
}
