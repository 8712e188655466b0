//! The threads that the host starts for itself.
//!
//! Waking a thread takes tens of microseconds, and a tick shares out work several times. So at both ends of a share
//! a thread polls for a short while before it sleeps.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::{ThreadPool, WorkersError};

/// Guest code runs on the stack of the thread that calls it.
const STACK_BYTES: usize = 8 << 20;

/// How often an idle thread polls before it sleeps: about half a millisecond. It offers its core to others each time.
const POLLS: u32 = 2000;

thread_local! {
    static IS_POLLING: Cell<bool> = const { Cell::new(false) };
}

/// The calling thread, and a pool of others that help it.
pub(super) struct Helpers(rayon::ThreadPool);

impl Helpers {
    pub fn start(count: usize) -> Result<Self, WorkersError> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(count).stack_size(STACK_BYTES);
        let pool = builder.thread_name(|index| format!("mobwright-{index}")).build();
        pool.map(Self).map_err(|error| WorkersError::Refused(error.to_string()))
    }
}

impl ThreadPool for Helpers {
    fn threads(&self) -> usize {
        self.0.current_num_threads() + 1
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let done = &AtomicUsize::new(1);
        self.0.in_place_scope(|scope| {
            for index in 1..jobs {
                scope.spawn(move |_| {
                    job(index);
                    if !IS_POLLING.get() {
                        rayon::spawn(stay_awake);
                    }
                    done.fetch_add(1, Ordering::Relaxed);
                });
            }
            job(0);
            (0..POLLS).take_while(|_| done.load(Ordering::Relaxed) < jobs).for_each(|_| thread::yield_now());
        });
    }
}

/// Runs the pool's jobs until none has come for a while.
fn stay_awake() {
    if IS_POLLING.replace(true) {
        return;
    }
    let mut idle = 0;
    while idle < POLLS {
        if rayon::yield_now() == Some(rayon::Yield::Executed) {
            idle = 0;
        } else {
            idle += 1;
            thread::yield_now();
        }
    }
    IS_POLLING.set(false);
}
