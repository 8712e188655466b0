//! Describes itself three times on every tick: with the usual reads sent ahead, with some, and with none.

use mobwright_sdk::prelude::*;

#[derive(Clone, Copy, Debug, Goal)]
enum Aim {
    Rest,
    Watch,
}

const MOOD: Key<String> = Key::new("mood");
const SPOT: Key<DVec3> = Key::new("spot");

fn describe(into: Key<String>) -> impl Fn(&Mob<Aim>) {
    move |mob| {
        let target = mob.target().map(|target| (target.position.x, target.distance));
        let body = (mob.position().x, mob.health(), mob.health_fraction());
        let holds = ["apple", "golden_apple"].map(|item| mob.text_is(keys::OFFHAND, item));
        mob.set(into, format!("{body:?} {:?} {} {target:?} {holds:?}", mob.goal(), mob.pursues(Aim::Watch)));
    }
}

/// Records what it finds before and after its own writes, some of which only the first mob makes.
fn rewrite(mob: &Mob<Aim>) {
    let look = || {
        (mob.get(MOOD), mob.get(SPOT).map(|spot| spot.x), mob.is_cooling_down("nap"), mob.target().is_some())
    };
    let before = look();
    mob.set(MOOD, "calm");
    if mob.position().x < 5.0 {
        mob.set(SPOT, mob.position());
        mob.set(MOOD, "cross");
        mob.start_cooldown("nap", 5);
        mob.remove(keys::TARGET);
    }
    mob.set_named("rewritten", format!("{before:?} {:?} {}", look(), mob.text_is(MOOD, "cross")), None);
}

/// More plans than are kept inline, with the best of them last.
fn plan(_: &Mob<Aim>) -> Candidates<Aim> {
    candidates((0..6).map(|rank| Plan::new(if rank == 5 { Aim::Watch } else { Aim::Rest }, rank.into())))
}

fn brain() -> Brain<Aim> {
    let [usual, some, none] = ["usual", "some", "none"].map(Key::new);
    let some_reads = (keys::OFFHAND, keys::MAX_HEALTH, keys::TARGET_ID, keys::POSITION);
    let is_asked = Key::<bool>::new("rewrite");
    let rewrite = move |mob: &Mob<Aim>| {
        if mob.get(is_asked).is_some() {
            rewrite(mob);
        }
    };
    Brain::new("frugal")
        .key(usual)
        .key(some)
        .key(none)
        .key(Key::<String>::new("rewritten"))
        .sensor(TargetSensor::nearest(20.0).kinds(["player"]).every(1))
        .planner(plan.reads_only(()))
        .hook("usual", 1, describe(usual).reads(keys::OFFHAND))
        .hook("some", 1, describe(some).reads_only(some_reads))
        .hook("none", 1, describe(none).reads_only(()))
        .hook("rewrite", 1, rewrite.reads(is_asked).reads(MOOD).reads(SPOT).reads(keys::cooldown("nap")))
        .tree(idle())
}

export_brain!(brain);
