//! What the end-to-end tests and benchmarks share: the built brains, and ways to play a scenario.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mobwright::{Brain, Engine, EngineConfig, EntityView, Host};
use mobwright_cli::{Brains, Run, RunOptions, Scenario, judge};
use serde_json::Value;

/// The folder that `make brains` fills.
pub fn brains_dir() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/brains");
    assert!(folder.join("zombie.wasm").exists(), "the brains are not built; run `make brains`");
    folder
}

/// Every built brain, compiled once for all the tests of one executable.
pub fn brains() -> &'static Brains {
    static BRAINS: LazyLock<Brains> = LazyLock::new(|| {
        Brains::new(Engine::new(&EngineConfig::default()).expect("an engine"), brains_dir())
    });
    &BRAINS
}

/// A built brain, by name.
pub fn brain(name: &str) -> Brain {
    brains().get(name).unwrap_or_else(|error| panic!("{error:#}"))
}

/// A built brain's bytes.
pub fn wasm(name: &str) -> Vec<u8> {
    std::fs::read(brains_dir().join(format!("{name}.wasm"))).expect("the brain is built")
}

/// Parses a scenario that a test has written.
pub fn scenario(text: &str) -> Scenario {
    Scenario::parse(text, Path::new("test.toml")).unwrap_or_else(|error| panic!("{error:#}"))
}

/// Asserts that a scenario has expectations, and meets them on three seeds.
#[track_caller]
pub fn check(text: &str) {
    let scenario = scenario(text);
    assert!(scenario.expectation_count() > 0, "the scenario expects nothing");
    for seed in 0..3 {
        let options = RunOptions { seed: Some(seed), ..RunOptions::default() };
        let failures = judge(&scenario, brains(), &options).unwrap_or_else(|error| panic!("{error:#}"));
        let report: Vec<String> = failures.iter().map(ToString::to_string).collect();
        assert!(report.is_empty(), "on seed {seed}:\n{}", report.join("\n"));
    }
}

/// A scenario under way, with its events so far.
pub struct Play {
    pub run: Run,
    pub events: Vec<Value>,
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

    pub fn host(&self) -> &Host {
        self.run.host()
    }

    /// A living entity, by name.
    #[track_caller]
    pub fn mob(&self, name: &str) -> EntityView<'_> {
        let host = self.host();
        host.find(name).and_then(|id| host.entity(id)).unwrap_or_else(|| panic!("`{name}` is not alive"))
    }

    /// The events that have all these fields.
    pub fn matching(&self, fields: Value) -> Vec<&Value> {
        let fields = fields.as_object().expect("fields are an object");
        self.events.iter().filter(|event| fields.iter().all(|(key, value)| event[key] == *value)).collect()
    }

    /// The ticks of the events that have all these fields.
    pub fn ticks(&self, fields: Value) -> Vec<u64> {
        self.matching(fields).iter().filter_map(|event| event["tick"].as_u64()).collect()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
struct Embedding;
