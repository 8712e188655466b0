//! A path that is found in a cluttered world can be walked.

use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::clutter::{cluttered, oddly_cluttered, somewhere, worlds};
use crate::support::*;

type Clutter = fn(&mut Pcg64, [i32; 3], u32) -> Terrain;

/// Seeds with rare cases: stepping off the top of a door, and a fast jump up into water.
const RARE_WALKS: &[u64] = &[279, 370, 431, 438, 530, 539];

fn usual_movers() -> [Mover; 7] {
    [
        zombie(),
        villager(),
        golem(),
        spider(),
        Mover::new(0.9, 1.4),
        Mover::new(0.4, 0.2),
        Mover { crawls: true, ..Mover::new(0.7, 0.5) },
    ]
}

#[test]
fn found_means_walked() {
    walk_all_found(cluttered, worlds(40, RARE_WALKS), &usual_movers(), Gravity::default());
}

#[test]
fn found_means_walked_among_odd_blocks() {
    // The rare cases: over a rim in a cobweb, on to scaffolding above the path, and past a door that is not in the way.
    walk_all_found(
        oddly_cluttered,
        worlds(20, &[168, 180, 246, 328, 395, 480]),
        &usual_movers(),
        Gravity::default(),
    );
}

#[test]
fn found_means_walked_by_a_body_that_exactly_fits_some_gaps() {
    let movers = [(0.25, 0.25), (0.5, 0.5), (0.5, 1.0), (0.75, 1.5), (1.0, 1.0), (1.0, 2.0), (1.5, 1.0)];
    let movers = movers.map(|(width, height)| Mover::new(width, height));
    // The rare cases: turns beside a hazard.
    walk_all_found(oddly_cluttered, worlds(20, &[20, 65, 100]), &movers, Gravity::default());
}

#[test]
fn found_means_walked_on_any_legs() {
    let legs = [(1.1, 0.0), (0.0, 1.125), (0.6, 2.5), (0.6, 0.0), (0.3, 0.7), (2.0, 3.0), (0.1, 5.0)];
    let movers = legs.iter().flat_map(|&(step, jump)| {
        [zombie(), Mover::new(1.4, 0.5)].map(|mover| Mover { legs: Legs::new(step, jump), ..mover })
    });
    // The rare cases: a high jump to a ladder below a hazard, a slowed climb, a drop from one ladder to another, a slot
    // that is just high enough, and a jump in a vine that a step makes needless.
    walk_all_found(
        oddly_cluttered,
        worlds(20, &[149, 154, 260, 276, 317]),
        &Vec::from_iter(movers),
        Gravity::default(),
    );
}

#[test]
fn found_means_walked_under_the_weakest_and_the_strongest_gravity() {
    for acceleration in [Gravity::RANGE.start(), Gravity::RANGE.end()] {
        // The rare cases: a jump past the first rung into a hazard, and a fall past a ladder within one tick.
        let rare = [RARE_WALKS, &[55, 78, 109]].concat();
        walk_all_found(cluttered, worlds(40, &rare), &usual_movers(), Gravity::new(*acceleration));
    }
}

#[test]
fn a_chaser_that_keeps_asking_again_still_arrives_unharmed() {
    // The rare cases: coming down beside a hazard that is overhead, falling between two panes, a crawler in a drop, and
    // one in a jump up to water.
    chase_all_found(cluttered, worlds(60, &[115, 148, 238, 314, 1095]));
}

#[test]
fn a_chaser_arrives_among_odd_blocks() {
    // The rare cases: crawlers that ask again in a drop, and one that hangs where it can only let go.
    chase_all_found(oddly_cluttered, worlds(35, &[154, 228, 229, 472, 1073]));
}

fn walk_all_found(clutter: Clutter, seeds: Vec<u64>, movers: &[Mover], gravity: Gravity) {
    let (mut results, mut searcher) = (Vec::new(), Searcher::default());
    for &seed in &seeds {
        let random = &mut Pcg64::seed_from_u64(seed);
        let terrain = clutter(random, [20, 10, 20], 120);
        for mover in movers.iter().cycle().take(70) {
            let (from, to) = (somewhere(random, &terrain, mover), somewhere(random, &terrain, mover));
            let speed = *[0.05, 0.12, 0.2, 0.45, 1.0].choose(random).unwrap();
            let request = PathRequest::new(from, to, *mover);
            let path = searcher.find(&terrain, &request);
            if path.outcome() == PathOutcome::Complete {
                let trip = Trip { seed, request, speed, gravity: gravity.on(mover.legs), asks_every: None };
                results.push(trip.make(&terrain, path));
            }
        }
    }
    all_arrived(&results, seeds.len());
}

fn chase_all_found(clutter: Clutter, seeds: Vec<u64>) {
    let (mut results, mut searcher) = (Vec::new(), Searcher::default());
    for &seed in &seeds {
        let random = &mut Pcg64::seed_from_u64(seed);
        let terrain = clutter(random, [20, 10, 20], 120);
        for mover in [zombie(), golem(), spider()].iter().cycle().take(24) {
            let (from, to) = (somewhere(random, &terrain, mover), somewhere(random, &terrain, mover));
            let request = PathRequest { radius: 1.0, ..PathRequest::new(from, to, *mover) };
            let path = searcher.find(&terrain, &request);
            if path.outcome() == PathOutcome::Complete {
                let asks_every = Some(random.random_range(5..15));
                let trip = Trip { seed, request, speed: 0.15, gravity: Gravity::default(), asks_every };
                results.push(trip.make(&terrain, path));
            }
        }
    }
    all_arrived(&results, seeds.len());
}

#[track_caller]
fn all_arrived(results: &[Result<(), String>], worlds: usize) {
    let failures = Vec::from_iter(results.iter().filter_map(|result| result.clone().err()));
    assert!(failures.is_empty(), "{}\n{} of {} failed", failures.join("\n"), failures.len(), results.len());
    assert!(results.len() > 10 * worlds, "only {} paths were found", results.len());
}

struct Trip {
    seed: u64,
    request: PathRequest,
    speed: f64,
    gravity: Gravity,
    /// A chaser asks again every few ticks, wherever that finds it: in a jump, a fall or half way up a ladder.
    asks_every: Option<u32>,
}

impl Trip {
    fn make(&self, terrain: &Terrain, path: Path) -> Result<(), String> {
        let Self { seed, request, speed, gravity, asks_every } = *self;
        let (mover, mut body) = (request.mover, body(request.mover, request.from));
        let failure = |problem: &str, body: &Body| {
            let Mover { width, height, .. } = mover;
            Err(format!(
                "seed {seed}, {width} x {height}, speed {speed}, {gravity:?}: {problem} at {:.3}",
                body.position
            ))
        };
        let (ticks, mut terrain) = (1000.0 + path.length() * (20.0 + 5.0 / speed), terrain.clone());
        let (mut follower, mut searcher) = (Follower::new(path, &terrain, &body), Searcher::default());
        for tick in 1..ticks as u32 {
            let intent = match follower.steer(&terrain, &body, speed) {
                Steering::Go(intent) => intent,
                Steering::OpenDoor(door) => {
                    let is_open = terrain.block(door).unwrap().is_open();
                    assert!(terrain.set_open(door, !is_open));
                    continue;
                }
                Steering::Arrived if asks_every.is_none() => return Ok(()),
                Steering::Arrived if body.position.distance(request.to) <= request.radius + 0.05 => {
                    return Ok(());
                }
                _ if asks_every.is_none() => break,
                _ => Intent::default(),
            };
            let harm = body.step(&terrain, &gravity, &Intent { cling: mover.crawls, ..intent }, DVec3::ZERO);
            if hurts(harm) {
                return failure(&format!("{harm:?}"), &body);
            }
            if asks_every.is_some_and(|interval| tick % interval == 0) {
                let path = searcher.find(&terrain, &PathRequest { from: body.position, ..request });
                follower = Follower::new(path, &terrain, &body);
            }
        }
        failure("stopped", &body)
    }
}
