//! What the game can read of an entity.

use glam::DVec3;

use super::Host;
use crate::entity::Entity;
use crate::inventory::EquipmentSlot;
use crate::mind::{Asker, Mind, Running, Source, View};
use crate::value::Datum;
use crate::{Brain, EntityId, Value};

/// One living entity, for reading.
#[derive(Clone, Copy)]
pub struct EntityView<'a> {
    host: &'a Host,
    id: EntityId,
    entity: &'a Entity,
}

impl Host {
    /// The living entity of that name.
    pub fn find(&self, name: &str) -> Option<EntityId> {
        self.scene.entities.find(name)
    }

    /// An entity, unless it is gone.
    pub fn entity(&self, id: EntityId) -> Option<EntityView<'_>> {
        Some(EntityView { host: self, id, entity: self.scene.entities.get(id)? })
    }

    /// Every living entity, in the order in which their effects are applied.
    pub fn entities(&self) -> impl Iterator<Item = EntityView<'_>> {
        self.scene.entities.iter().map(|(id, entity)| EntityView { host: self, id, entity })
    }
}

impl<'a> EntityView<'a> {
    /// Its handle.
    pub fn id(&self) -> EntityId {
        self.id
    }

    /// Its name.
    pub fn name(&self) -> &'a str {
        &self.entity.name
    }

    /// The name of its kind.
    pub fn kind(&self) -> &'a str {
        &self.host.content().kind(self.entity.kind).name
    }

    /// The centre of its feet.
    pub fn position(&self) -> DVec3 {
        self.entity.body.position
    }

    /// How it moved in the last tick.
    pub fn velocity(&self) -> DVec3 {
        self.entity.body.velocity
    }

    /// The direction in which it looks.
    pub fn facing(&self) -> DVec3 {
        self.entity.body.facing
    }

    /// Its health.
    pub fn health(&self) -> f64 {
        self.entity.health
    }

    /// Its health when unhurt.
    pub fn max_health(&self) -> f64 {
        self.entity.max_health
    }

    /// The name of its brain.
    pub fn brain(&self) -> Option<&'a str> {
        Some(self.host.seats.get(self.entity.seat?)?.brain.name())
    }

    /// The names of its add-ons, in the order in which they apply.
    pub fn add_ons(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.mind().into_iter().flat_map(|(brain, _)| brain.add_ons()).map(Brain::name)
    }

    /// The goal that it is committed to.
    pub fn goal(&self) -> Option<&'a str> {
        let (brain, mind) = self.mind()?;
        Some(&brain.manifest().goals[usize::from(mind.goal()?)].name)
    }

    /// The action that its tree is running, or else the goal or task that started last.
    pub fn action(&self) -> Option<&'a str> {
        let (brain, mind) = self.mind()?;
        Some(&brain.manifest().actions[usize::from(mind.foremost_action()?)].name)
    }

    /// Every action that it is running, oldest first, each followed by its delegate if it has one.
    pub fn actions(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.mind().into_iter().flat_map(|(brain, mind)| {
            let delegate = |running: &Running| Some(running.script.as_ref()?.delegate.as_ref()?.0);
            let actions =
                mind.running.iter().flat_map(move |running| [Some(running.action), delegate(running)]);
            actions.flatten().map(|action| &*brain.manifest().actions[usize::from(action)].name)
        })
    }

    /// The stacks that it carries, such as `("iron_sword+2", 1)`.
    pub fn backpack(&self) -> Vec<(String, u32)> {
        let stacks = self.entity.inventory.backpack().iter();
        stacks.map(|&(article, count)| (article.label(self.host.content()), count)).collect()
    }

    /// What it holds or wears in a slot, such as `iron_sword+2`.
    pub fn equipped(&self, slot: EquipmentSlot) -> Option<String> {
        Some(self.entity.inventory.at(slot)?.label(self.host.content()))
    }

    /// A key of its blackboard, or a fact such as `@cooldown.melee`, as its brain would read it.
    pub fn get(&self, key: &str) -> Option<Value> {
        let (brain, mind) = self.mind()?;
        let (source, _) = Source::parse(key, &brain.manifest().keys).ok()?;
        View::new(&self.host.scene, brain.manifest(), mind, Asker::default())?
            .read(&source)
            .map(Datum::to_value)
    }

    pub(crate) fn mind(&self) -> Option<(&'a Brain, &'a Mind)> {
        let seat = self.host.seats.get(self.entity.seat?)?;
        Some((&seat.brain, seat.mind(self.id)?))
    }
}
