//! Whether each mob thinks at all, and when that changes.

use crate::deciding::Group;
use crate::mob::View;
use crate::simulation::Simulation;
use crate::store::{Page, Row};
use crate::types::{EntityId, Fact, Standing};

impl Standing {
    /// A hold counts until the mob has had its next turn, since until then it has decided nothing.
    pub(super) fn at(group: &Group, page: &Page, row: Row, now: u64) -> Self {
        let mind = &page.minds[row];
        match mind.extras().fault_record.held_until {
            _ if group.is_quarantined() => Self::Quarantined,
            _ if !mind.ai => Self::NoAi,
            until if until >= now.max(1) => Self::Held(until),
            _ if page.goal(row).is_some() => Self::HasGoal,
            _ => Self::NoGoal,
        }
    }

    pub(super) fn is_stopped(self) -> bool {
        !matches!(self, Self::HasGoal | Self::NoGoal)
    }

    /// If it is stopped: a label for that, and the cause.
    pub(super) fn in_words(self) -> Option<(&'static str, String)> {
        Some(match self {
            Self::Quarantined => {
                ("quarantined", "Its brain failed too often and is quarantined. A swap ends that.".to_owned())
            }
            Self::NoAi => ("no AI", "Its AI is turned off.".to_owned()),
            Self::Held(until) => {
                ("held", format!("Its brain failed, so it is held back until tick {until}."))
            }
            Self::HasGoal | Self::NoGoal => return None,
        })
    }
}

pub(super) fn of(simulation: &Simulation, mob: &View) -> Standing {
    let place = simulation.minds.find(mob.me);
    place.map_or(Standing::NoGoal, |(group, page, row)| Standing::at(group, page, row, simulation.now()))
}

/// Each mob's at the last look, by slot.
#[derive(Default)]
pub(crate) struct Standings(Vec<Option<(EntityId, Standing)>>);

impl Standings {
    pub fn of(simulation: &Simulation) -> Self {
        let mut standings = Self::default();
        standings.update(simulation, drop);
        standings
    }

    pub fn update(&mut self, simulation: &Simulation, mut on_change: impl FnMut(Fact)) {
        self.0.resize(simulation.scene.entities.slots.len(), None);
        for (_, group) in simulation.minds.groups() {
            for page in group.pages.all() {
                for (row, mind) in page.minds.iter().enumerate() {
                    let (mob, to) = (mind.id, Standing::at(group, page, row, simulation.now()));
                    let last = self.0[mob.slot as usize].replace((mob, to)).filter(|(id, _)| *id == mob);
                    let from = last.map_or(Standing::NoGoal, |(_, standing)| standing);
                    // A first goal has an event of its own.
                    if from != to && (from, to) != (Standing::NoGoal, Standing::HasGoal) {
                        on_change(Fact::Standing { mob, from, to });
                    }
                }
            }
        }
    }
}
