//! The world as a search sees it.

const COUNTERS: usize = 4;

/// Something that is true or false in a [`State`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch(u64);

impl Switch {
    /// Switch number `index`.
    ///
    /// # Panics
    /// If `index` is 64 or more.
    pub const fn new(index: usize) -> Self {
        assert!(index < u64::BITS as usize, "switches are numbered from 0 to 63");
        Self(1 << index)
    }

    /// Holds while it is on.
    pub const fn on(self) -> Condition {
        Condition { on: self.0, ..Condition::ALWAYS }
    }

    /// Holds while it is off.
    pub const fn off(self) -> Condition {
        Condition { off: self.0, ..Condition::ALWAYS }
    }
}

/// A whole number in a [`State`]. Only an operator's conditions keep it from going below 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter(usize);

impl Counter {
    /// Counter number `index`.
    ///
    /// # Panics
    /// If `index` is 4 or more.
    pub const fn new(index: usize) -> Self {
        assert!(index < COUNTERS, "counters are numbered from 0 to 3");
        Self(index)
    }

    /// Holds while it is `least` or more.
    pub const fn at_least(self, least: i32) -> Condition {
        let mut condition = Condition::ALWAYS;
        condition.least[self.0] = least;
        condition
    }

    /// Holds while it is `most` or less.
    pub const fn at_most(self, most: i32) -> Condition {
        let mut condition = Condition::ALWAYS;
        condition.most[self.0] = most;
        condition
    }
}

/// The value of every switch and counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct State {
    switches: u64,
    counters: [i32; COUNTERS],
}

impl State {
    /// With every switch off and every counter at 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// With a switch on or off.
    pub fn switch(self, switch: Switch, on: bool) -> Self {
        Self { switches: if on { self.switches | switch.0 } else { self.switches & !switch.0 }, ..self }
    }

    /// With a counter at `value`.
    pub fn counter(mut self, counter: Counter, value: i32) -> Self {
        self.counters[counter.0] = value;
        self
    }
}

/// A test of a [`State`]: a goal, or what an operator needs. Switches and counters make them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Condition {
    on: u64,
    off: u64,
    least: [i32; COUNTERS],
    most: [i32; COUNTERS],
}

impl Condition {
    /// Holds in every state.
    pub const ALWAYS: Self = Self { on: 0, off: 0, least: [i32::MIN; COUNTERS], most: [i32::MAX; COUNTERS] };

    /// Holds while both do.
    pub fn and(self, other: Self) -> Self {
        Self {
            on: self.on | other.on,
            off: self.off | other.off,
            least: std::array::from_fn(|index| self.least[index].max(other.least[index])),
            most: std::array::from_fn(|index| self.most[index].min(other.most[index])),
        }
    }

    /// Whether it holds in a state.
    #[inline]
    pub fn holds_in(&self, state: &State) -> bool {
        let in_range = |index: usize| (self.least[index]..=self.most[index]).contains(&state.counters[index]);
        (self.on & !state.switches) | (self.off & state.switches) == 0 && (0..COUNTERS).all(in_range)
    }
}

/// Something that a mob could do: when it can, what it changes and what it costs. `A` is the brain's own
/// account of the step, usually an enum, which comes back in the plan.
#[derive(Clone, Debug)]
#[must_use]
pub struct Operator<A> {
    pub(super) step: A,
    pub(super) cost: u32,
    pub(super) needs: Condition,
    sets: u64,
    clears: u64,
    adds: [i32; COUNTERS],
}

impl<A> Operator<A> {
    /// One that is always possible and changes nothing. The unit of cost is the brain's choice.
    pub fn new(step: A, cost: u32) -> Self {
        Self { step, cost, needs: Condition::ALWAYS, sets: 0, clears: 0, adds: [0; COUNTERS] }
    }

    /// It is possible only where this holds too.
    pub fn needs(self, condition: Condition) -> Self {
        Self { needs: self.needs.and(condition), ..self }
    }

    /// It turns a switch on.
    pub fn sets(self, switch: Switch) -> Self {
        Self { sets: self.sets | switch.0, ..self }
    }

    /// It turns a switch off.
    pub fn clears(self, switch: Switch) -> Self {
        Self { sets: self.sets & !switch.0, clears: self.clears | switch.0, ..self }
    }

    /// It adds to a counter, or with a negative amount takes from it.
    pub fn adds(mut self, counter: Counter, amount: i32) -> Self {
        self.adds[counter.0] = self.adds[counter.0].saturating_add(amount);
        self
    }

    /// None if a counter overflows.
    #[inline]
    pub(super) fn apply(&self, state: &State) -> Option<State> {
        let mut counters = state.counters;
        for (counter, &amount) in counters.iter_mut().zip(&self.adds) {
            *counter = counter.checked_add(amount)?;
        }
        Some(State { switches: state.switches & !self.clears | self.sets, counters })
    }
}
