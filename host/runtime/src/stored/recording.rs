//! Keeps what is needed to run again: the starting state, the brains, and what the game did.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SIMULATION_VERSION;
use super::envelope::{self, FileError, RECORDING};
use crate::host::{Answer, SpawnDetails};
use crate::sandbox::FUEL_VERSION;
use crate::text::check_name;
use crate::verbs::Vocabulary;
use crate::{BodyReport, Brain, Command, EntityId, EquipmentReport, ExportedMob, Host, Who};

/// Something that the game did. A brain is an index into the recording's list.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Input {
    Spawn(Box<SpawnDetails>, Option<u32>),
    Command(Command),
    Swap(Who, u32),
    Attach(Who, u32),
    Detach(Who, String),
    Bodies(Vec<BodyReport>),
    Equipment(Vec<EquipmentReport>),
    Vocabulary(Vocabulary),
    Answer(EntityId, Answer),
    Import(Box<ExportedMob>, Option<u32>),
}

/// A mob's goal and action, as indices into its brain's lists.
pub(super) type Choice = (Option<u16>, Option<u16>);

/// What a tick came to. It is enough to tell the first mob that does otherwise in a replay.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Trace {
    /// The choices that changed in this tick, in entity order.
    pub changes: Vec<(EntityId, Choice)>,
    /// Of every entity's handle, position and health.
    pub bodies: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum RecordedBrain {
    Component(RecordedComponent),
    /// A brain and its add-ons, all from earlier in the list.
    Assembly(u32, Vec<u32>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RecordedComponent {
    pub name: String,
    pub wasm: Arc<[u8]>,
    /// By name, so that a later version can add limits.
    pub limits: Vec<(String, u64)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tape {
    pub simulation: String,
    pub brains: Vec<RecordedBrain>,
    /// A save file, and the brain of each of its seats.
    pub start: (Vec<u8>, Vec<u32>),
    /// The inputs before each tick, and what it came to.
    pub ticks: Vec<(Vec<Input>, Trace)>,
    /// The inputs after the last tick, and the hash of all state then.
    pub end: (Vec<Input>, u64),
}

/// A run that can be run again anywhere, with its brains inside it.
#[derive(Clone)]
pub struct Recording(pub(super) Tape);

pub(super) fn this_simulation() -> String {
    format!("simulation {SIMULATION_VERSION} on {FUEL_VERSION}")
}

/// Each mob's choice after the last tick, by slot.
#[derive(Default)]
pub(super) struct Tracer(Vec<Choice>);

impl Tracer {
    pub fn choice(&self, id: EntityId) -> Choice {
        self.0.get(id.slot as usize).copied().unwrap_or_default()
    }

    pub fn trace(&mut self, host: &Host) -> Trace {
        let mut changes = Vec::new();
        for entity in host.entities() {
            let id = entity.id();
            let mind = entity.mind().map(|(_, mind)| mind);
            let choice = mind.map_or((None, None), |it| (it.goal(), it.foremost_action()));
            if choice != self.choice(id) {
                self.0.resize(self.0.len().max(id.slot as usize + 1), Choice::default());
                self.0[id.slot as usize] = choice;
                changes.push((id, choice));
            }
        }
        Trace { changes, bodies: host.body_hash() }
    }
}

#[derive(Default)]
pub(crate) struct Recorder {
    brains: Vec<(Brain, RecordedBrain)>,
    start: (Vec<u8>, Vec<u32>),
    ticks: Vec<(Vec<Input>, Trace)>,
    inputs: Vec<Input>,
    tracer: Tracer,
}

impl Recorder {
    /// What the indices in its inputs stand for.
    pub fn brains(&self) -> Vec<Brain> {
        self.brains.iter().map(|(brain, _)| brain.clone()).collect()
    }

    pub fn enlist(&mut self, brain: &Brain) -> u32 {
        if let Some(known) = self.brains.iter().position(|(known, _)| known.is_same(brain)) {
            return known as u32;
        }
        let recorded = match brain.add_ons() {
            [] => RecordedBrain::Component(RecordedComponent {
                name: brain.name().to_owned(),
                wasm: brain.wasm().clone(),
                limits: brain.limits().values().map(|(name, value)| (name.to_owned(), value)).collect(),
            }),
            add_ons => RecordedBrain::Assembly(
                self.enlist(&brain.bare()),
                add_ons.iter().map(|it| self.enlist(it)).collect(),
            ),
        };
        self.brains.push((brain.clone(), recorded));
        self.brains.len() as u32 - 1
    }
}

impl Host {
    /// Starts to record from here, dropping any recording that was under way.
    pub fn start_recording(&mut self) {
        // A replay starts on new instances. With the same history, they hit limits in the same places.
        self.discard_instances();
        let start = (self.save().to_bytes(), Vec::new());
        let mut recorder =
            Recorder { brains: vec![], start, ticks: vec![], inputs: vec![], tracer: Tracer::default() };
        recorder.start.1 = self.seated_brains().iter().map(|brain| recorder.enlist(brain)).collect();
        self.recorder = Some(recorder);
    }

    /// Stops recording. None if it was not.
    pub fn finish_recording(&mut self) -> Option<Recording> {
        let Recorder { brains, start, ticks, inputs, .. } = self.recorder.take()?;
        let brains = brains.into_iter().map(|(_, recorded)| recorded);
        let end = (inputs, self.state_hash());
        Some(Recording(Tape { simulation: this_simulation(), brains: brains.collect(), start, ticks, end }))
    }

    pub(crate) fn record(&mut self, input: impl FnOnce(&mut Recorder) -> Input) {
        if self.recorder.is_some() || self.keeps_history() {
            let mut scratch = Recorder::default();
            let recorder = self.recorder.as_mut().unwrap_or(&mut scratch);
            let input = input(recorder);
            Self::observe_input(&mut self.observer, &input, recorder);
            recorder.inputs.push(input);
        }
    }

    pub(crate) fn record_tick(&mut self) {
        if let Some(mut recorder) = self.recorder.take() {
            recorder.ticks.push((std::mem::take(&mut recorder.inputs), recorder.tracer.trace(self)));
            self.recorder = Some(recorder);
        }
    }
}

impl Recording {
    /// How many ticks it holds.
    pub fn ticks(&self) -> u64 {
        self.0.ticks.len() as u64
    }

    pub(crate) fn inputs_before(&self, nth_tick: usize) -> Option<&[Input]> {
        self.0.ticks.get(nth_tick).map(|(inputs, _)| &inputs[..])
    }

    /// The names of the brains in it.
    pub fn brain_names(&self) -> impl Iterator<Item = &str> {
        let names: std::collections::BTreeSet<&str> = self
            .0
            .brains
            .iter()
            .filter_map(|brain| match brain {
                RecordedBrain::Component(component) => Some(&*component.name),
                RecordedBrain::Assembly(..) => None,
            })
            .collect();
        names.into_iter()
    }

    /// The bytes of a recording file.
    pub fn to_bytes(&self) -> Vec<u8> {
        RECORDING.seal(&self.0)
    }

    /// Reads the bytes of a recording file.
    ///
    /// # Errors
    /// If they are cut, altered, of another kind or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let recording = Self(RECORDING.open(bytes)?);
        recording
            .brain_names()
            .chain([&*recording.0.simulation])
            .try_for_each(check_name)
            .map_err(FileError::Corrupt)?;
        Ok(recording)
    }

    /// Writes a recording file. If that fails, a file that was there before is left whole.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        envelope::write_atomically(path.as_ref(), &self.to_bytes())
    }

    /// Reads a recording file.
    ///
    /// # Errors
    /// As for [`Self::from_bytes`], or if the system refuses.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::from_bytes(&RECORDING.read(path.as_ref())?)
    }
}
