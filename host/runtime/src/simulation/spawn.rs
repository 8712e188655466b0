//! Brings an entity into the world.

use glam::DVec3;
use mobwright_world::Body;

use super::Simulation;
use crate::brain::Brain;
use crate::manifest::check_entry;
use crate::scene::Scene;
use crate::store::{Details, Entity, EntityRecord, Inventory, ItemType, MAX_STACKS, Mind, MindRecord};
use crate::types::{CommandError, EntityId, EquipmentSlot, MAX_ENTITIES, ParamValue, Value, check_name};

/// An entity to bring into the world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Spawn {
    /// The name of its kind.
    pub kind: String,
    /// The centre of its feet.
    pub at: DVec3,
    /// What events call it; unique among the living. With the host's seed it decides the mob's random numbers.
    /// By default it is made from the kind and the handle.
    pub name: Option<String>,
    /// Without one it stands still, and is not pushed.
    pub brain: Option<Brain>,
    /// By default its kind's. More than that raises its maximum too.
    pub health: Option<f64>,
    /// The item in its main hand.
    pub mainhand: Option<String>,
    /// The item in its other hand.
    pub offhand: Option<String>,
    /// The armour that it wears. Each piece goes where it fits.
    pub armor: Vec<String>,
    /// The items that it carries. Any item may have an enchantment level, as in `iron_sword+2`.
    pub backpack: Vec<String>,
    /// Its first blackboard entries. It needs a brain for these.
    pub blackboard: Vec<(String, Value)>,
    /// Its own values for some of its brain's parameters.
    pub params: Vec<(String, ParamValue)>,
}

fn made_up_name(kind: &str, id: EntityId) -> String {
    format!("{kind}#{:x}", id.to_bits())
}

/// Whatever the kind, since a mob may have become another.
pub(crate) fn is_made_up_name(name: &str, id: EntityId) -> bool {
    name.ends_with(&made_up_name("", id))
}

impl Spawn {
    /// An entity of this kind, with nothing else.
    pub fn new(kind: impl Into<String>, at: DVec3) -> Self {
        Self {
            kind: kind.into(),
            at,
            name: None,
            brain: None,
            health: None,
            mainhand: None,
            offhand: None,
            armor: Vec::new(),
            backpack: Vec::new(),
            blackboard: Vec::new(),
            params: Vec::new(),
        }
    }

    fn inventory(&self, Scene { content, rules, .. }: &Scene) -> Result<Inventory, CommandError> {
        if self.backpack.len() > MAX_STACKS {
            return Err(CommandError::BadValue(format!("a backpack holds at most {MAX_STACKS} items")));
        }
        let mut inventory = Inventory::default();
        for (hand, label) in
            [EquipmentSlot::Mainhand, EquipmentSlot::Offhand].into_iter().zip([&self.mainhand, &self.offhand])
        {
            inventory.put(hand, label.as_ref().map(|label| ItemType::parse(content, label)).transpose()?);
        }
        for label in &self.armor {
            let piece = ItemType::parse(content, label)?;
            let place = piece.worn_on(content).filter(|&place| inventory.at(place).is_none());
            let misfit = || format!("`{}` is not armour, or its place is taken", piece.label(content));
            inventory.put(place.ok_or_else(|| CommandError::BadValue(misfit()))?, Some(piece));
        }
        for label in &self.backpack {
            inventory.pack(content, rules, ItemType::parse(content, label)?, 1, MAX_STACKS);
        }
        Ok(inventory)
    }

    /// With this name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// With this brain.
    #[must_use]
    pub fn with_brain(self, brain: &Brain) -> Self {
        Self { brain: Some(brain.clone()), ..self }
    }

    /// With its own value for one of its brain's parameters.
    #[must_use]
    pub fn with_param(mut self, name: impl Into<String>, value: impl Into<ParamValue>) -> Self {
        self.params.push((name.into(), value.into()));
        self
    }
}

impl Simulation {
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<EntityId, CommandError> {
        let id = self.spawn_ungrouped(spawn)?;
        self.join_default_group(id);
        self.copy_shared_keys();
        Ok(id)
    }

    pub(super) fn spawn_ungrouped(&mut self, spawn: &Spawn) -> Result<EntityId, CommandError> {
        let record = self.build_entity(spawn)?;
        let (id, name) = (record.entity.id, &record.details.name);
        spawn.blackboard.iter().try_for_each(|(key, value)| check_entry(key, value))?;
        if let Some(brain) = &spawn.brain {
            self.verb_names.check(brain)?;
            for (key, value) in &spawn.blackboard {
                brain.manifest().keys.check_declared(key, value).map_err(CommandError::BadValue)?;
            }
            let settings = brain.manifest().accept_all(&spawn.params)?;
            let group = self.minds.open(brain, &self.scene.content)?;
            self.minds.add(group, MindRecord::new(Mind::new(id, name, self.config.seed)), self.scene.tick);
            if !settings.is_empty()
                && let Err(cause) = self.minds.tune(id, settings, &self.scene.content)
            {
                self.minds.remove(&record.entity, self.scene.tick);
                self.minds.close_if_empty(group);
                return Err(cause.into());
            }
        } else if !(spawn.blackboard.is_empty() && spawn.params.is_empty()) {
            return Err(CommandError::NoBrain(name.to_string()));
        }
        self.admit(record);
        spawn.blackboard.iter().for_each(|(key, value)| self.write_entry(id, key, Some(value)));
        Ok(id)
    }

    /// Puts what [`Self::build_entity`] has made into the world.
    pub fn admit(&mut self, record: EntityRecord) {
        let scene = self.scene_mut();
        scene.note_moved(record.entity.id);
        scene.entities.insert(record);
    }

    /// The next entity, with no mind and not yet in the world.
    pub fn build_entity(&self, spawn: &Spawn) -> Result<EntityRecord, CommandError> {
        let Scene { content, entities, .. } = &*self.scene;
        if entities.len() >= MAX_ENTITIES {
            return Err(CommandError::TooManyEntities);
        }
        let (id, kind_id) = (entities.next_id(), content.kind_id(&spawn.kind)?);
        let kind = content.kind(kind_id);
        let name = spawn.name.clone().unwrap_or_else(|| made_up_name(&kind.name, id));
        check_name(&name).map_err(CommandError::BadValue)?;
        if entities.find(&name).is_some() {
            return Err(CommandError::NameTaken(name));
        }
        let health = spawn.health.unwrap_or(kind.health);
        if !(health.is_finite() && health > 0.0) {
            return Err(CommandError::BadValue(format!("health must be finite and above 0: {health}")));
        }

        let mut body = Body::new(self.scene.inside(spawn.at)?, kind.width, kind.height);
        // Sensors look before physics first runs.
        body.in_water = self.scene.is_wet(body.position);
        let entity = Entity {
            body,
            health,
            max_health: health.max(kind.health),
            id,
            kind: kind_id,
            burning: 0,
            hazard_rest: 0,
            is_crouching: false,
            is_shielding: false,
            has_own_speed: false,
        };
        let details = Details { name: name.into(), ..Details::default() };
        Ok(EntityRecord { entity, details, inventory: spawn.inventory(&self.scene)? })
    }
}
