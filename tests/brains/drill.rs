//! An add-on for `scribe` that adds, replaces and removes listed goals and a task.

use mobwright_sdk::prelude::*;

const SALUTE: Key<bool> = Key::new("salute");
const DRILLED: Key<i64> = Key::new("drilled");

fn march(mob: &Mob, (): &mut ()) -> Step {
    mob.set(DRILLED, mob.ticks_running());
    Step::Continue
}

fn add_on() -> Brain {
    Brain::add_on("drill", "scribe")
        .goal(ListedGoal::new(8, [Flag::Move], Scripted::new("amble", march).reads(DRILLED)).replacing())
        .goal(ListedGoal::new(0, [Flag::Move], idle().named("salute")).needs(SALUTE).lasts_while_needs_hold())
        .remove("gaze")
        .remove("breathe")
}

export_brain!(add_on);
