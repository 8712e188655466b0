//! Follows one expectation on events, to tell what came nearest if it is not met.

use std::fmt;

use serde_json::Value;

use super::SHOWN;
use super::lead::{Account, Lead};
use crate::scenario::Expectation;

/// How many entities of an `end` a failure shows, unless the expectation lists more.
const ENTITIES_SHOWN: usize = 20;

/// How far an event is from meeting an expectation. Fields rank in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    other_event: bool,
    other_fields: usize,
    ticks: u64,
}

#[derive(Debug)]
pub(super) struct EventAccount {
    expectation: Expectation,
    count: u64,
    /// The first matches past the maximum.
    excess: Vec<Value>,
    /// The nearest events that did not match, nearest first.
    near_misses: Vec<(Distance, Value)>,
}

impl EventAccount {
    pub(super) fn new(expectation: Expectation) -> Self {
        Self { expectation, count: 0, excess: Vec::new(), near_misses: Vec::new() }
    }

    pub(super) fn observe(&mut self, name: &str, tick: u64, event: &Value) {
        let Expectation { event: wanted, fields, ticks, bounds, .. } = &self.expectation;
        let other_event = name != *wanted;
        if !bounds.is_short(self.count) && (other_event || bounds.max.is_none()) {
            return;
        }
        // No other event is like an `end`.
        if other_event && [name, wanted].contains(&"end") {
            return;
        }
        let distance = Distance {
            other_event,
            other_fields: fields.iter().filter(|(key, value)| !same_value(value, &event[key])).count(),
            ticks: tick.abs_diff(tick.clamp(*ticks.start(), *ticks.end())),
        };
        if distance == Distance::default() {
            self.count += 1;
            if bounds.is_over(self.count) && self.excess.len() < SHOWN {
                self.excess.push(self.to_show(event));
            }
        } else if bounds.is_short(self.count) {
            let rank = self.near_misses.partition_point(|(nearer, _)| *nearer <= distance);
            if rank < SHOWN {
                self.near_misses.insert(rank, (distance, self.to_show(event)));
                self.near_misses.truncate(SHOWN);
            }
        }
    }

    /// An event, with a long list of entities cut short.
    fn to_show(&self, event: &Value) -> Value {
        let listed = self.expectation.fields.iter().find(|(key, _)| key == "entities");
        let most = listed.and_then(|(_, list)| list.as_array()).map_or(0, Vec::len).max(ENTITIES_SHOWN);
        let cut = |(key, value): (&String, &Value)| match value {
            Value::Array(all) if all.len() > most => {
                let rest = format!("and {} more", all.len() - most);
                (key.clone(), all[..most].iter().cloned().chain([rest.into()]).collect())
            }
            _ => (key.clone(), value.clone()),
        };
        event.as_object().into_iter().flatten().map(cut).collect()
    }
}

impl Account for EventAccount {
    /// The first event too many, or else the last tick on which the missing one would have counted.
    fn lead(&self) -> Option<Lead> {
        let Expectation { event, fields, ticks, .. } = &self.expectation;
        (*event != "end").then(|| match self.excess.first() {
            Some(event) => Lead::of_fields(|key| event.get(key), event["tick"].as_u64().unwrap_or_default()),
            None => {
                Lead::of_fields(|key| fields.iter().find(|(own, _)| own == key).map(|it| &it.1), *ticks.end())
            }
        })
    }
}

impl fmt::Display for EventAccount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { expectation, count, excess, near_misses } = self;
        let nearest = near_misses.iter().map(|(_, event)| event).collect();
        let (heading, events): (_, Vec<_>) = match &near_misses[..] {
            _ if expectation.bounds.is_over(*count) => ("the first ones too many:", excess.iter().collect()),
            [] => ("nothing else happened", nearest),
            _ if expectation.event == "end" => ("the run ended with:", nearest),
            _ => ("the nearest events:", nearest),
        };
        write!(f, "\n  {heading}")?;
        events.iter().try_for_each(|event| write!(f, "\n    {event}"))
    }
}

/// Equality in which 17 equals 17.0, and a table in `a` may leave keys out.
pub(super) fn same_value(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_value(a, b))
        }
        (Value::Object(a), _) => a.iter().all(|(key, a)| same_value(a, &b[key])),
        _ => a == b,
    }
}
