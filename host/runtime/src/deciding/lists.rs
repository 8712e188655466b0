//! Runs goal lists and activities, an entry at a time over the whole page.

use super::explain;
use super::thinker::Thinker;
use crate::manifest::{Category, Channels, List, Listing, Proposal, Source};
use crate::mob::{Change, Note, View};
use crate::store::{Row, Rows};
use crate::types::{Ending, ValueRef};

/// In fuel, the host's work for one mob at one entry.
const ENTRY_PRICE: u64 = 8;

impl Thinker<'_> {
    /// Ends the entries that cannot continue, and then tries the rest, lowest number first.
    pub fn run_list(&mut self, list: List, rows: Rows) {
        let manifest = self.manifest;
        let entries = manifest.lists[list as usize].iter().filter_map(|&action| {
            let named = &manifest.actions[usize::from(action)];
            Some((action, named.part, named.listing.as_ref()?))
        });
        for (action, part, listing) in
            entries.clone().filter(|(.., it)| it.while_required || it.lasts_while.is_some())
        {
            self.review(action, part, listing, rows);
        }
        // A goal that has arrived is not started again, but still keeps its flags from those after it.
        let mut arrived: Vec<(u16, Channels, Rows)> = Vec::new();
        for (action, part, listing) in entries {
            let mut free = rows;
            for &(holder, _, held) in arrived.iter().filter(|(_, flags, _)| flags.overlap(listing.channels)) {
                let name = &manifest.actions[usize::from(holder)].name;
                let cause =
                    || format!("`{name}` has done its job, and keeps its flags while the mob stays put.");
                self.note(held, |_| Note::Barred(action, vec![cause()]));
                free = free - held;
            }
            let quiet = self.try_to_start(action, part, listing, free);
            arrived.extend((!quiet.is_empty()).then_some((action, listing.channels, quiet)));
        }
    }

    fn review(&mut self, action: u16, part: u8, listing: &Listing, rows: Rows) {
        let running = self.served_by(part, rows.filter(|row| self.page.running[row].find(action).is_some()));
        self.guest(part).spend(listing.requirements.price() * running.len() as u64);
        let finish = |thinker: &mut Self, rows: Rows| {
            rows.into_iter()
                .for_each(|row| thinker.turn(row).stop_all(Ending::Success, |it| it.action == action));
        };
        let over =
            running.filter(|row| listing.while_required && !self.view(row).meets(&listing.requirements));
        finish(self, over);
        if let Some(test) = &listing.lasts_while {
            let over = self.test(test, running - over).no;
            finish(self, over);
        }
    }

    /// Returns those for whom it would have started, had they not arrived already.
    fn try_to_start(&mut self, action: u16, part: u8, listing: &Listing, rows: Rows) -> Rows {
        let (manifest, tick) = (self.manifest, self.scene.tick);
        let is_core =
            listing.activities.iter().any(|&activity| manifest.activities[usize::from(activity)].is_core);
        let in_any_activity = listing.list != List::Tasks || is_core;
        let is_free = |row: Row| {
            let (mind, running) = (&self.page.minds[row], &self.page.running[row]);
            (in_any_activity || mind.activity.is_some_and(|current| listing.activities.contains(&current)))
                && mind.is_due(tick, listing.try_every, part)
                && running.find(action).is_none()
                && running.can_claim(listing, manifest)
        };
        let mut possible = self.served_by(part, rows) - self.page.waiting_on(action);
        // Most entries wait for a key that few mobs have, and that is known for the whole page at once.
        for (source, wanted) in &listing.requirements.0 {
            if let (Source::Slot(slot), true) = (source, wanted) {
                possible = self.page.blackboards.holders(*slot, possible, tick);
            }
        }
        let free = possible.filter(is_free);
        let mut ready = free.filter(|row| self.view(row).meets(&listing.requirements));
        self.guest(part)
            .spend(ENTRY_PRICE * possible.len() as u64 + listing.requirements.price() * free.len() as u64);
        if self.watched.is_some_and(|row| rows.contains(row)) {
            self.note_entry(action, listing, ready);
        }

        if let Some(check) = &listing.check {
            let tested = self.test(check, ready);
            self.note(tested.yes | tested.no, |mob| Note::Checked(action, tested.yes.contains(mob.row)));
            ready = tested.yes;
        }
        let proposal = Proposal { action, priority: listing.number, category: Category::Normal, leaf: None };
        let quiet = ready.filter(|row| self.turn(row).stays_put(action, listing.channels));
        (ready - quiet).for_each(|row| self.turn(row).start(proposal, listing.channels));
        self.notify_guest(ready);
        quiet
    }

    /// Makes each mob's activity the one that is due. Leaving an activity stops its tasks.
    pub fn follow_schedules(&mut self, rows: Rows) {
        let manifest = self.manifest;
        if manifest.activities.is_empty() {
            return;
        }
        let price: u64 = manifest.activities.iter().map(|activity| activity.requirements.price()).sum();
        self.guest(0).spend(price * rows.len() as u64);
        self.note(rows & self.awake, |mob| Note::Activities(explain::activities(&mob, activity_due(&mob))));
        for row in rows & self.awake {
            let mut turn = self.turn(row);
            let due = activity_due(&turn.view());
            if std::mem::replace(&mut turn.mind_mut().activity, due) == due {
                continue;
            }
            let is_core = |&activity: &u16| manifest.activities[usize::from(activity)].is_core;
            let is_passing =
                |task: &Listing| task.list == List::Tasks && !task.activities.iter().any(is_core);
            turn.stop_all(Ending::Interrupted, |running| running.listing(manifest).is_some_and(is_passing));
            due.into_iter().for_each(|activity| turn.tell(Change::Activity(activity)));
        }
    }
}

/// What the first schedule that applies has for this time of day.
pub(super) fn scheduled_activity(mob: &View) -> Option<u16> {
    let applies =
        |when: &Option<_>| when.as_ref().is_none_or(|key| mob.read(key) == Some(ValueRef::Bool(true)));
    let schedule = mob.manifest.schedules.iter().find(|schedule| applies(&schedule.when))?;
    Some(schedule.activity_at(mob.scene.time_of_day))
}

/// An overriding activity; else the scheduled one, if it has the memories that it needs; else `idle`.
fn activity_due(mob: &View) -> Option<u16> {
    let activities = &mob.manifest.activities;
    let overriding =
        activities.iter().position(|activity| activity.overrides && mob.meets(&activity.requirements));
    let scheduled =
        || scheduled_activity(mob).map(usize::from).filter(|&due| mob.meets(&activities[due].requirements));
    let idle = || activities.iter().position(|activity| &*activity.name == "idle");
    overriding.or_else(scheduled).or_else(idle).map(|activity| activity as u16)
}
