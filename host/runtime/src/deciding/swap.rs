//! Moves minds to another brain: first all that can fail, and then what cannot.

use super::group::Group;
use super::migration::{NewData, Origin, migrate_data};
use super::minds::{GroupKey, Minds};
use super::remap::Remap;
use super::turn::Turn;
use crate::brain::Brain;
use crate::mob::{Mobs, Outbox};
use crate::scene::Scene;
use crate::store::{Entity, FaultRecord, Pages, Rows};
use crate::types::{BrainError, SwapError, Who};

/// The brain that follows an old one, or none if that is to stay as it is.
pub(crate) type Successor<'a> = dyn Fn(&Brain) -> Result<Option<Brain>, BrainError> + 'a;

/// Mobs that are ready to leave one group: nothing can fail any more.
struct Departure {
    group: GroupKey,
    old: Brain,
    new: Brain,
    data: NewData,
}

impl Minds {
    /// Moves all of these mobs or none, and returns how many. `successor` must give only brains that suit the scene.
    pub fn swap(
        &mut self,
        scene: &Scene,
        who: &Who,
        successor: &Successor,
        outbox: &mut Outbox,
    ) -> Result<usize, SwapError> {
        let one = match who {
            Who::Mob(id) => Some(scene.entities.get(*id).ok_or(SwapError::NoSuchEntity)?),
            Who::Brain(_) | Who::AddOn(_) => None,
        };
        let departures = self.prepare_departures(who, one, successor)?;

        // All leave before any arrive, since a new group may be one of the old ones.
        let leaving: Vec<Pages> = departures.iter().map(|it| self.take_out(it, one, scene.tick)).collect();
        let mobs = leaving.iter().map(Pages::count).sum();
        for (pages, Departure { old, new, data, .. }) in leaving.into_iter().zip(&departures) {
            let key = self.open(new, &scene.content)?;
            self.end_quarantine(new);
            self.hand_over(scene, pages, &Origin::of(old, new), data, key, outbox);
        }
        departures.iter().for_each(|departure| self.close_if_empty(departure.group));
        Ok(mobs)
    }

    /// Everything that can fail, with nothing changed.
    fn prepare_departures(
        &self,
        who: &Who,
        one: Option<&Entity>,
        successor: &Successor,
    ) -> Result<Vec<Departure>, SwapError> {
        let is_meant = |&(key, group): &(GroupKey, &Group)| match who {
            Who::Mob(_) => one.and_then(|entity| self.key_of(entity)) == Some(key),
            Who::Brain(_) | Who::AddOn(_) => group.brain.is_meant_by(who),
        };
        let mut departures = Vec::new();
        for (key, group) in self.groups().filter(is_meant) {
            let Some(new) = successor(&group.brain)? else { continue };
            let origin = Origin::of(&group.brain, &new);
            let data = match one.and_then(|entity| self.find(entity)) {
                Some((_, page, row)) => migrate_data([&page.minds[row]].into_iter(), &origin, &new)?,
                None => migrate_data(group.pages.minds(), &origin, &new)?,
            };
            departures.push(Departure { group: key, old: group.brain.clone(), new, data });
        }
        Ok(departures)
    }

    /// One mob, or else the whole group.
    fn take_out(&mut self, departure: &Departure, one: Option<&Entity>, tick: u64) -> Pages {
        let (layout, mut pages) = (&departure.old.manifest().layout, Pages::default());
        match one {
            Some(entity) => {
                self.find(entity)
                    .into_iter()
                    .for_each(|(_, page, row)| pages.push(page.record(row, layout, tick), layout, tick));
                self.remove(entity, tick);
            }
            None => self
                .group_mut(departure.group)
                .into_iter()
                .for_each(|group| std::mem::swap(&mut pages, &mut group.pages)),
        }
        pages
    }

    /// Puts minds in a group. They are in the origin's layout, and in the order in which [`migrate_data`] saw them.
    pub fn hand_over(
        &mut self,
        scene: &Scene,
        mut pages: Pages,
        origin: &Origin,
        data: &NewData,
        key: GroupKey,
        outbox: &mut Outbox,
    ) {
        let Some(Group { brain, interests, variants, .. }) = self.group_mut(key) else { return };
        variants.assign(brain, &mut pages, &scene.content);
        data.apply(pages.minds_mut());
        for extras in pages.minds_mut().flat_map(|mind| &mut mind.extras) {
            extras.add_on_fault_records.retain(|(name, _)| origin.same_add_ons.contains(name));
            extras.renumber_add_ons(&origin.add_on_indices);
            if !origin.is_same_build {
                extras.fault_record = FaultRecord::default();
            }
        }

        let manifest = brain.manifest();
        let remap = Remap::new(origin.layout, &manifest.layout);
        for page in pages.all_mut() {
            remap.apply_to_columns(page, &manifest.hooks, scene.tick);
            for row in 0..page.len() {
                Turn::new(scene, brain, page, row, outbox).iter_mut().for_each(|turn| remap.apply(turn));
            }
            if origin.layout.sensors != manifest.layout.sensors {
                let bodies = &Vec::from_iter(page.minds.iter().map(|mind| scene.entities.of_mind(mind.id)));
                let mut mobs = Mobs { scene, manifest, bodies, page, outbox };
                let all = Rows::first(mobs.page.len());
                for (brain, interests, rows) in variants.split(brain, interests, mobs.page, all) {
                    let sensors = brain.program().sensors.iter().zip(interests);
                    sensors.for_each(|(sensor, interests)| sensor.review_targets(interests, &mut mobs, rows));
                }
            }
        }
        self.add_pages(key, pages, scene.tick);
    }
}
