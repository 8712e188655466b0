//! Has a task for each rule of activities, switched on from its blackboard.

use mobwright_sdk::prelude::*;

const SIMPLE: Key<bool> = Key::new("simple");
const DESK: Key<bool> = Key::new("desk");
const INK: Key<bool> = Key::new("ink");
const PAPER: Key<bool> = Key::new("paper");
const VISITOR: Key<bool> = Key::new("visitor");
const WILLING: Key<bool> = Key::new("willing");
const BUSY: Key<bool> = Key::new("busy");
const REMIND: Key<bool> = Key::new("remind");
const NOTE: Key<bool> = Key::new("note");
const COVETED: Key<DVec3> = Key::new("coveted");
const OWNED: Key<DVec3> = Key::new("owned");

/// It would never end by itself.
fn task(number: u32, activity: &str, name: &'static str) -> Task {
    Task::new(number, [activity], idle().named(name))
}

fn is_willing(mob: &Mob) -> bool {
    mob.get(WILLING) == Some(true)
}

fn jot(mob: &Mob) {
    mob.remove(REMIND);
    mob.set_for(NOTE, true, 25);
}

fn grab(mob: &Mob) {
    mob.get(COVETED).into_iter().for_each(|block| mob.claim(OWNED, block));
    mob.remove(COVETED);
}

fn brain() -> Brain {
    let write = task(1, "work", "write").needs(INK).needs_absent(VISITOR).uses(PAPER);
    Brain::new("clerk")
        .persistent(OWNED)
        .activity(Activity::new("core").core())
        .activity(Activity::new("empty"))
        .activity(Activity::new("idle"))
        .activity(Activity::new("work").needs(DESK))
        .activity(Activity::new("rest"))
        .schedule(Schedule::simple().when(SIMPLE))
        .schedule(Schedule::empty())
        .task(write.check(is_willing.reads(WILLING)))
        .task(task(7, "work", "seventh").needs(BUSY).keep_running())
        .task(task(5, "core", "fifth").needs(BUSY).keep_running_for(500))
        .task(task(3, "work", "third").needs(BUSY).keep_running_for(500))
        .task(task(1, "idle", "loaf").keep_running())
        .task(Task::new(1, ["rest"], Scripted::once("yawn", |_| ()).cooldown(100)))
        .task(Task::new(1, ["core"], Scripted::once("jot", jot)).needs(REMIND))
        .task(task(2, "core", "read").needs(NOTE).lasts_while_needs_hold().keep_running())
        .task(Task::new(1, ["core"], Scripted::once("grab", grab).reads(COVETED)).needs(COVETED))
}

export_brain!(brain);
