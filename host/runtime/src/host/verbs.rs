//! A game's own actions, sensors and facts.

use std::collections::BTreeMap;

use super::Host;
use crate::embedding::{GameAnswer, VerbNames, Waiting};
use crate::mob::RequestKind;
use crate::stored::{Convert, Input};
use crate::types::{CommandError, EntityId, Name, Outcome, Reason, Status, Value, ValueType};

type OnStep<G> = Box<dyn FnMut(&mut G, &Call) -> Outcome + Send + Sync>;
type OnStop<G> = Box<dyn FnMut(&mut G, &Call, Status) + Send + Sync>;
type OnSense<G> = Box<dyn FnMut(&mut G, &Call) -> Option<Value> + Send + Sync>;

/// The actions, sensors and facts that a game of type `G` offers to brains, by name.
///
/// Give them to [`Host::register`] once, and to [`Host::serve`] after every tick. They run on the caller's
/// thread, between ticks, so they can change the game as they like. A name that is given again is replaced.
///
/// ```
/// use mobwright::{Outcome, Value, ValueType, Verbs};
///
/// struct Game { howls: u32, moon: f64 }
///
/// let mut verbs = Verbs::<Game>::new();
/// verbs
///     .action("howl", |game, _call| { game.howls += 1; Outcome::Success })
///     .sensor("moonlight", ValueType::Number, |game, _call| Some(Value::Number(game.moon)))
///     .fact("raining", ValueType::Bool);
/// ```
pub struct Verbs<G = ()> {
    pub(crate) verb_names: VerbNames,
    pub(crate) steps: BTreeMap<Name, OnStep<G>>,
    pub(crate) stops: BTreeMap<Name, OnStop<G>>,
    pub(crate) sensors: BTreeMap<Name, OnSense<G>>,
}

impl<G> Default for Verbs<G> {
    fn default() -> Self {
        let (steps, stops, sensors) = Default::default();
        Self { verb_names: VerbNames::default(), steps, stops, sensors }
    }
}

impl<G> Verbs<G> {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an action. `step` is called for each tick that a mob runs it, and the mob hears the outcome on its
    /// next.
    pub fn action(
        &mut self,
        name: &str,
        step: impl FnMut(&mut G, &Call) -> Outcome + Send + Sync + 'static,
    ) -> &mut Self {
        self.verb_names.actions.insert(name.into());
        self.steps.insert(name.into(), Box::new(step));
        self
    }

    /// Has `stop` called once when a run of that action ends, however it does, if it was stepped at all. The
    /// mob may be gone by then.
    pub fn on_stop(
        &mut self,
        name: &str,
        stop: impl FnMut(&mut G, &Call, Status) + Send + Sync + 'static,
    ) -> &mut Self {
        self.stops.insert(name.into(), Box::new(stop));
        self
    }

    /// Adds a sensor, which is called as often as a brain asks. Its value goes in a key of the brain's
    /// choosing, and without one the key is removed.
    pub fn sensor(
        &mut self,
        name: &str,
        holds: ValueType,
        sense: impl FnMut(&mut G, &Call) -> Option<Value> + Send + Sync + 'static,
    ) -> &mut Self {
        self.verb_names.sensors.insert(name.into(), holds);
        self.sensors.insert(name.into(), Box::new(sense));
        self
    }

    /// Adds a fact, which the game gives its values with [`Command::SetFact`](crate::Command::SetFact).
    pub fn fact(&mut self, name: &str, holds: ValueType) -> &mut Self {
        self.verb_names.facts.insert(name.into(), holds);
        self
    }
}

/// One mob's use of one of the game's actions or sensors.
pub struct Call<'a> {
    host: &'a Host,
    waiting: &'a Waiting,
}

impl<'a> Call<'a> {
    /// The mob.
    pub fn who(&self) -> EntityId {
        self.waiting.who
    }

    /// The host, to read the mob's blackboard or anything else.
    pub fn host(&self) -> &'a Host {
        self.host
    }

    /// The ticks for which this run of an action has gone on, so 0 at its start. For a sensor, 0.
    pub fn steps(&self) -> u32 {
        self.waiting.steps
    }

    /// An argument that the brain gave. It is finite, but may be in any range.
    pub fn argument(&self, name: &str) -> Option<&'a Value> {
        self.waiting.argument(name)
    }

    /// Keeps it, for a game that answers after [`Host::serve`] has returned.
    #[doc(hidden)]
    pub fn put_off(&self) -> Waiting {
        self.waiting.clone()
    }

    /// An argument that is a number, whole or not.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.argument(name)?.as_number()
    }
}

impl Waiting {
    /// As [`Call::argument`].
    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.request.verb.arguments.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

/// The game's own verbs.
impl Host {
    /// Tells the host which verbs the game has, in place of any earlier. From now on it refuses brains that
    /// need others. A save keeps the names.
    ///
    /// # Errors
    /// If a name is empty, over 128 bytes or unprintable, or there are over 4,096 of a sort.
    pub fn register<G>(&mut self, verbs: &Verbs<G>) -> Result<(), CommandError> {
        self.simulation.set_verb_names(verbs.verb_names.clone())?;
        self.record(|_| Input::VerbNames(verbs.verb_names.clone().convert()));
        Ok(())
    }

    /// Calls the game's actions and sensors for the mobs that used them in the last tick, in entity order.
    /// Call it after every tick or [step](Self::advance), and before saving. A recording keeps the answers, and so replays without
    /// the game. An action that `verbs` lacks fails with `missing_infrastructure`.
    ///
    /// # Errors
    /// The first value from a sensor that is of the wrong type or not finite. Every other call is served.
    pub fn serve<G>(&mut self, verbs: &mut Verbs<G>, game: &mut G) -> Result<(), CommandError> {
        let mut first_error = Ok(());
        for waiting in self.simulation.verb_requests.take_waiting() {
            let (call, name) = (Call { host: self, waiting: &waiting }, &waiting.request.verb.name);
            let answered = match waiting.request.kind {
                RequestKind::Stop { status, .. } => {
                    verbs.stops.get_mut(name).into_iter().for_each(|stop| stop(game, &call, status));
                    continue;
                }
                _ if self.entity(waiting.who).is_none() => continue,
                RequestKind::Step { .. } => {
                    let outcome = verbs.steps.get_mut(name).map(|step| step(game, &call));
                    self.answer_action(
                        &waiting,
                        outcome.unwrap_or(Outcome::Failed(Reason::MissingInfrastructure)),
                    )
                }
                RequestKind::Sense { .. } => {
                    let value = verbs.sensors.get_mut(name).and_then(|sense| sense(game, &call));
                    self.answer_sensor(&waiting, value)
                }
            };
            first_error = first_error.and(answered);
        }
        first_error
    }

    /// Says what a step that was [put off](Call::put_off) came to.
    #[doc(hidden)]
    pub fn answer_action(&mut self, waiting: &Waiting, outcome: Outcome) -> Result<(), CommandError> {
        match waiting.request.kind {
            RequestKind::Step { .. } if outcome == Outcome::Running => Ok(()),
            RequestKind::Step { ref action, steps } => {
                self.answer(waiting.who, GameAnswer::Step { action: action.clone(), steps, outcome })
            }
            _ => Err(CommandError::BadValue("this call is no step of an action".to_owned())),
        }
    }

    /// The same for a sensor.
    #[doc(hidden)]
    pub fn answer_sensor(&mut self, waiting: &Waiting, value: Option<Value>) -> Result<(), CommandError> {
        let (RequestKind::Sense { key }, name) = (&waiting.request.kind, &waiting.request.verb.name) else {
            return Err(CommandError::BadValue("this call is not for a sensor".to_owned()));
        };
        if let Some((value, &holds)) = value.as_ref().zip(self.simulation.verb_names.sensors.get(name)) {
            value.check_as(holds, name).map_err(CommandError::BadValue)?;
        }
        self.answer(waiting.who, GameAnswer::Sense { key: key.clone(), value })
    }

    fn answer(&mut self, who: EntityId, answer: GameAnswer) -> Result<(), CommandError> {
        self.simulation.take_answer(who, &answer)?;
        self.record(|_| Input::Answer(who.convert(), answer.convert()));
        Ok(())
    }
}
