//! Calls the guest for many mobs at once, and finds the one at fault when that fails.

use std::any::Any;

use super::answer::{Answer, Answers, check_answers};
use super::call_context::{CallContext, CallResults};
use super::effects::{EFFECT_PRICE, apply_effects, check_room};
use super::gather::{BatchRows, Subjects, gather};
use super::reply::read_effects;
use super::thinker::Thinker;
use super::turn::Turn;
use crate::manifest::Callback;
use crate::mob::{LogLine, Note, Output};
use crate::sandbox::{Failure, GuestCall, Instance, LentImports, Reply, Stop};
use crate::store::{Row, Rows};
use crate::types::FaultKind;

/// In fuel, the host's work for any call, and for one that fails and needs a new instance.
const CALL_PRICE: u64 = 2_000;

const RESTART_PRICE: u64 = 100_000;

/// In fuel, how far the effects of one batch may go beyond what is left for the tick. It is never more than a quarter
/// of `fuel_per_tick`.
const MOST_OVERDRAFT: u64 = 10_000_000;

/// A failure costs one retry, and one more for each of these that the instance had taken.
const MEMORY_FOR_A_RETRY: u64 = 8 << 20;

/// A call that failed. Its instance is gone.
struct FailedCall {
    failure: Failure,
    fuel: u64,
    retries: i64,
    results: CallResults,
}

/// Takes the answers of a call that has succeeded.
type OnAnswers<'f, 'a> = dyn FnMut(&mut Thinker<'a>, &Answers) + 'f;

/// What a test said. A mob that was deferred or blamed is in neither set.
#[derive(Default)]
pub(super) struct Tested {
    pub yes: Rows,
    pub no: Rows,
}

impl<'a> Thinker<'a> {
    /// Runs a callback for its effects, and returns those whom it answered for.
    pub fn run(&mut self, callback: &Callback, rows: Rows) -> Rows {
        let mut answered = Rows::NONE;
        self.ask(callback, rows, &mut |_, answers| answered = answered | answers.rows);
        answered
    }

    /// Runs a callback that answers yes or no.
    pub fn test(&mut self, callback: &Callback, rows: Rows) -> Tested {
        let mut tested = Tested::default();
        self.ask(callback, rows, &mut |_, answers| {
            let yes = answers.yes();
            (tested.yes, tested.no) = (tested.yes | yes, tested.no | (answers.rows - yes));
        });
        tested
    }

    /// Runs a callback, and takes its answers a mob at a time.
    #[inline]
    pub fn ask_each(
        &mut self,
        callback: &Callback,
        rows: Rows,
        mut on_answer: impl FnMut(&mut Turn, Answer),
    ) {
        self.ask(callback, rows, &mut |thinker, answers| {
            answers.each().for_each(|(row, answer)| on_answer(&mut thinker.turn(row), answer));
        });
    }

    /// Runs a callback for these rows. Each one is answered, deferred or blamed.
    fn ask(&mut self, callback: &Callback, rows: Rows, on_answers: &mut OnAnswers<'_, 'a>) {
        let part = callback.caller.part;
        let mut rows = self.served_by(part, rows);
        if rows.is_empty() || !self.can_call(part) {
            return self.defer(part, rows);
        }
        let mut start = 0;
        if rows.len() > 1 {
            match self.attempt(callback, rows, on_answers) {
                Ok(()) => return,
                // It may be nobody's fault, as when honest mobs need more fuel than a batch gets.
                Err(failed) => self.guest(part).spend(failed.fuel + RESTART_PRICE),
            }
            // Should the budget run out, it is not always the same mobs who wait.
            start = (xxhash_rust::xxh3::xxh3_64(&self.scene.tick.to_le_bytes()) % rows.len() as u64) as usize;
        }
        for (index, row) in rows.into_iter().skip(start).chain(rows.into_iter().take(start)).enumerate() {
            // One is asked whatever the batch cost, or the mob at fault might never be found.
            if index > 0 && !self.can_call(part) {
                return self.defer(part, rows);
            }
            self.ask_alone(callback, row, on_answers);
            rows.remove(row);
        }
    }

    fn can_call(&mut self, part: u8) -> bool {
        let guest = self.guest(part);
        guest.budget.allows_a_call() && guest.host_error.is_none()
    }

    /// A mob waits for its brain, but goes on without an add-on.
    pub fn defer(&mut self, part: u8, rows: Rows) {
        let rows = rows & self.awake;
        self.guest(part).stats.deferred += rows.len() as u64;
        if part == 0 {
            (self.awake, self.deferred) = (self.awake - rows, self.deferred | rows);
        }
    }

    /// A mob is blamed only when it fails alone on an instance that no other has touched.
    fn ask_alone(&mut self, callback: &Callback, row: Row, on_answers: &mut OnAnswers<'_, 'a>) {
        let (part, mut retries) = (callback.caller.part, 0);
        loop {
            let was_fresh = self.guest(part).instance.as_ref().is_none_or(Instance::is_fresh);
            let Err(failed) = self.attempt(callback, Rows::from_iter([row]), on_answers) else { break };
            retries = failed.retries.max(retries);
            self.guest(part).spend(failed.fuel);
            if was_fresh {
                self.blame(callback, row, *failed);
                break;
            }
        }
        self.guest(part).budget.retries -= retries;
    }

    fn blame(&mut self, callback: &Callback, row: Row, failed: FailedCall) {
        let (part, Failure { kind, message }) = (callback.caller.part, failed.failure);
        self.keep_results(part, failed.results);
        if part == 0 {
            self.put_to_sleep(row);
        }
        self.guest(part).stats.faults += 1;
        if kind == FaultKind::Fuel {
            self.guest(part).has_seen_a_loop = true;
            self.guest(part).budget.loopers -= 1;
        }
        self.turn(row).fault(part, Failure { kind, message: format!("in {}: {message}", callback.label) });
    }

    /// One call. Either all its effects apply, or none. If the host is what fails, the mobs are deferred.
    fn attempt(
        &mut self,
        callback: &Callback,
        rows: Rows,
        on_answers: &mut OnAnswers<'_, 'a>,
    ) -> Result<(), Box<FailedCall>> {
        let (part, mut results, batch) = (callback.caller.part, CallResults::default(), BatchRows::of(rows));
        let outcome = self.call(callback, &batch, &mut results);
        let outcome =
            outcome.and_then(|reply| Ok(self.apply_reply(callback, &batch, &reply, &results, on_answers)?));
        let fuel = self.guest(part).instance.as_mut().map_or(0, Instance::take_bill) + results.unpaid();
        match outcome {
            Ok(()) => {
                self.guest(part).spend(fuel);
                self.note(rows, |_| Note::Call(callback.label.clone(), fuel, rows.len()));
                self.keep_results(part, results);
                Ok(())
            }
            Err(Stop::Host(error)) => {
                self.guest(part).discard_instance();
                self.guest(part).host_error = Some(error);
                self.defer(part, rows);
                Ok(())
            }
            Err(Stop::Fault(failure)) => {
                let (memory, failure) = match self.guest(part).instance.take() {
                    Some(mut instance) => (instance.memory_bytes(), instance.add_place(failure)),
                    None => (0, failure),
                };
                let retries = 1 + (memory / MEMORY_FOR_A_RETRY) as i64;
                Err(Box::new(FailedCall { failure, fuel, retries, results }))
            }
        }
    }

    fn call(
        &mut self,
        callback: &Callback,
        rows: &BatchRows,
        results: &mut CallResults,
    ) -> Result<Reply, Stop> {
        let (own, guest) =
            (self.brain.part(callback.caller.part), &mut self.guests[usize::from(callback.caller.part)]);
        let subjects = Subjects {
            scene: self.scene,
            manifest: self.manifest,
            page: self.page,
            bodies: &self.bodies,
            rows,
        };
        let price = gather(&mut guest.batch, callback, &subjects);
        guest.spend(CALL_PRICE + price);
        guest.stats.calls += 1;

        let instance = match &mut guest.instance {
            Some(instance) => instance,
            None => {
                let mut instance = Instance::start(own.compiled(), own.limits())?;
                guest.pay_for_start(instance.take_bill());
                guest.instance.insert(instance)
            }
        };
        let mut lent: LentImports = Some(Box::new(CallContext {
            scene: self.scene.clone(),
            brain: self.brain.clone(),
            page: std::mem::take(self.page),
            rows: rows.clone(),
            caller: callback.caller,
            log_room: guest.budget.log_lines,
            results: CallResults::default(),
        }));

        #[cfg(not(feature = "stand-in"))]
        let enter = Instance::call;
        #[cfg(feature = "stand-in")]
        let enter = crate::sandbox::stand_in::call;
        let (export, has_seen_a_loop, start) = (callback.export, guest.has_seen_a_loop, self.clock.now());
        let call =
            GuestCall { compiled: own.compiled(), export, callback: callback.caller.id, has_seen_a_loop };
        let reply = enter(instance, call, &guest.batch, &mut lent);
        guest.stats.guest_time += self.clock.since(start);

        let returned = lent.and_then(|imports| (imports as Box<dyn Any>).downcast::<CallContext>().ok());
        let returned = returned.expect("an instance hands back what it was lent");
        (*self.page, *results) = (returned.page, returned.results);
        reply
    }

    /// Checks the whole reply, and only then applies it.
    fn apply_reply(
        &mut self,
        callback: &Callback,
        rows: &BatchRows,
        reply: &Reply,
        results: &CallResults,
        on_answers: &mut OnAnswers<'_, 'a>,
    ) -> Result<(), Failure> {
        let Self { brain, scene, manifest, .. } = *self;
        let (part, mobs) = (callback.caller.part, rows.list.len());
        let words = reply.answers.len() + reply.integers.len() + reply.numbers.len();
        self.guest(part).spend((2 * words + reply.bytes.len()) as u64);
        check_answers(reply, callback, mobs, brain).map_err(Failure::bad_output)?;
        let mut effects =
            read_effects(reply, callback, mobs, manifest, scene).map_err(Failure::bad_output)?;
        if results.has_writes() {
            effects.splice(0..0, results.effects(&manifest.keys));
            effects.sort_by_key(|(index, _)| *index);
        }
        self.guest(part).spend(EFFECT_PRICE * effects.len() as u64);

        let by_mob =
            || effects.chunk_by(|a, b| a.0 == b.0).map(|own| (usize::from(rows.list[own[0].0]), own));
        let (limits, mut price) = (brain.part(part).limits(), 0);
        let overdraft = MOST_OVERDRAFT.min(limits.fuel_per_tick / 4);
        for (row, own) in by_mob() {
            price += check_room(own, &self.view(row), limits)?;
            // One mob can overdraw the tick, and a batch must not multiply that. They are asked singly instead.
            if mobs > 1 && price > overdraft + self.guest(part).budget.fuel.max(0) as u64 {
                return Err(Failure::over_limit("its effects", "fuel_per_tick", limits.fuel_per_tick));
            }
        }
        self.guest(part).spend(price);
        by_mob().for_each(|(row, own)| apply_effects(own, callback.caller, &mut self.turn(row)));

        let actions = &callback.local_indices(manifest).actions;
        on_answers(
            self,
            &Answers { rows: rows.set, list: &rows.list, cells: &reply.answers, effects: &effects, actions },
        );
        Ok(())
    }

    fn keep_results(&mut self, part: u8, results: CallResults) {
        self.guest(part).stats.absorb(results.stats);
        self.guest(part).budget.log_lines -= results.log.len() as u64;
        for (id, level, message) in results.log {
            let brain = self.brain.part(part).shared_name();
            self.outbox.outputs.push((id, Output::Log(Box::new(LogLine { brain, level, message }))));
        }
    }
}
