//! Makes the host's entities match the `Mob` components: who is there, and with which brain.

use bevy_asset::AssetServer;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use mobwright::{Brain, Command, EntityId, Host, Who};

use crate::brain_cache::BrainStatus;
use crate::entity_map::{EntityMap, Link};
use crate::{Health, Mob, Mobwright, MobwrightError, Spawned, to_host};

pub(crate) fn despawn_removed(mobwright: ResMut<Mobwright>, mobs: Query<Ref<Mob>>) {
    let Mobwright { host: Some(host), entity_map, .. } = mobwright.into_inner() else { return };
    let is_another = |mob: &Ref<Mob>, link: &Link| {
        let is_new = mob.is_added() && link.added.is_some_and(|added| added != mob.added());
        is_new || mob.kind() != link.kind || (link.has_brain && mob.brain().is_none())
    };
    let has_left = |entity, link: &Link| {
        mobs.get(entity).ok().is_none_or(|mob| mob.is_changed() && is_another(&mob, link))
    };
    for entity in entity_map.select(has_left) {
        if let Some(link) = entity_map.unlink(entity) {
            // It fails only for one that is gone already.
            _ = host.apply(Command::Despawn { who: link.id });
        }
    }
}

pub(crate) fn spawn_added(
    mobwright: ResMut<Mobwright>,
    server: Res<AssetServer>,
    mut mobs: Query<(Entity, Ref<Mob>, &mut Transform, Option<&Health>)>,
    mut commands: Commands,
) {
    let Mobwright { host: Some(host), entity_map, brain_cache, errors, .. } = mobwright.into_inner() else {
        return;
    };
    for (entity, mob, mut transform, health) in &mut mobs {
        if entity_map.id(entity).is_some() {
            continue;
        }
        let joined = brain_cache.look_up(&mob, &server).and_then(|wanted| {
            match (wanted, find_unlinked(host, entity_map, &mob)) {
                (BrainStatus::Loading, _) => Ok(None),
                (_, Some(id)) => Ok(Some(id)),
                (wanted, None) => spawn_in_host(host, &mob, wanted, &transform, health).map(Some),
            }
        });
        let joined = joined.unwrap_or_else(|cause| {
            errors.add(Some(entity), cause);
            None
        });
        let Some(view) = joined.and_then(|id| host.entity(id)) else { continue };
        let link = Link { added: Some(mob.added()), ..Link::new(view, &mob) };
        transform.reborrow().map_unchanged(|it| &mut it.translation).set_if_neq(link.translation);
        commands.entity(entity).try_insert(Health::new(link.health));
        entity_map.link(entity, link);
        commands.trigger(Spawned { entity, parent: None });
    }
}

/// An entity of this mob's name that the host had already.
fn find_unlinked(host: &Host, entity_map: &EntityMap, mob: &Mob) -> Option<EntityId> {
    host.find(mob.spawn.name.as_ref()?).filter(|&id| entity_map.entity(id).is_none())
}

fn spawn_in_host(
    host: &mut Host,
    mob: &Mob,
    wanted: BrainStatus,
    transform: &Transform,
    health: Option<&Health>,
) -> Result<EntityId, MobwrightError> {
    let at = to_host(transform.translation);
    let (base, whole) = match wanted {
        BrainStatus::Ready { base, whole } => (Some(base), Some(whole)),
        _ => (None, None),
    };
    if let Some(exported) = mob.exported.clone() {
        let parts: Vec<Brain> = base.iter().chain(whole.iter().flat_map(Brain::add_ons)).cloned().collect();
        return Ok(host.import(&exported.moved_to(at), &parts)?);
    }
    let mut spawn = mob.spawn.clone();
    // One that died has none left, and comes back whole.
    let health = health.map(|health| health.points).filter(|&points| points != 0.0);
    (spawn.at, spawn.brain, spawn.health) = (at, whole, health.or(spawn.health));
    Ok(host.spawn(spawn)?)
}

pub(crate) fn update_brains(
    mobwright: ResMut<Mobwright>,
    server: Res<AssetServer>,
    mobs: Query<(Entity, Ref<Mob>)>,
) {
    let Mobwright { host: Some(host), entity_map, brain_cache, errors, .. } = mobwright.into_inner() else {
        return;
    };
    for (entity, mob) in &mobs {
        let Some(link) =
            entity_map.links.get_mut(&entity).filter(|link| link.needs_brain_update || mob.is_changed())
        else {
            continue;
        };
        link.added.get_or_insert(mob.added());
        let outcome = brain_cache.look_up(&mob, &server);
        link.needs_brain_update = matches!(outcome, Ok(BrainStatus::Loading) | Err(MobwrightError::Load(_)));
        link.has_brain = mob.brain().is_some();
        let outcome = outcome.and_then(|wanted| match wanted {
            BrainStatus::Ready { whole, .. } => change_brain(host, link.id, &whole),
            _ => Ok(()),
        });
        outcome.unwrap_or_else(|cause| errors.add(Some(entity), cause));
    }
}

fn change_brain(host: &mut Host, id: EntityId, wanted: &Brain) -> Result<(), MobwrightError> {
    let Some(view) = host.entity(id) else { return Ok(()) };
    let has_base = view.brain() == Some(wanted.name()) && view.powers().eq(wanted.powers());
    let attached: Vec<String> = view.add_ons().map(str::to_owned).collect();
    if !has_base {
        // So that a brain that cannot run here costs the mob no add-on.
        host.check(wanted).map_err(|cause| MobwrightError::swapping(wanted.name())(cause.into()))?;
    }
    for name in attached.iter().rev().filter(|name| wanted.add_ons().iter().all(|it| it.name() != *name)) {
        host.detach(Who::Mob(id), name).map_err(MobwrightError::swapping(name))?;
    }
    if !has_base {
        return host.swap(Who::Mob(id), wanted).map(drop).map_err(MobwrightError::swapping(wanted.name()));
    }
    for add_on in wanted.add_ons().iter().filter(|it| attached.iter().all(|name| name != it.name())) {
        host.attach(Who::Mob(id), add_on).map_err(MobwrightError::swapping(add_on.name()))?;
    }
    Ok(())
}
