//! Takes notes for the one mob that the inspector watches. It reads what the thinking read, calls no guest
//! and spends no fuel. With nobody watched, each hook is one test for a whole group.

use super::causes;
use super::{Attention, Row, Thinker};
use crate::manifest::Listing;
use crate::mind::{Note, Output, View};

impl Thinker<'_> {
    #[inline]
    pub(super) fn watched(&self) -> Option<Row> {
        self.minds.binary_search_by_key(&self.scene.watched?, |mind| mind.id).ok()
    }

    /// Takes a note if the watched mob is among `rows`.
    #[inline]
    pub(super) fn note(&mut self, rows: &[Row], note: impl FnOnce(Row, View) -> Note) {
        if let Some(row) = self.watched().filter(|row| rows.contains(row))
            && let Some(note) = self.view(row).map(|mob| note(row, mob))
        {
            self.outbox.outputs.push((self.minds[row].id, Output::Note(Box::new(note))));
        }
    }

    /// `probes` has the guest's probes for each row.
    pub(super) fn note_gate(&mut self, probes: &[u64]) {
        if let Some(row) = self.watched().filter(|&row| self.attention[row] == Attention::Awake) {
            self.note(&[row], |_, mob| Note::Gate(causes::gate(&mob, mob.alarms(probes[row]))));
        }
    }

    /// For an entry that is about to be tried for the rows that are `ready`.
    pub(super) fn note_entry(&mut self, action: u16, listing: &Listing, ready: &[Row]) {
        let Some(row) = self.watched().filter(|row| !ready.contains(row)) else { return };
        let part = self.brain.manifest().actions[usize::from(action)].part;
        let unheard = (!self.is_heard(part, row)).then(|| causes::unheard(self.brain, part));
        self.note(&[row], |_, mob| {
            let mut causes = causes::barring(&mob, action, listing);
            causes.extend(unheard);
            if causes.is_empty() { Note::OffBeat(action) } else { Note::Barred(action, causes) }
        });
    }

    pub(super) fn note_finish(&mut self) {
        if let Some(row) = self.watched() {
            let is_awake = self.attention[row] == Attention::Awake;
            self.note(&[row], |_, _| Note::Finished(is_awake));
        }
    }
}
