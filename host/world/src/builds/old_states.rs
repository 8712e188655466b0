//! Refuses a palette from before Minecraft 1.13, which renamed most blocks and gave some old names to others.
//!
//! The version in a file does not settle it: some have none, and some editors write that of 1.12 above today's blocks.

use super::BuildError;

/// The data version of the first snapshot with today's block states.
const FIRST_WITH_NEW_STATES: i32 = 1451;

/// Names that only the old game has. Those that always came with a `variant` or a `color` are told by that.
const OLD_NAMES: &str = "bed brick_block deadbush double_plant end_bricks fence fence_gate flowing_lava \
    flowing_water golden_rail hardened_clay lit_furnace lit_pumpkin lit_redstone_lamp lit_redstone_ore magma \
    melon_block mob_spawner nether_brick noteblock portal powered_comparator powered_repeater quartz_ore \
    red_flower red_nether_brick reeds sapling skull slime snow_layer standing_banner standing_sign tallgrass \
    trapdoor unlit_redstone_torch unpowered_comparator unpowered_repeater wall_banner waterlily web \
    wooden_button wooden_door wooden_pressure_plate yellow_flower";

/// Endings of the names whose old states look like today's and mean something else. `snow` and `grass` were whole
/// blocks, and the rest took their shapes from their neighbours.
const CHANGED: [&str; 9] =
    [":snow", ":grass", "_fence", "_pane", "_bars", "_wall", "_door", "_stairs", "_slab"];

fn name_of(state: &str) -> &str {
    state.split_once('[').map_or(state, |(name, _)| name)
}

fn has(state: &str, property: &str) -> bool {
    state.split(['[', ',']).skip(1).any(|pair| pair.split_once('=').is_some_and(|(key, _)| key == property))
}

fn is_surely_old(state: &str) -> bool {
    let Some(name) = name_of(state).strip_prefix("minecraft:") else { return false };
    OLD_NAMES.split(' ').any(|old| old == name)
        || has(state, "variant")
        || has(state, "color")
        || (name.contains("_slab") && has(state, "half"))
        || (name == "grass" && has(state, "snowy"))
}

pub(super) fn refuse<'a>(
    states: impl Iterator<Item = &'a str> + Clone,
    data_version: Option<i32>,
) -> Result<(), BuildError> {
    if data_version.is_some_and(|version| version >= FIRST_WITH_NEW_STATES) {
        return Ok(());
    }
    let is_surely_new = |state: &str| ["waterlogged", "instrument"].iter().any(|key| has(state, key));
    let version_is_believed = data_version.is_some() && !states.clone().any(is_surely_new);
    let has_changed = |state: &str| CHANGED.iter().any(|ending| name_of(state).ends_with(ending));
    match states.into_iter().find(|state| is_surely_old(state) || (version_is_believed && has_changed(state)))
    {
        Some(state) => Err(BuildError::OldBlocks(state.chars().take(100).collect())),
        None => Ok(()),
    }
}
