//! Plays a recording a tick at a time.

use super::Host;
use crate::brain::Brain;
use crate::sandbox::Engine;
use crate::stored::{Recording, ReplayError, feed, start_replay};
use crate::types::Event;

/// A recording in play.
pub struct Playback<'a> {
    recording: &'a Recording,
    host: Host,
    brains: Vec<Brain>,
    played: usize,
}

impl<'a> Playback<'a> {
    /// As [`Recording::replay`] starts it.
    ///
    /// # Errors
    /// If a brain does not load.
    pub fn start(
        recording: &'a Recording,
        engine: &Engine,
        substitutes: &[(String, Vec<u8>)],
    ) -> Result<Self, ReplayError> {
        let (simulation, brains) = start_replay(recording, engine, substitutes)?;
        Ok(Self { recording, host: Host::of(simulation), brains, played: 0 })
    }

    /// Plays the next tick, unless the recording is over. An input that is refused now is passed over.
    ///
    /// # Errors
    /// If the recording holds something impossible.
    pub fn advance(&mut self) -> Result<(), ReplayError> {
        self.advance_after(|_| {}).map(drop)
    }

    /// The same, with a look at the host between the tick's inputs and the tick. Returns the tick's events.
    ///
    /// # Errors
    /// As for [`Self::advance`].
    pub fn advance_after(&mut self, look: impl FnOnce(&mut Host)) -> Result<Vec<Event>, ReplayError> {
        let mut events = Vec::new();
        if let Some(inputs) = self.recording.inputs_before(self.played) {
            for input in inputs {
                let is_refused = feed(&mut self.host.simulation, &self.brains, input.clone())?.is_some();
                if let Some(history) = self.host.history().filter(|_| !is_refused) {
                    history.add_input(input, self.brains.clone());
                }
            }
            look(&mut self.host);
            self.host.simulation.tick();
            events.extend(self.host.drain_events());
            self.host.record_tick();
            self.played += 1;
        }
        Ok(events)
    }

    /// The host that plays it.
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.host
    }
}
