//! The names of a game's own actions, sensors and facts, and what a brain needs of them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::manifest::Params;
use crate::text::{Name, check_name, quoted, unknown};
use crate::value::ValueType;
use crate::{BrainError, Manifest, Value};

/// Of each sort. A real game has dozens.
const MAX_VERBS: usize = 4096;

const MAX_ARGUMENTS: usize = 32;
const MAX_ARGUMENT_BYTES: usize = 4096;

/// What a host knows of the game's verbs. A save keeps it, so that a recording replays without the game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Vocabulary {
    pub actions: BTreeSet<Name>,
    pub sensors: BTreeMap<Name, ValueType>,
    pub facts: BTreeMap<Name, ValueType>,
}

/// A brain's use of one of the game's actions or sensors.
pub(crate) struct Verb {
    pub name: Name,
    pub arguments: Vec<(String, Value)>,
}

impl Verb {
    pub fn parse(params: &mut Params) -> Result<Arc<Self>, String> {
        let name = params.text("verb")?;
        check_name(name)?;
        let arguments = params.prefixed("with.");
        if arguments.len() > MAX_ARGUMENTS {
            return Err(format!("it can pass the game at most {MAX_ARGUMENTS} arguments"));
        }
        for (key, value) in &arguments {
            check_name(key).and_then(|()| value.datum().check_finite())?;
            if value.datum().weight() > MAX_ARGUMENT_BYTES || matches!(value, Value::Entity(_)) {
                return Err(format!(
                    "{} cannot be an entity, or over {MAX_ARGUMENT_BYTES} bytes",
                    quoted(key)
                ));
            }
        }
        Ok(Arc::new(Self { name: name.into(), arguments }))
    }
}

impl Vocabulary {
    pub fn validate(&self) -> Result<(), String> {
        if self.actions.len().max(self.sensors.len()).max(self.facts.len()) > MAX_VERBS {
            return Err(format!("a game can have at most {MAX_VERBS} each of actions, sensors and facts"));
        }
        let mut names = self.actions.iter().chain(self.sensors.keys()).chain(self.facts.keys());
        names.try_for_each(|name| check_name(name))
    }

    /// Refuses a brain that needs what the game lacks.
    pub fn check(&self, manifest: &Manifest) -> Result<(), BrainError> {
        let mut actions = manifest.actions.iter().filter_map(|named| named.action.verb());
        if let Some(verb) = actions.find(|verb| !self.actions.contains(&verb.name)) {
            return Err(lacks("game action", &verb.name, self.actions.iter()));
        }
        let mut sensors = manifest.sensors.iter().filter_map(|sensor| sensor.verb(&manifest.keys));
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
