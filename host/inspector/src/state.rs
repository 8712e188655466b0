//! What the page asks for many times a second.

use std::sync::Arc;

use mobwright::Host;
use mobwright::inspect::{self, Area, Past};
use serde::Serialize;

use crate::request::{ApiError, Outcome, Request, reply};
use crate::session::{SeekJob, Session};

#[derive(Serialize)]
struct State<W> {
    notice: Option<Arc<str>>,
    closable: bool,
    world: Option<W>,
}

#[derive(Serialize)]
struct World<C, M> {
    /// Changes when another host is served.
    number: u64,
    /// Changes when the blocks on show may have.
    ground: String,
    time_of_day: u32,
    clock: Clock,
    /// Why the world cannot be changed.
    read_only: Option<&'static str>,
    /// What is amiss with the past on show, or with the last rewind.
    warning: Option<String>,
    chosen: Option<String>,
    crowd: Option<C>,
    mob: Option<M>,
}

/// A tick here is the one that runs next.
#[derive(Serialize)]
struct Clock {
    tick: u64,
    bound_for: u64,
    earliest: Option<u64>,
    latest: u64,
    end: Option<u64>,
    no_rewind: Option<&'static str>,
    paused: bool,
    speed: f64,
    recalling: bool,
}

impl Session {
    pub fn state(&self, live: &Host, area: Option<Area>) -> Outcome {
        let (shown, earliest) = (self.shown(live), inspect::earliest(live));
        let departure = self.past.as_ref().and_then(Past::departure).map(|tick| {
            format!("Tick {tick} came out otherwise when played again, so this is not quite what happened.")
        });
        let world = World {
            number: self.worlds,
            ground: format!("{}.{}.{}", self.worlds, self.branches, shown.terrain().revision()),
            time_of_day: shown.time_of_day(),
            clock: Clock {
                tick: shown.now(),
                bound_for: self.bound_for(live),
                earliest: earliest.map(|first| live.now().min(first + 1)),
                latest: live.now(),
                end: self.end,
                no_rewind: earliest.is_none().then(|| self.why_no_history()),
                paused: self.is_paused,
                speed: self.speed,
                recalling: matches!(self.seek_job, Some(SeekJob::Recall(_))),
            },
            read_only: self.why_read_only(live),
            warning: departure.or_else(|| self.rewind_error.clone()),
            chosen: self.chosen.clone(),
            crowd: area.map(|area| inspect::crowd(shown, area)),
            mob: inspect::report(shown, live),
        };
        reply(State { notice: self.notice.clone(), closable: self.config.closable, world: Some(world) })
    }

    pub fn handle_with_no_world(&self, request: &Request) -> Outcome {
        match request {
            Request::State { .. } => {
                reply(State::<()> { notice: self.notice.clone(), closable: false, world: None })
            }
            _ => Err(ApiError::conflict("there is no world yet")),
        }
    }
}
