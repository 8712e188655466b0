//! Paths away from a threat, a leg at a time. A mob that the threat cannot reach takes only legs that keep it so.

use std::f64::consts::FRAC_PI_6;

use glam::DVec3;
use mobwright_world::{Locomotion, Path, PathOutcome};

use super::Behaviour;
use super::parts::{speed, subject, turned};
use super::shelter::{Risk, Threat};
use crate::manifest::{Category, CommonSense, Properties, Source};
use crate::mob::{Gait, Mob, View};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::{Arrival, FleeState, Progress, Shelter};
use crate::types::{EntityId, Outcome, Reason, ValueRef};

/// Turns off the line straight away from the threat, in steps of 30 degrees, best first.
const TURNS: [f64; 11] = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0];
const LEG_LENGTHS: [f64; 3] = [8.0, 4.0, 2.0];
const LEG_NODES: u32 = 600;
/// How far a flyer rises for each block of a leg.
const FLYERS_CLIMB: f64 = 0.25;

/// A leg must end at least this much further from the threat than it starts.
const MIN_GAIN: f64 = 0.5;

/// Ticks for which it relies on having found that the threat cannot reach it.
const SHELTER_LASTS: u8 = 40;
/// With nowhere to go, it fails if the threat is this near. Otherwise it waits so many ticks, and tries again.
const AT_BAY: f64 = 4.0;
const CORNERED_FOR: u8 = 40;
/// Ticks between looks at whether the threat has stepped into its way.
const LOOK_EVERY: u32 = 5;
/// The share of its distance that a mob which has just got far enough lets the threat make up.
const LEEWAY: f64 = 0.125;

pub(crate) struct Flee {
    /// Its index among the brain's actions.
    action: u16,
    gait: Gait,
    distance: f64,
    from: Source,
}

impl Behaviour for Flee {
    type State = FleeState;

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let (speed, distance) =
            (speed(props, 1.2)?, props.number("distance", 16.0, 1.0..=2.0 * MAX_SENSE_RANGE)?);
        Ok(Self::new(props.index, speed, distance, subject(props, "from")?))
    }

    fn usual_rank(&self) -> (u32, Category) {
        (15, Category::Normal)
    }

    fn start(&self, mob: &Mob) -> FleeState {
        FleeState { threat: self.named_threat(mob), ..FleeState::default() }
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
            mob.note_arrival(self.action, threat);
            return Outcome::Success;
        }
        let threat = Threat { at: threat, entity: state.threat.and_then(|id| mob.scene.entities.get(id)) };
        if !update_shelter(state, mob) || !review_leg(state, mob, &threat) {
            return Outcome::Running;
        }
        match mob.follow_path(&self.gait) {
            Progress::Stuck => return Outcome::Failed(Reason::Stuck),
            Progress::Idle | Progress::Ended(_) => {}
            _ => return Outcome::Running,
        }
        // Out of sight it would calm down and come back, only to be frightened again.
        let may_be_safe = matches!(state.shelter, Shelter::Unknown | Shelter::Safe(_));
        if state.tried == 0 && may_be_safe && threat.is_behind_glass(mob) && keeps_shelter(mob) {
            (state.tried, state.passed_over) = (u8::MAX, true);
        }
        match next_leg(state, mob, threat.at) {
            Some(end) => mob.ask_path(end, &self.gait, Some(LEG_NODES)),
            None => return stand(state, mob, &threat),
        }
        Outcome::Running
    }

    fn is_still_there(&self, arrival: &Arrival, mob: &View) -> bool {
        let enough = self.distance * if mob.is_settling(arrival) { 1.0 - LEEWAY } else { 1.0 };
        mob.place(&self.from).is_some_and(|threat| mob.me.body.position.distance(threat) > enough)
    }
}

fn keeps_shelter(mob: &Mob) -> bool {
    mob.manifest.has(CommonSense::KeepsShelter)
}

/// Drops a leg that does not lead away, or is not worth its risk. False if that depends on a question, which it asks.
fn review_leg(state: &mut FleeState, mob: &mut Mob, threat: &Threat) -> bool {
    let distance = mob.me.body.position.distance(threat.at);
    let Some(path) = mob.route().fresh_answer() else {
        let is_cut_off = || {
            mob.mind().is_due(mob.scene.tick, LOOK_EVERY, 0)
                && threat.is_passed_by(mob.route().ahead(), mob)
                && keeps_shelter(mob)
        };
        if mob
            .route()
            .asked
            .is_some_and(|(end, _)| end.distance(threat.at) < distance - MIN_GAIN || is_cut_off())
        {
            mob.drop_route();
        }
        return true;
    };
    let leads_away = path.end().is_some_and(|end| end.distance(threat.at) >= distance + MIN_GAIN);
    let risk = leads_away.then(|| threat.risk_of(path, mob));
    match (
        risk.map(|risk| if risk == Risk::None || keeps_shelter(mob) { risk } else { Risk::None }),
        state.shelter,
    ) {
        (None | Some(Risk::MeetsThreat), _) => mob.drop_route(),
        (Some(Risk::None), Shelter::Safe(_)) => state.tried = 0,
        (Some(Risk::None), _) | (_, Shelter::Exposed) => {
            *state = FleeState { threat: state.threat, ..FleeState::default() }
        }
        // While there is time, a drop that may be a trap is the last resort.
        (Some(risk), Shelter::Unknown) if risk != Risk::OneWay || distance <= AT_BAY => {
            state.passed_over = true;
            ask_about_shelter(state, mob, threat);
            return false;
        }
        _ => {
            state.passed_over = true;
            mob.drop_route();
        }
    }
    true
}

/// One tick with no leg left to try.
fn stand(state: &mut FleeState, mob: &mut Mob, threat: &Threat) -> Outcome {
    let is_at_bay = mob.me.body.position.distance(threat.at) <= AT_BAY;
    let is_struck = |(at, by): (u64, Option<EntityId>)| by.is_some() && at + 1 >= mob.scene.tick;
    match state.shelter {
        Shelter::Unknown if keeps_shelter(mob) => ask_about_shelter(state, mob, threat),
        // A place where it can be hit is no shelter.
        Shelter::Safe(_) if mob.view().details().last_hurt.is_some_and(is_struck) => {
            (state.tried, state.shelter) = (0, Shelter::Exposed)
        }
        // The threat may have moved, so that there is room to back away from it.
        Shelter::Safe(0) if is_at_bay => (state.tried, state.shelter) = (0, Shelter::Unknown),
        Shelter::Cornered(0) => (state.tried, state.shelter) = (0, Shelter::Unknown),
        Shelter::Safe(_) => mob.look_towards(threat.at - mob.me.body.position),
        Shelter::Exposed if !is_at_bay => state.shelter = Shelter::Cornered(CORNERED_FOR),
        Shelter::Cornered(_) if !is_at_bay => return Outcome::Blocked(Reason::NoPath),
        _ => return Outcome::Failed(Reason::NoPath),
    }
    Outcome::Running
}

fn ask_about_shelter(state: &mut FleeState, mob: &mut Mob, threat: &Threat) {
    mob.drop_route();
    mob.ask(threat.way_to(mob));
    state.shelter = Shelter::Asking;
}

/// Takes up the answer to that question, or ages it. False while it is awaited.
fn update_shelter(state: &mut FleeState, mob: &mut Mob) -> bool {
    state.shelter = match state.shelter {
        Shelter::Asking if mob.route().is_asking => return false,
        Shelter::Asking => {
            let outcome = mob.route().fresh_answer().map(Path::outcome);
            mob.drop_route();
            match outcome {
                Some(PathOutcome::Complete) => {
                    if std::mem::take(&mut state.passed_over) {
                        state.tried = 0;
                    }
                    Shelter::Exposed
                }
                Some(_) => Shelter::Safe(SHELTER_LASTS),
                None => Shelter::Unknown,
            }
        }
        Shelter::Safe(0) => Shelter::Unknown,
        Shelter::Safe(left) => Shelter::Safe(left - 1),
        Shelter::Cornered(left) => Shelter::Cornered(left.saturating_sub(1)),
        other => other,
    };
    true
}

impl Flee {
    pub fn new(action: u16, speed: f64, distance: f64, from: Source) -> Self {
        Self {
            action,
            gait: Gait { arrive_within: 0.5, stuck_after: 40, ..Gait::walking(speed) },
            distance,
            from,
        }
    }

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
