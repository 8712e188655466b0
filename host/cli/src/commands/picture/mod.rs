//! `run --picture`: the map from above and from two sides, with a track for each entity.

mod canvas;
mod frame;
mod ground;
mod legend;
mod side;
mod text;
mod tracks;

use anyhow::Result;
use glam::{DVec3, UVec2, Vec2};
use mobwright::{Event, Host};

use canvas::{Canvas, INK, Mark, opaque};
use frame::Frame;
use ground::Ground;
use legend::Sample;
use side::SideView;
use text::Text;
use tracks::Tracks;

/// Room for the legend's longest entry.
const LEAST_WIDTH: u32 = 480;
const MOST_IN_LEGEND: usize = 24;
/// Tracks that differ in height by no more than a jump need no view from the side.
const LEVEL: f64 = 1.5;

pub(super) struct Picture(Tracks);

impl Picture {
    pub(super) fn new(host: &Host) -> Self {
        let mut picture = Self(Tracks::new());
        picture.observe(host, &[]);
        picture
    }

    /// Takes the state after a tick, and that tick's events.
    pub(super) fn observe(&mut self, host: &Host, events: &[Event]) {
        self.0.observe(host, events);
    }

    pub(super) fn into_png(self, host: &Host) -> Result<Vec<u8>> {
        let (terrain, tracks) = (host.terrain(), &self.0);
        let bounds = tracks.bounds();
        let frame @ Frame { x, z } = Frame::new(terrain, bounds);
        let feet = bounds.map(|(low, high)| (low.y, high.y));
        let sides = feet.filter(|(low, high)| high - low > LEVEL);
        let width = x.pixels().max(if sides.is_some() { z.pixels() } else { 0 }).max(LEAST_WIDTH);

        let ground = Ground::new(terrain, frame, tracks);
        let mut map = Canvas::new(UVec2::new(x.pixels(), z.pixels()))?;
        ground.draw(&mut map);
        tracks.draw(&mut map, x.pixels_per_block(), |at: DVec3| Vec2::new(x.pixel(at.x), z.pixel(at.z)));
        let mut parts = vec![map, legend::draw(width, map_legend(frame, &ground, feet))?];

        if let Some(feet) = sides {
            for (caption, view) in [
                ("From the south (+z)", SideView { z_runs_across: false, across: x, depth: z }),
                ("From the west (-x)", SideView { z_runs_across: true, across: z, depth: x }),
            ] {
                parts.push(legend::draw(width, [(Sample::None, Text::new(caption))])?);
                parts.push(view.draw(terrain, tracks, feet)?);
            }
        }
        parts.push(legend::draw(width, track_legend(tracks))?);
        stacked(width, &parts)?.to_png()
    }
}

fn map_legend(Frame { x, z }: Frame, ground: &Ground, feet: Option<(f64, f64)>) -> Vec<(Sample, Text)> {
    let words = |text: String| (Sample::None, Text::new(&text));
    let mut entries = vec![
        words(format!("x {} to {} across", x.first, x.last())),
        words(format!("z {} to {} down", z.first, z.last())),
    ];
    let ramp = Sample::Ramp(ground.heights.clone().map(|y| opaque(ground.grey(y))).collect());
    let heights = span(f64::from(*ground.heights.start()), f64::from(*ground.heights.end()));
    entries.push((ramp, Text::new(&format!("blocks at y {heights}"))));
    entries.extend(ground.contour_step().map(|step| words(format!("contours every {step}"))));
    entries.extend(ground.cut.map(|cut| words(format!("cut away above y {cut}"))));
    entries.extend(feet.map(|(low, high)| words(format!("tracks at y {}", span(low, high)))));
    entries
}

fn track_legend(tracks: &Tracks) -> impl Iterator<Item = (Sample, Text)> {
    let labels = tracks.labels.iter().take(MOST_IN_LEGEND).zip(0..);
    let labels =
        labels.map(|(label, index)| (Sample::Mark(Mark::End, tracks::colour(index, 255)), Text::name(label)));
    let marks = [(Mark::Start, "start"), (Mark::End, "end"), (Mark::Death, "death")];
    labels.chain(marks.map(|(mark, text)| (Sample::Mark(mark, INK), Text::new(text))))
}

fn span(low: f64, high: f64) -> String {
    // Adding 0 turns -0 into 0.
    let [low, high] = [low, high].map(|y| (y * 10.0).round() / 10.0 + 0.0);
    if low == high { low.to_string() } else { format!("{low} to {high}") }
}

fn stacked(width: u32, parts: &[Canvas]) -> Result<Canvas> {
    let height = |part: &Canvas| part.size().y as u32;
    let mut whole = Canvas::new(UVec2::new(width, parts.iter().map(height).sum()))?;
    let mut top = 0;
    for part in parts {
        whole.paste(top, part);
        top += height(part);
    }
    Ok(whole)
}
