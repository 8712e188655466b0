//! Checks a scenario's expectations against its events and its entities, as the ticks go by.
//!
//! All of them are counted, at a cost that does not grow with their number times the run's length. Only a few get an
//! account of what came nearest, which takes a look at every event or tick.

mod event_account;
mod event_counts;
mod facts;
mod lead;
mod letter_case;
mod spans;
mod state_account;
mod state_counts;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::Result;
use mobwright::Host;
use mobwright::inspect::host_keys;
use serde_json::Value;
use tracing::subscriber::{NoSubscriber, with_default};

use crate::offspring::Offspring;
use crate::run::warnings::MOST_WARNINGS;
use crate::scenario::{
    Bounds, Condition, Expectation, Place, StateExpectation, Verb, unknown_name_message, written,
};
use crate::{Brains, Run, RunOptions, Scenario};
use event_account::EventAccount;
use event_counts::EventCounts;
use lead::{Account, Lead};
use letter_case::LetterCase;
use state_account::StateAccount;
use state_counts::StateCounts;

/// How many events or ticks a failure shows.
const SHOWN: usize = 3;

/// How many expectations a run gives an account of.
const ACCOUNTS: usize = 20;

/// Runs a scenario to its end, and returns the expectations that it did not meet.
pub fn judge(scenario: &Scenario, brains: &Brains, options: &RunOptions) -> Result<Vec<Failure>> {
    let play = |mut checker: Checker| -> Result<Vec<Failure>> {
        let mut run = Run::start(scenario, brains, options)?;
        while !run.is_finished() {
            if scenario.expectations.is_empty() && scenario.offspring.is_empty() {
                run.advance()?;
            } else {
                run.step()?.iter().for_each(|event| checker.observe(event));
            }
            checker.observe_state(run.host());
        }
        checker.observe(&run.end_event());
        checker.check_keys(&known_keys(scenario, &run))?;
        for (place, written, seen) in checker.letter_case.mismatches().into_iter().take(MOST_WARNINGS) {
            tracing::warn!(
                "{place}: nothing matches {written:?}, since letter case counts; the run has {seen:?}"
            );
        }
        Ok(checker.failures())
    };
    let failures = play(Checker::new(scenario))?;
    let first = || failures.iter().take(ACCOUNTS);
    if first().all(|failure| failure.has_account) {
        return Ok(failures);
    }
    // The same run again, now that it is known what to follow. Its warnings have been given.
    let checker = Checker::following(scenario, first().map(|failure| &failure.place));
    with_default(NoSubscriber::new(), || play(checker))
}

/// The keys of the host, those that a brain declares, and those that the scenario writes.
fn known_keys<'a>(scenario: &'a Scenario, run: &'a Run) -> BTreeSet<&'a str> {
    let spawned = scenario.groups.iter().flat_map(|group| &group.blackboard).map(|(key, _)| &**key);
    let set = scenario.script.iter().filter_map(|step| match &step.verb {
        Verb::Set { key, .. } => Some(&**key),
        _ => None,
    });
    host_keys().map(|(key, _)| key).chain(run.declared_keys()).chain(spawned).chain(set).collect()
}

/// Counts events and states against expectations, for a caller that drives its own [`Run`]. Its memory does not grow
/// with the run.
#[derive(Debug)]
pub struct Checker {
    on_events: Vec<Expectation>,
    on_state: Vec<StateExpectation>,
    events: EventCounts,
    states: StateCounts,
    offspring: Offspring,
    letter_case: LetterCase,
    /// By their place in the file.
    event_accounts: BTreeMap<usize, EventAccount>,
    state_accounts: BTreeMap<usize, StateAccount>,
    account_work: u64,
}

impl Checker {
    /// A checker of the scenario's expectations that has seen nothing. It gives an account of the first 20.
    pub fn new(scenario: &Scenario) -> Self {
        let on_state = scenario.state_expectations.iter().map(|it| &it.place);
        let mut places = Vec::from_iter(scenario.expectations.iter().map(|it| &it.place).chain(on_state));
        places.sort_by_key(|place| place.offset());
        Self::following(scenario, places.into_iter().take(ACCOUNTS))
    }

    fn following<'a>(scenario: &Scenario, places: impl Iterator<Item = &'a Place>) -> Self {
        let followed = BTreeSet::from_iter(places.map(Place::offset));
        let (on_events, on_state) = (scenario.expectations.clone(), scenario.state_expectations.clone());
        let events = on_events.iter().filter(|it| followed.contains(&it.place.offset()));
        let states = on_state.iter().filter(|it| followed.contains(&it.place.offset()));
        Self {
            event_accounts: events.map(|it| (it.place.offset(), EventAccount::new(it.clone()))).collect(),
            state_accounts: states.map(|it| (it.place.offset(), StateAccount::new(it.clone()))).collect(),
            events: EventCounts::new(&on_events),
            states: StateCounts::new(&on_state),
            offspring: Offspring::new(&scenario.offspring),
            letter_case: LetterCase::new(&on_events, &on_state),
            on_events,
            on_state,
            account_work: 0,
        }
    }

    /// Takes the next event of the run.
    pub fn observe(&mut self, event: &Value) {
        if let Some((alias, born)) = self.offspring.observe(event) {
            self.states.rename(&alias, born);
            self.state_accounts.values_mut().for_each(|account| account.rename(&alias, born));
        }
        let event = &*self.offspring.rename(event);
        let name = event["event"].as_str().unwrap_or_default();
        let tick = event["tick"].as_u64().unwrap_or_default();
        self.events.observe(name, tick, event);
        self.letter_case.observe_event(name, event);
        self.event_accounts.values_mut().for_each(|account| account.observe(name, tick, event));
        self.account_work += self.event_accounts.len() as u64;
    }

    /// Takes the host as a tick has left it. Call it once after each.
    pub fn observe_state(&mut self, host: &Host) {
        if let Some(tick) = host.now().checked_sub(1) {
            self.states.observe(tick, host, &mut self.letter_case);
            self.state_accounts.values_mut().for_each(|account| account.observe(tick, host));
            self.account_work += self.state_accounts.len() as u64;
        }
    }

    /// How many times it has compared or looked up anything.
    pub fn work(&self) -> u64 {
        self.events.work + self.states.work + self.account_work
    }

    /// Refuses a `key` and `value` that could never have matched. Only a run can tell, since a brain may write keys
    /// that it does not declare.
    fn check_keys(&self, known: &BTreeSet<&str>) -> Result<()> {
        for StateExpectation { who, conditions, .. } in &self.on_state {
            for (place, condition) in conditions {
                let Condition::Holds { key, value } = condition else { continue };
                let cause = match self.states.held(who, key) {
                    [] if !known.contains(&**key) => {
                        unknown_name_message("blackboard key", key, known.iter().copied())
                    }
                    all @ [.., last] if !all.iter().any(|&held| value.is_comparable_with(held)) => {
                        format!("`{key}` is of type {}, so it is never {}", last.name(), written(value))
                    }
                    _ => continue,
                };
                return Err(place.error(cause));
            }
        }
        Ok(())
    }

    /// The expectations that the run so far does not meet, in file order.
    pub fn failures(self) -> Vec<Failure> {
        let on_events = self.on_events.iter().zip(self.events.counts());
        let on_state = self.on_state.iter().zip(self.states.counts());
        let mut all: Vec<_> =
            on_events
                .filter_map(|(it, count)| Failure::of(it, &it.place, it.bounds, count, &self.event_accounts))
                .chain(on_state.filter_map(|(it, count)| {
                    Failure::of(it, &it.place, it.bounds, count, &self.state_accounts)
                }))
                .collect();
        all.sort_by_key(|failure| failure.place.offset());
        for lead in all.iter_mut().filter_map(|failure| failure.lead.as_mut()) {
            lead.mobs.retain(|name| !self.offspring.is_unborn(name));
        }
        all
    }
}

/// An expectation that was not met. It prints with its place in the file, and any account of what came nearest.
pub struct Failure {
    place: Place,
    text: String,
    has_account: bool,
    lead: Option<Lead>,
}

impl Failure {
    fn of(
        expectation: impl fmt::Display,
        place: &Place,
        bounds: Bounds,
        count: u64,
        accounts: &BTreeMap<usize, impl Account>,
    ) -> Option<Self> {
        (bounds.is_short(count) || bounds.is_over(count)).then(|| {
            let account = accounts.get(&place.offset());
            let (lead, account) = (account.and_then(Account::lead), account.map(ToString::to_string));
            let has_account = account.is_some();
            let text = format!("expected {expectation}; there were {count}{}", account.unwrap_or_default());
            Self { place: place.clone(), text, has_account, lead }
        })
    }

    pub(crate) fn lead(&self) -> Option<&Lead> {
        self.lead.as_ref()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.text)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
