//! Works out how each of a list of pairs pushes its two bodies.
//!
//! The pairs are copied into columns, so that the arithmetic is one loop with no branch, which the compiler turns
//! into vector instructions. Each lane is exact IEEE arithmetic and the sums are of integers, so the width of the
//! vectors changes nothing.

use std::array::from_fn;

use super::outline::Outline;
use super::pairs::Pairs;

/// What a heading of length 1, and an overlap in an outline's units, are multiplied by to be kept as integers.
pub(super) const HEADING_SCALE: f32 = 16_384.0;
pub(super) const OVERLAP_SCALE: f32 = 256.0;

const BATCH: usize = 128;

/// A body among its neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Member {
    pub outline: Outline,
    pub heading: [i16; 2],
    /// The sum of its overlaps, each pointing the way that it should move.
    pub overlap: [i32; 2],
    pub slot: u32,
}

/// A body's width and place, by which a pass over the crowd knows the pairs that are its own.
pub(super) type Rank = (u8, u32);

/// Empties `pairs`, and adds each one's overlap to both its bodies.
///
/// Whether two bodies touch cannot be predicted, so a pair that does not adds zero instead of being skipped.
#[inline(never)]
pub(super) fn add_up(members: &mut [Member], pairs: &mut Pairs, counts: impl Fn(Rank, Rank) -> bool) {
    let (firsts, seconds) = pairs.drain();
    let mut batch = Batch {
        offsets: [[0; BATCH]; 2],
        widths: [0; BATCH],
        headings: [[0; BATCH]; 2],
        overlaps: [[[0; BATCH]; 2]; 2],
    };
    for (firsts, seconds) in firsts.chunks(BATCH).zip(seconds.chunks(BATCH)) {
        let count = firsts.len().min(seconds.len()).min(BATCH);
        for n in 0..count {
            let (a, b) = (&members[firsts[n] as usize], &members[seconds[n] as usize]);
            let (ours, theirs) = (&a.outline, &b.outline);
            let can_touch =
                ours.is_beside(theirs) & counts((ours.width, firsts[n]), (theirs.width, seconds[n]));
            let offset = ours.offset_from(theirs);
            [batch.offsets[0][n], batch.offsets[1][n]] =
                if offset[0] | offset[1] == 0 { parting_offset(a.slot, b.slot) } else { offset };
            batch.widths[n] = (i32::from(ours.width) + i32::from(theirs.width)) * i32::from(can_touch);
            (batch.headings[0][n], batch.headings[1][n]) = (packed(a.heading), packed(b.heading));
        }
        batch.work_out(count);
        for n in 0..count {
            for (place, [xs, zs]) in [(firsts[n], &batch.overlaps[0]), (seconds[n], &batch.overlaps[1])] {
                let [x, z] = &mut members[place as usize].overlap;
                (*x, *z) = (x.wrapping_add(xs[n]), z.wrapping_add(zs[n]));
            }
        }
    }
}

struct Batch {
    /// The x and z from the second body to the first.
    offsets: [[i32; BATCH]; 2],
    /// The sum of their widths, or zero if they cannot touch.
    widths: [i32; BATCH],
    /// For the first body and for the second.
    headings: [[i32; BATCH]; 2],
    overlaps: [[[i32; BATCH]; 2]; 2],
}

impl Batch {
    #[inline(never)]
    fn work_out(&mut self, count: usize) {
        for n in 0..count.min(BATCH) {
            let (x, z) = (self.offsets[0][n] as f32, self.offsets[1][n] as f32);
            let touching = self.widths[n] as f32 * (Outline::span_of(1) / 2.0) as f32;
            let depth = at_least(touching / (x * x + z * z).sqrt() - 1.0, 0.0) * OVERLAP_SCALE;
            [self.overlaps[0][0][n], self.overlaps[0][1][n]] =
                with_slide(x * depth, z * depth, self.headings[0][n]);
            [self.overlaps[1][0][n], self.overlaps[1][1][n]] =
                with_slide(-x * depth, -z * depth, self.headings[1][n]);
        }
    }
}

/// A body that walks into another also slides round it, to the side that it is already on.
#[inline(always)]
fn with_slide(x: f32, z: f32, heading: i32) -> [i32; 2] {
    let (ahead_x, ahead_z) = ((heading << 16 >> 16) as f32, (heading >> 16) as f32);
    let against = at_least(-(ahead_x * x + ahead_z * z), 0.0) / (HEADING_SCALE * HEADING_SCALE);
    let slide = against.copysign(ahead_x * z - ahead_z * x + 0.0);
    [rounded(x - ahead_z * slide), rounded(z + ahead_x * slide)]
}

#[inline(always)]
fn packed([x, z]: [i16; 2]) -> i32 {
    i32::from(x as u16) | i32::from(z) << 16
}

/// For a value within 2^22 of zero. A cast would have to saturate, which takes several instructions.
#[inline(always)]
pub(super) fn rounded(value: f32) -> i32 {
    const ROUNDER: f32 = (3 << 22) as f32;
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// One instruction, where `f32::max` takes several to look for NaN.
#[inline(always)]
pub(super) fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

/// A tiny offset for two bodies on the same spot, which differs from pair to pair.
#[cold]
fn parting_offset(slot: u32, other: u32) -> [i32; 2] {
    let hash = (slot.wrapping_mul(0x85eb_ca6b) ^ other).wrapping_mul(0x9e37_79b9);
    from_fn(|axis| [-2, -1, 1, 2][(hash >> (28 + 2 * axis) & 3) as usize])
}
