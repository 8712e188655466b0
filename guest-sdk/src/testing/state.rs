//! All that a fake mob knows, and the facts that follow from it.

use std::collections::BTreeMap;

use glam::DVec3;

use super::{Deed, FakeBlock, FakeEntity};
use crate::keys::{self, COOLDOWN_PREFIX, Fact};
use crate::{Entity, Goal, Item, Level, Stored, Value};

/// Late enough that a test can say that something happened a while ago.
const FIRST_TICK: u64 = 1_000;

#[derive(Clone)]
struct Entry {
    value: Value,
    written: u64,
    /// The first tick on which it is gone.
    expires: Option<u64>,
}

#[derive(Clone)]
pub struct State {
    pub tick: u64,
    pub me: FakeEntity,
    /// Keys, and the facts that a test has set.
    entries: BTreeMap<String, Entry>,
    pub entities: BTreeMap<Entity, FakeEntity>,
    pub blocks: BTreeMap<[i32; 3], FakeBlock>,
    pub backpack: Vec<Item>,
    pub ground: Vec<(DVec3, Item)>,
    /// The custom action that is under way, and the tick of its start.
    pub running: Option<(&'static str, u64)>,
    pub deeds: Vec<Deed>,
    pub logs: Vec<(Level, String)>,
}

impl State {
    pub fn new() -> Self {
        Self {
            tick: FIRST_TICK,
            me: FakeEntity::new("mob", DVec3::ZERO),
            entries: BTreeMap::new(),
            entities: BTreeMap::new(),
            blocks: BTreeMap::new(),
            backpack: Vec::new(),
            ground: Vec::new(),
            running: None,
            deeds: Vec::new(),
            logs: Vec::new(),
        }
    }

    /// With no value, removes it. Refuses what the host would.
    pub fn write(&mut self, name: &str, value: Option<Value>, lifetime: Option<u32>) {
        let Some(value) = value else {
            self.entries.remove(name);
            return;
        };
        let lifetime = match value {
            Value::Number(number) if !number.is_finite() => panic!("`{name}` cannot hold {number}"),
            Value::Position(point) if !point.is_finite() => panic!("`{name}` cannot hold {point}"),
            Value::Integer(ticks) if name.starts_with(COOLDOWN_PREFIX) => Some(ticks.max(0) as u64),
            _ => lifetime.map(u64::from),
        };
        let expires = lifetime.map(|ticks| self.tick + ticks);
        self.entries.insert(name.to_owned(), Entry { value, written: self.tick, expires });
    }

    pub fn put<T: Stored>(&mut self, what: impl Into<Fact<T>>, value: Option<T>) {
        self.write(&what.into().erased().full_name(), value.map(Into::into), None);
    }

    pub fn commit(&mut self, goal: Option<impl Goal>) {
        self.put(keys::GOAL, goal.map(|goal| goal.index() as i64));
        self.write("active_goal", goal.map(|goal| goal.name().into()), None);
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.get(name).filter(|entry| entry.expires.is_none_or(|end| self.tick < end))
    }

    pub fn get<T: Stored>(&self, what: impl Into<Fact<T>>) -> Option<T> {
        T::from_value(self.read(&what.into().erased().full_name())?)
    }

    pub fn read(&self, name: &str) -> Option<Value> {
        match self.entry(name) {
            Some(cooldown) if name.starts_with(COOLDOWN_PREFIX) => {
                Some(Value::Integer((cooldown.expires? - self.tick) as i64))
            }
            Some(entry) => Some(entry.value.clone()),
            None => self.derive(name),
        }
    }

    fn derive(&self, name: &str) -> Option<Value> {
        Some(match name.split_once('.').unwrap_or((name, "")) {
            ("@written", key) => Value::Integer(self.entry(key)?.written as i64),
            ("@penalty", _) => Value::Number(0.0),
            ("@random", _) => Value::Integer(self.tick as i64),
            ("@run", "ticks") => Value::Integer((self.tick - self.running?.1) as i64),
            ("@target", "in_sight") => Value::Bool(self.sees(self.eye(), self.target()?.eye())),
            ("@target", fact) => self.target()?.fact(&format!("@{fact}"))?,
            ("@eye", _) => Value::Position(self.eye()),
            _ => self.me.fact(name)?,
        })
    }

    fn target(&self) -> Option<&FakeEntity> {
        self.entities.get(&self.get(keys::TARGET)?)
    }

    pub fn position(&self) -> DVec3 {
        self.get(keys::POSITION).unwrap_or_default()
    }

    pub fn eye(&self) -> DVec3 {
        self.position() + FakeEntity::EYE
    }

    pub fn block(&self, at: DVec3) -> Option<&FakeBlock> {
        self.blocks.get(&at.floor().as_ivec3().to_array())
    }

    pub fn sees(&self, start: DVec3, end: DVec3) -> bool {
        self.blocks.values().all(|block| !block.is_opaque || block.distance_along(start, end).is_none())
    }

    /// How far a ray gets before it meets a solid block.
    pub fn ray(&self, start: DVec3, end: DVec3) -> Option<f64> {
        let solid = self.blocks.values().filter(|block| block.is_solid);
        solid.filter_map(|block| block.distance_along(start, end)).min_by(f64::total_cmp)
    }
}
