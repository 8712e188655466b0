//! Holds the search, with its tiles and regions, to a plain flood fill over the same moves.

use glam::{DVec3, IVec2, IVec3};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::moves::Ground;
use super::{Mover, PathOutcome, PathRequest, find_path};
use crate::{Content, Terrain};

const SIZE: IVec3 = IVec3::new(36, 7, 20);

/// Every place, each with whether it can be reached from the one at `start`.
fn flood(ground: &Ground, start: usize) -> Vec<(DVec3, bool)> {
    let squares = (0..SIZE.x * SIZE.z).map(|n| IVec2::new(n % SIZE.x, n / SIZE.x));
    let places: Vec<_> = squares.flat_map(|square| ground.places(square)).collect();
    let mut reached = vec![false; places.len()];
    let mut pending = vec![start % places.len()];
    reached[pending[0]] = true;
    while let Some(from) = pending.pop().map(|index| places[index]) {
        for (index, to) in places.iter().enumerate() {
            let sideways = (to.feet - from.feet).with_y(0.0).length();
            if reached[index] || sideways > 1.0 {
                continue;
            }
            let walk = ground.walk(from.feet, to.feet).filter(|step| from.rests && step.end == to.feet);
            let straight = sideways == 0.0 || from.feet.y == to.feet.y;
            let moves = [
                walk,
                ground.climb(from.feet, to.feet),
                ground.crawl(from.feet, to.feet).filter(|_| straight),
            ];
            if moves.iter().flatten().any(|step| ground.allows(step, &from.contact, &to.contact)) {
                reached[index] = true;
                pending.push(index);
            }
        }
    }
    places.iter().map(|place| place.feet).zip(reached).collect()
}

#[test]
fn a_flood_fill_agrees_on_what_is_reachable() {
    let content = Content::standard();
    let blocks =
        ["stone", "stone", "stone", "air", "oak_slab", "oak_fence", "water", "lava", "ladder", "oak_door"];
    let walker = Mover::new(0.6, 1.95);
    let spider = Mover { crawls: true, ..Mover::new(1.4, 0.9) };
    let movers = [walker, Mover { opens_doors: true, swims: false, ..walker }, Mover::new(1.4, 2.7), spider];
    let mut tally = [0; 2];
    for (seed, mover) in (0..24).zip(movers.iter().cycle()) {
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let mut terrain = Terrain::flat(&content, SIZE).unwrap();
        for _ in 0..150 {
            let from = IVec3::from([SIZE.x, 3, SIZE.z].map(|side| random.random_range(0..side)));
            let to = from + IVec3::from([3, 5, 3].map(|most| random.random_range(0..most)));
            let block = terrain.block_id(&content, blocks.choose(&mut random).unwrap()).unwrap();
            terrain.fill(from, to.min(SIZE - 1), block).unwrap();
        }
        let ground = Ground::new(&terrain, mover);
        let start = random.random_range(0..1000);
        let places = flood(&ground, start);
        let from = places[start % places.len()].0;
        for &(to, _) in places.sample(&mut random, 60) {
            let request = PathRequest::new(from, to, *mover);
            let goal = super::ends::Goal::new(&ground, &request);
            let expected = places.iter().any(|&(feet, reached)| reached && goal.is_met_at(&ground, feet));
            let found = find_path(&terrain, &request).outcome() == PathOutcome::Complete;
            assert_eq!(found, expected, "seed {seed}, from {from} to {to}");
            tally[usize::from(found)] += 1;
        }
    }
    assert!(tally.iter().all(|&count| count > 200), "{tally:?}");
}
