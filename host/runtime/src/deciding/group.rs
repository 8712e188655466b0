//! The mobs that share a brain, with the instances that answer for them.

use std::collections::BTreeMap;
use std::sync::Arc;

use mobwright_world::{Content, Intent};

use super::guest::{Budget, FuelState, Guest};
use super::thinker::{ThinkContext, think};
use crate::brain::Brain;
use crate::mob::Outbox;
use crate::scene::Scene;
use crate::sensors::{Interests, bind};
use crate::store::{Page, Pages, Prefetcher};
use crate::types::{BrainError, BrainStats, Clock};

/// A brain has up to this many shards, and a page always runs on the same one. So what an instance has seen,
/// and thus its fuel and memory, is the same on any number of threads.
const MAX_SHARDS: usize = 8;
/// However many shards share the retries, each may use this many in a tick.
const MIN_SHARD_RETRIES: i64 = 16;
/// How many mobs that loop a brain's shards catch in one tick, between them. The rest wait for the next.
const LOOPERS_A_TICK: i64 = 24;

pub(crate) struct Group {
    pub brain: Brain,
    pub interests: Vec<Interests>,
    pub pages: Pages,
    /// Made as they are needed.
    shards: Vec<Shard>,
    /// One for each part of the brain.
    pub retry_states: Vec<RetryState>,
}

/// How much more failure the host will take from a brain or an add-on.
#[derive(Clone, Copy)]
pub(crate) struct RetryState {
    pub retries: u32,
    pub is_quarantined: bool,
}

impl RetryState {
    fn clean(part: &Brain) -> Self {
        Self { retries: part.limits().retries.max(1) as u32, is_quarantined: false }
    }
}

/// An instance of each part of a brain. One thread runs it at a time, so it has cache lines to itself.
#[repr(align(128))]
struct Shard {
    guests: Vec<Guest>,
    outbox: Outbox,
}

/// One tick of a shard: every eighth page of its brain.
pub(crate) struct ThinkJob<'a> {
    context: ThinkContext<'a>,
    shard: &'a mut Shard,
    pages: Vec<&'a mut Page>,
}

impl ThinkJob<'_> {
    pub fn run(&mut self) {
        let Self { context, shard: Shard { guests, outbox }, pages } = self;
        let _span = tracing::trace_span!("brain", name = context.brain.name()).entered();
        let start = context.clock.now();
        // Should the budget run out, it is not always the same page that waits.
        let first = context.scene.tick % pages.len() as u64;
        pages.rotate_left(first as usize);
        let (entities, mut pages) = (&context.scene.entities, &mut pages[..]);
        Prefetcher::new(pages[0], entities).finish();
        while let Some(page) = pages.split_off_first_mut() {
            think(*context, guests, outbox, page, pages.first().map(|next| Prefetcher::new(next, entities)));
        }
        guests[0].stats.time += context.clock.since(start);
    }
}

impl Group {
    pub fn new(brain: &Brain, content: &Content) -> Result<Self, BrainError> {
        brain.check_is_no_add_on()?;
        Ok(Self {
            brain: brain.clone(),
            interests: bind(&brain.program().sensors, content)?,
            pages: Pages::default(),
            shards: Vec::new(),
            retry_states: brain.parts().map(RetryState::clean).collect(),
        })
    }

    /// Whether the brain itself is, whatever its add-ons are.
    pub fn is_quarantined(&self) -> bool {
        self.retry_states[0].is_quarantined
    }

    fn shards_in_use(&self) -> usize {
        self.pages.all().len().min(MAX_SHARDS)
    }

    fn ensure_shards(&mut self, count: usize) {
        let shard = || Shard {
            guests: self.brain.parts().map(|_| Guest::default()).collect(),
            outbox: Outbox::default(),
        };
        self.shards.extend(std::iter::repeat_with(shard).take(count.saturating_sub(self.shards.len())));
    }

    /// Starts a tick, and adds its jobs.
    pub fn add_jobs<'a, J: From<ThinkJob<'a>>>(
        &'a mut self,
        scene: &'a Arc<Scene>,
        clock: Clock,
        jobs: &mut Vec<J>,
    ) {
        if self.is_quarantined() {
            return self.pages.all_mut().iter_mut().for_each(|page| page.intents.fill(Intent::default()));
        }
        let in_use = self.shards_in_use();
        self.ensure_shards(in_use);
        self.share_budget();

        let mut shares: [Vec<&mut Page>; MAX_SHARDS] = Default::default();
        self.pages
            .all_mut()
            .iter_mut()
            .enumerate()
            .for_each(|(index, page)| shares[index % MAX_SHARDS].push(page));
        let context = ThinkContext { scene, brain: &self.brain, interests: &self.interests, clock };
        let shards = self.shards[..in_use].iter_mut().zip(shares);
        jobs.extend(shards.map(|(shard, pages)| ThinkJob { context, shard, pages }.into()));
    }

    /// Divides the brain's allowance for a tick between its shards, so that they need not agree on anything
    /// while they run.
    fn share_budget(&mut self) {
        let (mobs, in_use) = (self.pages.count() as u64, self.shards_in_use());
        for (first_page, shard) in self.shards[..in_use].iter_mut().enumerate() {
            let own: usize = self.pages.all()[first_page..].iter().step_by(MAX_SHARDS).map(Page::len).sum();
            let share = |total: u64| (total * own as u64).div_ceil(mobs);
            for ((part, retry_state), guest) in
                self.brain.parts().zip(&self.retry_states).zip(&mut shard.guests)
            {
                let (limits, left) = (part.limits(), i64::from(retry_state.retries.max(1)));
                let budget = Budget {
                    // A shard with few of the brain's mobs must still be able to pay for its calls.
                    fuel: share(limits.fuel_per_tick).max(limits.everyday_fuel().min(limits.fuel_per_tick))
                        as i64,
                    retries: (left / in_use as i64).max(left.min(MIN_SHARD_RETRIES)),
                    loopers: LOOPERS_A_TICK / in_use as i64,
                    log_lines: share(limits.log_lines),
                };
                guest.renew(if retry_state.is_quarantined { Budget::default() } else { budget });
            }
        }
    }

    pub fn outboxes(&mut self) -> impl Iterator<Item = &mut Outbox> {
        self.shards.iter_mut().map(|shard| &mut shard.outbox)
    }

    /// Ends a tick: adds its figures to the totals, and takes off the retries that it used. Quarantines each part
    /// that has none left, and returns those.
    pub fn finish_tick(&mut self, totals: &mut BTreeMap<String, BrainStats>) -> Vec<u8> {
        let (in_use, mut spent) = (self.shards_in_use(), Vec::new());
        for (index, (part, retry_state)) in self.brain.parts().zip(&mut self.retry_states).enumerate() {
            let totals = match totals.get_mut(part.name()) {
                Some(totals) => totals,
                None => totals.entry(part.name().to_owned()).or_default(),
            };
            let mut left = i64::from(retry_state.retries.max(1));
            for guest in self.shards[..in_use].iter_mut().map(|shard| &mut shard.guests[index]) {
                totals.absorb(std::mem::take(&mut guest.stats));
                left -= guest.retries_given - guest.budget.retries;
            }
            retry_state.retries = (left + 1).clamp(1, RetryState::clean(part).retries.into()) as u32;
            if left <= 0 {
                retry_state.is_quarantined = true;
                self.shards.iter_mut().for_each(|shard| shard.guests[index].discard_instance());
                spent.push(index as u8);
            }
        }
        spent
    }

    /// Ends any quarantine.
    pub fn pardon(&mut self) {
        for (part, retry_state) in
            self.brain.parts().zip(&mut self.retry_states).filter(|(_, it)| it.is_quarantined)
        {
            *retry_state = RetryState::clean(part);
        }
    }

    pub fn discard_instances(&mut self) {
        self.shards.iter_mut().flat_map(|shard| &mut shard.guests).for_each(Guest::discard_instance);
    }

    /// Of each part in each shard.
    pub fn fuel_states(&self) -> Vec<FuelState> {
        self.shards.iter().flat_map(|shard| &shard.guests).map(Guest::fuel_state).collect()
    }

    pub fn resume(&mut self, fuel_states: Vec<FuelState>) {
        self.ensure_shards((fuel_states.len() / self.retry_states.len()).min(MAX_SHARDS));
        let guests = self.shards.iter_mut().flat_map(|shard| &mut shard.guests);
        guests.zip(fuel_states).for_each(|(guest, fuel_state)| guest.resume(fuel_state));
    }
}
