//! How bodies that overlap push each other apart.

use std::ops::Range;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Entry, SIZE_UNIT, SpatialIndex};
use crate::Body;

/// How many bodies one push looks at in each cell, and how many may push back.
const PUSH_LOOKS: usize = 16;
const PUSH_CONTACTS: usize = 8;
/// The share of an overlap that a body gives up in a tick, and the most that it moves.
const PUSH_RATE: f64 = 0.25;
const MAX_PUSH: f64 = 0.1;

impl SpatialIndex {
    /// How far the bodies that overlap this one move it in a tick. Give the result to [`Body::step`].
    pub fn push(&self, id: u32, body: &Body) -> DVec3 {
        if !body.position.is_finite() {
            return DVec3::ZERO;
        }
        let (centre, reach) = (body.position.xz(), (body.size().width + self.widest) / 2.0);
        let (mut near, mut count) = ([0; PUSH_CONTACTS], 0);
        let mut look = |places: Range<usize>| {
            // A bit for each that touches, because a branch on each could not be predicted.
            let entries = self.entries[places.clone()].iter().rev();
            let mut touching = entries
                .fold(0_u32, |bits, other| bits << 1 | u32::from(touches(body, other) & (other.id != id)));
            while touching != 0 && count < PUSH_CONTACTS {
                near[count] = places.start + touching.trailing_zeros() as usize;
                (touching, count) = (touching & (touching - 1), count + 1);
            }
        };
        let places =
            |buckets: Range<usize>| self.starts[buckets.start] as usize..self.starts[buckets.end] as usize;
        self.for_each_run(centre, reach, |buckets| {
            let all = places(buckets.clone());
            if all.len() <= PUSH_LOOKS {
                return look(all);
            }
            for cell in buckets.map(|bucket| places(bucket..bucket + 1)) {
                // In a dense crowd each body samples different neighbours.
                let spare = cell.len().saturating_sub(PUSH_LOOKS);
                let first = cell.start + id.checked_rem(spare as u32).unwrap_or(0) as usize;
                look(first..first + cell.len() - spare);
            }
        });
        if count == 0 {
            return DVec3::ZERO;
        }
        let heading = body.velocity.xz().normalize_or_zero();
        let pushes = near[..count].iter().map(|&place| separation(id, body, heading, &self.entries[place]));
        let push = pushes.sum::<DVec2>().clamp_length_max(MAX_PUSH);
        DVec3::new(push.x, 0.0, push.y)
    }
}

/// How near two bodies' centres are when they touch.
#[inline]
fn touching(body: &Body, other: &Entry) -> f64 {
    (body.width + f64::from(other.width) * SIZE_UNIT) / 2.0
}

#[inline]
fn touches(body: &Body, other: &Entry) -> bool {
    let (offset, touching) = (body.position - other.position, touching(body, other));
    let beside = (offset.y < f64::from(other.height) * SIZE_UNIT) & (-offset.y < body.height);
    beside & (offset.xz().length_squared() < touching * touching)
}

#[inline]
fn separation(id: u32, body: &Body, heading: DVec2, other: &Entry) -> DVec2 {
    let offset = body.position.xz() - other.position.xz();
    let distance = offset.length();
    let away = if distance > 1e-9 { offset / distance } else { parting_direction(id, other.id) };
    // A body that walks into another also slides round it, to the side that it is already on.
    let slide = (-heading.dot(away)).max(0.0).copysign(heading.perp_dot(away) + 0.0);
    (away + heading.perp() * slide) * (touching(body, other) - distance) * PUSH_RATE
}

/// Opposite directions for two bodies on the same spot, different for each pair.
#[cold]
fn parting_direction(id: u32, other: u32) -> DVec2 {
    let angle = f64::from(id.min(other)) * 2.399_963 + f64::from(id.max(other)) * 0.754_877;
    let direction = DVec2::new(libm::cos(angle), libm::sin(angle));
    if id < other { direction } else { -direction }
}
