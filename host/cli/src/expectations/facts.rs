//! What is so of the entities that expectations name, in a form that can be looked up.

use std::collections::{BTreeMap, HashMap};

use glam::DVec3;
use mobwright::{EntityId, EntityView, Value, ValueType};

use super::letter_case::LetterCase;
use crate::scenario::Entry;

/// Something that is so of an entity, or is not. Texts are numbered by the [`Vocabulary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    Alive,
    InWater(bool),
    OnGround(bool),
    Goal(usize),
    Action(usize),
    Holds { key: usize, value: Term },
}

/// A blackboard's value, in which 17 equals 17.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Term {
    Flag(bool),
    Whole(i64),
    Number(u64),
    Text(usize),
    Position([u64; 3]),
    /// By its name.
    Entity(usize),
}

/// For each key of an entity that is asked about, the types that it has held, the latest last.
pub(super) type HeldTypes = BTreeMap<String, Vec<ValueType>>;

/// The texts and names that expectations use. Any other can be in no fact that matters.
#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    numbers: HashMap<String, usize>,
    /// A key can still hold an entity when that is gone, and has no name.
    names: HashMap<EntityId, usize>,
}

impl Vocabulary {
    pub(super) fn learn(&mut self, text: &str) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(text.to_owned()).or_insert(next)
    }

    pub(super) fn learn_entry(&mut self, entry: &Entry) -> Option<Term> {
        match entry {
            Entry::Entity(name) => Some(Term::Entity(self.learn(name))),
            Entry::Value(Value::Text(text)) => Some(Term::Text(self.learn(text))),
            Entry::Value(value) => self.term(value),
        }
    }

    pub(super) fn meet(&mut self, entity: EntityView) {
        let name = self.learn(entity.name());
        self.names.insert(entity.id(), name);
    }

    fn number(&self, text: &str) -> Option<usize> {
        self.numbers.get(text).copied()
    }

    fn term(&self, value: &Value) -> Option<Term> {
        Some(match *value {
            Value::Bool(flag) => Term::Flag(flag),
            Value::Integer(whole) => Term::Whole(whole),
            Value::Number(number) if number as i64 as f64 == number => Term::Whole(number as i64),
            Value::Number(number) => Term::Number(number.to_bits()),
            Value::Text(ref text) => Term::Text(self.number(text)?),
            Value::Position(at) => Term::Position(bits(at)),
            Value::Entity(id) => Term::Entity(*self.names.get(&id)?),
            Value::Bytes(_) => return None,
        })
    }

    /// All that is so of an entity now, in order. It notes what the keys hold.
    pub(super) fn facts_of(
        &self,
        entity: EntityView,
        keys: &mut HeldTypes,
        letter_case: &mut LetterCase,
    ) -> Vec<Fact> {
        let mut facts =
            vec![Fact::Alive, Fact::InWater(entity.in_water()), Fact::OnGround(entity.on_ground())];
        facts.extend(entity.goal().and_then(|goal| self.number(goal)).map(Fact::Goal));
        facts.extend(entity.actions().filter_map(|action| self.number(action)).map(Fact::Action));
        for (key, types) in keys {
            let Some(held) = entity.get(key) else { continue };
            types.retain(|&earlier| earlier != held.holds());
            types.push(held.holds());
            if let Value::Text(text) = &held {
                letter_case.observe(key, text);
            }
            facts.extend(
                self.number(key).zip(self.term(&held)).map(|(key, value)| Fact::Holds { key, value }),
            );
        }
        facts.sort_unstable();
        facts
    }
}

/// Adding 0 makes -0 into 0.
pub(super) fn bits(at: DVec3) -> [u64; 3] {
    (at + 0.0).to_array().map(f64::to_bits)
}
