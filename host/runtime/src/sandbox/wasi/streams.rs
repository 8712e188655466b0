//! The only streams are stdin, which is at its end, and stdout and stderr, which are always ready.

use wasmtime::component::{ComponentType, Linker, Lower};
use wasmtime::{AsContextMut, StoreContextMut};

use super::console::Stream;
use super::{Handle, constant, define as function};
use crate::sandbox::instance::State;
use crate::sandbox::link::charge;

const STREAMS: &str = "io/streams";

/// What a guest is told that it may write at once.
const WRITE_PERMIT: u64 = 4096;

/// In fuel, cutting a byte into lines.
const BYTE_PRICE: u64 = 8;

#[derive(ComponentType, Lower)]
#[component(variant)]
enum StreamError {
    #[component(name = "last-operation-failed")]
    #[expect(dead_code, reason = "it is part of the type")]
    LastOperationFailed(Handle),
    #[component(name = "closed")]
    Closed,
}

type Streamed<T> = Result<T, StreamError>;

fn closed<T>() -> Streamed<T> {
    Err(StreamError::Closed)
}

pub(super) fn define(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    constant(linker, "cli/stdin", "get-stdin", |()| Handle::new_own(0))?;
    constant(linker, "cli/stdout", "get-stdout", |()| Handle::new_own(Stream::Out as u32))?;
    constant(linker, "cli/stderr", "get-stderr", |()| Handle::new_own(Stream::Error as u32))?;

    let input = |method: &str| format!("[method]input-stream.{method}");
    let output = |method: &str| format!("[method]output-stream.{method}");
    for name in [input("subscribe"), output("subscribe")] {
        constant(linker, STREAMS, &name, |_: (Handle,)| Handle::new_own(0))?;
    }
    for name in ["read", "blocking-read"].map(input) {
        constant(linker, STREAMS, &name, |_: (Handle, u64)| closed::<Vec<u8>>())?;
    }
    for name in ["skip", "blocking-skip"].map(input) {
        constant(linker, STREAMS, &name, |_: (Handle, u64)| closed::<u64>())?;
    }
    for name in ["splice", "blocking-splice"].map(output) {
        constant(linker, STREAMS, &name, |_: (Handle, Handle, u64)| closed::<u64>())?;
    }
    constant(linker, STREAMS, &output("check-write"), |_: (Handle,)| Streamed::Ok(WRITE_PERMIT))?;
    for name in ["flush", "blocking-flush"].map(output) {
        constant(linker, STREAMS, &name, |_: (Handle,)| Streamed::Ok(()))?;
    }
    // Zeroes are not worth a log line.
    for name in ["write-zeroes", "blocking-write-zeroes-and-flush"].map(output) {
        constant(linker, STREAMS, &name, |_: (Handle, u64)| Streamed::Ok(()))?;
    }
    for name in ["write", "blocking-write-and-flush"].map(output) {
        function(linker, STREAMS, &name, write)?;
    }
    Ok(())
}

fn write(
    mut store: StoreContextMut<State>,
    (stream, bytes): (Handle, Vec<u8>),
) -> wasmtime::Result<(Streamed<()>,)> {
    charge(store.as_context_mut(), BYTE_PRICE * bytes.len() as u64)?;
    let stream = if stream.rep() == Stream::Error as u32 { Stream::Error } else { Stream::Out };
    let State { console, limiter, imports, .. } = store.data_mut();
    console.write(stream, &bytes, &limiter.limits, imports);
    Ok((Ok(()),))
}
