//! Carries out what the game asks for between ticks.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec3;

use super::Simulation;
use crate::brain::Brain;
use crate::embedding::{GameAnswer, VerbNames, interaction_of, take_bodies};
use crate::manifest::{Keys, check_entry};
use crate::scene::Scene;
use crate::stock_game::lay_down;
use crate::store::{ActionState, Entry, ItemType, Mind};
use crate::types::{
    Bodies, BodyReport, Cause, Command, CommandError, DAY_PARTS, EntityId, EventKind, ParamValue, Refused,
    Rules, Value,
};

/// A minute.
const SLOWEST_THINKING: u32 = 1200;

/// Ticks between looks for a hazard at a body that the game moves, and has not hurt.
const HAZARD_LOOK_EVERY: u64 = 8;

impl Simulation {
    pub fn apply(&mut self, command: &Command) -> Result<(), CommandError> {
        let scene = Arc::make_mut(&mut self.scene);
        match *command {
            Command::Damage { who, amount, by } => {
                if !(amount.is_finite() && amount >= 0.0) {
                    return Err(CommandError::BadValue(format!(
                        "damage must be finite and not negative: {amount}"
                    )));
                }
                let by = by
                    .map(|by| scene.entities.reference_to(by).ok_or(CommandError::NoSuchEntity))
                    .transpose()?;
                scene.living(who)?;
                self.stock.combat.hurt(scene, &mut self.log, who, amount, Cause::Script, by);
                self.remove_the_dead();
            }
            Command::Teleport { who, to } => self.teleport(who, to)?,
            Command::Walk { who, to } => self.paths.start_walk(scene.living(who)?.id, scene.inside(to)?),
            Command::Despawn { who } => _ = self.remove(who).ok_or(CommandError::NoSuchEntity)?,
            Command::Ignite { who } => {
                scene.entities.get_mut(who).ok_or(CommandError::NoSuchEntity)?.burning =
                    scene.rules.burn_ticks;
            }
            Command::Fill { from, to, ref block, ref items } => self.fill(from, to, block, items)?,
            Command::Set { who, ref key, ref value } => {
                check_entry(key, value)?;
                let (brain, _) = self.mind_of(who)?;
                brain.manifest().keys.check_declared(key, value).map_err(CommandError::BadValue)?;
                self.write_entry(who, key, Some(value));
            }
            Command::Drop { ref item, count, at } => {
                let (item_type, at) = (ItemType::parse(&scene.content, item)?, scene.inside(at)?);
                lay_down(scene, item_type, count, at, None);
            }
            Command::Unset { who, ref key } => {
                Keys::check_write(key, None).map_err(CommandError::BadValue)?;
                self.mind_of(who)?;
                self.write_entry(who, key, None);
            }
            Command::RemoveItems { ref item, count, at } => {
                let (item_type, at) = (ItemType::parse(&scene.content, item)?, scene.inside(at)?);
                scene.ground.remove(item_type, count, at);
            }
            Command::SetTime { time } => scene.time_of_day = time % DAY_PARTS,
            Command::SetAi { who, on } => {
                self.mind_of(who)?.1.ai = on;
                if !on {
                    self.with_turn(who, |turn| turn.interrupt_all());
                }
            }
            Command::SetBackpack { who, ref stacks } => {
                let inventory = scene.entities.inventory_mut(who).ok_or(CommandError::NoSuchEntity)?;
                inventory.set_backpack(&scene.content, stacks)?;
            }
            Command::SetFact { who, ref name, ref value } => {
                let name =
                    self.verb_names.check_fact(name, value.as_ref()).map_err(CommandError::BadValue)?;
                let facts = match who {
                    Some(who) => {
                        &mut scene.entities.details_mut(who).ok_or(CommandError::NoSuchEntity)?.facts
                    }
                    None => &mut scene.facts,
                };
                facts.set(name, value.clone());
            }
            Command::SetThinking { who, every } => {
                if !(1..=SLOWEST_THINKING).contains(&every) {
                    return Err(CommandError::BadValue(format!(
                        "`every` is {every}, not 1 to {SLOWEST_THINKING}"
                    )));
                }
                self.mind_of(who)?.1.thinks_every = every as u16;
            }
            Command::Refuse { who, what, reason } => {
                self.require_game_bodies().and(self.scene.living(who))?;
                if what == Refused::Move {
                    self.paths.cancel_walk(who);
                }
                self.with_turn(who, |turn| turn.hear_refusal(what, reason));
            }
            Command::Perform { who, ref act } => {
                if let Some(interaction) = scene.living(who).and_then(|_| interaction_of(scene, act))? {
                    self.stock.settle(scene, &mut self.log, who, interaction);
                }
                self.perform_power(who, act)?;
                self.finish_powers();
                self.remove_the_dead();
            }
            Command::LoadChunk { chunk, ref palette, ref blocks } => {
                self.load_chunk(chunk, palette, blocks)?
            }
            Command::UnloadChunk { chunk } => _ = scene.terrain.unload_chunk(chunk),
            Command::LoadSection { section, ref palette, ref blocks } => {
                self.load_section(section, palette, blocks)?
            }
            Command::UnloadSection { section } => _ = scene.terrain.unload_section(section),
            Command::SetLight { section, ref sky, ref lamps } => {
                scene.terrain.set_light(section, sky, lamps)?
            }
            Command::Signal(ref signal) => self.send(signal)?,
            Command::SetParams { who, ref params } => self.set_params(who, params)?,
            Command::Join { who, ref group, ref brain } => {
                self.put_in_group(who, group.as_deref(), brain.as_deref())?
            }
        }
        Ok(())
    }

    pub(super) fn teleport(&mut self, who: EntityId, to: DVec3) -> Result<(), CommandError> {
        let scene = Arc::make_mut(&mut self.scene);
        let in_water = scene.is_wet(scene.inside(to)?);
        let body = &mut scene.entities.get_mut(who).ok_or(CommandError::NoSuchEntity)?.body;
        body.teleport(to);
        body.in_water = in_water;
        scene.note_moved(who);
        self.paths.cancel_walk(who);
        self.with_turn(who, |turn| turn.drop_route());
        Ok(())
    }

    fn set_params(
        &mut self,
        who: EntityId,
        params: &[(String, Option<ParamValue>)],
    ) -> Result<(), CommandError> {
        let (brain, mind) = self.mind_of(who)?;
        let mut values = BTreeMap::from_iter(mind.extras().settings.values());
        for (name, value) in params {
            match brain.manifest().accept(name, value.as_ref())? {
                (name, Some(value)) => values.insert(name, value),
                (name, None) => values.remove(&name),
            };
        }
        self.minds.tune(who, values.into_iter().collect(), &self.scene.content)?;
        self.join_default_group(who);
        self.copy_shared_keys();
        Ok(())
    }

    pub fn set_rules<S: AsRef<str>>(
        &mut self,
        values: impl IntoIterator<Item = (S, f64)>,
    ) -> Result<(), CommandError> {
        self.scene_mut().rules = Rules::from_values(values)?;
        Ok(())
    }

    pub fn set_verb_names(&mut self, verb_names: VerbNames) -> Result<(), CommandError> {
        verb_names.validate().map_err(CommandError::BadValue)?;
        self.verb_names = verb_names;
        Ok(())
    }

    pub fn report_bodies(&mut self, reports: &[BodyReport]) -> Result<(), CommandError> {
        self.require_game_bodies()?;
        for id in take_bodies(self.scene_mut(), reports)? {
            if let Some(mob) = self.scene.entities.reference_to(id) {
                self.emit(EventKind::Death { mob, health: 0.0 });
                self.announce_death(id);
                self.remove(id);
            }
        }
        let Scene { entities, terrain, rules, tick, .. } = self.scene_mut();
        for report in reports {
            if let Some((entity, details)) = entities.with_details_mut(report.who) {
                // The game deals the damage. The count is kept all the same, since it tells a mob to step out.
                let is_hurt = entity.burning > 0 || details.last_hurt.is_some_and(|(at, _)| at == *tick);
                let is_due = is_hurt || (*tick + u64::from(entity.id.slot)).is_multiple_of(HAZARD_LOOK_EVERY);
                entity.hazard_rest = entity.hazard_rest.saturating_sub(1);
                if is_due && entity.hazard_rest == 0 && terrain.hurts(&entity.body) {
                    entity.hazard_rest = rules.hazard_every;
                }
            }
        }
        Ok(())
    }

    /// Takes the answer of one of the game's actions or sensors.
    pub fn take_answer(&mut self, who: EntityId, answer: &GameAnswer) -> Result<(), CommandError> {
        match answer {
            GameAnswer::Step { action, steps, outcome } => self.with_turn(who, |turn| {
                let actions = &turn.mob.manifest.actions;
                for (index, state) in turn.running_mut().states_mut() {
                    // A run that has started since has taken no step, and must not get its forerunner's answer.
                    if let ActionState::Game(state) = state
                        && actions[usize::from(index)].name == *action
                        && state.steps == steps.saturating_add(1)
                    {
                        state.answer = Some(*outcome);
                    }
                }
            }),
            GameAnswer::Sense { key, value } => {
                value.iter().try_for_each(|value| check_entry(key, value))?;
                self.write_entry(who, key, value.as_ref());
            }
        }
        Ok(())
    }

    pub(super) fn write_entry(&mut self, who: EntityId, key: &str, value: Option<&Value>) {
        if let Some((brain, page, row)) = self.scene.entities.get(who).and_then(|it| self.minds.find_mut(it))
        {
            let key = brain.manifest().keys.resolve(key);
            page.blackboards.of_mut(row, self.scene.tick).write(key, value.map(Value::borrowed), None);
            if let Some(slot) = key.slot().filter(|&slot| brain.manifest().keys.is_shared(slot)) {
                let entry = page.blackboards.of(row, self.scene.tick).entry(key).map(Entry::owned);
                self.share(who, slot, entry).inspect(|()| self.copy_shared_keys());
            }
        }
    }

    fn require_game_bodies(&self) -> Result<(), CommandError> {
        (self.config.bodies == Bodies::Game).then_some(()).ok_or(CommandError::BodiesAreTheHosts)
    }

    pub(super) fn mind_of(&mut self, id: EntityId) -> Result<(&Brain, &mut Mind), CommandError> {
        let entity = self.scene.living(id)?;
        let no_brain = || CommandError::NoBrain(self.scene.entities.name(entity).to_string());
        self.minds
            .find_mut(entity)
            .map(|(brain, page, row)| (brain, &mut page.minds[row]))
            .ok_or_else(no_brain)
    }
}
