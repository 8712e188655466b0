//! `run --picture`: the map from above, with a track for each entity.

mod canvas;
mod ground;

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use glam::{UVec2, Vec2, Vec3Swizzles};
use mobwright::{EntityId, Event, EventKind, Host};

use canvas::{Canvas, INK, LETTER, Mark, PAPER, Rgba, text_width};

/// The map's longer side is about this many pixels, unless it has more blocks than that.
const MAP_PIXELS: i32 = 1280;
const MOST_PIXELS_PER_BLOCK: i32 = 48;
const LEAST_WIDTH: u32 = 480;
/// A move of this many blocks in one tick is a teleport, and leaves no track.
const TELEPORT_DISTANCE: f32 = 2.0;
/// With more entities than this, names would hide the map.
const MOST_NAMED: usize = 12;
const MOST_IN_LEGEND: usize = 24;

/// From Okabe and Ito's set, which colour-blind readers can tell apart too.
const COLOURS: [[u8; 3]; 7] = [
    [0, 114, 178],
    [230, 159, 0],
    [0, 158, 115],
    [204, 121, 167],
    [213, 94, 0],
    [86, 180, 233],
    [240, 228, 66],
];

/// Tracks are drawn as the run goes, so memory does not grow with its length.
pub(super) struct Picture {
    tracks: Canvas,
    pixels_per_block: f32,
    /// Each brain's name, and the kind of each entity that has none. The index picks the colour.
    labels: Vec<String>,
    tracked: Vec<TrackedEntity>,
    index_of: HashMap<EntityId, usize>,
    dead: HashSet<EntityId>,
}

/// Where an entity was, in pixels, and its label then.
#[derive(Clone, Copy)]
struct TrackPoint {
    at: Vec2,
    label: usize,
}

struct TrackedEntity {
    id: EntityId,
    name: String,
    first: TrackPoint,
    last: TrackPoint,
    drawn_to: Vec2,
}

impl Picture {
    pub(super) fn new(host: &Host) -> Result<Self> {
        let blocks = host.terrain().size().xz();
        let scale = (MAP_PIXELS / blocks.max_element()).clamp(1, MOST_PIXELS_PER_BLOCK);
        let mut picture = Self {
            tracks: Canvas::new((blocks * scale).as_uvec2())?,
            pixels_per_block: scale as f32,
            labels: Vec::new(),
            tracked: Vec::new(),
            index_of: HashMap::new(),
            dead: HashSet::new(),
        };
        picture.observe(host, &[]);
        Ok(picture)
    }

    /// Takes the state after a tick, and that tick's events.
    pub(super) fn observe(&mut self, host: &Host, events: &[Event]) {
        let width = (self.pixels_per_block / 10.0).clamp(1.0, 3.5);
        // In a crowd each track is fainter, so that the busy ways show.
        let blocks_each = host.terrain().size().xz().element_product() as f32 / self.tracked.len() as f32;
        let opacity = (15.0 * blocks_each.sqrt()).clamp(40.0, 200.0) as u8;
        for entity in host.entities() {
            let label = entity.brain().unwrap_or(entity.kind());
            let label = self.labels.iter().position(|known| known == label).unwrap_or_else(|| {
                self.labels.push(label.to_owned());
                self.labels.len() - 1
            });
            let at = entity.position().xz().as_vec2() * self.pixels_per_block;
            let now = TrackPoint { at, label };
            let index = *self.index_of.entry(entity.id()).or_insert_with(|| {
                self.tracked.push(TrackedEntity {
                    id: entity.id(),
                    name: entity.name().to_string(),
                    first: now,
                    last: now,
                    drawn_to: at,
                });
                self.tracked.len() - 1
            });
            let tracked = &mut self.tracked[index];
            if at.distance(tracked.last.at) > TELEPORT_DISTANCE * self.pixels_per_block {
                tracked.drawn_to = at;
            } else if at.distance(tracked.drawn_to) >= 3.0 {
                self.tracks.line(tracked.drawn_to, at, width, colour(label, opacity));
                tracked.drawn_to = at;
            }
            tracked.last = now;
        }
        for event in events {
            if let EventKind::Death { mob, .. } = &event.kind {
                self.dead.insert(mob.id);
            }
        }
    }

    pub(super) fn into_png(self, host: &Host) -> Result<Vec<u8>> {
        let map = self.tracks.size();
        let width = map.x.max(LEAST_WIDTH);
        let legend = self.legend(Vec2::new(width as f32, map.y as f32));
        let bottom = legend.last().map_or(0.0, |(at, ..)| at.y + LETTER);
        let mut canvas = Canvas::new(UVec2::new(width, bottom as u32))?;
        canvas.rectangle(Vec2::ZERO, canvas.size().as_vec2(), PAPER);
        ground::draw(&mut canvas, host.terrain(), self.pixels_per_block);
        canvas.overlay(&self.tracks);
        self.draw_entities(&mut canvas);
        for (at, mark, colour, text) in legend {
            canvas.mark(mark, at, LETTER / 2.0, colour);
            canvas.text(at + Vec2::new(LETTER, -LETTER / 2.0), text);
        }
        canvas.to_png()
    }

    fn draw_entities(&self, canvas: &mut Canvas) {
        let least = if self.tracked.len() > 1000 { 2.0 } else { 4.0 };
        let radius = (self.pixels_per_block * 0.3).max(least);
        let mut mark = |mark, TrackPoint { at, label }| canvas.mark(mark, at, radius, colour(label, 255));
        let (dead, living): (Vec<_>, Vec<_>) = self.tracked.iter().partition(|it| self.dead.contains(&it.id));
        self.tracked.iter().for_each(|it| mark(Mark::Start, it.first));
        living.iter().for_each(|it| mark(Mark::End, it.last));
        dead.iter().for_each(|it| mark(Mark::Death, it.last));
        if self.tracked.len() <= MOST_NAMED {
            let mut corners: Vec<Vec2> = Vec::new();
            let room = Vec2::new(LETTER * 6.0, LETTER + 2.0);
            for entity in &self.tracked {
                let mut corner = entity.last.at + Vec2::new(radius + 4.0, -radius - LETTER);
                while corners.iter().any(|other| (*other - corner).abs().cmplt(room).all()) {
                    corner.y += 2.0;
                }
                canvas.text(corner, &entity.name);
                corners.push(corner);
            }
        }
    }

    /// The legend's entries, set in rows below the map's far corner.
    fn legend(&self, map: Vec2) -> Vec<(Vec2, Mark, Rgba, &str)> {
        let labels = self.labels.iter().take(MOST_IN_LEGEND).enumerate();
        let labels = labels.map(|(index, label)| (Mark::End, colour(index, 255), label.as_str()));
        let marks = [(Mark::Start, INK, "start"), (Mark::End, INK, "end"), (Mark::Death, INK, "death")];
        let mut next = Vec2::new(LETTER, map.y + LETTER * 1.25);
        let set = |(mark, colour, text)| {
            let width = text_width(text) + LETTER;
            if next.x + width > map.x && next.x > LETTER {
                next = Vec2::new(LETTER, next.y + LETTER * 1.75);
            }
            let at = next;
            next.x += width + LETTER * 2.0;
            (at, mark, colour, text)
        };
        labels.chain(marks).map(set).collect()
    }
}

fn colour(label: usize, alpha: u8) -> Rgba {
    let [red, green, blue] = COLOURS[label % COLOURS.len()];
    [red, green, blue, alpha]
}
