//! How bodies that overlap push each other apart.
//!
//! The `grid` lists the pairs that may touch, and this module works out their pushes. Every sum is made in an order
//! that depends only on the bodies, so the results are the same on any machine.

mod grid;
mod pairs;

use glam::{DVec2, DVec3, Vec2, Vec3Swizzles};

use crate::Body;
use crate::geometry::{bounded, nearest_whole};
use grid::Grid;
use pairs::Pairs;

/// The share of an overlap that a body gives up in a tick, and the most that it moves.
const PUSH_RATE: f32 = 0.25;
const MAX_PUSH: f32 = 0.1;

/// Widths are kept in sixtieths of a block, and heights in sixteenths.
const WIDTH_UNITS: f64 = 60.0;
const HEIGHT_UNITS: f64 = 16.0;
/// Velocities are kept in this fraction of a block a tick.
const SPEED_UNITS: f64 = 8000.0;

/// The grid's cells fit the widest body in this range, of 0.6 to 1 block. A wider one searches the cells round it,
/// so that one giant does not put a whole crowd in one cell.
const NARROWEST_CELL: u8 = 36;
const WIDEST_CELL: u8 = 60;

/// What pushing needs of a body, in half a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Member {
    /// Its x and z.
    spot: DVec2,
    /// The sum of its overlaps, each pointing away from the other body.
    overlap: Vec2,
    velocity: [i16; 2],
    feet: i16,
    height: u8,
    /// Zero in a slot that holds no body.
    width: u8,
}

/// Every body's place at one moment, and the push that the others give it.
///
/// It takes about 42 bytes for each slot up to the highest. The time for each body is bounded, because in a dense
/// heap it meets only a sample of the others.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    /// By slot.
    members: Vec<Member>,
    grid: Grid,
}

#[inline]
fn height_in_units(y: f64) -> i16 {
    nearest_whole(bounded(y * HEIGHT_UNITS, i16::MIN.into(), i16::MAX.into())) as i16
}

impl Member {
    #[inline]
    fn of(body: &Body) -> Self {
        let (size, velocity) = (body.size(), body.velocity.xz() * SPEED_UNITS);
        Self {
            spot: body.position.xz(),
            overlap: Vec2::ZERO,
            velocity: [nearest_whole(velocity.x) as i16, nearest_whole(velocity.y) as i16],
            feet: height_in_units(body.position.y),
            height: nearest_whole(size.height * HEIGHT_UNITS) as u8,
            width: nearest_whole(size.width * WIDTH_UNITS) as u8,
        }
    }
}

impl Crowd {
    /// Replaces its contents, reusing its memory, and works out every push.
    pub fn rebuild<'a>(&mut self, bodies: impl Iterator<Item = (u32, &'a Body)>) {
        let (mut count, mut cell, mut widest) = (0, NARROWEST_CELL, 0);
        self.members.clear();
        bodies.filter(|(_, body)| body.position.is_finite()).for_each(|(slot, body)| {
            if slot as usize == self.members.len() {
                self.members.push(Member::of(body));
            } else {
                self.members.resize(self.members.len().max(slot as usize + 1), Member::default());
                self.members[slot as usize] = Member::of(body);
            }
            let width = self.members[slot as usize].width;
            (count, widest) = (count + 1, width.max(widest));
            cell = if width <= WIDEST_CELL { width.max(cell) } else { cell };
        });
        self.sum_overlaps(count, cell, widest);
    }

    fn sum_overlaps(&mut self, count: usize, cell: u8, widest: u8) {
        let Self { members, grid } = self;
        let spots = members.iter().zip(0..).filter(|(it, _)| it.width > 0).map(|(it, slot)| (slot, it.spot));
        grid.rebuild(spots, count, f64::from(cell) / WIDTH_UNITS);

        let mut pairs = Pairs::default();
        let both_fit = |a: (u8, u32), b: (u8, u32)| a.0.max(b.0) <= cell;
        for (place, &slot) in grid.slots().iter().enumerate() {
            grid.list_neighbours(place, members[slot as usize].spot, &mut pairs);
            if pairs.is_nearly_full() {
                separate(members, grid, &mut pairs, both_fit);
            }
        }
        separate(members, grid, &mut pairs, both_fit);

        if widest > cell {
            // The wider of two bodies finds the other within its own width.
            let is_wider = |a, b| a > b;
            for slot in 0..members.len() {
                let Member { spot, width, .. } = members[slot];
                if width > cell {
                    grid.list_within(slot as u32, spot, f64::from(width) / WIDTH_UNITS, &mut pairs);
                }
                if pairs.is_nearly_full() {
                    separate(members, grid, &mut pairs, is_wider);
                }
            }
            separate(members, grid, &mut pairs, is_wider);
        }
    }

    /// How far the bodies that overlap the one in this slot move it in a tick. Give the result to [`Body::step`].
    #[inline]
    pub fn push(&self, slot: u32) -> DVec3 {
        let Some(member) = self.members.get(slot as usize) else { return DVec3::ZERO };
        let (away, velocity) = (member.overlap * PUSH_RATE, Vec2::from(member.velocity.map(f32::from)));
        // A body that walks into others also slides round them, to the side that it is already on.
        let against = at_least(-velocity.dot(away), 0.0) / at_least(velocity.length_squared(), 1.0);
        let push = away + velocity.perp() * against.copysign(velocity.perp_dot(away) + 0.0);
        let push = push * (MAX_PUSH / at_least(push.length(), MAX_PUSH));
        DVec3::new(push.x.into(), 0.0, push.y.into())
    }

    /// Visits each slot whose feet are within `radius`, once, in a repeatable order. It may also visit one that is up
    /// to an eighth of a block further.
    pub fn for_each_within(&self, centre: DVec3, radius: f64, mut visit: impl FnMut(u32)) {
        if !(centre.is_finite() && radius >= 0.0) {
            return;
        }
        let feet = i32::from(height_in_units(centre.y));
        self.grid.for_each_near(centre.xz(), radius, |slot| {
            let member = &self.members[slot as usize];
            // Each of the two heights may be half a unit out.
            let rise = f64::from(feet.abs_diff(member.feet.into()).saturating_sub(1)) / HEIGHT_UNITS;
            if member.spot.distance_squared(centre.xz()) + rise * rise <= radius * radius {
                visit(slot);
            }
        });
    }
}

/// One instruction, where `f32::max` takes several to look for NaN.
#[inline]
fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

/// Empties `pairs`, and adds each one's overlap to both its bodies. `counts` is given their widths and slots.
///
/// Whether two bodies touch cannot be predicted, so a pair that does not adds zero instead of being skipped.
#[inline(never)]
fn separate(
    members: &mut [Member],
    grid: &Grid,
    pairs: &mut Pairs,
    counts: impl Fn((u8, u32), (u8, u32)) -> bool,
) {
    let slots = grid.slots();
    for (slot, place) in pairs.drain() {
        let other = slots[place as usize];
        let (a, b) = (&members[slot as usize], &members[other as usize]);
        let rise = i32::from(a.feet) - i32::from(b.feet);
        let beside =
            (rise < b.height.into()) & (-rise < a.height.into()) & counts((a.width, slot), (b.width, other));
        let widths = (i32::from(a.width) + i32::from(b.width)) * i32::from(beside);
        let touching = widths as f32 * (0.5 / WIDTH_UNITS as f32);
        let offset = (a.spot - b.spot).as_vec2();
        let distance = offset.length();
        let overlap = if (1e-9..f32::INFINITY).contains(&distance) {
            offset * at_least(touching / distance - 1.0, 0.0)
        } else {
            parting_direction(slot, other) * at_least(touching - distance, 0.0)
        };
        members[slot as usize].overlap += overlap;
        members[other as usize].overlap -= overlap;
    }
}

/// A direction for two bodies on the same spot, different for each pair.
#[cold]
fn parting_direction(slot: u32, other: u32) -> Vec2 {
    let hash = (slot.wrapping_mul(0x85eb_ca6b) ^ other).wrapping_mul(0x9e37_79b9);
    Vec2::new(f32::from((hash >> 16) as i16) + 0.5, f32::from(hash as i16) + 0.5).normalize()
}
