//! Version 2 of the tally's data, whose migration refuses a negative count.

use mobwright_sdk::prelude::*;

mod tally;

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Tally {
    fresh: u32,
    inherited: u32,
}

impl MobData for Tally {
    const NAME: &str = "tally";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, bytes: &[u8]) -> Result<Self, String> {
        let (ticks, _padding): (i64, String) = mobwright_sdk::decode(bytes)?;
        let inherited = ticks.try_into().map_err(|_| format!("a count of {ticks} is negative"))?;
        Ok(Self { fresh: 0, inherited })
    }
}

fn brain() -> Brain<tally::Aim> {
    tally::brain(|_, data: &mut Tally| {
        data.fresh += 1;
        format!("{} + {}", data.inherited, data.fresh)
    })
}

export_brain!(brain);
