//! What a brain says of itself, checked, with its names turned into indices.

mod compose;
mod display;
#[cfg(feature = "fuzzing")]
pub(crate) mod fuzzing;
mod listing;
mod params;
mod parse;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
mod tree;

use mobwright_world::Mover;
use serde::{Deserialize, Serialize};

pub(crate) use self::listing::{Activity, Lifespan, List, Listing, Requirements, Schedule};
pub(crate) use self::params::Params;
pub(crate) use self::tree::{MAX_PRIORITY, NodeKind, Test, Tree};
use crate::Value;
use crate::actions::Action;
use crate::mind::{Asker, Category, Keys, Layout, Role, Source};
use crate::sandbox::Export;
use crate::sensors::Sensor;
use crate::text::{Name, unknown};
use crate::value::ValueType;

/// A manifest as the guest gave it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Description {
    pub name: String,
    pub version: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Item {
    pub section: String,
    pub name: String,
    pub properties: Vec<(String, Value)>,
    /// Whose it is: 0 for the brain's own, and from 1 an add-on's.
    #[serde(skip)]
    pub part: u8,
}

/// A brain's validated description of itself. `Display` prints all of it.
pub struct Manifest {
    description: Description,
    pub(crate) goals: Vec<Goal>,
    pub(crate) keys: Keys,
    /// One for each part.
    pub(crate) dialects: Vec<Dialect>,
    pub(crate) sensors: Vec<Sensor>,
    /// The brain's own first, if it has one.
    pub(crate) planners: Vec<Callback>,
    pub(crate) planning: Planning,
    pub(crate) probes: Vec<Callback>,
    pub(crate) hooks: Vec<Hook>,
    pub(crate) actions: Vec<NamedAction>,
    pub(crate) has_scripts: bool,
    /// The actions in each [`List`], lowest number first.
    pub(crate) lists: [Vec<u16>; 3],
    pub(crate) activities: Vec<Activity>,
    pub(crate) schedules: Vec<Schedule>,
    pub(crate) filters: Vec<Callback>,
    pub(crate) doors_by_hand: bool,
    pub(crate) tree: Tree,
    pub(crate) mover: Mover,
    pub(crate) layout: Layout,
}

/// What one part's own indices of keys, goals and actions are in the whole.
pub(crate) struct Dialect {
    pub keys: Vec<u16>,
    pub goals: Vec<u16>,
    pub actions: Vec<u16>,
}

pub(crate) struct Goal {
    pub name: Name,
    pub passive: bool,
}

/// A piece of guest code, and what to send it.
pub(crate) struct Callback {
    pub export: Export,
    pub asker: Asker,
    /// What a fault's message calls it.
    pub label: String,
    pub reads: Vec<(Source, ValueType)>,
}

impl Callback {
    pub fn dialect<'m>(&self, manifest: &'m Manifest) -> &'m Dialect {
        &manifest.dialects[usize::from(self.asker.part)]
    }

    pub fn in_role(self, role: Role) -> Self {
        Self { asker: Asker { role, ..self.asker }, ..self }
    }
}

fn index_of(what: &'static str, name: &str, known: &[Name]) -> Result<u16, String> {
    let found = known.iter().position(|known| **known == *name);
    found.map(|index| index as u16).ok_or_else(|| unknown(what, name, known.iter().map(|known| &**known)))
}

pub(crate) struct Hook {
    pub every: u32,
    pub callback: Callback,
}

pub(crate) struct NamedAction {
    pub name: Name,
    pub priority: u32,
    pub category: Category,
    /// Ticks before it may start again after a failure.
    pub rest: u32,
    pub action: Action,
    pub listing: Option<Listing>,
    pub part: u8,
}

impl NamedAction {
    fn callbacks(&self) -> impl Iterator<Item = &Callback> {
        let own = self.action.as_custom().into_iter().flat_map(|it| [&it.on_start, &it.on_tick, &it.on_stop]);
        own.chain(self.listing.iter().flat_map(|listing| [&listing.check, &listing.lasts_while])).flatten()
    }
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

    /// The names of the items in a section, such as `goal`.
    #[doc(hidden)]
    pub fn names(&self, section: &'static str) -> impl Iterator<Item = &str> {
        self.items(section).map(|item| item.name.as_str())
    }

    pub(crate) fn items(&self, section: &'static str) -> impl Iterator<Item = &Item> {
        self.description.items.iter().filter(move |item| item.section == section)
    }

    pub(crate) fn callbacks(&self) -> impl Iterator<Item = &Callback> {
        let hooks = self.hooks.iter().map(|hook| &hook.callback);
        let sensors = self.sensors.iter().filter_map(Sensor::callback);
        let actions = self.actions.iter().flat_map(NamedAction::callbacks);
        let plain = [&self.planners, &self.probes, &self.filters].into_iter().flatten();
        plain.chain(hooks).chain(sensors).chain(actions).chain(self.tree.callbacks())
    }
}
