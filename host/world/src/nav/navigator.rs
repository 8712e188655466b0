//! Shares one budget a tick among all who want a path.
//!
//! Requests wait in lanes, and each lane that has any gets an even share. What one leaves goes to the others. So a lane
//! that wants no more than its share is served as if it were alone, however much the others ask for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::lane::{LEAST_TILE_BUDGET, Lane, Positions, Run, tile_budget_for};
use super::ledger::Ledger;
use super::path::{Path, PathRequest};
use super::tile_cache::TileCache;
use crate::{Terrain, Workers};

/// Up to this many lanes each get a full budget for building tiles. More lanes share the same total.
const FULL_TILE_BUDGETS: u32 = 3;
const RUNS_BETWEEN_TIDYINGS: u64 = 1024;

/// Answers path requests over several ticks. Results do not depend on the thread count, or on saving.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Navigator {
    /// In order of their keys.
    lanes: Vec<Lane>,
    runs: u64,
    ledger: Arc<Ledger>,
    #[serde(skip)]
    positions: Positions,
    #[serde(skip)]
    tiles: TileCache,
}

#[derive(Deserialize)]
struct Stored {
    lanes: Vec<Lane>,
    runs: u64,
    ledger: Arc<Ledger>,
}

impl TryFrom<Stored> for Navigator {
    type Error = &'static str;

    fn try_from(Stored { lanes, runs, ledger }: Stored) -> Result<Self, Self::Error> {
        let mut positions = Positions::default();
        let sound = runs < u64::MAX / 2
            && lanes.is_sorted_by(|a, b| a.key < b.key)
            && lanes.iter().all(|lane| lane.restore(&mut positions))
            && lanes
                .iter()
                .flat_map(Lane::jobs)
                .all(|job| job.due.saturating_sub(runs) <= Navigator::DEADLINE);
        let navigator = Self { lanes, runs, ledger, positions, tiles: TileCache::default() };
        sound.then_some(navigator).ok_or("the path queue is corrupt")
    }
}

impl Navigator {
    /// Every request is answered within this many runs.
    pub const DEADLINE: u64 = 60;

    /// Asks for a path in lane 0. It replaces the owner's earlier request and keeps that one's deadline.
    pub fn request(&mut self, owner: u64, request: PathRequest) {
        self.request_in(0, owner, request);
    }

    /// The same, in a lane of the caller's choosing. A lane with many or long searches cannot take another's share.
    pub fn request_in(&mut self, lane: u64, owner: u64, request: PathRequest) {
        let due = self.remove(owner).map_or(self.runs + Self::DEADLINE, |earlier| earlier.due);
        let index = self.index_of(lane).unwrap_or_else(|index| {
            self.lanes.insert(index, Lane::new(lane));
            index
        });
        self.lanes[index].add(Job::new(owner, request, due), &mut self.positions);
    }

    /// Forgets the owner's request, if it has one.
    pub fn cancel(&mut self, owner: u64) {
        self.remove(owner);
    }

    /// How many requests have no answer yet.
    pub fn waiting(&self) -> usize {
        self.positions.len()
    }

    fn index_of(&self, lane: u64) -> Result<usize, usize> {
        self.lanes.binary_search_by_key(&lane, |it| it.key)
    }

    fn remove(&mut self, owner: u64) -> Option<Job> {
        let position = self.positions.remove(&owner)?;
        let index = self.index_of(position.lane).ok()?;
        self.lanes[index].remove(position)
    }

    /// Spends up to `budget` node expansions, gives each finished path to `answer`, and says what it spent.
    pub fn run(
        &mut self,
        terrain: &Terrain,
        budget: u32,
        workers: &Workers,
        mut answer: impl FnMut(u64, Path),
    ) -> u32 {
        self.runs += 1;
        if self.runs.is_multiple_of(RUNS_BETWEEN_TIDYINGS) {
            Arc::make_mut(&mut self.ledger).tidy(terrain);
            self.lanes.retain(|lane| lane.waiting() > 0);
        }
        self.tiles.keep_up_with(terrain);
        self.release_spare_memory();

        let Self { lanes, tiles, ledger, positions, .. } = self;
        let run = Run { terrain, workers, tiles, ledger, positions, answer: &mut answer, tile_budget: 0 };
        let spent = share_out(lanes, budget, run);

        let overdue = self.lanes.iter().flat_map(Lane::jobs).filter(|job| job.due <= self.runs);
        for owner in Vec::from_iter(overdue.map(|job| job.owner)) {
            if let Some(job) = self.remove(owner) {
                answer(owner, job.give_up(terrain, &self.tiles));
            }
        }
        spent
    }

    /// Done when a tick's requests are in, so that a steady flow allocates nothing and a rush leaves nothing behind.
    fn release_spare_memory(&mut self) {
        self.lanes.iter_mut().for_each(Lane::release_spare_memory);
        if self.positions.capacity() > 8 * self.positions.len().max(64) {
            self.positions.shrink_to(2 * self.positions.len());
        }
    }
}

/// Gives each busy lane its share of the budget and of the tiles to be built, and says how much of the budget went.
fn share_out(lanes: &mut [Lane], budget: u32, mut run: Run) -> u32 {
    let searching = lanes.iter().map(Lane::searching).sum();
    let (mut left, mut tile_budget) =
        (budget, tile_budget_for(searching, budget).max(FULL_TILE_BUDGETS * LEAST_TILE_BUDGET));
    let mut busy =
        Vec::from_iter(lanes.iter_mut().map(|lane| (tile_budget_for(lane.searching(), budget), lane)));
    // The shortest go first, since what they leave goes to those behind. What the last leaves is offered again.
    for _ in 0..2 {
        busy.retain(|(_, lane)| lane.waiting() > 0);
        busy.sort_by_key(|(_, lane)| lane.waiting());
        for (sharers, (own_tile_budget, lane)) in (1..=busy.len() as u32).rev().zip(&mut busy) {
            let offered = tile_budget.div_ceil(sharers).min(*own_tile_budget);
            run.tile_budget = offered;
            left -= lane.work(left.div_ceil(sharers), &mut run);
            *own_tile_budget -= offered - run.tile_budget;
            tile_budget -= offered - run.tile_budget;
        }
    }
    budget - left
}
