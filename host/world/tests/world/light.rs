//! Light from the sky and from lamps.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

#[test]
fn the_sky_follows_the_clock() {
    let terrain = world([8, 8, 8], &[]);
    let levels =
        [12_999, 13_000, 22_999, 23_000, 24_000 + MIDNIGHT].map(|time| terrain.light(DVec3::ONE, time));
    assert_eq!(levels, [15, 4, 4, 15, 4]);
}

#[test]
fn cover_darkens_and_lamps_light_round_corners_but_not_through_walls() {
    let mut terrain =
        world([40, 8, 40], &[([10, 1, 10], [24, 4, 24], "stone"), ([11, 1, 11], [23, 3, 23], "air")]);
    let (inside, outside) = (at(11.5, 1.0, 17.5), at(9.5, 1.0, 17.5));
    assert_eq!((terrain.light(inside, NOON), terrain.light(outside, NOON)), (0, 15));

    fill(&mut terrain, ([17, 1, 17], [17, 1, 17], "torch"));
    assert_eq!((terrain.light(inside, MIDNIGHT), terrain.light(outside, MIDNIGHT)), (8, 4));
    fill(&mut terrain, ([14, 1, 17], [14, 3, 17], "stone"));
    assert_eq!(terrain.light(inside, MIDNIGHT), 6);
    fill(&mut terrain, ([17, 1, 17], [17, 1, 17], "redstone_lamp[lit=false]"));
    assert_eq!(terrain.light(inside, MIDNIGHT), 0);

    fill(&mut terrain, ([10, 1, 17], [10, 1, 17], "glass"));
    assert_eq!(terrain.light(inside, NOON), 9);
    fill(&mut terrain, ([10, 4, 10], [24, 4, 24], "glass"));
    assert_eq!(terrain.light(inside, NOON), 15);
}

#[test]
fn a_dimmer_sky_dims_shade_as_much_and_lamps_not_at_all() {
    let terrain = world([40, 8, 9], &[([2, 3, 0], [39, 3, 8], "stone"), ([30, 1, 4], [30, 1, 4], "torch")]);
    let levels = |sky| [0.5, 2.5, 29.5].map(|x| terrain.light_under(at(x, 1.5, 4.5), sky));
    assert_eq!([255, 15, 9, 0].map(levels), [[15, 12, 13], [15, 12, 13], [9, 6, 13], [0, 0, 13]]);
}

/// Light by the rules, a cell at a time.
fn plain_light(terrain: &Terrain, fade: u8, source: impl Fn(IVec3) -> u8) -> Vec<u8> {
    let size = terrain.size();
    let place = |at: IVec3| ((at.y * size.z + at.z) * size.x + at.x) as usize;
    let mut levels: Vec<_> = cells(size).map(&source).collect();
    let mut pending: Vec<_> = cells(size).map(|at| (at, source(at))).collect();
    while let Some((at, level)) = pending.pop() {
        for next in IVec3::AXES.into_iter().flat_map(|axis| [at - axis, at + axis]) {
            if let Some(block) = terrain.block(next).filter(|_| levels[place(next)] + fade < level) {
                levels[place(next)] = level - fade;
                pending.extend((!block.stops_light()).then_some((next, level - fade)));
            }
        }
    }
    levels
}

#[test]
fn light_stays_right_while_blocks_change() {
    let (random, size) = (&mut Pcg64::seed_from_u64(5), IVec3::new(36, 56, 20));
    let mut terrain = world(size.into(), &[([0, 45, 0], [30, 45, 19], "stone")]);
    for round in 0..12 {
        for _ in 0..if round == 0 { 40 } else { 2 } {
            let from = IVec3::from([size.x, 50, size.z].map(|side| random.random_range(0..side)));
            let block = ["stone", "air", "air", "torch", "glowstone"][random.random_range(0..5)];
            let most = if matches!(block, "torch" | "glowstone") { [1; 3] } else { [12, 4, 12] };
            let to = (from + IVec3::from(most.map(|most| random.random_range(0..most)))).min(size - 1);
            fill(
                &mut terrain,
                (from.with_y(if round % 3 == 1 { 45 } else { from.y }).into(), to.into(), block),
            );
        }
        let is_open = |at: IVec3| (at.y..size.y).all(|y| !terrain.block(at.with_y(y)).unwrap().stops_light());
        let sky = plain_light(&terrain, 3, |at| 15 * u8::from(is_open(at)));
        let lamps = plain_light(&terrain, 1, |at| terrain.block(at).unwrap().light());
        for (n, cell) in
            cells(size).enumerate().filter(|(_, cell)| !terrain.block(*cell).unwrap().stops_light())
        {
            let found = [NOON, MIDNIGHT].map(|time| terrain.light(cell.as_dvec3(), time));
            assert_eq!(
                found,
                [0, 11].map(|dim| sky[n].saturating_sub(dim).max(lamps[n])),
                "round {round}, {cell}"
            );
        }
    }
}
