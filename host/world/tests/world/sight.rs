//! Lines of sight, and where a line meets a solid block.

use mobwright_world::*;

use crate::support::*;

#[test]
fn glass_stops_a_body_but_not_sight() {
    let (from, to) = (at(1.0, 1.7, 1.5), at(9.0, 1.7, 1.5));
    for (block, seen, met) in
        [("glass", true, Some(0.5)), ("stone", false, Some(0.5)), ("oak_slab", true, None)]
    {
        let terrain = world([12, 8, 3], &[([5, 1, 0], [5, 1, 2], block)]);
        assert_eq!(terrain.can_see(from, to), seen, "{block}");
        assert_eq!(terrain.first_solid(from, to).map(|t| (t * 1e3).round() / 1e3), met, "{block}");
    }
    let fence = world([12, 8, 3], &[([5, 1, 0], [5, 1, 2], "oak_fence")]);
    assert!(fence.first_solid(from.with_y(2.4), to.with_y(2.4)).is_some());
    assert!(fence.first_solid(from.with_y(2.6), to.with_y(2.6)).is_none());
}

#[test]
fn a_line_may_run_along_the_floor_or_come_from_far_outside() {
    let terrain = world([8, 8, 8], &[]);
    assert!(terrain.can_see(at(0.5, 1.0, 0.5), at(7.5, 1.0, 3.5)));
    assert!(terrain.can_see(at(0.5, 3.0, 0.5), at(7.5, 1.0, 3.5)));
    assert_eq!(terrain.first_solid(at(4.5, 101.0, 4.5), at(4.5, -99.0, 4.5)), Some(0.5));
    assert_eq!(terrain.first_solid(at(-1e300, 2.0, 4.5), at(1e300, 2.0, 4.5)), None);
    assert!(!terrain.can_see(DVec3::NAN, DVec3::ONE));
}

#[test]
fn an_edit_in_the_next_chunk_stops_a_line_and_a_step_that_were_clear() {
    let mut terrain = world([80, 8, 80], &[]);
    let (from, to, east) = (at(31.5, 1.0, 40.5), at(10.5, 1.0, 40.5), DVec3::X * 0.5);
    let look_and_step = |terrain: &Terrain| {
        let mut body = Body { on_ground: true, ..body(zombie(), from) };
        body.step(terrain, &Gravity::default(), &Intent { walk: east, ..Intent::default() }, DVec3::ZERO);
        (terrain.can_see(from + DVec3::Y, to + DVec3::Y), body.position.x)
    };
    assert_eq!(look_and_step(&terrain), (true, 32.0));
    fill(&mut terrain, ([32, 1, 40], [32, 2, 40], "stone"));
    fill(&mut terrain, ([11, 1, 40], [11, 2, 40], "stone"));
    assert_eq!(look_and_step(&terrain), (false, 31.7));
}
