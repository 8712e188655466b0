//! One instance of a brain or an add-on, and what it may still use in this tick.

use super::throttle::Throttle;
use crate::sandbox::{Batch, Instance};
use crate::store::Rows;
use crate::types::BrainStats;

/// What is left of a share of a brain's allowance for this tick. A call that starts gets all its fuel,
/// so these can go below zero.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    pub fuel: i64,
    pub retries: i64,
    /// How many more mobs may be found to loop, each of which takes far longer than a tick of thought.
    pub loopers: i64,
    pub log_lines: u64,
}

impl Budget {
    #[inline]
    pub fn allows_a_call(&self) -> bool {
        self.fuel > 0 && self.retries > 0 && self.loopers > 0
    }
}

/// An instance of a brain, made when first needed, and what it may still use.
#[derive(Default)]
pub(crate) struct Guest {
    pub instance: Option<Instance>,
    pub batch: Batch,
    throttle: Throttle,
    /// Whether a mob has been blamed for running out of fuel in this tick.
    pub has_seen_a_loop: bool,
    fuel_given: i64,
    pub retries_given: i64,
    pub budget: Budget,
    pub stats: BrainStats,
}

/// All that a guest takes from one tick to the next but its instance: its throttle, and the fuel that it was
/// given and had left.
pub(crate) type FuelState = (Throttle, i64, i64);

impl Guest {
    pub fn fuel_state(&self) -> FuelState {
        (self.throttle.clone(), self.fuel_given, self.budget.fuel)
    }

    pub fn resume(&mut self, fuel_state: FuelState) {
        (self.throttle, self.fuel_given, self.budget.fuel) = fuel_state;
    }

    /// Starts a tick.
    pub fn renew(&mut self, budget: Budget) {
        self.has_seen_a_loop = false;
        self.throttle.adjust(self.fuel_given, self.budget.fuel);
        (self.fuel_given, self.retries_given, self.budget) = (budget.fuel, budget.retries, budget);
    }

    /// For an add-on, which has no say once its share is spent. A quarantined one is given none.
    pub fn admitted(&self, rows: Rows) -> Rows {
        if self.budget.allows_a_call() { self.throttle.admitted(rows) } else { Rows::NONE }
    }

    /// Those whose turn it is to think. The rest are counted as deferred.
    pub fn admit(&mut self, rows: Rows) -> Rows {
        let admitted = self.throttle.admitted(rows);
        self.stats.deferred += (rows - admitted).len() as u64;
        admitted
    }

    #[inline]
    pub fn spend(&mut self, fuel: u64) {
        self.budget.fuel -= fuel as i64;
        self.stats.fuel += fuel;
    }

    pub fn discard_instance(&mut self) {
        self.instance = None;
    }
}
