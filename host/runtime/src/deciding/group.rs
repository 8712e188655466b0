//! The mobs that share a brain, with the instances that answer for them.

use std::collections::BTreeMap;
use std::sync::Arc;

use mobwright_world::{Content, Intent};
use rustc_hash::FxHashMap;

use super::allowance::Allowance;
use super::guest::{Budget, FuelState, Guest};
use super::thinker::{ThinkContext, think};
use super::variants::Variants;
use crate::brain::{Brain, PartId};
use crate::mob::Outbox;
use crate::sandbox::HostError;
use crate::scene::Scene;
use crate::sensors::{Interests, bind};
use crate::store::{Page, Pages, Prefetcher};
use crate::types::{BrainError, BrainStats, Clock};

/// A group has up to this many shards, and a page always runs on the same one. So what an instance has seen,
/// and thus its fuel and memory, is the same on any number of threads.
const MAX_SHARDS: usize = 8;

pub(crate) struct Group {
    pub brain: Brain,
    /// Where its mobs wait for paths. It goes by the brain's name, so add-ons, swaps and saves do not change it.
    pub lane: u64,
    pub interests: Vec<Interests>,
    pub variants: Variants,
    pub pages: Pages,
    /// Made as they are needed.
    shards: Vec<Shard>,
    /// One for each part of the brain. Groups that share a part have the same state for it.
    pub retry_states: Vec<RetryState>,
}

/// How much more failure the host will take from a brain or an add-on.
#[derive(Clone, Copy)]
pub(crate) struct RetryState {
    pub retries: u32,
    pub is_quarantined: bool,
}

impl RetryState {
    pub(super) fn clean(part: &Brain) -> Self {
        Self { retries: part.limits().retries.max(1) as u32, is_quarantined: false }
    }

    /// After a tick in which the part `used` so many. It earns one back.
    fn after_tick(self, part: &Brain, used: i64) -> Self {
        let left = i64::from(self.retries.max(1)) - used;
        let retries = (left + 1).clamp(1, Self::clean(part).retries.into()) as u32;
        Self { retries, is_quarantined: left <= 0 }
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
        brain.check(content)?;
        Ok(Self {
            brain: brain.clone(),
            lane: xxhash_rust::xxh3::xxh3_64(brain.name().as_bytes()),
            interests: bind(&brain.program().sensors, content)?,
            variants: Variants::default(),
            pages: Pages::default(),
            shards: Vec::new(),
            retry_states: brain.parts().map(RetryState::clean).collect(),
        })
    }

    /// Whether the brain itself is, whatever its add-ons are.
    pub fn is_quarantined(&self) -> bool {
        self.retry_states[0].is_quarantined
    }

    /// What kept any of its mobs from being asked in the last tick.
    pub fn host_error(&self) -> Option<&HostError> {
        let running = if self.is_quarantined() { 0 } else { self.shards_in_use() };
        self.shards.iter().take(running).flat_map(|shard| &shard.guests).find_map(|it| it.host_error.as_ref())
    }

    /// Marks the kinds that its sensors look for.
    pub fn mark(&self, sought: &mut [bool]) {
        self.interests.iter().for_each(|interests| interests.mark(sought));
        self.variants.mark(&self.pages, sought);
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

    /// Adds its jobs for a tick, once it has its share of the allowances.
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
        let mut shares: [Vec<&mut Page>; MAX_SHARDS] = Default::default();
        self.pages
            .all_mut()
            .iter_mut()
            .enumerate()
            .for_each(|(index, page)| shares[index % MAX_SHARDS].push(page));
        let context = ThinkContext {
            scene,
            brain: &self.brain,
            interests: &self.interests,
            variants: &self.variants,
            clock,
        };
        let shards = self.shards[..in_use].iter_mut().zip(shares);
        jobs.extend(shards.map(|(shard, pages)| ThinkJob { context, shard, pages }.into()));
    }

    /// Counts itself among those who share the allowance of each of its parts.
    pub(super) fn count_in(&self, allowances: &mut FxHashMap<PartId, Allowance>) {
        for part in self.brain.parts() {
            allowances.entry(part.id()).or_default().count_group(self.shards_in_use(), self.pages.count());
        }
    }

    /// Gives each shard its share of those allowances.
    pub(super) fn take_shares(&mut self, allowances: &mut FxHashMap<PartId, Allowance>, tick: u64) {
        let in_use = self.shards_in_use();
        self.ensure_shards(in_use);
        for (index, (part, retry_state)) in self.brain.parts().zip(&self.retry_states).enumerate() {
            let allowance = allowances.entry(part.id()).or_default();
            for (first_page, shard) in self.shards[..in_use].iter_mut().enumerate() {
                let mobs = self.pages.all()[first_page..].iter().step_by(MAX_SHARDS).map(Page::len).sum();
                let retries = allowance.retries(retry_state.retries, in_use);
                let budget = allowance.take(part.limits(), mobs, retries, tick);
                shard.guests[index].renew(if retry_state.is_quarantined {
                    Budget::default()
                } else {
                    budget
                });
            }
        }
    }

    pub fn outboxes(&mut self) -> impl Iterator<Item = &mut Outbox> {
        self.shards.iter_mut().map(|shard| &mut shard.outbox)
    }

    /// Adds the tick's figures to the totals, and the retries that each part used.
    pub(super) fn add_up(
        &mut self,
        totals: &mut BTreeMap<String, BrainStats>,
        used: &mut FxHashMap<PartId, i64>,
    ) {
        let in_use = self.shards_in_use();
        for (index, part) in self.brain.parts().enumerate() {
            let totals = match totals.get_mut(part.name()) {
                Some(totals) => totals,
                None => totals.entry(part.name().to_owned()).or_default(),
            };
            let used = used.entry(part.id()).or_default();
            for guest in self.shards[..in_use].iter_mut().map(|shard| &mut shard.guests[index]) {
                totals.absorb(std::mem::take(&mut guest.stats));
                *used += guest.retries_given - guest.budget.retries;
            }
        }
    }

    /// Takes off the retries that its parts used in all groups. Quarantines each that has none left, and returns those.
    pub(super) fn take_off_retries(&mut self, used: &FxHashMap<PartId, i64>) -> Vec<u8> {
        let mut spent = Vec::new();
        for (index, (part, retry_state)) in self.brain.parts().zip(&mut self.retry_states).enumerate() {
            let Some(&used) = used.get(&part.id()).filter(|_| !retry_state.is_quarantined) else { continue };
            *retry_state = retry_state.after_tick(part, used);
            if retry_state.is_quarantined {
                self.shards.iter_mut().for_each(|shard| shard.guests[index].discard_instance());
                spent.push(index as u8);
            }
        }
        spent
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
