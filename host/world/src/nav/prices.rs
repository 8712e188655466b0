//! What moves cost, in whole numbers, so that equal routes tie exactly.

use glam::IVec2;

use super::Costs;
use super::headings::is_straight;
use super::tile::Edge;
use crate::geometry::bounded;

/// The costs of a straight and a diagonal step. Their ratio is the root of 2 to seven digits.
pub(super) const STRAIGHT: u32 = 2378;
pub(super) const DIAGONAL: u32 = 3363;
/// The cost of a sixteenth of a block up or down.
pub(super) const UPRIGHT: u32 = STRAIGHT / 16;

/// What a step through a hazard costs a mover that is only leaving it.
const ESCAPE_COST: f64 = 16.0;

#[inline]
pub(super) fn step_cost(heading: u8) -> u32 {
    STRAIGHT + u32::from(!is_straight(heading)) * (DIAGONAL - STRAIGHT)
}

/// The cost of a move to a place where blocks slow the body: the time that it takes.
#[inline]
pub(super) fn slowed(cost: u32, drag: f32) -> u32 {
    cost + (cost as f32 * drag) as u32
}

/// The cost of crossing open floor. No search spans enough ground for it to overflow.
#[inline]
pub(super) fn octile(gap: IVec2) -> u32 {
    let (x, z) = (gap.x.unsigned_abs(), gap.y.unsigned_abs());
    STRAIGHT * x.max(z) + (DIAGONAL - STRAIGHT) * x.min(z)
}

/// What an edge meets, as bits.
pub(super) mod meets {
    pub const WATER: u8 = 1;
    pub const DOOR: u8 = 2;
    pub const LADDER: u8 = 4;
    pub const CRAWL: u8 = 8;
    pub const JUMP: u8 = 16;
    pub const HAZARD: u8 = 32;
}

/// A mover's extra cost for each of the bits in [`meets`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Prices([u32; 6]);

impl Prices {
    pub fn new(costs: &Costs) -> Self {
        let Costs { water, door, climb, crawl, jump, hazard } = *costs;
        let in_order = [water, door, climb, crawl, jump, hazard.unwrap_or(ESCAPE_COST)];
        Self(in_order.map(|cost| (bounded(cost, 0.0, 1000.0) * f64::from(STRAIGHT)) as u32))
    }

    #[inline]
    pub fn of(&self, edge: &Edge) -> u32 {
        let met = self.0.iter().enumerate().map(|(bit, extra)| extra * u32::from(edge.meets >> bit & 1));
        edge.cost + met.sum::<u32>()
    }
}
