//! Times ticks and reports against targets.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use mobwright::{Event, Host};

pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Measurements, in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    /// Times one tick with the draining of its events, and returns them.
    pub fn tick(&mut self, host: &mut Host) -> Vec<Event> {
        self.time(|| {
            host.tick();
            host.drain_events().collect()
        })
    }

    pub fn push(&mut self, milliseconds: f64) {
        self.0.push(milliseconds);
    }

    pub fn percentile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[((sorted.len() - 1) as f64 * share).round() as usize]
    }

    pub fn median(&self) -> f64 {
        self.percentile(0.5)
    }

    pub fn worst(&self) -> f64 {
        self.percentile(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}

pub fn report_target(what: &str, measured: f64, limit: f64, unit: &str) {
    let verdict = if measured < limit { "met" } else { "MISSED" };
    println!("{what}: {measured:.2}{unit} (target under {limit}{unit}: {verdict})");
}
