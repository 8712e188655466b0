//! Follows a path to the destination.

use glam::DVec3;

use super::Behaviour;
use super::parts::speed;
use crate::manifest::{Category, Properties, Source, slot};
use crate::mob::{Gait, Mob, View};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::Arrival;
use crate::types::{Outcome, Reason, ValueType};

/// Less than this is no move.
const UNMOVED: f64 = 0.1;
/// How far a mob that has just arrived lets a crowd shove it.
const SHOVE: f64 = 1.0;

pub(crate) struct MoveTo<const CRAWLS: bool = false> {
    /// Its index among the brain's actions.
    action: u16,
    gait: Gait,
    to: Option<Source>,
    spreads: bool,
}

impl<const CRAWLS: bool> Behaviour for MoveTo<CRAWLS> {
    type State = ();

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let gait = Gait {
            speed: speed(props, 1.0)?,
            arrive_within: props.number("arrive_within", 1.0, 0.0..=MAX_SENSE_RANGE)?,
            repath_every: props.ticks("repath_every", 10, 1)?,
            stuck_after: props.ticks("stuck_after", 60, 1)?,
            crawls: CRAWLS,
            avoids_water: false,
        };
        let to = props.source("to", &[ValueType::Position, ValueType::Entity])?;
        Ok(Self { action: props.index, gait, to, spreads: !CRAWLS && props.flag("spreads", true)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, (): &mut (), mob: &mut Mob) -> Outcome {
        let Some(to) = self.destination(&mob.view()) else { return Outcome::Failed(Reason::Precondition) };
        if self.spreads && mob.veer(to, &self.gait) {
            return Outcome::Running;
        }
        let outcome = mob.travel(to, &self.gait);
        if outcome == Outcome::Success {
            mob.note_arrival(self.action, to);
        }
        outcome
    }

    fn is_still_there(&self, arrival: &Arrival, mob: &View) -> bool {
        let Some(to) = self.destination(mob) else { return false };
        let leeway = if mob.is_settling(arrival) { SHOVE } else { UNMOVED };
        // A path may end further off than `arrive_within`, as it does beside a block.
        (to.distance(arrival.to) <= UNMOVED && mob.me.body.position.distance(arrival.at) <= leeway)
            || mob.has_reached(to, self.gait.arrive_within)
    }
}

impl<const CRAWLS: bool> MoveTo<CRAWLS> {
    #[inline(always)]
    fn destination(&self, mob: &View) -> Option<DVec3> {
        match &self.to {
            Some(key) => mob.place(key),
            None => {
                let planned = || mob.plan()?.destination.as_deref().copied();
                mob.blackboard().position(slot::DESTINATION).or_else(planned)
            }
        }
    }
}
