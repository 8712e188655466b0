//! Refuses to make a socket or look up a name, in the way that a guest's library expects.

use wasmtime::component::{ComponentType, Lift, Linker, Lower};

use super::{Handle, constant, define as function};
use crate::sandbox::instance::State;
use crate::sandbox::link::charge;

const DENIED: Result<Handle, ErrorCode> = Err(ErrorCode::AccessDenied);

pub(super) fn define(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    constant(linker, "sockets/instance-network", "instance-network", |()| Handle::new_own(0))?;
    constant(linker, "sockets/tcp-create-socket", "create-tcp-socket", |_: (Family,)| DENIED)?;
    constant(linker, "sockets/udp-create-socket", "create-udp-socket", |_: (Family,)| DENIED)?;
    function(linker, "sockets/ip-name-lookup", "resolve-addresses", |store, (_, name): (Handle, String)| {
        charge(store, name.len() as u64).map(|()| (DENIED,))
    })
}

#[derive(ComponentType, Lift, Clone, Copy)]
#[component(enum)]
#[repr(u8)]
#[expect(dead_code, reason = "wasmtime makes these from their numbers")]
enum Family {
    #[component(name = "ipv4")]
    Ipv4,
    #[component(name = "ipv6")]
    Ipv6,
}

#[derive(ComponentType, Lower, Clone, Copy)]
#[component(enum)]
#[repr(u8)]
#[expect(dead_code, reason = "the type must have every case")]
enum ErrorCode {
    #[component(name = "unknown")]
    Unknown,
    #[component(name = "access-denied")]
    AccessDenied,
    #[component(name = "not-supported")]
    NotSupported,
    #[component(name = "invalid-argument")]
    InvalidArgument,
    #[component(name = "out-of-memory")]
    OutOfMemory,
    #[component(name = "timeout")]
    Timeout,
    #[component(name = "concurrency-conflict")]
    ConcurrencyConflict,
    #[component(name = "not-in-progress")]
    NotInProgress,
    #[component(name = "would-block")]
    WouldBlock,
    #[component(name = "invalid-state")]
    InvalidState,
    #[component(name = "new-socket-limit")]
    NewSocketLimit,
    #[component(name = "address-not-bindable")]
    AddressNotBindable,
    #[component(name = "address-in-use")]
    AddressInUse,
    #[component(name = "remote-unreachable")]
    RemoteUnreachable,
    #[component(name = "connection-refused")]
    ConnectionRefused,
    #[component(name = "connection-reset")]
    ConnectionReset,
    #[component(name = "connection-aborted")]
    ConnectionAborted,
    #[component(name = "datagram-too-large")]
    DatagramTooLarge,
    #[component(name = "name-unresolvable")]
    NameUnresolvable,
    #[component(name = "temporary-resolver-failure")]
    TemporaryResolverFailure,
    #[component(name = "permanent-resolver-failure")]
    PermanentResolverFailure,
}
