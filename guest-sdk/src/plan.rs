//! Goals, and the plans that a planner offers.

use std::borrow::Cow;

use glam::DVec3;

use crate::Entity;
use crate::properties::settings;

/// The enum of a brain's goals. Derive it.
pub trait Goal: Copy + 'static {
    /// Every goal, in order.
    const ALL: &'static [Self];

    /// Its place in [`Self::ALL`].
    fn index(self) -> usize;

    /// What events and saves call it.
    fn name(self) -> &'static str;

    /// Whether a newly found target is reason enough to plan again at once.
    fn is_passive(self) -> bool;
}

/// For a brain with no planner, such as a goal list.
impl Goal for () {
    const ALL: &'static [Self] = &[];

    fn index(self) -> usize {
        0
    }

    fn name(self) -> &'static str {
        "none"
    }

    fn is_passive(self) -> bool {
        false
    }
}

/// How pressing a plan is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Urgency {
    /// Something to do when there is nothing else.
    Low,
    /// The default.
    Normal,
    /// Pressing.
    High,
    /// A matter of life and death.
    Emergency,
}

/// A goal that the planner puts forward.
#[derive(Clone, Debug)]
#[must_use]
pub struct Plan<G> {
    pub(crate) goal: G,
    pub(crate) score: f64,
    pub(crate) urgency: Urgency,
    pub(crate) min_commit: u32,
    pub(crate) max_commit: u32,
    pub(crate) interruptible: bool,
    pub(crate) target: Option<Entity>,
    pub(crate) destination: Option<DVec3>,
    pub(crate) reason: Cow<'static, str>,
}

impl<G: Goal> Plan<G> {
    /// A plan of normal urgency that holds for at least 20 ticks and at most 200.
    pub fn new(goal: G, score: f64) -> Self {
        Self {
            goal,
            score,
            urgency: Urgency::Normal,
            min_commit: 20,
            max_commit: 200,
            interruptible: true,
            target: None,
            destination: None,
            reason: Cow::Borrowed(""),
        }
    }

    /// Whom the plan is about; kept as `goal_target`.
    pub fn target(self, target: impl Into<Entity>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Where the plan leads; kept as `goal_destination`.
    pub fn destination(self, destination: DVec3) -> Self {
        Self { destination: Some(destination), ..self }
    }

    /// How pressing it is.
    pub fn urgency(self, urgency: Urgency) -> Self {
        Self { urgency, ..self }
    }

    /// For `min` ticks only an emergency reopens the choice; after `max` it is always reopened.
    pub fn commit(self, min: u32, max: u32) -> Self {
        Self { min_commit: min, max_commit: max, ..self }
    }

    /// Skips routine planning, unless an action reports trouble.
    pub fn uninterruptible(self) -> Self {
        Self { interruptible: false, ..self }
    }

    /// Why, for events and for people.
    pub fn because(self, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { reason: reason.into(), ..self }
    }
}

/// What a planner returns. The host commits the best after penalties, and the earliest of equals.
/// With none, the mob has no goal and is asked again on the next tick.
#[derive(Clone, Debug)]
pub struct Candidates<G>(Plans<G>);

#[derive(Clone, Debug)]
struct Plans<G> {
    /// Few planners offer more, so most need no allocation.
    first: [Option<Plan<G>>; 4],
    rest: Vec<Plan<G>>,
}

impl<G> Candidates<G> {
    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Plan<G>> {
        self.0.first.iter().flatten().chain(&self.0.rest)
    }
}

/// Gathers plans, or options of plans.
#[inline(always)]
pub fn candidates<G>(plans: impl IntoIterator<Item = impl Into<Option<Plan<G>>>>) -> Candidates<G> {
    let mut plans = plans.into_iter().map(Into::into).fuse();
    let mut next = || plans.next().flatten();
    Candidates(Plans { first: [next(), next(), next(), next()], rest: plans.flatten().collect() })
}

settings! {
    /// The numbers of the planning gate.
    Planning {
        /// Ticks between routine plans. Default 20.
        replan_cooldown: u32,
        /// Ticks for which feedback is fresh. Default 80.
        feedback_fresh: u32,
        /// Points that a failure costs its goal. Default 60.
        penalty: f64,
        /// Ticks over which that fades. Default 200.
        penalty_fade: u32,
        /// The share of health at or below which there is an emergency. Default 0.15.
        critical_health: f64,
        /// Whether burning is an emergency. Default true.
        fears_fire: bool,
    }
}
