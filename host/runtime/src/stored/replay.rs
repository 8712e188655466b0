//! Runs a recording again, as it was or with other brains, and finds the first difference.

use std::fmt;

use glam::DVec3;
use mobwright_world::UnknownName;

use super::recording::{
    Choice, Input, RecordedBrain, RecordedComponent, Recording, Trace, Tracer, this_simulation,
};
use super::{FileError, ResumeError, Save};
use crate::text::printable;
use crate::{Brain, BrainError, Engine, EntityView, Host, Limits, Value};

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
    /// The rules or the fuel counts have changed since it was made.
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
}

impl Recording {
    /// Runs it again, and returns the first difference if there is one.
    ///
    /// Each substitute is the name of a recorded brain and a component to run in its place. That run
    /// goes side by side with the recorded one, and every mob's decision is compared on every tick.
    ///
    /// # Errors
    /// If another version of the simulation made it, or a brain does not load.
    pub fn replay(
        &self,
        engine: &Engine,
        substitutes: &[(String, Vec<u8>)],
    ) -> Result<Option<Difference>, ReplayError> {
        let tape = &self.0;
        if tape.simulation != this_simulation() {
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
            let tick = original.host.now();
            if let Some(refusal) = original.step(inputs)? {
                return Ok(Some(refusal));
            }
            if let Some(difference) = compare_trace(tick, recorded, &mut tracer, &original.host) {
                return Ok(Some(difference));
            }
            if let Some(altered) = &mut altered
                && let Some(difference) =
                    altered.step(inputs)?.or_else(|| compare_hosts(tick, &original.host, &altered.host))
            {
                return Ok(Some(difference));
            }
        }
        let (refusal, hash) = (original.feed(&tape.end.0)?, original.host.state_hash());
        let state = |hash: u64| format!("a final state with the hash {hash:016x}");
        let (tick, recorded, replayed) = (original.host.now(), state(tape.end.1), state(hash));
        Ok(refusal.or((hash != tape.end.1).then_some(Difference { tick, mob: None, recorded, replayed })))
    }
}

pub(crate) struct Player {
    pub host: Host,
    pub brains: Vec<Brain>,
}

fn brain_at(brains: &[Brain], index: u32) -> Result<&Brain, FileError> {
    brains.get(index as usize).ok_or_else(|| FileError::Corrupt(format!("it has no brain {index}")))
}

fn why_not<T>(outcome: Result<T, impl fmt::Display>) -> Option<String> {
    outcome.err().map(|why| why.to_string())
}

impl Player {
    pub fn of(host: Host) -> Self {
        Self { host, brains: Vec::new() }
    }

    pub fn start(
        recording: &Recording,
        engine: &Engine,
        substitutes: &[(String, Vec<u8>)],
    ) -> Result<Self, ReplayError> {
        let prepare = |RecordedComponent { name, wasm, limits: recorded }: &RecordedComponent| {
            let mut limits = Limits::default();
            for (name, value) in recorded {
                limits.get_mut(name).into_iter().for_each(|limit| *limit = *value);
            }
            let wasm =
                substitutes.iter().rfind(|(replaced, _)| replaced == name).map_or(&**wasm, |(_, wasm)| wasm);
            engine
                .prepare(name, wasm, &limits)
                .map_err(|cause| ReplayError::Brain { name: name.clone(), cause })
        };
        let (save, seated) = (Save::from_bytes(&recording.0.start.0)?, &recording.0.start.1);
        if seated.len() != save.lasting.seats.len() {
            return Err(FileError::Corrupt("its brains do not match its starting state".to_owned()).into());
        }
        let mut brains: Vec<Brain> = Vec::new();
        for recorded in &recording.0.brains {
            brains.push(match recorded {
                RecordedBrain::Component(component) => prepare(component)?,
                RecordedBrain::Assembly(base, add_ons) => {
                    let add_ons = add_ons
                        .iter()
                        .map(|&index| brain_at(&brains, index))
                        .collect::<Result<Vec<_>, _>>()?;
                    let base = brain_at(&brains, *base)?;
                    base.with_add_ons(add_ons)
                        .map_err(|cause| ReplayError::Brain { name: base.name().to_owned(), cause })?
                }
            });
        }
        let seated: Vec<&Brain> =
            seated.iter().map(|&index| brain_at(&brains, index)).collect::<Result<_, _>>()?;
        Ok(Self { host: Host::restore(save.lasting, save.passing, &seated)?, brains })
    }

    /// Only inputs that were accepted are recorded, so a refusal now is a difference.
    pub fn feed(&mut self, inputs: &[Input]) -> Result<Option<Difference>, FileError> {
        for input in inputs.iter().cloned() {
            let (host, brain) = (&mut self.host, |index: u32| brain_at(&self.brains, index));
            let (what, refusal) = match input {
                Input::Spawn(details, index) => {
                    ("a spawn", why_not(host.spawn_with(*details, index.map(brain).transpose()?)))
                }
                Input::Command(command) => ("a command", why_not(host.apply(command))),
                Input::Swap(who, index) => ("a swap", why_not(host.swap(who, brain(index)?))),
                Input::Attach(who, index) => ("an add-on", why_not(host.attach(who, brain(index)?))),
                Input::Detach(who, name) => ("a detachment", why_not(host.detach(who, &name))),
                Input::Bodies(reports) => ("a report of bodies", why_not(host.report_bodies(&reports))),
                Input::Equipment(reports) => {
                    ("a report of equipment", why_not(host.report_equipment(&reports)))
                }
                Input::Vocabulary(verbs) => ("the game's verbs", why_not(host.learn(verbs))),
                Input::Answer(who, answer) => {
                    ("an answer of the game's", why_not(host.take_answer(who, answer)))
                }
                Input::Import(mob, index) => {
                    ("an import", why_not(host.import_with(&mob, index.map(brain).transpose()?)))
                }
            };
            if let Some(why) = refusal {
                let replayed = format!("it was refused: {}", printable(&why, 600));
                return Ok(Some(Difference {
                    tick: self.host.now(),
                    mob: None,
                    recorded: what.to_owned(),
                    replayed,
                }));
            }
        }
        Ok(None)
    }

    pub fn step(&mut self, inputs: &[Input]) -> Result<Option<Difference>, FileError> {
        let refusal = self.feed(inputs)?;
        self.host.tick();
        self.host.drain_events().for_each(drop);
        Ok(refusal)
    }
}

fn compare_trace(tick: u64, recorded: &Trace, tracer: &mut Tracer, host: &Host) -> Option<Difference> {
    let replayed = tracer.trace(host);
    if replayed == *recorded {
        return None;
    }
    let change = |trace: &Trace, index: usize| trace.changes.get(index).copied();
    let mut pairs =
        (0..=recorded.changes.len()).map(|index| [change(recorded, index), change(&replayed, index)]);
    let first = pairs.find(|[recorded, replayed]| recorded != replayed).and_then(|pair| {
        let id = pair.iter().flatten().map(|(id, _)| *id).min()?;
        Some((host.entity(id)?, pair.map(|change| change.filter(|(changed, _)| *changed == id))))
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
    fn of(mob: EntityView<'a>, host: &'a Host) -> Self {
        let plan = mob.mind().and_then(|(_, mind)| mind.plan.as_ref());
        let target = if let Some(Value::Entity(id)) = mob.get("target") { host.entity(id) } else { None };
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
fn compare_hosts(tick: u64, original: &Host, altered: &Host) -> Option<Difference> {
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
    let body = |host: &Host, mob: EntityView| host.entity(mob.id()).map(|it| (it.position(), it.health()));
    let describe = |host: &Host, mob: EntityView| {
        host.entity(mob.id()).map_or("dead".to_owned(), |it| {
            format!("{}, ending at {} with health {}", Decision::of(it, host), it.position(), it.health())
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
