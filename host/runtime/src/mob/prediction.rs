//! Guesses where a target went after it was last seen.

use glam::DVec3;

use super::view::View;
use crate::manifest::slot;

const MAX_AGE: u64 = 60;
const MIN_SPEED: f64 = 0.02;
const MIN_LEAD: f64 = 2.0;
const MAX_LEAD: f64 = 8.0;

/// None without a sighting. The sighting itself, where there is no better guess.
pub(crate) fn predict(mob: &View) -> Option<DVec3> {
    let board = mob.blackboard();
    let seen = board.position(slot::LAST_SEEN_POS)?;
    let guess = || {
        let ahead = seen + lead(board.position(slot::LAST_SEEN_VELOCITY)?, board.sighting_age()?)?;
        Some(ahead.with_y(mob.scene.terrain.resting_spot(&mob.mover(), ahead, 1)?.y))
    };
    Some(guess().unwrap_or(seen))
}

fn lead(velocity: DVec3, age: u64) -> Option<DVec3> {
    let (heading, speed) = velocity.with_y(0.0).normalize_and_length();
    (age <= MAX_AGE && speed >= MIN_SPEED).then(|| heading * (speed * age as f64).clamp(MIN_LEAD, MAX_LEAD))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leads_by_speed_times_age_within_bounds_and_only_horizontally() {
        let velocity = DVec3::new(0.25, -3.0, 0.0);
        let leads = [1, 20, 60].map(|age| lead(velocity, age));
        assert_eq!(leads, [2.0, 5.0, 8.0].map(|blocks| Some(DVec3::X * blocks)));
    }

    #[test]
    fn gives_up_on_an_old_or_a_slow_sighting() {
        assert_eq!(lead(DVec3::X, 61), None);
        assert_eq!(lead(DVec3::new(0.019, 1.0, 0.0), 10), None);
    }
}
