//! An add-on that lets a playermob target only those inside a region.
//!
//! The region is the box between the blackboard keys `region_from` and `region_to`. Without them it
//! reaches 16 blocks each way from where the mob stood when the add-on first ran.

use mobwright_sdk::prelude::*;

const FROM: Key<DVec3> = Key::new("region_from");
const TO: Key<DVec3> = Key::new("region_to");
const USUAL_REACH: f64 = 16.0;

fn mark_out(mob: &Mob) {
    for (corner, offset) in [(FROM, -USUAL_REACH), (TO, USUAL_REACH)] {
        if mob.get(corner).is_none() {
            mob.set(corner, mob.position() + offset);
        }
    }
}

fn is_inside(mob: &Mob) -> bool {
    let (Some(from), Some(to), Some(target)) = (mob.get(FROM), mob.get(TO), mob.target()) else {
        return true;
    };
    target.position.clamp(from.min(to), from.max(to)) == target.position
}

fn add_on() -> Brain {
    Brain::add_on("keep_to_region", "playermob")
        .persistent(FROM)
        .persistent(TO)
        .custom_sensor("mark_out_region", 100, mark_out.reads(FROM).reads(TO))
        .target_filter("inside_region", is_inside.reads(FROM).reads(TO))
}

export_brain!(add_on);
