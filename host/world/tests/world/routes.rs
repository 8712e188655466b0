//! Each kind of move as the only route: the mob arrives with it, and has no path without it.

use mobwright_world::*;

use crate::support::*;

const WEST: DVec3 = DVec3::new(1.5, 1.0, 1.5);
const EAST: DVec3 = DVec3::new(10.5, 1.0, 1.5);

/// A strip three wide, which every fill crosses from side to side.
fn strip(fills: &[([i32; 2], [i32; 2], &str)]) -> Terrain {
    let across = fills.iter().map(|&([x0, y0], [x1, y1], state)| ([x0, y0, 0], [x1, y1, 2], state));
    world([12, 12, 3], &across.collect::<Vec<_>>())
}

/// A wall across the strip, with a door in its middle.
fn doorway(door: &str, state: &str) -> Terrain {
    let [lower, upper] = ["lower", "upper"].map(|half| format!("{door}[{state},half={half}]"));
    let wall = ([5, 1, 0], [5, 11, 2], "stone");
    world([12, 12, 3], &[wall, ([5, 1, 1], [5, 1, 1], &lower), ([5, 2, 1], [5, 2, 1], &upper)])
}

fn highest(track: &[DVec3]) -> f64 {
    track.iter().map(|point| point.y).fold(0.0, f64::max)
}

#[test]
fn stairs_are_walked_without_a_jump() {
    let stairs = "oak_stairs[facing=east]";
    let platform = ([6, 1], [11, 2], "stone");
    let terrain =
        strip(&[platform, ([4, 1], [5, 1], stairs), ([5, 1], [5, 1], "stone"), ([5, 2], [5, 2], stairs)]);
    assert_eq!(highest(&arrives(&terrain, zombie(), WEST, EAST.with_y(3.0))), 3.0);
    arrives(&terrain, zombie(), EAST.with_y(3.0), WEST);
    arrives(&terrain, golem(), WEST, at(10.0, 3.0, 1.0));
    cannot_reach(&strip(&[platform]), zombie(), WEST, EAST.with_y(3.0));
}

#[test]
fn slabs_are_walked_without_a_jump() {
    let platform = [([5, 1], [11, 1], "stone"), ([5, 2], [11, 2], "stone_slab")];
    let goal = EAST.with_y(2.5);
    cannot_reach(&strip(&platform), zombie(), WEST, goal);
    let terrain = strip(&[platform[0], platform[1], ([3, 1], [3, 1], "oak_slab"), ([4, 1], [4, 1], "stone")]);
    assert_eq!(highest(&arrives(&terrain, zombie(), WEST, goal)), 2.5);
}

#[test]
fn a_jump_gains_one_block_and_needs_headroom() {
    let ledge = ([6, 1], [11, 1], "stone");
    arrives(&strip(&[ledge]), zombie(), WEST, EAST.with_y(2.0));
    arrives(&strip(&[ledge, ([6, 4], [11, 11], "stone")]), zombie(), WEST, EAST.with_y(2.0));
    cannot_reach(&strip(&[ledge, ([5, 3], [5, 3], "stone")]), zombie(), WEST, EAST.with_y(2.0));
}

#[test]
fn a_drop_is_taken_only_if_it_is_harmless() {
    arrives(&strip(&[([0, 1], [4, 3], "stone")]), zombie(), WEST.with_y(4.0), EAST);
    let cliff = strip(&[([0, 1], [4, 4], "stone")]);
    cannot_reach(&cliff, zombie(), WEST.with_y(5.0), EAST);
    assert_eq!(
        outcome(&cliff, Mover { max_drop: 4, ..zombie() }, WEST.with_y(5.0), EAST),
        PathOutcome::Complete
    );
}

#[test]
fn a_ladder_is_climbed_up_and_down() {
    for (lowest, climbable) in [(1, "ladder[facing=west]"), (2, "ladder[facing=west]"), (1, "vine")] {
        let terrain = strip(&[([6, 1], [11, 6], "stone"), ([5, lowest], [5, 6], climbable)]);
        arrives(&terrain, zombie(), WEST, EAST.with_y(7.0));
        arrives(&terrain, zombie(), EAST.with_y(7.0), WEST);
        cannot_reach(&terrain, Mover { climbs: false, ..zombie() }, WEST, EAST.with_y(7.0));
    }
}

#[test]
fn water_is_swum_across_and_dived_through() {
    let pool = [([0, 1], [11, 5], "stone"), ([3, 1], [8, 5], "water")];
    let (from, to) = (WEST.with_y(6.0), EAST.with_y(6.0));
    assert!(arrives(&strip(&pool), zombie(), from, to).iter().all(|point| point.y >= 5.0));
    let siphon = strip(&[pool[0], pool[1], ([6, 3], [6, 11], "stone")]);
    arrives(&siphon, zombie(), from, to);
    cannot_reach(&strip(&pool), Mover { swims: false, ..zombie() }, from, to);
}

#[test]
fn fences_walls_panes_and_gates_bar_the_way() {
    for barrier in ["oak_fence", "cobblestone_wall", "oak_fence_gate[facing=east]"] {
        let terrain = strip(&[([5, 1], [5, 1], barrier)]);
        cannot_reach(&terrain, villager(), WEST, EAST);
        arrives(&terrain, spider(), WEST, at(10.0, 1.0, 1.0));
    }
    cannot_reach(&strip(&[([5, 1], [5, 2], "glass_pane")]), zombie(), WEST, EAST);
    arrives(&strip(&[([5, 1], [5, 1], "oak_fence_gate[facing=east,open=true]")]), zombie(), WEST, EAST);
}

#[test]
fn a_gap_must_be_high_and_wide_enough() {
    let low = strip(&[([5, 2], [5, 11], "stone")]);
    cannot_reach(&low, zombie(), WEST, EAST);
    arrives(&low, Mover::new(0.4, 0.2), WEST, EAST);
    let carpeted = strip(&[([5, 3], [5, 11], "stone"), ([5, 1], [5, 1], "red_carpet")]);
    cannot_reach(&carpeted, zombie(), WEST, EAST);
    arrives(&carpeted, Mover::new(0.6, 1.8), WEST, EAST);
    let narrow = world([12, 8, 3], &[([5, 1, 0], [5, 7, 1], "stone")]);
    arrives(&narrow, Mover::new(0.9, 1.4), WEST, EAST);
    cannot_reach(&narrow, golem(), WEST, EAST);
}

#[test]
fn only_a_door_opener_passes_a_closed_wooden_door() {
    for (facing, hinge) in [("east", "left"), ("east", "right"), ("west", "left"), ("west", "right")] {
        let closed = format!("facing={facing},hinge={hinge}");
        arrives(&doorway("oak_door", &closed), villager(), WEST, EAST);
        arrives(&doorway("oak_door", &format!("{closed},open=true")), zombie(), WEST, EAST);
        cannot_reach(&doorway("oak_door", &closed), zombie(), WEST, EAST);
        cannot_reach(&doorway("iron_door", &closed), villager(), WEST, EAST);
    }
}

#[test]
fn a_path_to_a_shut_door_ends_at_the_door_from_either_side() {
    let bat = Mover { locomotion: Locomotion::Fly, ..Mover::new(0.5, 0.9) };
    for (door, facing) in [("oak_door", "east"), ("oak_door", "west"), ("iron_door", "east")] {
        let terrain = doorway(door, &format!("facing={facing}"));
        for (mover, from) in [zombie(), villager(), bat].into_iter().flat_map(|it| [(it, WEST), (it, EAST)]) {
            for to in [at(5.5, 1.0, 1.5), at(5.5, 2.0, 1.5), at(5.5, 1.5, 1.5)] {
                let request = PathRequest { radius: 1.0, ..PathRequest::new(from, to, mover) };
                let path = find_path(&terrain, &request);
                assert_eq!(path.outcome(), PathOutcome::Complete, "{door} {facing} {from} {to} {mover:?}");
                assert!((path.end().unwrap().x - 5.5).abs() <= 1.0);
            }
        }
        // A body that stands behind the door, in its cell, is not reached through it.
        let from = if facing == "east" { WEST } else { EAST };
        let request = PathRequest { radius: 1.5, ..PathRequest::new(from, at(5.51, 1.0, 1.4), zombie()) };
        assert_eq!(find_path(&terrain, &request).outcome(), PathOutcome::Partial, "{door} {facing}");
    }
}

#[test]
fn hazards_are_avoided_unless_they_have_a_price() {
    for (y, hazard) in [(0, "lava"), (1, "fire"), (1, "cactus"), (0, "magma_block")] {
        let mut terrain = strip(&[([5, y], [5, y], hazard)]);
        cannot_reach(&terrain, zombie(), WEST, EAST);
        let daring = Mover { costs: Costs { hazard: Some(5.0), ..Costs::default() }, ..zombie() };
        assert_eq!(outcome(&terrain, daring, WEST, EAST), PathOutcome::Complete);
        fill(&mut terrain, ([5, y, 2], [5, y, 2], if y == 0 { "stone" } else { "air" }));
        arrives(&terrain, zombie(), WEST, EAST);
    }
}

#[test]
fn no_corner_is_cut_at_a_diagonal_seam() {
    let mut terrain = world([9, 8, 9], &[([4, 1, 0], [4, 3, 4], "stone"), ([5, 1, 5], [5, 3, 8], "stone")]);
    let (from, to) = (at(4.5, 1.0, 5.5), at(5.5, 1.0, 4.5));
    cannot_reach(&terrain, zombie(), from, to);
    let near = find_path(&terrain, &PathRequest { radius: 2.0, ..PathRequest::new(from, to, zombie()) });
    assert_eq!(near.outcome(), PathOutcome::Impossible);
    fill(&mut terrain, ([4, 1, 0], [4, 3, 0], "air"));
    assert!(arrives(&terrain, zombie(), from, to).iter().any(|point| point.z < 1.0));
}

#[test]
fn a_crawler_takes_a_wall_round_its_inner_and_outer_corner() {
    let terrain = strip(&[([6, 1], [11, 7], "stone")]);
    let (foot, top) = (at(2.0, 1.0, 1.0), at(10.0, 8.0, 1.0));
    arrives(&terrain, spider(), foot, top);
    arrives(&terrain, spider(), top, foot);
    cannot_reach(&terrain, Mover { crawls: false, ..spider() }, foot, top);
}

#[test]
fn a_crawler_takes_a_ceiling_over_lava() {
    let room = [([0, 1], [0, 6], "stone"), ([11, 1], [11, 6], "stone"), ([4, 0], [7, 0], "lava")];
    let (from, to) = (at(3.0, 1.0, 1.0), at(9.0, 1.0, 1.0));
    cannot_reach(&strip(&room), spider(), from, to);
    let roofed = strip(&[room[0], room[1], room[2], ([0, 7], [11, 7], "stone")]);
    assert_eq!(highest(&arrives(&roofed, spider(), from, to)), 6.0);
}

#[test]
fn a_crawler_gets_round_an_overhang() {
    let terrain = strip(&[([11, 1], [11, 6], "stone"), ([5, 7], [11, 7], "stone")]);
    let track = arrives(&terrain, spider(), at(2.0, 1.0, 1.0), at(9.0, 8.0, 1.0));
    assert!(track.iter().any(|point| point.x == 4.0 && point.y > 6.0));
}

#[test]
fn a_crawler_goes_sideways_round_the_corners_of_a_wall() {
    let lava = ([0, 0, 0], [15, 0, 15], "lava");
    let walls = [
        ([4, 1, 4], [11, 5, 4], "stone"),
        ([11, 1, 4], [11, 5, 11], "stone"),
        ([0, 6, 0], [15, 6, 15], "lava"),
    ];
    let terrain = world([16, 7, 16], &[lava, walls[0], walls[1], walls[2]]);
    arrives(&terrain, spider(), at(6.0, 3.0, 6.0), at(10.0, 3.0, 10.0));
    arrives(&terrain, spider(), at(6.0, 3.0, 3.0), at(13.0, 3.0, 10.0));
}
