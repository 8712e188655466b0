//! One mob on a flat world, steered by a test between ticks.

use mobwright::{Command, DVec3, Value};
use mobwright_tests::Play;
use serde_json::json;

/// `m` is at (4.5, 1, 4.5) with the keys in `own`. `rest` may add tables.
pub fn stage(brain: &str, own: &str, rest: &str) -> Play {
    let kind = if brain == "scribe" { "playermob" } else { brain };
    let mob = format!("[[spawn]]\nname = 'm'\nkind = '{kind}'\nbrain = '{brain}'\nat = [4.5, 1, 4.5]\n{own}");
    Play::start(&format!("ticks = 7000\nworld.size = [48, 8, 32]\n{rest}\n{mob}"))
}

pub fn fill(from: [i32; 3], to: [i32; 3], block: &str) -> String {
    format!("[[world.fill]]\nfrom = {from:?}\nto = {to:?}\nblock = '{block}'\n")
}

pub fn extra(name: &str, kind: &str, x: f64, z: f64) -> String {
    format!("[[spawn]]\nname = '{name}'\nkind = '{kind}'\nat = [{x}, 1, {z}]\nhealth = 500\n")
}

pub fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

pub fn point(x: f64, y: f64, z: f64) -> Value {
    Value::Position(DVec3::new(x, y, z))
}

pub trait Stage {
    fn set_on(&mut self, who: &str, key: &str, value: Value) -> &mut Self;

    fn set(&mut self, key: &str, value: Value) -> &mut Self {
        self.set_on("m", key, value)
    }

    fn switch(&mut self, key: &str, on: bool) -> &mut Self {
        self.set(key, Value::Bool(on))
    }

    /// What `m` is running, in alphabetical order.
    fn running(&self) -> Vec<&str>;

    fn count(&self, event: &str) -> usize;
}

impl Stage for Play {
    fn set_on(&mut self, who: &str, key: &str, value: Value) -> &mut Self {
        let who = self.mob(who).id();
        self.run.host_mut().apply(Command::Set { who, key: key.to_owned(), value }).unwrap();
        self
    }

    fn running(&self) -> Vec<&str> {
        let mut running: Vec<&str> = self.mob("m").actions().collect();
        running.sort_unstable();
        running
    }

    fn count(&self, event: &str) -> usize {
        self.matching(json!({ "event": event })).len()
    }
}
