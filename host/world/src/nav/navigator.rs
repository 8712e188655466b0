//! Shares one budget a tick among all the mobs that want a path.
//!
//! A request starts in the first of several queues. When it has had that queue's allowance of work it moves to
//! the next, and each queue has its own share of the budget. So long searches compete only with each other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ends::straight_walk;
use super::path::{Path, PathOutcome, PathRequest};
use super::search::Search;
use crate::{Terrain, Workers};

/// The work that a search may have done in all before it leaves each queue.
const ALLOWANCES: [u32; 5] = [48, 384, 3072, 24_576, u32::MAX];
/// How many searches at the front of each queue keep their progress. The others start again at their turn.
const KEPT: [usize; 5] = [512, 512, 64, 16, 2];
/// After a block changes under a search, up to this much of its work is done again without charge. Otherwise a
/// door that swings on every tick would hold back each search that takes two, and the queue behind it.
const REDONE: u32 = 32_768;
/// A straight walk is charged one node for this many blocks.
const BLOCKS_PER_NODE: f64 = 4.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Job {
    owner: u64,
    request: PathRequest,
    /// The run in which it is answered, whatever happens.
    due: u64,
    /// The budget that the present attempt has had, and the terrain's revision at its last turn.
    paid: u32,
    revision: u64,
    /// The best answer of an attempt that had to be dropped.
    fallback: Option<Path>,
    #[serde(skip)]
    search: Option<Box<Search>>,
}

/// One job's slice of a run.
struct Turn {
    ticket: u64,
    job: Box<Job>,
    spent: u32,
    answer: Option<Path>,
}

impl Job {
    /// The search as it stands, on the present blocks, after the work paid for.
    fn resume(&mut self, terrain: &Terrain) -> Box<Search> {
        let replayed = || {
            let mut search = Box::<Search>::default();
            search.begin(terrain, &self.request);
            search.advance(terrain, &self.request, self.paid);
            search
        };
        let mut search = self.search.take().unwrap_or_else(replayed);
        if self.paid > 0 && search.is_stale(terrain, &self.request, self.revision) {
            self.paid = self.paid.min(REDONE);
            search.begin(terrain, &self.request);
            search.advance(terrain, &self.request, self.paid);
        }
        self.revision = terrain.revision();
        search
    }

    /// Returns the budget used, and the answer once all its work is paid for.
    fn work(&mut self, terrain: &Terrain, slice: u32) -> (u32, Option<Path>) {
        if self.paid == 0
            && let Some(path) = straight_walk(terrain, &self.request)
        {
            return (slice.min(1 + (path.length() / BLOCKS_PER_NODE) as u32), Some(path));
        }
        let mut search = self.resume(terrain);
        let limit = self.paid.saturating_add(slice);
        search.advance(terrain, &self.request, limit);
        if search.outcome.is_some() && search.work <= limit {
            let spent = search.work.saturating_sub(self.paid).max(1);
            return (spent, Some(search.path(terrain, &self.request, self.revision)));
        }
        (self.paid, self.search) = (limit, Some(search));
        (slice, None)
    }

    /// Gives up the present attempt, keeping the best that it found.
    fn drop_attempt(&mut self, terrain: &Terrain) {
        if self.paid > 0 {
            let search = self.resume(terrain);
            self.fallback = Some(search.path(terrain, &self.request, self.revision))
                .filter(|path| path.end().is_some())
                .or(self.fallback.take());
            self.paid = 0;
        }
    }
}

/// Answers path requests over several ticks. Results do not depend on the thread count, or on saving.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Navigator {
    /// Each in order of ticket.
    queues: [BTreeMap<u64, Box<Job>>; ALLOWANCES.len()],
    next_ticket: u64,
    runs: u64,
    /// Each owner's queue and ticket.
    #[serde(skip)]
    places: BTreeMap<u64, (usize, u64)>,
}

#[derive(Deserialize)]
struct Stored {
    queues: [BTreeMap<u64, Box<Job>>; ALLOWANCES.len()],
    next_ticket: u64,
    runs: u64,
}

impl TryFrom<Stored> for Navigator {
    type Error = &'static str;

    fn try_from(Stored { queues, next_ticket, runs }: Stored) -> Result<Self, Self::Error> {
        let mut places = BTreeMap::new();
        let mut sound = next_ticket.max(runs) < u64::MAX / 2;
        for (level, queue) in queues.iter().enumerate() {
            sound &= queue.values().skip(KEPT[level]).all(|job| job.paid == 0);
            for (&ticket, job) in queue {
                sound &= places.insert(job.owner, (level, ticket)).is_none()
                    && ticket < next_ticket
                    && job.paid < ALLOWANCES[level]
                    && job.due.saturating_sub(runs) <= Navigator::DEADLINE;
            }
        }
        if sound { Ok(Self { queues, next_ticket, runs, places }) } else { Err("the path queue is corrupt") }
    }
}

impl Navigator {
    /// Every request is answered within this many runs.
    pub const DEADLINE: u64 = 60;

    /// Asks for a path. It replaces the owner's earlier request and keeps that one's deadline.
    pub fn request(&mut self, owner: u64, request: PathRequest) {
        let due = self.remove(owner).map_or(self.runs + Self::DEADLINE, |earlier| earlier.due);
        let job = Job { owner, request, due, paid: 0, revision: 0, fallback: None, search: None };
        self.enqueue(0, Box::new(job));
    }

    /// Forgets the owner's request, if it has one.
    pub fn cancel(&mut self, owner: u64) {
        self.remove(owner);
    }

    /// How many requests have no answer yet.
    pub fn waiting(&self) -> usize {
        self.places.len()
    }

    fn enqueue(&mut self, level: usize, job: Box<Job>) {
        self.places.insert(job.owner, (level, self.next_ticket));
        self.queues[level].insert(self.next_ticket, job);
        self.next_ticket += 1;
    }

    fn remove(&mut self, owner: u64) -> Option<Box<Job>> {
        let (level, ticket) = self.places.remove(&owner)?;
        self.queues[level].remove(&ticket)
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
        let mut left = budget;
        // Each queue may take half of what the ones before it left. What remains is then offered again.
        for sharing in [true, false] {
            for level in 0..ALLOWANCES.len() {
                let others_wait = self.queues[level + 1..].iter().any(|queue| !queue.is_empty());
                let mut share = if sharing && others_wait { left.div_ceil(2) } else { left };
                while share > 0 && !self.queues[level].is_empty() {
                    let spent = self.serve(level, share, terrain, workers, &mut answer);
                    share -= spent;
                    left -= spent;
                }
            }
        }
        let overdue = self.queues.iter().flat_map(BTreeMap::values).filter(|job| job.due <= self.runs);
        for owner in overdue.map(|job| job.owner).collect::<Vec<_>>() {
            let Some(mut job) = self.remove(owner) else { continue };
            job.drop_attempt(terrain);
            let nothing = || Path::empty(PathOutcome::BudgetSpent, job.request.mover, terrain.revision());
            answer(owner, job.fallback.unwrap_or_else(nothing));
        }
        budget - left
    }

    /// Gives slices of `budget` to the jobs at the front of a queue, and runs them side by side.
    fn serve(
        &mut self,
        level: usize,
        budget: u32,
        terrain: &Terrain,
        workers: &Workers,
        answer: &mut impl FnMut(u64, Path),
    ) -> u32 {
        let queue = &mut self.queues[level];
        let last = level + 1 == ALLOWANCES.len();
        let fair_slice = if last { budget.div_ceil(queue.len().min(KEPT[level]) as u32) } else { budget };
        let mut turns = Vec::new();
        let mut left = budget;
        while left > 0
            && turns.len() < KEPT[level]
            && let Some((ticket, job)) = queue.pop_first()
        {
            let slice = (ALLOWANCES[level] - job.paid).min(fair_slice).min(left);
            left -= slice;
            turns.push(Turn { ticket, job, spent: slice, answer: None });
        }
        workers.for_each(&mut turns, |turn| (turn.spent, turn.answer) = turn.job.work(terrain, turn.spent));

        let spent = turns.iter().map(|turn| turn.spent).sum();
        for Turn { ticket, mut job, answer: path, .. } in turns {
            if let Some(path) = path {
                self.places.remove(&job.owner);
                answer(job.owner, path);
            } else if last || job.paid < ALLOWANCES[level] {
                self.queues[level].insert(ticket, job);
            } else {
                if self.queues[level + 1].len() >= KEPT[level + 1] {
                    job.drop_attempt(terrain);
                }
                self.enqueue(level + 1, job);
            }
        }
        spent
    }
}
