//! Serves a guest's imports, and prices each by its work.

use glam::DVec3;
use mobwright_world::canonical;

use super::call_context::{CANDIDATE_PRICE, CallContext, NAME_PRICE, RAY_PRICE, Write};
use super::reply::check_value;
use crate::manifest::{Keys, Source, kinds_named};
use crate::mob::Question;
use crate::sandbox::{Failure, Figures, Imports, Served, Stack};
use crate::scene::{MAX_BLOCK_RANGE, MAX_SENSE_RANGE, base_of, is_named};
use crate::store::{ItemType, split_label};
use crate::types::{EntityId, EquipmentSlot, Value, ValueRef, printable, quoted};

/// The signals that a mob remembers. It is made when it is asked for, so it cannot be sent ahead.
const SIGNALS: &str = "@signals";

const MAX_NEARBY: usize = 64;

const MAX_STACKS_LISTED: usize = 64;

const MAX_FOUND: usize = 32;

const MAX_BLOCK_NAMES: usize = 16;

fn bounded(radius: f64, most: f64) -> Served<f64> {
    ValueRef::Number(radius).check_finite().map_err(Failure::bad_output)?;
    Ok(radius.clamp(0.0, most))
}

impl Imports for CallContext {
    fn take_price(&mut self) -> u64 {
        std::mem::take(&mut self.results.price)
    }

    fn seed(&self) -> u64 {
        let moment = [self.scene.tick, self.caller.id.into(), self.caller.part.into()].map(u64::to_le_bytes);

        xxhash_rust::xxh3::xxh3_64_with_seed(moment.as_flattened(), self.mind(0).seed)
    }

    fn tick(&self) -> u64 {
        self.scene.tick
    }

    /// Stdout and stderr do not say which mob they are about, so it goes to the first.
    fn print(&mut self, level: tracing::Level, line: &str) {
        self.add_line(0, level, line, self.rows.list.len() > 1);
    }

    fn log(&mut self, row: u32, level: tracing::Level, message: &str) -> Served<()> {
        self.view(row)?;
        self.results.price += message.len() as u64;
        self.add_line(row as usize, level, message, false);
        Ok(())
    }

    fn get(&mut self, row: u32, key: &str) -> Served<Option<Value>> {
        if key == SIGNALS {
            let bytes = self.view(row)?.mind().extras().inbox.encode(self.scene.tick);
            self.results.price += NAME_PRICE + bytes.len() as u64;
            return Ok(Some(Value::Bytes(bytes)));
        }
        let (source, _) =
            Source::parse(key, &self.brain.manifest().keys).map_err(|why| self.misnamed(why))?;
        let view = self.view(row)?;
        let writes = self.results.writes.get(&(row as usize)).map_or(&[][..], Vec::as_slice);
        let value = match writes.iter().rfind(|write| write.key == key) {
            Some(write) => write.value.clone().filter(|_| write.lifetime != Some(0)),
            None => view.read(&source).map(ValueRef::to_value),
        };
        let bytes = key.len() + value.as_ref().map_or(0, |value| value.borrowed().weight());
        self.results.price += NAME_PRICE + source.price() + (bytes + 4 * writes.len()) as u64;
        self.results.stats.note_slow_key(key, 1);
        Ok(value)
    }

    fn write(&mut self, row: u32, key: String, value: Option<Value>, lifetime: Option<u32>) -> Served<()> {
        self.view(row)?;
        let borrowed = value.as_ref().map(Value::borrowed);
        Keys::check_write(&key, borrowed.map(ValueRef::holds)).map_err(Failure::bad_output)?;
        let checked = borrowed.map_or(Ok(()), |borrowed| check_value(borrowed, &self.scene));
        checked.map_err(|why| Failure::bad_output(format!("the key {}: {why}", quoted(&key))))?;
        self.results.price += NAME_PRICE + (key.len() + borrowed.map_or(0, ValueRef::weight)) as u64;
        self.results.stats.note_slow_key(&key, 1);
        self.results.writes.entry(row as usize).or_default().push(Write { key, value, lifetime });
        Ok(())
    }

    fn block(&mut self, row: u32, at: DVec3) -> Served<Option<String>> {
        let block =
            self.can_sense(row, &[at])?.then(|| self.scene.terrain.block(at.floor().as_ivec3())).flatten();
        let state = block.map(|block| block.state().to_owned());
        self.results.price += NAME_PRICE;
        Ok(state)
    }

    fn light(&mut self, row: u32, at: DVec3) -> Served<Option<u8>> {
        Ok(self.can_sense(row, &[at])?.then(|| self.scene.light_at(at)))
    }

    fn can_see(&mut self, row: u32, start: DVec3, end: DVec3) -> Served<bool> {
        Ok(self.may_cast(row, start, end)? && self.scene.terrain.can_see(start, end))
    }

    fn ray(&mut self, row: u32, start: DVec3, end: DVec3) -> Served<Option<f64>> {
        if !self.may_cast(row, start, end)? {
            return Ok(Some(0.0));
        }
        Ok(self.scene.terrain.first_solid(start, end).map(|fraction| fraction * start.distance(end)))
    }

    fn can_strike(&mut self, row: u32, other: EntityId) -> Served<bool> {
        let Some((me, other)) = self.pair(row, other)? else { return Ok(false) };
        let (is_exposed, distance) = (self.scene.exposed_point(me, other).is_some(), me.distance_to(other));
        self.results.price += 2 * RAY_PRICE * (1 + distance as u64);
        Ok(is_exposed)
    }

    fn nearby(&mut self, row: u32, radius: f64, kind: Option<&str>) -> Served<Vec<u64>> {
        let radius = bounded(radius, MAX_SENSE_RANGE)?;
        let kinds = kind.map(|kind| kinds_named(&self.scene.content, &printable(kind, 128))).transpose();
        let kinds = kinds.map_err(|unknown| self.misnamed(unknown.to_string()))?;
        let (view, scene) = (self.view(row)?, &*self.scene);
        let looked_at =
            scene.everyone().work_within(view.me.body.position, radius) + scene.content.kind_count();
        let mut found = Vec::new();
        scene.everyone().for_each_within(view.me.body.position, radius, |slot, distance_squared| {
            let other = scene.entities.at(slot).filter(|other| other.id != view.me.id);
            let other = other.filter(|other| kinds.as_ref().is_none_or(|kinds| kinds.contains(&other.kind)));
            // The bits of a non-negative float sort as it does.
            found.extend(other.map(|other| (distance_squared.to_bits(), other.id)));
        });
        found.sort_unstable();
        self.results.price += CANDIDATE_PRICE * (looked_at + found.len() + kind.map_or(0, str::len)) as u64;
        Ok(found.into_iter().take(MAX_NEARBY).map(|(_, id)| id.to_bits()).collect())
    }

    fn inspect(&mut self, row: u32, other: EntityId, fact: &str) -> Served<Option<Value>> {
        let question =
            Question::parse(fact, &self.brain.manifest().keys).map_err(|why| self.misnamed(why))?;
        check_value(ValueRef::Entity(other), &self.scene).map_err(Failure::bad_output)?;
        let view = self.view(row)?;
        let found = view.ask_about(other, &question).map(ValueRef::to_value);
        if found.is_none() && view.asks_in_vain(other, &question) {
            let why =
                format!("it asks another of its brain for the key {}, which is not public", quoted(fact));
            return Err(Failure::bad_output(why));
        }
        self.results.price += NAME_PRICE + found.as_ref().map_or(0, |value| value.borrowed().weight()) as u64;
        Ok(found)
    }

    fn is_a(&mut self, row: u32, other: EntityId, wanted: &str) -> Served<bool> {
        let kind = self.pair(row, other)?.map(|(_, other)| self.scene.content.kind(other.kind));
        let name = canonical(wanted);
        let is_one = kind.is_some_and(|kind| kind.name == name || kind.tags.contains(&name));
        self.results.price += wanted.len() as u64;
        Ok(is_one)
    }

    fn find_blocks(
        &mut self,
        row: u32,
        radius: f64,
        names: &[String],
        unclaimed: bool,
    ) -> Served<Vec<(DVec3, String)>> {
        let (view, radius, scene) = (self.view(row)?, bounded(radius, MAX_BLOCK_RANGE)?, &*self.scene);
        if names.len() > MAX_BLOCK_NAMES {
            return Err(Failure::bad_output(format!("a search can name at most {MAX_BLOCK_NAMES} blocks")));
        }
        let wanted = Vec::from_iter(names.iter().map(|name| canonical(name)));
        let (cells, work) = scene.terrain.nearest_blocks(
            view.me.centre(),
            radius,
            MAX_FOUND,
            |block| is_named(block, &wanted),
            |cell| !unclaimed || scene.claims.holder(cell).is_none_or(|holder| holder == view.me.id),
        );
        let described = |cell| Some((base_of(cell), scene.terrain.block(cell)?.state().to_owned()));
        let found: Vec<_> = cells.into_iter().filter_map(described).collect();
        self.warn_of_unknown_blocks(&wanted);
        self.charge_for_search((work + names.iter().map(String::len).sum::<usize>()) as u64);
        self.priced(found)
    }

    fn standing_spot(&mut self, row: u32, near: DVec3) -> Served<Option<DVec3>> {
        self.results.price += 4 * NAME_PRICE;
        let mover = self.view(row)?.mover();
        Ok(self.can_sense(row, &[near])?.then(|| self.scene.terrain.resting_spot(&mover, near, 3)).flatten())
    }

    fn backpack(&mut self, row: u32) -> Served<Vec<Stack>> {
        let carried = self.view(row)?.inventory().backpack().iter().take(MAX_STACKS_LISTED);
        self.priced(carried.map(|&(item_type, count)| self.stack(item_type, count)).collect())
    }

    fn equipped(&mut self, row: u32, other: Option<EntityId>, slot: u32) -> Served<Option<Stack>> {
        let &(_, place) = EquipmentSlot::NAMED
            .get(slot as usize)
            .ok_or_else(|| Failure::bad_output(format!("there is no slot {slot}")))?;
        let owner = self.pair(row, other.unwrap_or(self.view(row)?.me.id))?;
        Ok(owner
            .and_then(|(_, owner)| self.scene.entities.inventory(owner).at(place))
            .map(|item_type| self.stack(item_type, 1)))
    }

    fn container(&mut self, row: u32, at: DVec3) -> Served<Vec<Stack>> {
        let held = if self.can_sense(row, &[at])? {
            self.scene.terrain.container(at.floor().as_ivec3())
        } else {
            &[]
        };
        let stacks = held.iter().take(MAX_STACKS_LISTED).map(|(label, count)| {
            match ItemType::find(&self.scene.content, label) {
                Some(item_type) => self.stack(item_type, *count),
                None => Stack { name: printable(split_label(label).0, 128), count: *count, enchantment: 0 },
            }
        });
        self.priced(stacks.collect())
    }

    fn on_ground(&mut self, row: u32, radius: f64) -> Served<Vec<(DVec3, Stack)>> {
        let (view, radius) = (self.view(row)?, bounded(radius, MAX_SENSE_RANGE)?);
        let (here, mut looked_at) = (view.me.body.position, radius as u64);
        let piles = self.scene.ground.around(here, radius).inspect(|_| looked_at += 1).map(|(_, pile)| pile);
        let mut piles: Vec<_> =
            piles.filter(|it| it.at.distance(here) <= radius && it.dropped_by != Some(view.me.id)).collect();
        piles.sort_by(|a, b| a.at.distance_squared(here).total_cmp(&b.at.distance_squared(here)));
        let found = piles
            .iter()
            .take(MAX_FOUND)
            .map(|pile| (pile.at, self.stack(pile.item_type, pile.count)))
            .collect();
        self.charge_for_search(CANDIDATE_PRICE * looked_at);
        self.priced(found)
    }

    /// An unknown item has no tags and no numbers.
    fn describe(&mut self, row: u32, name: &str) -> Served<(Vec<String>, Figures)> {
        self.view(row)?;
        let item = ItemType::find(&self.scene.content, name)
            .map(|item_type| self.scene.content.item(item_type.item));
        let numbers = item
            .iter()
            .flat_map(|item| item.numbers())
            .map(|(name, number)| (name.to_owned(), number))
            .collect();
        let tags = item.map(|item| item.tags.clone()).unwrap_or_default();
        self.results.price += NAME_PRICE + name.len() as u64;
        Ok((self.priced(tags)?, self.priced(numbers)?))
    }
}
