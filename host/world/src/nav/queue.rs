//! Jobs in order of ticket.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize, Serializer};

use super::job::Job;

/// A job that is removed leaves a gap. Gaps are closed once they outnumber the jobs.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "BTreeMap<u64, Job>")]
pub(super) struct Queue {
    entries: VecDeque<(u64, Option<Job>)>,
    gaps: usize,
}

impl From<BTreeMap<u64, Job>> for Queue {
    fn from(jobs: BTreeMap<u64, Job>) -> Self {
        Self { entries: jobs.into_iter().map(|(ticket, job)| (ticket, Some(job))).collect(), gaps: 0 }
    }
}

impl Serialize for Queue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<BTreeMap<_, _>>().serialize(serializer)
    }
}

impl Queue {
    pub fn len(&self) -> usize {
        self.entries.len() - self.gaps
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, &Job)> {
        self.entries.iter().filter_map(|(ticket, job)| Some((*ticket, job.as_ref()?)))
    }

    /// The ticket must be above all the others.
    #[inline]
    pub fn push_back(&mut self, ticket: u64, job: Job) {
        self.entries.push_back((ticket, Some(job)));
    }

    /// The ticket must be below all the others.
    pub fn push_front(&mut self, ticket: u64, job: Job) {
        self.entries.push_front((ticket, Some(job)));
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<(u64, Job)> {
        loop {
            match self.entries.pop_front()? {
                (ticket, Some(job)) => return Some((ticket, job)),
                (_, None) => self.gaps -= 1,
            }
        }
    }

    pub fn release_spare_memory(&mut self) {
        if self.entries.capacity() > 4 * self.entries.len().max(64) {
            self.entries.shrink_to(2 * self.entries.len());
        }
    }

    pub fn remove(&mut self, ticket: u64) -> Option<Job> {
        let place = self.entries.binary_search_by_key(&ticket, |entry| entry.0).ok()?;
        let job = self.entries[place].1.take()?;
        self.gaps += 1;
        if self.gaps > self.len() {
            self.entries.retain(|entry| entry.1.is_some());
            self.gaps = 0;
        }
        Some(job)
    }
}
