//! Carries out what mobs ask for, and keeps account of health.

use tracing::Level;

use super::Host;
use super::tick::Traveller;
use crate::actions::Ending;
use crate::entity::Hand;
use crate::mind::{Outbox, Output};
use crate::{Cause, EntityId, EventKind, MobRef};

impl Host {
    pub(super) fn carry_out(&mut self, outbox: &mut Outbox) {
        self.scene_mut().entities.set_intents(outbox.intents.drain(..));
        // The sort is stable, which keeps each mob's own outputs in the order that it made them.
        outbox.outputs.sort_by_cached_key(|(id, _)| id.slot);
        for (id, output) in outbox.outputs.drain(..) {
            match output {
                Output::Event(kind) => self.emit(kind),
                Output::Log { brain, level, message } => self.log(id, brain.name(), level, &message),
                Output::Strike(victim) => self.strike(id, victim),
                Output::Shoot { hand, at } => self.shoot(id, hand, at),
                Output::Eat(hand) => self.eat(id, hand),
                Output::OpenDoor(at) => self.open_door(id, at),
                Output::FindPath(request) => self.navigator.request(Traveller::Mind.ticket(id), request),
                Output::CancelPath => self.navigator.cancel(Traveller::Mind.ticket(id)),
            }
        }
    }

    pub(super) fn reference(&self, id: EntityId) -> Option<MobRef> {
        Some(self.scene.entities.get(id)?.reference(id))
    }

    fn log(&self, id: EntityId, brain: &str, level: Level, message: &str) {
        let (mob, tick) = (self.scene.entities.get(id).map_or("", |entity| &entity.name), self.now());
        match level {
            Level::ERROR => tracing::error!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            Level::WARN => tracing::warn!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            Level::INFO => tracing::info!(target: "mobwright::brain", brain, mob, tick, "{message}"),
            _ => tracing::debug!(target: "mobwright::brain", brain, mob, tick, "{message}"),
        }
    }

    /// The body decides how hard a blow is, never the brain.
    fn strike(&mut self, id: EntityId, victim: EntityId) {
        let (content, Some(attacker)) = (self.content(), self.scene.entities.get(id)) else { return };
        let weapon =
            attacker.held(Hand::Main).map(|item| content.item(item)).filter(|item| item.has_tag("melee"));
        let amount =
            weapon.and_then(|weapon| weapon.number("damage")).unwrap_or(content.kind(attacker.kind).melee);
        self.hurt(victim, amount, Cause::Melee, Some(attacker.reference(id)));
    }

    fn eat(&mut self, id: EntityId, hand: Hand) {
        let scene = self.scene_mut();
        let Some(eater) = scene.entities.get_mut(id).filter(|eater| eater.health > 0.0) else { return };
        let Some(food) = eater.hands[hand as usize].take() else { return };
        let nutrition = scene.content.item(food).number("nutrition").unwrap_or(0.0).max(0.0);
        eater.health = (eater.health + nutrition).min(eater.max_health);
        let healed = EventKind::Heal { mob: eater.reference(id), health: eater.health };
        self.emit(healed);
    }

    pub(super) fn open_door(&mut self, id: EntityId, at: glam::IVec3) {
        let scene = self.scene_mut();
        if scene.terrain.set_open(&scene.content, at, true)
            && let Some(mob) = self.reference(id)
        {
            self.emit(EventKind::Door { mob, at, open: true });
        }
    }

    /// One who dies stays in place until [`Self::remove_the_dead`], and takes no more harm.
    pub(super) fn hurt(&mut self, id: EntityId, amount: f64, cause: Cause, by: Option<MobRef>) {
        let tick = self.now();
        let Some(victim) = self.scene_mut().entities.get_mut(id).filter(|victim| victim.health > 0.0) else {
            return;
        };
        victim.health = (victim.health - amount.max(0.0)).max(0.0);
        victim.hurt_by = by.as_ref().map(|attacker| (attacker.id, tick)).or(victim.hurt_by);
        let (mob, health) = (victim.reference(id), victim.health);
        self.emit(EventKind::Damage { mob: mob.clone(), by, amount, cause, health });
        if health <= 0.0 {
            self.emit(EventKind::Death { mob, health });
            self.dying.push(id);
        }
    }

    pub(super) fn remove_the_dead(&mut self) {
        std::mem::take(&mut self.dying).into_iter().for_each(|id| self.remove(id));
    }

    pub(super) fn remove(&mut self, id: EntityId) {
        self.with_turn(id, |turn| turn.stop(Ending::Interrupted));
        self.cancel_errand(id);
        let seat = self.scene_mut().entities.remove(id).and_then(|entity| entity.seat);
        if let Some(seat) = seat.and_then(|seat| self.seats.get_mut(seat)) {
            seat.take(id);
            self.seats.close_empty();
        }
    }
}
