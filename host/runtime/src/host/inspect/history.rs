//! The recent past, as saves and the inputs since each, and a second host that plays it again.

use std::collections::VecDeque;

use tracing::Dispatch;

use crate::stored::{Input, Player, decode, encode};
use crate::{Brain, Host, Save};

/// Going back costs up to this many ticks of play, and a save is taken this often.
const TICKS_BETWEEN_SAVES: usize = 100;
/// A large world is saved less often: once in a tick for each of these in its save.
const SAVE_BYTES_A_TICK: usize = 64 << 10;
/// Ten minutes at the usual spacing. This also bounds the replaced brains that are kept alive.
const MAX_CHAPTERS: usize = 120;

/// Why the past cannot be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// It is older than the history, or has not happened.
    #[error("tick {0} is not in the history")]
    NotKept(u64),
    /// The host does not take back what it wrote.
    #[error("the history cannot be played: {0}")]
    Unplayable(String),
}

/// An encoded [`Input`], and the brains that its indices stand for.
type Entry = (Vec<u8>, Vec<Brain>);

struct Chapter {
    first: u64,
    save: Vec<u8>,
    seated: Vec<Brain>,
    /// The inputs before each tick, and the hash of the bodies after it.
    ticks: Vec<(Vec<Entry>, u64)>,
    input_bytes: usize,
}

pub(super) struct History {
    chapters: VecDeque<Chapter>,
    /// The inputs since the last tick.
    inputs: Vec<Entry>,
    max_bytes: usize,
    /// Keeps what is played again out of the game's log.
    silence: Dispatch,
}

fn weight(inputs: &[Entry]) -> usize {
    inputs.iter().map(|(bytes, _)| bytes.len() + size_of::<Entry>()).sum()
}

impl Chapter {
    fn begin(host: &Host) -> Self {
        let (save, seated) = (host.save().to_bytes(), host.seated_brains());
        Self { first: host.now(), save, seated, ticks: Vec::new(), input_bytes: 0 }
    }

    fn bytes(&self) -> usize {
        self.save.len() + self.input_bytes
    }
}

impl History {
    pub fn new(host: &Host, max_bytes: usize) -> Self {
        let silence = Dispatch::new(tracing::subscriber::NoSubscriber::new());
        let mut history =
            Self { chapters: [Chapter::begin(host)].into(), inputs: Vec::new(), max_bytes, silence };
        history.trim();
        history
    }

    pub fn earliest(&self) -> Option<u64> {
        self.chapters.front().map(|chapter| chapter.first)
    }

    pub fn add_input(&mut self, input: &Input, brains: Vec<Brain>) {
        if !self.chapters.is_empty() {
            self.inputs.push((encode(input), brains));
        }
    }

    pub fn add_tick(&mut self, host: &Host) {
        let Some(chapter) = self.chapters.back_mut() else { return };
        chapter.input_bytes += weight(&self.inputs);
        chapter.ticks.push((std::mem::take(&mut self.inputs), host.body_hash()));
        let is_long = chapter.ticks.len() >= TICKS_BETWEEN_SAVES.max(chapter.save.len() / SAVE_BYTES_A_TICK);
        if is_long || chapter.input_bytes > self.max_bytes / 4 {
            self.chapters.push_back(Chapter::begin(host));
        }
        self.trim();
    }

    /// A world whose one save is over the limit is left with no history, for good.
    fn trim(&mut self) {
        while self.chapters.len() > MAX_CHAPTERS
            || self.chapters.iter().map(Chapter::bytes).sum::<usize>() > self.max_bytes
        {
            self.chapters.pop_front();
        }
    }

    pub fn forget_from(&mut self, tick: u64) {
        self.inputs.clear();
        self.chapters.retain(|chapter| chapter.first <= tick);
        if let Some(chapter) = self.chapters.back_mut() {
            chapter.ticks.truncate((tick - chapter.first) as usize);
            chapter.input_bytes = chapter.ticks.iter().map(|(inputs, _)| weight(inputs)).sum();
        }
    }

    fn chapter_of(live: &Host, tick: u64) -> Result<(&Self, &Chapter), HistoryError> {
        let history = live.observer.as_ref().and_then(|observer| observer.history.as_ref());
        let find = |history| Some((history, Self::last_before(history, tick)?));
        history.and_then(find).ok_or(HistoryError::NotKept(tick))
    }

    fn last_before(&self, tick: u64) -> Option<&Chapter> {
        self.chapters.iter().rfind(|chapter| chapter.first <= tick)
    }
}

/// A copy of a host as it was, which can be played forward as it went.
pub struct Past {
    player: Player,
    departure: Option<u64>,
}

fn unplayable(cause: impl ToString) -> HistoryError {
    HistoryError::Unplayable(cause.to_string())
}

impl Past {
    /// Starts from the last save at or before `tick`.
    ///
    /// # Errors
    /// If there is none.
    pub fn before(live: &Host, tick: u64) -> Result<Self, HistoryError> {
        let (_, chapter) = History::chapter_of(live, tick)?;
        let save = Save::from_bytes(&chapter.save).map_err(unplayable)?;
        let host = save.restore(&chapter.seated).map_err(unplayable)?;
        Ok(Self { player: Player::of(host), departure: None })
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// If `live` has not run that tick, or has forgotten it.
    pub fn advance(&mut self, live: &Host) -> Result<(), HistoryError> {
        let now = self.host().now();
        let (history, chapter) = History::chapter_of(live, now)?;
        let (inputs, recorded) =
            chapter.ticks.get((now - chapter.first) as usize).ok_or(HistoryError::NotKept(now))?;
        tracing::dispatcher::with_default(&history.silence, || {
            for (bytes, brains) in inputs {
                self.player.brains.clone_from(brains);
                self.player.feed(&[decode(bytes)?])?;
            }
            self.player.step(&[])
        })
        .map_err(unplayable)?;
        self.departure = self.departure.or((self.host().body_hash() != *recorded).then_some(now));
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
        self.host().save().restore(&self.host().seated_brains()).map_err(unplayable)
    }

    /// The copy.
    pub fn host(&self) -> &Host {
        &self.player.host
    }

    /// The copy, for [`watch`](super::watch).
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.player.host
    }

    pub(super) fn into_host(self) -> Host {
        self.player.host
    }
}
