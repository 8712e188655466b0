//! What the host keeps of a running custom action, and the built-in action that it delegates to.

use serde::{Deserialize, Serialize};

use super::{Mind, Turn};
use crate::EventKind;
use crate::actions::{ActionState, Custom, Ending, Outcome};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Script {
    /// The guest's own state, opaque to the host.
    pub data: Option<Vec<u8>>,
    /// Until the guest has been told of the start, nothing else happens to it.
    pub awaits_start: bool,
    /// The tick on which the guest is next due.
    pub due: u64,
    pub delegate: Option<(u16, ActionState)>,
    /// How the delegate has fared since the guest last ticked.
    pub outcome: Outcome,
}

/// A custom action that has stopped, until the guest has been told.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Farewell {
    pub action: u16,
    pub started: u64,
    pub ending: Ending,
    pub data: Option<Vec<u8>>,
}

impl Script {
    pub fn new(custom: &Custom) -> Self {
        let awaits_start = custom.on_start.is_some();
        Self { data: None, awaits_start, due: 0, delegate: None, outcome: Outcome::Running }
    }
}

impl Mind {
    /// Each running action and delegate, with its state.
    pub fn states(&self) -> impl Iterator<Item = (u16, &ActionState)> {
        self.running.iter().flat_map(|running| {
            let delegate = running.script.iter().flat_map(|script| &script.delegate);
            [(running.action, &running.state)]
                .into_iter()
                .chain(delegate.map(|(action, state)| (*action, state)))
        })
    }

    pub fn states_mut(&mut self) -> impl Iterator<Item = (u16, &mut ActionState)> {
        self.running.iter_mut().flat_map(|running| {
            let delegate = running.script.iter_mut().flat_map(|script| &mut script.delegate);
            let own = (running.proposal.action, &mut running.state);
            [own].into_iter().chain(delegate.map(|(action, state)| (*action, state)))
        })
    }
}

impl Turn<'_> {
    fn script(&mut self, index: usize) -> Option<&mut Script> {
        self.mind.running[index].script.as_deref_mut()
    }

    /// Takes what the guest's tick of a custom action came to.
    pub fn obey(&mut self, index: usize, outcome: Outcome, wanted: Option<u16>, every: u32) {
        let tick = self.scene.tick;
        let Some(script) = self.script(index) else { return };
        (script.due, script.outcome) = (tick + u64::from(every), Outcome::Running);
        let wanted = wanted.filter(|_| outcome.ending().is_none());
        if script.delegate.as_ref().map(|&(action, _)| action) != wanted {
            self.stop_delegate(index, Ending::Interrupted);
            let actions = &self.manifest().actions;
            let wanted = wanted.map(|action| (action, &actions[usize::from(action)]));
            if let Some((action, named)) = wanted.filter(|(_, named)| self.mind.can_start(&named.name)) {
                self.emit(|mob| EventKind::ActionStart { mob, action: named.name.clone() });
                let state = named.action.start(self);
                self.script(index)
                    .into_iter()
                    .for_each(|script| script.delegate = Some((action, state.clone())));
            }
        }
        self.conclude(index, outcome);
    }

    pub(super) fn tick_delegate(&mut self, index: usize) {
        let Some((action, mut state)) = self.script(index).and_then(|script| script.delegate.take()) else {
            return;
        };
        let outcome = self.tick_action(index, &self.manifest().actions[usize::from(action)], &mut state);
        if let Some(script) = self.script(index) {
            (script.delegate, script.outcome) = (Some((action, state)), outcome);
            script.due = if outcome.ending().is_some() { 0 } else { script.due };
        }
        if let Some(ending) = outcome.ending() {
            self.stop_delegate(index, ending);
        }
        self.report(outcome, self.mind.running[index].goal);
    }

    pub(super) fn stop_delegate(&mut self, index: usize, ending: Ending) {
        if let Some((action, _)) = self.script(index).and_then(|script| script.delegate.take()) {
            self.release_legs(index);
            self.wind_up(&self.manifest().actions[usize::from(action)], ending);
        }
    }
}
