//! The terrain from above, in quiet colours that tracks stand out against.

use glam::{IVec2, IVec3, Vec2, Vec3};
use mobwright::world::{Block, Terrain};

use super::canvas::{Canvas, Rgba};

const LOWEST: Vec3 = Vec3::new(244.0, 242.0, 236.0);
const HIGHEST: Vec3 = Vec3::new(112.0, 114.0, 122.0);
const VOID: Rgba = [40, 40, 46, 255];

pub(super) fn draw(canvas: &mut Canvas, terrain: &Terrain, pixels_per_block: f32) {
    let size = terrain.size();
    let cut = cutaway(terrain);
    let top = |x, z| match cut {
        None => terrain.top(x, z),
        Some(cut) => (0..=cut).rev().find_map(|y| {
            terrain.block(IVec3::new(x, y, z)).filter(|block| !block.is_air()).map(|block| (y, block))
        }),
    };
    let row = |z| (0..size.x).map(move |x| top(x, z));
    let heights = (0..size.z).flat_map(row).flatten().map(|(y, _)| y);
    let (low, high) = heights.fold((i32::MAX, 0), |(low, high), y| (y.min(low), y.max(high)));
    let shade = |x, z| {
        let Some((y, block)) = top(x, z) else { return VOID };
        // The root makes the first block above the floor stand out, however tall the rest is.
        let colour = colour(block, ((y - low) as f32 / (high - low).max(1) as f32).sqrt());
        // Roofs and lintels over the ground floor are faint, or tracks would seem to go through walls.
        let clear = |y| {
            terrain.block(IVec3::new(x, y, z)).is_some_and(|block| !block.is_solid() || block.has_tag("door"))
        };
        let faintness = if y > 2 && clear(1) && clear(2) { 0.6 } else { 0.0 };
        colour.lerp(LOWEST, faintness).extend(255.0).as_u8vec4().to_array()
    };
    for z in 0..size.z {
        let colours: Vec<_> = (0..size.x).map(|x| shade(x, z)).collect();
        let mut x = 0;
        for alike in colours.chunk_by(|a, b| a == b) {
            let extent = Vec2::new(alike.len() as f32, 1.0);
            canvas.rectangle(
                IVec2::new(x, z).as_vec2() * pixels_per_block,
                extent * pixels_per_block,
                alike[0],
            );
            x += alike.len() as i32;
        }
    }
}

/// Where a flat roof hides nearly everything, the height of a head on the widest floor under it.
fn cutaway(terrain: &Terrain) -> Option<i32> {
    let size = terrain.size();
    let samples = |side: i32| (0..side).step_by(1 + side as usize / 64);
    let columns: Vec<_> = samples(size.x).flat_map(|x| samples(size.z).map(move |z| (x, z))).collect();
    let mut tops: Vec<_> = columns.iter().map(|&(x, z)| terrain.top(x, z).map_or(0, |(y, _)| y)).collect();
    tops.sort_unstable();
    let roof = tops[tops.len() / 2];
    if tops.iter().filter(|&&top| top == roof).count() * 10 < tops.len() * 9 {
        return None;
    }
    let solid = |x, y, z| terrain.block(IVec3::new(x, y, z)).is_some_and(Block::is_solid);
    let room = |head: i32| {
        columns
            .iter()
            .filter(|&&(x, z)| solid(x, head - 2, z) && !solid(x, head - 1, z) && !solid(x, head, z))
            .count()
    };
    (2..roof).max_by_key(|&head| room(head)).filter(|&head| room(head) * 10 >= columns.len())
}

/// `height` runs from 0 at the lowest surface to 1 at the highest.
fn colour(block: &Block, height: f32) -> Vec3 {
    let grey = LOWEST.lerp(HIGHEST, height);
    let has = |words: &[&str]| block.name().split('_').any(|word| words.contains(&word));
    let tint = if block.is_hazard() {
        Vec3::new(255.0, 120.0, 70.0)
    } else if block.is_water() {
        Vec3::new(130.0, 180.0, 245.0)
    } else if has(&["glass", "ice"]) {
        Vec3::new(200.0, 240.0, 250.0)
    } else if block.has_tag("leaves") || block.has_tag("plant") || has(&["grass", "moss"]) {
        Vec3::new(175.0, 205.0, 150.0)
    } else if block.has_tag("container") || has(&["planks", "log", "wood", "fence", "door", "oak", "spruce"])
    {
        Vec3::new(185.0, 150.0, 110.0)
    } else {
        grey
    };
    grey.lerp(tint, 0.6)
}
