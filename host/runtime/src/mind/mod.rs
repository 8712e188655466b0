//! All of one mob's mental state, and the rules that change it.

mod blackboard;
mod carry;
mod cooldowns;
mod deed;
mod facts;
mod gate;
mod interrupt;
mod notes;
mod plan;
mod planning;
mod refusal;
mod route;
mod runner;
mod script;
mod travel;
mod turn;
mod view;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use thin_vec::ThinVec;

pub(crate) use self::blackboard::{Blackboard, KeyRef, Keys, slot};
pub(crate) use self::carry::{Carry, Layout};
pub(crate) use self::cooldowns::Cooldowns;
pub(crate) use self::deed::Deed;
pub(crate) use self::facts::{BodyFact, MindFact, Source};
pub(crate) use self::interrupt::{Category, Proposal};
pub(crate) use self::notes::{Note, Offer, Verdict};
pub(crate) use self::plan::{Candidate, Feedback, Penalties, Plan};
pub(crate) use self::route::{Progress, Route};
pub(crate) use self::runner::{Channels, Running};
pub(crate) use self::script::{Farewell, Script};
pub(crate) use self::travel::Gait;
pub(crate) use self::turn::{MAX_CANDIDATES, Outbox, Output, Pick, Turn};
pub(crate) use self::view::{Asker, Role, View};
use crate::EntityId;

/// Goals, actions, hooks, probes, nodes and declared keys are held as indices into the brain's
/// [`Layout`]. What most mobs lack is behind one pointer, so that more minds fit in the cache.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mind {
    pub id: EntityId,
    /// From the host's seed and the mob's name, so that no other mob affects its luck.
    pub seed: u64,
    pub random: Pcg32,
    pub ai: bool,
    /// It thinks on one tick in this many, and in an emergency.
    pub thinks_every: u16,
    pub blackboard: Blackboard,
    pub cooldowns: Cooldowns,
    /// Actions that failed lately.
    pub rests: Cooldowns,
    pub plan: Option<Plan>,
    pub feedback: Option<Box<Feedback>>,
    pub penalties: Penalties,
    /// A bit for each probe that was true when the gate last ran.
    pub alarms: u64,
    /// The target when the gate last ran.
    pub noticed: Option<EntityId>,
    /// Whether its sensors have had their first look.
    pub has_sensed: bool,
    /// In the order in which they started.
    pub running: SmallVec<[Running; 1]>,
    pub farewells: ThinVec<Farewell>,
    pub activity: Option<u16>,
    /// The closed door at which its path waits, and the last tick on which it did.
    pub door_ahead: Option<(glam::IVec3, u64)>,
    pub lost_claim: Option<glam::IVec3>,
    /// Each `steps` node that is past its first child, and the child that it is at.
    pub steps: ThinVec<(u16, u16)>,
    /// Ticks until each hook is due.
    pub hooks: SmallVec<[u32; 2]>,
    /// The first tick on which it may land another blow or shot.
    pub next_blow: u64,
    pub probation: Probation,
    /// Of each add-on that has failed for it, by name.
    pub add_on_probation: ThinVec<(crate::text::Name, Probation)>,
    /// The brain's own, opaque to the host. None until the brain stores some.
    pub data: Option<Vec<u8>>,
    /// Saved apart, since another version of the pathfinder must be able to discard it.
    #[serde(skip)]
    pub route: Route,
}

impl Mind {
    pub fn new(id: EntityId, name: &str, host_seed: u64, layout: &Layout) -> Self {
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), host_seed);
        Self {
            id,
            seed,
            random: Pcg32::seed_from_u64(seed),
            ai: true,
            thinks_every: 1,
            blackboard: Blackboard::new(layout.keys.len()),
            cooldowns: Cooldowns::default(),
            rests: Cooldowns::default(),
            plan: None,
            feedback: None,
            penalties: Penalties::default(),
            alarms: 0,
            noticed: None,
            has_sensed: false,
            running: SmallVec::new(),
            farewells: ThinVec::new(),
            activity: None,
            door_ahead: None,
            lost_claim: None,
            steps: ThinVec::new(),
            hooks: SmallVec::from_elem(0, layout.hooks.len()),
            next_blow: 0,
            probation: Probation::default(),
            add_on_probation: ThinVec::new(),
            data: None,
            route: Route::default(),
        }
    }

    pub fn is_awake(&self, tick: u64) -> bool {
        self.ai && tick >= self.probation.held_until
    }

    pub fn holds_back(&self, add_on: &str, tick: u64) -> bool {
        self.add_on_probation.iter().any(|(name, probation)| **name == *add_on && tick < probation.held_until)
    }

    /// True once in so many ticks. The seed spreads the mobs of a crowd evenly over them.
    #[inline]
    pub fn is_on_the_beat(&self, tick: u64, every: u32) -> bool {
        every == 1 || (tick + (self.seed >> 32)).is_multiple_of(every.into())
    }

    /// Whether that beat has come since the mob last had a turn to think.
    #[inline]
    pub fn is_due(&self, tick: u64, every: u32) -> bool {
        every == 1 || (tick + (self.seed >> 32)) % u64::from(every) < self.thinks_every.into()
    }

    pub fn goal(&self) -> Option<u16> {
        self.plan.as_ref().map(|plan| plan.goal)
    }

    pub fn count_down(&mut self) {
        self.cooldowns.count_down();
        self.rests.count_down();
        self.hooks.iter_mut().for_each(|left| *left = left.saturating_sub(1));
    }
}

/// A mob's record of faults.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Probation {
    faults: u8,
    pub held_until: u64,
}

impl Probation {
    const FIRST_HOLD: u64 = 20;
    /// Ten doublings come to 17 minutes.
    const MAX_DOUBLINGS: u8 = 10;
    /// Five clean minutes wipe the record.
    const FORGIVEN_AFTER: u64 = 6000;

    /// Holds the mob back for twice as long as the last time.
    pub fn extend(&mut self, tick: u64) {
        if tick.saturating_sub(self.held_until) >= Self::FORGIVEN_AFTER {
            self.faults = 0;
        }
        self.held_until = tick + (Self::FIRST_HOLD << self.faults.min(Self::MAX_DOUBLINGS));
        self.faults = self.faults.saturating_add(1);
    }
}
