//! Connects a brain to the component's exports.

use std::cell::OnceCell;
use std::marker::PhantomData;

use crate::batch::Columns;
use crate::exported::migration::Blobs;
use crate::exported::{actions, hooks, manifest, migration, nodes, planner, predicates, probes};
use crate::host::log;
use crate::host::types::{Batch, Reply};
use crate::imports::Component;
use crate::program::Program;

/// Makes the crate a brain component. Give it the function that returns the [`Brain`](crate::Brain).
#[macro_export]
macro_rules! export_brain {
    ($brain:path) => {
        #[allow(unsafe_code, dead_code, reason = "generated glue for the component boundary")]
        const _: () = {
            // Cargo goes by modification times, and would miss an older file that is put back.
            // `mobwright build` sets this to a hash of the source, and cargo builds again when that changes.
            const _: ::core::option::Option<&str> = ::core::option_env!("MOBWRIGHT_SOURCE_HASH");

            struct ThisBrain;

            impl $crate::__bindings::Source for ThisBrain {
                fn program() -> $crate::__bindings::Program {
                    $brain().__finish(::core::option_env!("CARGO_PKG_VERSION").unwrap_or_default())
                }
            }

            type Component = $crate::__bindings::Exports<ThisBrain>;

            #[cfg(target_arch = "wasm32")]
    $crate::__bindings::__export!(Component with_types_in $crate::__bindings);
        };
    };
}

#[doc(hidden)]
pub trait Source {
    fn program() -> Program;
}

#[doc(hidden)]
pub struct Exports<S>(PhantomData<S>);

thread_local! {
    static PROGRAM: OnceCell<Program> = const { OnceCell::new() };
}

fn with_program<S: Source, R>(work: impl FnOnce(&Program) -> R) -> R {
    PROGRAM.with(|program| {
        work(program.get_or_init(|| {
            std::panic::set_hook(Box::new(|panic| {
                log::panicked(&panic.to_string().replacen(":\n", ": ", 1))
            }));
            S::program()
        }))
    })
}

fn run<S: Source>(callback: u32, batch: Batch) -> Reply {
    let Batch { tick, mobs, present, numbers, integers, bytes } = &batch;
    let columns = Columns { tick: *tick, mobs: *mobs as usize, present, numbers, integers, bytes };
    with_program::<S, _>(|program| program.run(callback, columns, &Component))
}

impl<S: Source> manifest::Guest for Exports<S> {
    fn describe() -> manifest::Description {
        with_program::<S, _>(|program| program.description.clone())
    }

    fn warm_up() {
        with_program::<S, _>(|_| {});
    }
}

impl<S: Source> migration::Guest for Exports<S> {
    fn migrate(from_version: u32, data: Blobs) -> Result<Blobs, String> {
        let migrate = with_program::<S, _>(|program| program.migrate).ok_or("this brain keeps no data")?;
        migrate(from_version, &data)
    }
}

macro_rules! export_callbacks {
    ($($interface:ident::$function:ident),*) => {$(
        impl<S: Source> $interface::Guest for Exports<S> {
            fn $function(callback: u32, batch: Batch) -> Reply {
                run::<S>(callback, batch)
            }
        }
    )*};
}

export_callbacks!(planner::plan, nodes::propose, actions::step, predicates::test, probes::probe, hooks::run);
