//! Seeded worlds full of awkward blocks.

use mobwright_world::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::support::{fill, world};

/// A block that is listed more often is picked more often. `?` stands for a random facing.
const BLOCKS: &str = "stone stone stone stone stone stone glass oak_slab oak_slab[type=top] oak_stairs[facing=?] \
    oak_stairs[facing=?,half=top] oak_stairs[facing=?,shape=outer_left] oak_stairs[facing=?,shape=inner_right] \
    oak_fence oak_fence[north=false] cobblestone_wall[east=low] glass_pane[north=true,south=true] red_carpet \
    oak_fence_gate[facing=?] oak_door[facing=?] oak_door[facing=?,open=true] oak_trapdoor oak_trapdoor[half=top] \
    oak_trapdoor[facing=?,open=true] ladder[facing=?] ladder[facing=?] vine water water water lava fire cactus \
    oak_slab[waterlogged=true] chest red_bed lantern snow[layers=4] dirt_path air air air";

/// Those that slow, hurt or bear a body in a way of their own, or are hollow or thin. `+` puts one on another.
const ODD_BLOCKS: &str = "scaffolding scaffolding scaffolding scaffolding[waterlogged=true] cobweb soul_sand \
    honey_block powder_snow wither_rose magma_block ladder[facing=?]+oak_trapdoor[facing=?,open=true] cauldron \
    composter hopper[facing=?] anvil[facing=?] lectern bell[facing=?] iron_chain[axis=x] end_rod[facing=?] \
    big_dripleaf azalea lily_pad oak_shelf[facing=?] cobblestone_wall[up=false,east=low,west=low] bamboo";

/// The seeds `0..usual`, and those whose worlds hold a rare case. `WORLDS=300` or `WORLDS=276..277` replaces both.
pub fn worlds(usual: u64, rare: &[u64]) -> Vec<u64> {
    let Ok(wanted) = std::env::var("WORLDS") else { return (0..usual).chain(rare.iter().copied()).collect() };
    let (first, end) = wanted.split_once("..").unwrap_or(("0", &wanted));
    let [first, end] = [first, end].map(|seed| seed.parse::<u64>().expect("WORLDS is a number or a range"));
    (first..end).collect()
}

pub fn cluttered(random: &mut Pcg64, size: [i32; 3], pieces: u32) -> Terrain {
    strewn(random, size, pieces, BLOCKS)
}

pub fn oddly_cluttered(random: &mut Pcg64, size: [i32; 3], pieces: u32) -> Terrain {
    strewn(random, size, pieces, &format!("{BLOCKS} {ODD_BLOCKS}"))
}

fn strewn(random: &mut Pcg64, size: [i32; 3], pieces: u32, blocks: &str) -> Terrain {
    let blocks: Vec<_> = blocks.split_whitespace().collect();
    let mut terrain = world(size, &[]);
    for _ in 0..pieces {
        let from = [size[0], size[1] / 2, size[2]].map(|side| random.random_range(0..side));
        let to = [0, 1, 2]
            .map(|axis| (from[axis] + [0, 0, 0, 1, 1, 3].choose(random).unwrap()).min(size[axis] - 1));
        let facing = ["north", "east", "south", "west"].choose(random).unwrap();
        let piece = blocks.choose(random).unwrap().replace('?', facing);
        for (state, lowest) in piece.split('+').zip([from[1], to[1]]) {
            fill(&mut terrain, ([from[0], lowest, from[2]], to, state));
        }
    }
    terrain
}

/// A random place where the mover can stand: anywhere in a cell, not only at its centre.
pub fn somewhere(random: &mut Pcg64, terrain: &Terrain, mover: &Mover) -> DVec3 {
    let spot = |_| {
        terrain.standing_spot(mover, DVec3::from(random.random::<[f64; 3]>()) * terrain.size().as_dvec3(), 3)
    };
    (0..10_000).find_map(spot).expect("there is room to stand")
}
