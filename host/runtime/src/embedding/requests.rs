//! What mobs have asked of the game's verbs. It waits here until the game serves it, between ticks.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::deciding::{Group, Minds};
use crate::manifest::Verb;
use crate::mob::{RequestKind, VerbRequest};
use crate::store::{ActionState, GameState};
use crate::types::{EntityId, Name, Outcome, Status, Value};

#[derive(Clone)]
pub(crate) enum GameAnswer {
    Step { action: Name, steps: u32, outcome: Outcome },
    Sense { key: Name, value: Option<Value> },
}

/// A call of one of the game's verbs that waits to be served.
#[derive(Clone)]
pub struct Waiting {
    pub(crate) who: EntityId,
    pub(crate) request: VerbRequest,
    /// The ticks for which its action had run before.
    pub(crate) steps: u32,
}

#[derive(Default)]
pub(crate) struct VerbRequests {
    /// Each with the tick in which, or before which, it came up.
    waiting: Vec<(u64, EntityId, VerbRequest)>,
    /// The runs of actions that the game has been asked to step, and how often. It is owed their stops.
    under_way: BTreeMap<(EntityId, Name), (Arc<Verb>, u32)>,
}

impl VerbRequests {
    pub fn ask(&mut self, tick: u64, who: EntityId, request: VerbRequest) {
        if let RequestKind::Step { action, steps } = &request.kind {
            self.under_way.insert((who, action.clone()), (request.verb.clone(), steps.saturating_add(1)));
        }
        self.waiting.push((tick, who, request));
    }

    #[inline]
    pub fn note_stop(&mut self, tick: u64, who: EntityId, action: &Name, status: Status) {
        if !self.under_way.is_empty()
            && let Some((verb, steps)) = self.under_way.remove(&(who, action.clone()))
        {
            self.waiting.push((tick, who, VerbRequest { verb, kind: RequestKind::Stop { status, steps } }));
        }
    }

    /// A run that has asked in several ticks is stepped once, and the answer goes to its last asking.
    pub fn take_waiting(&mut self) -> Vec<Waiting> {
        let spans_ticks = self.waiting.first().map(|it| it.0) != self.waiting.last().map(|it| it.0);
        let (mut taken, mut places) = (Vec::<Waiting>::with_capacity(self.waiting.len()), BTreeMap::new());
        for (_, who, request) in self.waiting.drain(..) {
            let steps = match request.kind {
                RequestKind::Step { steps, .. } | RequestKind::Stop { steps, .. } => steps,
                RequestKind::Sense { .. } => 0,
            };
            if let (true, RequestKind::Step { action, .. }) = (spans_ticks, &request.kind) {
                let place = places.entry((who, action.clone())).or_insert(taken.len());
                if steps > 0 && *place < taken.len() {
                    taken[*place].request = request;
                    continue;
                }
                *place = taken.len();
            }
            taken.push(Waiting { who, request, steps });
        }
        taken
    }

    /// After a resume, the game is still owed the stops of what it had been stepping.
    pub fn recall_runs_under_way(&mut self, minds: &Minds) {
        for (_, Group { brain, pages, .. }) in minds.groups() {
            for (mind, running) in pages.all().iter().flat_map(|page| page.minds.iter().zip(&page.running)) {
                for (action, state) in running.states() {
                    if let (Some(verb), ActionState::Game(GameState { steps: steps @ 1.., .. })) =
                        (brain.action(action).verb(), state)
                    {
                        let name = brain.manifest().actions[usize::from(action)].name.clone();
                        self.under_way.insert((mind.id, name), (verb.clone(), *steps));
                    }
                }
            }
        }
    }

    /// So that they do not pile up where no game serves them, as in a replay.
    pub fn drop_before(&mut self, tick: u64) {
        self.waiting.retain(|&(asked, ..)| asked >= tick);
    }
}
