//! Checks that a path which is found can be walked.
//!
//! For each build or region file, and each body, it takes seeded pairs of places to stand, searches between them, and walks each
//! complete path with the real physics. It fails if under 99% of them reach the end unharmed.
//!
//! Usage: `walk_builds [--pairs N] FILE...`

use std::error::Error;
use std::process::ExitCode;

use mobwright_world::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

const REQUIRED_SHARE: f64 = 0.99;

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

fn run(arguments: &[String]) -> Result<bool, Box<dyn Error>> {
    let (pairs, files) = match arguments {
        [flag, count, files @ ..] if flag == "--pairs" => {
            (count.parse().map_err(|e| format!("--pairs: {e}"))?, files)
        }
        files => (200, files),
    };
    if files.is_empty() || pairs == 0 {
        return Err("usage: walk_builds [--pairs N] FILE...".into());
    }
    let content = Content::standard();
    let mut passed = true;
    println!("{:<32}{:<12}{:>18}{:>20}", "build", "body", "had a path", "walked unharmed");
    for file in files {
        let bytes = std::fs::read(file).map_err(|error| format!("{file}: {error}"))?;
        let name = file.rsplit(std::path::is_separator).next().unwrap_or(file);
        let terrain = read(&content, name, &bytes).map_err(|error| format!("{file}: {error}"))?;
        for kind_name in ["zombie", "spider", "iron_golem"] {
            let kind = content.kind(content.kind_id(kind_name)?);
            let mover = Mover { crawls: kind_name == "spider", ..Mover::new(kind.width, kind.height) };
            let (found, walked) = try_pairs(&terrain, mover, kind.speed, pairs);
            println!("{name:<32}{kind_name:<12}{:>18}{:>20}", share(found, pairs), share(walked, found));
            passed &= f64::from(walked) >= REQUIRED_SHARE * f64::from(found);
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

fn share(part: u32, whole: u32) -> String {
    match whole {
        0 => "none".to_owned(),
        _ => format!("{part}/{whole} {:5.1}%", 100.0 * f64::from(part) / f64::from(whole)),
    }
}

/// How many pairs have a complete path, and how many of those are walked.
fn try_pairs(terrain: &Terrain, mover: Mover, speed: f64, pairs: u32) -> (u32, u32) {
    let spots = standing_spots(terrain, &mover);
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let mut searcher = Searcher::default();
    let (mut found, mut walked) = (0, 0);
    for _ in 0..pairs {
        let Some((&from, &to)) = spots.choose(&mut random).zip(spots.choose(&mut random)) else { break };
        let path = searcher.find(terrain, &PathRequest::new(from, to, mover));
        if path.outcome() == PathOutcome::Complete {
            found += 1;
            match walk(terrain, mover, speed, from, path) {
                Ok(()) => walked += 1,
                Err(problem) => eprintln!("from {from} to {to}: {problem}"),
            }
        }
    }
    (found, walked)
}

/// Every cell where the body can stand: at its centre or, if the body is wider than a block, at its corner.
fn standing_spots(terrain: &Terrain, mover: &Mover) -> Vec<DVec3> {
    let mut columns: Vec<_> = (terrain.loaded_chunks().into_iter())
        .flat_map(|key| (0..256).map(move |index| key * 16 + IVec2::new(index % 16, index / 16)))
        .collect();
    columns.sort_by_key(|column| (column.y, column.x));
    let offsets: &[f64] = if mover.width > 1.0 { &[0.5, 0.0] } else { &[0.5] };
    let mut spots = Vec::new();
    for IVec2 { x, y: z } in columns {
        let Some((top, _)) = terrain.top(x, z) else { continue };
        let filled =
            |y| terrain.block(IVec3::new(x, y, z)).is_some_and(|it| it.is_solid() && !it.opens_by_hand());
        // Most of a world is rock, and is not worth a try. A fence's top is in the cell above it.
        let heights = (terrain.heights().start + 1..top + 2).filter(|&y| !(filled(y) && filled(y + 1)));
        spots.extend(heights.filter_map(|y| {
            let near = |offset: &f64| IVec3::new(x, y, z).as_dvec3() + DVec3::new(*offset, 0.49, *offset);
            let mut found = offsets.iter().filter_map(|offset| terrain.standing_spot(mover, near(offset), 1));
            found.find(|spot| spot.y.floor() == f64::from(y))
        }));
    }
    spots
}

fn walk(terrain: &Terrain, mover: Mover, speed: f64, from: DVec3, path: Path) -> Result<(), String> {
    let end = path.end().unwrap_or(from);
    let ticks = 100.0 + 3.0 * path.length() / speed;
    let mut body = Body::new(from, mover.width, mover.height);
    let mut follower = Follower::new(path, terrain, &body);
    for _ in 0..ticks as u32 {
        match follower.steer(terrain, &body, speed) {
            Steering::Go(intent) => {
                let harm = body.step(
                    terrain,
                    &Gravity::default(),
                    &Intent { cling: mover.crawls, ..intent },
                    DVec3::ZERO,
                );
                if harm.fall > 3.0 || harm.lava || harm.fire || harm.cactus {
                    return Err(format!("{harm:?} at {}", body.position));
                }
            }
            Steering::Arrived if body.position.distance(end) < 0.1 => return Ok(()),
            _ => break,
        }
    }
    Err(format!("stopped at {}, short of {:?}", body.position, follower.points().next()))
}
