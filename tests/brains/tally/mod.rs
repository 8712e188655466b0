//! What the builds of the tally brain share. Each counts its mob's ticks in data of another shape.

use mobwright_sdk::prelude::*;

#[derive(Clone, Copy, Goal)]
pub enum Aim {
    Count,
}

/// `count` moves the data on by a tick, and says what it then holds, which is kept in the key `tally`.
pub fn brain<T: MobData + 'static>(count: fn(&Mob<Aim>, &mut T) -> String) -> Brain<Aim> {
    const TALLY: Key<String> = Key::new("tally");
    let hook = move |mob: &Mob<Aim>| {
        let mut data = mob.data();
        mob.set(TALLY, count(mob, &mut data));
        mob.set_data(&data);
    };
    Brain::new("tally").data::<T>().key(TALLY).hook("count", 1, hook.reads(keys::DATA)).tree(idle())
}
