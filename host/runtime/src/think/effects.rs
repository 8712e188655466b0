//! What a callback does to its own mob: checked against the limits as a whole, then applied.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use mobwright_world::Intent;

use crate::mind::{Candidate, Deed, KeyRef, Mind, Output, Role, Running, Turn};
use crate::sandbox::Failure;
use crate::value::Datum;
use crate::{Brain, EntityId};

/// In fuel, the host's work for one effect, and for each entry that it counts to check one.
pub(super) const EFFECT_PRICE: u64 = 40;
const ENTRY_PRICE: u64 = 20;
const DEED_PRICE: u64 = 2_000;

const MAX_DEEDS: usize = 16;

pub(super) enum Effect<'a> {
    /// With no value, a removal.
    Write {
        key: KeyRef<'a>,
        value: Option<Datum<'a>>,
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
    /// Of the custom action that the callback serves.
    State(&'a [u8]),
    Pick {
        slot: u16,
        candidates: &'a [u64],
    },
    LookAt(DVec3),
    Jump,
    /// None if it names an item that this world lacks, and so can do nothing.
    Deed(Option<Deed>),
}

impl Effect<'_> {
    /// A declared key of fixed size has its room already.
    fn may_grow_the_blackboard(&self) -> bool {
        matches!(self, Self::Write { key, value: Some(value), .. } if matches!(key, KeyRef::Loose(_)) || value.weight() > 0)
    }
}

/// Checks that one mob has room for its effects, and returns the price of checking. A mob that the game
/// or an earlier brain left over a limit may stay so, as long as it does not grow.
pub(super) fn check_room(
    effects: &[(usize, Effect)],
    mind: &Mind,
    brain: &Brain,
    part: u8,
    tick: u64,
) -> Result<u64, Failure> {
    let check = |what, limit, before: usize, after: usize, allowed: u64| {
        if after > before && after as u64 > allowed {
            Err(Failure::over_limit(what, limit, allowed))
        } else {
            Ok(())
        }
    };
    let (limits, mut price) = (brain.part(part).limits(), 0);
    let (mut new_cooldowns, mut deeds) = (BTreeSet::new(), 0);
    for (_, effect) in effects {
        match *effect {
            Effect::Data(bytes) | Effect::State(bytes) => {
                check("its data", "data_bytes", 0, bytes.len(), limits.data_bytes)?
            }
            Effect::Cooldown { name, ticks } => {
                let running = mind.cooldowns.len();
                new_cooldowns.extend((ticks > 0 && mind.cooldowns.left(name).is_none()).then_some(name));
                check(
                    "its cooldowns",
                    "cooldowns",
                    running,
                    running + new_cooldowns.len(),
                    limits.cooldowns,
                )?;
                price += ENTRY_PRICE * (running + new_cooldowns.len()) as u64;
            }
            // Each looks through the mob's penalties, of which there may be one for every goal.
            Effect::Failure { .. } | Effect::Offer(_) => {
                price += ENTRY_PRICE * brain.manifest().goals.len() as u64
            }
            Effect::Deed(_) | Effect::Pick { .. } => {
                deeds += 1;
                price += DEED_PRICE;
                if deeds > MAX_DEEDS {
                    return Err(Failure::bad_output(format!(
                        "it asked for more than {MAX_DEEDS} deeds for one mob in one call"
                    )));
                }
            }
            Effect::Write { .. } | Effect::LookAt(_) | Effect::Jump => {}
        }
    }
    if effects.iter().any(|(_, effect)| effect.may_grow_the_blackboard()) {
        let mut writes = BTreeMap::new();
        let before = mind.blackboard.size_with(&writes, tick);
        for (_, effect) in effects {
            if let Effect::Write { key, value, .. } = *effect {
                writes.insert(key, value.map(Datum::weight));
            }
        }
        let after = mind.blackboard.size_with(&writes, tick);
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

pub(super) fn apply(effects: &[(usize, Effect)], role: Role, turn: &mut Turn) {
    let (manifest, tick) = (turn.manifest(), turn.scene.tick);
    if effects.iter().any(|(_, effect)| effect.may_grow_the_blackboard()) {
        turn.mind.blackboard.forget_expired(tick);
    }
    for (_, effect) in effects {
        let mind = &mut *turn.mind;
        match *effect {
            Effect::Write { key, value, lifetime } => {
                mind.blackboard.write(key, value.map(Datum::to_value), tick, lifetime)
            }
            Effect::Cooldown { name, ticks } => mind.cooldowns.start(name.into(), ticks),
            Effect::Failure { goal, fade } => {
                let fade = if fade == 0 { manifest.planning.penalty_fade } else { fade };
                mind.penalties.record(&manifest.goals[usize::from(goal)].name, tick, fade);
            }
            Effect::Data(bytes) => bytes.clone_into(mind.data.get_or_insert_default()),
            Effect::State(bytes) => {
                let serves = |running: &&mut Running| matches!(role, Role::Running(action) if action == running.action);
                let scripts =
                    mind.running.iter_mut().filter(serves).filter_map(|running| running.script.as_mut());
                scripts.for_each(|script| bytes.clone_into(script.data.get_or_insert_default()));
            }
            Effect::Pick { slot, candidates } => {
                turn.pick(slot, candidates.iter().copied().map(EntityId::from_bits))
            }
            Effect::LookAt(point) => turn.look_towards(point - turn.me.body.eye()),
            Effect::Jump => turn.intend(Intent { jump: true, ..Intent::default() }),
            Effect::Deed(Some(deed)) => turn.output(Output::Deed(deed)),
            Effect::Offer(_) | Effect::Deed(None) => {}
        }
    }
}
