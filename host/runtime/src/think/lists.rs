//! Runs goal lists and activities, an entry at a time over the whole group.

use super::causes;
use super::{Attention, Row, Thinker};
use crate::EventKind;
use crate::actions::Ending;
use crate::manifest::{List, Listing, NamedAction};
use crate::mind::{Category, Note, Proposal, Turn, View};
use crate::value::Datum;

/// In fuel, the host's work for one mob at one entry.
const ENTRY_PRICE: u64 = 8;

impl Thinker<'_> {
    /// Ends the entries that cannot continue, and then tries the rest, lowest number first.
    pub(super) fn run_list(&mut self, list: List, rows: &[Row]) {
        let manifest = self.brain.manifest();
        let entries = manifest.lists[list as usize].iter().filter_map(|&action| {
            let named = &manifest.actions[usize::from(action)];
            Some((action, named, named.listing.as_ref()?))
        });
        for (action, named, listing) in
            entries.clone().filter(|(.., it)| it.while_required || it.lasts_while.is_some())
        {
            self.review(action, named.part, listing, rows);
        }
        for (action, named, listing) in entries {
            self.try_to_start(action, named, listing, rows);
        }
    }

    fn review(&mut self, action: u16, part: u8, listing: &Listing, rows: &[Row]) {
        let finish = |turn: &mut Turn| turn.stop_all(Ending::Success, |running| running.action == action);
        let mut going_on = Vec::new();
        for &row in rows {
            if self.minds[row].find_running(action).is_some() && self.is_heard(part, row) {
                self.guest(part).spend(listing.requirements.price());
                let Some(mut turn) = self.turn(row) else { continue };
                let is_over = listing.while_required && !listing.requirements.hold(&turn.view());
                if is_over { finish(&mut turn) } else { going_on.push(row) }
            }
        }
        if let Some(test) = &listing.lasts_while {
            self.ask(test, going_on, &mut |turn, _, answer| {
                if !answer.holds() {
                    finish(turn);
                }
            });
        }
    }

    fn try_to_start(&mut self, action: u16, named: &NamedAction, listing: &Listing, rows: &[Row]) {
        let (manifest, tick) = (self.brain.manifest(), self.scene.tick);
        let is_core =
            listing.activities.iter().any(|&activity| manifest.activities[usize::from(activity)].is_core);
        let in_any_activity = listing.list != List::Tasks || is_core;
        let mut tested = 0;
        let is_ready = |&row: &Row| {
            let mind = &self.minds[row];
            (in_any_activity || mind.activity.is_some_and(|current| listing.activities.contains(&current)))
                && self.is_heard(named.part, row)
                && mind.is_due(tick, listing.try_every)
                && mind.find_running(action).is_none()
                && mind.can_claim(listing, manifest)
                && self.view(row).inspect(|_| tested += 1).is_some_and(|mob| listing.requirements.hold(&mob))
                && mind.can_start(&named.name)
        };
        let mut ready: Vec<Row> = rows.iter().copied().filter(is_ready).collect();
        self.guest(named.part).spend(ENTRY_PRICE * rows.len() as u64 + listing.requirements.price() * tested);
        self.note_entry(action, listing, &ready);
        if let Some(check) = &listing.check {
            let asked = std::mem::take(&mut ready);
            self.ask(check, asked, &mut |turn, row, answer| {
                if turn.is_watched() {
                    turn.note(Note::Checked(action, answer.holds()));
                }
                ready.extend(answer.holds().then_some(row));
            });
        }
        let proposal = Proposal { action, priority: listing.number, category: Category::Normal, leaf: None };
        for &row in &ready {
            self.turn(row).into_iter().for_each(|mut turn| turn.start(proposal, listing.channels));
        }
        self.announce(&ready);
    }

    /// Makes each mob's activity the one that is due. Leaving an activity stops its tasks.
    pub(super) fn follow_schedules(&mut self, rows: &[Row]) {
        let manifest = self.brain.manifest();
        if manifest.activities.is_empty() {
            return;
        }
        let price: u64 = manifest.activities.iter().map(|activity| activity.requirements.price()).sum();
        self.guest(0).spend(price * rows.len() as u64);
        for &row in rows {
            let is_awake = self.attention[row] == Attention::Awake;
            let Some(mut turn) = self.turn(row).filter(|_| is_awake) else { continue };
            let due = activity_due(&turn.view());
            if turn.is_watched() {
                turn.note(Note::Activities(causes::activities(&turn.view(), due)));
            }
            if std::mem::replace(&mut turn.mind.activity, due) == due {
                continue;
            }
            let is_core = |&activity: &u16| manifest.activities[usize::from(activity)].is_core;
            let is_passing =
                |task: &Listing| task.list == List::Tasks && !task.activities.iter().any(is_core);
            turn.stop_all(Ending::Interrupted, |running| running.listing(manifest).is_some_and(is_passing));
            if let Some(activity) = due.map(|due| manifest.activities[usize::from(due)].name.clone()) {
                turn.emit(|mob| EventKind::Activity { mob, activity });
            }
        }
    }
}

impl View<'_> {
    /// What the first schedule that applies has for this time of day.
    pub fn scheduled_activity(&self) -> Option<u16> {
        let applies =
            |when: &Option<_>| when.as_ref().is_none_or(|key| self.read(key) == Some(Datum::Bool(true)));
        let schedule = self.manifest.schedules.iter().find(|schedule| applies(&schedule.when))?;
        Some(schedule.activity_at(self.scene.time_of_day))
    }
}

/// An overriding activity; else the scheduled one, if it has the memories that it needs; else `idle`.
fn activity_due(mob: &View) -> Option<u16> {
    let activities = &mob.manifest.activities;
    let overriding =
        activities.iter().position(|activity| activity.overrides && activity.requirements.hold(mob));
    let scheduled =
        || mob.scheduled_activity().map(usize::from).filter(|&due| activities[due].requirements.hold(mob));
    let idle = || activities.iter().position(|activity| &*activity.name == "idle");
    overriding.or_else(scheduled).or_else(idle).map(|activity| activity as u16)
}
