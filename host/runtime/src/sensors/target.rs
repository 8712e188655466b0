//! Finds a target, keeps it while it is valid, and notes where it was last known and last seen.

use smallvec::SmallVec;

use super::Interests;
use crate::Value;
use crate::entity::Entity;
use crate::manifest::Params;
use crate::mind::{MAX_CANDIDATES, Turn, slot};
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
            let mut is_candidate = |slot: u32| {
                price += CANDIDATE_PRICE + if self.needs_sight { RAY_PRICE } else { 0 };
                scene.entities.at(slot).is_some_and(|(id, other)| {
                    id != turn.mind.id
                        && self.is_valid(interests, turn, other)
                        && (!self.needs_sight || scene.sees(me, other))
                })
            };
            let mut found: SmallVec<[(u64, u32); 4]> = SmallVec::new();
            if turn.manifest().filters.is_empty() {
                found.extend(
                    scene.quarry.nearest(me.body.position, self.range, is_candidate).map(|slot| (0, slot)),
                );
            } else {
                // The bits of a non-negative float sort as it does.
                scene.quarry.for_each_within(me.body.position, self.range, |slot, distance| {
                    found.push((distance.to_bits(), slot))
                });
                found.sort_unstable();
                found =
                    found.into_iter().filter(|&(_, slot)| is_candidate(slot)).take(MAX_CANDIDATES).collect();
            }
            turn.pick(
                slot::TARGET,
                found.into_iter().filter_map(|(_, slot)| Some(scene.entities.at(slot)?.0)),
            );
            target = turn.mind.blackboard.target(scene.tick).and_then(|id| scene.entities.get(id));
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
