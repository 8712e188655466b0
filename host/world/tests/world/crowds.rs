//! Bodies push each other apart.

use mobwright_world::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

fn crowd_of(bodies: &[Body]) -> Crowd {
    let mut crowd = Crowd::default();
    crowd.rebuild((0..).zip(bodies));
    crowd
}

/// Bodies of some widths at two levels, on a square whose side is `side`. A crowd knows their places exactly.
fn scattered(random: &mut Pcg64, corner: DVec3, side: f64, widths: &[f64]) -> Vec<Body> {
    let mut one = || {
        let y = *[1.0, 2.5, 3.0].choose(random).unwrap();
        let place = at(random.random_range(0.0..side), y, random.random_range(0.0..side));
        Body::new(corner + (place * 64.0).round() / 64.0, *widths.choose(random).unwrap(), 1.95)
    };
    let mut bodies: Vec<_> = (0..700).map(|_| one()).collect();
    // Two on one spot would part in any direction.
    let mut spots = std::collections::HashSet::new();
    bodies.retain(|body| spots.insert([body.position.x, body.position.z].map(f64::to_bits)));
    bodies
}

#[test]
fn pushes_are_those_of_every_pair_wherever_the_crowd_is() {
    let random = &mut Pcg64::seed_from_u64(1);
    let mut pushed = 0;
    for corner in [at(-10.0, 0.0, -10.0), at(29_999_900.0, 2000.0, -29_999_900.0)] {
        for (side, widths) in [(16.0, &[0.6][..]), (25.0, &[0.1, 0.6, 0.9]), (60.0, &[0.6, 1.0, 1.4, 4.0])] {
            let bodies = scattered(random, corner, side, widths);
            let crowd = crowd_of(&bodies);
            for (slot, body) in (0..).zip(&bodies) {
                let overlaps = bodies
                    .iter()
                    .filter(|other| (body.position.y - other.position.y).abs() < 1.95)
                    .map(|other| {
                        let offset = (body.position - other.position).with_y(0.0);
                        offset.normalize_or_zero()
                            * ((body.width + other.width) / 2.0 - offset.length()).max(0.0)
                    });
                let expected = (overlaps.sum::<DVec3>() / 4.0).clamp_length_max(0.1);
                assert!(crowd.push(slot).distance(expected) < 1e-4, "{} for {expected}", crowd.push(slot));
                pushed += usize::from(expected != DVec3::ZERO);
            }
        }
    }
    assert!(pushed > 3000, "{pushed}");
}

#[test]
fn a_walker_slides_round_to_the_side_that_it_is_on() {
    let walker = Body { velocity: DVec3::X * 0.12, ..body(zombie(), at(0.0, 1.0, 0.0)) };
    let crowd = crowd_of(&[walker, body(zombie(), at(0.25, 1.0, 0.1875))]);
    assert!(crowd.push(0).distance(at(-0.8, 0.0, -1.4).normalize() * 0.1) < 1e-4, "{}", crowd.push(0));
    assert!(crowd.push(1).distance(at(0.8, 0.0, 0.6) * (0.6 - 0.3125) / 4.0) < 1e-4, "{}", crowd.push(1));
}

#[test]
fn slots_may_be_empty_and_in_any_order() {
    let [a, b, lost] = [0.0, 0.5, f64::NAN].map(|x| body(zombie(), at(x, 0.0, 0.0)));
    let mut crowd = crowd_of(&[a; 20]);
    crowd.rebuild([(9, &b), (5, &lost), (2, &a)].into_iter());
    let pushes = [0, 2, 5, 9, 15, u32::MAX].map(|slot| (crowd.push(slot).x * 1000.0).round());
    assert_eq!(pushes, [0.0, -25.0, 0.0, 25.0, 0.0, 0.0]);
    Crowd::default().for_each_within(DVec3::ZERO, 1.0, |slot| panic!("{slot}"));
}

#[test]
fn wild_places_give_sane_pushes() {
    let wild = [f64::MAX, f64::MIN, 1e300, 3e9, 1e-300, 0.0];
    let places = wild.into_iter().flat_map(|x| wild.map(|z| at(x, z, z)));
    let bodies: Vec<_> = places
        .flat_map(|it| [0.6, 4.0].map(|width| Body { velocity: it, ..Body::new(it, width, 1.0) }))
        .collect();
    let crowd = crowd_of(&bodies);
    for (slot, body) in (0..).zip(&bodies) {
        assert!(crowd.push(slot).length() < 0.1001);
        let mut found = false;
        crowd.for_each_within(body.position, 0.0, |other| found |= other == slot);
        assert!(found);
    }
}

#[test]
fn a_query_finds_each_near_body_once() {
    let random = &mut Pcg64::seed_from_u64(2);
    let bodies = scattered(random, at(-30.0, 0.03, -30.0), 60.0, &[0.6, 1.4]);
    let crowd = crowd_of(&bodies);
    for (centre, radius) in bodies.iter().zip([0.0, 1.0, 2.5, 4.0, 30.0, f64::INFINITY].into_iter().cycle()) {
        let mut visits = vec![0; bodies.len()];
        crowd.for_each_within(centre.position, radius, |slot| visits[slot as usize] += 1);
        for (body, visits) in bodies.iter().zip(visits) {
            let beyond = body.position.distance(centre.position) - radius;
            assert!((i32::from(beyond <= 0.0)..=i32::from(beyond <= 0.25)).contains(&visits));
        }
    }
}

/// Some bodies that started on one spot, after some ticks.
fn heap(count: usize, ticks: u32) -> Vec<Body> {
    let terrain = world([80, 8, 80], &[]);
    let mut bodies = vec![body(zombie(), at(40.5, 1.0, 40.5)); count];
    for _ in 0..ticks {
        let crowd = crowd_of(&bodies);
        for (slot, body) in (0..).zip(&mut bodies) {
            body.step(&terrain, &Gravity::default(), &Intent::default(), crowd.push(slot));
        }
    }
    bodies
}

#[test]
fn bodies_on_one_spot_part() {
    let (bodies, mut index) = (heap(100, 300), SpatialIndex::new(2.0));
    index.rebuild((0..).zip(&bodies));
    for (id, body) in (0..).zip(&bodies) {
        assert_eq!(index.nearest(body.position, 0.45, |other| other != id), None);
    }
}

#[test]
fn a_heap_too_dense_for_every_pair_still_spreads_evenly() {
    let offsets: Vec<_> = heap(5000, 100).iter().map(|body| body.position - at(40.5, 1.0, 40.5)).collect();
    let drift = offsets.iter().sum::<DVec3>().length() / 5000.0;
    let spread = offsets.iter().map(|offset| offset.length()).sum::<f64>() / 5000.0;
    assert!(drift < 0.5 && spread > 2.5, "drift {drift}, spread {spread}");
}
