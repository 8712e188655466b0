//! A committed plan, and what the host remembers in order to judge the next.

use glam::DVec3;

use thin_vec::ThinVec;

use crate::types::{EntityId, Name, Reason, Rules, Urgency};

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
    pub fn with_reason(self, reason: &str) -> Candidate<'_> {
        let Self { goal, score, urgency, min_commit, max_commit, interruptible, target, destination, .. } =
            self;
        Candidate { goal, score, urgency, min_commit, max_commit, interruptible, target, destination, reason }
    }
}

#[derive(Clone)]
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
    pub circumstances: Circumstances,
}

impl Plan {
    #[inline]
    pub fn has_lasted(&self, ticks: u32, now: u64) -> bool {
        now.saturating_sub(self.started) >= u64::from(ticks)
    }
}

/// The world in coarse buckets, so that only a real change reopens a plan.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances {
    pub target: Option<EntityId>,
    /// 0 close, 1 medium, 2 far.
    pub distance: u8,
    /// 0 critical, 1 wounded, 2 healthy.
    pub health: u8,
    pub dark: bool,
}

impl Circumstances {
    /// `target` comes with its distance.
    pub fn new(target: Option<(EntityId, f64)>, health_fraction: f64, light: u8, rules: &Rules) -> Self {
        let bucket =
            |value: f64, bounds: [f64; 2]| bounds.iter().filter(|&&bound| value > bound).count() as u8;
        Self {
            target: target.map(|(id, _)| id),
            distance: target
                .map_or(0, |(_, distance)| bucket(distance, [rules.close_distance, rules.far_distance])),
            health: bucket(health_fraction, [0.3, 0.6]),
            dark: light <= rules.dark_light,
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
#[derive(Clone)]
pub(crate) struct Feedback {
    pub reason: Reason,
    pub tick: u64,
    pub position: DVec3,
    pub goal: Option<u16>,
    /// The reason and tick of the last action that failed outright, rather than being blocked.
    pub last_failure: Option<(Reason, u64)>,
}

/// Recorded failures: a goal's name, the tick, and the ticks over which it fades.
#[derive(Clone, Default)]
pub(crate) struct Penalties(pub ThinVec<(Name, u64, u32)>);

impl Penalties {
    pub fn record(&mut self, goal: &Name, tick: u64, fade: u32) {
        self.0.retain(|(name, at, fade)| name != goal && tick.saturating_sub(*at) < u64::from(*fade));
        self.0.push((goal.clone(), tick, fade));
    }

    /// 1 at the failure, falling in a straight line to 0.
    #[inline]
    pub fn strength(&self, goal: &str, tick: u64) -> f64 {
        let found = self.0.iter().find(|(name, ..)| **name == *goal);
        found.map_or(0.0, |&(_, at, fade)| (1.0 - tick.saturating_sub(at) as f64 / f64::from(fade)).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(target: u64, distance: f64, health: f64, light: u8) -> Circumstances {
        Circumstances::new(Some((EntityId::from_bits(target), distance)), health, light, &Rules::default())
    }

    #[test]
    fn circumstances_change_only_after_a_real_change() {
        let then = seen(1, 6.0, 0.6, 5);
        for (now, invalid) in [
            (seen(1, 16.0, 0.31, 15), false),
            (seen(1, 6.0, 1.0, 5), false),
            (seen(2, 6.0, 0.6, 5), true),
            (Circumstances::new(None, 0.6, 5, &Rules::default()), true),
            (seen(1, 16.1, 0.6, 5), true),
            (seen(1, 6.0, 0.3, 5), true),
            (seen(1, 6.0, 0.6, 4), true),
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
