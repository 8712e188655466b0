//! Paths away from a threat, a leg at a time.

use std::f64::consts::FRAC_PI_6;

use glam::DVec3;
use mobwright_world::{Locomotion, Path};

use super::Behaviour;
use super::parts::{speed, turned};
use crate::manifest::{Category, Params, Source, slot};
use crate::mob::{Gait, Mob};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::{FleeState, Progress};
use crate::types::{EntityId, Outcome, Reason, ValueRef, ValueType};

/// Turns off the line straight away from the threat, in sixths of a half mob, best first.
const TURNS: [f64; 11] = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0];
const LEG_LENGTHS: [f64; 3] = [8.0, 4.0, 2.0];
const LEG_NODES: u32 = 600;
/// How far a flyer rises for each block of a leg.
const FLYERS_CLIMB: f64 = 0.25;

/// A leg must end at least this much further from the threat than it starts.
const MIN_GAIN: f64 = 0.5;

pub(crate) struct Flee {
    gait: Gait,
    distance: f64,
    from: Source,
}

impl Behaviour for Flee {
    type State = FleeState;

    const WALKS: bool = true;

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            gait: Gait { arrive_within: 0.5, stuck_after: 40, ..Gait::walking(speed(params, 1.2)?) },
            distance: params.number("distance", 16.0, 1.0..=2.0 * MAX_SENSE_RANGE)?,
            from: params
                .source("from", &[ValueType::Entity, ValueType::Position])?
                .unwrap_or(Source::Slot(slot::TARGET)),
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (15, Category::Normal)
    }

    fn start(&self, mob: &Mob) -> FleeState {
        FleeState { threat: self.named_threat(mob), tried: 0 }
    }

    fn tick(&self, state: &mut FleeState, mob: &mut Mob) -> Outcome {
        state.threat = self.named_threat(mob).or(state.threat);
        let remembered = || Some(mob.scene.entities.get(state.threat?)?.body.position);
        let Some(threat) = mob.view().place(&self.from).or_else(remembered) else {
            return if state.threat.is_some() {
                Outcome::Success
            } else {
                Outcome::Failed(Reason::Precondition)
            };
        };
        let distance = mob.me.body.position.distance(threat);
        if distance > self.distance {
            return Outcome::Success;
        }
        let leads_away =
            |path: &Path| path.end().is_some_and(|end| end.distance(threat) >= distance + MIN_GAIN);
        let is_overtaken = |(end, _): (DVec3, u64)| end.distance(threat) < distance - MIN_GAIN;
        match mob.route().fresh_answer().map(leads_away) {
            Some(true) => state.tried = 0,
            Some(false) => mob.drop_route(),
            None if mob.route().asked.is_some_and(is_overtaken) => mob.drop_route(),
            None => {}
        }
        match mob.follow_path(&self.gait) {
            Progress::Stuck => Outcome::Failed(Reason::Stuck),
            Progress::Idle | Progress::Ended(_) => match next_leg(state, mob, threat) {
                Some(end) => {
                    mob.ask_path(end, &self.gait, Some(LEG_NODES));
                    Outcome::Running
                }
                None => Outcome::Failed(Reason::NoPath),
            },
            _ => Outcome::Running,
        }
    }
}

impl Flee {
    fn named_threat(&self, mob: &Mob) -> Option<EntityId> {
        if let Some(ValueRef::Entity(threat)) = mob.view().read(&self.from) { Some(threat) } else { None }
    }
}

/// The next untried place to stay that is further from the threat: long legs first, then short. A body that needs no
/// floor also tries straight up and down.
fn next_leg(state: &mut FleeState, mob: &Mob, threat: DVec3) -> Option<DVec3> {
    let (here, mover) = (mob.me.body.position, mob.view().mover());
    let away = (here - threat).with_y(0.0).try_normalize().unwrap_or(DVec3::X);
    let climb = if mover.locomotion == Locomotion::Fly { FLYERS_CLIMB } else { 0.0 };
    let upright: &[DVec3] =
        if mover.locomotion == Locomotion::Walk { &[] } else { &[DVec3::Y, DVec3::NEG_Y] };
    let ways = TURNS.iter().map(|sixths| turned(away, sixths * FRAC_PI_6).with_y(climb));
    let ways = ways.chain(upright.iter().copied());
    let legs = LEG_LENGTHS.iter().flat_map(|&length| ways.clone().map(move |way| way * length));
    legs.skip(state.tried.into()).find_map(|leg| {
        state.tried += 1;
        let end = mob.scene.terrain.resting_spot(&mover, here + leg, 3)?;
        (end.distance(threat) >= here.distance(threat) + MIN_GAIN).then_some(end)
    })
}
