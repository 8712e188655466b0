//! Checks a scenario's expectations against its events and its entities, as the ticks go by.

mod events;
mod states;

use std::collections::BTreeSet;
use std::fmt;

use anyhow::Result;
use mobwright::Host;
use serde_json::Value;

use crate::scenario::{HOST_KEYS, Place, Verb};
use crate::{Brains, Run, RunOptions, Scenario};
use events::EventTally;
use states::StateTally;

/// How many events or ticks a failure shows.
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
        checker.observe_state(run.host());
    }
    checker.observe(&run.end_event());
    if !checker.states.is_empty() {
        let known = known_keys(scenario, &run);
        checker.states.iter().try_for_each(|tally| tally.check_key(&known))?;
    }
    Ok(checker.failures())
}

/// The keys of the host, those that a brain declares, and those that the scenario writes.
fn known_keys<'a>(scenario: &'a Scenario, run: &'a Run) -> BTreeSet<&'a str> {
    let spawned = scenario.groups.iter().flat_map(|group| &group.blackboard).map(|(key, _)| &**key);
    let set = scenario.script.iter().filter_map(|step| match &step.verb {
        Verb::Set { key, .. } => Some(&**key),
        _ => None,
    });
    HOST_KEYS.iter().map(|&(key, _)| key).chain(run.declared_keys()).chain(spawned).chain(set).collect()
}

/// Counts events and states against expectations, for a caller that drives its own [`Run`]. Its memory does not grow
/// with the run.
#[derive(Debug)]
pub struct Checker {
    events: Vec<EventTally>,
    states: Vec<StateTally>,
}

impl Checker {
    /// A checker of the scenario's expectations that has seen nothing.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            events: scenario.expectations.iter().cloned().map(EventTally::new).collect(),
            states: scenario.state_expectations.iter().cloned().map(StateTally::new).collect(),
        }
    }

    /// Takes the next event of the run.
    pub fn observe(&mut self, event: &Value) {
        let name = event["event"].as_str().unwrap_or_default();
        let tick = event["tick"].as_u64().unwrap_or_default();
        self.events.iter_mut().for_each(|tally| tally.observe(name, tick, event));
    }

    /// Takes the host as a tick has left it. Call it once after each.
    pub fn observe_state(&mut self, host: &Host) {
        if let Some(tick) = host.now().checked_sub(1) {
            self.states.iter_mut().for_each(|tally| tally.observe(tick, host));
        }
    }

    /// The expectations that the run so far does not meet, in file order.
    pub fn failures(self) -> Vec<Failure> {
        let on_state = self.states.iter().filter_map(StateTally::failure);
        let mut all: Vec<_> = self.events.iter().filter_map(EventTally::failure).chain(on_state).collect();
        all.sort_by_key(|failure| failure.place.offset());
        all
    }
}

/// An expectation that was not met. It prints with its place in the file and what came nearest.
pub struct Failure {
    place: Place,
    account: String,
}

impl Failure {
    fn new(place: &Place, account: impl fmt::Display) -> Self {
        Self { place: place.clone(), account: account.to_string() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.account)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
