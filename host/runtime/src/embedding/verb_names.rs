//! The names of a game's own actions, sensors and facts, and what a brain needs of them.

use std::collections::{BTreeMap, BTreeSet};

use mobwright_world::Content;

use crate::actions::Action;
use crate::brain::{Brain, Program};
use crate::types::{BrainError, Name, Value, ValueType, check_name, unknown};

/// Of each sort. A real game has dozens.
const MAX_VERBS: usize = 4096;

/// What a host knows of the game's verbs. A save keeps it, so that a recording replays without the game.
#[derive(Clone, Default)]
pub(crate) struct VerbNames {
    pub actions: BTreeSet<Name>,
    pub sensors: BTreeMap<Name, ValueType>,
    pub facts: BTreeMap<Name, ValueType>,
}

impl VerbNames {
    pub fn validate(&self) -> Result<(), String> {
        if self.actions.len().max(self.sensors.len()).max(self.facts.len()) > MAX_VERBS {
            return Err(format!("a game can have at most {MAX_VERBS} each of actions, sensors and facts"));
        }
        let mut names = self.actions.iter().chain(self.sensors.keys()).chain(self.facts.keys());
        names.try_for_each(|name| check_name(name))
    }

    /// Refuses a brain that names something that the content or these verbs lack.
    pub fn check_with(&self, content: &Content, brain: &Brain) -> Result<(), BrainError> {
        brain.check(content).and_then(|()| self.check(brain))
    }

    /// Refuses a brain that needs a verb that the game lacks.
    pub fn check(&self, brain: &Brain) -> Result<(), BrainError> {
        let Program { manifest, actions, sensors, .. } = brain.program();
        let mut actions = actions.iter().filter_map(Action::verb);
        if let Some(verb) = actions.find(|verb| !self.actions.contains(&verb.name)) {
            return Err(lacks("game action", &verb.name, self.actions.iter()));
        }
        let mut sensors = sensors.iter().filter_map(|sensor| sensor.verb(&manifest.keys));
        sensors.try_for_each(|(verb, holds)| check_type("game sensor", &verb.name, holds, &self.sensors))?;
        let mut facts = manifest.keys.game_facts.iter();
        facts.try_for_each(|(name, holds)| check_type("game fact", name, *holds, &self.facts))
    }

    /// Checks a value that the game gives for one of its facts, and returns the fact's shared name.
    pub fn check_fact(&self, name: &str, value: Option<&Value>) -> Result<Name, String> {
        let known = self.facts.get_key_value(name);
        let (name, &holds) = known.ok_or_else(|| unknown("fact", name, self.facts.keys().map(|it| &**it)))?;
        value.map_or(Ok(()), |value| value.check_as(holds, name)).map(|()| name.clone())
    }
}

fn lacks<'a>(what: &'static str, name: &str, known: impl Iterator<Item = &'a Name>) -> BrainError {
    BrainError::MissingVerb { name: name.to_owned(), cause: unknown(what, name, known.map(|it| &**it)) }
}

fn check_type(
    what: &'static str,
    name: &str,
    wanted: ValueType,
    known: &BTreeMap<Name, ValueType>,
) -> Result<(), BrainError> {
    match known.get(name) {
        None => Err(lacks(what, name, known.keys())),
        Some(&given) if given.serves_as(wanted) => Ok(()),
        Some(given) => {
            let cause = format!("the {what} `{name}` is of type {}, not {}", given.name(), wanted.name());
            Err(BrainError::MissingVerb { name: name.to_owned(), cause })
        }
    }
}
