//! `[[expect]]`: events that must, or must not, happen, and what an expectation on state shares with them.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use mobwright::{FaultKind, Power, Reason, Status, Trigger, Urgency};
use mobwright_world::canonical;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use serde_json::{Value, json};

use super::source::{Field, Place, Table};
use super::{MAX_TICKS, Reader, StateExpectation, state};

/// A number of events of one name, with some equal fields, in a span of ticks.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub(crate) place: Place,
    pub(crate) event: &'static str,
    pub(crate) fields: Vec<(String, Value)>,
    pub(crate) ticks: RangeInclusive<u64>,
    pub(crate) bounds: Bounds,
}

/// How many matches meet an expectation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) min: u64,
    pub(crate) max: Option<u64>,
}

const MAX_EXPECTATIONS: usize = 10_000;
pub(super) const COUNTING_KEYS: [&str; 4] = ["ticks", "tick", "min", "max"];
const WHOLE_RUN: RangeInclusive<u64> = 0..=u64::MAX;

/// What a field of an event holds. A value that no event could hold is refused: with `max = 0` it would always pass.
pub(super) enum FieldType {
    Text,
    Number,
    Flag,
    Position,
    Entity,
    Brain,
    Block,
    /// A list or a table of any values.
    Values,
    /// A list of tables with some of these fields.
    Each(&'static [(&'static str, FieldType)]),
    OneOf(fn() -> &'static [&'static str]),
}

const MOB: (&str, FieldType) = ("mob", FieldType::Entity);
const BRAIN: (&str, FieldType) = ("brain", FieldType::Brain);
const GOAL: (&str, FieldType) = ("goal", FieldType::Text);
const ACTION: (&str, FieldType) = ("action", FieldType::Text);
const REASON: (&str, FieldType) = ("reason", FieldType::OneOf(variant_names::<Reason>));
const MESSAGE: (&str, FieldType) = ("message", FieldType::Text);
const HEALTH: (&str, FieldType) = ("health", FieldType::Number);
const KIND: (&str, FieldType) = ("kind", FieldType::Text);
const NAME: (&str, FieldType) = ("name", FieldType::Text);
const ARGS: (&str, FieldType) = ("args", FieldType::Values);
const URGENCY: (&str, FieldType) = ("urgency", FieldType::OneOf(variant_names::<Urgency>));
const TRIGGER: (&str, FieldType) = ("trigger", FieldType::OneOf(variant_names::<Trigger>));
const SURVIVOR: &[(&str, FieldType)] =
    &[("name", FieldType::Entity), KIND, ("at", FieldType::Position), HEALTH, GOAL];

pub(super) const EVENTS: &[(&str, &[(&str, FieldType)])] = &[
    ("goal", &[MOB, GOAL, ("score", FieldType::Number), URGENCY, ("reason", FieldType::Text), TRIGGER]),
    ("action_start", &[MOB, ACTION, ARGS]),
    ("action_stop", &[MOB, ACTION, ("status", FieldType::OneOf(variant_names::<Status>)), REASON]),
    ("feedback", &[MOB, GOAL, REASON]),
    ("activity", &[MOB, ("activity", FieldType::Text)]),
    (
        "damage",
        &[MOB, ("by", FieldType::Entity), ("amount", FieldType::Number), ("cause", FieldType::Text), HEALTH],
    ),
    ("heal", &[MOB, HEALTH]),
    ("death", &[MOB, HEALTH]),
    ("door", &[MOB, ("at", FieldType::Position), ("open", FieldType::Flag)]),
    ("pickup", &[MOB, ("item", FieldType::Text), ("count", FieldType::Number)]),
    ("drop", &[MOB, ("item", FieldType::Text), ("count", FieldType::Number)]),
    ("claim", &[MOB, ("at", FieldType::Position), ("won", FieldType::Flag)]),
    ("spawn", &[MOB, KIND, ("by", FieldType::Entity)]),
    ("despawn", &[MOB]),
    ("become", &[MOB, KIND]),
    ("teleport", &[MOB, ("to", FieldType::Position)]),
    ("block", &[MOB, ("at", FieldType::Position), ("block", FieldType::Block)]),
    ("cue", &[MOB, NAME, ARGS]),
    ("signal", &[MOB, NAME, ("at", FieldType::Position)]),
    ("denied", &[MOB, ("power", FieldType::OneOf(variant_names::<Power>))]),
    ("fault", &[MOB, BRAIN, ("kind", FieldType::OneOf(variant_names::<FaultKind>)), MESSAGE]),
    ("quarantine", &[BRAIN]),
    ("attach", &[BRAIN, ("mobs", FieldType::Number)]),
    ("detach", &[BRAIN, ("mobs", FieldType::Number)]),
    ("swap", &[BRAIN, ("mobs", FieldType::Number)]),
    ("swap_refused", &[BRAIN, MESSAGE]),
    ("end", &[("hash", FieldType::Text), ("entities", FieldType::Each(SURVIVOR))]),
];

/// The names that an enum has in events. serde lists them when it is asked for one that is not there.
fn variant_names<T: DeserializeOwned>() -> &'static [&'static str] {
    #[derive(Debug, thiserror::Error)]
    #[error("one of {0:?}")]
    struct Listing(&'static [&'static str]);

    impl de::Error for Listing {
        fn custom<M>(_: M) -> Self {
            Self(&[])
        }

        fn unknown_variant(_: &str, known: &'static [&'static str]) -> Self {
            Self(known)
        }
    }

    T::deserialize(StrDeserializer::new("")).err().map_or(&[], |Listing(known)| known)
}

pub(super) fn keys(fields: &[(&'static str, FieldType)]) -> impl Iterator<Item = &'static str> + Clone {
    fields.iter().map(|(key, _)| *key)
}

/// The fields of all events.
pub(super) fn event_keys() -> impl Iterator<Item = &'static str> + Clone {
    EVENTS.iter().flat_map(|(_, fields)| keys(fields))
}

impl Reader<'_> {
    /// Those on events, and those on state.
    pub(super) fn expectations(&self, root: &Table) -> Result<(Vec<Expectation>, Vec<StateExpectation>)> {
        let all = root.list("expect", Ok)?;
        if let Some(extra) = all.get(MAX_EXPECTATIONS) {
            return Err(
                extra.error(format_args!("a scenario may have at most {MAX_EXPECTATIONS} expectations"))
            );
        }
        let (mut on_events, mut on_state) = (Vec::new(), Vec::new());
        for field in all {
            let table = field.table()?;
            match (table.get("event"), table.get("state")) {
                (Some(event), None) => {
                    on_events.push(self.event_expectation(field.place(), &table, event)?)
                }
                (None, Some(who)) => on_state.push(self.state_expectation(field.place(), &table, who)?),
                (Some(_), Some(who)) => return Err(who.key_error("give `event` or `state`, not both")),
                (None, None) => {
                    table.allow(event_keys().chain(["event"]).chain(state::KEYS).chain(COUNTING_KEYS))?;
                    return Err(field.error("this expect needs `event` or `state`"));
                }
            }
        }
        Ok((on_events, on_state))
    }

    fn event_expectation(&self, place: Place, table: &Table, event: Field) -> Result<Expectation> {
        let &(event, known) = event.choose("event", EVENTS, |(name, _)| name)?;
        let is_of_a_state = |key| state::KEYS.contains(&key) && event_keys().all(|other| other != key);
        if let Some(field) = table.fields.iter().find(|field| is_of_a_state(field.key)) {
            return Err(field.key_error(format_args!("`{}` goes with `state`, not with `event`", field.key)));
        }
        table.allow(keys(known).chain(["event"]).chain(COUNTING_KEYS))?;
        let fields = self.event_fields(table, known)?;
        Ok(Expectation { place, event, fields, ticks: counted_ticks(table)?, bounds: Bounds::read(table)? })
    }

    fn event_fields(&self, table: &Table, known: &[(&str, FieldType)]) -> Result<Vec<(String, Value)>> {
        let given = known.iter().filter_map(|(key, field_type)| Some((*key, table.get(key)?, field_type)));
        given
            .map(|(key, value, field_type)| Ok((key.to_owned(), self.event_field(table, value, field_type)?)))
            .collect()
    }

    fn event_field(&self, table: &Table, value: Field, field_type: &FieldType) -> Result<Value> {
        Ok(match field_type {
            FieldType::Each(known) => Value::Array(table.list(value.key, |entry| {
                let entry = entry.table_of(&keys(known).collect::<Vec<_>>())?;
                Ok(self.event_fields(&entry, known)?.into_iter().collect())
            })?),
            FieldType::Text => json!(value.text()?),
            FieldType::Number => json!(value.number()?),
            FieldType::Flag => json!(value.boolean()?),
            FieldType::Position => json!(value.position()?.to_array()),
            FieldType::Values if value.value().is_array() || value.value().is_table() => json!(value.any()?),
            FieldType::Values => return Err(value.must_be("a list or a table")),
            FieldType::Entity => json!(self.entity_or_offspring(value)?),
            FieldType::Block => json!(canonical(value.text()?)),
            FieldType::Brain => json!(self.brain_name(value)?),
            FieldType::OneOf(known) => json!(value.choose("value", known(), |word| word)?),
        })
    }
}

pub(super) fn counted_ticks(table: &Table) -> Result<RangeInclusive<u64>> {
    match (table.get("ticks"), table.get("tick")) {
        (Some(_), Some(tick)) => Err(tick.key_error("give `tick` or `ticks`, not both")),
        (Some(ticks), None) => match ticks.array("[first, last]", |tick| tick.whole(0..=u64::MAX))? {
            [first, last] if first <= last => Ok(first..=last),
            _ => Err(ticks.must_be("[first, last] in that order")),
        },
        (None, Some(tick)) => tick.whole(0..=MAX_TICKS).map(|tick| tick..=tick),
        (None, None) => Ok(WHOLE_RUN),
    }
}

pub(super) fn write_ticks(f: &mut fmt::Formatter, ticks: &RangeInclusive<u64>) -> fmt::Result {
    if *ticks == WHOLE_RUN { Ok(()) } else { write!(f, " in ticks {} to {}", ticks.start(), ticks.end()) }
}

impl Bounds {
    pub(super) fn read(table: &Table) -> Result<Self> {
        let max = table.optional("max", |max| max.whole(0..=u64::MAX))?;
        let min = table.optional("min", |min| min.whole(0..=max.unwrap_or(u64::MAX)))?;
        Ok(Self { min: min.unwrap_or(if max.is_some() { 0 } else { 1 }), max })
    }

    pub(crate) fn is_short(self, count: u64) -> bool {
        count < self.min
    }

    pub(crate) fn is_over(self, count: u64) -> bool {
        self.max.is_some_and(|max| count > max)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.min, self.max) {
            (_, Some(0)) => write!(f, "no"),
            (min, None) => write!(f, "at least {min}"),
            (0, Some(max)) => write!(f, "at most {max}"),
            (min, Some(max)) if min == max => write!(f, "exactly {min}"),
            (min, Some(max)) => write!(f, "{min} to {max}"),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} `{}`", self.bounds, self.event)?;
        for (index, (key, value)) in self.fields.iter().enumerate() {
            write!(f, "{} {key} = {value}", if index == 0 { " with" } else { "," })?;
        }
        write_ticks(f, &self.ticks)
    }
}
