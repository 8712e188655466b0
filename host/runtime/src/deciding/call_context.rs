//! What the host keeps during one call to a guest. Writes and log lines are held until the call succeeds.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec3;

use super::effects::Effect;
use super::gather::BatchRows;
use super::reply::check_value;
use crate::brain::Brain;
use crate::manifest::{Caller, Keys};
use crate::mob::View;
use crate::sandbox::{Failure, Served, Stack};
use crate::scene::{MAX_SENSE_RANGE, Scene};
use crate::store::{Entity, ItemType, Mind, Page};
use crate::types::{BrainStats, EntityId, Value, ValueRef, printable};

/// In fuel: looking a name up, a block of a ray's length, and an entity or index cell looked at.
pub(super) const NAME_PRICE: u64 = 200;
pub(super) const RAY_PRICE: u64 = 40;
pub(super) const CANDIDATE_PRICE: u64 = 20;

/// In fuel, finding the name that a wrong one most resembles.
const SUGGESTION_PRICE: u64 = 1_000_000;

/// A search for blocks costs what the world makes it cost, which is not the mob's fault. So the call pays
/// only this much of it, and the brain's allowance for the tick pays the rest.
const MOST_FOR_A_SEARCH: u64 = 20_000;

/// Past this in one call, the call pays for all of it again, so it cannot overdraw the tick by much.
const MOST_ON_ACCOUNT: u64 = 4_000_000;

pub(super) struct Write {
    pub key: String,
    pub value: Option<Value>,
    pub lifetime: Option<u32>,
}

/// The mobs that a call is for, and what it has done so far.
pub(super) struct CallContext {
    pub scene: Arc<Scene>,
    pub brain: Brain,
    /// Lent for the length of the call.
    pub page: Page,
    pub rows: BatchRows,
    pub caller: Caller,
    pub log_room: u64,
    pub results: CallResults,
}

/// What a call leaves behind.
#[derive(Default)]
pub(super) struct CallResults {
    /// By index in the batch.
    pub writes: BTreeMap<usize, Vec<Write>>,
    pub log: Vec<(EntityId, tracing::Level, String)>,
    pub stats: BrainStats,
    /// Fuel that the call owes for the present import.
    pub price: u64,
    /// Fuel that the brain owes for the call, beyond what the call itself pays.
    on_account: u64,
}

impl CallResults {
    /// The fuel owed for an import that failed, or for costly searches.
    pub fn unpaid(&self) -> u64 {
        self.price + self.on_account
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    pub fn effects<'a>(&'a self, keys: &'a Keys) -> impl Iterator<Item = (usize, Effect<'a>)> {
        self.writes.iter().flat_map(move |(&index, writes)| {
            writes.iter().map(move |Write { key, value, lifetime }| {
                (
                    index,
                    Effect::Write {
                        key: keys.resolve(key),
                        value: value.as_ref().map(Value::borrowed),
                        lifetime: *lifetime,
                    },
                )
            })
        })
    }
}

impl CallContext {
    #[inline]
    pub(super) fn view(&self, row: u32) -> Served<View<'_>> {
        let in_page = self.rows.list.get(row as usize).map(|&row| usize::from(row));
        let view = in_page.and_then(|row| View::new(&self.scene, self.brain.manifest(), &self.page, row));
        view.map(|view| View { caller: self.caller, ..view }).ok_or_else(|| {
            Failure::bad_output(format!("row {row} is out of range: there are {}", self.rows.list.len()))
        })
    }

    pub fn mind(&self, index: usize) -> &Mind {
        &self.page.minds[usize::from(self.rows.list[index])]
    }

    pub fn misnamed(&mut self, why: String) -> Failure {
        self.results.price += SUGGESTION_PRICE;
        Failure::bad_output(why)
    }

    /// A name that this world lacks is no fault, since another may have it. But it may well be a typing mistake.
    pub fn warn_of_unknown_blocks(&mut self, names: &[String]) {
        let (brain, content) = (self.brain.part(self.caller.part), &self.scene.content);
        for name in names.iter().filter(|name| brain.is_first_to_name(name)) {
            if let Err(unknown) = content.check_block_or_tag(&printable(name, 128)) {
                tracing::warn!(brain = brain.name(), "a search for blocks finds nothing: {unknown}");
            }
        }
    }

    pub fn add_line(&mut self, index: usize, level: tracing::Level, message: &str, is_shared: bool) {
        if self.results.log.len() as u64 >= self.log_room {
            self.results.stats.dropped_log_lines += 1;
            return;
        }
        let line = printable(message, self.brain.part(self.caller.part).limits().text_bytes as usize);
        let line = if is_shared { format!("(one of {} mobs) {line}", self.rows.list.len()) } else { line };
        self.results.log.push((self.mind(index).id, level, line));
    }

    /// Whether the mob may ask about these points.
    pub fn can_sense(&self, row: u32, points: &[DVec3]) -> Served<bool> {
        let here = self.view(row)?.me.body.position;
        points
            .iter()
            .try_for_each(|&point| ValueRef::Position(point).check_finite())
            .map_err(Failure::bad_output)?;
        Ok(points.iter().all(|point| point.distance(here) <= MAX_SENSE_RANGE))
    }

    /// Whether the mob may cast this ray. If so it is charged for.
    pub fn may_cast(&mut self, row: u32, start: DVec3, end: DVec3) -> Served<bool> {
        let may = self.can_sense(row, &[start, end])?;
        self.results.price += if may { RAY_PRICE * (1 + start.distance(end) as u64) } else { 0 };
        Ok(may)
    }

    /// The row, and another entity if that is alive and near enough to ask about.
    pub fn pair(&self, row: u32, other: EntityId) -> Served<Option<(&Entity, &Entity)>> {
        check_value(ValueRef::Entity(other), &self.scene).map_err(Failure::bad_output)?;
        let me = self.view(row)?.me;
        Ok(self
            .scene
            .entities
            .get(other)
            .filter(|other| me.distance_to(other) <= MAX_SENSE_RANGE)
            .map(|it| (me, it)))
    }

    pub fn stack(&self, item_type: ItemType, count: u32) -> Stack {
        Stack {
            name: self.scene.content.item(item_type.item).name.clone(),
            count,
            enchantment: item_type.enchantment.into(),
        }
    }

    pub fn priced<T>(&mut self, list: Vec<T>) -> Served<Vec<T>> {
        self.results.price += NAME_PRICE * list.len() as u64 / 2;
        Ok(list)
    }

    pub fn charge_for_search(&mut self, price: u64) {
        let on_account =
            price.saturating_sub(MOST_FOR_A_SEARCH).min(MOST_ON_ACCOUNT - self.results.on_account);
        self.results.on_account += on_account;
        self.results.price += price - on_account;
    }
}
