//! NaN, infinity and huge numbers cause no panic, and put nothing outside the world.

use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::clutter::cluttered;
use crate::piloting::{mover, step};
use crate::support::*;

#[test]
fn they_do_no_harm_to_a_walker_or_to_a_query() {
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

#[test]
fn they_do_no_harm_to_a_flyer_or_a_swimmer() {
    let terrain = world([20, 16, 12], &[([10, 1, 0], [10, 15, 11], "stone")]);
    let wild = [f64::NAN, f64::INFINITY, -1e300, -3.0, 0.0, 4.5, 1e9];
    let random = &mut Pcg64::seed_from_u64(1);
    for locomotion in [Locomotion::Fly, Locomotion::Swim, Locomotion::Amphibious].repeat(300) {
        let mut number = || if random.random() { 4.5 } else { *wild.choose(random).unwrap() };
        let [from, to, walk] = [(); 3].map(|()| at(number(), number(), number()));
        let mover = mover(locomotion, number(), number());
        let path =
            find_path(&terrain, &PathRequest { radius: number(), ..PathRequest::new(from, to, mover) });
        assert!(path.points().all(|point| terrain.contains(point)));
        let mut body = body(mover, to);
        Pilot::new(path, &terrain, &body).steer(&terrain, &body, number());
        step(&terrain, mover, &mut body, walk, from);
        assert!(terrain.contains(body.position));
        assert!(terrain.resting_spot(&mover, from, i32::MAX).is_none_or(|spot| terrain.contains(spot)));
        assert!(terrain.room_at(&mover, from, number()).is_none_or(|room| room.start() <= room.end()));
    }
}
