//! Jump point pruning on open floor.
//!
//! Many shortest paths cross open floor, and they differ only in the order of their steps. The search keeps
//! those that go diagonally first, so a node has few successors and a straight run can be taken in one leap.

use glam::IVec2;

/// The four straight headings in turn, then the diagonals: heading `4 + n` lies between `n` and the next.
pub(super) static OFFSETS: [IVec2; 8] = [
    IVec2::X,
    IVec2::Y,
    IVec2::NEG_X,
    IVec2::NEG_Y,
    IVec2::ONE,
    IVec2::new(-1, 1),
    IVec2::NEG_ONE,
    IVec2::new(1, -1),
];

/// The heading of a move that is not over open floor. Such moves are never pruned.
pub(super) const ROUGH: u8 = 8;

/// A set of headings, a bit for each.
pub(super) type Headings = u16;

/// A node's headings and leaps. A long search spends much of its time waiting for these, so they are packed small:
/// from the lowest bit, nine of headings, four of dead ends, one for water, two unused, and four for each leap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ways(u32);

impl Ways {
    pub fn new(headings: Headings, is_wet: bool) -> Self {
        Self(u32::from(headings) | u32::from(is_wet) << 13)
    }

    /// Whether the node is in water.
    #[inline]
    pub fn is_wet(self) -> bool {
        self.0 >> 13 & 1 == 1
    }

    #[inline]
    pub fn headings(self) -> Headings {
        self.0 as Headings & 511
    }

    /// The steps to the next node that has a choice to make or is in another tile. On a diagonal that is one.
    #[inline]
    pub fn leap(self, heading: u8) -> u8 {
        (self.0 >> 16 >> (4 * heading) & 15) as u8 + 1
    }

    /// Some headings, each with how far its leap goes.
    #[inline]
    pub fn leaps(self, mut headings: u8) -> impl Iterator<Item = (u8, IVec2)> {
        std::iter::from_fn(move || {
            let heading = (headings != 0).then(|| headings.trailing_zeros() as u8 & 7)?;
            headings &= headings - 1;
            Some((heading, OFFSETS[usize::from(heading)] * i32::from(self.leap(heading))))
        })
    }

    /// The straight headings whose leap ends with no way on.
    #[inline]
    pub fn dead_ends(self) -> u8 {
        (self.0 >> 9 & 15) as u8
    }

    /// Makes the leap on a straight heading a single step.
    pub fn shorten(&mut self, heading: u8, wanted: bool) {
        self.0 &= !((u32::from(wanted) * 15) << (16 + 4 * heading));
    }

    /// Once for each straight heading, with from 1 to 16 steps.
    pub fn set_leap(&mut self, heading: u8, steps: u8, dead_end: bool) {
        self.0 |= u32::from(steps - 1) << (16 + 4 * heading) | u32::from(dead_end) << (9 + heading);
    }
}

#[inline]
pub(super) const fn is_straight(heading: u8) -> bool {
    heading < 4
}

/// Which of a node's headings are worth taking after arriving on `heading`.
#[inline]
pub(super) fn onward(available: Headings, heading: u8) -> Headings {
    // A table, because branches on the heading could not be predicted.
    static LEVEL: [[u8; 256]; 16] = {
        let (mut table, mut place) = ([[0; 256]; 16], 0);
        while place < 256 * 16 {
            table[place / 256][place % 256] =
                work_out_onward(place as Headings % 256, (place / 256) as u8) as u8;
            place += 1;
        }
        table
    };
    Headings::from(LEVEL[usize::from(heading & 15)][usize::from(available as u8)]) | available & 1 << ROUGH
}

const fn work_out_onward(available: Headings, heading: u8) -> Headings {
    const fn straight(heading: u8) -> Headings {
        1 << (heading % 4)
    }
    const fn diagonal(heading: u8) -> Headings {
        16 << (heading % 4)
    }
    let mut wanted = Headings::MAX;
    if is_straight(heading) {
        wanted = straight(heading);
        // A turn is worth it only past a corner, where the node before could not go diagonally.
        if available & diagonal(heading + 1) == 0 {
            wanted |= straight(heading + 1) | diagonal(heading);
        }
        if available & diagonal(heading + 2) == 0 {
            wanted |= straight(heading + 3) | diagonal(heading + 3);
        }
    } else if heading < ROUGH {
        wanted = diagonal(heading) | straight(heading) | straight(heading + 1);
    }
    available & wanted
}
