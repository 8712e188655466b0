//! Bodies that fly.

use mobwright_world::*;

use crate::clutter::oddly_cluttered;
use crate::piloting::*;
use crate::support::*;

fn wasp() -> Mover {
    mover(Locomotion::Fly, 0.6, 0.6)
}

fn roc() -> Mover {
    mover(Locomotion::Fly, 2.5, 2.5)
}

fn walled(openings: &[Fill]) -> Terrain {
    let mut terrain = world([20, 16, 12], &[([10, 1, 0], [10, 15, 11], "stone")]);
    openings.iter().for_each(|&opening| fill(&mut terrain, opening));
    terrain
}

const WEST: DVec3 = DVec3::new(3.5, 1.0, 3.5);
const EAST: DVec3 = DVec3::new(16.5, 4.0, 3.5);

#[test]
fn a_cobweb_does_not_bend_a_gentle_slope() {
    let terrain = world([20, 8, 3], &[([0, 1, 0], [19, 7, 2], "cobweb")]);
    let (from, to) = (at(1.5, 2.0, 1.5), at(17.5, 2.4, 1.5));
    let track = gets_there(&terrain, wasp(), from, to);
    let off_line = |body: &Body| (body.position - from).reject_from(to - from).length();
    assert!(track.iter().map(off_line).fold(0.0, f64::max) < 1e-6);
}

#[test]
fn an_idle_flyer_hovers_and_falls_from_where_it_stopped_flying() {
    let (terrain, start) = (world([8, 16, 8], &[]), at(4.5, 12.0, 4.5));
    let mut body = body(wasp(), start);
    (0..50).for_each(|_| _ = step(&terrain, wasp(), &mut body, DVec3::ZERO, DVec3::ZERO));
    assert_eq!((body.position, body.on_ground), (start, false));
    step(&terrain, wasp(), &mut body, DVec3::NEG_Y * 3.0, DVec3::ZERO);
    let falls = (0..50).map(|_| step(&terrain, zombie(), &mut body, DVec3::ZERO, DVec3::ZERO).fall);
    assert_eq!(falls.fold(0.0, f64::max).ceil(), 8.0);
}

#[test]
fn neither_its_own_move_nor_a_push_takes_a_flyer_into_water_or_harm() {
    for block in ["water", "lava", "fire", "cactus", "powder_snow", "stone"] {
        let terrain = world([8, 8, 8], &[([5, 1, 0], [5, 7, 7], block)]);
        for (walk, push) in [(at(0.9, 0.0, 0.05), DVec3::ZERO), (DVec3::ZERO, at(0.9, 0.0, 0.05))] {
            let mut body = body(wasp(), at(2.5, 3.0, 2.5));
            for _ in 0..20 {
                assert_eq!(step(&terrain, wasp(), &mut body, walk, push), Harm::default());
                assert!(!body.in_water);
            }
            assert!(body.position.abs_diff_eq(at(4.7, 3.0, 3.5), 1e-9), "{block}: {}", body.position);
        }
    }
}

#[test]
fn open_air_is_crossed_in_one_line() {
    let (terrain, to) = (world([40, 30, 40], &[]), at(33.2, 21.7, 30.1));
    assert_eq!(Vec::from_iter(path_between(&terrain, wasp(), WEST, to).points()), [WEST, to]);
    let (near, work) =
        navigated(&terrain, PathRequest { radius: 2.0, ..PathRequest::new(WEST, to, wasp()) }, 100);
    assert!((1.9..2.0).contains(&near.end().unwrap().distance(to)) && work < 20);
}

#[test]
fn a_window_is_flown_through_with_the_corners_cut() {
    let terrain = walled(&[([10, 12, 9], [10, 12, 9], "air")]);
    gets_there(&terrain, wasp(), WEST, EAST);
    let (path, window) = (path_between(&terrain, wasp(), WEST, EAST), at(10.5, 12.2, 9.5));
    assert!(path.points().count() <= 5, "{path:?}");
    assert!(path.length() < 1.1 * (WEST.distance(window) + window.distance(EAST)), "{path:?}");
}

#[test]
fn an_opening_must_fit_the_box() {
    let hole = |width: i32, height: i32| walled(&[([10, 8, 6], [10, 7 + height, 5 + width], "air")]);
    gets_there(&hole(3, 3), roc(), WEST, EAST);
    cannot_reach(&hole(2, 3), roc(), WEST, EAST);
    cannot_reach(&hole(3, 2), roc(), WEST, EAST);
    gets_there(&hole(1, 1), mover(Locomotion::Fly, 1.0, 1.0), WEST, EAST);

    let slit =
        walled(&[([10, 8, 6], [10, 8, 6], "oak_slab"), ([10, 9, 6], [10, 9, 6], "oak_slab[type=top]")]);
    gets_there(&slit, mover(Locomotion::Fly, 0.5, 0.9), WEST, EAST);
    cannot_reach(&slit, mover(Locomotion::Fly, 0.5, 1.1), WEST, EAST);
    for plug in ["glass_pane[north=true,south=true]", "oak_trapdoor[facing=east,open=true]", "water", "fire"]
    {
        cannot_reach(&walled(&[([10, 8, 6], [10, 8, 6], plug)]), wasp(), WEST, EAST);
    }
}

#[test]
fn only_a_flyer_that_opens_doors_plans_through_one() {
    let terrain = walled(&[
        ([10, 1, 6], [10, 1, 6], "oak_door[facing=east,half=lower]"),
        ([10, 2, 6], [10, 2, 6], "oak_door[facing=east,half=upper]"),
    ]);
    cannot_reach(&terrain, wasp(), WEST, EAST);
    gets_there(&terrain, Mover { opens_doors: true, ..wasp() }, WEST, EAST);
}

#[test]
fn a_web_is_flown_round_if_it_can_be_and_else_slowly_through() {
    let web = ([10, 2, 3], [10, 3, 3], "cobweb");
    let round = gets_there(&walled(&[web, ([10, 2, 6], [10, 2, 6], "air")]), wasp(), WEST, EAST);
    assert!(round.iter().any(|body| body.position.z > 6.0));
    let through = gets_there(&walled(&[web]), wasp(), WEST, EAST);
    let in_web = through.iter().filter(|body| (10.0..11.0).contains(&body.position.x));
    assert!((38..48).contains(&in_web.count()));
}

#[test]
fn a_flyer_does_not_brush_a_floor_that_burns() {
    let terrain =
        world([20, 8, 8], &[([8, 0, 0], [12, 0, 7], "magma_block"), ([0, 2, 0], [19, 2, 7], "stone")]);
    gets_there(&terrain, wasp(), WEST, EAST.with_y(1.0));
    cannot_reach(&terrain, mover(Locomotion::Fly, 0.6, 1.0), WEST, EAST.with_y(1.0));
}

#[test]
fn a_wall_of_any_height_is_flown_over() {
    let terrain = world([20, 300, 12], &[([10, 1, 0], [10, 280, 11], "stone")]);
    let track = gets_there(&terrain, wasp(), WEST, EAST);
    assert!(track.iter().any(|body| body.position.y >= 281.0));
}

#[test]
fn a_goal_that_is_shut_in_or_out_of_the_air_costs_no_flood_of_the_sky() {
    let cell = [([200, 1, 200], [204, 5, 204], "glass"), ([201, 2, 201], [203, 4, 203], "air")];
    let terrain = world([512, 256, 512], &[cell[0], cell[1], ([150, 1, 200], [160, 6, 210], "water")]);
    for to in [at(202.5, 2.0, 202.5), at(155.5, 1.0, 205.5), at(180.5, 0.2, 180.5)] {
        let request = PathRequest { radius: 0.5, ..PathRequest::new(at(180.5, 9.0, 190.5), to, wasp()) };
        let (path, work) = navigated(&terrain, request, 10_000);
        assert_eq!(path.outcome(), PathOutcome::Partial, "{to}");
        assert!(work < 1000 && path.end().unwrap().distance(to) < 8.0, "{work}: {path:?}");
    }
    let inside = at(202.5, 2.0, 201.5);
    assert_eq!(outcome(&terrain, wasp(), inside, at(202.5, 2.0, 20.5)), PathOutcome::Impossible);
}

#[test]
fn slicing_and_saving_a_search_change_nothing() {
    let terrain = walled(&[([10, 12, 9], [10, 12, 9], "air")]);
    let request = PathRequest::new(WEST, EAST, wasp());
    for budget in [40, 77, 10_000] {
        assert_eq!(navigated(&terrain, request, budget).0, find_path(&terrain, &request));
    }
    let short = find_path(&terrain, &PathRequest { max_nodes: 30, ..request });
    assert_eq!(short.outcome(), PathOutcome::BudgetSpent);
}

#[test]
fn a_path_is_given_up_only_for_a_change_that_is_in_its_way() {
    let mut terrain = walled(&[([10, 12, 9], [10, 12, 9], "air")]);
    let body = body(wasp(), WEST);
    let mut pilot = Pilot::new(path_between(&terrain, wasp(), WEST, EAST), &terrain, &body);
    fill(&mut terrain, ([9, 2, 9], [9, 2, 9], "stone"));
    assert!(matches!(pilot.steer(&terrain, &body, 0.2), Steering::Go(_)));
    fill(&mut terrain, ([10, 12, 9], [10, 12, 9], "water"));
    assert_eq!(reloaded(&pilot).steer(&terrain, &body, 0.2), Steering::Broken);
}

#[test]
fn a_flyer_keeps_to_what_is_loaded_and_asks_again_when_there_is_more() {
    let mut terrain = Terrain::unbounded(-64..320).unwrap();
    let load = |terrain: &mut Terrain, x| {
        terrain.load_named_chunk(&CONTENT, IVec2::new(x, -1), &["stone"], &[0; 256]).unwrap();
    };
    load(&mut terrain, -3);
    load(&mut terrain, -1);
    let (from, to) = (at(-44.5, -50.0, -8.5), at(-4.5, -20.0, -3.5));
    let (partial, body) = (path_between(&terrain, wasp(), from, to), body(wasp(), from));
    assert_eq!((partial.outcome(), partial.end().unwrap().x), (PathOutcome::Partial, -32.5));
    let mut pilot = Pilot::new(partial, &terrain, &body);
    load(&mut terrain, -2);
    assert_eq!(pilot.steer(&terrain, &body, 0.2), Steering::Broken);
    gets_there(&terrain, wasp(), from, to);
}

#[test]
fn a_flyer_under_ice_finds_the_hole() {
    let pond =
        [([0, 1, 0], [11, 4, 11], "water"), ([0, 5, 0], [11, 5, 11], "ice"), ([8, 5, 7], [8, 5, 7], "air")];
    let track = gets_there(&world([12, 10, 12], &pond), wasp(), at(3.5, 2.0, 3.5), at(2.5, 8.0, 2.5));
    assert!(track[0].in_water && !track.last().unwrap().in_water);
}

#[test]
fn the_room_at_a_place_runs_from_the_ground_or_the_water_to_the_roof() {
    let terrain = world([8, 60, 8], &[([0, 1, 0], [3, 4, 7], "water"), ([0, 40, 0], [7, 40, 3], "stone")]);
    let room = |x, z, most| terrain.room_at(&wasp(), at(x, 30.0, z), most);
    assert_eq!(room(6.5, 6.5, 4.0), Some(1.0..=5.0));
    assert_eq!(room(1.5, 6.5, 50.0), Some(5.0..=55.0));
    assert_eq!(room(6.5, 1.5, 50.0), Some(1.0..=39.4));
    assert_eq!(terrain.resting_spot(&wasp(), at(1.5, 3.0, 6.5), 3), Some(at(1.5, 5.0, 6.5)));
    assert_eq!(terrain.resting_spot(&wasp(), at(1.5, 1.0, 6.5), 3), None);
}

#[test]
fn found_means_flown() {
    let sizes = [(0.6, 0.6), (0.5, 0.9), (1.0, 1.0), (0.6, 1.95), (1.4, 0.9), (2.5, 2.5), (0.1, 0.1)];
    let movers = sizes.map(|(width, height)| mover(Locomotion::Fly, width, height));
    for jostled in [false, true] {
        found_means_travelled(&movers, |random| oddly_cluttered(random, [20, 10, 20], 300), jostled);
    }
}
