//! Spawning, and what the game does to entities between ticks.

use mobwright::{Command, EntityId, Spawn};

use crate::brains::{brain_at, mw_brain};
use crate::error::{MW_ERROR_VALUE, mw_result};
use crate::foreign::{Flag, Text, Texts, array, given, required};
use crate::host::{apply, change, mw_host};
use crate::params::{mw_param, values_at};
use crate::sized::{growable, read};
use crate::value::{mw_entity, mw_value, mw_vec3, somebody};

/// An entity to bring into the world.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_spawn_config {
    /// The sizeof of this struct.
    pub size: usize,
    /// The name of its kind.
    pub kind: Text,
    /// The centre of its feet.
    pub at: mw_vec3,
    /// Without one it only stands there, as a player does.
    pub brain: *const mw_brain,
    /// Unique among the living. With the host's seed it decides the mob's luck. By default one is made up.
    pub name: Text,
    /// By default its kind's.
    pub health: f64,
    /// The item in its main hand.
    pub mainhand: Text,
    /// The item in its other hand.
    pub offhand: Text,
    /// Each piece goes where it fits.
    pub armor: Texts,
    /// The items that it carries.
    pub backpack: Texts,
    /// Its own values for some of its brain's parameters.
    pub params: *const mw_param,
    /// The sizeof of an mw_param, if there are any.
    pub param_stride: usize,
    /// How many there are.
    pub param_count: usize,
}

growable!(mw_spawn_config);

/// Brings an entity into the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_spawn(
    host: *mut mw_host,
    config: *const mw_spawn_config,
    out: Option<&mut mw_entity>,
) -> mw_result {
    change(host, |it| {
        // SAFETY: the header's contract.
        let (out, config) = (required(out, "out")?, unsafe { read(config, "config") }?);
        let mut spawn = Spawn::new(config.kind.get("kind")?, config.at.into());
        spawn.brain = given(config.brain).map(brain_at).transpose()?;
        spawn.name = config.name.optional_owned("name")?;
        spawn.health = given(config.health);
        spawn.mainhand = config.mainhand.optional_owned("mainhand")?;
        spawn.offhand = config.offhand.optional_owned("offhand")?;
        spawn.armor = config.armor.owned("armor")?;
        spawn.backpack = config.backpack.owned("backpack")?;
        if config.param_count > 0 {
            // SAFETY: likewise.
            spawn.params = unsafe { values_at((config.params, config.param_stride, config.param_count)) }?;
        }
        *out = it.host.spawn(spawn)?.to_bits();
        Ok(())
    })
}

/// Removes an entity, with no death.
#[unsafe(no_mangle)]
pub extern "C" fn mw_despawn(host: *mut mw_host, who: mw_entity) -> mw_result {
    apply(host, || Ok(Command::Despawn { who: EntityId::from_bits(who) }))
}

/// Takes health from an entity, which dies at 0. `by` may be 0.
#[unsafe(no_mangle)]
pub extern "C" fn mw_damage(host: *mut mw_host, who: mw_entity, amount: f64, by: mw_entity) -> mw_result {
    apply(host, || Ok(Command::Damage { who: EntityId::from_bits(who), amount, by: somebody(by) }))
}

/// Sets an entity alight for 160 ticks.
#[unsafe(no_mangle)]
pub extern "C" fn mw_ignite(host: *mut mw_host, who: mw_entity) -> mw_result {
    apply(host, || Ok(Command::Ignite { who: EntityId::from_bits(who) }))
}

/// Puts an entity's feet at a point, and ends any walk.
#[unsafe(no_mangle)]
pub extern "C" fn mw_teleport(host: *mut mw_host, who: mw_entity, to: mw_vec3) -> mw_result {
    apply(host, || Ok(Command::Teleport { who: EntityId::from_bits(who), to: to.into() }))
}

/// Has an entity, with or without a brain, walk a path to a point or as near as it can get.
#[unsafe(no_mangle)]
pub extern "C" fn mw_walk(host: *mut mw_host, who: mw_entity, to: mw_vec3) -> mw_result {
    apply(host, || Ok(Command::Walk { who: EntityId::from_bits(who), to: to.into() }))
}

/// Writes a key of a mob's blackboard.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set(
    host: *mut mw_host,
    who: mw_entity,
    key: Text,
    value: Option<&mw_value>,
) -> mw_result {
    apply(host, || {
        let value = required(value, "value")?.to_rust()?;
        let value = value.ok_or_else(|| MW_ERROR_VALUE.because("`value` has no type"))?;
        Ok(Command::Set { who: EntityId::from_bits(who), key: key.owned("key")?, value })
    })
}

/// Removes a key from a mob's blackboard, if it is there.
#[unsafe(no_mangle)]
pub extern "C" fn mw_unset(host: *mut mw_host, who: mw_entity, key: Text) -> mw_result {
    apply(host, || Ok(Command::Unset { who: EntityId::from_bits(who), key: key.owned("key")? }))
}

/// Turns a mob's mind on or off. Turning it off interrupts its action.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_ai(host: *mut mw_host, who: mw_entity, on: Flag) -> mw_result {
    apply(host, || Ok(Command::SetAi { who: EntityId::from_bits(who), on: on.is_set() }))
}

/// Has a mob sense and decide on only one tick in `every`, from 1 to 1,200. Its running actions go on, and it
/// thinks at once when it is hurt or in an emergency.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_thinking(host: *mut mw_host, who: mw_entity, every: u32) -> mw_result {
    apply(host, || Ok(Command::SetThinking { who: EntityId::from_bits(who), every }))
}

/// So many of an item.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_stack {
    /// The item's name.
    pub item: Text,
    /// How many.
    pub count: u32,
}

growable!(mw_stack, size_of::<mw_stack>());

/// Replaces what an entity carries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_set_backpack(
    host: *mut mw_host,
    who: mw_entity,
    stacks: *const mw_stack,
    count: usize,
) -> mw_result {
    apply(host, || {
        // SAFETY: the header's contract.
        let stacks = unsafe { array(stacks, count, "stacks") }?.iter();
        let stacks = stacks.map(|stack| stack.item.owned("item").map(|item| (item, stack.count)));
        Ok(Command::SetBackpack { who: EntityId::from_bits(who), stacks: stacks.collect::<Result<_, _>>()? })
    })
}

/// Puts items on the ground at or below a point.
#[unsafe(no_mangle)]
pub extern "C" fn mw_drop(host: *mut mw_host, item: Text, count: u32, at: mw_vec3) -> mw_result {
    apply(host, || Ok(Command::Drop { item: item.owned("item")?, count, at: at.into() }))
}

/// Takes up to `count` of an item off the ground, as when a player has picked it up: from the piles within half a block
/// of the vertical line through `at`, nearest first. There need not be any.
#[unsafe(no_mangle)]
pub extern "C" fn mw_remove_items(host: *mut mw_host, item: Text, count: u32, at: mw_vec3) -> mw_result {
    apply(host, || Ok(Command::RemoveItems { item: item.owned("item")?, count, at: at.into() }))
}

/// Moves the time of day, of 24,000 in a day. Ticks and cooldowns run on undisturbed.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_time(host: *mut mw_host, time_of_day: u32) -> mw_result {
    apply(host, || Ok(Command::SetTime { time: time_of_day }))
}
