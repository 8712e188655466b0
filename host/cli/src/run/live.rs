//! Plays at the speed of a game, with the inspector's page attached.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use mobwright::{Brain, Event, Host};
pub(crate) use mobwright_inspector::DEFAULT_PORT;
use mobwright_inspector::{Access, Inspector, InspectorConfig, OpenError};

use super::{LoadedBrains, Run};
use crate::Brains;

const FRAME: Duration = Duration::from_millis(50);

pub(crate) struct Live {
    pub inspector: Inspector,
    next_frame: Instant,
    is_endless: bool,
    /// The latest build of each brain that was reloaded, which going back in time must not undo.
    reloaded: BTreeMap<String, Brain>,
    branches: u64,
}

impl Live {
    /// Opens a page that can change anything, and swap in any of these brains.
    pub fn open(brains: &Brains, port: u16) -> Result<Self> {
        let mut options = Self::options(brains);
        options.port = port;
        Self::with(options)
    }

    pub fn options(brains: &Brains) -> InspectorConfig {
        let mut options = InspectorConfig::default();
        options.access = Access::Past;
        options.powers = mobwright::Power::ALL.to_vec();
        options.built_in = brains.stock().collect();
        (options.engine, options.brains) = (Some(brains.engine().clone()), Some(brains.dir().to_owned()));
        options
    }

    pub fn with(options: InspectorConfig) -> Result<Self> {
        let inspector = Inspector::open(options).map_err(|cause| match cause {
            OpenError::PortTaken(_) => {
                anyhow!("{cause}; give another with --port, or --port 0 for any free one")
            }
            cause => cause.into(),
        })?;
        Ok(Self {
            inspector,
            next_frame: Instant::now(),
            is_endless: false,
            reloaded: BTreeMap::new(),
            branches: 0,
        })
    }

    pub fn url(&self) -> &str {
        self.inspector.url()
    }

    /// Goes on past the end of a scenario.
    pub fn endless(&mut self) {
        self.is_endless = true;
    }

    pub fn set_notice(&mut self, text: Option<&str>) {
        self.inspector.set_notice(text);
    }

    /// Serves the page until the next frame, and returns how many ticks are due then.
    pub fn pace(&mut self, mut host: Option<&mut Host>) -> u32 {
        self.inspector.wait(host.as_deref_mut(), self.next_frame);
        // A late frame is not made up for.
        self.next_frame = (self.next_frame + FRAME).max(Instant::now());
        host.map_or(0, |host| self.inspector.serve(host))
    }

    /// As [`Self::pace`], for a scenario. Its first tick is always due, so that the page has someone to show.
    pub fn due(&mut self, run: &mut Run) -> u32 {
        let is_new = !std::mem::replace(&mut run.is_inspected, true);
        if is_new {
            self.inspector.set_end((!self.is_endless).then_some(run.end));
            for (origin, brain) in run.loaded_brains.usable() {
                match origin.file() {
                    Some(file) => self.inspector.offer_file(file, brain),
                    None => self.inspector.offer(brain),
                }
            }
            self.reloaded.clear();
        }
        let due = self.pace(Some(&mut run.host));
        run.has_other_brains |= self.inspector.has_swapped();
        self.keep_builds(run);
        due.max(u32::from(is_new && !run.is_finished()))
    }

    /// Plays one frame, and returns its events. With no run, the page shows only the notice.
    pub fn frame(&mut self, run: Option<&mut Run>) -> Result<Vec<Event>> {
        let Some(run) = run else {
            self.pace(None);
            return Ok(Vec::new());
        };
        let due = self.due(run);
        let mut events: Vec<Event> = run.host.drain_events().collect();
        for _ in 0..due {
            events.extend(run.advance()?);
        }
        Ok(events)
    }

    /// Swaps in a new build of a brain, from the tick on show.
    pub fn reload(&mut self, run: &mut Run, brain: &Brain) -> Result<usize> {
        self.inspector.branch(&mut run.host);
        let earlier = self.reloaded.remove(brain.name());
        self.keep_builds(run);
        let outcome = run.reload(brain);
        let latest = if outcome.is_ok() { Some(brain.clone()) } else { earlier };
        self.reloaded.extend(latest.map(|brain| (brain.name().to_owned(), brain)));
        outcome
    }

    /// Gives the mobs the values of a later loading. Returns each brain that has new ones, with how many mobs took them.
    pub fn retune(&mut self, run: &mut Run, later: LoadedBrains) -> Result<Vec<(Brain, usize)>> {
        let changed = run.loaded_brains.retune(later).into_iter();
        changed.map(|brain| self.reload(run, &brain).map(|mobs| (brain, mobs))).collect()
    }

    fn keep_builds(&mut self, run: &mut Run) {
        if std::mem::replace(&mut self.branches, self.inspector.branches()) != self.branches {
            // The host tells of a refusal in an event.
            self.reloaded.values().for_each(|brain| drop(run.reload(brain)));
        }
    }
}
