//! Items that lie in the world.

use std::collections::BTreeMap;

use glam::DVec3;
use mobwright_world::Content;

use super::inventory::ItemType;
use crate::types::{EntityId, is_sane};

/// Five minutes.
const LIFETIME: u64 = 6000;
const TICKS_BETWEEN_SWEEPS: u64 = 100;

/// Past this, whatever is dropped is lost.
const MAX_PILES: usize = 100_000;
const CELL_SIDE: f64 = 8.0;

#[derive(Clone)]
pub(crate) struct Pile {
    pub item_type: ItemType,
    pub count: u32,
    pub at: DVec3,
    pub dropped_by: Option<EntityId>,
    pub dropped_at: u64,
}

/// A pile's cell, and a number that orders it among the others there.
pub(crate) type PileKey = (i32, i32, u64);

#[derive(Clone, Default)]
pub(crate) struct Piles {
    pub piles: BTreeMap<PileKey, Pile>,
    /// How many have ever been dropped.
    pub dropped: u64,
}

fn cell(coordinate: f64) -> i32 {
    (coordinate / CELL_SIDE).floor() as i32
}

impl Piles {
    pub fn add(&mut self, pile: Pile) {
        if self.piles.len() < MAX_PILES && pile.count > 0 {
            self.dropped = self.dropped.wrapping_add(1);
            self.piles.insert((cell(pile.at.x), cell(pile.at.z), self.dropped), pile);
        }
    }

    /// Every pile in the cells that a circle touches. The radius must be small.
    pub fn around(&self, centre: DVec3, radius: f64) -> impl Iterator<Item = (PileKey, &Pile)> {
        let (low, high) = (cell(centre.z - radius), cell(centre.z + radius));
        let rows = cell(centre.x - radius)..=cell(centre.x + radius);
        rows.flat_map(move |x| self.piles.range((x, low, 0)..=(x, high, u64::MAX)))
            .map(|(&key, pile)| (key, pile))
    }

    pub fn get(&self, key: PileKey) -> Option<&Pile> {
        self.piles.get(&key)
    }

    pub fn take(&mut self, key: PileKey, count: u32) {
        if let Some(pile) = self.piles.get_mut(&key) {
            pile.count = pile.count.saturating_sub(count);
            if pile.count == 0 {
                self.piles.remove(&key);
            }
        }
    }

    /// Height only orders the piles, since what is dropped falls.
    pub fn remove(&mut self, item_type: ItemType, mut count: u32, at: DVec3) {
        const SPREAD: f64 = 0.5;
        let mut near: Vec<_> = self
            .around(at, SPREAD)
            .filter(|(_, pile)| pile.item_type == item_type && (pile.at - at).with_y(0.0).length() <= SPREAD)
            .map(|(key, pile)| (pile.at.distance(at), key, pile.count))
            .collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, key, there) in near {
            self.take(key, count);
            count = count.saturating_sub(there);
        }
    }

    pub fn sweep(&mut self, tick: u64) {
        if tick.is_multiple_of(TICKS_BETWEEN_SWEEPS) {
            self.piles.retain(|_, pile| tick.saturating_sub(pile.dropped_at) < LIFETIME);
        }
    }

    /// For a save, which may hold anything.
    pub fn is_valid(&self, content: &Content) -> bool {
        self.piles.values().all(|pile| is_sane(pile.at) && pile.item_type.item.index() < content.item_count())
    }
}
