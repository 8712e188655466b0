//! The terrain from above, in quiet colours that tracks stand out against.

use std::ops::RangeInclusive;

use glam::{IVec3, Vec2, Vec3};
use mobwright::world::{Block, Terrain};

use super::canvas::{Canvas, Rgba, opaque};
use super::frame::{Frame, block_at, round_step};
use super::tracks::Tracks;

const LOWEST: Vec3 = Vec3::new(244.0, 242.0, 236.0);
const HIGHEST: Vec3 = Vec3::new(112.0, 114.0, 122.0);
pub(super) const WATER: Vec3 = Vec3::new(190.0, 220.0, 248.0);
const DEEP_WATER: Vec3 = Vec3::new(140.0, 175.0, 225.0);
const DEEP: i32 = 16;
const VOID: Rgba = [40, 40, 46, 255];
const CONTOUR: Rgba = [40, 30, 20, 70];
/// Ground that spans no more blocks of height than this is a floor with walls, and needs no relief.
const MOST_FLAT: i32 = 8;
/// Anything thicker over a floor is rock over a cave.
const THICKEST_ROOF: usize = 8;

pub(super) struct Ground<'a> {
    terrain: &'a Terrain,
    frame: Frame,
    /// Blocks above this height are left out.
    pub(super) cut: Option<i32>,
    /// Those of the lowest and highest blocks on show.
    pub(super) heights: RangeInclusive<i32>,
}

/// What a column shows.
#[derive(Clone, Copy)]
struct Surface<'a> {
    /// Of the ground, under any tree or plant.
    height: i32,
    top: &'a Block,
}

impl<'a> Ground<'a> {
    pub(super) fn new(terrain: &'a Terrain, frame: Frame, tracks: &Tracks) -> Self {
        let cut = under_a_flat_roof(terrain, frame).or_else(|| over_covered_tracks(terrain, tracks));
        let mut ground = Self { terrain, frame, cut, heights: 0..=0 };
        let heights = frame.z.cells().flat_map(|z| ground.row(z)).flatten().map(|it| (it.height, it.height));
        let (low, high) = heights.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        ground.heights = low..=high;
        ground
    }

    fn span(&self) -> i32 {
        self.heights.end() - self.heights.start()
    }

    /// The blocks of height between contour lines, if there are any.
    pub(super) fn contour_step(&self) -> Option<i32> {
        let has_room = self.frame.x.pixels_per_cell >= 3;
        (has_room && self.span() > MOST_FLAT).then(|| round_step(self.span() as f32 / 12.0))
    }

    /// The colour of bare stone at a height.
    pub(super) fn grey(&self, height: i32) -> Vec3 {
        let rise = (height - self.heights.start()) as f32 / self.span().max(1) as f32;
        // The root makes a wall of one block stand out from the floor.
        LOWEST.lerp(HIGHEST, if self.span() > MOST_FLAT { rise } else { rise.sqrt() })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let side = self.frame.x.pixels_per_cell as f32;
        let mut north = vec![None; self.frame.x.cells().len()];
        for (down, z) in self.frame.z.cells().enumerate() {
            let row = self.row(z);
            let corner = |across: usize| Vec2::new(across as f32, down as f32) * side;
            let heights_beside = |across: usize| {
                let west = across.checked_sub(1).and_then(|west| row[west]);
                [west, north[across]].map(|it: Option<Surface>| it.map(|it| it.height))
            };
            let colours = self.frame.x.cells().enumerate().map(|(across, x)| {
                row[across].map_or(VOID, |surface| opaque(self.colour(x, z, surface, heights_beside(across))))
            });
            let mut across = 0;
            for alike in Vec::from_iter(colours).chunk_by(|a, b| a == b) {
                canvas.rectangle(corner(across), Vec2::new(alike.len() as f32, 1.0) * side, alike[0]);
                across += alike.len();
            }
            if let Some(step) = self.contour_step() {
                for (across, surface) in row.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
                    let edges = [Vec2::new(1.0, side), Vec2::new(side, 1.0)];
                    for (other, edge) in heights_beside(across).into_iter().zip(edges) {
                        if other
                            .is_some_and(|other| other.div_euclid(step) != surface.height.div_euclid(step))
                        {
                            canvas.rectangle(corner(across), edge, CONTOUR);
                        }
                    }
                }
            }
            north = row;
        }
    }

    fn row(&self, z: i32) -> Vec<Option<Surface<'a>>> {
        self.frame.x.cells().map(|x| self.surface(x, z)).collect()
    }

    fn surface(&self, x: i32, z: i32) -> Option<Surface<'a>> {
        let from = self.terrain.top(x, z)?.0.min(self.cut.unwrap_or(i32::MAX));
        let mut blocks = downwards(self.terrain, IVec3::new(x, from, z)).filter(|(_, block)| !block.is_air());
        let (y, top) = blocks.next()?;
        let is_tree = |block: &Block| block.has_tag("leaves") || block.name().ends_with("_log");
        let is_ground = |block: &Block| block.is_solid() || block.is_water() || block.is_hazard();
        if is_ground(top) && !top.has_tag("leaves") {
            return Some(Surface { height: y, top });
        }
        let ground = blocks.find(|(_, block)| is_ground(block) && !is_tree(block));
        Some(Surface { height: ground.map_or(y, |(y, _)| y), top })
    }

    /// `beside` holds the heights to the west and to the north, where the light comes from.
    fn colour(&self, x: i32, z: i32, Surface { height, top }: Surface, beside: [Option<i32>; 2]) -> Vec3 {
        let column = || downwards(self.terrain, IVec3::new(x, height, z)).map(|(_, block)| block);
        if top.is_water() && !top.is_solid() {
            let depth = column().take(DEEP as usize).take_while(|block| block.is_water()).count();
            return WATER.lerp(DEEP_WATER, depth as f32 / DEEP as f32);
        }
        let mut colour = self.grey(height) * tint(top);
        if self.span() > MOST_FLAT {
            // The foot of a wall gets no shadow, which would look like one more block.
            let steps = beside.into_iter().flatten().map(|other| height - other);
            let slope: i32 = steps.filter(|step| step.abs() <= 3).sum();
            colour *= 1.0 + 0.05 * slope.clamp(-4, 2) as f32;
        }
        // Roofs and lintels over the ground floor are faint, or tracks would seem to go through walls.
        let is_clear = |y| {
            let block = self.terrain.block(IVec3::new(x, y, z));
            block.is_some_and(|block| !block.is_solid() || block.has_tag("door"))
        };
        let is_thin = || column().filter(|block| block.is_solid()).nth(THICKEST_ROOF + 1).is_none();
        let is_roof = self.terrain.is_finite() && height > 2 && is_clear(1) && is_clear(2) && is_thin();
        colour.lerp(LOWEST, if is_roof { 0.6 } else { 0.0 })
    }
}

/// The known blocks from a cell to the bottom of the world, with their heights.
fn downwards(terrain: &Terrain, from: IVec3) -> impl Iterator<Item = (i32, &Block)> {
    (terrain.heights().start..=from.y).rev().filter_map(move |y| Some((y, terrain.block(from.with_y(y))?)))
}

/// Where a flat roof hides nearly everything, the height of a head on the widest floor under it.
fn under_a_flat_roof(terrain: &Terrain, Frame { x, z }: Frame) -> Option<i32> {
    let columns: Vec<_> = x.samples(64).flat_map(|x| z.samples(64).map(move |z| (x, z))).collect();
    let solid_top = |&(x, z)| terrain.top(x, z).filter(|(_, block)| block.is_solid()).map(|(y, _)| y);
    let mut tops: Vec<_> = columns.iter().map(solid_top).collect();
    tops.sort_unstable();
    let roof = tops[tops.len() / 2]?;
    if tops.iter().filter(|&&top| top == Some(roof)).count() * 10 < tops.len() * 9 {
        return None;
    }
    let solid = |x, y, z| terrain.block(IVec3::new(x, y, z)).is_some_and(Block::is_solid);
    let room = |head: i32| {
        columns
            .iter()
            .filter(|&&(x, z)| solid(x, head - 2, z) && !solid(x, head - 1, z) && !solid(x, head, z))
            .count()
    };
    let heads = terrain.heights().start + 2..roof;
    heads.max_by_key(|&head| room(head)).filter(|&head| room(head) * 10 >= columns.len())
}

/// Where most of the tracks are indoors or in caves, the height of a head on the highest of them.
fn over_covered_tracks(terrain: &Terrain, tracks: &Tracks) -> Option<i32> {
    let head = block_at(tracks.bounds()?.1).y + 1;
    let is_covered = |at: IVec3| {
        let top = terrain.top(at.x, at.z).map_or(head, |(y, _)| y);
        let mut above = (head + 1..=top).rev().filter_map(|y| terrain.block(at.with_y(y)));
        above.any(|block| block.is_solid() && !block.has_tag("leaves"))
    };
    let samples = tracks.places().step_by(1 + tracks.places().count() / 1000);
    let lead: i32 = samples.map(|at| if is_covered(block_at(at)) { 1 } else { -1 }).sum();
    (lead > 0).then_some(head)
}

/// What a block's colour is, as a share of bare stone's.
fn tint(block: &Block) -> Vec3 {
    let has = |words: &[&str]| block.name().split('_').any(|word| words.contains(&word));
    if block.is_hazard() {
        Vec3::new(1.3, 0.7, 0.5)
    } else if has(&["glass", "ice"]) {
        Vec3::new(0.9, 1.05, 1.12)
    } else if block.has_tag("leaves") {
        Vec3::new(0.76, 0.9, 0.7)
    } else if block.has_tag("plant") || has(&["grass", "moss"]) {
        Vec3::new(0.87, 0.97, 0.78)
    } else if block.has_tag("container") || has(&["planks", "log", "wood", "fence", "door", "oak", "spruce"])
    {
        Vec3::new(1.0, 0.87, 0.72)
    } else {
        Vec3::ONE
    }
}
