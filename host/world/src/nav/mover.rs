//! What a mob can do, and what it would rather not.

use serde::{Deserialize, Serialize};

use crate::body::{SAFE_FALL, Size};

/// Extra cost for each step of a kind, in blocks of plain walking, from 0 to 1,000.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    /// Into or through water.
    pub water: f64,
    /// Through a door that must be opened.
    pub door: f64,
    /// On a ladder or vine.
    pub climb: f64,
    /// On a wall or ceiling.
    pub crawl: f64,
    /// Up a ledge too high to step on.
    pub jump: f64,
    /// Through lava, fire or thorns. With `None`, the mob only ever leaves them.
    pub hazard: Option<f64>,
}

impl Default for Costs {
    fn default() -> Self {
        Self { water: 2.0, door: 1.0, climb: 0.5, crawl: 0.5, jump: 0.5, hazard: None }
    }
}

/// A body's size and abilities, as search sees them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mover {
    /// From 0.1 to 4.
    pub width: f64,
    /// From 0.1 to 8.
    pub height: f64,
    /// Plans through closed wooden doors.
    pub opens_doors: bool,
    /// Goes on walls and ceilings.
    pub crawls: bool,
    /// Enters water.
    pub swims: bool,
    /// Uses ladders and vines.
    pub climbs: bool,
    /// The furthest it will drop, up to 32. A drop of more than 3 hurts.
    pub max_drop: u32,
    /// What it would rather avoid.
    pub costs: Costs,
}

impl Mover {
    /// An ordinary walker, which swims and climbs ladders.
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            width,
            height,
            opens_doors: false,
            crawls: false,
            swims: true,
            climbs: true,
            max_drop: SAFE_FALL,
            costs: Costs::default(),
        }
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    pub(super) fn longest_drop(&self) -> f64 {
        self.max_drop.min(32).into()
    }

    /// Equal for movers that have the same moves, whatever those cost.
    pub(super) fn class(&self) -> Class {
        let Size { width, height } = self.size();
        let abilities = [self.opens_doors, self.crawls, self.swims, self.climbs, self.costs.hazard.is_some()];
        Class([width, height, self.longest_drop()].map(f64::to_bits), abilities)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class([u64; 3], [bool; 5]);
