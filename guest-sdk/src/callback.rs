//! A function of one mob, together with what it reads.

use crate::call::{Answer, Call};
use crate::keys::{Fact, Read};
use crate::{Goal, Mob, Stored};

/// The loop over a batch is compiled with each function, so that the function can be inlined into it.
pub(crate) trait Function<G, R> {
    /// Returns the reply's `answers`.
    fn for_all(&self, call: &Call) -> Vec<u32>;

    /// Its path in the author's source, for messages.
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn for_one(&self, mob: &Mob<G>) -> R;
}

impl<G: Goal, R: Answer, F: Fn(&Mob<G>) -> R> Function<G, R> for F {
    fn for_all(&self, call: &Call) -> Vec<u32> {
        let mut answers = vec![0; R::COLUMNS * call.batch.mobs];
        for row in 0..call.batch.mobs {
            self(&Mob::new(call, row)).give(call, row, &mut answers);
        }
        answers
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn for_one(&self, mob: &Mob<G>) -> R {
        self(mob)
    }
}

/// A function of one mob that returns an `R`, with the keys and facts to send ahead for it.
#[must_use]
pub struct Callback<G, R> {
    pub(crate) function: Box<dyn Function<G, R>>,
    pub(crate) reads: Vec<Read>,
}

/// A plain function of one mob, or one that has been told what it [`reads`](Self::reads).
pub trait IntoCallback<G, R>: Sized {
    /// Boxes the function.
    fn into_callback(self) -> Callback<G, R>;

    /// Has a key or a fact sent ahead. Reading one that is not named here still works, at the price
    /// of a call to the host; `mobwright run --stats` lists those.
    fn reads<T: Stored>(self, what: impl Into<Fact<T>>) -> Callback<G, R> {
        let mut callback = self.into_callback();
        callback.reads.push(what.into().erased());
        callback
    }
}

impl<G: Goal, R: Answer, F: Fn(&Mob<G>) -> R + 'static> IntoCallback<G, R> for F {
    fn into_callback(self) -> Callback<G, R> {
        Callback { function: Box::new(self), reads: Vec::new() }
    }
}

impl<G, R> IntoCallback<G, R> for Callback<G, R> {
    fn into_callback(self) -> Self {
        self
    }
}
