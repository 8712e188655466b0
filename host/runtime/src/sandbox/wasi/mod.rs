//! An inert WASI 0.2, for toolchains that import it whether or not the brain uses it.
//!
//! Output goes to the log, time is the tick and random numbers are seeded. Nothing here touches the
//! operating system, so nothing can wait, and there is no file, socket or environment to be had.

mod console;
mod random;
mod sockets;
mod streams;
mod time;

use semver::Version;
use wasmtime::StoreContextMut;
use wasmtime::component::types::ComponentItem;
use wasmtime::component::{
    Component, ComponentNamedList, Lift, Linker, LinkerInstance, Lower, Resource, ResourceType,
};

pub(super) use self::console::Console;
pub(super) use self::random::RandomStream;
use super::Failure;
use super::engine::explain;
use super::instance::State;
use super::link::charge;
use super::shape::within;
use super::wrapper::MODULE_LOADER;
use crate::types::{BrainError, quoted};

/// All of WASI 0.2 has about 400 functions and types.
const MAX_IMPORTED_ITEMS: u64 = 2000;

/// Every WASI resource. None holds anything on the host, so a handle is only a number.
struct Inert;
type Handle = Resource<Inert>;

/// The name under which an import is defined, if it is one of those served here. wasmtime links any 0.2.x
/// to 0.2.0.
pub(super) fn served_as(import: &str) -> Option<String> {
    if import == MODULE_LOADER {
        return Some(import.to_owned());
    }
    let (interface, version) = import.strip_prefix("wasi:")?.split_once('@')?;
    let version = Version::parse(version).ok()?;
    (version.major == 0 && version.minor == 2 && version.pre.is_empty()).then(|| full_name(interface))
}

fn full_name(interface: &str) -> String {
    format!("wasi:{interface}@0.2.0")
}

/// The contract's linker, with all of the WASI that this component imports.
///
/// Most of WASI is methods of files and sockets, which no brain can get hold of. So whatever is imported is
/// first defined as a trap, and the few functions that can be reached are then laid over those.
pub(super) fn linker(contract: &Linker<State>, component: &Component) -> Result<Linker<State>, BrainError> {
    let (mut linker, engine, mut items) = (contract.clone(), contract.engine(), 0);
    let mismatch = |error| BrainError::Mismatch(explain(&error));
    linker.allow_shadowing(true);
    for (name, import) in component.component_type().imports(engine) {
        let (Some(served), ComponentItem::ComponentInstance(wanted)) = (served_as(name), import.ty) else {
            continue;
        };
        items += wanted.exports(engine).len() as u64;
        within("the number of functions and types that it imports from WASI", items, MAX_IMPORTED_ITEMS)?;
        let mut interface = linker.instance(&served).map_err(mismatch)?;
        for (item, export) in wanted.exports(engine) {
            stand_in(&mut interface, name, item, &export.ty).map_err(mismatch)?;
        }
    }
    [streams::define, time::define, random::define, sockets::define, define_surroundings]
        .into_iter()
        .try_for_each(|define| define(&mut linker))
        .map_err(mismatch)?;
    Ok(linker)
}

fn stand_in(
    interface: &mut LinkerInstance<State>,
    interface_name: &str,
    name: &str,
    item: &ComponentItem,
) -> wasmtime::Result<()> {
    match item {
        ComponentItem::Resource(_) => {
            interface.resource(name, ResourceType::host::<Inert>(), |store, _| charge(store, 0))
        }
        ComponentItem::ComponentFunc(_) => {
            let why =
                format!("it called {} of {}, which no brain is given", quoted(name), quoted(interface_name));
            interface.func_new(name, move |_, _, _, _| Err(Failure::bad_output(&why).into()))
        }
        _ => Ok(()),
    }
}

/// Defines one function. `serve` pays for any work that grows with its arguments, before doing it.
fn define<Params, Results>(
    linker: &mut Linker<State>,
    interface: &str,
    name: &str,
    serve: impl Fn(StoreContextMut<State>, Params) -> wasmtime::Result<Results> + Send + Sync + 'static,
) -> wasmtime::Result<()>
where
    Params: ComponentNamedList + Lift + 'static,
    Results: ComponentNamedList + Lower + 'static,
{
    linker.instance(&full_name(interface))?.func_wrap(name, serve)
}

/// Defines a function whose answer never changes, and whose arguments have a fixed size.
fn constant<Params: ComponentNamedList + Lift + 'static, Answer: Lower + 'static>(
    linker: &mut Linker<State>,
    interface: &str,
    name: &str,
    answer: impl Fn(Params) -> Answer + Send + Sync + 'static,
) -> wasmtime::Result<()> {
    define(linker, interface, name, move |store, params| charge(store, 0).map(|()| (answer(params),)))
}

/// No arguments, variables, folders or terminals.
fn define_surroundings(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    constant(linker, "cli/environment", "get-environment", |()| Vec::<(String, String)>::new())?;
    constant(linker, "cli/environment", "get-arguments", |()| Vec::<String>::new())?;
    constant(linker, "cli/environment", "initial-cwd", |()| None::<String>)?;
    constant(linker, "filesystem/preopens", "get-directories", |()| Vec::<(Handle, String)>::new())?;
    for stream in ["stdin", "stdout", "stderr"] {
        let name = format!("terminal-{stream}");
        constant(linker, &format!("cli/{name}"), &format!("get-{name}"), |()| None::<Handle>)?;
    }
    define(linker, "cli/exit", "exit", |_, _: (Result<(), ()>,)| exit())?;
    define(linker, "cli/exit", "exit-with-code", |_, _: (u8,)| exit())
}

fn exit() -> wasmtime::Result<()> {
    Err(Failure { kind: crate::types::FaultKind::Trap, message: "it called `exit`".to_owned() }.into())
}
