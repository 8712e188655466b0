//! Takes notes for the one mob that the inspector watches. It reads what the thinking read, calls no guest
//! and spends no fuel. With nobody watched, each hook is one test for a whole page.

use super::explain;
use super::thinker::Thinker;
use crate::manifest::Listing;
use crate::mob::{Note, View};
use crate::store::Rows;

impl Thinker<'_> {
    /// Takes a note if the watched mob is among `rows`.
    #[inline]
    pub fn note(&mut self, rows: Rows, note: impl FnOnce(View) -> Note) {
        if let Some(row) = self.watched.filter(|&row| rows.contains(row)) {
            let note = note(self.view(row));
            self.turn(row).note(note);
        }
    }

    /// For an entry that is about to be tried for the rows that are `ready`.
    pub fn note_entry(&mut self, action: u16, listing: &Listing, ready: Rows) {
        let Some(watched) = self.watched.map(|row| Rows::from_iter([row])) else { return };
        let part = self.manifest.actions[usize::from(action)].part;
        let unheard = self.served_by(part, watched).is_empty().then(|| explain::unheard(self.brain, part));
        self.note(watched - ready, |mob| {
            let mut causes = explain::barring(&mob, action, listing);
            causes.extend(unheard);
            if causes.is_empty() { Note::OffBeat(action) } else { Note::Barred(action, causes) }
        });
    }

    pub fn note_finish(&mut self) {
        let awake = self.awake;
        self.note(Rows::first(self.page.len()), |mob| Note::Finished(awake.contains(mob.row)));
    }
}
