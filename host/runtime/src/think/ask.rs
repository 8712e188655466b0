//! Calls the guest for many mobs at once, and finds the one at fault when that fails.

use super::answer::{self, Answer};
use super::effects::{self, EFFECT_PRICE, Effect};
use super::pace::Pace;
use super::reply;
use super::visit::{Notes, Visit};
use super::{Attention, Row, Thinker, gather};
use crate::manifest::Callback;
use crate::mind::{Mind, Note, Output, Turn};
use crate::sandbox::{Batch, Failure, Instance, Reply};
use crate::{BrainStats, FaultKind};

/// In fuel, the host's work for any call, and for one that fails and needs a new instance.
const CALL_PRICE: u64 = 2_000;
const RESTART_PRICE: u64 = 100_000;

/// A failure costs one retry, and one more for each of these that the instance had taken.
const MEMORY_FOR_A_RETRY: u64 = 8 << 20;

/// What is left of a share of a brain's allowance for this tick. A call that starts gets all its fuel,
/// so these can go below zero.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    pub fuel: i64,
    pub retries: i64,
    /// How many more mobs may be found to loop, each of which takes far longer than a tick of thought.
    pub loopers: i64,
    pub log_lines: u64,
}

impl Budget {
    #[inline]
    fn allows_a_call(&self) -> bool {
        self.fuel > 0 && self.retries > 0 && self.loopers > 0
    }
}

/// An instance of a brain, made when first needed, and what it may still use.
#[derive(Default)]
pub(crate) struct Guest {
    instance: Option<Instance>,
    batch: Batch,
    pace: Pace,
    /// Whether a mob has been blamed for running out of fuel in this tick.
    is_wary: bool,
    fuel_given: i64,
    pub retries_given: i64,
    pub budget: Budget,
    pub stats: BrainStats,
}

/// All that a guest takes from one tick to the next but its instance: its pace, and the fuel that it was
/// given and had left.
pub(crate) type Momentum = (Pace, i64, i64);

impl Guest {
    pub fn momentum(&self) -> Momentum {
        (self.pace.clone(), self.fuel_given, self.budget.fuel)
    }

    pub fn resume(&mut self, momentum: Momentum) {
        (self.pace, self.fuel_given, self.budget.fuel) = momentum;
    }

    /// Starts a tick.
    pub fn renew(&mut self, budget: Budget) {
        self.is_wary = false;
        self.pace.adjust(self.fuel_given, self.budget.fuel);
        (self.fuel_given, self.retries_given, self.budget) = (budget.fuel, budget.retries, budget);
    }

    /// For an add-on, which has no say once its share is spent. A quarantined one is given none.
    #[inline]
    pub(super) fn admits(&self, row: Row) -> bool {
        self.budget.allows_a_call() && self.pace.admits(row)
    }

    /// How a mob starts the tick.
    #[inline]
    pub(super) fn attend(&mut self, row: Row, mind: &Mind, tick: u64) -> Attention {
        if !mind.is_awake(tick) {
            Attention::Asleep
        } else if self.pace.admits(row) {
            Attention::Awake
        } else {
            self.stats.deferred += 1;
            Attention::Deferred
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, fuel: u64) {
        self.budget.fuel -= fuel as i64;
        self.stats.fuel += fuel;
    }

    pub fn discard_instance(&mut self) {
        self.instance = None;
    }
}

type OnAnswer<'f> = dyn FnMut(&mut Turn, Row, Answer) + 'f;

/// A call that failed. Its instance is gone.
struct Setback {
    failure: Failure,
    fuel: u64,
    retries: i64,
    notes: Notes,
}

impl Thinker<'_> {
    /// Runs a callback for these rows. Each one is answered, deferred or blamed.
    pub(super) fn ask(&mut self, callback: &Callback, mut rows: Vec<Row>, on_answer: &mut OnAnswer) {
        let part = callback.asker.part;
        rows.retain(|&row| self.is_heard(part, row));
        if rows.is_empty() || !self.can_call(part) {
            return self.defer(part, &rows);
        }
        if rows.len() > 1 {
            match self.attempt(callback, &rows, on_answer) {
                Ok(()) => return,
                // It may be nobody's fault, as when honest mobs need more fuel than a batch gets.
                Err(setback) => self.guest(part).spend(setback.fuel + RESTART_PRICE),
            }
            // Should the budget run out, it is not always the same mobs who wait.
            let start = xxhash_rust::xxh3::xxh3_64(&self.scene.tick.to_le_bytes()) % rows.len() as u64;
            rows.rotate_left(start as usize);
        }
        for (index, &row) in rows.iter().enumerate() {
            // One is asked whatever the batch cost, or the mob at fault might never be found.
            if index > 0 && !self.can_call(part) {
                return self.defer(part, &rows[index..]);
            }
            self.ask_alone(callback, row, on_answer);
        }
    }

    fn can_call(&mut self, part: u8) -> bool {
        self.guest(part).budget.allows_a_call()
    }

    /// A mob waits for its brain, but goes on without an add-on.
    pub(super) fn defer(&mut self, part: u8, rows: &[Row]) {
        for &row in rows {
            if self.attention[row] == Attention::Awake {
                self.attention[row] = if part == 0 { Attention::Deferred } else { Attention::Awake };
                self.guest(part).stats.deferred += 1;
            }
        }
    }

    /// A mob is blamed only when it fails alone on an instance that no other has touched.
    fn ask_alone(&mut self, callback: &Callback, row: Row, on_answer: &mut OnAnswer) {
        let (part, mut retries) = (callback.asker.part, 0);
        loop {
            let was_fresh = self.guest(part).instance.as_ref().is_none_or(Instance::is_fresh);
            let Err(setback) = self.attempt(callback, &[row], on_answer) else { break };
            retries = setback.retries.max(retries);
            self.guest(part).stats.fuel += setback.fuel;
            if was_fresh {
                self.blame(callback, row, *setback);
                break;
            }
        }
        self.guest(part).budget.retries -= retries;
    }

    fn blame(&mut self, callback: &Callback, row: Row, setback: Setback) {
        let (part, Failure { kind, message }) = (callback.asker.part, setback.failure);
        self.keep_notes(part, setback.notes, &[row]);
        if part == 0 {
            self.attention[row] = Attention::Asleep;
        }
        self.guest(part).stats.faults += 1;
        if kind == FaultKind::Fuel {
            self.guest(part).is_wary = true;
            self.guest(part).budget.loopers -= 1;
        }
        if let Some(mut turn) = self.turn(row) {
            turn.fault(part, Failure { kind, message: format!("in {}: {message}", callback.label) });
        }
    }

    /// One call. Either all of it lands, or none.
    fn attempt(
        &mut self,
        callback: &Callback,
        rows: &[Row],
        on_answer: &mut OnAnswer,
    ) -> Result<(), Box<Setback>> {
        let (part, mut notes) = (callback.asker.part, Notes::default());
        let outcome = self.call(callback, rows, &mut notes);
        let outcome = outcome.and_then(|reply| self.land(callback, rows, &reply, &notes, on_answer));
        let fuel = self.guest(part).instance.as_mut().map_or(0, Instance::take_bill) + notes.unpaid();
        match outcome {
            Ok(()) => {
                self.guest(part).spend(fuel);
                self.note(rows, |_, _| Note::Call(callback.label.clone(), fuel, rows.len()));
                self.keep_notes(part, notes, rows);
                Ok(())
            }
            Err(failure) => {
                let memory = self.guest(part).instance.take().map_or(0, |instance| instance.memory_bytes());
                Err(Box::new(Setback {
                    failure,
                    fuel,
                    retries: 1 + (memory / MEMORY_FOR_A_RETRY) as i64,
                    notes,
                }))
            }
        }
    }

    fn call(&mut self, callback: &Callback, rows: &[Row], notes: &mut Notes) -> Result<Reply, Failure> {
        let (brain, guest) = (self.brain, &mut self.guests[usize::from(callback.asker.part)]);
        let own = brain.part(callback.asker.part);
        let price =
            gather::gather(&mut guest.batch, callback, self.scene, brain.manifest(), self.minds, rows);
        guest.spend(CALL_PRICE + price);
        guest.stats.calls += 1;
        let instance = match &mut guest.instance {
            Some(instance) => instance,
            none => {
                let instance = none.insert(Instance::start(own.compiled(), own.limits())?);
                let price = instance.take_bill();
                guest.budget.fuel -= price as i64;
                guest.stats.fuel += price;
                instance
            }
        };
        let mut visit = Some(Visit {
            scene: self.scene.clone(),
            brain: brain.clone(),
            minds: std::mem::take(self.minds),
            rows: rows.to_vec(),
            asker: callback.asker,
            log_room: guest.budget.log_lines,
            notes: Notes::default(),
        });
        #[cfg(not(feature = "stand-in"))]
        let call = Instance::call;
        #[cfg(feature = "stand-in")]
        let call = crate::sandbox::stand_in::call;
        let start = self.clock.now();
        let reply = call(instance, own.compiled(), callback, &guest.batch, guest.is_wary, &mut visit);
        guest.stats.guest_time += self.clock.since(start);
        if let Some(visit) = visit {
            (*self.minds, *notes) = (visit.minds, visit.notes);
        }
        reply
    }

    /// Checks the whole reply, and only then applies it.
    fn land(
        &mut self,
        callback: &Callback,
        rows: &[Row],
        reply: &Reply,
        notes: &Notes,
        on_answer: &mut OnAnswer,
    ) -> Result<(), Failure> {
        let (brain, scene, mobs) = (self.brain, self.scene, rows.len());
        let (manifest, part) = (brain.manifest(), callback.asker.part);
        let words = reply.answers.len() + reply.integers.len() + reply.numbers.len();
        self.guest(part).spend((2 * words + reply.bytes.len()) as u64);
        answer::check_answers(reply, callback, mobs, manifest).map_err(Failure::bad_output)?;
        let mut effects =
            reply::read_effects(reply, callback, mobs, manifest, scene).map_err(Failure::bad_output)?;
        if notes.has_writes() {
            effects.splice(0..0, notes.effects(&manifest.keys));
            effects.sort_by_key(|(index, _)| *index);
        }
        self.guest(part).spend(EFFECT_PRICE * effects.len() as u64);
        for own in effects.chunk_by(|a, b| a.0 == b.0) {
            let price = effects::check_room(own, &self.minds[rows[own[0].0]], brain, part, scene.tick)?;
            self.guest(part).spend(price);
        }

        let mut rest: &[(usize, Effect)] = &effects;
        for (index, &row) in rows.iter().enumerate() {
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|(owner, _)| *owner == index).count());
            let Some(mut turn) = self.turn(row) else { continue };
            if !own.is_empty() {
                effects::apply(own, callback.asker.role, &mut turn);
            }
            let cells = answer::cells_of(reply, index, mobs, callback, manifest);
            on_answer(&mut turn, row, Answer { cells, effects: own });
        }
        Ok(())
    }

    fn keep_notes(&mut self, part: u8, notes: Notes, rows: &[Row]) {
        self.guest(part).stats.absorb(notes.stats);
        self.guest(part).budget.log_lines -= notes.log.len() as u64;
        for (index, level, message) in notes.log {
            let line = Output::Log { brain: self.brain.part(part).clone(), level, message };
            self.outbox.outputs.push((self.minds[rows[index]].id, line));
        }
    }
}
