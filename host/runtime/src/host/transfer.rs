//! Takes one mob out of a host as data, and brings one in.

use super::migration::{Origin, builds, migrate_data};
use super::spawn::made_up_name;
use super::{CommandError, Host, SpawnDetails};
use crate::inventory::{Article, EquipmentSlot};
use crate::mind::{KeyRef, Layout, Mind, Outbox};
use crate::stored::{ExportedMind, Input, Memory, pick_brain};
use crate::{Brain, EntityId, ExportedMob, ResumeError, Value};

/// Why a mob could not be imported. Nothing has changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// Its brain is missing, or cannot take its data.
    #[error(transparent)]
    Brain(#[from] ResumeError),
    /// It cannot be spawned here.
    #[error(transparent)]
    Spawn(#[from] CommandError),
}

fn can_travel(value: &Value) -> bool {
    !matches!(value, Value::Entity(_))
}

impl Host {
    /// A copy of an entity that any host can [import](Self::import). To move it, despawn it as well.
    ///
    /// # Errors
    /// If the handle is stale.
    pub fn export(&self, id: EntityId) -> Result<ExportedMob, CommandError> {
        let view = self.entity(id).ok_or(CommandError::NoSuchEntity)?;
        let entity = self.scene.entities.get(id).ok_or(CommandError::NoSuchEntity)?;
        let held = |&(_, slot): &(&str, EquipmentSlot)| {
            Some((slot, entity.inventory.at(slot)?.label(self.content())))
        };
        Ok(ExportedMob {
            kind: view.kind().to_owned(),
            name: Some(view.name().to_owned()).filter(|name| *name != made_up_name(view.kind(), id)),
            position: entity.body.position,
            velocity: entity.body.velocity,
            facing: entity.body.facing,
            health: entity.health,
            max_health: entity.max_health,
            burning: entity.burning,
            equipment: EquipmentSlot::NAMED.iter().filter_map(held).collect(),
            backpack: view.backpack(),
            facts: entity.facts.iter().filter(|(_, value)| can_travel(value)).cloned().collect(),
            mind: view.mind().map(|(brain, mind)| self.export_mind(brain, mind)),
        })
    }

    fn export_mind(&self, brain: &Brain, mind: &Mind) -> ExportedMind {
        let (manifest, tick) = (brain.manifest(), self.now());
        let memory = |&slot: &u16| {
            let entry = mind.blackboard.entry(KeyRef::Slot(slot), tick).filter(|it| can_travel(&it.value))?;
            Some(Memory {
                key: manifest.layout.keys[usize::from(slot)].clone(),
                value: entry.value.clone(),
                age: tick.saturating_sub(entry.written),
                ticks_left: entry.ticks_left(tick),
            })
        };
        ExportedMind {
            builds: builds(brain),
            seed: mind.seed,
            random: mind.random.clone(),
            ai: mind.ai,
            cooldowns: mind.cooldowns.clone(),
            memories: manifest.keys.persistent.iter().filter_map(memory).collect(),
            data: manifest.layout.data.clone().zip(mind.data.clone()),
        }
    }

    /// Brings in a mob that this or another host [exported](Self::export), and returns its new handle.
    ///
    /// Its brain and add-ons are picked by name as in [`Self::resume`], and a newer build migrates its data.
    /// Facts that this host's game lacks are dropped.
    ///
    /// # Errors
    /// If its brain is missing or refuses its data, or for any reason that a spawn is refused.
    pub fn import(&mut self, mob: &ExportedMob, brains: &[Brain]) -> Result<EntityId, ImportError> {
        let brain = mob.mind.as_ref().map(|mind| pick_brain(&mind.builds, brains)).transpose()?;
        self.import_with(mob, brain.as_ref())
    }

    pub(crate) fn import_with(
        &mut self,
        mob: &ExportedMob,
        brain: Option<&Brain>,
    ) -> Result<EntityId, ImportError> {
        mob.check().map_err(CommandError::BadValue)?;
        let (mut entity, id) = (self.build_entity(&SpawnDetails::bare(mob))?, self.scene.entities.next_id());
        (entity.body.velocity, entity.burning, entity.max_health) =
            (mob.velocity, mob.burning, mob.max_health);
        entity.body.facing = mob.facing.try_normalize().unwrap_or(entity.body.facing);
        for (slot, label) in &mob.equipment {
            entity
                .inventory
                .put(*slot, Some(Article::parse(self.content(), label).map_err(CommandError::from)?));
        }
        entity.inventory.set_backpack(self.content(), &mob.backpack)?;
        for (name, value) in mob.facts.iter().filter(|(_, value)| can_travel(value)) {
            if let Ok(name) = self.vocabulary.check_fact(name, Some(value)) {
                entity.facts.set(name, Some(value.clone()));
            }
        }
        if let Some((exported, brain)) = mob.mind.as_ref().zip(brain) {
            let refuse = |cause| ResumeError::Brain { name: brain.name().to_owned(), cause };
            self.check(brain).map_err(|cause| refuse(cause.into()))?;
            let mind = self.import_mind(id, exported, brain);
            let data = exported.data.as_ref().map(|(schema, _)| schema.clone());
            let layout = Layout { data, ..brain.manifest().layout.clone() };
            let origin = Origin::new(&layout, &exported.builds, brain);
            let data = migrate_data([&mind].into_iter(), &origin, brain).map_err(refuse)?;
            let (key, _) =
                self.seats.open(brain, &self.scene.content).map_err(|cause| refuse(cause.into()))?;
            self.scene_mut().entities.insert(entity);
            self.hand_over(vec![vec![mind]], &origin, &data, key, &mut Outbox::default());
        } else {
            self.scene_mut().entities.insert(entity);
        }
        self.record(|recorder| {
            Input::Import(Box::new(mob.clone()), brain.map(|brain| recorder.enlist(brain)))
        });
        Ok(id)
    }

    fn import_mind(&self, id: EntityId, exported: &ExportedMind, brain: &Brain) -> Mind {
        let (manifest, tick) = (brain.manifest(), self.now());
        let mut mind = Mind {
            seed: exported.seed,
            random: exported.random.clone(),
            ai: exported.ai,
            cooldowns: exported.cooldowns.clone(),
            data: exported.data.as_ref().map(|(_, bytes)| bytes.clone()),
            ..Mind::new(id, "", 0, &manifest.layout)
        };
        for Memory { key, value, age, ticks_left } in
            exported.memories.iter().filter(|it| can_travel(&it.value))
        {
            let age = (*age).min(tick).min(u32::MAX.into());
            let lifetime = ticks_left.map(|left| left.saturating_add(age as u32));
            mind.blackboard.write(manifest.keys.resolve(key), Some(value.clone()), tick - age, lifetime);
        }
        mind
    }
}
