//! The actions, sensors and facts that a particular game adds. Its own manual names them.
//!
//! ```
//! use mobwright_sdk::game;
//! use mobwright_sdk::prelude::*;
//!
//! const RAINING: Fact<bool> = game::fact("raining");
//! const SCENT: Key<DVec3> = Key::new("scent");
//!
//! fn brain() -> Brain {
//!     let howl = game::action("howl").with("volume", 3.0).cooldown(100);
//!     Brain::new("wolf")
//!         .sensor(game::sensor("smell", SCENT).with("of", "sheep").every(20))
//!         .tree(selector([provided(Test::is_true(RAINING), howl), action(MoveTo::new().to("scent"))]))
//! }
//! ```
//!
//! A game that lacks one of them refuses the brain when it loads it, and says which.

use crate::actions::{Action, Category, Proposal};
use crate::keys::{Fact, Key};
use crate::properties::{With, item};
use crate::sensors::Sensor;
use crate::tree::Node;
use crate::{Brain, Goal, Param, Stored, Value};

/// One of the game's facts: the mob's own value of it, or else the world's.
///
/// Name it in a callback's [`reads`](crate::IntoCallback::reads), a tree's test or [`Brain::needs`].
pub const fn fact<T: Stored>(name: &'static str) -> Fact<T> {
    Fact::prefixed("@game.", name)
}

impl<G: Goal> Brain<G> {
    /// Declares one of the game's facts that is read without being sent ahead.
    pub fn needs<T: Stored>(mut self, fact: Fact<T>) -> Self {
        self.program.declare(fact.erased());
        self
    }
}

fn argument(name: &str) -> String {
    format!("with.{name}")
}

/// Keeps in `key` what the game's sensor of this name answers. The answer comes a tick after the question.
pub fn sensor<T: Stored>(name: &str, key: Key<T>) -> GameSensor {
    let sensor = Sensor::writing("game", key);
    GameSensor(Sensor { item: sensor.item.with("verb", name), ..sensor })
}

/// One of the game's sensors.
#[derive(Clone)]
#[must_use]
pub struct GameSensor(Sensor);

impl GameSensor {
    /// Passes the game an argument.
    pub fn with(self, name: &str, value: impl Into<Value>) -> Self {
        Self(Sensor { item: self.0.item.with(&argument(name), value), ..self.0 })
    }

    /// Ticks between questions. Default 10.
    pub fn every(self, ticks: u32) -> Self {
        Self(self.0.every(ticks))
    }
}

impl From<GameSensor> for Sensor {
    fn from(sensor: GameSensor) -> Self {
        sensor.0
    }
}

/// The game's action of this name, which runs until the game says that it has ended. Priority 10.
pub const fn action(name: &'static str) -> GameAction {
    let proposal = Proposal::new(name);
    GameAction { verb: name, proposal, properties: Vec::new() }
}

/// One of the game's actions.
#[derive(Clone, Debug)]
#[must_use]
pub struct GameAction {
    verb: &'static str,
    proposal: Proposal,
    properties: Vec<(String, Value)>,
}

impl GameAction {
    /// What events call it. Uses of one verb that differ need different names.
    pub const fn named(mut self, name: &'static str) -> Self {
        self.proposal = self.proposal.renamed(name);
        self
    }

    /// Its priority, up to 1,000,000.
    pub const fn priority(mut self, priority: u32) -> Self {
        self.proposal.priority = Some(priority);
        self
    }

    /// What it gives way to.
    pub const fn category(mut self, category: Category) -> Self {
        self.proposal.category = Some(category);
        self
    }

    /// Ticks before it can start again after a failure. Default 10.
    pub fn rest(self, ticks: u32) -> Self {
        self.property("rest".to_owned(), ticks)
    }

    /// A [cue](crate::Mob::cue) that it gives each time that it starts.
    pub fn cue(self, name: &'static str) -> Self {
        self.property("cue".to_owned(), name)
    }

    /// Ticks before it can start again after a success. Default 0.
    pub fn cooldown(self, ticks: u32) -> Self {
        self.property("cooldown".to_owned(), ticks)
    }

    /// The same, from a parameter.
    pub fn cooldown_from(self, ticks: Param<u32>) -> Self {
        self.property("cooldown".to_owned(), ticks.reference())
    }

    /// Passes the game an argument that never changes.
    pub fn with(self, name: &str, value: impl Into<Value>) -> Self {
        self.property(argument(name), value)
    }

    /// Passes the game what a declared key, a fact or a parameter holds at each step, and nothing while that is absent.
    pub fn with_from<T: Stored>(self, name: &str, what: impl Into<Fact<T>>) -> Self {
        self.property(format!("from.{name}"), what.into().erased().full_name())
    }

    /// Asks for this action, from a custom node that `proposes` it.
    pub const fn propose(&self) -> Proposal {
        self.proposal
    }

    fn property(mut self, key: String, value: impl Into<Value>) -> Self {
        self.properties.retain(|(known, _)| *known != key);
        self.properties.push((key, value.into()));
        self
    }
}

impl<G> From<GameAction> for Action<G> {
    fn from(GameAction { verb, proposal, properties }: GameAction) -> Self {
        let described = item("action", proposal.action)
            .with("type", "game")
            .with("verb", verb)
            .with_each("priority", proposal.priority)
            .with_each("category", proposal.category);
        let item = properties.into_iter().fold(described, |item, (key, value)| item.with(&key, value));
        Self { name: proposal.action, item, script: None }
    }
}

impl<G> From<GameAction> for Node<G> {
    fn from(action: GameAction) -> Self {
        crate::tree::action(action)
    }
}
