//! Keeps the scene's copy of what mobs can read of each other up to date.

use super::minds::Minds;
use super::thinker::Thinker;
use crate::manifest::slot;
use crate::scene::Scene;
use crate::store::{PublicMind, Rows, public_keys};

impl Thinker<'_> {
    /// Hands on what this tick's thought has changed, as it will stand when the next begins.
    pub fn publish(&mut self) {
        // A mob that has left the page counts as a change too.
        let retargeted =
            self.page.blackboards.column_mut(slot::TARGET).take_changed() & Rows::first(self.page.len());
        let changed_rows = std::mem::take(&mut self.outbox.changed_rows) | retargeted;
        let (shown, names, page) = (&self.scene.public_minds, &self.manifest.public_names, &*self.page);
        let next_tick = self.scene.tick + 1;
        let targets = page.blackboards.targets(next_tick);
        debug_assert!(page.minds.iter().enumerate().all(|(row, mind)| {
            changed_rows.contains(row) || shown.shows(mind.id, PublicMind::of(page, row, targets.get(row)))
        }));
        for row in changed_rows {
            let (id, now) = (page.minds[row].id, PublicMind::of(page, row, targets.get(row)));
            if !shown.shows(id, now) {
                self.outbox.public_minds.push((id, now));
            }
        }
        if !names.keys.is_empty() {
            let changed = (0..page.len()).filter(|&row| !shown.shows_keys(names, page, row, next_tick));
            let keys = changed.map(|row| (page.minds[row].id, public_keys(names, page, row, next_tick)));
            self.outbox.public_keys.extend(keys);
        }
    }
}

impl Minds {
    /// Copies the minds that have been changed in any other way.
    pub fn publish(&mut self, scene: &mut Scene) {
        for id in std::mem::take(&mut self.touched) {
            if let Some((group, page, row)) = scene.entities.get(id).and_then(|entity| self.find(entity)) {
                scene.public_minds.copy(&group.brain.manifest().public_names, page, row, scene.tick);
            }
        }
    }
}
