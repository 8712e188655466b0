//! What moves cost, in whole numbers, so that equal routes tie exactly.

use glam::IVec2;

use super::Costs;
use super::edge::Edge;
use super::headings::is_straight;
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

/// A mover's extra cost for each set of the lower three bits in [`meets`], and of the higher three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Prices {
    low: [u32; 8],
    high: [u32; 8],
}

impl Prices {
    pub fn new(costs: &Costs) -> Self {
        let Costs { water, door, climb, crawl, jump, hazard } = *costs;
        let sums = |costs: [f64; 3]| {
            let [a, b, c] = costs.map(|cost| (bounded(cost, 0.0, 1000.0) * f64::from(STRAIGHT)) as u32);
            [0, a, b, a + b, c, a + c, b + c, a + b + c]
        };
        Self { low: sums([water, door, climb]), high: sums([crawl, jump, hazard.unwrap_or(ESCAPE_COST)]) }
    }

    #[inline]
    pub fn of(&self, edge: Edge) -> u32 {
        edge.cost() + self.extra(edge)
    }

    pub fn water(&self) -> u32 {
        self.low[usize::from(meets::WATER)]
    }

    /// For what an edge meets.
    #[inline]
    pub fn extra(&self, edge: Edge) -> u32 {
        self.low[usize::from(edge.meets & 7)] + self.high[usize::from(edge.meets >> 3 & 7)]
    }
}
