//! Carries out what mobs ask for, and keeps account of health.

use tracing::Level;

use super::Host;
use super::tick::Traveller;
use crate::entity::Entity;
use crate::inventory::EquipmentSlot;
use crate::mind::{Outbox, Output};
use crate::scene::Scene;
use crate::{Cause, EntityId, EventKind, MobRef};

impl Scene {
    /// The body decides how hard a blow is, never the brain.
    pub(super) fn force_of(&self, attacker: &Entity) -> f64 {
        let content = &self.content;
        let weapon =
            attacker.inventory.at(EquipmentSlot::Mainhand).filter(|held| held.has_tag(content, "melee"));
        weapon
            .and_then(|weapon| weapon.strength(content, "damage"))
            .unwrap_or(content.kind(attacker.kind).melee)
    }
}

impl Host {
    pub(super) fn carry_out(&mut self, outbox: &mut Outbox) {
        self.scene_mut().entities.add_intents(outbox.intents.drain(..));
        self.carry_out_all(vec![std::mem::take(&mut outbox.outputs)]);
    }

    /// In entity order, and each mob's own in the order that it made them.
    pub(super) fn carry_out_all(&mut self, mut lists: Vec<Vec<(EntityId, Output)>>) {
        let mut order: Vec<(u32, u32, u32)> = Vec::with_capacity(lists.iter().map(Vec::len).sum());
        for (list, outputs) in (0..).zip(&lists) {
            order.extend((0..).zip(outputs).map(|(place, (id, _))| (id.slot, list, place)));
        }
        // The stable sort is the one that gains from runs that are in order already.
        order.sort_by_key(|&(slot, ..)| slot);
        for (_, list, place) in order {
            let (id, output) = &mut lists[list as usize][place as usize];
            let id = *id;
            match std::mem::replace(output, Output::CancelPath) {
                Output::Event(kind) => {
                    if let EventKind::ActionStop { action, status, .. } = &kind {
                        self.questions.note_stop(self.scene.tick, id, action, *status);
                    }
                    self.emit(kind);
                }
                Output::Ask(question) => self.questions.ask(self.scene.tick, id, question),
                Output::Log { brain, level, message } => self.log(id, brain.name(), level, &message),
                Output::Note(note) => self.observe_note(id, *note),
                Output::Deed(deed) => self.attempt(id, deed),
                Output::FindPath(request) => self.navigator.request(Traveller::Mind.ticket(id), *request),
                Output::CancelPath => self.navigator.cancel(Traveller::Mind.ticket(id)),
            }
        }
    }

    pub(super) fn reference(&self, id: EntityId) -> Option<MobRef> {
        Some(self.scene.entities.get(id)?.reference(id))
    }

    fn log(&mut self, id: EntityId, brain: &str, level: Level, message: &str) {
        self.observe_log(id, level, message);
        let (mob, tick) = (self.scene.entities.get(id).map_or("", |entity| &entity.name), self.now());
        match level {
            Level::ERROR => tracing::error!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            Level::WARN => tracing::warn!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            Level::INFO => tracing::info!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            _ => tracing::debug!(target: "mobwright::brain", brain, mob, tick, "{message}"),
        }
    }

    pub(super) fn strike(&mut self, id: EntityId, victim: EntityId) -> Option<()> {
        let attacker = self.scene.entities.get(id)?;
        self.hit(
            victim,
            self.scene.force_of(attacker),
            Cause::Melee,
            attacker.reference(id),
            attacker.body.position,
        )
    }

    /// A blow or an arrow from a point. A raised shield stops it from the front, and armour softens it.
    pub(super) fn hit(
        &mut self,
        id: EntityId,
        force: f64,
        cause: Cause,
        by: MobRef,
        from: glam::DVec3,
    ) -> Option<()> {
        let (content, victim) = (self.content(), self.scene.entities.get(id)?);
        let faces_it = victim.body.facing.dot((from - victim.body.position).with_y(0.0)) > 0.0;
        if victim.is_shielding && faces_it && victim.inventory.holds_a_shield(content) {
            return None;
        }
        self.hurt(id, force * victim.inventory.exposure(content), cause, Some(by));
        Some(())
    }

    /// One who dies stays in place until [`Self::remove_the_dead`], and takes no more harm.
    pub(super) fn hurt(&mut self, id: EntityId, amount: f64, cause: Cause, by: Option<MobRef>) {
        let tick = self.now();
        let Some(victim) = self.scene_mut().entities.get_mut(id).filter(|victim| victim.health > 0.0) else {
            return;
        };
        victim.health = (victim.health - amount.max(0.0)).max(0.0);
        victim.last_hurt = Some((tick, by.as_ref().map(|attacker| attacker.id)));
        let (mob, health) = (victim.reference(id), victim.health);
        self.emit(EventKind::Damage { mob: mob.clone(), by, amount, cause, health });
        if health <= 0.0 {
            self.emit(EventKind::Death { mob, health });
            self.dying.push(id);
        }
    }

    pub(super) fn remove_the_dead(&mut self) {
        for id in std::mem::take(&mut self.dying) {
            if let Some(dead) = self.remove(id) {
                self.scene_mut().spill(&dead);
            }
        }
    }

    pub(super) fn remove(&mut self, id: EntityId) -> Option<Entity> {
        self.with_turn(id, |turn| turn.interrupt_all());
        self.cancel_errand(id);
        let scene = self.scene_mut();
        let entity = scene.entities.remove(id)?;
        entity.claims.iter().for_each(|at| _ = scene.claims.remove(&at.to_array()));
        if let Some(seat) = entity.seat.and_then(|seat| self.seats.get_mut(seat)) {
            seat.take(id);
            self.seats.close_empty();
        }
        Some(entity)
    }
}
