//! Walking a path: alone, in a crowd, and as the world changes.

use mobwright_world::*;

use crate::support::*;

fn follower(terrain: &Terrain, mover: Mover, body: &Body, to: DVec3) -> Follower {
    Follower::new(path_between(terrain, mover, body.position, to), terrain, body)
}

/// Steers and steps for up to `ticks`, and gives the last steering.
fn drive(terrain: &Terrain, follower: &mut Follower, body: &mut Body, ticks: u32) -> Steering {
    let mut steering = follower.steer(terrain, body, 0.2);
    for _ in 0..ticks {
        let Steering::Go(intent) = steering else { break };
        body.step(terrain, &Gravity::default(), &intent, DVec3::ZERO);
        steering = follower.steer(terrain, body, 0.2);
    }
    steering
}

#[test]
fn every_width_and_speed_arrives_and_stops() {
    let fills = [
        ([10, 1, 0], [10, 5, 16], "stone"),
        ([16, 1, 6], [16, 5, 23], "stone"),
        ([20, 1, 0], [29, 1, 23], "stone"),
    ];
    let mut terrain = world([30, 9, 24], &fills);
    let (from, to) = (at(3.3, 1.0, 3.8), at(25.2, 2.0, 19.9));
    for width in [0.1, 0.4, 0.6, 0.9, 1.0, 1.4, 2.0, 2.5, 4.0] {
        for speed in [0.01, 0.05, 0.12, 0.5, 1.0, 2.0, 4.0] {
            let mover = Mover::new(width, 1.0);
            let mut body = body(mover, from);
            let path = path_between(&terrain, mover, from, to);
            let limit = path.length() + 0.1;
            let track = follow(&mut terrain, &mut body, mover, path, speed)
                .unwrap_or_else(|e| panic!("{width} at {speed}: {e}"));
            let walked: f64 = track.windows(2).map(|pair| (pair[1] - pair[0]).with_y(0.0).length()).sum();
            assert!(body.position.distance(to) < 0.05 && walked < limit, "{width} at {speed}");
        }
    }
}

#[test]
fn it_goes_straight_where_the_way_is_clear() {
    let (from, to) = (at(1.5, 1.0, 1.5), at(25.5, 1.0, 9.5));
    let track = arrives(&world([30, 8, 12], &[]), zombie(), from, to);
    assert!(track.iter().all(|point| (point - from).cross((to - from).normalize()).length() < 1e-6));
}

#[test]
fn a_path_that_comes_late_never_turns_a_chaser_backwards() {
    let rough = [
        ([8, 1, 0], [14, 1, 2], "oak_slab"),
        ([11, 1, 0], [12, 1, 2], "stone"),
        ([18, 1, 0], [19, 1, 2], "stone"),
    ];
    let goal = at(28.5, 1.0, 1.5);
    for (terrain, mover) in [
        (world([30, 8, 3], &[]), zombie()),
        (world([30, 8, 3], &rough), zombie()),
        (world([30, 8, 3], &rough), golem()),
    ] {
        for delay in 1..12 {
            let mut body = body(mover, at(1.3, 1.0, 1.5));
            let mut following = follower(&terrain, mover, &body, goal);
            while body.position.x < 25.0 {
                let path = path_between(&terrain, mover, body.position, goal);
                for _ in 0..delay {
                    assert!(
                        matches!(drive(&terrain, &mut following, &mut body, 1), Steering::Go(_)),
                        "{}",
                        body.position
                    );
                    assert!(
                        body.velocity.x >= -1e-9,
                        "turned back at {} with a delay of {delay}",
                        body.position
                    );
                }
                following = Follower::new(path, &terrain, &body);
            }
        }
    }
}

#[test]
fn what_remains_falls_all_the_way_round_a_detour() {
    let terrain = world([12, 8, 20], &[([5, 1, 0], [5, 3, 17], "stone")]);
    let mut body = body(zombie(), at(3.5, 1.0, 1.5));
    let mut follower = follower(&terrain, zombie(), &body, at(7.5, 1.0, 1.5));
    let mut remaining = follower.remaining(&body);
    assert!(remaining > 34.0);
    while drive(&terrain, &mut follower, &mut body, 1) != Steering::Arrived {
        assert!(follower.remaining(&body) < remaining);
        remaining = follower.remaining(&body);
    }
    assert_eq!(follower.remaining(&body), 0.0);
}

#[test]
fn a_changed_block_breaks_only_a_path_that_it_touches() {
    for (edit, end) in [
        (([15, 1, 3], [15, 3, 3], "stone"), Steering::Arrived),
        (([2, 1, 1], [2, 3, 1], "air"), Steering::Arrived),
        (([15, 1, 1], [15, 3, 1], "stone"), Steering::Broken),
        (([15, 0, 1], [15, 0, 1], "lava"), Steering::Broken),
    ] {
        let mut terrain = world([30, 8, 8], &[]);
        let mut body = body(zombie(), at(1.5, 1.0, 1.5));
        let mut follower = follower(&terrain, zombie(), &body, at(28.5, 1.0, 1.5));
        drive(&terrain, &mut follower, &mut body, 20);
        // A block behind the body is no obstacle.
        fill(&mut terrain, ([2, 1, 1], [2, 3, 1], "stone"));
        fill(&mut terrain, edit);
        assert_eq!(drive(&terrain, &mut follower, &mut body, 200), end, "{edit:?}");
        assert!(end == Steering::Arrived || body.position.x < 6.0);
    }
}

#[test]
fn a_shoved_body_rejoins_its_path_or_says_that_it_cannot() {
    let terrain = world([30, 8, 12], &[([0, 1, 8], [29, 3, 8], "stone")]);
    for (z, end) in [(5.5, Steering::Arrived), (10.5, Steering::Broken)] {
        let mut body = body(zombie(), at(1.5, 1.0, 1.5));
        let mut follower = follower(&terrain, zombie(), &body, at(28.5, 1.0, 1.5));
        body.teleport(at(9.0, 1.0, z));
        assert_eq!(drive(&terrain, &mut follower, &mut body, 200), end);
    }
}

/// Walks each body to its goal among the others and some that stand fast. None may lose its path.
fn crowd_arrives(terrain: &Terrain, trips: &[(DVec3, DVec3)], standing: &[DVec3], speed: f64) {
    let places = trips.iter().map(|trip| trip.0).chain(standing.iter().copied());
    let mut bodies: Vec<_> = places.map(|place| body(zombie(), place)).collect();
    let mut followers: Vec<_> =
        trips.iter().zip(&bodies).map(|(trip, body)| follower(terrain, zombie(), body, trip.1)).collect();
    let mut crowd = Crowd::default();
    for _ in 0..(60.0 / speed) as u32 {
        crowd.rebuild((0..).zip(&bodies));
        for ((id, body), follower) in (0..).zip(&mut bodies).zip(&mut followers) {
            let intent = match follower.steer(terrain, body, speed) {
                Steering::Go(intent) => intent,
                Steering::Arrived => Intent::default(),
                other => panic!("{other:?} at {}", body.position),
            };
            assert_eq!(body.step(terrain, &Gravity::default(), &intent, crowd.push(id)), Harm::default());
        }
    }
    assert_eq!(followers.iter().filter(|follower| follower.points().next().is_some()).count(), 0);
}

#[test]
fn a_walker_gets_past_a_standing_body_even_in_a_corridor() {
    for (width, speed) in [(1, 0.05), (1, 0.2), (5, 0.05), (5, 0.2)] {
        let z = f64::from(width) / 2.0;
        crowd_arrives(
            &world([12, 8, width], &[]),
            &[(at(1.5, 1.0, z), at(10.5, 1.0, z))],
            &[at(5.5, 1.0, z)],
            speed,
        );
    }
}

#[test]
fn two_crowds_cross_through_one_gap() {
    let ends = |n: i32| [2.5, 17.5].map(|x| at(x + f64::from(n % 2), 1.0, f64::from(n / 2) + 0.5));
    let trips: Vec<_> = (0..30).map(ends).flat_map(|[west, east]| [(west, east), (east, west)]).collect();
    let wall = ([10, 1, 0], [10, 3, 14], "stone");
    let lava = ([9, 0, 0], [11, 0, 14], "lava");
    let gap = |block| ([10, 1, 7], [10, 2, 7], block);
    for fills in [
        [wall, gap("air")],
        [wall, gap("oak_door[facing=east,open=true]")],
        [lava, ([9, 0, 7], [11, 0, 7], "stone")],
    ] {
        crowd_arrives(&world([21, 8, 15], &fills), &trips, &[], 0.12);
    }
}

#[test]
fn open_water_is_crossed_on_the_diagonal() {
    let terrain = world([12, 8, 12], &[([0, 1, 0], [11, 2, 11], "water")]);
    let track = arrives(&terrain, zombie(), at(1.5, 2.0, 1.5), at(10.5, 2.0, 10.5));
    assert!(track.iter().all(|point| (point.x - point.z).abs() < 1e-6));
}
