//! Takes measurements and sums them up.

use std::fmt;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use mobwright::{Event, Host};

use crate::report::figure;

pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Measurements. Times are in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<f64>);

/// A median and its quartiles.
#[derive(Clone, Copy)]
pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    pub fn scaled(self, factor: f64) -> Self {
        Self { low: self.low * factor, median: self.median * factor, high: self.high * factor }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ({} to {})", figure(self.median), figure(self.low), figure(self.high))
    }
}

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

    pub fn push(&mut self, measurement: f64) {
        self.0.push(measurement);
    }

    /// Each measurement over the one that `other` took in the same round, which cancels the machine's drift.
    pub fn against(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own / other).collect())
    }

    /// Without the first `count` measurements.
    pub fn after(&self, count: usize) -> Self {
        Self(self.0.iter().skip(count).copied().collect())
    }

    pub fn percentile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[((sorted.len() - 1) as f64 * share).round() as usize]
    }

    pub fn median(&self) -> f64 {
        self.percentile(0.5)
    }

    pub fn spread(&self) -> Spread {
        Spread { low: self.percentile(0.25), median: self.median(), high: self.percentile(0.75) }
    }

    pub fn worst(&self) -> f64 {
        self.percentile(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}
