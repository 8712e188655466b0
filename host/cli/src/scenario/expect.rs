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
pub(super) enum Holds {
    Text,
    Number,
    Flag,
    Position,
    Entity,
    Brain,
    /// A list of tables with some of these fields.
    Each(&'static [(&'static str, Holds)]),
    OneOf(fn() -> &'static [&'static str]),
}

const MOB: (&str, Holds) = ("mob", Holds::Entity);
const BRAIN: (&str, Holds) = ("brain", Holds::Brain);
const GOAL: (&str, Holds) = ("goal", Holds::Text);
const ACTION: (&str, Holds) = ("action", Holds::Text);
const REASON: (&str, Holds) = ("reason", Holds::OneOf(words::<Reason>));
const MESSAGE: (&str, Holds) = ("message", Holds::Text);
const HEALTH: (&str, Holds) = ("health", Holds::Number);
const URGENCY: (&str, Holds) = ("urgency", Holds::OneOf(words::<Urgency>));
const TRIGGER: (&str, Holds) = ("trigger", Holds::OneOf(words::<Trigger>));
const SURVIVOR: &[(&str, Holds)] =
    &[("name", Holds::Entity), ("kind", Holds::Text), ("at", Holds::Position), HEALTH, GOAL];

pub(super) const EVENTS: &[(&str, &[(&str, Holds)])] = &[
    ("goal", &[MOB, GOAL, ("score", Holds::Number), URGENCY, ("reason", Holds::Text), TRIGGER]),
    ("action_start", &[MOB, ACTION]),
    ("action_stop", &[MOB, ACTION, ("status", Holds::OneOf(words::<Status>)), REASON]),
    ("feedback", &[MOB, GOAL, REASON]),
    ("activity", &[MOB, ("activity", Holds::Text)]),
    ("damage", &[MOB, ("by", Holds::Entity), ("amount", Holds::Number), ("cause", Holds::Text), HEALTH]),
    ("heal", &[MOB, HEALTH]),
    ("death", &[MOB, HEALTH]),
    ("door", &[MOB, ("at", Holds::Position), ("open", Holds::Flag)]),
    ("pickup", &[MOB, ("item", Holds::Text), ("count", Holds::Number)]),
    ("drop", &[MOB, ("item", Holds::Text), ("count", Holds::Number)]),
    ("claim", &[MOB, ("at", Holds::Position), ("won", Holds::Flag)]),
    ("fault", &[MOB, BRAIN, ("kind", Holds::OneOf(words::<FaultKind>)), MESSAGE]),
    ("quarantine", &[BRAIN]),
    ("attach", &[BRAIN, ("mobs", Holds::Number)]),
    ("detach", &[BRAIN, ("mobs", Holds::Number)]),
    ("swap", &[BRAIN, ("mobs", Holds::Number)]),
    ("swap_refused", &[BRAIN, MESSAGE]),
    ("end", &[("hash", Holds::Text), ("entities", Holds::Each(SURVIVOR))]),
];

/// The names that an enum has in events. serde lists them when it is asked for one that is not there.
fn words<T: DeserializeOwned>() -> &'static [&'static str] {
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

pub(super) fn keys(fields: &[(&'static str, Holds)]) -> impl Iterator<Item = &'static str> + Clone {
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

    fn event_fields(&self, table: &Table, known: &[(&str, Holds)]) -> Result<Vec<(String, Value)>> {
        let given = known.iter().filter_map(|(key, holds)| Some((*key, table.get(key)?, holds)));
        given
            .map(|(key, value, holds)| Ok((key.to_owned(), self.event_field(table, value, holds)?)))
            .collect()
    }

    fn event_field(&self, table: &Table, value: Field, holds: &Holds) -> Result<Value> {
        Ok(match holds {
            Holds::Each(known) => Value::Array(table.list(value.key, |entry| {
                let entry = entry.table_of(&keys(known).collect::<Vec<_>>())?;
                Ok(self.event_fields(&entry, known)?.into_iter().collect())
            })?),
            Holds::Text => json!(value.text()?),
            Holds::Number => json!(value.number()?),
            Holds::Flag => json!(value.boolean()?),
            Holds::Position => json!(value.position()?.to_array()),
            Holds::Entity => json!(self.entity(value, u64::MAX)?),
            Holds::Brain => json!(self.brain_name(value)?),
            Holds::OneOf(known) => json!(value.choose("value", known(), |word| word)?),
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
