//! Carries out the game's commands.

use glam::{DVec3, IVec2, IVec3};
use mobwright_world::UnknownName;

use super::physics::BURN_TICKS;
use super::{Command, CommandError, Host, check_entry};
use crate::inventory::Article;
use crate::mind::Mind;
use crate::scene::TICKS_A_DAY;
use crate::stored::Input;
use crate::{Cause, EntityId, Refused, Value};

/// Each container of a fill gets its own copy of the items.
const MAX_ITEMS_IN_A_FILL: u64 = 1_000_000;

/// A minute.
const SLOWEST_THINKING: u32 = 1200;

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
                if let Some((brain, _)) = self.entity(who).and_then(|mob| mob.mind()) {
                    brain.manifest().keys.check_declared(key, value).map_err(CommandError::BadValue)?;
                }
                self.write_entry(who, key, Some(value.clone()));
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
            Command::SetBackpack { who, ref stacks } => {
                let scene = self.scene_mut();
                let entity = scene.entities.get_mut(who).ok_or(CommandError::NoSuchEntity)?;
                entity.inventory.set_backpack(&scene.content, stacks)?;
            }
            Command::SetFact { who, ref name, ref value } => {
                let name =
                    self.vocabulary.check_fact(name, value.as_ref()).map_err(CommandError::BadValue)?;
                match who {
                    Some(who) => self.entity_mut(who)?.facts.set(name, value.clone()),
                    None => self.scene_mut().facts.set(name, value.clone()),
                }
            }
            Command::SetThinking { who, every } => {
                if !(1..=SLOWEST_THINKING).contains(&every) {
                    return Err(CommandError::BadValue(format!(
                        "`every` is {every}, not 1 to {SLOWEST_THINKING}"
                    )));
                }
                self.mind_of(who)?.thinks_every = every as u16;
            }
            Command::Refuse { who, what, reason } => {
                self.require_game_bodies().and(self.living(who))?;
                if what == Refused::Move {
                    self.cancel_errand(who);
                }
                self.with_turn(who, |turn| turn.hear_refusal(what, reason));
            }
            Command::Perform { who, ref act } => self.perform(self.living(who)?, act)?,
            Command::LoadChunk { chunk, ref palette, ref blocks } => {
                self.load_chunk(chunk, palette, blocks)?
            }
            Command::UnloadChunk { chunk } => _ = self.scene_mut().terrain.unload_chunk(chunk),
        }
        Ok(())
    }

    pub(super) fn write_entry(&mut self, who: EntityId, key: &str, value: Option<Value>) {
        self.with_turn(who, |turn| {
            let key = turn.manifest().keys.resolve(key);
            turn.mind.blackboard.write(key, value, turn.scene.tick, None);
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
        self.release_between(low, high, |_| true);
        Ok(())
    }

    /// A claim outlasts an unloading, and ends only if its block comes back as air.
    fn load_chunk(&mut self, chunk: IVec2, palette: &[String], blocks: &[u16]) -> Result<(), CommandError> {
        let scene = self.scene_mut();
        scene.terrain.load_named_chunk(&scene.content, chunk, palette, blocks)?;
        let low = IVec3::new(chunk.x * 16, i32::MIN, chunk.y * 16);
        let high = (low + IVec3::splat(15)).with_y(i32::MAX);
        self.release_between(low, high, |block| block.is_air());
        Ok(())
    }

    pub(super) fn inside(&self, point: DVec3) -> Result<DVec3, CommandError> {
        self.terrain().contains(point).then_some(point).ok_or(CommandError::OutsideWorld(point))
    }

    pub(super) fn living(&self, id: EntityId) -> Result<EntityId, CommandError> {
        self.scene.entities.get(id).map(|_| id).ok_or(CommandError::NoSuchEntity)
    }

    pub(super) fn entity_mut(&mut self, id: EntityId) -> Result<&mut crate::entity::Entity, CommandError> {
        self.scene_mut().entities.get_mut(id).ok_or(CommandError::NoSuchEntity)
    }

    fn mind_of(&mut self, id: EntityId) -> Result<&mut Mind, CommandError> {
        let name = self.entity_mut(id)?.name.clone();
        self.mind_mut(id).ok_or_else(|| CommandError::NoBrain(name.to_string()))
    }
}
