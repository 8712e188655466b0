//! What has happened to one entity, whether it lives or is gone.

use glam::DVec3;
use serde::Serialize;

use super::timeline::{Present, Timeline, timeline};
use super::words::{blame, point, sentence};
use crate::simulation::Simulation;
use crate::types::{EntityId, Event, Fact, Journal, Line, Name, Standing};

const FACTS: usize = 400;
const LINES: usize = 200;

#[derive(Serialize)]
pub(super) struct Story {
    events: Vec<Told>,
    log: Vec<Line>,
    timeline: Timeline,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Told {
    Event {
        #[serde(flatten)]
        event: Event,
        text: String,
    },
    /// The game's command has no event of its own.
    Ai { tick: u64, event: &'static str, on: bool, text: &'static str },
}

impl Told {
    fn of(mob: EntityId, tick: u64, fact: &Fact) -> Option<Self> {
        let ai = |on, text| Some(Self::Ai { tick, event: "ai", on, text });
        match (fact, fact.event()) {
            (_, Some(kind)) => {
                Some(Self::Event { text: sentence(kind, mob), event: Event { tick, kind: kind.clone() } })
            }
            (Fact::Standing { to: Standing::NoAi, from, .. }, _) if *from != Standing::Quarantined => {
                ai(false, "Its AI was turned off.")
            }
            (Fact::Standing { from: Standing::NoAi, to, .. }, _) if *to != Standing::Quarantined => {
                ai(true, "Its AI was turned on.")
            }
            _ => None,
        }
    }
}

/// The journal's entries from before this tick have happened in a simulation. The present, which alone has a journal,
/// has also had the inputs before its next tick, and a past has not.
fn horizon(simulation: &Simulation) -> u64 {
    simulation.now() + u64::from(simulation.log.journal.is_some())
}

impl Story {
    /// Its timeline ends on the tick `end`.
    pub fn of(mob: EntityId, simulation: &Simulation, journal: &Journal, end: u64, present: Present) -> Self {
        let (since, facts) = journal.facts(mob, horizon(simulation), FACTS);
        Self {
            events: facts.iter().filter_map(|&(tick, fact)| Told::of(mob, tick, fact)).collect(),
            log: journal.lines(mob, horizon(simulation), LINES),
            timeline: timeline(mob, &facts, [since, end], present),
        }
    }

    /// Oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events
            .iter()
            .filter_map(|told| if let Told::Event { event, .. } = told { Some(event) } else { None })
    }
}

/// What is left to tell of an entity that is gone.
#[derive(Serialize)]
pub(crate) struct Obituary {
    name: Name,
    kind: String,
    tick: u64,
    /// The last tick to go to at which it lives, if the history has that.
    seek: Option<u64>,
    at: DVec3,
    killer: Option<Name>,
    pub text: String,
    #[serde(flatten)]
    story: Story,
}

/// `first` is the earliest tick that can be gone to.
pub(crate) fn obituary(
    simulation: &Simulation,
    journal: &Journal,
    name: &str,
    first: Option<u64>,
) -> Option<Obituary> {
    let is_alive = simulation.scene.entities.find(name).is_some();
    let (tick, fate) = journal.fate(name, horizon(simulation)).filter(|_| !is_alive)?;
    let end = match blame(fate.killer.as_ref(), fate.cause) {
        _ if !fate.has_died => "left the world".to_owned(),
        blame if blame.is_empty() => "died".to_owned(),
        blame => format!("was killed{blame}"),
    };
    // One that is killed between two ticks is already gone when the second is about to run.
    let last = if journal.fate(name, tick).is_some_and(|(at, _)| at == tick) {
        tick.saturating_sub(1)
    } else {
        tick
    };
    Some(Obituary {
        name: fate.mob.name.clone(),
        kind: fate.kind.clone(),
        tick,
        seek: first.and_then(|first| (first <= last).then_some(last)),
        at: fate.at,
        killer: fate.killer.as_ref().map(|killer| killer.name.clone()),
        text: format!("`{name}` {end} on tick {tick}, at {}.", point(fate.at)),
        story: Story::of(fate.mob.id, simulation, journal, tick, Present::default()),
    })
}
