//! Ways to step a body that flies or swims, and to pilot it along a path.

use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::clutter::worlds;
use crate::support::*;

pub fn mover(locomotion: Locomotion, width: f64, height: f64) -> Mover {
    Mover { locomotion, ..Mover::new(width, height) }
}

/// A body that knows whether it starts in water.
pub fn placed(terrain: &Terrain, mover: Mover, at: DVec3) -> Body {
    let mut body = body(mover, at);
    body.place(terrain, at, false, false);
    body
}

pub fn step(terrain: &Terrain, mover: Mover, body: &mut Body, walk: DVec3, push: DVec3) -> Harm {
    body.travel(terrain, &Gravity::default(), mover.locomotion, &Intent { walk, ..Intent::default() }, push)
}

/// Follows a path to its end, unharmed, and gives the body after each tick.
pub fn travel(
    terrain: &mut Terrain,
    mover: Mover,
    mut body: Body,
    path: Path,
    speed: f64,
    mut push: impl FnMut() -> DVec3,
) -> Result<Vec<Body>, String> {
    let ticks = 200.0 + path.length() * (20.0 + 3.0 / speed);
    let (end, mut was_pushed) = (path.end().unwrap_or(body.position), false);
    let (mut pilot, mut track) = (Pilot::new(path, terrain, &body), vec![body]);
    for _ in 0..ticks as u32 {
        match pilot.steer(terrain, &body, speed) {
            Steering::Go(intent) => {
                let push = push();
                was_pushed |= push != DVec3::ZERO;
                let harm = body.travel(terrain, &Gravity::default(), mover.locomotion, &intent, push);
                if hurts(harm) {
                    return Err(format!("{harm:?} at {}", body.position));
                }
                track.push(body);
            }
            Steering::OpenDoor(door) => assert!(terrain.set_open(door, true)),
            Steering::Arrived => return Ok(track),
            // A shove can put it where no straight line leads back to the path.
            Steering::Broken if was_pushed => {
                pilot = Pilot::new(path_between(terrain, mover, body.position, end), terrain, &body);
                was_pushed = pilot.outcome() != PathOutcome::Complete;
                if was_pushed {
                    break;
                }
            }
            Steering::Broken => break,
        }
    }
    Err(format!("stopped at {:.3}, short of {:?}", body.position, pilot.points().next()))
}

/// Asserts that a complete path is found and followed, slowly and fast. Gives the slow track.
#[track_caller]
pub fn gets_there(terrain: &Terrain, mover: Mover, from: DVec3, to: DVec3) -> Vec<Body> {
    let path = path_between(terrain, mover, from, to);
    assert_eq!(path.outcome(), PathOutcome::Complete);
    let [_, _, slow] = [0.9, 0.3, 0.1].map(|speed| {
        let body = placed(terrain, mover, from);
        let track = travel(&mut terrain.clone(), mover, body, path.clone(), speed, DVec3::default).unwrap();
        let end = track.last().unwrap().position;
        assert!(end.distance(to) < 0.05, "ended at {end} at speed {speed}");
        track
    });
    slow
}

/// The answer of a navigator that is saved and loaded after each run, and the work that it took.
pub fn navigated(terrain: &Terrain, request: PathRequest, budget: u32) -> (Path, u32) {
    let (mut navigator, mut answer, mut work) = (Navigator::default(), None, 0);
    navigator.request(0, request);
    loop {
        work += navigator.run(terrain, budget, &Workers::default(), |_, path| answer = Some(path));
        if let Some(path) = answer {
            return (path, work);
        }
        navigator = reloaded(&navigator);
    }
}

/// In worlds full of awkward blocks, every complete path is followed to its end, and with `jostled` through pushes.
pub fn found_means_travelled(movers: &[Mover], make: impl Fn(&mut Pcg64) -> Terrain, jostled: bool) {
    // The rare cases: a swim over a rim and down, a shove into a nook, a swim over a hole in the water, and a jump
    // from the edge of a slot that is just as wide as the body.
    let seeds = worlds(30, &[121, 1063, 1246, 139, 528]);
    let (mut found, mut failures, mut searcher) = (0, Vec::new(), Searcher::default());
    for &seed in &seeds {
        let random = &mut Pcg64::seed_from_u64(seed);
        let terrain = make(random);
        for &mover in movers.iter().cycle().take(40) {
            let mut spots = (0..2000).filter_map(|_| {
                terrain.resting_spot(
                    &mover,
                    DVec3::from(random.random::<[f64; 3]>()) * terrain.size().as_dvec3(),
                    2,
                )
            });
            let (Some(from), Some(to)) = (spots.next(), spots.next()) else { continue };
            let path = searcher.find(&terrain, &PathRequest::new(from, to, mover));
            let speed = *[0.05, 0.2, 0.45, 1.0].choose(random).unwrap();
            // An amphibious body takes a walker's path, which starts on the floor of its cell even if that is magma.
            let starts_in_harm = mover.locomotion == Locomotion::Amphibious
                && terrain.hurts(&body(mover, from.with_y(from.y.floor())));
            if path.outcome() != PathOutcome::Complete || starts_in_harm {
                continue;
            }
            found += 1;
            let shove = at(random.random_range(-0.1..0.1), 0.0, random.random_range(-0.1..0.1));
            let push = || if jostled && random.random_ratio(1, 4) { shove } else { DVec3::ZERO };
            let strays = |body: &Body| match mover.locomotion {
                Locomotion::Amphibious => false,
                other => body.in_water != (other == Locomotion::Swim),
            };
            let problem =
                match travel(&mut terrain.clone(), mover, placed(&terrain, mover, from), path, speed, push) {
                    Ok(track) => {
                        track.iter().find(|body| strays(body)).map(|it| format!("strayed to {}", it.position))
                    }
                    Err(problem) => Some(problem),
                };
            failures
                .extend(problem.map(|it| {
                    format!("seed {seed}, width {}, {from} to {to} at {speed}: {it}", mover.width)
                }));
        }
    }
    assert!(found > 20 * seeds.len(), "only {found} paths were found");
    assert!(failures.is_empty(), "{}\n{} of {found} failed", failures.join("\n"), failures.len());
}
