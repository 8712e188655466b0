//! Runs a host by a game's own clock.

use std::time::Duration;

use super::Host;
use crate::embedding::{blend, foresee, keep_bodies};
use crate::stored::Input;

const TICK: Duration = Duration::from_millis(50);
/// The most time that one step makes up. Otherwise a slow step would make the next one slower still.
const LONGEST_STEP: Duration = Duration::from_millis(500);
/// A step of up to this many ticks is usual, whatever the last one was.
const USUAL_TICKS: u32 = 3;

#[derive(Default)]
pub(super) struct Pace {
    /// Time that has passed, and is too short for a tick.
    left_over: Duration,
    last_ticks: u32,
}

impl Pace {
    /// The ticks that are due, and how many the game's next step is likely to last. One stall is not expected again.
    fn take(&mut self, elapsed: Duration) -> (u32, u32) {
        let owed = self.left_over + elapsed.min(LONGEST_STEP);
        let ticks = (owed.as_nanos() / TICK.as_nanos()) as u32;
        self.left_over = owed - TICK * ticks;
        (ticks, ticks.min(USUAL_TICKS.max(std::mem::replace(&mut self.last_ticks, ticks) + 1)))
    }
}

/// A game's own clock.
impl Host {
    /// Runs the ticks that are due after so much time, at 20 a second, and returns how many. It is for a game whose
    /// steps are not ticks. What is left over counts towards the next step, and time beyond half a second is dropped.
    ///
    /// The game reports its bodies once before it. After it, there is one [move](Self::move_intents) for each mob, to
    /// be kept up until the next step, and the [acts](Self::act_intents), events and [verbs](Self::serve) are those of
    /// all the ticks. If none was due, the moves stand and there are no acts.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let (ticks, foreseen) = self.pace.take(elapsed);
        let (mut moves, mut real_bodies) = (Vec::new(), Vec::new());
        self.simulation.intents.acts.clear();
        for left in (0..ticks).rev() {
            self.tick();
            let (scene, own_moves) = (&self.simulation.scene, &self.simulation.intents.moves);
            if left < foreseen && foreseen > 1 {
                moves.extend_from_slice(own_moves);
            }
            // The guesses go in as reports, so that a recording holds them.
            if (1..foreseen).contains(&left) && !own_moves.is_empty() {
                keep_bodies(scene, own_moves, &mut real_bodies);
                _ = self.report_bodies(&foresee(scene, own_moves));
            }
            if left > 0 {
                self.simulation.is_same_step = true;
                self.record(|_| Input::SameStep);
            }
        }
        if !real_bodies.is_empty() {
            // The guesses are undone, so that the next report is measured from the last real one.
            _ = self.report_living_bodies(&real_bodies);
        }
        let (scene, intents) = (&self.simulation.scene, &mut self.simulation.intents);
        if foreseen > 1 {
            intents.moves = blend(moves, foreseen);
            intents.merge_acts();
        }
        intents.moves.retain(|it| scene.entities.get(it.who).is_some());
        ticks
    }
}
