//! What a brain says of itself, checked, with its names turned into indices.

mod callback;
mod common_sense;
mod compose;
mod display;
mod facts;
mod keys;
mod layout;
mod listing;
mod outline;
mod parameter;
mod powers;
mod properties;
mod proposal;
mod social;
mod standard_names;
mod tree;
mod verb;

use std::sync::Arc;

use mobwright_world::Mover;

pub(crate) use self::callback::{Callback, Caller, Role};
pub(crate) use self::common_sense::CommonSense;
pub(crate) use self::compose::compose;
pub(crate) use self::facts::{BodyFact, GroupFact, MindFact, Source};
pub use self::keys::check_entry;
pub(crate) use self::keys::{HOST_KEYS, KeyRef, Keys, slot};
pub(crate) use self::layout::{FIRST_GUEST_ALARM, Layout};
pub(crate) use self::listing::{Activity, Lifespan, List, Listing, Requirements, Schedule};
pub(crate) use self::outline::{check_outline, place, refuse};
pub(crate) use self::parameter::{Parameter, Points, param_value};
pub(crate) use self::powers::{DeclaredPower, find_power};
pub(crate) use self::properties::Properties;
pub(crate) use self::proposal::{Category, Channels, Proposal};
pub(crate) use self::social::{FirstGroup, Hearing, PublicNames};
pub(crate) use self::standard_names::{kinds_named, look_up_leniently};
pub(crate) use self::tree::{MAX_PRIORITY, NodeKind, Test, Tree, parse_node};
pub(crate) use self::verb::Verb;
#[cfg(test)]
pub(crate) use self::{outline::SECTIONS, parameter::ParamType, tree::NODE_TYPES, tree::TESTS};
use crate::types::{Description, Item, Name, Power, Powers, unknown};

/// A brain's validated description of itself. `Display` prints all of it.
pub struct Manifest {
    pub(crate) description: Arc<Description>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) keys: Keys,
    /// One for each part.
    pub(crate) local_indices: Vec<LocalIndices>,

    /// The brain's own first, if it has one.
    pub(crate) planners: Vec<Callback>,
    pub(crate) planning: Planning,
    pub(crate) probes: Vec<Callback>,
    pub(crate) hooks: Vec<Hook>,
    pub(crate) actions: Vec<NamedAction>,

    /// The actions in each [`List`], lowest number first.
    pub(crate) lists: [Vec<u16>; 3],
    pub(crate) activities: Vec<Activity>,
    pub(crate) schedules: Vec<Schedule>,
    pub(crate) filters: Vec<Callback>,
    pub(crate) doors_by_hand: bool,
    /// The slot that its first `doorway` sensor writes.
    pub(crate) doorway: Option<u16>,
    pub(crate) rules_turned_off: Vec<CommonSense>,
    pub(crate) tree: Tree,
    pub(crate) mover: Mover,
    /// If the brain sets none, the rules decide.
    pub(crate) max_drop: Option<u32>,
    /// Whether the brain sets `water_cost`.
    pub(crate) prices_water: bool,
    pub(crate) layout: Layout,

    pub(crate) powers: Vec<DeclaredPower>,
    pub(crate) hearings: Vec<Hearing>,
    pub(crate) first_group: Option<FirstGroup>,
    pub(crate) public_names: Arc<PublicNames>,
}

/// What one part's own indices of keys, goals and actions are in the whole.
pub(crate) struct LocalIndices {
    pub keys: Vec<u16>,
    pub goals: Vec<u16>,
    pub actions: Vec<u16>,
}

pub(crate) struct Goal {
    pub name: Name,
    pub passive: bool,
}

pub(super) fn index_of(what: &'static str, name: &str, known: &[Name]) -> Result<u16, String> {
    let found = known.iter().position(|known| **known == *name);
    found.map(|index| index as u16).ok_or_else(|| unknown(what, name, known.iter().map(|known| &**known)))
}

pub(crate) struct Hook {
    pub every: u32,
    pub callback: Callback,
}

/// What every action has, whatever its type.
pub(crate) struct NamedAction {
    pub name: Name,
    pub priority: u32,
    pub category: Category,
    /// Ticks before it may start again after a failure.
    pub rest: u32,
    /// Given at each start.
    pub cue: Option<Name>,
    pub listing: Option<Listing>,
    pub part: u8,
}

/// The numbers of the planning gate.
pub(crate) struct Planning {
    pub replan_cooldown: u32,
    pub feedback_fresh: u32,
    pub penalty: f64,
    pub penalty_fade: u32,
    pub critical_health: f64,
    pub fears_fire: bool,
}

impl Default for Planning {
    fn default() -> Self {
        Self {
            replan_cooldown: 20,
            feedback_fresh: 80,
            penalty: 60.0,
            penalty_fade: 200,
            critical_health: 0.15,
            fears_fire: true,
        }
    }
}

impl Manifest {
    /// What the brain's author calls it.
    pub fn name(&self) -> &str {
        &self.description.name
    }

    /// The author's version of it.
    pub fn version(&self) -> &str {
        &self.description.version
    }

    /// If it is an add-on's, the manifest name of the brain that it extends.
    pub fn extends(&self) -> Option<&str> {
        self.description.base()
    }

    /// The powers that it asks for, with those of its add-ons.
    pub fn powers(&self) -> impl Iterator<Item = Power> + use<> {
        Powers::from_iter(self.powers.iter().map(|declared| declared.power)).iter()
    }

    /// The names of the other brains that its offspring may have. [`Host::add_brain`](crate::Host::add_brain) each.
    pub fn offspring_brains(&self) -> impl Iterator<Item = &str> {
        self.powers.iter().flat_map(|declared| &declared.brains).map(|name| &**name)
    }

    pub(crate) fn hearing(&self, name: &str) -> Option<&Hearing> {
        self.hearings.iter().find(|hearing| *hearing.name == *name)
    }

    /// The names of the items in a section, such as `goal`.
    #[doc(hidden)]
    pub fn names(&self, section: &'static str) -> impl Iterator<Item = &str> {
        self.items(section).map(|item| item.name.as_str())
    }

    pub(crate) fn items(&self, section: &'static str) -> impl Iterator<Item = &Item> {
        self.description.items.iter().filter(move |item| item.section == section)
    }
}
