//! The few shapes that the picture is made of.

use anyhow::{Context, Result};
use glam::{UVec2, Vec2, Vec3};
use tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform};

use super::text::{LINE, Text};

pub(super) type Rgba = [u8; 4];

pub(super) const INK: Rgba = [25, 25, 30, 255];
pub(super) const PAPER: Rgba = [255; 4];
const BLOOD: Rgba = [200, 0, 20, 255];

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Start,
    End,
    Death,
}

pub(super) struct Canvas(Pixmap);

impl Canvas {
    /// A blank sheet.
    pub(super) fn new(size: UVec2) -> Result<Self> {
        let mut pixels = Pixmap::new(size.x, size.y).context("the world is too large to draw")?;
        pixels.fill(tiny_skia::Color::WHITE);
        Ok(Self(pixels))
    }

    pub(super) fn size(&self) -> Vec2 {
        UVec2::new(self.0.width(), self.0.height()).as_vec2()
    }

    pub(super) fn rectangle(&mut self, corner: Vec2, size: Vec2, colour: Rgba) {
        if let Some(rect) = Rect::from_xywh(corner.x, corner.y, size.x, size.y) {
            self.0.fill_rect(
                rect,
                &Paint { anti_alias: false, ..paint(colour) },
                Transform::identity(),
                None,
            );
        }
    }

    pub(super) fn line(&mut self, points: &[Vec2], width: f32, colour: Rgba) {
        let [first, rest @ ..] = points else { return };
        let mut path = PathBuilder::new();
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
        if let Some(path) = path.finish() {
            let stroke = Stroke { width, line_join: LineJoin::Bevel, ..Stroke::default() };
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    pub(super) fn mark(&mut self, mark: Mark, at: Vec2, radius: f32, colour: Rgba) {
        match mark {
            Mark::Start => {
                self.disc(at, radius * 0.75, colour);
                self.disc(at, radius * 0.45, PAPER);
            }
            Mark::End => {
                self.disc(at, radius * 1.3, PAPER);
                self.disc(at, radius, INK);
                self.disc(at, radius * 0.8, colour);
            }
            Mark::Death => {
                let reach = (radius * 1.3).max(6.0);
                for (width, colour) in [(reach * 0.8, PAPER), (reach * 0.45, BLOOD)] {
                    for arm in [Vec2::new(reach, reach), Vec2::new(reach, -reach)] {
                        self.line(&[at - arm, at + arm], width, colour);
                    }
                }
            }
        }
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        if let Some(path) = PathBuilder::from_circle(centre.x, centre.y, radius) {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub(super) fn text(&mut self, corner: Vec2, text: &Text) {
        for (offset, coverage) in text.pixels() {
            let [red, green, blue, _] = INK;
            self.rectangle(corner.round() + offset, Vec2::ONE, [red, green, blue, coverage]);
        }
    }

    /// Writes on a light patch, so that it can be read over terrain.
    pub(super) fn label(&mut self, corner: Vec2, text: &Text) {
        let size = Vec2::new(text.width() + 4.0, LINE);
        self.rectangle(corner.round() - Vec2::X * 2.0, size, [255, 255, 255, 190]);
        self.text(corner, text);
    }

    pub(super) fn paste(&mut self, top: u32, other: &Self) {
        let paint = PixmapPaint::default();
        self.0.draw_pixmap(0, top as i32, other.0.as_ref(), &paint, Transform::identity(), None);
    }

    pub(super) fn to_png(&self) -> Result<Vec<u8>> {
        Ok(self.0.encode_png()?)
    }
}

pub(super) fn opaque(colour: Vec3) -> Rgba {
    colour.extend(255.0).as_u8vec4().to_array()
}

fn paint([red, green, blue, alpha]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
