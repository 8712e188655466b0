//! Random numbers that are the same in every run with the same inputs.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use wasmtime::component::Linker;
use wasmtime::{AsContextMut, StoreContextMut};

use super::{constant, define as function};
use crate::sandbox::Failure;
use crate::sandbox::instance::State;
use crate::sandbox::link::charge;

/// The stream of one entry into the guest, made when it is first drawn from.
///
/// It is seeded by the call and not by the instance, because instances come and go with faults, saves and
/// swaps. Outside a callback the seed is 0, so that all instances start alike.
pub(in crate::sandbox) type RandomStream = Option<Pcg32>;

fn stream(state: &mut State) -> &mut Pcg32 {
    state.random.get_or_insert_with(|| {
        Pcg32::seed_from_u64(state.imports.as_ref().map_or(0, |imports| imports.seed()))
    })
}

pub(super) fn define(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    for (interface, prefix) in [("random/random", "get"), ("random/insecure", "get-insecure")] {
        function(linker, interface, &format!("{prefix}-random-bytes"), bytes)?;
        function(linker, interface, &format!("{prefix}-random-u64"), |mut store, ()| {
            charge(store.as_context_mut(), 0)?;
            Ok((stream(store.data_mut()).next_u64(),))
        })?;
    }
    // Hash tables ask for this once and keep it, so it must not depend on when they ask.
    constant(linker, "random/insecure-seed", "insecure-seed", |()| (0_u64, 0_u64))
}

fn bytes(mut store: StoreContextMut<State>, (length,): (u64,)) -> wasmtime::Result<(Vec<u8>,)> {
    let most = store.data().limiter.limits.output_bytes;
    if length > most {
        let why = format!("it asked for more than {most} random bytes at once (`output_bytes`)");
        return Err(Failure::bad_output(why).into());
    }
    charge(store.as_context_mut(), 4 * length)?;
    let mut bytes = vec![0; length as usize];
    stream(store.data_mut()).fill_bytes(&mut bytes);
    Ok((bytes,))
}
