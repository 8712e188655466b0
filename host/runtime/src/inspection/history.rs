//! The recent past, as saves and the inputs since each.

use std::collections::VecDeque;

use tracing::Dispatch;

use super::bookmarks::Bookmarks;
use crate::brain::Brain;
use crate::simulation::Simulation;
use crate::stored::{Input, Save, body_hash, decode, encode, feed, tick_unheard};

/// Going back costs up to this many ticks of play, and a save is taken this often.
const TICKS_BETWEEN_SAVES: usize = 100;
/// A large world is saved less often: once in a tick for each of these in its save.
const SAVE_BYTES_A_TICK: usize = 64 << 10;
/// Ten minutes at the usual spacing. This also bounds the replaced brains that are kept alive.
const MAX_CHECKPOINTS: usize = 120;

/// Why the past cannot be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// It is older than the history, or has not happened.
    #[error("tick {0} is not in the history")]
    NotKept(u64),
    /// A save or an input that the history holds was refused.
    #[error("the history cannot be played: {0}")]
    Unplayable(String),
}

/// An encoded [`Input`], and the brains that its indices stand for.
type StoredInput = (Vec<u8>, Vec<Brain>);

/// What came between two ticks.
#[derive(Default)]
struct Inputs {
    all: Vec<StoredInput>,
    /// How many of them the inspector has shown the world with. The rest belong to the tick that follows.
    settled: usize,
}

struct Checkpoint {
    first: u64,
    save: Vec<u8>,
    brains: Vec<Brain>,
    /// The inputs before each tick, and the hash of the bodies after it.
    ticks: Vec<(Inputs, u64)>,
    input_bytes: usize,
}

pub(crate) struct History {
    checkpoints: VecDeque<Checkpoint>,
    bookmarks: Bookmarks,
    /// Those since the last tick.
    inputs: Inputs,
    max_bytes: usize,
    /// Keeps what is played again out of the game's log.
    silence: Dispatch,
}

fn weight(inputs: &Inputs) -> usize {
    inputs.all.iter().map(|(bytes, _)| bytes.len() + size_of::<StoredInput>()).sum()
}

impl Checkpoint {
    fn begin(simulation: &Simulation) -> Self {
        let (save, brains) = (Save::of(simulation).to_bytes(), simulation.brains());
        Self { first: simulation.now(), save, brains, ticks: Vec::new(), input_bytes: 0 }
    }

    fn bytes(&self) -> usize {
        self.save.len() + self.input_bytes
    }
}

impl History {
    pub fn new(simulation: &Simulation, max_bytes: usize) -> Self {
        let silence = Dispatch::new(tracing::subscriber::NoSubscriber::new());
        let mut history = Self {
            checkpoints: [Checkpoint::begin(simulation)].into(),
            bookmarks: Bookmarks::default(),
            inputs: Inputs::default(),
            max_bytes,
            silence,
        };
        history.trim();
        history
    }

    pub fn earliest(&self) -> Option<u64> {
        self.checkpoints.front().map(|checkpoint| checkpoint.first)
    }

    pub fn add_input(&mut self, input: &Input, brains: Vec<Brain>) {
        if !self.checkpoints.is_empty() {
            self.inputs.all.push((encode(input), brains));
        }
    }

    /// Counts the inputs so far as a part of the world before the next tick.
    pub fn settle(&mut self) {
        self.inputs.settled = self.inputs.all.len();
    }

    pub fn add_tick(&mut self, simulation: &Simulation) {
        let Some(checkpoint) = self.checkpoints.back_mut() else { return };
        checkpoint.input_bytes += weight(&self.inputs);
        checkpoint.ticks.push((std::mem::take(&mut self.inputs), body_hash(&simulation.scene.entities)));
        let is_long =
            checkpoint.ticks.len() >= TICKS_BETWEEN_SAVES.max(checkpoint.save.len() / SAVE_BYTES_A_TICK);
        if is_long || checkpoint.input_bytes > self.max_bytes / 4 {
            self.checkpoints.push_back(Checkpoint::begin(simulation));
        }
        self.offer_bookmark(simulation);
    }

    /// The simulation is the present or a true copy of a past, and has had no input since its last tick.
    pub fn offer_bookmark(&mut self, simulation: &Simulation) {
        self.bookmarks.offer(simulation, self.max_bytes / 3);
        self.trim();
    }

    /// A world whose one save is over the limit is left with no history, for good.
    fn trim(&mut self) {
        while self.checkpoints.len() > MAX_CHECKPOINTS
            || self.checkpoints.iter().map(Checkpoint::bytes).sum::<usize>() + self.bookmarks.bytes()
                > self.max_bytes
        {
            if self.checkpoints.len() > 2 || self.bookmarks.bytes() == 0 {
                self.checkpoints.pop_front();
            } else {
                self.bookmarks = Bookmarks::default();
            }
        }
    }

    pub fn forget_from(&mut self, tick: u64) {
        self.bookmarks.forget_after(tick);
        self.checkpoints.retain(|checkpoint| checkpoint.first <= tick);
        if let Some(checkpoint) = self.checkpoints.back_mut() {
            let kept = checkpoint.ticks.len().min((tick - checkpoint.first) as usize);
            if let Some((inputs, _)) = checkpoint.ticks.drain(kept..).next() {
                self.inputs = inputs;
            }
            self.inputs.all.truncate(self.inputs.settled);
            checkpoint.input_bytes = checkpoint.ticks.iter().map(|(inputs, _)| weight(inputs)).sum();
        }
    }

    fn last_before(&self, tick: u64) -> Result<&Checkpoint, HistoryError> {
        self.checkpoints
            .iter()
            .rfind(|checkpoint| checkpoint.first <= tick)
            .ok_or(HistoryError::NotKept(tick))
    }

    /// The tick that [`Self::restore_before`] goes back to.
    pub fn start_before(&self, tick: u64) -> Result<u64, HistoryError> {
        let bookmark = self.bookmarks.last_before(tick).map_or(0, |bookmark| bookmark.save.tick());
        Ok(self.last_before(tick)?.first.max(bookmark))
    }

    /// The simulation as it was at the last save or bookmark at or before `tick`, with no input since.
    pub fn restore_before(&self, tick: u64) -> Result<Simulation, HistoryError> {
        let checkpoint = self.last_before(tick)?;
        let restored = match self.bookmarks.last_before(tick).filter(|it| it.save.tick() >= checkpoint.first)
        {
            Some(bookmark) => bookmark.save.clone().restore(&bookmark.brains),
            None => Save::from_bytes(&checkpoint.save).map_err(unplayable)?.restore(&checkpoint.brains),
        };
        restored.map_err(unplayable)
    }

    fn tick(&self, tick: u64) -> Result<&(Inputs, u64), HistoryError> {
        let checkpoint = self.last_before(tick)?;
        checkpoint.ticks.get((tick - checkpoint.first) as usize).ok_or(HistoryError::NotKept(tick))
    }

    fn feed(&self, past: &mut Simulation, inputs: &[StoredInput]) -> Result<(), HistoryError> {
        let _silenced = tracing::dispatcher::set_default(&self.silence);
        for (bytes, brains) in inputs {
            decode(bytes).and_then(|input| feed(past, brains, input)).map_err(unplayable)?;
        }
        past.log.events.clear();
        Ok(())
    }

    /// Gives a restored copy the settled inputs before its next tick, and returns how many.
    pub fn replay_settled(&self, past: &mut Simulation) -> Result<usize, HistoryError> {
        let inputs = self.tick(past.now()).map_or(&self.inputs, |(inputs, _)| inputs);
        self.feed(past, &inputs.all[..inputs.settled]).map(|()| inputs.settled)
    }

    /// Plays the next tick of a copy that has had so many of its inputs, and says whether it came out as it had.
    pub fn replay_tick(&self, past: &mut Simulation, fed: usize) -> Result<bool, HistoryError> {
        let (inputs, recorded) = self.tick(past.now())?;
        self.feed(past, inputs.all.get(fed..).unwrap_or_default())?;
        let _silenced = tracing::dispatcher::set_default(&self.silence);
        tick_unheard(past);
        Ok(body_hash(&past.scene.entities) == *recorded)
    }
}

pub(crate) fn unplayable(cause: impl ToString) -> HistoryError {
    HistoryError::Unplayable(cause.to_string())
}
