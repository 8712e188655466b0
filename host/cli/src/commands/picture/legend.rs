//! The rows of words and samples that explain a view.

use anyhow::Result;
use glam::{UVec2, Vec2};

use super::canvas::{Canvas, Mark, Rgba};
use super::text::{LINE, Text};

const MARGIN: f32 = 8.0;
const ROW: f32 = LINE + 6.0;
const RAMP_WIDTH: f32 = 96.0;

pub(super) enum Sample {
    None,
    Mark(Mark, Rgba),
    /// Colours from left to right.
    Ramp(Vec<Rgba>),
}

impl Sample {
    fn width(&self) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Mark(..) => LINE + MARGIN,
            Self::Ramp(_) => RAMP_WIDTH + MARGIN,
        }
    }
}

/// Sets each sample before its text, in as many rows as they need.
pub(super) fn draw(width: u32, entries: impl IntoIterator<Item = (Sample, Text)>) -> Result<Canvas> {
    let mut next = Vec2::splat(MARGIN);
    let set = |(sample, text): (Sample, Text)| {
        let needs = sample.width() + text.width();
        if next.x + needs > width as f32 && next.x > MARGIN {
            next = Vec2::new(MARGIN, next.y + ROW);
        }
        let corner = next;
        next.x += needs + LINE * 1.5;
        (corner, sample, text)
    };
    let entries: Vec<_> = entries.into_iter().map(set).collect();
    let mut canvas = Canvas::new(UVec2::new(width, (next.y + ROW) as u32))?;
    for (corner, sample, text) in entries {
        canvas.text(corner + Vec2::X * sample.width(), &text);
        match sample {
            Sample::None => {}
            Sample::Mark(mark, colour) => canvas.mark(mark, corner + LINE / 2.0, LINE * 0.4, colour),
            Sample::Ramp(colours) => {
                for x in 0..RAMP_WIDTH as usize {
                    let colour = colours[x * colours.len() / RAMP_WIDTH as usize];
                    canvas.rectangle(corner + Vec2::new(x as f32, 2.0), Vec2::new(1.0, LINE - 4.0), colour);
                }
            }
        }
    }
    Ok(canvas)
}
