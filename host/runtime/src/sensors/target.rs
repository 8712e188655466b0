//! Finds a target, keeps it while it is valid, and notes where it was last known and last seen.

use smallvec::SmallVec;

use super::Interests;
use crate::manifest::{Params, slot};
use crate::mob::{MAX_CANDIDATES, Mob, Mobs};
use crate::scene::{MAX_SENSE_RANGE, Scene};
use crate::store::{Entity, PAGE_ROWS, Row, Rows};

/// In fuel: looking at one candidate, and casting a ray to it.
pub(super) const CANDIDATE_PRICE: u64 = 20;
const RAY_PRICE: u64 = 300;

/// In fuel, passing over the bodies near a mob, whether or not they become candidates.
pub(super) fn search_price(mob: &Mob, range: f64) -> u64 {
    4 * mob.scene.sought.work_within(mob.me.body.position, range) as u64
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

    #[inline]
    fn is_valid(&self, interests: &Interests, scene: &Scene, other: &Entity) -> bool {
        interests.include(other) && self.max_light.is_none_or(|most| u32::from(scene.light_on(other)) <= most)
    }

    #[inline(always)]
    fn would_keep(&self, interests: &Interests, scene: &Scene, me: &Entity, target: &Entity) -> bool {
        me.distance_to(target) <= self.range && self.is_valid(interests, scene, target)
    }

    /// Lets go of each target that is gone, out of range or no longer wanted. Returns those who still have one.
    pub fn keep_or_clear(&self, interests: &Interests, mobs: &mut Mobs, rows: Rows) -> Rows {
        let (scene, targets) = (mobs.scene, mobs.page.blackboards.targets(mobs.scene.tick));
        let had = rows & targets.rows;
        let kept = had.filter(|row| {
            let target = scene.entities.get(targets.cells[row]);
            target.is_some_and(|target| self.would_keep(interests, scene, mobs.bodies[row], target))
        });
        (had - kept).for_each(|row| mobs.mob(row).blackboard_mut().remove(slot::TARGET));
        kept
    }

    /// Notes where each of these mobs' targets is, and if it is in sight, that it was seen there.
    pub fn track(mobs: &mut Mobs, rows: Rows) {
        let (scene, blackboards) = (mobs.scene, &mut mobs.page.blackboards);
        let (ids, mut seen) = (blackboards.targets(scene.tick), Rows::NONE);
        // Any entity does as a filler.
        let mut targets = [mobs.bodies[0]; PAGE_ROWS];
        let known = (rows & ids.rows).filter(|row| {
            let Some(target) = scene.entities.get(ids.cells[row]) else { return false };
            targets[row] = target;
            seen.insert_if(row, scene.sees(mobs.bodies[row], target));
            true
        });
        let (tick, body) = (scene.tick, |row: Row| &targets[row].body);
        blackboards.column_mut(slot::LAST_KNOWN_TARGET_POS).set_all(known, tick, |row| body(row).position);
        blackboards.column_mut(slot::LAST_SEEN_POS).set_all(seen, tick, |row| body(row).position);
        blackboards.column_mut(slot::LAST_SEEN_VELOCITY).set_all(seen, tick, |row| body(row).velocity);
        blackboards.column_mut(slot::LAST_SEEN_TICK).set_all(seen, tick, |_| tick as i64);
    }

    /// Picks the nearest candidate, and returns the price of looking.
    pub fn search(&self, interests: &Interests, mob: &mut Mob) -> u64 {
        let (scene, me, mut price) = (mob.scene, mob.me, search_price(mob, self.range));
        let mut is_candidate = |slot: u32| {
            price += CANDIDATE_PRICE + if self.needs_sight { RAY_PRICE } else { 0 };
            scene.entities.at(slot).is_some_and(|other| {
                other.id != me.id
                    && self.is_valid(interests, scene, other)
                    && (!self.needs_sight || scene.sees(me, other))
            })
        };
        let mut found: SmallVec<[(u64, u32); 4]> = SmallVec::new();
        if mob.manifest.filters.is_empty() {
            found.extend(
                scene.sought.nearest(me.body.position, self.range, is_candidate).map(|slot| (0, slot)),
            );
        } else {
            // The bits of a non-negative float sort as it does.
            scene.sought.for_each_within(me.body.position, self.range, |slot, distance| {
                found.push((distance.to_bits(), slot))
            });
            found.sort_unstable();
            found = found.into_iter().filter(|&(_, slot)| is_candidate(slot)).take(MAX_CANDIDATES).collect();
        }
        mob.pick(slot::TARGET, found.into_iter().filter_map(|(_, slot)| Some(scene.entities.at(slot)?.id)));
        price
    }
}
