//! Both clocks read the tick, and whatever is waited for is ready at once.

use std::time::Duration;

use wasmtime::component::{ComponentType, Linker, Lower};
use wasmtime::{AsContextMut, StoreContextMut};

use super::{Handle, constant, define as function};
use crate::sandbox::Failure;
use crate::sandbox::instance::State;
use crate::sandbox::link::charge;

const TICK_NANOSECONDS: u64 = 50_000_000;

/// In fuel, looking up one handle of a `poll`.
const POLLABLE_PRICE: u64 = 50;

#[derive(ComponentType, Lower)]
#[component(record)]
struct Datetime {
    seconds: u64,
    nanoseconds: u32,
}

fn datetime(nanoseconds: u64) -> Datetime {
    let time = Duration::from_nanos(nanoseconds);
    Datetime { seconds: time.as_secs(), nanoseconds: time.subsec_nanos() }
}

/// An instance starts at time 0 whenever it is made, so that all instances start alike.
fn now(mut store: StoreContextMut<State>) -> wasmtime::Result<u64> {
    charge(store.as_context_mut(), 0)?;
    Ok(store.data().imports.as_ref().map_or(0, |imports| imports.tick().saturating_mul(TICK_NANOSECONDS)))
}

pub(super) fn define(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    function(linker, "clocks/wall-clock", "now", |store, ()| Ok((datetime(now(store)?),)))?;
    constant(linker, "clocks/wall-clock", "resolution", |()| datetime(TICK_NANOSECONDS))?;
    function(linker, "clocks/monotonic-clock", "now", |store, ()| Ok((now(store)?,)))?;
    constant(linker, "clocks/monotonic-clock", "resolution", |()| TICK_NANOSECONDS)?;
    for name in ["subscribe-instant", "subscribe-duration"] {
        constant(linker, "clocks/monotonic-clock", name, |_: (u64,)| Handle::new_own(0))?;
    }
    constant(linker, "io/poll", "[method]pollable.ready", |_: (Handle,)| true)?;
    function(linker, "io/poll", "[method]pollable.block", |store, _: (Handle,)| charge(store, 0))?;
    function(linker, "io/poll", "poll", |store, (pollables,): (Vec<Handle>,)| {
        if pollables.is_empty() {
            return Err(Failure::bad_output("it called `poll` with nothing to wait for").into());
        }
        charge(store, POLLABLE_PRICE * pollables.len() as u64)?;
        Ok(((0..pollables.len() as u32).collect::<Vec<_>>(),))
    })
}
