//! What a mob can do, and what it would rather not.

use serde::{Deserialize, Serialize};

use crate::body::{Legs, SAFE_FALL, Size};
use crate::{Kind, Locomotion};

const LONGEST_DROP: u8 = 32;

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
    /// Whether it walks, flies or swims.
    pub locomotion: Locomotion,
    /// How high it steps and jumps.
    pub legs: Legs,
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
    #[inline]
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            width,
            height,
            locomotion: Locomotion::Walk,
            legs: Legs::USUAL,
            opens_doors: false,
            crawls: false,
            swims: true,
            climbs: true,
            max_drop: SAFE_FALL,
            costs: Costs::default(),
        }
    }

    /// An ordinary mover in a body of this kind and size.
    #[inline]
    pub fn of_kind(kind: &Kind, width: f64, height: f64) -> Self {
        Self::new(width, height).in_body(kind, width, height)
    }

    /// The same habits and costs, in a body of this kind and size.
    #[inline]
    pub fn in_body(self, kind: &Kind, width: f64, height: f64) -> Self {
        Self { width, height, locomotion: kind.locomotion, legs: kind.legs(), ..self }
    }

    #[inline]
    pub(super) fn class(&self) -> Class {
        let Self { locomotion, legs, opens_doors, crawls, swims, climbs, .. } = *self;
        let Size { width, height } = Size::new(self.width, self.height);
        let (max_drop, braves_hazards) =
            (self.max_drop.min(LONGEST_DROP.into()) as u8, self.costs.hazard.is_some());
        Class {
            size: [width, height].map(f64::to_bits),
            max_drop,
            locomotion,
            legs,
            opens_doors,
            crawls,
            swims,
            climbs,
            braves_hazards,
        }
    }
}

/// Equal for movers that have the same moves, whatever those cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Class {
    /// The bits of the width and the height.
    size: [u64; 2],
    max_drop: u8,
    pub locomotion: Locomotion,
    pub legs: Legs,
    pub opens_doors: bool,
    pub crawls: bool,
    pub swims: bool,
    pub climbs: bool,
    pub braves_hazards: bool,
}

impl Class {
    #[inline]
    pub fn size(&self) -> Size {
        Size::new(f64::from_bits(self.size[0]), f64::from_bits(self.size[1]))
    }

    pub fn longest_drop(&self) -> f64 {
        self.max_drop.min(LONGEST_DROP).into()
    }

    /// Seldom the same for two classes, and the same on every machine.
    #[inline]
    pub fn fingerprint(&self) -> u16 {
        let flags = [self.opens_doors, self.crawls, self.swims, self.climbs, self.braves_hazards];
        let rest = flags.into_iter().fold(u64::from(self.max_drop), |bits, flag| bits << 1 | u64::from(flag));
        let body = u64::from(self.legs.bits()) << 8 | self.locomotion as u64;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (self.size.into_iter().chain([rest, body]).fold(0, mix) >> 48) as u16
    }
}
