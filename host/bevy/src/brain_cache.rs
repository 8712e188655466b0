//! Keeps the build of each brain asset that mobs are given, and swaps running mobs when an asset changes.

use std::collections::HashMap;

use bevy_asset::{AssetId, AssetServer, Assets, LoadState};
use bevy_ecs::prelude::{Res, ResMut};
use mobwright::{Brain, Host, SwapError, Who};

use crate::{BrainAsset, Mob, Mobwright, MobwrightError};

struct Entry {
    /// Of the newest asset seen.
    load_number: u64,
    /// An older build, if running mobs refused that one.
    brain: Brain,
}

#[derive(Default)]
pub(crate) struct BrainCache {
    entries: HashMap<AssetId<BrainAsset>, Entry>,
    /// Brains with their add-ons laid over them, so that a crowd does that work once.
    with_add_ons: HashMap<Vec<AssetId<BrainAsset>>, Brain>,
}

/// What a mob's component asks for.
pub(crate) enum BrainStatus {
    NoBrain,
    Loading,
    Ready { base: Brain, whole: Brain },
}

impl BrainCache {
    pub fn look_up(&mut self, mob: &Mob, server: &AssetServer) -> Result<BrainStatus, MobwrightError> {
        let Some(base) = mob.brain() else {
            return mob
                .add_ons()
                .is_empty()
                .then_some(BrainStatus::NoBrain)
                .ok_or(MobwrightError::AddOnWithoutBrain);
        };
        let ids: Vec<_> = std::iter::once(base).chain(mob.add_ons()).map(|handle| handle.id()).collect();
        let mut parts = Vec::new();
        for id in &ids {
            match self.entries.get(id) {
                Some(entry) => parts.push(&entry.brain),
                None => match server.load_state(*id) {
                    LoadState::Failed(cause) => return Err(MobwrightError::Load(cause)),
                    _ => return Ok(BrainStatus::Loading),
                },
            }
        }
        let base = parts[0].clone();
        let whole = match self.with_add_ons.get(&ids) {
            Some(whole) => whole.clone(),
            None => {
                let whole = base.with_add_ons(parts[1..].iter().copied())?;
                self.with_add_ons.insert(ids, whole.clone());
                whole
            }
        };
        Ok(BrainStatus::Ready { base, whole })
    }
}

/// Looks at the assets themselves, since Bevy may drop a message between two ticks.
pub(crate) fn take_new_builds(mobwright: ResMut<Mobwright>, assets: Res<Assets<BrainAsset>>) {
    let Mobwright { host: Some(host), brain_cache, entity_map, errors, .. } = mobwright.into_inner() else {
        return;
    };
    brain_cache.entries.retain(|&id, _| assets.contains(id));
    brain_cache.with_add_ons.retain(|ids, _| ids.iter().all(|&id| assets.contains(id)));
    for (id, asset) in assets.iter() {
        let known = brain_cache.entries.get(&id);
        if known.is_some_and(|known| known.load_number >= asset.load_number) {
            continue;
        }
        let mut brain = asset.brain().clone();
        if let Err(cause) = swap_in(host, &brain) {
            errors.add(None, MobwrightError::swapping(brain.name())(cause));
            brain = known.map_or(brain, |known| known.brain.clone());
        }
        brain_cache.entries.insert(id, Entry { load_number: asset.load_number, brain });
        brain_cache.with_add_ons.clear();
        entity_map.links.values_mut().for_each(|link| link.needs_brain_update = link.has_brain);
    }
}

/// Gives a build to every mob that runs a brain or an add-on of its name.
fn swap_in(host: &mut Host, build: &Brain) -> Result<(), SwapError> {
    let name = build.name();
    if host.entities().any(|mob| mob.brain() == Some(name)) {
        return host.swap(Who::Brain(name.to_owned()), build).map(drop);
    }
    if host.entities().any(|mob| mob.add_ons().any(|add_on| add_on == name)) {
        host.attach(Who::AddOn(name.to_owned()), build)?;
    }
    Ok(())
}
