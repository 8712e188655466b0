//! The target list. A sensor offers candidates to the target filters, and a goal adopts the one that passes.

use mobwright_sdk::Callback;
use mobwright_sdk::prelude::*;
use serde::{Deserialize, Serialize};

use crate::chores::{JUST_HUNTED, LOOT};
use crate::disposition::Disposition::{Aggressive, Shy};
use crate::disposition::{self, Category, ReadsDispositions, feels};
use crate::kit::WANTS_FOOD;
use crate::{flee, keep};

const ATTACKER: Key<Entity> = Key::new("attacker");
const ENEMY: Key<Entity> = Key::new("enemy");
const PREY: Key<Entity> = Key::new("prey");
const HUNTING: Key<bool> = Key::new("hunting");
/// The tick of the last hit that it has taken to heart.
const FELT_HIT: Key<i64> = Key::new("felt_hit");
/// How many looks in a row have found candidates but no target.
const VAIN_LOOKS: Key<i64> = Key::new("vain_looks");

const RANGE: f64 = 32.0;
/// In a crowd somebody is usually this near, and a short search is far cheaper.
const CLOSE_RANGE: f64 = 8.0;
const RAYS_PER_LOOK: usize = 16;
const FORGETS_AFTER: u32 = 60;
const REVIEW_EVERY: u32 = 5;
/// It turns on a new attacker unless its target is this near.
const ENGAGED_WITHIN: f64 = 4.0;
/// Ticks of hunting without a wound before it gives up, and until it then tries again.
const HUNT_PATIENCE: u32 = 300;
const REST_AFTER_A_VAIN_HUNT: u32 = 600;
/// Time to notice what the prey dropped, before it goes after the next.
const REST_AFTER_A_KILL: u32 = 30;

fn feel_hits(mob: &Mob) {
    let Some(hit) = mob.get(keys::HURT_AT).filter(|&hit| mob.get(FELT_HIT) != Some(hit)) else { return };
    mob.set(FELT_HIT, hit);
    let Some(attacker) = mob.get(keys::HURT_BY) else { return };
    let is_armed = mob.equipment_of(attacker, Slot::Mainhand).is_some_and(|item| item.has_tag("weapon"));
    match Category::of(mob, attacker).map(|category| category.provoke(mob, is_armed)) {
        Some(Shy) => mob.set(flee::SHY_OF, attacker),
        _ => mob.pick_target(ATTACKER, &[attacker]),
    }
}

pub fn hit_sensor() -> Callback<(), ()> {
    feel_hits.reads(keys::HURT_AT).reads(keys::HURT_BY).reads(FELT_HIT).reads_dispositions()
}

/// Those with any of these tags, nearest first.
pub fn nearby(mob: &Mob, range: f64, tags: &[&str]) -> Vec<Entity> {
    let mut found: Vec<_> = tags.iter().map(|tag| mob.nearby(range, Some(tag))).collect();
    found.retain(|group| !group.is_empty());
    if found.len() < 2 {
        return found.pop().unwrap_or_default();
    }
    let mut merged: Vec<_> =
        found.into_iter().flat_map(|group| group.into_iter().take(RAYS_PER_LOOK)).collect();
    let here = mob.position();
    // The bits of a distance sort as it does.
    merged.sort_by_cached_key(|&other| {
        mob.inspect(other, keys::POSITION).map(|at| at.distance(here).to_bits())
    });
    merged
}

/// Offers the nearest in sight. After a vain look, as when a filter refused that one, it offers all that
/// it sees, and works outwards through a crowd. Says whether there was anybody to look at.
fn offer(mob: &Mob, key: Key<Entity>, tags: &[&str], vain_looks: usize) -> bool {
    let mut candidates = if vain_looks == 0 { nearby(mob, CLOSE_RANGE, tags) } else { Vec::new() };
    if candidates.is_empty() {
        candidates = nearby(mob, RANGE, tags);
    }
    let pages = candidates.chunks(RAYS_PER_LOOK);
    let Some(page) = pages.cycle().nth(vain_looks.saturating_sub(1)) else {
        keep(mob, key, None);
        return false;
    };
    let eye = mob.get(keys::EYE).unwrap_or_default();
    let in_sight = |other: &Entity| mob.inspect(*other, keys::EYE).is_some_and(|at| mob.can_see(eye, at));
    let wanted = if vain_looks == 0 { 1 } else { RAYS_PER_LOOK };
    mob.pick_target(key, &page.iter().copied().filter(in_sight).take(wanted).collect::<Vec<_>>());
    true
}

fn seek_targets(mob: &Mob) {
    let is_idle = mob.target().is_none();
    let vain_looks = mob.get(VAIN_LOOKS).unwrap_or(0);
    let mut looked = false;
    if is_idle || mob.get(HUNTING) == Some(true) {
        let tags: Vec<_> = disposition::tags(mob, Aggressive).collect();
        looked |= offer(mob, ENEMY, &tags, vain_looks as usize);
    } else {
        keep(mob, ENEMY, None);
    }
    if is_idle && mob.get(WANTS_FOOD) == Some(true) && !mob.is_cooling_down("hunt_for_food") {
        looked |= offer(mob, PREY, &["food"], vain_looks as usize);
    } else {
        keep(mob, PREY, None);
    }
    // 12 is a whole number of rounds through one to four pages.
    keep(mob, VAIN_LOOKS, looked.then_some(vain_looks.rem_euclid(12) + 1));
}

pub fn sensor() -> Callback<(), ()> {
    let sensor = seek_targets.reads(keys::EYE).reads(VAIN_LOOKS).reads(HUNTING).reads(WANTS_FOOD);
    sensor.reads(ENEMY).reads(PREY).reads(keys::cooldown("hunt_for_food"))
}

/// Times are by the goal's own clock.
#[derive(Default, Serialize, Deserialize)]
struct Pursuit {
    last_seen: u32,
    last_wounded: u32,
    health: f64,
}

impl Pursuit {
    /// The target, unless it is dead, far off, long unseen, or dropped by a filter.
    fn follow(&mut self, mob: &Mob) -> Option<Entity> {
        let target = mob.target().filter(|target| target.distance <= RANGE)?;
        if mob.get(keys::TARGET_IN_SIGHT) == Some(true) {
            self.last_seen = mob.ticks_running();
        }
        (mob.ticks_running().saturating_sub(self.last_seen) <= FORGETS_AFTER).then_some(target.entity)
    }
}

fn adopt(mob: &Mob, candidate: Key<Entity>) {
    if let Some(chosen) = mob.get(candidate) {
        mob.set(keys::TARGET, chosen);
    }
    mob.remove(candidate);
    mob.remove(VAIN_LOOKS);
}

fn pursuit(
    name: &'static str,
    candidate: Key<Entity>,
    tick: fn(&Mob, &mut Pursuit) -> Step,
) -> Scripted<(), Pursuit> {
    Scripted::new(name, tick)
        .every(REVIEW_EVERY)
        .on_start(move |mob, _| adopt(mob, candidate))
        .on_stop(|mob, _, _| mob.remove(keys::TARGET))
        .reads(candidate)
        .reads(keys::TARGET_IN_SIGHT)
}

fn goes_on_if(holds: bool) -> Step {
    if holds { Step::Continue } else { Step::Success }
}

pub fn hurt_by() -> ListedGoal {
    let retaliate = |mob: &Mob, pursuit: &mut Pursuit| {
        if mob.get(ATTACKER).is_some() {
            match mob.target() {
                Some(target) if target.distance <= ENGAGED_WITHIN => mob.remove(ATTACKER),
                _ => adopt(mob, ATTACKER),
            }
            pursuit.last_seen = mob.ticks_running();
        }
        let is_still_angry = |foe| feels(mob, Aggressive, foe) || Category::of(mob, foe).is_none();
        goes_on_if(pursuit.follow(mob).is_some_and(is_still_angry))
    };
    ListedGoal::new(1, [Flag::Target], pursuit("hurt_by", ATTACKER, retaliate).reads_dispositions())
        .needs(ATTACKER)
}

pub fn nearest() -> ListedGoal {
    let fight = |mob: &Mob, pursuit: &mut Pursuit| {
        goes_on_if(pursuit.follow(mob).is_some_and(|foe| feels(mob, Aggressive, foe)))
    };
    ListedGoal::new(2, [Flag::Target], pursuit("nearest", ENEMY, fight).reads_dispositions()).needs(ENEMY)
}

fn hunt(mob: &Mob, pursuit: &mut Pursuit) -> Step {
    let Some(health) = mob.get(keys::TARGET_HEALTH) else {
        mob.set_for(JUST_HUNTED, true, 2 * REST_AFTER_A_KILL);
        mob.start_cooldown("hunt_for_food", REST_AFTER_A_KILL);
        return Step::Success;
    };
    if health != pursuit.health {
        (pursuit.health, pursuit.last_wounded) = (health, mob.ticks_running());
    }
    if mob.ticks_running().saturating_sub(pursuit.last_wounded) > HUNT_PATIENCE {
        return Step::Failed(Reason::NoPath);
    }
    goes_on_if(pursuit.follow(mob).is_some())
}

pub fn hunt_for_food() -> ListedGoal {
    let tick = |mob: &Mob, pursuit: &mut Pursuit| {
        if mob.get(WANTS_FOOD) == Some(true) { hunt(mob, pursuit) } else { Step::Success }
    };
    let hunt = pursuit("hunt_for_food", PREY, tick)
        .on_start(|mob, _| {
            adopt(mob, PREY);
            mob.set(HUNTING, true);
        })
        .on_stop(|mob, _, _| {
            mob.remove(keys::TARGET);
            mob.remove(HUNTING);
        })
        .rest(REST_AFTER_A_VAIN_HUNT)
        .reads(WANTS_FOOD)
        .reads(keys::TARGET_HEALTH);
    // What lies on the ground may be the last kill.
    ListedGoal::new(3, [Flag::Target], hunt).needs(PREY).needs(WANTS_FOOD).needs_absent(LOOT)
}
