//! A second host that plays the inspector's history again.

use super::Host;
use crate::inspection::{History, HistoryError, unplayable};

/// A copy of a host as it was, which can be played forward as it went.
pub struct Past {
    pub(super) host: Host,
    departure: Option<u64>,
}

fn history_of(live: &Host, tick: u64) -> Result<&History, HistoryError> {
    live.observer.as_ref().and_then(|observer| observer.history.as_ref()).ok_or(HistoryError::NotKept(tick))
}

impl Past {
    /// Starts from the last save at or before `tick`.
    ///
    /// # Errors
    /// If there is none.
    pub fn before(live: &Host, tick: u64) -> Result<Self, HistoryError> {
        Ok(Self { host: Host::of(history_of(live, tick)?.restore_before(tick)?), departure: None })
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// If `live` has not run that tick, or has forgotten it.
    pub fn advance(&mut self, live: &Host) -> Result<(), HistoryError> {
        let now = self.host.now();
        let is_same = history_of(live, now)?.replay_tick(&mut self.host.simulation)?;
        self.host.record_tick();
        self.departure = self.departure.or((!is_same).then_some(now));
        Ok(())
    }

    /// The first tick that did not come out as it had, as when a brain at the edge of a limit failed only once.
    pub fn departure(&self) -> Option<u64> {
        self.departure
    }

    /// Another copy, on which a change can be tried.
    ///
    /// # Errors
    /// If its own save is refused.
    pub fn rehearsal(&self) -> Result<Host, HistoryError> {
        self.host.save().restore(&self.host.simulation.brains()).map(Host::of).map_err(unplayable)
    }

    /// The copy.
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The copy, for [`watch`](super::inspect::watch).
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.host
    }
}
