//! One mob on a flat world, steered by a test between ticks.

use mobwright::Value;
use mobwright_tests::Play;
pub use mobwright_tests::tables::{bystander, fill};
pub use mobwright_tests::{point, text};
use serde_json::json;

/// `m` is at (4.5, 1, 4.5) with the keys in `own`. `rest` may add tables.
pub fn stage(brain: &str, own: &str, rest: &str) -> Play {
    let kind = if brain == "scribe" { "playermob" } else { brain };
    let mob = format!("[[spawn]]\nname = 'm'\nkind = '{kind}'\nbrain = '{brain}'\nat = [4.5, 1, 4.5]\n{own}");
    Play::start(&format!("ticks = 7000\nworld.size = [48, 8, 32]\n{rest}\n{mob}"))
}

/// Steering and reading the mob `m`, between ticks.
pub trait MobUnderTest {
    fn set(&mut self, key: &str, value: Value) -> &mut Self;

    fn switch(&mut self, key: &str, on: bool) -> &mut Self {
        self.set(key, Value::Bool(on))
    }

    /// What `m` is running, in alphabetical order.
    fn running(&self) -> Vec<&str>;

    /// How many such events there have been, of any mob.
    fn count(&self, event: &str) -> usize;
}

impl MobUnderTest for Play {
    fn set(&mut self, key: &str, value: Value) -> &mut Self {
        self.set_on("m", key, value)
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
