//! The zombie, except that its planner and its custom node misbehave for a mob whose key `fault` is
//! `trap`, `spin`, `hog` or `nan`.

use std::hint::black_box;

use mobwright_sdk::prelude::*;

#[path = "../../guests/zombie/src/zombie.rs"]
mod zombie;
use zombie::Aim;

const FAULT: Key<String> = Key::new("fault");

/// Returns only for a mob that is healthy or should give a NaN, and says which.
fn misbehave(mob: &Mob<Aim>) -> bool {
    match mob.get(FAULT).as_deref() {
        Some("trap") => panic!("this mob was told to trap"),
        Some("spin") => loop {
            black_box(());
        },
        Some("hog") => loop {
            black_box(Vec::<u8>::with_capacity(1 << 20).leak());
        },
        other => other == Some("nan"),
    }
}

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    if misbehave(mob) {
        return candidates([Plan::new(Aim::Wander, f64::NAN).destination(DVec3::NAN)]);
    }
    zombie::plan(mob)
}

fn hunt(mob: &Mob<Aim>) -> Option<Proposal> {
    if misbehave(mob) {
        mob.set(keys::DESTINATION, DVec3::NAN);
    }
    zombie::hunt(mob)
}

fn brain() -> Brain<Aim> {
    let plan = plan.reads(keys::OFFHAND).reads(keys::cooldown("eat")).reads(keys::LAST_SEEN_TICK);
    zombie::brain().named("faulty").planner(plan.reads(FAULT)).tree(zombie::tree(hunt.reads(FAULT)))
}

export_brain!(brain);
