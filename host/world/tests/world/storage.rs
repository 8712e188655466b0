//! Stored values read back exactly, and altered ones do no harm.

use mobwright_world::stored::v2;
use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::clutter::{cluttered, somewhere};
use crate::support::*;

type Saved = (Terrain, Navigator, Follower, Body);

fn in_mid_walk(random: &mut Pcg64) -> Saved {
    let mut terrain = cluttered(random, [18, 6, 10], 12);
    terrain.set_container(IVec3::ONE, vec![("bread".to_owned(), 1)]).unwrap();
    let body = body(spider(), somewhere(random, &terrain, &spider()));
    let request = PathRequest::new(body.position, somewhere(random, &terrain, &spider()), spider());
    let mut navigator = Navigator::default();
    navigator.request(1, PathRequest { to: at(9.0, 5.9, 50.0), ..request });
    navigator.run(&terrain, 20, &Workers::default(), |_, _| {});
    let follower = Follower::new(find_path(&terrain, &request), &terrain, &body);
    (terrain, navigator, follower, body)
}

/// Uses every part for a few ticks, and gives the bytes of the result.
fn play((mut terrain, mut navigator, mut follower, mut body): Saved) -> Vec<u8> {
    for _ in 0..4 {
        navigator.run(&terrain, 50, &Workers::default(), |_, path| {
            follower = Follower::new(path, &terrain, &body)
        });
        let intent = match follower.steer(&terrain, &body, 0.2) {
            Steering::Go(intent) => intent,
            _ => Intent::default(),
        };
        let mut crowd = Crowd::default();
        crowd.rebuild([(0, &body), (1, &body)].into_iter());
        body.step(&terrain, &Gravity::default(), &intent, crowd.push(0));
        assert!(terrain.contains(body.position));
        terrain.set_block(IVec3::ZERO, BlockId::AIR).unwrap();
    }
    let senses = (terrain.light(body.position, 0), terrain.can_see(body.eye(), DVec3::ONE));
    postcard::to_stdvec(&(terrain, navigator, follower, body, senses)).unwrap()
}

#[test]
fn a_reloaded_world_goes_on_the_same() {
    for seed in 0..20 {
        let saved = in_mid_walk(&mut Pcg64::seed_from_u64(seed));
        assert_eq!(play(reloaded(&saved)), play(saved));
    }
    assert_eq!(reloaded(&*CONTENT).kind_id("cow").unwrap(), CONTENT.kind_id("cow").unwrap());
}

#[test]
fn a_large_flat_world_is_small() {
    let terrain = world([2048, 384, 2048], &[]);
    assert!(postcard::to_stdvec(&terrain).unwrap().len() < 16 * 128 * 128, "16 bytes a chunk");
}

#[test]
fn altered_bytes_are_refused_or_harmless() {
    let random = &mut Pcg64::seed_from_u64(1);
    let saved = in_mid_walk(random);
    let bytes = postcard::to_stdvec(&saved).unwrap();
    let after_terrain = postcard::to_stdvec(&saved.0).unwrap().len();
    let mut accepted = 0;
    for first in [0, after_terrain, after_terrain].into_iter().cycle().take(900) {
        let mut altered = bytes.clone();
        altered[random.random_range(first..bytes.len())] =
            *[0, 1, 0x7f, 0xff, random.random()].choose(random).unwrap();
        if let Ok(saved) = postcard::from_bytes(&altered) {
            play(saved);
            accepted += 1;
        }
    }
    assert!((100..900).contains(&accepted), "{accepted}");
}

#[test]
fn a_corrupt_terrain_is_refused_with_the_reason() {
    let refusal = |spoil: fn(&mut v2::Terrain)| {
        let mut stored = v2::Terrain::from(&world([20, 2, 4], &[]));
        spoil(&mut stored);
        Terrain::try_from(stored).unwrap_err().to_string()
    };
    assert_eq!(refusal(|it| it.chunks.clear()), "the chunks do not match the world's size");
    assert_eq!(refusal(|it| it.palette.clear()), "a block is not in the palette");
    assert_eq!(refusal(|it| it.palette.push(it.palette[0].clone())), "a block state is listed twice");
    assert_eq!(refusal(|it| it.revision = 0), "a chunk is newer than the world");
    assert_eq!(
        refusal(|it| it.chunks[0].stacks[0].1.push([0; 2].into_iter())),
        "a layer of blocks is corrupt"
    );
    assert_eq!(
        refusal(|it| (0..2).for_each(|_| it.chunks[0].stacks[0].1.push([0].into_iter()))),
        "a chunk is taller than the world"
    );
}
