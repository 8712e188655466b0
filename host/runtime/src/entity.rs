//! Everything with a body, behind generational handles.

use std::collections::BTreeSet;

use mobwright_world::{Body, Content, Intent, KindId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;

use crate::MobRef;
use crate::inventory::{Article, Inventory};
use crate::text::{Name, check_name, quoted};
use crate::value::is_sane;
use crate::verbs::GameFacts;

/// The most entities that a host holds at once.
pub const MAX_ENTITIES: usize = 1_000_000;

/// A handle to an entity. The handle of one that is gone never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntityId {
    pub(crate) slot: u32,
    generation: u32,
}

impl EntityId {
    /// The handle as brains see it. It is never 0.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.slot)
    }

    /// The inverse of [`Self::to_bits`].
    pub fn from_bits(bits: u64) -> Self {
        Self { slot: bits as u32, generation: (bits >> 32) as u32 }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entity {
    pub name: Name,
    pub kind: KindId,
    pub body: Body,
    pub health: f64,
    pub max_health: f64,
    pub inventory: Inventory,
    pub is_crouching: bool,
    pub is_shielding: bool,
    /// The blocks that it has claimed, oldest first.
    pub claims: ThinVec<glam::IVec3>,
    /// Ticks of burning left.
    pub burning: u32,
    /// Ticks until lava, fire or a cactus can hurt again.
    pub hazard_rest: u8,
    /// When it was last hurt, and by whom.
    pub last_hurt: Option<(u64, Option<EntityId>)>,
    pub facts: GameFacts,
    /// The horizontal step that it last asked of a game that moves it, until the game reports.
    pub asked_step: glam::Vec2,
    /// The seat of its brain.
    #[serde(skip)]
    pub seat: Option<u32>,
    /// What it means to do in this tick.
    #[serde(skip)]
    pub intent: Intent,
}

impl Entity {
    pub fn health_fraction(&self) -> f64 {
        self.health / self.max_health
    }

    pub fn distance_to(&self, other: &Self) -> f64 {
        self.body.position.distance(other.body.position)
    }

    pub fn centre(&self) -> glam::DVec3 {
        self.body.position + glam::DVec3::Y * (self.body.height / 2.0)
    }

    pub fn reference(&self, id: EntityId) -> MobRef {
        MobRef { id, name: self.name.clone() }
    }

    fn check(&self, content: &Content) -> Result<(), String> {
        check_name(&self.name)?;
        let is_known = |(article, _): (Article, u32)| article.item.index() < content.item_count();
        let known = self.kind.index() < content.kind_count() && self.inventory.everything().all(is_known);
        let alive = self.health > 0.0 && self.health <= self.max_health && self.max_health.is_finite();
        let Body { position, velocity, facing, width, height, .. } = self.body;
        let sized = Body::new(position, width, height);
        let shaped = [position, velocity, facing].into_iter().all(is_sane)
            && (sized.width, sized.height) == (width, height);
        if known && alive && shaped && self.facts.is_valid() {
            Ok(())
        } else {
            Err(format!("the entity {} makes no sense", quoted(&self.name)))
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Slot {
    /// Of its present or last occupant, from 1.
    generation: u32,
    pub entity: Option<Entity>,
}

#[derive(Clone, Default)]
pub(crate) struct Entities {
    pub slots: Vec<Slot>,
    /// The lowest is reused first, which a save can work out again.
    free: BTreeSet<u32>,
    by_name: FxHashMap<Name, EntityId>,
}

impl Entities {
    /// Rebuilds from a save, which may hold anything.
    pub fn from_slots(slots: Vec<Slot>, content: &Content) -> Result<Self, String> {
        let mut entities = Self::default();
        for (index, slot) in (0..).zip(&slots) {
            let id = EntityId { slot: index, generation: slot.generation };
            match &slot.entity {
                Some(entity) => {
                    entity.check(content)?;
                    if entities.by_name.insert(entity.name.clone(), id).is_some() || slot.generation == 0 {
                        return Err(format!("the entity {} has no handle of its own", quoted(&entity.name)));
                    }
                }
                None => entities.release(id),
            }
        }
        Ok(Self { slots, ..entities })
    }

    /// A slot that has run through its generations is retired, so no handle comes round again.
    fn release(&mut self, id: EntityId) {
        if id.generation < u32::MAX {
            self.free.insert(id.slot);
        }
    }

    pub fn len(&self) -> usize {
        self.by_name.len()
    }

    /// The handle that the next entity will get.
    pub fn next_id(&self) -> EntityId {
        match self.free.first() {
            Some(&slot) => EntityId { slot, generation: self.slots[slot as usize].generation + 1 },
            None => EntityId { slot: self.slots.len() as u32, generation: 1 },
        }
    }

    pub fn insert(&mut self, entity: Entity) -> EntityId {
        let id = self.next_id();
        self.by_name.insert(entity.name.clone(), id);
        let slot = Slot { generation: id.generation, entity: Some(entity) };
        if self.free.remove(&id.slot) {
            self.slots[id.slot as usize] = slot;
        } else {
            self.slots.push(slot);
        }
        id
    }

    pub fn remove(&mut self, id: EntityId) -> Option<Entity> {
        self.get(id)?;
        let entity = self.slots[id.slot as usize].entity.take()?;
        self.by_name.remove(&entity.name);
        self.release(id);
        Some(entity)
    }

    #[inline]
    pub fn get(&self, id: EntityId) -> Option<&Entity> {
        self.slots.get(id.slot as usize).filter(|slot| slot.generation == id.generation)?.entity.as_ref()
    }

    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.slots.get_mut(id.slot as usize).filter(|slot| slot.generation == id.generation)?.entity.as_mut()
    }

    /// Several for one entity add up: one action can walk while another looks or jumps.
    pub fn add_intents(&mut self, intents: impl IntoIterator<Item = (EntityId, Intent)>) {
        for (id, new) in intents {
            let Some(entity) = self.get_mut(id) else { continue };
            let old = entity.intent;
            let steers = new.walk != glam::DVec3::ZERO || new.climb || new.let_go || new.careful;
            let lead = if steers { new } else { Intent { cling: old.cling || new.cling, ..old } };
            entity.intent = Intent { jump: old.jump || new.jump, look: new.look.or(old.look), ..lead };
        }
    }

    #[inline]
    pub fn at(&self, slot: u32) -> Option<(EntityId, &Entity)> {
        let found = self.slots.get(slot as usize)?;
        Some((EntityId { slot, generation: found.generation }, found.entity.as_ref()?))
    }

    /// Whether the host ever gave out this handle.
    pub fn issued(&self, id: EntityId) -> bool {
        self.slots.get(id.slot as usize).is_some_and(|slot| (1..=slot.generation).contains(&id.generation))
    }

    pub fn find(&self, name: &str) -> Option<EntityId> {
        self.by_name.get(name).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &Entity)> {
        (0..self.slots.len() as u32).filter_map(|slot| self.at(slot))
    }

    /// By slot, as a spatial index takes them.
    pub fn bodies(&self) -> impl Iterator<Item = (u32, &Body)> {
        self.iter().map(|(id, entity)| (id.slot, &entity.body))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (EntityId, &mut Entity)> {
        let slots = (0..).zip(&mut self.slots);
        slots.filter_map(|(slot, it)| {
            Some((EntityId { slot, generation: it.generation }, it.entity.as_mut()?))
        })
    }
}
