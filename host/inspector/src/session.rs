//! The page's controls, on the game's thread: what is chosen, how fast time goes, and which tick is on show.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Instant;

use mobwright::Host;
use mobwright::inspect::{self, Past};

use crate::request::{ApiError, Outcome, Request, done, reply};
use crate::tickets::Tickets;
use crate::{Access, InspectorConfig, blocks, ground};

const SPEEDS: RangeInclusive<f64> = 0.05..=16.0;
/// The most ticks that one frame is asked to run. Further steps wait for the next.
const MAX_BURST: u32 = 16;
/// A rewind leaves bookmarks in so many ticks before its end, since the next is likely to go a little further.
const BOOKMARKED_TICKS: u64 = 50;

/// A past that is being played up to a tick, a slice at a time.
pub(crate) enum SeekJob {
    /// To be shown.
    Rewind(Past, u64),
    /// To learn what the chosen mob thought before it was chosen.
    Recall(Past),
}

/// What is played again next, if the notes on the chosen mob have a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Recall {
    /// The few ticks that most answers come from.
    KeyTicks,
    Everything,
    /// It has failed.
    Nothing,
}

pub(crate) struct Session {
    pub run: Arc<str>,
    pub config: InspectorConfig,
    pub is_paused: bool,
    pub speed: f64,
    /// The part of a tick that is owed at a low speed.
    credit: f64,
    steps: u32,
    pub end: Option<u64>,
    pub chosen: Option<String>,
    /// On show in place of the present, which waits meanwhile.
    pub past: Option<Past>,
    pub seek_job: Option<SeekJob>,
    recall: Recall,
    /// Why the last rewind failed.
    pub rewind_error: Option<String>,
    pub notice: Option<Arc<str>>,
    /// How many hosts it has served.
    pub worlds: u64,
    pub branches: u64,
    pub edits: u64,
    pub has_swapped: bool,
    pub tickets: Tickets,
    pub is_dismissed: bool,
}

impl Session {
    pub fn new(config: &InspectorConfig, run: Arc<str>) -> Self {
        Self {
            run,
            config: config.clone(),
            is_paused: false,
            speed: 1.0,
            credit: 0.0,
            steps: 0,
            end: None,
            chosen: None,
            past: None,
            seek_job: None,
            recall: Recall::KeyTicks,
            rewind_error: None,
            notice: None,
            worlds: 0,
            branches: 0,
            edits: 0,
            has_swapped: false,
            tickets: Tickets::default(),
            is_dismissed: false,
        }
    }

    pub fn shown<'a>(&'a self, live: &'a Host) -> &'a Host {
        self.past.as_ref().map_or(live, Past::host)
    }

    /// Takes up a new host, and keeps the watch on whoever has the chosen name.
    pub fn attach(&mut self, live: &mut Host) {
        if self.worlds == 0 || !inspect::is_observed(live) {
            inspect::observe(live, self.config.history_bytes);
            (self.past, self.seek_job, self.rewind_error, self.recall) = (None, None, None, Recall::KeyTicks);
            self.has_swapped = false;
            self.worlds += 1;
        }
        for host in self.past.iter_mut().map(Past::host_mut).chain([live]) {
            inspect::watch(host, self.chosen.as_ref().and_then(|name| host.find(name)));
        }
    }

    pub fn choose(&mut self, name: Option<String>) {
        self.seek_job.take_if(|seek_job| matches!(seek_job, SeekJob::Recall(_)));
        (self.chosen, self.recall) = (name, Recall::KeyTicks);
    }

    pub fn handle(&mut self, request: Request, live: &mut Host) -> Outcome {
        self.attach(live);
        match request {
            Request::State { area } => return self.state(live, area),
            Request::Ground(region) => return reply(ground::top_view(self.shown(live).terrain(), region)?),
            Request::Blocks(volume) => return reply(blocks::blocks_in(self.shown(live).terrain(), volume)?),
            Request::Search { text } => return self.search(live, &text),
            Request::CancelSwap { ticket } => return self.cancel_swap(&ticket),
            Request::Census {} => return reply(inspect::census(self.shown(live))),
            Request::Choose { name, slot } => self.choose(self.identify(live, name, slot)?),
            Request::ChooseNext { back, text } => self.choose_next(live, &text.unwrap_or_default(), back)?,
            Request::Visit { name, tick } => self.visit(live, name, tick)?,
            Request::Pause {} => self.is_paused = true,
            Request::Play {} => (self.is_paused, self.steps) = (false, 0),
            Request::Speed { times } if SPEEDS.contains(&times) => self.speed = times,
            Request::Speed { .. } => {
                return Err(ApiError::malformed(format!(
                    "a speed is from {} to {}",
                    SPEEDS.start(),
                    SPEEDS.end()
                )));
            }
            Request::Step { ticks } if ticks >= 0 => {
                (self.is_paused, self.steps) = (true, self.steps.saturating_add(ticks.unsigned_abs().into()));
            }
            Request::Step { ticks } => {
                let first = inspect::first_shown(live).unwrap_or(0);
                self.go_to(live, self.bound_for(live).saturating_add_signed(ticks.into()).max(first))?;
            }
            Request::Seek { tick } => self.go_to(live, tick)?,
            Request::Present {} => {
                let was_paused = self.is_paused;
                self.go_to(live, live.now())?;
                self.is_paused = was_paused;
            }
            Request::Close {} if self.config.closable => self.is_dismissed = true,
            Request::Close {} => return Err(ApiError::conflict("only the game can close this inspector")),
            change => return self.edit(&change, live),
        }
        done("")
    }

    /// The tick that is on show, or soon will be.
    pub fn bound_for(&self, live: &Host) -> u64 {
        if let Some(SeekJob::Rewind(_, tick)) = self.seek_job { tick } else { self.shown(live).now() }
    }

    pub fn go_to(&mut self, live: &Host, tick: u64) -> Result<(), ApiError> {
        if tick == live.now() {
            (self.past, self.seek_job) = (None, None);
        } else if tick == self.shown(live).now() {
            self.seek_job = None;
        } else {
            let first = inspect::earliest(live).ok_or_else(|| ApiError::conflict(self.why_no_history()))? + 1;
            if !(first..live.now()).contains(&tick) {
                let kept = format!("ticks {} to {}", first.min(live.now()), live.now());
                return Err(ApiError::conflict(format!(
                    "tick {tick} is not in the history, which has {kept}"
                )));
            }
            let past = Past::before(live, tick - 1).map_err(ApiError::conflict)?;
            self.seek_job = Some(SeekJob::Rewind(self.watching(live, past), tick));
        }
        (self.is_paused, self.steps, self.recall, self.rewind_error) = (true, 0, Recall::KeyTicks, None);
        Ok(())
    }

    fn watching(&self, live: &Host, mut past: Past) -> Past {
        let chosen = self.chosen.as_ref().and_then(|name| inspect::named(self.shown(live), live, name));
        inspect::watch(past.host_mut(), chosen);
        past
    }

    /// The tick from which the chosen mob is yet to be recalled.
    fn gap(&self, live: &Host) -> Option<u64> {
        inspect::gap(self.shown(live), live).filter(|_| self.is_paused && self.recall != Recall::Nothing)
    }

    pub fn is_recalling(&self, live: &Host) -> bool {
        self.seek_job
            .as_ref()
            .map_or_else(|| self.gap(live).is_some(), |job| matches!(job, SeekJob::Recall(_)))
    }

    fn start_recall(&mut self, live: &Host) {
        let Some(first) = self.gap(live) else { return };
        let key_ticks =
            inspect::key_ticks(self.shown(live), live).filter(|_| self.recall == Recall::KeyTicks);
        let past = key_ticks.map_or_else(|| Past::before(live, first), |ticks| Past::through(live, ticks));
        self.seek_job = past.ok().map(|past| SeekJob::Recall(self.watching(live, past)));
        self.recall = if self.seek_job.is_some() { Recall::Everything } else { Recall::Nothing };
    }

    pub fn why_no_history(&self) -> &'static str {
        match self.config.history_bytes {
            0 => "this game keeps no history, so there is no rewinding",
            _ => "this world is too large for the memory that the history may use, so there is no rewinding",
        }
    }

    /// Works on the seek job until a moment, and says whether there is more to do.
    pub fn seek(&mut self, live: &mut Host, until: Instant) -> bool {
        if !self.is_paused {
            self.seek_job.take_if(|seek_job| matches!(seek_job, SeekJob::Recall(_)));
        } else if self.seek_job.is_none() {
            self.start_recall(live);
        }
        let (goal, is_rewind) = (self.bound_for(live), matches!(self.seek_job, Some(SeekJob::Rewind(..))));
        let Some(SeekJob::Rewind(past, _) | SeekJob::Recall(past)) = &mut self.seek_job else { return false };
        while past.host().now() < goal {
            if let Err(cause) = past.advance(live) {
                (self.seek_job, self.recall, self.rewind_error) =
                    (None, Recall::Nothing, Some(cause.to_string()));
                return false;
            }
            if is_rewind && goal - past.host().now() < BOOKMARKED_TICKS {
                past.offer_bookmark(live);
            }
            if Instant::now() >= until {
                return true;
            }
        }
        match self.seek_job.take() {
            Some(SeekJob::Rewind(past, _)) => self.past = Some(past),
            Some(SeekJob::Recall(past)) if past.departure().is_none() => {
                inspect::recall(self.past.as_mut().map_or(live, Past::host_mut), past);
            }
            _ => self.recall = Recall::Nothing,
        }
        true
    }

    /// Ticks that fall in the past are played here, and the game is told of none.
    pub fn ticks_due(&mut self, live: &mut Host) -> u32 {
        if matches!(self.seek_job, Some(SeekJob::Rewind(..))) {
            return 0;
        }
        let due = if self.is_paused {
            let burst = self.steps.min(MAX_BURST);
            self.steps -= burst;
            burst
        } else {
            let owed = self.credit + self.speed;
            self.credit = owed.fract();
            owed as u32
        };
        if let Some(mut past) = self.past.take() {
            let goal = live.now().min(past.host().now() + u64::from(due));
            match (past.host().now()..goal).try_for_each(|_| past.advance(live)) {
                Ok(()) if goal < live.now() => self.past = Some(past),
                Ok(()) if past.departure().is_none() => inspect::recall(live, past),
                outcome => self.rewind_error = outcome.err().map(|cause| cause.to_string()),
            }
            return 0;
        }
        let room = self.end.map_or(u64::MAX, |end| end.saturating_sub(live.now()));
        if u64::from(due) >= room {
            (self.is_paused, self.steps) = (true, 0);
        }
        room.min(due.into()) as u32
    }

    /// Why the world on show cannot be changed.
    pub fn why_read_only(&self, live: &Host) -> Option<&'static str> {
        match self.config.access {
            Access::Look => Some("this world can be looked at, but not changed"),
            _ if matches!(self.seek_job, Some(SeekJob::Rewind(..))) => Some("it is still rewinding"),
            _ if self.past.is_none() => None,
            Access::Past if !inspect::is_recording(live) => None,
            _ => Some("the past of this world cannot be changed; go to the present first"),
        }
    }

    pub fn branch(&mut self, live: &mut Host) {
        if let Some(past) = self.past.take() {
            inspect::branch(live, past);
            (self.seek_job, self.branches) = (None, self.branches + 1);
        }
    }
}
