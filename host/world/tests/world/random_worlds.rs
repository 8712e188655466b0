//! A path that is found in a cluttered world can be walked.

use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::clutter::{cluttered, somewhere};
use crate::support::*;

/// The seeds of some worlds, and of those that hold a rare case. Set `WORLDS` for a wider run.
fn worlds(usual: u64, rare: &[u64]) -> impl Iterator<Item = u64> {
    let count = std::env::var("WORLDS").map_or(usual, |count| count.parse().expect("WORLDS is a number"));
    (0..count).chain(rare.iter().copied().filter(move |&seed| seed >= count))
}

#[test]
fn found_means_walked() {
    walk_all_found(Gravity::default());
}

#[test]
fn found_means_walked_under_the_weakest_and_the_strongest_gravity() {
    walk_all_found(Gravity::new(*Gravity::RANGE.start()));
    walk_all_found(Gravity::new(*Gravity::RANGE.end()));
}

fn walk_all_found(gravity: Gravity) {
    let movers = [
        zombie(),
        villager(),
        golem(),
        spider(),
        Mover::new(0.9, 1.4),
        Mover::new(0.4, 0.2),
        Mover { crawls: true, ..Mover::new(0.7, 0.5) },
    ];
    let (mut found, mut failures) = (0, Vec::new());
    // Stepping off the top of a door, and a fast jump up into water.
    for seed in worlds(40, &[279, 370, 431, 438, 530, 539]) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let terrain = cluttered(random, [20, 10, 20], 120);
        for mover in movers.iter().cycle().take(70) {
            let (from, to) = (somewhere(random, &terrain, mover), somewhere(random, &terrain, mover));
            let speed = *[0.05, 0.12, 0.2, 0.45, 1.0].choose(random).unwrap();
            let path = find_path(&terrain, &PathRequest::new(from, to, *mover));
            if path.outcome() == PathOutcome::Complete {
                found += 1;
                if let Err(problem) =
                    follow_under(&mut terrain.clone(), &gravity, &mut body(*mover, from), *mover, path, speed)
                {
                    failures.push(format!("seed {seed}, speed {speed}, width {}: {problem}", mover.width));
                }
            }
        }
    }
    assert!(found > 1000, "only {found} paths were found");
    assert!(
        failures.is_empty(),
        "{}\n{} of {found} failed under {gravity:?}",
        failures.join("\n"),
        failures.len()
    );
}

/// Asks again every few ticks, wherever that finds the body: in a jump, a fall or half way up a ladder.
fn chase(terrain: &Terrain, request: PathRequest, interval: u32) -> Result<(), String> {
    let mut body = body(request.mover, request.from);
    let mut follower = None;
    for tick in 0..1500 {
        let plan = || {
            Follower::new(find_path(terrain, &PathRequest { from: body.position, ..request }), terrain, &body)
        };
        follower.take_if(|_| tick % interval == 0);
        let intent = match follower.get_or_insert_with(plan).steer(terrain, &body, 0.15) {
            Steering::Go(intent) => intent,
            Steering::Arrived if body.position.distance(request.to) <= request.radius + 0.05 => return Ok(()),
            _ => Intent::default(),
        };
        let harm = body.step(
            terrain,
            &Gravity::default(),
            &Intent { cling: request.mover.crawls, ..intent },
            DVec3::ZERO,
        );
        if hurts(harm) {
            return Err(format!("{harm:?} at {}", body.position));
        }
    }
    Err(format!("stopped at {}", body.position))
}

#[test]
fn a_chaser_that_keeps_asking_again_still_arrives_unharmed() {
    let (mut found, mut failures) = (0, Vec::new());
    // Coming down beside a hazard that is overhead, and falling between two panes.
    for seed in worlds(60, &[148, 238, 314]) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let terrain = cluttered(random, [20, 10, 20], 120);
        for mover in [zombie(), golem(), spider()].iter().cycle().take(24) {
            let (from, to) = (somewhere(random, &terrain, mover), somewhere(random, &terrain, mover));
            let request = PathRequest { radius: 1.0, ..PathRequest::new(from, to, *mover) };
            if find_path(&terrain, &request).outcome() == PathOutcome::Complete {
                found += 1;
                let result = chase(&terrain, request, random.random_range(5..15));
                failures.extend(
                    result.err().map(|problem| format!("seed {seed}, height {}: {problem}", mover.height)),
                );
            }
        }
    }
    assert!(
        found > 500 && failures.is_empty(),
        "{}\n{} of {found} failed",
        failures.join("\n"),
        failures.len()
    );
}
