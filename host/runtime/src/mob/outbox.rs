//! What mobs ask for while they think. It is carried out once all have decided.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec3;
use mobwright_world::PathRequest;

use super::interaction::Interaction;
use super::notes::Note;
use super::powers::PowerUse;
use crate::manifest::{Manifest, Verb};
use crate::store::{Entry, PAGE_ROWS, PublicKeys, PublicMind, Row, Rows};
use crate::types::{Ending, EntityId, EventKind, MobRef, Name, Reason, Signal, Status, Trigger, Urgency};

/// A change in a mind that the game will hear of. It holds indices, so it is quicker to make than an event.
pub(crate) enum Change {
    Goal { goal: u16, score: f64, urgency: Urgency, reason: Name, trigger: Trigger },
    ActionStart(u16),
    ActionStop(u16, Ending),
    Feedback(Option<u16>, Reason),
    Activity(u16),
}

impl Change {
    #[inline]
    pub fn into_event(self, mob: MobRef, manifest: &Manifest) -> EventKind {
        let goal_name = |goal: u16| manifest.goals[usize::from(goal)].name.clone();
        let action_name = |action: u16| manifest.actions[usize::from(action)].name.clone();
        match self {
            Self::Goal { goal, score, urgency, reason, trigger } => {
                EventKind::Goal { mob, goal: goal_name(goal), score, urgency, reason, trigger }
            }
            Self::ActionStart(action) => {
                EventKind::ActionStart { mob, action: action_name(action), args: Default::default() }
            }
            Self::ActionStop(action, ending) => {
                let (status, reason) = match ending {
                    Ending::Success => (Status::Success, None),
                    Ending::Failure(reason) => (Status::Failure, Some(reason)),
                    Ending::Interrupted => (Status::Interrupted, None),
                };
                EventKind::ActionStop { mob, action: action_name(action), status, reason }
            }
            Self::Feedback(goal, reason) => EventKind::Feedback { mob, goal: goal.map(goal_name), reason },
            Self::Activity(activity) => {
                EventKind::Activity { mob, activity: manifest.activities[usize::from(activity)].name.clone() }
            }
        }
    }
}

pub(crate) enum Output {
    Change(Change),
    Event(Box<EventKind>),
    Note(Box<Note>),
    Log(Box<LogLine>),
    Interaction(Interaction),
    Ask(VerbRequest),
    /// With the part of its brain that uses it.
    Power(u8, Box<PowerUse>),
    Signal(Box<Signal>),
    /// With no name, it leaves its group.
    Join(Option<Name>),
    /// The slot of a shared key that it has written, and what that holds now.
    Share(u16, Box<Option<Entry>>),
}

pub(crate) struct LogLine {
    pub brain: Name,
    pub level: tracing::Level,
    pub message: String,
}

/// What a mob asks of one of the game's verbs.
#[derive(Clone)]
pub(crate) struct VerbRequest {
    pub verb: Arc<Verb>,
    pub kind: RequestKind,
}

#[derive(Clone)]
pub(crate) enum RequestKind {
    Step { action: Name, steps: u32 },
    Stop { status: Status, steps: u32 },
    Sense { key: Name },
}

pub(crate) const MAX_CANDIDATES: usize = 16;

/// Entities to put to the target filters. The first that passes goes in the slot.
pub(crate) struct Pick {
    pub row: Row,
    pub slot: u16,
    pub candidates: VecDeque<EntityId>,
}

#[derive(Clone, Copy)]
pub(crate) enum PathOrder {
    Find(PathRequest),
    /// Calls the mob's last request off.
    Cancel,
    /// Walks the mob to a place, whatever its actions want meanwhile.
    Escape(DVec3),
}

#[derive(Default)]
pub(crate) struct Outbox {
    pub outputs: Vec<(EntityId, Output)>,
    pub paths: Vec<(EntityId, PathOrder)>,
    /// What has changed of all that others can read.
    pub public_minds: Vec<(EntityId, PublicMind)>,
    pub public_keys: Vec<(EntityId, PublicKeys)>,
    /// The rows of the page that is thinking whose goal or action may have changed.
    pub changed_rows: Rows,
    /// Settled before the page's thinking is over.
    pub picks: Vec<Pick>,
    /// The reasons that plans have lately given, newest first.
    pub reasons: VecDeque<Name>,
}

impl Outbox {
    /// What is to be carried out, if anything. It leaves room for about as much again.
    pub fn take_requests(&mut self) -> Option<Self> {
        fn take<T>(list: &mut Vec<T>) -> Vec<T> {
            std::mem::replace(list, Vec::with_capacity(list.len().min(PAGE_ROWS)))
        }

        let is_empty =
            self.outputs.len() + self.paths.len() + self.public_minds.len() + self.public_keys.len() == 0;
        (!is_empty).then(|| Self {
            outputs: take(&mut self.outputs),
            paths: take(&mut self.paths),
            public_minds: take(&mut self.public_minds),
            public_keys: std::mem::take(&mut self.public_keys),
            ..Self::default()
        })
    }
}
