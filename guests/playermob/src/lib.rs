//! A mob that behaves like a player: it fights, loots, eats, and has feelings about those it meets.
//!
//! It is a goal list. Sensors leave what they find in keys, and each goal `needs` one of those, so a goal
//! with nothing to do costs no call to the brain.

mod attack;
mod chores;
mod disposition;
mod flee;
mod idling;
mod kit;
mod policy;
mod raids;
mod social;
mod targets;

use mobwright_sdk::pass_doors;
use mobwright_sdk::prelude::*;

use crate::disposition::ReadsDispositions;

/// Whether it closes doors behind it.
const TIDY: Key<bool> = Key::new("tidy");
/// Present while it has a target that is alive.
const LIVE_TARGET: Fact<Entity> = keys::ID.of_target();
const MOVE_AND_LOOK: [Flag; 2] = [Flag::Move, Flag::Look];

/// Makes a key hold a value, or nothing. Most looks find no change, and write nothing.
fn keep<T: mobwright_sdk::Stored + PartialEq>(mob: &Mob, key: Key<T>, value: Option<T>) {
    match value {
        _ if mob.get(key) == value => {}
        Some(value) => mob.set(key, value),
        None => mob.remove(key),
    }
}

fn float() -> ListedGoal {
    let swim_up = |mob: &Mob, (): &mut ()| {
        mob.jump();
        Step::Continue
    };
    ListedGoal::new(0, [Flag::Jump], Scripted::new("float", swim_up).on_start(|mob, ()| mob.jump()))
        .needs(keys::IN_WATER)
        .lasts_while_needs_hold()
}

fn door() -> ListedGoal {
    ListedGoal::new(1, [], pass_doors(|mob| mob.get(TIDY) == Some(true)).reads(TIDY)).needs(keys::DOOR_AHEAD)
}

fn brain() -> Brain {
    Brain::new("playermob")
        .movement(Movement::new().opens_doors(true).doors_by_hand(true))
        .data::<chores::Shunned>()
        .sensor(idling::neighbour_sensor())
        .custom_sensor("take_stock", 1, kit::sensor())
        .custom_sensor("feel_hits", 1, targets::hit_sensor())
        .custom_sensor("size_up_company", 10, social::sensor().reads_dispositions())
        .custom_sensor("seek_targets", 10, targets::sensor().reads_dispositions())
        .custom_sensor("seek_chores", 20, chores::sensor())
        .target_goal(targets::hurt_by())
        .target_goal(targets::nearest())
        .target_goal(targets::hunt_for_food())
        .goal(float())
        .goal(flee::goal())
        .goal(social::watch())
        .goal(social::greet())
        .goal(door())
        .goal(attack::goal())
        .goal(kit::eat())
        .goal(raids::containers())
        .goal(raids::armor_stands())
        .goal(chores::collect())
        .goal(chores::harvest())
        .goal(idling::stroll())
        .goal(idling::look_at())
        .goal(idling::look_around())
}

export_brain!(brain);
