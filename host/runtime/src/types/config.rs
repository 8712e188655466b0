//! The settings of a host.

use serde::{Deserialize, Serialize};

/// The settings of a [`Host`](crate::Host). A save keeps them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HostConfig {
    /// Decides every random choice.
    pub seed: u64,
    /// The time of day at tick 0, from 0 to 23,999. The default is noon, 6,000.
    pub time_of_day: u32,
    /// Nodes that the pathfinder may expand in a tick, however few mobs there are. The default of
    /// 20,000 takes a few milliseconds when it is all used; less makes mobs wait longer for paths.
    pub search_nodes: u32,
    /// More nodes for each mob, so that a large crowd is not starved. The default is 2.
    pub search_nodes_per_mob: u32,
    /// Who moves the bodies. By default the host does.
    pub bodies: Bodies,
}

impl Default for HostConfig {
    fn default() -> Self {
        Self {
            seed: 0,
            time_of_day: 6000,
            search_nodes: 20_000,
            search_nodes_per_mob: 2,
            bodies: Bodies::Host,
        }
    }
}

/// Who moves bodies and settles what they do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Bodies {
    /// The host, with its own physics, combat and inventories.
    #[default]
    Host,
    /// The game. It calls [`report_bodies`](crate::Host::report_bodies) before a tick, and carries out [`move_intents`](crate::Host::move_intents) and
    /// [`act_intents`](crate::Host::act_intents) after it.
    Game,
}
