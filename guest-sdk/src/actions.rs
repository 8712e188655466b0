//! The built-in actions. They run in the host; a brain names them and sets their numbers.
//!
//! ```
//! # use mobwright_sdk::prelude::*;
//! const CHASE: MoveTo = MoveTo::new().named("chase").speed(1.15).arrive_within(1.0);
//! ```
//!
//! Each number has a twin that ends in `_from`, and takes a [`Param`] in its place.

use glam::DVec3;

use crate::exported::manifest::Item;
use crate::keys::{COOLDOWN_PREFIX, Fact};
use crate::names::NameHash;
use crate::params::Tuned;
use crate::properties::{With, item};
use crate::{Param, Value};

/// What a running action gives way to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// Any emergency, or a higher priority.
    Normal = 1,
    /// Any emergency. Sensors pause meanwhile.
    Locked,
    /// An emergency of higher priority. Sensors pause meanwhile.
    Emergency,
}

impl From<Category> for Value {
    fn from(category: Category) -> Self {
        Self::from(match category {
            Category::Normal => "normal",
            Category::Locked => "locked",
            Category::Emergency => "emergency",
        })
    }
}

/// One of a mob's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// The one that holds a weapon.
    Main,
    /// The other.
    Off,
}

impl From<Hand> for Value {
    fn from(hand: Hand) -> Self {
        Self::from(if hand == Hand::Main { "mainhand" } else { "offhand" })
    }
}

/// What a custom node asks for. Get one from an action's `propose`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Proposal {
    pub(crate) action: &'static str,
    pub(crate) hash: NameHash,
    pub(crate) priority: Option<u32>,
    pub(crate) category: Option<Category>,
}

impl Proposal {
    #[inline]
    pub(crate) const fn new(action: &'static str) -> Self {
        Self { action, hash: NameHash::of(action), priority: None, category: None }
    }

    #[inline]
    pub(crate) const fn renamed(self, action: &'static str) -> Self {
        Self { action, hash: NameHash::of(action), ..self }
    }

    /// The action's own cooldown.
    #[inline(always)]
    pub(crate) const fn cooldown(self) -> Fact<i64> {
        Fact::hashed(COOLDOWN_PREFIX, self.action, self.hash)
    }

    /// The name of the action.
    pub const fn action(self) -> &'static str {
        self.action
    }

    /// At another priority than the action's own.
    pub const fn priority(self, priority: u32) -> Self {
        Self { priority: Some(priority), ..self }
    }

    /// In another category than the action's own.
    pub const fn category(self, category: Category) -> Self {
        Self { category: Some(category), ..self }
    }
}

/// Any action, built in or [`Scripted`](crate::Scripted), of a brain whose goals are `G`.
pub struct Action<G> {
    pub(crate) name: &'static str,
    pub(crate) item: Item,
    pub(crate) script: Option<crate::scripted::Script<G>>,
}

macro_rules! actions {
    (@from $field:ident: $holds:ty) => {};
    (@from $field:ident $from:ident: $holds:ty) => {
        #[doc = concat!("As [`Self::", stringify!($field), "`], from a parameter.")]
        pub const fn $from(mut self, $field: Param<$holds>) -> Self {
            self.tuned = self.tuned.and(stringify!($field), $field);
            self
        }
    };
    ($($(#[$doc:meta])* $action:ident = $kind:literal {
        $($(#[$field_doc:meta])* $field:ident $(| $from:ident)?: $holds:ty,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        #[must_use]
        pub struct $action {
            proposal: Proposal,
            rest: Option<u32>,
            cue: Option<&'static str>,
            tuned: Tuned,
            $($field: Option<$holds>,)*
        }

        impl $action {
            #[doc = concat!("With every setting at its default, named `", $kind, "`.")]
            pub const fn new() -> Self {
                let proposal = const { Proposal::new($kind) };
                Self { proposal, rest: None, cue: None, tuned: Tuned::NONE, $($field: None,)* }
            }

            /// What events call it. Actions that differ need different names.
            pub const fn named(mut self, name: &'static str) -> Self {
                self.proposal = self.proposal.renamed(name);
                self
            }

            /// Its priority, up to 1,000,000.
            pub const fn priority(mut self, priority: u32) -> Self {
                self.proposal.priority = Some(priority);
                self
            }

            /// What it gives way to.
            pub const fn category(mut self, category: Category) -> Self {
                self.proposal.category = Some(category);
                self
            }

            /// Ticks before it can start again after a failure. Default 10.
            pub const fn rest(mut self, ticks: u32) -> Self {
                self.rest = Some(ticks);
                self
            }

            /// A [cue](crate::Mob::cue) that it gives each time that it starts.
            pub const fn cue(mut self, name: &'static str) -> Self {
                self.cue = Some(name);
                self
            }

            $($(#[$field_doc])*
            pub const fn $field(mut self, $field: $holds) -> Self {
                (self.$field, self.tuned) = (Some($field), self.tuned.without(stringify!($field)));
                self
            }

            actions!(@from $field $($from)?: $holds);)*

            /// Asks for this action, from a custom node that `proposes` it.
            pub const fn propose(self) -> Proposal {
                self.proposal
            }
        }

        impl Default for $action {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<G> From<$action> for crate::tree::Node<G> {
            fn from(action: $action) -> Self {
                crate::tree::action(action)
            }
        }

        impl<G> From<$action> for Action<G> {
            fn from(action: $action) -> Self {
                let name = action.proposal.action;
                let item = item("action", name)
                    .with("type", $kind)
                    .with_each("priority", action.proposal.priority)
                    .with_each("category", action.proposal.category)
                    .with_each("rest", action.rest)
                    .with_each("cue", action.cue)
                    $(.with_each(stringify!($field), action.$field))*;
                Self { name, item: action.tuned.add_to(item), script: None }
            }
        }
    )*};
}

actions! {
    /// Stands, and never ends. Priority 0.
    Idle = "idle" {}

    /// Stands, and succeeds when its time is up. Priority 10.
    Wait = "wait" {
        /// In ticks. Default 20.
        duration | duration_from: u32,
    }

    /// Walks to random points that it can reach, and succeeds when its time is up. Priority 5.
    Wander = "wander" {
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// How far each point may be. Default 10.
        radius | radius_from: f64,
        /// In ticks. Default 100.
        duration | duration_from: u32,
        /// The name of a position key to stay around. By default each point is near the last.
        around: &'static str,
        /// Never crosses water on the way and, if it is in water already, keeps to the surface. Default false.
        avoids_water: bool,
        /// For a body that flies or swims, the least height above the ground. A flyer's default is 1.
        min_height | min_height_from: f64,
        /// The greatest. A flyer's default is 4 above the least. With neither, a swimmer goes to any depth.
        max_height | max_height_from: f64,
    }

    /// Walks to where the target has probably gone, looks around and forgets the sighting. Priority 8.
    Investigate = "investigate" {
        /// As a multiple of the kind's. Default 1.1.
        speed | speed_from: f64,
        /// The oldest sighting worth following, in ticks. Default 100.
        max_age | max_age_from: u32,
        /// Ticks spent looking around. Default 30.
        look_for | look_for_from: u32,
        /// Ticks without progress before it is stuck. Default 60.
        stuck_after | stuck_after_from: u32,
    }

    /// Follows a path to `destination`, or else to the plan's destination. Priority 10.
    MoveTo = "move_to" {
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// How near is there. Default 1.
        arrive_within | arrive_within_from: f64,
        /// Ticks between new paths to a destination that moves. Default 10.
        repath_every | repath_every_from: u32,
        /// Ticks without progress before it is stuck. Default 60.
        stuck_after | stuck_after_from: u32,
        /// The name of another position key to go to.
        to: &'static str,
        /// On the way to its target, it takes a side of that which no nearer mob has. Default true.
        spreads: bool,
    }

    /// As [`MoveTo`], over walls and ceilings too. Priority 10.
    CrawlTo = "crawl_to" {
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// How near is there. Default 1.
        arrive_within | arrive_within_from: f64,
        /// Ticks between new paths to a destination that moves. Default 10.
        repath_every | repath_every_from: u32,
        /// Ticks without progress before it is stuck. Default 60.
        stuck_after | stuck_after_from: u32,
        /// The name of another position key to go to.
        to: &'static str,
    }

    /// Paths away from the target, and succeeds once far enough. Priority 15.
    Flee = "flee" {
        /// As a multiple of the kind's. Default 1.2.
        speed | speed_from: f64,
        /// How far is far enough. Default 16.
        distance | distance_from: f64,
        /// The name of another entity or position key to flee from.
        from: &'static str,
    }

    /// Faces the target, winds up and strikes. Locked, priority 20.
    TimedAttack = "timed_attack" {
        /// Ticks before the blow. Default 6.
        windup | windup_from: u32,
        /// From feet to feet. Default 2.
        reach | reach_from: f64,
        /// Ticks before the next windup, hit or miss. Default 20.
        cooldown | cooldown_from: u32,
    }

    /// Eats what a hand holds (locked), or with `min_charge` draws and shoots it (normal). Priority 20.
    UseItem = "use_item" {
        /// Default [`Hand::Main`].
        hand: Hand,
        /// The name of a text key. The food that it names is eaten from the backpack instead.
        item: &'static str,
        /// A tag, such as `arrow`. Each shot needs and uses up one such item from the backpack.
        ammo: &'static str,
        /// Ticks spent eating. Default 32.
        duration | duration_from: u32,
        /// Ticks before a shot can be released.
        min_charge | min_charge_from: u32,
        /// Ticks after which a shot that was never released fails. Default twice `min_charge`.
        max_charge | max_charge_from: u32,
        /// The name of a bool key that releases the shot. By default, sight of the target does. Either way it waits
        /// for a line of fire.
        release_when: &'static str,
        /// Ticks before the next use, after a success. Default 0.
        cooldown | cooldown_from: u32,
    }

    /// Stays afloat and makes for the shore, and succeeds on dry land. Priority 12.
    Swim = "swim" {
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// How far to look for land. Default 12.
        radius | radius_from: f64,
    }

    /// Stands and faces the target, and succeeds when its time is up. Priority 3.
    LookAt = "look_at" {
        /// In ticks. Default 40.
        duration | duration_from: u32,
        /// The name of another entity or position key to face.
        at: &'static str,
    }

    /// Walks to a block and uses it: opens a door, harvests a ripe crop, or else just works there. Priority 10.
    UseBlock = "use_block" {
        /// The name of the position key that holds the block. Default `destination`.
        at: &'static str,
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// Ticks spent at the block. Default 10.
        duration | duration_from: u32,
    }

    /// Walks to items on the ground and puts them in the backpack. Priority 10.
    PickUp = "pick_up" {
        /// The name of the position key that holds where they lie. Default `destination`.
        at: &'static str,
        /// The name of a text key that holds which item. By default, all that lie there.
        item: &'static str,
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
    }

    /// Walks to a bed and lies in it until stopped. Fails with `danger` when hurt. Priority 10.
    Sleep = "sleep" {
        /// The name of the position key that holds the bed. Default `destination`.
        at: &'static str,
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
    }

    /// Keeps up with the target, and faces it when it has. It ends only if that is gone. Priority 10.
    Follow = "follow" {
        /// The name of another entity or position key to follow.
        who: &'static str,
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// It sets off when it is further than this. Default 6.
        start_beyond | start_beyond_from: f64,
        /// It stops when it is this near. Default 2.
        stop_within | stop_within_from: f64,
        /// It teleports when it is further than this, or is cut off. That needs [`Power::teleport`](crate::Power::teleport).
        teleport_beyond | teleport_beyond_from: f64,
        /// If it follows its target, it takes a side of that which no nearer mob has. Default true.
        spreads: bool,
    }

    /// Walks a route in a loop, and does not end. It takes the route up where it is nearest. Priority 5.
    Patrol = "patrol" {
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
        /// Ticks that it stands at each point. Default 20.
        pause | pause_from: u32,
        /// How near is there. Default 0.5.
        arrive_within | arrive_within_from: f64,
    }

    /// Jumps at where the target stands, and succeeds on landing. It deals no damage. Locked, priority 15.
    Leap = "leap" {
        /// The name of another entity or position key to jump at.
        at: &'static str,
        /// As a multiple of the kind's. Default 2.
        speed | speed_from: f64,
        /// It fails if that is further than this. Default 4.
        range | range_from: f64,
        /// Ticks before the next leap. Default 40.
        cooldown | cooldown_from: u32,
    }

    /// Stays between two distances from the target, and faces it. It ends only if that is gone. Priority 10.
    KeepDistance = "keep_distance" {
        /// The name of another entity or position key to keep its distance from.
        from: &'static str,
        /// It backs away when it is nearer than this. Default 5.
        min | min_from: f64,
        /// It closes in when it is further than this. Default 10.
        max | max_from: f64,
        /// As a multiple of the kind's. Default 1.
        speed | speed_from: f64,
    }
}

impl Patrol {
    /// The parameter that holds its points. With none it stands still.
    pub const fn route_from(mut self, route: Param<Vec<DVec3>>) -> Self {
        self.tuned = self.tuned.and("route", route);
        self
    }
}

/// Stands still.
pub const fn idle() -> Idle {
    Idle::new()
}

/// Stands for so many ticks.
pub const fn wait(ticks: u32) -> Wait {
    Wait::new().duration(ticks)
}

/// Strolls to points within `radius`.
pub const fn wander(radius: f64) -> Wander {
    Wander::new().radius(radius)
}

/// Runs until `distance` from the target.
pub const fn flee(distance: f64) -> Flee {
    Flee::new().distance(distance)
}
