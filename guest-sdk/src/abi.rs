//! The exports that take lists, written by hand to the component model's canonical ABI.
//!
//! Generated glue would allocate and free every list of every call, and need a second entry to free the
//! reply. Here the host copies a batch into buffers that are kept, and reads the reply where it lies.

#![allow(unsafe_code, reason = "the component boundary passes lists as pointers and lengths")]

use std::cell::{Cell, RefCell};

use crate::batch::Columns;
use crate::exported::migration::Blobs;
use crate::exports::{Source, with_program};
use crate::imports::Component;

/// The core functions behind the callbacks and `migrate`, and the allocator for their arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! __export_abi {
    ($source:ty) => {
        $crate::__export_abi!(
            $source,
            "planner@0.1.0#plan",
            "nodes@0.1.0#propose",
            "actions@0.1.0#step",
            "predicates@0.1.0#test",
            "probes@0.1.0#probe",
            "hooks@0.1.0#run"
        );

        #[unsafe(export_name = "mobwright:brain/migration@0.1.0#migrate")]
        unsafe extern "C" fn migrate(
            from_version: u32,
            lengths: *const u32,
            mobs: usize,
            bytes: *const u8,
            byte_count: usize,
        ) -> *const usize {
            // SAFETY: the host passes lists that it has just copied into `make_room`'s buffers.
            unsafe { $crate::__bindings::abi::migrate::<$source>(from_version, (lengths, mobs), (bytes, byte_count)) }
        }

        #[unsafe(export_name = "cabi_post_mobwright:brain/migration@0.1.0#migrate")]
        extern "C" fn after_migrate(_: *const usize) {
            $crate::__bindings::abi::after_migrate();
        }

        #[unsafe(export_name = "cabi_export_realloc")]
        extern "C" fn make_room(_: *mut u8, _: usize, _: usize, bytes: usize) -> *mut u64 {
            $crate::__bindings::abi::make_room(bytes)
        }
    };
    ($source:ty, $($export:literal),*) => {$(
        const _: () = {
            #[unsafe(export_name = concat!("mobwright:brain/", $export))]
            unsafe extern "C" fn export(
                callback: u32,
                tick: u64,
                mobs: usize,
                present: *const u64,
                present_count: usize,
                numbers: *const f64,
                number_count: usize,
                integers: *const u64,
                integer_count: usize,
                bytes: *const u8,
                byte_count: usize,
            ) -> *const usize {
                use $crate::__bindings::abi::list;
                // SAFETY: the host passes lists that it has just copied into `make_room`'s buffers.
                let batch = unsafe {
                    $crate::__bindings::Columns {
                        tick,
                        mobs,
                        present: list((present, present_count)),
                        numbers: list((numbers, number_count)),
                        integers: list((integers, integer_count)),
                        bytes: list((bytes, byte_count)),
                    }
                };
                $crate::__bindings::abi::run::<$source>(callback, &batch)
            }
        };
    )*};
}

/// The most lists that an export takes.
const LISTS: usize = 4;

thread_local! {
    /// The lists of the present call. `u64`s align them for any element.
    static ARGUMENTS: RefCell<[Vec<u64>; LISTS]> = const { RefCell::new([const { Vec::new() }; LISTS]) };
    static NEXT_ARGUMENT: Cell<usize> = const { Cell::new(0) };
    /// The flattened result of the last call, which the host reads once that has returned.
    static RESULT: Cell<[usize; 8]> = const { Cell::new([0; 8]) };
    static MIGRATED: Cell<Option<Result<Blobs, String>>> = const { Cell::new(None) };
}

/// Room for the next list of a call. No export takes text, so the host never asks to resize one.
#[inline(always)]
pub fn make_room(bytes: usize) -> *mut u64 {
    let index = NEXT_ARGUMENT.replace(NEXT_ARGUMENT.get() + 1);
    ARGUMENTS.with_borrow_mut(|lists| {
        lists[index].reserve(bytes.div_ceil(size_of::<u64>()));
        lists[index].as_mut_ptr()
    })
}

/// # Safety
/// The pointer and the length must be an argument of the export that is running, and the list must not be
/// used after that returns. Nothing else touches its buffer until then, since a component is never re-entered.
#[inline(always)]
pub unsafe fn list<'a, T>((start, length): (*const T, usize)) -> &'a [T] {
    // SAFETY: `make_room` gave an aligned buffer of that size, which the host filled.
    unsafe { std::slice::from_raw_parts(start, length) }
}

#[inline(always)]
fn flatten<T>(list: &[T]) -> (usize, usize) {
    (list.as_ptr().expose_provenance(), list.len())
}

/// Ends a call.
#[inline(always)]
fn hand_over(result: [usize; 8]) -> *const usize {
    NEXT_ARGUMENT.set(0);
    RESULT.set(result);
    RESULT.with(|result| result.as_ptr().cast_const().cast())
}

/// Returns a `reply`. Its lists are the program's, and stay as they are until the next call.
#[inline(never)]
pub fn run<S: Source>(callback: u32, batch: &Columns) -> *const usize {
    with_program::<S, _>(|program| {
        program.run(callback, *batch, &Component, |answers, effects| {
            let (answers, integers) = (flatten(answers), flatten(effects.integers));
            let (numbers, bytes) = (flatten(effects.numbers), flatten(effects.bytes));
            hand_over([answers.0, answers.1, integers.0, integers.1, numbers.0, numbers.1, bytes.0, bytes.1])
        })
    })
}

/// Returns a `result<blobs, string>`: 0 and two lists, or 1 and text.
///
/// # Safety
/// As for [`list`].
pub unsafe fn migrate<S: Source>(
    from_version: u32,
    lengths: (*const u32, usize),
    bytes: (*const u8, usize),
) -> *const usize {
    // SAFETY: the caller's promise.
    let (lengths, bytes) = unsafe { (list(lengths), list(bytes)) };
    let migrated = match with_program::<S, _>(|program| program.migrate) {
        Some(migrate) => migrate(from_version, lengths, bytes),
        None => Err("this brain keeps no data".to_owned()),
    };
    let (case, first, second) = match &migrated {
        Ok(blobs) => (0, flatten(&blobs.lengths), flatten(&blobs.bytes)),
        Err(why) => (1, flatten(why.as_bytes()), (0, 0)),
    };
    MIGRATED.set(Some(migrated));
    hand_over([case, first.0, first.1, second.0, second.1, 0, 0, 0])
}

/// A migration's lists can be large, and are not needed again.
pub fn after_migrate() {
    MIGRATED.take();
    ARGUMENTS.take();
}
