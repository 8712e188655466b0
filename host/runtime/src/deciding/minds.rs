//! Every mob's mind: a group for each brain in use, and the way from an entity to its row.

use std::collections::BTreeMap;

use mobwright_world::{Content, Intent};
use rustc_hash::FxHashMap;

use super::group::{Group, RetryState};
use super::turn::Turn;
use crate::brain::{Brain, PartId};
use crate::mob::{Outbox, View};
use crate::sandbox::HostError;
use crate::scene::Scene;
use crate::store::{Entity, Mind, MindRecord, Page, Pages, Route, Row};
use crate::types::{BrainError, BrainStats, EntityId, Name, Settings};

/// Names a group for as long as it has mobs.
pub(crate) type GroupKey = u32;

#[derive(Clone, Copy)]
struct Place {
    group: GroupKey,
    /// Among the group's pages.
    index: u32,
}

const NOWHERE: Place = Place { group: GroupKey::MAX, index: 0 };

/// A brain or an add-on that has just spent its retries.
pub(crate) struct Quarantine {
    part: PartId,
    pub name: Name,
    /// Its mobs, each with the number that it has among the parts of that mob's brain.
    pub mobs: Vec<(EntityId, u8)>,
}

#[derive(Default)]
pub(crate) struct Minds {
    /// By key. A gap is filled by the next new group.
    groups: Vec<Option<Group>>,
    /// The keys, oldest first. A save keeps this order, and not the keys.
    order: Vec<GroupKey>,
    /// By entity slot.
    places: Vec<Place>,
    /// Those that may have changed outside of their thinking, since the last tick began.
    pub(super) touched: Vec<EntityId>,
}

impl Minds {
    pub fn count(&self) -> usize {
        self.groups.iter().flatten().map(|group| group.pages.count()).sum()
    }

    /// What kept any mob from thinking in the last tick.
    pub fn host_error(&self) -> Option<&HostError> {
        self.groups().find_map(|(_, group)| group.host_error())
    }

    /// Oldest first.
    pub fn groups(&self) -> impl Iterator<Item = (GroupKey, &Group)> {
        self.order.iter().filter_map(|&key| Some((key, self.group(key)?)))
    }

    /// In no order that a caller may rely on.
    pub fn groups_mut(&mut self) -> impl Iterator<Item = &mut Group> {
        self.groups.iter_mut().flatten()
    }

    #[inline]
    pub fn group(&self, key: GroupKey) -> Option<&Group> {
        self.groups.get(key as usize)?.as_ref()
    }

    #[inline]
    pub fn group_mut(&mut self, key: GroupKey) -> Option<&mut Group> {
        self.groups.get_mut(key as usize)?.as_mut()
    }

    /// The key of a living entity's group. It has none if it has no brain.
    pub fn key_of(&self, entity: &Entity) -> Option<GroupKey> {
        Some(self.places.get(entity.id.slot as usize)?.group).filter(|&key| key != NOWHERE.group)
    }

    #[inline]
    pub fn find(&self, entity: &Entity) -> Option<(&Group, &Page, Row)> {
        let place = self.places.get(entity.id.slot as usize)?;
        let group = self.group(place.group)?;
        let (page, row) = group.pages.at(place.index as usize);
        Some((group, page, row))
    }

    /// With the brain as it is for that mob.
    #[inline]
    pub fn find_mut(&mut self, entity: &Entity) -> Option<(&Brain, &mut Page, Row)> {
        self.key_of(entity)?;
        if self.touched.last() != Some(&entity.id) {
            self.touched.push(entity.id);
        }
        self.find_private(entity)
    }

    /// For a change that no other mob can read.
    #[inline]
    fn find_private(&mut self, entity: &Entity) -> Option<(&Brain, &mut Page, Row)> {
        let place = *self.places.get(entity.id.slot as usize)?;
        let Group { brain, variants, pages, .. } = self.group_mut(place.group)?;
        let (page, row) = pages.at_mut(place.index as usize);
        Some((variants.brain_of(&page.minds[row], brain), page, row))
    }

    #[inline]
    pub fn route_mut(&mut self, entity: &Entity) -> Option<&mut Route> {
        self.find_private(entity).map(|(_, page, row)| &mut page.routes[row])
    }

    /// For putting a signal in its inbox.
    #[inline]
    pub fn listening(&mut self, entity: &Entity) -> Option<(&Brain, &mut Mind)> {
        self.find_private(entity).map(|(brain, page, row)| (brain, &mut page.minds[row]))
    }

    /// Gives a mind these values of its own, unless its brain's built-ins cannot be made with them.
    pub fn tune(&mut self, id: EntityId, settings: Settings, content: &Content) -> Result<(), BrainError> {
        let place = self.places.get(id.slot as usize).copied().unwrap_or(NOWHERE);
        let Some(Group { brain, variants, pages, .. }) = self.group_mut(place.group) else { return Ok(()) };
        variants.tidy(brain, pages, content);
        let (variant, (page, row)) =
            (variants.number_for(brain, &settings, content)?, pages.at_mut(place.index as usize));
        page.minds[row].variant = variant;
        page.minds[row].extras_mut().settings = settings;
        Ok(())
    }

    /// Of a living entity.
    #[inline]
    pub fn brain_of(&self, id: EntityId) -> Option<&Brain> {
        Some(&self.group(self.places.get(id.slot as usize)?.group)?.brain)
    }

    /// The pathfinder's lane for a living entity. Those with no brain share one.
    #[inline]
    pub fn lane_of(&self, id: EntityId) -> u64 {
        self.places
            .get(id.slot as usize)
            .and_then(|place| self.group(place.group))
            .map_or(0, |group| group.lane)
    }

    /// None if it has no brain.
    #[inline]
    pub fn intent(&self, entity: &Entity) -> Option<&Intent> {
        self.find(entity).map(|(_, page, row)| &page.intents[row])
    }

    pub fn view<'a>(&'a self, scene: &'a Scene, entity: &Entity) -> Option<(&'a Brain, View<'a>)> {
        let (group, page, row) = self.find(entity)?;
        let brain = group.variants.brain_of(&page.minds[row], &group.brain);
        Some((brain, View::new(scene, brain.manifest(), page, row)?))
    }

    /// For working on one mob's mind outside of its thinking.
    pub fn turn<'a>(
        &'a mut self,
        scene: &'a Scene,
        id: EntityId,
        outbox: &'a mut Outbox,
    ) -> Option<Turn<'a>> {
        let (brain, page, row) = self.find_mut(scene.entities.get(id)?)?;
        Turn::new(scene, brain, page, row, outbox)
    }

    /// The brain's group, which is new if it had none. The caller must then put a mind in it.
    pub fn open(&mut self, brain: &Brain, content: &Content) -> Result<GroupKey, BrainError> {
        if let Some((key, _)) = self.groups().find(|(_, group)| group.brain.is_same(brain)) {
            return Ok(key);
        }
        let mut group = Group::new(brain, content)?;
        for (part, retry_state) in brain.parts().zip(&mut group.retry_states) {
            *retry_state = self.retry_state(part).unwrap_or(*retry_state);
        }
        let key = self.groups.iter().position(Option::is_none).unwrap_or(self.groups.len());
        self.groups.resize_with(self.groups.len().max(key + 1), || None);
        self.groups[key] = Some(group);
        self.order.push(key as GroupKey);
        Ok(key as GroupKey)
    }

    /// Starts a tick: divides the allowance of each brain and add-on between the groups that run it.
    pub fn share_allowances(&mut self, tick: u64) {
        let mut allowances = FxHashMap::default();
        let running = self.groups().filter(|(_, group)| !group.is_quarantined());
        for key in Vec::from_iter(running.map(|(key, group)| {
            group.count_in(&mut allowances);
            key
        })) {
            self.group_mut(key).into_iter().for_each(|group| group.take_shares(&mut allowances, tick));
        }
    }

    /// Ends a tick's thinking: adds its figures to the totals, and quarantines what has spent its retries.
    pub fn finish_tick(&mut self, totals: &mut BTreeMap<String, BrainStats>) -> Vec<Quarantine> {
        let (mut used, mut quarantines) = (FxHashMap::default(), Vec::<Quarantine>::new());
        for &key in &self.order {
            let running = self.groups[key as usize].iter_mut().filter(|group| !group.is_quarantined());
            running.for_each(|group| group.add_up(totals, &mut used));
        }
        for &key in &self.order {
            let Some(group) = &mut self.groups[key as usize] else { continue };
            for index in group.take_off_retries(&used) {
                let (part, mobs) =
                    (group.brain.part(index), group.pages.minds().map(|mind| (mind.id, index)));
                match quarantines.iter_mut().find(|known| known.part == part.id()) {
                    Some(known) => known.mobs.extend(mobs),
                    None => quarantines.push(Quarantine {
                        part: part.id(),
                        name: part.shared_name(),
                        mobs: mobs.collect(),
                    }),
                }
            }
        }
        quarantines
    }

    /// None if no group has that part.
    fn retry_state(&self, part: &Brain) -> Option<RetryState> {
        let mut all = self.groups().flat_map(|(_, group)| group.brain.parts().zip(&group.retry_states));
        all.find(|(other, _)| other.id() == part.id()).map(|(_, retry_state)| *retry_state)
    }

    fn set_retry_state(&mut self, part: &Brain, new: RetryState) {
        for Group { brain, retry_states, .. } in self.groups_mut() {
            let same = brain.parts().zip(retry_states).filter(|(other, _)| other.id() == part.id());
            same.for_each(|(_, retry_state)| *retry_state = new);
        }
    }

    /// Takes a part's state from a save. An old one may have several for it, and then the worst holds.
    pub fn resume_retry_state(&mut self, part: &Brain, saved: RetryState) {
        let now = self.retry_state(part).unwrap_or(saved);
        let is_quarantined = now.is_quarantined || saved.is_quarantined;
        self.set_retry_state(part, RetryState { retries: now.retries.min(saved.retries), is_quarantined });
    }

    /// Ends any quarantine of a brain and its add-ons.
    pub fn end_quarantine(&mut self, brain: &Brain) {
        for part in brain.parts() {
            if self.retry_state(part).is_some_and(|it| it.is_quarantined) {
                self.set_retry_state(part, RetryState::clean(part));
            }
        }
    }

    /// Frees the instances and code of a brain that no mob runs any more.
    pub fn close_if_empty(&mut self, key: GroupKey) {
        if self.groups[key as usize].take_if(|group| group.pages.count() == 0).is_some() {
            self.order.retain(|&other| other != key);
        }
    }

    /// The record is in the layout of the group's brain.
    pub fn add(&mut self, key: GroupKey, record: MindRecord, tick: u64) {
        let Some(Group { brain, pages, .. }) = self.group_mut(key) else { return };
        let (id, index) = (record.mind.id, pages.count());
        pages.push(record, &brain.manifest().layout, tick);
        self.set_place(id, Place { group: key, index: index as u32 });
    }

    /// Adds whole pages, which are in the layout of the group's brain. An empty group takes them as they are.
    pub fn add_pages(&mut self, key: GroupKey, pages: Pages, tick: u64) {
        let Some(group) = self.group(key) else { return };
        if group.pages.count() > 0 {
            let brain = group.brain.clone();
            return pages
                .records(&brain.manifest().layout, tick)
                .for_each(|record| self.add(key, record, tick));
        }
        (0..)
            .zip(pages.minds())
            .for_each(|(index, mind)| self.set_place(mind.id, Place { group: key, index }));
        if let Some(group) = self.group_mut(key) {
            group.pages = pages;
        }
    }

    /// Takes out an entity's mind, if it has one, and returns the key of the group that it was in.
    pub fn remove(&mut self, entity: &Entity, tick: u64) -> Option<GroupKey> {
        let place = std::mem::replace(self.places.get_mut(entity.id.slot as usize)?, NOWHERE);
        let Group { brain, pages, .. } = self.group_mut(place.group)?;
        if let Some(moved) = pages.swap_remove(place.index as usize, &brain.manifest().layout, tick) {
            self.set_place(moved, place);
        }
        Some(place.group)
    }

    fn set_place(&mut self, id: EntityId, place: Place) {
        let slot = id.slot as usize;
        self.places.resize(self.places.len().max(slot + 1), NOWHERE);
        self.places[slot] = place;
        self.touched.push(id);
    }
}
