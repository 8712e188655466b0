//! One layer of a part of the world, from above.

use std::collections::HashMap;

use mobwright::world::{Block, Terrain};
use mobwright::{DVec3, IVec3};
use serde::{Deserialize, Serialize};

use crate::request::ApiError;

const MAX_CELLS: usize = 1 << 17;
/// How far below the layer a floor is looked for. It is also the `drop` of a cell that has none.
const DEPTH: i32 = 24;
/// Past any world's edge, and far from overflow.
pub(crate) const MAX_COORDINATE: i32 = 1 << 27;

/// A grid of columns, `step` blocks apart.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Region {
    x: i32,
    z: i32,
    columns: u16,
    rows: u16,
    step: u8,
    layer: i16,
}

#[derive(Serialize)]
pub(crate) struct Ground {
    region: Region,
    palette: Vec<Swatch>,
    /// Row by row: 0 where nothing is known, or else 32 times the swatch from 1, plus the drop from the layer.
    cells: Vec<u32>,
}

#[derive(Serialize)]
pub(crate) struct Swatch {
    state: String,
    solid: bool,
    water: bool,
    hazard: bool,
}

impl Swatch {
    pub fn of(block: &Block) -> Self {
        let (solid, water, hazard) = (block.is_solid(), block.is_water(), block.is_hazard());
        Self { state: block.state().to_owned(), solid, water, hazard }
    }
}

/// The first block at or below a cell that is not air, or else the last air; and how far down it is.
fn look_down(terrain: &Terrain, from: IVec3) -> Option<(i32, &Block)> {
    let mut air = None;
    for drop in 0..DEPTH {
        match terrain.block(from - IVec3::Y * drop) {
            Some(block) if !block.is_air() => return Some((drop, block)),
            block => air = block.or(air),
        }
    }
    air.map(|air| (DEPTH, air))
}

pub(crate) fn top_view(terrain: &Terrain, region: Region) -> Result<Ground, ApiError> {
    let Region { x, z, columns, rows, step, layer } = region;
    let is_near = [x, z].iter().all(|it| (-MAX_COORDINATE..=MAX_COORDINATE).contains(it));
    if usize::from(columns) * usize::from(rows) > MAX_CELLS || step == 0 || !is_near {
        return Err(ApiError::malformed(format!(
            "a region has at most {MAX_CELLS} cells, a step of at least 1, and a corner within {MAX_COORDINATE}"
        )));
    }
    let (mut palette, mut known, mut last) = (Vec::new(), HashMap::new(), (std::ptr::null(), 0));
    let mut swatch = |block: &Block| {
        // A terrain keeps each state once, so an address tells them apart.
        if !std::ptr::eq(last.0, block) {
            let index = known.entry(std::ptr::from_ref(block)).or_insert_with(|| {
                palette.push(Swatch::of(block));
                palette.len() as u32
            });
            last = (block, *index);
        }
        last.1
    };
    let along =
        |start: i32, count: u16| (0..i32::from(count)).map(move |index| start + index * i32::from(step));
    let tops = along(z, rows).flat_map(|z| along(x, columns).map(move |x| IVec3::new(x, layer.into(), z)));
    let cell = |top| look_down(terrain, top).map_or(0, |(drop, block)| swatch(block) * 32 + drop as u32);
    let cells = tops.map(cell).collect();
    Ok(Ground { region, palette, cells })
}

/// The nearest place in a point's column with a floor and room to stand, or else the point itself.
pub(crate) fn standing_spot(terrain: &Terrain, near: DVec3) -> DVec3 {
    let is_solid = |at: DVec3| terrain.block(at.floor().as_ivec3()).is_some_and(Block::is_solid);
    let fits = |&at: &DVec3| is_solid(at - DVec3::Y) && !is_solid(at) && !is_solid(at + DVec3::Y);
    let offsets = (0..DEPTH).flat_map(|offset| [-offset, offset]);
    offsets.map(|offset| near.with_y(near.y.floor() + f64::from(offset))).find(fits).unwrap_or(near)
}
