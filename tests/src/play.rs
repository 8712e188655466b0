//! Plays a scenario, and steers it between ticks.

use std::path::Path;

use mobwright::{Command, DVec3, EntityId, EntityView, Host, Value};
use mobwright_cli::{Run, RunOptions, Scenario, judge};
use serde_json::Value as Json;

use crate::brains;

/// Parses a scenario that a test has written.
pub fn scenario(text: &str) -> Scenario {
    Scenario::parse(text, Path::new("test.toml")).unwrap_or_else(|error| panic!("{error:#}"))
}

/// Asserts that a scenario has expectations, and meets them on three seeds.
#[track_caller]
pub fn check(text: &str) {
    check_seeds(&scenario(text), 3, "its world");
}

/// The same on so many seeds. A failure names `place`.
#[track_caller]
pub fn check_seeds(scenario: &Scenario, seeds: u64, place: &str) {
    assert!(scenario.expectation_count() > 0, "the scenario expects nothing");
    for seed in 0..seeds {
        let options = RunOptions { seed: Some(seed), ..RunOptions::default() };
        let failures = judge(scenario, brains(), &options).unwrap_or_else(|error| panic!("{error:#}"));
        let report: Vec<String> = failures.iter().map(ToString::to_string).collect();
        assert!(report.is_empty(), "on {place}, with seed {seed}:\n{}", report.join("\n"));
    }
}

/// A scenario under way, with its events so far.
pub struct Play {
    pub run: Run,
    pub events: Vec<Json>,
}

impl Play {
    /// Sets a scenario up, and runs no tick.
    pub fn start(text: &str) -> Self {
        Self::with(text, &RunOptions::default())
    }

    /// The same, with options.
    pub fn with(text: &str, options: &RunOptions) -> Self {
        let run = Run::start(&scenario(text), brains(), options).unwrap_or_else(|error| panic!("{error:#}"));
        Self { run, events: Vec::new() }
    }

    /// Plays a whole scenario.
    pub fn through(text: &str) -> Self {
        let mut play = Self::start(text);
        play.until(u64::MAX);
        play
    }

    /// Runs one tick, unless the scenario is over. Says whether it did.
    pub fn step(&mut self) -> bool {
        let goes_on = !self.run.is_finished();
        if goes_on {
            self.events.extend(self.run.step().unwrap_or_else(|error| panic!("{error:#}")));
        }
        goes_on
    }

    /// Runs until `tick` is the next, or the scenario is over.
    pub fn until(&mut self, tick: u64) -> &mut Self {
        while self.host().now() < tick && self.step() {}
        self
    }

    /// Records from a tick to the end, and returns the file.
    pub fn record(&mut self, from: u64) -> Vec<u8> {
        self.until(from).run.host_mut().start_recording();
        self.until(u64::MAX).run.host_mut().finish_recording().unwrap().to_bytes()
    }

    /// Plays to the end, and returns the lines of the event stream from a tick on. The last has the hash.
    pub fn stream(&mut self, from: u64) -> Vec<String> {
        self.until(u64::MAX);
        let events = self.events.iter().filter(|event| event["tick"].as_u64() >= Some(from));
        events.chain([&self.run.end_event()]).map(ToString::to_string).collect()
    }

    pub fn host(&self) -> &Host {
        self.run.host()
    }

    /// Gives a command about a living entity, which the host must take.
    #[track_caller]
    pub fn order(&mut self, name: &str, command: impl FnOnce(EntityId) -> Command) -> &mut Self {
        let command = command(self.mob(name).id());
        self.run.host_mut().apply(command).expect("the host takes the command");
        self
    }

    /// Writes a key of a mob's blackboard.
    #[track_caller]
    pub fn set_on(&mut self, name: &str, key: &str, value: Value) -> &mut Self {
        self.order(name, |who| Command::Set { who, key: key.to_owned(), value })
    }

    /// Moves an entity to a place on the floor of a flat world.
    #[track_caller]
    pub fn teleport(&mut self, name: &str, x: f64, z: f64) -> &mut Self {
        self.order(name, |who| Command::Teleport { who, to: DVec3::new(x, 1.0, z) })
    }

    /// A living entity, by name.
    #[track_caller]
    pub fn mob(&self, name: &str) -> EntityView<'_> {
        let host = self.host();
        host.find(name).and_then(|id| host.entity(id)).unwrap_or_else(|| panic!("`{name}` is not alive"))
    }

    /// The events that have all these fields.
    pub fn matching(&self, fields: Json) -> Vec<&Json> {
        let fields = fields.as_object().expect("fields are an object");
        self.events.iter().filter(|event| fields.iter().all(|(key, value)| event[key] == *value)).collect()
    }

    /// The ticks of the events that have all these fields.
    pub fn ticks(&self, fields: Json) -> Vec<u64> {
        self.matching(fields).iter().filter_map(|event| event["tick"].as_u64()).collect()
    }
}

/// Asserts that two of [`Play::stream`] are equal, and shows only where they part.
#[track_caller]
pub fn assert_same_stream(found: &[String], expected: &[String]) {
    for (line, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(found == expected, "line {line} is\n{found:.400}\nand not\n{expected:.400}");
    }
    assert_eq!(found.len(), expected.len());
}

/// Text, as a blackboard holds it.
pub fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

/// A position, as a blackboard holds it.
pub fn point(x: f64, y: f64, z: f64) -> Value {
    Value::Position(DVec3::new(x, y, z))
}
