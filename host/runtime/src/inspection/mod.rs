//! What the inspector shows and keeps. Nothing here changes a run.

mod bookmarks;
mod crowd;
mod history;
mod outline;
mod powers;
mod report;
mod search;
mod social;
mod standing;
mod story;
mod thoughts;
mod timeline;
mod trouble;
mod why;
mod words;

pub use self::crowd::Area;
pub(crate) use self::crowd::{census_of, crowd_in};
pub use self::history::HistoryError;
pub(crate) use self::history::{History, unplayable};
pub(crate) use self::report::report_on;
pub(crate) use self::search::{next_match, search_in};
pub(crate) use self::standing::Standings;
pub(crate) use self::story::obituary;
pub(crate) use self::thoughts::Thoughts;
pub(crate) use self::trouble::Troubles;
use crate::simulation::Simulation;

/// What a host keeps while it is inspected. A copy of its past keeps only the thoughts.
#[derive(Default)]
pub(crate) struct Observer {
    pub thoughts: Option<Thoughts>,
    pub history: Option<History>,
    pub standings: Standings,
    pub troubles: Troubles,
}

impl Observer {
    pub fn add_tick(&mut self, simulation: &mut Simulation) {
        let (notes, tick) = (std::mem::take(&mut simulation.notes), simulation.now() - 1);
        let watched = simulation.scene.watched.and_then(|id| simulation.entity(id)?.mind());
        if let Some((thoughts, (brain, mob))) = self.thoughts.as_mut().zip(watched) {
            notes.into_iter().for_each(|note| thoughts.add(brain, tick, note));
            if standing::of(simulation, &mob).is_stopped() {
                thoughts.forget_decisions();
            }
        }
        if let Some(mut journal) = simulation.log.journal.take() {
            self.standings.update(simulation, |change| journal.add(tick, change));
            self.troubles.add_tick(simulation, tick, journal.take_new());
            simulation.log.journal = Some(journal);
        }
        self.history.iter_mut().for_each(|history| history.add_tick(simulation));
    }
}
