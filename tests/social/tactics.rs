//! `follow`, `patrol`, `leap`, `keep_distance`, and spreading round a target.

use mobwright::{DVec3, Spawn, Value};
use mobwright_tests::brain;

use crate::stage::{NOTHING, Stage, at};

/// The tactician `m` with a key switched on, and a player `p` so far east of it.
fn duo(switch: &str, gap: i32) -> Stage {
    let mut stage = Stage::new();
    stage.tactician("m", at(30, 30), switch).add("p", "player", at(30 + gap, 30), None).point_out("m", "p");
    stage
}

#[test]
fn a_follower_sets_off_beyond_one_distance_stops_at_another_and_ends_only_when_it_is_alone() {
    let mut stage = duo("follow", 5);
    assert_eq!(stage.run(40).actions(), ["0 start follow"]);
    assert_eq!(stage.mob("m").position(), at(30, 30));
    assert_eq!(stage.put("p", at(40, 30)).run(120).actions(), NOTHING);
    assert!((1.5..=2.0).contains(&stage.distance("m", "p")), "{}", stage.distance("m", "p"));
    assert_eq!(stage.kill("p", None).run(1).actions(), ["160 failure follow"]);
}

#[test]
fn a_follower_teleports_when_it_is_far_behind_or_cut_off() {
    let mut caged = duo("blink", 10);
    caged.fill([29, 1, 29], [31, 4, 31], "stone").fill([30, 1, 30], [30, 2, 30], "air");
    for mut stage in [duo("blink", 40), caged] {
        assert_eq!(stage.run(60).all("teleport").len(), 1);
        assert!(stage.distance("m", "p") <= 2.0);
    }
    assert_eq!(duo("blink", 15).run(60).deeds(), NOTHING);
}

#[test]
fn a_follower_that_may_not_teleport_walks() {
    let mut stage = Stage::new();
    stage.add("m", "wolf", at(8, 8), Some(&brain("tactician"))).add("p", "player", at(40, 8), None);
    stage.set("m", "blink", Value::Bool(true)).point_out("m", "p").run(200);
    assert!((1..=3).contains(&stage.all("denied").len()) && stage.distance("m", "p") <= 2.0);
}

/// The points that `m` stands at, each with the ticks for which it does.
fn halts(stage: &mut Stage, route: &[DVec3], ticks: u32) -> Vec<(usize, usize)> {
    let standing_at = |_| {
        let before = stage.mob("m").position();
        let now = stage.run(1).mob("m").position();
        route.iter().position(|point| now == before && point.distance(now) <= 0.6)
    };
    let all = Vec::from_iter((0..ticks).map(standing_at));
    all.chunk_by(|a, b| a == b).filter_map(|run| Some((run[0]?, run.len()))).filter(|it| it.1 > 5).collect()
}

#[test]
fn a_patrol_goes_round_its_points_with_a_pause_at_each() {
    let (mut stage, route) = (duo("patrol", 40), [at(33, 30), at(38, 30), at(38, 35)]);
    assert_eq!(stage.run(10).mob("m").position(), at(30, 30));
    let halts = halts(stage.tune("m", "route", route.to_vec()).tune("m", "pause", 30), &route, 400);
    assert_eq!(Vec::from_iter(halts.iter().map(|it| it.0))[..5], [0, 1, 2, 0, 1]);
    assert!(halts[..4].iter().all(|it| (30..=33).contains(&it.1)), "{halts:?}");
}

#[test]
fn a_patrol_passes_over_a_point_that_it_cannot_reach() {
    let (mut stage, route) = (duo("patrol", 40), [at(33, 30), at(38, 30), at(33, 35)]);
    stage.fill([36, 1, 28], [40, 6, 32], "stone").fill([38, 1, 30], [38, 2, 30], "air");
    let halts = halts(stage.tune("m", "route", route.to_vec()), &route, 400);
    assert_eq!(Vec::from_iter(halts.iter().map(|it| it.0))[..3], [0, 2, 0]);
}

#[test]
fn a_leap_leaves_the_ground_lands_nearer_and_cools_down() {
    let mut stage = duo("nothing", 4);
    stage.run(25).set("m", "leap", Value::Bool(true));
    let highest = (0..8).map(|_| stage.run(1).mob("m").position().y).fold(0.0, f64::max);
    let actions = stage.run(40).actions();
    assert!(matches!(&actions[..], [only] if only.ends_with("success leap")), "{actions:?}");
    assert!(highest > 2.0 && stage.distance("m", "p") < 2.0, "{highest} {}", stage.distance("m", "p"));
    assert!(stage.run(20).actions()[0].ends_with("start leap"));
}

#[test]
fn a_leap_at_one_out_of_range_fails() {
    let mut stage = duo("nothing", 6);
    assert_eq!(stage.run(25).set("m", "leap", Value::Bool(true)).run(3).deeds(), ["feedback precondition"]);
    assert_eq!(stage.mob("m").position(), at(30, 30));
}

#[test]
fn a_mob_keeps_its_distance_and_stands_while_it_has_it() {
    for gap in [2, 7, 20] {
        let mut stage = duo("nothing", gap);
        stage.run(25).set("m", "keep_distance", Value::Bool(true));
        assert_eq!(stage.run(200).actions(), ["25 start keep_distance"]);
        let (place, distance) = (stage.mob("m").position(), stage.distance("m", "p"));
        assert!((5.0..=10.0).contains(&distance) && (gap == 7) == (place == at(30, 30)), "{gap}: {distance}");
        assert_eq!(stage.run(20).mob("m").position(), place);
        assert!(stage.mob("m").facing().dot(stage.mob("p").position() - place) > 0.99 * distance);
    }
}

/// Five come at a player in single file. Returns the angles between neighbours once all are there, least first.
fn gaps_round_a_player(attacker: impl Fn(&mut Stage, &str, DVec3)) -> Vec<f64> {
    let (mut stage, mut player) = (Stage::new(), Spawn::new("player", at(30, 30)).named("p"));
    player.health = Some(1e5);
    stage.host.spawn(player).unwrap();
    let names = ["a", "b", "c", "d", "e"];
    (18..).zip(names).for_each(|(x, name)| attacker(&mut stage, name, at(x, 30)));
    stage.run(300);
    let mut bearings = names.map(|name| {
        let offset = stage.mob(name).position() - at(30, 30);
        assert!(offset.length() < 3.5, "`{name}` is at {offset}");
        offset.z.atan2(offset.x).to_degrees()
    });
    bearings.sort_by(f64::total_cmp);
    let mut gaps =
        Vec::from_iter((0..5).map(|index| (bearings[(index + 1) % 5] - bearings[index]).rem_euclid(360.0)));
    gaps.sort_by(f64::total_cmp);
    gaps
}

#[test]
fn five_attackers_end_on_different_sides_unless_that_is_turned_off() {
    let followers = gaps_round_a_player(|stage, name, place| _ = stage.tactician(name, place, "surround"));
    let zombies = gaps_round_a_player(|stage, name, place| {
        _ = stage.add(name, "zombie", place, Some(&brain("zombie")))
    });
    let bargers = gaps_round_a_player(|stage, name, place| _ = stage.tactician(name, place, "barge"));
    for gaps in [followers, zombies] {
        assert!(gaps[0] > 40.0 && gaps[4] < 150.0, "{gaps:?}");
    }
    assert!(bargers[4] > 200.0, "{bargers:?}");
}
