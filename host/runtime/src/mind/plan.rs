//! A committed plan, and what the host remembers in order to judge the next.

use glam::DVec3;
use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;

use crate::text::Name;
use crate::{EntityId, Reason, Urgency};

/// A plan as the planner offers it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub goal: u16,
    pub score: f64,
    pub urgency: Urgency,
    pub min_commit: u32,
    pub max_commit: u32,
    pub interruptible: bool,
    pub target: Option<EntityId>,
    pub destination: Option<DVec3>,
    pub reason: &'a str,
}

impl Candidate<'_> {
    pub fn because(self, reason: &str) -> Candidate<'_> {
        let Self { goal, score, urgency, min_commit, max_commit, interruptible, target, destination, .. } =
            self;
        Candidate { goal, score, urgency, min_commit, max_commit, interruptible, target, destination, reason }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub goal: u16,
    /// After penalties.
    pub score: f64,
    pub started: u64,
    pub urgency: Urgency,
    pub min_commit: u32,
    pub max_commit: u32,
    pub interruptible: bool,
    pub target: Option<EntityId>,
    pub destination: Option<Box<DVec3>>,
    pub reason: Name,
    pub snapshot: Snapshot,
}

/// The world in coarse buckets, so that only a real change reopens a plan.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    target: Option<EntityId>,
    /// 0 close, 1 medium, 2 far.
    distance: u8,
    /// 0 critical, 1 wounded, 2 healthy.
    health: u8,
    dark: bool,
}

impl Snapshot {
    /// `target` comes with its distance.
    pub fn new(target: Option<(EntityId, f64)>, health_fraction: f64, light: u8) -> Self {
        let bucket =
            |value: f64, bounds: [f64; 2]| bounds.iter().filter(|&&bound| value > bound).count() as u8;
        Self {
            target: target.map(|(id, _)| id),
            distance: target.map_or(0, |(_, distance)| bucket(distance, [6.0, 16.0])),
            health: bucket(health_fraction, [0.3, 0.6]),
            dark: light <= 4,
        }
    }

    pub fn is_invalidated_by(self, now: Self) -> bool {
        self.target != now.target
            || now.health < self.health
            || now.dark != self.dark
            || now.distance.abs_diff(self.distance) >= 2
    }
}

/// The latest trouble under the present plan.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Feedback {
    pub reason: Reason,
    pub tick: u64,
    pub position: DVec3,
    pub goal: Option<u16>,
    /// The reason and tick of the last action that failed outright, rather than being blocked.
    pub last_failure: Option<(Reason, u64)>,
}

/// Recorded failures: a goal's name, the tick, and the ticks over which it fades.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Penalties(ThinVec<(Name, u64, u32)>);

impl Penalties {
    pub fn record(&mut self, goal: &Name, tick: u64, fade: u32) {
        self.0.retain(|(name, at, fade)| name != goal && tick.saturating_sub(*at) < u64::from(*fade));
        self.0.push((goal.clone(), tick, fade));
    }

    /// 1 at the failure, falling in a straight line to 0.
    pub fn strength(&self, goal: &str, tick: u64) -> f64 {
        let found = self.0.iter().find(|(name, ..)| **name == *goal);
        found.map_or(0.0, |&(_, at, fade)| (1.0 - tick.saturating_sub(at) as f64 / f64::from(fade)).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn snapshot(target: u64, distance: f64, health: f64, light: u8) -> Snapshot {
        Snapshot::new(Some((EntityId::from_bits(target), distance)), health, light)
    }

    #[test]
    fn a_snapshot_is_invalid_only_after_a_real_change() {
        let then = snapshot(1, 6.0, 0.6, 5);
        for (now, invalid) in [
            (snapshot(1, 16.0, 0.31, 15), false),
            (snapshot(1, 6.0, 1.0, 5), false),
            (snapshot(2, 6.0, 0.6, 5), true),
            (Snapshot::new(None, 0.6, 5), true),
            (snapshot(1, 16.1, 0.6, 5), true),
            (snapshot(1, 6.0, 0.3, 5), true),
            (snapshot(1, 6.0, 0.6, 4), true),
        ] {
            assert_eq!(then.is_invalidated_by(now), invalid);
        }
    }

    #[test]
    fn a_penalty_falls_in_a_straight_line() {
        let mut penalties = Penalties::default();
        penalties.record(&"hunt".into(), 100, 200);
        assert_eq!([100, 150, 300, 900].map(|tick| penalties.strength("hunt", tick)), [1.0, 0.75, 0.0, 0.0]);
        assert_eq!(penalties.strength("wander", 100), 0.0);
    }
}
