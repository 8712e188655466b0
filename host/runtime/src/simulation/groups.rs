//! Moves mobs between groups, and keeps each member's copy of the shared keys the same as its group's.

use std::sync::Arc;

use super::Simulation;
use crate::brain::Brain;
use crate::manifest::{FirstGroup, KeyRef};
use crate::store::{Entry, GroupName, Joining};
use crate::types::{CommandError, EntityId, Name, ValueRef, check_name};

/// None if another brain in the group has given the key a type that this one cannot read.
fn copy_for<'a>(brain: &Brain, slot: u16, entry: &'a Entry) -> Option<Entry<ValueRef<'a>>> {
    Some(entry.borrowed()).filter(|it| it.value.holds().serves_as(brain.manifest().keys.describe(slot).1))
}

impl Simulation {
    /// One of the groups of a mob's brain. If the mob is in a group of that name already, it is that one.
    pub(super) fn group_called(&self, id: EntityId, name: &Name) -> Option<GroupName> {
        let present = self.scene.groups.of(id).map(|(group, _)| &group.name).filter(|it| it.name == *name);
        let own =
            || Some(GroupName { brain: Some(self.minds.brain_of(id)?.shared_name()), name: name.clone() });
        present.cloned().or_else(own)
    }

    /// With no group, it only leaves the one that it is in.
    pub(super) fn join(&mut self, id: EntityId, group: Option<&GroupName>) {
        if let Ok((_, mind)) = self.mind_of(id)
            && mind.extras().keeps_apart != group.is_none()
        {
            mind.extras_mut().keeps_apart = group.is_none();
        }
        self.join_as(id, group, Joining { tick: self.now() as i64, is_automatic: false });
    }

    pub fn join_as(&mut self, id: EntityId, group: Option<&GroupName>, joining: Joining) -> Option<()> {
        if self.scene.groups.of(id).map(|(present, _)| &present.name) == group {
            return None;
        }
        let scene = Arc::make_mut(&mut self.scene);
        let (brain, page, row) = self.minds.find_mut(scene.entities.get(id)?)?;
        if scene.groups.of(id).is_some() {
            scene.groups.leave(id);
            let mut blackboard = page.blackboards.of_mut(row, scene.tick);
            brain.manifest().keys.shared.iter().for_each(|&slot| blackboard.remove(slot));
        }
        scene.groups.join(id, group?, joining);
        self.share_keys(id)
    }

    /// Passes what a member has written on to its group. [`Self::copy_shared_keys`] must follow.
    pub(super) fn share(&mut self, id: EntityId, slot: u16, entry: Option<Entry>) -> Option<()> {
        let key = &self.minds.brain_of(id)?.manifest().layout.keys[usize::from(slot)];
        Arc::make_mut(&mut self.scene).groups.write(id, key, entry)
    }

    /// The game's command.
    pub(super) fn put_in_group(
        &mut self,
        id: EntityId,
        group: Option<&str>,
        brain: Option<&str>,
    ) -> Result<(), CommandError> {
        self.mind_of(id)?;
        group.into_iter().chain(brain).try_for_each(check_name).map_err(CommandError::BadValue)?;
        self.join(
            id,
            group.map(|name| GroupName { brain: brain.map(Name::from), name: name.into() }).as_ref(),
        );
        self.copy_shared_keys();
        Ok(())
    }

    /// Gives a member its group's keys, and the group any of the member's that it lacks.
    fn share_keys(&mut self, id: EntityId) -> Option<()> {
        let scene = Arc::make_mut(&mut self.scene);
        let (brain, page, row) = self.minds.find_mut(scene.entities.get(id)?)?;
        for &slot in &brain.manifest().keys.shared {
            let (name, key) = (&brain.manifest().layout.keys[usize::from(slot)], KeyRef::Slot(slot));
            let common = scene.groups.of(id)?.0.keys.get(name).filter(|entry| entry.is_live(scene.tick));
            if let Some(entry) = common {
                page.blackboards.of_mut(row, scene.tick).set_entry(key, copy_for(brain, slot, entry));
            } else if let Some(own) = page.blackboards.of(row, scene.tick).entry(key) {
                scene.groups.write(id, name, Some(own.owned()));
            }
        }
        Some(())
    }

    /// For a mob whose brain or parameters are new: puts it in the group that its manifest names, unless it has
    /// chosen or been given another, or none.
    pub fn join_default_group(&mut self, id: EntityId) -> Option<()> {
        let (brain, mob) = self.minds.view(&self.scene, self.scene.entities.get(id)?)?;
        let name = match &brain.manifest().first_group {
            Some(FirstGroup::Named(name)) => Some(name.clone()),
            Some(FirstGroup::FromParameter(source)) => match mob.read(source) {
                Some(ValueRef::Text(name)) if !name.is_empty() => Some(name.into()),
                _ => None,
            },
            None => None,
        };
        let joining = self.scene.groups.of(id).map(|(_, membership)| membership.joining());
        if joining.map_or(!mob.mind().extras().keeps_apart, |joining| joining.is_automatic) {
            let group = name.map(|name| GroupName { brain: Some(brain.shared_name()), name });
            self.join_as(id, group.as_ref(), Joining { tick: self.now() as i64, is_automatic: true });
        }
        self.scene.groups.of(id)?;
        self.share_keys(id)
    }

    /// The same for every mob that a swap may have touched, in entity order.
    pub fn join_default_groups(&mut self) {
        let has_any = self.scene.groups.iter().next().is_some();
        let groups =
            self.minds.groups().filter(|(_, it)| has_any || it.brain.manifest().first_group.is_some());
        let mut mobs = Vec::from_iter(groups.flat_map(|(_, group)| group.pages.minds()).map(|mind| mind.id));
        mobs.sort_unstable();
        mobs.into_iter().for_each(|id| _ = self.join_default_group(id));
    }

    /// Copies each shared key that has been written to the members whose brains share a key of that name.
    pub fn copy_shared_keys(&mut self) {
        let written = self.scene_mut().groups.take_written();
        let scene = &*self.scene;
        for (group, key) in written.iter().filter_map(|(name, key)| Some((scene.groups.named(name)?, key))) {
            let entry = group.keys.get(key);
            for member in group.members().filter_map(|id| scene.entities.get(id)) {
                if let Some((brain, page, row)) = self.minds.find_mut(member)
                    && let Some(slot) = brain.manifest().keys.shared_slot(key)
                {
                    let copy = entry.and_then(|entry| copy_for(brain, slot, entry));
                    page.blackboards.of_mut(row, scene.tick).set_entry(KeyRef::Slot(slot), copy);
                }
            }
        }
    }
}
