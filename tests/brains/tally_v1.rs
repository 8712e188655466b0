//! Version 1 of the tally's data. It counts from the key `start`, and is as bulky as the key `padding` says.

use mobwright_sdk::prelude::*;

mod tally;

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Tally {
    ticks: i64,
    padding: String,
}

impl MobData for Tally {
    const NAME: &str = "tally";
    const VERSION: u32 = 1;
}

fn brain() -> Brain<tally::Aim> {
    tally::brain(|mob, data: &mut Tally| {
        if data.ticks == 0 {
            data.ticks = mob.get(Key::new("start")).unwrap_or(0);
            data.padding = " ".repeat(mob.get(Key::<i64>::new("padding")).unwrap_or(0) as usize);
        }
        data.ticks += 1;
        data.ticks.to_string()
    })
}

export_brain!(brain);
