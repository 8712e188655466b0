//! What any mob may read of another's mind, as it stood when the tick began.
//!
//! Minds change while they think, on other threads, so this is a copy. It is kept up by changes alone, and is never
//! saved.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::key_column::Entry;
use super::page::Page;
use super::rows::Row;
use crate::manifest::{KeyRef, PublicNames};
use crate::types::{EntityId, ValueRef};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct PublicMind {
    pub target: Option<EntityId>,
    pub goal: Option<u16>,
    pub action: Option<u16>,
}

/// The entries of a brain's public keys, in the order of its [`PublicNames`].
pub(crate) type PublicKeys = Box<[Option<Entry>]>;

impl PublicMind {
    #[inline(always)]
    pub fn of(page: &Page, row: Row, target: Option<EntityId>) -> Self {
        Self { target, goal: page.goal(row), action: page.running[row].foremost() }
    }
}

fn entries<'a>(
    names: &'a PublicNames,
    page: &'a Page,
    row: Row,
    tick: u64,
) -> impl Iterator<Item = Option<Entry<ValueRef<'a>>>> {
    names.keys.iter().map(move |&(_, slot)| page.blackboards.of(row, tick).entry(KeyRef::Slot(slot)))
}

pub(crate) fn public_keys(names: &PublicNames, page: &Page, row: Row, tick: u64) -> PublicKeys {
    entries(names, page, row, tick).map(|entry| entry.map(Entry::owned)).collect()
}

/// The columns are by entity slot.
#[derive(Clone, Default)]
pub(crate) struct PublicMinds {
    minds: Vec<PublicMind>,
    /// None for an entity with no brain.
    names: Vec<Option<Arc<PublicNames>>>,
    /// Only as long as it has needed to be.
    keys: Vec<PublicKeys>,
    /// For each target, the mobs that have it.
    hunters: FxHashMap<EntityId, BTreeSet<EntityId>>,
}

impl PublicMinds {
    /// Of a living entity that has a brain.
    pub fn get(&self, id: EntityId) -> Option<(PublicMind, &Arc<PublicNames>)> {
        Some((*self.minds.get(id.slot as usize)?, self.names.get(id.slot as usize)?.as_ref()?))
    }

    /// `index` is the key's place in the [`PublicNames`].
    pub fn key(&self, id: EntityId, index: usize, tick: u64) -> Option<ValueRef<'_>> {
        let entry = self.keys.get(id.slot as usize)?.get(index)?.as_ref()?;
        entry.is_live(tick).then(|| entry.value.borrowed())
    }

    pub fn hunters_of(&self, target: EntityId) -> Option<&BTreeSet<EntityId>> {
        self.hunters.get(&target)
    }

    #[inline(always)]
    pub fn shows(&self, id: EntityId, mind: PublicMind) -> bool {
        self.minds.get(id.slot as usize) == Some(&mind)
    }

    pub fn shows_keys(&self, names: &PublicNames, page: &Page, row: Row, tick: u64) -> bool {
        let shown = self.keys.get(page.minds[row].id.slot as usize).into_iter().flatten();
        let shown = shown
            .map(|it| it.as_ref().filter(|it| it.is_live(tick)).map(|it| (it.value.borrowed(), it.expires)));
        entries(names, page, row, tick).map(|entry| entry.map(|it| (it.value, it.expires))).eq(shown)
    }

    #[inline]
    pub fn set(&mut self, id: EntityId, mind: PublicMind) {
        let old = std::mem::replace(cell(&mut self.minds, id), mind).target;
        if old == mind.target {
            return;
        }
        if let Some(old) = old
            && self.hunters.get_mut(&old).is_some_and(|all| all.remove(&id) && all.is_empty())
        {
            self.hunters.remove(&old);
        }
        mind.target.into_iter().for_each(|target| _ = self.hunters.entry(target).or_default().insert(id));
    }

    pub fn set_keys(&mut self, id: EntityId, keys: PublicKeys) {
        if !keys.is_empty() || (id.slot as usize) < self.keys.len() {
            *cell(&mut self.keys, id) = keys;
        }
    }

    /// Copies all that is public of one mob.
    pub fn copy(&mut self, names: &Arc<PublicNames>, page: &Page, row: Row, tick: u64) {
        let id = page.minds[row].id;
        self.set(id, PublicMind::of(page, row, page.blackboards.of(row, tick).target()));
        self.set_keys(id, public_keys(names, page, row, tick));
        let known = cell(&mut self.names, id);
        if known.as_ref().is_none_or(|known| !Arc::ptr_eq(known, names)) {
            *known = Some(names.clone());
        }
    }

    pub fn remove(&mut self, id: EntityId) {
        if self.get(id).is_some() {
            self.set(id, PublicMind::default());
            self.set_keys(id, PublicKeys::default());
            self.names[id.slot as usize] = None;
        }
    }
}

#[inline]
fn cell<T: Default>(column: &mut Vec<T>, id: EntityId) -> &mut T {
    let slot = id.slot as usize;
    if slot >= column.len() {
        column.resize_with(slot + 1, T::default);
    }
    &mut column[slot]
}
