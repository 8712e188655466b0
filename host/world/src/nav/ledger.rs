//! Which tiles a navigator has paid to build.
//!
//! The cache cannot say, because what it holds depends on threads and on saves. This record is saved, so the
//! same searches are held back in every run.

use glam::IVec2;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::atlas::Atlas;
use super::moves::Ground;
use crate::Terrain;

/// For each chunk and each class of mover, by its fingerprint, the chunk's revision when it was paid for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Entry>", into = "Vec<Entry>")]
pub(super) struct Ledger(FxHashMap<Account, u64>);

type Account = ([i32; 2], u16);
type Entry = (Account, u64);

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

fn account(ground: &Ground, key: IVec2) -> Account {
    (key.to_array(), ground.mover.fingerprint())
}

impl Ledger {
    /// The tiles of a featureless plain are all one, and are free.
    fn owes(&self, ground: &Ground, key: IVec2) -> bool {
        ground
            .terrain
            .changed_at(key)
            .is_some_and(|revision| self.0.get(&account(ground, key)) != Some(&revision))
            && ground.terrain.strata_around(key).is_none()
    }

    /// Lists the tiles of an atlas that are not paid for, past the first `checked`, which is brought up to date.
    #[inline]
    pub fn find_unpaid(&self, ground: &Ground, atlas: &Atlas, checked: &mut usize, unpaid: &mut Vec<IVec2>) {
        let keys = atlas.sheets[*checked..].iter().map(|sheet| sheet.key);
        unpaid.extend(keys.filter(|&key| self.owes(ground, key)));
        *checked = atlas.sheets.len();
    }

    /// Pays for a tile out of `purse`, unless it has been paid for. An empty purse stays empty.
    pub fn pay(&mut self, ground: &Ground, key: IVec2, purse: &mut usize) {
        if self.owes(ground, key) {
            self.0.extend(ground.terrain.changed_at(key).map(|revision| (account(ground, key), revision)));
            *purse = purse.saturating_sub(1);
        }
    }

    /// Forgets the chunks that have changed or gone, which would have to be paid for again anyway.
    pub fn tidy(&mut self, terrain: &Terrain) {
        self.0.retain(|&(key, _), revision| terrain.changed_at(key.into()) == Some(*revision));
        self.0.shrink_to_fit();
    }
}
