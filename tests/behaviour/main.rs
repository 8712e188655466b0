//! What mobs do, through real components.

mod actions;
mod bodies;
mod gate;
mod interrupts;
mod monsters;
mod navigation;
mod senses;
mod tree;
mod zombie;

use mobwright::{DVec3, Value};
use mobwright_tests::Play;

/// A scenario on a flat 32 x 32 world: the mob `m` at (4.5, 1, 4.5) with this brain and blackboard, and
/// then `rest`, which may add `[[spawn]]` and `[[world.fill]]` tables.
fn solo(brain: &str, blackboard: &str, rest: &str) -> String {
    format!(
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
    )
}

fn puppet(blackboard: &str, rest: &str) -> Play {
    Play::start(&solo("puppet", blackboard, rest))
}

/// A `[[spawn]]` table for an entity with no brain.
fn bystander(name: &str, kind: &str, x: f64, z: f64) -> String {
    format!("[[spawn]]\nname = '{name}'\nkind = '{kind}'\nat = [{x}, 1, {z}]\nhealth = 500\n")
}

/// A `[[world.fill]]` table.
fn fill(from: [i32; 3], to: [i32; 3], block: &str) -> String {
    format!("[[world.fill]]\nfrom = {from:?}\nto = {to:?}\nblock = '{block}'\n")
}

/// Steering a play from a test, between its ticks.
trait Direct {
    fn order(
        &mut self,
        who: &str,
        command: impl FnOnce(mobwright::EntityId) -> mobwright::Command,
    ) -> &mut Self;

    fn set(&mut self, key: &str, value: Value) -> &mut Self {
        self.order("m", |who| mobwright::Command::Set { who, key: key.to_owned(), value })
    }

    fn teleport(&mut self, name: &str, x: f64, z: f64) -> &mut Self {
        self.order(name, |who| mobwright::Command::Teleport { who, to: DVec3::new(x, 1.0, z) })
    }

    fn hurt(&mut self, amount: f64) -> &mut Self {
        self.order("m", |who| mobwright::Command::Damage { who, amount, by: None })
    }

    fn get(&self, key: &str) -> Option<Value>;

    /// The starts of `m`'s actions, as "tick name".
    fn starts(&self) -> Vec<String>;

    /// The goals of `m`, as "tick name trigger".
    fn goals(&self) -> Vec<String>;
}

impl Direct for Play {
    fn order(
        &mut self,
        who: &str,
        command: impl FnOnce(mobwright::EntityId) -> mobwright::Command,
    ) -> &mut Self {
        let command = command(self.mob(who).id());
        self.run.host_mut().apply(command).unwrap();
        self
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

fn summarise(play: &Play, event: &str, fields: &[&str]) -> Vec<String> {
    let line = |event: &&serde_json::Value| {
        let words: Vec<&str> = fields.iter().filter_map(|field| event[field].as_str()).collect();
        format!("{} {}", event["tick"], words.join(" "))
    };
    play.matching(serde_json::json!({ "event": event, "mob": "m" })).iter().map(line).collect()
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

fn point(x: f64, y: f64, z: f64) -> Value {
    Value::Position(DVec3::new(x, y, z))
}

const YES: Value = Value::Bool(true);
const NO: Value = Value::Bool(false);
