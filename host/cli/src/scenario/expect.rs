//! `[[expect]]`: events that must, or must not, happen.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use mobwright::{FaultKind, Reason, Status, Trigger, Urgency};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use serde_json::{Value, json};

use super::source::{Field, Place, Table};
use super::{MAX_TICKS, Reader};

/// A number of events of one name, with some equal fields, in a span of ticks.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub(crate) place: Place,
    pub(crate) event: &'static str,
    pub(crate) fields: Vec<(String, Value)>,
    pub(crate) ticks: RangeInclusive<u64>,
    pub(crate) min: u64,
    pub(crate) max: Option<u64>,
}

const WHOLE_RUN: RangeInclusive<u64> = 0..=u64::MAX;

/// What a field of an event holds. A value that no event could hold is refused: with `max = 0` it would always pass.
pub(super) enum FieldType {
    Text,
    Number,
    Flag,
    Position,
    Entity,
    Brain,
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
const URGENCY: (&str, FieldType) = ("urgency", FieldType::OneOf(variant_names::<Urgency>));
const TRIGGER: (&str, FieldType) = ("trigger", FieldType::OneOf(variant_names::<Trigger>));
const SURVIVOR: &[(&str, FieldType)] =
    &[("name", FieldType::Entity), ("kind", FieldType::Text), ("at", FieldType::Position), HEALTH, GOAL];

pub(super) const EVENTS: &[(&str, &[(&str, FieldType)])] = &[
    ("goal", &[MOB, GOAL, ("score", FieldType::Number), URGENCY, ("reason", FieldType::Text), TRIGGER]),
    ("action_start", &[MOB, ACTION]),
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

impl Reader<'_> {
    pub(super) fn expectation(&self, field: Field) -> Result<Expectation> {
        const OWN_KEYS: [&str; 5] = ["event", "ticks", "tick", "min", "max"];
        let table = field.table()?;
        if table.get("event").is_none() {
            table.allow(EVENTS.iter().flat_map(|(_, fields)| keys(fields)).chain(OWN_KEYS))?;
        }
        let &(event, known) = table.need("event")?.choose("event", EVENTS, |(name, _)| name)?;
        table.allow(keys(known).chain(OWN_KEYS))?;

        let fields = self.event_fields(&table, known)?;
        let ticks = match (table.get("ticks"), table.get("tick")) {
            (Some(_), Some(tick)) => return Err(tick.key_error("give `tick` or `ticks`, not both")),
            (Some(ticks), None) => span(ticks)?,
            (None, Some(tick)) => tick.whole(0..=MAX_TICKS).map(|tick| tick..=tick)?,
            (None, None) => WHOLE_RUN,
        };
        let max = table.optional("max", |max| max.whole(0..=u64::MAX))?;
        let min = table.optional("min", |min| min.whole(0..=max.unwrap_or(u64::MAX)))?;
        let min = min.unwrap_or(if max.is_some() { 0 } else { 1 });
        Ok(Expectation { place: field.place(), event, fields, ticks, min, max })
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
            FieldType::Entity => json!(self.entity(value, u64::MAX)?),
            FieldType::Brain => json!(self.brain_name(value)?),
            FieldType::OneOf(known) => json!(value.choose("value", known(), |word| word)?),
        })
    }
}

fn span(field: Field) -> Result<RangeInclusive<u64>> {
    match field.array("[first, last]", |tick| tick.whole(0..=u64::MAX))? {
        [first, last] if first <= last => Ok(first..=last),
        _ => Err(field.must_be("[first, last] in that order")),
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.min, self.max) {
            (_, Some(0)) => write!(f, "no"),
            (min, None) => write!(f, "at least {min}"),
            (0, Some(max)) => write!(f, "at most {max}"),
            (min, Some(max)) if min == max => write!(f, "exactly {min}"),
            (min, Some(max)) => write!(f, "{min} to {max}"),
        }?;
        write!(f, " `{}`", self.event)?;
        for (index, (key, value)) in self.fields.iter().enumerate() {
            write!(f, "{} {key} = {value}", if index == 0 { " with" } else { "," })?;
        }
        if self.ticks != WHOLE_RUN {
            write!(f, " in ticks {} to {}", self.ticks.start(), self.ticks.end())?;
        }
        Ok(())
    }
}
