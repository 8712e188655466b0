//! Blocks that slow, hurt or bear a body, and a body's own step and jump.

use mobwright_world::*;

use crate::support::*;

const WEST: DVec3 = DVec3::new(1.5, 1.0, 1.5);
const EAST: DVec3 = DVec3::new(10.5, 1.0, 1.5);

#[test]
fn some_blocks_slow_a_body() {
    for (y, block, feet, share) in [
        (1, "cobweb", 1.0, 0.25),
        (2, "cobweb", 1.0, 0.25),
        (1, "powder_snow", 1.0, 0.4),
        (0, "soul_sand", 0.875, 0.6),
        (0, "honey_block", 0.9375, 0.6),
        (0, "mud", 0.875, 1.0),
    ] {
        let terrain = world([12, 8, 3], &[([0, y, 0], [11, y, 2], block)]);
        let mut body = body(zombie(), WEST.with_y(feet));
        hold(&terrain, &mut body, east(0.2), 10);
        assert!((body.position.x - WEST.x - 2.0 * share).abs() < 1e-6, "{block}: {}", body.position);
    }
}

#[test]
fn a_whole_cube_slows_or_hurts_a_body_that_stands_on_it() {
    let mut content = Content::standard();
    content.add_block("stone", BlockType::default().speed(0.5).hazard(Hazard::Freeze)).unwrap();
    let terrain = Terrain::flat(&content, IVec3::new(12, 8, 3)).unwrap();
    let mut body = body(zombie(), WEST);
    assert!(hold(&terrain, &mut body, east(0.25), 8).freeze);
    assert_eq!(body.position, WEST + DVec3::X);
}

#[test]
fn search_goes_round_what_slows_unless_that_takes_longer() {
    for (y, block) in [(1, "cobweb"), (0, "soul_sand"), (0, "honey_block")] {
        let furthest_aside = |last_z| {
            let terrain = world([12, 8, 24], &[([3, y, 0], [8, y, last_z], block)]);
            arrives(&terrain, zombie(), WEST, EAST).iter().map(|point| point.z).fold(0.0, f64::max)
        };
        assert!(furthest_aside(1) > 2.3, "{block}");
        assert_eq!(furthest_aside(22), 1.5, "{block}");
    }
}

#[test]
fn powder_snow_and_wither_roses_hurt_and_are_avoided() {
    let (freeze, wither) =
        (Harm { freeze: true, ..Harm::default() }, Harm { wither: true, ..Harm::default() });
    for (block, harm) in [("powder_snow", freeze), ("wither_rose", wither)] {
        let mut terrain = world([12, 8, 3], &[([5, 1, 0], [5, 1, 2], block)]);
        assert_eq!(hold(&terrain, &mut body(zombie(), WEST), east(0.2), 60), harm);
        cannot_reach(&terrain, zombie(), WEST, EAST);
        fill(&mut terrain, ([5, 1, 2], [5, 1, 2], "air"));
        let beside = |point: &DVec3| (point.x - 5.5).abs() > 0.799 || point.z > 2.299;
        assert!(arrives(&terrain, zombie(), WEST, EAST).iter().all(beside));
    }
}

#[test]
fn an_open_trapdoor_is_a_rung_above_a_ladder_that_faces_the_same_way() {
    let shaft = |below, hatch| {
        let (floor, ladder) = (([0, 6, 0], [11, 6, 2], "stone"), ([5, 1, 1], [5, 5, 1], below));
        world([12, 12, 3], &[floor, ladder, ([5, 6, 1], [5, 6, 1], hatch)])
    };
    let (ladder, hatch, upstairs) =
        ("ladder[facing=west]", "oak_trapdoor[facing=west,open=true]", WEST.with_y(7.0));
    let mut terrain = shaft(ladder, hatch);
    arrives(&terrain, zombie(), WEST, upstairs);
    arrives(&terrain, zombie(), upstairs, WEST);
    let mut placed = body(zombie(), WEST);
    placed.place(&terrain, at(5.5, 6.5, 1.5), false, false);
    assert!(placed.on_ladder);

    fill(&mut terrain, ([5, 5, 1], [5, 5, 1], "ladder[facing=north]"));
    for dead_end in [terrain, shaft("vine", hatch), shaft(ladder, "oak_trapdoor[facing=west,half=top]")] {
        cannot_reach(&dead_end, zombie(), WEST, upstairs);
    }
}

#[test]
fn scaffolding_bears_a_body_on_top() {
    let (cliffs, gap) = (([0, 1, 0], [11, 6, 2], "stone"), ([3, 1, 0], [8, 6, 2], "air"));
    let terrain = world([12, 12, 3], &[cliffs, gap, ([3, 6, 1], [8, 6, 1], "scaffolding")]);
    for mover in [zombie(), golem(), Mover { climbs: false, ..zombie() }] {
        assert!(
            arrives(&terrain, mover, WEST.with_y(7.0), EAST.with_y(7.0)).iter().all(|point| point.y == 7.0)
        );
    }
    let (mut body, top) = (body(zombie(), at(5.5, 9.0, 1.5)), at(5.5, 7.0, 1.5));
    hold(&terrain, &mut body, Intent::default(), 40);
    assert_eq!((body.position, body.on_ground), (top, true));
    assert_eq!(terrain.standing_spot(&zombie(), top, 2), Some(top));
}

#[test]
fn scaffolding_is_climbed_up_and_down_from_inside() {
    let terrain = world([12, 12, 3], &[([5, 1, 1], [5, 7, 1], "scaffolding")]);
    let top = at(5.5, 8.0, 1.5);
    arrives(&terrain, zombie(), WEST, top);
    arrives(&terrain, zombie(), top, EAST);
    cannot_reach(&terrain, Mover { climbs: false, ..zombie() }, WEST, top);
}

#[test]
fn a_body_that_keeps_hold_stays_on_its_ladder() {
    let terrain = world([12, 12, 3], &[([1, 1, 1], [1, 7, 1], "ladder")]);
    let mut body = body(zombie(), WEST);
    body.place(&terrain, WEST.with_y(5.5), false, false);
    let (mut still, mut leaving) = (Intent::default(), east(0.1));
    still.keep_hold(&body);
    leaving.keep_hold(&body);
    assert_eq!(leaving, east(0.1));
    hold(&terrain, &mut body, still, 50);
    assert_eq!(body.position.y, 5.5);
    hold(&terrain, &mut body, Intent::default(), 50);
    assert_eq!(body.position.y, 1.0);
}

#[test]
fn a_body_gains_the_ledges_that_its_own_step_and_jump_allow() {
    let ledges = [("oak_slab", 1, 1.5), ("stone", 1, 2.0), ("stone", 2, 3.0), ("stone", 3, 4.0)];
    // How many of the ledges it walks up, and how many it gains at all.
    for (step, jump, walked, gained) in [
        (0.0, 0.0, 0, 0),
        (0.6, 0.0, 1, 1),
        (0.0, 1.125, 0, 2),
        (1.1, 0.0, 2, 2),
        (0.6, 2.0, 1, 3),
        (2.0, 3.0, 3, 4),
    ] {
        let mover = Mover::of_kind(&Kind::new("mob", 0.6, 0.9).step(step).jump(jump), 0.6, 0.9);
        let gravity = Gravity::default().on(mover.legs);
        for (n, (block, height, top)) in ledges.into_iter().enumerate() {
            let mut terrain = world([12, 12, 3], &[([6, 1, 0], [11, height, 2], block)]);
            let gets_up = |jump| {
                let mut body = body(mover, WEST);
                (0..100).for_each(|_| {
                    _ = body.step(&terrain, &gravity, &Intent { jump, ..east(0.2) }, DVec3::ZERO)
                });
                body.position.x > 6.0
            };
            assert_eq!([gets_up(false), gets_up(true)], [n < walked, n < gained], "{step}, {jump}: {top}");
            let path = path_between(&terrain, mover, WEST, EAST.with_y(top));
            assert_eq!(path.outcome() == PathOutcome::Complete, n < gained, "{step}, {jump}: {top}");
            follow_under(&mut terrain, &gravity, &mut body(mover, WEST), mover, path, 0.15).unwrap();
        }
    }
}

#[test]
fn a_body_that_cannot_jump_still_climbs_out_of_water_and_off_a_ladder() {
    let mover = Mover { legs: Legs::new(0.0, 0.0), ..zombie() };
    for way_up in ["water", "ladder[facing=west]"] {
        let mut terrain =
            world([12, 12, 3], &[([6, 1, 0], [11, 4, 2], "stone"), ([5, 1, 0], [5, 4, 2], way_up)]);
        let (path, mut body) = (path_between(&terrain, mover, WEST, EAST.with_y(5.0)), body(mover, WEST));
        follow_under(&mut terrain, &Gravity::default().on(mover.legs), &mut body, mover, path, 0.15).unwrap();
        assert!(body.position.distance(EAST.with_y(5.0)) < 0.05);
    }
}
