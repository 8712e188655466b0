//! Calls the guest for its custom actions: one call for all the mobs at the same moment of the same one.

use super::answer::Answer;
use super::{Row, Thinker};
use crate::actions::Custom;
use crate::manifest::Callback;
use crate::mind::{Script, Turn};

impl Thinker<'_> {
    /// Asks `callback` of each action for its rows.
    fn ask_by_action(
        &mut self,
        mut due: Vec<(u16, Row)>,
        callback: fn(&Custom) -> &Option<Callback>,
        on_answer: fn(&mut Turn, u16, &Custom, Answer),
    ) {
        due.sort_unstable();
        due.dedup();
        for same in due.chunk_by(|a, b| a.0 == b.0) {
            let action = same[0].0;
            if let Some(custom) = self.brain.manifest().actions[usize::from(action)].action.as_custom()
                && let Some(callback) = callback(custom)
            {
                let rows = same.iter().map(|&(_, row)| row).collect();
                self.ask(callback, rows, &mut |turn, _, answer| on_answer(turn, action, custom, answer));
            }
        }
    }

    fn scripts_where(&self, rows: &[Row], is_due: impl Fn(&Script) -> bool) -> Vec<(u16, Row)> {
        let mut due = Vec::new();
        for &row in rows {
            let mind = &self.minds[row];
            let running = mind.running.iter().filter(|it| it.script.as_ref().is_some_and(|it| is_due(it)));
            due.extend(running.map(|running| (running.action, row)));
        }
        due
    }

    pub(super) fn tick_scripts(&mut self, rows: &[Row]) {
        if !self.brain.manifest().has_scripts {
            return;
        }
        let tick = self.scene.tick;
        let due = self.scripts_where(rows, |script| !script.awaits_start && script.due <= tick);
        self.ask_by_action(
            due,
            |custom| &custom.on_tick,
            |turn, action, custom, answer| {
                if let Some(index) = turn.mind.find_running(action) {
                    let (outcome, delegate) = answer.step();
                    turn.obey(index, outcome, delegate, custom.every);
                }
            },
        );
    }

    /// Tells the guest of actions that have stopped, and then of those that have started.
    pub(super) fn announce(&mut self, rows: &[Row]) {
        if !self.brain.manifest().has_scripts {
            return;
        }
        let stopped =
            rows.iter().flat_map(|&row| self.minds[row].farewells.iter().map(move |it| (it.action, row)));
        self.ask_by_action(
            stopped.collect(),
            |custom| &custom.on_stop,
            |turn, action, _, _| {
                turn.mind.farewells.retain(|farewell| farewell.action != action);
            },
        );
        let started = self.scripts_where(rows, |script| script.awaits_start);
        self.ask_by_action(
            started,
            |custom| &custom.on_start,
            |turn, action, _, _| {
                let running = turn.mind.running.iter_mut().filter(|running| running.action == action);
                running
                    .filter_map(|running| running.script.as_mut())
                    .for_each(|script| script.awaits_start = false);
            },
        );
    }
}
