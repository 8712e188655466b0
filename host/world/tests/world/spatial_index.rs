//! Finding the bodies near a point.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};

use crate::support::*;

#[test]
fn the_index_agrees_with_looking_at_every_body() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let mut point = || (DVec3::from(random.random::<[f64; 3]>()) * at(80.0, 4.0, 80.0) - 40.0).round();
    let bodies: Vec<_> = (0..500).map(|_| body(zombie(), point())).collect();
    let mut index = SpatialIndex::new(4.0);
    index.rebuild((0..).zip(&bodies));
    for radius in [0.0, 3.0, 10.0, 30.0, f64::INFINITY].into_iter().cycle().take(100) {
        let centre = point();
        let all = bodies.iter().map(|body| body.position.distance_squared(centre)).zip(0..);
        let expected: Vec<(f64, u32)> = all.filter(|entry| entry.0 <= radius * radius).collect();
        let mut found = Vec::new();
        index.for_each_within(centre, radius, |id, squared| found.push((squared, id)));
        found.sort_by_key(|entry| entry.1);
        assert_eq!(found, expected);
        let nearest = expected.iter().filter(|entry| entry.1 % 2 == 1).min_by(|a, b| a.0.total_cmp(&b.0));
        assert_eq!(index.nearest(centre, radius, |id| id % 2 == 1), nearest.map(|entry| entry.1));
    }
}

#[test]
fn bodies_that_are_far_apart_take_little_work_to_find() {
    let bodies: Vec<_> = (-28..28).map(|n| body(zombie(), at(f64::from(n << 20), 0.0, 0.0))).collect();
    let mut index = SpatialIndex::new(2.0);
    index.rebuild((0..).zip(&bodies));
    for (id, body) in (0..).zip(&bodies) {
        assert_eq!(index.nearest(body.position + 0.1, 1.0, |_| true), Some(id));
        assert!(index.work_within(body.position, 1.0) < 16);
    }
}
