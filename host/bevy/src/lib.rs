//! Mobwright as a Bevy plugin.
//!
//! Add [`MobwrightPlugin`] and a [`Mobwright`] resource, load a [`BrainAsset`], and spawn a [`Mob`]. Ticks run
//! in [`MobTick`]. `docs/embedding-bevy.md` is the manual.

#![warn(missing_docs)]

mod asset;
mod bodies;
mod brain_cache;
mod components;
mod entity_map;
mod error;
mod events;
mod mob;
mod overrides;
mod plugin;
mod pool;
mod powers;
mod resource;
mod sync;
mod tick;

pub use asset::{BrainAsset, BrainLoadError, BrainLoader};
pub use components::{Health, Motion, MoveIntent};
pub use error::{MobError, MobwrightError};
pub use events::{ActIntent, Despawned, Died, Hurt, MobEvent, Spawned};
pub use mob::Mob;
pub use mobwright;
pub use plugin::{MobSystems, MobTick, MobwrightPlugin, RunMobTicks, TICK};
pub use resource::Mobwright;

/// What most games use. No name in it clashes with Bevy's prelude.
pub mod prelude {
    pub use mobwright::world::{Content, Terrain};
    pub use mobwright::{
        Act, Bodies, EventKind, Host, HostConfig, Outcome, Power, Reason, Refused, Rules, Verbs,
    };

    pub use crate::{
        ActIntent, BrainAsset, Despawned, Died, Health, Hurt, Mob, MobError, MobEvent, MobSystems, MobTick,
        Mobwright, MobwrightPlugin, Motion, MoveIntent, RunMobTicks, Spawned,
    };
}

// Bevy and Mobwright each have their own version of glam.
fn to_host(vector: bevy_math::Vec3) -> mobwright::DVec3 {
    vector.as_dvec3().to_array().into()
}

fn to_bevy(vector: mobwright::DVec3) -> bevy_math::Vec3 {
    vector.as_vec3().to_array().into()
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding-bevy.md")]
struct Manual;
