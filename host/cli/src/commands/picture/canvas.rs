//! The few shapes that the picture is made of.

use anyhow::{Context, Result};
use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};
use glam::{UVec2, Vec2};
use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform};

pub(super) type Rgba = [u8; 4];

pub(super) const INK: Rgba = [25, 25, 30, 255];
pub(super) const PAPER: Rgba = [255; 4];
const BLOOD: Rgba = [200, 0, 20, 255];

/// The side of a letter, in pixels.
pub(super) const LETTER: f32 = 16.0;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Start,
    End,
    Death,
}

pub(super) struct Canvas(Pixmap);

impl Canvas {
    /// A transparent canvas.
    pub(super) fn new(size: UVec2) -> Result<Self> {
        Pixmap::new(size.x, size.y).map(Self).context("the world is too large to draw")
    }

    pub(super) fn size(&self) -> UVec2 {
        UVec2::new(self.0.width(), self.0.height())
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

    pub(super) fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgba) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
        if let Some(path) = path.finish() {
            let stroke = Stroke { width, line_cap: LineCap::Butt, ..Stroke::default() };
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
                        self.line(at - arm, at + arm, width, colour);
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

    /// Writes Latin-1 text on a light patch, moved as far as it must be to fit. Other letters become `?`.
    pub(super) fn text(&mut self, corner: Vec2, text: &str) {
        let size = Vec2::new(text_width(text), LETTER);
        let corner = corner.min(self.size().as_vec2() - size).max(Vec2::ZERO).round();
        self.rectangle(corner - 1.0, size + 2.0, [255, 255, 255, 190]);
        let dot = LETTER / 8.0;
        for (index, letter) in text.chars().enumerate() {
            let rows = match letter {
                ' '..='~' => BASIC_LEGACY[letter as usize],
                '\u{a0}'..='\u{ff}' => LATIN_LEGACY[letter as usize - 0xa0],
                _ => BASIC_LEGACY[usize::from(b'?')],
            };
            for (y, row) in rows.into_iter().enumerate() {
                for x in (0..8).filter(|x| row >> x & 1 == 1) {
                    let offset = Vec2::new((index * 8 + x) as f32, y as f32) * dot;
                    self.rectangle(corner + offset, Vec2::splat(dot), INK);
                }
            }
        }
    }

    pub(super) fn overlay(&mut self, other: &Self) {
        self.0.draw_pixmap(0, 0, other.0.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }

    pub(super) fn to_png(&self) -> Result<Vec<u8>> {
        Ok(self.0.encode_png()?)
    }
}

pub(super) fn text_width(text: &str) -> f32 {
    text.chars().count() as f32 * LETTER
}

fn paint([red, green, blue, alpha]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
