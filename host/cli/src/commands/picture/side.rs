//! The world from the side, which shows at what height each entity went.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use glam::{DVec3, IVec3, UVec2, Vec2, Vec3};
use mobwright::world::Terrain;

use super::canvas::{Canvas, opaque};
use super::frame::{Axis, block_at, round_step};
use super::ground::WATER;
use super::text::{LINE, Text};
use super::tracks::Tracks;

const AIR: Vec3 = Vec3::new(250.0, 250.0, 248.0);
const SOLID: Vec3 = Vec3::new(160.0, 158.0, 156.0);
const HAZARD: Vec3 = Vec3::new(255.0, 140.0, 80.0);
const GRID: [u8; 4] = [25, 25, 30, 40];
/// The view's height in pixels is stretched or squeezed to stay between these.
const LEAST_PIXELS: f32 = 160.0;
const MOST_PIXELS: f32 = 400.0;
/// The most columns that are read for one of the view's.
const SAMPLES: usize = 24;

/// A view along one horizontal axis, with the other running from left to right.
pub(super) struct SideView {
    /// Whether it is z that runs across, and not x.
    pub(super) z_runs_across: bool,
    pub(super) across: Axis,
    pub(super) depth: Axis,
}

impl SideView {
    /// `feet` are the heights of the lowest and highest tracks.
    pub(super) fn draw(&self, terrain: &Terrain, tracks: &Tracks, feet: (f64, f64)) -> Result<Canvas> {
        let heights = (feet.0 as i32 - 3).max(terrain.heights().start - 1)..feet.1 as i32 + 4;
        let blocks = heights.len() as f32;
        let pixels = (blocks * self.across.pixels_per_block()).clamp(LEAST_PIXELS, MOST_PIXELS).round();
        let down = |y: f64| (f64::from(heights.end) - y) as f32 * pixels / blocks;
        let mut canvas = Canvas::new(UVec2::new(self.across.pixels(), (pixels + LINE) as u32))?;

        let side = self.across.pixels_per_cell as f32;
        for (cell, (across, visited)) in self.across.cells().zip(self.visited(tracks)).enumerate() {
            let visited = Vec::from_iter(visited.iter().copied().step_by(1 + visited.len() / SAMPLES));
            for y in heights.clone() {
                let [top, bottom] = [y + 1, y].map(|y| down(y.into()).round());
                if top == bottom {
                    continue;
                }
                let all = self.mean_colour(terrain, across, y, self.depth.samples(SAMPLES)).unwrap_or(AIR);
                // What lies along the tracks is in front, and the rest shows faintly through it.
                let near = self.mean_colour(terrain, across, y, visited.iter().copied());
                let colour = near.map_or(all, |near| near.lerp(all, 0.25));
                let corner = Vec2::new(cell as f32 * side, top);
                canvas.rectangle(corner, Vec2::new(side, bottom - top), opaque(colour));
            }
        }
        self.draw_scales(&mut canvas, &heights, down);
        let project = |at: DVec3| Vec2::new(self.across.pixel(self.turned(at).x), down(at.y));
        tracks.draw(&mut canvas, self.across.pixels_per_block().min(pixels / blocks), project);
        Ok(canvas)
    }

    /// Swaps x and z if z runs across. That turns the world's coordinates into the view's, and back.
    fn turned(&self, at: DVec3) -> DVec3 {
        if self.z_runs_across { DVec3::new(at.z, at.y, at.x) } else { at }
    }

    /// For each cell across, the depths at which some entity was.
    fn visited(&self, tracks: &Tracks) -> Vec<BTreeSet<i32>> {
        let mut depths = vec![BTreeSet::new(); self.across.cells().len()];
        for at in tracks.places().map(|at| block_at(self.turned(at))) {
            depths[self.across.cell_of(at.x)].insert(at.z);
        }
        depths
    }

    /// Of the known blocks at these depths, if there are any.
    fn mean_colour(
        &self,
        terrain: &Terrain,
        across: i32,
        y: i32,
        depths: impl Iterator<Item = i32>,
    ) -> Option<Vec3> {
        let cells = depths.map(|depth| block_at(self.turned(IVec3::new(across, y, depth).as_dvec3())));
        let colours = cells.filter_map(|at| terrain.block(at)).map(|block| match block {
            _ if block.is_hazard() => HAZARD,
            _ if block.is_solid() => SOLID,
            _ if block.is_water() => WATER,
            _ => AIR,
        });
        let (sum, count) =
            colours.fold((Vec3::ZERO, 0.0), |(sum, count), colour| (sum + colour, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }

    /// Heights go up the left edge, and the other coordinate along the bottom.
    fn draw_scales(&self, canvas: &mut Canvas, heights: &Range<i32>, down: impl Fn(f64) -> f32) {
        let (width, bottom) = (canvas.size().x, down(heights.start.into()));
        let step = round_step(1.5 * LINE * heights.len() as f32 / bottom);
        for y in heights.clone().filter(|y| y % step == 0) {
            let line = down(y.into()).round();
            canvas.rectangle(Vec2::Y * line, Vec2::new(width, 1.0), GRID);
            if (LINE / 2.0..=bottom - LINE / 2.0).contains(&line) {
                canvas.label(Vec2::new(2.0, line - LINE / 2.0), &Text::new(&format!("y {y}")));
            }
        }
        let name = if self.z_runs_across { "z" } else { "x" };
        let step = round_step(130.0 / self.across.pixels_per_block());
        let first = (self.across.first - 1).div_euclid(step) * step + step;
        for block in (first..=self.across.last()).step_by(step as usize) {
            let (left, text) =
                (self.across.pixel(block.into()).round(), Text::new(&format!("{name} {block}")));
            canvas.rectangle(Vec2::X * left, Vec2::new(1.0, bottom + LINE), GRID);
            if left + text.width() + 4.0 <= width {
                canvas.text(Vec2::new(left + 4.0, bottom), &text);
            }
        }
    }
}
