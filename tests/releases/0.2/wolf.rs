//! Hunts with its pack, or keeps by its owner. It is the example of groups and shared keys.

use mobwright_sdk::prelude::*;
use usual::{CHASE_SPEED, FLEE_SPEED, MELEE, RANGE, REACH};

const PACK: Param<String> = Param::text("pack", "wild", "Wolves with the same one are a group");
const PREY: Param<Vec<String>> = usual::PREY.with_default(&["sheep"]);
const GRUDGE: Param<u32> = usual::ticks("grudge", 400, "Ticks for which it keeps after a foe or prey");
const FEAR: Param<u32> = usual::ticks("fear", 200, "Ticks for which it flees its leader's killer");
const FOLLOW_FROM: Param<f64> =
    usual::distance("follow_from", 6.0, "How far its owner gets before it follows");
const FOLLOW_TO: Param<f64> = usual::distance("follow_to", 2.0, "How near to its owner it stops");
const TELEPORT_FROM: Param<f64> = usual::distance("teleport_from", 20.0, "How far before it teleports");

/// The game sets this to tame it.
const OWNER: Key<Entity> = Key::new("owner");
/// The pack shares these two: whoever has hurt one of them, and what the leader has picked.
const FOE: Key<Entity> = Key::new("foe");
const QUARRY: Key<Entity> = Key::new("quarry");
const ATTACKER: Key<Entity> = Key::new("attacker");
const KILLER: Key<Entity> = Key::new("killer");
const FEARED: Key<Entity> = Key::new("feared");
const PICKED: Key<Entity> = Key::new("picked");
const LEADER_AT: Key<DVec3> = Key::new("leader_at");

const FLEE: Flee = flee(128.0).from(FEARED.name()).speed_from(FLEE_SPEED);
const CHASE: Follow = Follow::new().named("chase").start_beyond(1.4).stop_within(1.2).speed_from(CHASE_SPEED);
const HEEL: Follow = Follow::new()
    .who(OWNER.name())
    .start_beyond_from(FOLLOW_FROM)
    .stop_within_from(FOLLOW_TO)
    .teleport_beyond_from(TELEPORT_FROM);

fn choose_target(mob: &Mob) {
    let (owner, grudge) = (mob.get(OWNER), mob.param(GRUDGE));
    // Only the living within 64 have a health to read.
    let is_fair_game =
        |&it: &Entity| Some(it) != owner && it != mob.id() && mob.inspect(it, keys::HEALTH).is_some();
    if mob.get(FEARED).is_some() {
        return [FOE, QUARRY, keys::TARGET].into_iter().for_each(|key| mob.remove(key));
    }
    if let Some(offender) = [ATTACKER, KILLER].into_iter().filter_map(|key| mob.get(key)).find(is_fair_game) {
        mob.set_for(FOE, offender, grudge);
    }
    if let Some(prey) = mob.get(PICKED) {
        mob.set_for(QUARRY, prey, grudge);
        mob.remove(PICKED);
    }
    // A tame wolf guards its owner, and leaves prey alone.
    let menace = owner.and_then(|owner| hunting::attacker_of(mob, owner, grudge));
    let foe = [menace, mob.get(FOE)].into_iter().flatten().find(is_fair_game);
    mob.put(keys::TARGET, foe.or(mob.get(QUARRY).filter(|it| owner.is_none() && is_fair_game(it))));
}

fn look_around(mob: &Mob) {
    let is_hunting = || mob.get(QUARRY).is_some_and(|prey| mob.is_alive(prey));
    if mob.is_leader() && (!is_hunting() || mob.text_is(keys::FEEDBACK, "no_path")) {
        let near = mob.param(PREY).into_iter().flat_map(|kind| mob.nearby(mob.param(RANGE), Some(&kind)));
        mob.pick_target(PICKED, &Vec::from_iter(near)); // It takes those that it could not reach last.
    }
    mob.put(LEADER_AT, mob.get(keys::LEADER).and_then(|leader| mob.inspect(leader, keys::POSITION)));
}

fn brain() -> Brain {
    let choose =
        choose_target.reads_only(((OWNER, FEARED, ATTACKER, KILLER, FOE, QUARRY, PICKED), keys::ID, GRUDGE));
    let look = look_around.reads_only((keys::LEADER, keys::GROUP_PLACE, keys::FEEDBACK, QUARRY, PREY, RANGE));
    let has_owner = (|mob: &Mob| mob.get(OWNER).is_some_and(|it| mob.is_alive(it))).reads_only(OWNER);
    let stroll = (usual::WANDER_SPEED.with_default(0.5), usual::WANDER_RADIUS.with_default(6.0));
    Brain::new("wolf")
        .params((PACK, PREY, RANGE, CHASE_SPEED, usual::MELEE_PARAMS, GRUDGE, FEAR, FLEE_SPEED, stroll))
        .params((FOLLOW_FROM, FOLLOW_TO, TELEPORT_FROM))
        .power(Power::teleport())
        .group_from(PACK)
        .shared(FOE)
        .shared(QUARRY)
        .key(LEADER_AT)
        .hears(hear(Signal::MEMBER_DIED).about(KILLER).memory(20))
        .hears(hear(Signal::LEADER_DIED).about(FEARED).memory_from(FEAR))
        .sensor(Sensor::hurt_by(ATTACKER, 20).every(5))
        .custom_sensor("choose_target", 5, choose)
        .custom_sensor("look_around", 20, look)
        .goal(ListedGoal::new(1, [Flag::Move], FLEE).needs(FEARED).lasts_while_needs_hold())
        .goal(ListedGoal::new(2, [Flag::Move], MELEE).needs(keys::TARGET).check(hunting::in_reach(REACH)))
        .goal(ListedGoal::new(3, [Flag::Move], CHASE).needs(keys::TARGET).lasts_while_needs_hold())
        .goal(ListedGoal::new(4, [Flag::Move], HEEL).needs(OWNER).check(has_owner).lasts_while_needs_hold())
        .goal(ListedGoal::new(5, [Flag::Move], usual::WANDER.around(LEADER_AT.name())).needs_absent(FEARED))
}

export_brain!(brain);
