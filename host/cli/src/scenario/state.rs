//! `[[expect]]` with `state`: what must, or must not, be so of an entity at the end of a tick.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use glam::DVec3;
use mobwright::inspect::host_keys;
use mobwright::{Value, ValueType};
use toml::de::DeValue;

use super::expect::{self, Bounds, COUNTING_KEYS};
use super::source::{Field, Place, Table};
use super::{Entry, Reader};

pub(super) const KEYS: [&str; 9] =
    ["state", "near", "within", "in_water", "on_ground", "goal", "action", "key", "value"];

/// A number of ticks, in a span, at whose end an entity is alive and meets some conditions.
#[derive(Clone, Debug)]
pub(crate) struct StateExpectation {
    pub(crate) place: Place,
    pub(crate) who: String,
    /// Each with the place of its value.
    pub(crate) conditions: Vec<(Place, Condition)>,
    pub(crate) ticks: RangeInclusive<u64>,
    pub(crate) bounds: Bounds,
}

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    Near { spot: Spot, within: f64 },
    InWater(bool),
    OnGround(bool),
    Goal(String),
    Action(String),
    Holds { key: String, value: Entry },
}

/// What a distance is measured from.
#[derive(Clone, Debug)]
pub(crate) enum Spot {
    Position(DVec3),
    Entity(String),
}

impl Reader<'_> {
    pub(super) fn state_expectation(
        &self,
        place: Place,
        table: &Table,
        who: Field,
    ) -> Result<StateExpectation> {
        let is_of_an_event = |key| !KEYS.contains(&key) && expect::event_keys().any(|other| other == key);
        if let Some(field) = table.fields.iter().find(|field| is_of_an_event(field.key)) {
            let (key, own) = (field.key, KEYS[1..].join(", "));
            return Err(field.key_error(format_args!("`{key}` goes with `event`; a `state` takes: {own}")));
        }
        table.allow(KEYS.into_iter().chain(COUNTING_KEYS))?;
        let who = self.entity_or_offspring(who)?;
        let mut conditions = Vec::new();
        for &field in &table.fields {
            let partner = |key| {
                table.get(key).ok_or_else(|| field.key_error(format_args!("`{}` needs `{key}`", field.key)))
            };
            let condition = match field.key {
                "near" => self.near(&who, field, partner("within")?)?,
                "in_water" => Condition::InWater(field.boolean()?),
                "on_ground" => Condition::OnGround(field.boolean()?),
                "goal" => Condition::Goal(field.text()?.to_owned()),
                "action" => Condition::Action(field.text()?.to_owned()),
                "key" => self.holds(field.text()?, partner("value")?)?,
                "within" | "value" => {
                    partner(if field.key == "within" { "near" } else { "key" })?;
                    continue;
                }
                _ => continue,
            };
            conditions.push((field.place(), condition));
        }
        let (ticks, bounds) = (expect::counted_ticks(table)?, Bounds::read(table)?);
        Ok(StateExpectation { place, who, conditions, ticks, bounds })
    }

    fn near(&self, who: &str, near: Field, within: Field) -> Result<Condition> {
        let spot = match near.value() {
            DeValue::String(name) if name == who => return Err(near.must_be("another entity than `state`")),
            DeValue::String(_) => Spot::Entity(self.entity_or_offspring(near)?),
            DeValue::Array(_) => Spot::Position(near.position()?),
            _ => return Err(near.must_be("[x, y, z] or an entity's name in quotes")),
        };
        match within.number()? {
            distance if distance >= 0.0 => Ok(Condition::Near { spot, within: distance }),
            _ => Err(within.must_be("0 or more")),
        }
    }

    fn holds(&self, key: &str, field: Field) -> Result<Condition> {
        let host_type = host_keys().find(|(name, _)| *name == key).map(|(_, holds)| holds);
        let entity = |name| self.entity(name, u64::MAX).map(Entry::Entity);
        let value = match field.value() {
            DeValue::String(_) if host_type == Some(ValueType::Entity) => entity(field)?,
            DeValue::Table(_) => entity(field.table_of(&["entity"])?.need("entity")?)?,
            // It may be a direction, so it need not be inside the world.
            DeValue::Array(_) => Entry::Value(Value::Position(field.position()?)),
            _ => Entry::Value(self.plain_value(field)?),
        };
        match host_type {
            Some(holds) if !value.is_comparable_with(holds) => {
                Err(field.must_be(format_args!("of type {}, as `{key}` is", holds.name())))
            }
            _ => Ok(Condition::Holds { key: key.to_owned(), value }),
        }
    }
}

impl Entry {
    /// Whether a value of that type could equal it.
    pub(crate) fn is_comparable_with(&self, other: ValueType) -> bool {
        let own = if let Self::Value(value) = self { value.holds() } else { ValueType::Entity };
        own == other || [own, other].iter().all(|it| matches!(it, ValueType::Integer | ValueType::Number))
    }
}

/// A value as a scenario would have it.
pub(crate) fn written(entry: &Entry) -> String {
    match entry {
        Entry::Entity(name) => format!("{{ entity = {name:?} }}"),
        Entry::Value(Value::Bool(flag)) => flag.to_string(),
        Entry::Value(Value::Integer(whole)) => whole.to_string(),
        Entry::Value(Value::Number(number)) => format!("{number:?}"),
        Entry::Value(Value::Text(text)) => match text.char_indices().nth(200) {
            Some((end, _)) => format!("{:?}...", &text[..end]),
            None => format!("{text:?}"),
        },
        Entry::Value(Value::Position(at)) => at.to_string(),
        Entry::Value(Value::Entity(_)) => "an entity that is gone".to_owned(),
        Entry::Value(Value::Bytes(bytes)) => format!("{} bytes", bytes.len()),
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Position(at) => write!(f, "{at}"),
            Self::Entity(name) => write!(f, "{name:?}"),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Near { spot, within } => write!(f, "near = {spot}, within = {within}"),
            Self::InWater(flag) => write!(f, "in_water = {flag}"),
            Self::OnGround(flag) => write!(f, "on_ground = {flag}"),
            Self::Goal(goal) => write!(f, "goal = {goal:?}"),
            Self::Action(action) => write!(f, "action = {action:?}"),
            Self::Holds { key, value } => write!(f, "{} = {}", key.escape_debug(), written(value)),
        }
    }
}

impl fmt::Display for StateExpectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { who, conditions, ticks, bounds, .. } = self;
        let noun = if bounds.max.unwrap_or(bounds.min) == 1 { "tick" } else { "ticks" };
        write!(f, "{bounds} {noun} of {who:?}")?;
        if conditions.is_empty() {
            write!(f, " alive")?;
        }
        for (index, (_, condition)) in conditions.iter().enumerate() {
            write!(f, "{} {condition}", if index == 0 { " with" } else { "," })?;
        }
        expect::write_ticks(f, ticks)
    }
}
