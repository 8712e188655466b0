//! Blows, damage and death.

use glam::DVec3;

use crate::scene::Scene;
use crate::store::Entity;
use crate::types::{Cause, EntityId, EquipmentSlot, EventKind, EventLog, MobRef};

#[derive(Default)]
pub(crate) struct Combat {
    /// Those who died in this phase. They stay in place until it ends, and take no more harm.
    pub dying: Vec<EntityId>,
}

/// A blow or an arrow.
pub(super) struct Hit {
    pub force: f64,
    pub cause: Cause,
    pub by: MobRef,
    pub from: DVec3,
}

/// The body decides how hard a blow is, never the brain.
pub(crate) fn force_of(scene: &Scene, attacker: &Entity) -> f64 {
    let (content, held) = (&scene.content, scene.entities.inventory(attacker).at(EquipmentSlot::Mainhand));
    let weapon = held.filter(|held| held.has_tag(content, "melee"));
    weapon.and_then(|weapon| weapon.strength(content, "damage")).unwrap_or(content.kind(attacker.kind).melee)
}

impl Combat {
    pub(super) fn strike(
        &mut self,
        scene: &mut Scene,
        log: &mut EventLog,
        id: EntityId,
        victim: EntityId,
    ) -> Option<()> {
        let attacker = scene.entities.get(id)?;
        let (force, by) = (force_of(scene, attacker), scene.entities.reference(attacker));
        self.hit(scene, log, victim, Hit { force, cause: Cause::Melee, by, from: attacker.body.position })
    }

    /// A raised shield stops it from the front, and armour softens it.
    pub(super) fn hit(
        &mut self,
        scene: &mut Scene,
        log: &mut EventLog,
        id: EntityId,
        hit: Hit,
    ) -> Option<()> {
        let victim = scene.entities.get(id)?;
        let (content, inventory) = (&scene.content, scene.entities.inventory(victim));
        let faces_it = victim.body.facing.dot((hit.from - victim.body.position).with_y(0.0)) > 0.0;
        if victim.is_shielding && faces_it && inventory.holds_a_shield(content) {
            return None;
        }
        self.hurt(scene, log, id, hit.force * inventory.exposure(content), hit.cause, Some(hit.by))
    }

    pub fn hurt(
        &mut self,
        scene: &mut Scene,
        log: &mut EventLog,
        id: EntityId,
        amount: f64,
        cause: Cause,
        by: Option<MobRef>,
    ) -> Option<()> {
        let victim = scene.entities.get_mut(id).filter(|victim| victim.health > 0.0)?;
        victim.health = (victim.health - amount.max(0.0)).max(0.0);
        let health = victim.health;
        scene.entities.details_mut(id)?.last_hurt =
            Some((scene.tick, by.as_ref().map(|attacker| attacker.id)));
        log.emit(
            scene.tick,
            EventKind::Damage { mob: scene.entities.reference_to(id)?, by, amount, cause, health },
        );
        if health <= 0.0 {
            log.emit(scene.tick, EventKind::Death { mob: scene.entities.reference_to(id)?, health });
            self.dying.push(id);
        }
        Some(())
    }
}
