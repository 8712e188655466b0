//! Serves a guest's imports during one call. Writes and log lines are held until the call succeeds.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec3;

use super::Row;
use super::effects::Effect;
use super::reply::check_datum;
use crate::entity::Entity;
use crate::mind::{Asker, BodyFact, Keys, Mind, Source, View};
use crate::sandbox::Failure;
use crate::scene::{MAX_SENSE_RANGE, Scene};
use crate::text::{printable, quoted, unknown};
use crate::value::Datum;
use crate::{Brain, BrainStats, EntityId, Value};

const MAX_NEARBY: usize = 64;

/// In fuel: looking a name up, a block of a ray's length, and an entity or index cell looked at.
pub(super) const NAME_PRICE: u64 = 200;
const RAY_PRICE: u64 = 40;
pub(super) const CANDIDATE_PRICE: u64 = 20;

/// In fuel, finding the name that a wrong one most resembles.
const SUGGESTION_PRICE: u64 = 1_000_000;

struct Write {
    key: String,
    value: Option<Value>,
    lifetime: Option<u32>,
}

pub(crate) struct Visit {
    pub scene: Arc<Scene>,
    pub brain: Brain,
    /// Lent by the group for the length of the call.
    pub minds: Vec<Mind>,
    pub rows: Vec<Row>,
    pub asker: Asker,
    pub log_room: u64,
    pub notes: Notes,
}

/// What a call leaves behind, by index in the batch.
#[derive(Default)]
pub(crate) struct Notes {
    writes: BTreeMap<usize, Vec<Write>>,
    pub log: Vec<(usize, tracing::Level, String)>,
    pub stats: BrainStats,
    /// Fuel that the call owes for the present import.
    pub(super) price: u64,
    /// Fuel that the brain owes for the call, beyond what the call itself pays.
    pub(super) on_account: u64,
}

impl Notes {
    /// The fuel owed for an import that failed, or for dear searches.
    pub fn unpaid(&self) -> u64 {
        self.price + self.on_account
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    pub(super) fn effects<'a>(&'a self, keys: &'a Keys) -> impl Iterator<Item = (usize, Effect<'a>)> {
        self.writes.iter().flat_map(move |(&index, writes)| {
            writes.iter().map(move |Write { key, value, lifetime }| {
                (
                    index,
                    Effect::Write {
                        key: keys.resolve(key),
                        value: value.as_ref().map(Value::datum),
                        lifetime: *lifetime,
                    },
                )
            })
        })
    }
}

pub(super) type Served<T> = Result<T, Failure>;

impl Visit {
    /// The fuel owed for the import that was just served.
    pub fn take_price(&mut self) -> u64 {
        std::mem::take(&mut self.notes.price)
    }

    pub(super) fn view(&self, mob: u32) -> Served<View<'_>> {
        let mind = self.rows.get(mob as usize).map(|&row| &self.minds[row]);
        mind.and_then(|mind| View::new(&self.scene, self.brain.manifest(), mind, self.asker)).ok_or_else(
            || Failure::bad_output(format!("row {mob} is out of range: there are {}", self.rows.len())),
        )
    }

    fn misnamed(&mut self, why: String) -> Failure {
        self.notes.price += SUGGESTION_PRICE;
        Failure::bad_output(why)
    }

    pub fn get(&mut self, mob: u32, key: &str) -> Served<Option<Value>> {
        let (source, _) =
            Source::parse(key, &self.brain.manifest().keys).map_err(|why| self.misnamed(why))?;
        let view = self.view(mob)?;
        let writes = self.notes.writes.get(&(mob as usize)).map_or(&[][..], Vec::as_slice);
        let value = match writes.iter().rfind(|write| write.key == key) {
            Some(write) => write.value.clone().filter(|_| write.lifetime != Some(0)),
            None => view.read(&source).map(Datum::to_value),
        };
        let bytes = key.len() + value.as_ref().map_or(0, |value| value.datum().weight());
        self.notes.price += NAME_PRICE + source.price() + (bytes + 4 * writes.len()) as u64;
        self.notes.stats.note_slow_key(key, 1);
        Ok(value)
    }

    pub fn write(
        &mut self,
        mob: u32,
        key: String,
        value: Option<Value>,
        lifetime: Option<u32>,
    ) -> Served<()> {
        self.view(mob)?;
        let datum = value.as_ref().map(Value::datum);
        Keys::check_write(&key, datum.map(Datum::holds)).map_err(Failure::bad_output)?;
        let checked = datum.map_or(Ok(()), |datum| check_datum(datum, &self.scene));
        checked.map_err(|why| Failure::bad_output(format!("the key {}: {why}", quoted(&key))))?;
        self.notes.price += NAME_PRICE + (key.len() + datum.map_or(0, Datum::weight)) as u64;
        self.notes.stats.note_slow_key(&key, 1);
        self.notes.writes.entry(mob as usize).or_default().push(Write { key, value, lifetime });
        Ok(())
    }

    pub fn log(&mut self, mob: u32, level: tracing::Level, message: &str) -> Served<()> {
        self.view(mob)?;
        self.notes.price += message.len() as u64;
        self.add_line(mob as usize, level, message, false);
        Ok(())
    }

    /// Logs a line of stdout or stderr. Those do not say which mob they are about, so it goes to the first.
    pub fn print(&mut self, level: tracing::Level, line: &str) {
        self.add_line(0, level, line, self.rows.len() > 1);
    }

    fn add_line(&mut self, index: usize, level: tracing::Level, message: &str, is_shared: bool) {
        if self.notes.log.len() as u64 >= self.log_room {
            self.notes.stats.dropped_log_lines += 1;
            return;
        }
        let line = printable(message, self.brain.part(self.asker.part).limits().text_bytes as usize);
        let line = if is_shared { format!("(one of {} mobs) {line}", self.rows.len()) } else { line };
        self.notes.log.push((index, level, line));
    }

    /// For WASI's random numbers. It does not depend on the instance, or on the thread.
    pub fn seed(&self) -> u64 {
        let moment = [self.scene.tick, self.asker.id.into(), self.asker.part.into()].map(u64::to_le_bytes);
        let first = self.rows.first().map_or(0, |&row| self.minds[row].seed);
        xxhash_rust::xxh3::xxh3_64_with_seed(moment.as_flattened(), first)
    }

    /// Whether the mob may ask about these points.
    pub(super) fn can_sense(&self, mob: u32, points: &[DVec3]) -> Served<bool> {
        let here = self.view(mob)?.me.body.position;
        points
            .iter()
            .try_for_each(|&point| Datum::Position(point).check_finite())
            .map_err(Failure::bad_output)?;
        Ok(points.iter().all(|point| point.distance(here) <= MAX_SENSE_RANGE))
    }

    pub fn block(&mut self, mob: u32, at: DVec3) -> Served<Option<String>> {
        let block =
            self.can_sense(mob, &[at])?.then(|| self.scene.terrain.block(at.floor().as_ivec3())).flatten();
        let state = block.map(|block| block.state().to_owned());
        self.notes.price += NAME_PRICE;
        Ok(state)
    }

    pub fn light(&mut self, mob: u32, at: DVec3) -> Served<Option<u8>> {
        Ok(self.can_sense(mob, &[at])?.then(|| self.scene.terrain.light(at, self.scene.time_of_day)))
    }

    /// Whether the mob may cast this ray. If so it is charged for.
    fn may_cast(&mut self, mob: u32, start: DVec3, end: DVec3) -> Served<bool> {
        let may = self.can_sense(mob, &[start, end])?;
        self.notes.price += if may { RAY_PRICE * (1 + start.distance(end) as u64) } else { 0 };
        Ok(may)
    }

    pub fn can_see(&mut self, mob: u32, start: DVec3, end: DVec3) -> Served<bool> {
        Ok(self.may_cast(mob, start, end)? && self.scene.terrain.can_see(start, end))
    }

    pub fn ray(&mut self, mob: u32, start: DVec3, end: DVec3) -> Served<Option<f64>> {
        if !self.may_cast(mob, start, end)? {
            return Ok(Some(0.0));
        }
        Ok(self.scene.terrain.first_solid(start, end).map(|fraction| fraction * start.distance(end)))
    }

    /// The mob, and another entity if that is alive and near enough to ask about.
    pub(super) fn pair(&self, mob: u32, other: EntityId) -> Served<Option<(&Entity, &Entity)>> {
        check_datum(Datum::Entity(other), &self.scene).map_err(Failure::bad_output)?;
        let me = self.view(mob)?.me;
        Ok(self
            .scene
            .entities
            .get(other)
            .filter(|other| me.distance_to(other) <= MAX_SENSE_RANGE)
            .map(|it| (me, it)))
    }

    pub fn can_strike(&mut self, mob: u32, other: EntityId) -> Served<bool> {
        let Some((me, other)) = self.pair(mob, other)? else { return Ok(false) };
        let (is_exposed, distance) = (self.scene.exposed_point(me, other).is_some(), me.distance_to(other));
        self.notes.price += 2 * RAY_PRICE * (1 + distance as u64);
        Ok(is_exposed)
    }

    pub fn inspect(&mut self, mob: u32, other: EntityId, fact: &str) -> Served<Option<Value>> {
        let Some((fact, _)) = fact.strip_prefix('@').and_then(BodyFact::parse) else {
            let known = BodyFact::NAMES.iter().copied();
            return Err(self.misnamed(unknown("fact of a body", fact.trim_start_matches('@'), known)));
        };
        self.notes.price += NAME_PRICE;
        let found = self.pair(mob, other)?.and_then(|(_, entity)| fact.read(&self.scene, other, entity));
        Ok(found.map(Datum::to_value))
    }

    pub fn is_a(&mut self, mob: u32, other: EntityId, wanted: &str) -> Served<bool> {
        let kind = self.pair(mob, other)?.map(|(_, other)| self.scene.content.kind(other.kind));
        let is_one =
            kind.is_some_and(|kind| kind.name == wanted || kind.tags.iter().any(|tag| tag == wanted));
        self.notes.price += wanted.len() as u64;
        Ok(is_one)
    }

    pub fn nearby(&mut self, mob: u32, radius: f64, kind: Option<&str>) -> Served<Vec<u64>> {
        Datum::Number(radius).check_finite().map_err(Failure::bad_output)?;
        let kinds = kind.map(|kind| self.scene.content.kinds_matching(&printable(kind, 128))).transpose();
        let kinds = kinds.map_err(|unknown| self.misnamed(unknown.to_string()))?;
        let (view, scene, radius) = (self.view(mob)?, &*self.scene, radius.clamp(0.0, MAX_SENSE_RANGE));
        let looked_at =
            scene.everyone().work_within(view.me.body.position, radius) + scene.content.kind_count();
        let mut found = Vec::new();
        scene.everyone().for_each_within(view.me.body.position, radius, |slot, distance_squared| {
            let other = scene.entities.at(slot).filter(|(id, _)| *id != view.mind.id);
            let other =
                other.filter(|(_, other)| kinds.as_ref().is_none_or(|kinds| kinds.contains(&other.kind)));
            // The bits of a non-negative float sort as it does.
            found.extend(other.map(|(id, _)| (distance_squared.to_bits(), id)));
        });
        found.sort_unstable();
        self.notes.price += CANDIDATE_PRICE * (looked_at + found.len() + kind.map_or(0, str::len)) as u64;
        Ok(found.into_iter().take(MAX_NEARBY).map(|(_, id)| id.to_bits()).collect())
    }
}
