//! Plays a recording a tick at a time.

use crate::stored::Player;
use crate::{Engine, Host, Recording, ReplayError};

/// A recording in play.
pub struct Playback<'a> {
    recording: &'a Recording,
    player: Player,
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
        Ok(Self { recording, player: Player::start(recording, engine, substitutes)?, played: 0 })
    }

    /// Plays the next tick, unless the recording is over. An input that is refused now is passed over.
    ///
    /// # Errors
    /// If the recording holds something impossible.
    pub fn advance(&mut self) -> Result<(), ReplayError> {
        if let Some(inputs) = self.recording.inputs_before(self.played) {
            inputs.chunks(1).try_for_each(|input| self.player.feed(input).map(drop))?;
            self.player.step(&[])?;
            self.played += 1;
        }
        Ok(())
    }

    /// The host that plays it.
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.player.host
    }
}
