//! The requests of one client of the navigator, such as a brain, and the order in which they are worked on.
//!
//! A new request is first tried as a straight walk, and then as one of a horde. Failing those it searches alone,
//! starting in the first of several queues. When it has had that queue's limit of work it moves to the
//! next, and each queue has its own share of the budget. So long searches compete only with each other.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::ends::straight_walk;
use super::horde;
use super::job::{Job, Turn};
use super::ledger::{Allowance, Ledger};
use super::moves::Ground;
use super::path::Path;
use super::queue::Queue;
use super::tile_cache::TileCache;
use super::volume;
use crate::geometry::cell_of;
use crate::{Terrain, Workers};

/// The queue of requests that have not been looked at. The others hold searches.
const NEW: usize = 0;
/// The work that a search may have done in all before it leaves each queue.
const WORK_LIMITS: [u32; 6] = [1, 48, 384, 3072, 24_576, u32::MAX];
/// How many searches at the front of each queue keep their progress. The others start again at their turn.
const KEPT: [usize; 6] = [0, 512, 512, 64, 16, 2];
/// A straight walk is charged one node, and one more for this many blocks.
const BLOCKS_PER_NODE: f64 = 4.0;
/// What is set aside for each straight walk that is tried.
const USUAL_WALK: u32 = 8;
/// New requests are looked at this many at a time, which bounds the memory that a rush of them takes.
const NEW_AT_A_TIME: usize = 2048;
pub(super) const LEAST_TILE_BUDGET: u32 = 60_000;
const TILE_BUDGET_PER_SEARCH: u32 = 500;
const MOST_TILE_BUDGET_PER_NODE: u32 = 16;

/// The work that a lane may spend on building tiles in one run, apart from its `budget` for searching.
///
/// It grows with the `searches` left over from the last run. A crowd would otherwise stand idle in new ground, or
/// where doors keep swinging.
pub(super) fn tile_budget_for(searches: usize, budget: u32) -> u32 {
    let wanted = (searches as u32).saturating_mul(TILE_BUDGET_PER_SEARCH);
    wanted.min(budget.saturating_mul(MOST_TILE_BUDGET_PER_NODE)).max(budget).max(LEAST_TILE_BUDGET)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lane {
    pub key: u64,
    queues: [Queue; WORK_LIMITS.len()],
    next_ticket: u64,
    /// How many searches are run side by side. Each may overspend by one tile, so in new ground they are few.
    round: usize,
}

/// Where a request waits.
#[derive(Clone, Copy, Debug)]
pub(super) struct QueuePosition {
    pub lane: u64,
    level: usize,
    ticket: u64,
}

/// Where the request of each owner waits.
pub(super) type Positions = FxHashMap<u64, QueuePosition>;

/// What a lane works with in its turn.
pub(super) struct Run<'a> {
    pub terrain: &'a Terrain,
    pub workers: &'a Workers,
    pub tiles: &'a TileCache,
    pub ledger: &'a mut Arc<Ledger>,
    pub positions: &'a mut Positions,
    pub answer: &'a mut dyn FnMut(u64, Path),
    /// How much more work it may spend on building tiles.
    pub tile_budget: u32,
}

impl Run<'_> {
    fn deliver(&mut self, turn: &mut Turn) -> bool {
        let Some(path) = turn.answer.take() else { return false };
        self.positions.remove(&turn.job.owner);
        (self.answer)(turn.job.owner, path);
        true
    }
}

impl Lane {
    pub fn new(key: u64) -> Self {
        Self { key, ..Self::default() }
    }

    /// Notes where the jobs of a stored lane are, and says whether it is sound.
    pub fn restore(&self, positions: &mut Positions) -> bool {
        let mut sound = self.next_ticket < u64::MAX / 2;
        for (level, queue) in self.queues.iter().enumerate() {
            sound &= queue.iter().skip(KEPT[level]).all(|(_, job)| job.paid == 0);
            for (ticket, job) in queue.iter() {
                sound &=
                    positions.insert(job.owner, QueuePosition { lane: self.key, level, ticket }).is_none()
                        && ticket < self.next_ticket
                        && job.paid < WORK_LIMITS[level];
            }
        }
        sound
    }

    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.queues.iter().flat_map(Queue::iter).map(|(_, job)| job)
    }

    pub fn waiting(&self) -> usize {
        self.queues[NEW].len() + self.searching()
    }

    pub fn searching(&self) -> usize {
        self.queues[NEW + 1..].iter().map(Queue::len).sum()
    }

    #[inline]
    pub fn add(&mut self, job: Job, positions: &mut Positions) {
        self.enqueue(NEW, job, positions);
    }

    #[inline]
    fn enqueue(&mut self, level: usize, job: Job, positions: &mut Positions) {
        positions.insert(job.owner, QueuePosition { lane: self.key, level, ticket: self.next_ticket });
        self.queues[level].push_back(self.next_ticket, job);
        self.next_ticket += 1;
    }

    pub fn remove(&mut self, position: QueuePosition) -> Option<Job> {
        self.queues[position.level].remove(position.ticket)
    }

    pub fn release_spare_memory(&mut self) {
        self.queues.iter_mut().for_each(Queue::release_spare_memory);
    }

    /// Spends up to `budget` node expansions, and says how many.
    pub fn work(&mut self, budget: u32, run: &mut Run) -> u32 {
        let mut left = budget;
        // Each queue may take half of what the ones before it left. What remains is then offered again.
        for sharing in [true, false] {
            for level in 0..WORK_LIMITS.len() {
                let others_wait = self.queues[level + 1..].iter().any(|queue| !queue.is_empty());
                let mut share = if sharing && others_wait { left.div_ceil(2) } else { left };
                while share > 0 && !self.queues[level].is_empty() && (level == NEW || run.tile_budget > 0) {
                    let spent = if level == NEW {
                        self.answer_new(share, run)
                    } else {
                        self.serve(level, share, run)
                    };
                    // The last straight walks, or a horde's, may turn out longer than what was left.
                    left -= spent.min(left);
                    share -= spent.min(share);
                }
            }
        }
        budget - left
    }

    /// Answers the new requests that need no search of their own, and queues the others.
    fn answer_new(&mut self, budget: u32, run: &mut Run) -> u32 {
        let terrain = run.terrain;
        let count = self.queues[NEW].len().min(NEW_AT_A_TIME).min(budget.div_ceil(USUAL_WALK) as usize);
        // Jobs are large, so they stay in the queue while their walks are tried.
        let mut tries = Vec::with_capacity(count);
        tries.extend(self.queues[NEW].iter().take(count).map(|(_, job)| (job, None)));
        run.workers.for_each(&mut tries, |(job, walk)| *walk = straight_walk(terrain, &job.request));
        let (mut spent, mut is_answered) = (count as u32, Vec::with_capacity(count));
        for (job, walk) in tries {
            is_answered.push(walk.is_some());
            if let Some(ends) = walk {
                spent += (ends[0].distance(ends[1]) / BLOCKS_PER_NODE) as u32;
                run.positions.remove(&job.owner);
                (run.answer)(job.owner, Path::straight(ends, job.request.mover.class(), terrain.revision()));
            }
        }
        let mut turns = Vec::new();
        for is_answered in is_answered {
            let entry = self.queues[NEW].pop_front();
            if !is_answered {
                turns.extend(entry.map(|entry| Turn::new(entry, 1)));
            }
        }
        if run.tile_budget > 0 && !turns.is_empty() {
            spent += Self::serve_hordes(&mut turns, budget.saturating_sub(spent), run);
        }
        for mut turn in turns {
            if !run.deliver(&mut turn) {
                self.enqueue(NEW + 1, turn.job, run.positions);
            }
        }
        spent
    }

    /// Hordes may take three quarters of the budget, in proportion to what their members would take alone.
    fn serve_hordes(turns: &mut [Turn], budget: u32, run: &mut Run) -> u32 {
        let mut hordes = horde::gather(turns.iter().map(|turn| &turn.job.request));
        let offered = u64::from(budget / 4 * 3);
        let wanted = hordes.iter().map(|horde| u64::from(horde.budget)).sum::<u64>().max(offered);
        for horde in &mut hordes {
            horde.budget = (u64::from(horde.budget) * offered / wanted) as u32;
        }
        let share = run.tile_budget.div_ceil(hordes.len().max(1) as u32);
        run.workers.for_each(&mut hordes, |horde| {
            horde.search(
                run.tiles.graph(run.terrain, &horde.request.mover),
                Allowance::new(run.ledger, share),
            );
        });
        let mut spent = 0_u32;
        for horde in hordes {
            let ground = Ground::new(run.terrain, &horde.request.mover);
            Arc::make_mut(run.ledger).settle(&ground, &horde.bill, &mut run.tile_budget);
            horde.answers.into_iter().for_each(|(index, path)| turns[index].answer = Some(path));
            spent = spent.saturating_add(horde.spent);
        }
        spent.min(budget)
    }

    /// Gives slices of `budget` to the jobs at the front of a queue, and runs them side by side.
    fn serve(&mut self, level: usize, budget: u32, run: &mut Run) -> u32 {
        let tile_budget = run.tile_budget;
        let (mut turns, terrain, queue) = (Vec::new(), run.terrain, &mut self.queues[level]);
        let last = level + 1 == WORK_LIMITS.len();
        let fair_slice = if last { budget.div_ceil(queue.len().min(KEPT[level]) as u32) } else { budget };
        let mut left = budget;
        while left > 0
            && run.tile_budget > 0
            && turns.len() < KEPT[level].min(self.round.max(1))
            && let Some((ticket, job)) = queue.pop_front()
        {
            // Paying ahead for the tiles at both ends keeps a round short where much is still to be built.
            let graph = run.tiles.graph(terrain, &job.request.mover);
            if !volume::searches_for(&job.request.mover) {
                for end in [job.request.from, job.request.to] {
                    Arc::make_mut(run.ledger).pay_ahead(
                        &graph,
                        Terrain::section_at(cell_of(end)),
                        &mut run.tile_budget,
                    );
                }
            }
            let slice = (WORK_LIMITS[level] - job.paid).min(fair_slice).min(left);
            left -= slice;
            turns.push(Turn::new((ticket, job), slice));
        }
        let share = run.tile_budget.div_ceil(turns.len().max(1) as u32);
        run.workers
            .for_each(&mut turns, |turn| turn.search(terrain, run.tiles, Allowance::new(run.ledger, share)));
        let billed: u64 = turns.iter().flat_map(|turn| &turn.bill).map(|&(_, work)| u64::from(work)).sum();
        let billed = billed + u64::from(tile_budget - run.tile_budget);
        let affordable =
            turns.len() as u64 * u64::from(tile_budget.max(LEAST_TILE_BUDGET) / 2) / billed.max(1);
        self.round = (affordable as usize).min(self.round.saturating_add(turns.len())).min(KEPT[1]);

        let spent = turns.iter().map(|turn| turn.slice).sum();
        let mut unfinished = Vec::new();
        for mut turn in turns {
            let ground = Ground::new(terrain, &turn.job.request.mover);
            Arc::make_mut(run.ledger).settle(&ground, &turn.bill, &mut run.tile_budget);
            if run.deliver(&mut turn) {
                continue;
            }
            if last || turn.job.paid < WORK_LIMITS[level] {
                unfinished.push((turn.ticket, turn.job));
                continue;
            }
            if self.queues[level + 1].len() >= KEPT[level + 1] {
                turn.job.drop_attempt(terrain, run.tiles);
            }
            self.enqueue(level + 1, turn.job, run.positions);
        }
        unfinished.into_iter().rev().for_each(|(ticket, job)| self.queues[level].push_front(ticket, job));
        spent
    }
}
