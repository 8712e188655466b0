//! Keeps what a value was at each tick, for when the inspector puts a run back.

use std::collections::VecDeque;

use mobwright::{Host, inspect};

/// In order of tick. Each holds from its tick until the next.
pub(super) struct Rewindable<T>(VecDeque<(u64, T)>);

impl<T: Clone> Rewindable<T> {
    pub fn new(host: &Host, value: &T) -> Self {
        Self([(host.now(), value.clone())].into())
    }

    /// Notes what it is now, and forgets what is older than the host's history.
    pub fn keep(&mut self, host: &Host, value: &T) {
        self.0.pop_back_if(|(tick, _)| *tick == host.now());
        self.0.push_back((host.now(), value.clone()));
        let earliest = inspect::earliest(host).unwrap_or(host.now());
        while self.0.get(1).is_some_and(|(tick, _)| *tick <= earliest) {
            self.0.pop_front();
        }
    }

    /// What it was at the tick that the host has been put back to.
    pub fn rewind(&mut self, host: &Host) -> Option<T> {
        self.0.retain(|(tick, _)| *tick <= host.now());
        self.0.back().map(|(_, value)| value.clone())
    }
}
