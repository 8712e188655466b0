//! What the game can do to the world between ticks.

use glam::{DVec3, IVec3};
use mobwright_world::{TerrainError, UnknownName};
use serde::{Deserialize, Serialize};

use super::Host;
use super::physics::BURN_TICKS;
use crate::inventory::Article;
use crate::mind::{Keys, Mind};
use crate::scene::TICKS_A_DAY;
use crate::stored::Input;
use crate::{BrainError, Cause, EntityId, MAX_ENTITIES, Value};

/// Each container of a fill gets its own copy of the items.
const MAX_ITEMS_IN_A_FILL: u64 = 1_000_000;

/// The largest text or bytes that the game may put in one entry.
const MAX_ENTRY_BYTES: usize = 4 << 20;

/// A change that the game makes. Recordings hold the variants' order, so only append.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
#[non_exhaustive]
pub enum Command {
    /// Takes health from `who`, who dies at 0.
    Damage { who: EntityId, amount: f64, by: Option<EntityId> },
    /// Puts the feet of `who` at `to`, and ends any walk.
    Teleport { who: EntityId, to: DVec3 },
    /// Has `who` walk a path to `to` or as near as it can get, with or without a brain.
    Walk { who: EntityId, to: DVec3 },
    /// Removes `who`, with no death.
    Despawn { who: EntityId },
    /// Sets `who` alight for 160 ticks.
    Ignite { who: EntityId },
    /// Replaces the blocks between two corners, both included. Each gets `items`, as a container does.
    Fill { from: IVec3, to: IVec3, block: String, items: Vec<String> },
    /// Writes a key of the blackboard of `who`. Brains' limits do not bind the game.
    Set { who: EntityId, key: String, value: Value },
    /// Moves the time of day. Ticks and cooldowns run on undisturbed.
    SetTime { time: u32 },
    /// Turns the mind of `who` on or off. Turning it off interrupts its action.
    SetAi { who: EntityId, on: bool },
    /// Puts items on the ground at or below `at`.
    Drop { item: String, count: u32, at: DVec3 },
}

/// Why a spawn or a command was refused. Nothing has changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// The handle is stale, or was never given out.
    #[error("there is no such entity")]
    NoSuchEntity,
    /// The entity has no brain, and so no blackboard.
    #[error("`{0}` has no brain")]
    NoBrain(String),
    /// A position is not finite, or not inside the world.
    #[error("the position {0} is outside the world")]
    OutsideWorld(DVec3),
    /// A kind or an item is not in the content.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A block or a corner cannot be used.
    #[error(transparent)]
    Terrain(#[from] TerrainError),
    /// The brain names something that this world lacks.
    #[error(transparent)]
    Brain(#[from] BrainError),
    /// A living entity has that name already.
    #[error("the name `{0}` is taken")]
    NameTaken(String),
    /// The host holds [`MAX_ENTITIES`] already.
    #[error("there can be at most {MAX_ENTITIES} entities")]
    TooManyEntities,
    /// A name, number or value cannot be used.
    #[error("{0}")]
    BadValue(String),
}

/// Checks that the game may write this entry to a blackboard.
///
/// # Errors
/// If only the host writes that key, or the value is of the wrong type, not finite or over 4 MiB.
pub fn check_entry(key: &str, value: &Value) -> Result<(), CommandError> {
    let datum = value.datum();
    Keys::check_write(key, Some(datum.holds()))
        .and_then(|()| datum.check_finite())
        .map_err(CommandError::BadValue)?;
    if datum.weight() > MAX_ENTRY_BYTES {
        return Err(CommandError::BadValue(format!("the value of `{key}` is over {MAX_ENTRY_BYTES} bytes")));
    }
    Ok(())
}

impl Host {
    /// Carries out a command at once.
    ///
    /// # Errors
    /// If it names something that is not there, or holds a value that cannot be used.
    pub fn apply(&mut self, command: Command) -> Result<(), CommandError> {
        self.obey(&command)?;
        self.record(|_| Input::Command(command));
        Ok(())
    }

    fn obey(&mut self, command: &Command) -> Result<(), CommandError> {
        match *command {
            Command::Damage { who, amount, by } => {
                if !(amount.is_finite() && amount >= 0.0) {
                    return Err(CommandError::BadValue(format!(
                        "damage must be finite and not negative: {amount}"
                    )));
                }
                let by = by.map(|by| self.reference(by).ok_or(CommandError::NoSuchEntity)).transpose()?;
                self.hurt(self.living(who)?, amount, Cause::Script, by);
                self.remove_the_dead();
            }
            Command::Teleport { who, to } => {
                let in_water = self.scene.is_wet(self.inside(to)?);
                let body = &mut self.entity_mut(who)?.body;
                body.teleport(to);
                body.in_water = in_water;
                self.cancel_errand(who);
                self.with_turn(who, |turn| turn.drop_route());
            }
            Command::Walk { who, to } => self.start_errand(self.living(who)?, self.inside(to)?),
            Command::Despawn { who } => _ = self.remove(self.living(who)?),
            Command::Ignite { who } => self.entity_mut(who)?.burning = BURN_TICKS,
            Command::Fill { from, to, ref block, ref items } => self.fill(from, to, block, items)?,
            Command::Set { who, ref key, ref value } => {
                check_entry(key, value)?;
                self.mind_of(who)?;
                self.write_entry(who, key, value);
            }
            Command::Drop { ref item, count, at } => {
                let (article, at) = (Article::parse(self.content(), item)?, self.inside(at)?);
                self.scene_mut().lay_down(article, count, at, None);
            }
            Command::SetTime { time } => self.scene_mut().time_of_day = time % TICKS_A_DAY,
            Command::SetAi { who, on } => {
                self.mind_of(who)?.ai = on;
                if !on {
                    self.with_turn(who, |turn| turn.interrupt_all());
                }
            }
        }
        Ok(())
    }

    pub(super) fn write_entry(&mut self, who: EntityId, key: &str, value: &Value) {
        self.with_turn(who, |turn| {
            let key = turn.manifest().keys.resolve(key);
            turn.mind.blackboard.write(key, Some(value.clone()), turn.scene.tick, None);
        });
    }

    fn fill(&mut self, from: IVec3, to: IVec3, block: &str, items: &[String]) -> Result<(), CommandError> {
        let stack = |name: &String| Ok((Article::parse(self.content(), name)?.label(self.content()), 1));
        let stacks = items.iter().map(stack).collect::<Result<Vec<(String, u32)>, UnknownName>>()?;
        let (low, high) = (self.inside(from.min(to).as_dvec3())?, self.inside(from.max(to).as_dvec3())?);
        if ((high - low + 1.0).element_product() as u64).saturating_mul(stacks.len() as u64)
            > MAX_ITEMS_IN_A_FILL
        {
            return Err(CommandError::BadValue(format!(
                "one fill can place at most {MAX_ITEMS_IN_A_FILL} items"
            )));
        }
        let scene = self.scene_mut();
        let block = scene.terrain.block_id(&scene.content, block)?;
        scene.terrain.fill(from, to, block)?;
        let (low, high) = (low.as_ivec3(), high.as_ivec3());
        if !stacks.is_empty() {
            let columns = (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| (x, z)));
            let mut cells = columns.flat_map(|(x, z)| (low.y..=high.y).map(move |y| IVec3::new(x, y, z)));
            cells.try_for_each(|cell| scene.terrain.set_container(cell, stacks.clone()))?;
        }
        self.release_between(low, high);
        Ok(())
    }

    pub(super) fn inside(&self, point: DVec3) -> Result<DVec3, CommandError> {
        self.terrain().contains(point).then_some(point).ok_or(CommandError::OutsideWorld(point))
    }

    fn living(&self, id: EntityId) -> Result<EntityId, CommandError> {
        self.scene.entities.get(id).map(|_| id).ok_or(CommandError::NoSuchEntity)
    }

    fn entity_mut(&mut self, id: EntityId) -> Result<&mut crate::entity::Entity, CommandError> {
        self.scene_mut().entities.get_mut(id).ok_or(CommandError::NoSuchEntity)
    }

    fn mind_of(&mut self, id: EntityId) -> Result<&mut Mind, CommandError> {
        let name = self.entity_mut(id)?.name.clone();
        self.mind_mut(id).ok_or_else(|| CommandError::NoBrain(name.to_string()))
    }
}
