//! The zombie, with data of its own and memories of every sort, to be moved between hosts.

use mobwright_sdk::prelude::*;

#[path = "../../guests/zombie/src/zombie.rs"]
mod zombie;

const AGE: Key<i64> = Key::new("age");
const HEARD: Key<String> = Key::new("heard");

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Age(i64);

impl MobData for Age {
    const NAME: &str = "age";
    const VERSION: u32 = 1;
}

fn grow_older(mob: &Mob<zombie::Aim>) {
    let Age(ticks) = mob.data();
    mob.set_data(&Age(ticks + 1));
    mob.set(AGE, ticks + 1);
    if ticks == 0 {
        mob.start_cooldown("roar", 500);
        mob.set_for(HEARD, "a rumour", 100);
    }
    if let Some(feedback) = mob.feedback() {
        mob.set(Key::<String>::new("trouble"), feedback.reason.name());
    }
}

fn brain() -> Brain<zombie::Aim> {
    zombie::brain()
        .named("nomad")
        .data::<Age>()
        .persistent(HEARD)
        .persistent(Key::<DVec3>::new("home"))
        .persistent(Key::<Entity>::new("rival"))
        .hook("grow_older", 1, grow_older.reads(keys::DATA))
}

export_brain!(brain);
