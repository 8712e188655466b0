//! Makes Bevy's entities follow what mobs have done with their powers.

use bevy_asset::{AssetServer, Assets};
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use mobwright::{Bodies, EntityView, EventKind};

use crate::brain_cache::BrainCache;
use crate::entity_map::Link;
use crate::{BrainAsset, Health, Mob, Mobwright, Spawned, to_bevy};

/// It runs after a tick, and before one too, for the acts that the game has had performed in between.
pub(crate) fn apply_events(
    mobwright: ResMut<Mobwright>,
    server: Res<AssetServer>,
    mut assets: ResMut<Assets<BrainAsset>>,
    mut mobs: Query<(&mut Mob, &mut Transform)>,
    mut commands: Commands,
) {
    let Mobwright { host: Some(host), entity_map, brain_cache, events, .. } = mobwright.into_inner() else {
        return;
    };
    let seen = events.len();
    events.extend(host.drain_events());
    for event in &events[seen..] {
        match &event.kind {
            EventKind::Spawn { mob, by, .. } => {
                let Some(view) = host.entity(mob.id).filter(|_| entity_map.entity(mob.id).is_none()) else {
                    continue;
                };
                let mob = component_for(view, brain_cache, &server, assets.bypass_change_detection());
                let link = Link { needs_brain_update: true, ..Link::new(view, &mob) };
                let body = (Transform::from_translation(link.translation), Health::new(link.health));
                let entity = commands.spawn((mob, body)).id();
                entity_map.link(entity, link);
                commands.trigger(Spawned { entity, parent: entity_map.entity(by.id) });
            }
            EventKind::Become { mob, .. } | EventKind::Teleport { mob, .. } => {
                let Some(entity) = entity_map.entity(mob.id) else { continue };
                let link = entity_map.links.get_mut(&entity).filter(|link| link.id == mob.id);
                let (Some(link), Ok((mut mob, mut transform))) = (link, mobs.get_mut(entity)) else {
                    continue;
                };
                match &event.kind {
                    // One that the game has just given another kind is to start afresh.
                    EventKind::Become { kind, .. } if mob.kind() == link.kind => {
                        (mob.spawn.kind, link.kind) = (kind.to_string(), kind.to_string());
                    }
                    // The host's own bodies are written back after every tick.
                    EventKind::Teleport { to, .. } if host.bodies() == Bodies::Game => {
                        (transform.translation, link.translation) = (to_bevy(*to), to_bevy(*to));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// A `Mob` that names the brain, add-ons and powers that the offspring has. It names no brain if that is not an asset.
fn component_for(
    offspring: EntityView,
    brain_cache: &mut BrainCache,
    server: &AssetServer,
    assets: &mut Assets<BrainAsset>,
) -> Mob {
    let mut asset = |name: &str| brain_cache.named(name, server, assets);
    let Some((handle, brain)) = offspring.brain().and_then(&mut asset) else {
        return Mob::without_brain(offspring.kind()).named(offspring.name());
    };
    let mut mob = Mob::new(offspring.kind(), handle).named(offspring.name());
    mob.add_ons_mut().extend(offspring.add_ons().filter_map(asset).map(|(handle, _)| handle));
    if brain.powers().eq(offspring.powers()) { mob } else { mob.with_powers(offspring.powers()) }
}
