//! What a callback does to its own mob: checked against the limits as a whole, then applied.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use mobwright_world::Intent;

use super::prices::{power_price, shared_key_price, signal_price};
use super::reply_deeds::{Cue, Outgoing};
use crate::manifest::{Caller, KeyRef, Role};
use crate::mob::{Interaction, Mob, Output, PowerUse, View};
use crate::sandbox::Failure;
use crate::store::{Candidate, Entry, Running};
use crate::types::{Audience, EntityId, EventKind, Limits, Name, ValueRef};

/// In fuel, the host's work for one effect, and for each entry that it counts to check one.
pub(super) const EFFECT_PRICE: u64 = 120;
const ENTRY_PRICE: u64 = 20;
const INTERACTION_PRICE: u64 = 2_000;

const MAX_INTERACTIONS: usize = 16;

pub(super) enum Effect<'a> {
    /// With no value, a removal.
    Write {
        key: KeyRef<'a>,
        value: Option<ValueRef<'a>>,
        lifetime: Option<u32>,
    },
    Cooldown {
        name: &'a str,
        ticks: u32,
    },
    /// With a fade of 0, the brain's usual one.
    Failure {
        goal: u16,
        fade: u32,
    },
    Data(&'a [u8]),
    Offer(Candidate<'a>),
    /// The state of the custom action that the callback serves.
    State(&'a [u8]),
    Pick {
        slot: u16,
        candidates: &'a [u64],
    },
    LookAt(DVec3),
    Jump,
    /// None if it names an item that this world lacks, and so can do nothing.
    Interaction(Option<Interaction>),
    Cue(Cue<'a>),
    Signal(Outgoing<'a>),
    /// With no name, it leaves its group.
    Join(Option<&'a str>),
    Power(Box<PowerUse>),
}

impl Effect<'_> {
    /// A declared key of fixed size has its room already.
    fn may_grow_the_blackboard(&self) -> bool {
        matches!(self, Self::Write { key, value: Some(value), .. } if matches!(key, KeyRef::Loose(_)) || value.weight() > 0)
    }
}

/// Checks that one mob has room for its effects, and returns the price of checking. A mob that the game
/// or an earlier brain left over a limit may stay so, as long as it does not grow.
pub(super) fn check_room(effects: &[(usize, Effect)], mob: &View, limits: &Limits) -> Result<u64, Failure> {
    let check = |what, limit, before: usize, after: usize, allowed: u64| {
        if after > before && after as u64 > allowed {
            Err(Failure::over_limit(what, limit, allowed))
        } else {
            Ok(())
        }
    };
    let (mut price, mut new_cooldowns, mut interactions) = (0, BTreeSet::new(), 0);
    for (_, effect) in effects {
        match *effect {
            Effect::Data(bytes) | Effect::State(bytes) => {
                check("its data", "data_bytes", 0, bytes.len(), limits.data_bytes)?
            }
            Effect::Cooldown { name, ticks } => {
                let (running, key) = (mob.page.cooldowns.count(mob.row), mob.manifest.keys.cooldown(name));
                new_cooldowns
                    .extend((ticks > 0 && mob.page.cooldowns.left(key, mob.row).is_none()).then_some(name));
                check(
                    "its cooldowns",
                    "cooldowns",
                    running,
                    running + new_cooldowns.len(),
                    limits.cooldowns,
                )?;
                price += ENTRY_PRICE * (running + new_cooldowns.len()) as u64
                    + mob.manifest.layout.cooldowns.len() as u64;
            }
            // Each looks through the mob's penalties, of which there may be one for every goal.
            Effect::Failure { .. } | Effect::Offer(_) => {
                price += ENTRY_PRICE * mob.manifest.goals.len() as u64
            }
            Effect::Interaction(_)
            | Effect::Pick { .. }
            | Effect::Cue(_)
            | Effect::Signal(_)
            | Effect::Join(_)
            | Effect::Power(_) => {
                interactions += 1;
                price += match effect {
                    Effect::Signal(signal) => {
                        INTERACTION_PRICE + signal_price(mob, signal.audience(mob.me.id))
                    }
                    Effect::Power(deed) => INTERACTION_PRICE + power_price(mob, deed),
                    _ => INTERACTION_PRICE,
                };
                if interactions > MAX_INTERACTIONS {
                    return Err(Failure::bad_output(format!(
                        "it asked for more than {MAX_INTERACTIONS} deeds for one mob in one call"
                    )));
                }
            }
            Effect::Write { key: KeyRef::Slot(slot), value, .. } if mob.manifest.keys.is_shared(slot) => {
                price += shared_key_price(mob, value.map_or(0, ValueRef::weight))
            }
            Effect::Write { .. } | Effect::LookAt(_) | Effect::Jump => {}
        }
    }
    if effects.iter().any(|(_, effect)| effect.may_grow_the_blackboard()) {
        let mut writes = BTreeMap::new();
        let before = mob.blackboard().size_with(&writes);
        for (_, effect) in effects {
            if let Effect::Write { key, value, .. } = *effect {
                writes.insert(key, value.map(ValueRef::weight));
            }
        }
        let after = mob.blackboard().size_with(&writes);
        check(
            "its blackboard",
            "blackboard_entries",
            before.entries,
            after.entries,
            limits.blackboard_entries,
        )?;
        check("its blackboard", "blackboard_bytes", before.bytes, after.bytes, limits.blackboard_bytes)?;
        price += ENTRY_PRICE * (before.entries + after.entries) as u64;
    }
    Ok(price)
}

pub(super) fn apply_effects(effects: &[(usize, Effect)], caller: Caller, mob: &mut Mob) {
    let (manifest, tick, role) = (mob.manifest, mob.scene.tick, caller.role);
    if effects.iter().any(|(_, effect)| effect.may_grow_the_blackboard()) {
        mob.blackboard_mut().forget_expired();
    }
    for (_, effect) in effects {
        match *effect {
            Effect::Write { key, value, lifetime } => {
                mob.blackboard_mut().write(key, value, lifetime);
                if let Some(slot) = key.slot().filter(|&slot| manifest.keys.is_shared(slot)) {
                    mob.output(Output::Share(slot, Box::new(mob.blackboard().entry(key).map(Entry::owned))));
                }
            }
            Effect::Cooldown { name, ticks } => {
                mob.page.cooldowns.start(manifest.keys.cooldown(name), mob.row, ticks)
            }
            Effect::Failure { goal, fade } => {
                let fade = if fade == 0 { manifest.planning.penalty_fade } else { fade };
                mob.mind_mut().penalties.record(&manifest.goals[usize::from(goal)].name, tick, fade);
            }
            Effect::Data(bytes) => bytes.clone_into(mob.mind_mut().extras_mut().data.get_or_insert_default()),
            Effect::State(bytes) => {
                let serves = |running: &&mut Running| matches!(role, Role::Running(action) if action == running.action);
                let custom_states = mob
                    .running_mut()
                    .iter_mut()
                    .filter(serves)
                    .filter_map(|running| running.custom_state.as_mut());
                custom_states
                    .for_each(|custom_state| bytes.clone_into(custom_state.data.get_or_insert_default()));
            }
            Effect::Pick { slot, candidates } => {
                mob.pick(slot, candidates.iter().copied().map(EntityId::from_bits))
            }
            Effect::LookAt(point) => mob.look_towards(point - mob.me.body.eye()),
            Effect::Jump => mob.intend(Intent { jump: true, ..Intent::default() }),
            Effect::Interaction(Some(interaction)) => mob.output(Output::Interaction(interaction)),
            Effect::Cue(Cue { name, ref values }) => {
                let args = values.iter().map(|&value| mob.scene.argument(value)).collect();
                mob.emit(|mob| EventKind::Cue { mob, name: name.into(), args });
            }
            Effect::Signal(ref signal) => match signal.audience(mob.me.id) {
                Audience::Entity(hearer) if mob.view().within_range(hearer).is_none() => {}
                _ => mob.output(Output::Signal(Box::new(signal.sent_by(mob.me.id)))),
            },
            Effect::Join(name) => mob.output(Output::Join(name.map(Name::from))),
            Effect::Power(ref deed) => mob.output(Output::Power(caller.part, deed.clone())),
            Effect::Offer(_) | Effect::Interaction(None) => {}
        }
    }
}
