//! A box of the world's blocks, with their shapes.

use std::collections::HashMap;

use mobwright::IVec3;
use mobwright::world::{Block, Terrain};
use serde::{Deserialize, Serialize};

use crate::ground::{MAX_COORDINATE, Swatch};
use crate::request::ApiError;

const MAX_SIDE: u16 = 256;
const MAX_CELLS: u64 = 1 << 19;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Volume {
    low: [i32; 3],
    size: [u16; 3],
}

#[derive(Serialize)]
pub(crate) struct Blocks {
    #[serde(flatten)]
    volume: Volume,
    palette: Vec<Shape>,
    /// Pairs of a value and how many cells in a row have it, with x fastest and then z. The value is 0 where nothing
    /// is known, or else the shape's place in the palette, from 1.
    runs: Vec<u32>,
}

#[derive(Serialize)]
struct Shape {
    #[serde(flatten)]
    swatch: Swatch,
    air: bool,
    opaque: bool,
    boxes: Vec<[f64; 6]>,
}

impl Shape {
    fn of(block: &Block) -> Self {
        let boxes = block.collision_boxes().collect();
        Self { swatch: Swatch::of(block), air: block.is_air(), opaque: block.stops_sight(), boxes }
    }
}

pub(crate) fn blocks_in(terrain: &Terrain, volume: Volume) -> Result<Blocks, ApiError> {
    let Volume { low, size } = volume;
    let fits = size.iter().all(|side| (1..=MAX_SIDE).contains(side))
        && size.map(u64::from).iter().product::<u64>() <= MAX_CELLS
        && low.iter().all(|it| (-MAX_COORDINATE..=MAX_COORDINATE).contains(it));
    if !fits {
        return Err(ApiError::malformed(format!(
            "a box has sides of 1 to {MAX_SIDE}, at most {MAX_CELLS} cells, and a corner within {MAX_COORDINATE}"
        )));
    }
    let (mut palette, mut known, mut runs) = (Vec::new(), HashMap::new(), Vec::<[u32; 2]>::new());
    let ([width, height, depth], low, mut last) = (size.map(i32::from), IVec3::from(low), None);
    for (y, z) in (0..height).flat_map(|y| (0..depth).map(move |z| (y, z))) {
        for block in (0..width).map(|x| terrain.block(low + IVec3::new(x, y, z))) {
            // A terrain keeps each state once, so an address tells them apart.
            let address = block.map(std::ptr::from_ref);
            match runs.last_mut() {
                Some([_, count]) if address == last => *count += 1,
                _ => {
                    let value = block.map_or(0, |block| {
                        *known.entry(address).or_insert_with(|| {
                            palette.push(Shape::of(block));
                            palette.len() as u32
                        })
                    });
                    runs.push([value, 1]);
                }
            }
            last = address;
        }
    }
    Ok(Blocks { volume, palette, runs: runs.into_flattened() })
}
