//! A few copies of a crowded world, close together, so that going back a little plays only a few ticks.
//!
//! A copy is about ten times as quick to take and to restore as a save, and takes more memory.

use std::collections::VecDeque;

use crate::brain::Brain;
use crate::simulation::Simulation;
use crate::stored::Save;

/// With fewer, playing from the last save is quick enough.
const FEWEST_MOBS: usize = 1000;
const TICKS_BETWEEN: u64 = 16;
/// About what a copy of a mob takes, with its route and its blackboard.
const BYTES_A_MOB: usize = 1200;
const MOST_KEPT: usize = 16;

pub(super) struct Bookmark {
    pub save: Save,
    pub brains: Vec<Brain>,
    bytes: usize,
}

/// In the order in which they were taken.
#[derive(Default)]
pub(super) struct Bookmarks(VecDeque<Bookmark>);

impl Bookmarks {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|bookmark| bookmark.bytes).sum()
    }

    /// Takes one if it is due and fits. The simulation has had no input since its last tick.
    pub fn offer(&mut self, simulation: &Simulation, max_bytes: usize) {
        let (now, of_mobs) = (simulation.now(), simulation.scene.entities.len() * BYTES_A_MOB);
        let bytes = of_mobs + simulation.scene.terrain.weight();
        // A large terrain is copied less often, so that copying stays a small part of the ticks' own time.
        let is_due = || now.is_multiple_of(TICKS_BETWEEN * bytes.div_ceil(3 * of_mobs) as u64);
        let is_kept = self.0.iter().any(|bookmark| bookmark.save.tick() == now);
        if simulation.minds.count() < FEWEST_MOBS || !is_due() || is_kept || bytes > max_bytes {
            return;
        }
        while self.0.len() >= MOST_KEPT || self.bytes() + bytes > max_bytes {
            self.0.pop_front();
        }
        self.0.push_back(Bookmark { save: Save::of(simulation), brains: simulation.brains(), bytes });
    }

    /// The last at or before a tick.
    pub fn last_before(&self, tick: u64) -> Option<&Bookmark> {
        self.0.iter().filter(|it| it.save.tick() <= tick).max_by_key(|it| it.save.tick())
    }

    pub fn forget_after(&mut self, tick: u64) {
        self.0.retain(|bookmark| bookmark.save.tick() <= tick);
    }
}
