//! What mobs do, through real components.

mod actions;
mod bodies;
mod common_sense;
mod footing;
mod gate;
mod interrupts;
mod locomotion;
mod monsters;
mod navigation;
mod pages;
mod rules;
mod senses;
mod tree;
mod zombie;

use mobwright::{DVec3, Value};
use mobwright_tests::tables::{bystander, bystander_at, door, fill};
use mobwright_tests::{Play, point, text};

/// Starts a scenario on a flat 32 x 32 world: the mob `m` at (4.5, 1, 4.5) with this brain and blackboard.
/// `rest` may add `[[spawn]]` and `[[world.fill]]` tables.
fn solo(brain: &str, blackboard: &str, rest: &str) -> Play {
    Play::start(&format!(
        r#"
        ticks = 1000
        world.size = [32, 8, 32]
        {rest}
        [[spawn]]
        name = "m"
        kind = "zombie"
        brain = "{brain}"
        at = [4.5, 1, 4.5]
        blackboard = {{ {blackboard} }}
        "#
    ))
}

/// The puppet plans and proposes whatever its blackboard says.
fn puppet(blackboard: &str, rest: &str) -> Play {
    solo("puppet", blackboard, rest)
}

/// The scout has the sensors, imports and ways of moving that the puppet lacks.
fn scout(blackboard: &str, rest: &str) -> Play {
    solo("scout", blackboard, rest)
}

/// Steering and reading the mob `m`, between ticks.
trait MobUnderTest {
    fn set(&mut self, key: &str, value: Value) -> &mut Self;

    fn hurt(&mut self, amount: f64) -> &mut Self;

    fn get(&self, key: &str) -> Option<Value>;

    /// The starts of `m`'s actions, as "tick name".
    fn starts(&self) -> Vec<String>;

    /// The goals of `m`, as "tick name trigger".
    fn goals(&self) -> Vec<String>;
}

impl MobUnderTest for Play {
    fn set(&mut self, key: &str, value: Value) -> &mut Self {
        self.set_on("m", key, value)
    }

    fn hurt(&mut self, amount: f64) -> &mut Self {
        self.order("m", |who| mobwright::Command::Damage { who, amount, by: None })
    }

    fn get(&self, key: &str) -> Option<Value> {
        self.mob("m").get(key)
    }

    fn starts(&self) -> Vec<String> {
        summarise(self, "action_start", &["action"])
    }

    fn goals(&self) -> Vec<String> {
        summarise(self, "goal", &["goal", "trigger"])
    }
}

/// Each such event of `m`, as its tick and these fields.
fn summarise(play: &Play, event: &str, fields: &[&str]) -> Vec<String> {
    let line = |event: &&serde_json::Value| {
        let words: Vec<&str> = fields.iter().filter_map(|field| event[field].as_str()).collect();
        format!("{} {}", event["tick"], words.join(" "))
    };
    play.matching(serde_json::json!({ "event": event, "mob": "m" })).iter().map(line).collect()
}

const YES: Value = Value::Bool(true);
const NO: Value = Value::Bool(false);
