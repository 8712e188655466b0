//! Spreading a tick over the library's threads or the game's.

use std::any::Any;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex};

use mobwright::ThreadPool;
use mobwright_world::{Workers, WorkersError};

use crate::error::mw_result;
use crate::foreign::required;
use crate::handle::lock;
use crate::host::{change, mw_host};
use crate::log::User;

/// One share of a tick's work.
pub type mw_job_fn = unsafe extern "C" fn(context: *mut c_void, index: usize);

/// Calls job(context, index) for each index below `jobs`, on any threads and in any order, and returns when all are
/// done. Meanwhile it may do the game's other work, but the host that is ticking is busy.
pub type mw_run_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, jobs: usize, job: mw_job_fn, context: *mut c_void)>;

struct Pool {
    threads: usize,
    run: unsafe extern "C" fn(*mut c_void, usize, mw_job_fn, *mut c_void),
    user: User,
}

struct Batch<'a> {
    job: &'a (dyn Fn(usize) + Sync),
    /// A panic must not unwind through the game's pool, so it waits here until that has returned.
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

unsafe extern "C" fn do_job(context: *mut c_void, index: usize) {
    // SAFETY: the game hands back the batch that `run` gave it, before `run` returns.
    let Some(batch) = (unsafe { context.cast::<Batch>().as_ref() }) else { return };
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| (batch.job)(index))) {
        *lock(&batch.panic) = Some(panic);
    }
}

impl ThreadPool for Pool {
    fn threads(&self) -> usize {
        self.threads
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let batch = Batch { job, panic: Mutex::default() };
        // SAFETY: the game gave this function and its pointer for this purpose.
        unsafe { (self.run)(self.user.0, jobs, do_job, (&raw const batch).cast_mut().cast()) };
        if let Ok(Some(panic)) = batch.panic.into_inner() {
            resume_unwind(panic);
        }
    }
}

/// Spreads each tick over 1 to 256 threads: the caller, and others that are started now. The run stays the same.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_threads(host: *mut mw_host, threads: usize) -> mw_result {
    change(host, |it| Ok(it.host.set_threads(threads)?))
}

/// The same on the game's own pool, which can run `threads` jobs at once.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_thread_pool(
    host: *mut mw_host,
    threads: usize,
    run: mw_run_fn,
    user: *mut c_void,
) -> mw_result {
    change(host, |it| {
        if !(1..=Workers::MAX_THREADS).contains(&threads) {
            return Err(WorkersError::BadCount(threads).into());
        }
        it.host.set_thread_pool(Arc::new(Pool { threads, run: required(run, "run")?, user: User(user) }));
        Ok(())
    })
}
