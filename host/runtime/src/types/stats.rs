//! Where the time and fuel go.

use std::collections::BTreeMap;
use std::time::Duration;

/// Totals since the host was made. Times stay zero until [`Host::set_clock`](crate::Host::set_clock).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// Ticks run.
    pub ticks: u64,
    /// Each phase of the tick, in order, with its time.
    pub phases: Vec<(&'static str, Duration)>,
    /// By brain name.
    pub brains: BTreeMap<String, BrainStats>,
    /// Nodes that the pathfinder expanded.
    pub search_nodes: u64,
    /// Paths that it answered.
    pub paths: u64,
    /// Requests that were still unanswered as a tick ended, summed over the ticks. Divided by `paths`, it is
    /// the mean wait for a path beyond the one tick that each takes.
    pub path_delays: u64,
}

/// One brain's totals.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BrainStats {
    /// Time spent on its mobs' minds, in the guest and the host, summed over threads.
    pub time: Duration,
    /// The part of that spent in guest calls.
    pub guest_time: Duration,
    /// Ticks that a mob has thought, summed over mobs.
    pub mob_ticks: u64,
    /// Calls into the guest.
    pub calls: u64,
    /// Fuel charged to it.
    pub fuel: u64,
    /// Faults blamed on its mobs.
    pub faults: u64,
    /// Times that a mob waited a tick because the brain's fuel or retries were spent.
    pub deferred: u64,
    /// Log lines over the limit.
    pub dropped_log_lines: u64,
    /// Keys that took the slow way, by string, and how often. At most 64 are listed.
    pub slow_keys: BTreeMap<String, u64>,
}

const MAX_SLOW_KEYS: usize = 64;

impl BrainStats {
    pub(crate) fn note_slow_key(&mut self, key: &str, times: u64) {
        if let Some(count) = self.slow_keys.get_mut(key) {
            *count += times;
        } else if self.slow_keys.len() < MAX_SLOW_KEYS {
            self.slow_keys.insert(key.to_owned(), times);
        }
    }

    pub(crate) fn absorb(&mut self, more: Self) {
        self.time += more.time;
        self.guest_time += more.guest_time;
        self.mob_ticks += more.mob_ticks;
        self.calls += more.calls;
        self.fuel += more.fuel;
        self.faults += more.faults;
        self.deferred += more.deferred;
        self.dropped_log_lines += more.dropped_log_lines;
        more.slow_keys.iter().for_each(|(key, &times)| self.note_slow_key(key, times));
    }
}

/// The game's clock, if it lent one. It is read only for statistics.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clock(pub Option<fn() -> Duration>);

impl Clock {
    pub fn now(self) -> Duration {
        self.0.map_or(Duration::ZERO, |read| read())
    }

    pub fn since(self, start: Duration) -> Duration {
        self.now().saturating_sub(start)
    }
}
