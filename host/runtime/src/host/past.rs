//! A second host that plays the inspector's history again.

use super::Host;
use crate::inspection::{History, HistoryError, unplayable};

/// A copy of a host as it was, which can be played forward as it went.
pub struct Past {
    pub(super) host: Host,
    departure: Option<u64>,
    /// How many of the inputs before its next tick it has had.
    fed: usize,
    /// If there are any, the only ticks that must be played, in order.
    stops: Vec<u64>,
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
        let history = history_of(live, tick)?;
        let mut simulation = history.restore_before(tick)?;
        let fed = history.replay_settled(&mut simulation)?;
        Ok(Self { host: Host::of(simulation), departure: None, fed, stops: Vec::new() })
    }

    /// As [`Self::before`] the first of these ticks, which are in order. It passes over what it can between them.
    ///
    /// # Errors
    /// If there is no save before the first.
    pub fn through(live: &Host, stops: Vec<u64>) -> Result<Self, HistoryError> {
        let first = Self::before(live, stops.first().copied().unwrap_or(live.now()))?;
        Ok(Self { stops, ..first })
    }

    /// Starts again from a later save, if there is one before the next stop. It keeps the watch.
    fn skip_ahead(&mut self, live: &Host) -> Result<(), HistoryError> {
        let now = self.host.now();
        let Some(&stop) = self.stops.iter().find(|&&stop| stop >= now) else { return Ok(()) };
        if history_of(live, stop)?.start_before(stop)? > now {
            let Self { mut host, fed, .. } = Self::before(live, stop)?;
            host.simulation.scene_mut().watched = self.host.simulation.scene.watched;
            host.observer = self.host.observer.take();
            let tick = host.now();
            host.observer
                .iter_mut()
                .flat_map(|it| &mut it.thoughts)
                .for_each(|thoughts| thoughts.skip_to(tick));
            (self.host, self.fed) = (host, fed);
        }
        Ok(())
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// If `live` has not run that tick, or has forgotten it.
    pub fn advance(&mut self, live: &Host) -> Result<(), HistoryError> {
        self.skip_ahead(live)?;
        let now = self.host.now();
        let history = history_of(live, now)?;
        let is_same = history.replay_tick(&mut self.host.simulation, self.fed)?;
        self.host.record_tick();
        self.fed = history.replay_settled(&mut self.host.simulation)?;
        self.departure = self.departure.or((!is_same).then_some(now));
        Ok(())
    }

    /// Lets the history of `live` keep a copy of it, so that coming back near here is quick.
    pub fn offer_bookmark(&self, live: &mut Host) {
        if let Some(history) = live.history().filter(|_| self.fed == 0 && self.departure.is_none()) {
            history.offer_bookmark(&self.host.simulation);
        }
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
