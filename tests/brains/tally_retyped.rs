//! The tally with another type of data, whose author forgot to raise the version.

use mobwright_sdk::prelude::*;

mod tally;

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Tally(f64);

impl MobData for Tally {
    const NAME: &str = "tally";
    const VERSION: u32 = 1;
}

fn brain() -> Brain<tally::Aim> {
    tally::brain(|_, Tally(seconds): &mut Tally| {
        *seconds += 0.05;
        seconds.to_string()
    })
}

export_brain!(brain);
