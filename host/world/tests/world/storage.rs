//! Stored values read back exactly, and altered ones do no harm.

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
    assert_eq!(reloaded(&*CONTENT).kind_id("cow"), CONTENT.kind_id("cow"));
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
fn wild_numbers_are_harmless() {
    let random = &mut Pcg64::seed_from_u64(1);
    let terrain = cluttered(random, [12, 6, 12], 20);
    let wild = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1e18, 3e9, -0.0, 1e-300];
    for _ in 0..1500 {
        let mut number = || {
            if random.random_bool(0.15) {
                *wild.choose(random).unwrap()
            } else {
                random.random_range(0.0..6.0)
            }
        };
        let [from, to, walk] = [(); 3].map(|()| at(number(), number(), number()));
        let costs = Costs { water: number(), hazard: Some(number()), ..Costs::default() };
        let mover = Mover {
            width: number().floor(),
            height: number().floor(),
            max_drop: u32::MAX,
            costs,
            ..spider()
        };
        let request = PathRequest { radius: number(), ..PathRequest::new(from, to, mover) };
        let mut body = body(mover, from);
        let mut navigator = Navigator::default();
        navigator.request(0, request);
        navigator.run(&terrain, 9999, &Workers::default(), |_, path| {
            Follower::new(path, &terrain, &body).steer(&terrain, &body, walk.x);
        });
        assert_eq!(navigator.waiting(), 0);
        body.step(
            &terrain,
            &Gravity::default(),
            &Intent { walk, look: Some(to), cling: true, ..Intent::default() },
            to,
        );
        assert!(terrain.contains(body.position) && body.facing.is_normalized());
        assert!(terrain.light(from, u32::MAX) <= 15);
        assert!(terrain.first_solid(from, to).is_none_or(|fraction| (0.0..=1.0).contains(&fraction)));
        assert!(terrain.standing_spot(&mover, from, i32::MAX).is_none_or(|spot| terrain.contains(spot)));
        assert!(
            terrain
                .nearest_block(from, number(), Block::is_solid)
                .is_none_or(|at| terrain.block(at).is_some())
        );
    }
}
