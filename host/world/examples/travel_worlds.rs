//! Checks that a path which is found in a real world can be travelled.
//!
//! For each world, and for each kind of body, it searches between seeded pairs of nearby places
//! until it has enough complete paths, and follows each with the real physics. It fails if under 99.9% of them reach
//! the end unharmed. A flyer that gets wet, or a swimmer that leaves the water, has failed too.
//!
//! Usage: `travel_worlds [--paths N] [--kinds A,B] FILE...`, where a file is a region or a build. The kinds are a
//! walker, a spider, a flyer and a swimmer unless others are named.

use std::error::Error;
use std::process::ExitCode;

use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const REQUIRED_SHARE: f64 = 0.999;
/// How far apart the ends of a path may be, sideways and in height.
const SPREAD: DVec3 = DVec3::new(24.0, 8.0, 24.0);
/// Places for a flyer are picked up to this far above the top of a column.
const HEADROOM: i32 = 8;
/// A search that needs more is left out, so that a few far detours do not take most of the time.
const MOST_NODES: u32 = 50_000;
/// Tries for each path that is wanted, so that a world with no place for a body comes to an end.
const TRIES: u32 = 20_000;

fn main() -> ExitCode {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(mut files: &[String]) -> Result<bool, Box<dyn Error>> {
    let (mut wanted, mut kinds) = (200, "zombie,spider,bat,cod");
    while let [flag, value, rest @ ..] = files {
        match flag.as_str() {
            "--paths" => wanted = value.parse().map_err(|error| format!("--paths: {error}"))?,
            "--kinds" => kinds = value,
            _ => break,
        }
        files = rest;
    }
    if files.is_empty() || wanted == 0 {
        return Err("usage: travel_worlds [--paths N] [--kinds A,B] FILE...".into());
    }
    let content = Content::standard();
    let mut passed = true;
    println!("{:<32}{:<12}{:>10}{:>10}{:>22}", "world", "body", "searches", "paths", "travelled unharmed");
    for file in files {
        let bytes = std::fs::read(file).map_err(|error| format!("{file}: {error}"))?;
        let name = file.rsplit(std::path::is_separator).next().unwrap_or(file);
        let terrain = read(&content, name, &bytes).map_err(|error| format!("{file}: {error}"))?;
        for kind_name in kinds.split(',') {
            let kind = content.kind(content.kind_id(kind_name)?);
            let mover =
                Mover { crawls: kind_name == "spider", ..Mover::of_kind(kind, kind.width, kind.height) };
            let [searches, paths, travelled] = try_paths(&terrain, mover, kind.speed, wanted);
            let share = f64::from(travelled) / f64::from(paths.max(1));
            println!(
                "{name:<32}{kind_name:<12}{searches:>10}{paths:>10}{travelled:>13}{:>8.2}%",
                100.0 * share
            );
            passed &= paths == wanted && share >= REQUIRED_SHARE;
        }
    }
    Ok(passed)
}

fn read(content: &Content, name: &str, bytes: &[u8]) -> Result<Terrain, BuildError> {
    if !RegionFile::is_region(bytes) {
        return Ok(read_build(content, bytes)?.terrain);
    }
    let mut reader = SavedWorldReader::new(content);
    reader.read(RegionFile::new(name, bytes))?;
    Ok(reader.finish()?.terrain)
}

/// How many searches were made, how many found a complete path, and how many of those were travelled.
fn try_paths(terrain: &Terrain, mover: Mover, speed: f64, wanted: u32) -> [u32; 3] {
    let (random, chunks) = (&mut Pcg64::seed_from_u64(1), terrain.loaded_chunks());
    let (mut searcher, [mut searches, mut paths, mut travelled]) = (Searcher::default(), [0; 3]);
    for _ in 0..wanted.saturating_mul(TRIES) {
        let Some((from, to)) = pick_pair(terrain, &chunks, &mover, random) else { continue };
        let request = PathRequest { max_nodes: MOST_NODES, ..PathRequest::new(from, to, mover) };
        let path = searcher.find(terrain, &request);
        searches += 1;
        if path.outcome() == PathOutcome::Complete {
            paths += 1;
            match travel(terrain, mover, speed, from, path) {
                Ok(()) => travelled += 1,
                Err(problem) => eprintln!("{:?} from {from} to {to}: {problem}", mover.locomotion),
            }
        }
        if paths == wanted {
            break;
        }
    }
    [searches, paths, travelled]
}

/// A place anywhere, caves included, and another near it.
fn pick_pair(
    terrain: &Terrain,
    chunks: &[IVec2],
    mover: &Mover,
    random: &mut Pcg64,
) -> Option<(DVec3, DVec3)> {
    let corner = chunks.choose(random)? * 16;
    let [x, z] = corner.to_array().map(|low| f64::from(low) + random.random_range(0.0..16.0));
    let (top, _) = terrain.top(x.floor() as i32, z.floor() as i32)?;
    let y = random.random_range(f64::from(terrain.heights().start)..f64::from(top + HEADROOM));
    let from = terrain.resting_spot(mover, DVec3::new(x, y, z), 2)?;
    let near = |_| from + (DVec3::from(random.random::<[f64; 3]>()) * 2.0 - 1.0) * SPREAD;
    let to = (0..64).map(near).find_map(|near| terrain.resting_spot(mover, near, 2))?;
    Some((from, to))
}

fn travel(terrain: &Terrain, mover: Mover, speed: f64, from: DVec3, path: Path) -> Result<(), String> {
    let end = path.end().unwrap_or(from);
    let ticks = 200.0 + 8.0 * path.length() / speed;
    let mut body = Body::new(from, mover.width, mover.height);
    body.place(terrain, from, false, false);
    let mut pilot = Pilot::new(path, terrain, &body);
    for _ in 0..ticks as u32 {
        match pilot.steer(terrain, &body, speed) {
            Steering::Go(intent) => {
                let intent = Intent { cling: mover.crawls, ..intent };
                let harm = body.travel(terrain, &Gravity::default(), mover.locomotion, &intent, DVec3::ZERO);
                if harm.fall > 3.0 || (Harm { fall: 0.0, ..harm }) != Harm::default() {
                    return Err(format!("{harm:?} at {}", body.position));
                }
                if mover.locomotion == if body.in_water { Locomotion::Fly } else { Locomotion::Swim } {
                    return Err(format!("out of its air or water at {}", body.position));
                }
            }
            Steering::Arrived if body.position.distance(end) < 0.1 => return Ok(()),
            _ => break,
        }
    }
    Err(format!("stopped at {}, short of {:?}", body.position, pilot.points().next()))
}
