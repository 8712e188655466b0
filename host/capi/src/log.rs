//! Hands the runtime's `tracing` events to a callback.

use std::ffi::c_void;
use std::fmt::{Debug, Write};
use std::mem::MaybeUninit;
use std::sync::{Mutex, Once};

use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber, span};

use crate::error::{c_string, guard, mw_result};
use crate::foreign::{Mirror, Text, Unchecked};
use crate::handle::{call_back, lock, refuse_in_callback};

/// How much a line of the log matters.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum mw_level {
    /// Something cannot go on.
    Error,
    /// Something is amiss, such as a brain's fault.
    Warn,
    /// What a brain tells its author.
    Info,
    /// Details.
    Debug,
}

impl Mirror for mw_level {
    type Rust = Level;
    const NAME: &str = "mw_level";
    const ZERO: Self = Self::Error;
    const PAIRS: &[(Self, Level)] = &[
        (Self::Error, Level::ERROR),
        (Self::Warn, Level::WARN),
        (Self::Info, Level::INFO),
        (Self::Debug, Level::DEBUG),
    ];

    fn number(self) -> i32 {
        self as i32
    }
}

/// Takes one line of the log, which lasts until it returns. It runs on any thread, but on one at a time.
pub type mw_log_fn = Option<unsafe extern "C" fn(user: *mut c_void, level: mw_level, line: Text)>;

/// The game's pointer, which is only ever handed back to it.
#[derive(Clone, Copy)]
pub(crate) struct User(pub *mut c_void);

// SAFETY: it is never followed here, and the header says on which threads each callback gets it.
unsafe impl Send for User {}
// SAFETY: likewise.
unsafe impl Sync for User {}

static LISTENER: Mutex<(Level, mw_log_fn, User)> =
    Mutex::new((Level::ERROR, None, User(std::ptr::null_mut())));

struct Forwarder;

impl Subscriber for Forwarder {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.is_event() && metadata.target().starts_with("mobwright")
    }

    fn event(&self, event: &Event) {
        // Held during the call, so that a callback which has been replaced is no longer running.
        let listener = lock(&LISTENER);
        let ((least, callback, user), level) = (*listener, *event.metadata().level());
        let Some(callback) = callback.filter(|_| level <= least) else { return };
        let (mut message, mut details) = (String::new(), String::new());
        event.record(&mut |field: &Field, value: &dyn Debug| {
            _ = match field.name() {
                "message" => write!(message, "{value:?}"),
                name => write!(details, " {name}={value:?}"),
            };
        });
        let line = c_string(&(message + &details));
        // SAFETY: the game gave this function and its pointer for this purpose.
        call_back(|| unsafe { callback(user.0, mw_level::of(level), Text::of(&line)) });
    }

    fn new_span(&self, _: &span::Attributes) -> span::Id {
        span::Id::from_u64(1)
    }

    fn record(&self, _: &span::Id, _: &span::Record) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

/// Sends what brains log, and their faults, to `callback`: the lines of every host that matter at least as much
/// as `least`. NULL turns the log off, as it is at first.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_log(
    least: MaybeUninit<mw_level>,
    callback: mw_log_fn,
    user: *mut c_void,
) -> mw_result {
    static SUBSCRIBE: Once = Once::new();
    guard(|| {
        refuse_in_callback()?;
        *lock(&LISTENER) = (least.get()?, callback, User(user));
        // The library has its own copy of `tracing`, to which nothing else subscribes.
        SUBSCRIBE.call_once(|| _ = tracing::subscriber::set_global_default(Forwarder));
        Ok(())
    })
}
