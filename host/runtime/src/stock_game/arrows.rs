//! Arrows in flight. They are aimed at where the target stood, so one that moves can dodge.

use glam::DVec3;
use mobwright_world::Crowd;

use super::combat::{Combat, Hit};
use crate::mob::{ARROW_GRAVITY, entry_into, launch};
use crate::scene::{Scene, feet_near};
use crate::store::ItemType;
use crate::types::{Cause, EntityId, EventLog, MobRef, Name, check_name, is_sane};

const LIFETIME: u8 = 100;

#[derive(Clone)]
pub(crate) struct Arrow {
    pub position: DVec3,
    pub velocity: DVec3,
    pub damage: f64,
    /// With its name, since the shooter may die first.
    pub shooter: (EntityId, Name),
    pub age: u8,
}

impl Arrow {
    /// For an arrow from a save, which may hold anything.
    pub fn is_valid(&self) -> bool {
        self.is_in_range() && self.damage.is_finite() && check_name(&self.shooter.1).is_ok()
    }

    fn is_in_range(&self) -> bool {
        is_sane(self.position) && self.velocity.length() < 16.0
    }
}

#[derive(Clone, Default)]
pub(crate) struct Arrows(pub Vec<Arrow>);

impl Arrows {
    pub(super) fn shoot(
        &mut self,
        scene: &mut Scene,
        id: EntityId,
        weapon: ItemType,
        ammo: Option<ItemType>,
        at: DVec3,
    ) -> Option<()> {
        let (damage, quiver) =
            (weapon.strength(&scene.content, "damage").unwrap_or(0.0), scene.entities.inventory_mut(id)?);
        if ammo.is_some_and(|ammo| quiver.remove(ammo, 1) == 0) {
            return None;
        }
        let shooter = scene.entities.get(id)?;
        let position = shooter.body.eye();
        let (velocity, _) = launch(position, at);
        let shooter = (id, scene.entities.name(shooter).clone());
        // The game may perform a shot at any point, and a save with too fast an arrow could not be read.
        self.0.extend(Some(Arrow { position, velocity, damage, shooter, age: 0 }).filter(Arrow::is_in_range));
        Some(())
    }

    pub fn fly(&mut self, scene: &mut Scene, log: &mut EventLog, crowd: &Crowd, combat: &mut Combat) {
        self.0.retain_mut(|arrow| {
            let end = arrow.position + arrow.velocity;
            let wall = scene.terrain.first_solid(arrow.position, end);
            if let Some(victim) = first_in_the_way(scene, crowd, arrow, wall.unwrap_or(1.0)) {
                let ((id, name), from) = (arrow.shooter.clone(), arrow.position - arrow.velocity);
                combat.hit(
                    scene,
                    log,
                    victim,
                    Hit { force: arrow.damage, cause: Cause::Arrow, by: MobRef { id, name }, from },
                );
                return false;
            }
            (arrow.position, arrow.age) = (end, arrow.age.saturating_add(1));
            arrow.velocity.y -= ARROW_GRAVITY;
            wall.is_none() && arrow.age < LIFETIME && arrow.is_in_range()
        });
    }
}

fn first_in_the_way(scene: &Scene, crowd: &Crowd, arrow: &Arrow, before: f64) -> Option<EntityId> {
    let mut hits: Vec<(f64, EntityId)> = Vec::new();
    let Arrow { position, velocity, .. } = *arrow;
    let (centre, radius) = feet_near(position + velocity / 2.0, velocity.length() / 2.0);
    crowd.for_each_within(centre, radius, |slot| {
        let other = scene.entities.at(slot).filter(|other| other.id != arrow.shooter.0 && other.health > 0.0);
        hits.extend(other.and_then(|other| Some((entry_into(&other.body, position, velocity)?, other.id))));
    });
    let hits = hits.into_iter().filter(|&(fraction, _)| fraction <= before);
    hits.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, id)| id)
}
