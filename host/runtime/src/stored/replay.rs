//! Runs a recording again, as it was or with other brains, and finds the first difference.

use std::fmt;

use glam::DVec3;
use mobwright_world::UnknownName;

use super::capture::state_hash;
use super::convert::Convert;
use super::player::{feed, start_replay, tick_unheard};
use super::recorder::Tracer;
use super::recording::{Recording, this_simulation};
use super::v2::{Choice, Input, Trace};
use super::{FileError, SIMULATION_VERSION};
use crate::brain::Brain;
use crate::sandbox::{Engine, HostError};
use crate::simulation::{EntityView, Simulation};
use crate::types::{BrainError, ResumeError, Value, printable};

/// The first point at which a replay departs from its recording.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The tick.
    pub tick: u64,
    /// The first mob that differs, where that can be told.
    pub mob: Option<String>,
    /// What was recorded.
    pub recorded: String,
    /// What happened instead.
    pub replayed: String,
}

/// Why a recording cannot be run again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A later version of the simulation made it.
    #[error("it was made by {recorded} and this is {running}; only that version can verify it")]
    OtherSimulation {
        /// What made it.
        recorded: String,
        /// What is running.
        running: String,
    },
    /// A substitute names no brain in the recording.
    #[error(transparent)]
    UnknownBrain(#[from] UnknownName),
    /// A recorded brain or a substitute does not load.
    #[error("the brain `{name}`: {cause}")]
    Brain {
        /// Its name in the recording.
        name: String,
        /// What is wrong with it.
        cause: BrainError,
    },
    /// A substitute cannot take over the mobs at the start.
    #[error(transparent)]
    Resume(#[from] ResumeError),
    /// The recording holds something impossible.
    #[error(transparent)]
    File(#[from] FileError),
    /// Some mobs could not think, so nothing can be said of the recording.
    #[error(transparent)]
    Host(#[from] HostError),
}

impl Recording {
    /// Runs it again, and returns the first difference if there is one.
    ///
    /// Each substitute is the name of a recorded brain and a component to run in its place. That run
    /// goes side by side with the recorded one, and every mob's decision is compared on every tick.
    ///
    /// A recording from an [earlier simulation](Self::other_simulation) is played and compared tick by tick too. Its
    /// hash of the final state is passed over, since the state has another form now.
    ///
    /// # Errors
    /// If a later version of the simulation made it, or a brain does not load.
    pub fn replay(
        &self,
        engine: &Engine,
        substitutes: &[(String, Vec<u8>)],
    ) -> Result<Option<Difference>, ReplayError> {
        let tape = &self.0;
        let version = tape.simulation.split(' ').nth(1).and_then(|number| number.parse::<u32>().ok());
        if version.is_none_or(|version| version > SIMULATION_VERSION) {
            return Err(ReplayError::OtherSimulation {
                recorded: tape.simulation.clone(),
                running: this_simulation(),
            });
        }
        if let Some((name, _)) =
            substitutes.iter().find(|(name, _)| self.brain_names().all(|known| known != name))
        {
            return Err(UnknownName::new("brain", &printable(name, 128), self.brain_names()).into());
        }
        let mut original = Player::start(self, engine, &[])?;
        let mut altered =
            (!substitutes.is_empty()).then(|| Player::start(self, engine, substitutes)).transpose()?;
        let mut tracer = Tracer::default();
        for (inputs, recorded) in &tape.ticks {
            let tick = original.simulation.now();
            if let Some(refusal) = original.step(inputs)? {
                return Ok(Some(refusal));
            }
            if let Some(difference) = compare_trace(tick, recorded, &mut tracer, &original.simulation) {
                return Ok(Some(difference));
            }
            if let Some(altered) = &mut altered
                && let Some(difference) = altered
                    .step(inputs)?
                    .or_else(|| compare_runs(tick, &original.simulation, &altered.simulation))
            {
                return Ok(Some(difference));
            }
        }
        let refusal = original.feed(&tape.end.0)?;
        let hash =
            if version == Some(SIMULATION_VERSION) { state_hash(&original.simulation) } else { tape.end.1 };
        let state = |hash: u64| format!("a final state with the hash {hash:016x}");
        let (tick, recorded, replayed) = (original.simulation.now(), state(tape.end.1), state(hash));
        Ok(refusal.or((hash != tape.end.1).then_some(Difference { tick, mob: None, recorded, replayed })))
    }
}

struct Player {
    simulation: Simulation,
    brains: Vec<Brain>,
}

impl Player {
    fn start(
        recording: &Recording,
        engine: &Engine,
        substitutes: &[(String, Vec<u8>)],
    ) -> Result<Self, ReplayError> {
        start_replay(recording, engine, substitutes).map(|(simulation, brains)| Self { simulation, brains })
    }

    /// Stops at the first input that is refused.
    fn feed(&mut self, inputs: &[Input]) -> Result<Option<Difference>, FileError> {
        inputs
            .iter()
            .find_map(|input| feed(&mut self.simulation, &self.brains, input.clone()).transpose())
            .transpose()
    }

    fn step(&mut self, inputs: &[Input]) -> Result<Option<Difference>, ReplayError> {
        let refusal = self.feed(inputs)?;
        tick_unheard(&mut self.simulation);
        self.simulation.minds.host_error().map_or(Ok(refusal), |error| Err(error.clone().into()))
    }
}

fn compare_trace(
    tick: u64,
    recorded: &Trace,
    tracer: &mut Tracer,
    simulation: &Simulation,
) -> Option<Difference> {
    let replayed = tracer.trace(simulation);
    if replayed == *recorded {
        return None;
    }
    let change = |trace: &Trace, index: usize| trace.changes.get(index).copied();
    let mut pairs =
        (0..=recorded.changes.len()).map(|index| [change(recorded, index), change(&replayed, index)]);
    let first = pairs.find(|[recorded, replayed]| recorded != replayed).and_then(|pair| {
        let id = pair.iter().flatten().map(|(id, _)| *id).min()?;
        Some((
            simulation.entity(id.convert())?,
            pair.map(|change| change.filter(|(changed, _)| *changed == id)),
        ))
    });
    let (mob, [recorded, replayed]) = match first {
        Some((mob, pair)) => {
            (Some(mob.name().to_owned()), pair.map(|change| describe_change(mob, change.map(|it| it.1))))
        }
        None => {
            (None, [recorded.bodies, replayed.bodies].map(|hash| format!("bodies with the hash {hash:016x}")))
        }
    };
    Some(Difference { tick, mob, recorded, replayed })
}

fn describe_change(mob: EntityView, choice: Option<Choice>) -> String {
    let (Some((goal, action)), Some((brain, _))) = (choice, mob.mind()) else {
        return "no change of goal or action".to_owned();
    };
    let layout = &brain.manifest().layout;
    let goal = goal.and_then(|goal| layout.goals.get(usize::from(goal))).map_or("none", |name| name);
    let action =
        action.and_then(|action| layout.actions.get(usize::from(action))).map_or("none", |(name, _)| name);
    format!("goal {goal}, action {action}")
}

/// What one mob has settled on, in terms that any two brains share.
#[derive(PartialEq)]
struct Decision<'a> {
    goal: Option<(&'a str, f64, &'static str)>,
    actions: Vec<&'a str>,
    target: Option<&'a str>,
    destination: Option<DVec3>,
}

impl<'a> Decision<'a> {
    fn of(mob: EntityView<'a>, simulation: &'a Simulation) -> Self {
        let plan = mob.mind().and_then(|(_, mind)| mind.plan());
        let target =
            if let Some(Value::Entity(id)) = mob.get("target") { simulation.entity(id) } else { None };
        Self {
            goal: mob.goal().zip(plan).map(|(goal, plan)| (goal, plan.score, plan.urgency.name())),
            actions: mob.actions().collect(),
            target: target.map(|target| target.name()),
            destination: if let Some(Value::Position(to)) = mob.get("destination") { Some(to) } else { None },
        }
    }
}

impl fmt::Display for Decision<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.goal {
            Some((goal, score, urgency)) => write!(out, "goal {goal} (score {score}, urgency {urgency})")?,
            None => write!(out, "no goal")?,
        }
        write!(
            out,
            ", action {}, target {}",
            if self.actions.is_empty() { "none".to_owned() } else { self.actions.join(" + ") },
            self.target.unwrap_or("none")
        )?;
        self.destination.map_or(Ok(()), |to| write!(out, ", destination {to}"))
    }
}

/// Decisions come first, since a body that differs is only the result of one.
fn compare_runs(tick: u64, original: &Simulation, altered: &Simulation) -> Option<Difference> {
    let difference = |mob: EntityView, recorded, replayed| Difference {
        tick,
        mob: Some(mob.name().to_owned()),
        recorded,
        replayed,
    };
    let twins = || original.entities().filter_map(|mob| Some((mob, altered.entity(mob.id())?)));
    let decision = twins().find_map(|(mob, twin)| {
        let (recorded, replayed) = (Decision::of(mob, original), Decision::of(twin, altered));
        (recorded != replayed).then(|| difference(mob, recorded.to_string(), replayed.to_string()))
    });
    let body = |simulation: &Simulation, mob: EntityView| {
        simulation.entity(mob.id()).map(|it| (it.position(), it.health()))
    };
    let describe = |simulation: &Simulation, mob: EntityView| {
        simulation.entity(mob.id()).map_or("dead".to_owned(), |it| {
            format!(
                "{}, ending at {} with health {}",
                Decision::of(it, simulation),
                it.position(),
                it.health()
            )
        })
    };
    decision.or_else(|| {
        let mob = original
            .entities()
            .chain(altered.entities())
            .find(|&mob| body(original, mob) != body(altered, mob))?;
        Some(difference(mob, describe(original, mob), describe(altered, mob)))
    })
}
