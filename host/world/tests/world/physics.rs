//! One body under its intents.

use mobwright_world::*;

use crate::support::*;

#[test]
fn speed_is_exact_and_the_edge_is_a_wall() {
    let terrain = world([8, 8, 8], &[]);
    let mut body = body(zombie(), at(1.5, 1.0, 1.5));
    hold(&terrain, &mut body, east(0.125), 8);
    assert_eq!((body.position, body.velocity, body.facing), (at(2.5, 1.0, 1.5), DVec3::X * 0.125, DVec3::X));
    hold(&terrain, &mut body, east(1.0), 20);
    assert_eq!((body.position, body.velocity), (at(7.7, 1.0, 1.5), DVec3::ZERO));
}

#[test]
fn a_body_steps_on_a_slab_jumps_on_a_block_and_never_clears_a_fence() {
    for (block, walks, jumps) in
        [("oak_slab", true, true), ("stone", false, true), ("oak_fence", false, false)]
    {
        let terrain = world([12, 8, 3], &[([5, 1, 0], [5, 1, 2], block)]);
        for (jump, passes, speed) in [(false, walks, 0.2), (true, jumps, 0.2), (true, jumps, 3.0)] {
            let mut body = body(zombie(), at(1.5, 1.0, 1.5));
            hold(&terrain, &mut body, Intent { jump, ..east(speed) }, 100);
            assert_eq!(body.position.x > 6.0, passes, "{block}, jump {jump}");
        }
    }
}

#[test]
fn a_landing_reports_the_fall_unless_it_ends_in_water() {
    for (height, pool, fall) in
        [(0.0, "air", 0.0), (3.0, "air", 2.95), (60.0, "air", 59.95), (60.0, "water", 0.0)]
    {
        let terrain = world([3, 70, 3], &[([0, 1, 0], [2, 1, 2], pool)]);
        let mut body = body(zombie(), at(1.5, 1.0 + height, 1.5));
        assert_eq!(hold(&terrain, &mut body, Intent::default(), 200).fall, fall);
        assert!(body.on_ground && body.position.y == 1.0);
    }
}

#[test]
fn a_jump_is_as_high_under_any_gravity_and_lasts_longer_under_less() {
    assert_eq!(Gravity::new(0.08), Gravity::default());
    let terrain = world([3, 8, 3], &[]);
    let ticks = [f64::NAN, 0.01, 0.08, 0.3, 9.0].map(|acceleration| {
        let (gravity, mut body) = (Gravity::new(acceleration), body(zombie(), at(1.5, 1.0, 1.5)));
        let mut heights = Vec::new();
        while heights.last() != Some(&1.0) {
            body.step(&terrain, &gravity, &Intent { jump: true, ..Intent::default() }, DVec3::ZERO);
            heights.push(body.position.y);
        }
        assert!((heights.iter().copied().fold(0.0, f64::max) - 2.2522).abs() < 1e-4, "{heights:?}");
        heights.len()
    });
    assert_eq!(ticks, [46, 32, 12, 6, 6]);
}

#[test]
fn each_hazard_is_reported() {
    let harm = |block| {
        let terrain = world([12, 8, 3], &[([5, 1, 0], [5, 1, 2], block)]);
        let harm = hold(&terrain, &mut body(zombie(), at(1.5, 1.0, 1.5)), east(0.2), 60);
        [harm.lava, harm.fire, harm.cactus]
    };
    assert_eq!(harm("lava"), [true, false, false]);
    assert_eq!(harm("fire"), [false, true, false]);
    assert_eq!(harm("cactus"), [false, false, true]);
    assert_eq!(harm("campfire[lit=false]"), [false; 3]);
}

#[test]
fn a_body_sinks_unless_it_swims_up() {
    let terrain = world([3, 9, 3], &[([0, 1, 0], [2, 5, 2], "water")]);
    let mut body = body(zombie(), at(1.5, 4.0, 1.5));
    hold(&terrain, &mut body, Intent::default(), 100);
    assert_eq!(body.position.y, 1.0);
    hold(&terrain, &mut body, Intent { jump: true, ..Intent::default() }, 100);
    assert!(body.in_water && body.eye().y > 6.0);
}

#[test]
fn a_still_crawler_stays_on_its_wall_except_in_water() {
    for (medium, rest) in [("air", 4.0), ("water", 1.0)] {
        let terrain = world([8, 9, 3], &[([0, 1, 0], [7, 6, 2], medium), ([5, 1, 0], [5, 6, 2], "stone")]);
        let mut body = body(spider(), at(4.0, 4.0, 1.0));
        hold(&terrain, &mut body, Intent { cling: true, ..Intent::default() }, 100);
        assert_eq!(body.position.y, rest);
    }
}

#[test]
fn a_body_inside_a_block_gets_out_or_stays_put() {
    let terrain =
        world([12, 9, 12], &[([4, 1, 4], [10, 6, 10], "stone"), ([1, 1, 1], [1, 1, 1], "oak_slab")]);
    for (mover, start, end) in [
        (zombie(), at(1.5, 1.0, 1.5), at(1.5, 1.5, 1.5)),
        (spider(), at(3.5, 1.0, 7.5), at(3.3, 1.0, 7.5)),
        (spider(), at(0.1, 1.0, 7.5), at(0.7, 1.0, 7.5)),
        (zombie(), at(7.5, 2.0, 7.5), at(7.5, 2.0, 7.5)),
    ] {
        let mut body = body(mover, start);
        assert!(!hurts(hold(&terrain, &mut body, Intent::default(), 20)));
        assert!(body.position.distance(end) < 1e-9, "{}", body.position);
    }
}

#[test]
fn a_push_shoves_nobody_off_a_ledge_or_into_lava() {
    for obstacle in [([5, 1, 0], [7, 3, 2], "air"), ([5, 4, 0], [7, 4, 2], "lava")] {
        let terrain = world([8, 9, 3], &[([0, 1, 0], [7, 3, 2], "stone"), obstacle]);
        let mut body = body(zombie(), at(2.5, 4.0, 1.5));
        assert!((0..100).all(|_| body.step(
            &terrain,
            &Gravity::default(),
            &Intent::default(),
            DVec3::X * 0.1
        ) == Harm::default()));
        assert!(body.position.x > 4.5 && body.position.y == 4.0);
    }
}

#[test]
fn a_body_that_the_game_places_feels_the_block_at_its_feet() {
    let terrain = world([4, 8, 4], &[([1, 1, 1], [1, 1, 1], "water"), ([2, 1, 1], [2, 1, 1], "ladder")]);
    let mut mob = body(zombie(), DVec3::ZERO);
    for (x, expected) in [(1.5, (true, false)), (2.5, (false, true)), (-9.0, (false, false))] {
        mob.place(&terrain, at(x, 1.0, 1.5), true, false);
        assert_eq!((mob.position.x, (mob.in_water, mob.on_ladder)), (x, expected));
    }
}
