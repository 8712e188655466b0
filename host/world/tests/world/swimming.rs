//! Bodies that swim, and those that walk too.

use mobwright_world::*;
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::clutter::oddly_cluttered;
use crate::piloting::*;
use crate::support::*;

fn fish() -> Mover {
    mover(Locomotion::Swim, 0.4, 0.4)
}

fn frog() -> Mover {
    let frog = mover(Locomotion::Amphibious, 0.5, 0.5);
    Mover { costs: Costs { water: 0.0, ..frog.costs }, ..frog }
}

/// Two pools with a dam between, and a bank round them at y = 6.
fn pools(more: &[Fill]) -> Terrain {
    let mut terrain =
        world([30, 10, 16], &[([0, 1, 0], [29, 5, 15], "stone"), ([1, 1, 1], [16, 5, 14], "water")]);
    [([9, 1, 1], [9, 5, 14], "stone")].iter().chain(more).for_each(|&entry| fill(&mut terrain, entry));
    terrain
}

const WEST: DVec3 = DVec3::new(6.5, 4.0, 2.5);
const EAST: DVec3 = DVec3::new(12.5, 1.0, 2.5);

#[test]
fn a_swimmer_holds_its_depth_and_does_not_leave_the_water() {
    let terrain = pools(&[]);
    for mover in [fish(), frog()] {
        let mut body = placed(&terrain, mover, WEST);
        (0..50).for_each(|_| _ = step(&terrain, mover, &mut body, DVec3::ZERO, DVec3::ZERO));
        assert_eq!(body.position, WEST);
        (0..50).for_each(|_| _ = step(&terrain, mover, &mut body, DVec3::Y * 0.3, DVec3::ZERO));
        assert_eq!((body.position.y, body.in_water), (6.0 - mover.height, true));
    }
    let block = world([8, 8, 8], &[([2, 1, 2], [4, 4, 4], "water")]);
    let mut body = placed(&block, fish(), at(3.5, 3.0, 3.5));
    (0..50).for_each(|_| _ = step(&block, fish(), &mut body, DVec3::ZERO, DVec3::X * 0.2));
    assert_eq!(body.position, at(4.8, 3.0, 3.5));
}

#[test]
fn open_water_is_crossed_in_one_line() {
    let (terrain, to) = (pools(&[([2, 1, 5], [8, 3, 6], "kelp_plant")]), at(2.2, 1.0, 13.1));
    assert_eq!(Vec::from_iter(path_between(&terrain, fish(), WEST, to).points()), [WEST, to]);
    for mover in [fish(), frog()] {
        let ticks = gets_there(&terrain, mover, WEST, to).len() as f64;
        assert!(ticks * 0.1 < WEST.distance(to) + 0.6, "{ticks}");
    }
}

#[test]
fn a_swimmer_takes_a_tunnel_and_never_the_land() {
    cannot_reach(&pools(&[]), fish(), WEST, EAST);
    cannot_reach(&pools(&[([9, 2, 13], [9, 2, 13], "air")]), fish(), WEST, EAST);
    for tunnel in ["water", "oak_slab[waterlogged=true]"] {
        let terrain = pools(&[([9, 2, 13], [9, 2, 13], tunnel)]);
        assert!(gets_there(&terrain, fish(), WEST, EAST).iter().all(|body| body.in_water));
        cannot_reach(&terrain, mover(Locomotion::Swim, 1.2, 0.4), WEST, EAST);
    }
}

#[test]
fn a_tall_swimmer_crosses_shallows_that_have_room_above() {
    let tall = mover(Locomotion::Swim, 0.6, 1.8);
    gets_there(&pools(&[([9, 5, 7], [9, 5, 7], "water")]), tall, WEST, EAST);
    cannot_reach(&pools(&[([9, 2, 7], [9, 2, 7], "water")]), tall, WEST, EAST);
}

#[test]
fn a_goal_on_land_or_in_another_pool_costs_no_flood_of_the_sea() {
    let island = [([200, 1, 200], [220, 61, 220], "stone"), ([205, 59, 205], [208, 61, 208], "water")];
    let terrain = world([512, 80, 512], &[([0, 1, 0], [511, 60, 511], "water"), island[0], island[1]]);
    for to in [at(203.5, 62.0, 210.5), at(206.5, 60.0, 206.5)] {
        let (path, work) = navigated(&terrain, PathRequest::new(at(180.5, 30.0, 210.5), to, fish()), 10_000);
        assert_eq!((path.outcome(), path.end().unwrap().y.floor()), (PathOutcome::Partial, 60.0));
        assert!(work < 2000 && path.end().unwrap().distance(to) < 7.1, "{work}: {path:?}");
    }
}

#[test]
fn a_stranded_swimmer_makes_for_the_nearest_water_that_it_can_get_to() {
    let tank = [([21, 6, 6], [23, 8, 8], "glass"), ([22, 6, 7], [22, 7, 7], "water")];
    let terrain = pools(&[tank[0], tank[1], ([18, 6, 0], [18, 6, 15], "stone")]);
    let (from, to) = (at(20.3, 6.0, 7.6), at(11.5, 2.0, 11.5));
    gets_there(&terrain, fish(), from, to);

    let back = path_between(&terrain, fish(), from, from);
    let track = travel(&mut terrain.clone(), fish(), body(fish(), from), back, 0.1, DVec3::default).unwrap();
    assert!(track.last().is_some_and(|body| body.in_water && body.position.x < 17.0));
}

#[test]
fn a_stranded_swimmer_with_no_water_near_has_nowhere_to_go() {
    assert_eq!(outcome(&pools(&[]), fish(), at(28.5, 6.0, 7.5), EAST), PathOutcome::Impossible);
    for barrier in [
        ([18, 6, 0], [18, 7, 15], "stone"),
        ([18, 6, 0], [18, 6, 15], "oak_fence"),
        ([18, 6, 0], [18, 7, 15], "fire"),
    ] {
        assert_eq!(outcome(&pools(&[barrier]), fish(), at(20.5, 6.0, 7.5), EAST), PathOutcome::Impossible);
    }
}

#[test]
fn an_amphibious_body_swims_climbs_out_walks_and_dives() {
    let track = gets_there(&pools(&[]), frog(), at(2.5, 1.0, 12.5), at(15.5, 2.0, 2.5));
    assert!(track.iter().any(|body| !body.in_water && body.on_ground));
    gets_there(&pools(&[]), frog(), at(25.5, 6.0, 3.5), at(11.5, 2.0, 12.5));
    gets_there(&pools(&[]), frog(), at(11.5, 2.0, 12.5), at(25.5, 6.0, 3.5));
}

#[test]
fn an_amphibious_body_does_not_first_sink_to_a_floor_that_burns() {
    let terrain = pools(&[([6, 0, 2], [6, 0, 2], "magma_block")]);
    gets_there(&terrain, frog(), at(6.5, 1.4, 2.5), EAST);
}

/// A cluttered world in which most of the air up to some height is water.
fn flooded(random: &mut Pcg64) -> Terrain {
    let (mut terrain, level) = (oddly_cluttered(random, [20, 10, 20], 200), random.random_range(2..7));
    for (x, y, z) in (0..400).flat_map(|n| (1..=level).map(move |y| (n % 20, y, n / 20))) {
        if terrain.block(IVec3::new(x, y, z)).is_some_and(Block::is_air) && !random.random_ratio(1, 40) {
            fill(&mut terrain, ([x, y, z], [x, y, z], "water"));
        }
    }
    terrain
}

#[test]
fn found_means_swum() {
    let sizes = [(0.4, 0.4), (0.6, 0.4), (1.0, 1.0), (0.6, 1.95), (0.9, 0.6), (1.4, 0.9)];
    for jostled in [false, true] {
        found_means_travelled(
            &sizes.map(|(width, height)| mover(Locomotion::Swim, width, height)),
            flooded,
            jostled,
        );
    }
}

#[test]
fn found_means_walked_and_swum() {
    found_means_travelled(&[frog(), Mover { width: 0.6, height: 1.95, ..frog() }], flooded, false);
}
