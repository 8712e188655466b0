//! Where each entity went, and how that is drawn in a view.

use std::collections::HashMap;

use glam::{DVec3, Vec2, Vec3Swizzles};
use mobwright::{EntityId, Event, EventKind, Host};

use super::canvas::{Canvas, INK, Mark, Rgba};
use super::text::{LINE, Text};

/// Past this many points the tracks are thinned, so memory does not grow with the length of a run.
const MOST_POINTS: usize = 2_000_000;
/// A move of more than this in one tick, sideways or upright, is a teleport. It leaves no track.
const LONGEST_STRIDE: f64 = 2.0;
const LONGEST_FALL: f64 = 4.0;
/// With more entities than this, names would hide the map.
const MOST_NAMED: usize = 12;
/// A track is drawn in pieces of this many points, so that a way which is often taken gets darker.
const PIECE: usize = 32;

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

pub(super) struct Tracks {
    /// Each brain's name, and the kind of each entity that has none. The index picks the colour.
    pub(super) labels: Vec<String>,
    tracks: Vec<Track>,
    index_of: HashMap<EntityId, usize>,
    /// The least distance between two points of a track, in blocks.
    spacing: f64,
    /// How many points there are, besides each track's first and last.
    points: usize,
}

struct Track {
    name: String,
    /// Never empty.
    points: Vec<Point>,
    last: Point,
    has_died: bool,
}

#[derive(Clone, Copy)]
struct Point {
    at: DVec3,
    label: u32,
    /// Whether a teleport lies between it and the point that was kept before it.
    is_after_gap: bool,
}

impl Tracks {
    pub(super) fn new() -> Self {
        Self { labels: Vec::new(), tracks: Vec::new(), index_of: HashMap::new(), spacing: 0.1, points: 0 }
    }

    /// Takes the state after a tick, and that tick's events.
    pub(super) fn observe(&mut self, host: &Host, events: &[Event]) {
        for entity in host.entities() {
            let label = entity.brain().unwrap_or(entity.kind());
            let label = self.labels.iter().position(|known| known == label).unwrap_or_else(|| {
                self.labels.push(label.to_owned());
                self.labels.len() - 1
            });
            let now = Point { at: entity.position(), label: label as u32, is_after_gap: false };
            let index = *self.index_of.entry(entity.id()).or_insert_with(|| {
                let name = entity.name().to_owned();
                self.tracks.push(Track { name, points: vec![now], last: now, has_died: false });
                self.tracks.len() - 1
            });
            self.points += usize::from(self.tracks[index].move_to(now, self.spacing));
        }
        for event in events {
            if let EventKind::Death { mob, .. } = &event.kind {
                self.index_of.get(&mob.id).into_iter().for_each(|&index| self.tracks[index].has_died = true);
            }
        }
        while self.points > MOST_POINTS {
            self.spacing *= 2.0;
            self.points = self.tracks.iter_mut().map(|track| track.thin(self.spacing)).sum();
        }
    }

    /// Every place that an entity's feet are known to have been.
    pub(super) fn places(&self) -> impl Iterator<Item = DVec3> {
        self.tracks.iter().flat_map(Track::all).map(|point| point.at)
    }

    /// The lowest and highest corners of the box around them.
    pub(super) fn bounds(&self) -> Option<(DVec3, DVec3)> {
        self.places().map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// `project` gives the pixel of a place, and `scale` is about the pixels to a block.
    pub(super) fn draw(&self, canvas: &mut Canvas, scale: f32, project: impl Fn(DVec3) -> Vec2) {
        let width = (scale / 10.0).clamp(if self.tracks.len() <= MOST_NAMED { 2.0 } else { 1.0 }, 3.5);
        // In a crowd each track is fainter, so that the busy ways show.
        let blocks_each = canvas.size().element_product() / (scale * scale * self.tracks.len() as f32);
        let least = if self.tracks.len() <= MOST_NAMED { 200.0 } else { 40.0 };
        let opacity = (15.0 * blocks_each.sqrt()).clamp(least, 200.0) as u8;
        for track in &self.tracks {
            let (mut piece, mut label) = (Vec::<Vec2>::new(), 0);
            for point in track.all() {
                if point.is_after_gap || point.label != label || piece.len() == PIECE {
                    canvas.line(&piece, width, colour(label, opacity));
                    piece = Vec::from_iter(piece.pop().filter(|_| !point.is_after_gap));
                    label = point.label;
                }
                let at = project(point.at);
                piece.extend(piece.last().is_none_or(|last| last.distance(at) >= 2.0).then_some(at));
            }
            canvas.line(&piece, width, colour(label, opacity));
        }

        let radius = (scale * 0.3).max(if self.tracks.len() > 200 { 2.5 } else { 4.0 });
        let mut mark =
            |mark, point: Point| canvas.mark(mark, project(point.at), radius, colour(point.label, 255));
        let (dead, living): (Vec<_>, Vec<_>) = self.tracks.iter().partition(|track| track.has_died);
        self.tracks.iter().for_each(|track| mark(Mark::Start, track.points[0]));
        living.iter().for_each(|track| mark(Mark::End, track.last));
        dead.iter().for_each(|track| mark(Mark::Death, track.last));
        if self.tracks.len() <= MOST_NAMED {
            self.draw_names(canvas, radius, project);
        }
    }

    /// Each name goes as near to the end of its track as it can without covering another name or end.
    fn draw_names(&self, canvas: &mut Canvas, radius: f32, project: impl Fn(DVec3) -> Vec2) {
        let ends = Vec::from_iter(self.tracks.iter().map(|track| project(track.last.at)));
        let mut taken = Vec::from_iter(ends.iter().map(|end| (end - radius, end + radius)));
        let mut names = Vec::new();
        for (track, end) in self.tracks.iter().zip(ends) {
            let name = Text::name(&track.name);
            let size = Vec2::new(name.width() + 4.0, LINE);
            let wanted = end + Vec2::new(radius + 4.0, -radius - LINE);
            let shifted =
                |lines: f32| (wanted + Vec2::Y * lines * LINE).min(canvas.size() - size).max(Vec2::ZERO);
            let is_free = |at: &Vec2| {
                taken.iter().all(|&(low, high)| at.cmpge(high).any() || (at + size).cmple(low).any())
            };
            let mut corners =
                (0..2 * MOST_NAMED).flat_map(|lines| [-(lines as f32), lines as f32]).map(shifted);
            let corner = corners.find(is_free).unwrap_or(shifted(0.0));
            if corner != wanted {
                canvas.line(&[end, end.clamp(corner, corner + size)], 1.0, INK);
            }
            taken.push((corner, corner + size));
            names.push((corner, name));
        }
        names.iter().for_each(|(corner, name)| canvas.label(*corner, name));
    }
}

impl Track {
    fn all(&self) -> impl Iterator<Item = &Point> {
        self.points.iter().chain([&self.last])
    }

    /// Says whether that added a point.
    fn move_to(&mut self, now: Point, spacing: f64) -> bool {
        let step = now.at - self.last.at;
        let has_jumped = step.xz().length() > LONGEST_STRIDE || step.y.abs() > LONGEST_FALL;
        self.last = Point { is_after_gap: self.last.is_after_gap || has_jumped, ..now };
        let is_far = self.points.last().is_none_or(|kept| kept.at.distance(now.at) >= spacing);
        if is_far {
            self.points.push(self.last);
            self.last.is_after_gap = false;
        }
        is_far
    }

    /// Drops the points that are closer together than this, and returns how many follow the first.
    fn thin(&mut self, spacing: f64) -> usize {
        let mut has_gap = false;
        self.points.dedup_by(|point, kept| {
            let is_near = kept.at.distance(point.at) < spacing;
            point.is_after_gap |= has_gap;
            has_gap = is_near && point.is_after_gap;
            is_near
        });
        self.last.is_after_gap |= has_gap;
        self.points.shrink_to_fit();
        self.points.len() - 1
    }
}

pub(super) fn colour(label: u32, alpha: u8) -> Rgba {
    let [red, green, blue] = COLOURS[label as usize % COLOURS.len()];
    [red, green, blue, alpha]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_ends_and_a_teleport() {
        let point = |x: i32| Point { at: DVec3::X * f64::from(x), label: 0, is_after_gap: false };
        let mut track =
            Track { name: String::new(), points: vec![point(0)], last: point(0), has_died: false };
        (1..=8).chain(11..=18).for_each(|x| assert!(track.move_to(point(x), 0.1)));
        assert_eq!(track.thin(4.0), 4);
        let kept = Vec::from_iter(track.all().map(|point| (point.at.x as i32, point.is_after_gap)));
        assert_eq!(kept, [(0, false), (4, false), (8, false), (12, true), (16, false), (18, false)]);
    }
}
