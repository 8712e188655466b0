//! A function of one mob, together with what it reads.

use std::marker::PhantomData;

use crate::answer::Answer;
use crate::call::Call;
use crate::keys::Fact;
use crate::reads::ReadList;
use crate::{Goal, Mob, Reads, Stored};

/// The loop over a batch is compiled with each function, so that the function can be inlined into it.
pub(crate) trait ForAll {
    /// Writes the reply's `answers` at the start of `buffer`, and returns how many there are.
    fn for_all(&self, call: &Call, buffer: &mut Vec<u32>) -> usize;
}

pub(crate) trait Function<G, R>: ForAll {
    /// Its path in the author's source, for messages.
    fn name(&self) -> &'static str;

    #[cfg(not(target_arch = "wasm32"))]
    fn for_one(&self, mob: &Mob<G>) -> R;
}

/// A function, with the types that [`ForAll`] hides.
struct Typed<F, G, R>(F, PhantomData<fn(G) -> R>);

impl<G: Goal, R: Answer, F: Fn(&Mob<G>) -> R> ForAll for Typed<F, G, R> {
    fn for_all(&self, call: &Call, buffer: &mut Vec<u32>) -> usize {
        let mobs = call.batch.mobs;
        // Every cell is written, so what the last call left needs no clearing.
        if buffer.len() < R::COLUMNS * mobs {
            buffer.resize(R::COLUMNS * mobs, 0);
        }
        let length = |column: usize| if column < R::COLUMNS { mobs } else { 0 };
        let (first, rest) = buffer.split_at_mut(length(0));
        let (second, rest) = rest.split_at_mut(length(1));
        let third = &mut rest[..length(2)];

        let mut mob = Mob::new(call);
        for (row, &present) in call.batch.present[..mobs].iter().enumerate() {
            mob.move_to_row(row, present);
            let cells = self.0(&mob).give(call.program, row);
            if R::COLUMNS > 0 {
                first[row] = cells[0];
            }
            if R::COLUMNS > 1 {
                second[row] = cells[1];
            }
            if R::COLUMNS > 2 {
                third[row] = cells[2];
            }
        }
        R::COLUMNS * mobs
    }
}

impl<G: Goal, R: Answer, F: Fn(&Mob<G>) -> R> Function<G, R> for Typed<F, G, R> {
    fn name(&self) -> &'static str {
        std::any::type_name::<F>()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn for_one(&self, mob: &Mob<G>) -> R {
        self.0(mob)
    }
}

/// A function of one mob that returns an `R`, with the keys and facts to send ahead for it.
#[must_use]
pub struct Callback<G, R> {
    pub(crate) function: Box<dyn Function<G, R>>,
    pub(crate) reads: ReadList,
}

/// A plain function of one mob, or one that has been told what it [`reads`](Self::reads).
pub trait IntoCallback<G, R>: Sized {
    /// Boxes the function.
    fn into_callback(self) -> Callback<G, R>;

    /// Has a key or a fact sent ahead. Reading one that is not named here still works, at the price
    /// of a call to the host; `mobwright run --stats` lists those.
    fn reads<T: Stored>(self, what: impl Into<Fact<T>>) -> Callback<G, R> {
        let mut callback = self.into_callback();
        callback.reads.add(what.into());
        callback
    }

    /// Has these sent ahead instead of the position, health, goal and target that a callback gets by
    /// default. That makes one which runs often cheaper. What [`reads`](Self::reads) names is sent too, and
    /// all else can still be read, at the price of a call to the host.
    ///
    /// | To call | Name |
    /// |---|---|
    /// | [`Mob::position`] | `POSITION` |
    /// | [`Mob::health`] | `HEALTH` |
    /// | [`Mob::health_fraction`] | `HEALTH` and `MAX_HEALTH` |
    /// | [`Mob::goal`] or [`Mob::pursues`] | `GOAL` |
    /// | [`Mob::target`] | `TARGET_ID`, `TARGET_POSITION` and `POSITION` |
    ///
    /// ```
    /// # use mobwright_sdk::prelude::*;
    /// fn is_weak(mob: &Mob) -> bool {
    ///     mob.health_fraction() < 0.5
    /// }
    ///
    /// let brain: Brain = Brain::new("timid").probe("weak", is_weak.reads_only((keys::HEALTH, keys::MAX_HEALTH)));
    /// ```
    fn reads_only(self, what: impl Reads) -> Callback<G, R> {
        let mut callback = self.into_callback();
        callback.reads.skip_core();
        callback.reads.add(what);
        callback
    }
}

impl<G: Goal, R: Answer, F: Fn(&Mob<G>) -> R + 'static> IntoCallback<G, R> for F {
    fn into_callback(self) -> Callback<G, R> {
        Callback { function: Box::new(Typed(self, PhantomData)), reads: ReadList::default() }
    }
}

impl<G, R> IntoCallback<G, R> for Callback<G, R> {
    fn into_callback(self) -> Self {
        self
    }
}
