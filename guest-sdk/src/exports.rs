//! Connects a brain to the component's exports. Those that take lists are in `abi.rs`.

use std::cell::OnceCell;
use std::marker::PhantomData;

use crate::exported::manifest;
use crate::host::log;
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
            #[cfg(target_arch = "wasm32")]
            $crate::__export_abi!(ThisBrain);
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

#[inline(always)]
pub fn with_program<S: Source, R>(work: impl FnOnce(&Program) -> R) -> R {
    PROGRAM.with(|program| {
        work(program.get_or_init(|| {
            std::panic::set_hook(Box::new(|panic| {
                log::panicked(&panic.to_string().replacen(":\n", ": ", 1))
            }));
            S::program()
        }))
    })
}

impl<S: Source> manifest::Guest for Exports<S> {
    fn describe() -> manifest::Description {
        with_program::<S, _>(|program| program.description.clone())
    }

    fn warm_up() {
        with_program::<S, _>(|_| {});
    }
}
