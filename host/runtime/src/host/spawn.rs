//! Brings an entity into the world.

use glam::DVec3;
use mobwright_world::{Body, Content, Intent};
use serde::{Deserialize, Serialize};

use super::{CommandError, Host, check_entry};
use crate::entity::Entity;
use crate::inventory::{Article, EquipmentSlot, Inventory, MAX_STACKS};
use crate::mind::Mind;
use crate::stored::Input;
use crate::text::check_name;
use crate::{Brain, EntityId, ExportedMob, MAX_ENTITIES, Value};

/// An entity to bring into the world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Spawn {
    /// The name of its kind.
    pub kind: String,
    /// The centre of its feet.
    pub at: DVec3,
    /// What events call it; unique among the living. With the host's seed it decides the mob's luck.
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
}

/// A spawn apart from its brain, as a recording holds it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SpawnDetails {
    kind: String,
    at: DVec3,
    name: Option<String>,
    health: Option<f64>,
    hands: [Option<String>; 2],
    armor: Vec<String>,
    backpack: Vec<String>,
    blackboard: Vec<(String, Value)>,
}

pub(super) fn made_up_name(kind: &str, id: EntityId) -> String {
    format!("{kind}#{:x}", id.to_bits())
}

impl SpawnDetails {
    /// An exported mob, without its belongings.
    pub(super) fn bare(mob: &ExportedMob) -> Self {
        let (kind, name) = (mob.kind.clone(), mob.name.clone());
        let (hands, armor, backpack, blackboard) = Default::default();
        Self { kind, at: mob.position, name, health: Some(mob.health), hands, armor, backpack, blackboard }
    }

    fn inventory(&self, content: &Content) -> Result<Inventory, CommandError> {
        if self.backpack.len() > MAX_STACKS {
            return Err(CommandError::BadValue(format!("a backpack holds at most {MAX_STACKS} items")));
        }
        let mut inventory = Inventory::default();
        for (hand, label) in [EquipmentSlot::Mainhand, EquipmentSlot::Offhand].into_iter().zip(&self.hands) {
            inventory.put(hand, label.as_ref().map(|label| Article::parse(content, label)).transpose()?);
        }
        for label in &self.armor {
            let piece = Article::parse(content, label)?;
            let place = piece.worn_on(content).filter(|&place| inventory.at(place).is_none());
            let misfit = || format!("`{}` is not armour, or its place is taken", piece.label(content));
            inventory.put(place.ok_or_else(|| CommandError::BadValue(misfit()))?, Some(piece));
        }
        for label in &self.backpack {
            inventory.pack(content, Article::parse(content, label)?, 1, MAX_STACKS);
        }
        Ok(inventory)
    }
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
        }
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
}

impl Host {
    /// Brings an entity into the world.
    ///
    /// # Errors
    /// If it names something that the content lacks, is outside the world, or takes a name in use.
    pub fn spawn(&mut self, spawn: Spawn) -> Result<EntityId, CommandError> {
        let Spawn { kind, at, name, brain, health, mainhand, offhand, armor, backpack, blackboard } = spawn;
        let details =
            SpawnDetails { kind, at, name, health, hands: [mainhand, offhand], armor, backpack, blackboard };
        self.spawn_with(details, brain.as_ref())
    }

    pub(crate) fn spawn_with(
        &mut self,
        details: SpawnDetails,
        brain: Option<&Brain>,
    ) -> Result<EntityId, CommandError> {
        let mut entity = self.build_entity(&details)?;
        let id = self.scene.entities.next_id();
        details.blackboard.iter().try_for_each(|(key, value)| check_entry(key, value))?;
        if let Some(brain) = brain {
            self.vocabulary.check(brain.manifest())?;
            for (key, value) in &details.blackboard {
                brain.manifest().keys.check_declared(key, value).map_err(CommandError::BadValue)?;
            }
            let (key, seat) = self.seats.open(brain, &self.scene.content)?;
            seat.adopt(vec![Mind::new(id, &entity.name, self.config.seed, &brain.manifest().layout)]);
            entity.seat = Some(key);
        } else if !details.blackboard.is_empty() {
            return Err(CommandError::NoBrain(entity.name.to_string()));
        }
        self.scene_mut().entities.insert(entity);
        details.blackboard.iter().for_each(|(key, value)| self.write_entry(id, key, Some(value.clone())));
        self.record(|recorder| Input::Spawn(Box::new(details), brain.map(|brain| recorder.enlist(brain))));
        Ok(id)
    }

    pub(super) fn build_entity(&self, details: &SpawnDetails) -> Result<Entity, CommandError> {
        let (content, entities) = (self.content(), &self.scene.entities);
        if entities.len() >= MAX_ENTITIES {
            return Err(CommandError::TooManyEntities);
        }
        let kind_id = content.kind_id(&details.kind)?;
        let kind = content.kind(kind_id);
        let name = details.name.clone().unwrap_or_else(|| made_up_name(&kind.name, entities.next_id()));
        check_name(&name).map_err(CommandError::BadValue)?;
        if entities.find(&name).is_some() {
            return Err(CommandError::NameTaken(name));
        }
        let health = details.health.unwrap_or(kind.health);
        if !(health.is_finite() && health > 0.0) {
            return Err(CommandError::BadValue(format!("health must be finite and above 0: {health}")));
        }
        let mut body = Body::new(self.inside(details.at)?, kind.width, kind.height);
        // Sensors look before physics first runs.
        body.in_water = self.scene.is_wet(body.position);
        Ok(Entity {
            name: name.into(),
            kind: kind_id,
            body,
            health,
            max_health: health.max(kind.health),
            inventory: details.inventory(content)?,
            is_crouching: false,
            is_shielding: false,
            claims: Default::default(),
            burning: 0,
            hazard_rest: 0,
            last_hurt: None,
            facts: Default::default(),
            asked_step: glam::Vec2::ZERO,
            seat: None,
            intent: Intent::default(),
        })
    }
}
