//! What the page asks for many times a second.

use std::sync::Arc;

use mobwright::Host;
use mobwright::inspect::{self, Area, Past};
use serde::Serialize;

use crate::request::{ApiError, Outcome, Request, reply};
use crate::session::Session;

#[derive(Serialize)]
struct State<W> {
    run: Arc<str>,
    notice: Option<Arc<str>>,
    closable: bool,
    world: Option<W>,
}

#[derive(Serialize)]
struct World<C, M, G, T> {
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
    /// In place of `mob`, if the chosen one has died or left.
    gone: Option<G>,
    trouble: Option<T>,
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
        let (shown, earliest) = (self.shown(live), inspect::first_shown(live));
        let departure = self.past.as_ref().and_then(Past::departure).map(|tick| {
            format!("Tick {tick} came out otherwise when played again, so this is not quite what happened.")
        });
        let world = World {
            number: self.worlds,
            ground: format!("{}.{}.{}.{}", self.run, self.worlds, self.branches, shown.terrain().revision()),
            time_of_day: shown.time_of_day(),
            clock: Clock {
                tick: shown.now(),
                bound_for: self.bound_for(live),
                earliest,
                latest: live.now(),
                end: self.end,
                no_rewind: earliest.is_none().then(|| self.why_no_history()),
                paused: self.is_paused,
                speed: self.speed,
                recalling: self.is_recalling(live),
            },
            read_only: self.why_read_only(live),
            warning: departure.or_else(|| self.rewind_error.clone()),
            chosen: self.chosen.clone(),
            crowd: area.map(|area| inspect::crowd(shown, live, area)),
            mob: inspect::report(shown, live),
            gone: self.chosen.as_ref().and_then(|name| inspect::gone(shown, live, name)),
            trouble: inspect::trouble(live),
        };
        reply(State {
            run: self.run.clone(),
            notice: self.notice.clone(),
            closable: self.config.closable,
            world: Some(world),
        })
    }

    pub fn handle_with_no_world(&self, request: &Request) -> Outcome {
        match request {
            Request::State { .. } => reply(State::<()> {
                run: self.run.clone(),
                notice: self.notice.clone(),
                closable: false,
                world: None,
            }),
            _ => Err(ApiError::conflict("there is no world yet")),
        }
    }
}
