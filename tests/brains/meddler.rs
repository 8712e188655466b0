//! An add-on for the zombie that removes a branch, replaces another, adds a goal of its own, and fails in
//! every callback for a mob whose key `fault` is `trap` or `spin`.

use mobwright_sdk::prelude::*;

/// In another order than the zombie's, so that the host has to translate.
#[derive(Clone, Copy, Goal)]
enum Aim {
    Dance,
    HuntTarget,
}

const FAULT: Key<String> = Key::new("fault");
const MUSIC: Key<bool> = Key::new("music");
const SAW_HUNT: Key<bool> = Key::new("saw_hunt");
const DANCE: Idle = idle().named("dance").priority(30);

fn misbehave(mob: &Mob<Aim>) {
    match mob.get(FAULT).as_deref() {
        Some("trap") => panic!("the add-on was told to trap"),
        Some("spin") => loop {
            std::hint::black_box(());
        },
        _ => {}
    }
}

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    misbehave(mob);
    candidates([(mob.get(MUSIC) == Some(true)).then(|| Plan::new(Aim::Dance, 60.0).because("music"))])
}

fn watch(mob: &Mob<Aim>) {
    misbehave(mob);
    mob.set(SAW_HUNT, mob.pursues(Aim::HuntTarget));
}

fn add_on() -> Brain<Aim> {
    Brain::add_on("meddler", "zombie")
        .planner(plan.reads(FAULT).reads(MUSIC))
        .hook("watch", 1, watch.reads(FAULT).reads(SAW_HUNT))
        .remove("wander")
        .replace_branch("idle", idle().named("loiter"))
        .branch(when(Aim::Dance, custom(|_: &Mob<Aim>| Some(DANCE.propose())).proposes(DANCE)))
}

export_brain!(add_on);
