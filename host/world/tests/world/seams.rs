//! Nothing passes between blocks that meet at an edge.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};

use crate::support::*;

const MIDDLE: IVec3 = IVec3::splat(5);

/// A block with another on each of its six faces, so that every edge and corner of its cell is a seam.
fn walled_in(block: &str, wall: &str) -> Terrain {
    let mut terrain = world([11, 11, 11], &[(MIDDLE.into(), MIDDLE.into(), block)]);
    for side in IVec3::AXES.into_iter().flat_map(|axis| [MIDDLE + axis, MIDDLE - axis]) {
        fill(&mut terrain, (side.into(), side.into(), wall));
    }
    terrain
}

/// An offset of zero, or so small that rounding decides which side of a seam a point is on.
fn jitter(random: &mut impl RngExt) -> DVec3 {
    (DVec3::from(random.random::<[f64; 3]>()) - 0.5)
        * [0.0, 1e-15, 1e-12, 1e-9, 1e-6][random.random_range(0..5)]
}

#[test]
fn no_hand_or_line_gets_into_a_cell_by_its_edges_or_corners() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let middle = MIDDLE.as_dvec3() + 0.5;
    for (block, wall) in [("air", "stone"), ("chest", "stone"), ("barrel", "stone"), ("barrel", "barrel")] {
        let terrain = walled_in(block, wall);
        let ways = (0..27).map(|n| at(f64::from(n % 3), f64::from(n / 3 % 3), f64::from(n / 9)) - 1.0);
        for way in ways.filter(|&way| way != DVec3::ZERO) {
            for _ in 0..40 {
                let from = middle + way * random.random_range(1.6..4.0) + jitter(&mut random);
                assert!(!terrain.can_touch(from, MIDDLE), "{block} from {from}");
                assert!(!terrain.can_see(from, middle) && !terrain.can_see(middle, from), "{from}");
                assert!(terrain.first_solid(middle, from).is_some(), "{from}");
            }
        }
    }
}

#[test]
fn no_line_passes_where_two_shapes_meet() {
    let (top, stairs) = ("oak_slab[type=top]", "oak_stairs[facing=east]");
    // The two cells, the point where the boxes meet, and the signs of a way through. Zero is along the seam.
    let seams = [
        ([4, 4, 4], "stone", [5, 4, 5], "stone", at(5.0, 4.5, 5.0), at(1.0, 0.0, -1.0)),
        ([4, 4, 4], "stone", [5, 5, 4], "stone", at(5.0, 5.0, 4.5), at(1.0, -1.0, 0.0)),
        ([4, 5, 4], "stone", [4, 4, 5], "stone", at(4.5, 5.0, 5.0), at(0.0, 1.0, 1.0)),
        ([4, 4, 4], "oak_slab", [5, 4, 4], top, at(5.0, 4.5, 4.5), at(1.0, -1.0, 0.0)),
        ([4, 4, 4], top, [4, 5, 5], "oak_slab", at(4.5, 5.0, 5.0), at(0.0, 1.0, -1.0)),
        ([4, 4, 4], stairs, [5, 5, 4], "oak_trapdoor", at(5.0, 5.0, 4.5), at(1.0, -1.0, 0.0)),
        ([4, 4, 4], "oak_door[facing=north]", [5, 4, 5], "stone", at(5.0, 4.5, 5.0), at(1.0, 0.0, -1.0)),
        ([4, 4, 4], "oak_fence", [5, 5, 4], top, at(5.0, 5.5, 4.5), at(1.0, -1.0, 0.0)),
    ];
    let mut random = rand_pcg::Pcg64::seed_from_u64(2);
    for (a, first, b, second, seam, signs) in seams {
        let terrain = world([11, 11, 11], &[(a, a, first), (b, b, second)]);
        for n in 0..1000 {
            let slant = if n < 50 { DVec3::splat(0.5) } else { DVec3::from(random.random::<[f64; 3]>()) };
            let way = (slant + 0.01) * DVec3::select(signs.cmpeq(DVec3::ZERO), DVec3::splat(0.1), signs);
            let seam = seam + jitter(&mut random);
            for (from, to) in [(seam - way, seam + way * 2.0), (seam + way, seam - way)] {
                assert!(terrain.first_solid(from, to).is_some(), "{first}, {second}: {from} {to}");
                assert!(first != "stone" || !terrain.can_see(from, to), "{from} {to}");
            }
        }
    }
}

#[test]
fn no_path_arrives_through_a_seam() {
    let hut =
        [([4, 1, 4], [8, 4, 8], "stone"), ([4, 1, 4], [4, 4, 4], "air"), ([5, 1, 5], [5, 1, 5], "barrel")];
    let terrain = world([10, 8, 10], &hut);
    for locomotion in [Locomotion::Walk, Locomotion::Fly] {
        let request =
            PathRequest::new(at(1.5, 1.0, 1.5), at(5.5, 1.0, 5.5), Mover { locomotion, ..zombie() });
        assert_eq!(
            find_path(&terrain, &PathRequest { radius: 2.0, ..request }).outcome(),
            PathOutcome::Partial
        );
    }
}

#[test]
fn a_block_is_not_hidden_by_its_other_half_or_by_its_like_on_top() {
    let eye = at(4.5, 2.62, 5.5);
    for (lower, upper, is_touched) in [
        ("oak_door[facing=east,half=lower]", "oak_door[facing=east,half=upper]", true),
        ("barrel", "barrel", true),
        ("barrel", "air", true),
        ("barrel", "stone", false),
    ] {
        let terrain = world([10, 8, 10], &[([5, 1, 5], [5, 1, 5], lower), ([5, 2, 5], [5, 2, 5], upper)]);
        assert_eq!(terrain.can_touch(eye, IVec3::new(5, 1, 5)), is_touched, "{lower} under {upper}");
    }
    let bed = world([10, 8, 10], &[([5, 1, 5], [6, 1, 5], "red_bed")]);
    assert!(bed.can_touch(at(3.5, 1.6, 5.5), IVec3::new(6, 1, 5)));
}
