//! Puts targets, and candidates for one, to the target filters.

use super::{Attention, Row, Thinker};
use crate::Value;
use crate::mind::{Pick, slot};

impl Thinker<'_> {
    /// The rows whose present target fails a filter, in order.
    fn rejected(&mut self, mut rows: Vec<Row>) -> Vec<Row> {
        let mut rejected = Vec::new();
        for filter in &self.brain.manifest().filters {
            self.ask(filter, rows.clone(), &mut |_, row, answer| {
                rejected.extend((!answer.holds()).then_some(row))
            });
            rejected.sort_unstable();
            rows.retain(|row| rejected.binary_search(row).is_err());
        }
        rejected
    }

    /// Drops each target that no longer passes, and the sighting of it too.
    pub(super) fn review_targets(&mut self, rows: &[Row]) {
        if self.brain.manifest().filters.is_empty() {
            return;
        }
        let has_target =
            |&row: &Row| self.view(row).is_some_and(|mob| mob.target().is_some() && !mob.mind.is_committed());
        for row in self.rejected(rows.iter().copied().filter(has_target).collect()) {
            for forgotten in
                [slot::TARGET, slot::LAST_SEEN_POS, slot::LAST_SEEN_VELOCITY, slot::LAST_SEEN_TICK]
            {
                self.minds[row].blackboard.put(forgotten, None, self.scene.tick);
            }
        }
    }

    /// Tries each pick's candidates in turn, every mob's next one in the same calls. A filter sees the
    /// candidate as the mob's target.
    pub(super) fn settle_picks(&mut self) {
        let tick = self.scene.tick;
        let picks = std::mem::take(&mut self.outbox.picks).into_iter();
        let row_of =
            |pick: Pick| Some((self.minds.binary_search_by_key(&pick.mob, |mind| mind.id).ok()?, pick));
        let mut picks: Vec<(Row, Pick)> = picks.filter_map(row_of).collect();
        picks.sort_by_key(|(row, _)| *row);
        while !picks.is_empty() {
            let mut set_aside = Vec::new();
            for (row, pick) in picks.chunk_by(|a, b| a.0 == b.0).map(|own| &own[0]) {
                let blackboard = &mut self.minds[*row].blackboard;
                set_aside.push((*row, blackboard.exchange(slot::TARGET, None)));
                blackboard.put(slot::TARGET, pick.candidates.front().copied().map(Value::Entity), tick);
            }
            let rejected = self.rejected(set_aside.iter().map(|(row, _)| *row).collect());
            for (row, target) in
                set_aside.into_iter().filter(|(row, _)| self.attention[*row] != Attention::Asleep)
            {
                self.minds[row].blackboard.exchange(slot::TARGET, target);
            }
            let mut last_row = None;
            picks.retain_mut(|(row, pick)| {
                if self.attention[*row] != Attention::Awake {
                    return false;
                }
                if last_row.replace(*row) == Some(*row) {
                    return true;
                }
                let passed = pick.candidates.pop_front().filter(|_| rejected.binary_search(row).is_err());
                let is_settled = passed.is_some() || pick.candidates.is_empty();
                if is_settled {
                    self.minds[*row].blackboard.put(pick.slot, passed.map(Value::Entity), tick);
                }
                !is_settled
            });
        }
    }
}
