//! Carries positions and health to the host before a tick, and back after it.

use std::collections::HashMap;

use bevy_ecs::prelude::*;
use bevy_math::{Dir3, Quat};
use bevy_transform::components::Transform;
use mobwright::{Bodies, BodyReport, Command, CommandError};

use crate::{Health, Mob, Mobwright, MobwrightError, Motion, MoveIntent, TICK, to_bevy, to_host};

type Reported = (Entity, &'static Transform, Option<&'static Motion>, Option<&'static Health>);

pub(crate) fn bodies_are(whose: Bodies) -> impl Fn(Option<Res<Mobwright>>) -> bool {
    move |mobwright| mobwright.is_some_and(|it| it.host().is_ok_and(|host| host.bodies() == whose))
}

/// When the bodies are the game's.
pub(crate) fn report(mobwright: ResMut<Mobwright>, bodies: Query<Reported, With<Mob>>) {
    let Mobwright { host: Some(host), entity_map, errors, .. } = mobwright.into_inner() else { return };
    let (mut entities, mut reports) = (Vec::new(), Vec::new());
    for (entity, transform, motion, health) in &bodies {
        let Some(link) = entity_map.links.get(&entity).filter(|link| host.entity(link.id).is_some()) else {
            continue;
        };
        let motion = motion.copied().unwrap_or_default();
        let step =
            motion.velocity.map_or(transform.translation - link.translation, |it| it * TICK.as_secs_f32());
        let health = health.filter(|health| health.points != link.health);
        let mut report = BodyReport::new(link.id, to_host(transform.translation));
        (report.velocity, report.facing) = (to_host(step), motion.facing.map(|facing| to_host(*facing)));
        (report.on_ground, report.clinging, report.burning) =
            (motion.on_ground, motion.clinging, motion.burning);
        report.health = health.map(|health| health.points);
        report.hurt_by = health.and_then(|health| entity_map.id(health.hurt_by?));
        entities.push(entity);
        reports.push(report);
    }
    // One bad report refuses its whole batch, so then each goes alone.
    let are_all_taken = host.report_bodies(&reports).is_ok();
    for (entity, report) in entities.into_iter().zip(reports) {
        let outcome = if are_all_taken { Ok(()) } else { host.report_bodies(&[report]) };
        match (outcome, entity_map.links.get_mut(&entity)) {
            (Ok(()), Some(link)) => {
                (link.translation, link.health) =
                    (to_bevy(report.position), report.health.unwrap_or(link.health));
            }
            (Err(CommandError::InReport { cause, .. }), _) => errors.add(Some(entity), *cause),
            (Err(cause), _) => errors.add(Some(entity), cause),
            (Ok(()), None) => {}
        }
    }
}

/// When the bodies are the host's, the game's changes are teleports and damage. One that is refused is undone.
pub(crate) fn apply_game_changes(
    mobwright: ResMut<Mobwright>,
    mut bodies: Query<(Entity, &mut Transform, Option<&mut Health>), With<Mob>>,
) {
    let Mobwright { host: Some(host), entity_map, errors, .. } = mobwright.into_inner() else { return };
    for (entity, mut transform, health) in &mut bodies {
        let by =
            health.as_ref().and_then(|it| entity_map.id(it.hurt_by?)).filter(|&by| host.entity(by).is_some());
        let Some(link) = entity_map.links.get_mut(&entity).filter(|link| host.entity(link.id).is_some())
        else {
            continue;
        };
        if transform.translation != link.translation {
            match host.apply(Command::Teleport { who: link.id, to: to_host(transform.translation) }) {
                Ok(()) => link.translation = transform.translation,
                Err(cause) => {
                    errors.add(Some(entity), cause);
                    transform.translation = link.translation;
                }
            }
        }
        if let Some(mut health) = health.filter(|health| health.points != link.health) {
            let amount = link.health - health.points;
            if amount < 0.0 {
                errors.add(Some(entity), MobwrightError::HealthRaised);
            } else if let Err(cause) = host.apply(Command::Damage { who: link.id, amount, by }) {
                errors.add(Some(entity), cause);
            }
            *health = Health::new(link.health);
        }
    }
}

/// A value that the game has changed since the report, as a verb may, is left for the next tick to pass on.
pub(crate) fn write_back(
    mobwright: ResMut<Mobwright>,
    mut bodies: Query<(Entity, &mut Transform, Option<&mut Health>), With<Mob>>,
) {
    let Mobwright { host: Some(host), entity_map, .. } = mobwright.into_inner() else { return };
    for (entity, mut transform, health) in &mut bodies {
        let Some(link) = entity_map.links.get_mut(&entity) else { continue };
        let Some(view) = host.entity(link.id) else { continue };
        if let Some(mut health) = health.filter(|health| health.points == link.health) {
            link.health = view.health();
            health.set_if_neq(Health::new(link.health));
        }
        if host.bodies() == Bodies::Host && transform.translation == link.translation {
            link.translation = to_bevy(view.position());
            // A player's turning is the game's business.
            let ahead = Dir3::new(to_bevy(view.facing().with_y(0.0))).ok().filter(|_| link.has_brain);
            let rotation =
                ahead.map_or(transform.rotation, |it| Quat::from_rotation_y(f32::atan2(-it.x, -it.z)));
            let placed = Transform { translation: link.translation, rotation, ..*transform };
            transform.set_if_neq(placed);
        }
    }
}

/// An entity that is no longer a mob is left meaning to stand still.
pub(crate) fn write_move_intents(mobwright: Res<Mobwright>, mut movers: Query<(Entity, &mut MoveIntent)>) {
    let Ok(host) = mobwright.host() else { return };
    let intents: HashMap<_, _> = host.move_intents().iter().map(|intent| (intent.who, intent)).collect();
    for (entity, mut intent) in &mut movers {
        let asked = mobwright.entity_map.id(entity).and_then(|id| intents.get(&id).copied());
        intent.set_if_neq(asked.map(MoveIntent::of).unwrap_or_default());
    }
}
