//! A web page that shows what a [`Host`]'s mobs think and why, and lets its reader pause, step, rewind and meddle.
//!
//! ```no_run
//! # fn frames() -> std::ops::Range<u32> { 0..0 }
//! # fn play(mut host: mobwright::Host) -> Result<(), mobwright_inspector::OpenError> {
//! use mobwright_inspector::{Inspector, InspectorConfig};
//!
//! let mut inspector = Inspector::open(InspectorConfig::default())?;
//! println!("{}", inspector.url());
//! for _ in frames() {
//!     // Once in a frame, in place of one `host.tick()`.
//!     for _ in 0..inspector.serve(&mut host) {
//!         host.tick();
//!     }
//! }
//! # Ok(()) }
//! ```
//!
//! It listens on loopback only, and no other web page can read or drive it. Watching does not change the run.

#![warn(missing_docs)]

mod blocks;
mod catalog;
mod choosing;
mod config;
mod edits;
mod ground;
mod guard;
mod page;
mod request;
mod server;
mod session;
mod state;
mod tickets;

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use mobwright::{Brain, Host, inspect};

use self::catalog::{BrainSource, Terms};
pub use self::config::{Access, DEFAULT_PORT, InspectorConfig};
use self::request::Envelope;
pub use self::server::OpenError;
use self::server::Server;
use self::session::Session;

/// About the most that one call of [`Inspector::serve`] spends on requests, and again on playing the past.
const SLICE: Duration = Duration::from_millis(10);

/// The page's server, and the state of its controls. Dropping it frees the port.
pub struct Inspector {
    /// Dropped before the server, so that requests in flight are turned away at once.
    requests: Receiver<Envelope>,
    server: Server,
    session: Session,
}

impl Inspector {
    /// Starts to listen on 127.0.0.1, on a thread of its own.
    ///
    /// # Errors
    /// If the port is taken, or the system refuses.
    pub fn open(config: InspectorConfig) -> Result<Self, OpenError> {
        let (server, requests) = Server::start(&config)?;
        Ok(Self { requests, session: Session::new(&config, server.run.clone()), server })
    }

    /// The page's address.
    pub fn url(&self) -> &str {
        &self.server.url
    }

    /// Answers the requests that are waiting, and returns how many ticks to run now: one as a rule, none while
    /// paused, and more or fewer at another speed. Call it once in each of the game's ticks, also while paused.
    ///
    /// It never waits for the browser. Given a host that it has not seen, it starts afresh with that.
    #[must_use = "run this many ticks"]
    pub fn serve(&mut self, host: &mut Host) -> u32 {
        self.session.attach(host);
        let start = Instant::now();
        while start.elapsed() < SLICE
            && let Ok(envelope) = self.requests.try_recv()
        {
            envelope.answer(|request| self.session.handle(request, host));
        }
        self.session.seek(host, Instant::now() + SLICE);
        self.session.ticks_due(host)
    }

    /// Answers requests as they come, until a moment. A game that sleeps between ticks can call this instead,
    /// for a quicker page. With no host, the page shows only the notice.
    pub fn wait(&mut self, mut host: Option<&mut Host>, until: Instant) {
        while let Some(left) = until.checked_duration_since(Instant::now()) {
            let is_busy = host.as_deref_mut().is_some_and(|host| {
                self.session.attach(host);
                self.session.seek(host, Instant::now() + SLICE.min(left))
            });
            if let Ok(envelope) = self.requests.recv_timeout(if is_busy { Duration::ZERO } else { left }) {
                envelope.answer(|request| match &mut host {
                    Some(host) => self.session.handle(request, host),
                    None => self.session.handle_with_no_world(&request),
                });
            }
        }
    }

    /// Pauses or plays, as the page's button does.
    pub fn set_paused(&mut self, paused: bool) {
        self.session.is_paused = paused;
    }

    /// Whether the game or the page has paused the world.
    pub fn is_paused(&self) -> bool {
        self.session.is_paused
    }

    /// Shows the entity of this name, as a click on it does.
    pub fn choose(&mut self, name: &str) {
        self.session.choose(Some(name.to_owned()));
    }

    /// Names the tick before which play stops, or with none lets it go on.
    #[doc(hidden)]
    pub fn set_end(&mut self, tick: Option<u64>) {
        self.session.end = tick;
    }

    /// Shows plain text above the world, such as a compiler's error, or with none clears it.
    pub fn set_notice(&mut self, text: Option<&str>) {
        self.session.notice = text.map(Into::into);
    }

    /// Lets the page swap this brain in. It takes the place of any other of its name.
    pub fn offer(&mut self, brain: &Brain) {
        self.server.catalog.offer(brain.name(), BrainSource::Ready(brain.clone()));
    }

    /// As [`Self::offer`], for a component that is read afresh whenever it is picked, and gets the limits and powers
    /// of `like`. It needs [`InspectorConfig::engine`].
    #[doc(hidden)]
    pub fn offer_file(&mut self, file: &Path, like: &Brain) {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        self.server.catalog.offer(&name, BrainSource::File(file.to_owned(), Box::new(Terms::of(like))));
    }

    /// If the page shows the past and [`Access::Past`] allows, puts the host back to that tick.
    #[doc(hidden)]
    pub fn branch(&mut self, host: &mut Host) {
        self.session.attach(host);
        if self.session.why_read_only(host).is_none() {
            self.session.branch(host);
        }
    }

    /// How often the host has been put back to an earlier tick.
    #[doc(hidden)]
    pub fn branches(&self) -> u64 {
        self.session.branches
    }

    /// How often the page has changed the world, or put it back.
    #[doc(hidden)]
    pub fn edits(&self) -> u64 {
        self.session.edits
    }

    /// Whether the page has changed any mob's brain or add-ons.
    #[doc(hidden)]
    pub fn has_swapped(&self) -> bool {
        self.session.has_swapped
    }

    /// Whether the page's Close button, which [`InspectorConfig::closable`] adds, has been pressed.
    #[doc(hidden)]
    pub fn is_dismissed(&self) -> bool {
        self.session.is_dismissed
    }

    /// Stops listening, and has the host drop its history and keep no more.
    pub fn close(self, host: &mut Host) {
        inspect::stop_observing(host);
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/inspector.md")]
struct Manual;
