//! Checks a scenario's expectations against its events, as they go by.

use std::fmt;

use anyhow::Result;
use serde_json::Value;

use crate::scenario::Expectation;
use crate::{Brains, Run, RunOptions, Scenario};

/// How many events a failure shows.
const SHOWN: usize = 3;

/// Runs a scenario to its end, and returns the expectations that it did not meet.
pub fn judge(scenario: &Scenario, brains: &Brains, options: &RunOptions) -> Result<Vec<Failure>> {
    let mut run = Run::start(scenario, brains, options)?;
    let mut checker = Checker::new(scenario);
    while !run.is_finished() {
        if scenario.expectations.is_empty() {
            run.advance()?;
        } else {
            run.step()?.iter().for_each(|event| checker.observe(event));
        }
    }
    checker.observe(&run.end_event());
    Ok(checker.failures())
}

/// Counts events against expectations, for a caller that drives its own [`Run`]. Its memory does not grow with the run.
#[derive(Debug)]
pub struct Checker {
    tallies: Vec<Tally>,
}

impl Checker {
    /// A checker of the scenario's expectations that has seen no events.
    pub fn new(scenario: &Scenario) -> Self {
        let tally =
            |expectation| Tally { expectation, count: 0, excess: Vec::new(), near_misses: Vec::new() };
        Self { tallies: scenario.expectations.iter().cloned().map(tally).collect() }
    }

    /// Takes the next event of the run.
    pub fn observe(&mut self, event: &Value) {
        let name = event["event"].as_str().unwrap_or_default();
        let tick = event["tick"].as_u64().unwrap_or_default();
        self.tallies.iter_mut().for_each(|tally| tally.observe(name, tick, event));
    }

    /// The expectations that the events so far do not meet, in file order.
    pub fn failures(self) -> Vec<Failure> {
        self.tallies.into_iter().filter(|tally| tally.is_short() || tally.is_over()).map(Failure).collect()
    }
}

/// How far an event is from meeting an expectation. Fields rank in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    other_event: bool,
    other_fields: usize,
    ticks: u64,
}

#[derive(Debug)]
struct Tally {
    expectation: Expectation,
    count: u64,
    /// The first matches past the maximum.
    excess: Vec<Value>,
    /// The nearest events that did not match, nearest first.
    near_misses: Vec<(Distance, Value)>,
}

impl Tally {
    fn is_short(&self) -> bool {
        self.count < self.expectation.min
    }

    fn is_over(&self) -> bool {
        self.expectation.max.is_some_and(|max| self.count > max)
    }

    fn observe(&mut self, name: &str, tick: u64, event: &Value) {
        let Expectation { event: wanted, fields, ticks, max, .. } = &self.expectation;
        let other_event = name != *wanted;
        if !self.is_short() && (other_event || max.is_none()) {
            return;
        }
        let distance = Distance {
            other_event,
            other_fields: fields.iter().filter(|(key, value)| !same_value(value, &event[key])).count(),
            ticks: tick.abs_diff(tick.clamp(*ticks.start(), *ticks.end())),
        };
        if distance == Distance::default() {
            self.count += 1;
            if self.is_over() && self.excess.len() < SHOWN {
                self.excess.push(event.clone());
            }
        } else if self.is_short() && name != "end" {
            let rank = self.near_misses.partition_point(|(nearer, _)| *nearer <= distance);
            if rank < SHOWN {
                self.near_misses.insert(rank, (distance, event.clone()));
                self.near_misses.truncate(SHOWN);
            }
        }
    }
}

/// Equality in which 17 equals 17.0, and a table in `a` may leave keys out.
fn same_value(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_value(a, b))
        }
        (Value::Object(a), _) => a.iter().all(|(key, a)| same_value(a, &b[key])),
        _ => a == b,
    }
}

/// An expectation that was not met. It prints with its place in the file and the nearest events that did happen.
pub struct Failure(Tally);

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Tally { expectation, count, excess, near_misses } = &self.0;
        write!(f, "{}: expected {expectation}; there were {count}", expectation.place)?;
        let (heading, events): (_, Vec<_>) = match &near_misses[..] {
            _ if self.0.is_over() => ("the first ones too many:", excess.iter().collect()),
            [] => ("nothing else happened", Vec::new()),
            _ => ("the nearest events:", near_misses.iter().map(|(_, event)| event).collect()),
        };
        write!(f, "\n  {heading}")?;
        events.iter().try_for_each(|event| write!(f, "\n    {event}"))
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
