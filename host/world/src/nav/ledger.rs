//! Which tiles a navigator has paid to build.
//!
//! The cache cannot say, because what it holds depends on threads and on saves. This record is saved, so the
//! same searches are held back in every run.

use std::sync::Arc;

use glam::IVec3;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::columns::Columns;
use super::moves::Ground;
use super::tile::Tile;
use super::tile_cache::Graph;
use crate::Terrain;

/// For each section and each class of mover, by its fingerprint, the terrain's revision when it was paid for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Entry>", into = "Vec<Entry>")]
pub(super) struct Ledger(FxHashMap<Account, u64>);

type Account = ([i32; 3], u16);
type Entry = (Account, u64);

/// The tiles that a search has had built in one turn, each with its work.
pub(super) type Bill = Vec<(IVec3, u32)>;

/// Lets a search have tiles built until it has overspent its tile budget.
#[derive(Clone, Debug)]
pub(super) struct Allowance {
    ledger: Arc<Ledger>,
    tile_budget: u32,
    pub bill: Bill,
}

impl Allowance {
    pub fn new(ledger: &Arc<Ledger>, tile_budget: u32) -> Self {
        Self { ledger: ledger.clone(), tile_budget, bill: Bill::new() }
    }

    /// The tile of a loaded section, unless it cannot be afforded.
    pub fn tile(&mut self, graph: &Graph, key: IVec3) -> Option<Arc<Tile>> {
        let unpaid = self.ledger.unpaid(graph, key);
        let tile = (unpaid.is_none() || self.tile_budget > 0).then(|| graph.tile(key))??;
        if let Some(work) = unpaid.map(|columns| tile.work(columns)) {
            self.bill.push((key, work));
            self.tile_budget = self.tile_budget.saturating_sub(work);
        }
        Some(tile)
    }
}

impl From<Vec<Entry>> for Ledger {
    fn from(entries: Vec<Entry>) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl From<Ledger> for Vec<Entry> {
    fn from(ledger: Ledger) -> Self {
        let mut entries: Self = ledger.0.into_iter().collect();
        entries.sort_unstable();
        entries
    }
}

fn account(ground: &Ground, key: IVec3) -> Account {
    (key.to_array(), ground.mover.fingerprint())
}

impl Ledger {
    /// All the columns of a new tile, or those that have changed since it was paid for.
    fn unpaid(&self, ground: &Ground, key: IVec3) -> Option<Columns> {
        self.0
            .get(&account(ground, key))
            .map_or(Some(Columns::ALL), |&paid| ground.changed_columns(key, paid))
    }

    /// Pays out of `tile_budget` for what nobody has paid for meanwhile. It never goes below zero.
    pub fn settle(&mut self, ground: &Ground, bill: &Bill, tile_budget: &mut u32) {
        for &(key, work) in bill {
            if self.unpaid(ground, key).is_some() {
                self.pay(ground, key, work, tile_budget);
            }
        }
    }

    /// Builds a tile and pays for it, unless it has been paid for or the budget is spent.
    pub fn pay_ahead(&mut self, graph: &Graph, key: IVec3, tile_budget: &mut u32) {
        if *tile_budget > 0
            && let Some(columns) = self.unpaid(graph, key)
            && let Some(tile) = graph.tile(key)
        {
            self.pay(graph, key, tile.work(columns), tile_budget);
        }
    }

    fn pay(&mut self, ground: &Ground, key: IVec3, work: u32, tile_budget: &mut u32) {
        self.0.insert(account(ground, key), ground.terrain.revision());
        *tile_budget = tile_budget.saturating_sub(work);
    }

    /// Forgets the sections that have gone, which would have to be paid for again anyway.
    pub fn tidy(&mut self, terrain: &Terrain) {
        self.0.retain(|&(key, _), _| terrain.is_section_loaded(key.into()));
        self.0.shrink_to_fit();
    }
}
