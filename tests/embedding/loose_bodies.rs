//! Mobs get about in a game whose physics are not the host's.

use std::collections::BTreeSet;

use mobwright::*;

use crate::engine::{EXACT, Feel, GameEngine};
use crate::game::*;

/// A little of every flaw at once.
const SLOPPY: Feel = Feel { lag: 1, gain: 1.15, grip: 0.5, is_solid: false };

const FEELS: [Feel; 6] = [
    EXACT,
    Feel { lag: 2, ..EXACT },
    Feel { gain: 1.3, ..EXACT },
    Feel { gain: 0.9, ..EXACT },
    Feel { grip: 0.35, ..EXACT },
    SLOPPY,
];

/// The slices of each step, over and over.
const CLOCKS: [&[u32]; 3] = [&[1], &[2], &[2, 1, 3, 2, 2]];

/// Its name, the kind that runs it, and what builds it.
type Course = (&'static str, &'static str, fn(&mut Host));

const COURSES: [Course; 7] = [
    ("corners", "zombie", |host| {
        for (x, gap) in [(8, 1), (12, 7), (16, 1), (20, 7)] {
            fill(host, [x, 1, 0], [x, 3, 31], "stone");
            fill(host, [x, 1, gap], [x, 2, gap], "air");
        }
    }),
    ("steps", "zombie", |host| {
        (1..=4).for_each(|y| fill(host, [6 + y * 2, y, 0], [24 - y * 2, y, 31], "stone"))
    }),
    ("bumps", "zombie", |host| {
        (0..6).for_each(|n| fill(host, [7 + n * 3, 1, 0], [7 + n * 3, 1, 31], "stone"))
    }),
    ("door", "zombie", |host| wall_with_door(host, 8)),
    ("ladder", "zombie", |host| {
        fill(host, [10, 1, 0], [14, 4, 31], "stone");
        fill(host, [9, 1, 7], [9, 4, 7], "ladder[facing=west]");
        fill(host, [15, 1, 2], [15, 4, 2], "ladder[facing=east]");
    }),
    ("pool", "zombie", |host| {
        fill(host, [8, 1, 0], [21, 1, 31], "stone");
        fill(host, [9, 2, 0], [20, 2, 31], "stone");
        fill(host, [11, 1, 0], [18, 2, 31], "water");
    }),
    ("windows", "bat", |host| {
        for (x, y, z) in [(8, 5, 1), (13, 2, 8), (18, 6, 3)] {
            fill(host, [x, 1, 0], [x, 7, 31], "stone");
            fill(host, [x, y, z], [x, y, z], "air");
        }
    }),
];

const FINISH: DVec3 = DVec3::new(26.5, 1.0, 4.5);

fn set_off((_, kind, build): Course, bodies: Bodies) -> (Host, EntityId) {
    let mut host = field(bodies);
    build(&mut host);
    let who = host.spawn(Spawn::new(kind, at(3.5, 4.5))).unwrap();
    host.apply(Command::Walk { who, to: FINISH }).unwrap();
    (host, who)
}

fn is_under_way(host: &Host, who: EntityId) -> bool {
    position(host, who).distance(FINISH) > 0.8 && host.now() < 2000
}

#[test]
fn a_course_takes_about_as_long_as_with_the_hosts_own_physics() {
    let mut slow = Vec::new();
    for course in COURSES {
        let (mut own, who) = set_off(course, Bodies::Host);
        while is_under_way(&own, who) {
            own.tick();
        }
        assert!(own.now() < 1000, "{}", course.0);
        for (feel, clock) in FEELS.into_iter().flat_map(|feel| CLOCKS.map(|clock| (feel, clock))) {
            let (mut game, mut steps) =
                (GameEngine::new(set_off(course, Bodies::Game).0, feel), clock.iter().cycle());
            while is_under_way(&game.host, who) {
                game.step(*steps.next().unwrap());
            }
            let ratio = game.host.now() as f64 / own.now() as f64 * feel.gain.min(1.0);
            slow.extend((ratio > 1.25).then(|| format!("{}: {ratio:.2} with {feel:?}, {clock:?}", course.0)));
        }
    }
    assert!(slow.is_empty(), "{slow:#?}");
}

#[test]
fn a_move_says_whether_it_walks_swims_climbs_or_flies() {
    use MoveMode::*;
    for (name, wanted) in [
        ("corners", &[Walk][..]),
        ("ladder", &[Walk, Climb, Walk, Climb, Walk]),
        ("pool", &[Walk, Swim, Walk]),
        ("windows", &[Fly]),
    ] {
        let course = COURSES.into_iter().find(|course| course.0 == name).unwrap();
        let (host, who) = set_off(course, Bodies::Game);
        let (mut game, mut modes) = (GameEngine::new(host, EXACT), Vec::new());
        while is_under_way(&game.host, who) {
            game.step(2);
            modes.extend(game.host.move_intents().iter().map(|it| it.mode));
        }
        modes.dedup();
        assert_eq!(modes, wanted, "{name}");
    }
}

fn horde(count: u32, feel: Feel) -> GameEngine {
    let mut host = field(Bodies::Game);
    player(&mut host, at(20.5, 16.5));
    (0..count).for_each(|n| {
        _ = mob(&mut host, "zombie", "zombie", at(f64::from(6 + n / 10), f64::from(12 + n % 10)))
    });
    GameEngine::new(host, feel)
}

#[track_caller]
fn assert_all_apart(host: &Host) {
    let places = Vec::from_iter(host.entities().map(|it| it.position()));
    for (index, place) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|other| other.distance(*place) > 0.5), "{places:?}");
    }
}

#[test]
fn most_of_a_solid_crowd_get_their_turn_at_the_target() {
    for feel in [EXACT, SLOPPY] {
        let (mut game, mut strikers) = (horde(50, Feel { is_solid: true, ..feel }), BTreeSet::new());
        (0..600).for_each(|_| strikers.extend(game.step(2).iter().map(|it| it.who)));
        assert!(strikers.len() >= 35, "{} with {feel:?}", strikers.len());
    }
}

#[test]
fn bodies_that_pass_through_each_other_keep_apart() {
    let mut game = horde(12, EXACT);
    (0..200).for_each(|_| drop(game.step(2)));
    assert_all_apart(&game.host);
}

#[test]
fn hunters_that_start_at_one_point_part() {
    let mut host = field(Bodies::Game);
    player(&mut host, at(24.5, 16.5));
    for _ in 0..4 {
        mob(&mut host, "zombie", "zombie", at(4.5, 16.5));
    }
    let mut game = GameEngine::new(host, EXACT);
    (0..30).for_each(|_| drop(game.step(2)));
    assert_all_apart(&game.host);
}

#[test]
fn nobody_is_asked_to_make_way_over_an_edge() {
    let mut host = field(Bodies::Game);
    fill(&mut host, [4, 1, 4], [4, 5, 4], "stone");
    let mobs = [4.3, 4.5, 4.7].map(|x| mob(&mut host, "zombie", "puppet", DVec3::new(x, 6.0, 4.5)));
    let mut game = GameEngine::new(host, EXACT);
    (0..100).for_each(|_| drop(game.step(1)));
    assert_eq!(mobs.map(|who| position(&game.host, who).y), [6.0; 3]);
}
