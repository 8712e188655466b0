//! The host as a resource.

use std::sync::Arc;
use std::time::Duration;

use bevy_asset::Handle;
use bevy_ecs::prelude::{Entity, Resource, World};
use bevy_math::{IVec3, Vec3};
use mobwright::world::Block;
use mobwright::{
    Audience, Command, CommandError, EntityId, EntityView, Event, Host, ParamValue, Power, Reason, Refused,
    Signal, Verbs,
};

use crate::brain_cache::BrainCache;
use crate::entity_map::EntityMap;
use crate::error::ErrorQueue;
use crate::pool::ComputePool;
use crate::{ActIntent, BrainAsset, MobwrightError, TICK, to_host};

/// The host, with its terrain and mobs. Nothing ticks until the game inserts this. If the game replaces it, as
/// for a new level, every [`Mob`](crate::Mob) joins the new one.
#[derive(Resource)]
pub struct Mobwright {
    /// None while it calls verbs.
    pub(crate) host: Option<Host>,
    /// The commands that those verbs gave.
    pub(crate) queued_commands: Vec<(Option<Entity>, Command)>,
    pub(crate) verbs: Verbs<World>,
    pub(crate) entity_map: EntityMap,
    pub(crate) brain_cache: BrainCache,
    /// Drained from the host, and not yet sent as messages.
    pub(crate) events: Vec<Event>,
    pub(crate) errors: ErrorQueue,
    /// Fixed time that no tick has used yet.
    pub(crate) overstep: Duration,
}

// Release 0.1 promised this, and the asset handles that it holds would take it away.
impl Unpin for Mobwright {}

impl Mobwright {
    /// Takes a host over. Its [`bodies`](Host::bodies) decide who moves `Transform`s.
    pub fn new(host: Host) -> Self {
        let (queued_commands, verbs, entity_map, brain_cache, events, errors, overstep) = Default::default();
        Self { host: Some(host), queued_commands, verbs, entity_map, brain_cache, events, errors, overstep }
    }

    /// Spreads each tick over Bevy's compute pool. The run stays the same.
    #[must_use]
    pub fn on_compute_pool(mut self) -> Self {
        self.host.iter_mut().for_each(|host| host.set_thread_pool(Arc::new(ComputePool)));
        self
    }

    /// Offers brains the game's own actions, sensors and facts, in place of any earlier. Each call gets the whole
    /// world, with this resource in it.
    ///
    /// # Errors
    /// If a name cannot be used, or inside a verb.
    pub fn set_verbs(&mut self, verbs: Verbs<World>) -> Result<(), MobwrightError> {
        self.host_mut()?.register(&verbs)?;
        self.verbs = verbs;
        self.brain_cache.has_changed = true;
        Ok(())
    }

    /// Grants a brain or an add-on just these powers, from the next tick and through its reloads. One from a file has
    /// none until then. This keeps the asset loaded.
    pub fn grant(&mut self, brain: &Handle<BrainAsset>, powers: impl IntoIterator<Item = Power>) {
        self.brain_cache.overrides_mut(brain).powers = Some(powers.into_iter().collect());
    }

    /// Likewise gives it these values for its parameters, and the defaults for the rest. If one cannot be used, that is
    /// a [`MobError`](crate::MobError) once the asset is loaded, and the last good values stay.
    pub fn set_brain_params<N: Into<String>>(
        &mut self,
        brain: &Handle<BrainAsset>,
        values: impl IntoIterator<Item = (N, ParamValue)>,
    ) {
        let values = values.into_iter().map(|(name, value)| (name.into(), value));
        self.brain_cache.overrides_mut(brain).new_params = Some(values.collect());
    }

    /// The host, for its terrain, statistics, saves and exports.
    ///
    /// # Errors
    /// Inside a verb, which has [`Call::host`](mobwright::Call::host) instead.
    pub fn host(&self) -> Result<&Host, MobwrightError> {
        self.host.as_ref().ok_or(MobwrightError::InVerb)
    }

    /// The host, to record it or report equipment. Leave ticking it and draining its events to the plugin.
    ///
    /// # Errors
    /// Inside a verb.
    pub fn host_mut(&mut self) -> Result<&mut Host, MobwrightError> {
        self.host.as_mut().ok_or(MobwrightError::InVerb)
    }

    /// The host's handle for an entity.
    ///
    /// # Errors
    /// If it is not in the host.
    pub fn id_of(&self, entity: Entity) -> Result<EntityId, MobwrightError> {
        self.entity_map.id(entity).ok_or(MobwrightError::NotInHost(entity))
    }

    /// The entity that one of the host's handles stands for. It may have been despawned since.
    pub fn entity_of(&self, id: EntityId) -> Option<Entity> {
        self.entity_map.entity(id)
    }

    /// A mob's goal, actions, blackboard and belongings.
    ///
    /// # Errors
    /// If it is not in the host, or inside a verb.
    pub fn view(&self, entity: Entity) -> Result<EntityView<'_>, MobwrightError> {
        self.host()?.entity(self.id_of(entity)?).ok_or(MobwrightError::NotInHost(entity))
    }

    /// How much of the fixed time until the next tick has passed, from 0 to 1, for drawing between ticks.
    pub fn overstep_fraction(&self) -> f32 {
        self.overstep.div_duration_f32(TICK)
    }

    /// The block in a cell. There is none outside the world, in an unloaded chunk, or inside a verb.
    pub fn block(&self, cell: IVec3) -> Option<&Block> {
        self.host.as_ref()?.terrain().block(cell.to_array().into())
    }

    /// Carries out a command at once. One from inside a verb waits until all verbs have run, and its failure is a
    /// [`MobError`](crate::MobError).
    ///
    /// # Errors
    /// If the host refuses it.
    pub fn apply(&mut self, command: Command) -> Result<(), MobwrightError> {
        Ok(self.send(None, command)?)
    }

    /// [Applies](Self::apply) a command about an entity, as in `command(zombie, |who| Command::Ignite { who })`.
    ///
    /// # Errors
    /// If the entity is not in the host, or the host refuses.
    pub fn command(
        &mut self,
        entity: Entity,
        command: impl FnOnce(EntityId) -> Command,
    ) -> Result<(), MobwrightError> {
        Ok(self.send(Some(entity), command(self.id_of(entity)?))?)
    }

    /// Replaces the blocks between two corners, both included.
    ///
    /// # Errors
    /// If the block is unknown, or a corner is outside the world or not loaded.
    pub fn fill(&mut self, from: IVec3, to: IVec3, block: &str) -> Result<(), MobwrightError> {
        let (from, to) = (from.to_array().into(), to.to_array().into());
        self.apply(Command::Fill { from, to, block: block.to_owned(), items: Vec::new() })
    }

    /// Has an entity, with or without a brain, walk a path to a point.
    ///
    /// # Errors
    /// If the entity is not in the host, or the point is outside the world.
    pub fn walk(&mut self, entity: Entity, to: Vec3) -> Result<(), MobwrightError> {
        self.command(entity, |who| Command::Walk { who, to: to_host(to) })
    }

    /// Gives one mob its own value for a parameter, or with none takes it back to its brain's.
    ///
    /// # Errors
    /// If the mob is not in the host, or its brain cannot use the name or the value.
    pub fn set_param(
        &mut self,
        entity: Entity,
        name: &str,
        value: Option<ParamValue>,
    ) -> Result<(), MobwrightError> {
        self.command(entity, |who| Command::SetParams { who, params: vec![(name.to_owned(), value)] })
    }

    /// Sends a signal, such as a noise, to all within up to 64 blocks of a point. [`Command::Signal`] can say more.
    ///
    /// # Errors
    /// If the name, the point or the radius cannot be used.
    pub fn signal_around(&mut self, name: &str, at: Vec3, radius: f32) -> Result<(), MobwrightError> {
        self.apply(Command::Signal(Signal::new(name, Audience::Within(radius.into())).at(to_host(at))))
    }

    /// Sends a signal to one mob.
    ///
    /// # Errors
    /// If the mob is not in the host, or the name cannot be used.
    pub fn signal_to(&mut self, name: &str, entity: Entity) -> Result<(), MobwrightError> {
        self.command(entity, |who| Command::Signal(Signal::new(name, Audience::Entity(who))))
    }

    /// Puts a mob in one of the game's own groups, or in none. [`Command::Join`] can put it in one of a brain's.
    ///
    /// # Errors
    /// If the mob is not in the host or has no brain, or the name cannot be used.
    pub fn join(&mut self, entity: Entity, group: Option<&str>) -> Result<(), MobwrightError> {
        self.command(entity, |who| Command::Join { who, group: group.map(str::to_owned), brain: None })
    }

    /// Carries out an act by the host's own rules for combat, items, doors and powers. What a power does to entities
    /// and their components follows in the next tick.
    ///
    /// # Errors
    /// If the mob is no longer in the host, or the act is a spawn from before the last tick.
    pub fn perform(&mut self, intent: &ActIntent) -> Result<(), MobwrightError> {
        self.command(intent.entity, |who| Command::Perform { who, act: intent.act.clone() })
    }

    /// Tells a mob that the game did not carry out its move or its act. Its planner gets `reason` as feedback.
    ///
    /// # Errors
    /// If the mob is not in the host, or the bodies are the host's.
    pub fn refuse(&mut self, entity: Entity, what: Refused, reason: Reason) -> Result<(), MobwrightError> {
        self.command(entity, |who| Command::Refuse { who, what, reason })
    }

    fn send(&mut self, entity: Option<Entity>, command: Command) -> Result<(), CommandError> {
        match &mut self.host {
            Some(host) => host.apply(command)?,
            None => self.queued_commands.push((entity, command)),
        }
        Ok(())
    }
}
