//! Finds a target, keeps it while it is valid, and notes where it was last known and last seen.

use smallvec::SmallVec;

use super::Interests;
use crate::manifest::{CommonSense, Properties, slot};
use crate::mob::{MAX_CANDIDATES, Mob, Mobs};
use crate::scene::{MAX_SENSE_RANGE, Scene};
use crate::store::{Entity, PAGE_ROWS, Row, Rows};
use crate::types::EntityId;

/// In fuel: looking at one candidate, and casting a ray to it.
pub(super) const CANDIDATE_PRICE: u64 = 20;
const RAY_PRICE: u64 = 300;

/// Ticks for which whoever has hurt a mob is preferred. It outlasts a locked action, under which no sensor runs.
const GRUDGE_LASTS: u64 = 60;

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
    pub fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self {
            range: props.number("range", 16.0, 0.0..=MAX_SENSE_RANGE)?,
            max_light: props.optional_whole("max_light", 0..=15)?,
            needs_sight: props.flag("needs_sight", false)?,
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

    /// Those who may have cause to turn from their target to another: they are hurt, or could not reach one.
    pub fn may_turn(mobs: &Mobs, rows: Rows) -> Rows {
        rows.filter(|row| {
            let me = mobs.bodies[row];
            me.health < me.max_health || !mobs.page.minds[row].extras().unreachable.is_empty()
        })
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

    /// Picks whoever has just hurt the mob, or else the nearest candidate. It gives a target up only for such an
    /// attacker, or if it has found no way to it. Returns the price of looking.
    pub fn search(&self, interests: &Interests, mob: &mut Mob) -> u64 {
        let (scene, me, target, mut price) = (mob.scene, mob.me, mob.blackboard().target(), 0);
        mob.forgive(None);
        let view = mob.view();
        let mut is_candidate = |slot: u32| {
            price += CANDIDATE_PRICE + if self.needs_sight { RAY_PRICE } else { 0 };
            scene.entities.at(slot).is_some_and(|other| {
                other.id != me.id
                    && self.is_valid(interests, scene, other)
                    && (!self.needs_sight || scene.sees(me, other))
            })
        };
        let attacker = self.attacker(mob).filter(|&id| Some(id) != target && is_candidate(id.slot));
        let mut found: SmallVec<[u32; 4]> = attacker.iter().map(|id| id.slot).collect();
        let looks_around = target.is_none_or(|target| view.shuns(target));
        let is_shunned = |slot: u32| scene.entities.at(slot).is_some_and(|other| view.shuns(other.id));
        if looks_around && mob.manifest.filters.is_empty() {
            let mut nearest = |shunned: bool| {
                let suits = |slot| is_shunned(slot) == shunned && is_candidate(slot);
                scene.sought.nearest(me.body.position, self.range, suits)
            };
            let has_shunned = target.is_none() && !view.mind().extras().unreachable.is_empty();
            found.extend(nearest(false).or_else(|| has_shunned.then(|| nearest(true))?));
        } else if looks_around {
            // The bits of a non-negative float sort as it does.
            let mut near: SmallVec<[(bool, u64, u32); 4]> = SmallVec::new();
            scene.sought.for_each_within(me.body.position, self.range, |slot, distance| {
                near.push((is_shunned(slot), distance.to_bits(), slot))
            });
            near.retain(|&mut (shunned, ..)| !shunned || target.is_none());
            near.sort_unstable();
            let slots = near.into_iter().map(|(.., slot)| slot);
            found.extend(slots.filter(|&slot| is_candidate(slot)).take(MAX_CANDIDATES));
        }
        if target.is_none() || !found.is_empty() {
            // If the filters refuse all the others, it keeps the target that it has.
            found.truncate(MAX_CANDIDATES - usize::from(target.is_some()));
            let others = found.into_iter().filter_map(|slot| Some(scene.entities.at(slot)?.id));
            mob.pick(slot::TARGET, others.chain(target));
        }
        price + if looks_around { search_price(mob, self.range) } else { 0 }
    }

    /// Whoever has lately hurt the mob from within range, unless it has found no way to them.
    fn attacker(&self, mob: &Mob) -> Option<EntityId> {
        let (at, by) = (mob.me.health < mob.me.max_health).then(|| mob.view().details().last_hurt)??;
        let by = mob.scene.entities.get(by.filter(|_| mob.scene.tick.saturating_sub(at) <= GRUDGE_LASTS)?)?;
        let counts = mob.me.distance_to(by) <= self.range && !mob.view().shuns(by.id);
        (counts && mob.manifest.has(CommonSense::GivesUpOnBait)).then_some(by.id)
    }
}
