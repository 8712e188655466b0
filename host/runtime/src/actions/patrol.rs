//! Walks a list of points in a loop, with a pause at each.

use glam::DVec3;

use super::Behaviour;
use super::parts::speed;
use crate::manifest::{Category, Points, Properties};
use crate::mob::{Gait, Mob};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::PatrolState;
use crate::types::Outcome;

/// The shortest pause at a point that could not be reached, so that a caged mob searches little.
const PAUSE_AFTER_A_MISS: u32 = 20;

pub(crate) struct Patrol {
    route: Points,
    gait: Gait,
    pause: u32,
}

impl Behaviour for Patrol {
    type State = PatrolState;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let arrive_within = props.number("arrive_within", 0.5, 0.0..=MAX_SENSE_RANGE)?;
        Ok(Self {
            route: props.points("route")?,
            gait: Gait { arrive_within, ..Gait::walking(speed(props, 1.0)?) },
            pause: props.ticks("pause", 20, 0)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (5, Category::Normal)
    }

    fn start(&self, mob: &Mob) -> PatrolState {
        PatrolState { next: rejoin(mob.view().points(&self.route), mob.me.body.position) as u16, pause: 0 }
    }

    fn tick(&self, state: &mut PatrolState, mob: &mut Mob) -> Outcome {
        let view = mob.view();
        let route = view.points(&self.route);
        if state.pause > 0 || route.is_empty() {
            state.pause = state.pause.saturating_sub(1);
            return Outcome::Running;
        }
        // The route may have been changed since.
        let (count, index) = (route.len(), usize::from(state.next) % route.len());
        let point = route[index];
        let outcome = mob.travel(point, &self.gait);
        if outcome.ending().is_none() {
            return outcome;
        }
        mob.drop_route();
        *state = PatrolState { next: ((index + 1) % count) as u16, pause: self.pause };
        let Outcome::Failed(reason) = outcome else { return Outcome::Running };
        state.pause = self.pause.max(PAUSE_AFTER_A_MISS);
        Outcome::Blocked(reason)
    }
}

/// The point to make for: the end of the leg that the mob is beside, or else the nearest point. So one that is
/// interrupted again and again still gets round.
fn rejoin(route: &[DVec3], here: DVec3) -> usize {
    let legs = (0..route.len()).map(|start| {
        let end = (start + 1) % route.len();
        let (from, along) = (route[start], route[end] - route[start]);
        let share = ((here - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0);
        (here.distance_squared(from + along * share), if share > 0.0 { end } else { start })
    });
    legs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, point)| point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rejoins_at_the_end_of_the_leg_that_it_is_beside_or_else_at_the_nearest_point() {
        let at = |[x, z]: [f64; 2]| DVec3::new(x, 1.0, z);
        let route = [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0]].map(at);
        let starts = [[0.0, 0.0], [2.0, -1.0], [11.0, 1.0], [15.0, 15.0], [-5.0, -5.0]];
        assert_eq!(starts.map(|start| rejoin(&route, at(start))), [0, 1, 2, 2, 0]);
        assert_eq!([&route[..0], &route[..1]].map(|short| rejoin(short, DVec3::ONE)), [0, 0]);
    }
}
