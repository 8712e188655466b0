//! Calls the guest for its custom actions: one call for all the mobs at the same moment of the same one.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::thinker::Thinker;
use super::turn::Turn;
use crate::actions::Custom;
use crate::manifest::Callback;
use crate::store::{CustomState, Rows};

/// The rows that are due, for each action.
type Due = BTreeMap<u16, Rows>;

impl Thinker<'_> {
    /// Asks `callback` of each action for its rows.
    fn ask_by_action(
        &mut self,
        due: Due,
        callback: fn(&Custom) -> &Option<Callback>,
        on_answer: fn(&mut Turn, u16, &Custom, Answer),
    ) {
        for (action, rows) in due {
            if let Some(custom) = self.brain.action(action).as_custom()
                && let Some(callback) = callback(custom)
            {
                self.ask_each(callback, rows, |turn, answer| on_answer(turn, action, custom, answer));
            }
        }
    }

    fn running_where(&self, rows: Rows, is_due: impl Fn(&CustomState) -> bool) -> Due {
        let mut due = Due::new();
        for row in rows {
            let running =
                self.page.running[row].iter().filter(|it| it.custom_state.as_deref().is_some_and(&is_due));
            running.for_each(|running| due.entry(running.action).or_default().insert(row));
        }
        due
    }

    pub fn tick_custom_actions(&mut self) {
        if !self.brain.program().has_custom_actions {
            return;
        }
        let tick = self.scene.tick;
        let due = self
            .running_where(self.awake, |custom_state| !custom_state.awaits_start && custom_state.due <= tick);
        self.ask_by_action(
            due,
            |custom| &custom.on_tick,
            |turn, action, custom, answer| {
                if let Some(index) = turn.running().find(action) {
                    let (outcome, delegate) = answer.step();
                    turn.take_step(index, outcome, delegate, custom.every);
                }
            },
        );
    }

    /// Tells the guest of actions that have stopped, and then of those that have started.
    pub fn notify_guest(&mut self, rows: Rows) {
        if !self.brain.program().has_custom_actions {
            return;
        }
        let mut stopped = Due::new();
        for row in rows {
            let stopped_actions = self.page.minds[row].extras().stopped_actions.iter();
            stopped_actions
                .for_each(|stopped_action| stopped.entry(stopped_action.action).or_default().insert(row));
        }
        self.ask_by_action(
            stopped,
            |custom| &custom.on_stop,
            |turn, action, _, _| {
                turn.mind_mut().keep_stopped_actions(|stopped_action| stopped_action.action != action)
            },
        );
        self.ask_by_action(
            self.running_where(rows, |custom_state| custom_state.awaits_start),
            |custom| &custom.on_start,
            |turn, action, _, _| {
                let running = turn.running_mut().iter_mut().filter(|running| running.action == action);
                running
                    .filter_map(|running| running.custom_state.as_mut())
                    .for_each(|custom_state| custom_state.awaits_start = false);
            },
        );
    }
}
