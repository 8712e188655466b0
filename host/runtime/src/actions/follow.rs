//! Keeps up with somebody: sets off beyond one distance, stops at another, and does not end.

use std::f64::consts::TAU;

use glam::DVec3;

use super::Behaviour;
use super::parts::{speed, subject, turned};
use crate::manifest::{Category, Properties, Source};
use crate::mob::{Gait, Mob, Output, PowerUse};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::Timer;
use crate::types::{Outcome, Power, Reason};

/// Ticks between two tries at a way that has failed, and between two teleports.
const RETRY_AFTER: u32 = 20;
/// How far to the side of whom it follows a teleport lands, and in how many directions that is tried.
const LANDING_GAP: f64 = 1.5;
const LANDINGS: u32 = 8;

pub(crate) struct Follow {
    who: Source,
    gait: Gait,
    start_beyond: f64,
    teleport_beyond: Option<f64>,
    spreads: bool,
    part: u8,
}

impl Behaviour for Follow {
    /// Ticks left before it tries again.
    type State = Timer;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let stop_within = props.number("stop_within", 2.0, 0.0..=MAX_SENSE_RANGE)?;
        Ok(Self {
            who: subject(props, "who")?,
            gait: Gait { arrive_within: stop_within, ..Gait::walking(speed(props, 1.0)?) },
            start_beyond: props.number("start_beyond", 6.0, 0.0..=MAX_SENSE_RANGE)?.max(stop_within),
            teleport_beyond: props.optional_number("teleport_beyond", 0.0..=MAX_SENSE_RANGE)?,
            spreads: props.flag("spreads", true)?,
            part: props.part(),
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn power(&self) -> Option<Power> {
        self.teleport_beyond.map(|_| Power::Teleport)
    }

    fn tick(&self, Timer(pause): &mut Timer, mob: &mut Mob) -> Outcome {
        let Some(to) = mob.view().place(&self.who) else { return Outcome::Failed(Reason::TargetLost) };
        let is_under_way = mob.route().destination().is_some();
        if mob.view().has_reached(to, if is_under_way { self.gait.arrive_within } else { self.start_beyond })
        {
            *pause = 0;
            mob.drop_route();
            mob.look_towards(to - mob.me.body.position);
            return Outcome::Running;
        }
        let is_pausing = *pause > 0;
        *pause = pause.saturating_sub(1);
        let outcome = if is_pausing || (self.spreads && mob.veer(to, &self.gait)) {
            Outcome::Running
        } else {
            mob.travel(to, &self.gait)
        };
        // It looks as it sets off too, or it would have walked back within range by its next look.
        if (!is_under_way && !is_pausing) || mob.mind().is_due(mob.scene.tick, RETRY_AFTER, 0) {
            self.catch_up(to, is_pausing || matches!(outcome, Outcome::Blocked(_)), mob);
        }
        if outcome.ending().is_some() {
            mob.drop_route();
            *pause = RETRY_AFTER;
        }
        match outcome {
            Outcome::Blocked(reason) | Outcome::Failed(reason) => Outcome::Blocked(reason),
            _ => Outcome::Running,
        }
    }
}

impl Follow {
    /// Teleports, if it may, when it is too far behind or is cut off.
    fn catch_up(&self, to: DVec3, is_cut_off: bool, mob: &mut Mob) {
        let Some(too_far) = self.teleport_beyond else { return };
        let distance = mob.me.body.position.distance(to);
        let is_wanted =
            distance > too_far || (is_cut_off && distance > self.gait.arrive_within + LANDING_GAP);
        if is_wanted && let Some(spot) = landing(mob, to) {
            mob.output(Output::Power(self.part, Box::new(PowerUse::Teleport(spot))));
        }
    }
}

/// A place beside `to` with nothing between, on the mob's own side if that will do.
fn landing(mob: &Mob, to: DVec3) -> Option<DVec3> {
    let (terrain, here, mover) = (&mob.scene.terrain, mob.me.body.position, mob.view().mover());
    let back = (here - to).with_y(0.0).try_normalize().unwrap_or(DVec3::X) * LANDING_GAP;
    let beside = (0..LANDINGS).map(|step| to + turned(back, TAU * f64::from(step) / f64::from(LANDINGS)));
    let mut spots = beside.chain([to]).filter_map(|near| terrain.resting_spot(&mover, near, 1));
    let lift = DVec3::Y * 0.5;
    spots.find(|&spot| {
        spot.distance(here) <= MAX_SENSE_RANGE && terrain.first_solid(spot + lift, to + lift).is_none()
    })
}
