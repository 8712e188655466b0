//! A game's own actions, sensors and facts.

use std::collections::BTreeMap;

use super::Host;
use crate::embedding::{GameAnswer, VerbNames};
use crate::manifest::Verb;
use crate::mob::{RequestKind, VerbRequest};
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
    pub(crate) host: &'a Host,
    pub(crate) who: EntityId,
    pub(crate) verb: &'a Verb,
    pub(crate) steps: u32,
}

impl<'a> Call<'a> {
    /// The mob.
    pub fn who(&self) -> EntityId {
        self.who
    }

    /// The host, to read the mob's blackboard or anything else.
    pub fn host(&self) -> &'a Host {
        self.host
    }

    /// How often this run of an action has been stepped before, so 0 at its start. For a sensor, 0.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// An argument that the brain gave. It is finite, but otherwise a stranger's: check its range.
    pub fn argument(&self, name: &str) -> Option<&'a Value> {
        self.verb.arguments.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// An argument that is a number, whole or not.
    pub fn number(&self, name: &str) -> Option<f64> {
        match *self.argument(name)? {
            Value::Number(number) => Some(number),
            Value::Integer(whole) => Some(whole as f64),
            _ => None,
        }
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
    /// Call it after every tick, and before saving. A recording keeps the answers, and so replays without
    /// the game. An action that `verbs` lacks fails with `missing_infrastructure`.
    ///
    /// # Errors
    /// The first value from a sensor that is of the wrong type or not finite. Every other call is served.
    pub fn serve<G>(&mut self, verbs: &mut Verbs<G>, game: &mut G) -> Result<(), CommandError> {
        let mut first_error = Ok(());
        for (who, VerbRequest { verb, kind }) in self.simulation.verb_requests.take_waiting() {
            let call = |steps: u32| Call { host: self, who, verb: &verb, steps };
            let answer = match kind {
                RequestKind::Stop { status, steps } => {
                    verbs
                        .stops
                        .get_mut(&verb.name)
                        .into_iter()
                        .for_each(|stop| stop(game, &call(steps), status));
                    continue;
                }
                _ if self.entity(who).is_none() => continue,
                RequestKind::Step { action, steps } => {
                    let outcome = verbs.steps.get_mut(&verb.name).map(|step| step(game, &call(steps)));
                    match outcome.unwrap_or(Outcome::Failed(Reason::MissingInfrastructure)) {
                        Outcome::Running => continue,
                        outcome => GameAnswer::Step { action, steps, outcome },
                    }
                }
                RequestKind::Sense { key } => {
                    let value = verbs.sensors.get_mut(&verb.name).and_then(|sense| sense(game, &call(0)));
                    let given = value.as_ref().zip(verbs.verb_names.sensors.get(&verb.name));
                    if let Some(Err(cause)) = given.map(|(value, &holds)| value.check_as(holds, &verb.name)) {
                        first_error = first_error.and(Err(CommandError::BadValue(cause)));
                        continue;
                    }
                    GameAnswer::Sense { key, value }
                }
            };
            let taken = self.simulation.take_answer(who, &answer);
            first_error = first_error
                .and(taken.map(|()| self.record(|_| Input::Answer(who.convert(), answer.convert()))));
        }
        first_error
    }
}
