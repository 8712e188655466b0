//! Ctrl-C and SIGTERM, held off until a run has written its files.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// A second signal ends the process at once, but only after this long: `timeout` and its like send each one twice.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Interrupt {
    /// The signal that has come, or 0.
    signal: Arc<AtomicUsize>,
    is_fatal: Arc<AtomicBool>,
}

impl Interrupt {
    /// From now until [`Self::release`], a signal is only noted.
    pub fn hold_off() -> Result<Self> {
        let (signal, is_fatal) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        for number in [SIGINT, SIGTERM] {
            flag::register_conditional_default(number, is_fatal.clone())
                .and_then(|_| flag::register_usize(number, signal.clone(), number as usize))
                .context("cannot listen for Ctrl-C")?;
        }
        let interrupt = Self { signal: signal.clone(), is_fatal: is_fatal.clone() };
        // The run's own thread may be stuck on a pipe that nobody reads.
        let lose_patience = move || {
            while signal.load(SeqCst) == 0 {
                thread::sleep(PATIENCE / 4);
            }
            thread::sleep(PATIENCE);
            is_fatal.store(true, SeqCst);
        };
        thread::Builder::new()
            .stack_size(64 << 10)
            .spawn(lose_patience)
            .context("cannot listen for Ctrl-C")?;
        Ok(interrupt)
    }

    /// Holds signals off again after [`Self::release`].
    pub fn hold_again(&self) {
        self.is_fatal.store(false, SeqCst);
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// Ends the process by a signal that has come, so that a shell's loop stops too, and lets any later one do so.
    pub fn release(&self) {
        self.is_fatal.store(true, SeqCst);
        if self.has_come() {
            _ = low_level::emulate_default_handler(self.signal.load(SeqCst) as c_int);
        }
    }
}
