//! Finds a target, keeps it while it is valid, and notes where it was last known and last seen.

use super::Interests;
use crate::Value;
use crate::entity::Entity;
use crate::manifest::Params;
use crate::mind::{Turn, slot};
use crate::scene::MAX_SENSE_RANGE;

/// In fuel: looking at one candidate, and casting a ray to it.
pub(super) const CANDIDATE_PRICE: u64 = 20;
const RAY_PRICE: u64 = 300;

/// In fuel, passing over the bodies near a mob, whether or not they become candidates.
pub(super) fn search_price(turn: &Turn, range: f64) -> u64 {
    4 * turn.scene.quarry.work_within(turn.me.body.position, range) as u64
}

pub(super) struct TargetSensor {
    range: f64,
    max_light: Option<u32>,
    needs_sight: bool,
}

impl TargetSensor {
    pub fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self {
            range: params.number("range", 16.0, 0.0..=MAX_SENSE_RANGE)?,
            max_light: params.optional_whole("max_light", 0..=15)?,
            needs_sight: params.flag("needs_sight", false)?,
        })
    }

    fn is_valid(&self, interests: &Interests, turn: &Turn, other: &Entity) -> bool {
        interests.include(other)
            && self.max_light.is_none_or(|most| u32::from(turn.scene.light_on(other)) <= most)
    }

    pub fn keep_or_clear<'a>(&self, interests: &Interests, turn: &mut Turn<'a>) -> Option<&'a Entity> {
        let (scene, id) = (turn.scene, turn.mind.blackboard.target(turn.scene.tick)?);
        let in_range = scene.entities.get(id).filter(|target| turn.me.distance_to(target) <= self.range);
        let kept = in_range.filter(|target| self.is_valid(interests, turn, target));
        if kept.is_none() {
            turn.mind.blackboard.put(slot::TARGET, None, scene.tick);
        }
        kept
    }

    pub fn sense(&self, interests: &Interests, turn: &mut Turn, may_search: bool) -> u64 {
        let (scene, me, mut price) = (turn.scene, turn.me, 0);
        let mut target = self.keep_or_clear(interests, turn);
        if target.is_none() && may_search {
            price += search_price(turn, self.range);
            let found = scene.quarry.nearest(me.body.position, self.range, |candidate| {
                price += CANDIDATE_PRICE + if self.needs_sight { RAY_PRICE } else { 0 };
                scene.entities.at(candidate).is_some_and(|(id, other)| {
                    id != turn.mind.id
                        && self.is_valid(interests, turn, other)
                        && (!self.needs_sight || scene.sees(me, other))
                })
            });
            if let Some((id, entity)) = found.and_then(|found| scene.entities.at(found)) {
                turn.mind.blackboard.put(slot::TARGET, Some(Value::Entity(id)), scene.tick);
                target = Some(entity);
            }
        }
        if let Some(target) = target {
            let mut note = |slot: u16, value: Value| turn.mind.blackboard.put(slot, Some(value), scene.tick);
            note(slot::LAST_KNOWN_TARGET_POS, Value::Position(target.body.position));
            if scene.sees(me, target) {
                note(slot::LAST_SEEN_POS, Value::Position(target.body.position));
                note(slot::LAST_SEEN_VELOCITY, Value::Position(target.body.velocity));
                note(slot::LAST_SEEN_TICK, Value::Integer(scene.tick as i64));
            }
        }
        price
    }
}
