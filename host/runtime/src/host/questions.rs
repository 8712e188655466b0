//! Puts what mobs ask of the game's verbs to the game between ticks, and takes its answers.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CommandError, Host};
use crate::actions::ActionState;
use crate::stored::Input;
use crate::text::Name;
use crate::verbs::{Question, Topic, Verb, Vocabulary};
use crate::{Call, EntityId, Outcome, Reason, Status, Value, Verbs};

/// Recordings hold the variants' order, so only append.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Answer {
    Step { action: Name, steps: u32, outcome: Outcome },
    Sense { key: Name, value: Option<Value> },
}

#[derive(Default)]
pub(super) struct Questions {
    /// Each with the tick in which, or before which, it came up.
    waiting: Vec<(u64, EntityId, Question)>,
    /// The runs of actions that the game has been asked to step, and how often. It is owed their stops.
    under_way: BTreeMap<(EntityId, Name), (Arc<Verb>, u32)>,
}

impl Questions {
    pub fn ask(&mut self, tick: u64, who: EntityId, question: Question) {
        if let Topic::Step { action, steps } = &question.topic {
            self.under_way.insert((who, action.clone()), (question.verb.clone(), steps.saturating_add(1)));
        }
        self.waiting.push((tick, who, question));
    }

    #[inline]
    pub fn note_stop(&mut self, tick: u64, who: EntityId, action: &Name, status: Status) {
        if !self.under_way.is_empty()
            && let Some((verb, steps)) = self.under_way.remove(&(who, action.clone()))
        {
            self.waiting.push((tick, who, Question { verb, topic: Topic::Stop { status, steps } }));
        }
    }

    /// So that they do not pile up where no game serves them, as in a replay.
    pub fn drop_before(&mut self, tick: u64) {
        self.waiting.retain(|&(asked, ..)| asked >= tick);
    }
}

impl Host {
    /// Tells the host which verbs the game has, in place of any earlier. From now on it refuses brains that
    /// need others. A save keeps the names.
    ///
    /// # Errors
    /// If a name is empty, over 128 bytes or unprintable, or there are over 4,096 of a sort.
    pub fn register<G>(&mut self, verbs: &Verbs<G>) -> Result<(), CommandError> {
        self.learn(verbs.vocabulary.clone())
    }

    pub(crate) fn learn(&mut self, vocabulary: Vocabulary) -> Result<(), CommandError> {
        vocabulary.validate().map_err(CommandError::BadValue)?;
        self.record(|_| Input::Vocabulary(vocabulary.clone()));
        self.vocabulary = vocabulary;
        Ok(())
    }

    /// Calls the game's actions and sensors for the mobs that used them in the last tick, in entity order.
    /// Call it after every tick, and before saving. A recording keeps the answers, and so replays without
    /// the game. An action that `verbs` lacks fails with `missing_infrastructure`.
    ///
    /// # Errors
    /// The first value from a sensor that is of the wrong type or not finite. Every other call is served.
    pub fn serve<G>(&mut self, verbs: &mut Verbs<G>, game: &mut G) -> Result<(), CommandError> {
        let mut first_error = Ok(());
        for (_, who, Question { verb, topic }) in std::mem::take(&mut self.questions.waiting) {
            let call = |steps: u32| Call { host: self, who, verb: &verb, steps };
            let answer = match topic {
                Topic::Stop { status, steps } => {
                    verbs
                        .stops
                        .get_mut(&verb.name)
                        .into_iter()
                        .for_each(|stop| stop(game, &call(steps), status));
                    continue;
                }
                _ if self.living(who).is_err() => continue,
                Topic::Step { action, steps } => {
                    let outcome = verbs.steps.get_mut(&verb.name).map(|step| step(game, &call(steps)));
                    match outcome.unwrap_or(Outcome::Failed(Reason::MissingInfrastructure)) {
                        Outcome::Running => continue,
                        outcome => Answer::Step { action, steps, outcome },
                    }
                }
                Topic::Sense { key } => {
                    let value = verbs.sensors.get_mut(&verb.name).and_then(|sense| sense(game, &call(0)));
                    let given = value.as_ref().zip(verbs.vocabulary.sensors.get(&verb.name));
                    if let Some(Err(cause)) = given.map(|(value, &holds)| value.check_as(holds, &verb.name)) {
                        first_error = first_error.and(Err(CommandError::BadValue(cause)));
                        continue;
                    }
                    Answer::Sense { key, value }
                }
            };
            first_error = first_error.and(self.take_answer(who, answer));
        }
        first_error
    }

    pub(crate) fn take_answer(&mut self, who: EntityId, answer: Answer) -> Result<(), CommandError> {
        match &answer {
            Answer::Step { action, steps, outcome } => self.with_turn(who, |turn| {
                let actions = &turn.manifest().actions;
                for (index, state) in turn.mind.states_mut() {
                    // A run that has started since has taken no step, and must not get its forerunner's answer.
                    if let ActionState::Game(state) = state
                        && actions[usize::from(index)].name == *action
                        && state.steps == steps.saturating_add(1)
                    {
                        state.answer = Some(*outcome);
                    }
                }
            }),
            Answer::Sense { key, value } => {
                value.iter().try_for_each(|value| super::check_entry(key, value))?;
                self.write_entry(who, key, value.clone());
            }
        }
        self.record(|_| Input::Answer(who, answer));
        Ok(())
    }

    /// After a resume, the game is still owed the stops of what it had been stepping.
    pub(super) fn recall_runs_under_way(&mut self) {
        for (_, seat) in self.seats.iter() {
            let actions = &seat.brain.manifest().actions;
            for (mind, (action, state)) in
                seat.minds().flat_map(|mind| mind.states().map(move |it| (mind, it)))
            {
                let named = &actions[usize::from(action)];
                if let (Some(verb), ActionState::Game(state)) = (named.action.verb(), state)
                    && state.steps > 0
                {
                    self.questions
                        .under_way
                        .insert((mind.id, named.name.clone()), (verb.clone(), state.steps));
                }
            }
        }
    }
}
