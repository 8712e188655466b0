//! What a search finds.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Shortest octile distances from cell 0, by relaxing every step until nothing changes.
fn octile_distances(side: i32, free: impl Fn(i32, i32) -> bool) -> Vec<f64> {
    let mut distances = vec![f64::INFINITY; (side * side) as usize];
    distances[0] = 0.0;
    let free = |x, z| (0..side).contains(&x) && (0..side).contains(&z) && free(x, z);
    loop {
        let before = distances.clone();
        for (cell, way) in (0..side * side).flat_map(|cell| (0..9).map(move |way| (cell, way))) {
            let (x, z, dx, dz) = (cell % side, cell / side, way % 3 - 1, way / 3 - 1);
            if free(x, z) && free(x + dx, z) && free(x, z + dz) && free(x + dx, z + dz) {
                let through = distances[cell as usize] + f64::from(dx * dx + dz * dz).sqrt();
                let next = &mut distances[(cell + dz * side + dx) as usize];
                *next = next.min(through);
            }
        }
        if before == distances {
            return distances;
        }
    }
}

#[test]
fn lengths_on_flat_maps_are_optimal() {
    const SIDE: i32 = 50;
    let mut searcher = Searcher::default();
    for (seed, density) in (0..).zip([0.0, 0.02, 0.1, 0.25, 0.33]) {
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let walls: Vec<_> =
            (0..SIDE * SIDE).map(|cell| cell > 2 * SIDE && random.random_bool(density)).collect();
        let mut terrain = world([SIDE, 4, SIDE], &[]);
        for cell in (0..SIDE * SIDE).filter(|&cell| walls[cell as usize]) {
            fill(&mut terrain, ([cell % SIDE, 1, cell / SIDE], [cell % SIDE, 3, cell / SIDE], "stone"));
        }
        let distances = octile_distances(SIDE, |x, z| !walls[(z * SIDE + x) as usize]);
        for (cell, expected) in (0..).zip(distances).step_by(7) {
            let goal = at(f64::from(cell % SIDE) + 0.5, 1.0, f64::from(cell / SIDE) + 0.5);
            let path = searcher.find(&terrain, &PathRequest::new(at(0.5, 1.0, 0.5), goal, zombie()));
            assert_eq!(path.outcome() == PathOutcome::Complete, expected.is_finite(), "{goal}");
            assert!(expected.is_infinite() || (path.length() - expected).abs() < 1e-6, "{goal}");
        }
    }
}

#[test]
fn the_four_outcomes_are_told_apart() {
    let terrain = world([30, 8, 9], &[([20, 1, 0], [20, 3, 8], "glass")]);
    let (start, beyond) = (at(1.5, 1.0, 4.5), at(25.5, 1.0, 4.5));
    let find = |request: PathRequest| {
        let path = find_path(&terrain, &request);
        (path.outcome(), path.end())
    };
    let at_wall = at(19.5, 1.0, 4.5);
    assert_eq!(find(PathRequest::new(start, at_wall, zombie())), (PathOutcome::Complete, Some(at_wall)));
    assert_eq!(find(PathRequest::new(start, beyond, zombie())), (PathOutcome::Partial, Some(at_wall)));
    assert_eq!(find(PathRequest::new(at_wall, beyond, zombie())), (PathOutcome::Impossible, None));
    let (outcome, end) = find(PathRequest { max_nodes: 6, ..PathRequest::new(start, at_wall, zombie()) });
    assert_eq!(outcome, PathOutcome::BudgetSpent);
    assert!(end.unwrap().x > 3.0);
}

#[test]
fn a_goal_may_be_in_the_air_in_a_block_or_outside() {
    let terrain = world([12, 8, 12], &[([8, 1, 8], [8, 1, 8], "chest"), ([2, 1, 8], [2, 3, 8], "stone")]);
    let find = |to, radius| {
        let path =
            find_path(&terrain, &PathRequest { radius, ..PathRequest::new(at(1.5, 1.0, 1.5), to, zombie()) });
        (path.outcome(), path.end().unwrap())
    };
    assert_eq!(find(at(5.2, 2.2, 5.9), 0.0), (PathOutcome::Complete, at(5.2, 1.0, 5.9)));
    assert_eq!(find(at(8.5, 1.0, 8.5), 1.5).0, PathOutcome::Complete);
    assert_eq!(find(at(2.5, 1.5, 8.5), 1.5).0, PathOutcome::Complete);
    assert_eq!(find(at(2.5, 1.0, 8.5), 0.0).0, PathOutcome::Partial);
    assert_eq!(find(at(500.0, 1.0, 1.5), 0.0), (PathOutcome::Partial, at(11.5, 1.0, 1.5)));
}

#[test]
fn costs_choose_between_routes() {
    let terrain = world([12, 8, 12], &[([5, 0, 0], [5, 0, 8], "water")]);
    let wades = |water| {
        let mover = Mover { costs: Costs { water, ..Costs::default() }, ..zombie() };
        arrives(&terrain, mover, at(1.5, 1.0, 1.5), at(9.5, 1.0, 1.5)).iter().any(|point| point.y < 1.0)
    };
    assert!(wades(0.0) && !wades(50.0));
}

#[test]
fn a_search_sees_an_edit_across_a_chunk_border() {
    let mut terrain = world([32, 8, 3], &[]);
    let (from, to) = (at(2.0, 1.0, 1.0), at(30.0, 1.0, 1.0));
    for x in 12..20 {
        fill(&mut terrain, ([x, 1, 0], [x, 7, 2], "stone"));
        cannot_reach(&terrain, golem(), from, to);
        fill(&mut terrain, ([x, 1, 0], [x, 7, 2], "air"));
        assert_eq!(outcome(&terrain, golem(), from, to), PathOutcome::Complete);
    }
}
