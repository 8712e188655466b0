//! One instance of a brain or an add-on, and what it may still use in this tick.

use super::throttle::Throttle;
use crate::sandbox::{Batch, HostError, Instance};
use crate::store::{Page, Rows};
use crate::types::BrainStats;

/// The fuel that a call takes depends a little on what its instance has run before, which no save holds. That shows
/// only if the fuel runs out. So once a guest has used over half, it starts this many ticks on a new instance.
const FRESH_TICKS: u16 = 200;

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
    /// How many more ticks are to start on a new instance.
    fresh_ticks: u16,
    /// The most that the tick pays for the instance that it lacked as it began, until that is started.
    start_price: Option<i64>,
    /// Whether a mob has been blamed for running out of fuel in this tick.
    pub has_seen_a_loop: bool,
    /// Why it is asked nothing more in this tick.
    pub host_error: Option<HostError>,
    fuel_given: i64,
    pub retries_given: i64,
    pub budget: Budget,
    pub stats: BrainStats,
}

/// All that a guest takes from one tick to the next but its instance: its throttle, its fresh ticks, and the
/// fuel that it was given and had left.
pub(crate) type FuelState = (Throttle, u16, i64, i64);

impl Guest {
    pub fn fuel_state(&self) -> FuelState {
        (self.throttle.clone(), self.fresh_ticks, self.fuel_given, self.budget.fuel)
    }

    pub fn resume(&mut self, fuel_state: FuelState) {
        (self.throttle, self.fresh_ticks, self.fuel_given, self.budget.fuel) = fuel_state;
    }

    /// Starts a tick.
    pub fn renew(&mut self, budget: Budget) {
        (self.has_seen_a_loop, self.host_error) = (false, None);
        self.throttle.adjust(self.fuel_given, self.budget.fuel);
        if self.budget.fuel < self.fuel_given / 2 {
            self.fresh_ticks = FRESH_TICKS;
        }
        // A run that was never saved lacks an instance now too. Otherwise only a resumed one may, and must not pay.
        let is_planned = self.fresh_ticks > 0 || self.fuel_given == 0;
        if self.fresh_ticks > 0 {
            self.fresh_ticks -= 1;
            self.discard_instance();
        }
        self.start_price = self.instance.is_none().then_some(if is_planned { budget.fuel / 4 } else { 0 });
        (self.fuel_given, self.retries_given, self.budget) = (budget.fuel, budget.retries, budget);
    }

    /// The rows that an add-on runs for: none once its budget is spent, and otherwise those that the throttle lets in
    /// now, or would have in the ticks that they missed.
    #[inline]
    pub fn admitted(&self, rows: Rows, page: &Page) -> Rows {
        if !self.budget.allows_a_call() {
            return Rows::NONE;
        }
        self.throttle.admitted(rows, |row| page.minds[row].missed)
    }

    pub fn is_quarantined(&self) -> bool {
        self.retries_given == 0
    }

    /// Those whose turn it is to think. The rest are counted as deferred.
    pub fn admit(&mut self, rows: Rows) -> Rows {
        let admitted = self.throttle.admitted(rows, |_| 0);
        self.stats.deferred += (rows - admitted).len() as u64;
        admitted
    }

    #[inline]
    pub fn spend(&mut self, fuel: u64) {
        self.budget.fuel -= fuel as i64;
        self.stats.fuel += fuel;
    }

    /// Pays for the start of an instance. The one that a tick begins with is not the mobs' doing, so it leaves them
    /// most of the fuel, and the throttle goes by what it leaves.
    pub fn pay_for_start(&mut self, fuel: u64) {
        let Some(most) = self.start_price.take() else { return self.spend(fuel) };
        let paid = most.min(fuel as i64);
        self.stats.fuel += fuel;
        self.budget.fuel -= paid;
        self.fuel_given -= paid;
    }

    pub fn discard_instance(&mut self) {
        self.instance = None;
    }
}
