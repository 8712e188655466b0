//! Keeps the build of each brain asset that mobs are given, and swaps running mobs when an asset changes.

use std::collections::HashMap;

use bevy_asset::{AssetId, AssetServer, Assets, Handle, LoadState};
use bevy_ecs::prelude::{Res, ResMut};
use mobwright::{Brain, Host, SwapError, Who};

use crate::error::ErrorQueue;
use crate::overrides::Overrides;
use crate::{BrainAsset, Mob, Mobwright, MobwrightError};

struct Entry {
    /// Of the newest asset seen.
    load_number: u64,
    /// As it was compiled. It is an older asset's, if running mobs refused the newest.
    build: Brain,
    /// The same, with the game's overrides.
    brain: Brain,
    /// Made when an offspring first needs one for its `Mob`.
    handle: Option<Handle<BrainAsset>>,
}

#[derive(Default)]
pub(crate) struct BrainCache {
    entries: HashMap<AssetId<BrainAsset>, Entry>,
    /// Brains with their add-ons laid over them, so that a crowd does that work once.
    with_add_ons: HashMap<Vec<AssetId<BrainAsset>>, Brain>,
    overrides: HashMap<AssetId<BrainAsset>, Overrides>,
    /// Whether a build, its overrides or the game's verbs have changed since the mobs were last looked over.
    pub has_changed: bool,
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
        let granted = |brain: Brain| mob.powers.clone().map_or(brain.clone(), |own| brain.with_powers(own));
        Ok(BrainStatus::Ready { base: granted(base), whole: granted(whole) })
    }

    /// Marks them as changed.
    pub fn overrides_mut(&mut self, asset: &Handle<BrainAsset>) -> &mut Overrides {
        let overrides = self.overrides.entry(asset.id()).or_insert_with(|| Overrides::new(asset));
        overrides.have_changed = true;
        overrides
    }

    /// The asset of that name, and what mobs get of it.
    pub fn named(
        &mut self,
        name: &str,
        server: &AssetServer,
        assets: &mut Assets<BrainAsset>,
    ) -> Option<(Handle<BrainAsset>, Brain)> {
        let alike = self.entries.iter_mut().filter(|(_, entry)| entry.brain.name() == name);
        let (&id, entry) = alike.max_by_key(|(_, entry)| entry.load_number)?;
        // Only the server's own handle keeps a file watched.
        entry.handle =
            entry.handle.take().or_else(|| server.get_id_handle(id)).or_else(|| assets.get_strong_handle(id));
        Some((entry.handle.clone()?, entry.brain.clone()))
    }

    /// Gives the running mobs a build with the game's overrides. If they refuse it, they and new mobs keep the last.
    fn install(&mut self, host: &mut Host, id: AssetId<BrainAsset>, build: Brain, errors: &mut ErrorQueue) {
        let brain = self.overrides.get_mut(&id).map_or(build.clone(), |it| it.apply_to(host, &build, errors));
        let first = || Entry { load_number: 0, build: build.clone(), brain: brain.clone(), handle: None };
        let entry = self.entries.entry(id).or_insert_with(first);
        match swap_in(host, &brain) {
            Ok(()) => (entry.build, entry.brain) = (build, brain),
            Err(cause) => errors.add(None, MobwrightError::swapping(brain.name())(cause)),
        }
        self.with_add_ons.clear();
        self.has_changed = true;
    }

    /// Adds to the host each loaded brain that another names for its offspring, in any folder.
    fn offer_to_offspring(&self, host: &mut Host, errors: &mut ErrorQueue) {
        let mut entries = Vec::from_iter(self.entries.values());
        entries.sort_by_key(|entry| (entry.brain.name(), entry.load_number));
        let wanted = Vec::from_iter(entries.iter().flat_map(|it| it.brain.manifest().offspring_brains()));
        for Entry { brain, .. } in entries {
            let is_it = |name: &&str| {
                brain.name().strip_suffix(name).is_some_and(|at| at.is_empty() || at.ends_with('/'))
            };
            if wanted.iter().any(is_it)
                && let Err(cause) = host.add_brain(brain)
            {
                errors.add(None, MobwrightError::swapping(brain.name())(cause.into()));
            }
        }
    }
}

/// Looks at the assets themselves, since Bevy may drop a message between two ticks.
pub(crate) fn install_new_builds(mobwright: ResMut<Mobwright>, assets: Res<Assets<BrainAsset>>) {
    let Mobwright { host: Some(host), brain_cache, entity_map, errors, .. } = mobwright.into_inner() else {
        return;
    };
    brain_cache.entries.retain(|&id, _| assets.contains(id));
    brain_cache.with_add_ons.retain(|ids, _| ids.iter().all(|&id| assets.contains(id)));
    for (id, asset) in assets.iter() {
        let known = brain_cache.entries.get(&id);
        let is_newer = known.is_none_or(|known| known.load_number < asset.load_number);
        let has_new_overrides =
            brain_cache.overrides.get_mut(&id).is_some_and(|it| std::mem::take(&mut it.have_changed));
        // First on the build that runs, so that a grant is taken back even if a newer build is refused.
        if let Some(build) = known.filter(|_| has_new_overrides).map(|known| known.build.clone()) {
            brain_cache.install(host, id, build, errors);
        }
        if is_newer {
            brain_cache.install(host, id, asset.brain().clone(), errors);
            brain_cache.entries.entry(id).and_modify(|entry| entry.load_number = asset.load_number);
        }
    }
    if std::mem::take(&mut brain_cache.has_changed) {
        brain_cache.offer_to_offspring(host, errors);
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
