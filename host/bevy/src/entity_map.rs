//! Which of Bevy's entities is which of the host's.

use std::collections::HashMap;

use bevy_ecs::change_detection::Tick;
use bevy_ecs::entity::{Entity, EntityHashMap};
use bevy_math::Vec3;
use mobwright::{EntityId, EntityView};

use crate::{Mob, to_bevy};

pub(crate) struct Link {
    pub id: EntityId,
    /// When its component was added. One that is removed and added again is another mob. None for an offspring
    /// until its component has been seen.
    pub added: Option<Tick>,
    pub kind: String,
    pub has_brain: bool,
    /// Its brain or add-ons may differ from those that its component names.
    pub needs_brain_update: bool,
    /// The last position that the game and the host agreed on. A `Transform` that differs was moved by the game.
    pub translation: Vec3,
    /// The same for its health.
    pub health: f64,
}

impl Link {
    pub fn new(view: EntityView, mob: &Mob) -> Self {
        Self {
            id: view.id(),
            added: None,
            kind: mob.kind().to_owned(),
            has_brain: mob.brain().is_some(),
            needs_brain_update: mob.brain().is_some(),
            translation: to_bevy(view.position()),
            health: view.health(),
        }
    }
}

#[derive(Default)]
pub(crate) struct EntityMap {
    pub links: EntityHashMap<Link>,
    entities: HashMap<EntityId, Entity>,
    /// Those who left in this tick and the one before. Events and verbs' stops may still name them.
    departed: [Vec<EntityId>; 2],
}

impl EntityMap {
    pub fn id(&self, entity: Entity) -> Option<EntityId> {
        self.links.get(&entity).map(|link| link.id)
    }

    pub fn entity(&self, id: EntityId) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    pub fn link(&mut self, entity: Entity, link: Link) {
        self.entities.insert(link.id, entity);
        self.links.insert(entity, link);
    }

    pub fn unlink(&mut self, entity: Entity) -> Option<Link> {
        self.links.remove(&entity).inspect(|link| self.departed[0].push(link.id))
    }

    /// Sorted, so that the run does not depend on the order of a hash table.
    pub fn select(&self, is_wanted: impl Fn(Entity, &Link) -> bool) -> Vec<Entity> {
        let wanted = self.links.iter().filter(|&(&entity, link)| is_wanted(entity, link));
        let mut entities: Vec<Entity> = wanted.map(|(&entity, _)| entity).collect();
        entities.sort_unstable();
        entities
    }

    pub fn end_tick(&mut self) {
        self.departed[1].drain(..).for_each(|id| _ = self.entities.remove(&id));
        self.departed.swap(0, 1);
    }
}
