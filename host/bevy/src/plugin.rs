//! The plugin, its schedule and its system sets.

use std::time::Duration;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_asset::{AssetApp, AssetServer};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use mobwright::{Bodies, Engine, EngineConfig};

use crate::bodies::{self, bodies_are};
use crate::{
    ActIntent, BrainAsset, BrainLoader, MobError, MobEvent, Mobwright, brain_cache, events, powers, sync,
    tick,
};

/// The game time that one tick stands for.
pub const TICK: Duration = Duration::from_millis(50);

/// The schedule of one tick. It runs from `FixedUpdate` once for every [`TICK`] of fixed time, whatever the fixed
/// rate is. In it, `Res<Time>` advances by one tick.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MobTick;

/// The set in `FixedUpdate` that runs [`MobTick`] when it is due.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunMobTicks;

/// The steps of [`MobTick`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MobSystems {
    /// Tells the host of new, changed and removed mobs, reloaded brains, positions and health.
    Report,
    /// Runs the host's tick, and the game's verbs.
    Tick,
    /// Writes components and messages, and triggers observers.
    Publish,
}

/// Loads brains, and ticks the [`Mobwright`] resource while there is one.
///
/// # Panics
/// If it is added before Bevy's `AssetPlugin`, or has to make an engine on a processor that wasmtime lacks.
#[derive(Default)]
pub struct MobwrightPlugin {
    engine: Option<Engine>,
}

impl MobwrightPlugin {
    /// Compiles brains with this engine, which may have a cache, instead of a default one.
    pub fn with_engine(engine: Engine) -> Self {
        Self { engine: Some(engine) }
    }
}

impl Plugin for MobwrightPlugin {
    fn build(&self, app: &mut App) {
        assert!(app.world().contains_resource::<AssetServer>(), "add `AssetPlugin` before `MobwrightPlugin`");
        let default_engine =
            || Engine::new(&EngineConfig::default()).expect("wasmtime runs on this processor");
        let engine = self.engine.clone().unwrap_or_else(default_engine);
        let report = (
            powers::apply_events,
            sync::despawn_removed,
            brain_cache::install_new_builds,
            sync::spawn_added,
            sync::update_brains,
            bodies::report.run_if(bodies_are(Bodies::Game)),
            bodies::apply_game_changes.run_if(bodies_are(Bodies::Host)),
        );
        let publish = (
            powers::apply_events,
            bodies::write_back,
            (bodies::write_move_intents, events::send_acts).run_if(bodies_are(Bodies::Game)),
            // For what the observers of a birth have done.
            powers::apply_events,
            events::send_events,
        );
        // An observer or a verb can remove the resource in the middle of a tick.
        let has_host = resource_exists::<Mobwright>;
        app.init_asset::<BrainAsset>()
            .register_asset_loader(BrainLoader { engine })
            .add_message::<MobEvent>()
            .add_message::<MobError>()
            .add_message::<ActIntent>()
            .add_systems(FixedUpdate, tick::run_due_ticks.in_set(RunMobTicks))
            .configure_sets(MobTick, (MobSystems::Report, MobSystems::Tick, MobSystems::Publish).chain())
            .add_systems(MobTick, report.distributive_run_if(has_host).chain().in_set(MobSystems::Report))
            .add_systems(MobTick, tick::tick.in_set(MobSystems::Tick))
            .add_systems(MobTick, publish.distributive_run_if(has_host).chain().in_set(MobSystems::Publish));
    }
}
