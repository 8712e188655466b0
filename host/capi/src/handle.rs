//! Every object that C holds. A handle is a number that is never used twice and never followed as a pointer,
//! so a stale or mistaken one is an error and nothing worse.

use std::any::Any;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, TryLockError};

use crate::error::{Error, MW_ERROR_BUSY, MW_ERROR_INTERNAL, MW_ERROR_STALE, Result, guard, mw_result};
use crate::foreign::{null, required};

/// Handles look like aligned addresses beyond the first page, as other languages' collectors expect.
const FIRST: usize = 1 << 16;
const STEP: usize = 16;

pub(crate) trait Object: Send + Sync + 'static {
    const NAME: &str;
}

struct Registry {
    next: usize,
    objects: BTreeMap<usize, Arc<dyn Any + Send + Sync>>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { next: FIRST, objects: BTreeMap::new() });

thread_local! {
    static IN_CALLBACK: Cell<bool> = const { Cell::new(false) };
}

/// For data that a panic cannot leave half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs the game's code, which cannot unwind.
pub(crate) fn call_back<R>(callback: impl FnOnce() -> R) -> R {
    let before = IN_CALLBACK.replace(true);
    let answer = callback();
    IN_CALLBACK.set(before);
    answer
}

pub(crate) fn refuse_in_callback() -> Result {
    if IN_CALLBACK.get() {
        return Err(MW_ERROR_BUSY.because("this call is not allowed inside a callback"));
    }
    Ok(())
}

impl Registry {
    fn find<T: Object>(&self, handle: *const T) -> Result<Arc<RwLock<T>>> {
        if handle.is_null() {
            return Err(null(T::NAME));
        }
        let object = self.objects.get(&handle.addr()).and_then(|object| object.clone().downcast().ok());
        object.ok_or_else(|| {
            MW_ERROR_STALE.because(format_args!("this {} was freed, or never was one", T::NAME))
        })
    }
}

fn busy<T: Object>() -> Error {
    MW_ERROR_BUSY.because(format_args!("another call is using this {}", T::NAME))
}

pub(crate) fn unavailable<T: Object, Guard>(why: TryLockError<Guard>) -> Error {
    match why {
        TryLockError::WouldBlock => busy::<T>(),
        TryLockError::Poisoned(_) => {
            MW_ERROR_INTERNAL.because(format_args!("an earlier bug has spoilt this {}; free it", T::NAME))
        }
    }
}

pub(crate) fn find<T: Object>(handle: *const T) -> Result<Arc<RwLock<T>>> {
    refuse_in_callback()?;
    lock(&REGISTRY).find(handle)
}

pub(crate) fn shared<T: Object, R>(handle: *const T, work: impl FnOnce(&T) -> Result<R>) -> Result<R> {
    work(&*find(handle)?.try_read().map_err(unavailable::<T, _>)?)
}

pub(crate) fn exclusive<T: Object, R>(handle: *mut T, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
    work(&mut *find(handle)?.try_write().map_err(unavailable::<T, _>)?)
}

pub(crate) fn register<T: Object>(object: T) -> *mut T {
    let mut registry = lock(&REGISTRY);
    let number = registry.next;
    registry.next = number.checked_add(STEP).expect("the handles have run out");
    registry.objects.insert(number, Arc::new(RwLock::new(object)));
    std::ptr::without_provenance_mut(number)
}

pub(crate) fn release<T: Object>(handle: *mut T) -> Result {
    if handle.is_null() {
        return Ok(());
    }
    let mut registry = lock(&REGISTRY);
    let object = registry.find(handle)?;
    // The registry has one reference, and this call another.
    if Arc::strong_count(&object) > 2 {
        return Err(busy::<T>());
    }
    registry.objects.remove(&handle.addr());
    // A large world takes a while to drop, and other threads should not wait for it.
    drop(registry);
    Ok(())
}

/// The body of a function that makes an object.
pub(crate) fn make<T: Object>(out: Option<&mut *mut T>, build: impl FnOnce() -> Result<T>) -> mw_result {
    guard(|| {
        let out = required(out, "out")?;
        *out = std::ptr::null_mut();
        refuse_in_callback()?;
        *out = register(build()?);
        Ok(())
    })
}

/// The body of a function that frees one.
pub(crate) fn free<T: Object>(handle: *mut T) -> mw_result {
    guard(|| refuse_in_callback().and_then(|()| release(handle)))
}

/// How many handles and mw_bytes are not yet freed. A leak checker cannot tell, since the library lists them.
#[unsafe(no_mangle)]
pub extern "C" fn mw_live_objects() -> usize {
    lock(&REGISTRY).objects.len()
}
