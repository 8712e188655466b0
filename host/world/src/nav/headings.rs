//! Jump point pruning on open floor.
//!
//! Many shortest paths cross open floor, and they differ only in the order of their steps. The search keeps
//! those that go diagonally first, so a node has few successors and a straight run can be taken in one leap.

use glam::IVec2;

/// The four straight headings in turn, then the diagonals: heading `4 + n` lies between `n` and the next.
pub(super) const OFFSETS: [IVec2; 8] = [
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

pub(super) fn is_straight(heading: u8) -> bool {
    heading < 4
}

fn is_diagonal(heading: u8) -> bool {
    (4..ROUGH).contains(&heading)
}

/// Which of a node's headings are worth taking after arriving on `heading`.
#[inline]
pub(super) fn onward(available: Headings, heading: u8) -> Headings {
    let straight = |turns: u8| 1 << ((heading + turns) % 4);
    let diagonal = |turns: u8| 16 << ((heading + turns) % 4);
    let wanted = if is_straight(heading) {
        // A turn is worth it only past a corner, where the node before could not go diagonally.
        let past_corner =
            |behind: u8, turn: Headings| if available & diagonal(behind) == 0 { turn } else { 0 };
        straight(0) | past_corner(1, straight(1) | diagonal(0)) | past_corner(2, straight(3) | diagonal(3))
    } else if is_diagonal(heading) {
        diagonal(0) | straight(0) | straight(1)
    } else {
        Headings::MAX
    };
    available & (wanted | 1 << ROUGH)
}
